"""Each guard stops the input that it is for, and following its advice gives the right number."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import marksheet

from helpers import as_csv

HEAD = "y_true,y_pred\n"
# Each has 40 rows, of which 30 are right.
WORDS = "a,a\nb,b\nb,b\na,b\n" * 10
BITS = "0,0\n1,1\n1,1\n0,1\n" * 10
MATRIX = [("cat", "cat", 500), ("cat", "dog", 20), ("dog", "dog", 300), ("dog", "cat", 10)]


class Case(NamedTuple):
    text: str
    advice: str  # a part of the message
    fix: dict | str  # the keys that it asks for, or the text to remove
    scored: int = 40
    right: int = 30
    keys: dict = {}  # noqa: RUF012


def counts(name, *more):
    """`more` is a further column's name and values."""
    rows = [("y_true", "y_pred", name), *MATRIX]
    return as_csv([(*row, *more[at : at + 1]) for at, row in enumerate(rows)])


def counted(name, *more):
    return Case(counts(name, *more), f"{{count: {name}}}", {"columns": {"count": name}}, 830, 800)


def stray(rows, last, advice="remove the row"):
    return Case(HEAD + rows + last, advice, last)


def recoded(rows, mapping, **keys):
    return Case(HEAD + rows * 10, "`recode", {"recode": {"predicted": mapping}}, keys=keys)


COUNT = {"columns": {"count": "n"}}
CASES = {
    "counts and percentages": counted("n", "pct", 60.2, 2.4, 36.1, 1.2),
    "counts and whole percentages": counted("n", "percent", 60, 2, 36, 1),
    "counts and signs": counted("count", "of all", "60%", "2%", "36%", "1%"),
    "counts and means": counted("size", "mean_p", 0.91, 0.6, 0.88, 0.55),
    "counts and row totals": counted("n", "support", 520, 520, 310, 310),
    "counts of any name": counted("tickets"),
    "counts of any name, and shares": counted("tickets", "part", 0.602, 0.024, 0.361, 0.012),
    "counts by a fraction": Case(
        "cut,y_true,y_pred,n\n0.5,a,a,8\n0.5,a,b,2\n0.7,a,a,7\n0.7,a,b,3\n", "{count: n}", COUNT, 20, 15
    ),
    "not counts": Case(counts("n"), "{count: false}", {"columns": {"count": False}}, 4, 2),
    "grand total": Case(counts("n") + "All,,830\n", "Remove the row", "All,,830\n", 830, 800, COUNT),
    "subtotals": Case(counts("n") + "cat,,520\ndog,,310\n", "Remove these", "cat,,520\ndog,,310\n", 830, 800, COUNT),
    "padding": Case(HEAD + BITS + "-100,1\n" * 9, "`blank: [-100]`", {"blank": [-100]}),
    "padding as floats": Case(HEAD + BITS + "-1.000e+02,-100\n", "`blank: [-100]`", {"blank": [-100]}),
    "not padding": Case(HEAD + BITS + "-100,1\n", "`labels`", {"labels": [-100, 0, 1]}, 41),
    "sums": stray(BITS, "20,30\n", "line 42: '20' is the sum"),
    "equal sums": Case(HEAD + "0,0\n1,1\n" * 4 + "4,4\n", "line 10", "4,4\n", 8, 8),
    "sums of booleans": stray(BITS.replace("0", "False").replace("1", "True"), "20,30\n"),
    "numbers of rows": stray(WORDS, "40,40\n"),
    "means": Case(HEAD + "0,0\n1,1\n" * 4 + "0.5,0.5\n", "line 10", "0.5,0.5\n", 8, 8),
    "sums and means": stray(BITS, "20,30\n0.5,0.75\n"),
    "not sums": Case(HEAD + BITS + "20,30\n", "`labels`", {"labels": [0, 1, 20, 30]}, 41),
    "dashes": stray(WORDS, "---,---\n"),
    "one dash": stray(WORDS, "-,-\n"),
    "two rules": stray(WORDS, "------,-----\n=====,=====\n"),
    "not a rule": Case(HEAD + WORDS + "---,---\n", "`labels`", {"labels": ["a", "b", "---"]}, 41, 31),
    "note": stray(WORDS, "Accuracy,0.75\n"),
    "header": Case(HEAD + WORDS + HEAD, "repeats the header", "\ny_true,y_pred"),
    "spellings": Case(HEAD + WORDS.replace("a,b", "A,b"), "`labels`", {"labels": ["a", "b"]}),
    "full stops in the truth": Case(HEAD + WORDS.replace("a,b", "a.,b"), "`labels`", {"labels": ["a", "b"]}),
    "shifted": recoded("0,1\n1,2\n1,2\n0,2\n", {1: 0, 2: 1}),
    "minus one for zero": recoded("-1,0\n1,1\n1,1\n-1,1\n", {0: -1}),
    "other names": recoded("0,no\n1,yes\n1,yes\n0,yes\n", {"no": 0, "yes": 1}),
    "one other name": recoded("ok,ok\nok,ok\nspam,junk\nok,x\n", {"junk": "spam"}),
    "other names as free text": recoded(
        "a,x\nb,y\nb,y\nb,?\n", {"x": "a", "y": "b"}, labels=["a", "b"], unknown_predictions="wrong"
    ),
    "not another name": Case(HEAD + "a,a\na,a\na,a\nb,pass\n" * 10, "`blank`", {"blank": ["pass"]}),
    "outside labels": Case(
        HEAD + WORDS.replace("a,b", "a,?"),
        "`unknown_predictions: wrong`",
        {"unknown_predictions": "wrong"},
        keys={"labels": ["a", "b"]},
    ),
    "probabilities": Case(
        HEAD + "0,0.1\n1,0.9\n1,0.8\n0,0.7\n" * 10, "columns.score", {"columns": {"score": "y_pred"}}
    ),
    "ids": Case(
        "label,y_pred,want\n" + "".join(f"k{at},{row[2]},{row[0]}\n" for at, row in enumerate(WORDS.split())),
        "columns.actual",
        {"columns": {"actual": "want"}},
    ),
    "no threshold": Case(
        "y_true,s\n" + "0,1\n1,9\n1,8\n0,7\n" * 10, "`threshold`", {"threshold": 5}, keys={"columns": {"score": "s"}}
    ),
    "the other class's score": Case(
        "y_true,s\n" + "0,0.9\n1,0.1\n1,0.2\n0,0.3\n" * 10,
        "`positive`",
        {"positive": 0},
        keys={"columns": {"score": "s"}},
    ),
    "not logits": Case(
        "y_true,s\n" + "0,0.1\n1,0.9\n1,0.8\n0,0.7\n" * 10,
        "`logits: false`",
        {"logits": False},
        keys={"columns": {"score": "s"}, "logits": True},
    ),
    "not a confidence": Case(
        "y_true,s\n" + "0,0.6\n1,0.9\n1,0.8\n0,0.95\n" * 10,
        "`threshold`",
        {"threshold": 0.7},
        keys={"columns": {"score": "s"}},
    ),
    "scores against predictions": Case(
        "y_true,y_pred,s\n" + "0,0,0.9\n1,1,0.1\n1,1,0.2\n0,1,0.3\n" * 10,
        "columns.score to false",
        {"columns": {"score": False}},
        keys={"columns": {"score": "s"}},
    ),
    "class scores against predictions": Case(
        "y_true,y_pred,p_a,p_b\n" + "a,b,0.9,0.1\nb,a,0.1,0.9\nb,a,0.2,0.8\na,a,0.3,0.7\n" * 10,
        "set columns.predicted or",
        {"columns": {"class_scores": "p_{label}", "predicted": False}},
        keys={"columns": {"class_scores": "p_{label}"}},
    ),
    "a score of no class": Case(
        "y_true,p_a,p_b,p_max\n" + "a,0.9,0.1,0.9\nb,0.1,0.9,0.9\nb,0.2,0.8,0.8\na,0.3,0.7,0.7\n" * 10,
        "Declare `labels`",
        {"labels": ["a", "b"]},
        keys={"columns": {"class_scores": "p_{label}"}},
    ),
}


def accuracy(evaluation):
    return evaluation["metrics"]["accuracy"]["value"]


@pytest.mark.parametrize("name", CASES)
def test_following_the_advice_gives_the_right_number(project, name):
    text, advice, fix, scored, right, keys = CASES[name]
    project.write("p.csv", text)
    assert advice in project.refusal(**keys)
    if isinstance(fix, str):
        project.write("p.csv", text.replace(fix, ""))
    else:
        keys = keys | fix
    evaluation = project.evaluate(**keys)
    assert (evaluation["rows"]["scored"], accuracy(evaluation)) == (scored, pytest.approx(right / scored))


def test_counts_with_thousands_separators_are_noticed(project):
    project.write("p.csv", counts("n").replace("500", '"1,500"'))
    assert "table of counts" in project.refusal()


TICKETS, CLASSES = [f"T{number}" for number in range(10)], [0, 1] * 5


@pytest.mark.parametrize("first", [{"": range(10)}, {"id": range(10)}, {"fold": [1] * 10}, {"ms": range(50, 60)}])
def test_a_column_that_agrees_does_not_hide_one_in_another_order(project, first):
    project.table(**first, ticket=TICKETS, y_pred=CLASSES)
    project.table("t.csv", **first, ticket=TICKETS[::-1], y_true=CLASSES[::-1])
    assert "`columns: {id: ticket}`" in project.refusal(truth="t.csv")
    assert accuracy(project.evaluate(truth="t.csv", columns={"id": "ticket"})) == 1
    assert accuracy(project.evaluate(truth="t.csv", row_order=True)) == 0


def test_usual_ids_behind_row_numbers_join_the_truth_unless_turned_off(project):
    project.table(index=range(10), uuid=TICKETS, y_pred=CLASSES)
    project.table("t.csv", index=range(10), uuid=TICKETS[::-1], y_true=CLASSES[::-1])
    assert accuracy(project.evaluate(truth="t.csv")) == 1
    assert accuracy(project.evaluate(truth="t.csv", columns={"id": False})) == 0


def test_ids_under_two_names_are_joined_by_position(project):
    project.table(idx=TICKETS, y_pred=CLASSES)
    project.table("t.csv", index=TICKETS[::-1], y_true=CLASSES[::-1])
    assert "`columns: {id: 1}`" in project.refusal(truth="t.csv")
    assert accuracy(project.evaluate(truth="t.csv", columns={"id": 1})) == 1


def test_a_reset_index_means_nothing_where_real_ids_agree(project):
    project.table(**{"": range(10)}, ticket=TICKETS, y_pred=CLASSES)
    project.table("t.csv", **{"": [3, 1, 4, 0, 5, 9, 2, 6, 8, 7]}, ticket=TICKETS, y_true=CLASSES)
    assert accuracy(project.evaluate(truth="t.csv")) == 1


def test_a_corrected_value_is_not_another_order(project):
    project.table(age=range(30, 40), y_pred=CLASSES)
    project.table("t.csv", age=[31, *range(31, 40)], y_true=CLASSES)
    assert accuracy(project.evaluate(truth="t.csv")) == 1


def scored(classes, rows=200):
    """The truth, a good model's probabilities, and its accuracy."""
    rng = np.random.default_rng(classes)
    actual = rng.integers(classes, size=rows)
    odds = np.exp(3 * np.eye(classes)[actual] + rng.normal(size=(rows, classes)))
    return actual, odds / odds.sum(axis=1, keepdims=True), (odds.argmax(axis=1) == actual).mean()


@pytest.mark.parametrize("listed", ["ba", "bca", "abcedf"])
def test_score_columns_in_another_order_than_labels(project, listed):
    actual, scores, right = scored(len(listed))
    labels = sorted(listed)
    np.save(project.folder / "s.npy", scores)
    project.table("t.csv", label=np.array(labels)[actual])
    keys = {"predictions": "s.npy", "truth": "t.csv"}
    assert f"which seems to be {labels}" in project.refusal(**keys, labels=list(listed))
    assert accuracy(project.evaluate(**keys, labels=labels)) == pytest.approx(right)
    stated = {"class_scores": {label: position for position, label in enumerate(listed, 1)}}
    as_listed = np.array(list(listed))[scores.argmax(axis=1)] == np.array(labels)[actual]
    assert accuracy(project.evaluate(**keys, labels=list(listed), columns=stated)) == pytest.approx(as_listed.mean())


def test_score_columns_in_another_order_from_python():
    actual, scores, right = scored(3)
    with pytest.raises(marksheet.MarksheetError, match=r"seems to be \['0', '1', '2'\].*`predicted`"):
        marksheet.evaluate(actual, labels=[2, 0, 1], class_scores=scores)
    assert marksheet.evaluate(actual, labels=[0, 1, 2], class_scores=scores).flat()["accuracy"] == pytest.approx(right)


def test_scores_that_are_all_high_are_ranked(project):
    actual = [1, 1, 1, 1, 0] * 30
    score = np.random.default_rng(1).uniform(0.6, 0.95, 150).round(3)
    project.table(y_true=actual, s=score)
    auc = project.evaluate(columns={"score": "s"})["metrics"]["roc_auc"]["value"]
    assert auc == pytest.approx(roc_auc_score(actual, score))


@pytest.mark.parametrize("kind", [float, bool, np.int8])
def test_a_one_hot_file_is_a_truth(project, kind):
    actual, scores, right = scored(3)
    np.save(project.folder / "s.npy", scores)
    np.save(project.folder / "t.npy", np.eye(3, dtype=kind)[actual])
    evaluation = project.evaluate(predictions="s.npy", truth="t.npy", labels=["z", "y", "x"])
    assert accuracy(evaluation) == pytest.approx(right)
    assert [each["support"] for each in evaluation["classes"]] == np.bincount(actual).tolist()
    project.table(pred=scores.argmax(axis=1))
    assert accuracy(project.evaluate(truth="t.npy")) == pytest.approx(right)


@pytest.mark.parametrize("form", [np.asarray, np.ndarray.tolist, pd.DataFrame])
def test_a_one_hot_actual_is_a_truth(form):
    actual, scores, right = scored(3)
    result = marksheet.evaluate(form(np.eye(3)[actual]), labels=["z", "y", "x"], class_scores=scores)
    assert result.flat()["accuracy"] == pytest.approx(right)


def test_one_hot_columns_go_by_their_names():
    result = marksheet.evaluate(pd.get_dummies(["b", "a", "a", "b"]), ["b", "a", "b", "b"], labels=["b", "a"])
    assert result.flat()["accuracy"] == 0.75


@pytest.mark.parametrize(
    ("actual", "labels", "message"),
    [([[1, 0], [1, 1]], None, "row 2 marks 2 classes"), ([[1, 0], [0, 1]], [0, 1, 2], "that many `labels`")],
)
def test_what_is_nearly_one_hot_is_refused(actual, labels, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        marksheet.evaluate(actual, [0, 1], labels)


def test_false_turns_off_a_role_from_python():
    table = pd.DataFrame(MATRIX, columns=["y_true", "y_pred", "n"])
    assert marksheet.evaluate(data=table, count=False, id=False).flat()["scored"] == 4
    assert marksheet.evaluate(["a", "b"], ["a", "a"], count=False, class_scores=False).flat()["accuracy"] == 0.5


def test_false_undoes_the_default_at_the_top(project):
    project.write("p.csv", counts("n"))
    report = project.configure(
        predictions="p.csv", evaluations=[{"name": "cells", "columns": {"count": False}}, {"name": "rows"}], **COUNT
    ).report()
    assert [each["rows"]["scored"] for each in report["evaluations"]] == [4, 830]


def test_without_ids_two_evaluations_in_other_orders_are_not_paired(project):
    project.table("old.csv", id=TICKETS, y_true=CLASSES, y_pred=CLASSES)
    project.table("new.csv", id=TICKETS[::-1], y_true=CLASSES[::-1], y_pred=[1] * 10)
    models = [{"predictions": "old.csv"}, {"predictions": "new.csv", "baseline": "old"}]
    assert project.evaluate(evaluations=models)["comparison"]["paired"]
    assert not project.evaluate(evaluations=models, columns={"id": False})["comparison"]["paired"]
