"""Every figure under a heading is the JSON's value of that name, in every format."""

import re
import subprocess
from xml.etree import ElementTree

import pytest

from helpers import tool
from meanings import Meanings, figure, plain
from reading_pages import (
    as_float,
    dom,
    having,
    html_tables,
    is_rounding_of,
    markdown_tables,
    numbers,
    part,
    percent_in,
    terminal_tables,
    text_of,
)

pytestmark = pytest.mark.slow


def assert_shows(text, values, where=""):
    printed = numbers(text)
    assert 0 < len(printed) <= len(values), (where, text, values)
    for shown, value in zip(printed, values, strict=False):
        assert value is None or is_rounding_of(shown, value), (where, text, values)


def check(table, meaning):
    """Returns how many cells were checked."""
    checked, cells_of = 0, {name: texts for name, *texts in table.rows}
    for row, heading, text in table.cells():
        values = meaning(row, plain(heading))
        if values is not None and text.strip():
            if heading.startswith("Change"):
                # It is the difference of the two figures as printed, which may be a last digit off its own rounding.
                before, now = (as_float(numbers(each)[0]) for each in cells_of[row][:2])
                assert as_float(numbers(text)[0]) == pytest.approx(now - before), (row, text)
                assert now - before == pytest.approx(values[0], abs=0.0101 if "%" in cells_of[row][0] else 0.00051) or (
                    is_rounding_of(numbers(text)[0], values[0])
                )
                values = [None, *values[1:]]
            assert_shows(text, values, (row, heading))
            checked += 1
    return checked


def check_mistakes(table, meanings):
    assert table.headings[1:] == ["What the model said", "Times", "Share of that class", "Share of all mistakes"]
    wrong = sum(each["fn"] for each in meanings.ours["classes"])
    for actual, predicted, *texts in table.rows:
        times, share = meanings.matrix(actual, predicted)
        assert_shows(" ".join(texts), [times, share, 100 * times / wrong], actual)
    return 3 * len(table.rows)


def meanings_of(outputs):
    return Meanings(outputs.evaluation("new"), outputs.evaluation("old"))


def check_part(outputs, heading, by_corner):
    meanings, checked = meanings_of(outputs), 0
    for table in html_tables(part(outputs["html"], heading)):
        if "Times" in table.headings:
            checked += check_mistakes(table, meanings)
        elif "Clearly worse?" in table.headings:
            checked += check(table, meanings.group_changes)
        else:
            checked += check(table, getattr(meanings, by_corner[table.headings[0]]))
    return checked


@pytest.mark.parametrize(
    ("heading", "by_corner", "at_least"),
    [
        ("Results in detail", {"What it really was": "matrix", "Class": "classes", "Measure": "measures"}, 40),
        (
            "(new c|C)ompared with",
            {"What it really was": "matrix_changes", "Class": "class_changes", "Measure": "measures"},
            35,
        ),
        ("Results by group", {"Group": "groups"}, 12),
    ],
)
def test_the_html(outputs, heading, by_corner, at_least):
    assert check_part(outputs, heading, by_corner) >= at_least


def test_the_htmls_scores(fraud):
    by_corner = {"Measure": "measures", "It gave about": "calibration", "Threshold": "thresholds"}
    assert check_part(fraud, "Scores and threshold", by_corner) >= 60


def test_the_four_cells_have_their_own_names(fraud):
    positive = fraud.evaluation("new")["classes"][1]
    matrix = having(dom(fraud["html"]), "matrix")[0]
    cells = [text_of(cell) for cell in matrix.iter("td")]
    for name, key in (("Found", "tp"), ("Missed", "fn"), ("False alarms", "fp"), ("Rightly left", "tn")):
        assert [numbers(cell)[0] for cell in cells if cell.startswith(name)] == [f"{positive[key]:,}"]


def test_the_pdf_has_every_row_of_the_html(outputs):
    command = [tool("pdftotext"), "-layout", outputs.paths["pdf"], "-"]
    lines = [numbers(line) for line in subprocess.check_output(command, text=True).splitlines()]
    tables = [each for each in having(dom(outputs["html"]), "data") if "checks" not in each.get("class")]
    rows = [numbers(" ".join(row)) for table in tables for row in next(html_tables(table)).rows]
    assert len(rows) > 25
    for row in rows:
        assert any(is_subsequence(row, line) for line in lines), row


def is_subsequence(wanted, items):
    """A line of the PDF may also hold a page reference, or the tick of a plot beside the table."""
    rest = iter(items)
    return all(each in rest for each in wanted)


def test_the_markdown(outputs):
    meanings, checked = meanings_of(outputs), 0
    by_corner = {"Measure": meanings.measures, "Classes whose recall moved most": meanings.recall_changes}
    each_model = (Meanings(outputs.evaluation(name)).classes for name in ("new", "old"))
    for table in markdown_tables(outputs["md"]):
        if table.headings[0] == "Class":
            checked += check(table, next(each_model))
        elif "Requirement" not in table.headings:
            checked += check(table, by_corner[table.headings[0]])
    assert checked >= 30


def test_the_terminal(outputs):
    for table, name in zip(terminal_tables(outputs.terminal), ("new", "old"), strict=True):
        assert check(table, Meanings(outputs.evaluation(name)).classes) >= 16


def test_every_format_gives_each_gate_its_own_value_and_status(tickets):
    gates = {each["metric"]: each for each in tickets.evaluation("new")["gates"]}
    junit = [
        f"{case.get('name')} {text_of(case)} {'passed' if case.find('failure') is None else 'failed'}"
        for case in ElementTree.parse(tickets.paths["junit"]).iter("testcase")
    ]
    tables = markdown_tables(tickets["md"])
    rows = [" ".join(row) for table in tables if "Requirement" in table.headings for row in table.rows]
    lines = re.findall(r"(?m)^- (?:PASSED|FAILED).*", tickets.terminal)
    assert (len(junit), len(rows), len(lines)) == (4, 4, 4)
    for text in (each.lower() for each in [*junit, *rows, *lines]):
        (gate,) = [each for metric, each in gates.items() if metric.replace("_", " ") in text]
        assert re.findall("passed|failed", text) == [gate["status"]]
        assert_shows(text, [100 * gate["limit"], 100 * abs(gate["value"])])
        assert (gate["class"] or "").lower() in text
        if gate["rule"] == "max_drop":
            assert re.findall(r"\b(?:up|down)\b", text) == ["down" if gate["value"] > 0 else "up"]


def test_more_than_noise_follows_the_range_and_its_sign(outputs):
    table = next(html_tables(part(outputs["html"], "(new c|C)ompared with")))
    meanings = meanings_of(outputs)
    for row, heading, text in table.cells():
        if heading == "More than noise?":
            _, low, high = meanings.measures(row, "Change")
            assert text == ("Yes, higher" if low > 0 else "Yes, lower" if high < 0 else "Could be chance"), row


def test_page_ones_figures(outputs):
    page, new, old = dom(outputs["html"]), outputs.evaluation("new"), outputs.evaluation("old")
    accuracy = figure(new["metrics"], "accuracy")
    (headline,) = having(page, "headline")
    right = sum(each["tp"] for each in new["classes"])
    assert_shows(text_of(headline[0]), [accuracy[0], right, new["rows"]["scored"], *accuracy[1:]])
    shares = [accuracy[0], figure(old["metrics"], "accuracy")[0], figure(new["metrics"], "majority_accuracy")[0]]
    for row, name, share in zip(headline.iter("tr"), ("new", "old", "Always guessing"), shares, strict=True):
        assert text_of(row).startswith(name)
        assert_shows(text_of(row), [share])
        assert percent_in(having(row, "track")[0][0], "width") == pytest.approx(share, abs=0.05)


def test_the_matrix(outputs):
    assert check(next(html_tables(having(dom(outputs["html"]), "matrix")[0])), meanings_of(outputs).matrix) >= 6


def test_each_requirement_is_drawn_against_its_limit(tickets):
    rows = having(dom(tickets["html"]), "requirements")[0].findall("tbody/tr")
    words = {"accuracy": "80% right", "recall": "real Refund", "precision": "says Bug", "macro_f1": "Macro F1"}
    for gate in tickets.evaluation("new")["gates"]:
        (row,) = [each for each in rows if words[gate["metric"]] in text_of(each)]
        status, requirement, value, _ = map(text_of, row)
        assert status == ("Failed" if gate["status"] == "failed" else "In doubt" if gate["within_noise"] else "Passed")
        assert_shows(f"{requirement} {value}", [100 * gate["limit"], 100 * abs(gate["value"])])
        limit, dot, start = (percent_in(having(row, name)[0], "left") for name in ("passing", "measured", "reach"))
        worst_end = gate["low"] if gate["rule"] == "min" else gate["high"]
        assert (dot > limit) == (gate["status"] == "passed")
        share_of_the_way = (gate["value"] - gate["limit"]) / (worst_end - gate["limit"])
        assert dot - limit == pytest.approx(share_of_the_way * (start - limit), abs=0.2)
