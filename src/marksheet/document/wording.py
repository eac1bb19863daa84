"""Fill in the sentences of the wording files. docs/development.md describes what they may hold."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cache
from operator import attrgetter, itemgetter
from pathlib import Path
from string import Formatter
from typing import Any

from marksheet.analysis.report import BaselineComparison
from marksheet.document import numbers, phrases
from marksheet.document.text import TERM, Link, Name, Printed, Sentence, Styled, Text
from marksheet.errors import MarksheetError, quoted_list, suggestion
from marksheet.stats.metrics import Metric
from marksheet.stats.performance import ClassPerformance

_MARKUP = re.compile(r"\*\*(?P<strong>.+?)\*\*|\[(?P<words>[^\]]+)\]\((?P<target>#?[\w-]+)\)")
_FORMATS: dict[str, Callable[[Any], Text]] = {
    "name": Name,
    "percent": numbers.percent,
    "decimal": numbers.decimal,
    "number": numbers.plain_number,
    "p": numbers.p_value,
    "short": lambda moment: numbers.day(moment, short=True),
}


class Wording:
    """One language's sentences. A later folder's files replace an earlier one's, sentence by sentence."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._files: dict[str, dict[str, str]] = {}

    def has(self, key: str) -> bool:
        return key in self._file(key)

    def worded(self, text: Text) -> Text:
        """The same text with no Sentence left in it."""
        match text:
            case str():
                return text
            case Sentence():
                return self.worded(self._filled(text))
            case Styled(style, inner):
                return Styled(style, self.worded(inner))
            case Link(target, inner):
                return Link(target, self.worded(inner))
            case tuple():
                return tuple(map(self.worded, text))
        return text

    def terms(self, text: Text) -> Iterator[str]:
        """The glossary entries that the text links to."""
        match text:
            case Sentence():
                yield from self.terms(self._filled(text))
            case Link(target) if target.startswith(TERM):
                yield target.removeprefix(TERM)
            case Link(_, inner) | Styled(_, inner):
                yield from self.terms(inner)
            case tuple():
                for part in text:
                    yield from self.terms(part)

    def _filled(self, sentence: Sentence) -> Text:
        if sentence.fallback and not self.has(sentence.key):
            return sentence.fallback
        try:
            template = self._file(sentence.key)[sentence.key]
            shares = [_getter(name)(sentence.values) for _, name, spec in _parsed(template) if spec == "share"]
            return _marked_up(template, sentence.values, numbers.digits_apart(*shares) if shares else 0)
        except (LookupError, AttributeError, TypeError, ValueError) as error:
            file, _, key = sentence.key.partition(".")
            raise MarksheetError(
                f"The sentence {key} of {file}.toml cannot be filled in ({error}). "
                f"Its values are {quoted_list(sentence.values)}."
            ) from error

    def _file(self, key: str) -> dict[str, str]:
        name = key.partition(".")[0]
        if name not in self._files:
            own, *replacements = (folder / f"{name}.toml" for folder in self._folders)
            sentences = dict(_flattened(name, _read(own)))
            for path in filter(Path.is_file, replacements):
                for key, text in _flattened(name, _read(path)):
                    if key not in sentences:
                        raise MarksheetError(f"{path}: there is no sentence {key}. {suggestion(key, sentences)}")
                    sentences[key] = text
            self._files[name] = sentences
        return self._files[name]


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise MarksheetError(f"{path} is not valid TOML: {error}.") from None


def _flattened(key: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _flattened(f"{key}.{name}", inner)
    else:
        yield key, re.sub(r"\s*\n\s*", " ", str(value).strip("\n"))


@cache
def _parsed(template: str) -> list[tuple[str, str, str]]:
    return [(words, name or "", spec or "") for words, name, spec, _ in Formatter().parse(template)]


@cache
def _getter(name: str) -> Callable[[Mapping[str, object]], Any]:
    first, _, parts = name.partition(".")
    return (lambda values: attrgetter(parts)(values[first])) if parts else itemgetter(first)


def _marked_up(template: str, values: Mapping[str, object], digits: int) -> Text:
    """Markup is found in the template before any value goes in, so a user's text is never read as markup."""
    markup = _MARKUP.search(template)
    if markup is None:
        return tuple(_pieces(template, values, digits))
    inner = _marked_up(markup["strong"] or markup["words"], values, digits)
    if markup["strong"]:
        marked: Text = Styled("strong", inner)
    else:
        marked = Link(markup["target"] if markup["target"].startswith("#") else TERM + markup["target"], inner)
    before, after = template[: markup.start()], template[markup.end() :]
    return (*_pieces(before, values, digits), marked, _marked_up(after, values, digits))


def _pieces(template: str, values: Mapping[str, object], digits: int) -> Iterator[Text]:
    for words, name, spec in _parsed(template):
        if words:
            yield Printed(words)
        if not name:
            continue
        value = _getter(name)(values)
        if "|" in spec:
            yield _by_number(value, spec.split("|"))
        elif spec == "share":
            yield numbers.percent(value, digits)
        else:
            yield _FORMATS[spec](value) if spec else _by_type(value)


def _by_number(n: float, forms: list[str]) -> Text:
    """The forms are for one and many, or for none, one and many."""
    none, one, many = forms if len(forms) == 3 else (forms[1], *forms)
    return Printed((none if n == 0 else one if n == 1 else many).replace("#", numbers.count(n)))


def _by_type(value: Any) -> Text:
    match value:
        case int() | float():
            return numbers.count(value)
        case datetime():
            return numbers.day(value)
        case Metric():
            return phrases.metric_name(value)
        case ClassPerformance():
            return phrases.class_name(value)
        case BaselineComparison():
            return phrases.baseline_name(value)
        case list():
            return phrases.listed([_by_type(each) for each in value])
        case str() | Sentence() | Name() | Styled() | Link() | tuple():
            return value
    raise TypeError(f"a {type(value).__name__} needs a format")
