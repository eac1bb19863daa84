"""Every figure under a heading is the JSON's value of that name, in every format."""

import csv
import json
import re
import subprocess
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy.stats import binomtest

from helpers import answers, tool, words
from meanings import COUNTS, Meanings, figure, plain, result_of
from reading_pages import (
    as_float,
    dom,
    having,
    html_tables,
    is_rounding_of,
    markdown_tables,
    numbers,
    part,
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
    checked = 0
    for row, heading, text in table.cells():
        values = meaning(row, plain(heading))
        if values is not None and text.strip():
            assert_shows(text, values, (row, heading))
            checked += 1
    return checked


def meanings_of(outputs):
    return Meanings(outputs.evaluation("new"), outputs.evaluation("old"))


def check_part(outputs, heading, by_corner):
    meanings, checked = meanings_of(outputs), 0
    for table in html_tables(part(outputs["html"], heading)):
        is_of_group_changes = table.headings[:2] == ["Group", "Baseline"]
        checked += check(
            table, getattr(meanings, "group_changes" if is_of_group_changes else by_corner[table.headings[0]])
        )
    return checked


@pytest.mark.parametrize(
    ("heading", "by_corner", "at_least"),
    [
        ("Results in detail", {"Class": "classes", "Metric": "measures"}, 37),
        ("Comparison with", {"Actual": "matrix_changes", "Class": "class_changes", "Metric": "measures"}, 35),
        ("Results by group", {"Group": "groups"}, 12),
    ],
)
def test_the_html(outputs, heading, by_corner, at_least):
    assert check_part(outputs, heading, by_corner) >= at_least


def test_the_htmls_scores(fraud):
    by_corner = {"Metric": "measures", "Predicted probability": "calibration", "Threshold": "thresholds"}
    assert check_part(fraud, "Scores and threshold", by_corner) >= 60


def test_the_four_cells_have_their_own_names(fraud):
    positive = fraud.evaluation("new")["classes"][1]
    matrix = having(dom(fraud["html"]), "matrix")[0]
    cells = [text_of(cell) for cell in matrix.iter("td")]
    meanings = {"tp": "found", "fn": "missed", "fp": "false alarms", "tn": "correctly ruled out"}
    expected = {f"{name} {positive[key]:,} {meanings[key]}" for name, key in COUNTS.items() if key in meanings}
    assert expected <= set(cells)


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
    by_corner = {"Metric": meanings.measures, "Recall of the classes that changed most": meanings.recall_changes}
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
        f"{text_of(case)} {'passed' if case.find('failure') is None else 'failed'}"
        for case in ElementTree.parse(tickets.paths["junit"]).iter("testcase")
    ]
    tables = markdown_tables(tickets["md"])
    rows = [" ".join(row) for table in tables if "Requirement" in table.headings for row in table.rows]
    lines = re.findall(r"(?m)^- (?:Passed|Failed).*", tickets.terminal)
    assert (len(junit), len(rows), len(lines)) == (4, 4, 4)
    for text in (each.lower() for each in [*junit, *rows, *lines]):
        (gate,) = [each for metric, each in gates.items() if metric.replace("_", " ") in text]
        assert set(re.findall("passed|failed", text)) == {gate["status"]}
        assert_shows(text, [100 * gate["limit"], *result_of(gate)])
        assert len(numbers(text)) == 4
        assert (gate["class"] or "").lower() in text


def test_the_conclusion_follows_the_interval_and_its_sign(outputs):
    table = next(html_tables(part(outputs["html"], "Comparison with")))
    conclusions = {row: text for row, heading, text in table.cells() if heading == "Conclusion"}
    assert len(conclusions) >= 8
    for row, text in conclusions.items():
        _, low, high = meanings_of(outputs).measures(row, "Change")
        if row in ("Log loss", "Brier score", "Cost of errors per case"):
            low, high = -high, -low
        assert text == ("Significantly better" if low > 0 else "Significantly worse" if high < 0 else "Not significant")


def assert_key_figures(outputs, expected):
    shown = having(dom(outputs["html"]), "key-figure")
    for (name, *lines), (pattern, values) in zip(shown, expected.items(), strict=True):
        text = " ".join(map(text_of, lines))
        assert re.fullmatch(pattern, text_of(name))
        assert len(numbers(text)) == len(values), text
        assert_shows(text, values, pattern)


def key_figure(new, old, metric, part, whole):
    value, low, high = figure(new["metrics"], metric)
    return [value, part, whole, low, high, figure(old["metrics"], metric)[0]]


def test_the_key_figures_start_with_the_failed_requirement(tickets):
    new, old = tickets.evaluation("new"), tickets.evaluation("old")
    refund, right = new["classes"][2], sum(each["tp"] for each in new["classes"])
    expected = {
        "Recall for Refund": key_figure(refund, old["classes"][2], "recall", refund["tp"], refund["support"]),
        "Accuracy": key_figure(new, old, "accuracy", right, new["rows"]["scored"]),
        "Changes from the baseline": [new["comparison"]["fixed"], new["comparison"]["broken"]],
    }
    assert_key_figures(tickets, expected)
    assert [text_of(each[0]) for each in having(dom(tickets["html"]), "is-failing")] == ["Recall for Refund"]


def test_the_key_figures_of_a_failed_group_and_of_costs(fraud):
    new, old = (fraud.evaluation(name)["classes"][1] for name in ("new", "old"))
    now, before = (20 * each["fn"] + 2.5 * each["fp"] for each in (new, old))
    worst = min((each for each in fraud.evaluation("new")["gates"] if each["slice"]), key=lambda each: each["value"])
    expected = {
        "Recall for Genuine .* West": result_of(worst),
        "Cost of the errors": [now, new["fn"], 20, new["fp"], 2.5, before],
        "Recall for Fraud": key_figure(new, old, "recall", new["tp"], new["support"]),
    }
    assert_key_figures(fraud, expected)


def test_the_changes_of_recall_on_page_one(outputs):
    (table,), meanings = html_tables(having(dom(outputs["html"]), "changes")[0]), meanings_of(outputs)
    checked = check(table, lambda row, heading: None if heading == "Recall" else meanings.recall_changes(row, heading))
    assert checked == 3 * len(meanings.labels)


def test_the_matrix(outputs):
    assert check(next(html_tables(having(dom(outputs["html"]), "matrix")[0])), meanings_of(outputs).matrix) >= 6


def test_each_requirement_on_page_one_has_its_own_figures(tickets):
    (table,) = html_tables(having(dom(tickets["html"]), "requirements")[0])
    starts = {"accuracy": "Accuracy", "recall": "Recall for Refund", "precision": "Precision for Bug"}
    for gate in tickets.evaluation("new")["gates"]:
        start = starts.get(gate["metric"], "Macro F1")
        ((status, requirement, result, _),) = [row for row in table.rows if row[1].startswith(f"{start}:")]
        assert status == gate["status"].capitalize()
        assert len(numbers(result)) == 3
        assert as_float(numbers(requirement)[0]) == 100 * gate["limit"]
        assert_shows(result, result_of(gate))


def test_the_commonest_errors(project):
    counts = {("a", "b"): 31, ("c", "a"): 17, ("e", "d"): 6} | {(each, each): 50 for each in "abcde"}
    actual, predicted = np.repeat(list(counts), list(counts.values()), axis=0).T
    project.table(y_true=actual, y_pred=predicted)
    tables = html_tables(part(project.configure().document("html"), "Results in detail"))
    (table,) = [each for each in tables if each.headings[:2] == ["Actual", "Predicted"]]
    assert table.headings[2:] == ["Count", "Share of the class", "Share of all errors"]
    assert [tuple(row[:2]) for row in table.rows] == list(counts)[:3]
    for actual, predicted, *texts in table.rows:
        n = counts[actual, predicted]
        assert_shows(" ".join(texts), [n, 100 * n / (n + 50), 100 * n / 54])


def test_the_number_of_classes_is_the_same_everywhere(project):
    """One class is only predicted and one never occurs, so there are three ways to count."""
    rng, actual = np.random.default_rng(0), np.repeat(range(22), 30)
    project.table(y_true=actual, **{name: answers(actual, 0.5, 23, rng) for name in "xyz"})
    evaluations = [{"name": name, "columns": {"predicted": name}} for name in "xyz"]
    for chosen in (evaluations[:1], evaluations):
        project.configure(predictions="p.csv", labels=list(range(24)), evaluations=chosen)
        paths = project.build("html", "md").paths
        text = " ".join(words(path.read_text(encoding="utf-8")) for path in paths.values())
        totals = re.findall(r"\b(2\d) classes", text)
        assert len(totals) >= 4
        assert set(totals) == {"22"}, re.findall(r".{60}\b2[^2] classes.{30}", text)


def test_a_cells_examples_mark_those_that_the_candidate_broke(project):
    project.table(
        id=["broke", "wrong_before", "otherwise_wrong", "fixed", "b", "c"],
        y_true="aaaabc",
        old="abcbbc",
        new="bbbabc",
    )
    old, new = ({"name": name, "columns": {"predicted": name}} for name in ("old", "new"))
    page = project.configure(predictions="p.csv", examples=True, evaluations=[old, new | {"baseline": "old"}]).document(
        "html"
    )
    (link,) = having(dom(page), "matrix")[0].findall(".//td//a")
    examples = having(dom(page).find(f".//*[@id='{link.get('href')[1:]}']"), "example")
    marked = {text_of(each).split()[0]: "broken" in text_of(each) for each in examples}
    assert marked == {"broke": True, "wrong_before": False, "otherwise_wrong": False}


def test_the_grid_of_models_names_each_class_above_its_recall(ranked):
    tables = [next(html_tables(each)) for each in having(dom(ranked["html"]), "by-class")]
    assert [name for table in tables for name in table.headings[1:]] == [
        each["name"] for each in ranked.evaluation("m0")["classes"]
    ]
    for row, name, text in (cell for table in tables for cell in table.cells()):
        assert_shows(text, Meanings(ranked.evaluation(row.split()[1])).classes(name, "Recall"))


def test_two_models_are_tied_exactly_where_they_do_not_differ_significantly(ranked):
    (table,) = html_tables(having(dom(ranked["html"]), "dots")[0])
    cells = (cell for each in html_tables(dom(ranked["html"])) for cell in each.cells())
    shown = {row.split()[1]: text for row, heading, text in cells if heading == "Too close to call against"}
    places = sorted(json.loads(ranked["json"])["ranking"], key=lambda each: each["rank"])
    letters = {each["name"]: each["letters"] for each in places}
    with (ranked.paths["json"].parents[1] / "p.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    pairs, tied = list(combinations(letters, 2)), set()
    for pair in pairs:
        outcomes = Counter(tuple(row[name] == row["y_true"] for name in pair) for row in rows)
        wins, losses = outcomes[True, False], outcomes[False, True]
        if binomtest(wins, wins + losses).pvalue >= 0.05 / len(pairs):
            tied.add(pair)
    assert {(one, other) for one, other in pairs if set(letters[one]) & set(letters[other])} == tied
    listed = {(name, other) for name, text in shown.items() for other in re.findall(r"m\d", text)}
    assert listed == tied | {(other, one) for one, other in tied}
    standings = [text for _, heading, text in table.cells() if heading == "Standing"]
    assert standings == ["Leader", "Could be the best", *["Behind the leader"] * 3]
    # One model ties with two that differ, and two tie behind the best.
    assert tied == {("m0", "m1"), ("m1", "m2"), ("m3", "m4")}
