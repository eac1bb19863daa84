"""A plot's marks lie where its own axes say that its data is."""

import json
import re

import numpy as np
import pytest

from meanings import Meanings, plain
from reading_pages import Chart, dom, dot_plots, having, html_tables, numbers, part, strokes, text_of


def near(expected, within=0.002):
    return pytest.approx(np.array(expected), abs=within)


def rates(cut):
    return {
        "false alarms": cut["fp"] / (cut["fp"] + cut["tn"]),
        "recall": cut["tp"] / (cut["tp"] + cut["fn"]),
        "precision": cut["tp"] / (cut["tp"] + cut["fp"]),
    }


@pytest.mark.parametrize(
    ("heading", "meaning"),
    [
        ("Results(: new| in detail)", "classes"),
        ("(new c|C)ompared with", "class_changes"),
        ("Results by group", "groups"),
    ],
)
def test_dots(outputs, heading, meaning):
    expected = getattr(Meanings(outputs.evaluation("new")), meaning)
    dots = list(dot_plots(part(outputs["html"], heading)))
    assert len(dots) >= 3
    for row, title, shares in dots:
        assert shares == near(np.array(expected(row, plain(title))) / 100), (row, title)


@pytest.mark.parametrize(
    ("description", "x_title", "x", "y"),
    [("ROC", "False-alarm rate", "false alarms", "recall"), ("Precision-recall", "recall", "recall", "precision")],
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


def test_the_darkest_mistake_in_the_matrix_is_the_largest_share_of_its_row(tickets):
    matrix = having(dom(tickets["html"]), "matrix")[0]
    darkness = {}
    for stroke in strokes(matrix.find(".//img")):
        if fill := re.search(r"fill: #(\w{6})", stroke.style):
            x, y = np.mean(stroke.points, axis=0)
            darkness[int((100 - y) * 3 / 100), int(x * 3 / 100)] = -sum(bytes.fromhex(fill[1]))
    rows = next(html_tables(matrix)).rows
    shares = {(y, x): int(numbers(rows[y][x + 1])[0]) / int(rows[y][-1]) for y, x in darkness if x != y}
    assert len(shares) == 6
    assert sorted(shares, key=shares.get) == sorted(shares, key=darkness.get)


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
