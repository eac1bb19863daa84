"""Each finder on both sides of its limit."""

from datetime import UTC, datetime

import pytest

from marksheet.analysis.comparison import compare
from marksheet.analysis.findings import find_findings
from marksheet.analysis.report import BaselineComparison, EvaluationReport, Report

from helpers import pairs_of, result_of


def kinds(evaluation):
    return [each.kind for each in find_findings(Report("", datetime(2026, 1, 1, tzinfo=UTC), (evaluation,)), ())]


def kinds_for(actual, predicted):
    return kinds(EvaluationReport("m", result_of(actual, predicted)))


@pytest.mark.parametrize(("examples", "found"), [(99, ["small_test"]), (100, ["no_mistakes"])])
def test_a_test_is_small_under_100(examples, found):
    actual = ("ab" * 50)[:examples]
    assert kinds_for(actual, actual) == found


@pytest.mark.parametrize(
    ("size", "found"), [(9, ["class_never_predicted", "small_classes"]), (10, ["class_never_found"])]
)
def test_a_class_that_is_never_found_is_bad_from_ten_examples(size, found):
    assert kinds_for("ab" * 50 + "c" * size, "ab" * 50 + "a" * size) == found


@pytest.mark.parametrize(
    ("lost", "found"), [(2, []), (3, ["class_may_have_fallen"]), (12, ["metric_fell", "class_fell"])]
)
def test_a_fall_in_the_positive_class_is_told_from_ten_points(lost, found):
    actual = [0] * 70 + [1] * 30
    ours = [0] * (70 + lost) + [1] * (30 - lost)
    comparison = compare(
        *(result_of(list(map(str, actual)), list(map(str, each))) for each in (ours, actual)),
        pairs_of(actual, ours, actual, 2),
    )
    evaluation = EvaluationReport(
        "m", comparison.ours, positive="1", versus=BaselineComparison("old", comparison, "id")
    )
    assert list(dict.fromkeys(kinds(evaluation))) == found


@pytest.mark.parametrize(("clusters", "is_few"), [(19, True), (20, False)])
def test_clusters_are_few_under_20(project, clusters, is_few):
    project.table(y_true="ab" * 100, y_pred="ab" * 90 + "ba" * 10, site=[row % clusters for row in range(200)])
    found = project.configure(columns={"cluster": "site"}).report()["findings"]
    assert ("few_clusters" in [each["kind"] for each in found]) == is_few
