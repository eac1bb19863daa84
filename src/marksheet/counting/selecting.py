"""`only`: leave rows out before anything else looks at them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product

from marksheet import limits
from marksheet.config.schema import Settings
from marksheet.counting.spelling_in_sql import plain_id
from marksheet.counting.staging import Staged, rows_in_each, stage
from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.sources.columns import Sources
from marksheet.sources.shared_columns import is_unused_id
from marksheet.sources.source import Source
from marksheet.sources.table import trimmed
from marksheet.sources.views import SomeRows
from marksheet.spelling import Vocabulary, clean, natural_order, whole_number


class _Choice:
    """One source's rows, as they are marked to be kept or left out."""

    def __init__(self, source: Source, settings: Settings) -> None:
        self.source, self.database = source, source.database
        wanted = {role: values for role, (_, values) in settings.only_columns.items() if role in source.columns}
        self.ids = [role for role in source.columns if role == "id" or is_unused_id(role)]
        self.staged = stage(self._with_roles(*wanted, *self.ids, "count"))
        self.table = self.staged.table
        self.database.rows(f"ALTER TABLE {self.table} ADD COLUMN is_kept BOOLEAN DEFAULT true")
        self.tests = {role: _has_one_of(self.staged, role, values) for role, values in wanted.items()}
        self.all_tests = " AND ".join(["true", *self.tests.values()])
        self._leave_out(f"NOT ({self.all_tests})")

    def follow(self, other: "_Choice") -> None:
        """Leave out the examples that the other source leaves out by a column which this one lacks."""
        tests = [test for role, test in other.tests.items() if role not in self.tests]
        if not tests:
            return
        if key := "id" if "id" in self.ids else self._id_in_another_order(other):
            self._follow_ids(other, tests, key)
        else:
            self._follow_positions(other, tests)

    def _follow_ids(self, other: "_Choice", tests: list[str], key: str) -> None:
        for test in tests:
            chosen, others = (f"SELECT {key} FROM {other.table} WHERE {no} {test}" for no in ("", "NOT"))
            # Where an id is both chosen and left out, the column tells models apart, and every example is still due.
            if not self.database.value(f"SELECT count(*) FROM ({chosen} INTERSECT {others})"):
                self._leave_out(f"{key} IN ({others})")

    def _follow_positions(self, other: "_Choice", tests: list[str]) -> None:
        if lined_up := self._rows_that_line_up(other):
            ours, theirs = lined_up
            passes = " AND ".join(tests)
            self._leave_out(
                f"""rowid IN (SELECT row
                FROM (SELECT rowid AS row FROM {self.table} WHERE {ours} ORDER BY rowid)
                POSITIONAL JOIN (SELECT {passes} AS passes FROM {other.table} WHERE {theirs} ORDER BY rowid)
                WHERE NOT passes)"""
            )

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
        if self.source.tables[-1].keeps_empty_lines:
            condition += f" AND rowid <= (SELECT max(rowid) FROM {self.table} WHERE {trimmed('first')} <> '')"
        return int(self.database.value(f"SELECT count(*) FROM {self.table} WHERE {condition}"))

    def count(self, condition: str) -> int:
        has_counts = "count" in self.source.columns
        examples = "TRY_CAST(count AS BIGINT)" if has_counts else rows_in_each(self.source)
        return int(self.database.value(f"SELECT coalesce(sum({examples}), 0) FROM {self.table} WHERE {condition}"))

    def kept(self, choice: object) -> Source:
        kept = some_rows(self.source, self.table, self.staged.starts, choice)
        kept.columns = {role: column for role, column in kept.columns.items() if role not in self.tests}
        self.database.drop(self.table)
        return kept

    def _with_roles(self, *roles: str) -> Source:
        columns = self.source.columns
        chosen = {role: columns[role] for role in roles if role in columns}
        return self.source.with_columns(chosen | {"first": next(iter(columns.values()))})

    def _id_in_another_order(self, other: "_Choice") -> str | None:
        """SQL for an id that the config does not name, where it shows that the rows' positions will not do."""
        for key in map(plain_id, self.ids):
            ours, theirs = (f"(SELECT {key} AS id FROM {each.table})" for each in (self, other))
            if self.database.value(
                f"""SELECT (count(DISTINCT t.id) = count(t.id) OR count(DISTINCT o.id) = count(o.id))
                    AND bool_or(o.id <> t.id) AND NOT EXISTS ({ours} EXCEPT {theirs})
                FROM {ours} o POSITIONAL JOIN {theirs} t"""
            ):
                return key
        return None

    def _leave_out(self, condition: str) -> None:
        self.database.rows(f"UPDATE {self.table} SET is_kept = false WHERE {condition}")


def select_rows(sources: Sources, settings: Settings) -> tuple[Sources, int]:
    """The sources with only the chosen rows, and the number of others."""
    if not settings.only:
        return sources, 0
    choices = [_Choice(source, settings) for source in sources.all]
    predictions, truth = choices[0], choices[-1]
    predictions.follow(truth)
    truth.follow(predictions)
    for each in choices:
        if not each.count("is_kept") and each.count("NOT is_kept"):
            raise MarksheetError(f"{each.source}: no row meets all of `only`, so there is nothing to score.")
    others = max(each.count("NOT is_kept") for each in choices)
    choice = settings.only, [each.source.identity for each in choices if each.tests]
    rows = predictions.database.table(f"SELECT rowid AS row FROM {predictions.table} WHERE is_kept ORDER BY rowid")
    kept = [each.kept(choice) for each in choices]
    return replace(sources, predictions=kept[0], truth=kept[-1], chosen_rows=rows), others


def some_rows(source: Source, marks: str, starts: Sequence[int], choice: object) -> Source:
    """`marks` has `is_kept` for each of the source's rows, and `starts` says where each shard's begin."""
    by_shard = (
        source.database.table(f"SELECT is_kept FROM {marks} WHERE rowid >= {start} AND rowid < {end} ORDER BY rowid")
        for start, end in pairwise(starts)
    )
    kept = Source([SomeRows(*each, choice) for each in zip(source.tables, by_shard, strict=True)])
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
