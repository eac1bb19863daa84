"""The columns that `examples` prints. They take no part in the counting, so they claim no role."""

from typing import NamedTuple

from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError
from marksheet.readers.names import USUAL_NAMES, Wanted
from marksheet.readers.source import Source
from marksheet.spelling import loose_name

NAME, PICTURE = "shown_name", "shown_picture"


class Shown(NamedTuple):
    """Each source's columns, by the name that they are staged under."""

    of_predictions: dict[str, int]
    of_truth: dict[str, int]  # none, where one source holds both sides

    def has(self, role: str) -> bool:
        return role in self.of_predictions or role in self.of_truth


def value_columns(evaluation: Evaluation) -> dict[str, str]:
    """Those of `show`."""
    names = evaluation.examples.show if evaluation.examples else []
    return {f"shown{index}": name for index, name in enumerate(dict.fromkeys(names))}


def wanted_for_examples(evaluation: Evaluation) -> list[Wanted]:
    picture = {PICTURE: evaluation.examples.image} if evaluation.examples and evaluation.examples.image else {}
    return [Wanted(role, name) for role, name in (value_columns(evaluation) | picture).items()]


def choose_shown(predictions: Source, truth: Source, evaluation: Evaluation) -> Shown:
    """The truth comes first, as it also covers the ids that have no prediction."""
    shown = Shown({}, {})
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
        at for at in Wanted("id").among(source.names) if all(source.names[at] in each.names for each in source.tables)
    ]
    return min(found, key=lambda at: USUAL_NAMES["id"].index(loose_name(source.names[at])), default=None)
