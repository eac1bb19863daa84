"""How a tally's cells fall among the things that were drawn independently: clusters of rows, or weighted rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from marksheet.stats.estimates import Floats, Integers

# What is left of a sum of weights, as a share of it, when only floating point keeps it from being 0.
_ONLY_ROUNDING = 1e-10


class Parts(NamedTuple):
    """What each draw holds of each class that it has to do with. `tp` and `said` have a row for each model."""

    draw: Integers
    of: Integers
    support: Floats
    tp: Floats
    said: Floats


@dataclass(frozen=True, eq=False)
class ClusterTotals:
    """A sparse table of draws by cells: its first three arrays have an entry for each cell of each draw."""

    draw: Integers
    cell: Integers
    weight: Floats
    times: Floats  # for each draw, how many there were like it
    squares: Floats  # for each cell, the sum of its rows' squared weights
    clusters: int | None = None
    # Very many clusters are dealt at random into this many pools. Pools are as independent as clusters are.
    pools: int | None = None
    is_example: np.ndarray | None = None  # by cell, where not every cell counts examples

    @classmethod
    def of_rows(cls, weight: Floats, squares: Floats) -> Self:
        """Each row is its own draw. A cell's rows add as much variance as fewer, equal ones would."""
        cells = np.flatnonzero(weight > 0)
        each = squares[cells] / weight[cells]
        return cls(np.arange(len(cells)), cells, each, weight[cells] / each, squares)

    @cached_property
    def totals(self) -> Floats:
        return self.by_draw(np.ones(len(self.squares)) if self.is_example is None else self.is_example)

    def by_draw(self, of_cells: np.ndarray) -> Floats:
        """For each draw, the weighted sum of a number that each cell has."""
        return sum_by(self.draw, self.weight * of_cells[self.cell], len(self.times))

    def parts(self, actual: Integers, answers: Sequence[Integers], classes: int) -> Parts:
        """`actual` and each model's answers are by cell. One past the last class is no answer."""
        keys = np.concatenate([self.draw * (classes + 1) + column[self.cell] for column in (actual, *answers)])
        found, places = np.unique(keys, return_inverse=True)
        as_actual, *as_answers = places.reshape(len(answers) + 1, -1)
        return Parts(
            *np.divmod(found, classes + 1),
            support=sum_by(as_actual, self.weight, len(found)),
            tp=np.array([sum_by(as_actual, self.weight * (actual == each)[self.cell], len(found)) for each in answers]),
            said=np.array([sum_by(each, self.weight, len(found)) for each in as_answers]),
        )


def sum_by(places: Integers, values: np.ndarray, size: int) -> Floats:
    return np.bincount(places, values, minlength=size).astype(np.float64)


def remainder(whole: Floats | float, part: Floats | float) -> Floats:
    """whole − part, and exactly 0 where the part is all of it."""
    rest = np.subtract(whole, part)
    return np.where((np.abs(rest) <= _ONLY_ROUNDING * np.abs(whole)) & (rest != np.round(rest)), 0.0, rest)
