"""The words are true and well formed for any data, and every sum works on a calculator."""

import math
import re

import numpy as np
import pytest

from marksheet.render.theme import TEMPLATES, Appearance
from marksheet.stats.metrics import METRICS

from helpers import answers, with_everything, words

ALWAYS = """class confusion_matrix classification_report positive tp fp fn tn support precision recall f1 accuracy
    micro macro weighted confidence_interval"""


def check(page):
    text = words(page)
    assert not re.findall(
        r".{20}(?:[a-z%)]\.[A-Z]| [,.;:] |\( | \)|\.\.|\bNone\b(?! was)|\bnan\b|&lt;|&#|{{).{0,20}", text
    )
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', page)) | {f"term-{key}" for key in ALWAYS.split()} <= set(ids)
    without_classes = re.sub(r' for (class )?<b class="name">[^<]*</b>', "", page)
    sums = re.findall(r'<span class="sum">([^<]+) = ([^<]+)</span>', without_classes)
    assert len(sums) >= 8
    for left, right in sums:
        unnamed = re.sub(r",? [A-Za-z][A-Za-z1]*", "", left).replace("%", "e-2")
        expression, result = (side.translate(str.maketrans("×÷−", "*/-", ",%")) for side in (unnamed, right))
        calculated = eval(expression.replace("√", "sqrt"), {"sqrt": math.sqrt}) * (100 if "%" in right else 1)
        assert abs(calculated - float(result)) <= 0.5 * 10 ** -len(result.partition(".")[2]) + 1e-10, left


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.slow
def test_random_reports_are_well_formed(project, seed):
    rng = np.random.default_rng(seed)
    classes, size = rng.choice([2, 2, 3, 6, 30]), rng.choice([1, 2, 5, 40, 700])
    actual = rng.integers(0, classes, size)
    for name in ("old", "new"):
        predicted = answers(actual, rng.choice([0, 0.5, 0.9, 1]), classes, rng)
        scores = rng.dirichlet(np.ones(classes), size) + np.eye(classes)[predicted]
        project.table(
            f"{name}.csv",
            y_true=actual,
            y_pred=np.where(rng.random(size) < rng.choice([0, 0, 0.2, 1]), "", predicted.astype(str)),
            g=rng.choice(["x", "y", ""], size),
            **{f"p{label}": scores[:, label] / rng.choice([2, 2, 1]) for label in range(classes)},
        )
    gates = [{"metric": "f1", "min": 0.8, "no_clear_drop": True, "slice": "g"}, {"metric": "mcc", "max_drop": 0.1}]
    project.configure(
        labels=list(range(classes)),
        slices=["g"],
        paired=bool(seed % 2),
        history="history",
        columns={"class_scores": "p{label}"} if seed % 3 else {},
        evaluations=[{"predictions": "old.csv"}, {"predictions": "new.csv", "baseline": "old", "gates": gates}],
    )
    project.build(record=True)
    paths = project.build("html", "md", "junit").paths
    check(paths["html"].read_text(encoding="utf-8"))
    assert "**" in paths["md"].read_text(encoding="utf-8")


def test_a_report_with_every_section_is_well_formed(project):
    page = with_everything(project).document("html")
    check(page)
    for heading in ("More on the requirements", "Comparison with", "Results by group", "Scores and threshold", "Trend"):
        assert re.search(f"<h2[^>]*>[^<]*{heading}", page)


def test_every_term_that_a_sentence_links_to_has_an_entry():
    source = "".join(path.read_text(encoding="utf-8") for path in (TEMPLATES / "en").iterdir())
    used = set(re.findall(r"\]\((\w+)\)", source)) | {metric.family or metric.name for metric in METRICS.values()}
    assert len(used) > 30
    assert [term for term in used if not Appearance().wording.has(f"glossary.{term}.meaning")] == []


def test_the_glossary_has_only_the_terms_in_use(project):
    project.table(y_true="aabb", y_pred="abbb")
    assert not {"roc_auc", "paired", "requirement"} & set(
        re.findall(r'id="term-(\w+)"', project.configure().document("html"))
    )
