"""How much room the labels of a plot need, and so how much of it fits on a page. Sizes are in rem."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

PAGE_WIDTH = 49.3
BESIDE_A_CHART = 27.0  # what is left of it for a matrix
MANY_CLASSES = 20  # past which a table or plot shows only some
_TALLEST_PLOT = 48
_LABEL_SIZE, _LABEL_LINE = 0.85, 0.98
_WIDE_GUTTER, _NARROW_GUTTER = 16, 10.5
_DIGIT = 0.58
_SMALLEST_TYPE = 0.8  # 8 pt in print
_FOUND_HEADING = 5.4  # the width of "Found (recall)"
_EXTRA_HEADING = 4.0  # the width that "No prediction" needs, on two lines


def text_width(text: str, size: float = _LABEL_SIZE) -> float:
    """An estimate, generous enough for the fonts that browsers substitute."""

    def width(character: str) -> float:
        if unicodedata.east_asian_width(character) in "WF" or ord(character) > 0xFFFF:
            return 1.15
        if character.isdigit():
            return _DIGIT
        return 0.9 if character in "MWmw@%" else 0.68 if character.isupper() else 0.3 if character in " il.," else 0.54

    return size * sum(map(width, text))


def words_of(text: str) -> list[str]:
    """The pieces that a line may break between."""
    return re.findall(r"[^\s_]*_+|[^\s_]+", text) or [""]


@dataclass(frozen=True)
class RowHeights:
    gutter: float
    heights: tuple[float, ...]

    @property
    def edges(self) -> list[float]:
        return [0, *accumulate(self.heights)]


def row_layout(names: Sequence[str], height: float, narrowest: float, widest: float, prefix: float) -> RowHeights:
    widths = [text_width(name) + prefix for name in names]
    gutter = min(max(max(widths, default=0) + 0.9, narrowest), widest)
    lines = [1 if width + 0.9 <= gutter else math.ceil(width * 1.12 / (gutter - 0.6)) for width in widths]
    return RowHeights(round(gutter, 2), tuple(round(max(height, each * _LABEL_LINE + 0.4), 2) for each in lines))


@dataclass(frozen=True)
class MatrixLayout:
    rows: RowHeights
    cell: float
    found: float  # the width of the last column
    font: float
    headings: Literal["level", "slanted", "keyed"]
    heading_height: float
    fits: bool  # on a page
    # On a screen, the least width for each form: as on paper, with names above the rows, and with lettered columns.
    as_table: float
    as_stack: float
    as_letters: float
    wrapped_cell: float  # the width of a cell, below that


def matrix_layout(
    names: Sequence[str], extras: int, figures: Sequence[str], found: str = "", width: float = PAGE_WIDTH
) -> MatrixLayout:
    """`extras` counts the columns that have no row, and `found` is the longest text that ends a row."""
    roomy = _matrix_layout(names, extras, figures, found, _WIDE_GUTTER, width)
    # Long names wrap further before any class is left out.
    return roomy if roomy.fits else _matrix_layout(names, extras, figures, found, _NARROW_GUTTER, width)


def _matrix_layout(
    names: Sequence[str], extras: int, figures: Sequence[str], found: str, gutter: float, width: float
) -> MatrixLayout:
    columns, has_named_cells = len(names) + extras, len(names) == 2 and bool(found)
    height = 3.9 if has_named_cells else 2.05 if len(names) <= 5 else 1.95 if len(names) <= 8 else 1.75
    height = min(height, 1.4) if len(names) > 8 and width < PAGE_WIDTH else height
    widest = max(map(text_width, names))
    widest_word = max(text_width(word) for name in names for word in words_of(name)) + 0.4
    last = max(text_width(found), _FOUND_HEADING) + 0.9 if found else 2.5
    rows = row_layout(
        names, height, 8.2 if len(names) <= 10 and width == PAGE_WIDTH else 3, gutter, prefix=1.6 if widest > 9 else 0
    )
    cell = min((width - rows.gutter - last) / columns, 16 if has_named_cells else 9)
    for_extras = _EXTRA_HEADING if extras else 0
    heading = max(widest_word, widest / 2.4, for_extras)
    headings: Literal["level", "slanted", "keyed"] = (
        "level" if heading <= cell else "slanted" if widest <= 9 else "keyed"
    )
    figure = max(text_width(each, 1.03) for each in [*figures, "00"])
    font = min(1.3 if has_named_cells else 0.95, (cell - 0.3) / figure)
    for_names = 7 if has_named_cells else 0
    for_figures = max(figure * font + 0.3, for_names)
    for_heading = {"level": heading, "slanted": 1.3, "keyed": for_extras}[headings]
    as_table = rows.gutter + last + columns * min(cell, max(for_figures, for_heading))
    as_stack = as_table if headings == "keyed" else min(columns * max(for_figures, heading), as_table)
    lettered = max(figure * _SMALLEST_TYPE + 0.3, 5 if has_named_cells else 0)
    return MatrixLayout(
        rows,
        cell=round(cell, 2),
        found=round(last, 2),
        font=round(font, 2),
        headings=headings,
        heading_height=round(max(widest, 5.5 if extras else 0) * 0.87 + 0.8, 2),
        fits=font >= _SMALLEST_TYPE and max(for_heading, for_names) <= cell and sum(rows.heights) <= _TALLEST_PLOT,
        as_table=as_table,
        as_stack=as_stack,
        as_letters=min(len(names) * lettered + extras * max(lettered, _EXTRA_HEADING), as_stack),
        wrapped_cell=round(max(lettered, _EXTRA_HEADING if extras else 2.2), 2),
    )
