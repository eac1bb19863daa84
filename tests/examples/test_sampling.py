"""Ids or a usual name tell seeds from folds, and otherwise the build asks."""

import numpy as np
import pandas as pd
import pytest

import marksheet

ACTUAL = list("abbaabab")


def clusters(name, actual=ACTUAL * 3, **keys):
    repeat = pd.Series(np.repeat([1, 2, 3], 8)[: len(actual)], name=name)
    return marksheet.evaluate(actual, actual, repeat=repeat, **keys).to_dict()["rows"]["clusters"]


def test_the_columns_name_tells_folds_from_seeds():
    assert (clusters("fold"), clusters("random_seed"), clusters("seed", (ACTUAL * 3)[:-1])) == (None, 8, 8)


@pytest.mark.parametrize("actual", [ACTUAL * 3, (ACTUAL * 3)[:-1]])
@pytest.mark.parametrize("name", ["run", None])
def test_any_other_name_is_a_question(name, actual):
    with pytest.raises(marksheet.MarksheetError, match=r"`same_examples: true`.*`same_examples: false`"):
        clusters(name, actual)
    assert clusters(name, actual, same_examples=True) == 8
    assert clusters(name, actual, same_examples=False) is None


def test_the_key_overrules_the_name():
    assert (clusters("fold", same_examples=True), clusters("seed", same_examples=False)) == (8, None)


def test_seeds_in_another_order_need_ids():
    shuffled = ACTUAL * 2 + ACTUAL[::-1]
    with pytest.raises(marksheet.MarksheetError, match="`same_examples: true`"):
        clusters("seed", shuffled)
    with pytest.raises(marksheet.MarksheetError, match="do not have the same actual classes row for row"):
        clusters("seed", shuffled, same_examples=True)


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [("test_split_seed{}", 8), ("seed={}/test_split", 8), ("seed7_fold{}", None), ("split_{}", None)],
)
def test_files_are_named_for_what_their_number_counts(project, pattern, expected):
    for number in range(3):
        project.table(f"runs/{pattern.format(number)}.csv", y_true=ACTUAL, y_pred=ACTUAL)
    assert project.evaluate(predictions={"path": "runs", "repeats": True})["rows"]["clusters"] == expected


def test_a_split_elsewhere_in_the_names_says_nothing(project):
    for number in range(3):
        project.table(f"runs/test_split_run{number}.csv", y_true=ACTUAL, y_pred=ACTUAL)
    assert "same_examples" in project.refusal(predictions={"path": "runs", "repeats": True})


@pytest.mark.parametrize("name", ["run", "seed", "fold"])
def test_ids_decide_whatever_the_name(project, name):
    table = {name: np.repeat([1, 2, 3], 8), "y_true": ACTUAL * 3, "y_pred": ACTUAL * 3}
    project.table(id=[f"e{each}" for each in range(24)], **table)
    assert project.evaluate(columns={"repeat": name})["rows"]["clusters"] is None
    project.table(id=[*"ABCDEFGH", *"DBCAEFGH", *"ABCDEFGH"], **table)
    assert project.evaluate(columns={"repeat": name})["rows"]["clusters"] == 8


def test_row_numbers_are_not_ids(project):
    project.table(index=range(24), seed=np.repeat([1, 2, 3], 8), y_true=ACTUAL * 3, y_pred=ACTUAL * 3)
    assert project.evaluate(columns={"repeat": "seed"})["rows"]["clusters"] == 8
