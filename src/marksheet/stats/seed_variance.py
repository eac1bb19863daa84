"""Another seed or fold would have trained another model. That luck is added to a difference's own variance."""

import math
from collections.abc import Sequence

from marksheet.stats.estimates import Difference, Z, estimate
from marksheet.stats.intervals import student
from marksheet.stats.repeats import Spread
from marksheet.stats.significance import normal, tested


def with_seed_variance(change: Difference, spreads: Sequence[Spread], bound: float = 1) -> Difference:
    """Each spread adds SD² ÷ count, with Welch's t. The result is never surer than `change`."""
    (value, low, high), p_value = change.estimate, change.p_value
    lucks = [(each.sd**2 / each.count, each.count - 1) for each in spreads if each.sd]
    if value is None or p_value is None or not lucks:
        return change
    added = sum(variance for variance, _ in lucks)

    def combined(own_error: float) -> tuple[float, float]:
        """The standard error, and its degrees of freedom."""
        variance = own_error**2 + added
        return math.sqrt(variance), variance**2 / sum(each**2 / freedom for each, freedom in lucks)

    def reach(end: float | None) -> float:
        if end is None:
            return math.nan
        error, freedom = combined(abs(end - value) / Z)
        return float(student(freedom)) * error

    if p_value < 1:
        error, freedom = combined(_implied_error(value, p_value, low if value > 0 else high))
        p_value = max(normal(value / error, freedom), p_value)
    widened = estimate(value, max(value - reach(low), -bound), min(value + reach(high), bound))
    return tested(widened, p_value)._replace(least_p=change.least_p)


def _implied_error(value: float, p_value: float, nearer_end: float | None) -> float:
    """The standard error with which a normal test would give this p-value, unless that is too small for a float."""
    from scipy.special import ndtri

    if p_value:
        return abs(value / float(ndtri(p_value / 2)))
    return 0.0 if nearer_end is None else abs(value - nearer_end) / Z
