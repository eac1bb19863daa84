"""The quick ways to stage and to rank give what the plain ones do."""

from itertools import product

import duckdb
import numpy as np
import pytest
from sklearn import metrics as sk

from marksheet.examples import shortcuts, staging
from marksheet.readers.sql_text import as_id, plain_id

from helpers import cells


@pytest.mark.parametrize("first", ["a,a,x\nb,b,x\n", "a,,x\n,b,\n"])
def test_values_and_blank_rows_past_the_first_rows(project, monkeypatch, first):
    project.write("p.csv", f"y_true,y_pred,g\n{first}c,a,y\n,,\n , ,\na,,x\n,b,x\nb,c,\n")
    keys = {"slices": ["g"], "min_group": 0}
    expected = project.evaluate(**keys)
    assert cells(expected)["c", "a"] == 1
    assert expected["rows"]["scored"] + expected["rows"]["unlabelled"] == 6
    monkeypatch.setattr(shortcuts, "_ROWS_PEEKED", 2)
    assert project.evaluate(**keys) == expected


def test_a_repeated_id_is_found_in_any_share_of_the_hashes(project, monkeypatch):
    monkeypatch.setattr(staging, "_HASHES_AT_ONCE", 3)
    for again in range(6):
        project.table(id=[*range(6), again], y_true="abababa", y_pred="abababa")
        assert "occurs 2 times" in project.refusal(columns={"id": "id"})


def test_no_id_that_has_another_spelling_is_skipped():
    pieces = ["", "0", "10", ".", "e", "E", "-", "+", "a", "_", " ", "\t", "\xa0", "e\N{COMBINING ACUTE ACCENT}"]
    ids = ["".join(each) for each in product(pieces, repeat=4)]
    differing = f"SELECT id FROM unnest($ids) t(id) WHERE {as_id('id')} <> {plain_id('id')}"
    assert duckdb.connect().execute(differing, {"ids": ids}).fetchall() == []


@pytest.mark.parametrize("weight", [None, "w"])
def test_both_ways_to_rank_are_scikit_learns(project, weight):
    rng = np.random.default_rng(0)
    truth, group = rng.integers(0, 3, (2, 300))
    scores = rng.integers(1, 4, (300, 3)) / 10  # so that ties span the ends of groups and classes
    scores[group == 1] = 0.1
    project.table(y_true=truth, g=group, w=[2] * 300, **{f"p{at}": each for at, each in enumerate(scores.T)})
    found = project.evaluate(
        columns={"class_scores": "p{label}"} | ({"weight": weight} if weight else {}), slices=["g"]
    )
    for at, each in enumerate(found["slices"]):
        marks = np.eye(3)[truth[group == at]]
        for name, peer in (("roc_auc", sk.roc_auc_score), ("average_precision", sk.average_precision_score)):
            assert each["metrics"][name]["value"] == pytest.approx(peer(marks, scores[group == at]))
