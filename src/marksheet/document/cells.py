"""Figures as the cells of a table."""

from marksheet.analysis.comparison import Comparison
from marksheet.document import numbers
from marksheet.document.blocks import Column, WithInterval
from marksheet.document.phrases import metric_name
from marksheet.document.text import NOTHING, Printed, Text, say
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import ACCURACY, F1, PRECISION, RECALL, Metric

REPORTED = (PRECISION, RECALL, F1)  # for each class


def value_of(estimate: Estimate, metric: Metric = ACCURACY) -> Printed:
    return numbers.measure(estimate.value, metric, numbers.extra_digits(estimate))


def with_interval(estimate: Estimate, metric: Metric = ACCURACY, why_undefined: Text = NOTHING) -> WithInterval:
    if estimate.value is None:
        return WithInterval(numbers.DASH, why_undefined)
    if estimate.low is None:
        return WithInterval(value_of(estimate, metric))
    low, high = (numbers.measure(end, metric, numbers.extra_digits(estimate)) for end in (estimate.low, estimate.high))
    span = Printed(f"{low}–{high}".replace("%", "")) if metric.is_share else say("words.span", low=low, high=high)
    return WithInterval(value_of(estimate, metric), span)


def before_and_now(comparison: Comparison, metric: Metric) -> list[Text | WithInterval]:
    """And the change."""
    return subtraction(*comparison.values(metric), comparison[metric].estimate, metric)


def subtraction(before: float | None, now: float | None, change: Estimate, metric: Metric) -> list[Text | WithInterval]:
    """Two values and their difference, which agree as printed."""
    extra = _digits_that_agree(before, now, change)
    if before is not None and now is not None and change.value is not None:
        change = change._replace(value=_as_printed(before, now, extra) or change.value)
    value, low, high = (numbers.change(end, metric, extra) for end in change)
    span = NOTHING if change.low is None else say("words.span", low=low, high=high)
    return [numbers.measure(before, metric, extra), numbers.measure(now, metric, extra), WithInterval(value, span)]


def changes_digits(comparison: Comparison, metric: Metric) -> int:
    """The extra decimals that the metric's change is printed with, wherever it stands."""
    return _digits_that_agree(*comparison.values(metric), comparison[metric].estimate)


def printed_change(comparison: Comparison, metric: Metric) -> float:
    before, now = (each or 0.0 for each in comparison.values(metric))
    return _as_printed(before, now, changes_digits(comparison, metric)) or comparison[metric].value


def _digits_that_agree(before: float | None, now: float | None, change: Estimate) -> int:
    """Where rounding would part them, one more decimal makes it too small to matter which of the two is printed."""
    extra = numbers.extra_digits(change)
    if before is None or now is None:
        return extra
    printed = _as_printed(before, now, extra)
    agrees = printed == float(numbers.rounded(now - before, 3 + extra)) and (printed or abs(now - before) < 1e-12)
    return extra if agrees else extra + 1


def _as_printed(before: float, now: float, extra: int) -> float:
    """A share's one decimal is its third as a fraction, as for any other metric."""
    return float(numbers.rounded(now, 3 + extra) - numbers.rounded(before, 3 + extra))


def metric_column(metric: Metric) -> Column:
    return Column(metric_name(metric), "ranged")
