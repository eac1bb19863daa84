"""Models whose true figures are known, on rows that come in clusters or were drawn with unequal chances.

An example's margin is the model's skill, plus its cluster's ease, plus noise. A margin above 0 is a right answer.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import ndtri

from marksheet.stats.cluster_totals import ClusterTotals
from marksheet.stats.scores import AucClusterSums, Ranking
from marksheet.stats.tally import Pairs, Tally

import known_models as known


class Survey(NamedTuple):
    """How a test set is gathered."""

    clusters: int
    rows: float  # in a cluster, on average. With 1, there are no clusters
    unequal: float = 0  # the SD of the logarithm of a cluster's size
    likeness: float = 0  # the correlation of two margins in one cluster
    one_class_each: bool = True
    weights: str = ""  # from 1 to 20: at "random", or by "class", where the first class is oversampled


class Rows(NamedTuple):
    cluster: np.ndarray
    actual: np.ndarray
    weight: np.ndarray
    survey: Survey


def draw_rows(rng, survey, mix):
    spread = np.exp(survey.unequal * rng.normal(size=survey.clusters) - survey.unequal**2 / 2)
    cluster = np.repeat(np.arange(survey.clusters), np.maximum(np.round(survey.rows * spread), 1).astype(int))
    by_class = np.array([1] + [20 if survey.weights == "class" else 1] * (len(mix) - 1))
    chances = np.divide(mix, by_class) / np.divide(mix, by_class).sum()
    actual = rng.choice(len(mix), survey.clusters if survey.one_class_each else len(cluster), p=chances)
    actual = actual[cluster] if survey.one_class_each else actual
    weight = rng.uniform(1, 20, len(cluster)) if survey.weights == "random" else by_class[actual].astype(float)
    return Rows(cluster, actual, weight, survey)


def noise(rng, rows):
    """Standard normal for each row, and correlated within a cluster."""
    likeness, of_clusters = rows.survey.likeness, rng.normal(size=rows.survey.clusters)
    return np.sqrt(likeness) * of_clusters[rows.cluster] + np.sqrt(1 - likeness) * rng.normal(size=len(rows.cluster))


def noises(rng, rows, models):
    """For several models, which share half of what makes an example hard."""
    shared = noise(rng, rows)
    return [(shared + noise(rng, rows)) / np.sqrt(2) for _ in range(models)]


def answers(rng, rows, recalls, own_noise):
    """Mistakes fall evenly on the next five classes, as in known_models."""
    classes = len(recalls)
    mistaken = (rows.actual + rng.integers(1, min(classes, 6), len(rows.actual))) % classes
    return np.where(ndtri(recalls)[rows.actual] + own_noise > 0, rows.actual, mistaken)


def tallies_of(rows, classes, *models):
    """One for each model's answers, all with the same cells."""
    cells, cell = np.unique([rows.actual, *models], axis=1, return_inverse=True)
    n, weight, squares = (np.bincount(cell, rows.weight**power) for power in (0, 1, 2))
    draws = ClusterTotals.of_rows(weight, squares)
    if rows.survey.rows > 1:
        _, cluster = np.unique(rows.cluster, return_inverse=True)
        draws = ClusterTotals(cluster, cell, rows.weight, np.ones(cluster.max() + 1), squares, int(cluster.max()) + 1)
    labels = known.labels_of(classes)
    return [Tally(labels, cells[0], predicted, n.astype(int), weight, draws=draws) for predicted in cells[1:]]


def pairs_of(rows, classes, ours, theirs):
    return Pairs(*tallies_of(rows, classes, ours, theirs))


def scores(rows, auc, own_noise):
    """The first class is the positive one."""
    return np.sqrt(2) * ndtri(auc) * (rows.actual == 0) + own_noise


def residuals(rows, score):
    """The AUC, and what each row adds to it beyond its share."""
    sides, parts = [rows.actual == 0, rows.actual != 0], np.zeros(len(score))
    totals = [rows.weight[side].sum() for side in sides]
    for own, other, sign, total, other_total in zip(sides, sides[::-1], (1, -1), totals, totals[::-1], strict=True):
        order = np.argsort(sign * score[other])
        beaten = np.append(0, rows.weight[other][order].cumsum())
        parts[own] = beaten[np.searchsorted(sign * score[other][order], sign * score[own])] / other_total / total
    auc = rows.weight[sides[0]] @ parts[sides[0]]
    return auc, rows.weight * (parts - auc / np.where(sides[0], *totals))


def ranking_of(rows, score):
    auc, of_rows = residuals(rows, score)
    of_clusters = np.bincount(rows.cluster, of_rows)
    sides = [rows.weight * (rows.actual == 0), rows.weight * (rows.actual != 0)]
    drawn = AucClusterSums(
        *((of_clusters**power).sum() for power in (2, 4)),
        (of_rows**2).sum(),
        tuple((np.bincount(rows.cluster, side) ** 2).sum() for side in sides),
        tuple((side**2).sum() for side in sides),
    )
    positives, negatives = (side.sum() for side in sides)
    return Ranking(positives, negatives, auc * positives * negatives, 0, 0, 0, drawn)
