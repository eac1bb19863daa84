"""The tables and plots that have a row for each class."""

from collections.abc import Iterator, Sequence
from typing import Literal

from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic, WithInterval
from marksheet.document.cells import REPORTED, metric_column, with_interval
from marksheet.document.charts import Axis, Plot, Tick
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.metrics import (
    METRICS,
    Metric,
    metrics_of,
)
from marksheet.stats.performance import ClassPerformance

_WEAKEST_SHOWN = 12
_KEPT_TOGETHER = 4  # rows. Keeping more on one page would leave a gap on the page before


def classification_report(evaluation: EvaluationReport, has_room_for_all: bool = False) -> Topic:
    performance, weakest = evaluation.performance, () if has_room_for_all else _weakest(evaluation)
    shown = weakest or performance.classes
    rows = [Row(each.name, [*_cells(each, REPORTED), numbers.count(each.support)]) for each in shown]
    for family in performance.task.averages:
        averages = [with_interval(performance[METRICS[f"{family}_{metric.name}"]]) for metric in REPORTED]
        rows.append(
            Row(say(f"results.average.{family}"), [*averages, numbers.count(float(performance.sums.real))], "summary")
        )
    columns = [*map(metric_column, REPORTED), Column(say("results.support"))]
    table = Table(say("words.class"), columns, rows, tools=_tools(evaluation))
    blocks: list[Block] = [Paragraph(say("results.report.guide"), "guide"), table]
    is_accuracy = performance.task.micro_average_is_accuracy and not performance.tally.unanswered
    averaging = (
        say(f"results.note.{family}" + ".accuracy" * (family == "micro" and is_accuracy))
        for family in performance.task.averages
    )
    blocks.append(Paragraph(in_a_row(*averaging, *_report_notes(evaluation)), "note"))
    return Topic(say("results.report" + ".weakest" * bool(weakest), n=len(shown)), blocks, may_break=True)


def spread(evaluation: EvaluationReport) -> Topic:
    bands = evaluation.breakdown.recall_bands()
    under_half = sum(bands[:5])
    plot = Plot(
        say("results.spread.description"),
        x=Axis(0, 1, [Tick(tenth / 10, numbers.exact_percent(tenth / 10)) for tenth in range(11)]),
        y=Axis(0, max(bands) * 1.15),
        y_title=say("results.spread.y"),
        x_title=say("results.spread.x"),
        height=11,
        is_half_width=False,
        has_grid=False,
        bars=[(band / 10 + 0.004, band / 10 + 0.096, n) for band, n in enumerate(bands)],
        labels=[(band / 10 + 0.05, n, numbers.count(n)) for band, n in enumerate(bands)],
    )
    heading = say("results.spread.heading", n=under_half, classes=sum(bands))
    return Topic(heading, [Paragraph(say("results.spread.guide"), "guide"), plot])


def against_the_rest(evaluation: EvaluationReport) -> Topic:
    """The counts, and the metrics that the classification report does not hold."""
    shown = _weakest(evaluation) or evaluation.breakdown.occurring
    metrics = [metric for metric in metrics_of("class") if metric not in REPORTED]
    outcomes = ("tp", "fp", "fn", "tn")
    columns = [*(Column(say(f"words.{name}")) for name in outcomes), *map(metric_column, metrics)]
    rows = [
        Row(each.name, [*(numbers.count(getattr(each, name)) for name in outcomes), *_cells(each, metrics)])
        for each in shown
    ]
    blocks = [
        Paragraph(say("results.rest.guide"), "guide"),
        Table(say("words.class"), columns, rows, tools=_tools(evaluation)),
    ]
    heading = say("results.rest" + ".weakest" * bool(_weakest(evaluation)))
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
    return [with_interval(of[metric], metric, say(f"results.undefined.{why}")) for metric in metrics]


def _report_notes(evaluation: EvaluationReport) -> Iterator[Text]:
    performance, classes = evaluation.performance, evaluation.breakdown
    if classes.never_predicted or classes.only_predicted:
        yield say("results.note.dash")
    if classes.only_predicted:
        yield say("results.note.pulled_down", classes=classes.only_predicted, n=len(classes.only_predicted))
    if performance.task.background:
        yield say("results.note.background")
    if classes.absent:
        yield say("results.note.absent", classes=classes.absent, n=len(classes.absent), task=performance.task.name)
    if _weakest(evaluation):
        yield say("results.note.every_class")
