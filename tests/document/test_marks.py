"""A plot's marks lie where its own axes say that its data is."""

import json
import re

import numpy as np
import pytest

from meanings import NOT_SHARES, Meanings, result_of
from reading_pages import (
    Chart,
    as_float,
    dom,
    dot_plots,
    ends_of,
    having,
    html_tables,
    numbers,
    part,
    percent_in,
    scale,
    strokes,
    text_of,
)

pytestmark = pytest.mark.slow


def near(expected, within=0.002):
    return pytest.approx(np.array(expected), abs=within)


def rates(cut):
    return {
        "false alarms": cut["fp"] / (cut["fp"] + cut["tn"]),
        "recall": cut["tp"] / (cut["tp"] + cut["fn"]),
        "precision": cut["tp"] / (cut["tp"] + cut["fp"]),
    }


def test_the_dots_of_the_groups(outputs):
    dots = list(dot_plots(part(outputs["html"], "Results by group")))
    assert len(dots) >= 3
    for row, title, shares in dots:
        assert shares == near(np.array(Meanings(outputs.evaluation("new")).groups(row, title)) / 100), (row, title)


def test_the_dots_of_a_ranking(ranked):
    dots = list(dot_plots(dom(ranked["html"])))
    assert [row for row, _, _ in dots] == [f"{number + 1}. m{number}" for number in range(5)]
    ranking = sorted(json.loads(ranked["json"])["ranking"], key=lambda each: each["rank"])
    for (_, _, drawn), place in zip(dots[1:], ranking[1:], strict=True):
        gap, low, high = drawn
        assert gap == near(place["value"] - ranking[0]["value"], 0.001)
        assert low < gap < high
        assert (high > -0.001) == place["tied_with_best"]


def test_the_changes_of_recall_run_from_a_hollow_dot_to_a_solid_one(outputs):
    chart, meanings = having(dom(outputs["html"]), "changes")[0], Meanings(*map(outputs.evaluation, ("new", "old")))
    axis, rows = scale(having(chart, "ticks")[0], "left"), chart.findall("tbody/tr")
    assert [text_of(row[0]) for row in rows] == list(meanings.labels)
    for row in rows:
        before, now, change = (meanings.recall_changes(text_of(row[0]), each) for each in ("Baseline", "New", "Change"))
        dots = {each.get("class"): 100 * axis(percent_in(each, "left")) for each in having(row, "dot")}
        assert dots == pytest.approx({"dot hollow": before[0], "dot": now[0]}, abs=0.05)
        assert 100 * axis(ends_of(having(row, "span")[0])) == near(sorted(dots.values()), 0.05)
        assert row.get("class") == ("is-better" if change[1] > 0 else "is-worse" if change[2] < 0 else "is-unclear")


@pytest.mark.parametrize(
    ("gate", "status"),
    [
        ({"metric": "accuracy", "min": 0.6}, "passed"),
        ({"metric": "accuracy", "min": 0.999}, "failed"),
        ({"metric": "mcc", "min": 0.3}, "passed"),
        ({"metric": "log_loss", "max": 0.9}, "passed"),
        ({"metric": "log_loss", "max": 0.1}, "failed"),
        ({"metric": "log_loss", "max_drop": 0.01}, "failed"),
        ({"metric": "log_loss", "max_drop": 0.5}, "passed"),
        ({"metric": "accuracy", "max_drop": 0.1}, "passed"),
        ({"metric": "accuracy", "max_drop": 0.01}, "failed"),
        ({"metric": "accuracy", "max_drop": 0}, "failed"),
        ({"metric": "recall", "class": "0", "no_clear_drop": True}, "passed"),
        ({"metric": "recall", "class": "1", "no_clear_drop": True}, "failed"),
    ],
    ids=str,
)
def test_a_requirement_is_drawn_where_its_scale_says(project, gate, status):
    rows = [(0, 0.1, 0.1)] * 170 + [(0, 0.1, 0.8)] * 12 + [(0, 0.8, 0.1)] * 9
    rows += [(1, 0.9, 0.9)] * 80 + [(1, 0.9, 0.2)] * 20 + [(1, 0.2, 0.9)] * 4
    project.table(**dict(zip(("y_true", "old", "new"), zip(*rows, strict=True), strict=True)))
    old, new = ({"name": name, "columns": {"score": name}} for name in ("old", "new"))
    project.configure(predictions="p.csv", evaluations=[old, new | {"baseline": "old", "gates": [gate]}])
    outputs = project.build("html", "json").paths
    (result,) = json.loads(outputs["json"].read_bytes())["evaluations"][1]["gates"]
    assert result["status"] == status

    (gauge,) = having(dom(outputs["html"].read_text(encoding="utf-8")), "gauge")
    marks = {each.get("class"): each for each in gauge}
    axis = 100 * scale(having(gauge, "end"), "left")
    dot, limit = (percent_in(marks[name], "left") for name in ("measured", "limit"))
    places, within = [dot, *ends_of(marks["reach"])], (axis(100) - axis(0)) / 1000
    assert all(0 <= each <= 100 for each in (*places, limit))
    assert axis(places) == near(result_of(result), within)

    passes_upwards = gate["metric"] != "log_loss"
    sign_of_a_drop = -1 if passes_upwards else 1
    sign = sign_of_a_drop if "max_drop" in gate else 1
    expected = sign * (result["limit"] or 0) * (1 if gate["metric"] in NOT_SHARES else 100)
    if "no_clear_drop" in gate:  # the change at which the interval would just reach 0
        change, _, high = result_of(result)
        expected = change - high
    assert axis(limit) == near(expected, within)
    assert percent_in(marks["of-limit"], "left") == limit
    assert [as_float(each) for each in numbers(text_of(marks["of-limit"]))] == (
        [pytest.approx(expected)] if result["limit"] else []
    )

    assert (text_of(marks["of-limit"]) == "limit") == ("no_clear_drop" in gate)
    start, end = ends_of(marks["passing"])
    assert (start <= dot <= end) == (status == "passed")
    assert (end if passes_upwards else 100 - start) == 100
    assert (start if passes_upwards else end) == pytest.approx(limit, abs=0.011)


@pytest.mark.parametrize(
    ("description", "x_title", "x", "y"),
    [("ROC", "False positive rate", "false alarms", "recall"), ("Precision-recall", "Recall", "recall", "precision")],
)
def test_curves_pass_through_every_threshold_and_ring_the_current_one(fraud, description, x_title, x, y):
    chart = Chart(part(fraud["html"], "Scores and threshold"), description)
    assert x_title in text_of(having(chart.element, "x-title")[0])
    for cut in fraud.evaluation("new")["scores"]["thresholds"]:
        point = [rates(cut)[x], rates(cut)[y]]
        assert abs(chart.curve - point).max(axis=1).min() < 0.03
        if cut["current"]:
            assert chart.dots == near([point])


def test_calibration(fraud):
    bands = fraud.evaluation("new")["scores"]["calibration"]
    chart = Chart(part(fraud["html"], "Scores and threshold"), "Calibration")
    assert chart.dots == near([(band["stated"], band["hits"] / band["examples"]) for band in bands])


def test_the_trend(fraud):
    files = [*sorted(fraud.paths["json"].parents[1].glob("history/*/*/report.json")), fraud.paths["json"]]
    nights = [json.loads(file.read_bytes())["evaluations"][1]["metrics"] for file in files]
    for description, metric in (("Accuracy", "accuracy"), ("Macro F1", "macro_f1")):
        chart = Chart(part(fraud["html"], "Trend"), description)
        dots = [stroke.points[0] for stroke in chart.strokes if stroke.is_dot]
        heights = [chart.y(y) for _, y in sorted({*dots, *chart.pins("pin")})]
        assert heights == near([night[metric]["value"] for night in nights], within=0.0005)


def shades(matrix):
    """Each cell's red, green and blue in the picture, by row and column."""
    size, found = len(next(html_tables(matrix)).rows), {}
    for stroke in strokes(matrix.find(".//img")):
        if fill := re.search(r"fill: #(\w{6})", stroke.style):
            x, y = np.mean(stroke.points, axis=0)
            found[int((100 - y) * size / 100), int(x * size / 100)] = tuple(bytes.fromhex(fill[1]))
    return found


def grey(colour):
    return np.dot(colour, [0.3, 0.59, 0.11])


def is_red(colour):
    return colour[0] > colour[2]


def test_the_darkest_mistake_in_the_matrix_is_the_largest_share_of_its_row(tickets):
    matrix = having(dom(tickets["html"]), "matrix")[0]
    colours, rows = shades(matrix), next(html_tables(matrix)).rows
    shares = {(y, x): int(rows[y][x + 1]) / int(numbers(rows[y][-1])[1]) for y, x in colours if x != y}
    assert len(shares) == 6
    assert sorted(shares, key=shares.get) == sorted(shares, key=lambda cell: -grey(colours[cell]))
    assert {cell for cell in colours if is_red(colours[cell])} == set(shares)
    assert grey(colours[max(shares, key=shares.get)]) < min(grey(colours[at, at]) for at in range(3)) - 25
    assert min(grey(colours[at, at]) for at in range(3)) > 220
    # A narrow or dark screen shades the cells itself, in the same order.
    cells = having(matrix, "cell")
    assert sorted(shares, key=shares.get) == sorted(
        shares, key=lambda at: percent_in(cells[3 * at[0] + at[1]], "--shade")
    )


def test_an_error_that_takes_most_of_its_row_is_dark(project):
    project.table(y_true="a" * 20 + "b" * 20 + "c" * 20, y_pred="a" * 6 + "b" * 34 + "c" * 20)
    assert grey(shades(having(dom(project.configure().document("html")), "matrix")[0])[0, 1]) < 110


def test_a_nearly_perfect_matrix_is_pale_and_its_right_answers_are_never_red(project):
    project.table(y_true=["a"] * 200 + ["b"] * 200, y_pred=["b"] * 2 + ["a"] * 198 + ["b"] * 200)
    colours = shades(having(dom(project.configure(theme={"accent": "#d00"}).document("html")), "matrix")[0])
    assert min(map(grey, colours.values())) > 220
    assert [cell for cell in colours if is_red(colours[cell])] == [(0, 1)]


def test_changes_for_the_worse_are_red(tickets):
    matrix = having(part(tickets["html"], "Comparison with"), "matrix")[0]
    rows = next(html_tables(matrix)).rows
    for (y, x), colour in shades(matrix).items():
        assert is_red(colour) == rows[y][x + 1].startswith("−" if x == y else "+"), (y, x)


def test_the_change_matrix_shows_at_most_ten_classes(project):
    actual = np.repeat(range(15), 10)
    project.table(y_true=actual, old=actual, new=np.roll(actual, 3))
    old, new = ({"name": name, "columns": {"predicted": name}} for name in ("old", "new"))
    page = project.configure(predictions="p.csv", evaluations=[old, new | {"baseline": "old"}]).document("html")
    assert len(next(html_tables(having(part(page, "Comparison with"), "matrix")[0])).rows) == 10


def test_the_change_matrix_starts_with_the_positive_class(project):
    project.table(y_true=["no", "no", "yes", "yes"], old=["no", "no", "no", "no"], new=["no", "no", "yes", "yes"])
    old, new = ({"name": name, "columns": {"predicted": name}} for name in ("old", "new"))
    page = project.configure(predictions="p.csv", evaluations=[old, new | {"baseline": "old"}]).document("html")
    rows = next(html_tables(having(part(page, "Comparison with"), "matrix")[0])).rows
    assert [row[:3] for row in rows] == [["yes", "+2", "−2"], ["no", "0", "0"]]


def test_the_histogram_of_many_classes(project):
    found = [1] * 3 + [5] * 7 + [9] * 12
    project.table(
        y_true=np.repeat(range(22), 10),
        y_pred=[(label + (row >= right)) % 22 for label, right in enumerate(found) for row in range(10)],
    )
    chart = Chart(dom(project.configure().document("html")), "Histogram")
    bars = np.array([np.max(stroke.points, axis=0) for stroke in chart.strokes if len(stroke.points) > 2])
    expected = np.bincount(found)
    assert [int(text_of(label)) for label in having(chart.element, "over")] == expected.tolist()
    assert bars[:, 1] / bars[:, 1].max() == near(expected / expected.max())
    assert chart.x(bars[:, 0]) == near(np.arange(1, 11) / 10, within=0.01)
