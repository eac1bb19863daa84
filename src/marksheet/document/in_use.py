"""What errors cost, and what the results would be at the prevalence of real use."""

from dataclasses import replace

from marksheet.analysis.comparison import BeforeAndNow
from marksheet.analysis.prevalence import AtPrevalence
from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Column, Paragraph, Row, Table, Topic, WithInterval
from marksheet.document.cells import in_a_sentence, with_interval
from marksheet.document.phrases import metric_name, per, score_scale, unit_of
from marksheet.document.statements import statement
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.metrics import ACCURACY, COST, NPV, PRECISION
from marksheet.stats.scores import IN_USE, OperatingPoint


def cost(evaluation: EvaluationReport) -> Text | None:
    """For the places that have no key figures."""
    if evaluation.request.prices is None or evaluation.headline.level == "cost":
        return None
    if evaluation.costs is None or evaluation.is_judged_by_cost:
        return statement(evaluation, evaluation.cost_metric, BeforeAndNow(None, evaluation.performance[COST].value))
    before = baselines_cost(evaluation)
    now = say(
        f"results.cost.{'in_use' if evaluation.in_use else 'here'}",
        cost=cost_of(evaluation, evaluation.operating_point),
        n=IN_USE,
        unit=unit_of(evaluation),
        **prices_of(evaluation),
    )
    return in_a_row(now, say("results.cost.baseline", baseline=evaluation.versus, cost=before) if before else None)


def suggests_a_threshold(evaluation: EvaluationReport) -> bool:
    return _cheapest_threshold(evaluation)[0] == "cheaper"


def _cheapest_threshold(evaluation: EvaluationReport) -> tuple[str, OperatingPoint | None]:
    """With its case, or with nothing where it is not worth a sentence."""
    best = evaluation.thresholds.cheapest if evaluation.thresholds else None
    # To tune it again on the test would undo the point of choosing it elsewhere.
    if best is None or (evaluation.chosen and evaluation.chosen.best == "cost"):
        return "", None
    if best == (now := evaluation.operating_point):
        return "is_cheapest", best
    if _cost_with_its_basis(evaluation, best) == _cost_with_its_basis(evaluation, now):
        return "", None  # the saving is too small to show
    return "flag_nothing" if best.threshold is None else "cheaper", best


def cheaper_threshold(evaluation: EvaluationReport) -> Text | None:
    case, best = _cheapest_threshold(evaluation)
    if best is None:
        return None
    now = evaluation.operating_point
    effect = say(
        f"results.cost.{case}",
        label=evaluation.positive_class,
        cost=_cost_with_its_basis(evaluation, best),
        place="use" if evaluation.in_use else "test",
        threshold=best.threshold,
        move=_move(now.threshold, best.threshold),
        misses=best.fn,
        misses_now=now.fn,
        false_positives=best.fp,
        false_positives_now=now.fp,
    )
    setting = say(
        "results.cost.setting",
        label=evaluation.positive_class,
        **score_scale(evaluation),
        source="default" if evaluation.threshold_is_assumed else "stated",
        threshold=now.threshold,
    )
    may_fail = case != "is_cheapest" and any(each.metric.level not in ("cost", "scores") for each in evaluation.gates)
    return in_a_row(
        setting if case == "cheaper" and now.threshold is not None else None,
        effect,
        say("results.cost.optimistic") if case == "cheaper" else None,
        say("results.cost.unchecked") if may_fail else None,
    )


def _move(old: float | None, new: float | None) -> str:
    return "none" if old is None or new is None else "down" if new < old else "up"


def still_pays(evaluation: EvaluationReport) -> Text:
    now = _cost_with_its_basis(evaluation, evaluation.operating_point)
    return say("verdict.still_pays", cost=now, **cost_of_guessing(evaluation))


def cost_of_guessing(evaluation: EvaluationReport) -> dict[str, object]:
    guess = evaluation.cheapest_guess
    how = "always" if guess.tp or guess.fp else "never"
    without = (_cost_with_its_basis if evaluation.is_judged_by_cost else cost_of)(evaluation, guess)
    return {"how": how, "label": evaluation.positive_class, "without": without}


def prices_of(evaluation: EvaluationReport) -> dict[str, Text]:
    costs, unit = evaluation.costs, evaluation.cost_metric.unit
    assert costs
    prices = {"false_alarm": costs.false_positive, "miss": costs.false_negative}
    return {name: numbers.short_amount(price, unit) for name, price in prices.items()}


def cost_of(evaluation: EvaluationReport, cut: OperatingPoint) -> Text:
    """A cost that rests on weights or a prevalence is an estimate, and is rounded as one."""
    shown = _rounded_cost if evaluation.in_use or evaluation.sampling.has_weights else _exact_cost
    return shown(evaluation.cost_of(cut), evaluation.cost_metric.unit)


def baselines_cost(evaluation: EvaluationReport) -> Text | None:
    """In use, or on the very same examples."""
    if (comparison := evaluation.comparison) is None:
        return None
    if evaluation.in_use:
        mean = comparison.theirs[COST].value
        return None if mean is None else _rounded_cost(IN_USE * mean, evaluation.cost_metric.unit)
    if comparison.paired and comparison.ours.total == evaluation.performance.total:
        of = comparison.theirs.by_label[evaluation.positive or ""]
        return cost_of(evaluation, OperatingPoint(None, of.tp, of.fp, of.fn, of.tn))
    return None


def precision_in_use(evaluation: EvaluationReport) -> Text | None:
    """For the places that have no key figures."""
    if (in_use := evaluation.in_use) is None or (positive := evaluation.positive_class) is None:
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
    positive = evaluation.positive_class
    assert positive
    here = {PRECISION: positive[PRECISION], NPV: positive[NPV], ACCURACY: evaluation.performance[ACCURACY]}
    rows = [
        Row(metric_name(each), [with_interval(own), with_interval(in_use.metrics[each.name])])
        for each, own in here.items()
    ]
    if prices := evaluation.request.prices:
        value, low, high = (
            _rounded_cost(each or 0, prices.unit) for each in evaluation.performance[COST].times(IN_USE)
        )
        in_the_test = _rounded_cost(IN_USE * prices.mean(evaluation.performance.tally), prices.unit)
        cells = [WithInterval(in_the_test), WithInterval(value, say("words.interval", low=low, high=high))]
        rows.append(Row(say("results.in_use.cost", n=IN_USE), cells))
    columns = [
        Column(say("results.in_use.test", share=in_use.in_the_test), "ranged"),
        Column(say("results.in_use.use", prevalence=in_use.prevalence), "ranged"),
    ]
    guide = Paragraph(say("results.in_use.guide", label=positive), "guide")
    return Topic(say("results.in_use.heading"), [guide, Table(say("words.metric"), columns, rows)])


def _cost_with_its_basis(evaluation: EvaluationReport, cut: OperatingPoint) -> Text:
    if evaluation.is_judged_by_cost:
        mean = evaluation.cost_of(cut) / (IN_USE if evaluation.in_use else sum(cut[1:]))
        return say(
            "results.cost.per_case", cost=numbers.measure(mean, evaluation.cost_metric), per=per(evaluation.cost_metric)
        )
    amount = cost_of(evaluation, cut)
    return say("results.cost.per", cost=amount, n=IN_USE, unit=unit_of(evaluation)) if evaluation.in_use else amount


def _rounded_cost(amount: float, unit: str | None) -> Text:
    shown = numbers.amount(float(numbers.rounded(amount, 0)) if amount >= 100 else float(f"{amount:.3g}"))
    return numbers.with_unit(replace(shown, unrounded=amount), unit)


def _exact_cost(amount: float, unit: str | None) -> Text:
    return numbers.with_unit(numbers.amount(amount), unit)
