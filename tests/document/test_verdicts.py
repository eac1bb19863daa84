"""Every format leads with the same verdict, and page one is what the config asks for."""

import pytest
from pypdf import PdfReader

from marksheet.render.terminal import summary_text
from marksheet.render.theme import Appearance

from helpers import FINDING_LEVELS, bare, page_one, with_everything, words
from reading_pages import dom, having, text_of
from verdicts import VERDICTS

MARKS = {"bad": ("❌", "[x]"), "doubt": ("⚠️", "[!]"), "good": ("✅", "[ok]"), "neutral": ("ℹ️", "[i]")}  # noqa: RUF001


@pytest.mark.parametrize("name", VERDICTS)
def test_the_verdict_comes_first(project, name):
    scenario, (tone, title, reason) = VERDICTS[name]
    built = scenario.build(project)
    header, box, *_ = having(dom(built.paths["html"].read_text(encoding="utf-8")), "page-one")[0]
    assert (header.tag, box.get("class")) == ("header", f"verdict {tone}")
    assert text_of(box)[2:].startswith(f"{title} {reason}")
    markdown = built.paths["md"].read_text(encoding="utf-8")
    assert bare(markdown).startswith(f"## Classifier evaluation ### {MARKS[tone][0]} {title} {reason}")
    terminal = summary_text(built.report, built.look)
    assert bare(terminal).startswith(f"Report: Classifier evaluation {MARKS[tone][1]} {title} {reason}")


def test_every_finding_that_can_lead_has_a_title():
    titled = {kind for kind in FINDING_LEVELS if Appearance().wording.has(f"verdict.finding.{kind}")}
    assert titled == {kind for kind, level in FINDING_LEVELS.items() if level != "note"} | {"class_mix_differs"}


def test_a_finding_is_said_once(project):
    VERDICTS["no requirements, and a bad finding"][0].build(project)
    text = words(project.document("html"))
    assert [text.count(each) for each in ("gets clearly fewer right", "it fixes none", "What it really was a b")] == [
        1,
        1,
        2,
    ]
    assert "Results: old" not in text


@pytest.mark.parametrize("summary", ["Do *not* release. See notes.md", "notes.md"])
def test_the_authors_summary_follows_the_verdict(project, summary):
    project.write("notes.md", "\ufeffDo *not* release. See notes.md\r\n")
    project.table(y_true="aab", y_pred="abb")
    page = project.configure(about={"summary": summary, "author": "<Ann>"}).document("html")
    assert "fails it. From the author, <Ann> Do not release. See notes.md 67% right" in page_one(page)


def test_an_author_without_a_summary_is_in_the_dateline_and_a_missing_file_is_named(project):
    project.table(y_true="aab", y_pred="abb")
    assert "31 March 2026 · Ann" in page_one(project.configure(about={"author": "Ann"}).document("html"))
    assert "there is no file" in project.refusal(about={"summary": "advice.md"})
    assert project.configure(about={"summary": "退" * 100 + " notes.md"}).build().passed
    project.configure(about={"summary": "advice.md"})
    project.write("advice.md", "x" * 20_001)
    assert "longer than the limit" in project.refusal()


@pytest.mark.parametrize(
    ("unit", "expected"),
    [("€", "costs €2.50 and a miss €10, its mistakes cost €22.50."), ("minutes", "its mistakes cost 22.5 minutes.")],
)
def test_a_cost_has_its_unit(project, unit, expected):
    project.table(y_true="00111", y_pred="01100")
    costs = {"false_positive": 2.5, "false_negative": 10, "unit": unit}
    assert project.evaluate(costs=costs)["costs"]["unit"] == unit
    assert expected in page_one(project.document("html"))


def test_sections_can_be_chosen_down_to_a_brief_that_keeps_the_bad_findings(project):
    config = with_everything(project, nights=0).config
    whole = config.read_text(encoding="utf-8").replace("history: history\n", "")
    project.write("report.yaml", whole + "output: {sections: [groups, glossary]}\n")
    titles = [
        text_of(each) for section in dom(project.document("html")).iter("section") for each in section.findall("h2")
    ]
    assert titles == ["More on the requirements", "Results by group", "How to read this report"]

    project.write("report.yaml", whole + "output: {sections: []}\n")
    built = project.build("pdf", "html")
    (sheet,) = PdfReader(built.paths["pdf"]).pages
    text = " ".join(sheet.extract_text().split())
    assert "Fails 1 of 2 requirements" in text
    assert "clearly worse than old where region is West" in text
    assert 'href="#' not in built.paths["html"].read_text(encoding="utf-8")
    assert "'results'" in project.refusal(output={"sections": ["verdict"]})
