"""Findings about what got worse, against the baseline or the last run."""

from collections.abc import Iterator

import numpy as np

from marksheet.analysis.comparison import BeforeAndNow, Comparison
from marksheet.analysis.finding import Finding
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
from marksheet.analysis.report import EvaluationReport
from marksheet.stats.corrections import holm
from marksheet.stats.metrics import ACCURACY, BALANCED_ACCURACY, RECALL, ROC_AUC, Metric, the_metric

_WORRYING_FALL = 0.10


def fallen_metrics(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (versus := evaluation.versus) is None:
        return
    comparison = versus.comparison
    # The headline keeps the verdict's own test. The others share a second one, so that all stay within 5%.
    usual = [the_metric(name) for name in comparison.ours.task.summary_metrics[:2]]
    others = [each for each in (*usual, ROC_AUC) if each is not comparison.headline]
    clear = [comparison.headline_is_clear, *holm([comparison[each].p_value for each in others], comparison.level)]
    said: list[BeforeAndNow] = []
    for metric, is_clear in zip([comparison.headline, *others], clear, strict=True):
        values = comparison.values(metric)
        if not is_clear or comparison.gain(metric) >= 0:
            continue
        # With classes of one size, balanced accuracy is accuracy again.
        is_repeat = any(np.allclose(np.array(values), np.array(each)) for each in said) and metric is not ROC_AUC
        is_unlike = metric is not comparison.headline and metric is usual[1] and not comparison.has_same_classes
        if not (is_repeat or is_unlike):
            said.append(values)
            case = _case(comparison, metric, own_words=(ACCURACY, BALANCED_ACCURACY, ROC_AUC))
            yield MetricFell(case=case, metric=metric, versus=versus, before=values.before, now=values.now)


def _case(comparison: Comparison, metric: Metric, own_words: tuple[Metric, ...] = (ACCURACY,)) -> str:
    """Which sentence tells of a fall in the metric. Most go by their name."""
    if metric is ACCURACY and comparison.at_their_mix:
        return "at_their_mix"
    return metric.name if metric in own_words and comparison.ours.task.has(metric.needs) else "named"


def fallen_classes(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (versus := evaluation.versus) is None:
        return
    comparison = versus.comparison
    case = "paired" if comparison.paired else "unpaired"
    for change in comparison.moved:
        if change.is_clearly_worse:
            yield ClassFell(case=case, metric=RECALL, of=change.ours, versus=versus, before=change.theirs)
        elif change.ours.label == evaluation.positive and round(-change.recall, 12) >= _WORRYING_FALL:
            yield ClassMayHaveFallen(case=case, metric=RECALL, of=change.ours, versus=versus, before=change.theirs)


def fallen_groups(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (versus := evaluation.versus) is None:
        return
    for gap in versus.group_falls:
        change = versus.groups[gap.column][gap.value]
        before, now = change.values(change.headline)
        case, metric = ("one_class", RECALL) if gap.of else (_case(change, change.headline), change.headline)
        yield GroupFell(
            case=case,
            metric=metric,
            of=gap.of,
            slice_column=gap.column,
            slice=gap.value,
            versus=versus,
            gap=gap,
            before=before,
            now=now,
        )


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
        new = versus.comparison.new_classes
        case, n = "with_new_classes" if new else "alone", round(sum(each.examples for each in new))
        yield ClassMixDiffers(case=case, metric=ACCURACY, versus=versus, classes=new, n=n)


def fall_since_last_run(evaluation: EvaluationReport) -> Iterator[Finding]:
    """Where the last run is the baseline, the findings against the baseline have said it."""
    if evaluation.trend is None or evaluation.last_run_is_baseline:
        return
    versus = evaluation.trend.since_last
    comparison = versus.comparison
    if comparison.verdict == "worse":
        metric, (before, now) = comparison.headline, comparison.values(comparison.headline)
        yield FellSinceLastRun(case=_case(comparison, metric), metric=metric, date=versus.date, before=before, now=now)
    elif worse := [change.ours for change in comparison.clearly_worse]:
        yield FellSinceLastRun(case="classes", metric=RECALL, date=versus.date, classes=worse)
