"""Each conclusion is drawn on the data that calls for it and on no other, and every format words the same ones."""

import json
import re

import pytest

from marksheet.analysis.verdict import decide
from marksheet.document.wording import Wording
from marksheet.render.terminal import summary_text
from marksheet.render.theme import TEMPLATES

from helpers import FINDING_LEVELS, Project, bare, words
from scenarios import SCENARIOS
from verdicts import VERDICTS

TERMS = {
    "significant": r"\b[Ss]ignificant",
    "points": r"\d points?\b",
    "holm": "Holm",
    "error_rates": r"[Ff]alse (positive|negative) rate",
    "confidence_interval": r"\bCI\b|confidence interval",
    "confusion_matrix": "[Cc]onfusion matrix",
    **{term: f"(?i){term}" for term in ("baseline", "threshold", "prevalence", "calibration", "recall", "precision")},
}
DIALECT = r"(?i)\b(mistakes?|clearly|likely between|in doubt|rightly|gates?)\b"


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario(project, name):
    scenario = SCENARIOS[name]
    built = scenario.build(project)
    html, markdown, data = (built.paths[name].read_text(encoding="utf-8") for name in ("html", "md", "json"))
    page, findings = words(html), json.loads(data)["findings"]

    assert {finding["kind"] for finding in findings} == set(scenario.finds.split())
    everywhere = " ".join([page, bare(markdown.replace("|", " ")), bare(summary_text(built.report, built.look))])
    assert [sentence for sentence in scenario.says if sentence not in everywhere] == []
    assert [sentence for sentence in scenario.never if sentence in everywhere] == []
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(re.findall(r' id="([^"]+)"', html))
    assert not re.search(DIALECT, everywhere)
    body = words(html.partition('id="glossary"')[0])
    assert [term for term, said in TERMS.items() if re.search(said, body) and f'id="term-{term}"' not in html] == []
    levels = [("bad", "warning", "note").index(finding["level"]) for finding in findings]
    assert levels == sorted(levels)
    first_of_each_kind = {finding["kind"]: finding for finding in reversed(findings)}
    if "The JSON report has 2 more" in page:
        del first_of_each_kind["class_never_found"]
    if "is also significantly worse in" in page:
        del first_of_each_kind["group_fell"]
    if "(the default threshold)" in page:
        first_of_each_kind.pop("threshold_assumed", None)
    if covered := decide(built.report).covers:  # the verdict has the same result in it
        del first_of_each_kind[covered.kind]
    for text in (page, markdown, summary_text(built.report, built.look)):
        assert [kind for kind, finding in first_of_each_kind.items() if bare(finding["text"]) not in bare(text)] == []


# These need a damaged history, a terminal's error stream, a logo or a frame. The tests of those features read them.
ELSEWHERE = (
    *("findings.damaged_runs", "requirements.lack-damaged", "verdict.step-restore", "verdict.finding-"),
    *("summaries.damaged", "summaries.restore", "summaries.unchecked", "trend.heading-first", "verdict.title-mixed"),
    *("index.damaged", "index.too_new", "index.time", "index.older-", "index.failing-", "index.detail-"),
    *("index.see_every_run", "index.note-some", "index.note-biased", "examples.picture-", "examples.name-none"),
    *("words.logo", "words.quoted", "words.unit-"),
    *(
        "page_one.about",
        "page_one.weakest-every",
        "page_one.summary-",
        "page_one.fact-author",
        "findings.more-in_json",
        "requirements.more-in_json",
    ),
    *("formats.", "sources.acknowledged", "sources.sign_off"),
    *("plan.", "requirements.lack-not_recorded", "index.latest-labelled", "index.superseded", "index.chart-"),
    # For a new metric's formula.
    *("glossary.operand-precision", "glossary.operand-recall", "glossary.operand-weighted_precision"),
)


@pytest.mark.slow
def test_every_sentence_and_kind_of_finding_has_a_scenario(tmp_path, monkeypatch):
    used, fill = set(), Wording._filled
    monkeypatch.setattr(Wording, "_filled", lambda self, sentence: used.add(sentence.key) or fill(self, sentence))
    for number, scenario in enumerate([*SCENARIOS.values(), *(each for each, _ in VERDICTS.values())]):
        built = scenario.build(Project(tmp_path / str(number)))
        summary_text(built.report, built.look)
    written = {
        f"{path.stem}.{name}"
        for path in (TEMPLATES / "en").iterdir()
        for name in re.findall(r"(?m)^([a-z][\w-]*) =", path.read_text(encoding="utf-8"))
    }
    used = {f"{file}.{'-'.join(parts)}" for file, *parts in (key.split(".") for key in used)}
    used |= {key.rpartition("-")[0] for key in used if key.startswith("glossary.")}  # by an attribute
    unused = sorted(key for key in written - used if not key.startswith(ELSEWHERE))
    assert not unused, " ".join(unused)
    raised = {kind for each in SCENARIOS.values() for kind in each.finds.split()}
    assert raised | {"damaged_runs"} == set(FINDING_LEVELS)
