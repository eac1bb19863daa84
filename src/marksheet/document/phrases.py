"""The names that messages are given: of classes, groups, metrics and what was measured."""

from collections.abc import Sequence

from marksheet.analysis.monitoring import Drift
from marksheet.analysis.report import BaselineComparison, EvaluationReport
from marksheet.analysis.segments import FoundSegment
from marksheet.document import numbers
from marksheet.document.text import TERM, Link, Listed, Name, Sentence, Text, say
from marksheet.stats.metrics import ACCURACY, Metric
from marksheet.stats.performance import ClassPerformance
from marksheet.stats.scores import Target
from marksheet.stats.tally import GroupValue
from marksheet.stats.task import Task


def class_name(of: ClassPerformance) -> Text:
    """A bare number would run into the counts beside it, so it gets the word "class"."""
    is_number = of.name.lstrip("-").replace(".", "", 1).isdecimal()
    return say("words.numbered_class", name=of.name) if is_number else Name(of.name)


def group_name(value: GroupValue) -> Text:
    return value or say(f"words.group.name.{'pooled' if value is None else 'empty'}")


def group_label(column: str, value: GroupValue) -> Text:
    """With its column."""
    return say("words.group" + ("" if value else ".pooled" if value is None else ".empty"), column=column, value=value)


def segment_name(segment: FoundSegment) -> Text:
    """Such as "plan is “family” and region is “south”"."""
    parts = (
        say("segments.condition" + ".empty" * (not value), column=column, value=value)
        for column, value in segment.conditions
    )
    return Listed(tuple(parts))


def baseline_name(versus: BaselineComparison | Drift) -> Text:
    return say("words.reference_run", date=versus.date) if versus.date else Name(versus.baseline)


def the_baseline(versus: BaselineComparison, with_name: bool = False) -> Text:
    """Beside a result, a bare name such as “current” could be taken for the model's own."""
    if versus.date:
        return baseline_name(versus)
    return say("words.named_baseline" if with_name else "words.baseline", name=versus.baseline)


def byline(author: str) -> Text:
    return say(f"page_one.summary.{'signed' if author else 'unsigned'}", author=author)


def metric_title(metric: Metric, part: str = "", task: Task | None = None) -> Sentence:
    """Or another part of its entry in the glossary. Every top-k accuracy has the same words, with its own k."""
    if metric.at and metric.base:
        names = {"name": metric_title(metric.base, part.replace(".gloss", "")), "base": metric.base.name}
        return say(f"glossary.at.{metric.at.fixed}{part}", **names, target=target_of(metric.at))
    if metric.is_a_group_ratio and metric.base:
        names = {"name": metric_title(metric.base, part.replace(".gloss", ".inline"))}
        return say(f"glossary.ratio_of{part}", **names)
    key = f"glossary.{metric.family if metric.k else metric.name}{part}"
    return say(key, k=metric.k, per=per(metric), task=(task or Task).name, place="use" if metric.is_in_use else "test")


def per(metric: Metric) -> Text:
    """What a cost is the mean of."""
    return metric.per or say("words.case")


def score_scale(evaluation: EvaluationReport) -> dict[str, str]:
    """What kind of score it has, and which end of it is positive."""
    return {
        "scale": "probability" if evaluation.scores and evaluation.scores.calibration else "other",
        "side": "low" if evaluation.low_score_is_positive else "high",
    }


def target_of(target: Target) -> Text:
    return numbers.count(target.value) if target.is_a_count else numbers.exact_percent(target.value)


def point_name(target: Target) -> Text:
    return say(f"decisions.point.{target.fixed}", target=target_of(target))


def metric_name(metric: Metric) -> Text:
    return Link(TERM + metric.term, metric_title(metric))


def inline_name(metric: Metric) -> Text:
    return Link(TERM + metric.term, metric_title(metric, ".inline"))


def gloss(metric: Metric, task: Task) -> Text:
    return metric_title(metric, ".gloss", task)


def measured(
    metric: Metric,
    label: Text | None = None,
    *,
    group: Text | None = None,
    every_group_by: str | None = None,
    prevalence: float | None = None,
) -> Text:
    """Such as "Recall for “Refund” in region “North”". Without a `label`, a class's metric is for every class."""
    classes = "whole" if metric.level != "class" else "class" if label else "every_class"
    groups = "group" if group else "every_group" if every_group_by else "overall"
    name = say(f"words.measure.{classes}.{groups}", metric=metric, label=label, group=group, column=every_group_by)
    return (
        say("words.measure.in_use", measure=name, prevalence=numbers.exact_percent(prevalence)) if prevalence else name
    )


def measured_for(evaluation: EvaluationReport, metric: Metric) -> Text:
    """As a result for the whole model, a class's metric is the positive class's."""
    positive = evaluation.positive_class
    return measured(metric, class_name(positive) if positive else None)


def unit_of(evaluation: EvaluationReport) -> Text:
    """What the rows are called."""
    return evaluation.unit if evaluation.has_own_unit else say("words.examples")


def counted(evaluation: EvaluationReport) -> Text:
    """What the counts are counts of."""
    unit = say("words.predictions") if evaluation.performance.tally.distinct else unit_of(evaluation)
    return say("words.weighted", unit=unit) if evaluation.sampling.has_weights else unit


def clusters_of(evaluation: EvaluationReport) -> Text:
    """What the clusters are called."""
    sampling = evaluation.sampling
    if not sampling.has_named_clusters:
        return unit_of(evaluation)
    return sampling.cluster_unit or say(
        "words.clusters" + ".named" * bool(sampling.cluster_noun), noun=sampling.cluster_noun
    )


def listed(items: Sequence[Text], most: int = 3) -> Text:
    """One more than `most` is named too, as "and 1 more" is no shorter."""
    if len(items) > most + 1:
        items = [*items[:most], say("words.others", n=len(items) - most)]
    return Listed(tuple(items))


def unsigned(change: float, metric: Metric, extra_digits: int = 0) -> Text:
    return numbers.with_unit(numbers.in_points(abs(change), metric, extra_digits), metric.unit)


def points(change: float, metric: Metric = ACCURACY, extra_digits: int = 0) -> Text:
    """A change without its sign."""
    return _with_points(unsigned(change, metric, extra_digits), metric)


def signed_points(change: float, metric: Metric = ACCURACY, extra_digits: int = 0) -> Text:
    return _with_points(numbers.change(change, metric, extra_digits), metric)


def exact_limit(limit: float, metric: Metric, is_change: bool = False) -> Text:
    """As the user typed it."""
    if not metric.is_share:
        return numbers.with_unit(numbers.exact(limit), metric.unit)
    return _with_points(numbers.exact(round(100 * limit, 8)), metric) if is_change else numbers.exact_percent(limit)


def _with_points(size: Text, metric: Metric) -> Text:
    return say("words.points", size=size) if metric.is_share else size
