"""Every metric, with all that is known of it. A new one needs a line here and a glossary entry."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

import numpy as np

from marksheet.stats.estimates import Estimate, Floats, numbers_of
from marksheet.stats.interval_methods import (
    Dice,
    FromScores,
    IntervalMethod,
    Jackknifed,
    Mean,
    NoInterval,
    Proportion,
    RatioOfRates,
)
from marksheet.stats.score_intervals import (
    auc_interval,
    average_precision_interval,
    brier_interval,
    gini_interval,
    log_loss_interval,
)
from marksheet.stats.scores import ScoreSums, Target
from marksheet.stats.sums import Sums
from marksheet.stats.task import Need, Task

# What the formula is given: Sums, a class's Outcomes, the examples' Kinds, ScoreSums, the positive
# class's Outcomes, PricedCells, the Tally, or two distributions' shares.
Level = Literal["matrix", "class", "examples", "scores", "positive", "cost", "rows", "drift"]
# On which the jackknife works: log for a ratio, logit for what crowds against two bounds, and plain for the rest.
Scale = Literal["plain", "log", "logit"]
_AT_A_POINT = re.compile(
    r"(recall|specificity|precision|lift)_at_(recall|specificity|flagged)_(\d+(?:\.\d+)?(?:e-\d+)?)"
)
_TOP_K = re.compile(r"top_([1-9][0-9]{0,4})_accuracy")


@dataclass(frozen=True, eq=False)
class Metric:
    name: str
    level: Level
    formula: Callable[[Any], Any]
    method: IntervalMethod
    lowest: float = 0
    highest: float = 1
    scale: Scale = "plain"
    is_share: bool = True  # shown as a percentage
    higher_is_better: bool = True
    family: str = ""  # metrics of one family share a glossary entry
    other_names: tuple[str, ...] = ()  # that a gate may call it by
    needs: Need = "nothing"
    k: int | None = None  # of top-k accuracy
    on_request: bool = False  # it is measured only where the config asks for it
    unit: str | None = None  # of a cost
    per: str | None = None  # the config's word for what a cost is the mean of
    is_in_use: bool = False  # at the stated prevalence
    has_a_direction: bool = True  # or else it is best at a value in between, and a change is neither gain nor loss
    base: "Metric | None" = None  # which it is, at a point or as a ratio
    at: Target | None = None
    is_a_group_ratio: bool = False  # its `base` in one group, over that in the reference group

    @property
    def term(self) -> str:
        """Its entry in the glossary."""
        return self.family or self.name

    @property
    def is_only_for_ratios(self) -> bool:
        return self.level == "class" and self.on_request

    @property
    def is_testable(self) -> bool:
        return not isinstance(self.method, NoInterval)

    @property
    def implies_a_trade_off(self) -> bool:
        """Whoever leads with a cost or with one class's metric expects to give up something else for it."""
        return self.level in ("class", "positive", "cost") or self.at is not None

    @property
    def moves_with_the_mix(self) -> bool:
        """Of those that imply a trade-off: whether it changes where only the classes' shares do."""
        if self.at:
            return self.at.fixed == "flagged" or self.base not in (RECALL, SPECIFICITY)
        return self.level == "cost" or (self.level == "class" and self not in (RECALL, SPECIFICITY))

    @property
    def is_relative(self) -> bool:
        """Whether a change is large or small only in proportion to the value."""
        return self.scale == "log"

    @property
    def span(self) -> float:
        """The most that it can change by."""
        return self.highest - self.lowest

    def to_scale(self, value: Floats) -> Floats:
        if self.scale == "plain":
            return value
        with np.errstate(divide="ignore"):
            return np.log(value - self.lowest) - (np.log(self.highest - value) if self.scale == "logit" else 0)

    def from_scale(self, value: Floats) -> Floats:
        """Within its bounds."""
        if self.scale == "plain":
            return value.clip(self.lowest, self.highest)
        return self.lowest + (np.exp(value) if self.scale == "log" else self.span / (1 + np.exp(-value)))

    def value(self, given: Any) -> Floats:
        """NaN where it is undefined."""
        with np.errstate(divide="ignore", invalid="ignore"):
            value = np.asarray(self.formula(given), dtype=np.float64)
        return np.where(np.isfinite(value), value.clip(self.lowest, self.highest), np.nan)


METRICS: dict[str, Metric] = {}
_ASKED: dict[str, Any] = {"on_request": True, "needs": "one_class"}


def define(name: str, level: Level, formula: Callable[[Any], Any], method: IntervalMethod, **more: Any) -> Metric:
    return _registered(Metric(name, level, formula, method, **more))


def _registered(metric: Metric) -> Metric:
    METRICS[metric.name] = metric
    return metric


def metric_named(name: str) -> Metric | None:
    if match := _TOP_K.fullmatch(name):
        return top_k_accuracy(int(match[1]))
    if (
        (match := _AT_A_POINT.fullmatch(name))
        and match[1] != match[2]
        and 0 < float(match[3]) < (math.inf if match[2] == "flagged" else 1)
    ):
        return metric_at(METRICS[match[1]], Target.of(match[2], float(match[3])))
    return next((metric for metric in METRICS.values() if name in (metric.name, *metric.other_names)), None)


def the_metric(name: str) -> Metric:
    """For a name that is known to be one."""
    metric = METRICS.get(name) or metric_named(name)
    assert metric, name
    return metric


def metrics_of(level: Level, task: Task | None = None) -> list[Metric]:
    """Those that every report has: for the task or, without one, for any."""
    usual = (each for each in METRICS.values() if each.level == level and not each.on_request)
    found = [each for each in usual if task is None or task.has(each.needs)]
    if task and level == "examples":
        return [*[EXACT_MATCH] * task.has(EXACT_MATCH.needs), *found, *map(top_k_accuracy, task.top_k)]
    return found


@cache
def top_k_accuracy(k: int) -> Metric:
    def chance(e: Any) -> Any:
        """That the true class is among the first k, if ties are broken at random."""
        return np.clip((k + 1 - e.rank) / (e.last_rank + 1 - e.rank), 0, 1)

    method = Mean(is_right_or_wrong=True)
    return Metric(f"top_{k}_accuracy", "examples", chance, method, family="top_k", needs="ranks", k=k)


@cache
def metric_at(base: Metric, target: Target) -> Metric:
    """The positive class's metric at an operating point."""
    name = f"{base.name}_at_{target.fixed}_{target.value}"
    shape = {key: getattr(base, key) for key in ("highest", "scale", "is_share")}
    return _measured_apart(name, family="operating_point", base=base, at=target, **shape)


@cache
def ratio_of(base: Metric) -> Metric:
    method = RatioOfRates(is_of_flags=True)
    return Metric(
        f"{base.name}_ratio",
        "positive",
        base.formula,
        method,
        family="ratio",
        base=base,
        is_a_group_ratio=True,
        **_RATIO,
    )


def _measured_apart(name: str, **more: Any) -> Metric:
    """A metric whose value and interval requested_scores.py measures."""

    def found(sums: ScoreSums) -> list[float]:
        return numbers_of(sums.requested.get(name, Estimate()))

    method = FromScores(lambda sums: (found(sums)[1], found(sums)[2]))
    return Metric(name, "scores", lambda sums: found(sums)[0], method, **_ASKED | more)


def _share(
    name: str,
    level: Level,
    trials: Callable[[Any], Any],
    of_truth: bool = False,
    of_every_class: bool = False,
    **more: Any,
) -> Metric:
    def formula(given: Any) -> Any:
        successes, whole = trials(given)
        return successes / whole

    return define(
        name, level, formula, Proportion(trials=trials, of_truth=of_truth, of_every_class=of_every_class), **more
    )


def _kappa(s: Sums) -> Any:
    return (s.correct * s.examples - s.chance) / (s.examples**2 - s.chance)


def _mcc(s: Sums) -> Any:
    spreads = (s.examples**2 - s.actual_squares) * (s.examples**2 - s.predicted_squares)
    return (s.correct * s.examples - s.chance) / np.sqrt(spreads)


ACCURACY = _share(
    "accuracy", "matrix", lambda s: (s.correct, s.examples), of_truth=True, of_every_class=True, needs="one_class"
)
BALANCED_ACCURACY = define(
    "balanced_accuracy", "matrix", lambda s: s.all_recall / s.classes_with_support, Jackknifed(), needs="one_class"
)
KAPPA = define("kappa", "matrix", _kappa, Jackknifed(), lowest=-1, is_share=False, needs="one_class")
MCC = define("mcc", "matrix", _mcc, Jackknifed(), lowest=-1, is_share=False, needs="one_class")

MICRO_PRECISION = _share("micro_precision", "matrix", lambda s: (s.found, s.answered), family="micro")
MICRO_RECALL = _share("micro_recall", "matrix", lambda s: (s.found, s.real), of_truth=True, family="micro")
MICRO_F1 = define(
    "micro_f1", "matrix", lambda s: 2 * s.found / (s.real + s.answered), Jackknifed(is_pooled=True), family="micro"
)

define("macro_precision", "matrix", lambda s: s.precision / s.classes, Jackknifed(), family="macro")
define("macro_recall", "matrix", lambda s: s.recall / s.classes, Jackknifed(), family="macro")
MACRO_F1 = define("macro_f1", "matrix", lambda s: s.f1 / s.classes, Jackknifed(), family="macro")

define("weighted_precision", "matrix", lambda s: s.weighted_precision / s.real, Jackknifed(), family="weighted")
_share("weighted_recall", "matrix", lambda s: (s.found, s.real), of_truth=True, family="weighted")
WEIGHTED_F1 = define("weighted_f1", "matrix", lambda s: s.weighted_f1 / s.real, Jackknifed(), family="weighted")
MAJORITY_ACCURACY = define(
    "majority_accuracy", "matrix", lambda s: s.largest_support / s.examples, NoInterval(), needs="one_class"
)

PRECISION = _share("precision", "class", lambda c: (c.tp, c.tp + c.fp), other_names=("ppv",))
RECALL = _share("recall", "class", lambda c: (c.tp, c.tp + c.fn), of_truth=True, other_names=("sensitivity",))
F1 = define(
    "f1", "class", lambda c: 2 * c.tp / (2 * c.tp + c.fp + c.fn), Dice(trials=lambda c: (c.tp, c.tp + c.fp + c.fn))
)
SPECIFICITY = _share("specificity", "class", lambda c: (c.tn, c.tn + c.fp), of_truth=True)
NPV = _share("npv", "class", lambda c: (c.tn, c.tn + c.fn))

# These three are measured only for `fairness`.
SELECTION_RATE = _share("selection_rate", "class", lambda c: (c.tp + c.fp, c.tp + c.fp + c.fn + c.tn), **_ASKED)
_ERROR_RATE: dict[str, Any] = {"family": "error_rates", "higher_is_better": False, **_ASKED}
FALSE_POSITIVE_RATE = _share("false_positive_rate", "class", lambda c: (c.fp, c.fp + c.tn), **_ERROR_RATE)
FALSE_NEGATIVE_RATE = _share("false_negative_rate", "class", lambda c: (c.fn, c.tp + c.fn), **_ERROR_RATE)
FAIRNESS_RATES = (SELECTION_RATE, RECALL, FALSE_POSITIVE_RATE, FALSE_NEGATIVE_RATE, PRECISION)

_LOSS: dict[str, Any] = {"is_share": False, "higher_is_better": False}

_GRADED: dict[str, Any] = {"method": Jackknifed(), "lowest": -1, "is_share": False, "needs": "grades"}
QUADRATIC_KAPPA = define(
    "quadratic_kappa",
    "matrix",
    lambda s: 1 - s.grades.squared_distance / (s.grades.chance_squared_distance / s.examples),
    **_GRADED,
)
define("linear_kappa", "matrix", lambda s: 1 - s.grades.distance / (s.grades.chance_distance / s.examples), **_GRADED)
WITHIN_ONE = define(
    "within_one", "examples", lambda e: (e.distance <= 1) & e.is_answered, Mean(is_right_or_wrong=True), needs="grades"
)
define("mean_distance", "examples", lambda e: e.distance, Mean(), highest=math.inf, needs="grades", **_LOSS)

# What `accuracy` is, where an example has a set of labels.
EXACT_MATCH = replace(
    ACCURACY,
    level="examples",
    formula=lambda e: (2 * e.found == e.true + e.given) & e.is_answered,
    method=Mean(is_right_or_wrong=True),
    needs="sets",
)
HAMMING_LOSS = define(
    "hamming_loss",
    "examples",
    lambda e: (e.true + e.given - 2 * e.found) / e.labels,
    Mean(),
    higher_is_better=False,
    needs="sets",
)
# As in scikit-learn, an example's 0 ÷ 0 counts as 0.
_SAMPLES: dict[str, Any] = {"method": Mean(), "family": "samples", "needs": "sets"}
define("samples_precision", "examples", lambda e: e.found / e.given.clip(min=1), **_SAMPLES)
define("samples_recall", "examples", lambda e: e.found / e.true.clip(min=1), **_SAMPLES)
SAMPLES_F1 = define("samples_f1", "examples", lambda e: 2 * e.found / (e.true + e.given).clip(min=1), **_SAMPLES)

ROC_AUC = define("roc_auc", "scores", lambda s: s.mean(lambda r: r.auc), FromScores(auc_interval), is_share=False)
AVERAGE_PRECISION = define(
    "average_precision",
    "scores",
    lambda s: s.mean(lambda r: r.average_precision),
    FromScores(average_precision_interval),
    is_share=False,
)
LOG_LOSS = define(
    "log_loss",
    "scores",
    lambda s: s.loss(lambda sums: sums.log),
    FromScores(log_loss_interval),
    highest=math.inf,
    **_LOSS,
)
BRIER = define(
    "brier", "scores", lambda s: s.loss(lambda sums: sums.squared), FromScores(brier_interval), highest=2, **_LOSS
)

COST = define(
    "cost",
    "cost",
    lambda cells: np.dot(cells.weight, cells.price) / cells.weight.sum(),
    Mean(),
    highest=math.inf,
    scale="log",
    **_ASKED,
    **_LOSS,
)

_RATIO: dict[str, Any] = {"highest": math.inf, "scale": "log", "is_share": False, **_ASKED}
POSITIVE_LIKELIHOOD_RATIO = define(
    "positive_likelihood_ratio",
    "positive",
    lambda c: c.tp / (c.tp + c.fn) / (c.fp / (c.fp + c.tn)),
    RatioOfRates(is_of_flags=True),
    **_RATIO,
)
NEGATIVE_LIKELIHOOD_RATIO = define(
    "negative_likelihood_ratio",
    "positive",
    lambda c: c.fn / (c.tp + c.fn) / (c.tn / (c.fp + c.tn)),
    RatioOfRates(is_of_flags=False),
    higher_is_better=False,
    **_RATIO,
)
_COEFFICIENT: dict[str, Any] = {"lowest": -math.inf, "highest": math.inf, "is_share": False, "has_a_direction": False}
CALIBRATION_SLOPE = _registered(_measured_apart("calibration_slope", **_COEFFICIENT))
CALIBRATION_INTERCEPT = _registered(_measured_apart("calibration_intercept", **_COEFFICIENT))
OBSERVED_TO_EXPECTED = _registered(_measured_apart("observed_to_expected", has_a_direction=False, **_RATIO))
KS = _registered(_measured_apart("ks", is_share=False))
GINI = define(
    "gini",
    "scores",
    lambda s: 2 * s.mean(lambda r: r.auc) - 1,
    FromScores(gini_interval),
    lowest=-1,
    is_share=False,
    **_ASKED,
)
LIFT = _registered(_measured_apart("lift", **_RATIO))  # it has a value only at a point

# What each of the sections that a config may add reports.
SECTION_METRICS = {
    "diagnostic": (
        POSITIVE_LIKELIHOOD_RATIO,
        NEGATIVE_LIKELIHOOD_RATIO,
        CALIBRATION_SLOPE,
        CALIBRATION_INTERCEPT,
        OBSERVED_TO_EXPECTED,
    ),
    "gains": (KS, GINI),
}
AT_A_POINT = (RECALL, SPECIFICITY, PRECISION, LIFT)

PSI = define(
    "psi",
    "drift",
    lambda shares: ((shares[0] - shares[1]) * np.log(shares[0] / shares[1])).sum(),
    NoInterval(),
    highest=math.inf,
    **_LOSS,
)

define(
    "scored",
    "rows",
    lambda tally: tally.total,
    NoInterval(),
    highest=math.inf,
    is_share=False,
    family="support",
)
define("unanswered", "rows", lambda tally: tally.unanswered, NoInterval(), highest=math.inf, **_LOSS)
define(
    "unlabelled", "rows", lambda tally: tally.unlabelled, NoInterval(), highest=math.inf, family="unanswered", **_LOSS
)
define("clusters", "rows", lambda tally: tally.clusters, NoInterval(), highest=math.inf, is_share=False)


@cache
def cost_in(unit: str | None, per: str | None, is_in_use: bool) -> Metric:
    return replace(COST, unit=unit, per=per, is_in_use=is_in_use)


def main_metric_at(target: Target) -> Metric:
    """The one that says most, given what is fixed."""
    return metric_at({"recall": SPECIFICITY, "specificity": RECALL, "flagged": PRECISION}[target.fixed], target)


def usual_headline(task: Task) -> Metric:
    return METRICS[task.summary_metrics[0]]


def main_metrics(task: Task, headline: Metric) -> list[Metric]:
    """The estimates that a summary gives, and that a history follows over time."""
    if headline is PSI:
        return [PSI]
    usual = [METRICS[name] for name in task.summary_metrics]
    graded = [QUADRATIC_KAPPA, WITHIN_ONE] if task.is_ordinal else []
    return list(dict.fromkeys([headline, *usual, *graded, *map(top_k_accuracy, task.top_k)]))
