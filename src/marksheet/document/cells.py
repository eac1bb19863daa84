"""Estimates with their confidence intervals, in tables and in sentences."""

from collections.abc import Sequence
from dataclasses import replace

from marksheet.analysis.comparison import Comparison
from marksheet.document import numbers
from marksheet.document.blocks import Column, Row, Table, WithInterval
from marksheet.document.phrases import metric_name, signed_points
from marksheet.document.text import NOTHING, Numeral, Styled, Text, say
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import ACCURACY, COST, F1, PRECISION, RECALL, Metric

REPORTED = (PRECISION, RECALL, F1)  # for each class


def interval_ends(estimate: Estimate, metric: Metric, is_change: bool = False) -> dict[str, Text]:
    """As the values `low` and `high` of a message, or nothing where it has no interval."""
    if estimate.low is None:
        return {}
    if estimate.is_infinite:
        return {"low": numbers.measure(estimate.low, metric), "high": numbers.INFINITY}
    shown, extra = (
        numbers.change if is_change else numbers.measure,
        min(numbers.digits_apart(*estimate[1:], metric=metric), 2),
    )
    return {"low": shown(estimate.low, metric, extra), "high": shown(estimate.high, metric, extra)}


def value_in(estimate: Estimate, metric: Metric, extra_digits: int = 0) -> Text:
    return numbers.INFINITY if estimate.is_infinite else numbers.measure(estimate.value, metric, extra_digits)


def short_interval(estimate: Estimate, metric: Metric = ACCURACY, is_change: bool = False) -> Text:
    """For beside its value, which has the percent sign or the unit."""
    if not (ends := interval_ends(estimate, COST if metric.unit else metric, is_change)):
        return NOTHING
    if is_change or not metric.is_share:
        return say("words.interval", **ends)
    return say(
        "words.interval.short", **{k: replace(v, is_percent=False) for k, v in ends.items() if isinstance(v, Numeral)}
    )


def labelled_interval(estimate: Estimate, metric: Metric, is_change: bool = False) -> Text:
    ends = interval_ends(estimate, metric, is_change)
    return say("words.interval.labelled", **ends) if ends else NOTHING


def in_a_sentence(estimate: Estimate, metric: Metric = ACCURACY, is_change: bool = False) -> Text:
    value = signed_points(estimate.value or 0.0, metric) if is_change else value_in(estimate, metric)
    ends = interval_ends(estimate, metric, is_change)
    return say("words.with_interval", value=value, **ends) if ends else value


def with_interval(estimate: Estimate, metric: Metric = ACCURACY, why_undefined: Text = NOTHING) -> WithInterval:
    if estimate.value is None and not estimate.is_infinite:
        return WithInterval(numbers.DASH, why_undefined)
    return WithInterval(value_in(estimate, metric), short_interval(estimate, metric))


def change_cell(change: Estimate, metric: Metric, is_strong: bool = False) -> WithInterval:
    value = numbers.change(change.value, metric)
    return WithInterval(Styled("strong", value) if is_strong else value, short_interval(change, metric, is_change=True))


def before_and_now(comparison: Comparison, metric: Metric) -> list[Text | WithInterval]:
    """And the change."""
    values = (numbers.measure(each, metric) for each in comparison.values(metric))
    return [*values, change_cell(comparison[metric].estimate, metric)]


def metric_column(metric: Metric) -> Column:
    return Column(metric_name(metric), "ranged")


def changes_table(corner: Text, rows: Sequence[Row]) -> Table:
    """Each row has what `before_and_now` gives, and a conclusion."""
    columns = [Column(say("words.before")), Column(say("words.now")), Column(say("words.change"), "ranged")]
    return Table(corner, [*columns, Column(say("words.conclusion"), "words")], rows)
