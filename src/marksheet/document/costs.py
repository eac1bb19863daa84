"""What the mistakes cost, in sentences."""

from marksheet.analysis.report import EvaluationReport
from marksheet.document.text import Text, in_a_row, say


def cost(evaluation: EvaluationReport) -> Text | None:
    prices = evaluation.costs
    if prices is None:
        return None
    now, best = evaluation.current_cut, evaluation.thresholds.cheapest if evaluation.thresholds else None
    today = say("scores.cost.now", prices=prices, cost=now.cost(prices.false_positive, prices.false_negative))
    if best is None:
        return today
    if best == now:
        return in_a_row(today, say("scores.cost.is_cheapest"))
    case = "flag_nothing" if best.threshold is None else "set" if now.threshold is None else "move"
    saving = say(
        f"scores.cost.{case}", now=now, best=best, cost=best.cost(prices.false_positive, prices.false_negative)
    )
    return in_a_row(today, saving, say("scores.cost.flatters"))
