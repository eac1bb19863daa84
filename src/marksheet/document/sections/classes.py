"""The tables and plots that have a row for each class."""

from collections.abc import Iterator, Sequence
from typing import Literal

from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic, WithInterval
from marksheet.document.cells import REPORTED, metric_column, with_interval
from marksheet.document.charts import Axis, Dot, DotPlot, Panel, Plot, Tick
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.phrases import metric_name
from marksheet.document.task_words import words_for
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.metrics import (
    ACCURACY,
    METRICS,
    PRECISION,
    RECALL,
    Metric,
    metrics_of,
)
from marksheet.stats.performance import ClassPerformance

_WEAKEST_SHOWN = 12
_KEPT_TOGETHER = 4  # rows. Keeping more on one page would leave a gap on the page before


def classification_report(evaluation: EvaluationReport) -> Topic:
    performance = evaluation.performance
    shown = _weakest(evaluation) or performance.classes
    total = numbers.count(performance.total)
    rows = [Row(each.name, [numbers.count(each.support), *_cells(each, REPORTED)]) for each in shown]
    if performance.task.has(ACCURACY.needs):
        rows.append(
            Row(
                metric_name(ACCURACY),
                [total, WithInterval(), WithInterval(), with_interval(performance[ACCURACY])],
                "summary",
            )
        )
    for family in performance.task.averages:
        averages = [with_interval(performance[METRICS[f"{family}_{metric.name}"]]) for metric in REPORTED]
        rows.append(Row(say(f"classes.average.{family}"), [numbers.count(performance.sums.real), *averages], "summary"))
    blocks: list[Block] = [
        Paragraph(say("classes.report.guide"), "guide"),
        Table(
            say("classes.class"),
            [Column(say("classes.support")), *map(metric_column, REPORTED)],
            rows,
            tools=_tools(evaluation),
        ),
    ]
    if notes := in_a_row(*_report_notes(evaluation)):
        blocks.append(Paragraph(notes, "note"))
    heading = say(f"classes.report.{'weakest' if _weakest(evaluation) else 'all'}", n=len(shown))
    return Topic(heading, blocks, may_break=True)


def precision_and_recall(evaluation: EvaluationReport) -> Topic:
    weakest = _weakest(evaluation)
    shown = weakest or evaluation.breakdown.occurring
    least = evaluation.breakdown.least_precise(shown)
    case = "plain" if least is None else "never_right" if not least.tp else "least_of_these" if weakest else "least"
    axis = Axis.spanning(1, *(end for each in shown for metric in (PRECISION, RECALL) for end in each[metric]))
    panels = [
        Panel(
            say(f"classes.dots.{metric.name}"),
            [Dot(each[metric], numbers.percent(each[metric].value)) for each in shown],
            axis,
        )
        for metric in (PRECISION, RECALL)
    ]
    guide = in_a_row(say("classes.dots.guide"), say("classes.dots.weakest", n=len(shown)) if weakest else None)
    plot = DotPlot(say("classes.class"), [each.name for each in shown], panels)
    return Topic(
        say(f"classes.dots.heading.{case}", of=least),
        [Paragraph(guide, "guide"), plot],
        may_break=len(shown) > _WEAKEST_SHOWN,
    )


def spread(evaluation: EvaluationReport) -> Topic:
    bands = evaluation.breakdown.recall_bands()
    under_half = sum(bands[:5])
    plot = Plot(
        say("classes.spread.description"),
        x=Axis(0, 1, [Tick(tenth / 10, numbers.as_percent(tenth / 10)) for tenth in range(11)]),
        y=Axis(0, max(bands) * 1.15),
        y_title=say("classes.spread.y"),
        x_title=say("classes.spread.x"),
        height=11,
        is_half_width=False,
        has_grid=False,
        bars=[(band / 10 + 0.004, band / 10 + 0.096, n) for band, n in enumerate(bands)],
        labels=[(band / 10 + 0.05, n, numbers.count(n)) for band, n in enumerate(bands)],
    )
    heading = say(f"classes.spread.{'under_half' if under_half else 'all_half'}", n=under_half, classes=sum(bands))
    return Topic(heading, [Paragraph(say("classes.spread.guide"), "guide"), plot])


def against_the_rest(evaluation: EvaluationReport) -> Topic:
    """The counts, and the metrics that the classification report does not hold."""
    shown = _weakest(evaluation) or evaluation.breakdown.occurring
    metrics = [metric for metric in metrics_of("class") if metric not in REPORTED]
    outcomes = ("tp", "fp", "fn", "tn")
    columns = [*(Column(say(f"classes.outcome.{name}")) for name in outcomes), *map(metric_column, metrics)]
    rows = [
        Row(each.name, [*(numbers.count(getattr(each, name)) for name in outcomes), *_cells(each, metrics)])
        for each in shown
    ]
    blocks = [
        Paragraph(say("classes.rest.guide"), "guide"),
        Table(say("classes.class"), columns, rows, tools=_tools(evaluation)),
    ]
    heading = say("classes.rest.weakest" if _weakest(evaluation) else "classes.rest.all")
    return Topic(heading, blocks, may_break=len(shown) > _KEPT_TOGETHER)


def _tools(evaluation: EvaluationReport) -> Literal["sort", "sort search"]:
    """A search of only the weakest would seem to show that a class is not there."""
    return "sort" if _weakest(evaluation) or len(evaluation.performance.classes) <= _KEPT_TOGETHER else "sort search"


def _weakest(evaluation: EvaluationReport) -> Sequence[ClassPerformance]:
    """None of them, where there is room for all."""
    has_many = len(evaluation.performance.classes) > MANY_CLASSES
    return evaluation.breakdown.weakest_first[:_WEAKEST_SHOWN] if has_many else ()


def _cells(of: ClassPerformance, metrics: Sequence[Metric]) -> list[WithInterval]:
    if not of.occurs:
        why = "never_occurs"
    elif not of.times_predicted:
        why = "never_predicted"
    else:
        why = "never_actual" if not of.support else "no_other_class" if not of.rest else "always_predicted"
    return [with_interval(of[metric], metric, say(f"classes.undefined.{why}")) for metric in metrics]


def _report_notes(evaluation: EvaluationReport) -> Iterator[Text]:
    performance, classes = evaluation.performance, evaluation.breakdown
    if classes.never_predicted or classes.only_predicted:
        yield say("classes.report.dash")
    if classes.only_predicted:
        yield say("classes.report.pulled_down", classes=classes.only_predicted, n=len(classes.only_predicted))
    if performance.task.background:
        yield say("classes.report.background")
    if classes.absent:
        case = words_for(performance.task).absent_classes
        yield say(f"classes.report.{case}", classes=classes.absent, n=len(classes.absent))
    if _weakest(evaluation):
        yield say("classes.report.see_every_class")
