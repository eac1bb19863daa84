"""How many independent examples a share of clustered or weighted rows is worth (Korn and Graubard, 1998)."""

from typing import NamedTuple

import numpy as np

from marksheet.stats.cluster_totals import remainder, sum_by
from marksheet.stats.estimates import Floats, Integers, Z, ratio
from marksheet.stats.intervals import student

# Where fewer clusters than this show something, they cannot show how far it comes in clusters.
FEW_TELLING = 10


class Layout(NamedTuple):
    """Several statistics at once. Each entry is one draw's part in the statistic that it is `of`."""

    of: Integers
    times: Floats
    statistics: int
    pools: int | None

    def sum(self, values: np.ndarray) -> Floats:
        return sum_by(self.of, self.times * values, self.statistics)

    def clusters(self, amounts: Floats, row_squares: Floats) -> Floats:
        """(Σm)² ÷ Σm² over the clusters: how many of one size they are worth."""
        total, squares = self.sum(amounts), self.sum(amounts**2)
        if self.pools:
            # Dealing clusters into pools adds this much to the squares, on average.
            squares = (squares - total**2 / self.pools) / (1 - 1 / self.pools)
        return np.nan_to_num(ratio(total**2, np.maximum(squares, row_squares)))

    def jackknife(self, shifts: Floats) -> tuple[Floats, Floats]:
        draws = self.sum(np.ones(len(self.of)))
        mean = ratio(self.sum(shifts), draws)
        return (draws - 1) * mean, self.sum((shifts - mean[self.of]) ** 2) * ratio(draws - 1, draws)


class Sizes(NamedTuple):
    clusters: Floats
    seen: Floats  # by the variance between clusters, and at most what the rows would be worth without clusters
    trusted: Floats  # and no more than the clusters, where few of them hold the rarer outcome

    @property
    def for_a_range(self) -> Floats:
        """Less again for the doubt in a variance from few clusters. But a cluster is always worth one example."""
        doubted = self.trusted * (Z / student(self.clusters - 1)) ** 2
        return np.maximum(doubted, np.minimum(self.trusted, self.clusters))


def sizes_of(
    layout: Layout, successes: Floats, trials: Floats, row_squares: Floats, unseen: Floats | float = 0
) -> Sizes:
    """`row_squares` is the sum of the squared weights of each statistic's trials.

    `unseen` is the weight of the heaviest kind of trial that the sample holds too few of.
    """
    whole = layout.sum(trials)
    share = np.nan_to_num(ratio(layout.sum(successes), whole))
    rows, clusters = np.nan_to_num(ratio(whole**2, row_squares)), layout.clusters(trials, row_squares)
    spread = layout.sum((successes - share[layout.of] * trials) ** 2) * clusters / np.maximum(clusters - 1, 1)
    by_variance = ratio(share * (1 - share) * whole**2, spread)
    seen = np.where(by_variance > 0, np.clip(by_variance, 1, np.maximum(rows, 1)), rows)
    seen = np.fmin(seen, np.maximum(ratio(whole, unseen), 1))
    telling = np.minimum(layout.sum(successes > 0), layout.sum(remainder(trials, successes) > 0))
    return Sizes(clusters, seen, np.where(telling < FEW_TELLING, np.minimum(seen, clusters), seen))
