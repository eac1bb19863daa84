"""Rank and sum scores in NumPy, one class at a time. Only aggregates leave here."""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from marksheet.counting.calibration import CalibrationBins, calibration_bins
from marksheet.counting.tallies import Predicted, TallyCounter
from marksheet.counting.thresholds import as_predicted, best_f1, curve, thresholds_for
from marksheet.examples.label_sets import thresholds_of
from marksheet.examples.score_arrays import ScoredExamples
from marksheet.examples.table import ExampleTable
from marksheet.stats.estimates import Flags, Floats
from marksheet.stats.scores import (
    AucClusterSums,
    LabelThresholds,
    Losses,
    OperatingPoint,
    Ranking,
    Scores,
    ScoreSums,
    reproducible,
)
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task
from marksheet.stats.ties import Ties

CURVES_DRAWN = 10
_TINY = sys.float_info.epsilon


def overall_scores(examples: ScoredExamples, table: ExampleTable) -> Scores:
    """For examples without groups."""
    scores, losses = examples.scores, _losses(examples).get(0)
    size = round(
        examples.database.value(f"SELECT sum({table.examples_in_each}) FROM {table.labelled} WHERE score_row NOT NULL")
    )
    if not scores.are_exclusive:
        return _of_label_sets(examples, table, size, losses)
    thresholds, stated = None, None
    if scores.positive:
        ties = examples.ties_of_all(scores.positive)
        sums = ScoreSums({scores.positive: _ranking(examples, 0, ties)}, losses)
        curves, thresholds = (
            {scores.positive: curve(ties, table.settings.score_sign)},
            thresholds_for(examples, ties, table),
        )
        stated = ties if losses else None
    else:
        sums = ScoreSums(rankings(examples)[0], losses)
        curves = _lowest_curves(examples, sums)
        if losses:
            top, first = examples.highest()
            stated = Ties(top, first == examples.actual, examples.weights_or_none)
    bins = calibration_bins(stated, losses.examples, size) if stated and losses else CalibrationBins()
    tally = _tally_of_bins(examples, stated, bins) if stated and not examples.design.is_plain else None
    return Scores(size, sums, curves, bins.bins, thresholds, scores.after_softmax, tally)


def score_sums(examples: ScoredExamples, for_intervals: bool = True) -> dict[int, ScoreSums]:
    """For each group."""
    losses = _losses(examples)
    return {key: ScoreSums(each, losses.get(key)) for key, each in rankings(examples, for_intervals).items()}


def rankings(examples: ScoredExamples, for_intervals: bool = True) -> dict[int, dict[str, Ranking]]:
    """By group and label."""
    found: dict[int, dict[str, Ranking]] = {key: {} for key in examples.groups}
    for label in examples.scores.ranked_labels:
        for key, _, ties in examples.ties(label):
            found[key][label] = _ranking(examples, key, ties) if for_intervals else ties.ranking
    return found


def cluster_sums(examples: ScoredExamples, key: int, is_positive: Flags, residuals: Floats) -> AucClusterSums:
    """The sums behind an AUC's variance in one group, where examples have clusters or weights (Obuchowski, 1997)."""

    def sums(times: Floats | float, e: NDArray[Any], pos: NDArray[Any], neg: NDArray[Any]) -> list[float]:
        squares = e**2
        return [reproducible(float((times * each).sum())) for each in (squares, squares**2, pos**2, neg**2)]

    rows, clusters = examples.groups[key], examples.clusters.get(key)
    weight, times = examples.weight[rows], examples.counts[rows]
    amounts = weight * residuals, weight * is_positive, weight * ~is_positive
    by_row = sums(times, *(each / times for each in amounts))
    by_cluster = by_row if clusters is None else sums(1, *(np.bincount(clusters, each) for each in amounts))
    return AucClusterSums(by_cluster[0], by_cluster[1], by_row[0], tuple(by_cluster[2:]), tuple(by_row[2:]))


def _ranking(examples: ScoredExamples, key: int, ties: Ties) -> Ranking:
    if examples.design.is_plain or not ties.pairs:
        return ties.ranking
    return ties.ranking._replace(drawn=cluster_sums(examples, key, ties.is_positive, ties.residuals()))


def _lowest_curves(examples: ScoredExamples, sums: ScoreSums) -> dict[str, list[OperatingPoint]]:
    return {label: curve(examples.ties_of_all(label)) for label in sums.lowest_first[:CURVES_DRAWN]}


def _of_label_sets(examples: ScoredExamples, table: ExampleTable, size: int, losses: Losses | None) -> Scores:
    has_predictions = "predicted" in table.sources.predictions.columns
    stated = {} if has_predictions else thresholds_of(table.settings, table.matching.names)
    found, points = {}, {}
    for label in examples.scores.ranked_labels:
        ties = examples.ties_of_all(label)
        found[label] = _ranking(examples, 0, ties)
        points[label] = LabelThresholds(as_predicted(examples, label, ties, stated.get(label)), best_f1(ties))
    sums = ScoreSums(found, losses)
    return Scores(size, sums, _lowest_curves(examples, sums), bins=(), thresholds=None, label_thresholds=points)


def _losses(examples: ScoredExamples) -> dict[int, Losses]:
    scores = examples.scores
    if not scores.are_probabilities:
        return {}
    log, squared = _binary_losses(examples) if scores.positive or not scores.are_exclusive else _class_losses(examples)
    weight = examples.weight
    return {
        key: Losses(*(reproducible(float((weight[rows] * each).sum())) for each in (1, log[rows], squared[rows])))
        for key, rows in examples.groups.items()
    }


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
