"""Findings about what got worse, against the baseline or the last run."""

from collections.abc import Iterator

import numpy as np

from marksheet.analysis.comparison import BeforeAndNow, Comparison
from marksheet.analysis.finding import Finding
from marksheet.analysis.report import EvaluationReport
from marksheet.stats.corrections import holm
from marksheet.stats.metrics import ACCURACY, BALANCED_ACCURACY, MACRO_F1, MICRO_F1, RECALL, ROC_AUC, Metric

_WORRYING_FALL = 0.10


def fallen_metrics(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (versus := evaluation.versus) is None:
        return
    comparison = versus.comparison
    # The headline keeps the verdict's own test. The others share a second one, so that all stay within 5%.
    usual = [MICRO_F1, MACRO_F1] if comparison.ours.task.is_multilabel else [ACCURACY, BALANCED_ACCURACY]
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
            yield Finding("metric_fell", case, {"versus": versus, **values._asdict()}, metric=metric)


def _case(comparison: Comparison, metric: Metric, own_words: tuple[Metric, ...] = (ACCURACY,)) -> str:
    """Which sentence tells of a fall in the metric. Most go by their name."""
    if metric is ACCURACY and comparison.at_their_mix:
        return "at_their_mix"
    is_whole_sets = metric is ACCURACY and comparison.ours.task.is_multilabel
    return metric.name if metric in own_words and not is_whole_sets else "named"


def fallen_classes(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (versus := evaluation.versus) is None:
        return
    comparison = versus.comparison
    case = "paired" if comparison.paired else "unpaired"
    for change in comparison.moved:
        facts = {"versus": versus, "before": change.theirs}
        if change.is_clearly_worse:
            yield Finding("class_fell", case, facts, metric=RECALL, of=change.ours)
        elif change.ours.label == evaluation.positive and round(-change.recall, 12) >= _WORRYING_FALL:
            yield Finding("class_may_have_fallen", case, facts, metric=RECALL, of=change.ours)


def fallen_groups(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (versus := evaluation.versus) is None:
        return
    for gap in versus.group_falls:
        change = versus.groups[gap.column][gap.value]
        facts = {"versus": versus, "gap": gap, **change.values(change.headline)._asdict()}
        case, metric = ("one_class", RECALL) if gap.of else (_case(change, change.headline), change.headline)
        yield Finding("group_fell", case, facts, None, metric, gap.of, gap.column, gap.value)


def changed_test(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (versus := evaluation.versus) is None:
        return
    if versus.test_set_changed:
        case = "or_repeats" if versus.comparison.repeats_differ else "alone"
        yield Finding("test_set_changed", case, {"versus": versus})
    if versus.truth_changed:
        yield Finding("truth_changed", facts={"versus": versus, "n": versus.truth_changed})
    if versus.missing:
        yield Finding("hard_examples_missing", facts={"versus": versus, **versus.missing._asdict()})
    if versus.comparison.at_their_mix:
        new = versus.comparison.new_classes
        facts = {"versus": versus, "classes": new, "n": round(sum(each.examples for each in new))}
        yield Finding("class_mix_differs", "with_new_classes" if new else "alone", facts, metric=ACCURACY)


def fall_since_last_run(evaluation: EvaluationReport) -> Iterator[Finding]:
    """Where the last run is the baseline, the findings against the baseline have said it."""
    if evaluation.trend is None or evaluation.last_run_is_baseline:
        return
    versus = evaluation.trend.since_last
    comparison = versus.comparison
    if comparison.verdict == "worse":
        facts = {"date": versus.date, **comparison.values(comparison.headline)._asdict()}
        yield Finding("fell_since_last_run", _case(comparison, comparison.headline), facts, metric=comparison.headline)
    elif worse := [change.ours for change in comparison.clearly_worse]:
        yield Finding("fell_since_last_run", "classes", {"date": versus.date, "classes": worse}, metric=RECALL)
