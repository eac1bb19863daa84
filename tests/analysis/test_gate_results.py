"""Gates and the verdict, from estimates alone."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from marksheet.analysis.findings.kinds import ClassNeverFound, SmallTest, Unlabelled
from marksheet.analysis.gates import Check, GateResult, Scope, check_gate, without_baseline
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.analysis.verdict import decide
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import ACCURACY, RECALL

from helpers import result_of

# 80 of 100 are right: all of the 60 of a, and half of b. The interval of accuracy is 71.1% to 86.7%.
PERFORMANCE = result_of("a" * 60 + "b" * 40, "a" * 80 + "b" * 20)


def checked(rule, limit, metric=ACCURACY, **more):
    return check_gate(GateResult(metric, rule, limit, **more), [Scope(PERFORMANCE, None)])


@pytest.mark.parametrize(
    ("rule", "limit", "sure", "standing"),
    [
        ("min", 0.7, False, "passed"),
        ("min", 0.72, False, "doubtful"),
        ("min", 0.8, False, "doubtful"),
        ("min", 0.801, False, "failed"),
        ("min", 0.7, True, "passed"),
        ("min", 0.72, True, "failed"),
        ("max", 0.87, True, "passed"),
        ("max", 0.86, True, "failed"),
        ("max", 0.799, False, "failed"),
    ],
)
def test_a_limit_against_the_value_and_its_interval(rule, limit, sure, standing):
    assert checked(rule, limit, sure=sure).standing == standing


def test_a_gate_on_every_class_is_told_by_its_worst():
    gate = checked("min", 0.6, RECALL)
    assert [(each.of.label, each.status) for each in gate.worst_first] == [("b", "failed"), ("a", "passed")]
    assert checked("min", 0.6, RECALL, label="a").status == "passed"


@pytest.mark.parametrize(("largest_fall", "standing"), [(0.049, "passed"), (0.05, "doubtful"), (None, "doubtful")])
def test_no_clear_drop_is_in_doubt_unless_it_rules_out_five_points(largest_fall, standing):
    check = Check("passed", Estimate(0.0, largest_fall and -largest_fall, largest_fall))
    assert GateResult(ACCURACY, "no_clear_drop", None, checks=(check,)).standing == standing


@pytest.mark.parametrize(("lack", "status"), [("first_run", "skipped"), ("absent", "skipped"), ("damaged", "failed")])
def test_only_a_damaged_baseline_fails_a_gate(lack, status):
    assert without_baseline(GateResult(ACCURACY, "max_drop", 0.01), lack).status == status


NEVER_FOUND, SMALL, NOTE = (
    replace(each, evaluation="m") for each in (ClassNeverFound(), SmallTest(n=9), Unlabelled(n=1))
)
PASSED, CLOSE, FAILED = (checked("min", limit) for limit in (0.5, 0.79, 0.9))
SKIPPED = without_baseline(GateResult(ACCURACY, "max_drop", 0.01), "first_run")


@pytest.mark.parametrize(
    ("gates", "findings", "outcome", "tone", "reason"),
    [
        ([], [NOTE], "none", "neutral", None),
        ([], [SMALL], "none", "doubt", SMALL),
        ([], [NEVER_FOUND, SMALL], "none", "bad", NEVER_FOUND),
        ([SKIPPED], [SMALL], "none", "doubt", SKIPPED),
        ([PASSED], [SMALL], "passed", "good", PASSED),
        ([PASSED, SKIPPED], [], "passed", "doubt", SKIPPED),
        ([PASSED], [NEVER_FOUND], "doubtful", "doubt", NEVER_FOUND),
        ([PASSED, CLOSE], [], "doubtful", "doubt", CLOSE),
        ([CLOSE, FAILED], [NEVER_FOUND], "failed", "bad", FAILED),
    ],
)
def test_what_the_verdict_rests_on(gates, findings, outcome, tone, reason):
    evaluation = EvaluationReport("m", PERFORMANCE, gates=tuple(gates))
    report = Report("", datetime(2026, 1, 1, tzinfo=UTC), (evaluation,), findings=tuple(findings))
    decision = decide(report)
    assert (report.outcome, decision.tone) == (outcome, tone)
    assert getattr(decision.reason, "gate", decision.reason) is reason


def test_a_bad_finding_of_a_model_without_gates_casts_no_doubt_on_another():
    evaluations = EvaluationReport("m", PERFORMANCE), EvaluationReport("gated", PERFORMANCE, gates=(PASSED,))
    assert Report("", datetime(2026, 1, 1, tzinfo=UTC), evaluations, findings=(NEVER_FOUND,)).outcome == "passed"
