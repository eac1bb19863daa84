"""Figures for the whole matrix.

Each is a function of a few sums over classes. Taking one example away changes at most two classes' terms, so the
jackknife costs one pass over the non-zero cells, however many rows there were.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from marksheet.metrics.counts import Counts, Floats
from marksheet.metrics.ranges import Figure, effective_wilson, figure, jackknife, proportion, ratio, wilson

FEW_EXAMPLES = 10


class Sums(NamedTuple):
    examples: Floats
    answered: Floats
    correct: Floats
    precision: Floats
    recall: Floats
    f1: Floats
    weighted_precision: Floats
    weighted_f1: Floats
    chance: Floats
    actual_squares: Floats
    predicted_squares: Floats
    classes: Floats
    classes_with_support: Floats


FORMULAS: dict[str, Callable[[Sums], Floats]] = {
    "accuracy": lambda s: ratio(s.correct, s.examples),
    "balanced_accuracy": lambda s: ratio(s.recall, s.classes_with_support),
    "kappa": lambda s: ratio(s.correct * s.examples - s.chance, s.examples**2 - s.chance),
    "mcc": lambda s: ratio(
        s.correct * s.examples - s.chance,
        np.sqrt(np.maximum((s.examples**2 - s.actual_squares) * (s.examples**2 - s.predicted_squares), 0)),
    ).clip(-1, 1),
    "micro_precision": lambda s: ratio(s.correct, s.answered),
    "micro_recall": lambda s: ratio(s.correct, s.examples),
    "micro_f1": lambda s: ratio(2 * s.correct, s.examples + s.answered),
    "macro_precision": lambda s: ratio(s.precision, s.classes),
    "macro_recall": lambda s: ratio(s.recall, s.classes),
    "macro_f1": lambda s: ratio(s.f1, s.classes),
    "weighted_precision": lambda s: ratio(s.weighted_precision, s.examples),
    "weighted_recall": lambda s: ratio(s.correct, s.examples),
    "weighted_f1": lambda s: ratio(s.weighted_f1, s.examples),
}
AGREEMENTS = ("kappa", "mcc")
CLASS_MEANS = ("balanced_accuracy", "macro_precision", "macro_recall", "macro_f1")


def overall_metrics(counts: Counts) -> dict[str, Figure]:
    if not counts.total:
        return dict.fromkeys([*FORMULAS, "majority_accuracy"], Figure())
    correct = counts.tp.sum()
    metrics = {}
    for name, value, shifts in estimates(counts):
        if is_accuracy(name, counts):
            metrics[name] = proportion(correct, counts.total)
        elif name == "micro_precision":
            metrics[name] = proportion(correct, counts.total - counts.unanswered)
        elif supports_range(name, counts):
            metrics[name] = figure(value, *_range(name, value, shifts, counts))
        else:
            metrics[name] = figure(value)
    return metrics | {"majority_accuracy": figure(float(ratio(counts.support.max(), counts.total)))}


def is_accuracy(name: str, counts: Counts) -> bool:
    """Whether the metric is accuracy under another name."""
    pooled = name.startswith("micro_") and not counts.unanswered
    return pooled or name in ("accuracy", "micro_recall", "weighted_recall")


def supports_range(name: str, counts: Counts) -> bool:
    """Ranges fall well short of 95% where classes with few examples weigh much."""
    support = counts.support[counts.support > 0 if name == "balanced_accuracy" else counts.occurring]
    few = support[support < FEW_EXAMPLES]
    if name in CLASS_MEANS or name in AGREEMENTS:
        return support.size > 0 and few.size == 0
    return name.startswith("micro_") or bool(few.sum() < 0.2 * counts.total)


def sums(counts: Counts) -> Sums:
    return Sums(*_terms(counts).sum(axis=1))


def estimates(counts: Counts) -> Iterator[tuple[str, float, Floats]]:
    """Each metric's name, its value, and how far it shifts when one example leaves each cell."""
    terms = _terms(counts)
    one_less_right = _terms(counts, tp=1, actual=1, predicted=1) - terms
    one_less_actual = _terms(counts, actual=1) - terms
    one_less_predicted = _terms(counts, predicted=1) - terms
    right = counts.actual == counts.predicted
    whole = Sums(*terms.sum(axis=1))
    one_less = Sums(
        *(
            total + np.where(right, both[counts.actual], actual[counts.actual] + predicted[counts.predicted])
            for total, both, actual, predicted in zip(
                whole, one_less_right, one_less_actual, one_less_predicted, strict=True
            )
        )
    )
    for name, formula in FORMULAS.items():
        value = float(formula(whole))
        yield name, value, formula(one_less) - value


def _terms(counts: Counts, tp: int = 0, actual: int = 0, predicted: int = 0) -> Floats:
    """Each class's part of the Sums, with the given numbers taken off its counts. No answer is the last column."""
    right = np.append(counts.tp, 0) - tp
    support = np.append(counts.support, 0) - actual
    said = np.append(counts.times_predicted, counts.unanswered) - predicted
    precision = np.nan_to_num(ratio(right, said))
    f1 = np.nan_to_num(ratio(2 * right, support + said))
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
            classes=np.append(counts.occurring, 0),
            classes_with_support=np.append(counts.support > 0, 0),
        )
    )


def _range(name: str, value: float, shifts: Floats, counts: Counts) -> tuple[float, float]:
    bias, variance = map(float, jackknife(shifts, counts.n))
    if math.isnan(variance) or (name in AGREEMENTS and variance < 1e-28 and value < 1):
        return math.nan, math.nan
    if name in AGREEMENTS:
        largest = math.inf if variance >= 1e-28 and abs(value - bias) < 1 else _nominal_size("macro_recall", counts)
        low, high = effective_wilson((value - bias + 1) / 2, variance / 4, largest)
        return 2 * low - 1, 2 * high - 1
    low, high = effective_wilson(value - bias, variance, _nominal_size(name, counts))
    if name in ("macro_precision", "macro_recall", "balanced_accuracy"):
        # A mean is at least as uncertain as its least certain class makes it.
        sizes = counts.times_predicted if name == "macro_precision" else counts.support
        shares = ratio(counts.tp, sizes)
        low = min(
            low, value - np.nan_to_num(shares - wilson(shares, sizes)[0]).max() / np.count_nonzero(counts.support)
        )
    return max(low, 0.0), high


def _nominal_size(name: str, counts: Counts) -> float:
    """What the average is worth in examples if all classes score alike.

    It caps the effective size: a small class that happens to have no mistakes shows no variance, but has some.
    """
    supported = counts.support > 0
    weights = np.where(name in CLASS_MEANS, 1.0, counts.support[supported])
    sizes = counts.support
    if name.endswith("precision"):
        sizes = np.where(counts.times_predicted > 0, counts.times_predicted, sizes)
    return float(weights.sum() ** 2 / (weights**2 / sizes[supported]).sum())
