"""One model's estimates minus another's, on the same clusters or weighted rows."""

from typing import NamedTuple

import numpy as np

from marksheet.stats.cluster_totals import remainder
from marksheet.stats.clustered.classes import ClassClusterTotals, class_draws
from marksheet.stats.clustered.sample import ClusteredSample
from marksheet.stats.clustered.sizes import FEW_TELLING, Layout
from marksheet.stats.differences import KINDS_OF_PAIR, paired_jackknifed
from marksheet.stats.estimates import Difference, Floats, estimate, estimates, ratio
from marksheet.stats.interval_methods import Jackknifed, Proportion
from marksheet.stats.intervals import student
from marksheet.stats.metrics import Metric, metrics_of
from marksheet.stats.significance import fair_coin_all_one_way, mcnemar, normal
from marksheet.stats.tally import Outcomes, Pairs
from marksheet.stats.tested import from_variance, no_surer_than_exact, tested


class _Rows(NamedTuple):
    """For each statistic, sums over its rows: of their weights, or of their squared weights."""

    fixed: Floats
    broken: Floats
    their_successes: Floats
    trials: Floats


class _Tosses(NamedTuple):
    """What the paired test rests on. `net` and `net_squares` add up each cluster's fixed less its broken."""

    net: float
    net_squares: float
    clusters_that_differ: float
    fixed: float  # in rows of one weight
    broken: float

    @property
    def p_value(self) -> float:
        """Durkalski's test, but never surer than a coin for each cluster, or than McNemar's on the rows."""
        if not self.net_squares:
            return 1.0
        by_cluster = normal(self.net / self.net_squares**0.5)
        return max(by_cluster, fair_coin_all_one_way(self.clusters_that_differ), mcnemar(self.fixed, self.broken))


def paired_overall(pairs: Pairs) -> dict[str, Difference]:
    ours, theirs = ClusteredSample(pairs.ours), ClusteredSample(pairs.theirs)
    differing = ours.layout.sum(pairs.ours.drawn.by_draw(pairs.ours.predicted != pairs.theirs.predicted) > 0)
    return paired_jackknifed(ours, theirs, _accuracy(pairs, ours.layout), float(differing[0]))


def paired_accuracy(pairs: Pairs) -> Difference:
    return _accuracy(pairs, ClusteredSample(pairs.ours).layout)


def accuracies_differ(pairs: Pairs) -> bool:
    return paired_accuracy(pairs).is_clear


def paired_per_class(pairs: Pairs) -> dict[str, list[Difference]]:
    draws, classes = pairs.ours.drawn, len(pairs.labels)
    parts = draws.parts(pairs.ours.actual, [pairs.ours.predicted, pairs.theirs.predicted], classes)
    drawn = class_draws(draws, parts, classes)
    weights, squares = (pairs.by_class(each).reshape(-1, 8) for each in (pairs.ours.weight, draws.squares))
    return {metric.name: _classes(metric, drawn, weights, squares) for metric in metrics_of("class")}


def _accuracy(pairs: Pairs, layout: Layout) -> Difference:
    draws, they_are_right = pairs.ours.drawn, pairs.theirs.predicted == pairs.theirs.actual
    kinds = np.array([pairs.gain > 0, pairs.gain < 0, they_are_right, np.ones_like(they_are_right)])
    weights, squares = (_Rows(*(kinds @ each)[:, None]) for each in (pairs.ours.weight, draws.squares))
    return _shares(layout, draws.by_draw(pairs.gain), draws.by_draw(they_are_right), draws.totals, weights, squares)[0]


def _classes(metric: Metric, drawn: ClassClusterTotals, weights: Floats, squares: Floats) -> list[Difference]:
    """`weights` and `squares` have a row for each class, and a column for each of the eight kinds of pair."""
    method, layout = metric.method, drawn.layout
    if isinstance(method, Proportion) and method.of_truth:
        (we_succeed, is_trial), (they_succeed, _) = map(method.trials, KINDS_OF_PAIR)
        kinds = np.array([we_succeed * (1 - they_succeed), they_succeed * (1 - we_succeed), they_succeed, is_trial])
        (ours, trials), (theirs, _) = map(method.trials, drawn.outcomes)
        return _shares(layout, ours - theirs, theirs, trials, _Rows(*kinds @ weights.T), _Rows(*kinds @ squares.T))

    changes = np.subtract(*(metric.value(Outcomes(*map(layout.sum, each))) for each in drawn.outcomes))
    if not isinstance(method, Jackknifed):
        return [Difference(estimate(change)) for change in changes]

    def size(outcomes: Outcomes) -> Floats:
        return np.asarray(method.size(outcomes) if isinstance(method, Proportion) else outcomes.tp + outcomes.fn)

    row_squares = [size(Outcomes(*(squares @ each for each in kinds))) for kinds in KINDS_OF_PAIR]
    sides = list(zip(map(size, drawn.outcomes), row_squares, strict=True))
    clusters = np.minimum(*(layout.clusters(*side) for side in sides))
    rows = np.minimum(*(ratio(layout.sum(amounts) ** 2, squared) for amounts, squared in sides))
    differing = layout.sum(np.ptp(np.array(drawn.outcomes), axis=0).sum(axis=0) > 0)
    variances = layout.jackknife(drawn.shifts(metric, 0) - drawn.shifts(metric, 1))[1]
    variances += _unseen_variance(differing, clusters, rows)
    return [
        no_surer_than_exact(from_variance(change, 0, variance, freedom=max(count - 1, 1)), n)
        for change, variance, count, n in zip(changes, variances, clusters, differing, strict=True)
    ]


def _shares(
    layout: Layout, net: Floats, their_successes: Floats, trials: Floats, weights: _Rows, squares: _Rows
) -> list[Difference]:
    """The first three arrays are by draw."""
    whole, clusters = weights.trials, layout.clusters(trials, squares.trials)
    # A cluster whose changes cancel may be left with a trace of floating point.
    net = np.where(np.abs(net) > 1e-10 * trials, net, 0)
    change = ratio(weights.fixed - weights.broken, whole)
    # As in the jackknife, each cluster is measured against the others, since a large one pulls the mean its way.
    residuals = ratio(net - change[layout.of] * trials, remainder(1, ratio(trials, whole[layout.of])))
    spread = layout.sum(np.nan_to_num(residuals) ** 2)
    spread_of_rows = squares.fixed * (1 - change) ** 2 + squares.broken * (1 + change) ** 2
    spread_of_rows += (squares.trials - squares.fixed - squares.broken) * change**2
    variance = ratio(np.maximum(spread, spread_of_rows), whole**2)
    variance += _unseen_variance(layout.sum(net != 0), clusters, ratio(whole**2, squares.trials))
    reach = student(clusters - 1) * np.sqrt(variance)
    changes = estimates(change, (change - reach).clip(-1), (change + reach).clip(max=1))

    nothing, differing = np.zeros(layout.statistics), squares.fixed + squares.broken
    seen = _tosses(layout, net, weights.fixed, weights.broken, differing)
    one_way = _tosses(layout, -np.abs(net), nothing, weights.fixed + weights.broken, differing)
    all_wrong = _tosses(layout, -their_successes, nothing, weights.their_successes, squares.their_successes)
    return [
        tested(each, now.p_value)._replace(least_p=least.p_value, p_if_all_wrong=worst.p_value)
        for each, now, least, worst in zip(changes, seen, one_way, all_wrong, strict=True)
    ]


def _tosses(layout: Layout, net: Floats, fixed: Floats, broken: Floats, row_squares: Floats) -> list[_Tosses]:
    per_weight = np.nan_to_num(ratio(fixed + broken, row_squares))
    columns = layout.sum(net), layout.sum(net**2), layout.sum(net != 0), fixed * per_weight, broken * per_weight
    return list(map(_Tosses, *(each.tolist() for each in columns)))


def _unseen_variance(differing: Floats, clusters: Floats, rows: Floats) -> Floats:
    """Two changes that the sample could easily have shown: of whole clusters, unless enough differ to tell."""
    return ratio(2, np.where(differing < FEW_TELLING, clusters, rows) ** 2)
