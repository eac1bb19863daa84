"""The groups' rates and their ratios to a reference group. It states facts, and judges nothing."""

import math
from collections.abc import Iterator, Sequence

from marksheet.analysis.fairness import Fairness, FairnessGroup
from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic
from marksheet.document.cells import metric_column, with_interval
from marksheet.document.charts import Dot, DotPlot, Panel, RatioAxis
from marksheet.document.phrases import counted, group_name, metric_name, unit_of
from marksheet.document.text import NOTHING, Text, in_a_row, say
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import (
    FALSE_NEGATIVE_RATE,
    FALSE_POSITIVE_RATE,
    PRECISION,
    RECALL,
    SELECTION_RATE,
    Metric,
    ratio_of,
)
from marksheet.stats.tally import UnnamedGroup

_MOST_GROUPS, _KEPT_TOGETHER = 60, 10
_CHARTS = ((SELECTION_RATE, RECALL, PRECISION), (FALSE_POSITIVE_RATE, FALSE_NEGATIVE_RATE))


def fairness(evaluation: EvaluationReport) -> Iterator[Block]:
    about = {"label": evaluation.positive_class, "unit": unit_of(evaluation)}
    yield Paragraph(say("fairness.introduction", **about))
    for each in evaluation.fairness.values():
        largest = sorted(each.groups.values(), key=lambda group: (group is not each.reference, -group.examples))
        shown = {group.value for group in largest[:_MOST_GROUPS]}
        groups = [group for group in each.groups.values() if group.value in shown]
        may_break = len(groups) > _KEPT_TOGETHER
        yield Topic(
            say("fairness.selection", column=each.column), list(_selection(evaluation, each, groups)), may_break
        )
        if not evaluation.has_labels:
            continue
        yield Topic(say("fairness.errors", column=each.column), list(_errors(each, groups)), may_break)
        if each.reference and (others := [group for group in groups if group is not each.reference]):
            heading = say("fairness.ratios", column=each.column, reference=each.reference.value)
            charts = [_chart(each, others, metrics) for metrics in _CHARTS]
            hollow = say("groups.hollow") if any(group.is_small for group in others) else None
            yield Topic(
                heading, [Paragraph(in_a_row(say("fairness.ratios.guide"), hollow), "guide"), *charts], may_break
            )
    yield Topic(say("fairness.definitions"), [Paragraph(say("fairness.definitions.text", **about))])


def _selection(evaluation: EvaluationReport, fairness: Fairness, groups: Sequence[FairnessGroup]) -> Iterator[Block]:
    """What a bias audit of a hiring tool publishes."""
    reference, unit = fairness.reference, unit_of(evaluation)
    yield Paragraph(
        say(
            f"fairness.reference.{fairness.basis if reference else 'none'}",
            column=fairness.column,
            reference=reference and reference.value,
        ),
        "guide",
    )
    rows = []
    for group in groups:
        share, rate = group.rates[SELECTION_RATE]
        ratio = with_interval(fairness.ratio(group, SELECTION_RATE), ratio_of(SELECTION_RATE))
        rows.append(
            Row(
                _name(fairness, group),
                [numbers.count(group.examples), numbers.count(share.part), with_interval(rate), ratio],
            )
        )
    is_summed = evaluation.sampling.has_weights or evaluation.performance.tally.distinct
    columns = [
        Column(say("fairness.column.count")),
        Column(say("fairness.column.selected")),
        metric_column(SELECTION_RATE),
        Column(say("fairness.column.impact_ratio"), "ranged"),
    ]
    yield Table(say("words.group.heading"), columns, rows)
    notes = in_a_row(
        say("fairness.largest", shown=len(groups), groups=len(fairness.groups))
        if len(groups) < len(fairness.groups)
        else None,
        say("fairness.summed", unit=counted(evaluation)) if is_summed else None,
        say("fairness.unlabelled", unit=unit)
        if evaluation.has_labels and any(each.labelled < each.examples for each in groups)
        else None,
        say("fairness.dropped", n=dropped) if (dropped := evaluation.notes.predictions_dropped) else None,
        say("groups.pooled") if None in fairness.groups else None,
        say("groups.unnamed") if any(isinstance(each.value, UnnamedGroup) for each in groups) else None,
        say("fairness.in_the_test") if evaluation.in_use else None,
    )
    if notes:
        yield Paragraph(notes, "note")


def _errors(fairness: Fairness, groups: Sequence[FairnessGroup]) -> Iterator[Block]:
    # The false negative rate is the rest of recall, and the page has no room for both.
    metrics = (RECALL, FALSE_POSITIVE_RATE, PRECISION)
    rows = [
        Row(
            _name(fairness, each),
            [numbers.percent(each.base_rate), *(with_interval(each.rates[metric].estimate) for metric in metrics)],
        )
        for each in groups
    ]
    yield Paragraph(say("fairness.errors.guide"), "guide")
    yield Table(
        say("words.group.heading"), [Column(say("fairness.column.base_rate")), *map(metric_column, metrics)], rows
    )


def _chart(fairness: Fairness, groups: Sequence[FairnessGroup], metrics: Sequence[Metric]) -> DotPlot:
    panels = []
    for metric in metrics:
        ratios = [fairness.ratio(each, metric) for each in groups]
        dots = [_dot(ratio, each.is_small) for ratio, each in zip(ratios, groups, strict=True)]
        panels.append(
            Panel(
                metric_name(ratio_of(metric)), dots, RatioAxis.around_one(*(end for each in ratios for end in each)), 1
            )
        )
    names = [say("words.group.sized", name=group_name(each.value), n=each.examples) for each in groups]
    return DotPlot(say("words.group.heading"), names, panels)


def _dot(ratio: Estimate, is_small: bool) -> Dot:
    drawn = Estimate(math.inf, ratio.low, math.inf) if ratio.is_infinite else ratio
    value, low, high = (numbers.INFINITY if each == math.inf else numbers.decimal(each, 2) for each in drawn)
    return Dot(
        drawn, value, NOTHING if ratio.low is None else say("words.interval.short", low=low, high=high), not is_small
    )


def _name(fairness: Fairness, group: FairnessGroup) -> Text:
    name = group_name(group.value)
    return say("fairness.marked", name=name) if group is fairness.reference else name
