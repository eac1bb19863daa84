import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn import metrics as sk

import marksheet
from marksheet import limits
from marksheet.stats.estimates import Difference, Estimate
from marksheet.stats.repeats import Spread
from marksheet.stats.seed_variance import with_seed_variance

from helpers import answers

SIZE = 300
ACTUAL = np.random.default_rng(0).integers(0, 2, SIZE)
SEEDS = {"path": "new/*.csv", "repeats": True}


def seeds(accuracies, start=0):
    return [answers(ACTUAL, each, 2, np.random.default_rng(seed)) for seed, each in enumerate(accuracies, start + 1)]


def save(project, folder, models, **more):
    for seed, said in enumerate(models):
        project.table(f"{folder}/seed{seed}.csv", y_pred=said, **more)


def test_the_mean_and_spread_of_folds():
    (said,), fold = seeds([0.8]), np.arange(SIZE) % 11
    score = np.random.default_rng(9).random(SIZE) / 2 + said / 2
    found = marksheet.evaluate(ACTUAL, said, score=score, repeat=fold, same_examples=False).to_dict()
    folds = [fold == each for each in range(11)]
    expected = {
        "macro_f1": [sk.f1_score(ACTUAL[each], said[each], average="macro") for each in folds],
        "roc_auc": [sk.roc_auc_score(ACTUAL[each], score[each]) for each in folds],
    }
    repeats = found["repeats"]
    for name, values in expected.items():
        assert repeats["metrics"][name] == pytest.approx(
            {"mean": np.mean(values), "sd": np.std(values, ddof=1), "count": 11}
        )
        assert [each["metrics"][name] for each in repeats["each"]] == pytest.approx(values)
    recalls = [sk.recall_score(ACTUAL[each], said[each]) for each in folds]
    assert repeats["classes"][1]["metrics"]["recall"]["sd"] == pytest.approx(np.std(recalls, ddof=1))
    assert [each["name"] for each in repeats["each"]] == list(map(str, range(11)))
    assert found["rows"]["clusters"] is None


LAYOUTS = {
    "declared ids": ({"id": range(SIZE), "y_true": ACTUAL}, {"columns": {"id": "id"}}),
    "undeclared ids": ({"id": range(SIZE), "y_true": ACTUAL}, {}),
    "row order": ({"y_true": ACTUAL}, {}),
    "a truth by id": ({"id": range(SIZE)}, {"truth": "t.csv", "columns": {"id": "id"}}),
    "a truth by order": ({}, {"truth": "t.csv"}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("their_seeds", [1, 3, 4])
def test_seeds_are_the_same_examples_however_they_are_saved(project, layout, their_seeds):
    (columns, keys), ours, theirs = LAYOUTS[layout], seeds([0.9] * 4), seeds([0.7] * their_seeds, 4)
    save(project, "new", ours, **columns)
    save(project, "old", theirs, **columns)
    project.table("t.csv", id=range(SIZE), y_true=ACTUAL)
    old = {"name": "old", "predictions": {"path": "old/*.csv", "repeats": their_seeds > 1}}
    found = project.evaluate(evaluations=[old, {"predictions": SEEDS, "baseline": "old"}], **keys)
    pooled = marksheet.evaluate(np.tile(ACTUAL, 4), np.hstack(ours), cluster=np.tile(range(SIZE), 4)).to_dict()
    assert found["rows"] == pooled["rows"]
    assert found["metrics"]["accuracy"] == pytest.approx(pooled["metrics"]["accuracy"], abs=0.001)
    # One example's answers are assumed to be more alike than a cluster's.
    assert found["effective_size"] < pooled["effective_size"]
    assert [each["name"] for each in found["repeats"]["each"]] == [f"seed{each}.csv" for each in range(4)]
    gain = np.mean(np.equal(ours, ACTUAL)) - np.mean(np.equal(theirs, ACTUAL))
    comparison = found["comparison"]
    assert (comparison["paired"], comparison["verdict"]) == (True, "better")
    assert comparison["metrics"]["accuracy"]["value"] == pytest.approx(gain)


def test_one_lucky_seed_is_no_verdict(project):
    rows = {"id": range(SIZE), "y_true": ACTUAL, "site": ["North", "South"] * (SIZE // 2)}
    save(project, "new", seeds([0.99, 0.7, 0.75]), **rows)
    save(project, "old", seeds([0.7] * 3, 3), **rows)
    gates = [{"metric": "recall", "no_clear_drop": True, "slice": "site"}]

    def old_against_new(has_repeats):
        new = {"name": "new", "predictions": {"path": "new/*.csv", "repeats": has_repeats}}
        old = {"predictions": {"path": "old/*.csv", "repeats": has_repeats}, "baseline": "new", "gates": gates}
        report = project.configure(evaluations=[new, old], slices=["site"]).report()
        return report["evaluations"][1]["comparison"]["verdict"], report["passed"]

    assert [old_against_new(False), old_against_new(True)] == [("worse", False), ("unclear", True)]


def test_luck_is_added_with_welchs_t():
    ours, theirs, own_error = [0.80, 0.83, 0.86], [0.70, 0.78, 0.74, 0.74], 1e-9
    value = np.mean(ours) - np.mean(theirs)
    change = Difference(Estimate(value, value - own_error, value + own_error), 0.0)
    found = with_seed_variance(change, [Spread.of(np.array(each)) for each in (ours, theirs)])
    welch = stats.ttest_ind(ours, theirs, equal_var=False)
    assert [found.p_value, *found.estimate[1:]] == pytest.approx([welch.pvalue, *welch.confidence_interval()])


def test_a_hard_fold_is_not_held_against_a_comparison_on_the_same_folds():
    fold, rng = np.arange(2000) // 400, np.random.default_rng(0)
    actual, luck = rng.integers(0, 2, 2000), rng.random(2000)
    old, new = (np.where(luck < 0.5 + fold / 10 + gain, actual, 1 - actual) for gain in (0, 0.05))
    found = marksheet.compare(actual, {"old": old, "new": new}, repeat=fold, same_examples=False).to_dict()
    assert found["evaluations"][1]["comparison"]["verdict"] == "better"


def test_folds_that_are_sorted_by_class_are_not_the_same_examples(project):
    for fold in range(3):
        project.table(f"new/fold{fold}.csv", index=range(6), y_true="aaabbb", y_pred="aabbba")
    assert project.evaluate(predictions=SEEDS)["rows"]["clusters"] is None


def test_the_history_counts_the_references_luck(project):
    keys = {"predictions": SEEDS, "history": "history", "columns": {"id": "id"}}
    save(project, "new", seeds([0.99, 0.7, 0.75]), id=range(SIZE), y_true=ACTUAL)
    project.configure(**keys).build(record=True)
    save(project, "new", seeds([0.7] * 3, 3), id=range(SIZE), y_true=ACTUAL)
    comparison = project.evaluate(**keys)["comparison"]
    assert (comparison["paired"], comparison["verdict"]) == (True, "unclear")
    assert comparison["broken"] - comparison["fixed"] > 80


def test_repeats_that_cannot_be_read(project, monkeypatch):
    seed = {"repeat": "seed"}
    project.table(seed="1122", id=[1, 2, 1, 1], y_true="abaa", y_pred="abab")
    assert "line 5: the id '1' occurs 2 times in one repeat" in project.refusal(columns=seed | {"id": "id"})
    project.table(seed="1122", id=[1, 2, 1, 2], y_true="abba", y_pred="abab")
    assert "the id '1' is 'a' in one repeat and 'b' in another" in project.refusal(columns=seed | {"id": "id"})
    assert "`same_examples: true`" in project.refusal(columns=seed)
    assert project.evaluate(columns=seed | {"cluster": False})["repeats"]["count"] == 2
    assert "not both" in project.refusal(predictions={"path": "p.csv", "repeats": True}, columns=seed)
    monkeypatch.setattr(limits, "REPEATS", 1)
    assert "over 1 repeats, which is the limit" in project.refusal(columns=seed)
    project.table(seed=["1", ""], y_true="ab", y_pred="ab")
    assert "line 3: column 'seed' is empty" in project.refusal(columns=seed)


def test_seeds_that_do_not_line_up_with_their_truth(project):
    project.table("t.csv", id=[1, 2, 3], y_true="aab")
    project.table("new/0.csv", id=[1, 2, 3], y_pred="aab")
    project.table("new/1.csv", id=[3, 2, 1], y_pred="baa")
    assert "1.csv, line 2 has another 'id'" in project.refusal(predictions=SEEDS, truth="t.csv")
    project.table("new/1.csv", id=[1, 2], y_pred="aa")
    assert "the repeat '1.csv' has 2 rows" in project.refusal(predictions=SEEDS, truth="t.csv")


def test_a_long_frame_of_seeds():
    frame = pd.DataFrame(
        {"seed": np.repeat([7, 8], SIZE), "y_true": np.tile(ACTUAL, 2), "y_pred": np.hstack(seeds([0.8] * 2))}
    )
    assert marksheet.evaluate(data=frame, repeat="seed").to_dict()["rows"]["clusters"] == SIZE


def test_what_a_seed_leaves_out_is_unanswered(project):
    project.table("t.csv", id=range(SIZE), y_true=ACTUAL)
    project.table("new/0.csv", id=range(SIZE), y_pred=ACTUAL)
    project.table("new/1.csv", id=range(50), y_pred=ACTUAL[:50])
    keys = {"predictions": SEEDS, "truth": "t.csv", "columns": {"id": "id"}}
    found = project.evaluate(**keys)
    assert (found["rows"]["scored"], found["rows"]["unanswered"]) == (600, 250)
    assert [each["metrics"]["accuracy"] for each in found["repeats"]["each"]] == [1, 50 / 300]
    project.table("new/0.csv", id=range(50, SIZE), y_pred=ACTUAL[50:])
    assert project.evaluate(**keys)["rows"]["unanswered"] == 0
