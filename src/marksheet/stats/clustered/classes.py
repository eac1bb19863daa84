"""Each class against the rest, draw by draw."""

from typing import NamedTuple

import numpy as np

from marksheet.stats.cluster_totals import ClusterTotals, Parts, remainder, sum_by
from marksheet.stats.clustered.sizes import Layout
from marksheet.stats.estimates import Floats, ratio
from marksheet.stats.metrics import Metric
from marksheet.stats.tally import Outcomes


class ClassClusterTotals(NamedTuple):
    layout: Layout  # with a statistic for each class
    outcomes: list[Outcomes]  # for each model

    def shifts(self, metric: Metric, model: int = 0) -> Floats:
        """How far the class's estimate moves when each draw leaves."""
        own = self.outcomes[model]
        totals = Outcomes(*map(self.layout.sum, own))
        rest = Outcomes(*(remainder(total[self.layout.of], each) for total, each in zip(totals, own, strict=True)))
        return np.nan_to_num(metric.value(rest)) - metric.value(totals)[self.layout.of]


def class_draws(draws: ClusterTotals, parts: Parts, classes: int) -> ClassClusterTotals:
    """The draws that have nothing to do with a class hold only true negatives, and stand as one kind of draw."""
    is_class = parts.of < classes
    of, draw = parts.of[is_class], parts.draw[is_class]
    times, totals = draws.times[draw], draws.totals[draw]
    others, others_squared = (
        remainder(draws.times @ draws.totals**power, sum_by(of, times * totals**power, classes)) for power in (1, 2)
    )
    each_other = np.nan_to_num(ratio(others_squared, others))

    def with_others(values: Floats) -> Floats:
        return np.append(values[is_class], np.zeros(classes))

    layout = Layout(
        np.append(of, np.arange(classes)),
        np.append(times, np.nan_to_num(ratio(others, each_other))),
        classes,
        draws.pools,
    )
    outcomes = [
        Outcomes.of(with_others(tp), with_others(parts.support), with_others(said), np.append(totals, each_other))
        for tp, said in zip(parts.tp, parts.said, strict=True)
    ]
    return ClassClusterTotals(layout, outcomes)
