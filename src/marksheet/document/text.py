"""Text before it is worded. A bare string is always a user's, so that forgetting to mark one is safe."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Literal


class Printed(str):
    """Our own characters, which need no guarding."""

    __slots__ = ()


@dataclass(frozen=True)
class Sentence:
    key: str  # the file of messages, and the message in it: "findings.unanswered.empty"
    values: Mapping[str, object]


@dataclass(frozen=True)
class Name:
    """A user's name for a class, group or model, which is shown in quotation marks."""

    text: str


@dataclass(frozen=True)
class Styled:
    style: str  # "strong", or a class of the style sheet
    text: "Text"


@dataclass(frozen=True)
class Link:
    target: str  # "#anchor" within the document, or a path beside it
    text: "Text"


@dataclass(frozen=True)
class Numeral:
    """A rounded number, which each language writes in its own way."""

    value: Decimal  # as it is shown: 12.5 for 12.5%
    digits: int
    is_percent: bool = False
    is_signed: bool = False
    unrounded: float | None = field(default=None, compare=False)  # where it was rounded: 0.12468
    scale: int = field(default=1, compare=False)  # of the value, to that

    @property
    def exact(self) -> float:
        """A share is from 0 to 1."""
        return float(self.value.scaleb(-2 * self.is_percent) if self.unrounded is None else self.unrounded)

    @property
    def outline(self) -> str:
        """About as wide as it is in any language."""
        return f"{self.value:{'+' if self.is_signed else ''},f}{'%' * self.is_percent}"


@dataclass(frozen=True)
class Day:
    moment: datetime
    is_short: bool = False


@dataclass(frozen=True)
class Listed:
    items: Sequence["Text"]
    style: Literal["standard", "or"] = "standard"


# A tuple's parts follow each other with nothing between.
Text = str | Sentence | Name | Numeral | Day | Listed | Styled | Link | tuple["Text", ...]
NOTHING = Printed("")
TERM = "#term-"
_GAP = Sentence("words.gap", {})


def say(key: str, /, **values: object) -> Sentence:
    return Sentence(key, values)


def in_a_row(*sentences: Text | None) -> Text:
    """With a space between each two, in a language that has one."""
    return parted(*sentences, by=_GAP)


def parted(*texts: Text | None, by: str | Sentence = " · ") -> Text:
    between = Printed(by) if isinstance(by, str) else by
    return tuple(part for each in texts if each for part in (between, each))[1:]
