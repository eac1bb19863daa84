"""The one thing to say first: how the report comes out, and what that rests on."""

from dataclasses import dataclass
from typing import Literal

from marksheet.analysis.finding import Finding
from marksheet.analysis.findings.kinds import (
    AccuracyMisleads,
    ClassFell,
    GroupFell,
    MetricFell,
    Miscalibrated,
    MostlyFalseAlarms,
    PredictionDrift,
    WeakClass,
)
from marksheet.analysis.gates import Check, GateResult
from marksheet.analysis.report import Report
from marksheet.stats.metrics import PSI

Tone = Literal["bad", "doubt", "good", "neutral"]
Mark = Literal["failed", "inconclusive", "passed", "attention", "information"]


@dataclass(frozen=True)
class DecidingCheck:
    evaluation: str
    gate: GateResult
    check: Check


@dataclass(frozen=True)
class Decision:
    tone: Tone
    reason: Finding | DecidingCheck | None  # None where there is only the main result to give
    covers: Finding | None = None  # which says what the reason says


def mark_of(outcome: str, tone: Tone, is_inconclusive: bool = True) -> Mark:
    """Only a requirement can pass, fail or be inconclusive."""
    if outcome == "failed":
        return "failed"
    if outcome == "doubtful" and is_inconclusive:
        return "inconclusive"
    return "passed" if tone == "good" else "information" if tone == "neutral" else "attention"


def decide(report: Report) -> Decision:
    gates = [(owner.name, gate) for owner, gate in report.gates]
    if report.outcome == "failed":
        name, gate = gates[0]
        failure = DecidingCheck(name, gate, gate.worst_first[0])
        return Decision("bad", failure, _same_fall(report, failure))
    if report.outcome == "doubtful":
        doubts = [DecidingCheck(name, gate, gate.doubts[0]) for name, gate in gates if gate.doubts]
        reasons: list[Finding | DecidingCheck] = [
            *report.bad_findings_of_the_gated,
            *report.biased_labels_of_the_gated,
            *doubts,
        ]
        return Decision("doubt", reasons[0])

    skipped = [DecidingCheck(name, gate, gate.checks[0]) for name, gate in gates if gate.status == "skipped"]
    skipped = [each for each in skipped if each.gate.is_requirement]
    if report.outcome == "passed":
        # That there are no labels yet is no surprise, and the verdict's note says it.
        if unchecked := [each for each in skipped if _is_featured(report, each) and each.gate.lack != "no_labels"]:
            return Decision("doubt", unchecked[0])
        passes = [DecidingCheck(name, gate, gate.worst_first[0]) for name, gate in gates if gate.status == "passed"]
        detailed = {each.name for each in report.detailed}

        def how_telling(each: DecidingCheck) -> tuple[bool, ...]:
            """Steady predictions say less of a model than any result does, and no drop says less than a limit."""
            return each.evaluation in detailed, each.gate.metric is not PSI, not each.gate.compares

        return Decision("good", max(passes, key=how_telling))

    gravest = next((each for each in report.findings if _can_lead(report, each)), None)
    if gravest and (gravest.level == "bad" or not skipped):
        return Decision("bad" if gravest.level == "bad" and not is_worth_it(report, gravest) else "doubt", gravest)
    return Decision("doubt", skipped[0]) if skipped else Decision("neutral", None, _trade_off(report))


def _trade_off(report: Report) -> Finding | None:
    """The verdict on one model's headline also says what was given up for it."""
    is_alone = len(report.featured) == 1 and not report.ranking
    return next(
        (each for each in report.findings if is_alone and each.case == "trade_off" and not each.acknowledged), None
    )


def is_worth_it(report: Report, finding: Finding) -> bool:
    """False alarms may be, at the stated prices, unless the saving could be chance."""
    if not (isinstance(finding, MostlyFalseAlarms) and report[finding.evaluation or ""].saves_cost):
        return False
    return not any(each.case == "cost_unclear" and each.evaluation == finding.evaluation for each in report.findings)


def _can_lead(report: Report, finding: Finding) -> bool:
    if report.is_in_passing(finding) or finding.acknowledged or finding.case == "biased":
        return False
    if isinstance(finding, AccuracyMisleads):
        # Whoever chose another headline has already turned from accuracy.
        return any(each.name == finding.evaluation and each.headline is finding.metric for each in report.featured)
    is_expected = isinstance(finding, MostlyFalseAlarms | Miscalibrated | WeakClass) and finding.level == "warning"
    return finding.level != "note" and not (
        is_expected and report[finding.evaluation or ""].headline.implies_a_trade_off
    )


def _is_featured(report: Report, deciding: DecidingCheck) -> bool:
    return any(each.name == deciding.evaluation for each in report.featured)


def _same_fall(report: Report, failure: DecidingCheck) -> Finding | None:
    """A gate may fail on the very result that a finding says has fallen."""
    gate, check = failure.gate, failure.check
    fact = failure.evaluation, gate.metric, check.of.label if check.of else None, gate.slice, check.group
    if gate.metric is PSI:
        drifts = (
            each
            for each in report.findings
            if isinstance(each, PredictionDrift) and each.shift.psi == check.estimate.value
        )
        return next(
            (each for each in drifts if (each.evaluation, each.metric, None, each.slice_column, each.slice) == fact),
            None,
        )
    for each in report.findings if check.values.before is not None and not gate.prevalence else ():
        is_a_fall = isinstance(each, MetricFell | ClassFell | GroupFell) and each.case != "trade_off"
        label = each.of.label if each.of else None
        if label is None and each.metric and each.metric.level == "class":
            label = report[each.evaluation or ""].positive
        if is_a_fall and fact == (each.evaluation, each.metric, label, each.slice_column, each.slice):
            return each
    return None
