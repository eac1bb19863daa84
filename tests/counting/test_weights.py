import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import beta
from sklearn import metrics as sk

import marksheet

from helpers import answers


def weighted_rows(seed, classes, size=120):
    rng = np.random.default_rng(seed)
    actual = rng.permutation(size) % classes
    weight = rng.uniform(0.01, 20, size) * (rng.random(size) > 0.1) * 10.0 ** rng.integers(-4, 5)
    scores = rng.dirichlet(np.ones(classes), size) + np.eye(classes)[actual] * rng.random((size, 1))
    return actual, answers(actual, 0.7, classes, rng), weight, scores / scores.sum(axis=1, keepdims=True)


def figures(evaluation):
    every = [evaluation["metrics"], *(each["metrics"] for each in evaluation["classes"])]
    return [end for metrics in every for figure in metrics.values() for end in figure.values() if end is not None]


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.sampled_from([2, 3, 7]), st.booleans())
def test_every_value_is_scikit_learns(seed, classes, has_clusters):
    actual, predicted, weight, _ = weighted_rows(seed, classes)
    found = marksheet.evaluate(actual, predicted, weight=weight, cluster=has_clusters and np.arange(120) // 3).to_dict()
    both, with_weight = (actual, predicted), {"sample_weight": weight}
    expected = {
        "accuracy": sk.accuracy_score(*both, **with_weight),
        "balanced_accuracy": sk.balanced_accuracy_score(*both, **with_weight),
        "kappa": sk.cohen_kappa_score(*both, **with_weight),
        "mcc": sk.matthews_corrcoef(*both, **with_weight),
        "majority_accuracy": np.bincount(actual, weight).max() / weight.sum(),
    }
    for average in ("micro", "macro", "weighted"):
        values = sk.precision_recall_fscore_support(*both, average=average, zero_division=0, **with_weight)
        expected |= {
            f"{average}_{name}": each for name, each in zip(("precision", "recall", "f1"), values, strict=False)
        }
    assert {name: each["value"] for name, each in found["metrics"].items()} == pytest.approx(expected, abs=1e-11)
    assert found["rows"]["scored"] == 120
    for own, ((tn, fp), (fn, tp)) in zip(
        found["classes"], sk.multilabel_confusion_matrix(*both, **with_weight), strict=True
    ):
        assert [own[name] for name in ("tp", "fp", "fn", "tn")] == pytest.approx([tp, fp, fn, tn], abs=1e-9 * tp)
        shares = tp / (tp + fp), tp / (tp + fn), 2 * tp / (2 * tp + fp + fn), tn / (tn + fp), tn / (tn + fn)
        assert [each["value"] for each in own["metrics"].values()] == pytest.approx(shares)


@pytest.mark.parametrize("classes", [2, 4, 22])
def test_so_is_every_value_of_the_scores(classes):
    actual, _, weight, scores = weighted_rows(classes, classes, 330)
    found = marksheet.evaluate(actual, labels=range(classes), class_scores=scores, weight=weight).to_dict()
    marks, given = (actual, scores[:, 1]) if classes == 2 else (np.eye(classes)[actual], scores)
    expected = {
        "roc_auc": sk.roc_auc_score(marks, given, sample_weight=weight),
        "average_precision": sk.average_precision_score(marks, given, sample_weight=weight),
        "log_loss": sk.log_loss(actual, scores, sample_weight=weight),
        "brier": sk.brier_score_loss(actual, given, sample_weight=weight),
    }
    assert {name: found["metrics"][name]["value"] for name in expected} == pytest.approx(expected)
    assert found["scores"]["examples"] == 330
    assert sum(band["examples"] for band in found["scores"]["calibration"]) == pytest.approx(weight.sum())


def test_only_the_ratios_of_weights_matter():
    actual, predicted, weight, scores = weighted_rows(1, 2)
    small, large = (
        marksheet.evaluate(actual, predicted, score=scores[:, 1], weight=weight * scale / weight.sum()).to_dict()
        for scale in (1, 1e9)
    )
    assert figures(small) == pytest.approx(figures(large), rel=1e-7)
    assert len(small["scores"]["calibration"]) == len(large["scores"]["calibration"]) > 5


def test_the_range_is_that_of_the_rows():
    found = marksheet.evaluate([0, 1] * 50, [0, 1] * 40 + [1, 0] * 10, weight=[50] * 100).to_dict()
    size = 99  # the variance between rows has n − 1 below it
    ends = beta.ppf(0.025, 0.8 * size, 0.2 * size + 1), beta.ppf(0.975, 0.8 * size + 1, 0.2 * size)
    assert list(found["metrics"]["accuracy"].values()) == pytest.approx([0.8, *ends])
    assert (found["effective_size"], found["classes"][0]["support"]) == (pytest.approx(size), 2500)


def test_an_unseen_heavy_false_alarm_widens_precision():
    """A hundred oversampled positives, and twenty negatives of which each stands for fifty."""
    actual = [1] * 100 + [0] * 20
    precision = marksheet.evaluate(actual, actual, weight=[1] * 100 + [50] * 20).to_dict()["classes"][1]["metrics"]
    assert precision["precision"]["low"] < 100 / 150


def test_a_table_of_counts_takes_weights(project):
    project.table(y_true="aabb", y_pred="abba", n=[30, 10, 25, 15], w=[2, 2, 0.5, 0.5])
    counted = project.evaluate(columns={"count": "n", "weight": "w"})
    rows = [np.repeat(list(each), [30, 10, 25, 15]) for each in ("aabb", "abba", [2, 2, 0.5, 0.5])]
    assert figures(counted) == pytest.approx(figures(marksheet.evaluate(*rows[:2], weight=rows[2]).to_dict()))


def test_decimal_commas(project):
    project.write("p.csv", "y_true;y_pred;w\na;a;1,5\nb;a;0,5\n")
    assert project.evaluate(columns={"weight": "w"})["metrics"]["accuracy"]["value"] == 0.75


@pytest.mark.parametrize(
    ("value", "found"), [("-2", "holds '-2'"), ("", "is empty"), ("heavy", "holds 'heavy'"), ("nan", "holds 'nan'")]
)
def test_a_bad_weight_names_its_line(project, value, found):
    project.table(y_true="aab", y_pred="abb", w=[1, value, 1])
    assert f"line 3: column 'w' {found}. A weight is a number from 0 up" in project.refusal(columns={"weight": "w"})


def test_weights_that_cannot_be_used(project):
    project.table(y_true="aab", y_pred="abb", w=[0, 0, 0], id=[1, 2, 3], v=[1, 2, 3])
    assert "every weight is 0" in project.refusal(columns={"weight": "w"})
    project.table("t.csv", id=[1, 2, 3, 4], y_true="aabb")
    assert "have no prediction, and so no weight" in project.refusal(truth="t.csv", columns={"id": "id", "weight": "v"})
    both = [{"name": "old"}, {"name": "new", "baseline": "old", "columns": {"weight": "v"}}]
    assert "Give both a columns.weight" in project.refusal(predictions="p.csv", evaluations=both)


def test_a_baseline_and_a_reference_need_the_same_weights(project):
    project.table(y_true="aabb", y_pred="abbb", v=[1, 2, 3, 4], scaled=[10, 20, 30, 40], w=[4, 3, 2, 1])

    def both(theirs):
        old = {"name": "old", "columns": {"weight": theirs}}
        return {"predictions": "p.csv", "evaluations": [old, {"baseline": "old", "columns": {"weight": "v"}}]}

    assert project.evaluate(**both("scaled"))["comparison"]["paired"]
    assert "give the same examples different weights" in project.refusal(**both("w"))
    project.configure(history="history", columns={"weight": "v"}).build(record=True)
    changes = [project.evaluate(history="history", columns={"weight": each})["trend"] for each in ("v", "w")]
    assert [each["test_set_changed"] for each in changes] == [False, True]


def test_a_cluster_with_no_weight_is_no_evidence():
    found = marksheet.evaluate([0, 1] * 20, [0, 1] * 20, cluster=np.arange(40) // 2, weight=[1] * 6 + [0] * 34)
    assert found.to_dict()["rows"]["clusters"] == 3
