"""A comparison in sentences, for every format."""

from collections.abc import Iterator

from marksheet.analysis.comparison import Comparison
from marksheet.analysis.findings.kinds import FellSinceLastRun
from marksheet.analysis.report import BaselineComparison, EvaluationReport, Report, Trend
from marksheet.document import numbers
from marksheet.document.cells import changes_digits, printed_change
from marksheet.document.headlines import name_in_prose, sentence_case, shown
from marksheet.document.phrases import points
from marksheet.document.sampling import counted
from marksheet.document.text import NOTHING, Name, Text, in_a_row, say
from marksheet.stats.metrics import ACCURACY


def headline(evaluation: EvaluationReport, versus: BaselineComparison) -> Text:
    case: str = versus.comparison.verdict
    if case == "mixed":
        case = "mixed_gain" if versus.comparison[ACCURACY].value > 0 else "mixed_loss"
    ours = say("comparison.this_run") if versus.date else Name(evaluation.name)
    return say(
        f"comparison.headline.{_kind(versus.comparison)}.{case}", ours=ours, theirs=versus, metric=evaluation.headline
    )


def _kind(comparison: Comparison) -> str:
    return sentence_case(comparison.ours, comparison.headline)


def evidence(evaluation: EvaluationReport, versus: BaselineComparison) -> Text:
    return in_a_row(*_evidence(evaluation, versus.comparison))


def verdict(evaluation: EvaluationReport, versus: BaselineComparison) -> Text:
    return in_a_row(headline(evaluation, versus), evidence(evaluation, versus))


def basis(versus: BaselineComparison) -> Text:
    comparison = versus.comparison
    return say(f"comparison.basis.{versus.basis or 'unpaired'}", ours=comparison.ours, theirs=comparison.theirs)


def news_of_last_run(report: Report, evaluation: EvaluationReport) -> Text | None:
    """What neither the comparison with the baseline nor a finding has said."""
    is_found = any(
        isinstance(each, FellSinceLastRun) and (each.evaluation, each.metric) == (evaluation.name, evaluation.headline)
        for each in report.findings
    )
    if (trend := evaluation.trend) is None:
        return None
    step = trend.last_step
    # Against the baseline, a change of test set is a finding too.
    changed = what_changed(step.test_set_changed and not evaluation.last_run_is_baseline, step.labels_changed)
    moved = None if evaluation.last_run_is_baseline or is_found else _since_last_run(trend)
    return in_a_row(moved, say(f"trend.other_cause.{changed}") if changed else None) or None


def _since_last_run(trend: Trend) -> Text:
    comparison = trend.since_last.comparison
    metric = comparison.headline
    change, is_plain = comparison[metric], _kind(comparison) == "accuracy"
    if change.estimate.value is None:
        return NOTHING
    direction = "rose" if change.value > 0 else "fell"
    case = (
        "unchanged"
        if not change.value
        else f"{direction}_{'clearly' if comparison.headline_is_clear else 'within_noise'}"
    )
    name = name_in_prose(comparison.ours, metric)
    moved = say(
        f"trend.since_last.{case}", date=trend.since_last.date, metric=name, points=points(change.value, metric)
    )
    return in_a_row(moved, say("trend.since_last.at_their_mix") if comparison.at_their_mix and is_plain else None)


def what_changed(test_set: bool, labels: bool) -> str:
    return "both" if test_set and labels else "test_set" if test_set else "classes" if labels else ""


def _evidence(evaluation: EvaluationReport, comparison: Comparison) -> Iterator[Text]:
    ours, unit, metric = comparison.ours, counted(evaluation), comparison.headline
    is_plain = _kind(comparison) == "accuracy"
    if comparison[metric].estimate.value is None:
        yield say("comparison.counts.undefined", metric=metric)
        return
    if is_plain and comparison.paired and not comparison.fixed and not comparison.broken:
        yield say("comparison.counts.identical", n=ours.total, unit=unit)
        return
    before, now = (shown(each, metric, 1 + changes_digits(comparison, metric)) for each in comparison.values(metric))
    if comparison.paired:
        case = "shared" if ours.examples < evaluation.performance.examples else "paired"
    else:
        case = "at_their_mix" if comparison.at_their_mix and is_plain else "unpaired"
    yield say(
        f"comparison.counts.{_kind(comparison)}.{case}",
        **{"n": ours.total, "unit": unit, "fixed": comparison.fixed, "broken": comparison.broken},
        **{"metric": metric, "now": now, "before": before},
    )
    yield _size_of_change(comparison)
    if comparison.includes_seed_variance:
        meet_a_mean = comparison.paired and comparison.repeats_differ and comparison.ours.tally.distinct
        yield say(f"comparison.counts_luck.{'against_a_mean' if meet_a_mean else 'alone'}")
    if not comparison.paired:
        yield say("comparison.less_sensitive")


def _size_of_change(comparison: Comparison) -> Text:
    metric = comparison.headline
    change, gain = comparison[metric], comparison.gain(metric)
    extra = numbers.extra_digits(change.estimate)
    amount = points(printed_change(comparison, metric), metric, changes_digits(comparison, metric))
    scale = "" if metric.higher_is_better else "lower_is_better."
    size = say(f"comparison.size.{scale}{'gain' if gain > 0 else 'loss'}", points=amount) if gain else NOTHING
    if comparison.verdict == "unclear" and change.is_clear:
        return say(
            f"comparison.ranged.{'nightly' if comparison.is_nightly else 'among_many'}",
            size=size,
            n=comparison.candidates,
        )
    if change.estimate.low is None or change.estimate.high is None:
        return say(f"comparison.no_range.{'untested' if gain else 'none'}", points=amount)
    low, high = change.estimate.low, change.estimate.high
    if comparison.verdict == "unclear":
        ends = {"low": numbers.change(low, metric, extra), "high": numbers.change(high, metric, extra)}
        return say(f"comparison.ranged.{'unclear' if gain else f'none.{_kind(comparison)}'}", size=size, **ends)
    # Fisher's test can be significant while the approximate interval just crosses 0.
    sizes = (max(low, 0), high) if change.value > 0 else (max(-high, 0), -low)
    least, most = (numbers.size_of_change(end, metric, extra) for end in sizes)
    return say("comparison.ranged.clear", size=size, least=least, most=most)
