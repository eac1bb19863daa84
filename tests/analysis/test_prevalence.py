import numpy as np
import pytest
from scipy.optimize import brentq

import marksheet
from marksheet.stats.design import INDEPENDENT
from marksheet.stats.estimates import Estimate

ACTUAL, SAID = [1] * 200 + [0] * 200, [1] * 180 + [0] * 20 + [1] * 30 + [0] * 170
COSTS = {"false_positive": 2, "false_negative": 50}


def test_figures_in_use_follow_bayes_rule_and_the_tests_own_stay():
    found = marksheet.evaluate(ACTUAL, SAID, prevalence=0.01, costs=COSTS).to_dict()
    in_use = found["in_use"]
    expected = {"precision": 0.009 / (0.009 + 0.1485), "npv": 0.8415 / (0.8415 + 0.001), "accuracy": 0.8505}
    assert {name: each["value"] for name, each in in_use["metrics"].items()} == pytest.approx(expected)
    assert [in_use["cost"]["value"], found["costs"]["now"]] == pytest.approx([148.5 * 2 + 1 * 50] * 2)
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
    mixed = INDEPENDENT.mixture(0.5, Estimate(0.5, 0.44, 0.6), 0.5, Estimate(0.9, 0.82, 0.9))
    assert mixed == pytest.approx((0.7, 0.65, 0.75))
