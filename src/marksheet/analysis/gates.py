"""Does the model meet the limits that the config sets?"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, get_args

from marksheet.analysis.comparison import BeforeAndNow, Comparison
from marksheet.analysis.prevalence import AtPrevalence, change_in_use
from marksheet.config.values import Rule
from marksheet.stats.corrections import holm
from marksheet.stats.estimates import FLOAT_ERROR, LEVEL, Difference, Estimate
from marksheet.stats.interval_methods import Proportion
from marksheet.stats.metrics import MICRO_RECALL, NPV, PSI, RECALL, SELECTION_RATE, SPECIFICITY, Metric, ratio_of
from marksheet.stats.performance import ClassPerformance, Performance
from marksheet.stats.power import growth_to_settle, size_for_a_limit
from marksheet.stats.tally import GroupValue

Standing = Literal["failed", "doubtful", "skipped", "passed"]
WORST_STANDING_FIRST: tuple[Standing, ...] = get_args(Standing)
Status = Literal["passed", "failed", "skipped"]
# Why a gate has nothing to compare with. Only a damaged one fails it.
MissingBaseline = Literal[
    "absent",
    "is_baseline",
    "first_run",
    "accepted",
    "damaged",
    "untestable",
    "other_mix",
    "not_recorded",
    "no_ratio",
    "no_groups",
    "no_labels",
    "unlabelled_baseline",
]
_LARGE_FALL, _LARGE_SHARE = 0.05, 0.2
_OF_THE_REST = (SPECIFICITY, NPV)
_TOO_MANY_TO_LOSE = 5
_NEXT_TO_NOTHING = 0.005  # of a limit
_MOST_PLANNED = 3  # inconclusive checks of a gate that are told how many more examples they need
_MOST_GROWTH = 100  # of a test, past which nobody would collect the examples
# Why a check has its status, where the estimate alone does not say.
Reason = Literal[
    "identical", "lost_everything", "class_absent", "no_baseline_value", "untestable", "other_mix", "no_ratio"
]


# Why the values that are compared differ from the model's own results.
Basis = Literal["comparable_part", "at_their_mix"]


@dataclass(frozen=True)
class Scope:
    """The whole evaluation, or one of its groups."""

    performance: Performance
    comparison: Comparison | None
    group: GroupValue = None
    prevalence: Mapping[str, float] = field(default_factory=dict)  # of each class in use, where it is stated
    identical: Collection[str] = ()  # the metrics whose answers or scores are the baseline's, on the whole test


@dataclass(frozen=True)
class Check:
    """One gate on one class or group. For a gate on a drop, the estimate is the worsening."""

    status: Status
    estimate: Estimate
    of: ClassPerformance | None = None
    group: GroupValue = None
    within_noise: bool = False
    reason: Reason | None = None
    values: BeforeAndNow = BeforeAndNow(None, None)  # of the metric itself  # noqa: RUF009
    basis: Basis | None = None
    may_be_bias: bool = False  # its drop may come from which rows have labels
    more_examples: float | None = None  # that would probably settle it, in its class or group. Infinite if none would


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
    prevalence: float | None = None  # where it judges the figure in use
    level: float = LEVEL  # of the test for a drop

    @property
    def compares(self) -> bool:
        return self.rule in ("max_drop", "no_clear_drop")

    @property
    def needs_a_baseline(self) -> bool:
        return self.compares or self.metric is PSI

    @property
    def needs_labels(self) -> bool:
        return self.metric not in (PSI, ratio_of(SELECTION_RATE))

    @property
    def is_requirement(self) -> bool:
        """A gate at the top of a config also lands on the baseline, which need not meet it against itself."""
        return self.lack != "is_baseline"

    @property
    def limits_a_fall(self) -> bool:
        """Its checks and its limit then have the opposite sign to the change."""
        return self.compares and self.metric.higher_is_better

    @property
    def shown_limit(self) -> float:
        """With the change's own sign."""
        return (self.limit or 0.0) * (-1 if self.limits_a_fall else 1) + 0.0

    def is_met_by(self, value: float | None) -> bool:
        if value is None or self.limit is None:
            return False
        return (self.limit - value if self.rule == "min" else value - self.limit) <= FLOAT_ERROR

    @property
    def failures(self) -> list[Check]:
        return [check for check in self.worst_first if check.status == "failed"]

    @property
    def unchecked(self) -> list[Check]:
        """The classes or groups that had nothing to check, where others had."""
        return [check for check in self.checks if check.status == "skipped" and not self.lack]

    @property
    def doubts(self) -> list[Check]:
        """The checks that passed, but could well have failed. The gravest comes first."""
        passed = [check for check in self.worst_first if check.status == "passed" and check.reason != "identical"]
        if self.rule == "no_clear_drop":
            doubted = [check for check in passed if _largest_fall(check) >= self.large_fall(check)]
            return sorted(doubted, key=_largest_fall, reverse=True)
        return [check for check in passed if check.within_noise or self.lacks_interval(check)]

    @property
    def deciding(self) -> Check:
        """The one that its standing comes from."""
        return self.doubts[0] if self.standing == "doubtful" else self.worst_first[0]

    @property
    def standing(self) -> Standing:
        return "doubtful" if self.status == "passed" and self.doubts else self.status

    def large_fall(self, check: Check) -> float:
        """A test for a drop that cannot rule out one this large has passed without showing much."""
        return _LARGE_SHARE * (check.values.before or 0.0) if self.metric.is_relative else _LARGE_FALL

    def lacks_interval(self, check: Check) -> bool:
        """Whether there are too few examples for the interval that the metric otherwise has."""
        return check.estimate.low is None and self.metric.is_testable and not self.compares

    @cached_property
    def worst_first(self) -> list[Check]:
        def badness(check: Check) -> tuple[int, float]:
            value, place = check.estimate.value, ("skipped", "passed", "failed").index(check.status)
            if check.estimate.is_infinite:
                value = math.inf
            return place, math.inf if value is None else -value if self.rule == "min" else value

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
        changes = [_change(gate, scope, of) for scope, of in targets]
        estimates = [each.estimate.negated if gate.limits_a_fall else each.estimate for each in changes]
    else:
        changes, estimates = [Difference()] * len(targets), [_estimate(gate, scope, of) for scope, of in targets]
    absences = [_why_unchecked(gate, *target, estimate) for target, estimate in zip(targets, estimates, strict=True)]
    if gate.metric.is_a_group_ratio and all(absences):
        return without_baseline(gate, "no_ratio")
    if gate.metric is PSI and all(absences):
        return without_baseline(gate, "no_groups")
    for lack in ("untestable", "other_mix"):
        if set(absences) == {lack}:
            return without_baseline(gate, lack, targets[0][1])
    # A gate with nothing at all to check fails, or it could pass for ever without a word.
    absences = [None] * len(targets) if all(absences) else absences
    p_values = [None if absence else each.p_value for each, absence in zip(changes, absences, strict=True)]
    checks = (
        Check("skipped", Estimate(), of, scope.group, reason=absence)
        if absence
        else _check(gate, scope, of, estimate, is_significant)
        for (scope, of), estimate, absence, is_significant in zip(
            targets, estimates, absences, holm(p_values, gate.level), strict=True
        )
    )
    gate = replace(gate, checks=tuple(checks))
    planned = {id(each) for each in (gate.deciding, *gate.doubts[:_MOST_PLANNED])}
    checks = (
        replace(each, more_examples=_more_examples(gate, each, scope)) if id(each) in planned else each
        for each, (scope, _) in zip(gate.checks, targets, strict=True)
    )
    return replace(gate, checks=tuple(checks))


def _more_examples(gate: GateResult, check: Check, scope: Scope) -> float | None:
    """Where the result meets its limit and the interval does not, and more of the same examples would narrow it."""
    value, low, high = check.estimate
    if gate.standing != "doubtful" and not (gate.sure and gate.standing == "failed" and check.within_noise):
        return None
    if gate.metric.is_a_group_ratio:
        return None  # more of one group would leave the reference as uncertain as it is
    comparison = scope.comparison if gate.compares else None
    if (
        value is None
        or low is None
        or high is None
        or (comparison and (not comparison.paired or comparison.includes_seed_variance))
    ):
        return None
    limit = gate.large_fall(check) if gate.limit is None else gate.limit
    reach, gap = (value - low, value - limit) if gate.rule == "min" else (high - value, limit - value)
    if gap < -FLOAT_ERROR:
        return None
    growth, performance, method = growth_to_settle(reach, gap), scope.performance, gate.metric.method
    is_exact = (
        type(method) is Proportion and performance.tally.has_independent_rows and not (comparison or gate.prevalence)
    )
    if isinstance(method, Proportion) and is_exact and growth <= _MOST_GROWTH:
        growth = (size_for_a_limit(value, limit) or math.inf) / method.trials(check.of or performance.sums)[1]
    if growth > _MOST_GROWTH:
        # An interval that is wide for want of examples may shrink far faster than the approximation says.
        return math.inf if is_exact or gap < _NEXT_TO_NOTHING * abs(limit) + FLOAT_ERROR else None
    examples = check.of.examples if check.of and gate.metric is RECALL else performance.examples
    return float(f"{max(examples * (growth - 1), 1):.2g}") // 1


def _check(
    gate: GateResult, scope: Scope, of: ClassPerformance | None, estimate: Estimate, is_significant: bool
) -> Check:
    check = Check("failed", estimate, of, scope.group, _straddles(gate, estimate), None, *_values(gate, scope, of))
    if gate.compares and scope.comparison and scope.comparison.are_drops_in_doubt and (estimate.value or 0) > 0:
        check = replace(check, may_be_bias=True)
    if gate.compares and gate.metric.name in scope.identical and abs(estimate.value or 0) < FLOAT_ERROR:
        change = Estimate(0.0) if estimate.value is None else estimate
        return replace(check, status="passed", estimate=change, within_noise=False, reason="identical")
    if gate.rule != "no_clear_drop":
        return replace(check, status="passed") if _is_within_limit(gate, estimate) else check
    if estimate.value is None or (estimate.value > FLOAT_ERROR and is_significant):
        return check
    if estimate.value > FLOAT_ERROR and _lost_everything(gate.metric, scope, of):
        return replace(check, reason="lost_everything")
    return replace(check, status="passed")


def _classes(gate: GateResult, performance: Performance) -> Sequence[ClassPerformance | None]:
    if gate.metric.level != "class":
        return [None]
    if gate.label is not None:
        return [performance.by_label[gate.label]]
    return [each for each in performance.classes if each.support]


def _values(gate: GateResult, scope: Scope, of: ClassPerformance | None) -> tuple[BeforeAndNow, Basis | None]:
    own, change = _estimate(gate, scope, of).value, _change(gate, scope, of).estimate.value
    if own is None or change is None or scope.comparison is None:
        return BeforeAndNow(None, own), None
    now = scope.comparison.classes[of.label].ours[gate.metric].value if of else scope.comparison.values(gate.metric).now
    if now is None or gate.prevalence or math.isclose(now, own):
        return BeforeAndNow(round(own - change, 12), own), None
    if not gate.compares:
        return BeforeAndNow(None, own), None
    return BeforeAndNow(round(now - change, 12), now), "at_their_mix" if scope.comparison.adjusted(
        gate.metric
    ) else "comparable_part"


def _why_unchecked(gate: GateResult, scope: Scope, of: ClassPerformance | None, estimate: Estimate) -> Reason | None:
    """A class or group that offers no evidence neither passes nor fails."""
    is_of_the_rest = gate.metric in _OF_THE_REST
    if of and not is_of_the_rest and not of.support:
        return "class_absent"
    if estimate.is_infinite:
        return None
    if gate.metric is PSI and estimate.value is None:
        return "no_baseline_value"
    if gate.metric.is_a_group_ratio:
        return "no_ratio" if estimate.value is None else None
    if gate.compares and scope.comparison and gate.metric.at and gate.metric.name in scope.comparison.confounded:
        return "other_mix"
    if estimate.value is not None:
        is_untestable = gate.rule == "no_clear_drop" and estimate.low is None and estimate.value > FLOAT_ERROR
        return "untestable" if is_untestable else None
    if (of or scope.performance)[gate.metric].value is not None:
        return "no_baseline_value" if gate.compares else None
    has_one_class = gate.metric.level != "rows" and scope.performance.tally.classes_with_support < 2
    return "class_absent" if has_one_class and (is_of_the_rest or not of) else None


def _prevalence(gate: GateResult, scope: Scope, of: ClassPerformance | None) -> tuple[str, float] | None:
    """The class to take as positive and its share in use, where the gate judges that."""
    label = of.label if of else next(iter(scope.prevalence), "")
    return (label, scope.prevalence[label]) if gate.prevalence and label in scope.prevalence else None


def _estimate(gate: GateResult, scope: Scope, of: ClassPerformance | None) -> Estimate:
    if in_use := _prevalence(gate, scope, of):
        return AtPrevalence.of(scope.performance, *in_use).metrics[gate.metric.name]
    return (of or scope.performance)[gate.metric]


def _change(gate: GateResult, scope: Scope, of: ClassPerformance | None) -> Difference:
    if scope.comparison and (in_use := _prevalence(gate, scope, of)):
        return change_in_use(gate.metric, scope.comparison, *in_use)
    comparison = scope.comparison
    if comparison is None or (of and of.label not in comparison.classes):
        return Difference()
    return comparison.classes[of.label].metrics[gate.metric.name] if of else comparison[gate.metric]


def _lost_everything(metric: Metric, scope: Scope, of: ClassPerformance | None) -> bool:
    """Among many checks, a small class or group could never be significant. But five right may not become none."""

    def share_right(side: Performance) -> tuple[float, float]:
        """And of how many examples."""
        if of is None:
            return side[MICRO_RECALL].value or 0.0, float(side.tally.examples[side.tally.averaged].sum())
        own = side.by_label[of.label]
        if metric in _OF_THE_REST:
            return own[SPECIFICITY].value or 0.0, side.examples - own.examples
        return own.recall or 0.0, own.examples

    assert scope.comparison
    (now, size), (before, their_size) = share_right(scope.comparison.ours), share_right(scope.comparison.theirs)
    return not now and before * min(size, their_size) >= _TOO_MANY_TO_LOSE - FLOAT_ERROR


def _is_within_limit(gate: GateResult, estimate: Estimate) -> bool:
    if estimate.is_infinite and gate.metric.is_a_group_ratio and not gate.sure:
        return gate.rule == "min"
    worst_end = estimate.low if gate.rule == "min" else estimate.high
    return gate.is_met_by(worst_end if gate.sure or estimate.is_infinite else estimate.value)


def _straddles(gate: GateResult, estimate: Estimate) -> bool:
    high = math.inf if estimate.is_infinite and gate.metric.is_a_group_ratio else estimate.high
    if gate.limit is None or estimate.low is None or high is None:
        return False
    return estimate.low < gate.limit < high


def _largest_fall(check: Check) -> float:
    return math.inf if check.estimate.high is None else check.estimate.high
