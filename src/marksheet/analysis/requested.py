"""Metrics of the counts that only some reports ask for: the cost, and the positive class's own."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from marksheet.stats.costs import Prices, mean_cost, paired_cost
from marksheet.stats.estimates import Difference, Estimate
from marksheet.stats.interval_methods import RatioOfRates
from marksheet.stats.intervals import koopman
from marksheet.stats.metrics import COST, RECALL, SPECIFICITY, Metric, cost_in
from marksheet.stats.performance import ClassPerformance, Performance
from marksheet.stats.prevalence import Rate, change_in, mixture
from marksheet.stats.repeats import Spread
from marksheet.stats.sample import proportions_by_class
from marksheet.stats.significance import tested_by_interval
from marksheet.stats.tally import Outcomes, Pairs, Tally


@dataclass(frozen=True)
class Request:
    """What an evaluation asks for. Its baseline is measured by the same, so that both have its prices."""

    metrics: tuple[Metric, ...] = ()
    positive: str | None = None
    prices: Prices | None = None
    prevalence: float | None = None  # at which the cost is given

    def for_group(self, prevalence: float | None) -> Self:
        return replace(self, prevalence=prevalence)

    def with_unit(self, metric: Metric) -> Metric:
        if metric.level != "cost" or self.prices is None:
            return metric
        return cost_in(self.prices.unit, self.prices.per, self.prevalence is not None)

    def terms(self, metric: Metric) -> str | None:
        """A digest of what the config states and the metric rests on. Values on other terms cannot be compared."""
        if not metric.implies_a_trade_off:
            return None
        prevalence = self.prevalence if self.reweights(metric) else None
        basis: object = self.positive
        if metric.level == "cost" and self.prices:
            basis = sorted(self.prices.listed.items(), key=str), sorted(self.prices.otherwise.items()), self.prices.unit
        return hashlib.sha256(repr((basis, prevalence)).encode()).hexdigest()[:16]

    def reweights(self, metric: Metric) -> bool:
        """Whether the metric is given at the stated prevalence."""
        return self.prevalence is not None and metric.moves_with_the_mix and metric.level != "class"

    def applied_to(self, performance: Performance) -> Performance:
        if not self.metrics:
            return performance
        performance = performance.with_estimates(
            {each.name: self._estimate(each, performance) for each in self.metrics}
        )
        if (repeats := performance.repeats) and (tallies := performance.tally.repeats):
            spreads = {
                metric.name: Spread.of(np.array([self._value(metric, each) for each in tallies.values()]))
                for metric in self.metrics
            }
            return replace(performance, repeats=replace(repeats, metrics={**repeats.metrics, **spreads}))
        return performance

    def paired(self, pairs: Pairs) -> dict[str, Difference]:
        """The changes that come from the pairs themselves."""
        return {COST.name: paired_cost(self.prices, pairs)} if self.prices else {}

    def changes(
        self, ours: ClassPerformance, theirs: ClassPerformance, of_positive: Mapping[str, Difference]
    ) -> dict[str, Difference]:
        """Those that follow from the changes in the positive class's metrics, and so are paired if they are."""
        found = {each.name: of_positive[each.name] for each in self.metrics if each.level == "class"}
        rates = [Rate(ours[each], theirs[each], of_positive[each.name].estimate) for each in (RECALL, SPECIFICITY)]
        found |= {each.name: _change_in_a_ratio(each, rates) for each in self.metrics if each.level == "positive"}
        if weights := self._weights_in_use:
            misses, false_alarms = (of_positive[each.name].estimate.negated for each in (RECALL, SPECIFICITY))
            found[COST.name] = tested_by_interval(mixture(weights[0], misses, weights[1], false_alarms))
        return found

    @property
    def _weights_in_use(self) -> tuple[float, float] | None:
        """The mean cost of missing every positive example, and that of flagging every negative one."""
        if self.prevalence is None or self.prices is None or (two := self.prices.two) is None:
            return None
        return self.prevalence * two.false_negative, (1 - self.prevalence) * two.false_positive

    def _estimate(self, metric: Metric, performance: Performance) -> Estimate:
        positive = performance.by_label.get(self.positive or "")
        if metric.level == "cost":
            return self._cost(performance, positive)
        if positive and isinstance(metric.method, RatioOfRates):
            return _likelihood_ratio(metric.method, performance.tally, positive.label)
        return positive[metric] if positive else Estimate()

    def _cost(self, performance: Performance, positive: ClassPerformance | None) -> Estimate:
        assert self.prices
        if (weights := self._weights_in_use) is None:
            return mean_cost(self.prices, performance.tally)
        return (
            mixture(weights[0], positive.miss_rate, weights[1], positive.false_alarm_rate) if positive else Estimate()
        )

    def _value(self, metric: Metric, tally: Tally) -> float:
        """In one repeat, which needs no interval."""
        if metric.level == "cost" and self.prices and not self._weights_in_use:
            return self.prices.mean(tally)
        if self.positive not in tally.labels:
            return np.nan
        own = Outcomes(*np.array(tally.outcomes)[:, tally.labels.index(self.positive)])
        if metric.level == "cost" and (weights := self._weights_in_use):
            return float(np.dot(weights, [1 - each.value(own) for each in (RECALL, SPECIFICITY)]))
        return float(metric.value(own))


def _likelihood_ratio(method: RatioOfRates, tally: Tally, positive: str) -> Estimate:
    found, ruled_out = (
        proportions_by_class(tally, each).shares()[tally.labels.index(positive)] for each in (RECALL, SPECIFICITY)
    )
    top, bottom = (found, ruled_out.complement) if method.is_of_flags else (found.complement, ruled_out)
    return koopman(*top.counts, *bottom.counts)


def _change_in_a_ratio(metric: Metric, rates: Sequence[Rate]) -> Difference:
    sign = 1 if metric.higher_is_better else -1

    def merit(recall: float, specificity: float) -> float:
        return sign * float(metric.value(Outcomes(*np.array([recall, 1 - specificity, 1 - recall, specificity]))))

    gain = change_in(merit, rates, metric.span)
    return tested_by_interval(gain if metric.higher_is_better else gain.negated)
