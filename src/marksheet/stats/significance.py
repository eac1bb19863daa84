"""Two-sided tests."""

import math
from collections.abc import Sequence

import numpy as np

from marksheet.stats.estimates import LEVEL, Difference, Estimate, Floats, Z, estimate
from marksheet.stats.intervals import student
from marksheet.stats.scores import CalibrationBin
from marksheet.stats.strata import Stratum

# The exact sum is spared where the answer is plainly "could be chance", or where the normal curve is as good.
_FAR_FROM_CLEAR, _SURELY_NORMAL = 1, 2500
_NEGLIGIBLE, _NO_COUNT = 1e-60, 1e-9
_NEARLY_NORMAL, _ROUNDED = 50, 0.005


def mcnemar(fixed: float, broken: float) -> float:
    """Exact: how likely so uneven a split is from a fair coin."""
    if fixed == broken:
        return 1.0
    from scipy.special import betainc

    fewer, more = sorted((fixed, broken))
    return min(2 * float(betainc(more, fewer + 1, 0.5)), 1.0)


def is_uneven(fixed: float, broken: float) -> bool:
    """Whether McNemar's test is clear. Hoeffding's bound settles most cases, which spares a plain report SciPy."""
    is_beyond_doubt = (fixed - broken) ** 2 > 2 * (fixed + broken) * math.log(2 / LEVEL)
    return is_beyond_doubt or mcnemar(fixed, broken) <= LEVEL


def fair_coin_all_one_way(tosses: float) -> float:
    """The smallest p-value that McNemar's test can give."""
    return min(2 * math.pow(0.5, tosses), 1.0)


def as_stated(bands: Sequence[CalibrationBin]) -> float:
    """Whether as many came true in all as the bins' probabilities promise."""
    # A probability of exactly 0 or 1 is most likely a rounded one.
    chances = [
        min(max(band.stated, _ROUNDED), 1 - _ROUNDED) if band.stated in (0, 1) else band.stated for band in bands
    ]
    size, hits = sum(band.examples for band in bands), sum(band.hits for band in bands)
    promised = sum(band.examples * band.stated for band in bands)
    expected = sum(band.examples * chance for band, chance in zip(bands, chances, strict=True))
    if min(promised, expected) <= hits <= max(promised, expected):
        return 1.0
    nearer = min(promised, expected, key=lambda each: abs(each - hits))
    variance = sum(band.examples * chance * (1 - chance) for band, chance in zip(bands, chances, strict=True))
    if len(bands) > 1 and variance > _NEARLY_NORMAL:
        return normal(max(abs(hits - nearer) - 0.5, 0) / math.sqrt(variance))
    # Unequal chances vary less than equal ones of the same mean, so this errs on the safe side.
    return binomial(hits, size, nearer / size)


def binomial(hits: float, size: float, chance: float) -> float:
    """Exact: twice the smaller tail."""
    from scipy.special import betainc

    at_most = betainc(size - hits, hits + 1, 1 - chance) if hits < size else 1.0
    at_least = betainc(hits, size - hits + 1, chance) if hits else 1.0
    return min(2 * float(min(at_most, at_least)), 1.0)


def fisher(trials: Stratum) -> float:
    """Exact, for two independent proportions: twice the smaller tail."""
    if trials.right * trials.other_size == trials.other_right * trials.size:
        return 1.0
    if not trials.is_whole:
        return _as_binomial([trials])
    right, size, other_right, other_size = map(int, trials)
    return _both_tails(right, *hypergeometric(size, other_size, right + other_right))


def mantel_haenszel(strata: Sequence[Stratum]) -> float:
    """Whether one sample is right more or less often than the other within each stratum. With one, it is Fisher's."""
    excess = sum(each.right - each.expected for each in strata)
    variance = sum(each.variance for each in strata)
    if not variance:
        return 1.0
    z = max(abs(excess) - 0.5, 0) / math.sqrt(variance)
    if z < _FAR_FROM_CLEAR or variance > _SURELY_NORMAL:
        return normal(z)
    if not all(each.is_whole for each in strata):
        return _as_binomial(strata)
    lowest, chances = 0, np.ones(1)
    for each in strata:
        first, more = hypergeometric(int(each.size), int(each.other_size), int(each.successes))
        chances = np.convolve(chances, more)
        felt = np.flatnonzero(chances > _NEGLIGIBLE)
        lowest, chances = lowest + first + felt[0], chances[felt[0] : felt[-1] + 1]
    return _both_tails(int(sum(each.right for each in strata)), lowest, chances)


def fewest_right(strata: Sequence[Stratum]) -> float:
    """The p-value, had the first sample got as few right as the margins allow."""
    worst = []
    for each in strata:
        fewest = max(0, each.successes - each.other_size)
        worst.append(each._replace(right=fewest, other_right=each.successes - fewest))
    if not all(each.is_whole for each in worst):
        return _as_binomial(worst)
    log_chance = 0.0
    for each in worst:
        log_chance += _log_choose(each.size, each.right) + _log_choose(each.other_size, each.other_right)
        log_chance -= _log_choose(each.size + each.other_size, each.successes)
    return min(2 * math.exp(log_chance), 1.0)


def same_mix(ours: Floats, theirs: Floats) -> float:
    """Pearson's test that two samples' counts by class come from one mix."""
    from scipy.special import chdtrc

    table = np.array([ours, theirs])[:, ours + theirs > 0]
    expected = np.outer(table.sum(axis=1), table.sum(axis=0)) / table.sum()
    return float(chdtrc(table.shape[1] - 1, ((table - expected) ** 2 / expected).sum())) if table.shape[1] > 1 else 1.0


def hypergeometric(size: int, other_size: int, successes: int) -> tuple[int, Floats]:
    """The chances of each number of the successes lying in the first sample, from the lowest number that is given.

    scipy.special lacks this distribution, and importing scipy.stats takes longer than a whole build.
    """
    total = size + other_size
    mean = size * successes / total
    # Past forty standard deviations a chance is too small for a float.
    reach = 40 * math.sqrt(mean * (other_size / total) * (1 - successes / total)) + 200
    lowest = max(0, successes - other_size, int(mean - reach))
    k = np.arange(lowest, min(size, successes, int(mean + reach)), dtype=np.float64)
    to_the_next = (size - k) * (successes - k) / ((k + 1) * (other_size - successes + k + 1))
    logs = np.concatenate([[0.0], np.log(to_the_next).cumsum()])
    chances = np.exp(logs - logs.max())
    return lowest, chances / chances.sum()


def normal(z: float, freedom: float = math.inf) -> float:
    """Or Student's t, where the variance has limited degrees of freedom."""
    if math.isinf(freedom):
        return math.erfc(abs(z) / math.sqrt(2))
    from scipy.special import stdtr

    return 2 * float(stdtr(freedom, -abs(z)))


def _as_binomial(strata: Sequence[Stratum]) -> float:
    """For fractional counts: the rarest of the four cells, as a binomial with the mean and variance it would have."""
    right, size, other_right, other_size = map(sum, zip(*strata, strict=True))
    expected, variance = sum(each.expected for each in strata), sum(each.variance for each in strata)
    others_expected = right + other_right - expected
    mean, seen = min(
        (expected, right),
        (size - expected, size - right),
        (others_expected, other_right),
        (other_size - others_expected, other_size - other_right),
    )
    if min(mean, variance) < _NO_COUNT:
        return 1.0
    chance = max(1 - variance / mean, _NO_COUNT)
    return binomial(max(seen, 0), max(mean / chance, seen), chance)


def _both_tails(seen: int, lowest: int, chances: Floats) -> float:
    place = seen - lowest
    if not 0 <= place < len(chances):
        return 0.0
    return min(2 * float(min(chances[: place + 1].sum(), chances[place:].sum())), 1.0)


def _log_choose(n: float, k: float) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)


def tested(difference: Estimate, p_value: float) -> Difference:
    """An interval never rules out "no change" unless the test does."""
    value, low, high = difference
    if value is None:
        return Difference()
    if p_value > LEVEL and low is not None and high is not None:
        difference = Estimate(value, min(low, 0.0), max(high, 0.0))
    return Difference(difference, float(p_value))


def tested_by_interval(difference: Estimate) -> Difference:
    """The normal test that the interval's end nearer to 0 implies."""
    value, low, high = difference
    if value is None or low is None or high is None:
        return Difference(difference)
    reach = value - low if value > 0 else high - value
    return tested(difference, normal(Z * value / reach) if reach else float(not value))


def t_test(
    value: float,
    error: float,
    freedom: float,
    bound: float,
    centres: tuple[float, float] | None = None,
    units_that_differ: float = math.inf,
) -> Difference:
    """For a paired difference, whose ends may be measured from other `centres` than its value.

    It is no surer than a sign test could be: however large their effect, a few changes could all go one way.
    """
    if not error > 0:
        return Difference(estimate(value))
    (lower, upper), reach = centres or (value, value), float(student(freedom)) * error
    from_zero = max(min(lower, value), -max(upper, value), 0)
    p_value = max(normal(from_zero / error, freedom), fair_coin_all_one_way(units_that_differ))
    return tested(estimate(value, max(lower - reach, -bound), min(upper + reach, bound)), p_value)
