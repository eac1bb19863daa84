"""An id is its text: no two are taken for one, and rows are never paired against what their ids say."""

import pytest

from marksheet.spelling import PADDING

from helpers import cells

PADS = ["\u3000", "\u200b", "\ufeff", "\u2009", "\u202f", "\xa0", "\t"]


@pytest.mark.parametrize("pad", PADS)
def test_padding_does_not_make_another_id(project, pad):
    assert pad in PADDING
    project.table("key.csv", id=["A1", "A2", "é3"], label=["cat", "dog", "cat"])
    project.table(id=[f"{pad}é3", f"A2{pad}", "A1"], prediction=["cat", "dog", "cat"])
    assert cells(project.evaluate(truth="key.csv", columns={"id": "id"})) == {("cat", "cat"): 2, ("dog", "dog"): 1}


@pytest.mark.parametrize("pad", PADS)
def test_padding_does_not_make_another_cluster_or_a_row(project, pad):
    project.table(patient=["p1", f"p1{pad}", f"{pad}p2", "p2", pad], y_true=[*"abab", pad], y_pred=[*"abab", ""])
    rows = project.evaluate(columns={"cluster": "patient"})["rows"]
    assert (rows["clusters"], rows["scored"], rows["unlabelled"]) == (2, 4, 0)
