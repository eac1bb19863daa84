"""A model against its baseline: the figures, the cells and the classes that moved."""

from collections.abc import Iterator

from marksheet.analysis.comparison import ClassChange, Comparison
from marksheet.analysis.report import BaselineComparison, EvaluationReport
from marksheet.document import changes, numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic
from marksheet.document.cells import REPORTED, before_and_now
from marksheet.document.charts import Axis, Dot, DotPlot, Panel, as_points
from marksheet.document.headlines import headline_in_prose
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.matrices import change_matrix
from marksheet.document.phrases import class_name, listed, metric_name, points
from marksheet.document.sampling import counted
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.interval_methods import Jackknifed
from marksheet.stats.metrics import ACCURACY, RECALL, Metric, metrics_of

_MOST_MOVED = 15
_MOST_NAMED = 60


def comparison(evaluation: EvaluationReport, versus: BaselineComparison) -> Iterator[Block]:
    compared = versus.comparison
    p_value = compared[compared.headline].p_value
    test = None if p_value is None else say("comparison.p_value", p=p_value, metric=headline_in_prose(evaluation))
    yield Paragraph(in_a_row(changes.basis(versus), test), "guide")
    yield _measures(compared)
    notes = in_a_row(
        say("comparison.table.note"),
        say("comparison.table.at_their_mix") if compared.at_their_mix else None,
        say("comparison.table.nightly") if compared.is_nightly else None,
        say("comparison.table.candidates", n=compared.candidates) if compared.candidates > 1 else None,
    )
    yield Paragraph(notes, "note")
    if compared.ours.task.has_confusion_matrix and (matrix := change_matrix(compared)):
        guide = in_a_row(
            say(f"comparison.matrix.{'paired' if compared.paired else 'unpaired'}", unit=counted(evaluation)),
            say("comparison.matrix.part") if len(matrix.rows) < compared.ours.tally.occurring.sum() else None,
            say("comparison.matrix.guide"),
        )
        yield Topic(say("comparison.matrix.heading"), [Paragraph(guide, "guide"), matrix])
    yield from class_changes(compared)


def class_changes(compared: Comparison) -> Iterator[Block]:
    every = [change for change in compared.classes.values() if change.ours.occurs]
    notable = {
        change.ours.label: change for change in (*compared.clearly_worse, *compared.less_precise, *compared.moved)
    }
    shown = list(notable.values())[:_MOST_MOVED] if len(every) > MANY_CLASSES else every
    less_precise = [change.ours for change in compared.less_precise]
    if not shown or (compared.paired and not compared.moved and not less_precise):
        return
    worse, better = ([change.ours for change in side] for side in (compared.clearly_worse, compared.clearly_better))
    case = "worse" if worse else "less_precise" if less_precise else "better" if better else "unclear"
    guide = in_a_row(
        None if worse else _largest_possible_fall(every),
        say("comparison.classes.guide"),
        say("comparison.classes.part", n=len(shown)) if shown != every else None,
    )
    plot = DotPlot(say("classes.class"), [each.ours.name for each in shown], [_panel(shown, m) for m in REPORTED])
    blocks: list[Block] = [Paragraph(guide, "guide"), plot]
    if len(worse) > 4:
        names = listed(list(map(class_name, worse)), _MOST_NAMED)
        blocks.append(Paragraph(say("comparison.classes.all_worse", names=names), "note"))
    yield Topic(say(f"comparison.classes.heading.{case}", classes=worse or less_precise or better), blocks)


def changes_table(corner: Text, question: Text, rows: list[Row]) -> Table:
    columns = [
        Column(say("comparison.table.before")),
        Column(say("comparison.table.now")),
        Column(say("comparison.table.change"), "ranged"),
        Column(question, "words"),
    ]
    return Table(corner, columns, rows)


def _measures(compared: Comparison) -> Table:
    task = compared.ours.task

    def is_accuracy_again(metric: Metric) -> bool:
        """Or nearly."""
        is_pooled = isinstance(metric.method, Jackknifed) and metric.method.is_pooled
        return is_pooled and metric is not ACCURACY and task.micro_average_is_accuracy

    others = [*compared.ours.overall_metrics, *metrics_of("scores")]
    tested = [each for each in others if each.is_testable and not is_accuracy_again(each)]
    metrics = [each for each in dict.fromkeys([compared.headline, *tested]) if each.name in compared.metrics]
    rows = [Row(metric_name(each), [*before_and_now(compared, each), _clearness(compared, each)]) for each in metrics]
    return changes_table(say("results.measure"), say("comparison.table.is_clear"), rows)


def _clearness(compared: Comparison, metric: Metric) -> Text:
    change = compared[metric]
    if change.p_value is None:
        return say("comparison.table.untested")
    direction = "higher" if change.value > 0 else "lower"
    return say(f"comparison.table.{direction if compared.is_clear(metric) else 'unclear'}")


def _largest_possible_fall(every: list[ClassChange]) -> Text | None:
    lows = [(low, change.ours) for change in every if (low := change.metrics[RECALL.name].estimate.low) is not None]
    low, of = min(lows, key=lambda each: each[0], default=(0.0, None))
    return say("comparison.classes.possible_fall", points=points(low), of=of) if low < 0 else None


def _panel(shown: list[ClassChange], metric: Metric) -> Panel:
    estimates = [change.metrics[metric.name].estimate for change in shown]
    dots = [
        Dot(estimate, numbers.change(estimate.value), change.clear[metric.name])
        for estimate, change in zip(estimates, shown, strict=True)
    ]
    axis = Axis.spanning(0, *(end for estimate in estimates for end in estimate), steps=3, label=as_points)
    return Panel(metric_name(metric), dots, axis, reference=0)
