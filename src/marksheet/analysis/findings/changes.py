"""Findings about what got worse, against the baseline or the last run."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from marksheet.analysis.comparison import BeforeAndNow, ClassChange, Comparison
from marksheet.analysis.finding import Finding, Severity
from marksheet.analysis.findings.kinds import (
    ClassFell,
    ClassMayHaveFallen,
    ClassMixDiffers,
    FellSinceLastRun,
    GroupFell,
    HardExamplesMissing,
    MetricFell,
    TestSetChanged,
    TruthChanged,
)
from marksheet.analysis.report import BaselineComparison, EvaluationReport
from marksheet.stats.corrections import holm
from marksheet.stats.metrics import (
    ACCURACY,
    KAPPA,
    MACRO_F1,
    PRECISION,
    RECALL,
    ROC_AUC,
    Metric,
    the_metric,
)

_WORRYING_FALL = 0.10
# A fall is small if it is under one point, and under a tenth of what the baseline lacked. A cost's is under 1% of it.
_SMALL_FALL, _SMALL_SHARE_OF_ERROR = 0.01, 0.1


def falls(evaluation: EvaluationReport) -> Iterator[Finding]:
    """Where the headline implies a trade-off and is no worse, what was given up for it is one note."""
    if (versus := evaluation.versus) is None:
        return
    comparison, of_metrics = versus.comparison, list(_fallen_metrics(versus))
    told = {(each.metric, evaluation.positive) for each in of_metrics}
    of_classes = _fallen_classes(versus, evaluation.positive)
    found = [*of_metrics, *(each for each in of_classes if (each.metric, each.of and each.of.label) not in told)]
    if comparison.are_drops_in_doubt:
        yield from map(_in_doubt, found)
        return
    if not comparison.headline.implies_a_trade_off or comparison.verdict == "worse":
        yield from found
        return

    def is_traded(finding: Finding) -> bool:
        if finding.of is None:
            return finding.metric is not ROC_AUC
        is_the_headline = finding.metric is comparison.headline and finding.of.label == evaluation.positive
        return comparison.trades_classes and not is_the_headline

    yield from (each for each in found if not is_traded(each))
    if traded := [each for each in found if is_traded(each) and not isinstance(each, ClassMayHaveFallen)]:
        before, now = comparison.values(ACCURACY)
        yield MetricFell(
            case="trade_off", other_level="note", metric=ACCURACY, versus=versus, before=before, now=now, traded=traded
        )


def _in_doubt(fall: Finding) -> Finding:
    """It may come from which rows have labels, so it is a warning at most."""
    return replace(fall, case="biased", other_level="warning") if fall.level == "bad" else fall


def _fallen_metrics(versus: BaselineComparison) -> Iterator[Finding]:
    comparison = versus.comparison
    # The headline keeps the verdict's own test. The others share a second one, so that all stay within 5%.
    others = [each for each in _watched(comparison) if each is not comparison.headline]
    clear = [comparison.headline_is_clear, *holm([comparison[each].p_value for each in others], comparison.level)]
    said: list[BeforeAndNow] = []
    for metric, is_clear in zip([comparison.headline, *others], clear, strict=True):
        values = comparison.values(metric)
        if not is_clear or comparison.gain(metric) >= 0:
            continue
        # With classes of one size, balanced accuracy is accuracy again.
        if metric is ROC_AUC or not any(np.allclose(np.array(values), np.array(each)) for each in said):
            said.append(values)
            case = _case(comparison, metric)
            level = _level_if_small(metric, *values)
            yield MetricFell(
                case=case, other_level=level, metric=metric, versus=versus, before=values.before, now=values.now
            )


def _watched(comparison: Comparison) -> list[Metric]:
    """The metrics for the whole whose fall says something of the model, and not only of the test."""
    ours, theirs = comparison.ours, comparison.theirs
    first, second = map(the_metric, ours.task.summary_metrics[:2])
    averaged = [{each.label for each in side.classes if each.occurs} for side in (ours, theirs)]
    is_comparable = {first: True, second: comparison.has_same_classes, ROC_AUC: True}
    is_comparable.setdefault(KAPPA, ours.task.has(KAPPA.needs) and comparison.has_same_mix)
    # One stray answer of a class that never occurs adds a 0 to the average.
    is_comparable.setdefault(MACRO_F1, comparison.has_same_mix and averaged[0] == averaged[1])
    return [each for each, is_so in is_comparable.items() if is_so]


def _level_if_small(metric: Metric, before: float | None, now: float | None) -> Severity | None:
    """On very many examples, a fall can be significant and still not matter."""
    before, now = before or 0.0, now or 0.0
    if metric.is_relative:
        return "note" if abs(now - before) < _SMALL_FALL * before else None
    error = metric.highest - before if metric.higher_is_better else before - metric.lowest
    return "note" if round(abs(now - before), 12) < min(_SMALL_FALL, round(_SMALL_SHARE_OF_ERROR * error, 12)) else None


def _case(comparison: Comparison, metric: Metric) -> str:
    return "at_their_mix" if comparison.adjusted(metric) else ""


def _fallen_classes(versus: BaselineComparison, positive: str | None) -> Iterator[Finding]:
    comparison = versus.comparison

    def fell(change: ClassChange, metric: Metric) -> ClassFell:
        level = _level_if_small(metric, change.theirs[metric].value, change.ours[metric].value)
        return ClassFell(other_level=level, metric=metric, of=change.ours, versus=versus, before=change.theirs)

    for change in comparison.moved:
        if change.is_clearly_worse:
            yield fell(change, RECALL)
        elif change.ours.label == positive and round(-change.recall, 12) >= _WORRYING_FALL:
            yield ClassMayHaveFallen(metric=RECALL, of=change.ours, versus=versus, before=change.theirs)
    yield from (fell(change, PRECISION) for change in comparison.less_precise)


def fallen_groups(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (versus := evaluation.versus) is None:
        return
    for gap in versus.group_falls:
        change = versus.groups[gap.column][gap.value]
        before, now = change.values(change.headline)
        case, metric = ("", RECALL) if gap.of else (_case(change, change.headline), change.headline)
        fall = GroupFell(
            case=case,
            other_level=_level_if_small(metric, *((gap.other_share, gap.share) if gap.of else (before, now))),
            metric=metric,
            of=gap.of,
            slice_column=gap.column,
            slice=gap.value,
            versus=versus,
            gap=gap,
            before=before,
            now=now,
        )
        yield _in_doubt(fall) if change.are_drops_in_doubt else fall


def changed_test(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (versus := evaluation.versus) is None:
        return
    if versus.test_set_changed:
        case = "or_repeats" if versus.comparison.repeats_differ else "alone"
        yield TestSetChanged(case=case, versus=versus)
    if versus.truth_changed:
        yield TruthChanged(versus=versus, n=versus.truth_changed)
    if versus.missing:
        rows, accuracy, other_accuracy = versus.missing
        yield HardExamplesMissing(versus=versus, rows=rows, accuracy=accuracy, other_accuracy=other_accuracy)
    if versus.comparison.at_their_mix:
        yield _changed_mix(versus, versus.comparison.at_their_mix)


def _changed_mix(versus: BaselineComparison, adjusted: BeforeAndNow) -> ClassMixDiffers:
    """A fall that the mix explains is no fault of the model, but its users meet it all the same."""
    comparison, new = versus.comparison, versus.comparison.new_classes
    before, now = (side[ACCURACY].value for side in (comparison.theirs, comparison.ours))
    has_fallen = comparison.unadjusted is not None and comparison.unadjusted.falls_at(comparison.level)
    is_explained = has_fallen and not (comparison.is_clear(ACCURACY) and comparison.gain(ACCURACY) < 0)
    return ClassMixDiffers(
        case=("explains_fall." if is_explained else "") + ("with_new_classes" if new else "alone"),
        other_level=_level_if_small(ACCURACY, before, now) or "warning" if is_explained else None,
        metric=ACCURACY,
        versus=versus,
        classes=new,
        n=round(sum(each.examples for each in new)),
        before=before,
        now=now,
        adjusted=adjusted.now,
    )


def fall_since_last_run(evaluation: EvaluationReport) -> Iterator[Finding]:
    """Where the last run is the baseline, the findings against the baseline have said it."""
    versus = evaluation.trend.since_last if evaluation.trend else None
    if versus is None or evaluation.last_run_is_baseline or versus.comparison.are_drops_in_doubt:
        return
    comparison = versus.comparison
    metric, (before, now) = comparison.headline, comparison.values(comparison.headline)
    level = _level_if_small(metric, before, now)
    fallen = [] if comparison.trades_classes else comparison.clearly_worse
    worse = [each for each in fallen if not _level_if_small(RECALL, each.theirs.recall, each.ours.recall)]
    if comparison.verdict == "worse" and not (level and worse):
        case = _case(comparison, metric)
        yield FellSinceLastRun(case=case, other_level=level, metric=metric, date=versus.date, before=before, now=now)
    elif worse:
        yield FellSinceLastRun(case="classes", metric=RECALL, date=versus.date, classes=[each.ours for each in worse])
