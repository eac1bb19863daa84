import pytest

from marksheet.document.text import say
from marksheet.document.wording import Wording
from marksheet.render.writers import HtmlWriter, MarkdownWriter, PlainWriter

from helpers import words


def wording(project, sentence):
    return Wording([project.write("en/test.toml", f'one = "{sentence}"').parent])


@pytest.mark.parametrize(
    ("sentence", "values", "expected"),
    [
        ("{n:# miss|# misses}", {"n": 1}, "1 miss"),
        ("{n:# miss|# misses}", {"n": 1200}, "1,200 misses"),
        ("{n:none|one|#}", {"n": 0}, "none"),
        ("{a:share}, down from {b:share}", {"a": 0.8012, "b": 0.8034}, "80.1%, down from 80.3%"),
        ("{name}", {"name": "{name} **[x](y)**"}, "{name} **[x](y)**"),
    ],
)
def test_values_fill_a_sentence(project, sentence, values, expected):
    assert PlainWriter(wording(project, sentence))(say("test.one", **values)) == expected


def test_each_format_has_its_own_markup_and_escaping(project):
    sentences, text = wording(project, "**Low [recall](recall)** for {name:name}"), say("test.one", name="<b>|*")
    assert PlainWriter(sentences)(text) == 'Low recall for "<b>|*"'
    assert MarkdownWriter(sentences)(text) == "**Low recall** for `<b>|*`"
    assert HtmlWriter(sentences, frozenset(["#term-recall"]))(text) == (
        '<strong>Low <a class="term" href="#term-recall">recall</a></strong> for <b class="name">&lt;b&gt;|*</b>'
    )
    assert list(sentences.terms(text)) == ["recall"]


def test_a_theme_replaces_one_sentence_and_a_fault_in_it_is_named(project):
    project.table(y_true="aab", y_pred="abb")
    project.write("mine/en/findings.toml", 'small_test = "Only {n} {unit}!"')
    assert "Only 3 examples!" in words(project.configure(theme={"templates": "mine"}).document("html"))
    project.write("mine/en/findings.toml", 'small_test = "Only {size}!"')
    assert "small_test of findings.toml cannot be filled in ('size'). Its values are 'n', 'of'" in project.refusal()
    project.write("mine/en/findings.toml", 'smal_test = "Small."')
    assert "Did you mean 'findings.small_test'" in project.refusal()
