"""What is left out or cut down before anything else looks at it: `only`, `padding` and `extract`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, product

import duckdb

from marksheet import limits
from marksheet.config.schema import Evaluation, Settings
from marksheet.errors import MarksheetError, Question, quoted, quoted_list
from marksheet.examples.align import by_position
from marksheet.examples.staging import Staged, stage
from marksheet.readers.columns import Sources, design_suspects
from marksheet.readers.database import reason_of
from marksheet.readers.extra_columns import is_unused_id
from marksheet.readers.source import Source
from marksheet.readers.sql_text import plain_id, trimmed
from marksheet.spelling import Vocabulary, clean, natural_order, whole_number


class _Choice:
    """One source's rows, with the tests of `only` that it has the columns for."""

    def __init__(self, source: Source, settings: Settings) -> None:
        self.source, self.database = source, source.database
        filters = settings.only_columns | settings.choosing_columns
        wanted = {role: values for role, (_, values) in filters.items() if role in source.columns}
        self.ids = [role for role in source.columns if role == "id" or is_unused_id(role)]
        self.staged = stage(self._with_roles(*wanted, *self.ids, "count"))
        self.table = self.staged.table
        self.tests = {role: _has_one_of(self.staged, role, values) for role, values in wanted.items()}
        if choosing := [self.tests[role] for role in settings.choosing_columns if role in self.tests]:
            if len(choosing) < len(settings.choosing_columns):
                raise MarksheetError(f"{source} has only some of the columns of `chosen_on`. Keep them in one file.")
            self.tests |= dict.fromkeys(settings.choosing_columns, f"NOT ({' AND '.join(choosing)})")
        self.all_tests = " AND ".join(["true", *self.tests.values()])

    def marks(self, other: "_Choice") -> str:
        """A table of whether each row `is_kept`, which also goes by the columns that only the other source has."""
        tests = [test for role, test in other.tests.items() if role not in self.tests]
        key = tests and ("id" if "id" in self.ids else self._id_in_another_order(other))
        left_out = self._by_ids(other, tests, key) if key else self._by_positions(other, tests) if tests else []
        is_kept = " AND ".join([self.all_tests, *(f"NOT coalesce({each}, false)" for each in left_out)])
        examples = "n" if "n" in self.staged.columns else "1"
        order = "ORDER BY rowid" if left_out else ""
        return self.database.table(f"SELECT {is_kept} AS is_kept, {examples} AS n FROM {self.table} {order}")

    def _by_ids(self, other: "_Choice", tests: list[str], key: str) -> Iterable[str]:
        for test in tests:
            chosen, others = (f"SELECT {key} FROM {other.table} WHERE {no} {test}" for no in ("", "NOT"))
            # Where an id is both chosen and left out, the column tells models apart, and every example is still due.
            if not self.database.value(f"SELECT count(*) FROM ({chosen} INTERSECT {others})"):
                yield f"{key} IN ({others})"

    def _by_positions(self, other: "_Choice", tests: list[str]) -> Iterable[str]:
        if lined_up := self._rows_that_line_up(other):
            ours = f"(SELECT rowid AS row FROM {self.table} WHERE {lined_up[0]} ORDER BY rowid)"
            theirs = f"(SELECT {' AND '.join(tests)} AS passes FROM {other.table} WHERE {lined_up[1]} ORDER BY rowid)"
            yield f"rowid IN (SELECT row FROM {by_position(ours, theirs)} WHERE NOT passes)"

    def _rows_that_line_up(self, other: "_Choice") -> tuple[str, str] | None:
        """SQL for the rows of each that are the same examples: all of them or, in a long file, one model's."""
        if self.staged.size == other.staged.size:
            return "true", "true"
        if self._length(self.all_tests) == other._length(other.all_tests):
            return None
        pairs = product(["true", *self.tests.values()], ["true", *other.tests.values()])
        alike = [(ours, theirs) for ours, theirs in pairs if self._length(ours) == other._length(theirs)]
        if len(alike) != 1:
            raise MarksheetError(
                f"{self.source} has {self.staged.size:,} rows and {other.source} has {other.staged.size:,}, so their "
                "order does not tell which go together under `only`. Name an id column as columns.id."
            )
        return alike[0]

    def _length(self, condition: str) -> int:
        """The rows that meet it, without the empty lines that end a one-column file."""
        if self.source.tables[-1].reader.keeps_empty_lines:
            condition += f" AND rowid <= (SELECT max(rowid) FROM {self.table} WHERE {trimmed('first')} <> '')"
        return int(self.database.value(f"SELECT count(*) FROM {self.table} WHERE {condition}"))

    def kept(self, marks: str, choice: object) -> Source:
        kept = _some_rows(self.source, marks, self.staged.starts, choice)
        return kept.with_columns({role: column for role, column in kept.columns.items() if role not in self.tests})

    def _with_roles(self, *roles: str) -> Source:
        columns = self.source.columns
        chosen = {role: columns[role] for role in roles if role in columns}
        return self.source.with_columns(chosen | {"first": next(iter(columns.values()))})

    def _id_in_another_order(self, other: "_Choice") -> str | None:
        """SQL for an id that the config does not name, where it shows that the rows' positions will not do."""
        for key in map(plain_id, self.ids):
            ours, theirs = (f"(SELECT {key} AS id FROM {each.table})" for each in (self, other))
            if self.database.value(
                f"""SELECT (count(DISTINCT b.id) = count(b.id) OR count(DISTINCT a.id) = count(a.id))
                    AND bool_or(a.id <> b.id) AND NOT EXISTS ({ours} EXCEPT {theirs})
                FROM {by_position(ours, theirs)}"""
            ):
                return key
        return None


def select_rows(sources: Sources, settings: Settings) -> tuple[Sources, int]:
    """The sources with only the chosen rows, and the number of others."""
    if not (settings.only or settings.choosing_columns):
        return sources, 0
    database, choices = sources.predictions.database, [_Choice(source, settings) for source in sources.all]
    marks = [each.marks(other) for each, other in zip(choices, reversed(choices), strict=True)]
    left_out = 0
    for each, own in zip(choices, marks, strict=True):
        chosen, others = database.rows(f"SELECT sum(n) FILTER (is_kept), sum(n) FILTER (NOT is_kept) FROM {own}")[0]
        if others and not chosen:
            which = "is left once `chosen_on` has taken its own" if settings.choosing_columns else "meets all of `only`"
            raise MarksheetError(f"{each.source}: no row {which}, so there is nothing to score.")
        left_out = max(left_out, others or 0)

    choice = settings.only, settings.choosing_columns, [each.source.identity for each in choices if each.tests]
    rows = database.table(f"SELECT rowid AS row FROM {marks[0]} WHERE is_kept")
    kept = [each.kept(own, choice) for each, own in zip(choices, marks, strict=True)]
    database.drop(*marks, *(each.table for each in choices))
    return replace(sources, predictions=kept[0], truth=kept[-1], chosen_rows=rows), left_out


def _some_rows(source: Source, marks: str, starts: Sequence[int], choice: object) -> Source:
    """`marks` has `is_kept` for each of the source's rows, and `starts` says where each shard's begin."""
    by_shard = (
        source.database.table(f"SELECT is_kept FROM {marks} WHERE rowid >= {start} AND rowid < {end}")
        for start, end in pairwise(starts)
    )
    kept = Source([table.with_rows(own, choice) for table, own in zip(source.tables, by_shard, strict=True)])
    kept.columns = dict(source.columns)
    return kept


def _has_one_of(staged: Staged, role: str, values: list[str]) -> str:
    """SQL for whether the row has one of the values. Each matches as a label does, so `b` never also takes `B`."""
    database, where = staged.database, staged.source.where(role)
    found = [
        text for (text,) in database.rows(f"SELECT DISTINCT {role} FROM {staged.table} LIMIT {limits.CLASSES + 1}")
    ]
    if len(found) > limits.CLASSES:
        raise MarksheetError(f"{where} has over {limits.CLASSES:,} different values, which is the limit for `only`.")
    spellings = defaultdict(list)  # of each value, as `1` and `1.0` are of one
    for text in found:
        number = whole_number(clean(text))
        spellings[clean(text) if number is None else str(number)].append(text)
    vocabulary, chosen = Vocabulary(spellings), []
    for value in values if found else ():
        if (meant := vocabulary.find(value)) is None:
            raise MarksheetError(
                f"{where} never holds {quoted(value)}, which `only` asks for. "
                f"Its values are {quoted_list(sorted(found, key=natural_order))}."
            )
        chosen += spellings[meant]
    return f"list_contains({database.bind(chosen)}::VARCHAR[], {role})"


def refuse_padding(source: Source, id_column: int) -> None:
    """Only where no other id recurs. The classes must repeat too, as files that are joined may each count from 0."""
    staged = _staged(source, id_column)
    database, table = source.database, staged.table
    distinct = database.value(f"SELECT count(DISTINCT id) FROM {table}")
    rows = staged.size - distinct
    is_padded = f"""SELECT bool_and(head = tail AND head.id <> '')
        FROM {table} head JOIN {table} tail ON tail.rowid = head.rowid + {distinct}"""
    if 0 < rows < distinct and database.value(is_padded):
        raise Question(
            f"{staged.place(distinct)}: the last {'row repeats' if rows == 1 else f'{rows:,} rows repeat'} the first, "
            f"with the same ids in column {source.describe(id_column)}. A distributed sampler pads a test set in this "
            "way, which counts those examples twice. Leave the copies out with `padding: drop` or, if they are other "
            "examples, set `columns: {id: false}`.",
            {"Leave the copies out": {"padding": "drop"}, "They are other examples": {"columns": {"id": False}}},
        )
    database.drop(table)


def drop_padding(sources: Sources, settings: Evaluation) -> tuple[Sources, int]:
    """The sources without the rows that repeat an earlier one's id and class, and the number of those."""
    if not settings.padding:
        return sources, 0
    database = sources.predictions.database
    columns = [[each.columns["id"]] if "id" in each.columns else design_suspects(each, "id") for each in sources.all]
    if not any(columns) or not all(each.has_order for each in sources.all):
        raise MarksheetError(f"{sources.predictions}: `padding` needs ids, in rows of a fixed order. Name columns.id.")
    every = [_staged(source, found[0] if found else None) for source, found in zip(sources.all, columns, strict=True)]
    with_ids = [each for each in every if "id" in each.source.columns]
    kept, dropped, chosen_rows = [], 0, sources.chosen_rows
    for source, staged in zip(sources.all, every, strict=True):
        # A source without ids loses the same rows as the other, if it is as long.
        with_same_rows = next(
            (each for each in (staged, *with_ids) if each in with_ids and each.size == staged.size), None
        )
        is_first = (
            "row_number() OVER (PARTITION BY id, value ORDER BY rowid) = 1 OR id = ''" if with_same_rows else "true"
        )
        marks = database.table(f"SELECT {is_first} AS is_kept FROM {(with_same_rows or staged).table} ORDER BY rowid")
        kept.append(_some_rows(source, marks, staged.starts, choice="padding"))
        dropped = max(dropped, database.value(f"SELECT count(*) FROM {marks} WHERE NOT is_kept"))
        if source is sources.predictions:
            rows = chosen_rows or f"(SELECT range AS row FROM range({staged.size}))"
            chosen_rows = database.table(f"SELECT row FROM {by_position(rows, marks)} WHERE is_kept ORDER BY row")
    database.drop(*(each.table for each in every))
    return replace(sources, predictions=kept[0], truth=kept[-1], chosen_rows=chosen_rows), dropped


def _staged(source: Source, id_column: int | None) -> Staged:
    side = next(role for role in ("actual", "predicted", "ranked", *source.score_roles) if role in source.columns)
    return stage(
        source.with_columns({"value": source.columns[side]} | ({} if id_column is None else {"id": id_column}))
    )


def extract_answers(sources: Sources, pattern: str | None) -> Sources:
    replies = sources.predictions
    if pattern is None or "predicted" not in replies.columns:
        return sources
    _refuse_bad_pattern(replies, pattern)
    answers = Source([table.with_extracted(pattern) for table in replies.tables])
    answers.columns = replies.columns
    if (reply := _first_prediction(replies)) and not _first_prediction(answers):
        raise MarksheetError(
            f"{replies.where('predicted')}: `extract` ({quoted(pattern)}) finds no prediction in any row. The first is "
            f"{quoted(reply)}. Check the pattern, or set `extract: null` for this evaluation."
        )
    return replace(sources, predictions=answers, truth=answers if sources.truth is replies else sources.truth)


def _refuse_bad_pattern(source: Source, pattern: str) -> None:
    database = source.database
    try:
        database.value(f"SELECT regexp_matches('', {database.bind(pattern)})")
    except duckdb.InvalidInputException as error:
        raise MarksheetError(
            f"`extract` is not a pattern ({reason_of(error)}). "
            "Patterns are RE2's, with no look-around or back-references."
        ) from None
    try:
        # With an empty alternative the pattern always matches, so DuckDB looks for the group.
        database.value(f"SELECT regexp_extract_all('', {database.bind(f'|{pattern}')}, 1)")
    except duckdb.InvalidInputException:
        raise MarksheetError(
            f"`extract` ({quoted(pattern)}) needs brackets around the prediction, as in 'Answer: (\\w)'."
        ) from None


def _first_prediction(source: Source) -> str | None:
    first = "SELECT predicted FROM source WHERE predicted <> '' LIMIT 1"
    return next((text for table in source.tables for (text,) in source.query(table, first, ["predicted"])), None)
