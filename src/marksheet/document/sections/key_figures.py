"""Page one's three key figures, led by what the config cares about."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

from marksheet.analysis.comparison import Comparison
from marksheet.analysis.gates import GateResult
from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Block
from marksheet.document.cells import labelled_interval, value_in
from marksheet.document.drift import bin_name, main_prediction
from marksheet.document.in_use import baselines_cost, cost_of, cost_of_guessing, prices_of
from marksheet.document.phrases import class_name, gloss, group_label, measured, metric_name, per, unit_of
from marksheet.document.statements import OF_LABELS, counts_of
from marksheet.document.text import NOTHING, Styled, Text, say
from marksheet.stats.metrics import ACCURACY, PRECISION, PSI, RECALL, SPECIFICITY, Metric, usual_headline
from marksheet.stats.performance import ClassPerformance
from marksheet.stats.scores import IN_USE

_SHOWN = 3


class KeyFigure(NamedTuple):
    label: Text
    value: Text
    lines: Sequence[Text]
    is_failing: bool = False


@dataclass(frozen=True)
class KeyFigures(Block):
    kind = "key-figures"
    figures: Sequence[KeyFigure]
    guide: Text


def key_figures(evaluation: EvaluationReport) -> KeyFigures:
    if not evaluation.has_labels:
        return KeyFigures(list(_without_labels(evaluation)), say("page_one.figures.guide"))
    figures: dict[object, Callable[[], KeyFigure]] = {}
    for key, make in _candidates(evaluation):
        figures.setdefault(key, make)
    return KeyFigures([make() for make in islice(figures.values(), _SHOWN)], say("page_one.figures.guide"))


def _candidates(evaluation: EvaluationReport) -> Iterator[tuple[object, Callable[[], KeyFigure]]]:
    """From the most important, each under a key that is the same for the same figure."""

    def result(metric: Metric, of: ClassPerformance | None = None) -> tuple[object, Callable[[], KeyFigure]]:
        of = of or (classes.positive if metric.level == "class" else None)
        return (metric, of and of.label), partial(_result, evaluation, metric, of)

    performance, classes = evaluation.performance, evaluation.breakdown
    # A count of rows says nothing of the model.
    gates = [each for each in evaluation.gates if not each.lack and each.metric.level != "rows"]
    for gate in [each for each in gates if each.failures] or [each for each in gates if each.doubts]:
        if not gate.slice:
            yield result(gate.metric, gate.deciding.of)
            break
        if gate.deciding.values.now is not None:
            yield "group", partial(_in_a_group, evaluation, gate, gate.slice)
            break
    if evaluation.headline is not usual_headline(performance.task):
        yield result(evaluation.headline)
    if evaluation.costs and not evaluation.is_judged_by_cost:
        yield "cost", partial(_cost, evaluation)
    elif evaluation.request.prices:
        yield result(evaluation.cost_metric)
    if classes.positive and classes.positive.support:
        yield from (result(each, classes.positive) for each in (RECALL, PRECISION))
    # Whoever limits one kind of error needs to see the other, which the default headline would blend with it.
    if performance.tally.counts_labels and any(each.metric in OF_LABELS for each in gates):
        yield from map(result, OF_LABELS)
    else:
        yield result(evaluation.headline)
    if classes.positive and evaluation.headline.implies_a_trade_off:
        yield result(SPECIFICITY)
    compared = evaluation.comparison
    # Those two count every error alike, which a headline with a trade-off does not.
    if compared and (compared.fixed or compared.broken) and not evaluation.headline.implies_a_trade_off:
        yield "changes", partial(_fixed_and_broken, compared)
    if performance.wrong and len(classes.as_weak) + 1 < len(classes.contenders):
        key, _ = result(RECALL, classes.weakest)
        yield key, partial(_weakest, evaluation)
    yield from map(result, evaluation.main_metrics)


def _result(evaluation: EvaluationReport, metric: Metric, of: ClassPerformance | None) -> KeyFigure:
    performance, in_use = evaluation.performance, evaluation.in_use
    estimate, before = (of or performance)[metric], _baselines(evaluation, metric, of)
    plainly, yardstick, prevalence = (
        gloss(metric, performance.task),
        NOTHING if before is None else _baseline(before, metric),
        None,
    )
    if in_use and metric is PRECISION and of is evaluation.positive_class:
        theirs = evaluation.baseline_in_use
        in_the_test = say("page_one.figure.in_the_test", value=numbers.percent(estimate.value))
        yardstick = _baseline(theirs.metrics[metric.name].value, metric) if theirs else in_the_test
        estimate, plainly, prevalence = (
            in_use.metrics[metric.name],
            say("page_one.figure.precision.in_use"),
            in_use.prevalence,
        )
    elif of and metric in (RECALL, PRECISION):
        plainly = say(f"page_one.figure.{metric.name}", **counts_of(of))
    elif of and metric is SPECIFICITY:
        plainly = say("page_one.figure.specificity", ruled_out=of.tn, rest=of.rest)
    elif metric in OF_LABELS and performance.tally.counts_labels:
        found, true, given = map(float, (performance.sums.found, performance.sums.real, performance.sums.answered))
        plainly = say(f"page_one.figure.{metric.name}", found=found, true=true, given=given)
    elif metric.level == "cost" and evaluation.costs:
        plainly = say("page_one.figure.cost.prices", **prices_of(evaluation))
    elif metric is ACCURACY and performance.task.has(metric.needs):
        plainly = say("page_one.figure.accuracy", correct=performance.correct, total=performance.total)
    if (
        not yardstick
        and evaluation.has_labels
        and (metric is evaluation.headline or metric.level == "cost")
        and (guess := evaluation.guess_on(metric))
        and len(evaluation.breakdown.supported) > 1
    ):
        yardstick = say(
            "page_one.figure.majority",
            label=guess.classes,
            metric=metric,
            kind="other" if metric is ACCURACY and performance.tally.counts_labels else metric.name,
            value=numbers.measure(guess.value, metric),
            per=per(metric),
        )
    failures = (
        check for gate in evaluation.gates if gate.metric is metric and not gate.slice for check in gate.failures
    )
    lines = [plainly, labelled_interval(estimate, metric)]
    if metric.level == "cost":
        lines.reverse()  # under the prices, the interval would seem to be theirs
    return KeyFigure(
        measured(metric, class_name(of) if of else None, prevalence=prevalence),
        value_in(estimate, metric),
        list(filter(None, [*lines, yardstick])),
        is_failing=any(each.of is of and each.estimate.value is not None for each in failures),
    )


def _without_labels(evaluation: EvaluationReport) -> Iterator[KeyFigure]:
    assert evaluation.predictions
    yield KeyFigure(metric_name(ACCURACY), say("drift.figure.unknown"), [say("drift.figure.no_labels")])
    drift, classes, name = evaluation.drift, evaluation.predictions.classes, main_prediction(evaluation)
    lines = [
        say("words.of", part=classes.weights.get(name, 0), whole=classes.total),
        labelled_interval(classes.estimate(name), ACCURACY),
        _baseline(drift.theirs.classes.share(name), ACCURACY) if drift else NOTHING,
    ]
    yield KeyFigure(
        say("drift.column.predicted", label=bin_name(evaluation, name)),
        numbers.percent(classes.share(name)),
        list(filter(None, lines)),
    )
    if drift:
        yield _result(evaluation, PSI, None)


def _weakest(evaluation: EvaluationReport) -> KeyFigure:
    figure = _result(evaluation, RECALL, evaluation.breakdown.weakest)
    is_lowest_of_all = len(evaluation.breakdown.contenders) == len(evaluation.breakdown.supported)
    lowest = say(
        "page_one.figure.weakest", n=len(evaluation.breakdown.supported), task=evaluation.performance.task.name
    )
    return figure._replace(lines=[lowest, *figure.lines]) if is_lowest_of_all else figure


def _in_a_group(evaluation: EvaluationReport, gate: GateResult, column: str) -> KeyFigure:
    metric, check = gate.metric, gate.deciding
    before, now = check.values
    lines = [
        gloss(metric, evaluation.performance.task),
        _baseline(before, metric) if gate.compares else labelled_interval(check.estimate, metric),
    ]
    label = class_name(check.of) if check.of else None
    name = measured(metric, label, group=group_label(column, check.group), prevalence=gate.prevalence)
    return KeyFigure(name, numbers.measure(now, metric), lines, is_failing=bool(gate.failures))


def _baselines(evaluation: EvaluationReport, metric: Metric, of: ClassPerformance | None) -> float | None:
    """On other examples, or at another mix of classes, the baseline's value is no yardstick for this one."""
    if (comparison := evaluation.comparison) is None:
        return None
    before, now = comparison.values(metric)
    if of and (change := comparison.classes.get(of.label)):
        before, now = change.theirs[metric].value, change.ours[metric].value
    return before if now == (of or evaluation.performance)[metric].value else None


def _baseline(value: float | None, metric: Metric) -> Text:
    return say("page_one.figure.baseline", value=numbers.measure(value, metric))


def _fixed_and_broken(comparison: Comparison) -> KeyFigure:
    counts = {name: Styled("big", numbers.count(getattr(comparison, name))) for name in ("fixed", "broken")}
    lines = [say(f"page_one.figure.changes.{name}") for name in counts]
    return KeyFigure(
        say("page_one.figure.changes"), Styled("pair-of", say("page_one.figure.changes.value", **counts)), lines
    )


def _cost(evaluation: EvaluationReport) -> KeyFigure:
    now, prices, before = evaluation.operating_point, prices_of(evaluation), baselines_cost(evaluation)
    lines: list[Text] = [
        say("page_one.figure.cost.misses", n=now.fn, price=prices["miss"]),
        say("page_one.figure.cost.false_alarms", n=now.fp, price=prices["false_alarm"]),
    ]
    if evaluation.in_use:
        lines = [say("page_one.figure.cost.prices", **prices)]
    where = ".in_use" * bool(evaluation.in_use)
    if before:
        lines.append(say("page_one.figure.baseline", value=before))
    else:
        lines.append(say(f"page_one.figure.cost.guess{where}", n=IN_USE, **cost_of_guessing(evaluation)))
    if evaluation.cost_of(now) > evaluation.cost_of(evaluation.cheapest_guess):
        lines.append(say("page_one.figure.cost.no_saving"))
    name = say(f"page_one.figure.cost{where}", n=IN_USE, unit=unit_of(evaluation))
    return KeyFigure(name, cost_of(evaluation, now), lines)
