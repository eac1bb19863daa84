"""Results by group."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from marksheet.analysis.finding import Finding
from marksheet.analysis.findings.kinds import GroupBehind, GroupFell
from marksheet.analysis.groups import Slice
from marksheet.analysis.report import BaselineComparison, EvaluationReport, Report
from marksheet.document import findings
from marksheet.document.blocks import Block, Bullets, Paragraph, Row, Topic
from marksheet.document.cells import before_and_now, changes_table
from marksheet.document.charts import Axis, Dot, DotPlot, Panel
from marksheet.document.phrases import group_label, group_name, measured_for, points, unit_of
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.estimates import LEVEL, Difference, Estimate
from marksheet.stats.metrics import (
    ACCURACY,
    RECALL,
    SPECIFICITY,
    Metric,
    the_metric,
)
from marksheet.stats.tally import UnnamedGroup

_ALL_SHOWN_UP_TO, _WEAKEST_SHOWN, _MOST_GAPS = 24, 20, 8
_FEW_STEPS = 3  # of an axis
_KEPT_TOGETHER = 5  # rows


def groups(report: Report, evaluation: EvaluationReport) -> Iterator[Block]:
    found = [each for each in report.findings if each.evaluation == evaluation.name]
    for column in evaluation.slices:
        own = [each for each in found if each.slice_column == column.column]
        yield Topic(
            _heading(column), list(_plot(evaluation, column)), may_break=len(column.groups) > 2 * _KEPT_TOGETHER
        )
        yield from _listed(report, [each for each in own if isinstance(each, GroupBehind)])
        if evaluation.versus and len(evaluation.versus.groups[column.column]) > 1:
            yield _changes(evaluation.versus, column.column)
            yield from _listed(report, [each for each in own if isinstance(each, GroupFell)])


def _listed(report: Report, gaps: Sequence[Finding]) -> Iterator[Block]:
    """Only where there are too many for page one to have told each."""
    items = [findings.sentence(report, each) for each in gaps[:_MOST_GAPS] if len(gaps) > findings.MOST_OF_A_KIND]
    if len(gaps) > _MOST_GAPS:
        items.append(say("groups.more_gaps", n=len(gaps) - _MOST_GAPS))
    if items:
        yield Paragraph(say("groups.gaps"))
        yield Bullets(items)


def _heading(column: Slice) -> Text:
    if column.shortfalls:
        return say("groups.heading.behind", group=group_label(column.column, column.shortfalls[0].value))
    if not column.overall_gaps:
        return say(
            f"groups.heading.{'only_one' if len(column.worst_first) == 1 else 'no_shared_class'}", column=column.column
        )
    is_hopeless = all(gap.difference.least_p > LEVEL for gap in column.overall_gaps)
    is_too_little = is_hopeless and all(each.is_small for each in column.worst_first)
    return say(f"groups.heading.{'too_small' if is_too_little else 'none_behind'}", column=column.column)


def _not_ruled_out(key: str, gaps: Iterable[tuple[Text, Difference]], metric: Metric = ACCURACY) -> Text | None:
    """Finding nothing does not show that all is well, so say how large a gap there could still be."""
    lows = [(low, place) for place, difference in gaps if (low := difference.estimate.low) is not None and low < 0]
    low, place = min(lows, key=lambda each: each[0], default=(0.0, None))
    return say(key, size=points(low, metric), group=place) if place else None


def _changes(versus: BaselineComparison, column: str) -> Topic:
    """The groups' headline before and now, from the largest fall."""
    by_value = versus.groups[column]
    falls = {gap.value: gap for gap in reversed(versus.group_falls) if gap.column == column}
    metric = next(iter(by_value.values())).headline
    ordered = sorted(by_value, key=lambda value: (value not in falls, by_value[value].gain(metric)))
    shown = ordered if len(ordered) <= _ALL_SHOWN_UP_TO else ordered[:_WEAKEST_SHOWN]
    rows = []
    for value in shown:
        gap = falls.get(value)
        fell = say("groups.changes.fell" if gap else "groups.changes.none")
        if gap and gap.of:
            fell = say("groups.changes.class_fell", label=gap.of, before=gap.other_share, now=gap.share)
        name = say("words.group.sized", name=group_name(value), n=by_value[value].ours.examples)
        rows.append(Row(name, [*before_and_now(by_value[value], metric), fell], "marked" if gap else ""))
    changes = ((group_label(column, value), each.as_gain(metric)) for value, each in by_value.items())
    guide = in_a_row(
        None if falls else _not_ruled_out("groups.changes.possible", changes, metric),
        say("groups.changes.guide", baseline=versus, metric=metric),
        say("groups.weakest", shown=len(shown), groups=len(ordered)) if len(shown) < len(ordered) else None,
        say("groups.changes.at_their_mix") if any(by_value[value].at_their_mix for value in shown) else None,
    )
    first = falls.get(ordered[0])
    case = "none" if first is None else "class_fell" if first.of else "fell"
    heading = say(
        f"groups.changes.heading.{case}", column=column, group=group_label(column, ordered[0]), label=first and first.of
    )
    table = changes_table(say("words.group.heading"), rows)
    return Topic(heading, [Paragraph(guide, "guide"), table], may_break=len(rows) > _KEPT_TOGETHER)


def _plot(evaluation: EvaluationReport, column: Slice) -> Iterator[Block]:
    every, positive = column.worst_first, evaluation.positive_class
    behind = {gap.value for gap in column.shortfalls}
    telling = [each for each in every if each.value in behind or not each.is_small]
    shown = every if len(every) <= _ALL_SHOWN_UP_TO else telling[:_WEAKEST_SHOWN]
    gaps = ((group_label(column.column, gap.value), gap.difference) for gap in column.overall_gaps)
    task = evaluation.performance.task
    plots_accuracy = task.group_metrics == (ACCURACY.name,)  # which is what the gaps are in
    if not behind and plots_accuracy and (possible := _not_ruled_out("groups.possible_gap", gaps)):
        yield Paragraph(possible)
    if not shown:
        yield Paragraph(say("groups.all_small", n=len(every), unit=unit_of(evaluation)))
        return
    solid = [each.value in behind or not each.is_small for each in shown]
    guide = in_a_row(
        say("groups.guide", unit=unit_of(evaluation)),
        say("groups.weakest", shown=len(shown), groups=len(every)) if len(shown) < len(every) else None,
        None if all(solid) else say("groups.hollow"),
        say("groups.pooled") if any(each.value is None for each in shown) else None,
        say("groups.unnamed") if any(isinstance(each.value, UnnamedGroup) for each in shown) else None,
        say("groups.error_rates", label=positive) if positive else None,
    )
    yield Paragraph(guide, "guide")

    metrics = list(map(the_metric, task.group_metrics))
    headline = evaluation.headline
    if plots_accuracy and not positive and (headline.is_share or headline.implies_a_trade_off):
        metrics = list(dict.fromkeys([ACCURACY, headline]))
    elif headline.implies_a_trade_off and headline not in (RECALL, SPECIFICITY):  # which the error rates show
        metrics = [headline]
    steps = _FEW_STEPS if positive or len(metrics) > 1 else 5
    panels = [
        _panel(
            measured_for(evaluation, metric),
            solid,
            [each.performance[metric] for each in shown],
            evaluation.performance[metric],
            steps,
            metric,
        )
        for metric in metrics
    ]
    if positive:
        own = [each.performance.by_label[positive.label] for each in shown]
        panels += [
            _panel(say("groups.false_negative_rate"), solid, [each.miss_rate for each in own], positive.miss_rate),
            _panel(
                say("groups.false_positive_rate"), solid, [c.false_alarm_rate for c in own], positive.false_alarm_rate
            ),
        ]
    names = [say("words.group.sized", name=group_name(each.value), n=each.performance.examples) for each in shown]
    names.append(say("words.group.sized", name=say("groups.all"), n=evaluation.performance.examples))
    yield DotPlot(say("words.group.heading"), names, panels)


def _panel(
    title: Text,
    solid: Sequence[bool],
    estimates: Sequence[Estimate],
    overall: Estimate,
    steps: int = _FEW_STEPS,
    metric: Metric = ACCURACY,
) -> Panel:
    dots = [Dot.of(estimate, metric, is_solid) for is_solid, estimate in zip(solid, estimates, strict=True)]
    axis = Axis.of(metric, *overall, *(end for estimate in estimates for end in estimate), steps=steps)
    if steps == _FEW_STEPS and len(axis.ticks) > _FEW_STEPS:  # which a narrow panel has no room for
        axis = replace(axis, ticks=axis.ticks[::2]) if len(axis.ticks) % 2 else axis.with_ends_only
    return Panel(title, [*dots, Dot.of(overall, metric)], axis, overall.value)
