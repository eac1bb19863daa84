"""The trend over recorded runs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from marksheet.analysis.report import EvaluationReport, Trend
from marksheet.document import changes, numbers
from marksheet.document.blocks import Block, Paragraph, Topic
from marksheet.document.charts import UNIT, Axis, Plot, Tick
from marksheet.document.phrases import listed, metric_title
from marksheet.document.sections.comparison import class_changes
from marksheet.document.text import NOTHING, Day, Styled, Text, in_a_row, say
from marksheet.history.runs import RunSummary, steps
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import ACCURACY, MACRO_F1, PSI, Metric

_MOST_DOTS, _MOST_POINTS, _MOST_BREAKS = 45, 300, 12
_ROOM_FOR_A_DATE = 0.16  # of the axis


def trend(evaluation: EvaluationReport, runs: Trend, passed: bool) -> Iterator[Block]:
    points = [*runs.points[:-1], replace(runs.points[-1], failed=not passed)]
    metric = evaluation.headline
    known = [point for point in runs.points if point.estimate(metric).value is not None] or runs.points[-1:]
    start, now = (numbers.measure(point.estimate(metric).value, metric) for point in (known[0], known[-1]))
    course = "level" if start == now else "moved"
    test_set = (
        "changed" if evaluation.has_labels and any(step.test_set_changed for step in steps(runs.points)) else "same"
    )
    yield Topic(
        say(
            "trend.heading" if len(known) > 1 else "trend.heading.first",
            course=course,
            test_set=test_set,
            runs=len(known),
            metric=metric,
            start=start,
            now=now,
        ),
        [Paragraph(say("trend.guide" + ".psi" * (metric is PSI)), "guide"), *timelines(points, metric)],
        may_break=True,
    )
    if runs.since_last and not evaluation.last_run_is_baseline:
        told = changes.summary(evaluation, runs.since_last, say("words.last_run", date=runs.since_last.date))
        yield Topic(say("trend.since_last"), [Paragraph(told)])
        yield from class_changes(runs.since_last.comparison)


def timelines(points: Sequence[RunSummary], headline: Metric) -> Iterator[Block]:
    places = _places(points)
    breaks = [
        ((before + after) / 2, say(f"trend.change.{changed}", date=Day(step.date, is_short=True)))
        for (before, after), step in zip(pairwise(places), steps(points), strict=True)
        if headline is not PSI and (changed := changes.what_changed(step.test_set_changed, step.labels_changed))
    ]
    is_live = len(breaks) == len(points) - 1 > 2  # where every run has its own examples, no line would tell anything
    drawn = [] if is_live or len(breaks) > _MOST_BREAKS else breaks
    if key := list(_key(points)):
        yield Paragraph(in_a_row(*key), "guide")
    for metric in [PSI] if headline is PSI else (headline, ACCURACY if headline is MACRO_F1 else MACRO_F1):
        yield timeline(points, [each.estimate(metric) for each in points], metric, [place for place, _ in drawn])
    if drawn:
        marked: Text = say("trend.breaks.drawn", changes=listed([text for _, text in drawn], _MOST_BREAKS))
    else:
        marked = say("trend.breaks.many", n=len(breaks), runs=len(points))
    if breaks:
        yield Paragraph(in_a_row(marked, say("trend.breaks.not_alike")), "note")


def _key(points: Sequence[RunSummary]) -> Iterator[Text]:
    def entry(pin: str, words: Text) -> Text:
        return Styled("pin-key", (Styled(f"pin {pin}", NOTHING), words))

    if failed := sum(point.failed for point in points):
        yield entry("cross", say("trend.key.failed", n=failed, runs=len(points)))
    # There are two only in the report of a run that is being accepted.
    if references := [point.date for point in points if point.is_reference]:
        case = "replaced" if len(references) > 1 else "reference"
        yield entry("diamond", say(f"trend.key.{case}", date=Day(references[0], is_short=True)))


def _pins(point: RunSummary, is_crowded: bool) -> Iterator[str]:
    if point.failed:
        yield "cross crowded" if is_crowded else "cross"
    if point.is_reference:
        yield "diamond"


def timeline(
    points: Sequence[RunSummary],
    estimates: Sequence[Estimate],
    metric: Metric,
    breaks: Sequence[float] = (),
    y: Axis | None = None,
) -> Plot:
    """With an estimate for each run."""
    places, runs = _places(points), _thinned(points, estimates)
    marks = [(places[run], estimates[run]) for run in runs]
    is_crowded = len(marks) > _MOST_DOTS
    pins = [
        (place, estimate.value, pin)
        for run, (place, estimate) in zip(runs, marks, strict=True)
        if estimate.value is not None
        for pin in _pins(points[run], is_crowded)
    ]
    y = y or Axis.of(metric, *(end for _, estimate in marks for end in estimate))
    line = [(place, estimate.value) for place, estimate in marks if estimate.value is not None]
    name = metric_title(metric)
    start, now = (
        (numbers.measure(value, metric) for value in (line[0][1], line[-1][1])) if line else (numbers.DASH,) * 2
    )
    return Plot(
        say("trend.description", name=name, runs=len(points), start=start, now=now),
        Axis(UNIT.low, UNIT.high, _dates(points, places)),
        y,
        y_title=name,
        height=9.5,
        is_half_width=False,
        line=line,
        dashed_lines=[[(place, y.low), (place, y.high)] for place in breaks],
        dots=() if is_crowded else marks,
        band=marks if is_crowded else (),
        pins=pins,
    )


def _places(points: Sequence[RunSummary]) -> list[float]:
    """From 0 to 1, by date. Runs of one day, or of one instant, are spread evenly."""
    start, span = points[0].date, points[-1].date - points[0].date
    if span < timedelta(days=1):
        return [index / max(len(points) - 1, 1) for index in range(len(points))]
    return [(point.date - start) / span for point in points]


def _dates(points: Sequence[RunSummary], places: Sequence[float]) -> list[Tick]:
    """The runs nearest to each quarter of the axis, as far as their dates differ and fit."""
    chosen = [0]
    for quarter in range(1, 5):
        run = min(range(len(places)), key=lambda run: abs(places[run] - quarter / 4))
        is_new_day = points[run].date.date() != points[chosen[-1]].date.date()
        if is_new_day and places[run] - places[chosen[-1]] > _ROOM_FOR_A_DATE:
            chosen.append(run)
    return [Tick(places[run], Day(points[run].date, is_short=True)) for run in chosen]


def _thinned(points: Sequence[RunSummary], estimates: Sequence[Estimate]) -> list[int]:
    """The ends, the reference, and each stretch's lowest, highest and lowest failed run: no dip or failure is lost."""
    runs = range(len(points))
    if len(runs) <= _MOST_POINTS:
        return list(runs)
    kept = {runs[0], runs[-1], *(run for run in runs if points[run].is_reference)}
    size = 2 * len(runs) // _MOST_POINTS + 1
    for start in runs[::size]:
        stretch = sorted(runs[start : start + size], key=lambda run: estimates[run].value or 0)
        failed = [run for run in stretch if points[run].failed]
        kept |= {stretch[0], stretch[-1], *failed[:1]}
    return sorted(kept)
