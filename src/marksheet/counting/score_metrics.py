"""Rank and sum scores in NumPy, one class at a time. Only aggregates leave here."""

import sys

import numpy as np

from marksheet.counting.calibration import CalibrationBins, calibration_bins
from marksheet.counting.tallies import Predicted, TallyCounter
from marksheet.counting.thresholds import as_predicted, best_f1, curve, thresholds_for
from marksheet.examples.label_sets import thresholds_of
from marksheet.examples.score_arrays import ScoredExamples
from marksheet.examples.table import ExampleTable
from marksheet.stats.estimates import Floats, reproducible
from marksheet.stats.requested_scores import ScoreRequest
from marksheet.stats.scores import DecisionTables, LabelThresholds, Losses, OperatingPoint, Scores, ScoreSums
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task
from marksheet.stats.ties import RankedClasses, Ties

CURVES_DRAWN = 10
_TINY = sys.float_info.epsilon


def overall_scores(examples: ScoredExamples, table: ExampleTable, request: ScoreRequest) -> Scores:
    """For examples without groups."""
    scores, losses = examples.scores, _losses(examples).get(0)
    size = round(
        examples.database.value(f"SELECT sum({table.examples_in_each}) FROM {table.labelled} WHERE score_row NOT NULL")
    )
    if not scores.are_exclusive:
        return _of_label_sets(examples, table, size, losses)
    thresholds, stated, tables = None, None, DecisionTables()
    if scores.positive:
        ties = examples.ties_of_all(scores.positive)
        ranked = RankedClasses(examples.sampled[0], classes=1)
        ranked.add(scores.positive, ties)
        ranked.requested = request.measure(ties, examples.sampled[0], scores.are_probabilities)
        tables = request.tables(ties, examples.sampled[0], scores.are_probabilities, table.settings.score_sign)
        sums = ranked.sums(losses)
        curves, thresholds = (
            {scores.positive: curve(ties, table.settings.score_sign)},
            thresholds_for(examples, ties, table),
        )
        stated = ties if losses else None
    else:
        sums = ranked_classes(examples)[0].sums(losses)
        curves = _lowest_curves(examples, sums)
        if losses:
            top, first = examples.highest()
            stated = Ties(top, first == examples.actual, examples.weights_or_none)
    bins = calibration_bins(stated, losses.examples, size) if stated and losses else CalibrationBins()
    tally = _tally_of_bins(examples, stated, bins) if stated and not examples.design.is_plain else None
    return Scores(size, sums, curves, bins.bins, thresholds, scores.after_softmax, tally, tables=tables)


def score_sums(examples: ScoredExamples, request: ScoreRequest) -> dict[int, ScoreSums]:
    """For each group."""
    losses = _losses(examples)
    return {key: each.sums(losses.get(key)) for key, each in ranked_classes(examples, request).items()}


def ranked_classes(
    examples: ScoredExamples, request: ScoreRequest | None = None, is_compared: bool = False
) -> dict[int, RankedClasses]:
    """For each group."""
    labels = examples.scores.ranked_labels
    found = {
        key: RankedClasses(rows, len(labels), examples.scores.are_exclusive, is_compared)
        for key, rows in examples.sampled.items()
    }
    for label in labels:
        for key, _, ties in examples.ties(label):
            found[key].add(label, ties)
            if request and examples.scores.positive:
                found[key].requested = request.measure(ties, examples.sampled[key], examples.scores.are_probabilities)
    return found


def example_losses(examples: ScoredExamples) -> tuple[Floats, Floats]:
    """Each example's log loss and squared error. The scores must be probabilities."""
    scores = examples.scores
    return _binary_losses(examples) if scores.positive or not scores.are_exclusive else _class_losses(examples)


def _lowest_curves(examples: ScoredExamples, sums: ScoreSums) -> dict[str, list[OperatingPoint]]:
    return {label: curve(examples.ties_of_all(label)) for label in sums.lowest_first[:CURVES_DRAWN]}


def _of_label_sets(examples: ScoredExamples, table: ExampleTable, size: int, losses: Losses | None) -> Scores:
    has_predictions = "predicted" in table.sources.predictions.columns
    stated = {} if has_predictions else thresholds_of(table.settings, table.matching.names)
    ranked, points = RankedClasses(examples.sampled[0], len(examples.scores.ranked_labels), are_exclusive=False), {}
    for label in examples.scores.ranked_labels:
        ties = examples.ties_of_all(label)
        ranked.add(label, ties)
        points[label] = LabelThresholds(as_predicted(examples, label, ties, stated.get(label)), best_f1(ties))
    sums = ranked.sums(losses)
    return Scores(size, sums, _lowest_curves(examples, sums), bins=(), thresholds=None, label_thresholds=points)


def _losses(examples: ScoredExamples) -> dict[int, Losses]:
    scores = examples.scores
    if not scores.are_probabilities:
        return {}
    log, squared = example_losses(examples)
    worst = 2 if scores.are_exclusive and len(scores.ranked_labels) > 2 else 1
    found = {}
    for (key, rows), sampled in zip(examples.groups.items(), examples.sampled.values(), strict=True):
        total = reproducible(float(sampled.weight.sum()))
        found[key] = Losses(total, sampled.mean(log[rows]), sampled.mean(squared[rows]), worst)
    return found


def _binary_losses(examples: ScoredExamples) -> tuple[Floats, Floats]:
    """Each example's log loss and squared error, as the mean over the labels that are ranked."""
    labels, (log, squared) = examples.scores.ranked_labels, np.zeros((2, examples.size))
    for label in labels:
        given = examples.score(label)
        np.subtract(1, given, out=given, where=~examples.is_actual(label))
        squared += (1 - given) ** 2
        log -= np.log(given.clip(_TINY, 1 - _TINY, out=given), out=given)
    log /= len(labels)
    squared /= len(labels)
    return log, squared


def _class_losses(examples: ScoredExamples) -> tuple[Floats, Floats]:
    labels, (given, squares) = examples.scores.ranked_labels, np.zeros((2, examples.size))
    for label in labels:
        scores = examples.score(label)
        np.copyto(given, scores, where=examples.is_actual(label))
        squares += scores**2
    # scikit-learn halves the two-class sum, to match the score of a single column.
    return -np.log(given.clip(_TINY, 1 - _TINY)), (squares - 2 * given + 1) / (2 if len(labels) == 2 else 1)


def _tally_of_bins(examples: ScoredExamples, stated: Ties, bins: CalibrationBins) -> Tally:
    """The calibration bins as classes, in which a hit is a right answer."""
    database = examples.database
    number = np.searchsorted(bins.starts[1:], stated.scores, side="right")
    own = database.table_of({"position": examples.column("position"), "bin": number, "is_hit": stated.is_positive})
    counter = TallyCounter(database, examples.design, tuple(map(str, range(len(bins.bins)))), Task())
    rows = f"(FROM {examples.sql} JOIN {own} USING (position))"
    return counter.count(rows, "0", "bin", [Predicted("if(is_hit, bin, NULL)")])[0][0]
