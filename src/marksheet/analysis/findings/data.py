"""Findings about the test itself, which limit how far its estimates can be trusted."""

from collections.abc import Iterator

from marksheet.analysis.finding import Finding
from marksheet.analysis.findings.kinds import (
    Background,
    ClassUntested,
    LabelsBiased,
    NoMistakes,
    OneClassOnly,
    PartlyScored,
    PredictionDrift,
    RowsNotChosen,
    SamePredictions,
    SmallClasses,
    SmallTest,
    ThresholdAssumed,
    ThresholdChosenOnTest,
    ThresholdUnused,
    Unanswered,
    Unlabelled,
)
from marksheet.analysis.findings.sampling import has_few_clusters
from marksheet.analysis.report import EvaluationReport
from marksheet.stats.metrics import PSI
from marksheet.stats.performance import Performance

_SMALL_TEST = 100


def rows_left_out(evaluation: EvaluationReport) -> Iterator[Finding]:
    tally, notes = evaluation.performance.tally, evaluation.notes
    if tally.unanswered:
        case = "off_list" if notes.off_list == tally.unanswered else "partly_off_list" if notes.off_list else "empty"
        is_priced = evaluation.request.prices is not None and evaluation.costs is None
        yield Unanswered(case=case, n=tally.unanswered, off_list=notes.off_list, is_priced=is_priced)
    if notes.not_chosen and notes.only:
        rule = evaluation.chosen
        have_chosen = rule and rule.chosen_on and not rule.chosen_on.path and rule.rows == notes.not_chosen
        yield RowsNotChosen(case="choosing" if have_chosen else "", n=notes.not_chosen, only=notes.only)
    if evaluation.labelling and (bounds := evaluation.labelling.bounds):
        yield Unlabelled(case="bounds", n=tally.unlabelled, low=bounds[0], high=bounds[1])
    elif tally.unlabelled and evaluation.has_labels:
        yield Unlabelled(n=tally.unlabelled)
    if notes.predictions_dropped or notes.truths_dropped:
        yield PartlyScored(truths=notes.truths_dropped, predictions=notes.predictions_dropped)


def biased_labels(evaluation: EvaluationReport) -> Iterator[Finding]:
    if evaluation.labelling and evaluation.labelling.uneven:
        (least, most), classes = evaluation.labelling.uneven, evaluation.performance.by_label
        yield LabelsBiased(
            most=classes[most.label], most_share=most.share, least=classes[least.label], least_share=least.share
        )


def drifted(evaluation: EvaluationReport) -> Iterator[Finding]:
    """On the same examples, other predictions are the model's doing, which the comparison judges."""
    if (drift := evaluation.drift) is None or drift.is_paired:
        return
    if drift.has_drifted():
        yield PredictionDrift(metric=PSI, drift=drift, shift=drift.telling)
        return
    groups = [(column, *each) for column in drift.ours.groups for each in drift.by_group(column).items()]
    for column, value, shift in sorted(groups, key=lambda each: -each[2].psi):
        if drift.has_drifted(shift):
            yield PredictionDrift(metric=PSI, slice_column=column, slice=value, drift=drift, shift=shift)


def same_predictions(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (trend := evaluation.trend) is None or not trend.last_step.same_predictions:
        return
    # On an unchanged test, other answers from the same file mean that `only` now picks another model's rows.
    since = trend.since_last and trend.since_last.comparison
    may_be_another_model = evaluation.notes.not_chosen and not trend.last_step.test_set_changed
    if not may_be_another_model or (since and _outcomes(since.ours) == _outcomes(since.theirs)):
        yield SamePredictions()


def _outcomes(performance: Performance) -> set[tuple[object, ...]]:
    return {
        *performance.tally.cells(),
        *((each.label, each.tp, each.fp) for each in performance.classes if each.occurs),
    }


def unused_threshold(evaluation: EvaluationReport) -> Iterator[Finding]:
    if evaluation.thresholds and evaluation.thresholds.unused is not None:
        yield ThresholdUnused(threshold=evaluation.thresholds.unused)


def threshold_chosen_on_test(evaluation: EvaluationReport) -> Iterator[Finding]:
    if evaluation.chosen and not evaluation.chosen.chosen_on:
        yield ThresholdChosenOnTest()
    elif shared := evaluation.notes.seen_in_choosing:
        yield ThresholdChosenOnTest(case="shared", n=shared)


def assumed_threshold(evaluation: EvaluationReport) -> Iterator[Finding]:
    if not evaluation.threshold_is_assumed:
        return
    if (thresholds := evaluation.thresholds) is None:
        yield ThresholdAssumed(case="alone")
        return
    now, other = thresholds.current, thresholds.balanced
    # Costs choose a threshold of their own, and two suggestions would only confuse.
    is_another = other is not None and (other.tp, other.fp) != (now.tp, now.fp) and not evaluation.costs
    yield ThresholdAssumed(
        case="with_another" if is_another else "alone", of=evaluation.positive_class, now=now, other=other
    )


def background(evaluation: EvaluationReport) -> Iterator[Finding]:
    performance = evaluation.performance
    if classes := [performance.classes[each] for each in performance.task.background]:
        yield Background(classes=classes, n=len(classes))


def one_class_only(evaluation: EvaluationReport) -> Iterator[Finding]:
    if len(evaluation.breakdown.supported) == 1:
        yield OneClassOnly(of=evaluation.breakdown.commonest)


def no_mistakes(evaluation: EvaluationReport) -> Iterator[Finding]:
    performance = evaluation.performance
    if performance.examples >= _SMALL_TEST and not performance.wrong:
        yield NoMistakes(n=performance.examples)


def thin_test(evaluation: EvaluationReport) -> Iterator[Finding]:
    classes, total = evaluation.breakdown, evaluation.performance.examples
    if total < _SMALL_TEST and not has_few_clusters(evaluation):
        yield SmallTest(n=total)
    elif classes.small:
        yield SmallClasses(n=len(classes.small), classes=classes.small)
    if classes.absent:
        yield ClassUntested(n=len(classes.absent), classes=classes.absent)
