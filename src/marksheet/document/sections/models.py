"""Many models: the ranking, a grid of model by class, and the faults of those that get no chapter."""

from collections.abc import Sequence
from string import ascii_uppercase

from marksheet.analysis.report import Leaderboard, Report
from marksheet.document import numbers
from marksheet.document.blocks import Block, Bullets, Column, Paragraph, Row, Section, Table, Topic
from marksheet.document.cells import value_of
from marksheet.document.charts import Axis, Dot, DotPlot, Panel
from marksheet.document.headlines import headline_in_prose
from marksheet.document.layout import PAGE_WIDTH, text_width
from marksheet.document.leaderboard import facts, faults_of_the_others, lead, ranked_name, standings, verdicts
from marksheet.document.phrases import metric_name
from marksheet.document.text import Printed, Styled, Text, in_a_row, parted, say
from marksheet.document.verdict import is_plain_answer
from marksheet.spelling import Vocabulary
from marksheet.stats.metrics import the_metric

_MOST_CLASSES = 10
_FOR_THE_NAMES, _NARROWEST_COLUMN = 12, 3.4  # in rem
_BESIDE_THE_PLOT, _FOR_A_VERDICT, _WIDEST_NAME = 25, 7, 16
_SHADED_FROM = (0.05, 0.1, 0.2)  # under the column's best
_SENTENCES_ON_OTHERS = 60


def ranked(report: Report, ranking: Leaderboard, most: int) -> Topic:
    """For page one, where it names the leader unless the verdict has."""
    title, reason = lead(report, ranking)
    blocks: list[Block] = [] if is_plain_answer(report) else [Paragraph(reason)]
    blocks += _drawn(report, ranking, most)
    if (rest := len(ranking.places) - most) > 0:
        blocks.append(Paragraph(say("ranking.more", n=rest), "note"))
    return Topic(_heading(report, ranking, most) if is_plain_answer(report) else title, blocks, may_break=True)


def models(report: Report, ranking: Leaderboard, on_page_one: int) -> Section:
    blocks: list[Block] = []
    if (every := len(ranking.places)) > on_page_one:
        blocks.append(Topic(_heading(report, ranking, every), _drawn(report, ranking, every), may_break=True))
    if not _facts_fit(report):
        blocks.append(_facts(report, ranking))
    blocks.append(_grid(report, ranking))
    if faults := list(faults_of_the_others(report, ranking, _SENTENCES_ON_OTHERS)):
        blocks.append(Topic(say("ranking.others.heading"), [Bullets(faults)], may_break=True, anchor="other-models"))
    return Section("models", say("ranking.section"), blocks)


def _heading(report: Report, ranking: Leaderboard, shown: int) -> Text:
    n, metric = len(ranking.places), headline_in_prose(report.evaluations[0])
    return say(f"ranking.heading.{'all' if shown >= n else 'best'}", metric=metric, n=n, shown=shown)


def _drawn(report: Report, ranking: Leaderboard, most: int) -> list[Block]:
    places, metric = ranking.best_first[:most], ranking.metric
    dots = [Dot(each.estimate, value_of(each.estimate, metric), each.is_tied_with_best) for each in places]
    panel = Panel(metric_name(metric), dots, Axis.of(metric, *(end for each in places for end in each.estimate)))
    words = standings(report, ranking, most)
    if _facts_fit(report):
        words += facts([report[each.name] for each in places])
    plot = DotPlot(say("page_one.models.model"), list(map(ranked_name, places)), [panel], words)
    return [plot, Paragraph(say("ranking.guide"), "note")]


def _facts_fit(report: Report) -> bool:
    every = report.evaluations
    if not facts(every):
        return True
    names = min(max(text_width(f"00. {each.name}", 0.9) for each in every), _WIDEST_NAME)
    widths = (max(text_width(str(each)) for each in (name, *cells)) + 0.6 for name, cells in facts(every))
    return names + sum(widths) + _FOR_A_VERDICT * len(verdicts(every)) <= _BESIDE_THE_PLOT


def _facts(report: Report, ranking: Leaderboard) -> Topic:
    places = ranking.best_first
    words = facts([report[each.name] for each in places])
    rows = [Row(ranked_name(place), [each.cells[at] for each in words]) for at, place in enumerate(places)]
    table = Table(say("page_one.models.model"), [Column(each.heading, "words") for each in words], rows)
    return Topic(say("ranking.facts"), [table], may_break=True)


def _grid(report: Report, ranking: Leaderboard) -> Topic:
    best_first = [report[each.name] for each in ranking.best_first]
    metric = the_metric(best_first[0].performance.task.class_metric)
    classes = best_first[0].breakdown.supported
    spellings = [Vocabulary(each.performance.by_label) for each in best_first]

    def values(label: str) -> list[float]:
        own = (
            model.performance.by_label.get(each.find(label) or "")
            for model, each in zip(best_first, spellings, strict=True)
        )
        return [(each[metric].value if each else None) or 0.0 for each in own]

    by_label = {each.label: values(each.label) for each in classes}
    shown = classes
    if len(classes) > _MOST_CLASSES:
        shown = sorted(
            best_first[0].breakdown.contenders, key=lambda each: min(by_label[each.label]) - max(by_label[each.label])
        )
        shown = shown[:_MOST_CLASSES]
    headings, key = _headings([each.name for each in shown])
    rows = [
        Row(ranked_name(place), [_cell(by_label[each.label][at], max(by_label[each.label])) for each in shown])
        for at, place in enumerate(ranking.best_first)
    ]
    guide = in_a_row(
        say(f"ranking.grid.{metric.name}"),
        say("ranking.grid.guide"),
        say("ranking.grid.part", n=len(shown), classes=len(classes)) if len(shown) < len(classes) else None,
    )
    table = Table(say("page_one.models.model"), list(map(Column, headings)), rows, style="by-class", tools="sort")
    blocks = [Paragraph(guide, "guide"), table, *([Paragraph(key, "note")] if key else [])]
    return Topic(say("ranking.grid.heading"), blocks, may_break=True)


def _headings(names: Sequence[str]) -> tuple[Sequence[Text], Text | None]:
    """The names or, where their words are too long to stand side by side, letters and their key."""
    widths = (max(_NARROWEST_COLUMN, *(text_width(word, 0.92) + 0.8 for word in name.split())) for name in names)
    if sum(widths) <= PAGE_WIDTH - _FOR_THE_NAMES and max(map(len, names)) <= 40:
        return names, None
    letters = list(map(Printed, ascii_uppercase[: len(names)]))
    key = (say("ranking.grid.key", letter=letter, name=name) for letter, name in zip(letters, names, strict=True))
    return letters, parted(*key)


def _cell(value: float, best: float) -> Text:
    shade = sum(round(best - value, 9) >= step for step in _SHADED_FROM)
    return Styled("strong" if value == best else f"shade-{shade}", numbers.percent(value, 0))
