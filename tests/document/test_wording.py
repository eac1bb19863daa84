from datetime import UTC, datetime

import pytest
from fluent.syntax import FluentParser, ast

from marksheet.document.catalogue import Catalogue
from marksheet.document.text import say
from marksheet.document.wording import Wording
from marksheet.render.theme import TEMPLATES
from marksheet.render.writers import HtmlWriter, MarkdownWriter, PlainWriter

from helpers import words

MISSES = "{ $n ->\n  [0] none\n  [one] one miss\n  [few] a few\n *[other] { $n } misses\n }"


def wording(project, message, locale="en_GB"):
    project.write("en/words.ftl", "quoted = “{ $name }”\n")
    return Wording(Catalogue(project.write("en/test.ftl", f"one = {message}\n-brand = Acme\n").parent), locale)


@pytest.mark.parametrize(
    ("message", "values", "locale", "expected"),
    [
        (MISSES, {"n": 0}, "en_GB", "none"),
        (MISSES, {"n": 1}, "en_GB", "one miss"),
        (MISSES, {"n": 3}, "en_GB", "3 misses"),
        (MISSES, {"n": 3}, "pl", "a few"),
        (MISSES, {"n": 1200}, "en_GB", "1,200 misses"),
        (MISSES, {"n": 1200}, "de", "1.200 misses"),
        ("{ PERCENT($a) }", {"a": 0.8012}, "en_GB", "80.1%"),
        ("{ PERCENT($a) }", {"a": 0.8012}, "de", "80,1\N{NO-BREAK SPACE}%"),
        ("{ $a }", {"a": datetime(2026, 3, 1, tzinfo=UTC)}, "de", "1. März 2026"),
        ("{ $a }", {"a": ["x", "y", "z"]}, "de", "x, y und z"),
        ("By { -brand }", {}, "en_GB", "By Acme"),
        ("{ $name }", {"name": "{ $name } **[x](y)**"}, "en_GB", "{ $name } **[x](y)**"),
    ],
)
def test_values_fill_a_message_as_the_language_writes_them(project, message, values, locale, expected):
    assert wording(project, message, locale).plain(say("test.one", **values)) == expected


def test_each_format_has_its_own_markup_and_escaping(project):
    sentences = wording(project, "Has **low [recall](recall)** for { NAME($name) }")
    text = say("test.one", name="<b>|*")
    assert PlainWriter(sentences)(text) == "Has low recall for “<b>|*”"
    assert MarkdownWriter(sentences)(text) == "Has **low recall** for “`<b>|*`”"
    assert HtmlWriter(sentences, frozenset(["#term-recall"]))(text) == (
        'Has <strong>low <a class="term" href="#term-recall">recall</a></strong> for “&lt;b&gt;|*”'
    )
    assert list(sentences.terms(text)) == ["recall"]


@pytest.mark.parametrize("path", sorted((TEMPLATES / "en").iterdir()), ids=lambda path: path.name)
def test_the_messages_are_valid_fluent_with_one_of_each_name(path):
    entries = FluentParser().parse(path.read_text(encoding="utf-8")).body
    assert not [each for each in entries if isinstance(each, ast.Junk)]
    names = [each.id.name for each in entries if isinstance(each, ast.Message)]
    assert len(names) == len(set(names)) > 0


def test_a_theme_replaces_one_message(project):
    project.table(y_true="aab", y_pred="abb")
    project.write("mine/en/findings.ftl", "\ufeffsmall_test = Only { $n } { $unit }!\r\n")
    assert "Only 3 examples!" in words(project.configure(theme={"templates": "mine"}).document("html"))


@pytest.mark.parametrize(
    ("file", "text", "fault"),
    [
        ("findings.ftl", "small_test = Only { $size }!", "cannot be filled in ('size'). Its values are 'metric', 'n'"),
        ("findings.ftl", "small_test = { NUMBER($n) }", "The functions are 'NAME'"),
        ("findings.ftl", "small_test = { small_test }", "small_test of findings.ftl cannot be filled in"),
        ("findings.ftl", "smal_test = Small.", "Did you mean 'small_test'"),
        ("findings.ftl", "\nsmall_test = Only { n!", "line 2: this is not valid Fluent"),
        ("finding.ftl", "small_test = Small.", "Did you mean 'findings.ftl'"),
        ("findings.toml", 'small_test = "Small."', "messages are now in the Fluent format"),
    ],
)
def test_a_fault_in_a_themes_message_is_named(project, file, text, fault):
    project.table(y_true="aab", y_pred="abb")
    project.write(f"mine/en/{file}", text)
    assert fault in project.refusal(theme={"templates": "mine"})
