"""What sections are made of. In HTML, each kind of block has the template blocks/KIND.html."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import ClassVar, Literal, NamedTuple

from marksheet.document.text import NOTHING, Link, Listed, Numeral, Sentence, Styled, Text, say
from marksheet.document.wording import Wording


@dataclass(frozen=True)
class Block:
    kind: ClassVar[str]


@dataclass(frozen=True)
class Paragraph(Block):
    kind = "paragraph"
    text: Text
    style: Literal["", "lead", "in-brief", "guide", "note"] = ""


@dataclass(frozen=True)
class Bullets(Block):
    kind = "bullets"
    items: Sequence[Text]


@dataclass(frozen=True)
class Prose(Block):
    """The user's own Markdown."""

    kind = "prose"
    title: Text
    markdown: str


class Column(NamedTuple):
    heading: Text
    holds: Literal["words", "numbers", "ranged"] = "numbers"


class WithInterval(NamedTuple):
    """A cell of a ranged column: a value, and its interval or the reason that it has no value."""

    value: Text = NOTHING
    range: Text = NOTHING


class Row(NamedTuple):
    name: Text
    cells: Sequence[Text | WithInterval]
    style: Literal["", "summary", "marked"] = ""
    anchors: Sequence[str] = ()


@dataclass(frozen=True)
class Table(Block):
    kind = "table"
    corner: Text
    columns: Sequence[Column]
    rows: Sequence[Row]
    style: str = ""
    tools: Literal["", "sort", "sort search"] = ""  # what the HTML's script adds

    def as_grid(self) -> list[list[Text]]:
        """The headings and then the rows, where an interval has a column of its own."""
        heading = say("words.interval.heading")
        headings = [
            WithInterval(each.heading, heading) if each.holds == "ranged" else each.heading for each in self.columns
        ]
        return [
            [row.name, *(part for cell in row.cells for part in (cell if isinstance(cell, WithInterval) else [cell]))]
            for row in [Row(self.corner, headings), *self.rows]
        ]

    @property
    def holds_numbers(self) -> list[bool]:
        """For each column of the grid."""
        parts = {"words": [False], "numbers": [True], "ranged": [True, False]}
        return [False, *(part for column in self.columns for part in parts[column.holds])]


@dataclass(frozen=True)
class LongTable(Block):
    """Thousands of rows, on paper in parts that each lay out quickly. The tables of one part stand side by side.

    Only its headings may link to the glossary.
    """

    kind = "long-table"
    headings: Sequence[Text]
    parts: Sequence[Sequence[Sequence[Row]]]
    is_narrow: bool  # enough for half a page, or for a phone
    style: str = ""


@dataclass(frozen=True)
class Topic(Block):
    """A heading that states a point, and the blocks that show it."""

    kind = "topic"
    heading: Text
    blocks: Sequence[Block]
    may_break: bool = False  # across pages
    anchor: str = ""


@dataclass(frozen=True)
class Fold(Block):
    """Shut until it is opened, or a link leads to it."""

    kind = "fold"
    heading: Text
    block: Block
    anchor: str


@dataclass(frozen=True)
class SideBySide(Block):
    kind = "side-by-side"
    left: Block
    right: Block
    style: str = ""


@dataclass(frozen=True)
class TwoColumns(Block):
    """Blocks that flow through two columns."""

    kind = "two-columns"
    blocks: Sequence[Block]


class Remark(NamedTuple):
    level: str
    text: Text


@dataclass(frozen=True)
class Entry(Block):
    """A term of the glossary."""

    kind = "entry"
    term: str
    title: Text
    meaning: Text
    here: Text | None  # the sum, worked in the report's own numbers
    caution: Text | None


@dataclass(frozen=True)
class Section:
    anchor: str
    title: Text
    blocks: Sequence[Block]
    style: str = ""
    template: str = "sections/section.html"

    @property
    def anchors(self) -> list[str]:
        """Its own, and those inside it."""
        inner = (block.anchor for block, _ in walk(self.blocks) if isinstance(block, Topic | Fold))
        return [self.anchor, *filter(None, inner)]

    def terms(self, wording: Wording) -> set[str]:
        """The glossary entries that it links to."""
        return {term for text in _texts(self) for term in wording.terms(text)}


def walk(blocks: Sequence[Block], within: Topic | None = None) -> Iterator[tuple[Block, Topic | None]]:
    """Every block, with the topic that it is in."""
    for block in blocks:
        yield block, within
        if isinstance(block, Topic):
            yield from walk(block.blocks, block)
        elif isinstance(block, TwoColumns):
            yield from walk(block.blocks, within)
        elif isinstance(block, SideBySide):
            yield from walk([block.left, block.right], within)


def _texts(value: object) -> Iterator[Text]:
    if isinstance(value, str | float | int | Numeral):
        return
    if isinstance(value, Sentence | Link | Listed | Styled):
        yield value
    elif isinstance(value, LongTable):
        yield from _texts(value.headings)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _texts(item)
    elif is_dataclass(value):
        for each in fields(value):
            yield from _texts(getattr(value, each.name))
