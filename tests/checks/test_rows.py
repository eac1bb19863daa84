"""Which rows count, and how often."""

import pandas as pd
import pytest

import marksheet

SIDES = {"y_true": list("aabbab"), "y_pred": list("aabbaa")}


def accuracy(result):
    return result["rows"]["scored"], result["metrics"]["accuracy"]["value"]


@pytest.mark.parametrize(
    ("name", "train", "test"),
    [("split", "train", "test"), ("Set", "Training", "validation"), ("is_train", "True", "False"), ("is_test", 0, 1)],
)
def test_training_rows_beside_test_rows_are_a_question(project, name, train, test):
    project.table(**{name: [train] * 4 + [test] * 2}, **SIDES)
    question = project.refusal()
    assert "marks 4 training rows and 2 held-out rows" in question
    assert f"`only: {{{name}: {test}}}`" in question
    assert f"`only: {{{name}: [{train}, {test}]}}`" in question
    assert accuracy(project.evaluate(only={name: test})) == (2, 0.5)
    assert accuracy(project.evaluate(only={name: [train, test]})) == (6, 5 / 6)
    assert len(project.evaluate(slices=[name], min_group=0)["slices"]) == 2


def test_the_split_may_be_in_a_frame_a_truth_or_a_folders_name(project):
    split = ["train"] * 4 + ["test"] * 2
    with pytest.raises(marksheet.MarksheetError, match="4 training rows"):
        marksheet.evaluate(data=pd.DataFrame({"split": split, **SIDES}))
    project.table("key.csv", id=range(6), split=split, y_true=SIDES["y_true"])
    project.table(id=range(6), y_pred=SIDES["y_pred"])
    keys = {"truth": "key.csv", "columns": {"id": "id"}, "partial": True}
    assert "4 training rows" in project.refusal(**keys)
    project.table(id=[4, 5], y_pred="aa")
    assert accuracy(project.evaluate(**keys)) == (2, 0.5)
    for name in ("train", "test"):
        project.table(f"out/split={name}/part.csv", **SIDES)
    assert "6 training rows" in project.refusal(predictions="out")


@pytest.mark.parametrize("values", [["test"] * 3 + ["val"] * 3, ["train"] * 6, ["train", "bus", "car"] * 2])
def test_other_splits_are_no_question(project, values):
    project.table(mode=values, **SIDES)
    assert project.evaluate()["rows"]["scored"] == 6
    assert marksheet.evaluate(data={"split": "test", **SIDES}).to_dict()["rows"]["scored"] == 6


def test_only_takes_one_value_and_its_spellings_as_a_number(project):
    project.table(g=["b", "B", "b ", "1", "1.0", "C"], y_true="aabbab", y_pred="aabbab")
    assert [project.evaluate(only={"g": each})["rows"]["scored"] for each in ("b", "B", "1", "c")] == [2, 1, 2, 1]


COUNTS = {"actual": ["ham", "ham", "spam", "spam"], "predicted": ["ham", "spam", "ham", "spam"]}


@pytest.mark.parametrize("place", [0, 1, 2])
@pytest.mark.parametrize("name", ["total", "Anzahl"])
def test_counts_are_seen_in_any_column(project, place, name):
    table = pd.DataFrame(COUNTS)
    table.insert(place, name, [412, 23, 17, 148])
    by_region = pd.concat([table.assign(region=each) for each in ("north", "south")])
    for frame in (table, by_region):
        project.write("p.jsonl", frame.to_json(orient="records", lines=True))
        assert f"`columns: {{count: {name}}}`" in project.refusal(predictions="p.jsonl")
        with pytest.raises(marksheet.MarksheetError, match="table of counts"):
            marksheet.evaluate(data=frame)
    assert project.evaluate(predictions="p.jsonl", columns={"count": name})["rows"]["scored"] == 1200


@pytest.mark.parametrize("strays", [[], [(5, 5)], [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5)]])
@pytest.mark.parametrize("lowest", [1, 2])
def test_codes_shifted_by_one_are_a_question(project, strays, lowest):
    rows = [(1, 3), *[(each, each - 1) for each in range(lowest, 6)] * 10, *strays]
    project.table(y_true=[row[0] for row in rows], y_pred=[row[1] for row in rows])
    assert "coded differently" in project.refusal()
    assert project.evaluate(labels=list(range(6)))["rows"]["scored"] == len(rows)


def test_a_model_that_always_gives_one_answer_is_not_shifted():
    assert marksheet.evaluate([0] * 80 + [1] * 20, [1] * 100).flat()["accuracy"] == 0.2


def test_an_empty_value_in_a_crossing_is_not_the_text_for_it(project):
    project.table(shift=["day"] * 6, tray=["", "", "(empty)", "(empty)", "((empty))", "x"], **SIDES)
    groups = project.evaluate(slices=[["shift", "tray"]], min_group=0)["slices"]
    assert {each["value"]: each["rows"]["scored"] for each in groups} == {
        "day × (empty)": 2,
        "day × ((empty))": 2,
        "day × (((empty)))": 1,
        "day × x": 1,
    }


def padded(size, extra):
    ids = [*range(size), *range(extra)]
    return {"idx": ids, "y_true": ["ab"[each % 3 == 0] for each in ids], "y_pred": ["ab"[each % 2] for each in ids]}


@pytest.mark.parametrize(("size", "keys"), [(12, {}), (12, {"slices": ["y_true"]}), (200_000, {})])
def test_a_samplers_padding_is_a_question(project, size, keys):
    project.table(**padded(size, 3))
    assert f"line {size + 2}: the last 3 rows repeat the first" in project.refusal(**keys)
    assert project.evaluate(**keys, columns={"id": False})["rows"]["scored"] == size + 3
    for columns in ({}, {"id": "idx"}):
        result = project.evaluate(**keys, padding="drop", columns=columns)
        assert (result["rows"]["scored"], result["rows"]["clusters"]) == (size, None)
        assert result["reading"]["padding_dropped"] == 3


def test_padding_is_seen_beside_clusters_and_dropped_from_a_frame_and_a_truth(project):
    table = padded(24, 2)
    frame = pd.DataFrame(table | {"patient_id": [each // 2 for each in table["idx"]]})
    with pytest.raises(marksheet.MarksheetError, match="`padding: drop`"):
        marksheet.evaluate(data=frame)
    assert marksheet.evaluate(data=frame, padding="drop").flat()["scored"] == 24
    project.table(idx=table["idx"], y_pred=table["y_true"])
    for length in (24, 26):
        project.table("key.csv", y_true=table["y_true"][:length])
        assert accuracy(project.evaluate(truth="key.csv", padding="drop")) == (24, 1)


@pytest.mark.parametrize(
    ("table", "clusters"),
    [
        (padded(12, 12), 12),
        (padded(12, 3) | {"idx": [*range(12), 0, 1, 5]}, 12),
        (padded(12, 3) | {"y_true": "a" * 12 + "bbb"}, None),
    ],
)
def test_other_recurring_ids_are_no_padding(project, table, clusters):
    project.table(**table)
    result = project.evaluate()
    assert (result["rows"]["scored"], result["rows"]["clusters"]) == (len(table["idx"]), clusters)


@pytest.mark.parametrize(
    "columns", [{"index": range(4), "count": [412, 23, 17, 148]}, {"Anzahl": ["12,300", 23, 17, 948]}]
)
def test_counts_are_seen_beside_row_numbers_and_with_separators(project, columns):
    project.table(**COUNTS, **columns)
    assert "table of counts" in project.refusal()


def test_padding_is_dropped_from_each_devices_file_and_needs_ids(project):
    table = pd.DataFrame(padded(10, 2))
    for rank in range(4):
        project.write(f"out/rank{rank}.csv", table[rank::4].to_csv(index=False))
    result = project.evaluate(predictions="out", padding="drop")
    assert accuracy(result) == (10, (table.y_true == table.y_pred)[:10].mean())
    project.write("p.csv", table.drop(columns="idx").to_csv(index=False))
    assert "`padding` needs ids" in project.refusal(padding="drop")


@pytest.mark.parametrize("weight", ["-0.5", "inf", ""])
def test_a_weight_is_a_number_from_0_up(project, weight):
    project.table(y_true="aab", y_pred="abb", w=[1, weight, 2])
    assert "line 3: column 'w'" in project.refusal(columns={"weight": "w"})


@pytest.mark.parametrize(("end", "is_refused"), [("NA\n\n", True), ("\n \n", False)])
def test_only_empty_lines_may_end_a_file_of_scores(project, end, is_refused):
    project.table("t.csv", y_true=[0, 1, 0, 1, 1])
    project.write("p.csv", f"s\n0.1\n0.9\n0.2\n0.8\n{end}")
    keys = {"truth": "t.csv", "columns": {"score": "s"}}
    if is_refused:
        assert "line 6: column 's' holds 'NA'" in project.refusal(**keys)
    else:
        assert project.evaluate(**keys)["rows"]["unanswered"] == 1
