"""Findings about what got worse, against the baseline or the last run."""

from collections.abc import Iterator

from marksheet.analysis.finding import Finding
from marksheet.analysis.report import EvaluationReport
from marksheet.stats.metrics import ACCURACY, BALANCED_ACCURACY, RECALL

_WORRYING_FALL = 0.10


def fallen_metrics(evaluation: EvaluationReport) -> Iterator[Finding]:
    if (versus := evaluation.versus) is None:
        return
    comparison = versus.comparison
    for metric in (ACCURACY, BALANCED_ACCURACY):
        if comparison[metric].is_clear and comparison[metric].value < 0:
            facts = {"versus": versus, "now": comparison.ours[metric].value, "before": comparison.theirs[metric].value}
            yield Finding("metric_fell", metric.name, facts, metric=metric)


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


def changed_test_set(evaluation: EvaluationReport) -> Iterator[Finding]:
    if evaluation.versus and evaluation.versus.test_set_changed:
        yield Finding("test_set_changed", facts={"versus": evaluation.versus})


def fall_since_last_run(evaluation: EvaluationReport) -> Iterator[Finding]:
    """Where the last run is the baseline, the findings against the baseline have said it."""
    if evaluation.trend is None or evaluation.last_run_is_baseline:
        return
    versus = evaluation.trend.since_last
    comparison = versus.comparison
    if comparison.verdict == "worse":
        facts = {
            "date": versus.date,
            "now": comparison.ours[ACCURACY].value,
            "before": comparison.theirs[ACCURACY].value,
        }
        yield Finding("fell_since_last_run", "accuracy", facts, metric=ACCURACY)
    elif worse := [change.ours for change in comparison.clearly_worse]:
        yield Finding("fell_since_last_run", "classes", {"date": versus.date, "classes": worse}, metric=RECALL)
