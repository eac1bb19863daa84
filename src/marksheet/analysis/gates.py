"""Does the model meet the limits that the config sets?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from marksheet.analysis.comparison import Comparison
from marksheet.config.values import Rule
from marksheet.stats.corrections import holm
from marksheet.stats.figures import Difference, Figure
from marksheet.stats.metrics import Metric
from marksheet.stats.performance import ClassPerformance, Performance

Status = Literal["passed", "failed", "skipped"]
# Why a gate has no baseline to compare with. Only a damaged one fails it.
Lack = Literal["absent", "is_baseline", "first_run", "accepted", "damaged"]
_FLOAT_ERROR = 1e-12
# A no_clear_drop gate that cannot rule out a fall this large has passed without showing much.
LARGE_FALL = 0.05


@dataclass(frozen=True)
class Scope:
    """The whole evaluation, or one of its groups."""

    performance: Performance
    comparison: Comparison | None
    group: str | None = None


@dataclass(frozen=True)
class Check:
    """One gate on one class or group. For a gate on a drop, the figure is the worsening."""

    status: Status
    figure: Figure
    of: ClassPerformance | None = None
    group: str | None = None
    within_noise: bool = False


@dataclass(frozen=True)
class GateResult:
    metric: Metric
    rule: Rule
    limit: float | None
    label: str | None = None
    slice: str | None = None
    checks: tuple[Check, ...] = ()
    lack: Lack | None = None

    @property
    def compares(self) -> bool:
        return self.rule in ("max_drop", "no_clear_drop")

    @property
    def failures(self) -> list[Check]:
        return [check for check in self.worst_first if check.status == "failed"]

    @property
    def doubts(self) -> list[Check]:
        """The checks that passed, but could well have failed."""
        passed = [check for check in self.worst_first if check.status == "passed"]
        if self.rule == "no_clear_drop":
            return [check for check in passed if check.figure.high is None or check.figure.high >= LARGE_FALL]
        return [check for check in passed if check.within_noise]

    @cached_property
    def worst_first(self) -> list[Check]:
        def badness(check: Check) -> tuple[bool, float]:
            value = check.figure.value
            return check.status == "failed", math.inf if value is None else -value if self.rule == "min" else value

        return sorted(self.checks, key=badness, reverse=True)

    @property
    def status(self) -> Status:
        return self.worst_first[0].status


def without_baseline(gate: GateResult, lack: Lack, of: ClassPerformance | None = None) -> GateResult:
    return replace(gate, lack=lack, checks=(Check("failed" if lack == "damaged" else "skipped", Figure(), of),))


def check_gate(gate: GateResult, scopes: Sequence[Scope]) -> GateResult:
    targets = [(scope, of) for scope in scopes for of in _classes(gate, scope.performance)]
    if gate.compares:
        changes = [_change(gate.metric, scope.comparison, of) for scope, of in targets]
        figures = [each.figure.negated if gate.metric.higher_is_better else each.figure for each in changes]
        clear = holm([change.p_value for change in changes])
    else:
        figures = [(of or scope.performance)[gate.metric] for scope, of in targets]
        clear = [False] * len(targets)
    checks = (
        Check(
            "passed" if _passes(gate, figure, is_clear) else "failed", figure, of, scope.group, _straddles(gate, figure)
        )
        for (scope, of), figure, is_clear in zip(targets, figures, clear, strict=True)
    )
    return replace(gate, checks=tuple(checks))


def _classes(gate: GateResult, performance: Performance) -> Sequence[ClassPerformance | None]:
    if gate.metric.level != "class":
        return [None]
    return (
        [each for each in performance.classes if each.support]
        if gate.label is None
        else [performance.by_label[gate.label]]
    )


def _change(metric: Metric, comparison: Comparison | None, of: ClassPerformance | None) -> Difference:
    if comparison is None or (of and of.label not in comparison.classes):
        return Difference()
    return comparison.classes[of.label].metrics[metric.name] if of else comparison[metric]


def _passes(gate: GateResult, figure: Figure, is_clear: bool) -> bool:
    if figure.value is None:
        return False
    if gate.limit is None:
        return not (is_clear and figure.value > 0)
    excess = gate.limit - figure.value if gate.rule == "min" else figure.value - gate.limit
    return excess <= _FLOAT_ERROR


def _straddles(gate: GateResult, figure: Figure) -> bool:
    if gate.limit is None or figure.low is None or figure.high is None:
        return False
    return figure.low < gate.limit < figure.high
