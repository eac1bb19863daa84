"""The marks of every plot, drawn by matplotlib.

Words and numbers are not drawn here: the templates set them as HTML around and over the marks. So they wrap, stay
legible on a phone, reach screen readers, and keep the joins and direction of scripts such as Arabic, which WeasyPrint
loses in an SVG. Sizes are in rem; the marks stretch with the page, while lines and dots keep their thickness.
"""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import matplotlib
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure as Drawing
from matplotlib.lines import Line2D
from matplotlib.transforms import Bbox, BboxTransformFrom

from marksheet.document.charts import Cell, Matrix, Plot, Point
from marksheet.document.layout import PAGE_WIDTH
from marksheet.render.theme import Look, data_url, luminance, mix

DARK, GREY, RULE, WHITE = "#1b1f24", "#59616b", "#d9dde2", "#ffffff"
_POINTS_PER_REM = 10
_AXIS_LABELS = 4.9  # their width
_DARK_FROM = 0.6


class Shading(NamedTuple):
    url: str
    is_dark: list[list[bool]]


class Canvas:
    def __init__(self, width: float, height: float, x: Point, y: Point) -> None:
        self._drawing = Drawing((width * _POINTS_PER_REM / 72, height * _POINTS_PER_REM / 72), frameon=False)
        self._transform = BboxTransformFrom(Bbox([[x[0], y[0]], [x[1], y[1]]])) + self._drawing.transFigure
        self._x, self._y = x, y

    def lines(self, paths: Sequence[Sequence[Point]], colour: str, width: float, **style: Any) -> None:
        points = [point for path in paths for point in (*path, (float("nan"), float("nan")))]
        if points:
            xs, ys = zip(*points, strict=True)
            style = {"solid_capstyle": "butt", "zorder": 1, **style}
            self._drawing.add_artist(Line2D(xs, ys, color=colour, lw=width, transform=self._transform, **style))

    def dots(self, points: Sequence[Point], colour: str, size: float = 6, hollow: bool = False) -> None:
        # A dot is a very short line with round ends, which stays round when the picture is stretched.
        step = (self._x[1] - self._x[0]) / 1e4
        dashes = [[(x, y), (x + step, y)] for x, y in points]
        self.lines(dashes, colour, size, solid_capstyle="round")
        if hollow:
            self.lines(dashes, WHITE, size - 2.4, solid_capstyle="round")

    def shapes(self, outlines: Sequence[Sequence[Point]], colours: Sequence[str]) -> None:
        self._drawing.add_artist(PolyCollection(outlines, facecolors=colours, lw=0, transform=self._transform))

    def verticals(self, xs: Sequence[float], colour: str = RULE, width: float = 0.5, **style: Any) -> None:
        self.lines([[(x, self._y[0]), (x, self._y[1])] for x in xs], colour, width, **style)

    def horizontals(self, ys: Sequence[float], colour: str = RULE, width: float = 0.5, **style: Any) -> None:
        self.lines([[(self._x[0], y), (self._x[1], y)] for y in ys], colour, width, **style)

    def url(self) -> str:
        text = io.StringIO()
        self._drawing.savefig(text, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))
        svg = text.getvalue().partition("<svg ")[2].replace("*{", "*{vector-effect:non-scaling-stroke;", 1)
        svg = re.sub(r"(?<=\.\d{3})\d+|(?<=>)\s+", "", re.sub(r"\s+", " ", svg))
        return data_url(f'<svg preserveAspectRatio="none" {svg}'.encode(), "image/svg+xml")


@contextmanager
def house_style() -> Iterator[None]:
    """Keeps a user's matplotlibrc out, and makes the ids in an SVG repeatable."""
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update({"svg.hashsalt": "marksheet", "path.simplify": False, "path.snap": False})
        yield


def marks(plot: Plot, look: Look) -> str:
    width = (PAGE_WIDTH / 2 if plot.is_half_width else PAGE_WIDTH) - _AXIS_LABELS
    canvas = Canvas(width, plot.height, (plot.x.low, plot.x.high), (plot.y.low, plot.y.high))
    if plot.has_grid:
        canvas.verticals([tick.value for tick in plot.x.ticks])
        canvas.horizontals([tick.value for tick in plot.y.ticks])
    if plot.bars:
        canvas.shapes([_box(left, 0, right, height) for left, right, height in plot.bars], [look.ink])
        canvas.horizontals([0], GREY, 1.2)
    if band := [(x, low, high) for x, (_, low, high) in plot.band if low is not None and high is not None]:
        outline = [(x, low) for x, low, _ in band] + [(x, high) for x, _, high in reversed(band)]
        canvas.shapes([outline], [mix(look.ink, WHITE, 0.18)])
    canvas.lines(plot.dashed_lines, GREY, 0.9, dashes=(3, 2))
    canvas.lines(plot.faint_lines, mix(GREY, WHITE, 0.5), 1)
    ranges = [[(x, low), (x, high)] for x, (_, low, high) in plot.dots if low is not None and high is not None]
    canvas.lines(ranges, mix(look.ink, WHITE, 0.45), 2)
    canvas.lines([plot.line] if plot.line else [], look.ink, 1.1 if plot.dots or plot.band else 1.9)
    pinned = {(x, y) for x, y, _ in plot.pins}
    dots = [(x, figure.value) for x, figure in plot.dots if figure.value is not None]
    canvas.dots([dot for dot in dots if dot not in pinned], look.ink, 5.5)
    canvas.dots(plot.rings, DARK, 7, hollow=True)
    return canvas.url()


def shading(matrix: Matrix, look: Look) -> Shading:
    """Cells on the diagonal are outlined, so that no hue is needed to find the right answers."""
    fills = [[_shade(cell, look) for cell in row.cells] for row in matrix.rows]
    columns, edges = len(fills[0]), matrix.layout.rows.edges
    width = matrix.layout.cell * columns
    canvas = Canvas(width, edges[-1], (0, columns), (edges[-1], 0))
    shaded = {(x, y): fill for y, row in enumerate(fills) for x, fill in enumerate(row) if fill != WHITE}
    canvas.shapes([_box(x, edges[y], x + 1, edges[y + 1]) for x, y in shaded], list(shaded.values()))
    canvas.verticals(range(columns + 1))
    canvas.horizontals(edges)
    # The white line keeps the outline visible on a dark cell.
    for inset, colour in ((0.17, WHITE), (0.06, DARK)):
        dx = inset * columns / width
        outlines = [_box(at + dx, edges[at] + inset, at + 1 - dx, edges[at + 1] - inset) for at in range(len(fills))]
        canvas.lines(outlines, colour, 1.2, solid_capstyle="projecting", solid_joinstyle="miter")
    return Shading(canvas.url(), [[luminance(fill) <= 0.17 for fill in row] for row in fills])


def _shade(cell: Cell, look: Look) -> str:
    if not cell.strength:
        return WHITE
    base = look.ink if cell.is_good else GREY
    # Neither white nor black text is easy to read on a middling shade, so the scale steps over them.
    if cell.strength >= _DARK_FROM:
        return mix("#000000", base, (cell.strength - _DARK_FROM) / 2)
    # The power keeps a small share of mistakes visible.
    return mix(base, WHITE, 0.45 * (cell.strength / _DARK_FROM) ** 0.6)


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
