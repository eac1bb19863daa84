"""How a model's predictions are distributed, and how far that has moved."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np

from marksheet.stats.estimates import Estimate, as_count, reproducible
from marksheet.stats.metrics import PSI, SELECTION_RATE
from marksheet.stats.sample import proportion, proportions_by_class
from marksheet.stats.strata import Share
from marksheet.stats.tally import GroupValue, Tally

NO_PREDICTION = ""


class Distribution(NamedTuple):
    weights: Mapping[str, float]  # by class, or by the number of a score's bin. No bin is empty
    examples: int
    size: float  # how many independent examples they are worth

    @classmethod
    def of(cls, tally: Tally) -> Self:
        """Of its predictions. With clusters or weights, the size is that of Rao and Scott's mean design effect."""
        found = zip([*tally.labels, NO_PREDICTION], tally.class_counts[2].tolist(), strict=True)
        weights, size = {label: as_count(weight) for label, weight in found if weight}, float(tally.total)
        if not tally.has_independent_rows and (is_used := tally.times_predicted > 0).any():
            shares = proportions_by_class(tally, SELECTION_RATE).shares()
            size = float(1 / np.mean([1 / each.counts[1] for each, used in zip(shares, is_used, strict=True) if used]))
        return cls(weights, tally.distinct_total, reproducible(size))

    @property
    def total(self) -> float:
        return math.fsum(self.weights.values())

    def share(self, name: str) -> float:
        return self.weights.get(name, 0) / self.total

    def smoothed_share(self, name: str) -> float:
        """An empty bin holds half an example."""
        return self.share(name) or 0.5 / self.examples

    def estimate(self, name: str) -> Estimate:
        return proportion(Share(self.weights.get(name, 0), self.total, self.total / self.size))

    def relabelled(self, labels: Mapping[str, str]) -> Self:
        return self._replace(weights={labels.get(name, name): weight for name, weight in self.weights.items()})


@dataclass(frozen=True)
class Predictions:
    """Of every row, with or without a label. It holds no row's own score."""

    classes: Distribution
    edges: tuple[float, ...] = ()  # between the scores' bins
    scores: Distribution | None = None
    groups: Mapping[str, Mapping[GroupValue, "Predictions"]] = field(default_factory=dict)  # in the same bins


class Shift(NamedTuple):
    ours: Distribution
    theirs: Distribution
    edges: tuple[float, ...] = ()  # where it is of scores

    @property
    def bins(self) -> list[str]:
        return list({**self.theirs.weights, **self.ours.weights})

    @property
    def psi(self) -> float:
        """The population stability index."""
        shares = [list(map(side.smoothed_share, self.bins)) for side in (self.ours, self.theirs)]
        return reproducible(float(PSI.value(np.array(shares))))

    def by_chance(self, level: float) -> float:
        """The index that two samples of one population pass with this chance (Yurdakul and Naranjo, 2020)."""
        from scipy.special import chdtri

        return (1 / self.ours.size + 1 / self.theirs.size) * float(chdtri(max(len(self.bins) - 1, 1), level))

    @property
    def furthest(self) -> str:
        """The bin whose share moved most. Of two that mirror each other, it is the one that grew."""
        return max(self.bins, key=lambda name: (round(abs(self.change(name)), 12), self.change(name)))

    def change(self, name: str) -> float:
        return self.ours.share(name) - self.theirs.share(name)
