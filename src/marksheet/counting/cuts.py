"""What each threshold on one class's ranked scores would do."""

import math
from dataclasses import dataclass

import numpy as np

from marksheet.config.schema import Costs, Settings
from marksheet.sources.database import Database
from marksheet.stats.draws import remainder
from marksheet.stats.figures import as_count
from marksheet.stats.scores import Cut, Ranking, Thresholds, roundest_between

_CURVE_STEPS = 100
_TENTHS = [tenth / 10 for tenth in range(1, 10)]


@dataclass(frozen=True)
class RankedScores:
    database: Database
    rows: str  # SQL for each score as `cut`, with the `tp` and `fp` of flagging it and all above
    ranking: Ranking
    sign: int = 1  # what the file's scores were multiplied by. A Cut's threshold is on the file's scale

    def cut(self, threshold: float | None, tp: float | None, fp: float | None) -> Cut:
        flagged = np.array([tp or 0, fp or 0], dtype=np.float64)
        left = remainder(np.array([self.ranking.positives, self.ranking.negatives]), flagged)
        threshold = None if threshold is None else self.sign * threshold + 0.0  # adding 0.0 turns -0.0 into 0.0
        # A difference of sums of weights is less exact than the sums are.
        return Cut(
            threshold, *(as_count(each if each.is_integer() else float(f"{each:.10g}")) for each in (*flagged, *left))
        )

    def curve(self) -> list[Cut]:
        """The last cut in each small step along either axis."""
        totals = {"tp": self.ranking.positives, "fp": self.ranking.negatives}
        steps = ", ".join(f"ceil({side} * {_CURVE_STEPS} / {total or 1})" for side, total in totals.items())
        rows = self.database.rows(
            f"SELECT min(cut), max(tp), max(fp) FROM {self.rows} GROUP BY {steps} ORDER BY 1 DESC"
        )
        return [self.cut(*row) for row in rows]

    def thresholds(
        self, current: Cut, settings: Settings, usual_threshold: float, are_probabilities: bool, is_assumed: bool
    ) -> Thresholds:
        usual = self._at(self.sign * usual_threshold)
        stated = settings.one_threshold
        likely = usual if stated is None else self._at(self.sign * stated)
        # A predicted column does not say its threshold, but the stated or usual one may reproduce it.
        current = likely if likely[1:] == current[1:] else current
        steps = self._probability_steps(usual) if are_probabilities else self._steps()
        cheapest = self._cheapest(current, settings.costs, settings.prevalence) if settings.costs else None
        unused = stated if current is not likely else None
        balanced = self._balanced(likely) if is_assumed else None
        return Thresholds((*map(self._at, steps), likely), current, cheapest, unused, balanced)

    def _at(self, threshold: float) -> Cut:
        flagged = f"SELECT max(tp), max(fp) FROM {self.rows} WHERE cut >= {self.database.bind(threshold)}"
        return self.cut(threshold, *self.database.rows(flagged)[0])

    def _probability_steps(self, at_half: Cut) -> list[float]:
        """Tenths, unless the scores seldom reach them: a sharp model of a rare class does, and a risk model may not."""
        flagged, ranking = at_half.tp + at_half.fp, self.ranking
        is_seldom = flagged < (ranking.positives + ranking.negatives) / 10 and flagged <= ranking.positives / 2
        return sorted({float(f"{decile:.2g}") for decile in self._deciles()}) if is_seldom else _TENTHS

    def _steps(self) -> list[float]:
        deciles = self._deciles()
        digits = 2 - math.floor(math.log10(deciles[0] - deciles[-1] or 1))
        return sorted({round(decile, digits) for decile in deciles})

    def _deciles(self) -> tuple[float, ...]:
        """From the highest."""
        total = self.ranking.positives + self.ranking.negatives
        cuts = ", ".join(f"max(cut) FILTER (tp + fp >= {total * tenth})" for tenth in _TENTHS)
        return self.database.rows(f"SELECT {cuts} FROM {self.rows}")[0]

    def _cheapest(self, current: Cut, costs: Costs, prevalence: float | None) -> Cut:
        prices = current.prices(costs.false_positive, costs.false_negative, prevalence)
        return min(current, self._best(*prices), self.cut(None, 0, 0), key=lambda cut: cut.cost(*prices))

    def _balanced(self, usual: Cut) -> Cut | None:
        """None where no cut does better than flagging nothing."""
        # At these prices, the cost is in proportion to the false-alarm rate plus the miss rate.
        prices = self.ranking.positives, self.ranking.negatives
        best = min(usual, self._best(*prices), key=lambda cut: cut.cost(*prices))
        return best if best.cost(*prices) < self.cut(None, 0, 0).cost(*prices) else None

    def _best(self, false_positive: float, false_negative: float) -> Cut:
        """The cut that costs least at these prices, with the roundest threshold that gives it."""
        database = self.database
        cost = f"fp * {database.bind(false_positive)} - tp * {database.bind(false_negative)}"
        score, tp, fp = database.rows(f"SELECT cut, tp, fp FROM {self.rows} ORDER BY {cost}, cut DESC LIMIT 1")[0]
        below = database.value(f"SELECT max(cut) FROM {self.rows} WHERE cut < {database.bind(score)}")
        return self.cut(roundest_between(below, score), tp, fp)
