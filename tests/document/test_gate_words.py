"""Requirements and findings in words, from data alone."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from marksheet.analysis.findings.kinds import (
    ClassNeverFound,
    GroupFell,
    MetricFell,
    SamePredictions,
    SmallTest,
    Unlabelled,
)
from marksheet.analysis.gates import Check, GateResult
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import findings, requirements
from marksheet.document.verdict import verdict
from marksheet.render.theme import Appearance
from marksheet.render.writers import PlainWriter
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import ACCURACY, LOG_LOSS

from helpers import bare, result_of


def plain(text):
    return bare(PlainWriter(Appearance().wording)(text))


@pytest.mark.parametrize(
    ("metric", "rule", "limit", "value", "requirement", "measured"),
    [
        (ACCURACY, "min", 0.9, 0.8996, "minimum 90%", "89.96%"),
        (ACCURACY, "max_drop", 0.01, 0.02, "1 point", "−2.0 points"),
        (ACCURACY, "max_drop", 0.02, -0.03, "2 points", "+3.0 points"),
        (LOG_LOSS, "max", 0.5, 0.25, "maximum 0.5", "0.250"),
        (LOG_LOSS, "max_drop", 0.1, 0.2, "0.1 above", "+0.200"),
    ],
)
def test_a_requirement_and_what_was_measured(metric, rule, limit, value, requirement, measured):
    check = Check("failed", Estimate(value))
    gate = GateResult(metric, rule, limit, checks=(check,))
    assert requirement in plain(requirements.requirement(gate, EvaluationReport("m", result_of("ab", "ab"))))
    assert plain(requirements.value_of(gate, check)) == measured


@pytest.mark.parametrize(("classes", "in_full", "rest"), [("abc", 3, None), ("abcd", 2, "2 more classes: c and d")])
def test_many_findings_of_a_kind_are_named_together(classes, in_full, rest):
    performance = result_of(classes * 10 + "z", "z" * (10 * len(classes) + 1))
    found = [ClassNeverFound(evaluation="m", of=performance.by_label[label]) for label in classes]
    report = Report("", datetime(2026, 1, 1, tzinfo=UTC), (EvaluationReport("m", performance),), findings=tuple(found))
    told = list(map(plain, findings.sentences(report, found)))
    assert sum("none of the 10" in each for each in told) == in_full
    assert rest in told[-1] if rest else len(told) == in_full


def test_a_pass_names_its_gravest_finding_unless_that_is_a_note():
    gate = GateResult(ACCURACY, "min", 0.5, checks=(Check("passed", Estimate(0.9, 0.8, 0.95)),))
    found = SmallTest(evaluation="m", n=9), Unlabelled(evaluation="m", n=1), SamePredictions(evaluation="m")
    evaluation = EvaluationReport("m", result_of("ab", "ab"), gates=(gate,))
    report = Report("", datetime(2026, 1, 1, tzinfo=UTC), (evaluation,), findings=found)
    assert verdict(report).note.values["title"].key == "verdict.finding.small_test"
    assert not verdict(replace(report, findings=found[1:2])).note


def test_two_groups_that_fell_as_the_whole_did_are_only_named():
    fall = {"evaluation": "m", "metric": ACCURACY, "versus": None}
    groups = [GroupFell(slice_column="region", slice=name, gap=None, **fall) for name in ("north", "south")]
    evaluations, found = (EvaluationReport("m", result_of("ab", "ab")),), (MetricFell(**fall), *groups)
    (told,) = findings.sentences(Report("", datetime(2026, 1, 1, tzinfo=UTC), evaluations, findings=found), groups)
    assert (
        plain(told)
        == "Accuracy is also significantly worse in the group whose region is north and the group whose region is "
        "south."
    )
