"""Choosing a threshold from the positive class's ranked scores. Each rule gives a tie, from which all are flagged."""

import math
from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from marksheet.stats.costs import TwoPrices
from marksheet.stats.estimates import FLOAT_ERROR, LEVEL, Floats
from marksheet.stats.operating_points import RocCurve


class Choice(NamedTuple):
    tie: int | None  # None where no threshold meets the target
    nearest: float = math.nan  # the closest that any came to it


def reaching(curve: RocCurve, rule: str, target: float) -> Choice:
    """The threshold that flags fewest, for recall, and else the one that flags most. `flagged` is a share."""
    if rule == "recall":
        return Choice(int(np.searchsorted(curve.ties.tp, (target - FLOAT_ERROR) * curve.positives)))
    if rule == "specificity":
        values = 1 - curve.ties.fp / curve.negatives
    else:
        found, false_alarms = _shares(curve)
        values = found / (found + false_alarms) if rule == "precision" else -found - false_alarms
    sign = -1 if rule == "flagged" else 1
    meets = values >= sign * target - FLOAT_ERROR
    return (
        Choice(len(meets) - 1 - int(meets[::-1].argmax())) if meets.any() else Choice(None, sign * float(values.max()))
    )


def best(curve: RocCurve, measure: str, prices: TwoPrices | None) -> Choice:
    """The highest of equally good thresholds, unless flagging nothing is as good."""
    found, false_alarms = _shares(curve)
    if measure == "f1":
        merits = found / (found + false_alarms + curve.prevalence)
    elif measure == "youden":
        merits = found / curve.prevalence - false_alarms / (1 - curve.prevalence)
    else:
        assert prices
        merits = (found * prices.false_negative - false_alarms * prices.false_positive) / max(prices)
    return Choice(int((merits >= merits.max() - FLOAT_ERROR).argmax()) if merits.max() > FLOAT_ERROR else None)


def sure_target(target: float, size: int) -> float | None:
    """What a sample of this size must show, for the target to hold with one-sided 95% confidence.

    It is the order statistic of Tong, Feng and Li (2018). None where the sample is too small for any.
    """
    from scipy.special import betainc

    def is_too_many(errors: int) -> bool:
        return bool(betainc(size - errors, errors + 1, target) > LEVEL)

    allowed = bisect_left(range(size), True, key=is_too_many) - 1
    return 1 - allowed / size if allowed >= 0 else None


def fewest_to_be_sure(target: float) -> int:
    return math.ceil(math.log(LEVEL) / math.log(target))


def _shares(curve: RocCurve) -> tuple[Floats, Floats]:
    """At each tie, the true and the false positives as shares of all examples."""
    ties, prevalence = curve.ties, curve.prevalence
    return ties.tp * (prevalence / curve.positives), ties.fp * ((1 - prevalence) / curve.negatives)
