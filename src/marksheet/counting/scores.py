"""Rank and sum scores inside DuckDB. Only aggregates come back."""

import copy
import sys
from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

from marksheet.counting.bands import Bands, bands_of
from marksheet.counting.cuts import RankedScores
from marksheet.counting.guards.scores import (
    refuse_probabilities_as_logits,
    refuse_unmatched_columns,
    require_positive,
)
from marksheet.counting.logits import margin, sigmoid, softmax
from marksheet.counting.predicting import USUAL_THRESHOLD
from marksheet.counting.ranks import RANK_TYPE
from marksheet.counting.row_summary import row_summary
from marksheet.counting.rows import MatchedRows
from marksheet.counting.sampling.columns import DesignColumns
from marksheet.counting.sampling.rankings import ranked_draws, residuals
from marksheet.counting.staging import rows_in_each
from marksheet.counting.tallies import Answers, Tallier
from marksheet.counting.ties import by_grouping, by_sorting
from marksheet.errors import MarksheetError
from marksheet.spelling import Vocabulary
from marksheet.stats.scores import Cut, Losses, RankedDraws, Ranking, Scores, ScoreSums, Thresholds, steady
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task

CURVES_DRAWN = 10
_Rankings = dict[Any, dict[str, Ranking]]  # by group and label


class ScoredRows:
    """The rows that have both an actual class and a score."""

    adds_up_to_one = True  # where the scores are probabilities

    def __init__(self, matched: MatchedRows) -> None:
        self.matched, self._database = matched, matched.database
        self.position = {label: index for index, label in enumerate(matched.tally.labels)}
        self._columns = _columns_by_label(matched)
        self.positive = matched.positive if len(self._columns) <= 2 else None
        columns, logits = list(self._columns.values()), matched.settings.logits
        # SQL for the rows, with `class` and `answer` as positions among the labels.
        self._rows = f"""(SELECT *, rowid AS example, {matched.class_of("actual")} AS class,
            {matched.class_of("predicted")} AS answer FROM {matched.table}
            WHERE class IS NOT NULL AND {matched.sources.predictions.score_roles[0]} IS NOT NULL)"""
        self.design = matched.sampling.columns
        self.table = self.design.weighed(self._rows)

        are_fractions, add_up = self._check_scale()
        if logits:
            refuse_probabilities_as_logits(matched.sources.predictions, are_fractions and add_up)
        self._are_probabilities = logits or (are_fractions and add_up and not matched.settings.low_score_is_positive)
        self._are_fractions = are_fractions
        self._after_softmax = (
            self.adds_up_to_one and len(columns) > 2 and (logits or not (are_fractions or self._are_percentages()))
        )
        self._prepare_scores()

    def _prepare_scores(self) -> None:
        columns = list(self._columns.values())
        if self._after_softmax:
            scores = softmax(self._database, self.matched.table, columns)
        elif self.matched.settings.logits:
            scores = [sigmoid(column, columns) for column in columns]
        elif len(columns) == 2 and not self._are_probabilities:
            scores = [margin(column, columns) for column in columns]
        elif self.matched.settings.low_score_is_positive:
            scores = [f"(-{column})" for column in columns]
        else:
            scores = columns
        self._scores = dict(zip(self._columns, scores, strict=True))
        # SQL for the scores as a list, in the labels' order.
        self.every = f"[{', '.join(scores)}]"

    def _are_percentages(self) -> bool:
        row = row_summary(self.matched.sources.predictions)
        # Each may have been rounded to a whole number.
        adds_up = f"abs({row.total} - 100) <= {min(len(self._columns) / 2, 5)}"
        return bool(self._database.value(f"SELECT bool_and({row.lowest} >= 0 AND {adds_up}) FROM {self.table}"))

    def on(self, rows: str, design: DesignColumns) -> Self:
        """The same scores, read from other SQL for the rows."""
        other = copy.copy(self)
        other.table, other.design = design.weighed(rows), design
        return other

    def unweighted(self, sums: ScoreSums) -> tuple[Self, ScoreSums]:
        """The rows and their rankings, for guards that ask how many rows show a thing."""
        if not self.design.has_weights:
            return self, sums
        plain = self.on(self._rows, replace(self.design, has_weights=False))
        return plain, ScoreSums(plain.rankings()[0])

    def score(self, label: str) -> str:
        """SQL for what the class is ranked by."""
        return self._scores[label]

    def where(self, label: str) -> str:
        return self.matched.sources.predictions.where(self._columns[label])

    @property
    def size(self) -> int:
        """In examples, whatever they weigh."""
        return int(self._database.value(f"SELECT sum({self.design.examples_in_each}) FROM {self._rows}"))

    def add_ranks(self) -> None:
        """Give the rows the column `truth_rank`."""
        actual, columns = self.matched.class_of("actual"), list(self._columns.values())
        own = f"[{', '.join(columns)}][{actual} + 1]"
        ahead, level = (" + ".join(f"({each} {sign} own)::INTEGER" for each in columns) for sign in (">", ">="))
        self._keep_ranks(
            f"""(SELECT rowid AS example, 1 + {ahead} AS first, {level} AS last
            FROM (SELECT *, rowid, {own} AS own FROM {self.matched.table}))"""
        )

    def _keep_ranks(self, ranks: str) -> None:
        table = self.matched.table
        self._database.rows(f"ALTER TABLE {table} ADD COLUMN truth_rank {RANK_TYPE}")
        self._database.rows(
            f"UPDATE {table} SET truth_rank = (r.first, r.last) FROM {ranks} r WHERE {table}.rowid = r.example"
        )

    def overall(self) -> Scores:
        database, losses, thresholds = self._database, self._losses().get(0), None
        examples = self.size
        bands = Bands()
        if self.positive:
            table = database.table(self._ranked(self.spread()))
            rankings = self._sum_up(table)[0]
            cuts = RankedScores(database, table, rankings[self.positive], self.matched.settings.score_sign)
            curves, thresholds = {self.positive: cuts.curve()}, self._thresholds(cuts, self.position[self.positive])
            if losses:
                bands = bands_of(database, table, losses.examples, examples)
            database.drop(table)
        else:
            rankings = self.rankings()[0]
            drawn = ScoreSums(rankings).lowest_first[:CURVES_DRAWN]
            curves = {label: self._curve(label, rankings[label]) for label in drawn}
            if losses:
                bands = self._bands_of_top_answers(losses.examples, examples)
        sums = ScoreSums(self._with_draws({0: rankings}, "0")[0], losses)
        return Scores(examples, sums, curves, bands.bands, thresholds, self._after_softmax, self._tally_of(bands))

    def sums_by(self, group: str, for_ranges: bool = True) -> dict[Any, ScoreSums]:
        """For each value of the SQL expression."""
        losses, rankings = self._losses(group), self.rankings(group)
        if for_ranges:
            rankings = self._with_draws(rankings, group)
        return {key: ScoreSums(each, losses.get(key)) for key, each in rankings.items()}

    def rankings(self, group: str = "0", truth: str = "class") -> _Rankings:
        return self._sum_up(f"({self._ranked(self.spread(group, truth))})")

    def spread(self, group: str = "0", truth: str = "class", only: str | None = None) -> str:
        """SQL with a row for each example and each class that is ranked, as `kind`, with its score as `cut`."""
        only = only or self.positive
        if only:
            scores = f"{self.position[only]} AS kind, {self.score(only)} AS cut"
        else:
            scores = f"unnest({list(self.position.values())}) AS kind, unnest({self.every}) AS cut"
        return f"SELECT example, {group} AS grp, {self.design.carried}, {truth} AS truth, {scores} FROM {self.table}"

    def _ranked(self, spread: str) -> str:
        return by_sorting(spread) if self.design.has_whole_weights and self._mostly_differ else by_grouping(spread)

    @cached_property
    def _mostly_differ(self) -> bool:
        first = self.matched.sources.predictions.score_roles[0]
        return bool(
            self._database.value(f"SELECT 2 * approx_count_distinct({first}) > count(*) FROM {self.matched.table}")
        )

    def _with_draws(self, rankings: _Rankings, group: str) -> _Rankings:
        if self.design.is_plain:
            return rankings
        draws = self._ranked_draws(group)
        return {
            key: {label: each._replace(drawn=draws.get((key, self.position[label]))) for label, each in own.items()}
            for key, own in rankings.items()
        }

    def _ranked_draws(self, group: str) -> dict[tuple[Any, int], RankedDraws]:
        spread = self.spread(group)
        ties = self._database.table(self._ranked(spread))
        draws = ranked_draws(self._database, self.design, residuals(spread, ties))
        self._database.drop(ties)
        return draws

    def _tally_of(self, bands: Bands) -> Tally | None:
        if self.design.is_plain or not bands.bands:
            return None
        band = " + ".join(["0", *(f"(cut >= {self._database.bind(each)})::INTEGER" for each in bands.starts[1:])])
        rows = f"(SELECT * EXCLUDE (truth), truth = kind AS is_hit, {band} AS band FROM ({self._stated()}))"
        labels = tuple(map(str, range(len(bands.bands))))
        tallier = Tallier(self._database, self.design, labels, Task())
        return tallier.count(rows, "0", "band", [Answers("if(is_hit, band, NULL)")])[0][0]

    def _stated(self) -> str:
        """SQL for each row's probability as `cut`, which came true where `truth` is `kind`."""
        if self.positive:
            return self.spread()
        return f"""SELECT 0 AS grp, {self.design.carried}, class AS truth,
            list_position(every, list_max(every)) - 1 AS kind, list_max(every) AS cut
            FROM (SELECT *, {self.every} AS every FROM {self.table})"""

    def parts_of_auc(self, group: str) -> str:
        """A table of what each example's pairs add to the mean AUC: its placement over the size of its side."""
        spread = self.spread(group)
        ties = self._database.table(self._ranked(spread))
        part = "if(truth = kind, negatives - fp + neg / 2, tp - pos / 2) / (positives * negatives * kinds)"
        parts = self._database.table(
            f"""WITH sizes AS (SELECT grp, kind, sum(pos) AS positives, sum(neg) AS negatives,
                count(*) OVER (PARTITION BY grp) AS kinds
                FROM {ties} GROUP BY grp, kind HAVING positives > 0 AND negatives > 0)
            SELECT example, grp, truth, weight, {part if self.positive else f"fsum({part})"} AS part
            FROM ({spread}) JOIN {ties} USING (grp, kind, cut) JOIN sizes USING (grp, kind)
            {"" if self.positive else "GROUP BY ALL"}"""
        )
        self._database.drop(ties)
        return parts

    def confidences(self) -> str | None:
        """SQL for each `example`, with the probability of the model's own answer as its `confidence`."""
        if not self._are_probabilities:
            return None
        if self.positive:
            score = self.score(self.positive)
            own = f"if(answer = {self.position[self.positive]}, {score}, 1 - {score})"
        else:
            own = f"{self.every}[answer + 1]"
        return f"(SELECT example, {own} AS confidence FROM {self._rows} WHERE answer IS NOT NULL)"

    def answers_and_highest(self) -> list[tuple[int, int, int]]:
        """Each predicted class, a class with the highest score (itself, if it ties), and the number of such rows."""
        every, rows = self.every, rows_in_each(self.matched.sources.predictions)
        highest = f"if({every}[answer + 1] = list_max({every}), answer, list_position({every}, list_max({every})) - 1)"
        return self._database.rows(
            f"SELECT answer, {highest}, sum({rows}) FROM {self.table} WHERE answer IS NOT NULL GROUP BY ALL"
        )

    def _curve(self, label: str, ranking: Ranking) -> list[Cut]:
        return RankedScores(self._database, f"({self._ranked(self.spread(only=label))})", ranking).curve()

    def _thresholds(self, cuts: RankedScores, positive: int) -> Thresholds:
        (flagged,) = self._database.rows(
            f"""SELECT sum(weight) FILTER (class = {positive}), sum(weight) FILTER (class <> {positive})
            FROM {self.table} WHERE answer = {positive}"""
        )
        settings, has_predictions = self.matched.settings, "predicted" in self.matched.sources.predictions.columns
        is_assumed = (
            settings.threshold is None
            and not has_predictions
            and (self._are_probabilities or settings.low_score_is_positive)
        )
        usual = (
            USUAL_THRESHOLD
            if self._are_probabilities or (settings.low_score_is_positive and self._are_fractions)
            else 0.0
        )
        return cuts.thresholds(cuts.cut(None, *flagged), settings, usual, self._are_probabilities, is_assumed)

    def _sum_up(self, table: str) -> _Rankings:
        rows = self._database.rows(
            f"""SELECT grp, kind, sum(pos), sum(neg), sum(neg * (tp - pos / 2)), fsum(pos * (fp - neg / 2) ** 2),
            fsum(neg * (tp - pos / 2) ** 2), fsum(pos * tp / (tp + fp)) FROM {table} GROUP BY ALL ORDER BY kind"""
        )
        rankings: _Rankings = defaultdict(dict)
        for key, kind, *sums in rows:
            rankings[key][self.matched.tally.labels[kind]] = Ranking.of_sums(sums)
        return rankings

    def _losses(self, group: str = "0") -> dict[Any, Losses]:
        return self._sum_losses(group) if self._are_probabilities else {}

    def _sum_losses(self, group: str) -> dict[Any, Losses]:
        if self.positive:
            score, is_it = self.score(self.positive), f"class = {self.position[self.positive]}"
            given, squared = f"if({is_it}, {score}, 1 - {score})", f"({score} - ({is_it})::INTEGER) ** 2"
        else:
            # On a newer truth, an example may be of a class that this model has no score for.
            given = f"coalesce({self.every}[class + 1], 0)"
            # scikit-learn halves the two-class sum, to match the score of a single column.
            divisor = 2 if len(self._columns) == 2 else 1
            squared = f"(list_dot_product({self.every}, {self.every}) - 2 * {given} + 1) / {divisor}"
        tiny = sys.float_info.epsilon
        log = f"-ln(least(greatest({given}, {tiny!r}), 1 - {tiny!r}))"
        sums = self._database.rows(
            f"SELECT {group}, sum(weight), fsum(weight * {log}), fsum(weight * {squared}) FROM {self.table} GROUP BY 1"
        )
        return {key: Losses(*map(steady, losses)) for key, *losses in sums}

    def _bands_of_top_answers(self, total: float, examples: int) -> Bands:
        hits = f"SELECT grp, weight, (truth = kind)::INTEGER AS truth, 1 AS kind, cut FROM ({self._stated()})"
        table = self._database.table(self._ranked(hits))
        bands = bands_of(self._database, table, total, examples)
        self._database.drop(table)
        return bands

    def _check_scale(self) -> tuple[bool, bool]:
        """Whether the scores all lie from 0 to 1, and whether each row's add up as probabilities do."""
        # Scores rounded to two decimals may each be off by half a hundredth.
        slack = min(0.005 * len(self._columns) + 1e-6, 0.05)
        row = row_summary(self.matched.sources.predictions)
        adds_up = "true" if len(self._columns) == 1 or not self.adds_up_to_one else f"abs({row.total} - 1) <= {slack}"
        are_fractions, add_up = self._database.rows(
            f"SELECT bool_and({row.lowest} >= 0 AND {row.highest} <= 1), bool_and({adds_up}) FROM {self.table}"
        )[0]
        if are_fractions is None:
            raise MarksheetError(f"{self.matched.sources.predictions}: no row has both a score and an actual class.")
        return are_fractions, add_up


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
