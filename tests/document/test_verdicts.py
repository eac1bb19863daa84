"""Every format leads with the same verdict, and page one is what the config asks for."""

import pytest
from pypdf import PdfReader

from marksheet.render.terminal import summary_text
from marksheet.render.theme import Appearance

from helpers import FINDING_LEVELS, bare, page_one, with_everything, words
from reading_pages import dom, having, text_of
from scenarios import GROUPED, Scenario
from verdicts import VERDICTS, WEAK_SOUTH

MARKS = {
    "×": ("❌", "[x]"),
    "?": ("⚠️", "[?]"),
    "!": ("⚠️", "[!]"),
    "✓": ("✅", "[ok]"),
    "i": ("ℹ️", "[i]"),  # noqa: RUF001
}


@pytest.mark.parametrize("name", VERDICTS)
def test_the_verdict_comes_first(project, name):
    scenario, (tone, title, reason, step) = VERDICTS[name]
    built = scenario.build(project)
    header, box, *_ = having(dom(built.paths["html"].read_text(encoding="utf-8")), "page-one")[0]
    assert (header.tag, box.get("class")) == ("header", f"verdict {tone}")
    said = bare(text_of(box))[2:]
    assert said.startswith(f"{title} {reason}")
    assert step in said if step else "Next step" not in said
    mark = MARKS[text_of(box)[0]]
    is_of_a_requirement = title.startswith(("Fails", "Inconclusive")) or tone == "good"
    assert is_of_a_requirement == (mark[1] in ("[x]", "[?]", "[ok]"))
    markdown = bare(built.paths["md"].read_text(encoding="utf-8"))
    assert markdown.partition("### ")[2].startswith(f"{mark[0]} {title} {reason}")
    terminal = bare(summary_text(built.report, built.look).split("\n", 1)[1])
    assert terminal.startswith(f"{mark[1]} {title} {reason}")
    assert step in markdown
    assert step in terminal


@pytest.mark.parametrize(
    ("config", "rows", "title"),
    [
        ({"title": "Routing"}, "abc", "Routing"),
        ({}, "abc", "Evaluation of a classifier with 3 classes"),
        ({"positive": "b"}, "abb", "Classifying examples as b or a"),
        ({"name": "v2"}, "abc", "Evaluation of v2"),
    ],
)
def test_a_report_without_a_title_says_what_was_evaluated(project, config, rows, title):
    project.table(y_true=rows, y_pred=rows)
    assert bare(text_of(next(dom(project.configure(**config).document("html")).iter("h1")))) == title


def test_every_finding_that_can_lead_has_a_title():
    titled = {kind for kind in FINDING_LEVELS if Appearance().wording.has(f"verdict.finding.{kind}")}
    assert titled == {kind for kind, level in FINDING_LEVELS.items() if level != "note"} | {"class_mix_differs"}


def test_a_failure_does_not_hide_a_requirement_that_was_not_checked(project):
    VERDICTS["one fails, and one could not be checked"][0].build(project)
    assert "One requirement was not checked." in text_of(having(dom(project.document("html")), "verdict")[0])


@pytest.mark.parametrize("scope", [{}, {"slice": "g"}])
def test_a_failed_count_of_rows_is_no_key_figure(project, scope):
    gate = {"metric": "unanswered", "max": 0} | scope
    Scenario(GROUPED, WEAK_SOUTH + "; a - s 3", {"slices": ["g"], "gates": [gate]}).build(project)
    page = dom(project.document("html"))
    assert "Fails its one requirement" in text_of(having(page, "verdict")[0])
    assert text_of(having(page, "key-figure")[0]).startswith("Accuracy 92.4%")


def test_a_finding_is_said_once(project):
    VERDICTS["no requirements, and a bad finding"][0].build(project)
    text = words(project.document("html"))
    assert text.count("The model gets 95.0% of the examples right") == 1
    assert "Results for old" not in text


@pytest.mark.parametrize("summary", ["Do *not* release. See notes.md", "notes.md"])
def test_the_authors_summary_follows_the_verdict(project, summary):
    project.write("notes.md", "\ufeffDo *not* release. See notes.md\r\n")
    project.table(y_true="aab", y_pred="abb")
    page = project.configure(about={"summary": summary, "author": "<Ann>"}).document("html")
    verdict = bare(text_of(having(dom(page), "verdict")[0]))
    assert f"{verdict[-30:]} From the author, <Ann> Do not release. See notes.md Accuracy 66.7%" in page_one(page)


def test_an_author_without_a_summary_is_in_the_dateline_and_a_missing_file_is_named(project):
    project.table(y_true="aab", y_pred="abb")
    assert "31 March 2026 Author Ann" in page_one(project.configure(about={"author": "Ann"}).document("html"))
    assert "there is no file" in project.refusal(about={"summary": "advice.md"})
    assert project.configure(about={"summary": "退" * 100 + " notes.md"}).build().passed
    project.configure(about={"summary": "advice.md"})
    project.write("advice.md", "x" * 20_001)
    assert "longer than the limit" in project.refusal()


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        ("€", "€22.50 2 misses, costing €10 each 1 false alarm, costing €2.50 each"),
        ("minutes", "22.5 minutes 2 misses, costing 10 each"),
    ],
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
    assert titles == ["More on the requirements", "Results by group", "Glossary"]

    project.write("report.yaml", whole + "output: {sections: []}\n")
    built = project.build("pdf", "html")
    (sheet,) = PdfReader(built.paths["pdf"]).pages
    text = " ".join(sheet.extract_text().split())
    assert "Fails 1 of 2 requirements" in text
    assert "Where the region is “West”" in text
    assert 'href="#' not in built.paths["html"].read_text(encoding="utf-8")
    assert "'results'" in project.refusal(output={"sections": ["verdict"]})
