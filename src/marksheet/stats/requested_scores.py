"""Metrics of the positive class's scores that only some reports ask for."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from marksheet.stats.estimates import Estimate
from marksheet.stats.linearised import Linearised
from marksheet.stats.metrics import CALIBRATION_INTERCEPT, CALIBRATION_SLOPE, KS, OBSERVED_TO_EXPECTED, Metric
from marksheet.stats.operating_points import RocCurve
from marksheet.stats.recalibration import Recalibration
from marksheet.stats.scores import DecisionTables, PointEstimates, Target
from marksheet.stats.ties import Ties
from marksheet.stats.variance import SampledRows

_TENTHS = [Target("flagged", tenth / 10) for tenth in range(1, 10)]
_RISKS = [hundredth / 100 for hundredth in range(1, 100)]


class ScoreRequest(NamedTuple):
    metrics: tuple[Metric, ...] = ()
    targets: tuple[Target, ...] = ()
    sections: frozenset[str] = frozenset()
    odds_ratio: float | None = None  # of the positive class in real use, over that in the test

    def measure(self, ties: Ties, rows: SampledRows, are_probabilities: bool) -> Mapping[str, Linearised]:
        """Each of its metrics, which is empty where it has no value or follows from the usual ones."""
        found = {each.name: Linearised() for each in self.metrics}
        if not (found and ties.pairs):
            return found
        curve, fits = RocCurve(ties, rows, self.odds_ratio), Recalibration(ties, rows)
        of_probabilities = {
            CALIBRATION_SLOPE: fits.slope,
            CALIBRATION_INTERCEPT: fits.intercept,
            OBSERVED_TO_EXPECTED: fits.observed_to_expected,
        }
        at = cache(curve.at)
        for metric in self.metrics:
            if metric.at and metric.base and curve.share_of(metric.at) <= 1:
                found[metric.name] = at(metric.at)[metric.base.name]
            elif metric is KS:
                found[metric.name] = curve.ks()
            elif metric in of_probabilities and are_probabilities:
                found[metric.name] = Linearised(of_probabilities[metric]())
        return found

    def tables(self, ties: Ties, rows: SampledRows, are_probabilities: bool, sign: int) -> DecisionTables:
        """The file's scores were multiplied by `sign`."""
        if not ties.pairs:
            return DecisionTables()
        curve = RocCurve(ties, rows, self.odds_ratio)

        def point(target: Target) -> PointEstimates:
            estimates = {name: each.estimate for name, each in curve.at(target).items()}
            threshold = curve.threshold_at(target)
            return PointEstimates(target, None if threshold is None else sign * threshold + 0.0, estimates)

        everyone = {"recall": 1.0, "specificity": 0.0, "precision": curve.prevalence, "lift": 1.0}
        last = PointEstimates(
            Target("flagged", 1, is_a_count=False),
            sign * float(ties.threshold[-1]) + 0.0,
            {name: Estimate(value) for name, value in everyone.items()},
        )
        return DecisionTables(
            tuple(map(point, self.targets)),
            (*map(point, _TENTHS), last) if "gains" in self.sections else (),
            tuple(map(curve.net_benefit, _RISKS)) if "diagnostic" in self.sections and are_probabilities else (),
            curve.widest_gap() if KS in self.metrics else None,
        )
