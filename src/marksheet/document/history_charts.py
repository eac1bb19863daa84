"""The index's charts: each requirement against its limit, and a small trend for each class and group."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from marksheet.document import numbers
from marksheet.document.blocks import Block, Paragraph, Topic
from marksheet.document.charts import Axis, Plot, SmallTrend, SmallTrends
from marksheet.document.conclusions import as_text
from marksheet.document.phrases import listed, metric_title
from marksheet.document.sections.trend import timeline
from marksheet.document.text import NOTHING, Day, Text, in_a_row, say
from marksheet.history.runs import Chart, ListedRun, Reading, RunSummary, Streak
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import RECALL, Metric, metric_named, ratio_of

_MOST_TRENDS, _MOST_FAILURES = 24, 5
_SMALL_HEIGHT = 3.6  # in rem


class Track(NamedTuple):
    """One chart over the runs that have it. Only the lines of the last are shown, as `min_group` may have risen."""

    points: Sequence[RunSummary]
    charts: Sequence[Chart]

    @property
    def latest(self) -> Chart:
        return self.charts[-1]

    @property
    def metric(self) -> Metric:
        """A ratio between groups, or a later release's metric, is shown as a plain number."""
        return metric_named(self.latest.metric) or ratio_of(RECALL)

    def readings(self, line: str) -> list[Reading]:
        return [each.lines.get(line, Reading(None)) for each in self.charts]

    def streak(self, line: str) -> Streak | None:
        failed = list(
            takewhile(lambda each: each[1].failed, zip(self.points[::-1], self.readings(line)[::-1], strict=True))
        )
        return Streak(failed[-1][0].date, len(failed)) if failed else None


def tracks(runs: Sequence[ListedRun], name: str, min_group: int) -> list[Track]:
    """The charts of the evaluation's latest run, and of its latest with labels, as far as `min_group` allows."""
    own = [run.evaluations[name] for run in runs if name in run.evaluations]
    current = [*[each for each in own if each.point.has_labels][-1:], own[-1]]
    found: list[Track] = []
    for key in dict.fromkeys(key for each in current for key in each.charts):
        having = [each for each in own if key in each.charts]
        track = Track([each.point for each in having], [each.charts[key] for each in having])
        if track.latest.names_groups and having[-1].min_group < min_group:
            continue
        if track.latest.kind == "requirement" or all(track.latest.lines != each.latest.lines for each in found):
            found.append(track)
    return sorted(found, key=lambda each: each.latest.kind != "requirement")


def failing_parts(track: Track) -> Text | None:
    """Since when each class or group has failed, where the requirement covers several."""
    streaks = {line: track.streak(line) for line in track.latest.lines if line}
    failing = sorted(((each, line) for line, each in streaks.items() if each), key=lambda each: -each[0].runs)
    parts: list[Text] = [
        say("index.failing.part", name=line, since=each.since, runs=each.runs) for each, line in failing
    ]
    return say("index.failing.parts", parts=listed(parts, _MOST_FAILURES)) if parts else None


def chart(track: Track) -> Topic:
    latest, lines = track.latest, track.latest.lines
    shown = sorted(lines, key=lambda line: -(track.streak(line) or Streak(track.points[0].date, 0)).runs)[:_MOST_TRENDS]
    is_alone = list(lines) == [""]
    values = [end for line in shown for each in track.readings(line) for end in each[: 3 if is_alone else 1]]
    y = (Axis.of_changes if latest.is_change else Axis.of)(track.metric, latest.limit, *values)
    limit = (
        None if latest.limit is None else say("index.chart.limit" + ".zero" * (latest.is_change and not latest.limit))
    )
    if is_alone:
        title = say("index.chart.change", metric=track.metric) if latest.is_change else metric_title(track.metric)
        blocks: list[Block] = [
            Paragraph(in_a_row(limit, say("index.chart.cross")), "guide"),
            replace(_plot(track, "", y), y_title=title),
        ]
        return Topic(as_text(latest.title), blocks)
    first, last = (Day(track.points[at].date, is_short=True) for at in (0, -1))
    guide = in_a_row(
        say("index.chart.small", first=first, last=last, low=y.ticks[0].label, high=y.ticks[-1].label),
        limit,
        say("index.chart.cross") if any(each.failed for line in shown for each in track.readings(line)) else None,
        say("index.chart.part", shown=len(shown)) if len(shown) < len(lines) else None,
    )
    return Topic(
        as_text(latest.title),
        [Paragraph(guide, "guide"), SmallTrends([_small(track, line, y) for line in shown])],
        may_break=True,
    )


def _plot(track: Track, line: str, y: Axis) -> Plot:
    readings, limit = track.readings(line), track.latest.limit
    points = [
        replace(point, failed=each.failed, is_reference=False)
        for point, each in zip(track.points, readings, strict=True)
    ]
    plot = timeline(points, [Estimate(*each[:3]) for each in readings], track.metric, y=y)
    return replace(plot, dashed_lines=[] if limit is None else [[(plot.x.low, limit), (plot.x.high, limit)]])


def _small(track: Track, line: str, y: Axis) -> SmallTrend:
    plot, value, streak = _plot(track, line, y), track.latest.lines[line].value, track.streak(line)
    pins = [(x, height, "cross crowded") for x, height, _ in plot.pins]
    return SmallTrend(
        line,
        (numbers.change if track.latest.is_change else numbers.measure)(value, track.metric),
        say("index.chart.since", since=Day(streak.since, is_short=True)) if streak else NOTHING,
        replace(plot, height=_SMALL_HEIGHT, is_half_width=True, has_grid=False, dots=(), band=(), pins=pins),
    )
