"""The errors that users see, and the pieces their messages share."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any


class MarksheetError(Exception):
    """A fault that the user can fix. The message names the file, place, value and fix."""


class Question(MarksheetError):
    """Input that can be read in several ways. Each answer is a few words, and the config's keys that give it."""

    def __init__(self, message: str, answers: Mapping[str, Mapping[str, Any]] | None = None) -> None:
        super().__init__(message)
        self.answers = answers or {}


class ColumnError(MarksheetError):
    """The columns that a build needs were not found."""


def quoted(value: str, longest: int = 60) -> str:
    return repr(value if len(value) <= longest else value[:longest] + "…")


def listed(items: Iterable[str], most: int = 12) -> str:
    texts = list(items)
    rest = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(texts[:most]) + rest


def quoted_list(values: Iterable[str]) -> str:
    return listed(map(quoted, values))


def suggestion(wrong: str, valid: Iterable[str]) -> str:
    """The nearest valid choice, or the choices if none is near."""
    choices = list(valid)
    nearest = get_close_matches(wrong, choices, n=1) or get_close_matches(wrong.lower(), choices, n=1)
    return f"Did you mean {quoted(nearest[0])}?" if nearest else f"Choose from {listed(map(quoted, choices), 25)}."


def percent_hint(number: float) -> str:
    """For a share that was typed as a percentage. It follows a sentence that has no full stop yet."""
    return f". For {number:g}%, write {number / 100:g}" if 1 < number <= 100 else ""
