"""One model's figures minus another's, each with a range and a test, for independent rows."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from marksheet.stats import ranges
from marksheet.stats.figures import LEVEL, Difference, Figure, Floats, Z, figure, figures, ratio
from marksheet.stats.intervals import bonett_price, jackknife, newcombe, wilson
from marksheet.stats.metrics import Metric, metrics_of
from marksheet.stats.range_methods import Jackknifed, Proportion
from marksheet.stats.significance import fair_coin_all_one_way, fewest_right, fisher, mantel_haenszel, mcnemar, normal
from marksheet.stats.sums import sums_of, sums_without_one
from marksheet.stats.tally import Outcomes, Pairs, Stratum, Tally

# The eight kinds of example in Pairs.by_class, in the order in which it flattens.
_IS_IT, _WE_SAY_SO, _THEY_SAY_SO = np.array(list(itertools.product((0.0, 1.0), repeat=3))).T


class _Estimate(NamedTuple):
    value: float
    shifts: Floats  # how far the value moves when one example leaves each cell


def paired_overall(pairs: Pairs) -> dict[str, Difference]:
    ours, theirs = pairs.ours, pairs.theirs
    counts = pairs.fixed, pairs.broken, theirs.tp.sum(), ours.total
    (accuracy,) = _paired_shares(*np.array(counts, dtype=np.float64)[:, None])
    found = {}
    for name, method, own, other in _estimates(ours, theirs):
        if method.is_accuracy(ours) and method.is_accuracy(theirs):
            found[name] = accuracy
            continue
        bias, variance = map(float, jackknife(own.shifts - other.shifts, ours.n))
        has_range = method.supports_range(ours) and method.supports_range(theirs)
        change = _normal(own.value - other.value, bias, variance + method.unseen_variance(ours), has_range)
        found[name] = _no_surer_than_exact(change, ours.n[ours.predicted != theirs.predicted].sum())
    return found


def unpaired_overall(ours: Tally, theirs: Tally, accuracy: Difference | None = None) -> dict[str, Difference]:
    """`accuracy` replaces the plain difference in accuracy."""
    if accuracy is None:
        trials = Stratum(int(ours.tp.sum()), ours.total, int(theirs.tp.sum()), theirs.total)
        accuracy = _fisher_tested(newcombe(ranges.proportion(*trials[:2]), ranges.proportion(*trials[2:])), trials)
        accuracy = _confirmed_within_classes(accuracy, ours, theirs)
    found = {}
    for name, method, own, other in _estimates(ours, theirs):
        if method.is_accuracy(ours) and method.is_accuracy(theirs):
            found[name] = accuracy
            continue
        bias, variance = map(float, jackknife(own.shifts, ours.n))
        other_bias, other_variance = map(float, jackknife(other.shifts, theirs.n))
        variance += other_variance + method.unseen_variance(ours) + method.unseen_variance(theirs)
        has_range = method.supports_range(ours) and method.supports_range(theirs)
        found[name] = _normal(own.value - other.value, bias - other_bias, variance, has_range)
    return found


def paired_per_class(pairs: Pairs) -> dict[str, list[Difference]]:
    examples = pairs.by_class.reshape(-1, 8)
    return {metric.name: _paired_classes(metric, examples) for metric in metrics_of("class")}


def unpaired_per_class(ours: Tally, theirs: Tally, labels: Sequence[str]) -> dict[str, list[Difference]]:
    """For the given labels, which both tallies have."""
    places = [{label: place for place, label in enumerate(tally.labels)} for tally in (ours, theirs)]
    own, other = ranges.per_class(ours), ranges.per_class(theirs)
    found: dict[str, list[Difference]] = {}
    for metric in metrics_of("class"):
        found[metric.name] = []
        method = metric.method
        trials = [method.trials(each.outcomes) for each in (ours, theirs)] if isinstance(method, Proportion) else None
        for here, there in ((places[0][label], places[1][label]) for label in labels):
            difference = newcombe(own[metric.name][here], other[metric.name][there])
            if trials is None:
                found[metric.name].append(_tested_by_range(difference))
            else:
                counts = [
                    int(column[place]) for side, place in zip(trials, (here, there), strict=True) for column in side
                ]
                found[metric.name].append(_fisher_tested(difference, Stratum(*counts)))
    return found


def within_strata(strata: Sequence[Stratum], weights: Sequence[float]) -> Difference:
    """The difference in the share right at one mix of the strata, which `weights` gives."""
    right, size, other_right, other_size = np.array(strata, dtype=np.float64).T
    share, other, mix = right / size, other_right / other_size, np.divide(weights, sum(weights))
    (low, high), (other_low, other_high) = wilson(share, size), wilson(other, other_size)
    value = float(mix @ (share - other))
    below = math.sqrt(mix**2 @ ((share - low) ** 2 + (other_high - other) ** 2))
    above = math.sqrt(mix**2 @ ((high - share) ** 2 + (other - other_low) ** 2))
    # Where classes move in opposite ways, the test's weights and the mix can disagree about which way the whole went.
    agrees = value * sum(each.right - each.expected for each in strata) > 0
    tested = _tested(figure(value, value - below, value + above), mantel_haenszel(strata) if agrees else 1.0)
    all_wrong = [each._replace(right=0) for each in strata]
    return tested._replace(least_p=fewest_right(strata), p_if_all_wrong=fewest_right(all_wrong))


def at_their_mix(strata: Sequence[Stratum]) -> Difference:
    """Clear only if the classes differ, and the difference at their mix is beyond its own range too."""
    difference = within_strata(strata, [each.other_size for each in strata])
    p_value = max(difference.p_value or 0.0, _tested_by_range(difference.figure).p_value or 0.0)
    return difference._replace(p_value=p_value)


def one_share(stratum: Stratum) -> Difference:
    """The test alone, without a range, as thousands may be made."""
    value = stratum.right / stratum.size - stratum.other_right / stratum.other_size
    return Difference(Figure(value), mantel_haenszel([stratum]), fewest_right([stratum]))


def two_aucs(ours: Figure, theirs: Figure, paired_variance: float | None) -> Difference:
    """DeLong's test on the same rows, but no surer than the two ranges allow. Otherwise it rests on them alone."""
    if paired_variance is None or ours.value is None or theirs.value is None:
        return _tested_by_range(newcombe(ours, theirs))
    value = ours.value - theirs.value
    below, above = _least_reach(ours, theirs)
    if paired_variance > 0:
        reach = Z * math.sqrt(paired_variance)
        return _tested_by_range(figure(value, max(value - max(reach, below), -1), min(value + max(reach, above), 1)))
    # Equal rankings leave nothing to test, and two perfect or two flat ones show no variance.
    return _tested_by_range(newcombe(ours, theirs)) if value else Difference(Figure(0.0, 0.0 - below, above), 1.0)


def _least_reach(ours: Figure, theirs: Figure) -> tuple[float, float]:
    """How far a difference's range would reach below and above it, even if the two always moved together.

    With few positives and a high AUC, DeLong's variance misses the badly ranked positive that was not drawn.
    """
    value, low, high, other, other_low, other_high = (math.nan if end is None else end for end in (*ours, *theirs))
    below, above = abs((value - low) - (other_high - other)), abs((high - value) - (other - other_low))
    return (0.0, 0.0) if math.isnan(below) else (below, above)


def _estimates(ours: Tally, theirs: Tally) -> Iterator[tuple[str, Jackknifed, _Estimate, _Estimate]]:
    sides = [(sums_of(tally), sums_without_one(tally)) for tally in (ours, theirs)]
    for metric in metrics_of("matrix"):
        if isinstance(metric.method, Jackknifed):
            own, other = (
                _Estimate(float(metric.value(sums)), metric.value(without_one) - metric.value(sums))
                for sums, without_one in sides
            )
            yield metric.name, metric.method, own, other


def _paired_classes(metric: Metric, examples: Floats) -> list[Difference]:
    """`examples` has a row for each class, and a column for each of the eight kinds."""
    method = metric.method
    one_of_each_kind = [
        Outcomes(_IS_IT * says, (1 - _IS_IT) * says, _IS_IT * (1 - says), (1 - _IS_IT) * (1 - says))
        for says in (_WE_SAY_SO, _THEY_SAY_SO)
    ]
    if isinstance(method, Proportion) and method.of_truth:
        (we_succeed, is_trial), (they_succeed, _) = map(method.trials, one_of_each_kind)
        fixed, broken = we_succeed * (1 - they_succeed), they_succeed * (1 - we_succeed)
        return _paired_shares(examples @ fixed, examples @ broken, examples @ they_succeed, examples @ is_trial)

    values, shifts, sizes = [], [], []
    for one in one_of_each_kind:
        totals = Outcomes(*(examples @ outcome for outcome in one))
        without_one = Outcomes(*(total[:, None] - outcome for total, outcome in zip(totals, one, strict=True)))
        values.append(metric.value(totals))
        shifts.append(np.nan_to_num(metric.value(without_one)) - values[-1][:, None])
        sizes.append(method.size(totals) if isinstance(method, Proportion) else totals.tp + totals.fn)
    changes = values[0] - values[1]
    if not isinstance(method, Jackknifed):
        return [Difference(figure(change)) for change in changes]
    unseen_variances = ratio(2, np.minimum(*sizes) ** 2)
    variances = jackknife(shifts[0] - shifts[1], examples)[1] + unseen_variances
    differing = examples @ (_WE_SAY_SO != _THEY_SAY_SO)
    return [
        _no_surer_than_exact(_normal(change, 0, variance), n)
        for change, variance, n in zip(changes, variances, differing, strict=True)
    ]


def _no_surer_than_exact(change: Difference, differing: float) -> Difference:
    """However large their effect, a few changed answers could all go one way by chance."""
    if change.p_value is None:
        return change
    return _tested(change.figure, max(change.p_value, fair_coin_all_one_way(differing)))


def _paired_shares(fixed: Floats, broken: Floats, their_successes: Floats, whole: Floats) -> list[Difference]:
    changes = figures(ratio(fixed - broken, whole), *bonett_price(fixed, broken, whole))
    return [
        _tested(change, mcnemar(up, down))._replace(
            least_p=fair_coin_all_one_way(up + down), p_if_all_wrong=fair_coin_all_one_way(could_break)
        )
        for change, up, down, could_break in zip(changes, fixed, broken, their_successes, strict=True)
    ]


def _fisher_tested(change: Figure, trials: Stratum) -> Difference:
    return _tested(change, fisher(*trials))._replace(
        least_p=fewest_right([trials]), p_if_all_wrong=fewest_right([trials._replace(right=0)])
    )


def _confirmed_within_classes(accuracy: Difference, ours: Tally, theirs: Tally) -> Difference:
    """Mixes of classes that differ too little to be noticed can still make a difference in accuracy look clear."""
    own, other = (
        {label: (int(tp), int(n)) for label, tp, n in zip(each.labels, each.tp, each.support, strict=True) if n}
        for each in (ours, theirs)
    )
    strata = [Stratum(*own[label], *other[label]) for label in own if label in other]
    if not strata:
        return accuracy
    if (p_if_all_wrong := fewest_right([each._replace(right=0) for each in strata])) > LEVEL:
        accuracy = accuracy._replace(p_if_all_wrong=p_if_all_wrong)
    if accuracy.is_clear and (p_value := mantel_haenszel(strata)) > LEVEL:
        accuracy = accuracy._replace(figure=_tested(accuracy.figure, p_value).figure, p_value=p_value)
    return accuracy


def _normal(value: float, bias: float, variance: float, has_range: bool = True) -> Difference:
    if not variance > 0:
        return Difference(figure(value))
    error = math.sqrt(variance)
    if not has_range:
        return _tested(figure(value), normal(value / error))
    # The bias estimate may weaken a finding, but never make one.
    nearer_zero = min(abs(value), max((value - bias) * math.copysign(1, value), 0))
    bound = 1 if abs(value) <= 1 else 2
    low, high = max(value - bias - Z * error, -bound), min(value - bias + Z * error, bound)
    return _tested(figure(value, low, high), normal(nearer_zero / error))


def _tested_by_range(difference: Figure) -> Difference:
    """The normal test that the range's end nearer to 0 implies."""
    value, low, high = difference
    if value is None or low is None or high is None:
        return Difference(difference)
    reach = value - low if value > 0 else high - value
    return _tested(difference, normal(Z * value / reach) if reach else 1.0)


def _tested(difference: Figure, p_value: float) -> Difference:
    """A range never rules out "no change" unless the test does."""
    value, low, high = difference
    if value is None:
        return Difference()
    if p_value > LEVEL and low is not None and high is not None:
        difference = Figure(value, min(low, 0.0), max(high, 0.0))
    return Difference(difference, float(p_value))
