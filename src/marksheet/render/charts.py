"""What a template calls to get a plot: its marks, and where its labels go."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import pairwise

from marksheet.analysis.comparison import Comparison
from marksheet.analysis.grid import Grid, change_grid, grid_of, most_changed
from marksheet.analysis.report import MANY_CLASSES, EvaluationReport
from marksheet.analysis.scores import CheckedBand
from marksheet.render import plots
from marksheet.render.layout import (
    PAGE_WIDTH,
    TALLEST_PLOT,
    MatrixLayout,
    Rows,
    matrix_layout,
    row_layout,
)
from marksheet.render.numbers import count
from marksheet.render.plots import GREY, UNIT, WHITE, Axis
from marksheet.render.theme import Look, luminance, mix
from marksheet.stats.figures import Figure
from marksheet.stats.performance import ClassPerformance
from marksheet.stats.runs import Point, steps
from marksheet.stats.scores import Cut

_MOST_CONFUSED = 12
_VALUE_WIDTH = 3.8
_HALF_WIDTH = (PAGE_WIDTH / 2 - 4.9, 16)
_DARK_FROM = 0.6
_MOST_POINTS = 300
_MOST_BREAKS = 12


@dataclass(frozen=True)
class Matrix:
    classes: Sequence[ClassPerformance]
    grid: Grid
    layout: MatrixLayout
    is_dark: list[list[bool]]
    url: str


@dataclass(frozen=True)
class Plot:
    url: str
    x: Axis
    y: Axis | None = None


@dataclass(frozen=True)
class Timeline:
    url: str
    y: Axis
    dates: list[tuple[float, datetime]]  # for the time axis, each with its place in percent
    changes: int  # of the test set or the labels
    changes_are_drawn: bool


class Charts:
    value_width = _VALUE_WIDTH

    def __init__(self, look: Look) -> None:
        self._look = look

    def matrix(self, evaluation: EvaluationReport) -> Matrix:
        """The whole matrix where it fits on a page, else that of the most confused classes."""
        findings, counts = evaluation.breakdown, evaluation.performance.tally
        choices = [findings.most_confused(most) for most in range(_MOST_CONFUSED, 1, -2)]
        if len(findings.occurring) <= MANY_CLASSES:
            choices.insert(0, findings.occurring if len(counts.labels) > 2 else list(evaluation.performance.classes))
        for classes in choices:
            grid = grid_of(counts, [each.label for each in classes])
            layout = self._layout(classes, grid, max(grid.column_totals))
            if layout.fits:
                break
        fills = [
            [self._shade(share, is_good=x == y) for x, share in enumerate(row)] for y, row in enumerate(grid.shares)
        ]
        return self._drawn(classes, grid, layout, fills)

    def change_matrix(self, comparison: Comparison) -> Matrix:
        ours, theirs = comparison.ours, comparison.theirs
        by_label = theirs.by_label | ours.by_label
        used = {each.label for result in (ours, theirs) for each in result.classes if each.occurs}
        labels = [label for label in ours.by_label | by_label if label in used]
        choices = [labels] if len(labels) <= MANY_CLASSES else []
        changed = most_changed(ours.tally, theirs.tally, _MOST_CONFUSED)
        for labels in [*choices, *(changed[:most] for most in range(_MOST_CONFUSED, 1, -2))]:
            classes = [by_label[label] for label in labels]
            grid = change_grid(ours.tally, theirs.tally, labels, comparison.paired)
            largest = max(1, *(abs(n) for row in grid.cells for n in row))
            layout = matrix_layout([each.name for each in classes], len(grid.cells[0]), len(count(largest)) + 2, 7, 1.9)
            if layout.fits:
                break
        fills = [
            [self._shade(0.5 * abs(n) / largest, is_good=(n > 0) == (x == y)) for x, n in enumerate(row)]
            for y, row in enumerate(grid.cells)
        ]
        return self._drawn(classes, grid, layout, fills)

    def rows(self, names: Sequence[str]) -> Rows:
        return row_layout(names, height=1.55)

    def rows_that_fit(self, names: Sequence[str], most: int) -> int:
        return sum(edge <= TALLEST_PLOT for edge in self.rows(names[:most]).edges[1:])

    def dots(
        self,
        figures: Sequence[Figure],
        rows: Rows,
        panels: int,
        span: Sequence[float | None] = (),
        reference: float | None = None,
        solid: Sequence[bool] = (),
    ) -> Plot:
        """One panel of a dot-and-range plot. Its axis covers the figures, the reference and `span`."""
        ends = *(end for figure in figures for end in figure), *span, reference
        axis = Axis.spanning(*ends, steps=6 - panels)
        if panels > 1 and any(len(f"{100 * tick:g}") > 3 for tick in axis.ticks):
            axis = replace(
                axis, ticks=axis.ticks[:: max(len(axis.ticks) // 2, 1) + (panels > 2 and len(axis.ticks) % 2 == 0)]
            )
        width = (PAGE_WIDTH - rows.gutter) / panels - _VALUE_WIDTH - 1.2
        return Plot(plots.dot_plot(figures, axis, width, rows.edges, self._look, reference, solid), axis)

    def histogram(self, heights: Sequence[int]) -> Plot:
        x, y = Axis(0, 1, tuple(tenth / 10 for tenth in range(11))), Axis(0, max(heights) * 1.15, ())
        return Plot(plots.histogram(heights, y, (PAGE_WIDTH - 4, 11), self._look), x, y)

    def roc(self, evaluation: EvaluationReport) -> Plot:
        def place(cut: Cut) -> tuple[float, float]:
            return cut.false_alarm_rate or 0, cut.recall or 0

        lines = [[(0.0, 0.0), *map(place, curve)] for curve in self._curves(evaluation)]
        marked = [place(evaluation.current_cut)] if evaluation.thresholds else []
        return Plot(plots.curves(lines, [(0, 0), (1, 1)], marked, _HALF_WIDTH, self._look), UNIT, UNIT)

    def precision_recall(self, evaluation: EvaluationReport) -> Plot:
        curves = self._curves(evaluation)
        lines = []
        for curve in curves:
            # Precision does not run straight between two cuts, so it is drawn in steps, as average precision adds it.
            recalls = [0, *(cut.recall or 0 for cut in curve)]
            lines.append([(recalls[at + side], cut.precision or 0) for at, cut in enumerate(curve) for side in (0, 1)])
        share = curves[0][-1].precision or 0
        current = evaluation.current_cut if evaluation.thresholds else None
        marked = [(current.recall or 0, current.precision)] if current and current.precision is not None else []
        return Plot(plots.curves(lines, [(0, share), (1, share)], marked, _HALF_WIDTH, self._look), UNIT, UNIT)

    def calibration(self, bands: Sequence[CheckedBand]) -> Plot:
        stated, observed = [band.stated for band in bands], [band.observed for band in bands]
        return Plot(plots.calibration(stated, observed, _HALF_WIDTH, self._look), UNIT, UNIT)

    def timeline(self, points: Sequence[Point], metric: str, height: float) -> Timeline:
        start, span = points[0].date, points[-1].date - points[0].date
        # Runs of one day, or of one instant, are spread evenly.
        by_date = span >= timedelta(days=1)
        xs = [
            (point.date - start) / span if by_date else index / max(len(points) - 1, 1)
            for index, point in enumerate(points)
        ]
        changed = [
            (before + now) / 2
            for (before, now), point in zip(pairwise(xs), steps(points), strict=True)
            if point.test_set_changed or point.labels_changed
        ]
        breaks = changed if len(changed) <= _MOST_BREAKS else []
        drawn = thinned(points, metric, _MOST_POINTS)
        figures = [points[at].metrics[metric] for at in drawn]
        y = Axis.spanning(*(end for figure in figures for end in figure))
        url = plots.timeline([xs[at] for at in drawn], figures, breaks, y, (PAGE_WIDTH - 4.9, height), self._look)
        labels: list[tuple[float, datetime]] = []
        for at in (min(range(len(xs)), key=lambda at: abs(xs[at] - quarter / 4)) for quarter in range(5)):
            place, date = UNIT.place(xs[at]), points[at].date
            if not labels or (place - labels[-1][0] > 15 and date.date() != labels[-1][1].date()):
                labels.append((place, date))
        return Timeline(url, y, labels, len(changed), bool(breaks))

    def _curves(self, evaluation: EvaluationReport) -> list[Sequence[Cut]]:
        return list(evaluation.scores.curves.values()) if evaluation.scores else []

    def _layout(self, classes: Sequence[ClassPerformance], grid: Grid, largest: int) -> MatrixLayout:
        total = len(count(sum(grid.row_totals)))
        return matrix_layout([each.name for each in classes], len(grid.cells[0]), len(count(largest)), total)

    def _shade(self, strength: float, is_good: bool) -> str:
        if not strength:
            return WHITE
        base = self._look.ink if is_good else GREY
        # Neither white nor black text is easy to read on a middling shade, so the scale steps over them.
        if strength >= _DARK_FROM:
            return mix("#000000", base, (strength - _DARK_FROM) / 2)
        # The power keeps a small share of mistakes visible.
        return mix(base, WHITE, 0.45 * (strength / _DARK_FROM) ** 0.6)

    def _drawn(
        self, classes: Sequence[ClassPerformance], grid: Grid, layout: MatrixLayout, fills: list[list[str]]
    ) -> Matrix:
        url = plots.heat_map(fills, layout.cell * len(fills[0]), layout.rows.edges)
        return Matrix(classes, grid, layout, [[luminance(fill) <= 0.17 for fill in row] for row in fills], url)


def thinned(points: Sequence[Point], metric: str, most: int) -> list[int]:
    """Which to draw: the ends, and the lowest and highest of each stretch, so that no dip is lost."""
    if len(points) <= most:
        return list(range(len(points)))
    kept = {0, len(points) - 1}
    size = -(-2 * len(points) // most)
    for start in range(0, len(points), size):
        stretch = sorted(
            range(start, min(start + size, len(points))), key=lambda at: points[at].metrics[metric].value or 0
        )
        kept |= {stretch[0], stretch[-1]}
    return sorted(kept)
