"""A candidate cannot pass by being tested on something easier than its baseline was."""

import numpy as np
import pytest

RANDOM = np.random.default_rng(3)
IDS = np.array([f"e{each}" for each in range(400)])
ACTUAL = RANDOM.permutation(["fraud"] * 40 + ["ok"] * 360)
IS_HARD = RANDOM.permutation([True] * 30 + [False] * 370)
SAID = np.where(IS_HARD, np.where(ACTUAL == "ok", "fraud", "ok"), ACTUAL)
BOTH = [{"name": "old", "predictions": "old.csv"}, {"name": "new", "predictions": "new.csv", "baseline": "old"}]
DECLARED = {"columns": {"id": "id"}}


def kinds(project, **keys):
    return {finding["kind"] for finding in project.configure(evaluations=BOTH, **keys).report()["findings"]}


def lacking(project, is_left_out):
    project.table("old.csv", id=IDS, y_true=ACTUAL, y_pred=SAID)
    project.table("new.csv", id=IDS[~is_left_out], y_true=ACTUAL[~is_left_out], y_pred=SAID[~is_left_out])


@pytest.mark.parametrize("keys", [DECLARED, {}, {"task": "multilabel"}])
@pytest.mark.parametrize("others", [0, 100])
def test_lacking_the_hard_examples_is_a_question(project, keys, others):
    is_left_out = IS_HARD | (np.arange(400) < others)
    lacking(project, is_left_out)
    question = project.refusal(evaluations=BOTH, **keys)
    assert f"'new' lacks {is_left_out.sum()} of its baseline's 400 examples" in question
    assert f"{1 - 30 / is_left_out.sum():.1%} on them and 100.0% on the others" in question
    assert "hard_examples_missing" in kinds(project, partial=True, **keys)


def test_leaving_the_hard_examples_unlabelled_is_the_same(project):
    project.table("old.csv", id=IDS, y_true=ACTUAL, y_pred=SAID)
    project.table("new.csv", id=IDS, y_true=np.where(IS_HARD & (ACTUAL == "ok"), "", ACTUAL), y_pred=SAID)
    assert "harder than the rest" in project.refusal(evaluations=BOTH, **DECLARED)


def test_seeds_that_lack_the_hard_examples_are_a_question(project):
    for name, kept in (("old", slice(None)), ("new", ~IS_HARD)):
        rows = {"id": IDS[kept], "y_true": ACTUAL[kept], "y_pred": SAID[kept]}
        seeds = np.repeat([1, 2], len(IDS[kept]))
        project.table(f"{name}.csv", seed=seeds, **{key: np.tile(each, 2) for key, each in rows.items()})
    for ids in ({"id": "id"}, {}):
        assert "harder than the rest" in project.refusal(evaluations=BOTH, columns={"repeat": "seed"} | ids)


@pytest.mark.parametrize("keys", [DECLARED, {}])
@pytest.mark.parametrize("rows", [20, 120])
def test_lacking_ordinary_examples_is_no_question(project, keys, rows):
    lacking(project, np.arange(400) < rows)
    assert "hard_examples_missing" not in kinds(project, **keys)


def relabelled(project, examples, instead="ok", has_ids=True):
    newer = ACTUAL.copy()
    newer[np.flatnonzero(ACTUAL == "fraud")[:examples]] = instead
    ids = {"id": IDS} if has_ids else {}
    project.table("old.csv", **ids, y_true=ACTUAL, y_pred=ACTUAL)
    project.table("new.csv", **ids, y_true=newer, y_pred=newer)


@pytest.mark.parametrize(
    ("keys", "has_ids"), [(DECLARED, True), ({}, True), ({}, False), ({"task": "multilabel"}, True)]
)
@pytest.mark.parametrize("examples", [5, 30])
def test_a_truth_that_shrinks_a_class_is_a_question(project, keys, has_ids, examples):
    relabelled(project, examples, has_ids=has_ids)
    assert f"{examples} of the 40 examples that are 'fraud' in" in project.refusal(evaluations=BOTH, **keys)
    assert "truth_changed" in kinds(project, truth_changed="accept", **keys)
    assert "truth_changed" not in kinds(project, paired=False, **keys)


def test_a_class_can_shrink_by_losing_its_labels(project):
    relabelled(project, 5, instead="")
    assert "5 of the 40 examples" in project.refusal(evaluations=BOTH, **DECLARED)


def test_a_few_corrections_are_only_a_warning(project):
    relabelled(project, 4)
    assert "truth_changed" in kinds(project, **DECLARED)


def test_another_sample_with_the_same_ids_is_no_correction(project):
    project.table("old.csv", id=IDS, y_true=ACTUAL, y_pred=ACTUAL)
    project.table("new.csv", id=IDS, y_true=ACTUAL[::-1], y_pred=ACTUAL[::-1])
    assert not project.evaluate(evaluations=BOTH, truth_changed="accept")["comparison"]["paired"]


@pytest.mark.parametrize(("before", "now"), [(False, "w"), ("w", False)])
def test_weighted_and_unweighted_runs_are_not_compared(project, before, now):
    project.table(w=np.where(IS_HARD, 9, 1), y_true=ACTUAL, y_pred=SAID)
    project.configure(history="history", columns={"weight": before}).build(record=True, date="2026-03-01")
    assert "only one is weighted" in project.refusal(history="history", columns={"weight": now})
    accepted = project.report(record=True, accept=True)["evaluations"][0]
    assert (accepted["comparison"], accepted["trend"]) == (None, None)
    assert project.report(date="2026-04-01")["evaluations"][0]["comparison"]["broken"] == 0


def test_without_ids_the_hard_examples_can_lose_their_labels_too(project):
    project.table("old.csv", y_true=ACTUAL, y_pred=SAID)
    project.table("new.csv", y_true=np.where(IS_HARD & (ACTUAL == "ok"), "", ACTUAL), y_pred=SAID)
    assert "harder than the rest" in project.refusal(evaluations=BOTH)
