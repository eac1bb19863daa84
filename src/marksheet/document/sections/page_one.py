"""Page one, which must stand alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import changes, findings, gates, numbers
from marksheet.document.answer import answer
from marksheet.document.blocks import Block, Bullets, Column, Paragraph, Prose, Row, Section, Table, Topic
from marksheet.document.cells import ranged
from marksheet.document.charts import Bar, Bars
from marksheet.document.costs import cost
from marksheet.document.phrases import likely
from marksheet.document.sections.requirements import requirements_table
from marksheet.document.text import NOTHING, Name, Text, say
from marksheet.stats.figures import Figure
from marksheet.stats.metrics import ACCURACY, BALANCED_ACCURACY, MAJORITY_ACCURACY, PRECISION, RECALL


@dataclass(frozen=True)
class Room:
    """How much page one may hold."""

    style: str = ""
    bars: int = 10
    mistakes: int = 3
    answers: int = 4
    gates: int = 12
    findings: int = 12
    models: int = 24
    has_tiles: bool = True
    has_extras: bool = True  # `about` and the contents


_BARE = Room("squeezed", bars=0, mistakes=0, answers=0)
# The PDF tries each in turn, until page one fits on one sheet.
ROOMS = (
    Room("roomy"),
    Room(),
    Room(bars=4, mistakes=0, answers=2),
    replace(_BARE, style="", findings=8),
    replace(_BARE, gates=10, findings=6),
    replace(_BARE, gates=6, findings=4, models=16, has_extras=False),
    replace(_BARE, gates=3, findings=2, models=6, has_extras=False, has_tiles=False),
)


class Tile(NamedTuple):
    figure: Text
    words: Text
    detail: Text


@dataclass(frozen=True)
class Tiles(Block):
    kind = "tiles"
    tiles: Sequence[Tile]


@dataclass(frozen=True)
class Contents(Block):
    kind = "contents"
    title: Text
    entries: Sequence[tuple[str, Text]]  # each an anchor and a title


@dataclass(frozen=True)
class Heading(Block):
    kind = "heading"
    dateline: Text
    title: Text
    subtitle: Text
    is_long: bool = False


@dataclass(frozen=True)
class Callout(Block):
    kind = "callout"
    paragraphs: Sequence[Text]


def page_one(report: Report, room: Room) -> Section:
    star = report.featured[0] if len(report.featured) == 1 else None
    is_named = len(report.evaluations) > 1
    dateline = say("page_one.dateline", date=report.date)
    blocks: list[Block] = [Heading(dateline, report.title, _what_was_tested(report, star), len(report.title) > 60)]
    if compared := [(each, each.versus) for each in report.featured if each.versus]:
        tell = changes.verdict if len(compared) == 1 or room.has_extras else changes.headline
        blocks.append(Callout([tell(*each) for each in compared[: room.findings]]))
    if star or len(report.featured) <= room.answers:
        blocks += [Paragraph(answer(each, is_named), "lead") for each in report.featured]
    if star and room.has_tiles:
        blocks.append(Tiles(list(_tiles(star))))
    if is_named:
        blocks.append(_side_by_side(report, room))
    if report.gates:
        listing: list[Block] = [requirements_table(report, report.gates[: room.gates])]
        if len(report.gates) > room.gates:
            listing.append(Paragraph(say("gates.see_in_full"), "note"))
        blocks.append(Topic(gates.tally(report), listing))
    if items := _keep_in_mind(report, room):
        blocks.append(Topic(say("page_one.keep_in_mind"), [Bullets(items)]))
    if star and room.bars:
        blocks += _found_and_mistaken(star, room)
    return Section("page-one", report.title, blocks, style=room.style, template="sections/page-one.html")


def extras(report: Report, sections: Sequence[Section]) -> Iterator[Block]:
    about = [Prose(say(f"page_one.about.{key}"), text) for key, text in report.about if text]
    if about:
        yield Topic(say("page_one.about.heading"), about, may_break=True)
    yield Contents(say("page_one.contents"), [(each.anchor, each.title) for each in sections])


def all_findings(report: Report, room: Room) -> Section | None:
    """None where page one has room for them."""
    told = findings.sentences(report, report.findings)
    return Section("findings", say("page_one.all_findings"), [Bullets(told)]) if len(told) > room.findings else None


def _what_was_tested(report: Report, star: EvaluationReport | None) -> Text:
    if star is None:
        return say("page_one.tested.several", n=len(report.evaluations))
    files = [source.name for source in star.sources if not source.is_truth]
    is_default_name = star.name == "model" or any(name.startswith(f"{star.name}.") for name in files)
    return say(
        f"page_one.tested.{'no_file' if not files else 'one_file' if len(files) == 1 else 'many_files'}",
        model=say("page_one.model.unnamed" if is_default_name else "page_one.model.named", name=star.name),
        n=star.performance.total,
        unit=star.unit,
        classes=len(star.breakdown.supported),
        file=files[0] if files else None,
        files=len(files),
    )


def _tiles(evaluation: EvaluationReport) -> Iterator[Tile]:
    performance, classes = evaluation.performance, evaluation.breakdown
    positive, guess = classes.positive, performance[MAJORITY_ACCURACY]

    def tile(figure: Figure, key: str, digits: int | None = None) -> Tile:
        digits = numbers.digits_for(figure) if digits is None else digits
        words = say(f"page_one.tile.{key}", unit=evaluation.unit, of=positive)
        return Tile(
            numbers.percent(figure.value, digits), words, NOTHING if figure.low is None else likely(figure, digits)
        )

    digits = numbers.digits_for(performance[ACCURACY], guess.value)
    yield tile(performance[ACCURACY], "accuracy", digits)
    if positive and positive.support and positive.times_predicted:
        yield tile(positive[RECALL], "recall")
        yield tile(positive[PRECISION], "precision")
    elif len(classes.supported) > 1:
        yield tile(performance[BALANCED_ACCURACY], "balanced_accuracy")
        if len(classes.as_weak) + 1 < len(classes.contenders):
            # It was picked for being lowest, so its own range would mislead.
            weakest = tile(Figure(classes.weakest[RECALL].value), "weakest")
            yield weakest._replace(detail=say("words.of", part=classes.weakest.tp, whole=classes.weakest.support))
    yield tile(guess, "guessing_any" if classes.are_equally_common else "guessing_commonest", digits)


def _side_by_side(report: Report, room: Room) -> Topic:
    rows = [
        Row(
            Name(each.name),
            [
                say("words.of", part=each.performance.correct, whole=each.performance.total),
                ranged(each.performance[ACCURACY]),
                numbers.percent(each.performance[MAJORITY_ACCURACY].value),
                say(f"page_one.models.{'weakest' if each.performance.wrong else 'perfect'}", of=each.breakdown.weakest),
            ],
        )
        for each in report.evaluations[: room.models]
    ]
    columns = [
        Column(say("page_one.models.right")),
        Column(say("page_one.models.share"), "ranged"),
        Column(say("page_one.models.guessing")),
        Column(say("page_one.models.weakest_class"), "words"),
    ]
    blocks: list[Block] = [Table(say("page_one.models.model"), columns, rows)]
    if rest := len(report.evaluations) - len(rows):
        blocks.append(Paragraph(say("page_one.models.more", n=rest), "note"))
    return Topic(say("page_one.models.heading"), blocks)


def _keep_in_mind(report: Report, room: Room) -> list[Text]:
    items = findings.sentences(report, report.findings)
    if len(items) > room.findings:
        items[room.findings :] = [say("page_one.more_findings", n=len(items) - room.findings)]
    for each in report.featured[: room.findings]:
        news = changes.since_last_run(each.trend) if each.trend else None, cost(each) if room.has_tiles else None
        items += [findings.attributed(report, each.name, text) for text in news if text]
    return items


def _found_and_mistaken(evaluation: EvaluationReport, room: Room) -> Iterator[Block]:
    classes, wrong = evaluation.breakdown, evaluation.performance.wrong
    if len(classes.supported) <= room.bars:
        case, shown = "all", classes.supported
    else:
        are_all_sizeable = len(classes.contenders) == len(classes.supported)
        case = "largest" if not wrong else "weakest" if are_all_sizeable else "weakest_sizeable"
        shown = classes.contenders[: min(room.bars, 8)]
    bars = [
        Bar(c.name, c.tp / c.support, say("words.of", part=c.tp, whole=c.support), numbers.percent(c[RECALL].value, 0))
        for c in shown
    ]
    yield Topic(say(f"page_one.found.{case}"), [Bars(bars)])
    if room.mistakes and wrong:
        items: list[Text] = [
            say(f"page_one.mistake.{'a_class' if each.predicted else 'no_answer'}", mistake=each)
            for each in classes.mistakes(room.mistakes)
        ]
        yield Topic(say("page_one.mistake.heading", n=len(items)), [Bullets(items)])
