"""Gates in words, and as a list of tests for JUnit. The reader's word for a gate is "requirement"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from marksheet.analysis.gates import Check, GateResult, Standing, Status, without_baseline
from marksheet.analysis.report import Report
from marksheet.document import numbers
from marksheet.document.phrases import class_name, listed, points, where
from marksheet.document.text import Name, Printed, Sentence, Styled, Text, say
from marksheet.stats.estimates import LEVEL
from marksheet.stats.metrics import PRECISION


def status(value: Standing) -> Text:
    return Styled(f"status {value}", say(f"gates.status.{value}"))


def requirement(gate: GateResult, check: Check | None = None) -> Text:
    """Of the whole gate, or of its check on one class or group."""
    plain = named_requirement(gate, check)
    return say("gates.sure", requirement=plain) if gate.sure else plain


def named_requirement(gate: GateResult, check: Check | None = None) -> Sentence:
    key = f"gates.rule.{rule_of(gate)}"
    if gate.compares:
        key += ".fall" if gate.metric.higher_is_better else ".rise"
    return say(key, subject=in_use(gate, _subject(gate, check)), limit=limit_of(gate))


def rule_of(gate: GateResult) -> str:
    return "no_drop" if gate.rule == "max_drop" and not gate.limit else gate.rule


def limit_of(gate: GateResult) -> Text:
    """As the user typed it."""
    limit = gate.limit or 0.0
    if not gate.metric.is_share:
        return numbers.plain_number(limit)
    shown = numbers.plain_number(round(100 * limit, 10))
    return say("gates.points", size=shown, n=1 if shown == "1" else 2) if gate.compares else Printed(f"{shown}%")


def value_of(gate: GateResult, check: Check) -> Text:
    """The value or, for a gate on a drop, which way it moved and how far."""
    value, metric, extra = check.estimate.value, gate.metric, extra_digits(gate, check)
    if value is None or not gate.compares:
        return numbers.measure(value, metric, extra)
    went_down = (value > 0) == metric.higher_is_better
    direction = "none" if abs(value) < 1e-12 else "down" if went_down else "up"
    return say(f"gates.moved.{direction}", points=points(value, metric, extra))


def extra_digits(gate: GateResult, check: Check) -> int:
    """Enough to tell the value from the limit."""
    return numbers.digits_apart(check.estimate.value, gate.limit, fewest=1) - 1


def outcome(gate: GateResult) -> Text:
    """A gate on many classes or groups is told by its worst."""
    worst = gate.worst_first[0]
    if len(gate.checks) == 1:
        return measured(gate, worst)
    of_many_classes = gate.label is None and worst.of is not None
    covers = "classes" if gate.slice is None else "cases" if of_many_classes else "groups"
    told = say(
        f"gates.{'some_fail' if gate.failures else 'none_fail'}.{covers}",
        failed=len(gate.failures),
        total=len(gate.checks) - len(gate.unchecked),
        of=worst.of,
        where=where(gate.slice or "", worst.group),
        measured=measured(gate, worst),
    )
    return say("gates.with_unchecked", outcome=told, names=unchecked(gate)) if gate.unchecked else told


def unchecked(gate: GateResult) -> Text:
    """The classes or groups that had nothing to check, each with the reason."""
    has_one_class = gate.label is not None or gate.metric.level != "class"
    scope = "classes" if gate.slice is None else "groups" if has_one_class else "cases"
    return listed(
        [
            say(
                f"gates.unchecked.{scope}",
                of=each.of,
                where=where(gate.slice or "", each.group),
                why=measured(gate, each),
            )
            for each in gate.unchecked
        ]
    )


def is_only_significant_alone(gate: GateResult, check: Check) -> bool:
    """Whether a drop passes only because the gate's test is repeated every night."""
    return check.status == "passed" and gate.level < LEVEL and (check.estimate.low or 0) > 0


def what_is_identical(gate: GateResult) -> Text:
    return say(f"gates.identical.{'scores' if gate.metric.level == 'scores' else 'answers'}")


def in_use(gate: GateResult, subject: Text) -> Text:
    return (
        say("gates.in_use", subject=subject, share=numbers.as_percent(gate.prevalence)) if gate.prevalence else subject
    )


def measured(gate: GateResult, check: Check) -> Text:
    value = check.estimate.value
    if gate.lack:
        return say(f"gates.lack.{gate.lack}")
    if check.reason:
        return say(f"gates.reason.{check.reason}", measured=value_of(gate, check), same=what_is_identical(gate))
    if value is None:
        return say(f"gates.no_value.{_why_undefined(gate, check)}")
    shown = _with_interval_of_fall(gate, check) if gate.rule == "no_clear_drop" else value_of(gate, check)
    if check.estimate.low is None and (gate.sure or (check.status == "passed" and gate.lacks_interval(check))):
        return say("gates.no_range", measured=shown)
    return say("gates.too_close", measured=shown) if check.within_noise else shown


def _subject(gate: GateResult, check: Check | None) -> Text:
    of = (check or gate.checks[0]).of
    if gate.metric.level != "class":
        classes, name = "whole", None
    elif gate.label is None and not (check and of):
        classes, name = "every_class", None
    else:
        classes, name = "one_class", class_name(of) if of else Name(gate.label or "")
    group = check.group if check else None
    groups = "overall" if gate.slice is None else "one_group" if check and not gate.lack else "every_group"
    return say(
        f"gates.subject.{classes}.{groups}",
        metric=gate.metric,
        of=name,
        column=gate.slice,
        where=where(gate.slice or "", group),
    )


def _why_undefined(gate: GateResult, check: Check) -> str:
    if check.of and gate.metric is PRECISION and not check.of.times_predicted:
        return "never_said"
    if check.of and not check.of.support:
        return "never_occurs"
    if gate.compares:
        return "one_side"
    if gate.metric.level == "rows":
        return "no_clusters"
    is_a_loss = gate.metric.level == "scores" and not gate.metric.higher_is_better
    return "no_probabilities" if is_a_loss else "zero_by_zero"


def _with_interval_of_fall(gate: GateResult, check: Check) -> Text:
    metric, (_, low, high), moved = gate.metric, check.estimate, value_of(gate, check)
    if low is None or high is None or high <= 0:
        return moved
    if is_only_significant_alone(gate, check):
        return say("gates.nightly_fall", moved=moved, level=numbers.plain_number(gate.level))
    if check.status == "failed" and low > 0:
        least, most = (numbers.size_of_change(end, metric, numbers.extra_digits(check.estimate)) for end in (low, high))
        return say("gates.likely_fall", moved=moved, least=least, most=most)
    return say("gates.possible_fall", moved=moved, points=points(high, metric))


class Test(NamedTuple):
    evaluation: str
    name: Text
    status: Status
    outcome: Text
    failures: Sequence[tuple[Text, Text]] = ()  # each class or group that fails, and what was measured there


def checklist(report: Report) -> Iterator[Test]:
    if not report.gates:
        # Jenkins rejects a file without tests.
        for each in report.featured:
            yield Test(each.name, say("summaries.built"), "passed", say("verdict.note.none_set"))
    for owner in report.configured:
        seen: Counter[GateResult] = Counter()
        for gate in owner.gates:
            configured = _as_configured(gate)
            seen[configured] += 1
            name = requirement(configured)
            if seen[configured] > 1:
                # GitLab drops a test whose name it has seen.
                name = say("summaries.repeated", requirement=name, n=seen[configured])
            failed = gate.failures if len(gate.checks) > 1 else []
            failures = [(requirement(gate, check), measured(gate, check)) for check in failed]
            yield Test(owner.name, name, gate.status, outcome(gate), failures)


def _as_configured(gate: GateResult) -> GateResult:
    return without_baseline(replace(gate, label=gate.class_as_typed, prevalence=None), "absent")
