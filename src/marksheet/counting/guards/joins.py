"""A truth whose rows do not line up with the predictions."""

from typing import NoReturn

from marksheet.counting.guards.rows import refuse_row
from marksheet.counting.row_order import Disorder
from marksheet.counting.staging import Staged
from marksheet.errors import MarksheetError, quoted_list
from marksheet.sources.table import SPACE
from marksheet.spelling import loose_name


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


def refuse_other_order(predictions: Staged, truth: Staged, disorder: Disorder) -> NoReturn:
    ours, theirs = predictions.source.columns[disorder.role], truth.source.columns[disorder.role]
    name = truth.source.names[theirs]
    has_one_name = name and loose_name(name) == loose_name(predictions.source.names[ours])
    if disorder.has_repeats:
        fix = "Put them in one order, or name a column of ids as columns.id"
    elif has_one_name or ours == theirs:
        fix = f"Join on it with `columns: {{id: {name if has_one_name else theirs + 1}}}`"
    else:
        fix = "Give the column one name in both, and join on it as columns.id"
    raise MarksheetError(
        f"{predictions.place(disorder.row)} and {truth.place(disorder.row)} differ in column "
        f"{truth.source.describe(theirs)}, so the rows are not in the same order. {fix}. If the rows do line up, set "
        "`row_order: true`."
    )


def _with_first_ids(staged: Staged) -> str:
    first = quoted_list(value for (value,) in staged.database.rows(f"SELECT id FROM {staged.table} LIMIT 3"))
    return f"{staged.source} ({staged.size:,} rows: {first}, …)"
