"""Two evaluations that seem to be of the same examples, but would be paired wrongly."""

from collections.abc import Sequence
from typing import NoReturn

from marksheet.counting.ids import IdColumn, likeliest_ids
from marksheet.counting.lining_up import LinedUp
from marksheet.counting.rows import MatchedRows
from marksheet.errors import MarksheetError, quoted

# The shared ids must be this much of the smaller evaluation, and of the larger.
_SHARE_OF_SMALLER = 1 / 2
_SHARE_OF_LARGER = 1 / 10
_FEWEST_LOST, _SHARE_LOST = 5, 1 / 10


def refuse_if_stated(ours: MatchedRows, theirs: MatchedRows, reason: str) -> None:
    """For two that cannot be paired."""
    if ours.settings.paired:
        names = f"{quoted(ours.settings.name)} and {quoted(theirs.settings.name)}"
        raise MarksheetError(f"`paired` is true, but {names} cannot be paired: {reason}. Check columns.id.")


def refuse_other_truth(rows: LinedUp) -> NoReturn:
    place, our_text, their_text = rows.first_difference()
    example = f"The id {quoted(place)}" if isinstance(place, str) else f"Row {place:,}"
    raise MarksheetError(
        f"{example} is {quoted(our_text)} in {rows.ours.sources.truth} but {quoted(their_text)} in "
        f"{rows.theirs.sources.truth}. The actual class differs for {rows.differing:,} in all, too many to be "
        "corrections. Paired models need the same truth: use one `truth` for both, or set `paired: false` if these "
        "are different examples."
        + (" If they are corrections, set `truth_changed: accept`." if rows.has_related_truth(is_declared=True) else "")
    )


def refuse_shrunken_class(rows: LinedUp) -> None:
    """A candidate could pass by calling its misses something else."""
    if rows.ours.settings.truth_changed == "accept":
        return
    for label, lost, size in rows.losses():
        if lost >= _FEWEST_LOST and lost > _SHARE_LOST * size:
            raise MarksheetError(
                f"{lost:,} of the {size:,} examples that are {quoted(label)} in {rows.theirs.sources.truth} have "
                f"another class, or none, in {rows.ours.sources.truth}, which would hide any mistakes on them. If "
                "they were corrected on purpose, set `truth_changed: accept`. Otherwise use one `truth` for both "
                "models or, if these are different examples, set `paired: false`."
            )


def refuse_other_weights(rows: LinedUp) -> None:
    if not rows.has_same_weights():
        raise MarksheetError(
            f"{quoted(rows.ours.settings.name)} and its baseline give the same examples different weights, so their "
            "figures would not be like for like. Use one column of weights for both."
        )


def refuse_few_shared_ids(ours: MatchedRows, theirs: MatchedRows, shared: int) -> None:
    smaller, larger = sorted([ours.tally.total, theirs.tally.total])
    if theirs.sampling.repeats:
        # `shared` counts our rows, and they may have each example more often.
        smaller = larger = ours.tally.total
    if shared / smaller < _SHARE_OF_SMALLER or shared / larger < _SHARE_OF_LARGER:
        raise MarksheetError(
            f"{quoted(ours.settings.name)} ({ours.tally.total:,} rows) and its baseline ({theirs.tally.total:,}) "
            f"have only {shared:,} ids in common, too few to speak for the rest. Check columns.id, or set `paired` to "
            "true to compare just those, or to false to compare the totals."
        )


def refuse_other_orders(every: Sequence[MatchedRows]) -> None:
    """Models that each follow one truth row for row cannot have the same ids in different orders."""
    by_order = [rows for rows in every if rows.settings.truth and rows.in_order and not rows.settings.row_order]
    earlier: list[tuple[MatchedRows, list[IdColumn]]] = []
    for rows in by_order if len(by_order) > 1 else ():
        own = [each for each in rows.id_columns if each.source is rows.sources.predictions and not each.counts_rows]
        other, others = next(
            (each for each in earlier if each[0].sources.truth.identity == rows.sources.truth.identity), (rows, [])
        )
        earlier += [(rows, own)] if own else []
        if (ids := likeliest_ids(own, others)) and ids.are_in_other_orders:
            raise MarksheetError(
                f"{rows.sources.predictions} and {other.sources.predictions} have the same ids in different orders, so "
                f"they cannot both follow the rows of {rows.sources.truth}. Give the truth ids and name them as "
                "columns.id or, if the rows do line up, set `row_order: true`."
            )


def refuse_other_ids(ours: MatchedRows, theirs: MatchedRows) -> NoReturn:
    raise MarksheetError(
        f"{ours.sources.predictions} and {theirs.sources.predictions} have the same actual classes row for row, "
        "but not the same ids. Name the id column as columns.id, or state `paired`."
    )
