"""Every language has every message, with the same values, and no word of a report bypasses them."""

import io
import re
import shutil
import string

import openpyxl
import pytest
from fluent.syntax import FluentParser, FluentSerializer, ast
from fluent.syntax.visitor import Transformer, Visitor
from markdown_it import MarkdownIt

from marksheet.render.excel import to_xlsx
from marksheet.render.html import to_html
from marksheet.render.markdown import to_card, to_markdown
from marksheet.render.terminal import summary_text
from marksheet.render.theme import TEMPLATES, Appearance

from helpers import Project, words
from scenarios import SCENARIOS

LANGUAGES = sorted({path.parent.name for path in TEMPLATES.glob("*/*.ftl")} - {"en"})
FILES = sorted(path.name for path in (TEMPLATES / "en").iterdir() if path.name != "plan.ftl")  # `plan` has no config
LOOKS = [Appearance(language=each) for each in LANGUAGES]
NOT_WORDS = ("COLUMN", "SHOWN", "ALL", "JSON")  # which the script replaces, and a link to a file
PLURAL_FORMS = {"zero", "one", "two", "few", "many"}


class Outline(Visitor):
    """What a translation must keep of a message."""

    def __init__(self, pattern):
        self.shown, self.selectors, self.cases, self.text = set(), set(), set(), ""
        self.visit(pattern)
        self.links = set(re.findall(r"\]\((#?[\w-]+)\)", self.text))

    def visit_TextElement(self, node):
        self.text += node.value

    def visit_VariableReference(self, node):
        self.shown.add(node.id.name.lower())

    def visit_FunctionReference(self, node):
        name = node.arguments.positional[0].id.name.lower()
        self.shown.add(name if node.id.name == "FORM" else f"{node.id.name}({name})")

    def visit_SelectExpression(self, node):
        name = node.selector.id.name
        self.selectors.add(name)
        words = {each.key.name for each in node.variants if isinstance(each.key, ast.Identifier)}
        if name not in ("form", "noun"):
            self.cases |= {(name, word) for word in words - PLURAL_FORMS - {"other"}}
        self.visit(node.variants)


def outlines(language, file):
    entries = FluentParser().parse((TEMPLATES / language / file).read_text(encoding="utf-8")).body
    assert [each.content for each in entries if isinstance(each, ast.Junk)] == []
    messages = [each for each in entries if isinstance(each, ast.Message)]
    assert len({each.id.name for each in messages}) == len(messages)
    return {
        f"{each.id.name}{part}": Outline(pattern)
        for each in messages
        for part, pattern in [("", each.value), *((f".{own.id.name}", own.value) for own in each.attributes)]
        if pattern
    }


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_has_every_message_with_its_values_and_links(language, file):
    english, own = outlines("en", file), outlines(language, file)
    assert [name for name in english if name not in own] == []
    assert [name for name in own if name not in english and not name.endswith((".inline", ".sort"))] == []
    for name, original in english.items():
        found, known = own[name], original.selectors | set(re.findall(r"[a-z_]+", " ".join(original.shown)))
        assert (name, found.shown, found.links) == (name, original.shown, original.links)
        # A language with one word for both classes and labels needs no choice between them.
        assert (name, found.cases) == (
            name,
            {each for each in original.cases if each[0] in found.selectors or each[0] != "task"},
        )
        assert (name, found.selectors - known - {"form"}) == (name, set())


@pytest.mark.parametrize(
    ("language", "shown"),
    [
        ("de", ["1.200", "83,3\N{NO-BREAK SPACE}%", "31. März 2026", "„cat“"]),
        ("es", ["83,3\N{NO-BREAK SPACE}%", "31 de marzo de 2026", "«cat»"]),
        ("zh", ["1,200", "83.3%", "2026年3月31日", "“cat”"]),
    ],
)
def test_a_language_sets_the_numbers_the_date_and_the_tag_but_not_a_tests_name(project, language, shown):
    project.table(y_true=["cat", "dog"] * 600, y_pred=["cat", "dog"] * 400 + ["dog"] * 400)
    keys = {"gates": [{"metric": "accuracy", "min": 0.9}], "history": "history"}
    built = project.configure(language=language.upper(), **keys).build("html", "junit", record=True)
    html, index = (
        each.read_text(encoding="utf-8") for each in (built.paths["html"], project.folder / "history/index.html")
    )
    assert [each for each in shown if each not in html] == []
    assert f'<html lang="{language}">' in html
    assert (f'<html lang="{language}">' in index, shown[-2] in index, "examples" in words(index)) == (True, True, False)
    assert 'name="Accuracy: minimum 90%"' in built.paths["junit"].read_text(encoding="utf-8")


def test_a_folder_adds_a_language_and_english_fills_its_gaps(project):
    project.table(y_true="aab", y_pred="abb")
    project.write("mine/fr/findings.ftl", "small_test = Seulement { $n } cas.")
    text = words(project.configure(language="fr", theme={"templates": "mine"}).document("html"))
    assert [each for each in ("Seulement 3 cas.", "31 mars 2026", "Classification report") if each not in text] == []
    assert "The languages are 'de', 'en', 'es'" in project.refusal(language="fr")
    project.write("mine/french/findings.ftl", "small_test = Seulement { $n } cas.")
    assert "is not a language's tag" in project.refusal(language="french", theme={"templates": "mine"})


class InCyrillic(Transformer):
    """A pseudo-language: English in other letters, but for the targets of links."""

    LETTERS = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))

    def visit_TextElement(self, node):
        node.value = re.sub(
            r"(\]\([^)]*\))|[a-zA-Z]", lambda found: found[1] or found[0].translate(self.LETTERS), node.value
        )
        return node


def readable(report, look):
    """All that a reader gets, but for the pictures' marks."""
    page = to_html(report, look)
    labels = " ".join(re.findall(r'(?:alt|aria-label|data-(?:heading|sort|search|count))="([^"]*)"', page))
    texts = [words(page), labels, summary_text(report, look), words(to_markdown(report, look))]
    if len(report.detailed) == 1:
        texts.append(words(re.sub(r"(?s)\A---.*?\n---", "", to_card(report, look))))
    book = openpyxl.load_workbook(io.BytesIO(to_xlsx(report, look)))
    texts += [cell for sheet in book for row in sheet.values for cell in (sheet.title, *row) if isinstance(cell, str)]
    return " ".join(texts)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(4))
def test_every_scenario_in_every_language_and_no_word_bypasses_the_messages(tmp_path, part):
    for path in (TEMPLATES / "en").iterdir():
        messages = InCyrillic().visit(FluentParser().parse(path.read_text(encoding="utf-8")))
        Project(tmp_path).write(f"pseudo/ru/{path.name}", FluentSerializer().serialize(messages))
    pseudo = Appearance(templates=tmp_path / "pseudo", language="ru")
    for number, scenario in list(enumerate(SCENARIOS.values()))[part::4]:
        project = Project(tmp_path / str(number))
        report = scenario.build(project).report
        inputs = [path for path in project.folder.glob("*.*") if path.suffix in (".csv", ".yaml", ".md")]
        own = " ".join([*(f"{path.name} {path.read_text(encoding='utf-8')}" for path in inputs), *NOT_WORDS])
        text = re.sub("[0-9a-f]{64}", "", readable(report, pseudo))
        if scenario.nights:
            keys = {"history": "history", "language": "ru", "theme": {"templates": "../pseudo"}}
            project.configure(**{"predictions": "p.csv"} | scenario.config | keys)
            shutil.rmtree(project.folder / "history")
            for day in (1, 2):
                project.build(record=True, date=f"2026-04-0{day}")
            text += words((project.folder / "history/index.html").read_text(encoding="utf-8"))
        assert set(re.findall("[A-Za-z]{3,}", text)) <= set(re.findall("[A-Za-z]+", own)), number
        for look in LOOKS:
            assert "**" not in MarkdownIt().render(to_markdown(report, look))
            assert set(re.findall(r'href="#([^"]+)"', page := to_html(report, look))) <= set(
                re.findall(r' id="([^"]+)"', page)
            )
