"""Results by group."""

from collections.abc import Iterator, Sequence

from marksheet.analysis.finding import Finding
from marksheet.analysis.groups import Group, Slice
from marksheet.analysis.report import EvaluationReport
from marksheet.document import findings, numbers
from marksheet.document.blocks import Block, Bullets, Paragraph, Topic
from marksheet.document.charts import Axis, Dot, DotPlot, Panel
from marksheet.document.phrases import group_name, metric_name, where
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.figures import Figure
from marksheet.stats.metrics import ACCURACY

_ALL_SHOWN_UP_TO, _WEAKEST_SHOWN, _MOST_GAPS = 24, 20, 8


def groups(evaluation: EvaluationReport, found: Sequence[Finding]) -> Iterator[Block]:
    for column in evaluation.slices:
        yield Topic(_heading(column), list(_plot(evaluation, column)))
        if gaps := [each for each in found if each.slice_column == column.column]:
            items = list(map(findings.sentence, gaps[:_MOST_GAPS]))
            if len(gaps) > _MOST_GAPS:
                items.append(say("groups.more_gaps", n=len(gaps) - _MOST_GAPS))
            yield Paragraph(say("groups.gaps"))
            yield Bullets(items)


def _heading(column: Slice) -> Text:
    if column.shortfalls:
        return say("groups.heading.behind", where=where(column.column, column.shortfalls[0].value))
    every = column.worst_first
    case = "only_one" if len(every) == 1 else "too_small" if all(each.is_small for each in every) else "none_behind"
    return say(f"groups.heading.{case}", column=column.column)


def _plot(evaluation: EvaluationReport, column: Slice) -> Iterator[Block]:
    every, positive = column.worst_first, evaluation.breakdown.positive
    shown = every if len(every) <= _ALL_SHOWN_UP_TO else [each for each in every if not each.is_small][:_WEAKEST_SHOWN]
    if not shown:
        yield Paragraph(say("groups.all_small", n=len(every), unit=evaluation.unit))
        return
    small = sum(each.is_small for each in every)
    guide = in_a_row(
        say("groups.guide", unit=evaluation.unit),
        say("groups.weakest", shown=len(shown), groups=len(every)) if len(shown) < len(every) else None,
        say("groups.small.hollow" if shown[-1].is_small else "groups.small.unshown", n=small) if small else None,
        say("groups.error_rates", of=positive) if positive else None,
    )
    yield Paragraph(guide, "guide")

    accuracies = [each.performance[ACCURACY] for each in shown]
    panels = [_panel(metric_name(ACCURACY), shown, accuracies, evaluation.performance[ACCURACY], 3 if positive else 5)]
    if positive:
        own = [each.performance.by_label[positive.label] for each in shown]
        panels += [
            _panel(say("groups.miss_rate"), shown, [each.miss_rate for each in own], positive.miss_rate),
            _panel(say("groups.false_alarm_rate"), shown, [c.false_alarm_rate for c in own], positive.false_alarm_rate),
        ]
    names = [say("groups.sized", name=group_name(each.value), n=each.performance.total) for each in shown]
    yield DotPlot(say("groups.group"), names, panels)


def _panel(title: Text, shown: Sequence[Group], figures: Sequence[Figure], overall: Figure, steps: int = 3) -> Panel:
    dots = [
        Dot(figure, numbers.percent(figure.value), not group.is_small)
        for group, figure in zip(shown, figures, strict=True)
    ]
    axis = Axis.spanning(overall.value, *(end for figure in figures for end in figure), steps=steps)
    return Panel(title, dots, axis, overall.value)
