"""Rank and sum scores inside DuckDB. Only aggregates come back."""

import math
import sys
from collections import defaultdict

from marksheet.errors import MarksheetError, quoted
from marksheet.inputs.predicting import USUAL_THRESHOLD, require_positive, score_columns
from marksheet.inputs.reading import Reading
from marksheet.metrics.ranges import Figure
from marksheet.metrics.scores import (
    Band,
    Cut,
    Losses,
    Ranking,
    Scores,
    Thresholds,
    by_auc,
    roundest_between,
    score_metrics,
)

_CURVES_DRAWN = 10
_CURVE_STEPS = 100
_RANKING = """sum(pos), sum(neg), sum(neg * (tp - pos / 2)), fsum(pos * (fp - neg / 2) ** 2),
    fsum(neg * (tp - pos / 2) ** 2), fsum(pos * tp / (tp + fp))"""


def has_scores(reading: Reading) -> bool:
    return bool(score_columns(reading.sources.predictions))


class ScoredRows:
    """The rows that have both an actual class and a score."""

    def __init__(self, reading: Reading) -> None:
        self._reading, self._database = reading, reading.database
        source, labels = reading.sources.predictions, reading.counts.labels
        self._all = score_columns(source)
        self._position = {label: index for index, label in enumerate(labels)}
        if self._all == ["score"]:
            self._columns = {require_positive(reading.positive, reading.matching, source.where("score")): "score"}
        else:
            named = [
                reading.matching.label_for(label, "A label in class_scores") for label in reading.sources.score_labels
            ]
            self._columns = dict(zip(named, self._all, strict=True))
            if unscored := [label for label in labels if label not in self._columns]:
                raise MarksheetError(f"{source}: columns.class_scores has no column for {quoted(unscored[0])}.")
        self._positive = reading.positive if len(self._columns) <= 2 else None
        self._ranked_labels = [self._positive] if self._positive else list(self._columns)
        self._rows = f"""(SELECT *, {reading.class_of("actual")} AS class, {reading.class_of("predicted")} AS answer,
            {reading.weight}::DOUBLE AS weight FROM {reading.table}
            WHERE class IS NOT NULL AND {self._all[0]} IS NOT NULL AND weight > 0)"""
        self._are_probabilities = self._check_probabilities()
        if self._positive and "predicted" in source.columns:
            self._check_direction(self._positive)

    def overall(self) -> Scores:
        losses = self._losses("0").get(0)
        if self._positive:
            table = self._database.table(self._ranked(self._positive))
            sums = self._database.rows(f"SELECT {_RANKING} FROM {table}")[0]
            rankings = {self._positive: Ranking(*map(_steady, sums))}
            curves = {self._positive: self._curve(table, rankings[self._positive])}
            thresholds = self._thresholds(table, self._positive, rankings[self._positive])
            self._database.drop(table)
        else:
            rankings = {label: self._rankings(label, "0")[0] for label in self._ranked_labels}
            drawn = by_auc(rankings)[:_CURVES_DRAWN]
            curves = {label: self._curve(f"({self._ranked(label)})", rankings[label]) for label in drawn}
            thresholds = None
        first = next(iter(rankings.values()))
        bands = self._bands() if losses else ()
        return Scores(round(first.positives + first.negatives), rankings, curves, losses, bands, thresholds)

    def metrics_by(self, group: str) -> dict[int, dict[str, Figure]]:
        """The score metrics for each value of the SQL expression."""
        rankings = defaultdict(list)
        for label in self._ranked_labels:
            for value, ranking in self._rankings(label, group).items():
                rankings[value].append(ranking)
        losses = self._losses(group)
        return {value: score_metrics(rankings[value], losses.get(value)) for value in rankings}

    def _ranked(self, label: str, group: str = "0", truth: str = "class") -> str:
        """For each score, its positives and negatives, and how many of each score that or more."""
        is_it = f"coalesce({truth} = {self._position[label]}, false)"
        return f"""SELECT *, sum(pos) OVER downwards AS tp, sum(neg) OVER downwards AS fp
            FROM (SELECT {group} AS grp, {self._columns[label]} AS cut, sum(weight * {is_it}::INTEGER) AS pos,
                sum(weight * (NOT {is_it})::INTEGER) AS neg FROM {self._rows} GROUP BY 1, 2)
            WINDOW downwards AS (PARTITION BY grp ORDER BY cut DESC ROWS UNBOUNDED PRECEDING)"""

    def _rankings(self, label: str, group: str, truth: str = "class") -> dict[int, Ranking]:
        rows = self._database.rows(f"SELECT grp, {_RANKING} FROM ({self._ranked(label, group, truth)}) GROUP BY grp")
        return {value: Ranking(*map(_steady, sums)) for value, *sums in rows}

    def _losses(self, group: str) -> dict[int, Losses]:
        if not self._are_probabilities:
            return {}
        hits = {column: f"(class = {self._position[label]})::INTEGER" for label, column in self._columns.items()}
        if self._positive:
            score = self._columns[self._positive]
            given, squared = f"if({hits[score]} = 1, {score}, 1 - {score})", f"({score} - {hits[score]}) ** 2"
        else:
            in_order = ", ".join(self._columns[label] for label in self._position)
            given = f"[{in_order}][class + 1]"
            # scikit-learn halves the two-class sum, to match the score of a single column.
            squared = f"(list_dot_product([{in_order}], [{in_order}]) - 2 * {given} + 1) / {1 + (len(hits) == 2)}"
        tiny = sys.float_info.epsilon
        log = f"-ln(least(greatest({given}, {tiny!r}), 1 - {tiny!r}))"
        sums = (
            f"SELECT {group}, sum(weight), fsum(weight * {log}), fsum(weight * {squared}) FROM {self._rows} GROUP BY 1"
        )
        return {value: Losses(*map(_steady, losses)) for value, *losses in self._database.rows(sums)}

    def _bands(self) -> tuple[Band, ...]:
        if self._positive:
            stated, hit = self._columns[self._positive], f"class = {self._position[self._positive]}"
        else:
            in_order = ", ".join(self._columns[label] for label in self._position)
            stated = f"greatest({in_order})"
            hit = f"list_position([{in_order}], {stated}) = class + 1"
        rows = self._database.rows(
            f"""SELECT least(floor({stated} * 10), 9), sum(weight), fsum(weight * {stated}),
            sum(weight * ({hit})::INTEGER) FROM {self._rows} GROUP BY 1 ORDER BY 1"""
        )
        return tuple(Band(round(n), _steady(total / n), round(hits)) for _, n, total, hits in rows)

    def _curve(self, ranked: str, ranking: Ranking) -> list[Cut]:
        """The last cut in each small step along either axis."""
        totals = {"tp": ranking.positives, "fp": ranking.negatives}
        steps = ", ".join(f"ceil({side} * {_CURVE_STEPS} / {max(total, 1)})" for side, total in totals.items())
        rows = self._database.rows(f"SELECT min(cut), max(tp), max(fp) FROM {ranked} GROUP BY {steps} ORDER BY 1 DESC")
        return [_cut(ranking, *row) for row in rows]

    def _thresholds(self, ranked: str, positive: str, ranking: Ranking) -> Thresholds:
        database, settings = self._database, self._reading.settings

        def at(threshold: float) -> Cut:
            flagged = f"SELECT max(tp), max(fp) FROM {ranked} WHERE cut >= {database.bind(threshold)}"
            return _cut(ranking, threshold, *database.rows(flagged)[0])

        if self._are_probabilities:
            steps = [tenth / 10 for tenth in range(1, 10)]
        else:
            total = ranking.positives + ranking.negatives
            deciles = (f"SELECT max(cut) FROM {ranked} WHERE tp + fp >= {total * tenth / 10}" for tenth in range(1, 10))
            low, high = database.rows(f"SELECT min(cut), max(cut) FROM {ranked}")[0]
            digits = 2 - math.floor(math.log10(high - low or 1))
            steps = sorted({round(database.value(decile), digits) + 0.0 for decile in deciles})

        index = self._position[positive]
        flagged = (
            f"SELECT sum(weight) FILTER (class = {index}), sum(weight) FILTER (class <> {index}) FROM {self._rows}"
        )
        current = _cut(ranking, None, *database.rows(f"{flagged} WHERE answer = {index}")[0])
        # A predicted column does not say its threshold, but a usual one may reproduce it.
        usual = (
            [USUAL_THRESHOLD if self._are_probabilities else 0.0]
            if settings.threshold is None
            else [settings.threshold]
        )
        current = next((cut for cut in map(at, usual) if cut[1:] == current[1:]), current)
        return Thresholds(tuple(map(at, steps)), current, self._cheapest(ranked, ranking, current))

    def _cheapest(self, ranked: str, ranking: Ranking, current: Cut) -> Cut | None:
        database, costs = self._database, self._reading.settings.costs
        if costs is None:
            return None
        cost = f"fp * {database.bind(costs.false_positive)} - tp * {database.bind(costs.false_negative)}"
        score, tp, fp = database.rows(f"SELECT cut, tp, fp FROM {ranked} ORDER BY {cost}, cut DESC LIMIT 1")[0]
        below = database.value(f"SELECT max(cut) FROM {ranked} WHERE cut < {database.bind(score)}")
        options = current, _cut(ranking, roundest_between(below, score), tp, fp), _cut(ranking, None, 0, 0)
        return min(options, key=lambda cut: cut.cost(costs.false_positive, costs.false_negative))

    def _check_probabilities(self) -> bool:
        every = ", ".join(self._all)
        # Scores rounded to two decimals may each be off by half a hundredth.
        slack = min(0.005 * len(self._all) + 1e-6, 0.05)
        adds_up = "true" if len(self._all) == 1 else f"abs(list_sum([{every}]) - 1) <= {slack}"
        in_bounds = f"least({every}) >= 0 AND greatest({every}) <= 1"
        valid = self._database.value(f"SELECT bool_and({in_bounds} AND {adds_up}) FROM {self._rows}")
        if valid is None:
            raise MarksheetError(f"{self._reading.sources.predictions}: no row has both a score and an actual class.")
        return bool(valid)

    def _check_direction(self, positive: str) -> None:
        """The positive class's score is high where that class is predicted."""
        score, said = self._columns[positive], f"answer = {self._position[positive]}"
        lowest, lowest_said, highest_other = self._database.rows(
            f"SELECT min({score}), min({score}) FILTER ({said}), max({score}) FILTER (NOT {said}) FROM {self._rows}"
        )[0]
        if lowest_said is None or highest_other is None or lowest_said >= highest_other:
            return
        agreement = self._rankings(positive, "0", truth="answer")[0].roc_auc.value or 0.0
        where = self._reading.sources.predictions.where(score)
        if self._are_probabilities and lowest >= 0.5 and agreement < 0.95:
            raise MarksheetError(
                f"{where} is never under 0.5, so it looks like the confidence in whichever class was predicted. "
                f"It must be the score of `positive` ({quoted(positive)}): use 1 − confidence for the other class."
            )
        if agreement < 0.25:
            raise MarksheetError(
                f"{where} is low where {quoted(positive)} is predicted, so it is the other class's score. "
                "Set `positive` to the class that it belongs to, or choose the other column."
            )


def _cut(ranking: Ranking, threshold: float | None, tp: float | None, fp: float | None) -> Cut:
    found, alarms = round(tp or 0), round(fp or 0)
    return Cut(threshold, found, alarms, round(ranking.positives) - found, round(ranking.negatives) - alarms)


def _steady(total: float) -> float:
    """Threads add in no fixed order, which can change a sum's last bits from one build to the next."""
    return total if (2 * total).is_integer() and total < 2**52 else float(f"{total:.13g}")
