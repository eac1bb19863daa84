"""Columns that the predictions and their truth both have. They can show that pairing by row order is wrong."""

from marksheet.errors import MarksheetError
from marksheet.readers.names import Wanted
from marksheet.readers.source import Source

_ROLE = "unused_id"
_ROWS_PEEKED = 200
_MOST_CHECKED = 6  # each is read in full


def is_unused_id(role: str) -> bool:
    return role.startswith(_ROLE)


def note_unused_ids(predictions: Source, truth: Source, by_usual_name: bool) -> None:
    """Give a role to each that may tell rows apart. One is not enough, as row numbers agree in any order."""
    if not (predictions.has_order and truth.has_order):
        return
    ours, theirs = (_spare(source, Wanted("id")) for source in (predictions, truth))
    shared = _spare_columns_in_both(predictions, truth)
    named = [pair for pair in shared if pair[0] in ours] + list(zip(ours, theirs, strict=False))
    others = [pair for pair in shared if pair[0] not in ours]
    pairs = list(dict.fromkeys(named)) if by_usual_name else []
    pairs += _that_tell_rows_apart(predictions, others)
    for index, (our_column, their_column) in enumerate(pairs[:_MOST_CHECKED]):
        predictions.columns[f"{_ROLE}{index}"], truth.columns[f"{_ROLE}{index}"] = our_column, their_column


def _spare(source: Source, wanted: Wanted) -> list[int]:
    """The columns that have no role, and are in every shard."""
    return [
        column
        for column in wanted.among(source.names)
        if column not in source.columns.values() and all(source.names[column] in each.names for each in source.tables)
    ]


def _spare_columns_in_both(predictions: Source, truth: Source) -> list[tuple[int, int]]:
    if len(predictions.names) == 1 or not any(truth.names):
        return []
    taken = set(predictions.columns.values())
    names = [Wanted("id", name) for column, name in enumerate(predictions.names) if column not in taken]
    found = ((_spare(predictions, name), _spare(truth, name)) for name in names)
    return list(dict.fromkeys((ours[0], theirs[0]) for ours, theirs in found if ours and theirs))


def _that_tell_rows_apart(source: Source, pairs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Those whose first values mostly differ, from the most varied."""
    try:
        rows = source.tables[0].head([column for column, _ in pairs], _ROWS_PEEKED) if pairs else []
    except MarksheetError:
        return []  # a column that is not in use may hold anything, such as an image's bytes
    variety = {
        pair: len({row[at] for row in rows if row[at] and not row[at].startswith(("[", "{"))})
        for at, pair in enumerate(pairs)
    }
    return sorted((pair for pair in pairs if 2 * variety[pair] > len(rows)), key=lambda pair: -variety[pair])
