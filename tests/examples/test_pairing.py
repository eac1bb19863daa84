import numpy as np
import pytest
from sklearn import metrics as sk

TWO = [{"name": "old", "predictions": "old.csv"}, {"name": "new", "predictions": "new.csv", "baseline": "old"}]


def comparison(project, **keys):
    found = project.evaluate(**{"evaluations": TWO} | keys)["comparison"]
    return found["paired_by"], found["examples"], found["fixed"], found["broken"]


def test_by_id_on_the_ids_in_both_however_they_are_spelt(project):
    project.table("old.csv", id=[1, 2, 3, 4], y_true=[0, 1, 0, 1], y_pred=[0, 0, 1, 1])
    project.table("new.csv", id=[5, 4, 3, 2], y_true=["0.0", "1.0", "0.0", "1.0"], y_pred=["0", "", "0", "1"])
    assert comparison(project, columns={"id": "id"}) == ("id", 3, 2, 1)
    assert comparison(project, columns={"id": "id"}, paired=False) == (None, 4, None, None)


def test_an_id_whose_truth_differs_stops_the_build(project):
    project.table("old.csv", id=["k1", "k2"], y_true="ab", y_pred="ab")
    project.table("new.csv", id=["k1", "k2"], y_true="aa", y_pred="ab")
    assert "The id 'k2' is 'a' in" in project.refusal(evaluations=TWO, columns={"id": "id"})


def test_no_id_in_common_is_another_test_set(project):
    project.table("old.csv", id=[1, 2], y_true="ab", y_pred="ab")
    project.table("new.csv", id=[3, 4], y_true="ab", y_pred="ab")
    assert comparison(project, columns={"id": "id"})[0] is None
    assert "no id in common" in project.refusal(evaluations=TWO, columns={"id": "id"}, paired=True)


@pytest.mark.parametrize(
    ("old", "new", "keys", "basis"),
    [
        ("abab", "abab", {}, "actual"),
        ("aabb", "aabb", {}, None),
        ("aabb", "aabb", {"paired": True}, "stated"),
        ("abab", "baba", {}, None),
        ("abab", "ababa", {}, None),
    ],
)
def test_by_row_order(project, old, new, keys, basis):
    project.table("old.csv", y_true=old, y_pred=old)
    project.table("new.csv", y_true=new, y_pred=new)
    assert comparison(project, **keys)[0] == basis


def test_a_shared_truth_or_file_pairs_even_sorted_rows(project):
    project.table("t.csv", label="aabb")
    project.table("old.csv", pred="abab")
    project.table("new.csv", pred="aaba")
    assert comparison(project, truth="t.csv") == ("truth", 4, 2, 1)
    project.table(label="aabb", old="abab", new="aaba")
    both = [each | {"predictions": "p.csv", "columns": {"predicted": each["name"]}} for each in TWO]
    assert comparison(project, evaluations=both) == ("file", 4, 2, 1)


def test_tables_of_counts_are_never_paired(project):
    for name in ("old.csv", "new.csv"):
        project.table(name, y_true="aba", y_pred="abb", n=[5, 6, 7])
    assert comparison(project, columns={"count": "n"})[0] is None


def test_a_few_shared_ids_do_not_speak_for_the_rest(project):
    project.table("old.csv", id=range(20), y_true="ab" * 10, y_pred="ab" * 10)
    project.table("new.csv", id=range(18, 38), y_true="ab" * 10, y_pred="ab" + "ba" * 9)
    assert "only 2 ids in common" in project.refusal(evaluations=TWO, columns={"id": "id"})
    assert comparison(project, columns={"id": "id"}, paired=True) == ("id", 2, 0, 0)


def test_unnamed_ids_that_disagree_stop_pairing_by_order(project):
    project.table("old.csv", id=[1, 2, 3, 4], y_true="abab", y_pred="abba")
    project.table("new.csv", id=[3, 4, 1, 9], y_true="abab", y_pred="baab")
    assert "columns.id" in project.refusal(evaluations=TWO)


def test_score_metrics_are_compared_on_the_shared_ids(project):
    project.table("old.csv", id=[1, 2, 3], y_true=[0, 1, 1], p=[0.2, 0.8, 0.7], g="xxx")
    project.table("new.csv", id=[1, 2, 3, 4], y_true=[0, 1, 1, 0], p=[0.2, 0.8, 0.7, 0.9], g="xxxx")
    gates = [{"metric": "roc_auc", "max_drop": 0, "slice": "g"}]
    new = project.evaluate(evaluations=TWO, columns={"id": "id", "score": "p"}, slices=["g"], gates=gates)
    assert (new["metrics"]["roc_auc"]["value"], new["comparison"]["metrics"]["roc_auc"]["value"]) == (0.5, 0)
    assert new["gates"][0]["status"] == "passed"


IDS = np.array([f"q{n}" for n in range(100)])
SORTED, MIXED = np.arange(100) // 50, np.arange(100) % 2
SHUFFLED = np.random.default_rng(0).permutation(100)


def flipped(classes, *rows):
    return np.where(np.isin(np.arange(len(classes)), rows), 1 - classes, classes)


@pytest.mark.parametrize("order", [slice(None), SHUFFLED, np.r_[49:-1:-1, 50:100]])
@pytest.mark.parametrize("truth", ["in the file", "one for each", "shared"])
def test_undeclared_ids_pair_in_any_order(project, order, truth):
    predicted = {"old": flipped(SORTED, 0), "new": flipped(SORTED, *range(11))}
    evaluations = []
    for each, rows in zip(TWO, (slice(None), order), strict=True):
        name, own = each["name"], {"uuid": IDS[rows], "y_true": SORTED[rows]}
        project.table(f"{name}-truth.csv", **own)
        beside = {"in the file": own, "one for each": {}, "shared": {"uuid": IDS[rows]}}[truth]
        project.table(f"{name}.csv", y_pred=predicted[name][rows], **beside)
        file = {"in the file": None, "one for each": f"{name}-truth.csv", "shared": "old-truth.csv"}[truth]
        evaluations.append(each | {"truth": file})
    assert comparison(project, evaluations=evaluations)[1:] == (100, 0, 10)


def test_ids_are_not_read_where_the_order_is_plain(project, monkeypatch):
    monkeypatch.delattr("marksheet.examples.align.stage")
    for name in ("old.csv", "new.csv"):
        project.table(name, id=IDS, y_true=MIXED, y_pred=MIXED)
    assert comparison(project)[0] == "actual"


RARE = np.zeros(100, dtype=int)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"id": range(100), "y_true": MIXED}, {"id": range(100), "y_true": MIXED[SHUFFLED]}),
        ({"index": range(1, 101), "y_true": MIXED}, {"index": range(1, 101), "y_true": flipped(MIXED, 3)}),
        ({"id": IDS, "y_true": flipped(RARE, 5, 9)}, {"id": IDS, "y_true": flipped(RARE, 20, 70)}),
        ({"id": IDS, "y_true": SORTED}, {"id": IDS, "y_true": flipped(SORTED, 48, 49)}),
        ({"id": IDS, "y_true": SORTED}, {"id": [*IDS[:80], *IDS[80:] + "b"], "y_true": SORTED}),
        ({"id": [*IDS[:99], "q0"], "y_true": SORTED}, {"id": [*IDS[:99], "q0"], "y_true": SORTED}),
        ({"id": range(100), "uid": IDS, "y_true": SORTED}, {"id": range(100), "uid": IDS + "b", "y_true": SORTED}),
    ],
    ids=["other rows", "row numbers", "rare class", "sorted", "other ids", "repeats", "real ids differ"],
)
def test_undeclared_ids_never_pair_what_may_be_other_examples(project, old, new):
    project.table("old.csv", **old, y_pred=MIXED)
    project.table("new.csv", **new, y_pred=MIXED)
    assert comparison(project)[0] is None


@pytest.mark.parametrize("keys", [{}, {"columns": {"id": "id", "score": "p"}}, {"paired": True}])
def test_corrected_labels_put_both_models_on_the_newer_truth(project, keys):
    rng, truth = np.random.default_rng(1), flipped(MIXED, 0, 1, 2, 4)
    old, new = (0.3 * MIXED + 0.7 * rng.random(100) for _ in range(2))
    ids = {} if "paired" in keys else {"id": IDS}
    project.table("old.csv", **ids, y_true=MIXED, p=old)
    project.table("new.csv", **ids, y_true=truth, p=new, g=SORTED)
    gates = [{"metric": metric, "max_drop": 0.9, "slice": "g"} for metric in ("accuracy", "roc_auc")]
    evaluations = [TWO[0], TWO[1] | {"slices": ["g"], "gates": gates}]
    built = project.configure(**{"columns": {"score": "p"}} | keys, evaluations=evaluations).build()
    versus = built.report.evaluations[1].versus
    assert versus.truth_changed == 4

    def change(measure, rows=slice(None)):
        return pytest.approx(measure(truth[rows], new[rows]) - measure(truth[rows], old[rows]))

    def accuracy(actual, score):
        return sk.accuracy_score(actual, score >= 0.5)

    for name, measure in {"accuracy": accuracy, "roc_auc": sk.roc_auc_score, "log_loss": sk.log_loss}.items():
        assert versus.comparison.metrics[name].value == change(measure)
        assert versus.groups["g"]["0"].metrics[name].value == change(measure, slice(50))


def test_too_many_changes_or_unrelated_ones_are_no_corrections(project):
    project.table("old.csv", id=IDS, y_true=MIXED, y_pred=MIXED)
    project.table("new.csv", id=IDS, y_true=flipped(MIXED, *range(5)), y_pred=MIXED)
    assert "differs for 5 in all" in project.refusal(evaluations=TWO, columns={"id": "id"})
    rows = np.arange(1000)
    project.table("old.csv", id=rows, y_true=rows % 100 == 0, y_pred=rows % 100 == 0)
    project.table("new.csv", id=rows, y_true=rows % 100 == 1, y_pred=rows % 100 == 1)
    assert "differs for 20 in all" in project.refusal(evaluations=TWO, columns={"id": "id"})
    project.table("new.csv", id=rows, y_true=rows % 100 < 4, y_pred=rows % 100 < 4)
    assert comparison(project, columns={"id": "id"}) == ("id", 1000, 30, 0)


def groups_compared(project, **keys):
    groups = project.configure(**keys).build().report.evaluations[1].versus.groups["g"]
    return {value: (each.theirs.correct, each.theirs.total) for value, each in groups.items()}


def test_the_baseline_needs_a_slice_only_when_it_is_unpaired(project):
    project.table("old.csv", y_true=MIXED, y_pred=flipped(MIXED, 0, 99), g=["x"] * 90 + ["y"] * 7 + ["z"] * 3)
    project.table("new.csv", y_true=MIXED, y_pred=MIXED, g=["x"] * 96 + ["y"] * 4)
    ours = TWO[1] | {"slices": ["g"]}
    assert groups_compared(project, evaluations=[TWO[0], ours]) == {"x": (95, 96), None: (3, 4)}
    assert groups_compared(project, evaluations=[TWO[0], ours], paired=False) == {}
    assert groups_compared(project, evaluations=TWO, slices=["g"], paired=False) == {"x": (89, 90), None: (9, 10)}
    gated = ours | {"gates": [{"metric": "accuracy", "max_drop": 0.1, "slice": "g"}]}
    assert "the baseline needs 'g'" in project.refusal(evaluations=[TWO[0], gated], paired=False)


@pytest.mark.parametrize(("added", "expected"), [(1, ("id", 100, 0, 10)), (30, (None, 130, None, None))])
def test_undeclared_ids_still_pair_a_test_set_that_has_grown_a_little(project, added, expected):
    actual, ids = "a" * 50 + "b" * (50 + added), [f"q{n}" for n in range(100 + added)]
    project.table("old.csv", id=ids[:100], y_true=actual[:100], y_pred=actual[:100])
    project.table("new.csv", id=ids, y_true=actual, y_pred="b" * 10 + actual[10:])
    assert comparison(project) == expected
