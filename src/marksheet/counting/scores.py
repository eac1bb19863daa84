"""Rank and sum scores inside DuckDB. Only aggregates come back."""

import sys
from collections import defaultdict
from typing import Any

from marksheet.counting.cuts import RankedScores
from marksheet.counting.guards.scores import refuse_unmatched_columns, require_positive
from marksheet.counting.rows import MatchedRows
from marksheet.errors import MarksheetError
from marksheet.spelling import Vocabulary
from marksheet.stats.scores import Band, Losses, Ranking, Scores, ScoreSums

_CURVES_DRAWN = 10


class ScoredRows:
    """The rows that have both an actual class and a score."""

    def __init__(self, matched: MatchedRows) -> None:
        self.matched, self._database = matched, matched.database
        self.position = {label: index for index, label in enumerate(matched.tally.labels)}
        self._columns = _columns_by_label(matched)
        self.positive = matched.positive if len(self._columns) <= 2 else None
        # SQL for the scores as a list, in the labels' order.
        self.every = f"[{', '.join(self._columns.values())}]"
        # SQL for the rows, with `class` and `answer` as positions among the labels.
        self.table = f"""(SELECT *, {matched.class_of("actual")} AS class, {matched.class_of("predicted")} AS answer,
            {matched.examples_in_each}::DOUBLE AS weight FROM {matched.table}
            WHERE class IS NOT NULL AND {next(iter(self._columns.values()))} IS NOT NULL AND weight > 0)"""
        self._are_probabilities = self._check_probabilities()

    def score(self, label: str) -> str:
        """SQL for what the class is ranked by. Of two logits, only the difference means anything."""
        own = self._columns[label]
        if len(self._columns) != 2 or self._are_probabilities:
            return own
        return f"({own} - {next(other for other in self._columns.values() if other != own)})"

    def where(self, label: str) -> str:
        return self.matched.sources.predictions.where(self._columns[label])

    def overall(self) -> Scores:
        losses, thresholds = self._losses().get(0), None
        if self.positive:
            table = self._database.table(self._ranked([self.positive]))
            rankings = self._sum_up(table)[0]
            ranked = RankedScores(self._database, table, rankings[self.positive])
            curves = {self.positive: ranked.curve()}
            index = self.position[self.positive]
            (flagged,) = self._database.rows(
                f"""SELECT sum(weight) FILTER (class = {index}), sum(weight) FILTER (class <> {index})
                FROM {self.table} WHERE answer = {index}"""
            )
            thresholds = ranked.thresholds(ranked.cut(None, *flagged), self.matched.settings, self._are_probabilities)
            self._database.drop(table)
        else:
            rankings = self.rankings()[0]
            curves = {
                label: RankedScores(self._database, f"({self._ranked([label])})", rankings[label]).curve()
                for label in ScoreSums(rankings).lowest_first[:_CURVES_DRAWN]
            }
        first = next(iter(rankings.values()))
        bands = self._bands() if losses else ()
        return Scores(round(first.positives + first.negatives), ScoreSums(rankings, losses), curves, bands, thresholds)

    def sums_by(self, group: str) -> dict[Any, ScoreSums]:
        """For each value of the SQL expression."""
        losses = self._losses(group)
        return {key: ScoreSums(each, losses.get(key)) for key, each in self.rankings(group).items()}

    def rankings(self, group: str = "0", truth: str = "class") -> dict[Any, dict[str, Ranking]]:
        """By group and label."""
        labels = [self.positive] if self.positive else list(self._columns)
        return self._sum_up(f"({self._ranked(labels, group, truth)})")

    def _ranked(self, labels: list[str], group: str = "0", truth: str = "class") -> str:
        """For each class and score: its positives and negatives, and how many of each score that or more."""
        kinds, cuts = [self.position[label] for label in labels], ", ".join(map(self.score, labels))
        spread = (
            f"unnest({kinds}) AS kind, unnest([{cuts}]) AS cut"
            if len(labels) > 1
            else f"{kinds[0]} AS kind, {cuts} AS cut"
        )
        return f"""WITH scores AS (SELECT {group} AS grp, weight, {truth} AS truth, {spread} FROM {self.table}),
            ties AS (SELECT grp, kind, cut, sum(if(truth = kind, weight, 0)) AS pos,
                sum(if(truth = kind, 0, weight)) AS neg FROM scores GROUP BY grp, kind, cut)
            SELECT *, sum(pos) OVER downwards AS tp, sum(neg) OVER downwards AS fp FROM ties
            WINDOW downwards AS (PARTITION BY grp, kind ORDER BY cut DESC ROWS UNBOUNDED PRECEDING)"""

    def _sum_up(self, ranked: str) -> dict[Any, dict[str, Ranking]]:
        rows = self._database.rows(
            f"""SELECT grp, kind, sum(pos), sum(neg), sum(neg * (tp - pos / 2)), fsum(pos * (fp - neg / 2) ** 2),
            fsum(neg * (tp - pos / 2) ** 2), fsum(pos * tp / (tp + fp)) FROM {ranked} GROUP BY ALL ORDER BY kind"""
        )
        rankings: dict[Any, dict[str, Ranking]] = defaultdict(dict)
        for key, kind, *sums in rows:
            rankings[key][self.matched.tally.labels[kind]] = Ranking(*map(_steady, sums))
        return rankings

    def _losses(self, group: str = "0") -> dict[Any, Losses]:
        if not self._are_probabilities:
            return {}
        if self.positive:
            score, is_it = self.score(self.positive), f"class = {self.position[self.positive]}"
            given, squared = f"if({is_it}, {score}, 1 - {score})", f"({score} - ({is_it})::INTEGER) ** 2"
        else:
            given = f"{self.every}[class + 1]"
            # scikit-learn halves the two-class sum, to match the score of a single column.
            divisor = 2 if len(self._columns) == 2 else 1
            squared = f"(list_dot_product({self.every}, {self.every}) - 2 * {given} + 1) / {divisor}"
        tiny = sys.float_info.epsilon
        log = f"-ln(least(greatest({given}, {tiny!r}), 1 - {tiny!r}))"
        sums = self._database.rows(
            f"SELECT {group}, sum(weight), fsum(weight * {log}), fsum(weight * {squared}) FROM {self.table} GROUP BY 1"
        )
        return {key: Losses(*map(_steady, losses)) for key, *losses in sums}

    def _bands(self) -> tuple[Band, ...]:
        if self.positive:
            stated, hit = self.score(self.positive), f"class = {self.position[self.positive]}"
        else:
            stated = f"list_max({self.every})"
            hit = f"list_position({self.every}, {stated}) = class + 1"
        rows = self._database.rows(
            f"""SELECT least(floor(stated * 10), 9), sum(weight), fsum(weight * stated), sum(if(hit, weight, 0))
            FROM (SELECT weight, {stated} AS stated, {hit} AS hit FROM {self.table}) GROUP BY 1 ORDER BY 1"""
        )
        return tuple(Band(round(n), _steady(total / n), round(hits)) for _, n, total, hits in rows)

    def _check_probabilities(self) -> bool:
        # Scores rounded to two decimals may each be off by half a hundredth.
        slack = min(0.005 * len(self._columns) + 1e-6, 0.05)
        adds_up = "true" if len(self._columns) == 1 else f"abs(list_sum({self.every}) - 1) <= {slack}"
        columns = ", ".join(self._columns.values())
        valid = self._database.value(
            f"SELECT bool_and(least({columns}) >= 0 AND greatest({columns}) <= 1 AND {adds_up}) FROM {self.table}"
        )
        if valid is None:
            raise MarksheetError(f"{self.matched.sources.predictions}: no row has both a score and an actual class.")
        return bool(valid)


def _columns_by_label(matched: MatchedRows) -> dict[str, str]:
    source = matched.sources.predictions
    columns = source.score_roles
    if columns == ["score"]:
        return {require_positive(matched.positive, matched.tally.labels, source.where("score")): "score"}
    vocabulary = Vocabulary(matched.tally.labels)
    named = {
        vocabulary.find(label) or label: column
        for label, column in zip(matched.sources.score_labels, columns, strict=True)
    }
    refuse_unmatched_columns(source, named, matched.tally.labels)
    return {label: named[label] for label in matched.tally.labels}


def _steady(total: float) -> float:
    """Threads add in no fixed order, which can change a sum's last bits from one build to the next."""
    return total if (2 * total).is_integer() and total < 2**52 else float(f"{total:.13g}")
