"""The marks of every plot, drawn by matplotlib.

Words and numbers are not drawn here: the templates set them as HTML around and over the marks. So they wrap, stay
legible on a phone, reach screen readers, and keep the joins and direction of scripts such as Arabic, which WeasyPrint
loses in an SVG. Sizes are in rem; the marks stretch with the page, while lines and dots keep their thickness.
"""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self

import matplotlib
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure as Drawing
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox, BboxTransformFrom

from marksheet.render.theme import Look, data_url, mix
from marksheet.stats.figures import Figure

DARK, GREY, RULE, WHITE = "#1b1f24", "#59616b", "#d9dde2", "#ffffff"
_POINTS_PER_REM = 10
_MOST_DOTS = 45
Point = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    ticks: tuple[float, ...]

    @classmethod
    def spanning(cls, *values: float | None, steps: int = 4, margin: float = 0.04) -> Self:
        known = [value for value in values if value is not None] or [0, 1]
        low, high = min(known), max(known)
        if high - low < 1e-9:
            low, high = (low - 0.01, high) if low > 0 else (low, high + 0.01)
        located = MaxNLocator(steps, steps=[1, 2, 2.5, 5, 10]).tick_values(low, high)
        ticks = [round(float(tick), 10) + 0.0 for tick in located]
        ticks = sorted({min(max(tick, -1.0), 1.0) for tick in ticks})
        room = (ticks[-1] - ticks[0]) * margin
        return cls(ticks[0] - room, ticks[-1] + room, tuple(ticks))

    def place(self, value: float) -> float:
        """How far along the axis the value lies, in percent."""
        return round(100 * (value - self.low) / (self.high - self.low), 2)


UNIT = Axis(-0.025, 1.025, (0, 0.25, 0.5, 0.75, 1))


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


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def heat_map(fills: Sequence[Sequence[str]], width: float, edges: Sequence[float]) -> str:
    """Shaded cells. Those on the diagonal are outlined, so that no hue is needed to find the right answers."""
    columns = len(fills[0])
    canvas = Canvas(width, edges[-1], (0, columns), (edges[-1], 0))
    shaded = {(x, y): fill for y, row in enumerate(fills) for x, fill in enumerate(row) if fill != WHITE}
    canvas.shapes([box(x, edges[y], x + 1, edges[y + 1]) for x, y in shaded], list(shaded.values()))
    canvas.verticals(range(columns + 1))
    canvas.horizontals(edges)
    # The white line keeps the outline visible on a dark cell.
    for inset, colour in ((0.17, WHITE), (0.06, DARK)):
        dx = inset * columns / width
        outlines = [box(at + dx, edges[at] + inset, at + 1 - dx, edges[at + 1] - inset) for at in range(len(fills))]
        canvas.lines(outlines, colour, 1.2, solid_capstyle="projecting", solid_joinstyle="miter")
    return canvas.url()


def dot_plot(
    figures: Sequence[Figure],
    axis: Axis,
    width: float,
    edges: Sequence[float],
    look: Look,
    reference: float | None,
    solid: Sequence[bool],
) -> str:
    """One dot and its range between each two edges. Rows that are not `solid` get a hollow dot."""
    canvas = Canvas(width, edges[-1], (axis.low, axis.high), (edges[-1], 0))
    canvas.verticals(axis.ticks)
    if reference is not None:
        canvas.verticals([reference], DARK, 0.8, dashes=(3, 2))
    for hollow, colour in ((False, look.ink), (True, GREY)):
        rows = [
            ((edges[row] + edges[row + 1]) / 2, figure)
            for row, figure in enumerate(figures)
            if (bool(solid) and not solid[row]) == hollow
        ]
        ranges = [[(low, y), (high, y)] for y, (_, low, high) in rows if low is not None and high is not None]
        canvas.lines(ranges, mix(colour, WHITE, 0.45), 2.2)
        canvas.dots([(figure.value, y) for y, figure in rows if figure.value is not None], colour, hollow=hollow)
    return canvas.url()


def histogram(heights: Sequence[int], axis: Axis, size: Point, look: Look) -> str:
    canvas = Canvas(*size, (0, len(heights)), (axis.low, axis.high))
    canvas.shapes([box(x + 0.04, 0, x + 0.96, height) for x, height in enumerate(heights)], [look.ink])
    canvas.horizontals([0], GREY, 1.2)
    return canvas.url()


def curves(
    lines: Sequence[Sequence[Point]], chance: Sequence[Point], marked: Sequence[Point], size: Point, look: Look
) -> str:
    """Curves on the unit square. The first stands out, and the dashed line is what chance would do."""
    canvas = _gridded(size, UNIT, UNIT)
    canvas.lines([chance], GREY, 0.9, dashes=(3, 2))
    canvas.lines(lines[1:], mix(GREY, WHITE, 0.5), 1)
    canvas.lines(lines[:1], look.ink, 1.9)
    canvas.dots(marked, DARK, 7, hollow=True)
    return canvas.url()


def calibration(stated: Sequence[float], observed: Sequence[Figure], size: Point, look: Look) -> str:
    canvas = _gridded(size, UNIT, UNIT)
    canvas.lines([[(0, 0), (1, 1)]], GREY, 0.9, dashes=(3, 2))
    _dots_with_ranges(canvas, stated, observed, look)
    return canvas.url()


def timeline(
    xs: Sequence[float], figures: Sequence[Figure], breaks: Sequence[float], y: Axis, size: Point, look: Look
) -> str:
    """Figures over time, from 0 to 1, with a dashed line at each break. Past some dozens, a band replaces the dots."""
    canvas = _gridded(size, Axis(UNIT.low, UNIT.high, ()), y)
    line = [(x, figure.value) for x, figure in zip(xs, figures, strict=True) if figure.value is not None]
    if len(xs) > _MOST_DOTS:
        ranges = [(x, low, high) for x, (_, low, high) in zip(xs, figures, strict=True) if low is not None and high]
        band = [(x, low) for x, low, _ in ranges] + [(x, high) for x, _, high in reversed(ranges)]
        canvas.shapes([band] if band else [], [mix(look.ink, WHITE, 0.18)])
    canvas.verticals(breaks, DARK, 0.9, dashes=(3, 2))
    canvas.lines([line], look.ink, 1.1)
    if len(xs) <= _MOST_DOTS:
        _dots_with_ranges(canvas, xs, figures, look, size=4.5)
    canvas.dots(line[-1:], DARK, 7, hollow=True)
    return canvas.url()


def _gridded(size: Point, x: Axis, y: Axis) -> Canvas:
    canvas = Canvas(*size, (x.low, x.high), (y.low, y.high))
    canvas.verticals(x.ticks)
    canvas.horizontals(y.ticks)
    return canvas


def _dots_with_ranges(
    canvas: Canvas, xs: Sequence[float], figures: Sequence[Figure], look: Look, size: float = 6
) -> None:
    placed = list(zip(xs, figures, strict=True))
    ranges = [[(x, low), (x, high)] for x, (_, low, high) in placed if low is not None and high is not None]
    canvas.lines(ranges, mix(look.ink, WHITE, 0.45), size / 2.7)
    canvas.dots([(x, figure.value) for x, figure in placed if figure.value is not None], look.ink, size)
