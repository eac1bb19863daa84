"""Calibration's bins: examples with about the same probability, about as many in each."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from marksheet.stats.estimates import as_count, reproducible
from marksheet.stats.scores import CalibrationBin
from marksheet.stats.ties import Ties, last_of_runs

_MOST_BINS = 10
_FEWEST_IN_A_BIN = 10


class _Sums(NamedTuple):
    examples: float
    stated: float
    hits: float
    start: float

    def and_next(self, other: "_Sums") -> "_Sums":
        return _Sums(self.examples + other.examples, self.stated + other.stated, self.hits + other.hits, self.start)


class CalibrationBins(NamedTuple):
    """From the lowest."""

    bins: tuple[CalibrationBin, ...] = ()
    starts: tuple[float, ...] = ()  # each one's lowest probability


def calibration_bins(ties: Ties, total: float, examples: int) -> CalibrationBins:
    """`ties` ranks probabilities against whether each came true.

    Their weights come to `total` for so many `examples`.
    """
    fewest, sizes = _FEWEST_IN_A_BIN * total / examples, ties.pos + ties.neg
    large = _large_ties(sizes, total, fewest)
    rest = total - float(sizes[large].sum())
    steps = max(min(_MOST_BINS - len(large), rest // fewest), 1)
    middle = ties.tp + ties.fp
    middle -= sizes / 2
    for tie in large:
        middle[tie + 1 :] -= sizes[tie]
    middle *= steps
    middle /= max(rest, total / examples)
    # A large tie is kept apart from the scores on both sides of it.
    ends = sorted({*last_of_runs(np.floor(middle, out=middle)).tolist(), *large, *(tie - 1 for tie in large if tie)})

    def sums(part: slice) -> _Sums:
        scores = ties.threshold[part]
        weight, stated, hits = (float(each.sum()) for each in (sizes[part], sizes[part] * scores, ties.pos[part]))
        return _Sums(weight, stated, hits, float(scores[-1]))

    bins = _without_small_ones([sums(slice(start + 1, end + 1)) for start, end in pairwise([-1, *ends])][::-1], fewest)
    return CalibrationBins(tuple(map(_bin, bins)), tuple(each.start for each in bins))


def _bin(sums: _Sums) -> CalibrationBin:
    return CalibrationBin(
        as_count(reproducible(sums.examples)),
        reproducible(sums.stated / sums.examples),
        as_count(reproducible(sums.hits)),
    )


def _large_ties(sizes: NDArray[Any], total: float, fewest: float) -> list[int]:
    """The ties that would fill a bin alone. Each leaves fewer examples for the other bins, so the next needs fewer."""
    candidates = np.flatnonzero(sizes >= fewest)[::-1]
    large: list[int] = []
    for tie in candidates[np.argsort(-sizes[candidates], kind="stable")[: _MOST_BINS - 1]].tolist():
        if float(sizes[tie]) * (_MOST_BINS - len(large)) < total:
            break
        large.append(tie)
        total -= float(sizes[tie])
    return large


def _without_small_ones(bins: list[_Sums], fewest: float) -> list[_Sums]:
    """The smallest bin joins its smaller neighbour, until they are few enough and large enough."""
    while len(bins) > 1:
        sizes = [each.examples for each in bins]
        smallest = sizes.index(min(sizes))
        if len(bins) <= _MOST_BINS and sizes[smallest] >= fewest:
            break
        neighbour = min((at for at in (smallest - 1, smallest + 1) if 0 <= at < len(bins)), key=sizes.__getitem__)
        first = min(smallest, neighbour)
        bins[first : first + 2] = [bins[first].and_next(bins[first + 1])]
    return bins
