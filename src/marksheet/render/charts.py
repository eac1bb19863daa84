"""What a template calls to get a plot: its marks, and where its labels go."""

from collections.abc import Sequence
from dataclasses import dataclass

from marksheet.metrics.grid import Grid, grid_of
from marksheet.metrics.per_class import ClassResult
from marksheet.metrics.ranges import Figure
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
from marksheet.render.plots import GREY, WHITE, Axis
from marksheet.render.theme import Look, luminance, mix
from marksheet.report import MANY_CLASSES, EvaluationReport

_MOST_CONFUSED = 12
_VALUE_WIDTH = 4.2


@dataclass(frozen=True)
class Matrix:
    classes: Sequence[ClassResult]
    grid: Grid
    layout: MatrixLayout
    is_dark: list[list[bool]]
    url: str


@dataclass(frozen=True)
class Plot:
    url: str
    x: Axis
    y: Axis | None = None


class Charts:
    value_width = _VALUE_WIDTH

    def __init__(self, look: Look) -> None:
        self._look = look

    def matrix(self, evaluation: EvaluationReport) -> Matrix:
        """The whole matrix where it fits on a page, else that of the most confused classes."""
        findings, counts = evaluation.findings, evaluation.result.counts
        choices = [findings.most_confused(most) for most in range(_MOST_CONFUSED, 1, -2)]
        if len(findings.occurring) <= MANY_CLASSES:
            choices.insert(0, findings.occurring if len(counts.labels) > 2 else list(evaluation.result.classes))
        for classes in choices:
            grid = grid_of(counts, [each.label for each in classes])
            layout = self._layout(classes, grid, max(grid.column_totals))
            if layout.fits:
                break
        fills = [
            [self._shade(share, is_good=x == y) for x, share in enumerate(row)] for y, row in enumerate(grid.shares)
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
        faint: Sequence[bool] = (),
    ) -> Plot:
        """One panel of a dot-and-range plot. Its axis covers the figures, the reference and `span`."""
        axis = Axis.spanning(*(end for figure in figures for end in figure), *span, reference, steps=6 - panels)
        width = (PAGE_WIDTH - rows.gutter) / panels - _VALUE_WIDTH - 0.6
        return Plot(plots.dot_plot(figures, axis, width, rows.edges, self._look, reference, faint), axis)

    def histogram(self, heights: Sequence[int]) -> Plot:
        x, y = Axis(0, 1, tuple(tenth / 10 for tenth in range(11))), Axis(0, max(heights) * 1.15, ())
        return Plot(plots.histogram(heights, y, (PAGE_WIDTH - 4, 11), self._look), x, y)

    def _layout(self, classes: Sequence[ClassResult], grid: Grid, largest: int) -> MatrixLayout:
        total = len(count(sum(grid.row_totals)))
        return matrix_layout([each.name for each in classes], len(grid.cells[0]), len(count(largest)), total)

    def _shade(self, strength: float, is_good: bool) -> str:
        if not strength:
            return WHITE
        # The power keeps a small share of mistakes visible.
        colour = mix(self._look.ink, WHITE, 0.08 + 0.92 * strength) if is_good else mix(GREY, WHITE, strength**0.7)
        # Neither white nor black text is quite legible on a middling shade.
        while 0.17 < luminance(colour) < 0.26:
            colour = mix(WHITE, colour, 0.03)
        return colour

    def _drawn(
        self, classes: Sequence[ClassResult], grid: Grid, layout: MatrixLayout, fills: list[list[str]]
    ) -> Matrix:
        url = plots.heat_map(fills, layout.cell * len(fills[0]), layout.rows.edges)
        return Matrix(classes, grid, layout, [[luminance(fill) <= 0.17 for fill in row] for row in fills], url)
