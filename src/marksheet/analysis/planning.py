"""How many examples to collect, before there is a test."""

import math
from dataclasses import dataclass

from marksheet.analysis.findings.sampling import ENOUGH_CLUSTERS
from marksheet.errors import MarksheetError, percent_hint, quoted
from marksheet.stats.estimates import FLOAT_ERROR, Z
from marksheet.stats.intervals import student
from marksheet.stats.metrics import ACCURACY, NPV, PRECISION, RECALL, SPECIFICITY, Metric, metric_named
from marksheet.stats.power import MOST_EXAMPLES, USUAL_POWER, size_for_a_change, size_for_a_limit
from marksheet.stats.variance import ASSUMED_CORRELATION

_OF_THE_TRUTH = (ACCURACY, RECALL, SPECIFICITY)  # whose trials are the same for any model
_MOST_IN_ALL = 10**12
_PLANNED = (*_OF_THE_TRUTH, PRECISION, NPV)


@dataclass(frozen=True)
class Study:
    """What is to be shown, and what is assumed."""

    metric: Metric
    expected: float
    min: float | None = None
    max: float | None = None
    baseline: float | None = None
    max_drop: float | None = None
    disagreement: float | None = None
    power: float = USUAL_POWER
    prevalence: float | None = None
    cluster_size: float | None = None
    correlation: float | None = None

    @property
    def share_changed(self) -> float:
        """That only one of the two models gets right. By default, their errors are independent."""
        baseline = self.baseline or 0.0
        independent = self.expected * (1 - baseline) + baseline * (1 - self.expected)
        return independent if self.disagreement is None else self.disagreement

    @property
    def within_clusters(self) -> float:
        return ASSUMED_CORRELATION if self.correlation is None else self.correlation


@dataclass(frozen=True)
class SamplePlan:
    study: Study
    needed: int  # of the examples that the metric is measured on: for recall, those of the class
    examples: int | None  # in all, where that is known
    clusters: int | None


def planned_metric(name: str) -> Metric:
    if (metric := metric_named(name)) is None or metric not in _PLANNED:
        names = ", ".join(each.name for each in _PLANNED)
        raise MarksheetError(f"A plan is for a proportion, so its metric is one of {names}, and not {quoted(name)}.")
    return metric


def plan_for(study: Study) -> SamplePlan:
    _check(study)
    if study.baseline is None:
        limit = study.max if study.min is None else study.min
        size = size_for_a_limit(study.expected, limit or 0.0, study.power, in_clusters=study.cluster_size is not None)
    else:
        gain, changed = study.expected - study.baseline, study.share_changed
        size = size_for_a_change((changed + gain) / 2, max(changed - gain, 0) / 2, study.max_drop or 0.0, study.power)
    if size is None:
        raise MarksheetError(f"So small a margin would need more than {MOST_EXAMPLES:,} examples.")
    share = {RECALL: study.prevalence, SPECIFICITY: study.prevalence and 1 - study.prevalence, ACCURACY: 1}.get(
        study.metric
    )
    clusters = None
    if study.cluster_size:
        clusters = _clusters_worth(size, study.cluster_size, study.within_clusters)
        size = _whole(clusters * study.cluster_size)
    if share and size > share * _MOST_IN_ALL:
        raise MarksheetError(f"At so extreme a prevalence, the test would need more than {_MOST_IN_ALL:,} examples.")
    return SamplePlan(study, size, _whole(size / share) if share else None, clusters)


def _clusters_worth(examples: int, size: float, correlation: float) -> int:
    """With Kish's design effect, and Korn and Graubard's allowance for the degrees of freedom."""
    plain = examples * (1 + (size - 1) * correlation) / size
    clusters = max(_whole(plain), ENOUGH_CLUSTERS)
    while clusters < plain * float(student(clusters - 1) / Z) ** 2:
        clusters += 1
    return clusters


def _whole(number: float) -> int:
    return math.ceil(round(number, 6))


def _check(study: Study) -> None:
    shares = ("expected", "min", "max", "baseline", "max_drop", "power", "prevalence")
    for name in (*shares, "disagreement", "correlation"):
        value = getattr(study, name)
        if value is not None and not (0 < value < 1 or (value in (0, 1) and name not in shares)):
            raise MarksheetError(f"{name} must lie between 0 and 1{percent_hint(value)}.")
    expected, compares = study.expected, study.baseline is not None
    gain = expected - (study.baseline or 0)
    problems = {
        "Give exactly one of min, max and baseline.": [study.min, study.max, study.baseline].count(None) != 2,
        "max_drop and disagreement need a baseline.": not compares
        and (study.max_drop, study.disagreement) != (None, None),
        "The expected value does not meet the limit, so no test could show that it does.": not (study.min or 0)
        < expected
        < (study.max or 1),
        "A comparison can be planned for accuracy, recall or specificity.": compares
        and study.metric not in _OF_THE_TRUTH,
        "The expected value must be above the baseline, less any max_drop.": compares
        and gain + (study.max_drop or 0) < FLOAT_ERROR,
        "With these two values, that disagreement is impossible.": compares
        and not abs(gain) - FLOAT_ERROR
        <= study.share_changed
        <= 1 - abs(1 - expected - (study.baseline or 0)) + FLOAT_ERROR,
        "prevalence goes with recall or specificity.": study.prevalence and study.metric not in (RECALL, SPECIFICITY),
        "correlation needs a cluster_size.": study.correlation is not None and study.cluster_size is None,
        "cluster_size must be 1 or more.": study.cluster_size is not None
        and not 1 <= study.cluster_size <= MOST_EXAMPLES,
    }
    for message in (message for message, applies in problems.items() if applies):
        raise MarksheetError(message)
