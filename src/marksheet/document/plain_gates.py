"""Gates in a manager's words, for the verdict and page one. A metric with no words of its own goes by its name."""

from collections.abc import Iterator

from marksheet.analysis.gates import Check, GateResult
from marksheet.document import gates
from marksheet.document.phrases import class_name, points, where
from marksheet.document.text import NOTHING, Name, Text, say


def requirement(gate: GateResult) -> Text:
    of = gate.checks[0].of
    classes = "whole" if gate.metric.level != "class" else "every_class" if gate.label is None else "one_class"
    plain = say(
        f"plain_gates.rule.{gate.metric.name}.{gates.rule_of(gate)}.{classes}",
        limit=gates.limit_of(gate),
        of=class_name(of) if of else Name(gate.label or ""),
        groups=say("plain_gates.in_every_group", column=gate.slice) if gate.slice else NOTHING,
    ).otherwise(gates.named_requirement(gate))
    plain = gates.named_requirement(gate) if gate.prevalence else plain
    return say("gates.sure", requirement=plain) if gate.sure else plain


def reason(gate: GateResult, check: Check) -> Text:
    """One sentence on why the check passed, failed or is in doubt."""
    if gate.lack:
        return say(f"plain_gates.lack.{gate.lack}")
    value, _, high = check.estimate
    values = {
        "subject": _subject(gate, check),
        "of": check.of,
        "there": _there(gate, check),
        "limit": gates.limit_of(gate),
        "value": gates.value_of(gate, check),
        "points": points(value or 0.0, gate.metric, gates.extra_digits(gate, check)),
        "largest": points(high or 0.0, gate.metric),
        "same": gates.what_is_identical(gate),
    }
    case = _case(gate, check)
    general = say(f"plain_gates.reason.{case}", **values)
    return general if gate.prevalence else say(f"plain_gates.{case}.{gate.metric.name}", **values).otherwise(general)


def remarks(gate: GateResult) -> Iterator[Text]:
    """What the worst check's value alone does not say."""
    worst = gate.worst_first[0]
    if len(gate.checks) > 1:
        of = say("plain_gates.for_class", of=worst.of) if worst.of and gate.label is None else NOTHING
        facts = {
            "failed": len(gate.failures),
            "total": len(gate.checks) - len(gate.unchecked),
            "of": of,
            "there": _there(gate, worst),
        }
        yield say(f"plain_gates.worst.{'some_fail' if gate.failures else 'none_fail'}", **facts)
    doubted = gate.doubts[0] if gate.status == "passed" and gate.doubts else None
    if gate.lack or worst.estimate.value is None or (doubted and doubted is not worst):
        yield reason(gate, doubted or worst)
    elif (case := _case(gate, worst)) in ("identical", "lost_everything", "no_range", "possible_fall"):
        largest = points(worst.estimate.high or 0.0, gate.metric)
        yield say(f"plain_gates.remark.{case}", largest=largest, same=gates.what_is_identical(gate))
    elif worst.within_noise:
        yield say("plain_gates.remark.too_close")
    if gates.is_only_significant_alone(gate, worst):
        yield say("plain_gates.remark.nightly_fall")
    if gate.unchecked:
        yield say("plain_gates.remark.unchecked", names=gates.unchecked(gate))


def _case(gate: GateResult, check: Check) -> str:
    value, low, _ = check.estimate
    has_failed, is_doubted = check.status == "failed", any(check is each for each in gate.doubts)
    if check.reason or value is None:
        return check.reason or "no_value"
    if gate.rule == "no_clear_drop":
        if has_failed:
            return "clear_fall"
        if is_doubted:
            return "no_range" if low is None else "possible_fall"
        return "small_fall" if value > 0 else "no_fall"
    is_past_limit = value < (gate.limit or 0) if gate.rule == "min" else value > (gate.limit or 0)
    if is_doubted or (has_failed and not is_past_limit):
        return "no_range" if low is None else "close_fall" if gate.compares else "close"
    if gate.compares:
        return "large_fall" if has_failed else "allowed_fall" if value > 0 else "no_fall"
    return f"{'misses' if has_failed else 'meets'}_{gate.rule}"


def _subject(gate: GateResult, check: Check) -> Text:
    values = {"metric": gate.metric, "of": check.of, "there": _there(gate, check)}
    general = say("plain_gates.subject.of_a_class" if check.of else "plain_gates.subject.of_the_whole", **values)
    if gate.prevalence:
        return gates.in_use(gate, general)
    return say(f"plain_gates.subject.{gate.metric.name}", **values).otherwise(general)


def _there(gate: GateResult, check: Check) -> Text:
    return say("plain_gates.there", where=where(gate.slice, check.group)) if gate.slice else NOTHING
