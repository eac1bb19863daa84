import numpy as np

from helpers import answers, cells, page_one, words


def test_groups_come_from_either_file_and_an_empty_value_is_one(project):
    project.table("t.csv", id=[1, 2, 3, 4], label="aabb", region=["n ", "n", "", "s"])
    project.table(id=[1, 2, 3], pred="abb", device="xyx")
    groups = project.evaluate(truth="t.csv", columns={"id": "id"}, slices=["region", "device"])["slices"]
    assert {(group["column"], group["value"]): cells(group) for group in groups} == {
        ("region", "n"): {("a", "a"): 1, ("a", "b"): 1},
        ("region", "s"): {("b", None): 1},
        ("region", ""): {("b", "b"): 1},
        ("device", "x"): {("a", "a"): 1, ("b", "b"): 1},
        ("device", "y"): {("a", "b"): 1},
        ("device", ""): {("b", None): 1},
    }
    assert "too small to judge" in words(project.document("html"))


def test_a_group_with_no_labelled_row_has_no_figures(project):
    project.table(y_true=["a", "b", ""], y_pred="aba", g="xxy")
    group = project.evaluate(slices=["g"])["slices"][1]
    assert (group["rows"]["unlabelled"], group["metrics"]["accuracy"]["value"]) == (1, None)
    assert "By g, there is only one group" in words(project.document("html"))


def test_among_hundreds_of_groups_page_one_names_the_one_that_is_worse(project):
    rng = np.random.default_rng(0)
    actual, shop = rng.integers(0, 3, 18_000), np.arange(18_000) % 300
    project.table(y_true=actual, y_pred=answers(actual, np.where(shop == 77, 0.4, 0.9), 3, rng), shop=shop)
    groups = project.evaluate(slices=["shop"])["slices"]
    assert [group["value"] for group in groups if group["clearly_worse"]] == ["77"]
    page = project.document("html")
    assert "It is behind the other groups where shop is 77" in page_one(page)
    assert len(page) < 200_000


def test_a_column_of_ids_is_refused_by_name(project):
    project.table(y_true="ab" * 50, y_pred="ab" * 50, ticket=range(100))
    assert "the column 'ticket'" in project.refusal(slices=["ticket"])


def test_one_number_spelt_two_ways_is_one_group(project):
    project.table(y_true="aab", y_pred="aab", g=["1", "1.0", "1.10"])
    assert [group["value"] for group in project.evaluate(slices=["g"])["slices"]] == ["1", "1.10"]


def test_a_gate_on_rows_covers_a_group_that_has_none_scored(project):
    project.table(y_true=["a", "b", ""], y_pred="aba", g="xxy")
    gates = project.evaluate(slices=["g"], gates=[{"metric": "unlabelled", "max": 0, "slice": "g"}])["gates"]
    assert [gate["status"] for gate in gates] == ["passed", "failed"]
