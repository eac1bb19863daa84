import re

import numpy as np
import pytest

from helpers import answers, cells, page_one, words


def test_groups_come_from_either_file_and_an_empty_value_is_one(project):
    project.table("t.csv", id=[1, 2, 3, 4], label="aabb", region=["n ", "n", "", "s"])
    project.table(id=[1, 2, 3], pred="abb", device="xyx")
    groups = project.evaluate(truth="t.csv", columns={"id": "id"}, slices=["region", "device"], min_group=1)["slices"]
    assert {(group["column"], group["value"]): cells(group) for group in groups} == {
        ("region", "n"): {("a", "a"): 1, ("a", "b"): 1},
        ("region", "s"): {("b", None): 1},
        ("region", ""): {("b", "b"): 1},
        ("device", "x"): {("a", "a"): 1, ("b", "b"): 1},
        ("device", "y"): {("a", "b"): 1},
        ("device", ""): {("b", None): 1},
    }
    assert "too small to compare" in words(project.document("html"))


def test_a_group_with_no_labelled_row_has_no_figures(project):
    project.table(y_true=["a", "b", ""], y_pred="aba", g="xxy")
    group = project.evaluate(slices=["g"], min_group=0)["slices"][1]
    assert (group["rows"]["unlabelled"], group["metrics"]["accuracy"]["value"]) == (1, None)
    assert "By g, there is only one group" in words(project.document("html"))


def test_among_hundreds_of_groups_page_one_names_the_one_that_is_worse(project):
    rng = np.random.default_rng(0)
    actual, shop = rng.integers(0, 3, 18_000), np.arange(18_000) % 300
    project.table(y_true=actual, y_pred=answers(actual, np.where(shop == 77, 0.4, 0.9), 3, rng), shop=shop)
    groups = project.evaluate(slices=["shop"])["slices"]
    assert [group["value"] for group in groups if group["clearly_worse"]] == ["77"]
    page = project.document("html")
    assert re.search(r"Where the shop is 77, the model gets \S+ of the examples right, against", page_one(page))
    assert len(page) < 200_000


def test_a_column_of_ids_is_refused_by_name(project):
    project.table(y_true="ab" * 50, y_pred="ab" * 50, ticket=range(100))
    assert "the column 'ticket'" in project.refusal(slices=["ticket"])


def test_one_number_spelt_two_ways_is_one_group(project):
    project.table(y_true="aab", y_pred="aab", g=["1", "1.0", "1.10"])
    assert [group["value"] for group in project.evaluate(slices=["g"], min_group=1)["slices"]] == ["1", "1.10"]


def test_a_gate_on_rows_covers_a_group_that_has_none_scored(project):
    project.table(y_true=["a", "b", ""], y_pred="aba", g="xxy")
    gates = project.evaluate(slices=["g"], min_group=0, gates=[{"metric": "unlabelled", "max": 0, "slice": "g"}])[
        "gates"
    ]
    assert [gate["status"] for gate in gates] == ["passed", "failed"]


def sizes(project, **keys):
    return [(each["column"], each["value"], each["rows"]["scored"]) for each in project.evaluate(**keys)["slices"]]


def test_tiny_groups_are_pooled_and_named_nowhere(project):
    who = ["team"] * 5 + ["pat@" * 99] + ["sam@"] * 5 + [""] * 5
    project.table(y_true=[*"ab" * 5, "", *"ababa"], y_pred="a" * 16, who=who)
    keys = {"slices": ["who"], "gates": [{"metric": "accuracy", "min": 0.5, "slice": "who"}], "history": "history"}
    built = project.configure(**keys).build("html", "md", "json", "junit", record=True)
    assert sizes(project, **keys) == [("who", "team", 5), ("who", "", 5), ("who", None, 5)]
    assert [gate["status"] for gate in project.evaluate(**keys)["gates"]] == ["passed", "passed", "failed"]
    written = b"".join(path.read_bytes() for path in [*built.paths.values(), *built.recorded.iterdir()])
    assert b"pat@" not in written
    assert b"sam@" not in written
    assert sizes(project, slices=["who"], min_group=4)[::3] == [("who", "sam@", 4), ("who", None, 1)]


AGE = {"column": "age", "bins": [40, 60.5]}


def test_bins_and_crossings(project):
    project.table(y_true="ab" * 4, y_pred="a" * 8, age=[100, 60.5, "40,0", " 39.9", -1, "", "NA", 60], sex="FMFMFMFF")
    keys = {"blank": "NA", "min_group": 1}
    assert sizes(project, slices=AGE, **keys) == [("age", name, 2) for name in ("<40", "40–<60.5", "≥60.5", "")]
    gates = [{"metric": "accuracy", "min": 0, "slice": name} for name in (["sex", "age"], "sex × age")]
    assert sizes(project, slices=[["sex", AGE], "sex"], gates=gates, **keys) == [
        *(("sex × age", f"F × {age}", n) for age, n in (("<40", 1), ("40–<60.5", 2), ("≥60.5", 1), ("(empty)", 1))),
        *(("sex × age", f"M × {age}", 1) for age in ("<40", "≥60.5", "(empty)")),
        ("sex", "F", 5),
        ("sex", "M", 3),
    ]


@pytest.mark.parametrize("bad", ["pat@", "40,000", "nan"])
def test_a_binned_value_that_is_no_number_names_its_line_but_not_itself(project, bad):
    project.table(y_true="ab", y_pred="ab", age=[3, bad])
    message = project.refusal(slices=[AGE])
    assert "p.csv, line 3: column 'age' has `bins`" in message
    assert bad not in message.partition("p.csv")[2]


@pytest.mark.parametrize(
    ("slices", "message"),
    [
        ([{"column": "age", "bins": [60, 40]}], "slices.bins: each number must be above"),
        ([{"column": "age", "bin": [40]}], "Did you mean 'bins'?"),
        ([{"column": "age", "bins": 4}, "age"], "a column twice"),
        ([["sex", "sex"]], "a column twice"),
        ([[]], "slices is empty"),
    ],
)
def test_a_slice_that_makes_no_sense_is_refused(project, slices, message):
    assert message in project.refusal(slices=slices)
