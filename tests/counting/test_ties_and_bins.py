"""Config keys and ties mean what the field means by them."""

import itertools

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as sk

import marksheet


@pytest.mark.parametrize("classes", [4, 22])
def test_constant_scores_are_chance_in_top_k(classes):
    actual = [0] * 30 + list(range(classes))
    scores = np.full((len(actual), classes), 1 / classes)
    result = marksheet.evaluate(actual, class_scores=scores, labels=range(classes), top_k=3).to_dict()
    top = result["metrics"]["top_3_accuracy"]
    assert top["value"] == pytest.approx(3 / classes)
    assert top["low"] < top["value"] < top["high"]


def test_top_k_is_the_mean_over_every_way_of_breaking_ties(project):
    random = np.random.default_rng(1)
    actual, scores = random.integers(4, size=60), random.integers(3, size=(60, 4))
    scores[np.arange(60), actual] += 1
    orders = np.array(list(itertools.permutations(range(4)))) / 10
    expected = np.mean([sk.top_k_accuracy_score(actual, scores + order, k=2) for order in orders])
    project.table(y_true=actual, **{f"p{label}": scores[:, label] for label in range(4)})
    project.configure(labels=list(range(4)), columns={"class_scores": "p{label}"}, top_k=2, history="history")
    project.build(record=True, date="2026-03-01")
    result = project.report()["evaluations"][0]
    assert result["metrics"]["top_2_accuracy"]["value"] == pytest.approx(expected)
    assert result["comparison"]["metrics"]["top_2_accuracy"]["value"] == 0


def test_many_score_columns_may_be_in_any_order(project):
    random, labels = np.random.default_rng(2), list("vutsrqponmlkjihgfedcba")
    actual, scores = np.arange(110) % 22, random.dirichlet(np.ones(22), 110)
    sides = {"y_true": np.take(labels, actual), "y_pred": np.take(labels, scores.argmax(axis=1))}
    project.table(**sides, **{f"p_{label}": each for label, each in zip(labels, scores.T, strict=True)})
    found = project.evaluate(columns={"class_scores": "p_{label}"}, top_k=3)["metrics"]
    assert found["roc_auc"]["value"] == pytest.approx(sk.roc_auc_score(actual, scores, multi_class="ovr"))
    assert found["top_3_accuracy"]["value"] == pytest.approx(sk.top_k_accuracy_score(actual, scores, k=3))


@pytest.mark.parametrize(
    ("metric", "value"), [("sensitivity", 0.9), ("specificity", 0.6), ("ppv", 9 / 13), ("npv", 6 / 7)]
)
@pytest.mark.parametrize(("ill", "well", "keys"), [("ill", "well", {"positive": "ill"}), ("1", "0", {})])
def test_a_diagnostic_gate_is_on_the_positive_class(metric, value, ill, well, keys):
    actual, predicted = [ill] * 10 + [well] * 10, [ill] * 9 + [well] * 7 + [ill] * 4
    gates = [{"metric": metric, "min": 0.5}, {"metric": "recall", "min": 0.5}]
    first, *recalls = marksheet.evaluate(actual, predicted, gates=gates, **keys).to_dict()["gates"]
    assert (first["class"], first["value"]) == (ill, pytest.approx(value))
    assert {gate["class"] for gate in recalls} == {ill, well}


def bins(ages, how, **keys):
    data = pd.DataFrame({"age": ages, "y_true": "a", "y_pred": "a", **keys})
    result = marksheet.evaluate(data=data, slices=[{"column": "age", "bins": how}], **{name: name for name in keys})
    return [(each["value"], each["rows"]["scored"]) for each in result.to_dict()["slices"]]


def test_a_number_of_bins_gives_quantile_bins():
    assert bins(range(20, 80), 4) == [("<35", 15), ("35–<50", 15), ("50–<65", 15), ("≥65", 15)]
    assert bins([0] * 30 + [97.25] * 5 + [123.5] * 5 + [None] * 5, 4) == [("<97", 30), ("≥97", 10), ("", 5)]
    assert bins([1, 2, 3], 2, count=[5, 5, 10]) == [("<3", 10), ("≥3", 10)]
    assert bins([7] * 5, 2) == [("≥7", 5)]
    assert bins(range(10), [5]) == [("<5", 5), ("≥5", 5)]


@pytest.mark.parametrize("count", [0.5, 1, 101])
def test_any_other_number_of_bins_is_refused(count):
    with pytest.raises(marksheet.MarksheetError, match=rf"how many quantile bins.*write \[{count}\]"):
        bins(range(10), count)


def test_a_gate_cannot_compare_the_quantile_bins_of_other_examples(project):
    for name, start in (("old", 20), ("new", 30)):
        project.table(f"{name}.csv", age=range(start, start + 40), y_true="ab" * 20, y_pred="ab" * 20)
    new = {
        "predictions": "new.csv",
        "baseline": "old",
        "gates": [{"metric": "accuracy", "max_drop": 0, "slice": "age"}],
    }
    keys = {"evaluations": [{"name": "old", "predictions": "old.csv"}, new], "slices": [{"column": "age", "bins": 2}]}
    assert project.configure(**keys).report()["passed"]
    assert "Give their edges" in project.refusal(paired=False, **keys)
