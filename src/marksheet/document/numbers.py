"""Numbers as they are printed. Nothing rounds to a false 0 or 100."""

import math
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from marksheet.document.text import Printed, Text, say
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import ACCURACY, Metric

DASH = Printed("–")
_WHOLE_FROM = 100


def rounded(value: float | Decimal, digits: int, scale: int = 1) -> Decimal:
    """Halves go up, as on a calculator, and float error does not decide which way."""
    return (Decimal(f"{value:.14g}") * scale).quantize(Decimal(1).scaleb(-digits), ROUND_HALF_UP) + 0


def count(value: float) -> Printed:
    """A sum of weights keeps decimals only where it is small."""
    if abs(value) >= _WHOLE_FROM or abs(value - round(value)) < 1e-9 * abs(value) or not value:
        return _printed(f"{round(float(value)):,}")
    return _printed(f"{rounded(value, max(1, 1 - math.floor(math.log10(abs(value))))):f}")


def signed_count(value: float) -> Printed:
    return Printed(f"+{count(value)}") if value > 0 else count(value)


def decimal(value: float | None, digits: int = 3, scale: int = 1) -> Printed:
    if value is None:
        return DASH
    ends = (0, scale, -scale)
    while rounded(value, digits, scale) in ends and rounded(value, 10, scale) not in ends:
        digits += 1
    return _printed(f"{rounded(value, digits, scale):,f}")


@lru_cache(maxsize=4096)  # a table of many classes repeats the same few shares
def percent(value: float | None, digits: int = 1) -> Printed:
    if value is None:
        return DASH
    if 0 < (gap := min(value, 1 - value)) < 0.00095:
        # This near an end, the gap is what the reader wants: 99.92% has half the mistakes of 99.84%.
        digits = max(digits, math.ceil(-math.log10(gap) - 1e-9) - (1 if value < 0.5 else 2))
    return Printed(decimal(value, 0 if value in (0, 1) else digits, scale=100) + "%")


def measure(value: float | None, metric: Metric, extra_digits: int = 0) -> Printed:
    """A value on its metric's own scale."""
    if metric.level == "rows":
        return DASH if value is None else count(value)
    if metric.is_share:
        return percent(value, 1 + extra_digits)
    is_tiny = value is not None and 0 < abs(value) < 0.01
    return decimal(value, (4 if is_tiny else 3) + extra_digits)


def size_of_change(value: float, metric: Metric = ACCURACY, extra_digits: int = 0) -> Printed:
    """A difference without its sign: in points for a share, else on the metric's scale."""
    if metric.is_share:
        return decimal(abs(value), 1 + extra_digits, scale=100)
    return measure(abs(value), metric, extra_digits)


def change(value: float | None, metric: Metric = ACCURACY, extra_digits: int = 0) -> Printed:
    if value is None:
        return DASH
    sign = "" if abs(value) < 1e-12 else "+" if value > 0 else "−"
    return Printed(sign + size_of_change(value, metric, extra_digits))


def digits_apart(*values: float | None, fewest: int = 0) -> int:
    """The fewest decimals at which different shares print as different percentages."""
    distinct = {rounded(value, 10) for value in values if value is not None}
    digits = range(fewest, 9)
    return next((each for each in digits if len({rounded(value, each, 100) for value in distinct}) == len(distinct)), 8)


def digits_for(estimate: Estimate, *others: float | None, fewest: int = 0) -> int:
    """Enough decimals to tell a figure from the ends of its interval, and from other shares printed beside it."""
    near_an_end = estimate.value is not None and 0 < min(estimate.value, 1 - estimate.value) < 0.01
    own = min(digits_apart(*estimate, fewest=max(fewest, 1) if near_an_end else fewest), 3)
    return max(own, digits_apart(estimate.value, *others))


def extra_digits(estimate: Estimate) -> int:
    """Decimals to add in a table where an interval is too narrow to show without them."""
    width = 1.0 if estimate.low is None or estimate.high is None else estimate.high - estimate.low
    return 2 if width < 0.0002 else 1 if width < 0.002 else 0


def plain_number(value: float) -> Printed:
    """A number that a user typed, or a threshold to copy, in full."""
    return _printed(f"{Decimal(repr(float(value))).normalize():,f}")


def as_percent(value: float) -> Printed:
    """The same for a share."""
    return Printed(plain_number(round(100 * value, 6)) + "%")


def amount(value: float) -> Printed:
    return plain_number(float(f"{value:.12g}"))


def p_value(value: float) -> Text:
    if value < 0.0001:
        return say("words.tiny_p_value")
    # It must not round across 0.05.
    return decimal(value, max(digits_apart(value, 0.05) + 2, 2 if value >= 0.1 else 3 if value >= 0.01 else 4))


def day(moment: datetime, short: bool = False) -> Text:
    month = say(f"words.{'short_month' if short else 'month'}.{moment.month}")
    return say("words.date", day=moment.day, month=month, year=Printed(moment.year))


def _printed(number: str) -> Printed:
    return Printed(number.replace("-", "−"))
