"""Figures as the cells of a table."""

from marksheet.analysis.comparison import Comparison
from marksheet.document import numbers
from marksheet.document.blocks import Column, Ranged
from marksheet.document.phrases import metric_name
from marksheet.document.text import NOTHING, Printed, Text, say
from marksheet.stats.figures import Figure
from marksheet.stats.metrics import ACCURACY, Metric


def value_of(figure: Figure, metric: Metric = ACCURACY) -> Printed:
    return numbers.measure(figure.value, metric, numbers.extra_digits(figure))


def ranged(figure: Figure, metric: Metric = ACCURACY, why_undefined: Text = NOTHING) -> Ranged:
    if figure.value is None:
        return Ranged(numbers.DASH, why_undefined)
    if figure.low is None:
        return Ranged(value_of(figure, metric))
    low, high = (numbers.measure(end, metric, numbers.extra_digits(figure)) for end in (figure.low, figure.high))
    span = Printed(f"{low}–{high}".replace("%", "")) if metric.is_share else say("words.span", low=low, high=high)
    return Ranged(value_of(figure, metric), span)


def ranged_change(figure: Figure, metric: Metric = ACCURACY) -> Ranged:
    value, low, high = (numbers.change(end, metric, numbers.extra_digits(figure)) for end in figure)
    return Ranged(value, NOTHING if figure.low is None else say("words.span", low=low, high=high))


def before_and_now(comparison: Comparison, metric: Metric) -> list[Text | Ranged]:
    """And the change."""
    change = comparison[metric].figure
    values = [numbers.measure(each, metric, numbers.extra_digits(change)) for each in comparison.values(metric)]
    return [*values, ranged_change(change, metric)]


def metric_column(metric: Metric) -> Column:
    return Column(metric_name(metric), "ranged")
