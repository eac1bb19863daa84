"""The blocks that are drawn. They hold data and words, and no colours."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple, Self

from matplotlib.ticker import MaxNLocator

from marksheet.document import numbers
from marksheet.document.blocks import Block
from marksheet.document.cells import short_interval
from marksheet.document.layout import MatrixLayout
from marksheet.document.numbers import exact_percent
from marksheet.document.text import NOTHING, Numeral, Styled, Text
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import Metric

Point = tuple[float, float]
_REACHES = (1.25, 2, 4, 10)

MOST_OF_A_ROW = 0.5  # from this share, an error in a matrix is drawn solid


class Tick(NamedTuple):
    value: float
    label: Text


def change_label(metric: Metric, value: float) -> Numeral:
    """In points, for a share."""
    return replace(numbers.exact(round(100 * value, 6)) if metric.is_share else numbers.amount(value), is_signed=True)


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    ticks: Sequence[Tick] = ()

    @classmethod
    def spanning(
        cls,
        *values: float | None,
        steps: int = 4,
        label: Callable[[float], Text] = exact_percent,
        bounds: tuple[float, float] = (-1, 1),
    ) -> Self:
        """For shares, differences of shares, and other figures within `bounds`."""
        known = [value for value in values if value is not None] or [0, 1]
        low, high = min(known), max(known)
        if high - low < 1e-9:
            low, high = (low - 0.01, high) if low > 0 else (low, high + 0.01)
        located = MaxNLocator(steps, steps=[1, 2, 2.5, 5, 10]).tick_values(low, high)
        ticks = sorted({min(max(round(float(tick), 10) + 0.0, bounds[0]), bounds[1]) for tick in located})
        margin = (ticks[-1] - ticks[0]) * 0.04
        return cls(ticks[0] - margin, ticks[-1] + margin, [Tick(tick, label(tick)) for tick in ticks])

    @classmethod
    def of(cls, metric: Metric, *values: float | None, steps: int = 4) -> Self:
        return cls.spanning(
            *values,
            steps=steps,
            label=exact_percent if metric.is_share else partial(numbers.short_amount, unit=metric.unit),
            bounds=(metric.lowest, metric.highest),
        )

    @classmethod
    def of_changes(cls, metric: Metric, *values: float | None) -> Self:
        return cls.spanning(*values, label=partial(change_label, metric), bounds=(-metric.span, metric.span))

    @property
    def with_ends_only(self) -> "Axis":
        return replace(self, ticks=[self.ticks[0], self.ticks[-1]])

    def place(self, value: float) -> float:
        """How far along the axis the value lies, in percent."""
        return round(100 * (value - self.low) / (self.high - self.low), 2)


class RatioAxis(Axis):
    """On a log scale around 1. What lies beyond an end is drawn at it."""

    @classmethod
    def around_one(cls, *values: float | None) -> Self:
        known = [each for each in values if each]
        reach = next((each for each in _REACHES if all(1 / each <= value <= each for value in known)), _REACHES[-1])
        ticks = [Tick(each, numbers.amount(each)) for each in (1 / reach, 1, reach)]
        return cls(reach**-1.08, reach**1.08, ticks)

    def place(self, value: float) -> float:
        return round(100 * math.log(min(max(value, self.low), self.high) / self.low, self.high / self.low), 2)


UNIT = Axis(-0.025, 1.025, [Tick(quarter / 4, exact_percent(quarter / 4)) for quarter in range(5)])


class Dot(NamedTuple):
    figure: Estimate
    label: Text
    interval: Text = NOTHING
    is_solid: bool = True

    @classmethod
    def of(cls, estimate: Estimate, metric: Metric, is_solid: bool = True) -> Self:
        return cls(estimate, numbers.measure(estimate.value, metric), short_interval(estimate, metric), is_solid)


class Panel(NamedTuple):
    title: Text
    dots: Sequence[Dot]
    axis: Axis
    reference: float | None = None
    prints_values: bool = True  # or only their intervals


@dataclass(frozen=True)
class DotPlot(Block):
    """A row for each name, with a dot and its interval in each panel."""

    kind = "dot-plot"
    corner: Text
    names: Sequence[Text]
    panels: Sequence[Panel]
    words: Sequence[tuple[Text, Sequence[Text]]] = ()  # more columns, each a heading and its cells

    @property
    def is_crowded(self) -> bool:
        """So that its words must wrap."""
        return len(self.words) > 3


class ChangeRow(NamedTuple):
    name: Text
    before: float
    now: float
    cells: Sequence[Text]  # before, now and the change
    tone: Literal["better", "worse", "unclear"]


@dataclass(frozen=True)
class Changes(Block):
    """A row for each name, with a line from its value before to its value now."""

    kind = "changes"
    headings: Sequence[Text]
    rows: Sequence[ChangeRow]
    axis: Axis


class Bar(NamedTuple):
    name: Text
    share: float
    counts: Text
    label: Text
    style: str = ""


@dataclass(frozen=True)
class Bars(Block):
    kind = "bars"
    bars: Sequence[Bar]
    corner: Text  # these two head the table that stands in for it
    measure: Text


class Stack(NamedTuple):
    name: Text
    shares: Sequence[float]  # of the longest stack
    counts: Sequence[Text]


@dataclass(frozen=True)
class Stacks(Block):
    """Bars in three parts: one that is good, and two that are not."""

    kind = "stacks"
    corner: Text
    bars_heading: Text
    headings: Sequence[Text]
    stacks: Sequence[Stack]


@dataclass(frozen=True)
class Plot(Block):
    """Marks on two axes."""

    kind = "plot"
    description: Text
    x: Axis
    y: Axis
    y_title: Text
    x_title: Text = NOTHING
    height: float = 16  # in rem
    is_half_width: bool = True
    has_grid: bool = True
    line: Sequence[Point] = ()
    faint_lines: Sequence[Sequence[Point]] = ()
    dashed_lines: Sequence[Sequence[Point]] = ()
    dots: Sequence[tuple[float, Estimate]] = ()
    band: Sequence[tuple[float, Estimate]] = ()
    rings: Sequence[Point] = ()
    bars: Sequence[tuple[float, float, float]] = ()  # left, right and height
    labels: Sequence[tuple[float, float, Text]] = ()
    # Each with its classes in the style sheet. They are set over the picture, where stretching would spoil a shape.
    pins: Sequence[tuple[float, float, str]] = ()


@dataclass(frozen=True)
class Logo(Block):
    """The theme's."""

    kind = "logo"


class SmallTrend(NamedTuple):
    name: Text
    value: Text
    note: Text
    plot: Plot


@dataclass(frozen=True)
class SmallTrends(Block):
    """Small multiples on one pair of axes, which the words above them describe."""

    kind = "small-trends"
    trends: Sequence[SmallTrend]


class Cell(NamedTuple):
    share: float  # of its row, which sets its shade
    is_good: bool
    figure: Text = NOTHING
    above: Text = NOTHING
    below: Text = NOTHING


class MatrixRow(NamedTuple):
    name: Text
    key: Text
    cells: Sequence[Cell]
    found: Text = NOTHING


@dataclass(frozen=True)
class Matrix(Block):
    """The first columns are the rows' own classes, so that right answers lie on the diagonal."""

    kind = "matrix"
    description: Text
    corner: Text
    top: Text
    extra_columns: Sequence[Text]
    rows: Sequence[MatrixRow]
    layout: MatrixLayout
    found_heading: Text = NOTHING

    @property
    def headings(self) -> list[Text]:
        is_keyed = self.layout.headings == "keyed"
        return [*(Styled("strong", row.key) if is_keyed else row.name for row in self.rows), *self.extra_columns]

    @property
    def keys(self) -> list[Text]:
        """What stands for each column where there is no room for names."""
        return [*(row.key for row in self.rows), *self.extra_columns]


DRAWN = (Bars, Changes, DotPlot, Plot, Stacks)  # those whose point is lost without their marks
