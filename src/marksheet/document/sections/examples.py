"""From a number to its examples: what broke, what was fixed, which labels to check, and each kind of mistake."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from marksheet.analysis.report import EvaluationReport
from marksheet.counting.mistakes.shown import Example, ExampleGroup, Examples
from marksheet.document.blocks import Block, Fold, Paragraph, Topic
from marksheet.document.examples import anchor_of, answers_of, name_of, values_of
from marksheet.document.text import NOTHING, Text, in_a_row, parted, say

_MISTAKES_IN_VIEW = 5
_LONGEST_VALUE = 300


class Item(NamedTuple):
    heading: Text
    lines: Sequence[Text]
    picture: bytes | None
    about_picture: Text  # what it is of, or why there is none


@dataclass(frozen=True)
class ExampleList(Block):
    kind = "examples"
    items: Sequence[Item]
    has_pictures: bool


def examples(evaluation: EvaluationReport, chosen: Examples, is_paged: bool) -> Iterator[Block]:
    is_by_confidence = any(each.confidence is not None for group in chosen.groups for each in group.shown)
    guide = in_a_row(
        say(f"examples.guide.{'surest' if is_by_confidence else 'first'}"),
        say("examples.guide.weighted") if evaluation.sampling.has_weights else None,
        say("examples.guide.numbered") if chosen.are_numbered else None,
        say("examples.guide.unpaired", baseline=versus) if (versus := evaluation.versus) and not versus.basis else None,
    )
    yield Paragraph(guide, "guide")
    for group in chosen.of("broken", "fixed"):
        heading = say(f"examples.heading.{group.kind}", n=group.rows, baseline=evaluation.versus)
        yield Topic(_with_share(heading, group), [_list(evaluation, chosen, group)], may_break=True)
    mistakes = chosen.of("confused", "missed", "added")
    for group in mistakes[:_MISTAKES_IN_VIEW]:
        anchor = anchor_of(evaluation, group.actual, group.predicted)
        yield Topic(_heading(evaluation, group), [_list(evaluation, chosen, group)], may_break=True, anchor=anchor)
    if not is_paged and (rarer := mistakes[_MISTAKES_IN_VIEW:]):
        folds = [
            Fold(
                _heading(evaluation, each),
                _list(evaluation, chosen, each),
                anchor_of(evaluation, each.actual, each.predicted),
            )
            for each in rarer
        ]
        yield Topic(say("examples.heading.rarer", n=len(rarer)), folds, may_break=True)
    for group in chosen.of("doubted"):
        blocks = [Paragraph(say("examples.guide.doubted", n=group.rows), "guide"), _list(evaluation, chosen, group)]
        yield Topic(say("examples.heading.doubted"), blocks, may_break=True)


def _heading(evaluation: EvaluationReport, group: ExampleGroup) -> Text:
    by_label = evaluation.performance.by_label
    case = "unanswered" if group.kind == "confused" and group.predicted is None else group.kind
    actual, predicted = (None if label is None else by_label[label] for label in (group.actual, group.predicted))
    return _with_share(say(f"examples.heading.{case}", n=group.rows, actual=actual, predicted=predicted), group)


def _with_share(heading: Text, group: ExampleGroup) -> Text:
    return (
        say("examples.heading.some", heading=heading, n=len(group.shown)) if len(group.shown) < group.rows else heading
    )


def _list(evaluation: EvaluationReport, chosen: Examples, group: ExampleGroup) -> ExampleList:
    def item(example: Example) -> Item:
        name, picture = name_of(example, chosen), example.picture
        heading = parted(name, *answers_of(example, group, evaluation.performance.task))
        lines = list(values_of(example, chosen, _LONGEST_VALUE))
        if isinstance(picture, bytes):
            return Item(heading, lines, picture, say("examples.picture.of", name=name))
        return Item(heading, lines, None, say(f"examples.picture.{picture}") if picture else NOTHING)

    return ExampleList(list(map(item, group.shown)), has_pictures=group.shown[0].picture is not None)
