"""`low_score_is_positive` ranks as the negated scores would, and keeps thresholds on the file's scale."""

import numpy as np
import pytest
from sklearn import metrics as sk

import marksheet

RANDOM = np.random.default_rng(6)
ACTUAL = (RANDOM.random(300) < 0.3).astype(int)
SCORE = (RANDOM.normal(size=300) + 1 - 2 * ACTUAL).round(2)
LOW = {"low_score_is_positive": True}


def test_the_figures_are_those_of_the_negated_scores():
    keys = {"costs": {"false_positive": 1, "false_negative": 5}, "slices": {"half": np.arange(300) % 2}}
    found = marksheet.evaluate(ACTUAL, score=SCORE, threshold=0.1, **LOW, **keys).to_dict()
    negated = marksheet.evaluate(ACTUAL, score=-SCORE, threshold=-0.1, **keys).to_dict()
    assert found["metrics"]["accuracy"]["value"] == sk.accuracy_score(ACTUAL, SCORE <= 0.1)
    assert found["metrics"]["roc_auc"]["value"] == pytest.approx(sk.roc_auc_score(ACTUAL, -SCORE))
    assert (found["metrics"], found["slices"]) == (negated["metrics"], negated["slices"])
    for cut in [*found["scores"]["thresholds"], found["costs"]["cheapest"]]:
        assert cut["tp"] == np.sum((cut["threshold"] >= SCORE) & (ACTUAL == 1))
    assert [cut["threshold"] for cut in found["scores"]["thresholds"] if cut["current"]] == [0.1]


def test_fractions_are_cut_at_one_half_but_are_no_probabilities():
    fractions = 1 / (1 + np.exp(-SCORE))
    result = marksheet.evaluate(ACTUAL, score=fractions, **LOW)
    found = result.to_dict()
    assert found["metrics"]["accuracy"]["value"] == sk.accuracy_score(ACTUAL, fractions <= 0.5)
    assert [cut["threshold"] for cut in found["scores"]["thresholds"] if cut["current"]] == [0.5]
    assert found["metrics"]["log_loss"]["value"] is None
    assert "threshold_assumed" in [each["kind"] for each in result.findings]


@pytest.mark.parametrize("keys", [{"threshold": 0}, {"predicted": (SCORE < 0).astype(int)}])
def test_a_score_that_runs_the_other_way_is_a_question(keys):
    with pytest.raises(marksheet.MarksheetError, match="set `low_score_is_positive: true`"):
        marksheet.evaluate(ACTUAL, score=SCORE, **keys)
    with pytest.raises(marksheet.MarksheetError, match="remove `low_score_is_positive`"):
        marksheet.evaluate(ACTUAL, score=-SCORE, **keys, **LOW)


@pytest.mark.parametrize("keys", [{"predicted": ACTUAL}, {"score": SCORE, "logits": True}])
def test_it_needs_one_plain_score(keys):
    with pytest.raises(marksheet.MarksheetError, match=r"low_score_is_positive needs columns\.score"):
        marksheet.evaluate(ACTUAL, **keys, **LOW)
