"""The words are true and well formed for any data, and every sum works on a calculator."""

import math
import re

import numpy as np
import pytest

from marksheet.render.templating import TEMPLATES, environment

from helpers import answers, page_one, with_everything, words

ALWAYS = """class confusion_matrix classification_report positive tp fp fn tn support precision recall f1 accuracy
    micro macro weighted range"""


def check(page):
    text = words(page)
    assert not re.findall(r".{20}(?:[a-z%)]\.[A-Z]| [,.;:] |\( | \)|\.\.|\bNone\b|\bnan\b|&lt;|&#|{{).{0,20}", text)
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', page)) | {f"term-{key}" for key in ALWAYS.split()} <= set(ids)
    sums = re.findall(r'<span class="sum">([^<]+) = ([^<]+)</span>', page)
    assert len(sums) >= 8
    for left, right in sums:
        expression, result = (side.translate(str.maketrans("×÷−", "*/-", ",")) for side in (left, right))
        calculated = eval(expression.replace("√", "sqrt"), {"sqrt": math.sqrt})
        assert abs(calculated - float(result)) <= 0.5 * 10 ** -len(result.partition(".")[2]) + 1e-12, left


@pytest.mark.parametrize("seed", range(40))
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
    for heading in ("Checks in full", "compared with", "Results by group", "Scores and threshold", "Trend"):
        assert re.search(f"<h2[^>]*>[^<]*{heading}", page)


def test_every_term_that_a_template_uses_has_an_entry():
    source = "".join(path.read_text(encoding="utf-8") for path in TEMPLATES.rglob("*.*"))
    metrics = environment("html").get_template("phrases/words.j2").module.metrics
    used = set(re.findall(r'\|term\("(\w+)"\)', source)) | {entry for _, entry in metrics.values()}
    assert len(used) > 30
    assert used <= set(re.findall(r'call entry\("(\w+)"', source))


@pytest.mark.parametrize(
    ("actual", "predicted", "sentence"),
    [
        ("aaaabbbccc", "aaaabbbcaa", "It is weakest on c: of 3 it found 1 and missed 2, and both went to a."),
        ("aaaaabbbbbc", "aaaaabaaccc", "It is weakest on b: of 5 it found 1 and missed 4."),
        ("aaabbc", "aaabba", "It is weakest on c: it missed the only one, which went to a."),
        ("aabbcc", "aabcca", "It is weakest on b (level with c)"),
        ("aabb", "abba", "It finds the same share of every class."),
        ("aabb", "aabb", "It got all 4 examples right (100%; plausibly as low as 51%)."),
        ("aaa", "aaa", "Only one class was tested"),
        ("aaab", "abbb", "Always guessing a would do better, with 75%."),
        ("aaab", "aaaa", "Always guessing a would get just as many."),
        ("aaab", "aaaa", "It never says b, the true class of 1 of the examples."),
        ("a" * 900 + "b" * 20, "a" * 875 + "b" * 45, "the model gets 20 of those right."),
        ("a" * 900 + "b" * 50, "a" * 940 + "b" * 10, "as nearly all are a. Of the other 50, it gets 10 right."),
        ("a" * 20 + "b" * 10 + "c", "a" * 22 + "b" * 8 + "a", "Tiny classes aside, it is weakest on b"),
        ("abcdefghij" * 10, "b" + ("abcdefghij" * 10)[1:], "The weakest class may only be unlucky."),
        ("aabb", "aaba", "Always guessing any one class would get 50%."),
        ("0011", "0110", "Of the 2 that really are class 1, it found 1 and missed 1."),
        (["a", "a", ""], ["a", "", "a"], "1 of the examples got no answer and counts as wrong."),
        (["a", "a", ""], ["a", "", "a"], "1 of the examples had no true class and was left out."),
    ],
)
def test_page_one_says(project, actual, predicted, sentence):
    project.table(y_true=actual, y_pred=predicted)
    text = page_one(project.configure().document("html"))
    assert sentence in text
    assert not re.search("(?i)precision|recall|F1|macro|support|matrix", text)


def test_joined_spellings_are_stated(project):
    project.table(y_true=[0, 1], y_pred=["0.0", "True"])
    assert "0.0 to 0, True to 1" in words(project.configure().document("html"))
