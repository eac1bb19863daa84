import pytest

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
    project.table("new.csv", id=[3, 4, 1, 2], y_true="abab", y_pred="baab")
    assert "columns.id" in project.refusal(evaluations=TWO)


def test_score_metrics_are_compared_on_the_shared_ids(project):
    project.table("old.csv", id=[1, 2, 3], y_true=[0, 1, 1], p=[0.2, 0.8, 0.7], g="xxx")
    project.table("new.csv", id=[1, 2, 3, 4], y_true=[0, 1, 1, 0], p=[0.2, 0.8, 0.7, 0.9], g="xxxx")
    gates = [{"metric": "roc_auc", "max_drop": 0, "slice": "g"}]
    new = project.evaluate(evaluations=TWO, columns={"id": "id", "score": "p"}, slices=["g"], gates=gates)
    assert (new["metrics"]["roc_auc"]["value"], new["comparison"]["metrics"]["roc_auc"]["value"]) == (0.5, 0)
    assert new["gates"][0]["status"] == "passed"
