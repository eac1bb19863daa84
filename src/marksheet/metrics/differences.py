"""One model's figures minus another's, each with a range and a test."""

import itertools
import math
from typing import NamedTuple

import numpy as np

from marksheet.metrics.counts import Counts, Floats, Pairs
from marksheet.metrics.overall import AGREEMENTS, CLASS_MEANS, FEW_EXAMPLES, estimates, is_accuracy, supports_range
from marksheet.metrics.per_class import FRACTIONS, ClassResult
from marksheet.metrics.ranges import Figure, Z, figure, jackknife, ratio
from marksheet.metrics.result import Result
from marksheet.metrics.significance import LEVEL, fisher, mcnemar, normal


class Difference(NamedTuple):
    figure: Figure = Figure()
    p_value: float | None = None

    @property
    def is_clear(self) -> bool:
        return self.p_value is not None and self.p_value <= LEVEL


def paired_overall(pairs: Pairs) -> dict[str, Difference]:
    ours, theirs = pairs.ours, pairs.theirs
    accuracy = _paired_proportions(*(np.array([n], dtype=float) for n in (pairs.fixed, pairs.broken, ours.total)))[0]
    differences = {}
    for (name, value, shifts), (_, other, other_shifts) in zip(estimates(ours), estimates(theirs), strict=True):
        if is_accuracy(name, ours) and is_accuracy(name, theirs):
            differences[name] = accuracy
            continue
        bias, variance = map(float, jackknife(shifts - other_shifts, ours.n))
        ranged = supports_range(name, ours) and supports_range(name, theirs)
        differences[name] = _normal(value - other, bias, variance + _unseen_variance(name, ours), ranged)
    return differences


def paired_per_class(pairs: Pairs) -> dict[str, list[Difference]]:
    n = pairs.kinds_per_class
    # For these both models face the same examples, so the exact test applies.
    exact = {
        "recall": _paired_proportions(n[:, 0b110], n[:, 0b101], n[:, 4:].sum(axis=1)),
        "specificity": _paired_proportions(n[:, 0b001], n[:, 0b010], n[:, :4].sum(axis=1)),
    }
    return {metric: exact[metric] if metric in exact else _paired_fractions(metric, n) for metric in FRACTIONS}


def _paired_fractions(metric: str, n: Floats) -> list[Difference]:
    """For one class, an example is of eight kinds: it is the class or not, and each model says so or not."""
    actual, *answers = np.array(list(itertools.product((0.0, 1.0), repeat=3))).T
    values, shifts, wholes = [], [], []
    for said in answers:
        outcomes = actual * said, (1 - actual) * said, actual * (1 - said), (1 - actual) * (1 - said)
        part, whole = FRACTIONS[metric](*outcomes)
        values.append(ratio(n @ part, n @ whole))
        one_less = np.nan_to_num(ratio((n @ part)[:, None] - part, (n @ whole)[:, None] - whole))
        shifts.append(one_less - values[-1][:, None])
        wholes.append(n @ whole / whole.max())
    _, variances = jackknife(shifts[0] - shifts[1], n)
    variances += ratio(2, np.minimum(*wholes) ** 2)
    return [_normal(value, 0, variance) for value, variance in zip(values[0] - values[1], variances, strict=True)]


def unpaired_overall(ours: Result, theirs: Result) -> dict[str, Difference]:
    exact = fisher(ours.correct, ours.counts.total, theirs.correct, theirs.counts.total)
    differences = {}
    for (name, value, shifts), (_, other, other_shifts) in zip(
        estimates(ours.counts), estimates(theirs.counts), strict=True
    ):
        if is_accuracy(name, ours.counts) and is_accuracy(name, theirs.counts):
            differences[name] = _tested(_newcombe(ours.metrics[name], theirs.metrics[name]), exact)
            continue
        (bias, variance), (other_bias, other_variance) = (
            map(float, jackknife(each, result.counts.n)) for each, result in ((shifts, ours), (other_shifts, theirs))
        )
        variance += other_variance + _unseen_variance(name, ours.counts) + _unseen_variance(name, theirs.counts)
        ranged = supports_range(name, ours.counts) and supports_range(name, theirs.counts)
        differences[name] = _normal(value - other, bias - other_bias, variance, ranged)
    return differences


def unpaired_class(ours: ClassResult, theirs: ClassResult, metric: str) -> Difference:
    difference = _newcombe(ours.metrics[metric], theirs.metrics[metric])
    if difference.value is None:
        return Difference()
    return _tested(difference, fisher(*ours.as_trials(metric), *theirs.as_trials(metric)))


def untested(ours: Figure, theirs: Figure) -> Difference:
    return Difference(Figure(None if ours.value is None or theirs.value is None else ours.value - theirs.value))


def _paired_proportions(fixed: Floats, broken: Floats, whole: Floats) -> list[Difference]:
    """Bonett and Price's range, which adds one fixed and one broken example, with McNemar's test."""
    centre = (fixed - broken) / (whole + 2)
    reach = Z * np.sqrt(((fixed + broken + 2) / (whole + 2) - centre**2) / (whole + 2))
    columns = ratio(fixed - broken, whole), (centre - reach).clip(-1), (centre + reach).clip(max=1)
    return [_tested(figure(*ends), p) for *ends, p in zip(*columns, map(mcnemar, fixed, broken), strict=True)]


def _newcombe(ours: Figure, theirs: Figure) -> Figure:
    """A range for the difference of independent figures, from their own ranges."""
    value, low, high, other, other_low, other_high = (math.nan if end is None else end for end in (*ours, *theirs))
    below, above = math.hypot(value - low, other_high - other), math.hypot(high - value, other - other_low)
    return figure(value - other, value - other - below, value - other + above)


def _normal(value: float, bias: float, variance: float, ranged: bool = True) -> Difference:
    if not variance > 0:
        return Difference(figure(value))
    if not ranged:
        return _tested(figure(value), normal(value / math.sqrt(variance)))
    # The bias estimate may weaken a finding, but never make one.
    nearer_zero = min(abs(value), max((value - bias) * math.copysign(1, value), 0))
    reach, bound = Z * math.sqrt(variance), 1 if abs(value) <= 1 else 2
    ends = max(value - bias - reach, -bound), min(value - bias + reach, bound)
    return _tested(figure(value, *ends), normal(nearer_zero / math.sqrt(variance)))


def _unseen_variance(name: str, counts: Counts) -> float:
    """Allows for changes that the sample could easily have shown: two anywhere, and one in each small class."""
    if name not in CLASS_MEANS and name not in AGREEMENTS:
        return 2 / counts.total**2
    support = counts.support[counts.support > 0]
    steps = (1 / (support * len(support))) ** 2
    if name in CLASS_MEANS:
        return float(2 * steps.max() + steps[support < FEW_EXAMPLES].sum())
    return float(2 / max(counts.total - support.max(), 1) ** 2)


def _tested(difference: Figure, p_value: float) -> Difference:
    """A range never rules out "no change" unless the test does."""
    value, low, high = difference
    if value is None:
        return Difference()
    if p_value > LEVEL and low is not None and high is not None:
        difference = Figure(value, min(low, 0.0), max(high, 0.0))
    return Difference(difference, float(p_value))
