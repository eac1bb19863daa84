"""Every two features work together, or are refused in so many words. So does everything at once."""

import re
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import marksheet

from helpers import words

pytestmark = pytest.mark.slow

MODELS = [{"name": name, "columns": {"predicted": name}} for name in ("old", "y_pred", "third")]
FEATURES = {
    "sets": {"task": "multilabel"},
    "grades": {"ordinal": True},
    "top-k": {"columns": {"class_scores": "p_{label}"}, "top_k": [1]},
    "background": {"background": ["0"]},
    "abstaining": {"columns": {"confidence": "sure"}, "abstain": {"below": 0.55}},
    "headline": {"headline": "macro_f1"},
    "scores": {"columns": {"class_scores": "p_{label}"}},
    "real use": {"prevalence": 0.1, "costs": {"false_positive": 1, "false_negative": 5}},
    "clusters": {"columns": {"cluster": "person"}},
    "weights": {"columns": {"weight": "w"}},
    "folds": {"columns": {"repeat": "fold"}},
    "counts": {"columns": {"count": "times"}},
    "groups": {"slices": ["region"]},
    "only": {"only": {"part": "test"}},
    "a truth": {"truth": "truth.csv", "columns": {"id": "key"}},
    "examples": {"examples": {"show": "text", "top": 2}},
    "gates": {"gates": [{"metric": "recall", "min": 0.5, "sure": True}]},
    "a baseline": {"evaluations": [MODELS[0], MODELS[1] | {"baseline": "old"}]},
    "a ranking": {"evaluations": MODELS},
    "a history": {"history": "history"},
}
REFUSED = {
    **{("sets", other): "has no meaning" for other in ("grades", "top-k", "background", "abstaining", "real use")},
    ("top-k", "abstaining"): "has no meaning",
    ("counts", "a truth"): "a row is not one example",
    ("counts", "examples"): "a row is not one example",
}


def write_rows(project, seed=0):
    rng, size = np.random.default_rng(0), 240
    truth, region = rng.integers(0, 2, size), rng.choice(["North", "South"], size)
    score = 1 / (1 + np.exp(-(2 * truth - 1) * 1.2 - np.random.default_rng(seed).normal(size=size)))
    others = {
        name: np.where(rng.random(size) < share, truth, 1 - truth) for name, share in (("old", 0.75), ("third", 0.8))
    }
    shared = {"key": [f"k{n}" for n in range(size)], "y_true": truth}
    project.table("truth.csv", **shared)
    project.table(
        **shared,
        **others,
        y_pred=(score > 0.5).astype(int),
        p_0=1 - score,
        p_1=score,
        sure=np.maximum(score, 1 - score),
        person=np.arange(size) // 4,
        w=rng.integers(1, 4, size) / 2,
        fold=np.arange(size) // 80,
        times=rng.integers(1, 4, size),
        region=region,
        part=np.where(np.arange(size) % 10, "test", "dev"),
        text=[f"note {n}" for n in range(size)],
    )


def page_with(project, *names):
    keys = {"predictions": "p.csv", "columns": {}}
    for feature in map(FEATURES.get, names):
        keys |= feature | {"columns": keys["columns"] | feature.get("columns", {})}
    project.configure(**keys)
    if "history" in keys:
        write_rows(project, seed=1)
        project.build(record=True, date="2026-03-01")
    write_rows(project)
    return (
        project.build("html", "md", "json", *([] if "counts" in names else ["mistakes"]))
        .paths["html"]
        .read_text(encoding="utf-8")
    )


@pytest.mark.parametrize("pair", list(combinations(FEATURES, 2)), ids=" with ".join)
def test_a_pair(project, pair):
    if pair in REFUSED:
        with pytest.raises(marksheet.MarksheetError, match=REFUSED[pair]):
            page_with(project, *pair)
    else:
        assert not re.search(r"\b(nan|None(?! of| was left out)|inf)\b", words(page_with(project, *pair)))


@pytest.mark.parametrize(
    "names", [(), [name for name in FEATURES if name not in ("sets", "top-k", "counts", "a ranking")]]
)
def test_with_everything_or_nothing_no_figure_is_told_twice(project, names):
    body = page_with(project, *names).partition('id="glossary"')[0]
    paragraphs = [words(each) for each in re.findall(r"(?s)<(?:p|h[234])\b[^>]*>(.*?)</(?:p|h[234])>", body)]
    sentences = Counter(
        each for text in paragraphs for each in re.split(r"(?<=\.) ", text) if len(each) > 40 and re.search(r"\d", each)
    )
    assert sentences
    assert [each for each, times in sentences.items() if times > 1] == []
