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
from marksheet.render.theme import Look, data_url, mix

DARK, GREY, RULE, WHITE = "#1b1f24", "#59616b", "#d9dde2", "#ffffff"
_POINTS_PER_REM = 10
_AXIS_LABELS = 4.9  # their width
# Never the accent, which may itself be red. page.css names them --bad and --calm.
_RED, _CALM = "#b3231c", "#2a6cb0"
_SOLID_FROM = 0.2  # of a row
_CELL_GAP = 0.07


class Shade(NamedTuple):
    amount: float  # of the cell's colour, over the page's
    is_solid: bool = False  # so that its text takes the page's colour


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


def shading(matrix: Matrix) -> str:
    """Cells on the diagonal are outlined, so that no hue is needed to find the right answers."""
    columns, edges = len(matrix.headings), matrix.layout.rows.edges
    canvas = Canvas(matrix.layout.cell * columns, edges[-1], (0, columns), (edges[-1], 0))

    def box(x: int, y: int, inset: float) -> list[Point]:
        across = inset / matrix.layout.cell
        return _box(x + across, edges[y] + inset, x + 1 - across, edges[y + 1] - inset)

    fills = {(x, y): _fill(cell) for y, row in enumerate(matrix.rows) for x, cell in enumerate(row.cells)}
    canvas.shapes([box(x, y, _CELL_GAP) for x, y in fills], list(fills.values()))
    outlines = [box(at, at, _CELL_GAP + 0.04) for at in range(len(matrix.rows))]
    canvas.lines(outlines, _CALM, 0.8, solid_capstyle="projecting", solid_joinstyle="miter")
    return canvas.url()


def shade(cell: Cell) -> Shade:
    """The scale is fixed, so that a good model's worst mistake is pale. Only what is bad ever gets dark."""
    if not cell.share:
        return Shade(0)
    if cell.is_good:
        return Shade(0.07 + 0.08 * cell.share**0.5)
    # Neither light nor dark text is easy to read on a middling shade, so the scale steps over them.
    if cell.share >= _SOLID_FROM:
        return Shade(0.86 + 0.14 * (cell.share - _SOLID_FROM) / (1 - _SOLID_FROM), is_solid=True)
    return Shade(0.04 + 0.42 * (cell.share / _SOLID_FROM) ** 0.9)


def _fill(cell: Cell) -> str:
    if not cell.share:
        return mix(RULE, WHITE, 0.2)
    return mix(_CALM if cell.is_good else _RED, WHITE, shade(cell).amount)


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
