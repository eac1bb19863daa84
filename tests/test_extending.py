"""A new metric, section or finding needs its definition, a line in a registry and its words, and nothing else."""

import math
import re
import shutil
from typing import get_args

import numpy as np
import pytest

from marksheet.analysis import findings
from marksheet.analysis.finding import Finding
from marksheet.config.values import InputFormat, OutputFormat, SectionName
from marksheet.document import full
from marksheet.document.blocks import Paragraph
from marksheet.document.sections.registry import Chapter
from marksheet.document.text import say
from marksheet.readers.files.formats import FILE_FORMATS
from marksheet.render import theme
from marksheet.render.formats import FORMATS
from marksheet.stats.interval_methods import Jackknifed
from marksheet.stats.metrics import METRICS, Metric
from marksheet.stats.performance import measure
from marksheet.stats.tally import Tally

from helpers import words

ENTRIES = """
youden = Youden’s J
    .gloss = 0 is chance
    .meaning = Recall plus specificity, less 1.
lead = Lead over guessing
    .gloss = 0 is no lead
    .meaning = Accuracy less that of guessing.
lr_positive = Likelihood ratio
    .gloss = 1 is chance
    .meaning = Recall over the false alarm rate.
"""


@pytest.fixture
def add_words(project, monkeypatch):
    """Adds lines to a copy of a file of messages."""
    templates = shutil.copytree(theme.TEMPLATES, project.folder / "templates")
    monkeypatch.setattr(theme, "TEMPLATES", templates)

    def add(name, lines):
        path = templates / "en" / name
        path.write_text(f"{path.read_text(encoding='utf-8')}{lines}\n", encoding="utf-8")

    return add


@pytest.fixture
def two_more_metrics(monkeypatch):
    scale = {"lowest": -1, "is_share": False}
    youden = Metric("youden", "class", lambda c: c.tp / (c.tp + c.fn) + c.tn / (c.tn + c.fp) - 1, Jackknifed(), **scale)
    lead = Metric("lead", "matrix", lambda s: (s.correct - s.largest_support) / s.examples, Jackknifed(), **scale)
    for metric in (youden, lead):
        monkeypatch.setitem(METRICS, metric.name, metric)


@pytest.mark.parametrize("paired", [True, False])
def test_they_reach_the_json_gates_comparisons_tables_and_glossary(project, paired, two_more_metrics, add_words):
    add_words("glossary.ftl", ENTRIES)
    project.table(y_true="a" * 60 + "b" * 40, old="a" * 60 + "b" * 40, new="a" * 45 + "b" * 51 + "a" * 4)
    gates = [{"metric": "youden", "class": "b", "min": 0.6, "no_clear_drop": True}]
    evaluations = [
        {"name": "old", "columns": {"predicted": "old"}},
        {"name": "new", "columns": {"predicted": "new"}, "baseline": "old", "gates": gates},
    ]
    new = project.evaluate(predictions="p.csv", paired=paired, evaluations=evaluations)
    assert new["metrics"]["lead"]["value"] == pytest.approx(0.21)
    assert new["comparison"]["classes"][1]["metrics"]["youden"]["value"] == pytest.approx(-0.35)
    assert [gate["status"] for gate in new["gates"]] == ["passed", "failed"]
    page = words(project.document("html"))
    assert re.search(r"Lead over guessing 0 is no lead 0\.210 0\.\d+ to 0\.\d+", page)
    assert "45 TP ÷ (45 TP + 15 FN) + 36 TN ÷ (36 TN + 4 FP) − 1 = 0.650" in page


@pytest.mark.parametrize("chances", [[0.72, 0.08, 0.06, 0.14], [0.2, 0.3, 0.35, 0.15]])
def test_their_range_holds_the_truth_on_their_own_scale(chances, two_more_metrics):
    rng, (tn, fp, fn, tp) = np.random.default_rng(0), chances
    held = []
    for n in rng.multinomial(200, chances, 400):
        tally = Tally.unweighted(("0", "1"), np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1]), n)
        _, low, high = measure(tally, {}).classes[1].metrics["youden"]
        held.append(low <= tp / (tp + fn) + tn / (tn + fp) - 1 <= high)
    assert 0.92 <= np.mean(held) <= 0.985


@pytest.fixture
def likelihood_ratio(monkeypatch):
    def formula(c):
        return c.tp / (c.tp + c.fn) / (c.fp / (c.fp + c.tn))

    ratio = Metric("lr_positive", "class", formula, Jackknifed(), highest=math.inf, scale="log", is_share=False)
    monkeypatch.setitem(METRICS, ratio.name, ratio)


@pytest.mark.parametrize("chances", [[0.72, 0.08, 0.06, 0.14], [0.48, 0.02, 0.1, 0.4]])
def test_a_likelihood_ratios_interval_holds_the_truth(chances, likelihood_ratio):
    rng, (tn, fp, fn, tp) = np.random.default_rng(0), chances
    tallies = (Tally.unweighted(("0", "1"), *np.divmod(range(4), 2), n) for n in rng.multinomial(200, chances, 300))
    found = [measure(each, {}).classes[1].metrics["lr_positive"] for each in tallies]
    held = [low <= tp / (tp + fn) / (fp / (fp + tn)) <= high for value, low, high in found if value]
    assert 0.92 <= np.mean(held) <= 0.99


@pytest.mark.parametrize(
    ("rule", "status"),
    [
        ({"min": 7}, "passed"),
        ({"min": 8}, "failed"),
        ({"min": 2, "sure": True}, "passed"),
        ({"min": 4, "sure": True}, "failed"),
    ],
)
def test_a_likelihood_ratio_reaches_the_report_the_json_and_a_gate(project, likelihood_ratio, add_words, rule, status):
    add_words("glossary.ftl", ENTRIES)
    project.table(y_true="a" * 60 + "b" * 40, old="a" * 60 + "b" * 40, new="a" * 45 + "b" * 51 + "a" * 4)
    gates = [{"metric": "lr_positive", "class": "a", **rule}]
    evaluations = [
        {"name": "old", "columns": {"predicted": "old"}},
        {"name": "new", "columns": {"predicted": "new"}, "baseline": "old", "gates": gates},
    ]
    old, new = project.configure(predictions="p.csv", evaluations=evaluations).report()["evaluations"]
    value, low, high = new["classes"][0]["metrics"]["lr_positive"].values()
    assert (value, 2 < low < 3.5, 14 < high < 20) == (pytest.approx(7.5), True, True)
    assert old["classes"][0]["metrics"]["lr_positive"]["value"] is None
    assert [gate["status"] for gate in new["gates"]] == [status]
    page = words(project.document("html"))
    assert "Recall over the false alarm rate." in page
    assert "7.500" in page


def test_a_section(project, monkeypatch, add_words):
    def sizes(subject):
        yield Paragraph(say("results.sizes", n=subject.evaluation.performance.examples))

    monkeypatch.setattr(full, "CHAPTERS", [*full.CHAPTERS, Chapter("sizes", sizes)])
    add_words("results.ftl", "sizes = There are { $n } of [each class](support).")
    add_words("results.ftl", "title-sizes = Sizes of the classes")
    project.table(y_true="aabb", y_pred="abbb")
    page = words(project.configure().document("html"))
    assert "Sizes of the classes There are 4 of each class." in page
    assert "Sizes of the classes" in page.partition("Contents:")[2].partition("Classification report")[0]


def test_a_finding(project, monkeypatch, add_words):
    class ManyMistakes(Finding, level="warning"):
        n: float

    def many_mistakes(evaluation):
        yield ManyMistakes(n=evaluation.performance.wrong)

    monkeypatch.setattr(findings, "FINDERS", [*findings.FINDERS, findings.Finder(many_mistakes)])
    add_words("findings.ftl", "many_mistakes = It gets { $n } { $unit } wrong.")
    add_words("verdict.ftl", "finding-many_mistakes = Too many mistakes")
    project.table(y_true="ab" * 100, y_pred="ba" * 5 + "ab" * 95)
    (found,) = project.configure(unit="tickets").report()["findings"]
    assert (found["kind"], found["level"], found["text"]) == ("many_mistakes", "warning", "It gets 10 tickets wrong.")
    for name in ("html", "md"):
        assert "Too many mistakes" in project.document(name)
        assert "It gets 10 tickets wrong." in words(project.document(name))


def test_the_config_names_what_the_registries_hold():
    assert set(get_args(InputFormat)) == FILE_FORMATS.keys()
    assert set(get_args(OutputFormat)) == {*FORMATS, "mistakes", "figures"}
    assert set(get_args(SectionName)) == {each.name for each in full.CHAPTERS} | {
        "models",
        "sources",
        "glossary",
        "classes",
    }
