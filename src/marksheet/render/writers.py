"""Text in each format's own markup. Users' text is escaped here."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from marksheet.document.text import TERM, Link, Name, Numeral, Printed, Styled, Text
from marksheet.document.wording import Wording

# Control characters would drive a terminal or break XML, and direction overrides would reorder the text around them.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_SHORT_NAME = 14  # a longer one may break after an underscore
_AFTER_UNDERSCORES = re.compile("(?<=[^_]_)(?=[^_])")
# Words that GitHub leaves alone. It links what looks like a commit, an issue or a web address.
_WORDS = re.compile(r"[^\W_]+((, |[ _/'-])[^\W_]+)*|[€£¥₹₩]")  # a dollar sign could start a formula
_LINKED = re.compile(r"\b[0-9a-f]{7,}\b|[a-z]-[0-9]", re.IGNORECASE)
# What could start markup, a formula or a list. A table's row escapes its own bars.
_MARKUP = re.compile(r"[\\`*_\[\]<>#$&~]|^[-+=]|(?<=^[0-9])[.)]|(?<=^[0-9]{2})[.)]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(text))


def code_span(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    space = " " if "`" in text else ""
    return f"{fence}{space}{printable(text)}{space}{fence}"


@dataclass(frozen=True)
class PlainWriter:
    wording: Wording

    def __call__(self, text: Text) -> str:
        return self._write(self.wording.worded(text))

    def _write(self, text: Text) -> str:
        match text:
            case Printed():
                return self.own(text)
            case str():
                return self.users(text)
            case Name(name):
                return self.name(name)
            case Styled(style, inner):
                return self.styled(style, self._write(inner))
            case Link(target, inner):
                return self.link(target, self._write(inner))
        assert isinstance(text, tuple)
        return "".join(map(self._write, text))

    def own(self, text: str) -> str:
        return text

    def users(self, text: str) -> str:
        return printable(text)

    def name(self, text: str) -> str:
        before, after = self.wording.quotes
        return self.own(before) + self.users(text) + self.own(after)

    def styled(self, style: str, written: str) -> str:
        return written

    def link(self, target: str, written: str) -> str:
        return written


class TextRun(NamedTuple):
    """A stretch of text in one style, for a format that has no markup."""

    content: str | Numeral
    styles: frozenset[str] = frozenset()
    target: str | None = None


def runs(worded: Text, wording: Wording, within: TextRun = TextRun("")) -> Iterator[TextRun]:  # noqa: B008
    match worded:
        case Styled(style, inner):
            yield from runs(inner, wording, within._replace(styles=within.styles | set(style.split())))
        case Link(target, inner):
            yield from runs(inner, wording, within._replace(target=target))
        case tuple():
            yield from (run for part in worded for run in runs(part, wording, within))
        case Numeral():
            yield within._replace(content=worded)
        case _ if worded:
            yield within._replace(content=PlainWriter(wording)(worded))


class MarkdownWriter(PlainWriter):
    def users(self, text: str) -> str:
        """Anything but plain words goes in a code span, the one place where GitHub neither pings nor links."""
        text = printable(text)
        if _WORDS.fullmatch(text) and not _LINKED.search(text):
            return text
        return code_span(text)

    def styled(self, style: str, written: str) -> str:
        return f"**{written}**" if style == "strong" else written


class CardWriter(MarkdownWriter):
    """A card pings nobody, so a user's text can be escaped and stay prose."""

    def users(self, text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", printable(text))

    def styled(self, style: str, written: str) -> str:
        return f"*{written}*" if style == "em" else super().styled(style, written)

    def link(self, target: str, written: str) -> str:
        return written if target.startswith("#") else f"[{written}](<{target}>)"


@dataclass(frozen=True)
class HtmlWriter(PlainWriter):
    anchors: frozenset[str]  # a link to any other place in the page would lead nowhere

    def own(self, text: str) -> str:
        return html.escape(text)

    def users(self, text: str) -> str:
        escaped = html.escape(printable(text))
        if len(text) > _SHORT_NAME:
            escaped = _AFTER_UNDERSCORES.sub("<wbr>", escaped)
        is_right_to_left = not text.isascii() and any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
        return f"<bdi>{escaped}</bdi>" if is_right_to_left else escaped

    def styled(self, style: str, written: str) -> str:
        return f"<strong>{written}</strong>" if style == "strong" else f'<span class="{style}">{written}</span>'

    def link(self, target: str, written: str) -> str:
        if target.startswith("#") and target not in self.anchors:
            return written
        kind = ' class="term"' if target.startswith(TERM) else ""
        return f'<a{kind} href="{html.escape(target)}">{written}</a>'
