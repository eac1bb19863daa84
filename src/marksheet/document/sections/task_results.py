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
from marksheet.document.headlines import sentence_case, shown
from marksheet.document.phrases import metric_name, metric_words
from marksheet.document.sampling import counted
from marksheet.document.text import Printed, in_a_row, say
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import ACCURACY, KAPPA, MCC, Metric, metrics_of
from marksheet.stats.repeats import Repeats, Spread

_SWAPS_SHOWN = 8
_OUTCOMES = ("tp", "fn", "fp")
_FURTHEST_DRAWN = 4
_MOST_NUMBERED = 20
_ROOM_FOR_NAMES = 30  # characters along the axis, on a phone


def outcomes(evaluation: EvaluationReport, most: int, with_guide: bool) -> Topic:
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
    blocks: list[Block] = [Paragraph(say("tasks.outcomes.guide"), "guide")] if with_guide else []
    blocks.append(Stacks(say("tasks.outcomes.label"), [say(f"tasks.outcomes.{name}") for name in _OUTCOMES], stacks))
    case = "every" if len(shown) == len(occurring) else "most_mistakes" if evaluation.performance.wrong else "largest"
    return Topic(say(f"tasks.outcomes.heading.{case}", shown=len(shown), labels=len(occurring)), blocks)


def swaps(evaluation: EvaluationReport) -> Topic:
    by_label, shown = evaluation.performance.by_label, evaluation.swaps[:_SWAPS_SHOWN]
    if not shown:
        return Topic(say("tasks.swaps.heading.none"), [Paragraph(say("tasks.swaps.none"), "guide")])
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
        Column(say("tasks.swaps.added"), "words"),
        Column(say("tasks.swaps.times")),
        Column(say("tasks.swaps.share")),
    ]
    first = shown[0]
    case = "tied" if len(shown) > 1 and shown[1].examples == first.examples else "alone"
    heading = say(f"tasks.swaps.heading.{case}", missed=by_label[first.missed], added=by_label[first.added])
    guide = Paragraph(say("tasks.swaps.guide", unit=counted(evaluation)), "guide")
    return Topic(heading, [guide, Table(say("tasks.swaps.missed"), columns, rows)])


def errors(grading: OrdinalErrors) -> Topic:
    reach = min(max(map(abs, grading.by_error), default=1) or 1, _FURTHEST_DRAWN)
    heights = dict.fromkeys(range(-reach, reach + 1), 0.0)
    for error, examples in grading.by_error.items():
        heights[min(max(error, -reach), reach)] += examples
    is_cut = any(abs(error) > reach for error in grading.by_error)
    plot = Plot(
        say("tasks.grades.description"),
        x=Axis(-reach - 0.5, reach + 0.5, [Tick(error, numbers.signed_count(error)) for error in heights]),
        y=Axis(0, max(heights.values()) * 1.2 or 1),
        y_title=say("tasks.grades.y"),
        x_title=say("tasks.grades.x"),
        height=9,
        is_half_width=False,
        has_grid=False,
        bars=[(error - 0.42, error + 0.42, height) for error, height in heights.items()],
        labels=[(error, height, numbers.count(height)) for error, height in heights.items()],
    )
    guide = in_a_row(say("tasks.grades.guide"), say("tasks.grades.ends") if is_cut else None)
    return Topic(say(f"tasks.grades.heading.{grading.direction}"), [Paragraph(guide, "guide"), plot])


def confidence(report: ConfidenceReport) -> Topic:
    chosen = report.chosen
    plot = Plot(
        say("tasks.confidence.description"),
        UNIT,
        Axis.spanning(1, *(each.accuracy for each in report.curve)),
        y_title=say("tasks.confidence.right"),
        x_title=say("tasks.confidence.x"),
        height=13,
        line=[(each.share, each.accuracy) for each in report.curve],
        rings=[(chosen.share, chosen.accuracy.value)] if chosen and chosen.accuracy.value is not None else (),
    )
    rows = [
        Row(
            numbers.plain_number(each.confidence),
            [numbers.percent(each.share), with_interval(each.accuracy)],
            "marked" if each is chosen else "",
        )
        for each in report.table
    ]
    columns = [Column(say("tasks.confidence.answered")), Column(say("tasks.confidence.right"), "ranged")]
    guide = in_a_row(say("tasks.confidence.guide"), say("tasks.confidence.ring") if plot.rings else None)
    table = Table(say("tasks.confidence.cut_off"), columns, rows)
    return Topic(say("tasks.confidence.heading"), [Paragraph(guide, "guide"), SideBySide(plot, table)])


def repeats(over: Repeats, evaluation: EvaluationReport) -> Topic:
    # Too small a fold may leave the headline undefined in each.
    metric = evaluation.headline if over.metrics[evaluation.headline.name].count else ACCURACY
    spread = over.metrics[metric.name]
    lowest, highest = spread.extremes
    marks = [(place, Estimate(value)) for place, value in enumerate(spread.values, 1) if not math.isnan(value)]
    are_named = len(over.names) * max(map(len, over.names)) <= _ROOM_FOR_NAMES
    step = math.ceil(2 * len(over.names) / _MOST_NUMBERED)
    ticks = [
        Tick(place, name if are_named else Printed(place))
        for place, name in enumerate(over.names, 1)
        if are_named or place % step == 0
    ]
    x = Axis(0.5, len(over.names) + 0.5, ticks)
    plot = Plot(
        say("sampling.repeats.description", metric=metric_words(metric, "name")),
        x,
        Axis.of(metric, lowest, highest),
        y_title=metric_name(metric),
        x_title=say(f"sampling.repeats.x.{'named' if are_named else 'numbered'}", first=over.names[0]),
        height=9,
        is_half_width=False,
        dashed_lines=[[(x.low, spread.mean or 0), (x.high, spread.mean or 0)]],
        dots=marks,
    )
    metrics = dict.fromkeys([*evaluation.main_metrics, KAPPA, MCC, *metrics_of("scores")])
    rows = [_row(each, own) for each in metrics if (own := over.metrics.get(each.name)) and own.count]
    columns = [Column(say(f"sampling.repeats.column.{name}")) for name in ("mean", "sd", "lowest", "highest")]
    blocks: list[Block] = [
        Paragraph(say("sampling.repeats.guide"), "guide"),
        plot,
        Table(say("results.measure"), columns, rows),
    ]
    case = "level" if lowest == highest else "spread"
    digits = numbers.digits_apart(lowest, highest)
    ends = {"lowest": shown(lowest, metric, digits), "highest": shown(highest, metric, digits)}
    kind = sentence_case(evaluation.performance, metric)
    return Topic(say(f"sampling.repeats.heading.{kind}.{case}", n=len(over.names), metric=metric, **ends), blocks)


def _row(metric: Metric, spread: Spread) -> Row:
    sd = numbers.DASH if spread.sd is None else numbers.size_of_change(spread.sd, metric)
    mean, lowest, highest = (numbers.measure(each, metric) for each in (spread.mean, *spread.extremes))
    return Row(metric_name(metric), [mean, say("words.points", size=sd) if metric.is_share else sd, lowest, highest])
