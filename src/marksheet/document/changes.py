"""A comparison in sentences, for every format."""

from collections.abc import Iterator

from marksheet.analysis.comparison import Comparison
from marksheet.analysis.findings.kinds import FellSinceLastRun
from marksheet.analysis.report import BaselineComparison, EvaluationReport, Report
from marksheet.document import numbers
from marksheet.document.blocks import Row
from marksheet.document.cells import before_and_now, in_a_sentence
from marksheet.document.phrases import (
    counted,
    measured_for,
    per,
    points,
    signed_points,
    the_baseline,
    unit_of,
    unsigned,
)
from marksheet.document.statements import statement
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.estimates import FLOAT_ERROR, Difference, Estimate
from marksheet.stats.metrics import Metric

_TINY_P_VALUE = 0.0001


def summary(evaluation: EvaluationReport, versus: BaselineComparison, baseline: Text | None = None) -> Text:
    """How the headline changed, and what a reader must know to weigh that."""
    comparison, baseline = versus.comparison, baseline or the_baseline(versus, with_name=True)
    metric, change = comparison.headline, comparison[comparison.headline]
    if change.estimate.value is None:
        return say("comparison.summary.undefined", metric=metric, baseline=baseline)
    if metric.level != "scores" and metric.name in comparison.identical:
        return say("comparison.summary.identical", baseline=baseline)
    values, case = comparison.values(metric), str(comparison.verdict)
    if case == "mixed":
        case = "mixed_gain" if change.value > 0 else "mixed_loss"
    elif case == "unclear":
        case = "unchanged" if abs(change.value) < FLOAT_ERROR else "untested" if change.p_value is None else case
    case = "biased" if comparison.is_change_in_doubt else case
    case = "confounded" if metric.name in comparison.confounded else case
    before, now = (numbers.measure(each, metric, numbers.digits_apart(*values, metric=metric)) for each in values)
    told: list[Text] = [say(f"comparison.summary.{case}", metric=metric, baseline=baseline, before=before, now=now)]
    if metric.implies_a_trade_off and case in ("better", "worse", "unclear"):
        significance = say(f"comparison.{'not_significant' if case == 'unclear' else 'significant'}")
        told = [statement(evaluation, metric, values, baseline), significance]
    if change.estimate.low is not None:
        if size := _unsigned(change.estimate, metric) if case in ("better", "worse") else None:
            told.append(say(f"comparison.size.{case}", change=size, level=metric.level, per=per(metric)))
        else:
            told.append(
                _either_way(comparison.as_gain(metric).estimate, metric)
                or say("comparison.size", change=in_a_sentence(change.estimate, metric, is_change=True))
            )
        if not numbers.adds_up(values.before or 0, values.now or 0, change.value, metric):
            told.append(say("comparison.rounded"))
    return in_a_row(*told, *_qualifications(evaluation, comparison))


def gain(evaluation: EvaluationReport, comparison: Comparison) -> Text | None:
    """In place of the summary, for a reader who has just been given both results."""
    metric = comparison.headline
    if comparison.verdict != "better" or not (size := _unsigned(comparison[metric].estimate, metric)):
        return None
    return in_a_row(
        say("comparison.gain", metric=metric, level=metric.level, per=per(metric), change=size),
        say("comparison.significant"),
        *_qualifications(evaluation, comparison),
    )


def fixed_and_broken(evaluation: EvaluationReport, versus: BaselineComparison) -> Text | None:
    comparison = versus.comparison
    if not (comparison.fixed or comparison.broken):
        return None
    counts = {"fixed": comparison.fixed, "broken": comparison.broken}
    return say("comparison.fixed_and_broken", baseline=versus, unit=counted(evaluation), **counts)


def basis(evaluation: EvaluationReport, versus: BaselineComparison) -> Text:
    sizes = {"n": versus.comparison.ours.examples, "theirs": versus.comparison.theirs.examples}
    return say(f"comparison.basis.{versus.basis or 'unpaired'}", unit=unit_of(evaluation), **sizes)


def p_value(comparison: Comparison) -> Text | None:
    if (value := comparison[comparison.headline].p_value) is None:
        return None
    shown = numbers.p_value(max(value, _TINY_P_VALUE))
    return say("comparison.p_value" + ".tiny" * (value < _TINY_P_VALUE), metric=comparison.headline, p=shown)


def conclusion_on(metric: Metric, change: Difference, is_significant: bool) -> Text:
    is_better = (change.value > 0) == metric.higher_is_better
    case = (
        "untested"
        if change.p_value is None
        else "unclear"
        if not is_significant
        else "better"
        if is_better
        else "worse"
    )
    return say(f"comparison.conclusion.{case}")


def metric_row(evaluation: EvaluationReport, comparison: Comparison, metric: Metric) -> Row:
    conclusion = conclusion_on(metric, comparison[metric], comparison.is_clear(metric))
    if comparison.has_biased_labels and comparison.is_clear(metric) and comparison.gain(metric) > 0:
        conclusion = say("comparison.conclusion.biased")
    return Row(measured_for(evaluation, metric), [*before_and_now(comparison, metric), conclusion])


def news_of_last_run(report: Report, evaluation: EvaluationReport) -> Text | None:
    """What neither the comparison with the baseline nor a finding has said."""
    if (trend := evaluation.trend) is None or trend.since_last is None:
        return None
    is_found = any(
        isinstance(each, FellSinceLastRun) and (each.evaluation, each.metric) == (evaluation.name, evaluation.headline)
        for each in report.findings
    )
    step = trend.last_step
    # Against the baseline, a change of test set is a finding too.
    changed = what_changed(step.test_set_changed and not evaluation.last_run_is_baseline, step.labels_changed)
    moved = None if evaluation.last_run_is_baseline or is_found else _since_last_run(trend.since_last)
    return in_a_row(moved, say(f"comparison.last_run.{changed}") if changed else None) or None


def what_changed(test_set: bool, labels: bool) -> str:
    return "both" if test_set and labels else "test_set" if test_set else "classes" if labels else ""


def _unsigned(change: Estimate, metric: Metric) -> Text | None:
    """The size of a change with its interval, unless that reaches to the other side of 0."""
    value, low, high = change if (change.value or 0) > 0 else change.negated
    if value is None or low is None or high is None or low < 0:
        return None
    ends = {"low": unsigned(low, metric), "high": unsigned(high, metric)}
    return say("words.with_range", value=points(value, metric), **ends)


def _either_way(gain: Estimate, metric: Metric) -> Text | None:
    """The size of a change whose interval has 0 inside it."""
    value, low, high = gain
    if not (value and low and high and low < 0 < high and metric.has_a_direction):
        return None
    return say(
        "comparison.size.either_way",
        change=points(value, metric),
        direction="better" if value > 0 else "worse",
        worst=points(low, metric),
        best=points(high, metric),
    )


def _since_last_run(versus: BaselineComparison) -> Text | None:
    comparison = versus.comparison
    metric, change = comparison.headline, comparison[comparison.headline]
    if change.estimate.value is None or metric.name in comparison.confounded:
        return None
    if comparison.is_change_in_doubt:
        return None
    case = "unchanged" if not change.value else "significant" if comparison.headline_is_clear else "not_significant"
    baseline, size = say("words.last_run", date=versus.date), signed_points(change.value, metric)
    moved = say(f"comparison.last_run.{case}", metric=metric, baseline=baseline, change=size)
    return in_a_row(moved, say("statements.at_their_mix") if comparison.adjusted(metric) else None)


def _qualifications(evaluation: EvaluationReport, comparison: Comparison) -> Iterator[Text]:
    ours, metric = comparison.ours, comparison.headline
    if comparison.paired and ours.examples < evaluation.performance.examples:
        yield say("comparison.shared", n=ours.examples, unit=unit_of(evaluation))
    if comparison.adjusted(metric):
        yield say("statements.at_their_mix")
    if not comparison.headline_is_clear and comparison[metric].is_clear:
        yield say(f"comparison.{'nightly' if comparison.is_nightly else 'among_many'}", n=comparison.candidates)
    if comparison.includes_seed_variance:
        meets_a_mean = comparison.paired and comparison.repeats_differ and ours.tally.distinct
        yield say("comparison.repeats" + ".unequal" * bool(meets_a_mean))
