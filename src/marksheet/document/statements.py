"""A model's results as sentences: the plain meaning first, and the term after it."""

from collections.abc import Iterator

from marksheet.analysis.comparison import BeforeAndNow
from marksheet.analysis.fairness import Fairness
from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.cells import in_a_sentence, value_in
from marksheet.document.drift import without_labels
from marksheet.document.phrases import (
    class_name,
    counted,
    gloss,
    group_label,
    measured,
    measured_for,
    per,
    score_scale,
    target_of,
    unit_of,
)
from marksheet.document.text import Styled, Text, in_a_row, say
from marksheet.stats.estimates import FLOAT_ERROR
from marksheet.stats.metrics import (
    ACCURACY,
    COST,
    MAJORITY_ACCURACY,
    MICRO_PRECISION,
    MICRO_RECALL,
    PRECISION,
    PSI,
    RECALL,
    SELECTION_RATE,
    SPECIFICITY,
    WITHIN_ONE,
    Metric,
    main_metric_at,
    ratio_of,
    top_k_accuracy,
)
from marksheet.stats.performance import ClassPerformance
from marksheet.stats.tally import GroupValue

_MOST_POINTS, _MOST_RATIOS = 5, 2
_IN_PLAIN_WORDS = {each.name for each in (ACCURACY, RECALL, PRECISION, SPECIFICITY, COST, PSI)}
OF_LABELS = (MICRO_RECALL, MICRO_PRECISION)


def statement(
    evaluation: EvaluationReport,
    metric: Metric,
    values: BeforeAndNow,
    baseline: Text | None = None,
    of: ClassPerformance | None = None,
    group: Text | None = None,
    prevalence: float | None = None,
    limit: float | None = None,
) -> Text:
    """One result, beside the baseline's if there is one. It has enough digits to be told from that, and the `limit`."""
    of = of or (evaluation.positive_class if metric.level == "class" else None)
    (before, now), task, label = values, evaluation.performance.task, class_name(of) if of else None
    name = measured(metric, label, group=group, prevalence=prevalence)
    if now is None:
        return say("statements.undefined", measure=name)
    change = "none"
    if baseline and before is not None:
        change = "same" if abs(now - before) < FLOAT_ERROR else "up" if now > before else "down"
    prevalence = evaluation.request.prevalence if metric.is_in_use and not group else prevalence
    has_plain_words = metric.name in _IN_PLAIN_WORDS and task.has(metric.needs) and not (group and prevalence)
    has_plain_words |= metric in OF_LABELS and evaluation.performance.tally.counts_labels
    extra = max(numbers.digits_apart(now, other, metric=metric) for other in (before, limit))
    return say(
        f"statements.{metric.name if has_plain_words else 'count' if metric.level == 'rows' else 'other'}",
        place="group" if group else "use" if prevalence else "test",
        change=change,
        value=numbers.measure(now, metric, extra),
        before=numbers.measure(before, metric, extra),
        baseline=baseline,
        measure=name,
        gloss=gloss(metric, task),
        label=label,
        per=per(metric),
        group=group,
        prevalence=numbers.exact_percent(prevalence or 0),
        unit=unit_of(evaluation),
    )


def ratio_statement(
    evaluation: EvaluationReport, fairness: Fairness, value: GroupValue, metric: Metric, limit: float | None = None
) -> Text:
    """One group's rate beside the reference's. With a `limit`, it leaves the interval to the requirement."""
    group, reference = fairness.groups[value], fairness.reference
    assert reference
    ratio = fairness.ratio(group, metric)
    shown = value_in(ratio, ratio_of(metric), numbers.digits_apart(ratio.value, limit))
    return say(
        "fairness.statement",
        group=group_label(fairness.column, value),
        metric=metric,
        kind=metric.name,
        label=evaluation.positive_class,
        unit=unit_of(evaluation),
        rate=group.rates[metric].estimate.value,
        other=reference.rates[metric].estimate.value,
        reference=reference.value,
        size="infinite" if ratio.is_infinite else "finite",
        ratio=Styled("strong", shown) if limit else in_a_sentence(ratio, ratio_of(metric)),
    )


def selection_rates(evaluation: EvaluationReport) -> Iterator[Text]:
    """For the first few columns, the group that is furthest from the reference, unless a requirement gives it."""
    gated = {gate.slice for gate in evaluation.gates if gate.metric is ratio_of(SELECTION_RATE)}
    for fairness in [each for column, each in evaluation.fairness.items() if column not in gated][:_MOST_RATIOS]:
        if group := fairness.furthest:
            yield ratio_statement(evaluation, fairness, group.value, SELECTION_RATE)


def counts_of(of: ClassPerformance) -> dict[str, object]:
    """What a message about one class may use."""
    counts = {"found": of.tp, "misses": of.fn, "false_positives": of.fp, "predicted": of.times_predicted}
    return {"label": of, "support": of.support, "recall": of.recall, "precision": of[PRECISION].value, **counts}


def overview(evaluation: EvaluationReport) -> Text:
    """For a model that has no page one of its own."""
    if not evaluation.has_labels:
        return in_a_row(say("drift.unknown"), without_labels(evaluation), *selection_rates(evaluation))
    performance, metric = evaluation.performance, evaluation.headline
    told: list[Text | None] = []
    if metric is not ACCURACY or not performance.task.has(ACCURACY.needs):
        result = in_a_sentence(performance[metric], metric)
        told.append(
            say(
                "statements.headline",
                measure=measured_for(evaluation, metric),
                gloss=gloss(metric, performance.task),
                result=result,
            )
        )
    if performance.task.has(ACCURACY.needs):
        counts = {"correct": performance.correct, "total": performance.total, "unit": counted(evaluation)}
        told += [say("statements.accuracy_in_full", result=in_a_sentence(performance[ACCURACY]), **counts)]
        told += [_guessing(evaluation)]
    return in_a_row(
        *told, *particulars(evaluation), *_at_points(evaluation), weakness(evaluation) if performance.wrong else None
    )


def weakness(evaluation: EvaluationReport) -> Text:
    classes = evaluation.breakdown
    if classes.positive and classes.positive.support:
        return say("statements.positive", unit=counted(evaluation), **counts_of(classes.positive))
    if len(classes.as_weak) + 1 < len(classes.contenders):
        key = "weakest" + ".sizeable" * (classes.weakest is not classes.weakest_first[0])
    else:
        key = "even" + ".sizeable" * (len(classes.contenders) < len(classes.supported))
    return say(f"statements.{key}", **counts_of(classes.weakest))


def particulars(evaluation: EvaluationReport) -> Iterator[Text]:
    """What only some tasks have."""
    performance, unit = evaluation.performance, unit_of(evaluation)
    if chosen := evaluation.chosen:
        rule, shown = chosen.choice[0], numbers.about(chosen.threshold)
        yield say(
            f"statements.chosen.{chosen.best or rule}",
            threshold=shown,
            digits="all" if shown == numbers.exact(chosen.threshold) else "some",
            target=None if chosen.best else target_of(chosen.target),
            **score_scale(evaluation),
            sure="yes" if chosen.sure else "no",
            rows="shared" if evaluation.notes.seen_in_choosing else "other" if chosen.chosen_on else "test",
            n=chosen.rows,
            label=evaluation.positive_class,
            unit=unit,
        )
    yield from selection_rates(evaluation)
    if performance.tally.counts_labels:
        sums = performance.sums
        found, given = float(sums.found), float(sums.answered)
        yield say("statements.labels", found=found, true=float(sums.real), given=given, added=given - found, unit=unit)
    if (grading := evaluation.grading) and performance.wrong:
        yield say("statements.within_one", share=performance[WITHIN_ONE].value, unit=unit)
        if grading.direction in ("too_high", "too_low"):
            yield say(f"statements.lean.{grading.direction}", high=grading.too_high, low=grading.too_low)
        if performance.tally.unanswered:
            yield say("statements.unanswered_grades")
    for k in performance.task.top_k:
        if k > 1 and (metric := top_k_accuracy(k)) is not evaluation.headline:
            yield say("statements.top_k", k=k, share=performance[metric].value, unit=unit)


def abstaining(evaluation: EvaluationReport) -> Text | None:
    report = evaluation.confidence
    if report is None or (cut_off := report.chosen or report.told) is None:
        return None
    case = "none" if not cut_off.answered else "all" if cut_off.answered >= report.steps[0].answered else "some"
    return say(
        f"findings.confidence.{case if report.chosen else 'would'}",
        confidence=cut_off.confidence,
        share=cut_off.share,
        result=in_a_sentence(cut_off.accuracy),
        everything=report.steps[0].accuracy.value,
        unit=unit_of(evaluation),
    )


def _at_points(evaluation: EvaluationReport) -> Iterator[Text]:
    for point in evaluation.scores.tables.points[:_MOST_POINTS] if evaluation.scores else ():
        if (metric := main_metric_at(point.target)) is not evaluation.headline:
            result = in_a_sentence(evaluation.performance[metric], metric)
            yield say("statements.at_a_point", metric=metric, result=result)


def _guessing(evaluation: EvaluationReport) -> Text | None:
    classes, share = evaluation.breakdown, evaluation.performance[MAJORITY_ACCURACY].value
    key = "statements.majority" + ".any" * classes.are_equally_common
    return say(key, label=classes.commonest, share=share) if len(classes.supported) > 1 else None
