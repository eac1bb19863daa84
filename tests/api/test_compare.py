import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn import metrics as sk

import marksheet

# Sorted by class, so that two separate sources would not be paired.
Y, OLD, NEW = list("aaabbb"), list("abbbba"), list("aaabaa")


def pairing(result):
    found = result.to_dict()["evaluations"][1]["comparison"]
    return found["baseline"], found["paired"], found["examples"], found["fixed"], found["broken"]


def test_models_share_one_truth_and_so_are_paired():
    assert pairing(marksheet.compare(Y, {"old": OLD, "new": NEW})) == ("old", True, 6, 2, 1)
    frame = pd.DataFrame({"y": Y, "a": OLD, "b": NEW})
    assert pairing(marksheet.compare("y", {"old": "a", "new": "b"}, data=frame)) == ("old", True, 6, 2, 1)
    assert pairing(marksheet.compare(iter(Y), {1: "a", 2: NEW}, data=frame, id=range(6))) == ("1", True, 6, 2, 1)


def test_a_lazy_frame_is_computed_once_for_all_models():
    orders = iter([slice(None), slice(None, None, -1)])
    frame = pl.LazyFrame({"old": OLD, "new": NEW, "y": Y}).map_batches(lambda rows: rows[next(orders)])
    assert pairing(marksheet.compare("y", {"old": "old", "new": "new"}, data=frame)) == ("old", True, 6, 2, 1)


def test_gates_judge_the_candidates_and_not_the_baseline():
    models, gates = {"new": NEW, "old": OLD}, [{"metric": "accuracy", "min": 0.6, "max_drop": 0}]
    result = marksheet.compare(Y, models, baseline="old", gates=gates)
    assert [len(each["gates"]) for each in result.to_dict()["evaluations"]] == [2, 0]
    assert result.passed
    assert not marksheet.compare(Y, models, baseline="new", gates=gates).passed


def test_requirements_is_another_name_for_gates():
    models, gates = {"old": OLD, "new": NEW, "same": OLD}, [{"metric": "accuracy", "min": 0.6, "max_drop": 0}]
    report = marksheet.compare(Y, models, requirements=gates, date="2026-03-31").to_dict()
    assert [len(each["gates"]) for each in report["evaluations"]] == [0, 2, 2]
    assert report == marksheet.compare(Y, models, gates=gates, date="2026-03-31").to_dict()


def test_each_model_has_its_own_scores_and_takes_no_others_predictions():
    rng = np.random.default_rng(3)
    y = rng.integers(0, 2, 300)
    old, new = (1 / (1 + np.exp((1 - 2 * y) * skill - rng.normal(size=300))) for skill in (0.5, 2))
    frame = pd.DataFrame({"y": y, "y_pred": old > 0.5, "p": old, "q": new})
    models = {"old": {"predicted": "y_pred", "score": "p"}, "new": {"score": "q", "threshold": 0.3}}
    flat = marksheet.compare("y", models, data=frame).flat()
    assert flat["new/accuracy"] == pytest.approx(sk.accuracy_score(y, new >= 0.3))
    assert flat["new/change/roc_auc"] == pytest.approx(sk.roc_auc_score(y, new) - sk.roc_auc_score(y, old))


def test_another_models_column_is_not_taken_for_counts():
    assert marksheet.compare([5, 7, 9], {"old": [5, 7, 9], "new": [5, 9, 9]}).flat()["new/accuracy"] == 2 / 3


@pytest.mark.parametrize(
    ("models", "keywords", "message"),
    [
        ([OLD, NEW], {}, "two or more models by name"),
        ({"old": OLD, "new": NEW}, {"baseline": "olde"}, "Did you mean 'old'"),
        ({"old": OLD, "new": {}}, {}, "`class_scores` for 'new'"),
        ({"old": OLD, "new": {"scores": []}}, {}, "Did you mean 'score'"),
        ({"old": OLD, "new": NEW}, {"score": {"old": [], "new": []}}, "goes with its name"),
        ({"old": OLD, "new": NEW}, {"gates": [], "requirements": []}, "two names for one list"),
        ({"old": OLD, "new": NEW[1:]}, {}, "'new: predicted' has 5"),
    ],
)
def test_misuse_is_named(models, keywords, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        marksheet.compare(Y, models, **keywords)
