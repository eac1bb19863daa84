"""The trend over recorded runs."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from marksheet.analysis.report import EvaluationReport, Trend
from marksheet.document import changes, numbers
from marksheet.document.blocks import Block, Paragraph, Topic
from marksheet.document.charts import UNIT, Axis, Plot, Tick
from marksheet.document.phrases import listed
from marksheet.document.sections.comparison import class_changes
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.figures import Figure
from marksheet.stats.metrics import ACCURACY, MACRO_F1, Metric
from marksheet.stats.runs import Point, steps

_MOST_DOTS, _MOST_POINTS, _MOST_BREAKS = 45, 300, 12
_ROOM_FOR_A_DATE = 0.16  # of the axis


def trend(evaluation: EvaluationReport, runs: Trend) -> Iterator[Block]:
    start, now = (numbers.percent(point.metrics[ACCURACY.name].value) for point in (runs.points[0], runs.points[-1]))
    course = "level" if start == now else "moved"
    test_set = "other_test_set" if any(step.test_set_changed for step in steps(runs.points)) else "same_test_set"
    yield Paragraph(changes.since_last_run(runs))
    yield Topic(
        say(f"trend.heading.{course}.{test_set}", runs=len(runs.points), start=start, now=now),
        [Paragraph(say("trend.guide"), "guide"), *timelines(runs.points)],
    )
    if not evaluation.last_run_is_baseline:
        yield Topic(say("trend.since_heading"), [Paragraph(changes.evidence(evaluation, runs.since_last))])
        yield from class_changes(runs.since_last.comparison)


def timelines(points: Sequence[Point]) -> Iterator[Block]:
    places = _places(points)
    breaks = [
        ((before + after) / 2, say(f"trend.change.{changed}", date=step.date))
        for (before, after), step in zip(pairwise(places), steps(points), strict=True)
        if (changed := changes.what_changed(step.test_set_changed, step.labels_changed))
    ]
    drawn = breaks if len(breaks) <= _MOST_BREAKS else []
    for metric in (ACCURACY, MACRO_F1):
        yield _timeline(points, places, metric, [place for place, _ in drawn])
    if drawn:
        marked: Text = say("trend.breaks.drawn", changes=listed([text for _, text in drawn], _MOST_BREAKS))
    else:
        marked = say("trend.breaks.many", n=len(breaks), runs=len(points))
    if breaks:
        yield Paragraph(in_a_row(marked, say("trend.breaks.not_alike")), "note")


def _timeline(points: Sequence[Point], places: Sequence[float], metric: Metric, breaks: Sequence[float]) -> Plot:
    marks = _thinned([(place, point.metrics[metric.name]) for place, point in zip(places, points, strict=True)])
    y = Axis.spanning(*(end for _, figure in marks for end in figure))
    line = [(place, figure.value) for place, figure in marks if figure.value is not None]
    name = say(f"glossary.{metric.name}.name")
    return Plot(
        say("trend.description", metric=name, runs=len(points), start=marks[0][1].value, now=marks[-1][1].value),
        Axis(UNIT.low, UNIT.high, _dates(points, places)),
        y,
        y_title=name,
        height=9.5,
        is_half_width=False,
        line=line,
        dashed_lines=[[(place, y.low), (place, y.high)] for place in breaks],
        dots=marks if len(marks) <= _MOST_DOTS else (),
        band=marks if len(marks) > _MOST_DOTS else (),
        rings=line[-1:],
    )


def _places(points: Sequence[Point]) -> list[float]:
    """From 0 to 1, by date. Runs of one day, or of one instant, are spread evenly."""
    start, span = points[0].date, points[-1].date - points[0].date
    if span < timedelta(days=1):
        return [index / max(len(points) - 1, 1) for index in range(len(points))]
    return [(point.date - start) / span for point in points]


def _dates(points: Sequence[Point], places: Sequence[float]) -> list[Tick]:
    """The runs nearest to each quarter of the axis, as far as their dates differ and fit."""
    chosen = [0]
    for quarter in range(1, 5):
        run = min(range(len(places)), key=lambda run: abs(places[run] - quarter / 4))
        is_new_day = points[run].date.date() != points[chosen[-1]].date.date()
        if is_new_day and places[run] - places[chosen[-1]] > _ROOM_FOR_A_DATE:
            chosen.append(run)
    return [Tick(places[run], numbers.day(points[run].date, short=True)) for run in chosen]


def _thinned(marks: list[tuple[float, Figure]]) -> list[tuple[float, Figure]]:
    """The ends, and the lowest and highest of each stretch, so that no dip is lost."""
    if len(marks) <= _MOST_POINTS:
        return marks
    kept, size = {0, len(marks) - 1}, 2 * len(marks) // _MOST_POINTS + 1
    for start in range(0, len(marks), size):
        stretch = sorted(range(start, min(start + size, len(marks))), key=lambda at: marks[at][1].value or 0)
        kept |= {stretch[0], stretch[-1]}
    return [marks[at] for at in sorted(kept)]
