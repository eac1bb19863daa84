"""What errors cost, and what the results would be at the prevalence of real use."""

import unicodedata

from marksheet.analysis.prevalence import AtPrevalence
from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Column, Paragraph, Row, Table, Topic, WithInterval
from marksheet.document.cells import in_a_sentence, with_interval
from marksheet.document.phrases import metric_name, unit_of
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.metrics import ACCURACY, NPV, PRECISION
from marksheet.stats.scores import IN_USE, OperatingPoint


def cost(evaluation: EvaluationReport) -> Text | None:
    """For the places that have no key figures."""
    if evaluation.costs is None:
        return None
    before = baselines_cost(evaluation)
    now = say(
        f"results.cost.{'in_use' if evaluation.in_use else 'here'}",
        cost=cost_of(evaluation, evaluation.operating_point),
        n=IN_USE,
        unit=unit_of(evaluation),
        **prices_of(evaluation),
    )
    return in_a_row(now, say("results.cost.baseline", baseline=evaluation.versus, cost=before) if before else None)


def cheaper_threshold(evaluation: EvaluationReport) -> Text | None:
    if (best := evaluation.thresholds.cheapest if evaluation.thresholds else None) is None:
        return None
    case = (
        "is_cheapest" if best == evaluation.operating_point else "flag_nothing" if best.threshold is None else "cheaper"
    )
    counts = {"threshold": best.threshold, "misses": best.fn, "false_positives": best.fp}
    least, current = _cost_with_its_basis(evaluation, best), evaluation.operating_point.threshold
    now = {"now": "none"} if current is None else {"now": "known", "current": numbers.exact(current)}
    scale = "probability" if evaluation.scores and evaluation.scores.calibration else "other"
    return say(f"results.cost.{case}", scale=scale, label=evaluation.breakdown.positive, cost=least, **counts, **now)


def still_pays(evaluation: EvaluationReport) -> Text:
    now = _cost_with_its_basis(evaluation, evaluation.operating_point)
    return say("verdict.still_pays", cost=now, **cost_of_guessing(evaluation))


def cost_of_guessing(evaluation: EvaluationReport) -> dict[str, object]:
    guess = evaluation.cheapest_guess
    how = "always" if guess.tp or guess.fp else "never"
    return {"how": how, "label": evaluation.breakdown.positive, "without": cost_of(evaluation, guess)}


def prices_of(evaluation: EvaluationReport) -> dict[str, Text]:
    costs = evaluation.costs
    assert costs
    # A word such as "hours" has no singular here, so it goes only with a total.
    unit = costs.unit if _is_currency(costs.unit) else None
    return {"false_alarm": with_unit(costs.false_positive, unit), "miss": with_unit(costs.false_negative, unit)}


def cost_of(evaluation: EvaluationReport, cut: OperatingPoint) -> Text:
    """A cost that rests on weights or a prevalence is an estimate, and is rounded as one."""
    assert evaluation.costs
    shown = _rounded_cost if evaluation.in_use or evaluation.sampling.has_weights else with_unit
    return shown(evaluation.cost_of(cut), evaluation.costs.unit)


def baselines_cost(evaluation: EvaluationReport) -> Text | None:
    """In use, or on the very same examples."""
    if (theirs := evaluation.baseline_in_use) and theirs.cost and evaluation.costs:
        return _rounded_cost(theirs.cost.value or 0, evaluation.costs.unit)
    comparison = evaluation.versus.comparison if evaluation.versus and not evaluation.in_use else None
    if comparison and comparison.paired and comparison.ours.total == evaluation.performance.total:
        of = comparison.theirs.by_label[evaluation.positive or ""]
        return cost_of(evaluation, OperatingPoint(None, of.tp, of.fp, of.fn, of.tn))
    return None


def with_unit(amount: float, unit: str | None) -> Text:
    """A currency's sign goes before the number, and any other unit after it."""
    shown = numbers.amount(amount)
    if unit is None:
        return shown
    if not _is_currency(unit):
        return say("words.unit.after", amount=shown, unit=unit)
    return say("words.unit.before", amount=numbers.fixed(amount, 2) if shown.digits == 1 else shown, unit=unit)


def precision_in_use(evaluation: EvaluationReport) -> Text | None:
    """For the places that have no key figures."""
    if (in_use := evaluation.in_use) is None or (positive := evaluation.breakdown.positive) is None:
        return None
    precision, theirs = in_use.metrics[PRECISION.name], evaluation.baseline_in_use
    if precision.value is None:
        return say("results.in_use.never", label=positive)
    before = theirs.metrics[PRECISION.name].value if theirs else None
    values = {"result": in_a_sentence(precision), "share": in_use.in_the_test, "here": positive[PRECISION].value}
    return in_a_row(
        say(
            "results.in_use.precision", prevalence=in_use.prevalence, label=positive, unit=unit_of(evaluation), **values
        ),
        None if before is None else say("results.in_use.baseline", baseline=evaluation.versus, value=before),
    )


def in_use_table(evaluation: EvaluationReport, in_use: AtPrevalence) -> Topic:
    positive = evaluation.breakdown.positive
    assert positive
    here = {PRECISION: positive[PRECISION], NPV: positive[NPV], ACCURACY: evaluation.performance[ACCURACY]}
    rows = [
        Row(metric_name(each), [with_interval(own), with_interval(in_use.metrics[each.name])])
        for each, own in here.items()
    ]
    if in_use.cost and (prices := evaluation.costs):
        value, low, high = (_rounded_cost(each or 0, prices.unit) for each in in_use.cost)
        total = positive.fp * prices.false_positive + positive.fn * prices.false_negative
        in_the_test = _rounded_cost(total * IN_USE / evaluation.performance.total, prices.unit)
        cells = [WithInterval(in_the_test), WithInterval(value, say("words.interval", low=low, high=high))]
        rows.append(Row(say("results.in_use.cost", n=IN_USE), cells))
    columns = [
        Column(say("results.in_use.test", share=in_use.in_the_test), "ranged"),
        Column(say("results.in_use.use", prevalence=in_use.prevalence), "ranged"),
    ]
    guide = Paragraph(say("results.in_use.guide", label=positive), "guide")
    return Topic(say("results.in_use.heading"), [guide, Table(say("words.metric"), columns, rows)])


def _cost_with_its_basis(evaluation: EvaluationReport, cut: OperatingPoint) -> Text:
    amount = cost_of(evaluation, cut)
    return say("results.cost.per", cost=amount, n=IN_USE, unit=unit_of(evaluation)) if evaluation.in_use else amount


def _rounded_cost(amount: float, unit: str | None) -> Text:
    return with_unit(float(numbers.rounded(amount, 0)) if amount >= 100 else float(f"{amount:.3g}"), unit)


def _is_currency(unit: str | None) -> bool:
    return unit is not None and unicodedata.category(unit[-1]) == "Sc"
