"""An id is its text: no two are taken for one, and rows are never paired against what their ids say."""

import duckdb
import pytest

import marksheet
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


STRUCTURED = [f"subj_{subject:03}_img_{image:03}" for subject in range(40) for image in range(10)]


def two_models(project, ids, broken=14, **keys):
    """The new file is in reverse order, and its first examples broke."""
    actual = [("benign", "tumour")[place % 3 == 0] for place in range(len(ids))]
    new = ["other"] * broken + actual[broken:]
    project.table("old.csv", id=ids, y_true=actual, y_pred=actual)
    project.table("new.csv", id=ids[::-1], y_true=actual[::-1], y_pred=new[::-1])
    evaluations = [{"name": "old", "predictions": "old.csv"}, {"predictions": "new.csv", "baseline": "old"}]
    return project.evaluate(evaluations=evaluations, **keys)


@pytest.mark.parametrize("columns", [{}, {"id": "id"}])
def test_ids_whose_hashes_collide_pair_one_to_one(project, columns):
    assert duckdb.execute("SELECT count(DISTINCT hash(id)) FROM unnest(?) t(id)", [STRUCTURED]).fetchone()[0] < 400
    result = two_models(project, STRUCTURED, columns=columns)
    assert result["rows"]["clusters"] is None
    assert [result["comparison"][key] for key in ("paired_by", "examples", "broken", "fixed")] == ["id", 400, 14, 0]


def test_ids_whose_hashes_collide_join_a_truth_and_a_recorded_run(project):
    actual = [("a", "b")[place % 3 == 0] for place in range(400)]
    project.table("key.csv", id=STRUCTURED, label=actual)
    project.table(id=STRUCTURED[::-1], prediction=actual[::-1])
    project.configure(truth="key.csv", history="history").build(record=True, date="2026-03-01")
    project.table(id=STRUCTURED[1:] + STRUCTURED[:1], prediction=[*actual[1:], "a"])
    comparison = project.report()["evaluations"][0]["comparison"]
    assert (comparison["paired"], comparison["broken"], comparison["fixed"]) == (True, 1, 0)


@pytest.mark.parametrize("columns", [{"cluster": "id"}, {}, {"id": "id", "repeat": "seed"}])
def test_ids_whose_hashes_collide_are_separate_clusters(project, columns):
    actual = [("a", "b")[place % 3 == 0] for place in range(400)] * 2
    project.table(id=STRUCTURED * 2, seed=[1] * 400 + [2] * 400, y_true=actual, y_pred=actual)
    assert project.evaluate(columns=columns)["rows"]["clusters"] == 400


ORDER = [3, 0, 5, 1, 4, 2]
TRUTH = list("aabbab")


@pytest.mark.parametrize(("name", "truth_ids"), [("id", "img{}"), ("filename", "img{}"), ("id", "{}")])
def test_ids_that_are_spelled_apart_are_not_paired_by_order(project, name, truth_ids):
    project.table("key.csv", id=map(truth_ids.format, range(6)), label=TRUTH)
    project.table(**{name: [f"img{each}.jpg" for each in ORDER]}, prediction=[TRUTH[each] for each in ORDER])
    assert "p.csv, line 2 has the id 'img3.jpg', but" in project.refusal(truth="key.csv")
    assert project.evaluate(truth="key.csv", row_order=True)["metrics"]["accuracy"]["value"] == 4 / 6


@pytest.mark.parametrize("ids", [[f"img{each}.jpg" for each in ORDER], range(6)])
def test_ids_that_say_nothing_against_the_order_are_no_question(project, ids):
    project.table("key.csv", id=[f"img{each}" for each in ORDER], label=TRUTH)
    project.table(id=ids, prediction=TRUTH)
    assert project.evaluate(truth="key.csv")["metrics"]["accuracy"]["value"] == 1


@pytest.mark.parametrize("comparison", [{"baseline": "old"}, {}])
def test_two_models_cannot_follow_one_truth_in_different_orders(project, comparison):
    def build(ids, **keys):
        old = {"id": [f"img{each}" for each in range(6)], "prediction": TRUTH}
        models = [{"name": "old", "predictions": old}, {"predictions": {"id": ids, "prediction": TRUTH}, **comparison}]
        return marksheet.build({"truth": {"label": TRUTH}, "evaluations": models, **keys}, formats=[])

    with pytest.raises(marksheet.MarksheetError, match="the same ids in different orders"):
        build([f"img{each}" for each in ORDER])
    assert build([f"img{each}" for each in ORDER], row_order=True).passed
    assert build([f"request{each}" for each in ORDER]).passed
