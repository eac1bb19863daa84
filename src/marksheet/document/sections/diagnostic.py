"""What a clinical paper reports: diagnostic accuracy, calibration and a decision curve."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic
from marksheet.document.cells import with_interval
from marksheet.document.charts import Axis, Bar, Bars, Plot
from marksheet.document.phrases import metric_name, unit_of
from marksheet.document.sections.results import measures_table
from marksheet.document.text import NOTHING, in_a_row, say
from marksheet.stats.estimates import FLOAT_ERROR, Estimate
from marksheet.stats.interval_methods import Proportion
from marksheet.stats.metrics import NPV, PRECISION, RECALL, SECTION_METRICS, SPECIFICITY
from marksheet.stats.performance import ClassPerformance
from marksheet.stats.scores import NetBenefit

_LEAST_REACH = 0.2


def diagnostic(evaluation: EvaluationReport, positive: ClassPerformance) -> Iterator[Block]:
    in_use = evaluation.in_use
    yield _accuracy(evaluation, positive)
    prevalence = in_use.prevalence if in_use else positive.support / evaluation.performance.total
    yield _before_and_after(evaluation, prevalence, in_use.metrics if in_use else positive.metrics)
    if evaluation.scores and (curve := evaluation.scores.tables.net_benefit):
        metrics = [each for each in SECTION_METRICS["diagnostic"] if each.level == "scores"]
        table = measures_table(evaluation, metrics, why_undefined=say("decisions.calibration.undefined"))
        note = [Paragraph(say("decisions.calibration.in_the_test"), "note")] * bool(in_use)
        covers = [Paragraph(say("decisions.covers", n=evaluation.scores.examples, unit=unit_of(evaluation)), "note")]
        note += covers * (evaluation.scores.examples < evaluation.performance.tally.total)
        yield Topic(say("decisions.calibration.heading"), [table, *note])
        yield _decision_curve(evaluation, curve)


def _accuracy(evaluation: EvaluationReport, positive: ClassPerformance) -> Topic:
    rows = []
    for metric in (RECALL, SPECIFICITY, PRECISION, NPV):
        assert isinstance(metric.method, Proportion)
        part, whole = metric.method.trials(positive)
        name, counts = say(f"decisions.diagnostic.{metric.name}"), say("words.of", part=part, whole=whole)
        rows.append(Row(name, [counts, with_interval(positive[metric])]))
        if (in_use := evaluation.in_use) and metric.name in in_use.metrics:
            name = say("words.measure.in_use", measure=name, prevalence=numbers.exact_percent(in_use.prevalence))
            rows.append(Row(name, [NOTHING, with_interval(in_use.metrics[metric.name])]))
    ratios = (each for each in SECTION_METRICS["diagnostic"] if each.level == "positive")
    rows += [Row(metric_name(each), [NOTHING, with_interval(evaluation.performance[each], each)]) for each in ratios]
    columns = [Column(say("decisions.diagnostic.counts")), Column(say("words.result"), "ranged")]
    threshold = evaluation.operating_point.threshold
    guide = in_a_row(
        say("results.matrix.positive", label=positive),
        None if threshold is None else say("decisions.diagnostic.threshold", threshold=threshold),
    )
    table = Table(say("words.metric"), columns, rows)
    return Topic(say("decisions.diagnostic.heading", label=positive), [Paragraph(guide, "guide"), table])


def _before_and_after(evaluation: EvaluationReport, prevalence: float, metrics: Mapping[str, Estimate]) -> Topic:
    ruled_out = metrics[NPV.name].value
    chances = {
        "before": prevalence,
        "positive": metrics[PRECISION.name].value,
        "negative": None if ruled_out is None else 1 - ruled_out,
    }
    bars = [
        Bar(say(f"decisions.chance.{name}"), chance, NOTHING, numbers.percent(chance), "other" * (name == "before"))
        for name, chance in chances.items()
        if chance is not None
    ]
    guide = say("decisions.chance.guide", place="use" if evaluation.in_use else "test")
    heading = say("decisions.chance.heading", label=evaluation.positive_class)
    return Topic(heading, [Paragraph(guide, "guide"), Bars(bars, NOTHING, say("drift.column.share"))])


def _decision_curve(evaluation: EvaluationReport, curve: Sequence[NetBenefit]) -> Topic:
    prevalence = curve[0].prevalence
    # With a rare class, all that happens is at low thresholds.
    reach = min(max([_LEAST_REACH, *(1.5 * each.threshold for each in curve if each.model > prevalence / 50)]), 1)
    drawn = [each for each in curve if each.threshold <= reach]
    plot = Plot(
        say("decisions.curve.description"),
        Axis.spanning(0, reach, bounds=(0, 1)),
        # Far below 0, a line says only that it is worse than doing nothing.
        Axis.spanning(-prevalence / 5, prevalence, label=numbers.amount),
        y_title=say("decisions.curve.y"),
        x_title=say("decisions.curve.x"),
        is_half_width=False,
        line=[(each.threshold, each.model) for each in drawn],
        faint_lines=[[(0, 0), (reach, 0)]],
        dashed_lines=[[(each.threshold, each.treat_all) for each in drawn]],
    )
    runs = groupby(curve, lambda each: each.model > max(each.treat_all, 0) + FLOAT_ERROR)
    best = max((list(run) for is_ahead, run in runs if is_ahead), key=len, default=[])
    heading = say("decisions.curve.heading.none")
    if best:
        heading = say(
            "decisions.curve.heading" + ".one" * (len(best) == 1), low=best[0].threshold, high=best[-1].threshold
        )
    guide = in_a_row(
        say("decisions.curve.guide", label=evaluation.positive_class, unit=unit_of(evaluation)),
        say("decisions.curve.in_use", prevalence=evaluation.in_use.prevalence) if evaluation.in_use else None,
    )
    return Topic(heading, [Paragraph(guide, "guide"), plot])
