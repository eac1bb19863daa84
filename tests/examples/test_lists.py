"""Lists are read as the sets that they stand for, or not at all."""

import json

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn import metrics as sk

import marksheet

RANDOM = np.random.default_rng(4)
TRUTH, SAID = RANDOM.random((2, 60, 4)) < 0.4
SETS = {"task": "multilabel"}


def lines(project, actual, predicted):
    records = ({"y_true": one, "y_pred": other} for one, other in zip(actual, predicted, strict=True))
    project.write("p.jsonl", "\n".join(map(json.dumps, records)))
    return project.configure(predictions="p.jsonl")


def figures(result):
    return tuple(result["metrics"][name]["value"] for name in ("micro_f1", "accuracy"))


def expected(truth=TRUTH, said=SAID):
    return pytest.approx((sk.f1_score(truth, said, average="micro"), sk.accuracy_score(truth, said)))


@pytest.mark.parametrize(
    "write", [str, lambda row: str(row.astype(float)), lambda row: str(list(row)), lambda row: str(row.tolist())]
)
def test_printed_arrays_of_booleans(project, write):
    project.table(y_true=map(write, TRUTH), y_pred=map(write, SAID))
    assert figures(project.evaluate(**SETS)) == expected()


def test_printed_booleans_are_not_classes(project):
    project.table(y_true=map(str, TRUTH), y_pred=map(str, SAID))
    assert "task: multilabel" in project.refusal()


def test_a_null_row_among_lists_of_bits(project):
    actual, predicted = TRUTH.astype(int).tolist(), SAID.astype(int).tolist()
    result = lines(project, [*actual, None, [1, 0, 0, 0]], [*predicted, [0, 0, 0, 1], None]).report()["evaluations"][0]
    assert figures(result) == expected(np.vstack([TRUTH, [1, 0, 0, 0]]), np.vstack([SAID, [0, 0, 0, 0]]))
    assert (result["rows"]["unlabelled"], result["rows"]["unanswered"], len(result["classes"])) == (1, 1, 4)


@pytest.mark.parametrize("row", [[1, None, 0, 0], [1, -100, 0, 0], [1, 0, 0], [0.5, 0, 0, 0]])
@pytest.mark.parametrize("side", [0, 1])
def test_a_list_of_bits_needs_every_place(project, row, side):
    sides = [TRUTH.astype(int).tolist(), SAID.astype(int).tolist()]
    sides[side][7] = row
    assert "record 8: most lists of column" in lines(project, *sides).refusal()


def test_sets_of_the_ids_0_and_1_are_not_bits():
    result = marksheet.evaluate([[0], [0, 1], [1], []], [[0], [1], [1], []]).to_dict()
    assert [each["support"] for each in result["classes"]] == [2, 2]


@pytest.mark.parametrize("separator", ["|", ",", ";"])
@pytest.mark.parametrize("is_declared", [True, False])
def test_labels_may_have_brackets(project, separator, is_declared):
    names = np.array(["[bug]", "docs", "(old)", "[ui]"])
    project.table(
        y_true=(separator.join(names[row]) for row in TRUTH), y_pred=(separator.join(names[row]) for row in SAID)
    )
    result = project.evaluate(**SETS, **({"separator": separator} if is_declared else {}))
    assert ({each["label"] for each in result["classes"]}, figures(result)) == (set(names), expected())


@pytest.mark.parametrize(("between", "keys"), [(", ", {}), ("|", {"separator": "|"}), (", ", {"separator": "|"})])
def test_lists_without_quotes_are_still_lists(project, between, keys):
    names = np.array(["law", "art", "tax", "war"])
    project.table(
        y_true=(f"[{between.join(names[row])}]" for row in TRUTH),
        y_pred=(f"[{between.join(names[row])}]" for row in SAID),
    )
    assert figures(project.evaluate(**SETS, **keys)) == expected()


ACTUAL, NULLS = [["a"], [], [], ["b"]], [["a"], None, [], None]


@pytest.mark.parametrize("form", ["jsonl", "parquet", "pandas", "polars", "lists"])
def test_a_null_prediction_is_no_answer_and_never_right(project, form):
    table = {"y_true": ACTUAL, "y_pred": NULLS, "part": ["x"] * 4}
    pl.DataFrame(table).write_parquet(project.folder / "p.parquet")
    pl.DataFrame(table).write_ndjson(project.folder / "p.jsonl")
    data = {"pandas": pd.DataFrame(table), "polars": pl.DataFrame(table), "lists": table}.get(
        form, project.folder / f"p.{form}"
    )
    for keys in ({}, {"only": {"part": "x"}}):
        result = marksheet.evaluate(data=data, **keys).to_dict()
        assert (result["rows"]["unanswered"], result["metrics"]["accuracy"]["value"]) == (2, 0.5)


def test_no_answer_is_a_mistake_in_comparisons_and_lists(project):
    lines(project, ACTUAL, ACTUAL).configure(predictions="p.jsonl", history="h", paired=True).build(
        record=True, date="2026-03-01"
    )
    lines(project, ACTUAL, NULLS).configure(predictions="p.jsonl", history="h", paired=True, examples=True)
    assert project.report(record=True, accept=True, date="2026-03-02")["evaluations"][0]["comparison"]["broken"] == 2
    assert project.report()["evaluations"][0]["comparison"]["fixed"] == 0
    assert len(project.document("mistakes").splitlines()) == 3


def test_an_empty_cell_of_text_is_the_empty_set_in_a_file_and_its_frame(project):
    path = project.table(id=range(3), y_true=["a|b", "", "b"], y_pred=["a|b", "", ""])
    for data in (path, pd.read_csv(path)):
        result = marksheet.evaluate(data=data, **SETS).to_dict()
        assert (result["rows"]["unanswered"], result["metrics"]["accuracy"]["value"]) == (0, 2 / 3)


TAGS = [["O", "B-PER", "O"], ["B-LOC", "O", "O", "O"], ["O", "B-PER"]] * 5


@pytest.mark.parametrize("spelling", [{}, {"O": 0, "B-PER": 1, "B-LOC": 2}, {"O": 7, "B-PER": 1, "B-LOC": 2}])
def test_token_tags_are_not_sets(spelling):
    actual = [[spelling.get(tag, tag) for tag in row] for row in TAGS]
    with pytest.raises(marksheet.MarksheetError, match="one row for each token"):
        marksheet.evaluate(actual, [row[::-1] for row in actual])


def test_sets_may_repeat_a_label():
    assert marksheet.evaluate(TAGS, TAGS, duplicate_labels="ignore").flat()["accuracy"] == 1
    assert marksheet.evaluate(TAGS, [sorted(set(row)) for row in TAGS]).flat()["accuracy"] == 1


def test_lists_of_bits_need_one_length_on_both_sides(project):
    assert "lists of 4 zeros and ones, but" in lines(project, TRUTH.tolist(), SAID[:, :3].tolist()).refusal()


def test_tags_between_spaces_are_not_one_label(project):
    project.table(y_true=map(" ".join, TAGS), y_pred=map(" ".join, TAGS))
    assert 'Set `separator: " "`' in project.refusal(**SETS)
