"""The mean cost of an example, at a price for each kind of error."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from marksheet.stats.estimates import Difference, Estimate, Floats, estimate
from marksheet.stats.means import mean_difference, mean_interval, mean_over_cells
from marksheet.stats.metrics import COST
from marksheet.stats.tally import Pairs, Tally


class TwoPrices(NamedTuple):
    false_positive: float
    false_negative: float


class PricedCells(NamedTuple):
    weight: Floats
    price: Floats


@dataclass(frozen=True)
class Prices:
    """By label. A correct prediction costs nothing."""

    listed: Mapping[tuple[str, str | None], float]  # by actual and predicted class
    otherwise: Mapping[str, float]  # by actual class: any other prediction, or none
    unit: str | None = None
    two: TwoPrices | None = None  # the same prices, where there is a positive class
    per: str | None = None  # the config's word for one example

    @classmethod
    def of_two(cls, two: TwoPrices, positive: str, labels: list[str], unit: str | None, per: str | None = None) -> Self:
        """No prediction misses a positive example, and raises no false alarm for a negative one."""
        listed: dict[tuple[str, str | None], float] = {
            (each, positive): two.false_positive for each in labels if each != positive
        }
        return cls(listed, dict.fromkeys(labels, 0.0) | {positive: two.false_negative}, unit, two, per)

    @property
    def highest(self) -> float:
        return max([*self.listed.values(), *self.otherwise.values()])

    def of_cells(self, tally: Tally) -> Floats:
        """NaN for a class that has no prices, as a baseline's may."""
        return np.array(
            [
                0.0 if actual == said else self.listed.get((actual, said), self.otherwise.get(actual, math.nan))
                for actual, said, _ in tally.cells()
            ]
        )

    def mean(self, tally: Tally) -> float:
        return float(COST.value(PricedCells(tally.weight, self.of_cells(tally))))

    def of_guessing(self, shares: Mapping[str, float]) -> dict[str, float]:
        """The mean cost of always predicting each class, at this mix of classes."""
        all_wrong = math.fsum(share * self.otherwise[label] for label, share in shares.items())
        costs = {label: all_wrong - share * self.otherwise[label] for label, share in shares.items()}
        for (actual, said), price in self.listed.items():
            if said is not None:
                costs[said] += shares[actual] * (price - self.otherwise[actual])
        return costs


def mean_cost(prices: Prices, tally: Tally) -> Estimate:
    if math.isnan(mean := prices.mean(tally)):
        return Estimate()
    low, high = mean_interval(mean_over_cells(tally, prices.of_cells(tally)), prices.highest)
    return estimate(mean, low, min(high, prices.highest))


def mean_cost_at_mix(prices: Prices, tally: Tally, shares: Mapping[str, float]) -> Estimate:
    """Had the classes these shares. Each error's price is scaled by how much commoner its class would be."""
    own = dict(zip(tally.labels, tally.support / tally.total_weight, strict=True))
    if any(share and not own.get(label) for label, share in shares.items()):
        return Estimate()
    scale = {label: shares.get(label, 0.0) / (share or 1) for label, share in own.items()}
    listed = {cell: price * scale.get(cell[0], 0) for cell, price in prices.listed.items()}
    return mean_cost(
        Prices(listed, {label: price * scale.get(label, 0) for label, price in prices.otherwise.items()}), tally
    )


def paired_cost(prices: Prices, pairs: Pairs) -> Difference:
    cells, changes = pairs.ours, prices.of_cells(pairs.ours) - prices.of_cells(pairs.theirs)
    if not cells.total_weight or np.isnan(changes).any():
        return Difference()
    differing = cells.units.sum(cells.drawn.by_draw(changes != 0) > 0)
    # One more change could be the dearest error, whether or not any was.
    sums = mean_over_cells(cells, changes)._replace(largest=prices.highest)
    return mean_difference(sums, prices.highest, prices.highest, differing)
