"""One model's estimates minus another's, each with an interval and a test.

The paired ones here are for independent rows.
"""

import itertools
import math
from collections.abc import Iterator, Sequence

import numpy as np

from marksheet.stats import metric_intervals
from marksheet.stats.estimates import LEVEL, Difference, Estimate, Floats, estimate, estimates, ratio
from marksheet.stats.interval_methods import Jackknifed, Proportion
from marksheet.stats.intervals import bonett_price, jackknife, newcombe, student, wilson
from marksheet.stats.metrics import Metric, metrics_of
from marksheet.stats.sample import Sample
from marksheet.stats.significance import (
    fair_coin_all_one_way,
    fewest_right,
    fisher,
    is_uneven,
    mantel_haenszel,
    mcnemar,
)
from marksheet.stats.strata import Stratum
from marksheet.stats.tally import Outcomes, Pairs
from marksheet.stats.tested import from_variance, no_surer_than_exact, tested, tested_by_interval

# The eight kinds of example in Pairs.by_class, in the order in which it flattens, and what each is to either model.
_IS_IT, _WE_SAY_SO, _THEY_SAY_SO = np.array(list(itertools.product((0.0, 1.0), repeat=3))).T
KINDS_OF_PAIR = [
    Outcomes(_IS_IT * says, (1 - _IS_IT) * says, _IS_IT * (1 - says), (1 - _IS_IT) * (1 - says))
    for says in (_WE_SAY_SO, _THEY_SAY_SO)
]


def paired_overall(pairs: Pairs) -> dict[str, Difference]:
    ours, theirs = pairs.ours, pairs.theirs
    differing = ours.n[ours.predicted != theirs.predicted].sum()
    return paired_jackknifed(Sample(ours), Sample(theirs), paired_accuracy(pairs), differing)


def paired_accuracy(pairs: Pairs) -> Difference:
    counts = pairs.fixed, pairs.broken, pairs.theirs.tp.sum(), pairs.ours.total
    return _paired_shares(*np.array(counts, dtype=np.float64)[:, None])[0]


def by_their_intervals(ours: Estimate, theirs: Estimate) -> Difference:
    """For separate samples, where only the two estimates are known."""
    return tested_by_interval(newcombe(ours, theirs))


def accuracies_differ(pairs: Pairs) -> bool:
    return is_uneven(pairs.fixed, pairs.broken)


def paired_jackknifed(ours: Sample, theirs: Sample, accuracy: Difference, differing: float) -> dict[str, Difference]:
    """`differing` counts the draws on which any answer differs."""
    found = {}
    for metric, method, change, has_interval in _changes(ours, theirs):
        if method.is_accuracy(ours.tally) and method.is_accuracy(theirs.tally):
            found[metric.name] = accuracy
            continue
        shifts = ours.shifts(metric) - theirs.shifts(metric)
        bias, variance = map(float, jackknife(shifts, ours.times))
        variance += ours.unseen_variance(method, differing)
        found[metric.name] = no_surer_than_exact(
            from_variance(change, bias, variance, has_interval, ours.freedom_of(shifts)), differing
        )
    return found


def unpaired_overall(ours: Sample, theirs: Sample, accuracy: Difference | None = None) -> dict[str, Difference]:
    """`accuracy` replaces the plain difference in accuracy."""
    if accuracy is None:
        difference = newcombe(*(metric_intervals.proportion(each.accuracy, each.interval) for each in (ours, theirs)))
        accuracy = _fisher_tested(difference, Stratum.of(ours.accuracy, theirs.accuracy))
        accuracy = _confirmed_within_classes(accuracy, ours, theirs)
    found = {}
    for metric, method, change, has_interval in _changes(ours, theirs):
        if method.is_accuracy(ours.tally) and method.is_accuracy(theirs.tally):
            found[metric.name] = accuracy
            continue
        biases, variances = np.array([jackknife(each.shifts(metric), each.times) for each in (ours, theirs)]).T
        variance = variances @ [ours.caution, theirs.caution]
        variance += ours.unseen_variance(method) + theirs.unseen_variance(method)
        freedom = min(ours.freedom, theirs.freedom)
        found[metric.name] = from_variance(change, biases[0] - biases[1], variance, has_interval, freedom)
    return found


def paired_per_class(pairs: Pairs) -> dict[str, list[Difference]]:
    examples = pairs.by_class(pairs.ours.n).reshape(-1, 8)
    return {metric.name: _paired_classes(metric, examples) for metric in metrics_of("class")}


def unpaired_per_class(ours: Sample, theirs: Sample, labels: Sequence[str]) -> dict[str, list[Difference]]:
    """For the given labels, which both tallies have."""
    places = [{label: place for place, label in enumerate(each.tally.labels)} for each in (ours, theirs)]
    own, other = metric_intervals.per_class(ours), metric_intervals.per_class(theirs)
    found: dict[str, list[Difference]] = {}
    for metric in metrics_of("class"):
        found[metric.name] = []
        method = metric.method
        shares = [each.class_shares(method) for each in (ours, theirs)] if isinstance(method, Proportion) else None
        for here, there in ((places[0][label], places[1][label]) for label in labels):
            difference = newcombe(own[metric.name][here], other[metric.name][there])
            if shares is None:
                found[metric.name].append(tested_by_interval(difference))
            else:
                found[metric.name].append(_fisher_tested(difference, Stratum.of(shares[0][here], shares[1][there])))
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
    difference = tested(estimate(value, value - below, value + above), mantel_haenszel(strata) if agrees else 1.0)
    all_wrong = [each._replace(right=0) for each in strata]
    return difference._replace(least_p=fewest_right(strata), p_if_all_wrong=fewest_right(all_wrong))


def at_their_mix(strata: Sequence[Stratum], their_mix: Sequence[float]) -> Difference:
    """Clear only if the classes differ, and the difference at their mix is beyond its own interval too."""
    difference = within_strata(strata, their_mix)
    p_value = max(difference.p_value or 0.0, tested_by_interval(difference.estimate).p_value or 0.0)
    return difference._replace(p_value=p_value)


def one_share(stratum: Stratum) -> Difference:
    """The test alone, without an interval, as thousands may be made."""
    value = stratum.right / stratum.size - stratum.other_right / stratum.other_size
    return Difference(Estimate(value), mantel_haenszel([stratum]), fewest_right([stratum]))


def two_aucs(ours: Estimate, theirs: Estimate, paired_variance: float | None, freedom: float = math.inf) -> Difference:
    """DeLong's test on the same rows, but no surer than the two intervals allow. Otherwise it rests on them alone."""
    if paired_variance is None or ours.value is None or theirs.value is None:
        return tested_by_interval(newcombe(ours, theirs))
    value = ours.value - theirs.value
    below, above = _least_reach(ours, theirs)
    if paired_variance > 0:
        reach = float(student(freedom)) * math.sqrt(paired_variance * (1 + 1 / freedom))
        return tested_by_interval(
            estimate(value, max(value - max(reach, below), -1), min(value + max(reach, above), 1))
        )
    # Equal rankings leave nothing to test, and two perfect or two flat ones show no variance.
    return tested_by_interval(newcombe(ours, theirs)) if value else Difference(Estimate(0.0, 0.0 - below, above), 1.0)


def _least_reach(ours: Estimate, theirs: Estimate) -> tuple[float, float]:
    """How far a difference's interval would reach below and above it, even if the two always moved together.

    With few positives and a high AUC, DeLong's variance misses the badly ranked positive that was not drawn.
    """
    value, low, high, other, other_low, other_high = (math.nan if end is None else end for end in (*ours, *theirs))
    below, above = abs((value - low) - (other_high - other)), abs((high - value) - (other - other_low))
    return (0.0, 0.0) if math.isnan(below) else (below, above)


def _changes(ours: Sample, theirs: Sample) -> Iterator[tuple[Metric, Jackknifed, float, bool]]:
    """Each estimate for the whole that has a test: its method, its change, and whether that gets an interval."""
    for metric in metrics_of("matrix", ours.tally.task):
        if isinstance(method := metric.method, Jackknifed):
            change = float(metric.value(ours.sums) - metric.value(theirs.sums))
            yield (
                metric,
                method,
                change,
                method.supports_interval(ours.tally) and method.supports_interval(theirs.tally),
            )


def _paired_classes(metric: Metric, examples: Floats) -> list[Difference]:
    """`examples` has a row for each class, and a column for each of the eight kinds."""
    method = metric.method
    if isinstance(method, Proportion) and method.of_truth:
        (we_succeed, is_trial), (they_succeed, _) = map(method.trials, KINDS_OF_PAIR)
        fixed, broken = we_succeed * (1 - they_succeed), they_succeed * (1 - we_succeed)
        return _paired_shares(examples @ fixed, examples @ broken, examples @ they_succeed, examples @ is_trial)

    values, shifts, sizes = [], [], []
    for one in KINDS_OF_PAIR:
        totals = Outcomes(*(examples @ outcome for outcome in one))
        without_one = Outcomes(*(total[:, None] - outcome for total, outcome in zip(totals, one, strict=True)))
        values.append(metric.value(totals))
        shifts.append(np.nan_to_num(metric.value(without_one)) - values[-1][:, None])
        sizes.append(method.size(totals) if isinstance(method, Proportion) else totals.tp + totals.fn)
    changes = values[0] - values[1]
    if not isinstance(method, Jackknifed):
        return [Difference(estimate(change)) for change in changes]
    unseen_variances = ratio(2, np.minimum(*sizes) ** 2)
    variances = jackknife(shifts[0] - shifts[1], examples)[1] + unseen_variances
    differing = examples @ (_WE_SAY_SO != _THEY_SAY_SO)
    return [
        no_surer_than_exact(from_variance(change, 0, variance), n)
        for change, variance, n in zip(changes, variances, differing, strict=True)
    ]


def _paired_shares(fixed: Floats, broken: Floats, their_successes: Floats, whole: Floats) -> list[Difference]:
    changes = estimates(ratio(fixed - broken, whole), *bonett_price(fixed, broken, whole))
    return [
        tested(change, mcnemar(up, down))._replace(
            least_p=fair_coin_all_one_way(up + down), p_if_all_wrong=fair_coin_all_one_way(could_break)
        )
        for change, up, down, could_break in zip(changes, fixed, broken, their_successes, strict=True)
    ]


def _fisher_tested(change: Estimate, trials: Stratum) -> Difference:
    return tested(change, fisher(trials))._replace(
        least_p=fewest_right([trials]), p_if_all_wrong=fewest_right([trials._replace(right=0)])
    )


def _confirmed_within_classes(accuracy: Difference, ours: Sample, theirs: Sample) -> Difference:
    """Mixes of classes that differ too little to be noticed can still make a difference in accuracy look clear."""
    own, other = (dict(zip(each.tally.labels, each.effective_sizes.jointly, strict=True)) for each in (ours, theirs))
    both = [(own[label], other[label]) for label in own if label in other]
    strata = [Stratum.of(*shares) for shares in both if all(each.whole for each in shares)]
    if not strata:
        return accuracy
    if (p_if_all_wrong := fewest_right([each._replace(right=0) for each in strata])) > LEVEL:
        accuracy = accuracy._replace(p_if_all_wrong=p_if_all_wrong)
    if accuracy.is_clear and (p_value := mantel_haenszel(strata)) > LEVEL:
        accuracy = accuracy._replace(estimate=tested(accuracy.estimate, p_value).estimate, p_value=p_value)
    return accuracy
