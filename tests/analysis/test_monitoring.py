"""Drift in the predictions, and labels that are missing."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import chi2

import marksheet

SCORES = {"labels": [0, 1], "columns": {"actual": False, "score": "p"}}


def compared(before, now, **keys):
    sides = [{"name": "old", "predictions": before}, {"name": "new", "predictions": now, "baseline": "old"}]
    return marksheet.build({"evaluations": sides, **keys}, formats=[]).to_dict()


def psi(before, now):
    before, now = (np.where(each > 0, each / each.sum(), 0.5 / each.sum()) for each in map(np.array, (before, now)))
    return ((now - before) * np.log(now / before)).sum()


def kinds(report):
    return [each["kind"] for each in report["findings"]]


def answers(*counts):
    return pd.DataFrame({"y_pred": np.repeat(list("abc")[: len(counts)], counts)})


def test_psi_of_scores_is_in_the_baselines_deciles_and_no_edge_is_a_score():
    rng = np.random.default_rng(2)
    before, now = (pd.DataFrame({"p": rng.beta(a, 3, 2000).round(5)}) for a in (2, 2.8))
    old, new = compared(before, now, **SCORES)["evaluations"]
    edges = old["predictions"]["edges"]
    assert edges == pytest.approx(np.quantile(before.p, np.arange(1, 10) / 10), abs=0.002)
    assert not set(edges) & set(before.p)
    counts = (np.histogram(each.p, [0, *edges, 1])[0] for each in (before, now))
    assert new["metrics"]["psi"]["value"] == pytest.approx(psi(*counts))
    assert {name for name, each in new["metrics"].items() if each["value"] is not None} == {"psi"}
    assert new["rows"]["unlabelled"] == 2000


def test_equal_edges_merge_and_an_empty_bin_holds_half_an_example():
    before, now = (pd.DataFrame({"p": np.repeat([0, 0.5, 1], each)}) for each in ([900, 60, 40], [150, 50, 0]))
    assert compared(before, now, **SCORES)["evaluations"][1]["metrics"]["psi"]["value"] == pytest.approx(
        psi([900, 100], [150, 50])
    )
    found = compared(answers(50, 50), answers(40, 40, 20), columns={"actual": False})
    assert found["evaluations"][1]["metrics"]["psi"]["value"] == pytest.approx(psi([50, 50, 0], [40, 40, 20]))


@pytest.mark.parametrize("times", [1, 2, 3, 4])
def test_a_warning_needs_more_than_chance_would_give(times):
    counts = np.array([[25, 15], [17, 23]]) * times
    is_beyond = psi(*counts) > 2 / (40 * times) * chi2.ppf(0.95, 1)
    assert is_beyond == (times > 1)
    found = compared(answers(*counts[0]), answers(*counts[1]), columns={"actual": False})
    assert ("prediction_drift" in kinds(found)) == is_beyond


def test_a_recorded_run_needs_more_evidence_of_drift_than_a_baseline(project):
    before, now = answers(60, 60), answers(80, 40)
    assert "prediction_drift" in kinds(compared(before, now, columns={"actual": False}))
    project.configure(columns={"actual": False}, history="history")
    for day, rows in enumerate((before, now), 1):
        project.write("p.csv", rows.to_csv(index=False))
        report = project.build(record=True, date=f"2026-03-0{day}").to_dict()
    assert report["evaluations"][0]["metrics"]["psi"]["value"] > 0.1
    assert "prediction_drift" not in kinds(report)


def test_copies_within_a_cluster_do_not_make_a_drift():
    before, now = (pd.concat([each.assign(who=each.index)] * 10) for each in (answers(25, 15), answers(17, 23)))
    assert kinds(compared(before, now, columns={"actual": False})) == ["prediction_drift"]
    assert kinds(compared(before, now, columns={"actual": False, "cluster": "who"})) == []


def test_weights_and_unlabelled_rows_count_and_classes_match_in_any_spelling():
    before = pd.DataFrame({"y_true": [0, 1, 0, 1], "y_pred": [0, 1, 0, 0], "w": [1, 2, 3, 4]})
    now = pd.DataFrame({"y_true": ["0", "1", "", ""], "y_pred": ["0", "0", "1.0", "0"], "w": [1, 1, 5, 3]})
    new = compared(before, now, columns={"weight": "w"}, paired=False)["evaluations"][1]
    assert new["metrics"]["psi"]["value"] == pytest.approx(psi([8, 2], [5, 5]))
    assert new["labelling"] == pytest.approx(
        {"share": 0.2, "lowest_accuracy": 0.1, "highest_accuracy": 0.9, "biased": False}
    )


def test_on_the_same_examples_psi_is_measured_and_is_no_warning():
    found = marksheet.compare([0, 1] * 200, {"old": [0, 1] * 200, "new": [0, 1] * 40 + [0] * 320}).to_dict()
    assert found["evaluations"][1]["metrics"]["psi"]["value"] == pytest.approx(psi([200, 200], [360, 40]))
    assert "prediction_drift" not in kinds(found)


@pytest.mark.parametrize(
    ("unlabelled", "is_biased", "has_bounds"),
    [((20, 60), False, True), ((0, 3), False, False), ((0, 400), True, True), ((30, 0), True, False)],
)
def test_labels_are_biased_where_their_share_differs_by_prediction(unlabelled, is_biased, has_bounds):
    cells = [(1, 1, 180), (0, 1, 20), (0, 0, 600), (None, 1, unlabelled[0]), (None, 0, unlabelled[1]), (None, None, 5)]
    rows = pd.DataFrame(cells, columns=["y_true", "y_pred", "n"]).astype("Int64")
    found = marksheet.evaluate(data=rows, count="n", gates=[{"metric": "accuracy", "min": 0.5}])
    labelling = found.to_dict()["labelling"]
    assert (labelling["biased"], labelling["lowest_accuracy"] is not None) == (is_biased, has_bounds)
    assert found.outcome == ("doubtful" if labelling["biased"] else "passed")


def test_a_truth_with_few_of_the_ids_can_keep_the_rest_as_unlabelled(project):
    project.table(id=range(300), y_pred=[1] * 60 + [0] * 240)
    project.table("t.csv", id=range(100), y_true=[1] * 50 + [0] * 50)
    keys = {"truth": "t.csv", "columns": {"id": "id"}}
    assert "If the others have no label yet, set `partial: false`." in project.refusal(**keys)
    assert project.evaluate(**keys, partial=False)["labelling"]["biased"]


def test_keys_that_need_labels_are_left_aside(project):
    project.table(p=np.linspace(0, 1, 50), g="xy" * 25)
    keys = {
        "costs": {"false_positive": 1, "false_negative": 2},
        "headline": "cost",
        "prevalence": 0.1,
        "examples": True,
    }
    keys |= {
        "truth": "absent.csv",
        "operating_points": [{"recall": 0.9}],
        "find_segments": ["g"],
        "output": {"add": ["diagnostic", "gains"]},
    }
    gates = [{"metric": "cost", "max": 1}, {"metric": "recall", "class": 1, "min": 0.9}]
    found = project.evaluate(**SCORES, **keys, gates=gates)
    assert [(each["status"], each["reason"]) for each in found["gates"]] == [("skipped", "no_labels")] * 2
    assert project.build("html", "md", "junit").outcome == "none"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"columns": {"actual": False, "score": "p", "predicted": False}}, "a score needs its two `labels`"),
        (SCORES | {"threshold": {"recall": 0.9}}, "`actual: false` cannot be combined"),
        (SCORES | {"gates": [{"metric": "psi", "max": 0.1}]}, "psi has nothing to compare"),
        (SCORES | {"gates": [{"metric": "psi", "max_drop": 0.1}]}, "takes only max"),
        (SCORES | {"labels": ["b", "c"], "positive": "b"}, "'a'"),
        ({}, "If there are no labels yet, set `columns: {actual: false}`"),
    ],
)
def test_what_cannot_be_done_is_refused(project, keys, message):
    project.table(y_true=[""] * 4, y_pred="abab", p=[0.1, 0.9, 0.2, 0.8])
    assert message in project.refusal(**keys)


def counted(*cells):
    return pd.DataFrame(cells, columns=["y_true", "y_pred", "n"]).astype("Int64")


def test_biased_labels_do_not_condemn_an_unchanged_model():
    before = counted((1, 1, 600), (0, 1, 400), (1, 0, 400), (0, 0, 8600))
    now = counted((1, 1, 600), (0, 1, 400), (1, 0, 40), (0, 0, 860), (None, 0, 8100))
    found = compared(before, now, columns={"count": "n"})
    comparison = found["evaluations"][1]["comparison"]
    assert comparison["verdict"] == "unclear"
    assert comparison["metrics"]["accuracy"]["value"] == pytest.approx(1460 / 1900 - 0.92)
    assert {each["level"] for each in found["findings"] if each["kind"].endswith("_fell")} == {"warning"}


def test_a_drop_at_the_baselines_mix_is_significant_though_the_classes_move_apart():
    before = counted((0, 0, 8550), (0, 1, 450), (1, 1, 500), (1, 0, 500))
    now = counted((0, 0, 800), (0, 1, 200), (1, 1, 8100), (1, 0, 900))
    comparison = compared(before, now, columns={"count": "n"})["evaluations"][1]["comparison"]
    assert comparison["metrics"]["accuracy"]["value"] == pytest.approx(0.9 * -0.15 + 0.1 * 0.4)
    assert comparison["metrics"]["accuracy"]["high"] < -0.07
    assert comparison["p_value"] < 1e-6


def test_other_classes_from_the_same_scores_are_drift():
    scores = np.linspace(0, 1, 1000)
    before, now = (pd.DataFrame({"p": scores, "y_pred": (scores > each).astype(int)}) for each in (0.9, 0.3))
    (finding,) = compared(before, now, **SCORES)["findings"]
    assert "The mix of predictions has shifted" in finding["text"]
    assert "rose from 10.0% to 70.0%" in finding["text"]


@pytest.mark.parametrize("score", [0.1, 0.45])
def test_a_constant_score_can_drift_either_way(score):
    before, now = (pd.DataFrame({"p": [each] * 200}) for each in (0.3, score))
    found = compared(before, now, **SCORES)
    assert kinds(found) == ["prediction_drift"]
    assert 0.3 not in found["evaluations"][0]["predictions"]["edges"]
