"""The few rows that a report names."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Kind = Literal["confused", "missed", "added", "broken", "fixed", "doubted"]


@dataclass(frozen=True)
class Example:
    name: str  # an id or a row's number. Empty where it has neither
    repeat: str
    # Display names: one, or none for no answer, or those of a set.
    actual: Sequence[str]
    predicted: Sequence[str]
    before: Sequence[str]  # the baseline's answer
    confidence: float | None
    values: Sequence[str]
    picture: bytes | Literal["missing", "unreadable"] | None  # a JPEG, or why there is none
    is_broken: bool = False  # the baseline got it right


@dataclass(frozen=True)
class ExampleGroup:
    kind: Kind
    actual: str | None  # the label that was missed, or taken for another
    predicted: str | None  # the label that was added, or given in its place
    rows: int
    shown: Sequence[Example]


@dataclass(frozen=True)
class Examples:
    columns: Sequence[str]
    are_numbered: bool  # for want of ids
    groups: Sequence[ExampleGroup]  # the mistakes come from the commonest

    def of(self, *kinds: Kind) -> list[ExampleGroup]:
        return [each for each in self.groups if each.kind in kinds]
