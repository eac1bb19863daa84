"""What scores say beyond the predictions: ranking, calibration, and where to put the threshold."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from marksheet.metrics.ranges import Figure, Z, figure, proportion

_FEW_IN_A_BAND = 10


class Ranking(NamedTuple):
    """Sums over one class's examples, ranked by score against the rest. A tie counts as half."""

    positives: float
    negatives: float
    pairs_won: float  # pairs in which the positive outranks the negative
    positive_squares: float  # over positives: (the negatives above it) squared
    negative_squares: float  # over negatives: (the positives above it) squared
    precisions: float  # over positives: the precision at its score

    @property
    def average_precision(self) -> Figure:
        return Figure(self.precisions / self.positives) if self.positives else Figure()

    @property
    def roc_auc(self) -> Figure:
        """With DeLong's variance, applied on the logit scale so that the range stays between 0 and 1."""
        p, n = self.positives, self.negatives
        if not p or not n:
            return Figure()
        auc = self.pairs_won / (p * n)
        if min(p, n) < 2 or not 0 < auc < 1:
            return Figure(auc)
        among_positives = (self.positive_squares / n**2 - p * (1 - auc) ** 2) / (p - 1)
        among_negatives = (self.negative_squares / p**2 - n * auc**2) / (n - 1)
        reach = Z * math.sqrt(max(among_positives / p + among_negatives / n, 0)) / (auc * (1 - auc))
        low, high = (auc / (auc + (1 - auc) * math.exp(step)) for step in (reach, -reach))
        return figure(auc, low, high)


class Losses(NamedTuple):
    examples: float
    log: float
    squared: float


class Cut(NamedTuple):
    """What flagging every score from a threshold up would do. Without one: the model as it is, or no flags at all."""

    threshold: float | None
    tp: int
    fp: int
    fn: int
    tn: int

    def cost(self, false_positive: float, false_negative: float) -> float:
        return self.fp * false_positive + self.fn * false_negative

    @property
    def recall(self) -> float | None:
        return self.tp / (self.tp + self.fn) if self.tp + self.fn else None

    @property
    def precision(self) -> float | None:
        return self.tp / (self.tp + self.fp) if self.tp + self.fp else None

    @property
    def false_alarm_rate(self) -> float | None:
        return self.fp / (self.fp + self.tn) if self.fp + self.tn else None


class Band(NamedTuple):
    """The examples given about the same probability."""

    examples: int
    stated: float
    hits: int

    @property
    def observed(self) -> Figure:
        return proportion(self.hits, self.examples)

    @property
    def is_off(self) -> bool:
        return not (self.observed.low or 0) <= self.stated <= (self.observed.high or 1)


@dataclass(frozen=True)
class Thresholds:
    steps: tuple[Cut, ...]
    current: Cut
    cheapest: Cut | None
    unused: float | None  # a stated threshold that the file's own predictions do not follow

    @property
    def table(self) -> list[Cut]:
        """Every cut once, from the most flags to the fewest."""
        cuts = dict.fromkeys(cut for cut in (*self.steps, self.current, self.cheapest) if cut)
        return sorted(cuts, key=lambda cut: (-cut.tp - cut.fp, math.inf if cut.threshold is None else cut.threshold))


@dataclass(frozen=True)
class Scores:
    examples: int
    rankings: Mapping[str, Ranking]  # by label: only the positive class's, if there is one
    curves: Mapping[str, Sequence[Cut]]  # thinned, for drawing
    losses: Losses | None  # None where the scores are not probabilities
    bands: tuple[Band, ...]
    thresholds: Thresholds | None

    @property
    def telling_band(self) -> Band | None:
        """The band that is furthest off or, if none is beyond its range, the one nearest 80%."""
        bands = [band for band in self.bands if band.examples >= _FEW_IN_A_BAND]
        if off := [band for band in bands if band.is_off]:
            return max(off, key=lambda band: abs(band.hits / band.examples - band.stated))
        return min(bands, key=lambda band: abs(band.stated - 0.8), default=None)

    @property
    def bands_off(self) -> tuple[int, int, int]:
        """Of the bands with enough examples to tell: how many overstate, how many understate, and how many in all."""
        bands = [band for band in self.bands if band.examples >= _FEW_IN_A_BAND]
        gaps = [band.stated - band.hits / band.examples for band in bands if band.is_off]
        return sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps), len(bands)

    @property
    def lowest_first(self) -> list[str]:
        return by_auc(self.rankings)


def by_auc(rankings: Mapping[str, Ranking]) -> list[str]:
    """The labels that have an AUC, from the lowest."""
    aucs = {label: auc for label, ranking in rankings.items() if (auc := ranking.roc_auc.value) is not None}
    return sorted(aucs, key=lambda label: aucs[label])


def score_metrics(rankings: Sequence[Ranking], losses: Losses | None) -> dict[str, Figure]:
    """With several rankings, the mean over the classes that really occur."""
    return {
        "roc_auc": _mean([ranking.roc_auc for ranking in rankings]),
        "average_precision": _mean([ranking.average_precision for ranking in rankings]),
        "log_loss": Figure(losses.log / losses.examples) if losses else Figure(),
        "brier": Figure(losses.squared / losses.examples) if losses else Figure(),
    }


def roundest_between(below: float | None, score: float) -> float:
    """The number with the fewest decimals that flags `score` and not the next score `below` it."""
    for digits in range(17):
        candidate: float = round(math.floor(score * 10**digits) / 10**digits, digits)
        if candidate <= score and (below is None or candidate > below):
            return candidate
    return score


def _mean(figures: Sequence[Figure]) -> Figure:
    if len(figures) == 1:
        return figures[0]
    values = [each.value for each in figures if each.value is not None]
    return Figure(math.fsum(values) / len(values)) if values else Figure()
