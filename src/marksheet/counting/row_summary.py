"""What each row's scores come to, whether they are columns of the staged table or lie in a grid."""

from typing import Any, NamedTuple

import numpy as np

from marksheet.sources.grid import ScoreGrid
from marksheet.sources.source import Source


class RowSummary(NamedTuple):
    """SQL for each."""

    lowest: str
    highest: str
    total: str
    first_highest: str  # a position among the columns, from 1


_STAGED = RowSummary("score_lowest", "score_highest", "score_sum", "score_first_highest")
# What a wide source's staged table holds in place of its scores. `score_row` is the row in the grid.
GRID_COLUMNS = ("score_row", *_STAGED)


def row_summary(source: Source) -> RowSummary:
    if source.is_wide:
        return _STAGED
    every = ", ".join(source.score_roles)
    highest = f"greatest({every})"
    return RowSummary(f"least({every})", highest, f"list_sum([{every}])", f"list_position([{every}], {highest})")


def summarise(grid: ScoreGrid) -> dict[str, Any]:
    """An array for each of GRID_COLUMNS."""
    lowest, total, first_highest = np.full(grid.rows, np.inf), np.zeros(grid.rows), np.zeros(grid.rows, np.int32)
    # Scores that are not finite are refused later, with their place.
    with np.errstate(invalid="ignore", over="ignore"):
        for position, scores in enumerate(grid.columns(), 1):
            np.minimum(lowest, scores, out=lowest)
            total += scores
            first_highest[(scores == grid.highest) & (first_highest == 0)] = position
    return dict(zip(GRID_COLUMNS, (np.arange(grid.rows), lowest, grid.highest, total, first_highest), strict=True))
