"""Gates in words, for every format. The reader's word for a gate is "requirement"."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from marksheet.analysis.gates import Check, GateResult, Standing, Status, without_baseline
from marksheet.analysis.report import AbsentEvaluation, EvaluationReport, Report
from marksheet.document import numbers
from marksheet.document.cells import interval_ends, value_in
from marksheet.document.drift import largest_move
from marksheet.document.phrases import (
    class_name,
    clusters_of,
    exact_limit,
    group_label,
    measured,
    points,
    signed_points,
    the_baseline,
    unit_of,
)
from marksheet.document.statements import ratio_statement, statement
from marksheet.document.text import NOTHING, Name, Styled, Text, in_a_row, say
from marksheet.stats.estimates import FLOAT_ERROR, LEVEL, Estimate
from marksheet.stats.metrics import CALIBRATION_SLOPE, PRECISION, PSI, RECALL

Owner = EvaluationReport | AbsentEvaluation


def status(value: Standing) -> Text:
    return Styled(f"status {value}", say(f"requirements.status.{value}"))


def requirement(gate: GateResult, owner: Owner | None = None, check: Check | None = None) -> Text:
    """Of the whole gate, or of its check on one class or group. Without an `owner`, its baseline has no name."""
    of = check.of if check else gate.checks[0].of if gate.label is not None else None
    label = class_name(of) if of else Name(gate.label) if gate.label is not None else None
    group = _group(gate, check) if check and not gate.lack else None
    versus = owner.versus if isinstance(owner, EvaluationReport) else None
    return say(
        f"requirements.rule.{'no_drop' if gate.rule == 'max_drop' and not gate.limit else gate.rule}",
        measure=measured(gate.metric, label, group=group, every_group_by=gate.slice, prevalence=gate.prevalence),
        limit=limit_of(gate),
        worse=worsening(gate),
        baseline=the_baseline(versus, with_name=True) if versus and not versus.date else say("words.baseline"),
        sure="yes" if gate.sure else "no",
    )


def worsening(gate: GateResult) -> str:
    return "drop" if gate.metric.higher_is_better else "rise"


def limit_of(gate: GateResult) -> Text:
    return exact_limit(gate.limit or 0.0, gate.metric, is_change=gate.compares)


def estimate_of(gate: GateResult, check: Check) -> Estimate:
    """For a gate on a drop, the change, with its own sign."""
    if check.reason == "identical":
        return Estimate(0.0)
    return check.estimate.negated if gate.limits_a_fall else check.estimate


def value_of(gate: GateResult, check: Check) -> Text:
    """With enough digits to be told from the limit."""
    value, extra = (
        estimate_of(gate, check).value,
        numbers.digits_apart(check.estimate.value, gate.limit, metric=gate.metric),
    )
    if value is None or not gate.compares:
        return value_in(check.estimate, gate.metric, extra)
    return signed_points(value, gate.metric, extra) if abs(value) > FLOAT_ERROR else say("requirements.no_change")


def outcome(gate: GateResult, check: Check | None = None) -> Text:
    """The result with its interval, and the remarks. For a whole gate, it is that of the check that decides."""
    shown = check or gate.deciding
    value, ends = value_of(gate, shown), interval_ends(estimate_of(gate, shown), gate.metric, gate.compares)
    result = say("requirements.result", result=say("words.with_interval", value=value, **ends) if ends else value)
    notes = _remarks_on(gate, check) if check else remarks(gate)
    return in_a_row(None if shown.estimate.value is None else result, *notes)


def remarks(gate: GateResult) -> Iterator[Text]:
    """What the deciding check's value alone does not say."""
    checked = len(gate.checks) - len(gate.unchecked)
    if checked > 1:
        yield say(
            f"requirements.worst.{gate.standing}",
            failed=len(gate.failures),
            doubtful=len(gate.doubts),
            doubts=[which_part(gate, each) for each in gate.doubts],
            total=checked,
            scope=_scope(gate),
            which=which_part(gate, gate.deciding),
        )
    yield from _remarks_on(gate, gate.deciding)
    for why in dict.fromkeys(each.reason for each in gate.unchecked):
        which = [which_part(gate, each) for each in gate.unchecked if each.reason == why]
        yield say(f"requirements.unchecked.{why}", which=which)


def settling(owner: Owner, gate: GateResult, as_a_step: bool = False) -> Text | None:
    """How many more examples an inconclusive result needs."""
    check = gate.deciding
    if check.more_examples is None or not isinstance(owner, EvaluationReport):
        return None
    if check.more_examples == math.inf:
        return say(f"requirements.settle.never{'.step' * as_a_step}")
    label, group = check.of if gate.metric is RECALL else None, _group(gate, check)
    needs = [each.more_examples or math.inf for each in gate.doubts]
    if label and not group and len(needs) > 1 and max(needs) < math.inf and not owner.sampling.has_named_clusters:
        parts = [say("requirements.settle.of_class", n=each.more_examples, label=each.of) for each in gate.doubts]
        return say("requirements.settle.classes", parts=parts)
    return say(
        "requirements.settle" + (".each" if len(gate.doubts) > 1 else ".step" * as_a_step),
        doubts=[which_part(gate, each) for each in gate.doubts],
        first=which_part(gate, check),
        n=check.more_examples,
        unit=unit_of(owner),
        of="class" if label else "all",
        label=label,
        place="clusters" if owner.sampling.has_named_clusters else "rows",
        clusters=clusters_of(owner),
        scope="group" if group else "whole",
        group=group,
    )


def reason(owner: Owner, gate: GateResult, check: Check, is_significant: bool = False) -> Text:
    """Why the check passed, failed or is inconclusive: its result in plain words, and then its limit."""
    if gate.lack or not isinstance(owner, EvaluationReport):
        return say(f"requirements.lack.{gate.lack}")
    # Readers take any difference in a verdict for a real one.
    has_changed = gate.compares or is_significant or _has_changed(owner, gate, check)
    baseline = the_baseline(owner.versus) if owner.versus and has_changed else None
    limit = None if gate.compares else gate.limit
    result = statement(
        owner, gate.metric, check.values, baseline, check.of, _group(gate, check), gate.prevalence, limit
    )
    if gate.metric is PSI and owner.drift and check.status == "failed":
        shift = owner.drift.by_group(gate.slice)[check.group] if gate.slice else owner.drift.whole
        return in_a_row(
            result,
            say("requirements.reason.limit_max", scope=_scope(gate), column=gate.slice, limit=limit_of(gate)),
            largest_move(owner, shift),
        )
    if gate.metric.is_a_group_ratio and gate.metric.base and gate.slice:
        result = ratio_statement(owner, owner.fairness[gate.slice], check.group, gate.metric.base, limit)
    elif check.estimate.is_infinite:
        result = say("statements.infinite", measure=measured(gate.metric, group=_group(gate, check)))
    if check.estimate.value is None or check.reason or gate.lacks_interval(check):
        return in_a_row(result, *_remarks_on(gate, check))
    (value, _, high), extra = check.estimate, numbers.digits_apart(check.estimate.value, gate.limit, metric=gate.metric)
    case = _case(gate, check)
    if case in ("close_min", "close_max") and len(gate.checks) > 1 and not gate.unchecked:
        return _close_for_some(gate, check)
    against_limit = say(
        f"requirements.reason.{case}",
        scope=_scope(gate),
        column=gate.slice,
        worse=worsening(gate),
        limit=limit_of(gate),
        size=points(value or 0.0, gate.metric, extra),
        largest=points(high or 0.0, gate.metric),
        **interval_ends(check.estimate, gate.metric),
    )
    basis = say(f"statements.{check.basis}") if check.basis else None
    significance = "may_be_bias" if check.may_be_bias else "significant" if is_significant else None
    return in_a_row(result, basis, significance and say(f"findings.{significance}"), against_limit)


def _close_for_some(gate: GateResult, check: Check) -> Text:
    """Of the classes or groups, which all meet the limit."""
    label = class_name(check.of) if check.of and gate.label is not None else None
    is_every_recall = gate.metric is RECALL and gate.rule == "min" and not gate.slice
    return say(
        "requirements.reason.close_for_some" + ".recall" * is_every_recall,
        measure=measured(gate.metric, label, every_group_by=gate.slice, prevalence=gate.prevalence),
        rule=gate.rule,
        limit=limit_of(gate),
        doubts=[which_part(gate, each) for each in gate.doubts],
        which=which_part(gate, check),
        value=value_of(gate, check),
        **interval_ends(check.estimate, gate.metric),
    )


def _has_changed(owner: EvaluationReport, gate: GateResult, check: Check) -> bool:
    """Significantly, from the baseline."""
    if (compared := owner.comparison) is None or gate.slice or gate.prevalence:
        return False
    if check.of:
        change = compared.classes.get(check.of.label)
        return change is not None and change.clear.get(gate.metric.name, False)
    return gate.metric.name in compared.metrics and compared.is_clear(gate.metric)


def _scope(gate: GateResult) -> str:
    """What the gate's checks are of."""
    if len(gate.checks) == 1:
        return "one"
    has_many_classes = gate.label is None and gate.metric.level == "class"
    return "classes" if gate.slice is None else "checks" if has_many_classes else "groups"


def _case(gate: GateResult, check: Check) -> str:
    value, has_failed = check.estimate.value or 0.0, check.status == "failed"
    is_doubted, is_worse = any(check is each for each in gate.doubts), value > FLOAT_ERROR
    if gate.rule == "no_clear_drop":
        if has_failed:
            return "significant_drop"
        has_interval = check.estimate.high is not None
        return "possible_drop" if is_doubted and has_interval else "small_drop" if is_worse else "no_drop"
    is_past_limit = not gate.is_met_by(value)
    if not gate.compares:
        case = "unsure" if has_failed and not is_past_limit else "close" if is_doubted else "limit"
        return f"{case}_{gate.rule}"
    if is_past_limit:
        return "large_drop" if gate.limit else "any_drop"
    return "close_drop" if has_failed or is_doubted else "allowed_drop" if is_worse else "no_drop"


def _remarks_on(gate: GateResult, check: Check) -> Iterator[Text]:
    _, low, high = check.estimate
    if gate.lack:
        yield say(f"requirements.lack.{gate.lack}")
    elif check.reason:
        same = "scores" if gate.metric.level == "scores" else "predictions"
        yield say(f"requirements.remark.{check.reason}", same=same)
    elif check.estimate.is_infinite:
        yield say(
            "requirements.remark.infinite" + ".ratio" * gate.metric.is_a_group_ratio,
            low=numbers.measure(low, gate.metric),
        )
    elif check.estimate.value is None:
        yield say(f"requirements.undefined.{_why_undefined(gate, check)}")
    elif low is None or high is None:
        if gate.metric.is_testable and (gate.sure or gate.rule != "max_drop"):
            yield say("requirements.remark.no_interval")
    elif check.within_noise:
        yield say("requirements.remark.close")
    elif gate.rule == "no_clear_drop" and check.status == "passed":
        if gate.level < LEVEL and low > 0:
            yield say("requirements.remark.nightly", level=gate.level)
        if high >= gate.large_fall(check):
            yield say("requirements.remark.possible_drop", largest=points(high, gate.metric))


def _why_undefined(gate: GateResult, check: Check) -> str:
    if check.of and gate.metric is PRECISION and not check.of.times_predicted:
        return "never_predicted"
    if check.of and not check.of.support:
        return "never_occurs"
    if gate.compares:
        return "one_side"
    if gate.metric.level == "rows":
        return "no_clusters"
    if gate.metric is CALIBRATION_SLOPE:
        return "no_slope"
    is_a_loss = gate.metric.level == "scores" and not (gate.metric.higher_is_better and gate.metric.has_a_direction)
    return "no_probabilities" if is_a_loss else "zero_by_zero"


def _group(gate: GateResult, check: Check) -> Text | None:
    return group_label(gate.slice, check.group) if gate.slice else None


def which_part(gate: GateResult, check: Check) -> Text:
    label, group = class_name(check.of) if check.of and gate.label is None else None, _group(gate, check)
    return say("words.class_in_group", label=label, group=group) if label and group else label or group or NOTHING


class JUnitTest(NamedTuple):
    evaluation: str
    name: Text
    status: Status
    outcome: Text
    failures: Sequence[Text] = ()  # each class or group that fails


def checklist(report: Report) -> Iterator[JUnitTest]:
    """A test's name comes from the config alone, so that a service can follow it from run to run."""
    if not report.gates:
        # Jenkins rejects a file without tests.
        for each in report.featured:
            yield JUnitTest(each.name, say("requirements.test.built"), "passed", say("verdict.note.none_set"))
    for owner in report.configured:
        seen: Counter[GateResult] = Counter()
        for gate in owner.gates:
            configured = without_baseline(replace(gate, label=gate.class_as_typed, prevalence=None), "absent")
            seen[configured] += 1
            name = requirement(configured)
            if seen[configured] > 1:
                # GitLab drops a test whose name it has seen.
                name = say("requirements.test.repeated", requirement=name, n=seen[configured])
            failures = [
                say(
                    "requirements.test.failure", requirement=requirement(gate, owner, each), outcome=outcome(gate, each)
                )
                for each in gate.failures
                if len(gate.checks) > 1
            ]
            # The name lacks what may change, such as a class's display name or the prevalence.
            in_full = {
                "status": status(gate.standing),
                "requirement": requirement(gate, owner),
                "outcome": in_a_row(outcome(gate), settling(owner, gate)),
            }
            yield JUnitTest(owner.name, name, gate.status, say("requirements.test.outcome", **in_full), failures)
