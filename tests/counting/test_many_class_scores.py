import json

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy.special import softmax
from sklearn import metrics as sk

import marksheet
from marksheet.examples import staging
from marksheet.readers.names import ColumnRequest, Headings

pytestmark = pytest.mark.filterwarnings("ignore:::sklearn")
PATTERN = {"class_scores": "p_{label}"}
MODELS = [{"name": "old", "predictions": "old.csv"}, {"name": "new", "predictions": "new.csv", "baseline": "old"}]


def examples(rows, classes, seed=0):
    """Actual classes, which do not depend on the seed, and logits."""
    actual = np.random.default_rng(0).permutation(rows) % classes
    return actual, 3 * np.eye(classes)[actual] + np.random.default_rng(seed).normal(size=(rows, classes))


def frame(scores, **others):
    return pd.DataFrame({**others, **{f"p_{label}": each for label, each in enumerate(scores.T)}})


def values(evaluation):
    names = "roc_auc", "average_precision", "log_loss", "brier", "accuracy"
    return [evaluation["metrics"][name]["value"] for name in names]


def expected_for(actual, scores):
    ranking = sk.roc_auc_score(actual, scores, multi_class="ovr"), sk.average_precision_score(actual, scores)
    losses = sk.log_loss(actual, scores), sk.brier_score_loss(actual, scores)
    return pytest.approx([*ranking, *losses, sk.accuracy_score(actual, scores.argmax(axis=1))], abs=1e-11)


@pytest.mark.parametrize("form", ["csv", "parquet", "jsonl", "npy"])
def test_every_format_agrees_with_scikit_learn(project, form):
    actual, logits = examples(260, 130)
    scores, path = softmax(logits, axis=1), project.folder / f"scores.{form}"
    table, keys = frame(scores, y_true=actual), {"columns": PATTERN}
    if form == "npy":
        np.save(path, logits + 900)
        project.table("t.csv", y_true=actual)
        keys = {"truth": "t.csv", "logits": True}
    elif form == "jsonl":
        pl.from_pandas(table).write_ndjson(path)
    else:
        getattr(table, f"to_{form}")(path, index=False)
    evaluation = project.evaluate(predictions=path.name, labels=list(range(130)), **keys)
    assert values(evaluation) == expected_for(actual, scores)


@pytest.mark.parametrize(
    "hold", [np.asarray, pd.DataFrame, lambda scores: pl.DataFrame(scores, list(map(str, range(130))))]
)
def test_arrays_and_frames_agree_with_scikit_learn(hold):
    actual, logits = examples(260, 130)
    result = marksheet.evaluate(actual, class_scores=hold(logits), labels=range(130), logits=True)
    assert values(result.to_dict()) == expected_for(actual, softmax(logits, axis=1))


def test_long_shards_in_other_orders_are_joined_by_id_and_grouped(project):
    actual, logits = examples(5000, 24)
    scores, group = softmax(logits, axis=1), np.arange(5000) % 2
    table = frame(scores, id=range(5000)).sample(frac=1, random_state=0)
    table[:4500].to_csv(project.folder / "part-1.csv", index=False)
    table[4500:].iloc[:, ::-1].to_csv(project.folder / "part-2.csv", index=False)
    project.table("t.csv", id=range(5000), y_true=actual, g=group)
    evaluation = project.evaluate(
        predictions="part-*.csv", truth="t.csv", columns={"id": "id", **PATTERN}, slices=["g"]
    )
    assert values(evaluation) == expected_for(actual, scores)
    assert [values(each) for each in evaluation["slices"]] == [
        expected_for(actual[at::2], scores[at::2]) for at in (0, 1)
    ]


def leaves(value):
    if isinstance(value, dict):
        return [leaf for each in value.items() for leaf in leaves(list(each))]
    return [leaf for each in value for leaf in leaves(each)] if isinstance(value, list) else [value]


def in_grid_and_in_columns(project, monkeypatch, **keys):
    """Every value of the evaluations, each way."""
    project.configure(labels=list(range(24)), **keys)
    for most in (20, 24):
        monkeypatch.setattr(staging, "_MOST_SCORE_COLUMNS", most)
        yield leaves(json.loads(project.document("json"))["evaluations"])


@pytest.mark.parametrize("scale", [1, 100])
def test_a_grid_gives_the_same_report_as_columns_with_ties_and_counts(project, monkeypatch, scale):
    actual, logits = examples(200, 24)
    scores = scale * softmax(logits, axis=1).round(2)
    answers = np.where(np.arange(200) % 9, scores.argmax(axis=1).astype(str), "")
    frame(scores, y_true=actual, y_pred=answers, n=np.arange(200) % 4).to_csv(project.folder / "p.csv", index=False)
    ours, theirs = in_grid_and_in_columns(project, monkeypatch, predictions="p.csv", columns={"count": "n", **PATTERN})
    assert ours == [pytest.approx(each, rel=1e-8) if isinstance(each, float) else each for each in theirs]


def test_a_grid_gives_the_same_comparison_as_columns(project, monkeypatch):
    for seed, name, rows in (1, "old", slice(290)), (2, "new", slice(5, None)):
        actual, logits = examples(300, 24, seed)
        frame(logits, id=range(300))[rows].to_csv(project.folder / f"{name}.csv", index=False)
    # The last group has one class, and so no AUC.
    project.table("t.csv", id=range(300), y_true=actual, g=np.where(actual, np.arange(300) % 2, 2))
    keys = {"evaluations": MODELS, "truth": "t.csv", "columns": {"id": "id", **PATTERN}, "logits": True}
    gates = [{"metric": "roc_auc", "max_drop": 0.5, "slice": "g"}]
    ours, theirs = in_grid_and_in_columns(project, monkeypatch, **keys, slices=["g"], gates=gates)
    assert ours == [pytest.approx(each, rel=1e-8) if isinstance(each, float) else each for each in theirs]


@pytest.mark.parametrize("bad", ["", "NaN", "-inf", "high"])
def test_a_bad_score_names_its_row_and_column(project, bad):
    actual, logits = examples(48, 24)
    table = frame(logits, y_true=actual).astype(str)
    table.loc[30, "p_22"] = bad
    table.to_csv(project.folder / "p.csv", index=False)
    assert "p.csv, line 32: column 'p_22'" in project.refusal(predictions="p.csv", columns=PATTERN)


def test_a_file_that_needs_tidying_gives_the_same_values(project):
    actual, logits = examples(48, 24)
    scores = softmax(logits, axis=1)
    project.write("p.csv", frame(scores, y_true=actual).to_csv(index=False, sep=";", decimal=",") + ";\n")
    assert values(project.evaluate(predictions="p.csv", columns=PATTERN)) == expected_for(actual, scores)


def test_other_classes_scores_are_refused(project):
    actual, logits = examples(48, 24)
    scores, answers = logits[:, ::-1].copy(), logits.argmax(axis=1).astype(str)
    # In two rows every class ties for the highest score, and one row has no prediction.
    scores[:2], answers[2] = 0, ""
    frame(scores, y_true=actual, y_pred=answers).to_csv(project.folder / "p.csv", index=False)
    assert "only 2 of 47 rows" in project.refusal(predictions="p.csv", columns=PATTERN)


@pytest.mark.parametrize("name", [None, "label", "Label", "LABEL", "p_1", "absent", ""])
def test_headings_find_what_a_plain_search_does(name):
    names, wanted = ["Label", "", " label", "p.1", "P 1", "y_true"], ColumnRequest("actual", name)
    assert Headings(names).find(wanted) == wanted.among(names)
