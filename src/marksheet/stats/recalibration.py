"""The calibration slope and intercept (Cox, 1958), and the ratio of observed to expected cases."""

import math
from functools import cached_property

import numpy as np

from marksheet.stats.estimates import Estimate, Floats, Z, estimate, reproducible
from marksheet.stats.intervals import fay_feuer, student
from marksheet.stats.ties import Ties
from marksheet.stats.variance import SampledRows

_NEAREST = 1e-8  # that a probability may be to 0 or 1
_BLOCKS = 50_000
_LAST_STEP = 1e-4  # Newton's method squares the error, so what is left after it is negligible
_MOST_STEPS = 500


class Recalibration:
    """Unpenalised logistic regressions of the truth on the logit of the probability, with robust intervals."""

    def __init__(self, ties: Ties, rows: SampledRows) -> None:
        self._ties, self._rows = ties, rows

    def intercept(self) -> Estimate:
        """With the slope fixed at 1."""
        return self._last_coefficient(has_slope=False)

    def slope(self) -> Estimate:
        ties = self._ties
        positives, negatives = (
            _logit(ties.threshold[[(each > 0).argmax(), -1 - (each[::-1] > 0).argmax()]])
            for each in (ties.pos, ties.neg)
        )
        # Where one score parts the two classes, the best slope is infinite.
        overlap = positives[1] < negatives[0] and negatives[1] < positives[0]
        return self._last_coefficient(has_slope=True) if overlap else Estimate()

    def observed_to_expected(self) -> Estimate:
        ties, rows = self._ties, self._rows
        if not (expected := reproducible(float(np.einsum("i,i", rows.weight, ties.scores)))):
            return Estimate()
        value = float(ties.tp[-1]) / expected
        variance = self._variance((ties.is_positive - value * ties.scores) / expected)
        one_more = (ties.tp[-1] + ties.fp[-1]) / float(rows.size().effective) / expected
        return estimate(value, *fay_feuer(value, variance, one_more))

    @cached_property
    def _logits(self) -> Floats:
        return _logit(self._ties.scores)

    def _last_coefficient(self, has_slope: bool) -> Estimate:
        ties, weight = self._ties, self._rows.weight
        # Blocks of neighbouring scores give nearly the answer, so that every row is needed only once or twice.
        ends = np.unique(np.linspace(0, len(ties.tp), _BLOCKS + 1).astype(int))
        hits, sizes = (
            np.diff(each, prepend=0) for each in (ties.tp[ends[1:] - 1], ties.tp[ends[1:] - 1] + ties.fp[ends[1:] - 1])
        )
        middles = _logit(ties.threshold[(ends[:-1] + ends[1:] - 1) // 2])
        start = np.zeros(1 + has_slope)
        if len(middles) < len(ties.tp) and (rough := _fit(middles, hits / sizes, sizes, start)):
            start = rough[0]
        if (fit := _fit(self._logits, ties.is_positive, weight, start)) is None:
            return Estimate()
        coefficients, errors, inverse = fit
        errors *= inverse[-1, 0] + inverse[-1, 1] * self._logits if has_slope else inverse[0, 0]
        value, reach = float(f"{coefficients[-1]:.10g}"), Z * math.sqrt(self._variance(errors))
        return estimate(value, value - reach, value + reach)

    def _variance(self, residuals: Floats) -> float:
        """Raised, so that a normal quantile gives Student's interval."""
        variance = self._rows.variance(residuals)
        size = variance.applied_to(self._rows.size())
        return float(variance.between_rows * size.design_effect * (student(variance.freedom(size)) / Z) ** 2)


def _logit(chances: Floats) -> Floats:
    odds = chances.clip(_NEAREST, 1 - _NEAREST)
    odds /= 1 - odds
    np.log(odds, out=odds)
    return odds


def _fit(logits: Floats, hits: np.ndarray, weight: Floats, start: Floats) -> tuple[Floats, Floats, Floats] | None:
    """The intercept and any slope, each row's error, and the inverse of the information. None if there is no fit."""
    coefficients, furthest = start, np.array([1, max(logits.max(), -logits.min())])[: len(start)]
    for _ in range(_MOST_STEPS):
        chances = logits * -(coefficients[1] if len(start) > 1 else 1)
        chances -= coefficients[0]
        np.exp(chances.clip(max=700, out=chances), out=chances)
        chances += 1
        np.reciprocal(chances, out=chances)
        errors = hits - chances
        chances *= 1 - chances
        gradient = [np.einsum("i,i", weight, errors), np.einsum("i,i,i", weight, errors, logits)]
        moments = [
            np.einsum("i,i" + ",i" * power, weight, chances, *[logits] * power) for power in range(2 * len(start) - 1)
        ]
        information = np.array([moments[row : row + len(start)] for row in range(len(start))])
        if not np.linalg.det(information) > 0:
            return None
        inverse = np.linalg.inv(information)
        step = inverse @ gradient[: len(start)]
        # Damped in this way, no step can overshoot (Bach, 2010).
        reach = float(np.abs(step) @ furthest)
        coefficients = coefficients + step * (math.log1p(reach) / reach if reach > 0.1 else 1)
        if np.abs(step).max() < _LAST_STEP:
            return coefficients, errors, inverse
    return None
