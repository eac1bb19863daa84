"""Two evaluations that seem to be of the same examples, but would be paired wrongly."""

from typing import NoReturn

from marksheet.counting.rows import MatchedRows
from marksheet.errors import MarksheetError, quoted
from marksheet.sources.names import Wanted
from marksheet.spelling import clean, loose

# The shared ids must be this much of the smaller evaluation, and of the larger.
_SHARE_OF_SMALLER = 1 / 2
_SHARE_OF_LARGER = 1 / 10
_IDS_PEEKED = 1000


def refuse_if_stated(ours: MatchedRows, theirs: MatchedRows, reason: str) -> None:
    """For two that cannot be paired."""
    if ours.settings.paired:
        names = f"{quoted(ours.settings.name)} and {quoted(theirs.settings.name)}"
        raise MarksheetError(f"`paired` is true, but {names} cannot be paired: {reason}. Check columns.id.")


def refuse_other_truth(ours: MatchedRows, theirs: MatchedRows, place: str | int, texts: tuple[str, str]) -> NoReturn:
    """`place` is an id, or a row's number."""
    example = f"The id {quoted(place)}" if isinstance(place, str) else f"Row {place:,}"
    raise MarksheetError(
        f"{example} is {quoted(texts[0])} in {ours.sources.truth} but {quoted(texts[1])} in {theirs.sources.truth}. "
        "Paired models need the same truth: use one `truth` for both, or set `paired: false` if these are different "
        "examples."
    )


def refuse_few_shared_ids(ours: MatchedRows, theirs: MatchedRows, shared: int) -> None:
    smaller, larger = sorted([ours.tally.total, theirs.tally.total])
    if shared / smaller < _SHARE_OF_SMALLER or shared / larger < _SHARE_OF_LARGER:
        raise MarksheetError(
            f"{quoted(ours.settings.name)} ({ours.tally.total:,} rows) and its baseline ({theirs.tally.total:,}) "
            f"have only {shared:,} ids in common, too few to speak for the rest. Check columns.id, or set `paired` to "
            "true to compare just those, or to false to compare the totals."
        )


def refuse_other_ids(ours: MatchedRows, theirs: MatchedRows) -> None:
    if any(one != other for one, other in zip(_first_ids(ours), _first_ids(theirs), strict=False)):
        raise MarksheetError(
            f"{ours.sources.predictions} and {theirs.sources.predictions} have the same actual classes row for row, "
            "but not the same ids. Name the id column as columns.id, or state `paired`."
        )


def _first_ids(rows: MatchedRows) -> list[str]:
    """From a column that looks like ids, though the config does not name it."""
    table = rows.sources.predictions.tables[0]
    columns = Wanted("id").among(table.names)
    return [loose(clean(text)) for (text,) in table.head(columns[:1], _IDS_PEEKED)] if columns else []
