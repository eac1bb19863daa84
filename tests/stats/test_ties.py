import numpy as np
import pytest
from sklearn import metrics as sk

from marksheet.stats import ties as module
from marksheet.stats.ties import Ties

RNG = np.random.default_rng(0)
IS_POSITIVE = RNG.random(200) < 0.3
SCORES = (RNG.normal(size=200) + IS_POSITIVE).round(1)


@pytest.mark.parametrize("weights", [None, RNG.random(200)], ids=["counted", "weighted"])
def test_the_curve_and_its_sums_are_scikit_learns(monkeypatch, weights):
    monkeypatch.setattr(module, "_TIES_AT_ONCE", 7)
    ties = Ties(SCORES, IS_POSITIVE, weights)
    fpr, tpr, thresholds = (
        each[1:] for each in sk.roc_curve(IS_POSITIVE, SCORES, sample_weight=weights, drop_intermediate=False)
    )
    np.testing.assert_allclose([ties.threshold, ties.tp / ties.tp[-1], ties.fp / ties.fp[-1]], [thresholds, tpr, fpr])
    assert ties.ranking.auc == pytest.approx(sk.roc_auc_score(IS_POSITIVE, SCORES, sample_weight=weights))
    assert ties.ranking.average_precision == pytest.approx(
        sk.average_precision_score(IS_POSITIVE, SCORES, sample_weight=weights)
    )


def test_an_examples_residual_is_its_placement_less_the_auc():
    won = (np.sign(np.subtract.outer(SCORES[IS_POSITIVE], SCORES[~IS_POSITIVE])) + 1) / 2
    residuals = Ties(SCORES, IS_POSITIVE).auc_residuals()
    np.testing.assert_allclose(residuals[IS_POSITIVE], (won.mean(axis=1) - won.mean()) / won.shape[0])
    np.testing.assert_allclose(residuals[~IS_POSITIVE], (won.mean(axis=0) - won.mean()) / won.shape[1])


def test_its_residual_for_average_precision_is_the_derivative_by_its_weight():
    def with_weight(example, weight):
        weights = np.where(np.arange(200) == example, weight, 1)
        return sk.average_precision_score(IS_POSITIVE, SCORES, sample_weight=weights)

    slopes = [(with_weight(each, 1.001) - with_weight(each, 0.999)) / 0.002 for each in range(20)]
    np.testing.assert_allclose(Ties(SCORES, IS_POSITIVE).precision_residuals()[:20], slopes, rtol=1e-4)


@pytest.mark.parametrize("threshold", [-9, 0, 0.05, 0.5, 9])
def test_a_threshold_flags_the_scores_that_reach_it(threshold):
    is_flagged = threshold <= SCORES
    assert Ties(SCORES, IS_POSITIVE).flagged_from(threshold) == (
        (is_flagged & IS_POSITIVE).sum(),
        (is_flagged & ~IS_POSITIVE).sum(),
    )
