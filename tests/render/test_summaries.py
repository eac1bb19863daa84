"""Markdown, JUnit and the terminal."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from markdown_it import MarkdownIt

from helpers import HOSTILE, answers, words

LABELS = [
    *HOSTILE,
    "www.example.com",
    "a@example.com",
    "GH-12",
    "deadbeef1",
    "``",
    "*x*",
    "a\\|b",
    ":smile:",
    "</details>",
]


def compared(project, labels, size, candidates=1, **keys):
    rng = np.random.default_rng(0)
    actual, names = np.arange(size) % len(labels), np.array(labels)
    for name, accuracy in (("old", 0.9), ("new", 0.5)):
        project.table(f"{name}.csv", y_true=names[actual], y_pred=names[answers(actual, accuracy, len(labels), rng)])
    gates = [{"metric": "recall", "min": 0.9, "no_clear_drop": True}]
    others = [
        {"name": f"@new|{n}", "predictions": "new.csv", "baseline": "#1", "gates": gates} for n in range(candidates)
    ]
    return project.configure(evaluations=[{"name": "#1", "predictions": "old.csv"}, *others], **keys)


def test_labels_ping_nobody_link_nothing_and_break_no_table(project):
    markdown = compared(project, LABELS, 2000, title="@all [x](y)").document("md")
    page = MarkdownIt("commonmark").enable("table").render(markdown)
    outside_code = re.sub(r"(?s)<code>.*?</code>", "", page)
    assert not re.search(r"@|#\d|www|GH-|deadbeef|:smile|<script|<a ", outside_code)
    assert page.count("</details>") == 1
    first_cells = {words(cell) for cell in re.findall(r"<tr>\n<td>(.*)</td>", page)}
    assert set(LABELS) <= first_cells


def test_the_summary_leads_with_the_verdict_and_links_to_the_html(project):
    lines = compared(project, ["a", "b"], 200).build("md", "html").paths["md"].read_text(encoding="utf-8").splitlines()
    assert lines[2] == "### ❌ Fails 2 of 2 requirements"
    assert lines[-1] == "[Open the full report](<report.html>)"
    assert len(list(filter(None, lines[: lines.index("<details><summary>Details</summary>")]))) < 25


@pytest.mark.slow
def test_the_summary_fits_a_comment_at_1000_long_classes(project):
    markdown = compared(project, [f"{'退|' * 140}{n}" for n in range(1000)], 3000, candidates=5).document("md")
    assert len(markdown.encode()) < 65_536
    assert markdown.rstrip().endswith("</details>")


def test_the_terminal_and_junit_show_labels_literally(project):
    compared(project, [*HOSTILE, "\x1b[2Jclear"], 500)
    run = project.run("build", "--format", "junit")
    failures = " ".join(ElementTree.parse(project.folder / "reports/report.xml").getroot().itertext())
    for text in (run.stdout, failures):
        assert all(label in text for label in HOSTILE)
        assert "\x1b" not in text
        assert r"\x1b[2Jclear" in text
