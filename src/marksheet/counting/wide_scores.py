"""Rank and sum many classes' scores in NumPy, one class at a time."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from marksheet.counting.cuts import RankedScores
from marksheet.counting.sampling.rankings import ranked_draws_of
from marksheet.counting.scores import ScoredRows
from marksheet.counting.staging import rows_in_each
from marksheet.sources.grid import Numbers
from marksheet.stats.scores import Cut, Losses, RankedDraws, Ranking, roundest_between, steady

_Positions = NDArray[np.int64]


class Examples(NamedTuple):
    """The scored rows, with each group's together."""

    example: _Positions
    score_row: _Positions
    grp: _Positions
    truth: _Positions
    weight: Numbers

    def groups(self) -> dict[int, slice]:
        keys, starts, sizes = np.unique(self.grp, return_index=True, return_counts=True)
        return {int(key): slice(start, start + size) for key, start, size in zip(keys, starts, sizes, strict=True)}


class Ties:
    """One class's scores from the highest, with the same figures as `ranked` gives in SQL."""

    def __init__(self, scores: Numbers, is_positive: NDArray[np.bool_], weight: Numbers) -> None:
        negated, self._tie = np.unique(-scores, return_inverse=True)
        self.cut, self.is_positive = -negated, is_positive
        self.pos = np.bincount(self._tie, weight * is_positive)
        self.neg = np.bincount(self._tie, weight * ~is_positive)
        self.tp, self.fp = self.pos.cumsum(), self.neg.cumsum()
        self.pairs = self.tp[-1] * self.fp[-1]

    @property
    def columns(self) -> dict[str, Numbers]:
        return {"cut": self.cut, "pos": self.pos, "neg": self.neg, "tp": self.tp, "fp": self.fp}

    def ranking(self) -> Ranking:
        pos, neg, tp, fp = self.pos, self.neg, self.tp, self.fp
        above = tp - pos / 2
        terms = pos, neg, neg * above, pos * (fp - neg / 2) ** 2, neg * above**2, pos * tp / (tp + fp)
        return Ranking.of_sums(float(each.sum()) for each in terms)

    def parts_of_auc(self) -> Numbers:
        """For each example, the share of all the pairs that it is in and that are ranked rightly."""
        negatives_below, positives_above = self.fp[-1] - self.fp + self.neg / 2, self.tp - self.pos / 2
        won = np.where(self.is_positive, negatives_below[self._tie], positives_above[self._tie])
        return np.asarray(won / self.pairs)

    def best_f1(self) -> tuple[float, float, float]:
        """The roundest threshold that gives the highest F1, with its true and false positives."""
        best = int((self.tp / (self.tp + self.fp + self.tp[-1])).argmax())
        below = float(self.cut[best + 1]) if best + 1 < len(self.cut) else None
        return roundest_between(below, float(self.cut[best])), float(self.tp[best]), float(self.fp[best])

    def residuals(self) -> Numbers:
        """For each example, its part beyond that of an average one of its side."""
        sides: Numbers = np.where(self.is_positive, self.tp[-1], self.fp[-1])
        return self.parts_of_auc() - self.ranking().auc / sides


class WideScoredRows(ScoredRows):
    """The scores lie in the source's grid, so there is no SQL for them: `score`, `spread` and `every` do not apply."""

    def rankings(self, group: str = "0", truth: str = "class") -> dict[Any, dict[str, Ranking]]:
        examples = self._examples(group, truth)
        rankings: dict[Any, dict[str, Ranking]] = {key: {} for key in examples.groups()}
        for label, key, _, ties in self._ties(examples):
            rankings[key][label] = ties.ranking()
        return rankings

    def parts_of_auc(self, group: str) -> str:
        examples = self._examples(group)
        parts, classes_ranked = np.zeros(len(examples.weight)), np.zeros(len(examples.weight))
        for _, _, rows, ties in self._ties(examples):
            if ties.pairs:
                parts[rows] += ties.parts_of_auc()
                classes_ranked[rows] += 1
        columns = {**examples._asdict(), "part": parts / classes_ranked.clip(min=1)}
        return self._database.table_of({name: values[classes_ranked > 0] for name, values in columns.items()})

    def confidences(self) -> str | None:
        if not self._are_probabilities:
            return None
        examples = self._examples(truth="answer")
        own, is_answered = np.zeros(len(examples.truth)), examples.truth >= 0
        for label, is_answer in self._positives(examples):
            np.copyto(own, self._scores_of(label, examples), where=is_answer)
        return self._database.table_of({"example": examples.example[is_answered], "confidence": own[is_answered]})

    def answers_and_highest(self) -> list[tuple[int, int, int]]:
        examples = self._examples(truth="answer", weight=rows_in_each(self.matched.sources.predictions))
        _, highest, is_tied = self._highest(examples)
        columns = {
            "answer": examples.truth,
            "highest": np.where(is_tied, examples.truth, highest),
            "n": examples.weight,
        }
        table = self._database.table_of(columns)
        counted = self._database.rows(f"SELECT answer, highest, sum(n) FROM {table} WHERE answer >= 0 GROUP BY ALL")
        self._database.drop(table)
        return counted

    def add_ranks(self) -> None:
        examples = self.on(self._rows, replace(self.design, has_weights=False))._examples()
        own, (ahead, level) = np.zeros(len(examples.truth)), np.zeros((2, len(examples.truth)), np.int32)
        for label, position in self.position.items():
            np.copyto(
                own, self._grid.column(self._columns[label])[examples.score_row], where=examples.truth == position
            )
        for column in self._columns.values():
            scores = self._grid.column(column)[examples.score_row]
            ahead += scores > own
            level += scores >= own
        self._keep_ranks(self._database.table_of({"example": examples.example, "first": ahead + 1, "last": level}))

    def _prepare_scores(self) -> None:
        grid = self.matched.sources.predictions.grid
        assert grid
        self._grid = grid

    def _examples(self, group: str = "0", truth: str = "class", weight: str = "weight") -> Examples:
        return Examples(
            *self._database.arrays(
                f"""SELECT example, score_row, {group} AS grp, coalesce({truth}, -1), {weight}
                FROM {self.table} ORDER BY grp, score_row, example"""
            )
        )

    def _scores_of(self, label: str, examples: Examples) -> Numbers:
        read = self._grid.softmax if self._after_softmax else self._grid.column
        return read(self._columns[label])[examples.score_row]

    def _ties(self, examples: Examples) -> Iterator[tuple[str, int, slice, Ties]]:
        """For each class and group, with the group's rows among the examples."""
        groups = examples.groups()
        for label, is_positive in self._positives(examples):
            scores = self._scores_of(label, examples)
            for key, rows in groups.items():
                yield label, key, rows, Ties(scores[rows], is_positive[rows], examples.weight[rows])

    def _positives(self, examples: Examples) -> Iterator[tuple[str, NDArray[np.bool_]]]:
        return ((label, examples.truth == position) for label, position in self.position.items())

    def _curve(self, label: str, ranking: Ranking) -> list[Cut]:
        examples = self._examples()
        ties = Ties(self._scores_of(label, examples), examples.truth == self.position[label], examples.weight)
        return self._curve_of(ties, ranking)

    def _curve_of(self, ties: Ties, ranking: Ranking) -> list[Cut]:
        table = self._database.table_of(ties.columns)
        curve = RankedScores(self._database, table, ranking).curve()
        self._database.drop(table)
        return curve

    def _sum_losses(self, group: str) -> dict[Any, Losses]:
        examples, tiny = self._examples(group), sys.float_info.epsilon
        # On a newer truth, an example may be of a class that this model has no score for.
        given, squares = np.zeros(len(examples.weight)), np.zeros(len(examples.weight))
        for label, position in self.position.items():
            scores = self._scores_of(label, examples)
            np.copyto(given, scores, where=examples.truth == position)
            squares += scores**2
        weight = examples.weight
        terms = weight, -weight * np.log(given.clip(tiny, 1 - tiny)), weight * (squares - 2 * given + 1)
        return {
            key: Losses(*(steady(float(each[rows].sum())) for each in terms)) for key, rows in examples.groups().items()
        }

    def _ranked_draws(self, group: str) -> dict[tuple[Any, int], RankedDraws]:
        examples, design = self._examples(group), self.design
        cluster = "dense_rank() OVER (ORDER BY cluster)" if design.clusters else "0"
        clusters, in_each = self._database.arrays(
            f"""SELECT {cluster}, {design.examples_in_each}::DOUBLE FROM (SELECT *, {group} AS grp FROM {self.table})
            ORDER BY grp, score_row, example"""
        )
        return {
            (key, self.position[label]): ranked_draws_of(
                clusters[rows] if design.clusters else None,
                in_each[rows],
                examples.weight[rows],
                ties.is_positive,
                ties.residuals(),
            )
            for label, key, rows, ties in self._ties(examples)
            if ties.pairs
        }

    def _stated(self) -> str:
        examples = self._examples()
        top, highest, _ = self._highest(examples)
        tops = self._database.table_of({"example": examples.example, "cut": top, "kind": highest})
        return f"""SELECT 0 AS grp, {self.design.carried}, class AS truth, kind, cut
            FROM {self.table} JOIN {tops} USING (example)"""

    def _highest(self, examples: Examples) -> tuple[Numbers, _Positions, NDArray[np.bool_]]:
        """Each example's highest score, the first class that has it, and whether its `truth` has it too."""
        top, of_truth = np.full((2, len(examples.weight)), -np.inf)
        first = np.zeros(len(top), np.int64)
        for label, position in self.position.items():
            scores = self._scores_of(label, examples)
            first[scores > top] = position
            np.maximum(top, scores, out=top)
            np.copyto(of_truth, scores, where=examples.truth == position)
        return top, first, of_truth == top
