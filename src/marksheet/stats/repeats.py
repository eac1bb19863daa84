"""An estimate in each fold or seed, and its spread over them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from marksheet.stats.estimates import Floats
from marksheet.stats.example_metrics import mean_of
from marksheet.stats.metrics import metrics_of, the_metric
from marksheet.stats.scores import ScoreSums
from marksheet.stats.sums import sums_of
from marksheet.stats.tally import Tally


@dataclass(frozen=True)
class Spread:
    """One estimate over the repeats. A value is NaN in a repeat that leaves it undefined."""

    mean: float | None = None
    sd: float | None = None
    count: int = 0
    values: tuple[float, ...] = ()  # a recorded run gives none

    @classmethod
    def of(cls, values: Floats) -> Self:
        known = values[~np.isnan(values)]
        sd = None if len(known) < 2 else float(known.std(ddof=1)) if np.ptp(known) else 0.0
        return cls(float(known.mean()) if len(known) else None, sd, len(known), tuple(values.tolist()))

    @property
    def extremes(self) -> tuple[float, float]:
        return float(np.nanmin(self.values)), float(np.nanmax(self.values))

    def minus(self, other: "Spread") -> "Spread":
        return Spread.of(np.subtract(self.values, other.values))


@dataclass(frozen=True)
class Repeats:
    names: tuple[str, ...]
    sizes: tuple[int, ...]
    metrics: Mapping[str, Spread]
    classes: Mapping[str, Mapping[str, Spread]]  # by label and metric

    @classmethod
    def of(cls, tallies: Mapping[str, Tally]) -> Self:
        sums, outcomes = list(map(sums_of, tallies.values())), [each.outcomes for each in tallies.values()]
        task = next(iter(tallies.values())).task
        overall: dict[str, list[Any]] = {each.name: list(map(each.value, sums)) for each in metrics_of("matrix", task)}
        for metric in metrics_of("examples", task):
            overall[metric.name] = [mean_of(metric, each.marks_for(metric.needs)) for each in tallies.values()]
        by_class = {metric.name: np.array(list(map(metric.value, outcomes))).T for metric in metrics_of("class")}
        return cls(
            tuple(tallies),
            tuple(each.total for each in tallies.values()),
            {name: Spread.of(np.array(values)) for name, values in overall.items()},
            {
                label: {name: Spread.of(values[place]) for name, values in by_class.items()}
                for place, label in enumerate(next(iter(tallies.values())).labels)
            },
        )

    def with_scores(self, sums: Mapping[str, ScoreSums]) -> Self:
        """`sums` is by the repeats' names."""
        of_scores = {
            metric.name: Spread.of(np.array([metric.value(sums[n]) if n in sums else math.nan for n in self.names]))
            for metric in [
                *metrics_of("scores"),
                *map(the_metric, {n: n for each in sums.values() for n in each.requested}),
            ]
        }
        return replace(self, metrics={**self.metrics, **of_scores})

    def spread(self, metric: str, label: str | None = None) -> Spread | None:
        return (self.metrics if label is None else self.classes.get(label, {})).get(metric)

    def relabelled(self, labels: Mapping[str, str]) -> Self:
        return replace(self, classes={labels.get(label, label): each for label, each in self.classes.items()})

    def line_up_with(self, other: "Repeats") -> bool:
        has_values = all(next(iter(each.metrics.values())).values for each in (self, other))
        return has_values and self.sizes == other.sizes
