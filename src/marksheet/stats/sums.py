"""The few sums over classes that every estimate for the whole matrix is a function of.

A unit touches only its own classes' terms, so the jackknife costs one pass over the non-zero cells, however many rows
there were. Counts to add are arrays whose first axis is (right, actual, predicted) and whose last is the class.
"""

from typing import Any, NamedTuple

import numpy as np

from marksheet.stats.cluster_totals import ClusterTotals, remainder, sum_by
from marksheet.stats.estimates import Floats, Integers
from marksheet.stats.tally import Tally, distances

# Nothing, and the three ways in which a row counts for a class: rightly, as its actual class, or as its answer.
_OF_A_ROW = np.array([[0, 1, 0, 0], [0, 1, 1, 0], [0, 1, 0, 1]])[..., None]


class GradeSums(NamedTuple):
    """For ordered classes. By chance is summed over all pairs of examples."""

    distance: Any
    squared_distance: Any
    chance_distance: Any
    chance_squared_distance: Any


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


def sums_of(tally: Tally, added: Floats | None = None) -> Sums:
    added = np.zeros_like(tally.class_counts) if added is None else added
    return _with_grades(Sums(*_terms(tally, tally.class_counts + added).sum(axis=1)), tally, added)


def sums_without_one(tally: Tally, added: Floats) -> Sums:
    """For each kind of unit, the sums once one has left."""
    counts = tally.class_counts + added
    if tally.draws is None:
        # The same, but quicker: single rows change a class in only three ways.
        terms, *less = _terms(tally, counts[:, None] - _OF_A_ROW).swapaxes(0, 1)
        right, actual, predicted = (each - terms for each in less)
        cells = tally.drawn.cell
        of, said = tally.actual[cells], tally.predicted[cells]
        sums = [
            each.sum() + np.where(of == said, right[at, of], actual[at, of] + predicted[at, said])
            for at, each in enumerate(terms)
        ]
    else:
        parts, terms, draws = tally.parts, _terms(tally, counts), len(tally.draws.times)
        left = remainder(counts[:, parts.of], np.array([parts.tp[0], parts.support, parts.said[0]]))
        changes = _terms(tally, left, parts.of) - terms[:, parts.of]
        sums = [
            remainder(each.sum(), -sum_by(parts.draw, change, draws))
            for each, change in zip(terms, changes, strict=True)
        ]
    return _with_grades(Sums(*sums), tally, added, tally.drawn)


def sums_with_one_more(tally: Tally, added: Floats, steps: Floats) -> Sums:
    """For each kind of step (its second axis) and each class, the sums once that class alone has taken the step."""
    counts = tally.class_counts + added
    terms = _terms(tally, counts)[:, None]
    sums = Sums(*(terms.sum(axis=2, keepdims=True) + _terms(tally, counts[:, None] + steps) - terms))
    if not tally.task.is_ordinal:
        return sums
    return _with_grades(sums, tally, added[:, None, None] + steps[..., None] * np.eye(added.shape[1]))


def _with_grades(sums: Sums, tally: Tally, added: Floats, without: ClusterTotals | None = None) -> Sums:
    if not tally.task.is_ordinal:
        return sums
    size, apart = len(tally.labels) + 1, distances(len(tally.labels))
    sides = [own + more for own, more in zip(tally.class_counts[1:], added[1:], strict=True)]
    of_cells = [apart[tally.actual, tally.predicted] ** power for power in (1, 2)]
    # A mistake that is added is off by one grade.
    seen = [tally.weight @ each + (added[1] - added[0]).sum(axis=-1) for each in of_cells]
    if without:
        draws = len(without.times)
        own = (
            sum_by(without.draw * size + each[without.cell], without.weight, draws * size).reshape(draws, size)
            for each in (tally.actual, tally.predicted)
        )
        sides = [remainder(total, each) for total, each in zip(sides, own, strict=True)]
        seen = [remainder(total, without.by_draw(each)) for total, each in zip(seen, of_cells, strict=True)]
    support, said = sides
    by_chance = (((support[..., :-1] @ apart**power) * said).sum(axis=-1) for power in (1, 2))
    return sums._replace(grades=GradeSums(*seen, *by_chance))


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


def _terms(tally: Tally, counts: Floats, of: Integers | slice = slice(None)) -> Floats:
    """Each class's part of the sums, were these its counts. No answer is the last class."""
    classes = np.arange(len(tally.labels) + 1)[of]
    is_class, is_averaged = classes < len(tally.labels), np.append(tally.averaged, False)[of]
    right, support, said = counts[0] * is_class, counts[1] * is_class, counts[2]
    recall, precision, f1 = (
        np.divide(part, whole, out=np.zeros_like(whole), where=whole > 0)
        for part, whole in ((right, support), (right * is_averaged, said), (2 * right * is_averaged, support + said))
    )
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
    return np.array(np.broadcast_arrays(*terms[:-1]))
