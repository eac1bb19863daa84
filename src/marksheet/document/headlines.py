"""The metric that leads. Accuracy on single classes has plain words of its own, and any other goes by its name."""

from collections.abc import Sequence

from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.phrases import likely, metric_name
from marksheet.document.task_words import words_for
from marksheet.document.text import Printed, Text, say
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import ACCURACY, Metric
from marksheet.stats.performance import Performance


def sentence_case(performance: Performance, metric: Metric) -> str:
    """The part of a sentence's key that says which."""
    return words_for(performance.task).accuracy if metric is ACCURACY else "named"


def is_plain(evaluation: EvaluationReport) -> bool:
    return sentence_case(evaluation.performance, evaluation.headline) == "accuracy"


def name_in_prose(performance: Performance, metric: Metric) -> Text:
    return say("words.accuracy") if sentence_case(performance, metric) == "accuracy" else metric_name(metric)


def headline_in_prose(evaluation: EvaluationReport) -> Text:
    return name_in_prose(evaluation.performance, evaluation.headline)


def shared_headline(evaluations: Sequence[EvaluationReport]) -> Metric:
    """For setting them side by side. Every task has an accuracy."""
    first = evaluations[0].headline
    return first if all(each.headline is first for each in evaluations) else ACCURACY


def shown(value: float | None, metric: Metric, digits: int = 1) -> Printed:
    """`digits` is the decimals of a percentage."""
    return numbers.percent(value, digits) if metric.is_share else numbers.measure(value, metric, max(digits - 1, 0))


def likely_range(estimate: Estimate, metric: Metric, digits: int = 1) -> Text:
    if estimate.low is None:
        return say("words.likely.no_range")
    if metric.is_share:
        return likely(estimate, digits)
    return say(
        "words.likely.between", low=shown(estimate.low, metric, digits), high=shown(estimate.high, metric, digits)
    )
