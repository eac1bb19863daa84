"""Many models: the ranking, a grid of model by class, and the faults of those that get no chapter."""

from collections.abc import Sequence

from marksheet.analysis.leaderboard import MOST_LETTERED
from marksheet.analysis.report import Leaderboard, Report
from marksheet.document import numbers
from marksheet.document.blocks import Block, Bullets, Column, Paragraph, Row, Section, Table, Topic, WithInterval
from marksheet.document.cells import metric_column, short_interval, with_interval
from marksheet.document.charts import Axis, Dot, DotPlot, Panel
from marksheet.document.layout import PAGE_WIDTH, text_width, words_of
from marksheet.document.leaderboard import (
    WordColumn,
    facts,
    faults_of_the_others,
    lead,
    ranked_name,
    standings,
    ties,
    verdicts,
)
from marksheet.document.phrases import gloss, metric_name
from marksheet.document.statements import counts_of
from marksheet.document.text import Printed, Styled, Text, in_a_row, say
from marksheet.document.verdict import gives_the_main_result, shared_headline
from marksheet.spelling import Vocabulary
from marksheet.stats.metrics import RECALL, the_metric
from marksheet.stats.performance import ClassPerformance

_MOST_CLASSES = 10
_FOR_THE_NAMES, _NARROWEST_COLUMN = 12, 3.8  # in rem
_BESIDE_THE_PLOT, _FOR_A_VERDICT, _WIDEST_NAME = 16, 8, 16
_SHADED_FROM = (0.05, 0.1, 0.2)  # under the column's best
_SENTENCES_ON_OTHERS = 60


def ranked(report: Report, ranking: Leaderboard, most: int) -> Topic:
    """For page one, where it names the leader unless the verdict has."""
    title, reason = lead(report, ranking)
    blocks: list[Block] = [] if gives_the_main_result(report) else [Paragraph(reason)]
    blocks += _drawn(report, ranking, most)
    if (rest := len(ranking.places) - most) > 0:
        blocks.append(Paragraph(say("ranking.more", n=rest), "note"))
    return Topic(_heading(ranking, most) if gives_the_main_result(report) else title, blocks, may_break=True)


def models(report: Report, ranking: Leaderboard, on_page_one: int) -> Section:
    blocks: list[Block] = []
    if (every := len(ranking.places)) > on_page_one:
        blocks.append(Topic(_heading(ranking, every), _drawn(report, ranking, every), may_break=True))
    blocks.append(_facts(report, ranking))
    blocks.append(_grid(report, ranking))
    if faults := list(faults_of_the_others(report, ranking, _SENTENCES_ON_OTHERS)):
        blocks.append(Topic(say("ranking.others"), [Bullets(faults)], may_break=True, anchor="other-models"))
    return Section("models", say("ranking.section"), blocks)


def _heading(ranking: Leaderboard, shown: int) -> Text:
    n = len(ranking.places)
    return say("ranking.heading", part="all" if shown >= n else "best", metric=ranking.metric, n=n, shown=shown)


def _drawn(report: Report, ranking: Leaderboard, most: int) -> list[Block]:
    places, metric = ranking.best_first[:most], ranking.metric
    dots = [
        Dot(
            each.gap,
            numbers.change(each.gap.value, metric),
            short_interval(each.gap, metric, True),
            each.is_tied_with_best,
        )
        for each in places
    ]
    axis = Axis.of_changes(metric, *(end for each in places for end in each.gap))
    heading = say("ranking.gap" + ".points" * metric.is_share, worse="minus" if metric.higher_is_better else "plus")
    # Beside the rounded results, a gap's own value would look like a wrong subtraction.
    panel = Panel(heading, dots, axis, reference=0, prints_values=False)
    cells = (with_interval(each.estimate, metric) for each in places)
    results = [WithInterval(value, (Printed(" "), Styled("under", interval))) for value, interval in cells]
    name = (metric_name(metric), Printed(" "), Styled("under", say("words.interval.heading")))
    words = [WordColumn(name, results), *standings(report, ranking, most)]
    if _facts_fit(report):
        words += facts([report[each.name] for each in places])
    plot = DotPlot(say("words.model"), list(map(ranked_name, places)), [panel], words)
    return [Paragraph(say("ranking.guide"), "guide"), plot]


def _facts_fit(report: Report) -> bool:
    every = report.evaluations
    if not facts(every):
        return True
    names = min(max(text_width(f"00. {each.name}", 0.9) for each in every), _WIDEST_NAME)
    widths = (max(text_width(str(each)) for each in (name, *cells)) + 0.6 for name, cells in facts(every))
    return names + sum(widths) + _FOR_A_VERDICT * len(verdicts(every)) <= _BESIDE_THE_PLOT


def _facts(report: Report, ranking: Leaderboard) -> Topic:
    """Its ties, and the facts that the plot had no room for."""
    places = ranking.best_first
    words = [ties(ranking), *([] if _facts_fit(report) else facts([report[each.name] for each in places]))]
    some = say("ranking.guide.part", n=MOST_LETTERED) if len(places) > MOST_LETTERED else None
    rows = [Row(ranked_name(place), [each.cells[at] for each in words]) for at, place in enumerate(places)]
    table = Table(say("words.model"), [Column(each.heading, "words") for each in words], rows)
    guide = in_a_row(say("ranking.guide.ties"), say("ranking.guide.adjusted", n=len(places)), some)
    return Topic(say("ranking.facts"), [Paragraph(guide, "guide"), table], may_break=True)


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

    def table(part: Sequence[ClassPerformance]) -> Table:
        rows = [
            Row(ranked_name(place), [_cell(by_label[each.label][at], max(by_label[each.label])) for each in part])
            for at, place in enumerate(ranking.best_first)
        ]
        return Table(say("words.model"), [Column(each.name) for each in part], rows, style="by-class", tools="sort")

    guide = in_a_row(
        say("words.gloss", metric=metric, gloss=gloss(metric, best_first[0].performance.task)),
        say("ranking.grid.guide"),
        say("ranking.grid.part", n=len(shown), classes=len(classes)) if len(shown) < len(classes) else None,
    )
    blocks = [Paragraph(guide, "guide"), *map(table, _side_by_side(shown))]
    return Topic(say("ranking.grid.heading", metric=metric), blocks, may_break=True)


def _side_by_side(classes: Sequence[ClassPerformance]) -> list[list[ClassPerformance]]:
    """As many in each table as have room for their names, on a few lines."""
    parts: list[list[ClassPerformance]] = []
    room = 0.0
    for each in classes:
        if (width := _width(each)) > room:
            parts.append([])
            room = PAGE_WIDTH - _FOR_THE_NAMES
        parts[-1].append(each)
        room -= width
    # A last table of one or two columns would look like an afterthought.
    while len(parts) > 1 and len(parts[-2]) > len(parts[-1]) + 1 and (width := _width(parts[-2][-1])) <= room:
        parts[-1].insert(0, parts[-2].pop())
        room -= width
    return parts


def _width(of: ClassPerformance) -> float:
    longest_word = max(text_width(word, 0.92) for word in words_of(of.name))
    return max(_NARROWEST_COLUMN, longest_word + 0.8, text_width(of.name, 0.92) / 3)


def _cell(value: float, best: float) -> Text:
    shade = sum(round(best - value, 9) >= step for step in _SHADED_FROM)
    return Styled("strong" if value == best else f"shade-{shade}", numbers.percent(value))


def unranked(report: Report, most: int) -> Topic:
    labelled = [each for each in report.evaluations if each.has_labels]
    listed, metric = labelled[:most], shared_headline(labelled)
    words = [*verdicts(listed), *facts(listed)]
    columns = [
        metric_column(metric),
        Column(say("page_one.models.majority")),
        Column(say("page_one.models.weakest"), "words"),
    ]
    columns += [Column(each.heading, "words") for each in words]
    rows = []
    for at, each in enumerate(listed):
        guess = each.guess_on(metric)
        cells: list[Text | WithInterval] = [
            with_interval(each.performance[metric], metric),
            numbers.measure(guess.value if guess else None, metric),
            say(
                f"page_one.models.weakest.{'class' if each.performance.wrong else 'none'}",
                **counts_of(each.breakdown.weakest),
            ),
        ]
        rows.append(Row(each.name, [*cells, *(column.cells[at] for column in words)]))
    meanings = (
        say("words.gloss", metric=each, gloss=gloss(each, listed[0].performance.task)) for each in (metric, RECALL)
    )
    guide = Paragraph(in_a_row(*meanings, say("page_one.figures.guide")), "guide")
    blocks: list[Block] = [guide, Table(say("words.model"), columns, rows)]
    if rest := len(labelled) - len(rows):
        blocks.append(Paragraph(say("page_one.models.more", n=rest), "note"))
    return Topic(say("page_one.models"), blocks, may_break=True)
