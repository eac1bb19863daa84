"""Each glossary entry's sum, in the report's own numbers."""

import math
import operator
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import compress

from marksheet.analysis.fairness import Fairness, FairnessGroup
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import numbers
from marksheet.document.cells import in_a_sentence
from marksheet.document.drift import bin_name
from marksheet.document.formulas import Expression, Number, Root, worked
from marksheet.document.phrases import group_name, metric_title, point_name, unit_of
from marksheet.document.text import Text, parted, say
from marksheet.stats import metrics
from marksheet.stats.metrics import METRICS, Metric, metrics_of
from marksheet.stats.performance import ClassPerformance, Performance
from marksheet.stats.scores import DecisionTables, PointEstimates
from marksheet.stats.sums import GradeSums, Sums, sums_of
from marksheet.stats.tally import Outcomes

# With more classes than this, a mean is shown as a total over a count.
_WRITTEN_OUT_UP_TO = 5
_LARGEST_POWER = 10
_RISK_TOLD = 0.2  # as in the entry for net benefit


class Workings:
    """A term's sum is the method of its name or, for a metric that has none, the metric's own formula."""

    def __init__(self, report: Report) -> None:
        self._has_results = any(each.has_labels for each in report.featured)
        self._evaluations = sorted(report.detailed_first, key=lambda each: self._has_results and not each.has_labels)
        self._evaluation = self._evaluations[0]
        self.name, self.unit = self._evaluation.name, unit_of(self._evaluation)
        self.performance = self._evaluation.performance
        self._sums = sums_of(self.performance.tally)
        grades = self._sums.grades and GradeSums(*map(Number, self._sums.grades, GradeSums._fields))
        self._named_sums = Sums(*map(Number, self._sums[:-1], Sums._fields))._replace(grades=grades)

    @property
    def example(self) -> ClassPerformance:
        return self._evaluation.breakdown.example

    def of_term(self, term: str, own: "Callable[[Workings], Text | None] | None") -> Text | None:
        """By the term's `own` method, or else from its metric's formula."""
        if not self._has_results and own not in (Workings.for_psi, Workings.for_selection_rate, Workings.for_ratio):
            return None
        metric = next((each for each in METRICS.values() if each.term == term), None)
        if (
            metric
            and metric.level != "rows"
            and not self.performance.task.has(metric.needs)
            and metric is not metrics.ACCURACY
        ):
            return None  # another evaluation uses the term
        if own:
            return own(self)
        if metric and metric.level == "class":
            return _labelled(self.example, _class_sum(metric, self.example))
        if metric and metric.level == "positive" and (positive := self._evaluation.positive_class):
            return worked(metric.formula(_outcomes(positive)), self.performance[metric].value, is_share=False)
        # For sets, accuracy is such a mean too.
        if metric and metric.name in {each.name for each in metrics_of("examples", self.performance.task)}:
            return self._mean(metric)
        return self._worked(metric) if metric and metric.level == "matrix" else None

    def _worked(self, metric: Metric, expression: Expression | None = None) -> Text:
        return worked(expression or metric.formula(self._named_sums), self.performance[metric].value, metric.is_share)

    def _mean(self, metric: Metric, performance: Performance | None = None) -> Text:
        """A total over the examples. Hamming loss also divides by the labels."""
        performance = performance or self.performance
        value, whole = performance[metric].value or 0.0, Number(performance.total, "examples")
        labels = len(performance.classes) if metric is metrics.HAMMING_LOSS else 1
        total = Number(float(f"{value * performance.total * labels:.12g}"), f"total.{metric.term}")
        return worked(total / (whole * Number(labels, "labels") if labels > 1 else whole), value, metric.is_share)

    def for_samples(self) -> Text:
        return _labelled(metric_title(metrics.SAMPLES_F1), self._mean(metrics.SAMPLES_F1))

    def for_top_k(self) -> Text | None:
        if (evaluation := self._first_with(lambda each: each.performance.task.top_k)) is None:
            return None
        metric = metrics.top_k_accuracy(evaluation.performance.task.top_k[-1])
        return _labelled(metric_title(metric), self._mean(metric, evaluation.performance))

    @property
    def _averaged(self) -> list[ClassPerformance]:
        return list(compress(self.performance.classes, self.performance.tally.averaged))

    def _first_with(self, part: Callable[[EvaluationReport], object]) -> EvaluationReport | None:
        return next(filter(part, self._evaluations), None)

    def for_outcome(self, name: str) -> Text:
        return _labelled(self.example, numbers.count(getattr(self.example, name)))

    def for_support(self) -> Text:
        outcomes, support = _outcomes(self.example), self.example.support
        return _labelled(self.example, worked(outcomes.tp + outcomes.fn, support, answer=numbers.count(support)))

    def for_error_rates(self) -> Text | None:
        evaluation = self._first_with(lambda each: each.positive)
        if evaluation is None or (positive := evaluation.positive_class) is None:
            return None
        cells = _outcomes(positive)
        misses = worked(metrics.FALSE_NEGATIVE_RATE.formula(cells), positive.miss_rate.value)
        false_alarms = worked(metrics.FALSE_POSITIVE_RATE.formula(cells), positive.false_alarm_rate.value)
        return _labelled(positive, parted(misses, false_alarms, by="; "))

    def for_psi(self) -> Text | None:
        """One bin's term, and the sum of all."""
        if (evaluation := self._first_with(lambda each: each.drift)) is None or (drift := evaluation.drift) is None:
            return None
        shift, name = drift.whole, drift.whole.furthest
        now, before = (side.smoothed_share(name) for side in (shift.ours, shift.theirs))
        return say(
            "glossary.psi.sum",
            name=bin_name(evaluation, name, shift.edges),
            now=now,
            before=before,
            term=(now - before) * math.log(now / before),
            n=len(shift.bins),
            psi=shift.psi,
        )

    def _furthest_group(self) -> tuple[Fairness, FairnessGroup] | None:
        every = (column for each in self._evaluations for column in each.fairness.values())
        return next(((column, group) for column in every if (group := column.furthest)), None)

    def for_selection_rate(self) -> Text | None:
        if (found := self._furthest_group()) is None:
            return None
        (part, whole, _), rate = found[1].rates[metrics.SELECTION_RATE]
        return _labelled(
            group_name(found[1].value), worked(Number(part, "selected") / Number(whole, "examples"), rate.value)
        )

    def for_ratio(self) -> Text | None:
        if (found := self._furthest_group()) is None or (reference := found[0].reference) is None:
            return None
        (column, group), metric = found, metrics.SELECTION_RATE
        own, other = (each.rates[metric].share.value for each in (group, reference))
        quotient = Number(own, "selection_rate") / Number(other, "of_the_reference")
        return _labelled(group_name(group.value), worked(quotient, column.ratio(group, metric).value, is_share=False))

    def for_majority_accuracy(self) -> Text:
        return _labelled(self._evaluation.breakdown.commonest, self._worked(metrics.MAJORITY_ACCURACY))

    def for_balanced_accuracy(self) -> Text:
        classes = self._evaluation.breakdown.supported
        mean = None
        if len(classes) <= _WRITTEN_OUT_UP_TO:
            mean = _total(_estimate(each, metrics.RECALL) for each in classes) / self._named_sums.classes_with_support
        return self._worked(metrics.BALANCED_ACCURACY, mean)

    def for_macro(self) -> Text:
        classes = self._averaged
        mean = None
        if len(classes) <= _WRITTEN_OUT_UP_TO:
            mean = _total(_estimate(each, metrics.F1) for each in classes) / self._named_sums.classes
        return _labelled(metric_title(metrics.MACRO_F1), self._worked(metrics.MACRO_F1, mean))

    def for_weighted(self) -> Text:
        classes = self._averaged
        mean = None
        if len(classes) <= _WRITTEN_OUT_UP_TO:
            mean = (
                _total(Number(each.support) * _estimate(each, metrics.F1) for each in classes) / self._named_sums.real
            )
        return _labelled(metric_title(metrics.WEIGHTED_F1), self._worked(metrics.WEIGHTED_F1, mean))

    def for_micro(self) -> Text:
        return _labelled(metric_title(metrics.MICRO_F1), self._worked(metrics.MICRO_F1))

    def _accuracy_and_chance(self) -> tuple[Number, Number]:
        sums = self._sums
        return Number(sums.correct / sums.examples, "accuracy"), Number(sums.chance / sums.examples**2, "by_chance")

    def for_kappa(self) -> Text:
        accuracy, chance = self._accuracy_and_chance()
        return self._worked(metrics.KAPPA, (accuracy - chance) / (1 - chance))

    def for_mcc(self) -> Text:
        (accuracy, chance), sums = self._accuracy_and_chance(), self._sums
        actual = Number(1 - sums.actual_squares / sums.examples**2, "actual_variety")
        predicted = Number(1 - sums.predicted_squares / sums.examples**2, "predicted_variety")
        return self._worked(metrics.MCC, (accuracy - chance) / Root(actual * predicted))

    def for_confidence_interval(self) -> Text:
        return _labelled(metric_title(metrics.ACCURACY), in_a_sentence(self.performance[metrics.ACCURACY]))

    def for_paired(self) -> Text | None:
        compared = next(filter(None, (each.comparison for each in self._evaluations)), None)
        if compared is None or compared.fixed is None or compared.broken is None:
            return None
        net = Number(compared.fixed, "fixed") - Number(compared.broken, "broken")
        return worked(net / Number(compared.ours.total, "examples"), compared[metrics.ACCURACY].value)

    def for_roc_auc(self) -> Text | None:
        return self._ranking_sum(metrics.ROC_AUC, lambda r: r["pairs_won"] / (r["positives"] * r["negatives"]))

    def for_average_precision(self) -> Text | None:
        return self._ranking_sum(metrics.AVERAGE_PRECISION, lambda r: r["precisions"] / r["positives"])

    def _ranking_sum(self, metric: Metric, formula: Callable[[dict[str, Number]], Expression]) -> Text | None:
        evaluation = self._first_with(lambda each: each.scores)
        if evaluation is None or (scores := evaluation.scores) is None:
            return None
        label = (scores.sums.lowest_first or list(scores.sums.rankings))[0]
        sums = scores.sums.rankings[label]._asdict()
        named = {name: Number(sums[name], name) for name in ("positives", "negatives", "pairs_won", "precisions")}
        result = worked(formula(named), scores.by_class[label][metric.name].value, is_share=False)
        return _labelled(evaluation.performance.by_label[label], result)

    def for_log_loss(self) -> Text | None:
        return self._loss_sum(metrics.LOG_LOSS, "log")

    def for_brier(self) -> Text | None:
        return self._loss_sum(metrics.BRIER, "squared")

    def _loss_sum(self, metric: Metric, total: str) -> Text | None:
        for evaluation in self._evaluations:
            if losses := evaluation.scores.sums.losses if evaluation.scores else None:
                mean = Number(getattr(losses, total).mean * losses.examples, total) / Number(
                    losses.examples, "examples"
                )
                return worked(mean, evaluation.performance[metric].value, is_share=False)
        return None

    def for_calibration(self) -> Text | None:
        for evaluation in self._evaluations:
            if calibration := evaluation.scores.calibration if evaluation.scores else None:
                band = calibration.telling_bin
                share = worked(Number(band.hits, "hits") / Number(band.examples, "examples"), band.observed.value)
                return _labelled(numbers.percent(band.stated), share)
        return None

    def for_clusters(self) -> Text | None:
        if (evaluation := self._first_with(lambda each: each.performance.tally.clusters)) is None:
            return None
        tally, worth = evaluation.performance.tally, evaluation.performance.effective_size
        return say("glossary.clusters.sum", rows=tally.total, n=tally.clusters, worth=round(worth))

    def for_weight(self) -> Text | None:
        if (evaluation := self._first_with(lambda each: each.sampling.has_weights)) is None:
            return None
        own = evaluation.performance
        return say("glossary.weight.sum", rows=own.tally.total, total=own.total, worth=round(own.effective_size))

    def for_repeat(self) -> Text | None:
        for evaluation in self._evaluations:
            spread = evaluation.performance.repeats and evaluation.performance.repeats.spread(metrics.ACCURACY.name)
            if spread and spread.mean is not None and spread.sd is not None:
                mean = Number(spread.mean * spread.count, "accuracies") / Number(spread.count, "repeats")
                return worked(mean, spread.mean)
        return None

    def for_prevalence(self) -> Text | None:
        evaluation = self._first_with(lambda each: each.in_use)
        if evaluation is None or (in_use := evaluation.in_use) is None or (of := evaluation.positive_class) is None:
            return None
        found = Number(in_use.prevalence, "prevalence") * Number(of.recall or 0, "share_found")
        others = Number(1 - in_use.prevalence, "the_rest") * Number(of.false_alarm_rate.value or 0, "false_alarm_rate")
        precision = worked(found / (found + others), in_use.metrics[metrics.PRECISION.name].value)
        return _labelled(metric_title(metrics.PRECISION), precision)

    def for_cost(self) -> Text | None:
        evaluation = self._first_with(lambda each: each.request.prices)
        if evaluation is None or (mean := evaluation.performance[metrics.COST].value) is None:
            return None
        examples = Number(evaluation.performance.total, "examples")
        expression = Number(float(f"{mean * examples.value:.12g}"), "total.cost") / examples
        if (prices := evaluation.costs) and (of := evaluation.positive_class):
            false_alarm, miss = (Number(each, "price") for each in prices)
            expression = (Number(of.fp, "fp") * false_alarm + Number(of.fn, "fn") * miss) / examples
            if in_use := evaluation.in_use:
                misses = Number(in_use.prevalence, "prevalence") * Number(of.miss_rate.value or 0, "miss_rate")
                others = Number(1 - in_use.prevalence, "the_rest")
                expression = (
                    misses * miss + others * Number(of.false_alarm_rate.value or 0, "false_alarm_rate") * false_alarm
                )
        return worked(expression, mean, answer=numbers.in_points(mean, metrics.COST))

    @property
    def _tables(self) -> DecisionTables:
        return self._evaluation.scores.tables if self._evaluation.scores else DecisionTables()

    def for_operating_point(self) -> Text | None:
        return next(map(self._found_at, self._tables.points), None)

    def for_gains(self) -> Text | None:
        return next(map(self._found_at, self._tables.gains), None)

    def _found_at(self, point: PointEstimates) -> Text:
        assert self._evaluation.scores
        (ranking,), recall = self._evaluation.scores.sums.rankings.values(), point.metrics[metrics.RECALL.name].value
        found = Number(float(f"{(recall or 0) * ranking.positives:.12g}"), "tp")
        return _labelled(point_name(point.target), worked(found / Number(ranking.positives, "positives"), recall))

    def for_lift(self) -> Text | None:
        for point in (*self._tables.points, *self._tables.gains):
            recall, lift = (point.metrics[each.name].value for each in (metrics.RECALL, metrics.LIFT))
            if recall and lift:
                ratio = Number(recall, "share_found", is_share=True) / Number(recall / lift, "flagged", is_share=True)
                return _labelled(point_name(point.target), worked(ratio, lift, is_share=False))
        return None

    def for_ks(self) -> Text | None:
        if (rates := self._tables.ks_rates) is None:
            return None
        gap = Number(rates[0], "share_found") - Number(rates[1], "false_alarm_rate")
        return worked(gap, self.performance[metrics.KS].value, is_share=False)

    def for_gini(self) -> Text:
        auc = Number(self.performance[metrics.ROC_AUC].value or 0, "auc")
        return worked(2 * auc - 1, self.performance[metrics.GINI].value, is_share=False)

    def for_calibration_slope(self) -> Text | None:
        slope = self.performance[metrics.CALIBRATION_SLOPE].value
        if slope is None or abs(slope) > _LARGEST_POWER:
            return None
        return say("glossary.calibration_slope.sum", slope=slope, factor=2 ** round(slope, 3))

    def for_calibration_intercept(self) -> Text | None:
        intercept = self.performance[metrics.CALIBRATION_INTERCEPT].value
        if intercept is None or abs(intercept) > _LARGEST_POWER:
            return None
        return say("glossary.calibration_intercept.sum", intercept=intercept, factor=math.exp(round(intercept, 3)))

    def for_observed_to_expected(self) -> Text | None:
        if not (ratio := self.performance[metrics.OBSERVED_TO_EXPECTED].value) or not self._evaluation.scores:
            return None
        (ranking,) = self._evaluation.scores.sums.rankings.values()
        return worked(
            Number(ranking.positives, "observed") / Number(ranking.positives / ratio, "expected"), ratio, False
        )

    def for_net_benefit(self) -> Text | None:
        if (point := next((each for each in self._tables.net_benefit if each.threshold == _RISK_TOLD), None)) is None:
            return None
        odds = Number(point.threshold / (1 - point.threshold))
        benefit = Number(point.found, "tp") - Number(point.false_alarms, "fp") * odds
        return _labelled(numbers.exact_percent(point.threshold), worked(benefit, point.model, is_share=False))


def _labelled(label: Text | ClassPerformance, total: Text) -> Text:
    return say("glossary.sum.labelled", label=label, sum=total)


def _outcomes(of: ClassPerformance) -> Outcomes:
    return Outcomes(*(Number(getattr(of, name), name) for name in Outcomes._fields))


def _class_sum(metric: Metric, of: ClassPerformance) -> Text:
    return worked(metric.formula(_outcomes(of)), of[metric].value, metric.is_share)


def _estimate(of: ClassPerformance, metric: Metric) -> Number:
    return Number(of[metric].value or 0, is_share=True)


def _total(terms: Iterable[Expression]) -> Expression:
    return reduce(operator.add, terms)
