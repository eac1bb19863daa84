"""Each class against the rest, unit by unit."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from marksheet.stats.cluster_totals import Parts, remainder, sum_by
from marksheet.stats.estimates import Floats, ratio
from marksheet.stats.tally import Outcomes, Tally
from marksheet.stats.variance import Units


class ClassUnits(NamedTuple):
    units: Units  # with a statistic for each class
    outcomes: list[Outcomes]  # of one unit of each kind, for each model

    @classmethod
    def of_rows(cls, counts: Floats, kinds: Sequence[Outcomes]) -> Self:
        """Of independent rows. `counts` has a row for each class, and a column for each of the kinds of row."""
        classes, size = counts.shape
        units = Units(counts.ravel(), np.arange(classes).repeat(size), classes)
        return cls(units, [Outcomes(*np.tile(each, classes)) for each in kinds])

    @classmethod
    def of_draws(cls, tally: Tally, parts: Parts) -> Self:
        """The draws that have nothing to do with a class hold only true negatives, and stand as one kind."""
        draws, classes = tally.drawn, len(tally.labels)
        is_class = parts.of < classes
        of, draw = parts.of[is_class], parts.draw[is_class]
        times, totals = draws.times[draw], draws.totals[draw]
        others, others_squared = (
            remainder(draws.times @ draws.totals**power, sum_by(of, times * totals**power, classes)) for power in (1, 2)
        )
        each_other = np.nan_to_num(ratio(others_squared, others))

        def with_others(values: Floats) -> Floats:
            return np.append(values[is_class], np.zeros(classes))

        units = tally.units._replace(
            times=np.append(times, np.nan_to_num(ratio(others, each_other))),
            of=np.append(of, np.arange(classes)),
            statistics=classes,
        )
        outcomes = [
            Outcomes.of(with_others(tp), with_others(parts.support), with_others(said), np.append(totals, each_other))
            for tp, said in zip(parts.tp, parts.said, strict=True)
        ]
        return cls(units, outcomes)
