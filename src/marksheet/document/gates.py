"""Gates in words, for every format. The reader's word for a gate is "requirement"."""

from collections import Counter

from marksheet.analysis.gates import Check, GateResult, Status
from marksheet.analysis.report import Report
from marksheet.document import numbers
from marksheet.document.phrases import class_name, points, where
from marksheet.document.text import Name, Printed, Styled, Text, say
from marksheet.stats.metrics import PRECISION


def tally(report: Report) -> Text:
    statuses = Counter(gate.status for _, gate in report.gates)
    if statuses["failed"]:
        case = "only_one_failed" if statuses.total() == 1 else "failed"
    elif statuses["skipped"]:
        case = "some_skipped" if statuses["passed"] else "all_skipped"
    else:
        case = "passed"
    if report.outcome == "doubtful":
        case = "doubtful"
    counts = {status: statuses[status] for status in ("failed", "passed", "skipped")}
    return say(f"gates.tally.{case}", total=statuses.total(), **counts)


def status(value: Status) -> Text:
    return Styled(f"status {value}", say(f"gates.status.{value}"))


def requirement(gate: GateResult, check: Check | None = None) -> Text:
    """Of the whole gate, or of its check on one class or group."""
    plain = _requirement(gate, check)
    return say("gates.sure", requirement=plain) if gate.sure else plain


def _requirement(gate: GateResult, check: Check | None) -> Text:
    metric, limit = gate.metric, gate.limit or 0.0
    shown = numbers.plain_number(round(100 * limit, 10) if metric.is_share else limit)
    if not gate.compares:
        amount = Printed(f"{shown}%") if metric.is_share else shown
        return say(f"gates.rule.{gate.rule}", subject=_subject(gate, check), limit=amount)
    rule = "no_drop" if gate.rule == "max_drop" and not limit else gate.rule
    size = say("gates.points", size=shown, n=1 if shown == "1" else 2) if metric.is_share else shown
    worse = "fall" if metric.higher_is_better else "rise"
    return say(f"gates.rule.{rule}.{worse}", subject=_subject(gate, check), limit=size)


def outcome(gate: GateResult) -> Text:
    """A gate on many classes or groups is told by its worst."""
    worst = gate.worst_first[0]
    if len(gate.checks) == 1:
        return measured(gate, worst)
    of_many_classes = gate.label is None and worst.of is not None
    covers = "classes" if gate.slice is None else "cases" if of_many_classes else "groups"
    return say(
        f"gates.{'some_fail' if gate.failures else 'none_fail'}.{covers}",
        failed=len(gate.failures),
        total=len(gate.checks),
        of=worst.of,
        where=where(gate.slice or "", worst.group),
        measured=measured(gate, worst),
    )


def measured(gate: GateResult, check: Check) -> Text:
    value = check.figure.value
    if gate.lack:
        return say(f"gates.lack.{gate.lack}")
    if value is None:
        return say(f"gates.no_value.{_why_undefined(gate, check)}")
    extra = numbers.digits_apart(value, gate.limit, fewest=1) - 1
    shown = _worsening(gate, check, value, extra) if gate.compares else numbers.measure(value, gate.metric, extra)
    if gate.any_fall_fails and check.status == "failed":
        return say("gates.any_fall_fails", measured=shown)
    if check.figure.low is None and (gate.sure or (check.status == "passed" and gate.lacks_range(check))):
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
    is_a_loss = gate.metric.level == "scores" and not gate.metric.higher_is_better
    return "no_probabilities" if is_a_loss else "zero_by_zero"


def _worsening(gate: GateResult, check: Check, value: float, extra_digits: int) -> Text:
    metric, (_, low, high) = gate.metric, check.figure
    went_down = (value > 0) == metric.higher_is_better
    direction = "none" if abs(value) < 1e-12 else "down" if went_down else "up"
    moved = say(f"gates.moved.{direction}", points=points(value, metric, extra_digits))
    if gate.rule != "no_clear_drop" or low is None or high is None or high <= 0:
        return moved
    if gate.any_fall_fails and check.status == "failed":
        return moved
    if check.status == "failed" and low > 0:
        least, most = (numbers.size_of_change(end, metric, numbers.extra_digits(check.figure)) for end in (low, high))
        return say("gates.likely_fall", moved=moved, least=least, most=most)
    return say("gates.possible_fall", moved=moved, points=points(high, metric))
