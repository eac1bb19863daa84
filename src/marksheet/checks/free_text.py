"""A language model's replies, which would become classes and so reach every output."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from marksheet.config.schema import Settings
from marksheet.errors import Question, listed
from marksheet.examples.classes import ClassValues
from marksheet.readers.source import Source
from marksheet.spelling import Vocabulary, natural_order, plain

# What sentences, addresses and phone numbers have, and few sets of classes do.
_MARKS = re.compile(
    r'[@:;!?"{*,\n。、]|(?P<digits>[0-9][0-9 ()-]{6,}[0-9])'
    r"|(?i:\b(i(?=[ '’])|(?<= )is|sorry|think|cannot|can't|the|this|has|was|would)\b)"
)
_WORD, _IDENTIFIER = re.compile(r"\S*\w\S*"), re.compile(r"[\w./-]*", re.ASCII)
_FEWEST_WORDS, _MORE_WORDS, _MORE_BYTES = 4, 2, 10
_PLACES_SHOWN = 3
_MOST_CLASSES_IN_A_PATTERN = 30


def refuse_free_text(actual: Collection[str], predicted: Counter[str], source: Source) -> None:
    """The message quotes no reply, as a build's log is often public."""
    classes, marks = Vocabulary(actual), {mark for value in actual for mark in _marks_in(value)}
    words = max(_FEWEST_WORDS, max((len(_WORD.findall(value)) for value in actual), default=0) + _MORE_WORDS)
    # In bytes, as a character of a script that has no spaces says as much as several letters.
    longest = 2 * max((len(value.encode()) for value in actual), default=0) + _MORE_BYTES

    def is_reply(value: str) -> bool:
        is_long = len(value.encode()) > longest and not _IDENTIFIER.fullmatch(value)
        return is_long or len(_WORD.findall(value)) >= words or bool(_marks_in(value) - marks)

    replies = [value for value in predicted if is_reply(value) and classes.find(value) is None]
    if replies:
        role = "predicted" if "predicted" in source.columns else "ranked"
        rows, places = sum(predicted[value] for value in replies), source.places_of(role, replies, _PLACES_SHOWN)
        may_be_quoted = any("\n" in value or "\r" in value or value.count('"') == 1 for value in replies)
        raise Question(
            f"{source.where(role)}: {rows:,} of the predictions {'is' if rows == 1 else 'are'} no actual class, and "
            f"{'reads' if rows == 1 else 'read'} as free text{f' (see {listed(places)})' if places else ''}. Each "
            "would become a class, and be shown in the report. List the classes as `labels`, and set "
            "`unknown_predictions: wrong` to count any other reply as wrong. If these are classes, list them too."
            + (" The cause may also be an unclosed quote." if may_be_quoted else ""),
            _answers(sorted(filter(None, actual), key=natural_order), replies),
        )


def _marks_in(value: str) -> set[str]:
    return {mark.lastgroup or mark[0].lower() for mark in _MARKS.finditer(plain(value))}


def _answers(classes: list[str], replies: list[str]) -> dict[str, dict[str, Any]]:
    as_wrong: dict[str, Any] = {"labels": classes, "unknown_predictions": "wrong"}
    pattern = (
        rf"(?s)^(?:.*(?i:answer(?: is)?))?\W*({'|'.join(map(re.escape, sorted(classes, key=len, reverse=True)))})\b"
    )
    answers = {"Count any other reply as wrong": as_wrong}
    fits = [bool(re.match(pattern, reply)) for reply in replies] if len(classes) <= _MOST_CLASSES_IN_A_PATTERN else []
    if any(fits):
        taken = "Take the class after the last 'answer is' or 'Answer:', or else the one that the reply starts with"
        answers[taken] = as_wrong | {"extract": pattern.replace("\\ ", " ")}
    return dict(reversed(answers.items())) if 2 * sum(fits) > len(replies) else answers


def refuse_replies(values: ClassValues, settings: Settings, source: Source) -> None:
    """Before any other check, as their messages quote values."""
    if settings.labels is None:
        refuse_free_text(set(values.actual.values()), values.predicted_totals, source)
