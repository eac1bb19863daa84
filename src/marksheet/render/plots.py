"""The marks of every plot, drawn by matplotlib.

Words and numbers are not drawn here: the templates set them as HTML around and over the marks. So they wrap, stay
legible on a phone, reach screen readers, and keep the joins and direction of scripts such as Arabic, which WeasyPrint
loses in an SVG. Sizes are in rem; the marks stretch with the page, while lines and dots keep their thickness.
"""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

import matplotlib
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_rgb
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox, BboxTransformFrom

from marksheet.document.charts import MOST_OF_A_ROW, Cell, Matrix, Plot, Point
from marksheet.document.layout import PAGE_WIDTH
from marksheet.render.theme import Appearance, data_url, mix

DARK, GREY, RULE, WHITE = "#1b1f24", "#59616b", "#d9dde2", "#ffffff"
_POINTS_PER_REM = 10
_AXIS_LABELS = 4.9  # their width
# Never the accent, which may itself be red. page.css names them --bad and --calm.
_RED, CALM = "#b3231c", "#2a6cb0"
_CELL_GAP = 0.07


class Shade(NamedTuple):
    amount: float  # of the cell's colour, over the page's
    is_solid: bool = False  # so that its text takes the page's colour


class Canvas:
    """It draws with matplotlib's renderer alone, as a Figure takes longer to import than a report takes to build."""

    def __init__(self, width: float, height: float, x: Point, y: Point) -> None:
        size = width * _POINTS_PER_REM, height * _POINTS_PER_REM
        self._file = io.StringIO()
        no_metadata = dict.fromkeys(["Date", "Creator", "Format", "Type"])
        self._renderer: Any = RendererSVG(*size, self._file, metadata=no_metadata)  # type: ignore[no-untyped-call]
        self._transform = BboxTransformFrom(Bbox([[x[0], y[0]], [x[1], y[1]]])) + Affine2D().scale(*size)
        self._x, self._y = x, y

    def lines(
        self,
        paths: Sequence[Sequence[Point]],
        colour: str,
        width: float,
        ends: Literal["butt", "round", "projecting"] = "butt",
        is_dashed: bool = False,
    ) -> None:
        if not any(paths):
            return
        pen = self._renderer.new_gc()
        pen.set_foreground(colour)
        pen.set_linewidth(width)
        pen.set_capstyle(ends)
        pen.set_joinstyle("miter" if ends == "projecting" else "round")
        pen.set_dashes(0, [3 * width, 2 * width] if is_dashed else None)
        self._renderer.draw_path(pen, Path.make_compound_path(*map(Path, filter(None, paths))), self._transform)

    def dots(self, points: Sequence[Point], colour: str, size: float = 6, hollow: bool = False) -> None:
        # A dot is a very short line with round ends, which stays round when the picture is stretched.
        step = (self._x[1] - self._x[0]) / 1e4
        dashes = [[(x, y), (x + step, y)] for x, y in points]
        self.lines(dashes, colour, size, ends="round")
        if hollow:
            self.lines(dashes, WHITE, size - 2.4, ends="round")

    def shapes(self, outlines: Sequence[Sequence[Point]], colour: str) -> None:
        pen = self._renderer.new_gc()
        pen.set_linewidth(0)
        self._renderer.draw_path(pen, Path.make_compound_path(*map(Path, outlines)), self._transform, to_rgb(colour))

    def verticals(self, xs: Sequence[float]) -> None:
        self.lines([[(x, self._y[0]), (x, self._y[1])] for x in xs], RULE, 0.5)

    def horizontals(self, ys: Sequence[float], colour: str = RULE, width: float = 0.5) -> None:
        self.lines([[(self._x[0], y), (self._x[1], y)] for y in ys], colour, width)

    def url(self) -> str:
        self._renderer.finalize()
        svg = self._file.getvalue().partition("<svg ")[2].replace("*{", "*{vector-effect:non-scaling-stroke;", 1)
        svg = re.sub(r"(?<=\.\d{3})\d+|(?<=>)\s+", "", re.sub(r"\s+", " ", svg))
        return data_url(f'<svg preserveAspectRatio="none" {svg}'.encode(), "image/svg+xml")


@contextmanager
def house_style() -> Iterator[None]:
    """Keeps out the few settings of a user's matplotlibrc that reach the renderer."""
    with matplotlib.rc_context({"path.simplify": False, "svg.id": None}):
        yield


def marks(plot: Plot, look: Appearance) -> str:
    width = (PAGE_WIDTH / 2 if plot.is_half_width else PAGE_WIDTH) - _AXIS_LABELS
    canvas = Canvas(width, plot.height, (plot.x.low, plot.x.high), (plot.y.low, plot.y.high))
    if plot.has_grid:
        canvas.verticals([tick.value for tick in plot.x.ticks])
        canvas.horizontals([tick.value for tick in plot.y.ticks])
    if plot.bars:
        canvas.shapes([_box(left, 0, right, height) for left, right, height in plot.bars], look.ink)
        canvas.horizontals([0], GREY, 1.2)
    if band := [(x, low, high) for x, (_, low, high) in plot.band if low is not None and high is not None]:
        outline = [(x, low) for x, low, _ in band] + [(x, high) for x, _, high in reversed(band)]
        canvas.shapes([outline], mix(look.ink, WHITE, 0.18))
    canvas.lines(plot.dashed_lines, GREY, 0.9, is_dashed=True)
    canvas.lines(plot.faint_lines, mix(GREY, WHITE, 0.5), 1)
    ranges = [[(x, low), (x, high)] for x, (_, low, high) in plot.dots if low is not None and high is not None]
    canvas.lines(ranges, mix(look.ink, WHITE, 0.45), 2)
    canvas.lines([plot.line] if plot.line else [], look.ink, 1.1 if plot.dots or plot.band else 1.9)
    pinned = {(x, y) for x, y, _ in plot.pins}
    dots = [(x, figure.value) for x, figure in plot.dots if figure.value is not None]
    canvas.dots([dot for dot in dots if dot not in pinned], look.ink, 5.5)
    canvas.dots(plot.rings, DARK, 7, hollow=True)
    return canvas.url()


def shading(matrix: Matrix) -> str:
    """Cells on the diagonal are outlined, so that no hue is needed to find the right answers."""
    columns, edges = len(matrix.headings), matrix.layout.rows.edges
    canvas = Canvas(matrix.layout.cell * columns, edges[-1], (0, columns), (edges[-1], 0))

    def box(x: int, y: int, inset: float) -> list[Point]:
        across = inset / matrix.layout.cell
        return _box(x + across, edges[y] + inset, x + 1 - across, edges[y + 1] - inset)

    for y, row in enumerate(matrix.rows):
        for x, cell in enumerate(row.cells):
            canvas.shapes([box(x, y, _CELL_GAP)], fill(cell))
    outlines = [box(at, at, _CELL_GAP + 0.04) for at in range(len(matrix.rows))]
    canvas.lines(outlines, CALM, 0.8, ends="projecting")
    return canvas.url()


def shade(cell: Cell) -> Shade:
    """The scale is fixed, so that a good model's worst mistake is pale. Only what is bad ever gets dark."""
    if not cell.share:
        return Shade(0)
    if cell.is_good:
        return Shade(0.07 + 0.08 * cell.share**0.5)
    # Neither light nor dark text is easy to read on a middling shade, so the scale steps over them.
    if cell.share >= MOST_OF_A_ROW:
        return Shade(0.86 + 0.14 * (cell.share - MOST_OF_A_ROW) / (1 - MOST_OF_A_ROW), is_solid=True)
    return Shade(0.03 + 0.43 * (cell.share / MOST_OF_A_ROW) ** 0.75)


def fill(cell: Cell) -> str:
    if not cell.share:
        return mix(RULE, WHITE, 0.2)
    return mix(CALM if cell.is_good else _RED, WHITE, shade(cell).amount)


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
