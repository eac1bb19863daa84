"""Figures and their 95% ranges."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from marksheet.metrics.counts import Floats

Z = 1.959963984540054


class Figure(NamedTuple):
    """None stands for undefined, or for no range."""

    value: float | None = None
    low: float | None = None
    high: float | None = None


def figure(value: float, low: float = math.nan, high: float = math.nan) -> Figure:
    """A figure from NumPy's results, where NaN is undefined. Its range holds its value and has width."""
    if not math.isfinite(value):
        return Figure()
    if not low < high:
        return Figure(float(value))
    return Figure(float(value), float(min(low, value)), float(max(high, value)))


def figures(values: Floats, lows: Floats, highs: Floats) -> list[Figure]:
    return list(map(figure, values.tolist(), lows.tolist(), highs.tolist()))


def ratio(part: ArrayLike, whole: ArrayLike) -> Floats:
    """part / whole, and NaN where the whole is 0."""
    return np.asarray(np.divide(part, np.where(np.equal(whole, 0), np.nan, whole)), dtype=np.float64)


def wilson(share: ArrayLike, size: ArrayLike) -> tuple[Floats, Floats]:
    p = np.asarray(share, dtype=np.float64)
    k = ratio(Z * Z, size)
    centre = (p + k / 2) / (1 + k)
    reach = np.sqrt(k * p * (1 - p) + k * k / 4) / (1 + k)
    return np.where(p == 0, 0.0, centre - reach), np.where(p == 1, 1.0, centre + reach)


def proportion(part: float, whole: float) -> Figure:
    share = ratio(part, whole)
    low, high = wilson(share, whole)
    return figure(float(share), float(low), float(high))


def jackknife(shifts: Floats, weights: ArrayLike) -> tuple[Floats, Floats]:
    """A statistic's bias and variance, from how far it shifts when one example leaves each cell (the last axis)."""
    n = np.asarray(weights, dtype=np.float64)
    shifts = np.where(n > 0, shifts, 0.0)
    total = n.sum(axis=-1)
    mean = (shifts * n).sum(axis=-1) / total
    spread = (n * (shifts - mean[..., None]) ** 2).sum(axis=-1)
    return (total - 1) * mean, spread * (total - 1) / total


def effective_wilson(share: float, variance: float, largest_size: float) -> tuple[float, float]:
    """Wilson's range at the sample size that would give a plain proportion this variance."""
    share = min(max(share, 0.0), 1.0)
    spread = share * (1 - share)
    size = min(spread / variance, largest_size) if variance > 1e-28 and spread > 0 else largest_size
    low, high = map(float, wilson(share, size))
    # With only a few failures (or successes) Wilson stops short of the near end, so Poisson's bound takes over.
    return min(low, _fewest_events(share * size) / size), max(high, 1 - _fewest_events((1 - share) * size) / size)


def _fewest_events(seen: float) -> float:
    """The lower 95% Poisson bound for up to about three events (Wilson and Hilferty's approximation)."""
    if seen > 3.5:
        return math.inf
    return seen * max(1 - 1 / (9 * seen) - 1.645 / (3 * math.sqrt(seen)), 0) ** 3 if seen > 0 else 0.0
