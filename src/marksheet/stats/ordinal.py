"""Sums over ordered classes, for the weighted kappas."""

from typing import Any, NamedTuple

from marksheet.stats.cluster_totals import ClusterTotals, remainder, sum_by
from marksheet.stats.estimates import Floats
from marksheet.stats.tally import Tally, distances


class GradeSums(NamedTuple):
    """Each is a number, or an array with a number for every draw. By chance is summed over all pairs of examples."""

    distance: Any
    squared_distance: Any
    chance_distance: Any
    chance_squared_distance: Any


def grade_sums(tally: Tally, without: ClusterTotals | None = None) -> GradeSums:
    """Of the whole or, for each of the draws, once it has left."""
    size, apart = len(tally.labels) + 1, distances(len(tally.labels))
    sides: list[Floats] = [sum_by(each, tally.weight, size) for each in (tally.actual, tally.predicted)]
    of_cells = [apart[tally.actual, tally.predicted] ** power for power in (1, 2)]
    seen = [tally.weight @ each for each in of_cells]
    if without:
        draws = len(without.times)
        own = (
            sum_by(without.draw * size + each[without.cell], without.weight, draws * size).reshape(draws, size)
            for each in (tally.actual, tally.predicted)
        )
        sides = [remainder(total, each) for total, each in zip(sides, own, strict=True)]
        seen = [remainder(total, without.by_draw(each)) for total, each in zip(seen, of_cells, strict=True)]
    support, said = sides
    return GradeSums(*seen, *(((support[..., :-1] @ apart**power) * said).sum(axis=-1) for power in (1, 2)))
