"""The few sums over classes that every estimate for the whole matrix is a function of.

Taking one example away changes at most two classes' terms, so the jackknife costs one pass over the non-zero cells,
however many rows there were.
"""

from typing import Any, NamedTuple

import numpy as np

from marksheet.stats.cluster_totals import ClusterTotals, remainder, sum_by
from marksheet.stats.estimates import Floats, Integers, ratio
from marksheet.stats.ordinal import grade_sums
from marksheet.stats.tally import Tally


class Sums(NamedTuple):
    """Each is a number, or an array with a number for every cell or draw."""

    examples: Any
    correct: Any
    all_recall: Any
    # From here to weighted_f1, only the classes that averages cover.
    real: Any
    answered: Any
    found: Any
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
    grades: Any = None  # GradeSums, where the classes are in order


def sums_of(tally: Tally) -> Sums:
    return _with_grades(Sums(*_terms(tally).sum(axis=1)), tally)


def sums_without_one(tally: Tally) -> Sums:
    """For each cell, the sums once one of its examples has left."""
    terms = _terms(tally)
    less_right = _terms(tally, tp=1, actual=1, predicted=1) - terms
    less_actual = _terms(tally, actual=1) - terms
    less_predicted = _terms(tally, predicted=1) - terms
    is_right = tally.actual == tally.predicted
    sums = Sums(
        *(
            total + np.where(is_right, right[tally.actual], actual[tally.actual] + predicted[tally.predicted])
            for total, right, actual, predicted in zip(
                terms.sum(axis=1), less_right, less_actual, less_predicted, strict=True
            )
        )
    )
    cells = np.arange(len(tally.n))
    return _with_grades(sums, tally, ClusterTotals(cells, cells, np.ones(len(cells)), tally.weight, tally.weight))


def sums_without_a_draw(tally: Tally) -> Sums:
    """For each draw, the sums once it has left."""
    parts, terms, draws = tally.parts, _terms(tally), len(tally.drawn.times)
    changes = _terms(tally, parts.tp[0], parts.support, parts.said[0], parts.of) - terms[:, parts.of]
    sums = Sums(
        *(
            remainder(each.sum(), -sum_by(parts.draw, change, draws))
            for each, change in zip(terms, changes, strict=True)
        )
    )
    return _with_grades(sums, tally, tally.drawn)


def _with_grades(sums: Sums, tally: Tally, without: ClusterTotals | None = None) -> Sums:
    return sums._replace(grades=grade_sums(tally, without)) if tally.task.is_ordinal else sums


def sums_by_draw(tally: Tally) -> Sums:
    """Each draw's own part of the sums that simply add up, which is all that a proportion is made of."""
    draws, unknown = tally.drawn, Sums(*[np.nan] * len(Sums._fields))
    is_class, is_averaged = tally.actual < len(tally.labels), np.append(tally.averaged, False)
    is_right = is_class & (tally.predicted == tally.actual)
    return unknown._replace(
        examples=draws.by_draw(is_class),
        correct=draws.by_draw(is_right),
        real=draws.by_draw(is_averaged[tally.actual]),
        answered=draws.by_draw(is_averaged[tally.predicted]),
        found=draws.by_draw(is_right & is_averaged[tally.actual]),
    )


def _terms(
    tally: Tally, tp: Any = 0, actual: Any = 0, predicted: Any = 0, of: Integers | slice = slice(None)
) -> Floats:
    """Each class's part of the sums, with the given numbers taken off its counts. No answer is the last class."""
    classes = np.arange(len(tally.labels) + 1)[of]
    is_class, is_averaged = classes < len(tally.labels), np.append(tally.averaged, False)[of]
    right = remainder(np.append(tally.tp, 0)[of], tp) * is_class
    support = remainder(np.append(tally.support, 0)[of], actual) * is_class
    unanswered = tally.weight[tally.predicted == len(tally.labels)].sum()
    said = remainder(np.append(tally.times_predicted, unanswered)[of], predicted)
    recall = np.nan_to_num(ratio(right, support))
    precision = np.nan_to_num(ratio(right, said)) * is_averaged
    f1 = np.nan_to_num(ratio(2 * right, support + said)) * is_averaged
    terms = Sums(
        examples=support,
        correct=right,
        all_recall=recall,
        real=support * is_averaged,
        answered=said * is_averaged,
        found=right * is_averaged,
        precision=precision,
        recall=recall * is_averaged,
        f1=f1,
        weighted_precision=support * precision,
        weighted_f1=support * f1,
        chance=support * said,
        actual_squares=support**2,
        predicted_squares=said**2,
        classes=is_averaged,
        classes_with_support=np.append(tally.support > 0, 0)[of],
        largest_support=support * (classes == tally.support.argmax()),
    )
    return np.array(terms[:-1])
