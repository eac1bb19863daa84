"""A dense part of a confusion matrix, small enough to draw."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from marksheet.stats.cluster_totals import remainder
from marksheet.stats.estimates import Floats, ratio
from marksheet.stats.tally import Tally


@dataclass(frozen=True)
class DenseMatrix:
    """One row and column for each chosen class, then a column for all other classes and one for no answer, if used."""

    cells: list[list[float]]
    has_others: bool
    has_unanswered: bool


def grid_of(tally: Tally, labels: Sequence[str]) -> DenseMatrix:
    return _trimmed(_dense(tally, labels))


def change_grid(ours: Tally, theirs: Tally, labels: Sequence[str], paired: bool) -> DenseMatrix:
    """Ours minus theirs: in examples where paired, else in thousandths of the row, as the rows differ in size."""
    after, before = _dense(ours, labels), _dense(theirs, labels)
    if paired:
        return _trimmed(remainder(after, before))
    share_after, share_before = (ratio(cells, cells.sum(axis=1, keepdims=True)) for cells in (after, before))
    return _trimmed(np.rint(1000 * np.nan_to_num(share_after - share_before)))


def most_changed(ours: Tally, theirs: Tally, most: int) -> list[str]:
    """The labels in the cells whose share of all examples changed most."""
    change: dict[tuple[str, str], float] = defaultdict(float)
    for tally, weight in ((ours, 1 / ours.total_weight), (theirs, -1 / theirs.total_weight)):
        for actual, predicted, n in tally.cells():
            change[actual, predicted or actual] += weight * n
    cells = heapq.nlargest(4 * most, change, key=lambda cell: abs(change[cell]))
    return list(dict.fromkeys(label for cell in cells for label in cell))[:most]


def _trimmed(cells: Floats) -> DenseMatrix:
    others, unanswered = bool(cells[:, -2].any()), bool(cells[:, -1].any())
    return DenseMatrix(cells[:, [True] * len(cells) + [others, unanswered]].tolist(), others, unanswered)


def _dense(tally: Tally, labels: Sequence[str]) -> Floats:
    size = len(labels)
    chosen = {label: index for index, label in enumerate(labels)}
    place = np.array([chosen.get(label, size) for label in tally.labels] + [size + 1])
    cells = np.zeros((size + 1, size + 2))
    np.add.at(cells, (place[tally.actual], place[tally.predicted]), tally.weight)
    return cells[:size]
