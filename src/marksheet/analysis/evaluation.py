"""Each evaluation's own estimates, before it is compared with anything."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import starmap

from marksheet.analysis.fairness import fairness_of
from marksheet.analysis.groups import Group, slices_of
from marksheet.analysis.monitoring import Labelling
from marksheet.analysis.prevalence import AtPrevalence, prevalence_in
from marksheet.analysis.report import EvaluationReport
from marksheet.analysis.requested import Request
from marksheet.analysis.score_report import ConfidenceReport, ScoreReport
from marksheet.config.decisions import ChosenThreshold
from marksheet.counting.distributions import PredictionCounter
from marksheet.counting.evaluations import Counts, EvaluationCounts
from marksheet.errors import MarksheetError, quoted
from marksheet.stats.metrics import COST, METRICS, PSI, Metric, the_metric, usual_headline
from marksheet.stats.performance import Performance, measure, of_scores
from marksheet.stats.scores import ScoreSums
from marksheet.stats.tally import GroupValue


def evaluate_counts(counted: EvaluationCounts) -> EvaluationReport:
    settings, scores = counted.settings, counted.scores
    performance = _measure(counted.whole, counted.names)
    in_use, request = None, _request(counted)
    if settings.prevalence and counted.positive:
        in_use = AtPrevalence.of(performance, counted.positive, settings.prevalence)
    performance = request.applied_to(performance)

    def group(value: GroupValue, counts: Counts) -> Group:
        own = _measure(counts, counted.names)
        return Group(value, request.for_group(prevalence_in(own, in_use, counted.positive)).applied_to(own))

    counter = PredictionCounter(counted)
    sides = counter.by_labelling() if settings.has_labels and performance.tally.unlabelled else None
    groups = {column: list(starmap(group, by_value.items())) for column, by_value in counted.groups.items()}
    return EvaluationReport(
        name=settings.name,
        performance=performance,
        unit=settings.unit,
        positive=counted.positive,
        sources=counted.sources,
        notes=counted.notes,
        slices=slices_of(performance, groups),
        fairness={column: fairness_of(counted, column) for column in settings.references},
        scores=ScoreReport.of(scores) if scores else None,
        threshold_is_assumed=_is_threshold_assumed(counted),
        chosen=settings.threshold if isinstance(settings.threshold, ChosenThreshold) else None,
        low_score_is_positive=settings.low_score_is_positive,
        request=request,
        added_sections=counted.wishes.sections if settings.has_labels else frozenset(),
        sampling=counted.sampling,
        in_use=in_use,
        headline=request.with_unit(_headline(counted, performance)),
        labelling=Labelling.of(performance, *sides) if sides else None,
        min_group=settings.min_group,
        facts=settings.facts,
        swaps=counted.swaps,
        confidence=ConfidenceReport.of(counted.confidence, performance) if counted.confidence else None,
    )


def refuse_unmeasured(metric: Metric, performance: Performance, where: str) -> None:
    """`where` says what asks for it."""
    if metric.level in ("class", "rows", "drift") or metric.name in performance.metrics:
        return
    if metric.level == "cost":
        raise MarksheetError(f"{where} cost, which needs `costs`.")
    if metric.on_request:
        score = ", and its score" * (metric.level == "scores")
        raise MarksheetError(f"{where} {metric.name}, which needs a `positive` class{score}.")
    needs = {
        "nothing": "columns.score or columns.class_scores",
        "one_class": "one class for each example",
        "grades": "`ordinal: true`",
        "sets": "`task: multilabel`",
        "ranks": f"`top_k: [{metric.k}]`",
    }
    raise MarksheetError(f"{where} {metric.name}, which needs {needs[metric.needs]}.")


def _request(counted: EvaluationCounts) -> Request:
    settings, metrics = counted.settings, [COST] if counted.prices else []
    if settings.headline and (headline := the_metric(settings.headline)).level == "class":
        if counted.positive is None:
            average = f" For an average, use macro_{headline.name}." if f"macro_{headline.name}" in METRICS else ""
            raise MarksheetError(
                f"The `headline` of {quoted(settings.name)} is {headline.name}, which needs two classes, and one of "
                f"them as `positive`.{average}"
            )
        metrics.append(headline)
    metrics += [
        each for each in counted.wishes.metrics if each.level == "positive" and counted.positive and settings.has_labels
    ]
    return Request(tuple(metrics), counted.positive, counted.prices, settings.prevalence)


def _headline(counted: EvaluationCounts, performance: Performance) -> Metric:
    settings = counted.settings
    if not settings.has_labels:
        return PSI
    metric = the_metric(settings.headline) if settings.headline else usual_headline(performance.task)
    refuse_unmeasured(metric, performance, f"The `headline` of {quoted(settings.name)} is")
    return metric


def with_scores(performance: Performance, sums: ScoreSums) -> Performance:
    return performance.with_estimates(of_scores(sums))


def _is_threshold_assumed(counted: EvaluationCounts) -> bool:
    scores = counted.scores
    has_one_half = scores and (scores.sums.losses or counted.settings.low_score_is_positive)
    has_threshold = scores and (scores.thresholds or scores.label_thresholds)
    return bool(has_one_half and has_threshold) and counted.predicts_from_scores and counted.settings.threshold is None


def _measure(counts: Counts, names: Mapping[str, str]) -> Performance:
    performance = measure(counts.tally, names)
    if performance.repeats and counts.score_sums:
        performance = replace(performance, repeats=performance.repeats.with_scores(counts.score_sums_by_repeat))
    return with_scores(performance, counts.score_sums) if counts.score_sums else performance
