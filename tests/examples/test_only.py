import json

import numpy as np
import pandas as pd
import pytest

import marksheet

from helpers import cells

TEST = {"split": "test"}
SPLIT = ["train", "test", "train", "test", "test"]
ACTUAL, PREDICTED = "babba", "aaabb"
CHOSEN = {("a", "a"): 1, ("b", "b"): 1, ("a", "b"): 1}


def test_only_the_chosen_rows_are_scored_and_the_others_are_counted(project):
    project.table(y_true=ACTUAL, y_pred=PREDICTED, split=["train", "Test", "", " Test", "Test"])
    evaluation = project.evaluate(only=TEST)
    assert (cells(evaluation), evaluation["reading"]["rows_not_chosen"]) == (CHOSEN, 2)


@pytest.mark.parametrize("columns", [{}, {"id": "id"}])
@pytest.mark.parametrize("holders", ["p", "t", "pt"])
def test_the_other_file_loses_the_same_examples(project, holders, columns):
    ids = {"id": range(5)} if columns else {}
    project.table(y_pred=PREDICTED, **ids, **{"split": SPLIT} if "p" in holders else {})
    project.table("t.csv", y_true=ACTUAL, **ids, **{"split": SPLIT} if "t" in holders else {})
    evaluation = project.evaluate(truth="t.csv", only=TEST, columns=columns)
    assert cells(evaluation) == CHOSEN
    assert (evaluation["rows"]["unlabelled"], evaluation["reading"]["rows_not_chosen"]) == (0, 2)


@pytest.mark.parametrize("end", ["", "\n\n\n"])
def test_predictions_may_cover_just_the_chosen_rows(project, end):
    project.write("p.csv", f"y_pred\na\nb\nb\n{end}")
    project.table("t.csv", y_true=ACTUAL, split=SPLIT)
    assert cells(project.evaluate(truth="t.csv", only=TEST)) == CHOSEN


def test_an_undeclared_id_in_another_order_decides_which_rows_go(project):
    project.table(id="vwxyz"[::-1], y_pred=PREDICTED[::-1])
    project.table("t.csv", id="vwxyz", y_true=ACTUAL, split=SPLIT)
    assert cells(project.evaluate(truth="t.csv", only=TEST)) == CHOSEN


def test_a_model_in_a_long_file_still_owes_an_answer_for_every_example(project):
    project.table(id=[1, 2, 3, 1, 2], y_pred="abaab", model="xxxyy")
    project.table("t.csv", id=[1, 2, 3], y_true="aba")
    evaluation = project.evaluate(truth="t.csv", columns={"id": "id"}, only={"model": "y"})
    assert cells(evaluation) == {("a", "a"): 1, ("b", "b"): 1, ("a", None): 1}


@pytest.mark.parametrize("ids", ["declared", "undeclared", "absent"])
@pytest.mark.parametrize("holders", ["p", "t", "pt"])
def test_one_model_s_test_rows_in_a_long_file_beside_a_truth(project, holders, ids):
    ours = {"y_pred": "bbbbb" + PREDICTED, "model": "xxxxxyyyyy"} | ({"split": SPLIT * 2} if "p" in holders else {})
    theirs = {"y_true": ACTUAL} | ({"split": SPLIT} if "t" in holders else {})
    if ids != "absent":
        ours["id"] = "vwxyz" * 2
        theirs = {name: values[::-1] for name, values in (theirs | {"id": "vwxyz"}).items()}
    project.table(**ours)
    project.table("t.csv", **theirs)
    shared = {"predictions": "p.csv", "truth": "t.csv", "columns": {"id": "id"} if ids == "declared" else {}}
    assert cells(project.evaluate(**shared, only=TEST, evaluations=[{"only": {"model": "y"}}])) == CHOSEN


def test_an_evaluation_can_take_every_row_again(project):
    project.table(y_true=ACTUAL, y_pred=PREDICTED, split=SPLIT)
    project.write("report.yaml", "predictions: p.csv\nonly: {split: test}\nevaluations: [{only: null}]")
    assert project.report()["evaluations"][0]["rows"]["scored"] == 5


def test_rows_whose_order_could_be_read_two_ways_are_refused(project):
    project.table(y_pred="abababab", model="xxxxyyyy", split=["test", "train"] * 4)
    project.table("t.csv", y_true="abab")
    assert "Name an id column" in project.refusal(truth="t.csv", only=TEST | {"model": "y"})


def test_other_rows_of_the_same_file_are_not_stale_predictions(project):
    project.table(y_true="abab", y_pred="abbb", model="xxyy")
    project.configure(history="history", only={"model": "x"}).build(record=True, date="2026-03-30")
    assert "same_predictions" in {finding["kind"] for finding in project.report()["findings"]}
    project.configure(history="history", only={"model": "y"})
    assert "same_predictions" not in {finding["kind"] for finding in project.report()["findings"]}


def test_two_models_in_a_long_file_are_paired_by_their_ids(project):
    project.table(id="pqrrqp", y_true="abaaba", y_pred="abbaaa", model="xxxyyy")
    both = [{"name": "x", "only": {"model": "x"}}, {"name": "y", "only": {"model": "y"}, "baseline": "x"}]
    comparison = project.evaluate(predictions="p.csv", evaluations=both)["comparison"]
    assert (comparison["paired"], comparison["fixed"], comparison["broken"]) == (True, 1, 1)


def test_a_column_that_both_sides_share_a_name_for_means_the_truth(project):
    project.table(label="abca")
    project.table("t.csv", label="aabc")
    evaluation = project.evaluate(truth="t.csv", labels=list("abc"), only={"label": ["a", "b"]})
    assert cells(evaluation) == {("a", "a"): 1, ("a", "b"): 1, ("b", "c"): 1}


def test_rows_that_are_left_out_are_not_checked_and_messages_name_the_file_s_line(project):
    project.table(y_true=[1, 1, 0, 0, 1], s=["", 0.9, "n/a", 0.2, 0.8], split=SPLIT)
    assert project.evaluate(only=TEST, columns={"score": "s"})["rows"]["scored"] == 3
    project.table(y_true=[1, 1, 0, 0, 1], s=["", 0.9, "n/a", 0.2, "oops"], split=SPLIT)
    assert "line 6" in project.refusal()


def test_counts_and_shards_are_chosen_from(project):
    project.table("p1.csv", y_true="ab", y_pred="ab", n=[5, 7], split=["test", "train"])
    project.table("p2.csv", split=["train", "test"], y_true="ab", y_pred="ba", n=[11, 13])
    evaluation = project.evaluate(predictions="p?.csv", only=TEST, columns={"count": "n"})
    assert (cells(evaluation), evaluation["reading"]["rows_not_chosen"]) == ({("a", "a"): 5, ("b", "a"): 13}, 18)


def test_a_large_file_keeps_its_rows_in_line(project):
    actual, fold = np.random.default_rng(0).integers(0, 3, (2, 300_000))
    pd.DataFrame({"y_true": actual, "fold": fold}).to_parquet(project.folder / "t.parquet", row_group_size=50_000)
    pd.DataFrame({"y_pred": actual}).to_csv(project.folder / "p.csv", index=False)
    evaluation = project.evaluate(truth="t.parquet", only={"fold": 1})
    assert (evaluation["rows"]["scored"], evaluation["metrics"]["accuracy"]["value"]) == ((fold == 1).sum(), 1)


def test_a_folder_s_partition_is_chosen_from_with_decimal_commas(project):
    project.write("out/split=test/part.csv", "y_true;s\n1;0,9\n0;0,2\n0;0,6\n")
    project.write("out/split=train/part.csv", "y_true;s\n1;0,1\n")
    evaluation = project.evaluate(predictions="out", only=TEST, columns={"score": "s"})
    assert cells(evaluation) == {("1", "1"): 1, ("0", "0"): 1, ("0", "1"): 1}


def test_a_nested_field_and_many_score_columns_are_chosen_from(project):
    labels = [f"c{index}" for index in range(25)]
    records = [
        {"y_true": actual, "meta": {"split": split}, "p": {label: float(label == actual) for label in labels}}
        | ({"y_true": "c0"} if split == "train" else {})
        for actual in labels
        for split in ("train", "test")
    ]
    project.write("p.jsonl", "\n".join(map(json.dumps, records)))
    keys = {"labels": labels, "only": {"meta.split": "test"}, "columns": {"class_scores": "p.{label}"}}
    assert cells(project.evaluate(predictions="p.jsonl", **keys)) == {(label, label): 1 for label in labels}


def test_a_frame_is_chosen_from():
    frame = pd.DataFrame({"y_true": list(ACTUAL), "y_pred": list(PREDICTED), "split": SPLIT, "age": [4, 9, 2, 8, 8.5]})
    assert cells(marksheet.evaluate("y_true", "y_pred", data=frame, only=TEST).to_dict()) == CHOSEN


@pytest.mark.parametrize(
    ("only", "message"),
    [
        ({"split": ["test", "vaild"]}, "never holds 'vaild', which `only` asks for. Its values are 'test', 'train'"),
        ({"spilt": "test"}, "has no column 'spilt'"),
        ({"split": "train", "y_true": "a"}, "no row meets all of `only`"),
    ],
)
def test_a_choice_that_cannot_be_meant_is_refused(project, only, message):
    project.table(y_true=ACTUAL, y_pred=PREDICTED, split=SPLIT)
    assert message in project.refusal(only=only).replace('"', "'")
