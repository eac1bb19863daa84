"""Fill in the messages, and write numbers, dates and lists as the language does. docs/development.md has the format."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, get_decimal_symbol, get_group_symbol
from fluent.syntax import ast

from marksheet.analysis.monitoring import Drift
from marksheet.analysis.report import BaselineComparison
from marksheet.document import numbers, phrases
from marksheet.document.catalogue import Catalogue
from marksheet.document.text import TERM, Day, Link, Listed, Name, Numeral, Printed, Sentence, Styled, Text
from marksheet.errors import MarksheetError, quoted_list
from marksheet.stats.metrics import Metric
from marksheet.stats.performance import ClassPerformance
from marksheet.stats.tally import UnnamedGroup

_SLOT = "\0"  # stands for a value, while a message's markup is read
_MARKUP = re.compile(r"\*\*(?P<strong>.+?)\*\*|\[(?P<words>[^\]]+)\]\((?P<target>#?[\w-]+)\)")
_FUNCTIONS: dict[str, Callable[[Any], Text]] = {
    "NAME": Name,
    "PERCENT": numbers.percent,
    "DECIMAL": numbers.decimal,
    "EXACT": numbers.exact,
    "STATED": numbers.exact_percent,
}


class Wording:
    def __init__(self, catalogue: Catalogue, locale: str, is_drawn: bool = True) -> None:
        """Where the charts are not drawn, a message gives way to its `.undrawn`."""
        self._catalogue, self._locale_name, self._is_drawn = catalogue, locale, is_drawn

    @cached_property
    def undrawn(self) -> "Wording":
        return Wording(self._catalogue, self._locale_name, is_drawn=False)

    def pieces(self, text: Text) -> Text:
        """As `worded`, but with its numbers left as they are."""
        return _KeepingNumbers(self._catalogue, self._locale_name, self._is_drawn).worded(text)

    @property
    def decimal_mark(self) -> str:
        return get_decimal_symbol(self._locale)

    @property
    def thousands_mark(self) -> str:
        return get_group_symbol(self._locale)

    def has(self, key: str) -> bool:
        return self._pattern(key) is not None

    def worded(self, text: Text) -> Text:
        """The same text as nothing but strings, names, styles and links."""
        match text:
            case UnnamedGroup():
                return self.worded(Sentence("words.group.name.unnamed", {"n": text.number}))
            case Name(UnnamedGroup() as group):
                return Name(self.plain(group))
            case str() | Name():
                return text
            case Sentence():
                return self.worded(self._filled(text))
            case Numeral():
                return _numeral(text, self._locale)
            case Day(moment, is_short):
                from babel.dates import format_date

                return Printed(format_date(moment.date(), "medium" if is_short else "long", self._locale))
            case Listed(items, style):
                pattern = format_list([_SLOT] * len(items), style, self._locale)
                return tuple(_with_values(pattern, map(self.worded, items)))
            case Styled(style, inner):
                return Styled(style, self.worded(inner))
            case Link(target, inner):
                return Link(target, self.worded(inner))
        return tuple(map(self.worded, text))

    def plain(self, text: Text) -> str:
        """Without its styles, links and quotation marks."""
        match worded := self.worded(text):
            case Name(name):
                return name
            case Styled(_, inner) | Link(_, inner):
                return self.plain(inner)
        return "".join(map(self.plain, worded)) if isinstance(worded, tuple) else str(worded)

    def terms(self, text: Text) -> Iterator[str]:
        """The glossary entries that the text links to."""
        match text:
            case Sentence():
                yield from self.terms(self._filled(text))
            case Link(target) if target.startswith(TERM):
                yield target.removeprefix(TERM)
            case Link(_, inner) | Styled(_, inner):
                yield from self.terms(inner)
            case Listed(parts) | (tuple() as parts):
                for part in parts:
                    yield from self.terms(part)

    @cached_property
    def quotes(self) -> tuple[str, str]:
        before, _, after = "".join(self._evaluated(Sentence("words.quoted", {"name": ""}), [])).partition(_SLOT)
        return before, after

    @cached_property
    def _locale(self) -> Locale:
        return Locale.parse(self._locale_name)

    def _pattern(self, key: str) -> ast.Pattern | None:
        """The last part of a key may be an attribute. A name needs no other form than its own."""
        file, *parts = key.split(".")
        find = self._catalogue.find
        if not self._is_drawn and (undrawn := find(file, "-".join(parts), "undrawn")):
            return undrawn
        found = find(file, "-".join(parts)) or find(file, "-".join(parts[:-1]), parts[-1])
        return found or (find(file, "-".join(parts[:-1])) if parts[-1] in ("inline", "title") else None)

    def _filled(self, sentence: Sentence) -> Text:
        values: list[Text] = []
        try:
            template = "".join(self._evaluated(sentence, values))
        except (LookupError, TypeError, ValueError, ArithmeticError, RecursionError) as error:
            file, _, key = sentence.key.partition(".")
            raise MarksheetError(
                f"The message {key.replace('.', '-')} of {file}.ftl cannot be filled in ({error}). "
                f"Its values are {quoted_list(sentence.values)}."
            ) from error
        return _marked_up(template, iter(values))

    def _evaluated(self, sentence: Sentence, values: list[Text]) -> Iterator[str]:
        """The message's own text, with a slot for each value that it adds to `values`."""
        file, given = sentence.key.partition(".")[0], sentence.values

        def evaluate(node: object) -> Iterator[str]:
            match node:
                case ast.Pattern():
                    for element in node.elements:
                        yield from evaluate(element)
                case ast.TextElement():
                    yield node.value.replace("\n", " ")
                case ast.Placeable():
                    yield from evaluate(node.expression)
                case ast.StringLiteral() | ast.NumberLiteral():
                    yield str(node.parse()["value"])
                case ast.SelectExpression(selector=ast.VariableReference(id=name)):
                    yield from evaluate(self._variant(node, {"form": "", **given}[name.name]))
                case ast.MessageReference() | ast.TermReference():
                    other = "-" * isinstance(node, ast.TermReference) + node.id.name
                    yield from evaluate(
                        self._catalogue.find(file, other, node.attribute.name if node.attribute else None)
                    )
                case ast.VariableReference():
                    values.append(_variable(node.id.name, given))
                    yield _SLOT
                case ast.FunctionReference(
                    id=ast.Identifier(name="FORM"),
                    arguments=ast.CallArguments(
                        positional=[ast.VariableReference(id=name), ast.StringLiteral() as form]
                    ),
                ):
                    values.append(_in_form(_variable(name.name, given), form.value))
                    yield _SLOT
                case ast.FunctionReference(arguments=ast.CallArguments(positional=[ast.VariableReference(id=name)])):
                    if node.id.name not in _FUNCTIONS:
                        raise LookupError(f"{node.id.name} is unknown. The functions are {quoted_list(_FUNCTIONS)}")
                    values.append(_FUNCTIONS[node.id.name](given[name.name]))
                    yield _SLOT
                case _:
                    raise LookupError(
                        "it refers to a message that does not exist, or uses a form that is not supported"
                    )

        return evaluate(self._pattern(sentence.key))

    def _variant(self, select: ast.SelectExpression, value: object) -> ast.Pattern:
        """A number takes the variant of its exact value, or else that of its plural category."""
        value = numbers.count(value) if isinstance(value, int | float) else value
        keys = [str(value.value), self._locale.plural_form(value.value)] if isinstance(value, Numeral) else [str(value)]
        by_key = {
            each.key.name if isinstance(each.key, ast.Identifier) else each.key.value: each for each in select.variants
        }
        default = next(each for each in select.variants if each.default)
        return next((by_key[key] for key in keys if key in by_key), default).value


class _KeepingNumbers(Wording):
    def worded(self, text: Text) -> Text:
        return text if isinstance(text, Numeral) else super().worded(text)


def _in_form(text: Text, form: str) -> Text:
    """The messages in it get the value $form, by which a language chooses a grammatical case, for example."""
    match text:
        case Sentence(key, values):
            return Sentence(key, {**values, "form": form})
        case Listed(items):
            return replace(text, items=[_in_form(each, form) for each in items])
        case Link(_, inner) | Styled(_, inner):
            return replace(text, text=_in_form(inner, form))
    return text


def _variable(name: str, given: Mapping[str, object]) -> Text:
    """$Metric is $metric as it starts a sentence."""
    if name == "Metric" and isinstance(metric := given.get("metric"), Metric):
        return phrases.metric_name(metric)
    return _by_type(given[name])


def _by_type(value: Any) -> Text:
    match value:
        case int() | float():
            return numbers.count(value)
        case datetime():
            return Day(value)
        case Metric():
            return phrases.inline_name(value)
        case ClassPerformance():
            return phrases.class_name(value)
        case BaselineComparison() | Drift():
            return phrases.baseline_name(value)
        case list():
            return phrases.listed([_by_type(each) for each in value])
        case str() | Sentence() | Name() | Numeral() | Day() | Listed() | Styled() | Link() | tuple():
            return value
    raise TypeError(f"a {type(value).__name__} cannot be shown")


def _marked_up(template: str, values: Iterator[Text]) -> Text:
    """Markup is found before any value goes in, so a user's text is never read as markup."""
    if (markup := _markup_in(template)) is None:
        return tuple(_with_values(template, values))
    before = tuple(_with_values(template[: markup.start()], values))
    inner, target = _marked_up(markup["strong"] or markup["words"], values), markup["target"]
    marked = Link(target if target.startswith("#") else TERM + target, inner) if target else Styled("strong", inner)
    return (*before, marked, _marked_up(template[markup.end() :], values))


@cache
def _markup_in(template: str) -> re.Match[str] | None:
    return _MARKUP.search(template)


def _with_values(template: str, values: Iterator[Text]) -> Iterator[Text]:
    first, *others = template.split(_SLOT)
    yield Printed(first)
    for words in others:
        yield from (next(values), Printed(words))


@lru_cache(maxsize=8192)  # a table of many classes repeats the same few numbers
def _numeral(number: Numeral, locale: Locale) -> Printed:
    formats = locale.percent_formats if number.is_percent else locale.decimal_formats
    pattern = re.sub(r"0(\.#+)?", f"0.{'0' * number.digits}".rstrip("."), formats[None].pattern, count=1)
    written = format_decimal(number.value / Decimal(100 if number.is_percent else 1), pattern, locale)
    return Printed("+" * (number.is_signed and number.value > 0) + written.replace("-", "−"))
