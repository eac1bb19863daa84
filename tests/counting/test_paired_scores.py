import numpy as np
import pytest
from scipy import stats
from scipy.special import softmax

import marksheet
from marksheet.counting import paired_scores

TWO = [{"name": "old", "predictions": "old.csv"}, {"name": "new", "predictions": "new.csv", "baseline": "old"}]


@pytest.fixture
def variances(monkeypatch):
    """Of every paired difference of AUCs, in order."""
    found, changes = [], paired_scores.ranking_changes

    def noting(rows, ours, theirs):
        found.append(rows.variance(ours.auc_residuals - theirs.auc_residuals).between_rows)
        return changes(rows, ours, theirs)

    monkeypatch.setattr(paired_scores, "ranking_changes", noting)
    return found


def wins(is_it, score):
    return (np.sign(score[is_it][:, None] - score[~is_it]) + 1) / 2


def delong(actual, ours, theirs):
    gains = wins(actual == 1, ours) - wins(actual == 1, theirs)
    return pytest.approx(sum(gains.mean(axis).var(ddof=1) / gains.shape[1 - axis] for axis in (0, 1)), rel=1e-8)


def two_models(size=120):
    rng = np.random.default_rng(2)
    actual, shared = (rng.random(size) < 0.4).astype(int), rng.random(size)
    return actual, *((0.25 * actual + 0.4 * shared + 0.35 * rng.random(size)).round(digits) for digits in (1, 2))


def test_the_variance_is_delongs_whichever_class_is_positive(variances):
    actual, old, new = two_models()
    for theirs in (
        {"score": old},
        {"score": 1 - old, "positive": 0},
        {"class_scores": np.c_[1 - old, old], "labels": [0, 1]},
    ):
        marksheet.compare(actual, {"old": theirs, "new": {"score": new}})
    marksheet.compare(actual, {"old": {"score": new}, "new": {"score": new}})
    marksheet.compare(actual, {"old": actual, "new": {"score": new}})
    assert variances == [*[delong(actual, new, old)] * 3, 0]


def test_only_the_rows_that_both_have_scored_are_compared(project, variances):
    actual, old, new = two_models()
    project.table("t.csv", id=range(120), y_true=actual)
    project.table("old.csv", id=range(110), p=old[:110])
    project.table("new.csv", id=range(15, 120), p=new[15:])
    found = project.evaluate(evaluations=TWO, truth="t.csv", columns={"id": "id", "score": "p"})["comparison"]
    actual, old, new = (each[15:110] for each in (actual, old, new))
    assert variances == [delong(actual, new, old)]
    assert found["metrics"]["roc_auc"]["value"] == pytest.approx(
        (wins(actual == 1, new) - wins(actual == 1, old)).mean()
    )


@pytest.mark.parametrize("metric", ["roc_auc", "accuracy"])
def test_groups_get_a_variance_only_for_a_gate(variances, metric):
    (actual, old, new), group = two_models(), np.arange(120) % 2
    gates = [{"metric": metric, "max_drop": 0.5, "slice": "g"}]
    marksheet.compare(actual, {"old": {"score": old}, "new": {"score": new}}, slices={"g": group}, gates=gates)
    expected = [delong(actual[at::2], new[at::2], old[at::2]) for at in (0, 1)]
    assert variances[1:] == (expected if metric == "roc_auc" else [])


def test_more_classes_sum_each_examples_influence(variances):
    rng = np.random.default_rng(3)
    actual = rng.integers(0, 3, 90)
    old, new = (softmax(np.eye(4)[actual] + rng.integers(0, 3, (90, 4)), axis=1) for _ in range(2))
    models = {"old": {"class_scores": old[:, ::-1], "labels": [3, 2, 1, 0]}, "new": {"class_scores": new}}
    marksheet.compare(actual, models, labels=[0, 1, 2, 3])
    influence = np.zeros(90)
    for label in range(3):
        is_it = actual == label
        gains = wins(is_it, new[:, label]) - wins(is_it, old[:, label])
        influence[is_it] += (gains.mean(1) - gains.mean()) / np.sqrt(is_it.sum() * (is_it.sum() - 1)) / 3
        influence[~is_it] += (gains.mean(0) - gains.mean()) / np.sqrt((~is_it).sum() * ((~is_it).sum() - 1)) / 3
    assert variances == [pytest.approx(influence @ influence, rel=1e-8)]


def test_the_test_of_two_aucs_is_delongs_with_students_t():
    actual, old, new = two_models()
    found = marksheet.compare(actual, {"old": {"score": old}, "new": {"score": new}}).to_dict()
    change = found["evaluations"][-1]["comparison"]["metrics"]["roc_auc"]
    error = delong(actual, new, old).expected ** 0.5
    assert (change["high"] - change["low"]) / 2 / error == pytest.approx(stats.t.ppf(0.975, actual.sum() - 1), rel=0.03)


@pytest.mark.parametrize("metric", ["brier", "log_loss"])
def test_a_difference_of_losses_is_a_paired_t_test_with_one_more_large_change(metric):
    actual, old, new = two_models()
    found = marksheet.compare(actual, {"old": {"score": old}, "new": {"score": new}}).to_dict()
    loss = {"brier": lambda p: (p - actual) ** 2, "log_loss": lambda p: -np.log(np.where(actual, p, 1 - p))}[metric]
    changes = loss(new) - loss(old)
    error = np.hypot(stats.sem(changes), np.abs(changes).max() / 120)
    change = found["evaluations"][-1]["comparison"]["metrics"][metric]
    assert (change["low"], change["high"]) == pytest.approx(stats.t.interval(0.95, 119, changes.mean(), error))
