"""What mistakes cost, and what the results would be at the prevalence of real use."""

import unicodedata

from marksheet.analysis.prevalence import AtPrevalence
from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic, WithInterval
from marksheet.document.cells import with_interval
from marksheet.document.phrases import metric_name
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.metrics import ACCURACY, NPV, PRECISION
from marksheet.stats.scores import IN_USE, OperatingPoint


def cost(evaluation: EvaluationReport) -> Text | None:
    prices = evaluation.costs
    if prices is None:
        return None
    each, where = (prices.false_positive, prices.false_negative), "in_use" if evaluation.in_use else "here"
    now, best = evaluation.operating_point, evaluation.thresholds.cheapest if evaluation.thresholds else None
    # A word such as "hours" has no singular here, so it goes only with the total.
    false_alarm, miss = (with_unit(price, prices.unit if _is_currency(prices.unit) else None) for price in each)
    today: Text = say(
        f"scores.cost.now.{where}", false_alarm=false_alarm, miss=miss, cost=cost_of(evaluation, now), n=IN_USE
    )
    if (theirs := evaluation.baseline_in_use) and theirs.cost:
        cost_before = rounded_cost(theirs.cost.value or 0, prices.unit)
        today = in_a_row(today, say("scores.cost.baseline", versus=evaluation.versus, cost=cost_before))
    if best is None:
        return today
    if best == now:
        return in_a_row(today, say("scores.cost.is_cheapest"))
    case = "flag_nothing" if best.threshold is None else "set" if now.threshold is None else "move"
    saving = say(f"scores.cost.{case}", now=now, best=best, cost=cost_of(evaluation, best))
    return in_a_row(today, saving, say(f"scores.cost.flatters.{where}"))


def cost_of(evaluation: EvaluationReport, cut: OperatingPoint) -> Text:
    """A cost that rests on weights or a prevalence is an estimate, and is rounded as one."""
    assert evaluation.costs
    shown = rounded_cost if evaluation.in_use or evaluation.sampling.has_weights else with_unit
    return shown(evaluation.cost_of(cut), evaluation.costs.unit)


def rounded_cost(amount: float, unit: str | None) -> Text:
    return with_unit(float(numbers.rounded(amount, 0)) if amount >= 100 else float(f"{amount:.3g}"), unit)


def with_unit(amount: float, unit: str | None) -> Text:
    """A currency's sign goes before the number, and any other unit after it."""
    shown = numbers.amount(amount)
    if unit is None:
        return shown
    if not _is_currency(unit):
        return say("words.unit.after", amount=shown, unit=unit)
    has_one_decimal = len(shown.partition(".")[2]) == 1
    return say("words.unit.before", amount=numbers.decimal(amount, 2) if has_one_decimal else shown, unit=unit)


def _is_currency(unit: str | None) -> bool:
    return unit is not None and unicodedata.category(unit[-1]) == "Sc"


def heading(evaluation: EvaluationReport, in_use: AtPrevalence) -> Text:
    return say("sampling.in_use.heading", share=numbers.as_percent(in_use.prevalence), of=evaluation.breakdown.positive)


def in_a_line(evaluation: EvaluationReport) -> Text | None:
    """For the places that have no room for a heading."""
    if (in_use := evaluation.in_use) is None:
        return None
    return say("sampling.in_use.line", heading=heading(evaluation, in_use), text=plainly(evaluation, in_use))


def plainly(evaluation: EvaluationReport, in_use: AtPrevalence) -> Text:
    positive, precision = evaluation.breakdown.positive, in_use.metrics[PRECISION.name]
    assert positive
    if precision.value is None:
        return say("sampling.in_use.never_flags", of=positive)
    digits = min(numbers.digits_apart(precision.low, precision.high), 2)
    real, low, high, here = (numbers.decimal(each, digits, 100) for each in (*precision, positive[PRECISION].value))
    return in_a_row(
        say("sampling.in_use.flags", of=positive, real=real, low=low, high=high),
        _baseline(evaluation, digits),
        say("sampling.in_use.this_test", of=positive, real=here, share=in_use.in_the_test),
    )


def _baseline(evaluation: EvaluationReport, digits: int) -> Text | None:
    theirs = evaluation.baseline_in_use
    if theirs is None or (precision := theirs.metrics[PRECISION.name].value) is None:
        return None
    return say("sampling.in_use.baseline", versus=evaluation.versus, real=numbers.decimal(precision, digits, 100))


def in_detail(evaluation: EvaluationReport, in_use: AtPrevalence) -> Topic:
    positive = evaluation.breakdown.positive
    assert positive
    here = {PRECISION: positive[PRECISION], NPV: positive[NPV], ACCURACY: evaluation.performance[ACCURACY]}
    rows = [
        Row(metric_name(each), [with_interval(own), with_interval(in_use.metrics[each.name])])
        for each, own in here.items()
    ]
    if in_use.cost and (prices := evaluation.costs):
        value, low, high = (rounded_cost(each or 0, prices.unit) for each in in_use.cost)
        cost = positive.fp * prices.false_positive + positive.fn * prices.false_negative
        in_the_test = rounded_cost(cost * IN_USE / evaluation.performance.total, prices.unit)
        cells = [WithInterval(in_the_test), WithInterval(value, say("words.span", low=low, high=high))]
        rows.append(Row(say("sampling.in_use.cost", n=IN_USE), cells))
    columns = [
        Column(say("sampling.in_use.column.test", share=in_use.in_the_test), "ranged"),
        Column(say("sampling.in_use.column.use", share=numbers.as_percent(in_use.prevalence)), "ranged"),
    ]
    blocks: list[Block] = [
        Paragraph(say("sampling.in_use.guide", of=positive), "guide"),
        Table(say("results.measure"), columns, rows),
    ]
    return Topic(say("sampling.in_use.detail"), blocks)
