"""The predictions' distribution in words and tables, for every format."""

from collections.abc import Sequence

from marksheet.analysis.monitoring import SMALL_PSI, Drift
from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Column, Row, Table
from marksheet.document.phrases import class_name, unit_of
from marksheet.document.text import Name, Text, in_a_row, say
from marksheet.stats.drift import NO_PREDICTION, Distribution, Shift
from marksheet.stats.metrics import PSI


def bin_name(evaluation: EvaluationReport, name: str, edges: Sequence[float] = ()) -> Text:
    """A class or, with `edges`, a range of scores."""
    if edges:
        ends = dict(zip(("low", "high"), [None, *map(numbers.exact, edges), None][int(name) :], strict=False))
        return say(
            f"drift.bin.{'lowest' if ends['low'] is None else 'highest' if ends['high'] is None else 'between'}", **ends
        )
    if name == NO_PREDICTION:
        return say("drift.bin.none")
    known = evaluation.performance.by_label.get(name)
    return class_name(known) if known else Name(name)


def largest_move(evaluation: EvaluationReport, shift: Shift) -> Text:
    name = shift.furthest
    return say(
        "drift.move",
        of="scores" if shift.edges else "none" if name == NO_PREDICTION else "classes",
        name=bin_name(evaluation, name, shift.edges),
        way="up" if shift.change(name) > 0 else "down",
        before=shift.theirs.share(name),
        now=shift.ours.share(name),
    )


def drift_in_words(
    evaluation: EvaluationReport, drift: Drift, shift: Shift | None = None, group: Text | None = None
) -> Text:
    """Of the whole, or of one group's `shift`."""
    shift = shift or drift.telling
    has_drifted = drift.has_drifted(shift if group else None)
    case = "drifted" if has_drifted else "small" if shift.psi < SMALL_PSI else "by_chance"
    about = {
        "of": "scores" if shift.edges else "classes",
        "place": "group" if group else "whole",
        "group": group,
    }
    told = say(
        f"drift.{case}",
        baseline=drift,
        psi=numbers.measure(shift.psi, PSI, numbers.digits_apart(shift.psi, SMALL_PSI)),
        **about,
    )
    return in_a_row(told, largest_move(evaluation, shift) if has_drifted else None)


def main_prediction(evaluation: EvaluationReport) -> str:
    """The positive class, or else the one that is predicted most."""
    weights = _classes(evaluation).weights
    return evaluation.positive or max(weights, key=lambda name: (name != NO_PREDICTION, weights[name]))


def without_labels(evaluation: EvaluationReport) -> Text:
    """All that can be said in brief."""
    classes, name = _classes(evaluation), main_prediction(evaluation)
    mix = say(
        "drift.mix",
        label=bin_name(evaluation, name),
        share=classes.share(name),
        n=classes.examples,
        unit=unit_of(evaluation),
    )
    return in_a_row(mix, drift_in_words(evaluation, evaluation.drift) if evaluation.drift else None)


def classes_shown(evaluation: EvaluationReport, most: int) -> list[str]:
    """In the order of the labels. Of many, those that moved most or, with no baseline, are predicted most."""
    own, shift = _classes(evaluation), evaluation.drift.classes if evaluation.drift else None
    names = shift.bins if shift else list(own.weights)
    chosen = sorted(names, key=lambda name: -abs(shift.change(name)) if shift else -own.share(name))[:most]
    order = {label: at for at, label in enumerate(evaluation.performance.tally.labels)}
    return chosen if len(names) > most else sorted(chosen, key=lambda name: order.get(name, len(order)))


def mix_table(evaluation: EvaluationReport, most: int) -> Table:
    own, theirs = _classes(evaluation), [evaluation.drift.theirs.classes] if evaluation.drift else []
    rows = [
        Row(
            bin_name(evaluation, name),
            [numbers.count(own.weights.get(name, 0)), *(numbers.percent(each.share(name)) for each in (own, *theirs))],
        )
        for name in classes_shown(evaluation, most)
    ]
    headings = ["fairness.column.count", "drift.column.share", *["words.before"] * len(theirs)]
    return Table(say("words.predicted"), [Column(say(each)) for each in headings], rows)


def _classes(evaluation: EvaluationReport) -> Distribution:
    own = evaluation.drift.ours if evaluation.drift else evaluation.predictions
    assert own
    return own.classes
