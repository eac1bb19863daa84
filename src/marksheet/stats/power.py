"""How many examples a test needs, by the exact power of the intervals and tests that a report uses."""

import math
from bisect import bisect_left
from collections.abc import Callable
from statistics import NormalDist

import numpy as np

from marksheet.stats.estimates import FLOAT_ERROR, LEVEL, Flags, Floats, Z
from marksheet.stats.intervals import bonett_price, clopper_pearson, wilson
from marksheet.stats.significance import fisher
from marksheet.stats.strata import Stratum

USUAL_POWER = 0.8
MOST_EXAMPLES = 10_000_000


def size_for_a_limit(
    expected: float, limit: float, power: float = USUAL_POWER, in_clusters: bool = False
) -> int | None:
    """For a proportion's whole interval to lie on the expected side of the limit. None past MOST_EXAMPLES."""
    expected, limit = (expected, limit) if expected > limit else (1 - expected, 1 - limit)
    interval = clopper_pearson if in_clusters else wilson

    def powers(sizes: Floats) -> Floats:
        return _chance_of_passing(lambda hits: interval(hits / sizes, sizes)[0] >= limit - FLOAT_ERROR, sizes, expected)

    # Counts are whole numbers, so power rises in teeth. They span fewer sizes than this.
    return _size_from_which(powers, power, teeth=50 + int(3 / (expected - limit)))


def size_for_a_change(fixed: float, broken: float, margin: float, power: float = USUAL_POWER) -> int | None:
    """For a paired gain to be significant or, with a `margin`, for the interval to rule out so large a drop.

    `fixed` and `broken` are the shares that only the new model, and only the baseline, is expected to get right.
    """
    from scipy.special import betainc

    def power_at(size: float) -> float:
        share = fixed + broken
        reach = 7 * math.sqrt(size * share * (1 - share)) + 7
        changed = np.arange(max(int(size * share - reach), 0), min(int(size * share + reach), size) + 1.0)

        def passes(gains: Floats) -> Flags:
            if margin:
                return bonett_price(gains, changed - gains, np.array(size))[0] >= -margin - FLOAT_ERROR
            return np.asarray((2 * gains > changed) & (2 * betainc(gains.clip(1), changed - gains + 1, 0.5) <= LEVEL))

        chances = _at_least(changed, size, share) - _at_least(changed + 1, size, share)
        return float(chances @ _chance_of_passing(passes, changed, fixed / share if share else 0))

    return _size_from_which(lambda sizes: np.array(list(map(power_at, sizes))), power, teeth=20)


def growth_to_settle(reach: float, gap: float) -> float:
    """By the normal approximation: how many times the examples an interval needs, to end within `gap` of its value."""
    return (reach / gap * (1 + NormalDist().inv_cdf(USUAL_POWER) / Z)) ** 2 if gap > FLOAT_ERROR else math.inf


def _size_from_which(powers: Callable[[Floats], Floats], wanted: float, teeth: int) -> int | None:
    """Power is not monotone, so this is the size from which it always holds."""

    def holds(size: int) -> bool:
        return bool(powers(np.array([float(size)]))[0] >= wanted)

    enough = next((2**each for each in range(MOST_EXAMPLES.bit_length() + 1) if holds(2**each)), None)
    if enough is None:
        return None
    size = bisect_left(range(enough), True, lo=enough // 2 + 1, key=holds) if enough > 1 else 1
    while len(short := np.flatnonzero(powers(size + np.arange(teeth, dtype=np.float64)) < wanted)):
        size += int(short[-1]) + 1
    return size if size <= MOST_EXAMPLES else None


def _chance_of_passing(passes: Callable[[Floats], Flags], trials: Floats, chance: float) -> Floats:
    """For each number of trials. `passes` is given a number of successes for each, and more are never worse."""
    failing, passing = np.full(len(trials), -1.0), trials + 1
    while (is_open := passing - failing > 1).any():
        middle = ((failing + passing) // 2).clip(0, trials)
        has_passed = passes(middle)
        failing, passing = (
            np.where(is_open & ~has_passed, middle, failing),
            np.where(is_open & has_passed, middle, passing),
        )
    return _at_least(passing, trials, chance)


def _at_least(successes: Floats, trials: Floats | float, chance: float) -> Floats:
    from scipy.special import betainc

    inside = betainc(successes.clip(1), np.maximum(trials - successes + 1, 1), chance)
    return np.where(successes <= 0, 1.0, np.where(successes > trials, 0.0, inside))


def gap_to_be_seen(error_rate: float, size: float, rest: float, level: float) -> float | None:
    """How far a part's error rate must be above the rest's, for Fisher's test to show it with the usual power."""
    from scipy.special import betaincinv

    def is_seen(errors: int) -> bool:
        return errors > error_rate * size and fisher(Stratum(errors, size, error_rate * rest, rest)) <= level

    errors = bisect_left(range(int(size) + 1), True, key=is_seen)
    return float(betaincinv(errors, size - errors + 1, USUAL_POWER)) - error_rate if errors <= size else None


def drop_to_be_seen(changed: float, size: float, rest: float, level: float) -> float | None:
    """Likewise for a part's paired drop, by the normal approximation. `changed` is the share fixed or broken."""
    needed = (NormalDist().inv_cdf(USUAL_POWER) - NormalDist().inv_cdf(level / 2)) ** 2 / size
    drop = needed / 2 + math.sqrt(needed**2 / 4 + needed * changed * (1 + size / rest))
    return drop if drop < 1 - changed else None
