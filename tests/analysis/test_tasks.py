"""Grades, top-k, background, abstaining and the headline."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics as sk

import marksheet

from helpers import answers, compared_through, words


def values(part, *names):
    return [part["metrics"][name]["value"] for name in names]


def graded(seed, grades=5, size=150, lean=0):
    rng = np.random.default_rng(seed)
    actual = rng.integers(0, grades, size)
    return actual, np.rint(actual + lean + rng.normal(size=size)).clip(0, grades - 1).astype(int)


def of_grades(actual, said, grades, weight=None):
    kappas = (
        sk.cohen_kappa_score(actual, said, labels=range(grades), weights=each, sample_weight=weight)
        for each in ("quadratic", "linear")
    )
    return [
        *kappas,
        np.average(abs(actual - said) <= 1, weights=weight),
        np.average(abs(actual - said), weights=weight),
    ]


GRADED = ("quadratic_kappa", "linear_kappa", "within_one", "mean_distance")


@settings(max_examples=10)
@given(st.integers(0, 10**6), st.integers(2, 9), st.booleans())
def test_grades_are_scikit_learns(seed, grades, is_weighted):
    """One more grade is declared than occurs."""
    (actual, said), weight = graded(seed, grades), np.random.default_rng(seed).random(150) if is_weighted else None
    found = marksheet.evaluate(actual, said, range(grades + 1), ordinal=True, weight=weight).to_dict()
    assert values(found, *GRADED) == pytest.approx(of_grades(actual, said, grades + 1, weight))
    assert all(found["metrics"][name]["low"] is not None for name in GRADED)


def test_a_weighted_kappas_range_is_the_jackknifes():
    actual, said = graded(0, size=200)
    without_one = [
        sk.cohen_kappa_score(np.delete(actual, at), np.delete(said, at), weights="quadratic") for at in range(200)
    ]
    error = np.std(without_one) * np.sqrt(199)
    for cluster in (False, np.arange(200)):
        figure = marksheet.evaluate(actual, said, ordinal=True, cluster=cluster).to_dict()["metrics"]["quadratic_kappa"]
        assert (figure["high"] - figure["low"]) / 2 == pytest.approx(1.96 * error, rel=0.03)


def test_skipping_a_grade_gains_nothing():
    found = marksheet.evaluate([0, 1, 2, 1], [0, 1, None, None], range(3), ordinal=True).to_dict()
    assert values(found, "within_one", "mean_distance") == [0.5, (2 + 1) / 4]


def test_which_way_it_leans():
    actual, said = graded(1, lean=0.5)
    high, low = (said > actual).sum(), (said < actual).sum()
    found = marksheet.evaluate(actual, said, ordinal=True).to_dict()["grades"]
    assert found == {
        "too_high": high,
        "too_low": low,
        "p_value": pytest.approx(stats.binomtest(high, high + low).pvalue),
    }


@pytest.mark.parametrize("classes", [5, 24])
def test_top_k_is_scikit_learns(classes):
    rng = np.random.default_rng(classes)
    actual, scores, weight = rng.permutation(240) % classes, rng.dirichlet(np.ones(classes), 240), rng.random(240)
    found = marksheet.evaluate(actual, None, range(classes), class_scores=scores, top_k=[1, 3], weight=weight).to_dict()
    expected = [sk.top_k_accuracy_score(actual, scores, k=k, sample_weight=weight) for k in (1, 3, 1)]
    assert values(found, "top_1_accuracy", "top_3_accuracy", "accuracy") == pytest.approx(expected)
    ranked = marksheet.evaluate(actual, ranked=(-scores).argsort()[:, :3], top_k=3, weight=weight).to_dict()
    assert ranked["metrics"]["top_3_accuracy"] == pytest.approx(found["metrics"]["top_3_accuracy"])


@pytest.mark.parametrize(("write", "keys"), [(json.dumps, {}), (repr, {}), (";".join, {"separator": ";"})])
def test_ranked_lists(project, write, keys):
    project.table(y_true="abcc", best=map(write, [["a", "b"], ["c", "B", "a"], ["a", "other", "c"], []]))
    found = project.evaluate(columns={"ranked": "best"}, top_k=[2, 3], **keys)
    assert values(found, "accuracy", "top_2_accuracy", "top_3_accuracy") == [1 / 4, 2 / 4, 3 / 4]
    assert found["rows"]["unanswered"] == 1


@settings(max_examples=10)
@given(st.integers(0, 10**6), st.sets(st.integers(0, 4), min_size=1, max_size=4))
def test_background_is_scikit_learns_labels(seed, background):
    rng = np.random.default_rng(seed)
    actual = rng.permutation(100) % 5
    said, kept = answers(actual, 0.6, 5, rng), sorted(set(range(5)) - background)
    found, plain = (marksheet.evaluate(actual, said, background=each).to_dict() for each in (background, None))
    for average in ("micro", "macro", "weighted"):
        expected = sk.precision_recall_fscore_support(actual, said, labels=kept, average=average, zero_division=0)[:3]
        assert values(found, *(f"{average}_{name}" for name in ("precision", "recall", "f1"))) == pytest.approx(
            expected
        )
    for name in ("accuracy", "balanced_accuracy", "kappa", "mcc"):
        assert found["metrics"][name] == plain["metrics"][name]
    assert (found["confusion"], found["classes"]) == (plain["confusion"], plain["classes"])


@pytest.mark.parametrize("through", ["a baseline", "the history", "separate samples", "a changed history"])
def test_every_metric_is_compared_grouped_and_gated(project, through):
    rng = np.random.default_rng(0)
    actual, site = rng.integers(0, 6, 600), np.arange(600) % 2
    old, new = (-abs(np.arange(6) - actual[:, None] - noise * rng.normal(size=(600, 1))) for noise in (1.6, 0.7))
    names = [*GRADED, "top_2_accuracy", "micro_f1"]
    gates = [{"metric": each, "no_clear_drop": True, "slice": "site"} for each in names]
    keys = {"labels": list(range(6)), "ordinal": True, "top_k": [2], "background": [0], "slices": ["site"]}
    keys |= {"columns": {"ranked": "best"}, "headline": "mean_distance"}

    def save(name, scores, rows=slice(None)):
        project.table(name, y_true=actual[rows], site=site[rows], best=(-scores[rows]).argsort().tolist())

    def figures(scores, rows):
        said = scores[rows].argmax(axis=1)
        micro = sk.f1_score(actual[rows], said, labels=range(1, 6), average="micro")
        return np.array(
            [*of_grades(actual[rows], said, 6), sk.top_k_accuracy_score(actual[rows], scores[rows], k=2), micro]
        )

    is_paired = through in ("a baseline", "the history")
    theirs = slice(None) if is_paired else slice(500)
    found = compared_through(through, project, save, (old, theirs), new, gates, keys)
    comparison = found["comparison"]
    assert (comparison["paired"], comparison["verdict"]) == (is_paired, "better")
    assert values(comparison, *names) == pytest.approx(figures(new, slice(None)) - figures(old, theirs))
    assert all(comparison["metrics"][name]["p_value"] < 0.001 for name in names)
    assert values(found["slices"][1], *names) == pytest.approx(figures(new, site == 1))
    assert [(each["status"], each["value"] < 0) for each in found["gates"]] == [("passed", True)] * 12


def test_the_headline_decides_the_verdict():
    actual, old = ["a"] * 500 + ["b"] * 40, ["a"] * 535 + ["b"] * 5
    new = ["b"] * 33 + ["a"] * 467 + ["b"] * 40

    def verdict(**keys):
        return marksheet.compare(actual, {"old": old, "new": new}, **keys).to_dict()["evaluations"][1]["comparison"][
            "verdict"
        ]

    assert [verdict(), verdict(headline="macro_f1"), verdict(headline="macro_f1", baseline="old")] == [
        "unclear",
        "better",
        "better",
    ]


CONFIDENT = {"actual": list("aabbbabbab"), "predicted": list("aabbbaabba"), "confidence": np.arange(10, 0, -1) / 10}


def test_abstaining():
    plain, silent, other = (
        marksheet.evaluate(**CONFIDENT, labels=["a", "b", "Other"], abstain=each).to_dict()
        for each in (None, {"below": 0.4}, {"below": 0.4, "as": "other"})
    )
    assert [(each["rows"]["unanswered"], *values(each, "accuracy")) for each in (plain, silent, other)] == [
        (0, 0.7),
        (3, 0.6),
        (0, 0.6),
    ]
    assert other["classes"][2]["fp"] == 3
    rows = [
        (each["confidence"], each["share"], each["accuracy"]["value"], each["current"]) for each in silent["confidence"]
    ]
    assert rows == [
        (0, 1, 0.7, False),
        (0.2, 0.9, 7 / 9, False),
        (0.3, 0.8, 7 / 8, False),
        (0.4, 0.7, 6 / 7, True),
        (0.6, 0.5, 1, False),
    ]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"ordinal": True}, "`ordinal` needs every grade in `labels`"),
        ({"background": ["c"]}, "A class of `background` is 'c', which is not a class"),
        ({"background": ["a", "b"]}, "leaves none to average"),
        ({"top_k": 2}, "top_k needs columns.class_scores or columns.ranked"),
        ({"top_k": 3, "columns": {"class_scores": "p_{label}"}}, "top_k is 3, but there are only 2 classes"),
        ({"top_k": 2, "columns": {"ranked": "y_pred"}}, "ranks at most 1 classes in a row, too few for top_k: 2"),
        ({"gates": [{"metric": "top_5_accuracy", "min": 0.5}]}, "needs `top_k: [5]`"),
        ({"headline": "within_one"}, "needs `ordinal: true`"),
        ({"headline": "hamming_loss"}, "needs `task: multilabel`"),
        ({"headline": "f1"}, "For an average, use macro_f1"),
        ({"headline": "unanswered"}, "there is no test for a change in unanswered"),
        ({"headline": "macro_f2"}, "Did you mean 'macro_f1'?"),
        ({"threshold": {"a": 0.5}}, "A `threshold` for each label needs `task: multilabel`"),
        ({"abstain": {"below": 0.5}}, "abstain needs columns.confidence"),
        ({"abstain": {"below": 70}, "columns": {"confidence": "p_a"}}, "both as fractions, or both as percentages"),
        (
            {"abstain": {"below": 0.5, "as": "x"}, "columns": {"confidence": "p_a"}, "labels": ["a", "b"]},
            "abstain.as is",
        ),
        (
            {"columns": {"confidence": "note"}},
            "line 2: column 'note' holds 'x'. A confidence must be a finite number",
        ),
    ],
)
def test_refusals(project, keys, message):
    project.table(y_true="ab", y_pred="ab", p_a=[0.9, 0.2], p_b=[0.1, 0.8], note="xy")
    assert message in project.refusal(**keys)


def test_a_withheld_answer_is_not_recoded():
    keys = {"labels": [0, 1], "recode": {"predicted": {1: 0, 2: 1}}, "abstain": {"below": 0.5, "as": 1}}
    found = marksheet.evaluate([0, 1, 0], [1, 2, 1], confidence=[0.9, 0.9, 0.1], **keys).flat()
    assert (found["recall/0"], found["precision/1"]) == (0.5, 0.5)


def test_a_trend_of_a_headline_that_no_earlier_run_kept(project):
    project.table(y_true="aabb", y_pred="abbb")
    project.configure(history="history").build(record=True, date="2026-03-01")
    assert "Only one run has a value for Cohen’s kappa: 0.500" in words(
        project.configure(history="history", headline="kappa").document("html")
    )


def test_a_threshold_is_for_two_classes():
    with pytest.raises(marksheet.MarksheetError, match="Without it, the highest score wins"):
        marksheet.evaluate([0, 1, 2], class_scores=np.eye(3), labels=[0, 1, 2], threshold=0.5)
