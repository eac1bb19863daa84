"""The few sums over classes that every figure for the whole matrix is a function of.

Taking one example away changes at most two classes' terms, so the jackknife costs one pass over the non-zero cells,
however many rows there were.
"""

from typing import Any, NamedTuple

import numpy as np

from marksheet.stats.figures import Floats, ratio
from marksheet.stats.tally import Tally


class Sums(NamedTuple):
    """Each is a number, or an array with a number for every cell."""

    examples: Any
    answered: Any
    correct: Any
    precision: Any
    recall: Any
    f1: Any
    weighted_precision: Any
    weighted_f1: Any
    chance: Any  # support × times predicted
    actual_squares: Any
    predicted_squares: Any
    classes: Any
    classes_with_support: Any
    largest_support: Any


def sums_of(tally: Tally) -> Sums:
    return Sums(*_terms(tally).sum(axis=1))


def sums_without_one(tally: Tally) -> Sums:
    """For each cell, the sums once one of its examples has left."""
    terms = _terms(tally)
    less_right = _terms(tally, tp=1, actual=1, predicted=1) - terms
    less_actual = _terms(tally, actual=1) - terms
    less_predicted = _terms(tally, predicted=1) - terms
    is_right = tally.actual == tally.predicted
    return Sums(
        *(
            total + np.where(is_right, right[tally.actual], actual[tally.actual] + predicted[tally.predicted])
            for total, right, actual, predicted in zip(
                terms.sum(axis=1), less_right, less_actual, less_predicted, strict=True
            )
        )
    )


def _terms(tally: Tally, tp: int = 0, actual: int = 0, predicted: int = 0) -> Floats:
    """Each class's part of the sums, with the given numbers taken off its counts. No answer is the last column."""
    right = np.append(tally.tp, 0) - tp
    support = np.append(tally.support, 0) - actual
    said = np.append(tally.times_predicted, tally.unanswered) - predicted
    precision = np.nan_to_num(ratio(right, said))
    f1 = np.nan_to_num(ratio(2 * right, support + said))
    is_commonest = np.arange(len(support)) == tally.support.argmax()
    return np.array(
        Sums(
            examples=support,
            answered=np.append(said[:-1], 0),
            correct=right,
            precision=precision,
            recall=np.nan_to_num(ratio(right, support)),
            f1=f1,
            weighted_precision=support * precision,
            weighted_f1=support * f1,
            chance=support * said,
            actual_squares=support**2,
            predicted_squares=said**2,
            classes=np.append(tally.occurring, 0),
            classes_with_support=np.append(tally.support > 0, 0),
            largest_support=support * is_commonest,
        )
    )
