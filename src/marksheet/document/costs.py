"""What the mistakes cost, in sentences."""

import unicodedata

from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.text import Text, in_a_row, say


def cost(evaluation: EvaluationReport) -> Text | None:
    prices = evaluation.costs
    if prices is None:
        return None
    each = prices.false_positive, prices.false_negative
    now, best = evaluation.current_cut, evaluation.thresholds.cheapest if evaluation.thresholds else None
    # A word such as "hours" has no singular here, so it goes only with the total.
    false_alarm, miss = (with_unit(price, prices.unit if _is_currency(prices.unit) else None) for price in each)
    today = say("scores.cost.now", false_alarm=false_alarm, miss=miss, cost=with_unit(now.cost(*each), prices.unit))
    if best is None:
        return today
    if best == now:
        return in_a_row(today, say("scores.cost.is_cheapest"))
    case = "flag_nothing" if best.threshold is None else "set" if now.threshold is None else "move"
    saving = say(f"scores.cost.{case}", now=now, best=best, cost=with_unit(best.cost(*each), prices.unit))
    return in_a_row(today, saving, say("scores.cost.flatters"))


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
