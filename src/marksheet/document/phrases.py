"""How sentences name things: classes, groups, metrics, lists and intervals."""

from collections.abc import Sequence

from marksheet.analysis.report import BaselineComparison
from marksheet.document import numbers
from marksheet.document.text import TERM, Link, Name, Text, say
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import ACCURACY, Metric
from marksheet.stats.performance import ClassPerformance
from marksheet.stats.tally import GroupValue


def class_name(of: ClassPerformance) -> Text:
    """A bare number would run into the counts beside it, so it gets the word "class"."""
    is_number = of.name.lstrip("-").replace(".", "", 1).isdecimal()
    return say("words.numbered_class", name=of.name) if is_number else Name(of.name)


def group_name(value: GroupValue) -> Text:
    return value or say("words.pooled_groups" if value is None else "words.empty_group")


def where(column: str, value: GroupValue) -> Text:
    return say(
        f"words.where.{'named' if value else 'pooled' if value is None else 'empty'}", column=column, value=value
    )


def where_any(column: str, values: Sequence[str]) -> Text:
    if len(values) == 1:
        return where(column, values[0])
    *others, last = (Name(value) if value else group_name(value) for value in values)
    return say("words.where.any", column=column, values=_with_commas(others), last=last)


def byline(author: str) -> Text:
    return say(f"page_one.summary.{'signed' if author else 'unsigned'}", author=author)


def baseline_name(versus: BaselineComparison) -> Text:
    return say("words.reference_run", date=versus.date) if versus.date else Name(versus.baseline)


def metric_name(metric: Metric) -> Text:
    return Link(TERM + metric.term, metric_words(metric, "name"))


def metric_words(metric: Metric, part: str) -> Text:
    """Every top-k accuracy has the same words, with its own k."""
    return say(f"glossary.{metric.family if metric.k else metric.name}.{part}", k=metric.k)


def listed(items: Sequence[Text], most: int = 3) -> Text:
    """One more than `most` is named too, as "and 1 more" is no shorter."""
    if len(items) > most + 1:
        return say("words.list.more", items=_with_commas(items[:most]), n=len(items) - most)
    return say("words.list.and", items=_with_commas(items[:-1]), last=items[-1]) if len(items) > 1 else items[0]


def likely(estimate: Estimate, digits: int) -> Text:
    """A share's interval."""
    case = "at_least" if estimate.value == 1 else "at_most" if estimate.value == 0 else "between"
    return say(
        f"words.likely.{case}", low=numbers.percent(estimate.low, digits), high=numbers.percent(estimate.high, digits)
    )


def points(change: float, metric: Metric = ACCURACY, extra_digits: int = 0) -> Text:
    """A change without its sign."""
    size = numbers.size_of_change(change, metric, extra_digits)
    return say("words.points", size=size) if metric.is_share else size


def _with_commas(items: Sequence[Text]) -> Text:
    return tuple(part for each in items for part in (say("words.list.comma"), each))[1:]
