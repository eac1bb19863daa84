import numpy as np
import pytest
from scipy.optimize import brentq

import marksheet
from marksheet.stats.estimates import Estimate
from marksheet.stats.prevalence import mixture

ACTUAL, SAID = [1] * 200 + [0] * 200, [1] * 180 + [0] * 20 + [1] * 30 + [0] * 170
COSTS = {"false_positive": 2, "false_negative": 50}


def test_figures_in_use_follow_bayes_rule_and_the_tests_own_stay():
    found = marksheet.evaluate(ACTUAL, SAID, prevalence=0.01, costs=COSTS).to_dict()
    in_use = found["in_use"]
    expected = {"precision": 0.009 / (0.009 + 0.1485), "npv": 0.8415 / (0.8415 + 0.001), "accuracy": 0.8505}
    assert {name: each["value"] for name, each in in_use["metrics"].items()} == pytest.approx(expected)
    assert [in_use["cost"]["value"], found["costs"]["now"]] == pytest.approx([148.5 * 2 + 1 * 50] * 2)
    assert found["metrics"].pop("cost")["value"] == pytest.approx(0.347)
    assert found["metrics"] == marksheet.evaluate(ACTUAL, SAID).to_dict()["metrics"]


def test_precisions_range_is_movers():
    found = marksheet.evaluate(ACTUAL, SAID, prevalence=0.01).to_dict()
    recall, specificity = (found["classes"][1]["metrics"][name] for name in ("recall", "specificity"))

    def precision_where(sign, recall_end, specificity_end):
        """The range of recall − ratio × false-alarm rate just reaches 0."""

        def reach(ratio):
            return (
                0.9
                - ratio * 0.15
                + sign * np.hypot(0.9 - recall[recall_end], ratio * (0.85 - specificity[specificity_end]))
            )

        ratio = brentq(reach, 1, 20)
        return 0.01 * ratio / (0.01 * ratio + 0.99)

    precision = found["in_use"]["metrics"]["precision"]
    assert [precision["low"], precision["high"]] == pytest.approx(
        [precision_where(-1, "low", "low"), precision_where(1, "high", "high")]
    )


def test_no_false_alarm_in_the_test_is_no_promise():
    precision = marksheet.evaluate(ACTUAL, ACTUAL, prevalence=0.001).to_dict()["in_use"]["metrics"]["precision"]
    assert (precision["value"], precision["high"]) == (1, 1)
    assert 0.04 < precision["low"] < 0.06


def test_an_unanswered_negative_is_not_right_in_use():
    found = marksheet.evaluate([1, 1, 0, 0], [1, 1, 0, None], prevalence=0.2).to_dict()
    assert found["in_use"]["metrics"]["accuracy"]["value"] == pytest.approx(0.6)


def test_the_cheapest_threshold_is_for_real_use():
    rng, actual = np.random.default_rng(0), np.array(ACTUAL)
    score = (1 / (1 + np.exp(1 - 2 * actual + rng.normal(size=400)))).round(3)

    def cost(cut):
        return 990 * 2 * (score[actual == 0] >= cut).mean() + 10 * 50 * (score[actual == 1] < cut).mean()

    cheapest = marksheet.evaluate(actual, score=score, prevalence=0.01, costs=COSTS).to_dict()["costs"]["cheapest"]
    assert cheapest["cost"] == pytest.approx(cost(cheapest["threshold"])) == min(map(cost, score))


@pytest.mark.parametrize(
    ("actual", "prevalence", "message"),
    [
        ([0, 1], 5, "For 5%, write 0.05"),
        ([0, 1], 0, "between 0 and 1"),
        ([0, 1, 2], 0.1, "needs two classes"),
        ([1, 1], 0.1, "needs examples of both classes"),
    ],
)
def test_a_prevalence_that_has_no_meaning(actual, prevalence, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        marksheet.evaluate(actual, [0, *actual[1:]], prevalence=prevalence)


def test_the_range_of_a_mixture_has_the_doubt_of_both_parts():
    mixed = mixture(0.5, Estimate(0.5, 0.44, 0.6), 0.5, Estimate(0.9, 0.82, 0.9))
    assert mixed == pytest.approx((0.7, 0.65, 0.75))


def in_use_gates(project, gates, **keys):
    """Half the test is positive. The old model has 10 false alarms and the new one 30, and both find 90 of 100."""
    old, new = ("1" * 90 + "0" * 10 + "1" * alarms + "0" * (100 - alarms) for alarms in (10, 30))
    project.table(y_true="1" * 100 + "0" * 100, old=old, new=new, g="xxxy" * 25 + "xyyy" * 25)
    evaluations = [
        {"name": "old", "columns": {"predicted": "old"}},
        {"name": "new", "columns": {"predicted": "new"}, "baseline": "old", "gates": gates},
    ]
    return project.evaluate(predictions="p.csv", evaluations=evaluations, prevalence=0.1, **keys)["gates"]


@pytest.mark.parametrize(
    ("gate", "now", "before"),
    [
        ({"metric": "ppv"}, 0.09 / 0.36, 0.09 / 0.18),
        ({"metric": "npv"}, 0.63 / 0.64, 0.81 / 0.82),
        ({"metric": "precision", "class": 0}, 0.63 / 0.64, 0.81 / 0.82),
        ({"metric": "accuracy"}, 0.72, 0.9),
    ],
)
def test_a_gate_judges_the_value_in_use(project, gate, now, before):
    limit, drop = in_use_gates(project, [gate | {"min": 0.1, "max_drop": 0.5}])
    assert (limit["value"], drop["value"], limit["prevalence"]) == pytest.approx((now, before - now, 0.1))
    assert drop["low"] < drop["value"] < drop["high"]


def test_a_gate_on_recall_does_not(project):
    (gate,) = in_use_gates(project, [{"metric": "sensitivity", "min": 0.5}])
    assert (gate["value"], gate["prevalence"]) == (0.9, None)


def test_a_group_has_its_own_prevalence_in_use(project):
    gates = in_use_gates(project, [{"metric": "ppv", "min": 0.1, "slice": "g"}], slices=["g"])
    # In use, each negative of the test stands for nine times as many cases as a positive.
    assert [each["value"] for each in gates] == pytest.approx([68 / (68 + 9 * 8), 22 / (22 + 9 * 22)])


def test_a_change_in_use_allows_for_the_doubt_in_the_baseline(project):
    """The baseline has no false alarm in 100, so its precision in use could be anything from 20% up."""
    project.table(y_true="1" * 100 + "0" * 100, old="1" * 100 + "0" * 100, new="1" * 130 + "0" * 70, never="0" * 200)
    gates = [{"metric": "ppv", "max_drop": 0.9}]
    evaluations = [{"name": each, "columns": {"predicted": each}} for each in ("old", "never")]
    evaluations += [
        {"name": f"v {each}", "columns": {"predicted": "new"}, "baseline": each, "gates": gates}
        for each in ("old", "never")
    ]
    *_, (gate,), (undefined,) = (
        each["gates"]
        for each in project.configure(predictions="p.csv", evaluations=evaluations, prevalence=0.01).report()[
            "evaluations"
        ]
    )
    assert gate["low"] < 0.25 < 0.96 < gate["value"]
    assert (undefined["value"], undefined["status"]) == (None, "failed")
