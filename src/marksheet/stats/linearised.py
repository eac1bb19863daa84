"""An estimate with each row's part in its error, from which two models' on the same rows can be compared."""

import math
from collections.abc import Callable
from typing import NamedTuple

from marksheet.stats.estimates import Difference, Estimate, Floats
from marksheet.stats.intervals import newcombe
from marksheet.stats.significance import tested_by_interval
from marksheet.stats.variance import SampledRows


class Linearised(NamedTuple):
    estimate: Estimate = Estimate()
    residuals: Callable[[], Floats] | None = None  # made only when needed, as there is one for each row

    def minus(self, other: "Linearised", rows: SampledRows) -> Difference:
        """MOVER, with the correlation of the residuals (Zou, 2008). Few rows cannot show that it is near 1."""
        if self.residuals is None or other.residuals is None:
            return Difference()
        own, theirs = self.residuals(), other.residuals()
        one, two, of_change = (rows.variance(each) for each in (own, theirs, own - theirs))
        correlation = 0.0
        if product := one.between_clusters * two.between_clusters:
            evidence = min(one.rows_behind, two.rows_behind, float(rows.size().clusters))
            correlation = (one.between_clusters + two.between_clusters - of_change.between_clusters) / (
                2 * math.sqrt(product)
            )
            correlation *= evidence / (evidence + 2)
        return tested_by_interval(newcombe(self.estimate, other.estimate, correlation))
