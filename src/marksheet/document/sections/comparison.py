"""A model against its baseline: the figures, the cells and the classes that moved."""

from collections.abc import Iterator

from marksheet.analysis.comparison import ClassChange, Comparison
from marksheet.analysis.report import EvaluationReport, Versus
from marksheet.document import changes, numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic
from marksheet.document.cells import ranged_change, value_of
from marksheet.document.charts import Axis, Dot, DotPlot, Panel, as_points
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.matrices import change_matrix
from marksheet.document.phrases import class_name, listed, metric_name
from marksheet.document.sections.classes import REPORTED
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.figures import Difference
from marksheet.stats.metrics import ACCURACY, Metric, metrics_of
from marksheet.stats.range_methods import Pooled

_MOST_MOVED = 15
_MOST_NAMED = 60


def comparison(evaluation: EvaluationReport, versus: Versus) -> Iterator[Block]:
    compared = versus.comparison
    yield Paragraph(changes.verdict(evaluation, versus))
    yield Paragraph(in_a_row(changes.basis(versus), say("comparison.p_value", p=compared[ACCURACY].p_value)), "guide")
    yield _measures(compared)
    yield Paragraph(say("comparison.table.note"), "note")
    if matrix := change_matrix(compared):
        guide = in_a_row(
            say(f"comparison.matrix.{'paired' if compared.paired else 'unpaired'}", unit=evaluation.unit),
            say("comparison.matrix.part") if len(matrix.rows) < compared.ours.tally.occurring.sum() else None,
            say("comparison.matrix.guide"),
        )
        yield Topic(say("comparison.matrix.heading"), [Paragraph(guide, "guide"), matrix])
    yield from class_changes(compared)


def class_changes(compared: Comparison) -> Iterator[Block]:
    every = [change for change in compared.classes.values() if change.ours.occurs]
    shown = compared.moved[:_MOST_MOVED] if len(every) > MANY_CLASSES else every
    if not shown or (compared.paired and not compared.moved):
        return
    worse, better = ([change.ours for change in side] for side in (compared.clearly_worse, compared.clearly_better))
    case = "worse" if worse else "better" if better else "unclear"
    guide = in_a_row(
        say("comparison.classes.guide"), say("comparison.classes.part", n=len(shown)) if shown != every else None
    )
    plot = DotPlot(say("classes.class"), [each.ours.name for each in shown], [_panel(shown, m) for m in REPORTED])
    blocks: list[Block] = [Paragraph(guide, "guide"), plot]
    if len(worse) > 4:
        names = listed(list(map(class_name, worse)), _MOST_NAMED)
        blocks.append(Paragraph(say("comparison.classes.all_worse", names=names), "note"))
    yield Topic(say(f"comparison.classes.heading.{case}", classes=worse or better), blocks)


def _measures(compared: Comparison) -> Table:
    # Pooled figures are accuracy again, or nearly.
    metrics = [
        metric
        for metric in metrics_of("matrix")
        if metric is ACCURACY or (metric.is_testable and not isinstance(metric.method, Pooled))
    ]
    columns = [
        Column(say("comparison.table.before")),
        Column(say("comparison.table.now")),
        Column(say("comparison.table.change"), "ranged"),
        Column(say("comparison.table.is_clear"), "words"),
    ]
    rows = [
        Row(
            metric_name(metric),
            [
                value_of(compared.theirs[metric], metric),
                value_of(compared.ours[metric], metric),
                ranged_change(compared[metric].figure, metric),
                _clearness(compared[metric]),
            ],
        )
        for metric in metrics
    ]
    return Table(say("results.measure"), columns, rows)


def _clearness(change: Difference) -> Text:
    if change.figure.value is None:
        return say("comparison.table.no_value")
    return say(f"comparison.table.{'unclear' if not change.is_clear else 'higher' if change.value > 0 else 'lower'}")


def _panel(shown: list[ClassChange], metric: Metric) -> Panel:
    figures = [change.metrics[metric.name].figure for change in shown]
    dots = [
        Dot(figure, numbers.change(figure.value), change.clear[metric.name])
        for figure, change in zip(figures, shown, strict=True)
    ]
    axis = Axis.spanning(0, *(end for figure in figures for end in figure), steps=3, label=as_points)
    return Panel(metric_name(metric), dots, axis, reference=0)
