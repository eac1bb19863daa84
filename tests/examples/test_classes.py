import pytest

from helpers import cells


@pytest.mark.parametrize(
    ("actual", "predicted", "keys", "expected"),
    [
        (["1", "0"], ["1.000e+00", "False"], {}, {("1", "1"): 1, ("0", "0"): 1}),
        (["Cat", "CAT"], ["cat ", "cat"], {"labels": ["cat"]}, {("cat", "cat"): 2}),
        (["a", "A"], ["a", "a"], {"labels": ["a", "A"]}, {("a", "a"): 1, ("A", "a"): 1}),
        (["01", "1"], ["1", "01"], {}, {("01", "1"): 1, ("1", "01"): 1}),
        (["0", "1"], ["1.0", "2.0"], {"recode": {"predicted": {1: 0, 2: 1}}}, {("0", "0"): 1, ("1", "1"): 1}),
        (["a", "a", "NA"], ["a", "NA", "z"], {"blank": ["NA"]}, {("a", "a"): 1, ("a", None): 1}),
        (["a", "a"], ["a", "?"], {"labels": ["a"], "unknown_predictions": "wrong"}, {("a", "a"): 1, ("a", None): 1}),
        (["a", "total"], ["a", "total"], {}, {("a", "a"): 1, ("total", "total"): 1}),
        (["ok", "ok", "ok"], ["ok", "bad", "bad"], {}, {("ok", "ok"): 1, ("ok", "bad"): 2}),
    ],
)
def test_values_find_their_class(project, actual, predicted, keys, expected):
    project.table(y_true=actual, y_pred=predicted)
    assert cells(project.evaluate(**keys)) == expected


def test_classes_found_are_in_natural_order(project):
    labels = ["-2", "-1", "0.5", "2", "10", "a2", "a10", "B"]
    project.table(y_true=labels[::-1], y_pred=labels[::-1])
    assert [each["label"] for each in project.evaluate()["classes"]] == labels


def test_a_count_that_happens_to_equal_the_rest_is_kept(project):
    project.write("p.csv", "y_true,y_pred,n\na,a,20\na,b,20\nb,a,10\nb,b,50.0\n")
    assert project.evaluate(columns={"count": "n"})["rows"]["scored"] == 100


@pytest.mark.slow
def test_25000_classes_work(project):
    labels = [f"c{number}" for number in range(25_000)]
    project.table(y_true=labels * 2, y_pred=labels + labels[1:] + labels[:1])
    paths = project.configure().build("html", "md", "json").paths
    assert paths["json"].read_text().count('"support": 2,') == 25_000
    assert paths["html"].stat().st_size < 1_000_000


def test_a_join_keeps_unanswered_and_unlabelled_rows(project):
    project.table("t.csv", id=[1, 2, 3, 4], label="abba")
    project.table(id=["4.0", 9, "2e+00", " 1"], pred="baba")
    evaluation = project.evaluate(truth="t.csv", columns={"id": "id"})
    assert evaluation["rows"] == {"scored": 4, "unanswered": 1, "unlabelled": 1, "clusters": None}
    assert cells(evaluation) == {("a", "a"): 1, ("a", "b"): 1, ("b", "b"): 1, ("b", None): 1}


def test_ids_that_only_look_like_numbers_stay_apart(project):
    project.table(id=["1", "01", "1e3", "1000", "9007199254740993", "9007199254740992"], y_true="a" * 6, y_pred="a" * 6)
    assert project.evaluate(columns={"id": "id"})["rows"]["scored"] == 6


def test_a_join_of_under_half_needs_partial(project):
    project.table("t.csv", id=range(10), label="ab" * 5)
    project.table(id=[0, 1, 77], pred="abb")
    keys = {"truth": "t.csv", "columns": {"id": "id"}}
    assert "`partial: true`" in project.refusal(**keys)
    evaluation = project.evaluate(**keys, partial=True)
    assert evaluation["rows"] == {"scored": 2, "unanswered": 0, "unlabelled": 0, "clusters": None}
    assert (evaluation["reading"]["truths_dropped"], evaluation["reading"]["predictions_dropped"]) == (8, 1)


def test_row_order_needs_equal_lengths(project):
    project.table("t.csv", label="aaa")
    project.table(pred="aa")
    assert "has 2 rows and" in project.refusal(truth="t.csv")


def test_ids_that_contradict_row_order_join_the_truth_unless_they_may_be_row_numbers(project):
    project.table("t.csv", id=[2, 1], label="ba")
    project.table(id=[1, 2], pred="ab")
    assert "columns: {id: id}" in project.refusal(truth="t.csv")
    project.table("t.csv", id=[1, 2], label="ab")
    project.table(id=[2, 1], pred="ba")
    assert project.evaluate(truth="t.csv")["metrics"]["accuracy"]["value"] == 1
    assert project.evaluate(truth="t.csv", row_order=True)["metrics"]["accuracy"]["value"] == 0
    project.table(id=["1.0", "2.0"], pred="ab")
    assert project.evaluate(truth="t.csv")["metrics"]["accuracy"]["value"] == 1


def test_a_copy_of_the_truth_is_not_taken_for_the_predictions(project):
    project.table("t.csv", label="ab")
    project.table(label="ab", output="ba")
    assert "columns.predicted" in project.refusal(truth="t.csv")


@pytest.mark.parametrize("names", [("qid", "qid"), ("idx", "index"), ("", "")])
def test_any_shared_column_of_ids_can_contradict_row_order(project, names):
    project.table("t.csv", **{names[0]: [5, 6, 7], "label": "abb"})
    project.table(**{names[1]: [7, 6, 5], "pred": "abb"})
    assert "not in the same order" in project.refusal(truth="t.csv")
    assert project.evaluate(truth="t.csv", row_order=True)["metrics"]["accuracy"]["value"] == 1


def test_an_empty_line_that_ends_a_shard_is_ambiguous(project):
    project.write("p1.txt", "pred\na\n\n")
    project.write("p2.txt", "pred\nb\n")
    project.write("t.txt", "label\na\nb\n\n")
    assert "p1.txt, line 3" in project.refusal(predictions="p*.txt", truth="t.txt")


def test_a_column_may_be_named_after_one_of_its_classes(project):
    project.table(spam=["spam", "ham"], pred=["spam", "spam"])
    assert cells(project.evaluate(columns={"actual": "spam"})) == {("spam", "spam"): 1, ("ham", "spam"): 1}
