"""Does the model meet the limits that the config sets?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

from marksheet.analysis.comparison import Comparison
from marksheet.config.values import Rule
from marksheet.stats.corrections import holm
from marksheet.stats.estimates import Difference, Estimate
from marksheet.stats.interval_methods import Jackknifed
from marksheet.stats.metrics import ACCURACY, Metric
from marksheet.stats.performance import ClassPerformance, Performance
from marksheet.stats.tally import GroupValue

Standing = Literal["failed", "doubtful", "skipped", "passed"]
WORST_STANDING_FIRST: tuple[Standing, ...] = get_args(Standing)
Status = Literal["passed", "failed", "skipped"]
# Why a gate has no baseline to compare with. Only a damaged one fails it.
MissingBaseline = Literal["absent", "is_baseline", "first_run", "accepted", "damaged"]
_FLOAT_ERROR = 1e-12
# A no_clear_drop gate that cannot rule out a fall this large has passed without showing much.
LARGE_FALL = 0.05
_FIVE_OF_FIVE = 2 / 2**5  # the p-value when five examples break and none is fixed


@dataclass(frozen=True)
class Scope:
    """The whole evaluation, or one of its groups."""

    performance: Performance
    comparison: Comparison | None
    group: GroupValue = None


@dataclass(frozen=True)
class Check:
    """One gate on one class or group. For a gate on a drop, the estimate is the worsening."""

    status: Status
    estimate: Estimate
    of: ClassPerformance | None = None
    group: GroupValue = None
    within_noise: bool = False


@dataclass(frozen=True)
class GateResult:
    metric: Metric
    rule: Rule
    limit: float | None
    label: str | None = None
    slice: str | None = None
    sure: bool = False
    class_as_typed: str | None = None  # `label` is this, once it is matched to a class
    checks: tuple[Check, ...] = ()
    lack: MissingBaseline | None = None
    any_fall_fails: bool = False  # as no fall could be clear on so few examples

    @property
    def compares(self) -> bool:
        return self.rule in ("max_drop", "no_clear_drop")

    @property
    def is_requirement(self) -> bool:
        """A gate at the top of a config also lands on the baseline, which need not meet it against itself."""
        return self.lack != "is_baseline"

    @property
    def failures(self) -> list[Check]:
        return [check for check in self.worst_first if check.status == "failed"]

    @property
    def doubts(self) -> list[Check]:
        """The checks that passed, but could well have failed. The gravest comes first."""
        passed = [check for check in self.worst_first if check.status == "passed"]
        if self.rule == "no_clear_drop":
            doubted = [check for check in passed if _largest_fall(check) >= LARGE_FALL]
            return sorted(doubted, key=_largest_fall, reverse=True)
        return [check for check in passed if check.within_noise or self.lacks_interval(check)]

    @property
    def standing(self) -> Standing:
        return "doubtful" if self.status == "passed" and self.doubts else self.status

    def lacks_interval(self, check: Check) -> bool:
        """Whether there are too few examples for the interval that the metric otherwise has."""
        return check.estimate.low is None and isinstance(self.metric.method, Jackknifed)

    @cached_property
    def worst_first(self) -> list[Check]:
        def badness(check: Check) -> tuple[bool, float]:
            value = check.estimate.value
            return check.status == "failed", math.inf if value is None else -value if self.rule == "min" else value

        return sorted(self.checks, key=badness, reverse=True)

    @property
    def status(self) -> Status:
        return self.worst_first[0].status


def without_baseline(gate: GateResult, lack: MissingBaseline, of: ClassPerformance | None = None) -> GateResult:
    return replace(gate, lack=lack, checks=(Check("failed" if lack == "damaged" else "skipped", Estimate(), of),))


def check_gate(gate: GateResult, scopes: Sequence[Scope]) -> GateResult:
    """A gate stands alone: it allows for its own classes and groups, but not for other gates or candidates."""
    targets = [(scope, of) for scope in scopes for of in _classes(gate, scope.performance)]
    if gate.compares:
        changes = [_change(gate.metric, scope.comparison, of) for scope, of in targets]
        estimates = [each.estimate.negated if gate.metric.higher_is_better else each.estimate for each in changes]
    else:
        estimates = [(of or scope.performance)[gate.metric] for scope, of in targets]
    if gate.rule == "no_clear_drop":
        gate = replace(gate, any_fall_fails=not _could_be_clear(changes, [scope for scope, _ in targets]))
        clear = holm([each.p_value for each in changes])
        counts = [
            is_clear or gate.any_fall_fails or _lost_everything(change, (of or scope.performance)[gate.metric])
            for change, is_clear, (scope, of) in zip(changes, clear, targets, strict=True)
        ]
        passes = [
            estimate.value is not None and not (a_fall_counts and estimate.value > _FLOAT_ERROR)
            for estimate, a_fall_counts in zip(estimates, counts, strict=True)
        ]
    else:
        passes = [_is_within_limit(gate, estimate) for estimate in estimates]
    checks = (
        Check("passed" if passed else "failed", estimate, of, scope.group, _straddles(gate, estimate))
        for (scope, of), estimate, passed in zip(targets, estimates, passes, strict=True)
    )
    return replace(gate, checks=tuple(checks))


def _classes(gate: GateResult, performance: Performance) -> Sequence[ClassPerformance | None]:
    if gate.metric.level != "class":
        return [None]
    if gate.label is not None:
        return [performance.by_label[gate.label]]
    return [each for each in performance.classes if each.support]


def _change(metric: Metric, comparison: Comparison | None, of: ClassPerformance | None) -> Difference:
    if comparison is None or (of and of.label not in comparison.classes):
        return Difference()
    return comparison.classes[of.label].metrics[metric.name] if of else comparison[metric]


def _could_be_clear(changes: Sequence[Difference], scopes: Sequence[Scope]) -> bool:
    """Whether even the worst result would be. An approximate test is trusted only where accuracy's exact one could."""
    worst = [
        change.p_if_all_wrong or scope.comparison[ACCURACY].p_if_all_wrong
        for change, scope in zip(changes, scopes, strict=True)
        if scope.comparison and change.p_value is not None
    ]
    return any(holm(worst))


def _lost_everything(change: Difference, now: Estimate) -> bool:
    """Among many checks, a small class or group could never be clear. But it cannot go from five right to none."""
    return now.value == 0 and 0 < change.p_if_all_wrong <= _FIVE_OF_FIVE


def _is_within_limit(gate: GateResult, estimate: Estimate) -> bool:
    worst_end = estimate.low if gate.rule == "min" else estimate.high
    value = worst_end if gate.sure else estimate.value
    if value is None or gate.limit is None:
        return False
    return (gate.limit - value if gate.rule == "min" else value - gate.limit) <= _FLOAT_ERROR


def _straddles(gate: GateResult, estimate: Estimate) -> bool:
    if gate.limit is None or estimate.low is None or estimate.high is None:
        return False
    return estimate.low < gate.limit < estimate.high


def _largest_fall(check: Check) -> float:
    return math.inf if check.estimate.high is None else check.estimate.high
