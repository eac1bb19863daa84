"""Models whose true values are known, row by row. The rows may come in clusters, or be drawn with unequal chances.

An example's margin is the model's skill, plus its cluster's ease, plus noise. A margin above 0 is a right answer.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit, ndtri, softmax

from marksheet.stats.cluster_totals import ClusterTotals
from marksheet.stats.paired_scores import loss_changes, ranking_changes
from marksheet.stats.performance import of_scores
from marksheet.stats.scores import Losses
from marksheet.stats.tally import Tally
from marksheet.stats.ties import RankedClasses, Ties
from marksheet.stats.variance import SampledRows

import known_models as known


class Survey(NamedTuple):
    """How a test set is gathered."""

    clusters: int
    rows: float  # in a cluster, on average. With 1, there are no clusters
    unequal: float = 0  # the SD of the logarithm of a cluster's size
    likeness: float = 0  # the correlation of two margins in one cluster
    one_class_each: bool = True
    weights: str = ""  # from 1 to 20: at "random", or by "class", where the first class is oversampled
    has_fixed_mix: bool = False  # each class has exactly its share

    @property
    def is_plain(self):
        return self.rows == 1 and not self.weights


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
    if survey.has_fixed_mix:
        actual = np.searchsorted(chances.cumsum(), (np.arange(len(actual)) + 0.5) / len(actual))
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
    shape = [classes + 1] * (len(models) + 1)
    cells, cell = np.unique(np.ravel_multi_index([rows.actual, *models], shape), return_inverse=True)
    cells = np.unravel_index(cells, shape)
    n, weight, squares = (np.bincount(cell, rows.weight**power) for power in (0, 1, 2))
    draws = ClusterTotals.of_rows(weight, squares) if rows.survey.weights else None
    if rows.survey.rows > 1:
        _, cluster = np.unique(rows.cluster, return_inverse=True)
        draws = ClusterTotals(cluster, cell, rows.weight, np.ones(cluster.max() + 1), squares, int(cluster.max()) + 1)
    labels = known.labels_of(classes)
    return [Tally(labels, cells[0], predicted, n.astype(int), weight, draws=draws) for predicted in cells[1:]]


def answered(rng, survey, mix, *recalls):
    """A tally for each model's recalls."""
    rows = draw_rows(rng, survey, mix)
    models = zip(recalls, noises(rng, rows, len(recalls)), strict=True)
    return tallies_of(rows, len(mix), *(answers(rng, rows, *each) for each in models))


class Scored(NamedTuple):
    """One model's scores, as the counting hands them to the statistics."""

    rows: SampledRows
    ranked: RankedClasses
    losses: tuple[np.ndarray, np.ndarray]
    ties: Ties | None = None  # of the positive class

    @classmethod
    def of(cls, rows, is_actual, chances, are_exclusive=True):
        """Both arrays have a row for each class that is ranked."""
        survey, counts = rows.survey, np.ones(len(rows.weight))
        clusters = np.unique(rows.cluster, return_inverse=True)[1] if survey.rows > 1 else None
        sampled = SampledRows(rows.weight, counts, clusters, is_plain=survey.is_plain)
        ranked = RankedClasses(sampled, len(chances), are_exclusive, is_compared=True)
        for label, (scores, is_positive) in enumerate(zip(chances, is_actual, strict=True)):
            ranked.add(str(label), ties := Ties(scores, is_positive, rows.weight if survey.weights else None))
        squared = (chances - is_actual) ** 2
        if are_exclusive and len(chances) > 1:
            return cls(sampled, ranked, (-np.log((chances * is_actual).sum(axis=0)), squared.sum(axis=0)))
        return cls(
            sampled,
            ranked,
            (-np.log(np.where(is_actual, chances, 1 - chances)).mean(axis=0), squared.mean(axis=0)),
            ties,
        )

    @property
    def estimates(self):
        worst = 2 if self.losses[1].max() > 1 else 1
        return of_scores(self.ranked.sums(Losses(self.rows.weight.sum(), *map(self.rows.mean, self.losses), worst)))

    def minus(self, other):
        return ranking_changes(self.rows, self.ranked, other.ranked) | loss_changes(
            self.rows, self.losses, other.losses
        )


def binary_scores(rng, rows, mix, aucs, spread=1.0, sharpness=1.0, decimals=12):
    """The first class is positive, and its noise is `spread` times the other's.

    Over 1, `sharpness` is overconfidence.
    """
    is_positive, models = rows.actual == 0, []
    for auc, own in zip(aucs, noises(rng, rows, len(aucs)), strict=True):
        gap = np.hypot(1, spread) * ndtri(auc)
        log_odds = gap * np.where(is_positive, gap + spread * own, own) - gap**2 / 2 + np.log(mix[0] / mix[1])
        chances = (
            expit(sharpness * log_odds.clip(-12, 12)).round(decimals).clip(0.5 / 10**decimals, 1 - 0.5 / 10**decimals)
        )
        models.append(Scored.of(rows, is_positive[None], chances[None]))
    return models


def class_scores(rng, rows, mix, aucs):
    is_actual = rows.actual == np.arange(len(mix))[:, None]
    by_model = np.array([noises(rng, rows, len(aucs)) for _ in mix]).swapaxes(0, 1)
    gaps = np.sqrt(2) * ndtri(aucs)
    logits = (gap * (gap * is_actual + own) + np.log(mix)[:, None] for gap, own in zip(gaps, by_model, strict=True))
    return [Scored.of(rows, is_actual, softmax(each, axis=0)) for each in logits]


def label_scores(rng, rows, mix, aucs):
    """Labels come together, and a hard example is hard for every label. `mix` is each label's share."""
    size, shares = len(rows.actual), np.array(mix)[:, None]

    def alike():
        return (rng.normal(size=size) + rng.normal(size=(len(mix), size))) / np.sqrt(2)

    is_actual, shared, models = alike() < ndtri(shares), alike(), []
    for gap in np.sqrt(2) * ndtri(aucs):
        margin = np.where(is_actual, 1, -1) * (gap / 2 + (shared + alike()) / np.sqrt(2))
        models.append(Scored.of(rows, is_actual, expit(gap * margin + logit(shares)), are_exclusive=False))
    return models
