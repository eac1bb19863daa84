"""A truth whose rows do not line up with the predictions."""

from typing import Any, NoReturn

from marksheet.counting.guards.rows import refuse_row
from marksheet.counting.row_order import Disorder
from marksheet.counting.spelling_in_sql import plain_id
from marksheet.counting.staging import Staged
from marksheet.errors import MarksheetError, Question, quoted, quoted_list
from marksheet.sources.names import Wanted
from marksheet.sources.shared_columns import is_unused_id
from marksheet.sources.table import trimmed
from marksheet.spelling import loose_name


def refuse_few_matches(predictions: Staged, truth: Staged, matched: int, most: int, partial: bool) -> None:
    """`most` is the number of ids in the source that has more."""
    is_under_half = 2 * matched < most
    if not matched or (is_under_half and not partial):
        advice = ", or set `partial: true` to score just those." if matched else "."
        raise Question(
            f"Only {matched:,} ids are in both {_with_first_ids(predictions)} and {_with_first_ids(truth)}. "
            f"Check columns.id{advice}",
            {"Score only the ids that both have": {"partial": True}} if matched else None,
        )


def refuse_unsure_order(staged: Staged) -> None:
    """Before rows are paired by their order."""
    source = staged.source
    if not source.has_order:
        raise MarksheetError(f"{source} keeps its rows in no fixed order, so joining a `truth` needs columns.id.")
    if source.tables[0].keeps_empty_lines and len(source.tables) > 1:
        role = next(iter(source.columns))
        refuse_row(
            staged,
            f"rowid + 1 IN {staged.starts[:-1]} AND coalesce({trimmed(f'{role}::VARCHAR')}, '') = ''",
            role,
            "At the end of a shard, that could be a missing value or a stray line. Remove it, or join the shards.",
        )


def refuse_unequal_lengths(predictions: Staged, truth: Staged, lengths: tuple[int, int]) -> None:
    """The lengths leave out any empty lines at the end, which may make up the shorter source."""
    if max(lengths) > min(predictions.size, truth.size):
        raise MarksheetError(
            f"{predictions.source} has {lengths[0]:,} rows and {truth.source} has {lengths[1]:,}. Without ids they are "
            "paired by row order, which needs equal lengths. Name an id column as columns.id, or check `header`."
        )


def refuse_other_repeat_lengths(predictions: Staged, truth: Staged, rows: str, length: int) -> None:
    others = f"SELECT repeat, count(*) FROM {rows} GROUP BY 1 HAVING count(*) <> {length} ORDER BY 1 LIMIT 1"
    for name, size in predictions.database.rows(others):
        raise MarksheetError(
            f"{predictions.source}: the repeat {quoted(name)} has {size:,} rows and {truth.source} has {length:,}. "
            "Without ids they are paired by row order, which needs equal lengths. Name an id column as columns.id."
        )


def refuse_other_ids_in_a_repeat(predictions: Staged, truth: Staged, both: str) -> None:
    """`both` is SQL for each row `p` of the predictions beside its row `t` of the truth."""
    for role in filter(is_unused_id, truth.source.columns):
        name = truth.source.names[truth.source.columns[role]]
        differs = f"{plain_id(f'p.{role}')} <> {plain_id(f't.{role}')}"
        row = truth.database.value(f"SELECT min(p.rowid) FROM {both} WHERE {differs}")
        if row is not None and Wanted("id").among([name]):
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


def _with_first_ids(staged: Staged) -> str:
    first = quoted_list(value for (value,) in staged.database.rows(f"SELECT id FROM {staged.table} LIMIT 3"))
    return f"{staged.source} ({staged.size:,} rows: {first}, …)"
