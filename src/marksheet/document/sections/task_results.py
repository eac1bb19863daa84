"""The results that only some tasks have: sets of labels, ordered classes, confidences, and folds or seeds."""

import math

from marksheet.analysis.derived import OrdinalErrors
from marksheet.analysis.report import EvaluationReport
from marksheet.analysis.score_report import ConfidenceReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, SideBySide, Table, Topic
from marksheet.document.cells import with_interval
from marksheet.document.charts import UNIT, Axis, Plot, Stack, Stacks, Tick
from marksheet.document.examples import linked
from marksheet.document.phrases import counted, metric_name, metric_title, points, unit_of
from marksheet.document.text import in_a_row, say
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import ACCURACY, KAPPA, MCC, Metric, metrics_of
from marksheet.stats.repeats import Repeats, Spread

_SWAPS_SHOWN = 8
_OUTCOMES = ("tp", "fn", "fp")
_FURTHEST_DRAWN = 4
_MOST_NUMBERED = 20
_ROOM_FOR_NAMES = 30  # characters along the axis, on a phone


def outcomes(evaluation: EvaluationReport, most: int) -> Topic:
    occurring = evaluation.breakdown.occurring
    shown = sorted(occurring, key=lambda each: (-each.fn - each.fp, -each.tp))[:most]
    longest = max(each.support + each.fp for each in shown) or 1
    stacks = [
        Stack(
            each.name,
            [getattr(each, name) / longest for name in _OUTCOMES],
            [
                numbers.count(each.tp),
                linked(numbers.count(each.fn), evaluation, each.label, None),
                linked(numbers.count(each.fp), evaluation, None, each.label),
            ],
        )
        for each in shown
    ]
    blocks: list[Block] = [Paragraph(say("results.labels.guide", unit=unit_of(evaluation)), "guide")]
    blocks.append(
        Stacks(
            say("words.label"),
            say("results.labels.bars"),
            [say(f"results.labels.{name}") for name in _OUTCOMES],
            stacks,
        )
    )
    case = "every" if len(shown) == len(occurring) else "some" if evaluation.performance.wrong else "largest"
    return Topic(
        say(f"results.labels.heading.{case}", shown=len(shown), labels=len(evaluation.breakdown.supported)), blocks
    )


def swaps(evaluation: EvaluationReport) -> Topic:
    by_label, shown = evaluation.performance.by_label, evaluation.swaps[:_SWAPS_SHOWN]
    if not shown:
        return Topic(say("results.swaps.heading.none"), [Paragraph(say("results.swaps.none"), "guide")])
    rows = [
        Row(
            by_label[each.missed].name,
            [
                by_label[each.added].name,
                numbers.count(each.examples),
                numbers.percent(min(each.examples / by_label[each.missed].fn, 1)),
            ],
        )
        for each in shown
    ]
    columns = [
        Column(say("results.swaps.added"), "words"),
        Column(say("results.errors.count")),
        Column(say("results.swaps.share")),
    ]
    first = shown[0]
    case = "tied" if len(shown) > 1 and shown[1].examples == first.examples else "alone"
    heading = say("results.swaps.heading", rank=case, missed=by_label[first.missed], added=by_label[first.added])
    guide = Paragraph(say("results.swaps.guide", unit=counted(evaluation)), "guide")
    return Topic(heading, [guide, Table(say("results.swaps.missed"), columns, rows)])


def errors(grading: OrdinalErrors) -> Topic:
    reach = min(max(map(abs, grading.by_error), default=1) or 1, _FURTHEST_DRAWN)
    heights = dict.fromkeys(range(-reach, reach + 1), 0.0)
    for error, examples in grading.by_error.items():
        heights[min(max(error, -reach), reach)] += examples
    is_cut = any(abs(error) > reach for error in grading.by_error)
    plot = Plot(
        say("results.grades.description"),
        x=Axis(-reach - 0.5, reach + 0.5, [Tick(error, numbers.signed_count(error)) for error in heights]),
        y=Axis(0, max(heights.values()) * 1.2 or 1),
        y_title=say("results.grades.y"),
        x_title=say("results.grades.x"),
        height=9,
        is_half_width=False,
        has_grid=False,
        bars=[(error - 0.42, error + 0.42, height) for error, height in heights.items()],
        labels=[(error, height, numbers.count(height)) for error, height in heights.items()],
    )
    guide = in_a_row(say("results.grades.guide"), say("results.grades.ends") if is_cut else None)
    return Topic(say(f"results.grades.heading.{grading.direction}"), [Paragraph(guide, "guide"), plot])


def confidence(report: ConfidenceReport) -> Topic:
    chosen = report.chosen
    plot = Plot(
        say("results.confidence.description"),
        UNIT,
        Axis.spanning(1, *(each.accuracy for each in report.curve)),
        y_title=metric_name(ACCURACY),
        x_title=say("results.confidence.x"),
        height=13,
        line=[(each.share, each.accuracy) for each in report.curve],
        rings=[(chosen.share, chosen.accuracy.value)] if chosen and chosen.accuracy.value is not None else (),
    )
    rows = [
        Row(
            numbers.exact(each.confidence),
            [numbers.percent(each.share), with_interval(each.accuracy)],
            "marked" if each is chosen else "",
        )
        for each in report.table
    ]
    columns = [Column(say("results.confidence.answered")), Column(metric_name(ACCURACY), "ranged")]
    guide = in_a_row(say("results.confidence.guide"), say("results.confidence.ring") if plot.rings else None)
    table = Table(say("results.confidence.cut_off"), columns, rows)
    return Topic(say("results.confidence.heading"), [Paragraph(guide, "guide"), SideBySide(plot, table)])


def repeats(over: Repeats, evaluation: EvaluationReport) -> Topic:
    # Too small a fold may leave the headline undefined in each.
    metric = evaluation.headline if over.metrics[evaluation.headline.name].count else ACCURACY
    spread = over.metrics[metric.name]
    lowest, highest = spread.extremes
    marks = [(place, Estimate(value)) for place, value in enumerate(spread.values, 1) if not math.isnan(value)]
    are_named = len(over.names) * max(map(len, over.names)) <= _ROOM_FOR_NAMES
    step = math.ceil(2 * len(over.names) / _MOST_NUMBERED)
    ticks = [
        Tick(place, name if are_named else numbers.count(place))
        for place, name in enumerate(over.names, 1)
        if are_named or place % step == 0
    ]
    x = Axis(0.5, len(over.names) + 0.5, ticks)
    plot = Plot(
        say("results.repeats.description", name=metric_title(metric)),
        x,
        Axis.of(metric, lowest, highest),
        y_title=metric_name(metric),
        x_title=say(f"results.repeats.x.{'named' if are_named else 'numbered'}", first=over.names[0]),
        height=9,
        is_half_width=False,
        dashed_lines=[[(x.low, spread.mean or 0), (x.high, spread.mean or 0)]],
        dots=marks,
    )
    metrics = dict.fromkeys([*evaluation.main_metrics, KAPPA, MCC, *metrics_of("scores")])
    rows = [_row(each, own) for each in metrics if (own := over.metrics.get(each.name)) and own.count]
    columns = [Column(say(f"results.repeats.{name}")) for name in ("mean", "sd", "lowest", "highest")]
    blocks: list[Block] = [
        Paragraph(say("results.repeats.guide"), "guide"),
        plot,
        Table(say("words.metric"), columns, rows),
    ]
    extra = numbers.digits_apart(lowest, highest, metric=metric)
    ends = {"lowest": numbers.measure(lowest, metric, extra), "highest": numbers.measure(highest, metric, extra)}
    case = "level" if lowest == highest else "spread"
    return Topic(say("results.repeats.heading", spread=case, n=len(over.names), metric=metric, **ends), blocks)


def _row(metric: Metric, spread: Spread) -> Row:
    mean, lowest, highest = (numbers.measure(each, metric) for each in (spread.mean, *spread.extremes))
    return Row(
        metric_name(metric), [mean, numbers.DASH if spread.sd is None else points(spread.sd, metric), lowest, highest]
    )
