# ruff: noqa: RUF001

import pytest

from marksheet.spelling import Vocabulary, loose

from helpers import cells


@pytest.mark.parametrize(
    ("labels", "value", "label"),
    [
        (["A", "B"], "B.", "B"),
        (["A", "B"], "ｂ．", "B"),
        (["U.S."], "u.s", "U.S."),
        (["はい", "ガス"], "はい。", "はい"),
        (["はい", "ガス"], "ｶﾞｽ", "ガス"),
        (["0", "1"], "１", "1"),
        (["a", "A"], "A.", "A"),
        (["no", "no."], "no.", "no."),
        (["no", "no."], "No.", "no."),
        (["."], "...", None),
        (["B"], "B...", None),
        (["m2"], "m²", None),
    ],
)
def test_a_spelling_finds_its_label(labels, value, label):
    assert Vocabulary(labels).find(value) == label


def test_the_keys_that_recorded_runs_digest_keep_width_and_full_stops():
    assert [loose(label) for label in ("B.", "Ｂ", "1.0", "True")] == ["b.", "ｂ", "1", "1"]


@pytest.mark.parametrize("keys", [{}, {"labels": ["A", "B"]}])
def test_answers_with_and_without_a_full_stop_are_one_class(project, keys):
    project.table(gold="AABB", pred=["A.", "B.", "B", "Ｂ"])
    assert cells(project.evaluate(**keys)) == {("A", "A"): 1, ("A", "B"): 1, ("B", "B"): 2}
