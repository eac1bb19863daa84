"""Single rows in words, and the links that lead to them."""

import hashlib
import unicodedata
from collections.abc import Iterator, Sequence

from marksheet.analysis.report import EvaluationReport
from marksheet.counting.mistakes.shown import Example, ExampleGroup, Examples
from marksheet.document.phrases import listed
from marksheet.document.text import Link, Name, Styled, Text, say
from marksheet.stats.task import Task

_LONGEST_NAME = 80
_MOST_LABELS = 6


def anchor_of(evaluation: EvaluationReport, actual: str | None, predicted: str | None) -> str:
    """Of the examples of one mistake. The names themselves could hold anything."""
    return "examples-of-" + hashlib.sha256(repr((evaluation.name, actual, predicted)).encode()).hexdigest()[:10]


def linked(text: Text, evaluation: EvaluationReport, actual: str | None, predicted: str | None) -> Text:
    """The link is dropped where the document has no such examples."""
    return Link(f"#{anchor_of(evaluation, actual, predicted)}", text) if evaluation.examples else text


def name_of(example: Example, examples: Examples) -> Text:
    if not example.name:
        name: Text = say("examples.name.none")
    elif examples.are_numbered:
        name = say("examples.name.row", n=int(example.name))
    else:
        name = Name(shortened(example.name, _LONGEST_NAME))
    return say("examples.name.in_repeat", name=name, repeat=example.repeat) if example.repeat else name


def answers_of(example: Example, group: ExampleGroup, task: Task) -> Iterator[Text]:
    """What the group's heading does not already say."""

    def classes(names: Sequence[str]) -> Text:
        if not names:
            return say(f"examples.{'no_prediction' if task.has_confusion_matrix else 'no_labels'}")
        return listed(list(map(Name, names)), _MOST_LABELS)

    values = {name: classes(getattr(example, name)) for name in ("actual", "predicted", "before")}
    if group.kind in ("broken", "fixed"):
        yield say(f"examples.answers.{group.kind}", **values)
    elif group.kind != "confused":
        yield say("examples.answers.wrong", **values)
    if example.is_broken and group.kind != "broken":
        yield Styled("is-broken", say("examples.is_broken"))
    if example.confidence is not None:
        yield say("examples.confidence", confidence=example.confidence)


def values_of(example: Example, examples: Examples, longest: int) -> Iterator[Text]:
    for column, value in zip(examples.columns, example.values, strict=True):
        if text := shortened(value, longest):
            yield text if len(examples.columns) == 1 else say("examples.value", column=column, value=text)


def shortened(text: str, longest: int) -> str:
    """On one line. A character that no font could have would stop the PDF."""
    line = " ".join(text.split())
    line = line if len(line) <= longest else line[:longest].rstrip() + "…"
    return "".join("?" if unicodedata.category(each) in ("Cn", "Co") else each for each in line)
