"""Columns that take no part in the counting: those that `examples` shows, and those that can show a wrong row order."""

from typing import NamedTuple

from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError
from marksheet.readers.names import USUAL_NAMES, ColumnRequest
from marksheet.readers.source import Source
from marksheet.readers.table import ROWS_PEEKED
from marksheet.spelling import loose_name

NAME, PICTURE = "shown_name", "shown_picture"
_ROLE = "unused_id"
_MOST_CHECKED = 6  # each is read in full


class ShownColumns(NamedTuple):
    """Each source's columns, by the name that they are staged under."""

    of_predictions: dict[str, int]
    of_truth: dict[str, int]  # none, where one source holds both sides

    def has(self, role: str) -> bool:
        return role in self.of_predictions or role in self.of_truth


def value_columns(evaluation: Evaluation) -> dict[str, str]:
    """Those of `show`."""
    names = evaluation.examples.show if evaluation.examples else []
    return {f"shown{index}": name for index, name in enumerate(dict.fromkeys(names))}


def wanted_for_examples(evaluation: Evaluation) -> list[ColumnRequest]:
    picture = {PICTURE: evaluation.examples.image} if evaluation.examples and evaluation.examples.image else {}
    return [ColumnRequest(role, name) for role, name in (value_columns(evaluation) | picture).items()]


def choose_shown(predictions: Source, truth: Source, evaluation: Evaluation) -> ShownColumns:
    """The truth comes first, as it also covers the ids that have no prediction."""
    shown = ShownColumns({}, {})
    places = [(truth, shown.of_truth)] if truth is not predictions else []
    places.append((predictions, shown.of_predictions))
    for wanted in wanted_for_examples(evaluation):
        source, chosen = next((each for each in places if each[0].find(wanted) is not None), places[-1])
        if (column := source.find(wanted)) is None:
            raise source.missing(wanted)
        chosen[wanted.role] = column
    if evaluation.examples and evaluation.columns.id is None:
        for source, chosen in places:
            if (column := _usual_id(source)) is not None:
                chosen[NAME] = column
                break
    if evaluation.examples and not (predictions.has_order or evaluation.columns.id):
        raise MarksheetError("Spark keeps rows in no fixed order, so `examples` needs columns.id to name them by.")
    return shown


def _usual_id(source: Source) -> int | None:
    """One that every shard has."""
    found = [
        at
        for at in ColumnRequest("id").among(source.names)
        if all(source.names[at] in each.names for each in source.tables)
    ]
    return min(found, key=lambda at: USUAL_NAMES["id"].index(loose_name(source.names[at])), default=None)


def is_unused_id(role: str) -> bool:
    return role.startswith(_ROLE)


def note_unused_ids(predictions: Source, truth: Source, by_usual_name: bool) -> None:
    """Give a role to each that may tell rows apart. One is not enough, as row numbers agree in any order."""
    if not (predictions.has_order and truth.has_order):
        return
    ours, theirs = (_spare(source, ColumnRequest("id")) for source in (predictions, truth))
    shared = _spare_columns_in_both(predictions, truth)
    named = [pair for pair in shared if pair[0] in ours] + list(zip(ours, theirs, strict=False))
    others = [pair for pair in shared if pair[0] not in ours]
    pairs = list(dict.fromkeys(named)) if by_usual_name else []
    pairs += _that_tell_rows_apart(predictions, others)
    for index, (our_column, their_column) in enumerate(pairs[:_MOST_CHECKED]):
        predictions.columns[f"{_ROLE}{index}"], truth.columns[f"{_ROLE}{index}"] = our_column, their_column


def _spare(source: Source, wanted: ColumnRequest) -> list[int]:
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
    names = [ColumnRequest("id", name) for column, name in enumerate(predictions.names) if column not in taken]
    found = ((_spare(predictions, name), _spare(truth, name)) for name in names)
    return list(dict.fromkeys((ours[0], theirs[0]) for ours, theirs in found if ours and theirs))


def _that_tell_rows_apart(source: Source, pairs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Those whose first values mostly differ, from the most varied."""
    try:
        rows = source.tables[0].head([column for column, _ in pairs], ROWS_PEEKED) if pairs else []
    except MarksheetError:
        return []  # a column that is not in use may hold anything, such as an image's bytes
    variety = {
        pair: len({row[at] for row in rows if row[at] and not row[at].startswith(("[", "{"))})
        for at, pair in enumerate(pairs)
    }
    return sorted((pair for pair in pairs if 2 * variety[pair] > len(rows)), key=lambda pair: -variety[pair])
