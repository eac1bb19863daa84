"""Each conclusion is drawn on the data that calls for it and on no other, and every format words the same ones."""

import json
import tomllib

import pytest

from marksheet.document.wording import Wording, _flattened
from marksheet.render.terminal import summary_text
from marksheet.render.theme import TEMPLATES

from helpers import FINDING_LEVELS, Project, bare, words
from scenarios import SCENARIOS
from verdicts import VERDICTS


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
    levels = [("bad", "warning", "note").index(finding["level"]) for finding in findings]
    assert levels == sorted(levels)
    first_of_each_kind = {finding["kind"]: finding for finding in reversed(findings)}
    if "The JSON report has 2 more" in page:
        del first_of_each_kind["class_never_found"]
    if "The same fall is clear within groups" in page:
        del first_of_each_kind["group_fell"]
    for text in (page, markdown, summary_text(built.report, built.look)):
        assert [kind for kind, finding in first_of_each_kind.items() if bare(finding["text"]) not in bare(text)] == []


# These need a damaged history, a terminal's error stream, a logo or a frame. The tests of those features read them.
ELSEWHERE = (
    *("findings.damaged_runs", "gates.lack.damaged", "index.damaged", "index.too_new", "index.time", "words.logo"),
    *(
        "summaries.failed",
        "summaries.damaged",
        "summaries.restore",
        "summaries.unchecked",
        "summaries.repeated",
        "verdict.tally.doubtful_and_skipped",
        "page_one.summary.",
    ),
    *("index.older.", "index.failing.", "index.detail.", "index.in_doubt.", "index.see_every_run", "index.cautions"),
    *("examples.picture.", "examples.name.none", "trend.heading.first"),
    *("words.month.", "words.short_month.", "page_one.about."),
    *("verdict.finding.", "page_one.dateline.signed", "words.unit.", "plain_gates.lack.damaged"),
    *("page_one.more_gates.in_json", "page_one.more_remarks.in_json", "page_one.found.every"),
    *(
        "glossary.operand.precision",
        "glossary.operand.recall",
        "glossary.operand.weighted_precision",
    ),  # for a new metric's formula
)


@pytest.mark.slow
def test_every_sentence_and_kind_of_finding_has_a_scenario(tmp_path, monkeypatch):
    used, fill = set(), Wording._filled
    monkeypatch.setattr(Wording, "_filled", lambda self, sentence: used.add(sentence.key) or fill(self, sentence))
    for number, scenario in enumerate([*SCENARIOS.values(), *(each for each, _ in VERDICTS.values())]):
        built = scenario.build(Project(tmp_path / str(number)))
        summary_text(built.report, built.look)
    files = {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in (TEMPLATES / "en").iterdir()}
    written = {key for name, file in files.items() for key, _ in _flattened(name, file)}
    unused = sorted(key for key in written - used if not key.startswith(ELSEWHERE))
    assert not unused, " ".join(unused)
    raised = {kind for each in SCENARIOS.values() for kind in each.finds.split()}
    assert raised | {"damaged_runs"} == set(FINDING_LEVELS)
