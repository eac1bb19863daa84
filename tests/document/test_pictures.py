"""Page one's pictures are those that the results call for."""

import io

import openpyxl
import pytest

from marksheet.render.excel import to_xlsx

from helpers import bare
from reading_pages import dom, having, percent_in, text_of
from scenarios import BOTH, GROUPED, PLAIN, TWO, Scenario, each_class
from verdicts import WEAK_SOUTH


def first_page(project, header, rows, **config):
    built = Scenario(header, rows, config).build(project)
    return having(dom(built.paths["html"].read_text(encoding="utf-8")), "page-one")[0]


def bars_of(page):
    (chart,) = having(page, "bars")
    return [
        (bare(text_of(row)), row.get("class"), percent_in(having(row, "track")[0][0], "width"))
        for row in chart.iter("tr")
    ]


def test_the_groups_are_drawn_on_the_class_that_is_behind(project):
    page = first_page(project, GROUPED, WEAK_SOUTH + "; a a e 99; a b e 1; b b e 100; b b w 50", slices=["g"])
    assert "Recall for a varies with g" in bare(text_of(page))
    assert bars_of(page) == [
        ("s 350 of 500 70.0%", "behind", 70),
        ("e 99 of 100 99.0%", "other", 99),
        ("n 500 of 500 100%", "other", 100),
    ]


def test_the_groups_are_drawn_on_accuracy_where_every_class_is_behind(project):
    page = first_page(project, GROUPED, "a a n 200; b b n 200; a a s 80; a b s 20; b b s 80; b a s 20", slices=["g"])
    assert bars_of(page) == [("s 160 of 200 80.0%", "behind", 80), ("n 400 of 400 100%", "other", 100)]


def test_the_groups_are_not_drawn_where_none_is_behind(project):
    assert not having(first_page(project, GROUPED, "a a n 50; b b n 50; a a s 50; b b s 49", slices=["g"]), "bars")


@pytest.mark.parametrize(("classes", "has_matrix"), [(10, True), (11, False)])
@pytest.mark.parametrize("config", [{}, {"evaluations": TWO}], ids=["alone", "compared"])
def test_page_one_has_a_matrix_of_up_to_ten_classes(project, classes, has_matrix, config):
    header, rows = (BOTH, "X X X 40; X Y X 9; X Y Y 2") if config else (PLAIN, "X X 49; X Y 2")
    page = first_page(project, header, each_class(classes, rows), **config)
    assert len(having(page, "cell")) == classes**2 * has_matrix
    assert bool(having(page, "bars")) != has_matrix


@pytest.mark.parametrize(("missed", "is_darker"), [(20, False), (60, True)])
def test_of_two_classes_an_error_is_darker_only_where_it_is_most_of_its_row(project, missed, is_darker):
    page = first_page(project, PLAIN, f"1 1 {100 - missed}; 1 0 {missed}; 0 0 4900; 0 1 100")
    _, misses, false_alarms, _ = (percent_in(each, "--shade") for each in having(page, "cell"))
    assert misses > false_alarms if is_darker else misses == false_alarms


@pytest.mark.parametrize(("errors", "says"), [(2, "no single kind of error dominates"), (3, "a predicted as b")])
def test_two_errors_against_one_are_no_pattern(project, errors, says):
    assert says in bare(text_of(first_page(project, PLAIN, f"a a 30; a b {errors}; b b 30; b c 1; c c 30")))


@pytest.mark.parametrize("weight", [0.001, 1000])
@pytest.mark.parametrize(("errors", "says"), [(2, "no single kind of error dominates"), (3, "a predicted as b")])
def test_the_scale_of_the_weights_does_not_decide_whether_an_error_dominates(project, weight, errors, says):
    rows = f"a a W 30; a b W {errors}; b b W 30; b c W 1; c c W 30".replace("W", str(weight))
    assert says in bare(text_of(first_page(project, "y_true y_pred w", rows, columns={"weight": "w"})))


def test_a_ranking_prints_no_gap_that_its_rounded_results_would_contradict(project):
    models = [{"name": name, "columns": {"predicted": name}} for name in "xyz"]
    # 96.67%, 93.33% and 86.67%: the first gap is 3.3, and not 96.7 - 93.3.
    rows = "a a a a 110; b b b b 150; a a a b 20; a a b b 10; a b b b 10"
    built = Scenario("y_true x y z", rows, {"evaluations": models}).build(project)
    (plot,) = having(dom(built.paths["html"].read_text(encoding="utf-8")), "dots")
    assert [" to " in text_of(each) for each in having(plot, "value")] == [False, True, True]
    assert "3.3 " not in text_of(having(plot, "value")[1])
    book = openpyxl.load_workbook(io.BytesIO(to_xlsx(built.report, built.look)))
    assert any(value == pytest.approx(-10 / 3) for sheet in book for row in sheet.values for value in row)


def test_the_markdown_ranking_has_the_ties_behind_the_leader(project):
    models = [{"name": name, "columns": {"predicted": name}} for name in "xyz"]
    rows = "a a a a 100; b b b b 100; a a b b 40; a a a b 3; a a b a 2"
    markdown = Scenario("y_true x y z", rows, {"evaluations": models}).build(project).paths["md"].read_text("utf-8")
    assert "Behind the leader | z |" in bare(markdown)
