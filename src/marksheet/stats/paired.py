"""One model's estimates minus another's on the same examples, each with an interval and a test."""

import itertools
from typing import NamedTuple

import numpy as np

from marksheet.stats.class_units import ClassUnits
from marksheet.stats.estimates import LEVEL, Difference, Floats, estimate, estimates, ratio
from marksheet.stats.interval_methods import Jackknifed, Proportion
from marksheet.stats.intervals import bonett_price
from marksheet.stats.metrics import Metric, metrics_of
from marksheet.stats.sample import SHARE_FOUND, sample_of
from marksheet.stats.significance import fair_coin_all_one_way, is_uneven, mcnemar, t_test, tested
from marksheet.stats.tally import Outcomes, Pairs
from marksheet.stats.variance import Units

# The eight kinds of example in Pairs.by_class, in the order in which it flattens, and what each is to either model.
_IS_IT, _WE_SAY_SO, _THEY_SAY_SO = np.array(list(itertools.product((0.0, 1.0), repeat=3))).T
_KINDS_OF_PAIR = [
    Outcomes(_IS_IT * says, (1 - _IS_IT) * says, _IS_IT * (1 - says), (1 - _IS_IT) * (1 - says))
    for says in (_WE_SAY_SO, _THEY_SAY_SO)
]


class _Changes(NamedTuple):
    """Of proportions with the same trials: sums of the rows' weights, or of their squares."""

    fixed: Floats
    broken: Floats
    trials: Floats

    def in_units_of(self, weight: Floats) -> "_Changes":
        return _Changes(*(each / np.where(weight > 0, weight, 1) for each in self))


def paired_overall(pairs: Pairs) -> dict[str, Difference]:
    ours, theirs, accuracy = sample_of(pairs.ours), sample_of(pairs.theirs), paired_accuracy(pairs)
    found, smooth = {}, []
    for metric in metrics_of("matrix", pairs.ours.task):
        if isinstance(method := metric.method, Jackknifed):
            found[metric.name] = accuracy
            if not (method.is_accuracy(pairs.ours) and method.is_accuracy(pairs.theirs)):
                smooth.append(metric)
    units = pairs.ours.units
    differing = units.sum(pairs.ours.drawn.by_draw(pairs.ours.predicted != pairs.theirs.predicted) > 0)
    change = ours.jackknife(smooth).minus(theirs.jackknife(smooth))
    for metric, value, lower, upper, error in zip(smooth, change.value, *change.centres_and_error(units), strict=True):
        found[metric.name] = t_test(value, error, ours.freedom, metric.span, (lower, upper), differing)
    return found


def paired_accuracy(pairs: Pairs) -> Difference:
    tally, kinds = pairs.ours, np.array([pairs.gain > 0, pairs.gain < 0, np.ones_like(pairs.gain)])
    weights = _Changes(*(kinds @ tally.weight)[:, None])
    if (draws := tally.draws) is None:
        return _differences(weights, weights, weights)[0]
    squares = _Changes(*(kinds @ draws.squares)[:, None])
    return _of_units(weights, squares, tally.units, draws.by_draw(pairs.gain)[None], draws.totals[None])[0]


def accuracies_differ(pairs: Pairs) -> bool:
    return is_uneven(pairs.fixed, pairs.broken) if pairs.ours.draws is None else paired_accuracy(pairs).is_clear


def paired_per_class(pairs: Pairs) -> dict[str, list[Difference]]:
    tally, squares = pairs.ours, None
    weights = pairs.by_class(tally.weight).reshape(-1, 8)
    if tally.has_independent_rows:
        classes = ClassUnits.of_rows(weights, _KINDS_OF_PAIR)
    else:
        parts = tally.drawn.parts(tally.actual, [tally.predicted, pairs.theirs.predicted], len(tally.labels))
        classes, squares = ClassUnits.of_draws(tally, parts), pairs.by_class(tally.drawn.squares).reshape(-1, 8)
    return {
        metric.name: _class_shares(metric.method, classes, weights, squares)
        if isinstance(metric.method, Proportion) and metric.method.of_truth
        else _class_jackknife(metric, pairs, classes)
        for metric in metrics_of("class")
    }


def _class_shares(method: Proportion, classes: ClassUnits, weights: Floats, squares: Floats | None) -> list[Difference]:
    """`weights` and `squares` have a row for each class, and a column for each of the eight kinds of pair."""
    (we_succeed, is_trial), (they_succeed, _) = map(method.trials, _KINDS_OF_PAIR)
    kinds = np.array([we_succeed * (1 - they_succeed), they_succeed * (1 - we_succeed), is_trial])
    changes = _Changes(*kinds @ weights.T)
    if squares is None:
        return _differences(changes, changes, changes)
    (ours, trials), (theirs, _) = map(method.trials, classes.outcomes)
    return _of_units(changes, _Changes(*kinds @ squares.T), classes.units, ours - theirs, trials)


def _class_jackknife(metric: Metric, pairs: Pairs, classes: ClassUnits) -> list[Difference]:
    ours, theirs = sample_of(pairs.ours), sample_of(pairs.theirs)
    change = ours.class_jackknife(metric, classes, 0).minus(theirs.class_jackknife(metric, classes, 1))
    if not metric.is_testable:
        return [Difference(estimate(each)) for each in change.value]
    differing = classes.units.sum(np.ptp(np.array(classes.outcomes), axis=0).sum(axis=0) > 0)
    size = ours.class_proportions(SHARE_FOUND).size
    freedoms = np.full_like(differing, np.inf) if size is None else size.freedom
    columns = change.value, *change.centres_and_error(classes.units), freedoms, differing
    return [
        t_test(value, error, freedom, metric.span, (lower, upper), n)
        for value, lower, upper, error, freedom, n in zip(*(each.tolist() for each in columns), strict=True)
    ]


def _of_units(weights: _Changes, squares: _Changes, units: Units, net: Floats, trials: Floats) -> list[Difference]:
    """As for rows, on effective counts. `net` is each unit's fixed less its broken.

    The test's design effect is taken under no change, as in Durkalski's test.
    """
    changed, change = (ratio(weights.fixed + sign * weights.broken, weights.trials) for sign in (1, -1))
    size = units.size_of_ratio(units.size(trials, squares.trials), net, trials, changed - change**2, changed)
    of_a_change = ratio(np.maximum(units.sum(net**2), squares.fixed + squares.broken), weights.fixed + weights.broken)
    fixed, broken, total = weights.in_units_of(of_a_change)
    # The exact test corrects for continuity by a typical cluster's change, where the smallest one's is enough.
    excess = np.nan_to_num(1 - units.smallest(np.abs(net)) / of_a_change).clip(0) / 2
    moved = np.minimum(excess, np.minimum(fixed, broken)) * np.sign(np.round(fixed - broken, 9))
    for_interval = weights.in_units_of(ratio(weights.trials, size.adjusted))
    return _differences(weights, for_interval, _Changes(fixed + moved, broken - moved, total))


def _differences(weights: _Changes, for_interval: _Changes, for_test: _Changes) -> list[Difference]:
    """Bonett and Price's interval, and McNemar's test. Where they disagree about no change, the test decides."""
    values, (lows, highs) = ratio(weights.fixed - weights.broken, weights.trials), bonett_price(*for_interval)
    p_values = np.array(list(map(mcnemar, for_test.fixed.tolist(), for_test.broken.tolist())))
    lows = np.where((p_values <= LEVEL) & (values > 0), lows.clip(0), lows)
    highs = np.where((p_values <= LEVEL) & (values < 0), highs.clip(max=0), highs)
    return [
        tested(change, p_value)._replace(least_p=fair_coin_all_one_way(changed))
        for change, p_value, changed in zip(
            estimates(values, lows, highs), p_values, for_test.fixed + for_test.broken, strict=True
        )
    ]
