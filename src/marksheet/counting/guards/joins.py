"""A truth whose rows do not line up with the predictions."""

from marksheet.counting.guards.rows import refuse_row
from marksheet.counting.staging import Staged, plain_id
from marksheet.errors import MarksheetError, quoted_list
from marksheet.sources.table import SPACE


def refuse_few_matches(predictions: Staged, truth: Staged, matched: int, partial: bool) -> None:
    is_under_half = 2 * matched < max(truth.size, predictions.size)
    if not matched or (is_under_half and not partial):
        advice = ", or set `partial: true` to score just those." if matched else "."
        raise MarksheetError(
            f"Only {matched:,} ids are in both {_with_first_ids(predictions)} and {_with_first_ids(truth)}. "
            f"Check columns.id{advice}"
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
            f"rowid + 1 IN {staged.starts[:-1]} AND trim(coalesce({role}::VARCHAR, ''), {SPACE}) = ''",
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


def first_row_out_of_order(predictions: Staged, truth: Staged) -> int | None:
    """By a column that both have, and that the config does not name."""
    if "unused_id" not in truth.source.columns:
        return None
    row: int | None = truth.database.value(
        f"""SELECT min(t.rowid) FROM {truth.table} t POSITIONAL JOIN {predictions.table} p
        WHERE t.unused_id <> p.unused_id AND {plain_id("t.unused_id")} <> {plain_id("p.unused_id")}"""
    )
    return row


def refuse_other_order(predictions: Staged, truth: Staged, row: int) -> None:
    """Stop if the two, which differ on this row, have mostly the same ids, each once."""
    database, column = truth.database, truth.source.columns["unused_id"]
    shared = database.value(
        f"""SELECT count(*) FROM (SELECT {plain_id("unused_id")} FROM {predictions.table}
        INTERSECT SELECT {plain_id("unused_id")} FROM {truth.table})"""
    )
    if 2 * shared > truth.size:
        key = truth.source.names[column] or column + 1
        raise MarksheetError(
            f"{predictions.place(row)} and {truth.place(row)} differ in column {truth.source.describe(column)}, so the "
            f"rows are not in the same order. Join on it with `columns: {{id: {key}}}` or, if it is not an id, set "
            "`row_order: true`."
        )


def _with_first_ids(staged: Staged) -> str:
    first = quoted_list(value for (value,) in staged.database.rows(f"SELECT id FROM {staged.table} LIMIT 3"))
    return f"{staged.source} ({staged.size:,} rows: {first}, …)"
