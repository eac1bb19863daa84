"""A new metric needs its definition and its glossary entry, and nothing else."""

import re
import shutil

import numpy as np
import pytest

from marksheet.render import theme
from marksheet.stats.metrics import METRICS, Metric
from marksheet.stats.performance import measure
from marksheet.stats.range_methods import Jackknifed
from marksheet.stats.tally import Tally

from helpers import words

ENTRIES = """
[youden]
name = "Youden’s J"
meaning = "Recall plus specificity, less 1."

[lead]
name = "Lead over guessing"
tells = "0 is no lead"
meaning = "Accuracy less that of guessing."
"""


@pytest.fixture(autouse=True)
def two_more_metrics(monkeypatch):
    scale = {"lowest": -1, "is_share": False}
    youden = Metric("youden", "class", lambda c: c.tp / (c.tp + c.fn) + c.tn / (c.tn + c.fp) - 1, Jackknifed(), **scale)
    lead = Metric("lead", "matrix", lambda s: (s.correct - s.largest_support) / s.examples, Jackknifed(), **scale)
    for metric in (youden, lead):
        monkeypatch.setitem(METRICS, metric.name, metric)


@pytest.mark.parametrize("paired", [True, False])
def test_they_reach_the_json_gates_comparisons_tables_and_glossary(project, paired, monkeypatch):
    templates = shutil.copytree(theme.TEMPLATES, project.folder / "templates")
    with (templates / "en/glossary.toml").open("a", encoding="utf-8") as glossary:
        glossary.write(ENTRIES)
    monkeypatch.setattr(theme, "TEMPLATES", templates)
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
    assert (
        "45 found ÷ (45 found + 15 missed) + 36 rightly left ÷ (36 rightly left + 4 false alarms) − 1 = 0.650" in page
    )


@pytest.mark.parametrize("chances", [[0.72, 0.08, 0.06, 0.14], [0.2, 0.3, 0.35, 0.15]])
def test_their_range_holds_the_truth_on_their_own_scale(chances):
    rng, (tn, fp, fn, tp) = np.random.default_rng(0), chances
    held = []
    for n in rng.multinomial(200, chances, 400):
        tally = Tally.unweighted(("0", "1"), np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1]), n)
        _, low, high = measure(tally, {}).classes[1].metrics["youden"]
        held.append(low <= tp / (tp + fn) + tn / (tn + fp) - 1 <= high)
    assert 0.92 <= np.mean(held) <= 0.985
