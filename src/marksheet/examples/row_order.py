"""Whether predictions can be joined to their truth by row order, as far as the columns that they share tell."""

from typing import Any, NamedTuple, NoReturn

from marksheet.errors import MarksheetError, Question, quoted
from marksheet.examples.align import by_position
from marksheet.examples.staging import Staged
from marksheet.readers.extra_columns import is_unused_id
from marksheet.readers.names import OFTEN_ROW_NUMBERS, ColumnRequest, is_index
from marksheet.readers.sql_text import plain_id, trimmed
from marksheet.spelling import loose_name

# Without an id's name, two columns of one name may be two measurements, which share many values by chance.
_SHARE_OF_UNNAMED_IDS = 0.9


class Disorder(NamedTuple):
    """A column of both sources whose values do not line up."""

    role: str
    row: int  # the first on which they differ
    has_repeats: bool


def find_disorders(predictions: Staged, truth: Staged) -> list[Disorder]:
    roles = list(filter(is_unused_id, truth.source.columns))
    rows = {role: _first_difference(predictions, truth, role) for role in roles}
    found = [
        disorder
        for role, row in rows.items()
        if row is not None and (disorder := _disorder(predictions, truth, role, row))
    ]
    if found and any(rows[role] is None and _names_rows(truth, role) for role in roles):
        # Real ids agree, so an index that was reset on one side means nothing.
        return [each for each in found if not any(_counts_rows(side, each.role) for side in (predictions, truth))]
    return found


def find_other_ids(predictions: Staged, truth: Staged) -> Disorder | None:
    """Ids that neither agree row for row nor can be joined, as img7 in one source and img9.jpg in the other."""
    found = None
    for role in filter(is_unused_id, truth.source.columns):
        ours, theirs = (side.source.heading(role) for side in (predictions, truth))
        if len(ColumnRequest("id").among([ours, theirs])) < 2 or _counts_rows(predictions, role):
            continue
        if theirs in OFTEN_ROW_NUMBERS and _counts_rows(truth, role):
            continue
        own, other = (f"parse_filename({plain_id(f'{side}.{role}')}, true)" for side in "ba")
        row = truth.database.value(
            f"""SELECT min(a.position) FROM {by_position(truth.sql, predictions.sql)}
            WHERE a.{role} <> b.{role} AND NOT (contains({own}, {other}) OR contains({other}, {own}))"""
        )
        if row is None:
            return None
        found = found or Disorder(role, row, has_repeats=False)
    return found


def _first_difference(predictions: Staged, truth: Staged, role: str) -> int | None:
    row: int | None = truth.database.value(
        f"""SELECT min(a.position) FROM {by_position(truth.sql, predictions.sql)}
        WHERE a.{role} <> b.{role} AND {plain_id(f"a.{role}")} <> {plain_id(f"b.{role}")}"""
    )
    return row


def _disorder(predictions: Staged, truth: Staged, role: str, row: int) -> Disorder | None:
    ours, theirs = (
        f"(SELECT {plain_id(role)} AS value, count(*) AS times, min(rowid) AS row FROM {side.table} GROUP BY 1)"
        for side in (predictions, truth)
    )
    values, rows, has_moved, has_repeats = truth.database.rows(
        f"""SELECT count(*), sum(least(p.times, t.times)), bool_or(p.times = t.times AND p.row <> t.row),
            bool_or(p.times + t.times > 2)
        FROM {ours} p JOIN {theirs} t USING (value)"""
    )[0]
    if not has_moved or 2 * values <= truth.size:
        return None
    name = truth.source.names[truth.source.columns[role]]
    are_ids = ColumnRequest("id").among([name]) or is_index(name) or rows >= _SHARE_OF_UNNAMED_IDS * truth.size
    return Disorder(role, row, has_repeats) if are_ids else None


def _counts_rows(staged: Staged, role: str) -> bool:
    start = f"TRY_CAST({role} AS DOUBLE) - rowid"
    return bool(
        staged.database.value(f"SELECT count({start}) = count(*) AND min({start}) = max({start}) FROM {staged.table}")
    )


def _names_rows(staged: Staged, role: str) -> bool:
    are_distinct = staged.database.value(f"SELECT count(DISTINCT {role}) = count(*) FROM {staged.table}")
    return are_distinct and not _counts_rows(staged, role)


def refuse_unsure_order(staged: Staged) -> None:
    """Before rows are paired by their order."""
    source = staged.source
    if not source.has_order:
        raise MarksheetError(f"{source} keeps its rows in no fixed order, so joining a `truth` needs columns.id.")
    if source.tables[0].reader.keeps_empty_lines and len(source.tables) > 1:
        role = next(iter(source.columns))
        staged.refuse(
            f"rowid + 1 IN {staged.starts[:-1]} AND coalesce({trimmed(f'{role}::VARCHAR')}, '') = ''",
            role,
            "At the end of a shard, that could be a missing value or a stray line. Remove it, or join the shards.",
        )


def refuse_other_ids_in_a_repeat(predictions: Staged, truth: Staged, both: str) -> None:
    """`both` is SQL for each row `b` of the predictions beside its row `a` of the truth."""
    for role in filter(is_unused_id, truth.source.columns):
        name = truth.source.names[truth.source.columns[role]]
        differs = f"{plain_id(f'b.{role}')} <> {plain_id(f'a.{role}')}"
        row = truth.database.value(f"SELECT min(b.source_row) FROM {both} WHERE {differs}")
        if row is not None and ColumnRequest("id").among([name]):
            raise MarksheetError(
                f"{predictions.place(row)} has another {quoted(name)} than its row of {truth.source}, so the rows are "
                f"not in the same order. Join on it with `columns: {{id: {name}}}`."
            )


def refuse_other_order(predictions: Staged, truth: Staged, disorder: Disorder) -> NoReturn:
    ours, theirs = predictions.source.columns[disorder.role], truth.source.columns[disorder.role]
    name = truth.source.names[theirs]
    has_one_name = name and loose_name(name) == loose_name(predictions.source.names[ours])
    answers: dict[str, dict[str, Any]] = {}
    if disorder.has_repeats:
        fix = "Put them in one order, or name a column of ids as columns.id"
    elif has_one_name or ours == theirs:
        column = name if has_one_name else str(theirs + 1)
        fix, answers["Join on that column"] = (
            f"Join on it with `columns: {{id: {column}}}`",
            {"columns": {"id": column}},
        )
    else:
        fix = "Give the column one name in both, and join on it as columns.id"
    raise Question(
        f"{predictions.place(disorder.row)} and {truth.place(disorder.row)} differ in column "
        f"{truth.source.describe(theirs)}, so the rows are not in the same order. {fix}. If the rows do line up, set "
        "`row_order: true`.",
        answers | {"The rows do line up": {"row_order": True}},
    )


def refuse_unlike_ids(predictions: Staged, truth: Staged, disorder: Disorder) -> NoReturn:
    role, row, _ = disorder
    ours, theirs = (f"{side.place(row)} has the id {quoted(side.text_at(row, role))}" for side in (predictions, truth))
    raise Question(
        f"{ours}, but {theirs}. The ids do not agree, so the rows may be in another order. Spell them alike and join "
        "on them with columns.id or, if the rows do line up, set `row_order: true`.",
        {"The rows do line up": {"row_order": True}},
    )
