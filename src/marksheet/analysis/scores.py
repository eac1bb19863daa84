"""What the scores show: how well they rank each class, and whether they mean what they say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Self

from marksheet.stats.design import Design
from marksheet.stats.figures import Figure
from marksheet.stats.scores import Cut, Scores, ScoreSums, Thresholds

_FEW_IN_A_BAND = 10


@dataclass(frozen=True)
class CheckedBand:
    """The examples given about the same probability, and how often it came true."""

    examples: int
    stated: float
    hits: int
    observed: Figure

    @property
    def excess(self) -> float:
        return self.stated - self.hits / self.examples

    @property
    def is_off(self) -> bool:
        return not (self.observed.low or 0) <= self.stated <= (self.observed.high or 1)


@dataclass(frozen=True)
class Calibration:
    bands: tuple[CheckedBand, ...]

    @property
    def judged(self) -> list[CheckedBand]:
        return [band for band in self.bands if band.examples >= _FEW_IN_A_BAND]

    @property
    def too_high(self) -> list[CheckedBand]:
        return [band for band in self.judged if band.is_off and band.excess > 0]

    @property
    def too_low(self) -> list[CheckedBand]:
        return [band for band in self.judged if band.is_off and band.excess < 0]

    @property
    def is_off(self) -> bool:
        """Among three bands or more, one can miss by chance."""
        return len(self.too_high + self.too_low) > (len(self.judged) > 2)

    @property
    def direction(self) -> Literal["too_high", "too_low", "both"]:
        return "both" if self.too_high and self.too_low else "too_high" if self.too_high else "too_low"

    @property
    def telling_band(self) -> CheckedBand | None:
        """The band that is furthest off or, if none is beyond its range, the one nearest 80%."""
        if off := self.too_high + self.too_low:
            return max(off, key=lambda band: abs(band.excess))
        return min(self.judged, key=lambda band: abs(band.stated - 0.8), default=None)


@dataclass(frozen=True)
class ScoreReport:
    examples: int
    sums: ScoreSums
    by_class: Mapping[str, Mapping[str, Figure]]  # the score metrics of each label against the rest
    curves: Mapping[str, Sequence[Cut]]
    calibration: Calibration | None  # None where the scores are not probabilities
    thresholds: Thresholds | None

    @classmethod
    def of(cls, scores: Scores, design: Design) -> Self:
        by_class = {label: design.of_scores(ScoreSums({label: each})) for label, each in scores.sums.rankings.items()}
        bands = tuple(CheckedBand(*band, design.proportion(band.hits, band.examples)) for band in scores.bands)
        calibration = Calibration(bands) if bands else None
        return cls(scores.examples, scores.sums, by_class, scores.curves, calibration, scores.thresholds)
