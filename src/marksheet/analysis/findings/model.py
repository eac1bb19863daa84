"""Findings about the model as it stands."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TypedDict

import numpy as np

from marksheet.analysis.derived import majority_baseline
from marksheet.analysis.finding import Finding
from marksheet.analysis.findings.kinds import (
    AccuracyMisleads,
    ClassNeverFound,
    ClassNeverPredicted,
    ClassOnlyPredicted,
    GroupBehind,
    Miscalibrated,
    MostlyFalseAlarms,
    NotBetterThanGuessing,
    SegmentFell,
    WeakClass,
    WeakestMayBeUnlucky,
    WeakSegment,
)
from marksheet.analysis.groups import Gap
from marksheet.analysis.report import EvaluationReport
from marksheet.stats.estimates import FEW_EXAMPLES, FLOAT_ERROR
from marksheet.stats.metrics import ACCURACY, F1, MICRO_F1, PRECISION, RECALL, ROC_AUC, SPECIFICITY, Metric
from marksheet.stats.performance import ClassPerformance
from marksheet.stats.sample import JACCARD

# Among fewer classes, the reader can see for themselves how far apart they are.
_ENOUGH_FOR_LUCK = 10


class _GuessingCounts(TypedDict):
    commonest: ClassPerformance
    right: float
    others: float
    others_right: float


def against_guessing(evaluation: EvaluationReport) -> Iterator[Finding]:
    classes, performance = evaluation.breakdown, evaluation.performance
    if len(classes.supported) == 1:
        return
    standing, kind = classes.against_guessing, partial(AccuracyMisleads, auc=performance[ROC_AUC].value)
    counts = _GuessingCounts(
        commonest=classes.commonest, right=performance.correct, others=classes.others, others_right=classes.others_right
    )
    tells_apart = standing == "better" or classes.tells_classes_apart
    if tells_apart and not evaluation.leans_on_accuracy:
        return
    if standing != "better" and tells_apart:
        yield kind(case="unclear" if standing == "unclear" else "no_more", metric=ACCURACY, **counts)
    elif standing != "better" and evaluation.scores and evaluation.scores.tell_classes_apart:
        yield kind(case="scores", metric=ACCURACY, **counts)
    elif standing != "better":
        yield NotBetterThanGuessing(case=standing, metric=ACCURACY, **counts)
    elif classes.is_lopsided and classes.others_right < classes.others:
        yield kind(case="lopsided", metric=ACCURACY, **counts)


def against_guessing_labels(evaluation: EvaluationReport) -> Iterator[Finding]:
    guess, (value, low, high) = majority_baseline(evaluation.performance, MICRO_F1), evaluation.performance[MICRO_F1]
    # Where every example has the same labels, there is nothing to tell apart.
    if guess and guess.value < 1 and (low or 0) <= guess.value:
        is_worse = high is not None and high < guess.value
        case = "labels_unclear" if (value or 0) > guess.value else "labels_worse" if is_worse else "labels_no_better"
        yield NotBetterThanGuessing(case=case, metric=MICRO_F1, classes=guess.classes, guess=guess.value, value=value)


def against_guessing_on_cost(evaluation: EvaluationReport) -> Iterator[Finding]:
    metric, guess = evaluation.headline, evaluation.guess if evaluation.headline.level == "cost" else None
    value, _, high = evaluation.performance[metric]
    if (
        guess
        and value is not None
        and high is not None
        and len(evaluation.breakdown.supported) > 1
        and high >= guess.value
    ):
        is_cheaper = value < guess.value - FLOAT_ERROR
        yield NotBetterThanGuessing(
            case="cost_unclear" if is_cheaper else "cost",
            other_level="warning" if is_cheaper else None,
            metric=metric,
            classes=guess.classes,
            guess=guess.value,
            value=value,
        )


def ignored_classes(evaluation: EvaluationReport) -> Iterator[Finding]:
    classes = evaluation.breakdown
    for each in classes.weakest_first:
        if not each.tp and each.examples >= FEW_EXAMPLES:
            yield ClassNeverFound(metric=RECALL, of=each)
    for each in classes.mostly_missed:
        if each.tp:
            yield WeakClass(metric=RECALL, of=each, other_level="warning" if _is_traded(evaluation, each) else None)
    if unsaid := [each for each in classes.never_predicted if each.examples < FEW_EXAMPLES]:
        largest_first = sorted(unsaid, key=lambda each: -each.support)
        yield ClassNeverPredicted(classes=largest_first, n=round(sum(each.examples for each in unsaid)))
    if classes.only_predicted:
        yield ClassOnlyPredicted(classes=classes.only_predicted, n=len(classes.only_predicted))


def _is_traded(evaluation: EvaluationReport, of: ClassPerformance) -> bool:
    """Whether the headline may ask for most of this class to be missed, for the sake of the other."""
    its_own = RECALL if of.label == evaluation.positive else SPECIFICITY
    has_two = evaluation.positive is not None
    return has_two and evaluation.headline.implies_a_trade_off and evaluation.headline is not its_own


def false_alarms(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (positive := evaluation.positive_class) is None or not positive.support:
        return
    in_use = evaluation.in_use
    precision, _, high = in_use.metrics[PRECISION.name] if in_use else positive[PRECISION]
    if precision is not None and high is not None and high < 0.5:
        yield MostlyFalseAlarms(
            case="in_use" if in_use else "in_the_test",
            other_level="bad" if in_use else None,
            metric=PRECISION,
            of=positive,
            false_share=1 - precision,
            prevalence=in_use.prevalence if in_use else None,
        )


def unlucky_weakest(evaluation: EvaluationReport) -> Iterator[Finding]:
    """Never beside anything else that the report holds against a class, which it would seem to excuse."""
    classes, weakest = evaluation.breakdown, evaluation.breakdown.weakest
    if len(classes.contenders) < _ENOUGH_FOR_LUCK or not weakest.fn or classes.weakest_stands_out:
        return
    is_outdone = weakest is not classes.weakest_first[0] or not weakest.tp or classes.mostly_missed
    is_level = len(classes.as_weak) + 1 == len(classes.contenders)
    some_fell = evaluation.comparison and evaluation.comparison.clearly_worse
    some_fail = any(check.of for gate in evaluation.gates for check in (*gate.failures, *gate.doubts))
    is_behind = any(gap.of for gap in evaluation.shortfalls)
    if not (is_outdone or is_level or some_fell or some_fail or is_behind):
        yield WeakestMayBeUnlucky(metric=RECALL, of=weakest)


def groups_behind(evaluation: EvaluationReport) -> Iterator[Finding]:
    """A reader takes "behind" for "worse than before", so a group that has clearly improved is said to have."""
    changes = evaluation.versus.groups if evaluation.versus else {}
    fallen = {gap.group for gap in evaluation.versus.group_falls} if evaluation.versus else set()
    sizes = {(each.column, g.value): g.performance.total for each in evaluation.slices for g in each.groups}
    for gap in evaluation.shortfalls:
        case, metric = ("one_class", RECALL) if gap.of else ("overall", ACCURACY)
        change = changes.get(gap.column, {}).get(gap.value)
        if gap.of and evaluation.positive not in (None, gap.of.label) and not evaluation.performance.tally.unanswered:
            case = "false_alarms"
        elif gap.of is None and not math.isclose(gap.total, sizes[gap.group], rel_tol=1e-12):
            case = "shared_classes"
        elif change and change.verdict == "better" and not (gap.of or change.at_their_mix or gap.group in fallen):
            case = "improved"
        yield replace(_behind(gap, case, metric), before=change.values(ACCURACY).before if change else None)


def groups_behind_on_labels(evaluation: EvaluationReport) -> Iterator[Finding]:
    for gap in evaluation.shortfalls:
        # F1 follows from the share of the labels true or given that were both.
        f1, others = JACCARD.from_share(np.array([gap.share, gap.other_share])).tolist()
        yield replace(_behind(gap, *(("one_label", F1) if gap.of else ("labels", MICRO_F1))), f1=f1, others=others)


def _behind(gap: Gap, case: str, metric: Metric) -> GroupBehind:
    return GroupBehind(case=case, metric=metric, of=gap.of, slice_column=gap.column, slice=gap.value, gap=gap)


def found_segments(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (segments := evaluation.segments) is None:
        return
    for kind, search in ((SegmentFell, segments.worse), (WeakSegment, segments.weak)):
        for each in search.found if search else ():
            metric = RECALL if each.of else ACCURACY
            yield kind(metric=metric, of=each.of, slice_column=each.column, slice=each.value, segment=each)


def miscalibration(evaluation: EvaluationReport) -> Iterator[Finding]:
    calibration = evaluation.scores.calibration if evaluation.scores else None
    if calibration and calibration.is_off:
        whole, positive = calibration.whole, evaluation.positive_class if evaluation.thresholds else None
        expected = whole.stated * whole.examples
        expected = expected if evaluation.sampling.has_weights else round(expected)
        case: str = calibration.direction
        if case in ("too_high", "too_low"):
            case += ".positive" if positive else ".top_answer"
        band = calibration.telling_bin if calibration.telling_bin.is_off else whole
        yield Miscalibrated(
            case=case, of=positive, band=band, is_of_all=band is whole, expected=expected, seen=whole.hits
        )
