"""The widths, in rem, below which a table or an axis must take a narrower form. styles/narrow.css has the forms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from marksheet.document.blocks import Table
from marksheet.document.charts import Axis
from marksheet.document.layout import PAGE_WIDTH, text_width, words_of
from marksheet.document.text import Text

Writer = Callable[[Text], str]
# Sizes of type and gaps, as the style sheets set them. Bold type is wider, so it counts as larger.
_CELL, _HEADING, _SMALL, _GAP = 0.98, 0.92, 0.8, 0.8
_STACKED_CELL, _STACKED_HEADING, _STACKED_RANGE, _STACKED_GAP = 0.92, 0.8, 0.77, 0.35
_SHORT_WORDS = 9  # longer ones wrap in a table, and take a line of their own in a stack


class StackedColumn(NamedTuple):
    """Of a column in a stacked row."""

    track: int | None  # from 1; None where it has a line of its own
    width: float = 0


@dataclass(frozen=True)
class TableFit:
    as_table: float
    places: Sequence[StackedColumn]
    breaks_words: bool  # only where it must, as WeasyPrint then measures every letter

    @property
    def tracks(self) -> list[float]:
        return [round(place.width, 2) for place in self.places if place.track]

    @property
    def as_stack(self) -> float:
        return min(sum(self.tracks) + _STACKED_GAP * len(self.tracks), self.as_table)


@dataclass(frozen=True)
class _Texts:
    """One column of a table."""

    heading: str
    cells: Sequence[str]

    def whole(self, size: float) -> float:
        return max((text_width(cell, size) for cell in self.cells), default=0)

    def wrapped(self, size: float) -> float:
        """As words, which may wrap."""
        return min(max(_widest_word(self.cells, size) + _GAP, self.whole(size) / 2), _SHORT_WORDS)

    def headed(self, width: float, size: float) -> float:
        return max(width, _widest_word([self.heading], size))


def table_fit(table: Table, write: Writer) -> TableFit:
    grid = [list(map(write, row)) for row in table.as_grid()]
    texts = (_Texts(heading, cells) for heading, *cells in zip(*grid, strict=True))
    names = next(texts)
    as_table = names.headed(max(names.wrapped(_CELL), min(names.whole(_CELL), 6)), _HEADING)
    places: list[StackedColumn] = []
    for column in table.columns:
        own = next(texts)
        if column.holds == "words":
            as_table += own.headed(own.wrapped(_CELL), _HEADING) + 2 * _GAP
            stacked = _widest_word(own.cells, _STACKED_CELL) + _GAP
        else:
            as_table += own.headed(own.whole(_CELL), _HEADING) + _GAP
            stacked = own.whole(_STACKED_CELL)
        if column.holds == "ranged":
            ranges = next(texts)
            as_table += max(ranges.whole(_SMALL), text_width(ranges.heading, _SMALL)) + _GAP / 2
            stacked = max(stacked, _widest_word(ranges.cells, _STACKED_RANGE), min(ranges.whole(_STACKED_RANGE), 6))
        if column.holds == "words" and own.whole(_STACKED_CELL) > _SHORT_WORDS:
            places.append(StackedColumn(None))
        else:
            places.append(
                StackedColumn(1 + sum(bool(each.track) for each in places), own.headed(stacked, _STACKED_HEADING))
            )
    whole_words = sum(_widest_word(column, _CELL) + 2 * _GAP for column in zip(*grid, strict=True))
    return TableFit(as_table, places, breaks_words=whole_words > PAGE_WIDTH)


class AxisFit(NamedTuple):
    width: float  # at which no two labels touch
    is_spare: Sequence[bool]  # every second label, and never zero


def axis_fit(axis: Axis, write: Writer) -> AxisFit:
    labels = [(axis.place(tick.value) / 100, text_width(write(tick.label), _SMALL)) for tick in axis.ticks]
    needs = [((one + two) / 2 + 0.3) / (end - start) for (start, one), (end, two) in pairwise(labels) if end > start]
    zero = next((at for at, tick in enumerate(axis.ticks) if tick.value == 0), 0)
    return AxisFit(max(needs, default=1), [(at - zero) % 2 == 1 for at in range(len(labels))])


def _widest_word(texts: Sequence[str], size: float) -> float:
    return max((text_width(word, size) for text in texts for word in words_of(text)), default=0)
