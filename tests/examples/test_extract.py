import pytest

from helpers import cells

REPLIES = ["Answer: A, surely", "Hm.\nAnswer: A\nNo. Answer: B", "I cannot say", ""]


@pytest.mark.parametrize(("pattern", "second"), [(r"Answer: (\w)", "A"), (r"(?s).*Answer: (\w)", "B")])
def test_the_first_group_is_the_answer_and_no_match_is_none(project, pattern, second):
    project.table(y_true="ABAB", y_pred=REPLIES)
    evaluation = project.evaluate(extract=pattern)
    assert cells(evaluation) == {("A", "A"): 1, ("B", second): 1, ("A", None): 1, ("B", None): 1}


def test_more_replies_than_the_limit_for_classes_are_no_column_of_ids(project):
    project.table(y_true="AB" * 26_000, y_pred=[f"Step {row}. Answer: {'AB'[row % 2]}" for row in range(52_000)])
    assert project.evaluate(extract=r"Answer: (\w)")["metrics"]["accuracy"]["value"] == 1


def test_a_pattern_that_would_backtrack_for_ever_ends(project):
    project.table(y_true="ab", y_pred=["a" * 5000 + "!", "b"])
    assert cells(project.evaluate(extract=r"^(?:a+)+$|(b)")) == {("a", None): 1, ("b", "b"): 1}


def test_it_applies_to_the_chosen_rows(project):
    project.table(y_true="ABAB", y_pred=["= A", "= B", "= B", "= A"], fold=[1, 1, 2, 2])
    assert cells(project.evaluate(extract="= (.)", only={"fold": 1})) == {("A", "A"): 1, ("B", "B"): 1}


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        (r"Answer: (\w", "is not a pattern"),
        (r"(?<=Answer: )(\w)", "no look-around"),
        (r"Answer: \w", "needs brackets"),
        (r"Result: (\w)", "finds no prediction in any row"),
    ],
)
def test_a_pattern_that_cannot_work_is_refused(project, pattern, message):
    project.table(y_true="ABAB", y_pred=REPLIES)
    assert message in project.refusal(extract=pattern)
