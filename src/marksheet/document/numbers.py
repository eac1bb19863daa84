"""Numbers as they are rounded. A share has one decimal and any other metric three, unless that would mislead."""

import math
import unicodedata
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from marksheet.document.text import Numeral, Printed, Styled, Text, say
from marksheet.stats.estimates import FLOAT_ERROR
from marksheet.stats.metrics import ACCURACY, Metric

DASH, INFINITY = Printed("–"), Printed("∞")
_WHOLE_FROM = 100
_MOST_EXTRA_DIGITS = 7


def rounded(value: float | Decimal, digits: int, scale: int = 1) -> Decimal:
    """Halves go up, as on a calculator, and float error does not decide which way."""
    return (Decimal(f"{value:.14g}") * scale).quantize(Decimal(1).scaleb(-digits), ROUND_HALF_UP) + 0


@lru_cache(maxsize=4096)
def count(value: float) -> Numeral:
    """A sum of weights keeps decimals only where it is small."""
    if abs(value) >= _WHOLE_FROM or abs(value - round(value)) < 1e-9 * abs(value) or not value:
        return Numeral(Decimal(round(float(value))), 0, unrounded=value)
    digits = max(1, 1 - math.floor(math.log10(abs(value))))
    return Numeral(rounded(value, digits), digits, unrounded=value)


def signed_count(value: float) -> Numeral:
    return replace(count(value), is_signed=True)


def fixed(value: float, digits: int, scale: int = 1) -> Numeral:
    """With more digits where it would round to a false 0 or 1."""
    ends = (0, scale, -scale)
    while rounded(value, digits, scale) in ends and rounded(value, 10, scale) not in ends:
        digits += 1
    return Numeral(rounded(value, digits, scale), digits, unrounded=value, scale=scale)


def decimal(value: float | None, digits: int = 3) -> Numeral | Printed:
    return DASH if value is None else fixed(value, digits)


@lru_cache(maxsize=4096)  # a table of many classes repeats the same few shares
def percent(value: float | None, digits: int = 1) -> Numeral | Printed:
    return DASH if value is None else replace(fixed(value, 0 if value in (0, 1) else digits, 100), is_percent=True)


def measure(value: float | None, metric: Metric = ACCURACY, extra_digits: int = 0) -> Text:
    """A value on its metric's own scale."""
    if metric.level == "cost" and value is not None:
        return with_unit(_mean_cost(value, extra_digits), metric.unit)
    if metric.level == "rows":
        return DASH if value is None else count(value)
    return percent(value, 1 + extra_digits) if metric.is_share else decimal(value, 3 + extra_digits)


def in_points(value: float, metric: Metric = ACCURACY, extra_digits: int = 0) -> Numeral:
    """A difference: in points for a share, and else on the metric's scale."""
    value = 0.0 if abs(value) < FLOAT_ERROR else value
    if metric.level == "rows":
        return count(value)
    if metric.level == "cost":
        return _mean_cost(value, extra_digits)
    return fixed(value, 1 + extra_digits, 100) if metric.is_share else fixed(value, 3 + extra_digits)


def change(value: float | None, metric: Metric = ACCURACY, extra_digits: int = 0) -> Text:
    if value is None:
        return DASH
    return with_unit(replace(in_points(value, metric, extra_digits), is_signed=True), metric.unit)


def _mean_cost(value: float, extra_digits: int) -> Numeral:
    return fixed(value, _digits_of_a_cost(value) + extra_digits)


def _digits_of_a_cost(value: float) -> int:
    """Two decimals, or as many as two significant digits need. From 1,000 up, none."""
    size = math.floor(math.log10(abs(value))) if value else 0
    return 0 if size >= 3 else max(2, 1 - size)


def with_unit(number: Numeral, unit: str | None) -> Text:
    """A currency's sign goes before the number, and any other unit after it."""
    if unit is None:
        return number
    if not is_currency(unit):
        return say("words.unit.after", amount=number, unit=unit)
    sign = "−" if number.value < 0 else "+" * (number.is_signed and number.value > 0)
    size = Numeral(abs(number.value), 2 if number.digits == 1 else number.digits, unrounded=number.exact)
    return Styled("amount", say("words.unit.before", sign=Printed(sign), amount=size, unit=unit))


def short_amount(value: float, unit: str | None) -> Text:
    """For a price or a tick. A word such as "hours" has no singular here, so it goes only with a total."""
    return with_unit(amount(value), unit if is_currency(unit) else None)


def is_currency(unit: str | None) -> bool:
    return unit is not None and unicodedata.category(unit[-1]) == "Sc"


def digits_apart(*values: float | None, metric: Metric = ACCURACY) -> int:
    """The extra decimals with which different values are shown as different."""
    distinct = {rounded(value, 10) for value in values if value is not None}
    usual = min((_digits_of_a_cost(float(each)) for each in distinct), default=0) if metric.level == "cost" else 3
    enough = (
        each for each in range(_MOST_EXTRA_DIGITS) if len({rounded(v, usual + each) for v in distinct}) == len(distinct)
    )
    return next(enough, _MOST_EXTRA_DIGITS)


def exact(value: float) -> Numeral:
    """A number that a user typed, or a threshold to copy, in full."""
    number = Decimal(repr(float(value))).normalize() + 0
    digits = max(-int(number.as_tuple().exponent), 0)
    return Numeral(number, digits)


def exact_percent(value: float) -> Numeral:
    return replace(exact(round(100 * value, 8)), is_percent=True)


def amount(value: float) -> Numeral:
    return exact(float(f"{value:.12g}"))


def about(threshold: float) -> Numeral:
    return replace(exact(float(f"{threshold:.5g}")), unrounded=threshold)


def p_value(value: float) -> Numeral:
    """It must not round across 0.05."""
    digits = 2 if value >= 0.1 else 3 if value >= 0.01 else 4
    return fixed(value, max(digits, 3 + extra) if (extra := digits_apart(value, 0.05)) else digits)


def adds_up(before: float, now: float, change: float, metric: Metric) -> bool:
    """Whether the change, as it is shown, is the difference of the two values as they are."""
    shown_before, shown_now, shown = (in_points(each, metric).value for each in (before, now, change))
    return shown_now - shown_before == shown
