import json

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse, stats
from sklearn import metrics as sk

import marksheet

from helpers import HOSTILE, compared_through, words

LABELS = ["law", "money", "sport news", "zoo"]
SETS = {"task": "multilabel"}


def indicators(seed, size=60, labels=4):
    """Some rows have no label, and the last label never occurs."""
    rng = np.random.default_rng(seed)
    truth = rng.random((size, labels)) < 0.35
    truth[:, -1], truth[0], truth[1, 0] = False, False, True
    scores = (0.4 * truth + 0.6 * rng.random(truth.shape)).round(2)
    scores[0], scores[:, -1] = 0.1, 0.1
    return truth, scores >= 0.5, scores


def as_lists(marks, labels=LABELS, seed=0):
    rng = np.random.default_rng(seed)
    return [rng.permutation(np.array(labels)[row]).tolist() for row in marks]


def expected(truth, said, weight=None):
    both, with_weight = (truth, said), {"sample_weight": weight}
    values = {
        "accuracy": sk.accuracy_score(*both, **with_weight),
        "hamming_loss": sk.hamming_loss(*both, **with_weight),
    }
    for average in ("micro", "macro", "weighted", "samples"):
        found = sk.precision_recall_fscore_support(*both, average=average, zero_division=0, **with_weight)
        values |= {f"{average}_{name}": each for name, each in zip(("precision", "recall", "f1"), found, strict=False)}
    return pytest.approx(values, abs=1e-11)


def values(evaluation):
    return {name: each["value"] for name, each in evaluation["metrics"].items() if name in expected(*BOTH).expected}


TRUTH, SAID, SCORES = indicators(1)
BOTH = TRUTH, SAID


@settings(max_examples=10)
@given(st.integers(0, 10**6), st.integers(2, 9), st.booleans())
def test_every_value_is_scikit_learns(seed, labels, is_weighted):
    truth, said, _ = indicators(seed, labels=labels)
    names, weight = (
        [f"t{each}" for each in range(labels)],
        np.random.default_rng(seed).random(60) if is_weighted else None,
    )
    found = marksheet.evaluate(as_lists(truth, names), as_lists(said, names, 1), names, weight=weight).to_dict()
    assert {name: each["value"] for name, each in found["metrics"].items()} == expected(truth, said, weight)
    cells = [[[each["tn"], each["fp"]], [each["fn"], each["tp"]]] for each in found["classes"]]
    assert np.array(cells) == pytest.approx(sk.multilabel_confusion_matrix(truth, said, sample_weight=weight))
    assert (found["confusion"], found["rows"]["scored"], found["task"]) == ([], 60, "multilabel")


SPELLINGS = {
    "bars": ("|".join, {"separator": "|"}),
    "bars, unstated": ("|".join, {}),
    "commas and spaces": (", ".join, {"separator": ","}),
    "a word for none": (lambda labels: ";".join(labels) or "none", {"blank": ["none"]}),
    "each twice": (lambda labels: "|".join(labels * 2), {"separator": "|"}),
    "JSON": (json.dumps, {}),
    "Python": (repr, {}),
    "a tuple": (lambda labels: repr(tuple(labels)), {}),
    "a set": (lambda labels: repr(set(labels)), {}),
    "NumPy": (lambda labels: str(np.array(labels)), {}),
    "NumPy's scalars": (lambda labels: repr(list(np.array(labels))), {}),
    "bits": (lambda labels: str([int(each in labels) for each in LABELS]), {}),
    "NumPy's bits": (lambda labels: str(np.array([float(each in labels) for each in LABELS])), {}),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_sets_as_text(project, spelling):
    write, keys = SPELLINGS[spelling]
    project.table(y_true=map(write, as_lists(TRUTH)), y_pred=map(write, as_lists(SAID, seed=1)))
    assert values(project.evaluate(labels=LABELS, **SETS, **keys)) == expected(*BOTH)


def test_real_lists_need_no_task(project):
    frame = pd.DataFrame({"y_true": as_lists(TRUTH), "y_pred": as_lists(SAID)})
    project.write("p.jsonl", frame.to_json(orient="records", lines=True))
    duckdb.connect().register("rows", frame).table("rows").write_parquet(str(project.folder / "p.parquet"))
    for data in (project.folder / "p.jsonl", project.folder / "p.parquet", frame, pl.from_pandas(frame)):
        assert values(marksheet.evaluate(data=data, labels=LABELS).to_dict()) == expected(*BOTH)
    as_sets = marksheet.evaluate(list(map(set, frame.y_true)), list(map(tuple, frame.y_pred)), LABELS)
    assert values(as_sets.to_dict()) == expected(*BOTH)


def test_a_column_for_each_label(project):
    truth, said = (pd.DataFrame(each.astype(int), columns=LABELS) for each in BOTH)
    project.write("p.csv", pd.concat([truth.add_prefix("true_"), said.add_prefix("pred_")], axis=1).to_csv())
    patterns = {"actual": "true_{label}", "predicted": "pred_{label}"}
    for labels in ({"labels": LABELS}, {}):
        assert values(project.evaluate(columns=patterns, **labels, **SETS)) == expected(*BOTH)
    project.write("t.csv", truth.astype(bool).to_csv(index_label="id"))
    project.write("p.csv", said[LABELS[::-1]].iloc[::-1].to_csv(index_label="id"))
    for labels in ({"labels": LABELS}, {}):
        assert values(project.evaluate(truth="t.csv", columns={"id": "id"}, **labels, **SETS)) == expected(*BOTH)
    np.save(project.folder / "t.npy", TRUTH)
    np.save(project.folder / "p.npy", SAID.astype(np.float32))
    assert values(project.evaluate(truth="t.npy", predictions="p.npy", **SETS)) == expected(*BOTH)
    for convert in (np.asarray, sparse.csr_matrix, lambda marks: pd.DataFrame(marks, columns=LABELS)):
        assert values(marksheet.evaluate(*map(convert, BOTH), **SETS).to_dict()) == expected(*BOTH)
    frame = pd.concat([truth.add_prefix("true_"), said.add_prefix("pred_")], axis=1)
    assert values(marksheet.evaluate(data=frame, **patterns, **SETS).to_dict()) == expected(*BOTH)


def test_any_text_is_a_label():
    names = [*HOSTILE, 'say "a, b"', "back\\slash"]
    result = marksheet.evaluate([names, names[:3]], [names[1:], names[:3]])
    assert {each["label"] for each in result.to_dict()["classes"]} == set(names)
    assert "<script>alert" not in result._repr_html_()


@pytest.mark.parametrize("is_logits", [False, True])
def test_scores_make_the_answers_and_are_ranked(is_logits):
    thresholds = dict(zip(LABELS[:3], (0.505, 0.305, 0.705), strict=True))
    truth, scores = TRUTH[:, :3], SCORES[:, :3].clip(0.01, 0.99)
    found = marksheet.evaluate(
        truth,
        None,
        LABELS[:3],
        class_scores=stats.logistic.ppf(scores) if is_logits else scores,
        threshold=thresholds,
        logits=is_logits,
        **SETS,
    ).to_dict()
    assert values(found) == expected(truth, scores >= list(thresholds.values()))
    of_scores = {
        "roc_auc": sk.roc_auc_score(truth, scores),
        "average_precision": sk.average_precision_score(truth, scores),
        "log_loss": sk.log_loss(truth.ravel(), scores.ravel()),
        "brier": sk.brier_score_loss(truth.ravel(), scores.ravel()),
    }
    assert {name: found["metrics"][name]["value"] for name in of_scores} == pytest.approx(of_scores)
    for each, marks, own in zip(found["scores"]["classes"], truth.T, scores.T, strict=True):
        best = max(sk.f1_score(marks, own >= cut) for cut in own)
        assert sk.f1_score(marks, own >= each["best_f1"]["threshold"] - 1e-9) == best
        assert each["current"]["tp"] == (marks & (own >= thresholds[each["label"]])).sum()


def test_the_labels_of_a_row_are_one_cluster():
    """Ten labels that always go together are no more evidence than one."""
    truth, said = (
        [[f"t{label}" for label in range(10)] * bool(has) for has in each[:, 0]] for each in indicators(2, 400)[:2]
    )
    many = marksheet.evaluate(truth, said).to_dict()
    one = many["classes"][0]["metrics"]
    for name in ("precision", "recall", "f1"):
        assert many["metrics"][f"micro_{name}"] == pytest.approx(one[name], abs=0.012)
    found = many["classes"][0]
    wilson = stats.binomtest(found["tp"], found["support"]).proportion_ci(method="wilson")
    assert [one["recall"]["low"], one["recall"]["high"]] == pytest.approx(list(wilson))


def test_a_table_of_counts_gives_the_ranges_of_its_rows(project):
    rows = pd.DataFrame({"y_true": map("|".join, as_lists(TRUTH)), "y_pred": map("|".join, as_lists(SAID))})
    rows = pd.concat([rows] * 3).assign(note="x")
    project.write("p.csv", rows.to_csv(index=False))
    plain = project.evaluate(**SETS)
    project.write("p.csv", rows.value_counts().rename("n").to_csv())
    counted = project.evaluate(columns={"count": "n"}, **SETS)
    for name, figure in plain["metrics"].items():
        assert counted["metrics"][name] == pytest.approx(figure)


def test_what_is_given_in_place_of_what():
    found = marksheet.evaluate([["a"], ["a", "c"], ["b"], ["c"]], [["b"], ["b", "c"], ["a", "c"], []]).to_dict()
    assert [tuple(each.values()) for each in found["swaps"]] == [("a", "b", 2), ("b", "a", 1), ("b", "c", 1)]


def test_ids_that_only_one_side_has(project):
    project.table("t.csv", id=[1, 2, 3], y_true=["a|b", "", "b"])
    project.table(id=[2, 1, 4], y_pred=["", "b|a", "a"])
    found = project.evaluate(truth="t.csv", columns={"id": "id"}, **SETS)
    assert found["rows"] == {"scored": 3, "unanswered": 1, "unlabelled": 1, "clusters": None}
    assert found["metrics"]["accuracy"]["value"] == 2 / 3


@pytest.mark.parametrize("through", ["a baseline", "the history", "separate samples", "a changed history"])
def test_comparisons_groups_and_gates(project, through):
    truth, new, _ = indicators(3, 400)
    old, site = new ^ (np.random.default_rng(0).random(new.shape) < 0.2), np.arange(400) % 2
    old[:, -1] = False
    gates = [{"metric": "hamming_loss", "no_clear_drop": True, "slice": "site"}, {"metric": "samples_f1", "min": 0.99}]
    keys = {"labels": LABELS, "slices": ["site"], **SETS}

    def save(name, said, rows=slice(None)):
        project.table(
            name,
            site=site[rows],
            y_true=map("|".join, as_lists(truth[rows])),
            y_pred=map("|".join, as_lists(said[rows])),
        )

    is_paired = through in ("a baseline", "the history")
    theirs = slice(None) if is_paired else slice(300)
    found = compared_through(through, project, save, (old, theirs), new, gates, keys)
    comparison, before, now = (
        found["comparison"],
        expected(truth[theirs], old[theirs]).expected,
        expected(truth, new).expected,
    )
    assert (comparison["paired"], comparison["verdict"]) == (is_paired, "better")
    assert values(comparison) == pytest.approx({name: now[name] - before[name] for name in now})
    assert comparison["p_value"] == comparison["metrics"]["micro_f1"]["p_value"]
    assert comparison["metrics"]["hamming_loss"]["high"] < 0
    assert [values(each) for each in found["slices"]] == [expected(truth[site == at], new[site == at]) for at in (0, 1)]
    assert [each["status"] for each in found["gates"]] == ["passed", "passed", "failed"]
    if is_paired:
        is_right, was_right = ((each == truth).all(axis=1) for each in (new, old))
        fixed, broken = (is_right & ~was_right).sum(), (was_right & ~is_right).sum()
        assert (comparison["fixed"], comparison["broken"]) == (fixed, broken)
        assert comparison["metrics"]["accuracy"]["p_value"] == pytest.approx(
            stats.binomtest(fixed, fixed + broken).pvalue
        )


def test_two_models_scores_are_compared_on_the_same_rows():
    truth, _, scores = indicators(4, 300)
    noisy = (scores + np.random.default_rng(0).random(scores.shape)) / 2
    models = {"old": {"class_scores": noisy}, "new": {"class_scores": scores}}
    change = marksheet.compare(truth, models, **SETS).to_dict()["evaluations"][1]["comparison"]["metrics"]["roc_auc"]
    old, new = (sk.roc_auc_score(truth[:, :3], each[:, :3]) for each in (noisy, scores))
    assert change["value"] == pytest.approx(new - old)
    assert 0 < change["low"] < change["high"] < change["low"] + 0.1


def test_seeds_and_clusters():
    truth, said, _ = indicators(5, 200)
    keys = {"repeat": np.arange(200) // 50, "cluster": np.arange(200) // 5, "same_examples": False}
    found = marksheet.evaluate(truth, said, **keys, **SETS).to_dict()
    assert values(found) == expected(truth, said)
    each_fold = [sk.hamming_loss(truth[at : at + 50], said[at : at + 50]) for at in range(0, 200, 50)]
    assert found["repeats"]["metrics"]["hamming_loss"]["sd"] == pytest.approx(np.std(each_fold, ddof=1))
    assert found["rows"]["clusters"] == 40


def test_thousands_of_labels_make_a_short_report(project):
    rng = np.random.default_rng(0)
    truth, said = (["|".join(f"t{each}" for each in row) for row in rng.integers(0, 5000, (4000, 3))] for _ in range(2))
    project.table(
        y_true=truth, y_pred=[one if at % 3 else other for at, (one, other) in enumerate(zip(truth, said, strict=True))]
    )
    page = project.configure(separator="|", output={"sections": ["results", "glossary"]}, **SETS).document("html")
    assert "labels with the most errors" in words(page)
    assert len(words(page).split()) < 3000


@pytest.mark.parametrize(
    ("classes", "advice"),
    [
        (["a", "b", "a|b", "b|c"], '`task: multilabel` and `separator: "|"`'),
        (["a, b", "b, a", "c, a"], 'separator: ","'),
        (["['a']", "['a', 'b']", "[]"], "Set `task: multilabel` or"),
        (["[1]", "[1, 2]"], "Set `task: multilabel` or"),
        (["tench, Tinca tinca", "goldfish, Carassius auratus", "hen"], None),
        (["Billing", "Billing, other", "Bug|Crash"], None),
        (["Sport|Tennis", "Sport|Golf", "News|Local", "News"], None),
        (["good", "bad", "very good", "very bad", "not good"], None),
        (["[0, 18]", "[18, 65]", "(65, 99]"], None),
        (["[PAD]", "[UNK]"], None),
    ],
)
def test_text_that_looks_like_sets(project, classes, advice):
    project.table(y_true=classes * 2, y_pred=classes * 2)
    if advice:
        assert advice in project.refusal()
    assert len(project.evaluate(task="multiclass" if advice else None)["classes"]) == len(classes)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"ordinal": True}, "`ordinal` has no meaning where an example has several labels"),
        ({"top_k": [2]}, "`top_k` has no meaning"),
        ({"labels": ["a"]}, "holds values outside `labels`: 'b' (2 rows)"),
        ({"headline": "kappa"}, "is kappa, which needs one class for each example"),
        ({"gates": [{"metric": "balanced_accuracy", "min": 0.5}]}, "needs one class for each example"),
        ({"columns": {"actual": "odd"}, "separator": None}, "holds 'x; y', which could be one label or several"),
        ({"columns": {"actual": "none"}}, "no example has a label"),
        ({"columns": {"actual": "is_{label}"}}, "line 3: the column of the label 'b' must hold 0 or 1"),
        ({"columns": {"class_scores": "p_{label}", "predicted": False}, "threshold": {"a": 0.5}}, "no number for 'b'"),
        ({"columns": {"class_scores": "is_{label}", "predicted": False}}, "they are not probabilities"),
    ],
)
def test_refusals(project, keys, message):
    project.table(
        y_true=["a|b", "b"],
        y_pred="ab",
        odd=["x; y", "a"],
        none=["", ""],
        is_a=[1, 0],
        is_b=[0, 2],
        p_a=[0.2, 1],
        p_b=[1, 0],
    )
    assert message in project.refusal(**SETS | {"separator": "|"} | keys)


def test_an_empty_row_of_a_workbook_could_be_a_gap_or_an_example(project):
    rows = pd.DataFrame({"y_true": ["a|b", None, "a"], "y_pred": ["a", None, "a"]})
    rows.to_excel(project.config.parent / "p.xlsx", index=False)
    project.configure(predictions="p.xlsx", **SETS)
    with pytest.raises(marksheet.MarksheetError, match="row 3 is empty, which could be a gap or an example"):
        project.report()


def test_words_that_recur_could_be_labels():
    truth = ["law money", "sport tech", "law tech", "law sport money"]
    with pytest.raises(marksheet.MarksheetError, match='Set `separator: " "`'):
        marksheet.evaluate(truth, truth, **SETS)
    names = ["world news|sport news", "world cup", "sport cup"]
    found = marksheet.evaluate(names, ["world news", "world cup", "sport cup"], **SETS).to_dict()
    assert found["metrics"]["micro_recall"]["value"] == 3 / 4


def test_pairs_of_the_ids_0_and_1_are_ids_beside_a_truth_of_ids():
    found = marksheet.evaluate([[0, 1], [1, 2]] * 10, [[0, 1]] * 20).to_dict()
    assert found["metrics"]["micro_recall"]["value"] == 3 / 4


def test_the_mean_auc_is_surer_than_its_labels():
    found = marksheet.evaluate(TRUTH[:, :3], class_scores=SCORES[:, :3], **SETS).to_dict()
    lows = [each["metrics"]["roc_auc"]["low"] for each in found["scores"]["classes"]]
    assert found["metrics"]["roc_auc"]["low"] > np.mean(lows)


def test_a_macro_average_of_labels_allows_for_mistakes_that_were_not_seen():
    truth = np.eye(8, dtype=bool)[np.arange(160) % 8]
    low = marksheet.evaluate(truth, truth, **SETS).to_dict()["metrics"]["macro_precision"]["low"]
    assert low == pytest.approx(stats.binomtest(160, 160).proportion_ci(method="wilson").low, abs=0.01)


def test_a_label_in_a_row_that_counts_for_nothing_is_no_label():
    with pytest.raises(marksheet.MarksheetError, match="no example has a label"):
        marksheet.evaluate([[], ["a"]], [[], ["a"]], count=[3, 0], labels=["a", "b"], **SETS)
