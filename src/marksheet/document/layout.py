"""How much room the labels of a plot need, and so how much of it fits on a page. Sizes are in rem."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

PAGE_WIDTH = 49.3
MANY_CLASSES = 20  # past which a table or plot shows only some
_TALLEST_PLOT = 48
_LABEL_SIZE, _LABEL_LINE, _WIDEST_GUTTER = 0.85, 0.98, 16
_DIGIT = 0.56


def text_width(text: str) -> float:
    """An estimate, generous enough for the fonts that browsers substitute."""

    def width(character: str) -> float:
        if unicodedata.east_asian_width(character) in "WF" or ord(character) > 0xFFFF:
            return 1.15
        return 0.9 if character in "MWmw@%" else 0.68 if character.isupper() else 0.3 if character in " il.," else 0.54

    return _LABEL_SIZE * sum(map(width, text))


@dataclass(frozen=True)
class Rows:
    gutter: float
    heights: tuple[float, ...]

    @property
    def edges(self) -> list[float]:
        return [0, *accumulate(self.heights)]


def row_layout(names: Sequence[str], height: float, narrowest: float = 4.5, prefix: float = 0) -> Rows:
    widths = [text_width(name) + prefix for name in names]
    gutter = min(max(max(widths, default=0) + 0.9, narrowest), _WIDEST_GUTTER)
    lines = [1 if width + 0.9 <= gutter else math.ceil(width * 1.12 / (gutter - 0.6)) for width in widths]
    return Rows(round(gutter, 2), tuple(round(max(height, each * _LABEL_LINE + 0.4), 2) for each in lines))


@dataclass(frozen=True)
class MatrixLayout:
    rows: Rows
    cell: float
    narrowest_cell: float
    totals: float
    font: float
    headings: Literal["level", "slanted", "keyed"]
    heading_height: float

    @property
    def fits(self) -> bool:
        return self.font >= 0.62 and sum(self.rows.heights) <= _TALLEST_PLOT


def matrix_layout(
    names: Sequence[str], columns: int, longest_count: int, longest_total: int, height: float | None = None
) -> MatrixLayout:
    """`longest_count` and `longest_total` are in characters."""
    is_small = len(names) <= 2
    height = height or (5.4 if is_small else 3.2 if len(names) <= 5 else 2.6 if len(names) <= 12 else 2.25)
    widest = max(map(text_width, names))
    totals = max(3.2, longest_total * _DIGIT * _LABEL_SIZE + 1) if longest_total else 2.5
    rows = row_layout(names, height, narrowest=7.6 if 2 < len(names) <= 10 else 5.5, prefix=1.4 * (widest > 9))
    cell = min((PAGE_WIDTH - rows.gutter - totals) / columns, 18 if is_small else 12)
    widest_word = max(text_width(word) for name in names for word in name.split())
    is_level = widest_word + 0.2 <= cell and widest <= 2.4 * cell
    characters = max(longest_count, 4) * _DIGIT
    font = min(1.25 if is_small else 0.95, (cell - 0.25) / characters)
    needed = max(characters * font + 0.5, 6 * is_small, (widest_word + 0.3) * is_level)
    return MatrixLayout(
        rows,
        cell=round(cell, 2),
        narrowest_cell=round(min(cell, needed), 2),
        totals=round(totals, 2),
        font=round(font, 2),
        headings="level" if is_level else "slanted" if widest <= 9 else "keyed",
        heading_height=round(max(widest, 5.5) * 0.87 + 0.8, 2),
    )
