"""The examples' scores as arrays, on the scale that they are ranked by."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from marksheet.errors import MarksheetError, quoted
from marksheet.examples.classes import require_positive
from marksheet.examples.score_matrix import sigmoid
from marksheet.examples.table import DesignColumns, ExampleTable
from marksheet.spelling import Vocabulary
from marksheet.stats.estimates import Flags, Floats, Integers, reproducible
from marksheet.stats.ties import Ties
from marksheet.stats.variance import SampledRows


class ClassScores:
    """Each class's scores, by the row of the matrix."""

    def __init__(self, table: ExampleTable) -> None:
        assert table.rows.scores
        self._matrix, self._settings, self._source = table.rows.scores, table.settings, table.sources.predictions
        self.database, self.roles = table.database, _roles_by_label(table)
        self.position = {label: index for index, label in enumerate(table.tally.labels)}
        self.positive = table.positive if len(self.roles) <= 2 else None
        self.are_exclusive = table.task.has("one_class")  # if so, probabilities add up to 1

        scored = f"{table.sampling.columns.with_weight(table.scored)} WHERE score_row IS NOT NULL"
        rows = table.database.array(f"SELECT score_row FROM {scored}")
        if not len(rows):
            raise MarksheetError(f"{self._source}: no row has both a score and an actual class.")
        (low, high), classes, logits = self._matrix.bounds(rows), len(self.roles), self._settings.logits
        self.are_fractions = low >= 0 and high <= 1
        # Scores rounded to two decimals may each be off by half a hundredth, and percentages by half of 1.
        self.look_like_probabilities = self.are_fractions and (
            classes == 1
            or not self.are_exclusive
            or self._matrix.adds_up_to(1, min(0.005 * classes + 1e-6, 0.05), rows)
        )
        self.are_probabilities = logits or (self.look_like_probabilities and not self._settings.low_score_is_positive)
        self.after_softmax = (
            self.are_exclusive
            and classes > 2
            and (
                logits
                or not (self.are_fractions or (low >= 0 and self._matrix.adds_up_to(100, min(classes / 2, 5), rows)))
            )
        )

    @property
    def ranked_labels(self) -> list[str]:
        """Those that are ranked against the rest."""
        return [self.positive] if self.positive else list(self.position)

    def of(self, label: str) -> Floats:
        matrix, role = self._matrix, self.roles[label]
        if self.after_softmax:
            return matrix.softmax(role)
        if self._settings.logits:
            return sigmoid(matrix.margin(role) if self.are_exclusive else matrix.column(role))
        if self.are_exclusive and len(self.roles) == 2 and not self.are_probabilities:
            return matrix.margin(role)
        return -matrix.column(role) if self._settings.low_score_is_positive else matrix.column(role)

    def where(self, label: str) -> str:
        return self._source.where(self.roles[label])


class ScoredExamples:
    """The examples of a relation that have an actual class, a score and some weight. Each group's lie together."""

    def __init__(
        self, scores: ClassScores, rows: str, design: DesignColumns, group: str = "0", order: str = "score_row"
    ) -> None:
        """`group` is SQL for a number.

        Within a group, the column `order` fixes the order in which numbers are added.
        """
        self.scores, self.database, self.design = scores, scores.database, design
        self.sql = design.with_weight(f"(FROM {rows} WHERE actual IS NOT NULL AND score_row IS NOT NULL)")
        self._order: Integers | None = None
        self._score_rows = self.column("score_row::UINTEGER")
        keys = self._score_rows if order == "score_row" else self.column(order)
        self.size = len(keys)
        places = np.argsort(keys, kind="stable") if (keys[1:] < keys[:-1]).any() else None
        self.groups = {0: slice(0, self.size)} if self.size else {}
        if group != "0" and self.size:
            numbers = self.column(group) if places is None else self.column(group)[places]
            # NumPy sorts the smallest integers in linear time.
            by_group = np.argsort(numbers.astype(np.min_scalar_type(numbers.max())), kind="stable")
            places, sizes = by_group if places is None else places[by_group], np.bincount(numbers)
            ends = sizes.cumsum().tolist()
            self.groups = {key: slice(ends[key] - int(sizes[key]), ends[key]) for key in np.flatnonzero(sizes).tolist()}
        self._order = places
        self._score_rows = self._score_rows if places is None else self._score_rows[places]

    def column(self, sql: str) -> NDArray[Any]:
        values = np.asarray(self.database.array(f"SELECT {sql} FROM {self.sql}"))
        return values if self._order is None else values[self._order]

    def score(self, label: str) -> Floats:
        return np.asarray(self.scores.of(label)[self._score_rows])

    @cached_property
    def weights_or_none(self) -> Floats | None:
        """None if each is 1."""
        return None if self.design.has_unit_weights else self.column("weight")

    @property
    def weight(self) -> Floats:
        return np.broadcast_to(1.0, self.size) if self.weights_or_none is None else self.weights_or_none

    @cached_property
    def counts(self) -> Floats:
        """How many examples each row stands for."""
        each = self.design.examples_in_each
        return np.broadcast_to(1.0, self.size) if each == "1" else self.column(f"{each}::DOUBLE")

    @cached_property
    def actual(self) -> Integers:
        return self.column("actual")

    @cached_property
    def predicted(self) -> Integers:
        """With -1 for no answer."""
        return self.column("coalesce(predicted, -1)")

    def is_actual(self, label: str) -> Flags:
        return np.asarray(self.actual == self.scores.position[label])

    def is_predicted(self, label: str) -> Flags:
        return np.asarray(self.predicted == self.scores.position[label])

    def ties(self, label: str, is_positive: Flags | None = None) -> Iterator[tuple[int, slice, Ties]]:
        """For each group, with its rows: the class's scores, ranked against the truth or against other marks."""
        scores, is_positive = self.score(label), self.is_actual(label) if is_positive is None else is_positive
        for key, rows in self.groups.items():
            yield (
                key,
                rows,
                Ties(
                    scores[rows],
                    is_positive[rows],
                    None if self.weights_or_none is None else self.weights_or_none[rows],
                ),
            )

    def ties_of_all(self, label: str, is_positive: Flags | None = None) -> Ties:
        """Where there are no groups."""
        return next(self.ties(label, is_positive))[2]

    def highest(self) -> tuple[Floats, Integers]:
        """Each example's highest score, and the first class that has it."""
        top, first = np.full(self.size, -np.inf), np.zeros(self.size, np.int64)
        for label, position in self.scores.position.items():
            scores = self.score(label)
            first[scores > top] = position
            np.maximum(top, scores, out=top)
        return top, first

    def score_of(self, classes: Integers) -> Floats:
        """Each example's score for its own one of these classes. It is 0 for a class that the model does not know."""
        own = np.zeros(self.size)
        for label, position in self.scores.position.items():
            np.copyto(own, self.score(label), where=classes == position)
        return own

    @cached_property
    def sampled(self) -> dict[int, SampledRows]:
        """For each group."""
        design, clusters, repeats = self.design, self._clusters(), 1.0
        if clusters and design.examples_recur:
            rows_by_example = f"sum({design.examples_in_each}) / count(DISTINCT example_key)"
            repeats = reproducible(float(self.database.value(f"SELECT {rows_by_example} FROM {self.sql}") or 1))
        return {
            key: SampledRows(self.weight[rows], self.counts[rows], clusters.get(key), repeats, design.is_plain)
            for key, rows in self.groups.items()
        }

    def _clusters(self) -> dict[int, Integers]:
        """For each group, its examples' clusters, numbered from 0. It is empty where the design has none."""
        if not self.design.clusters:
            return {}
        # NumPy has no integers of 128 bits.
        distinct = self.database.table(f"SELECT DISTINCT cluster FROM {self.sql} ORDER BY 1")
        rows = f"(SELECT cluster, row_number() OVER () - 1 AS row FROM {self.sql})"
        places, found = self.database.arrays(f"SELECT row, c.rowid FROM {rows} JOIN {distinct} c USING (cluster)")
        self.database.drop(distinct)
        numbers = np.empty(self.size, np.int64)
        numbers[places] = found
        numbers = numbers if self._order is None else numbers[self._order]
        if len(self.groups) == 1:
            return dict.fromkeys(self.groups, numbers)
        return {key: np.unique(numbers[rows], return_inverse=True)[1] for key, rows in self.groups.items()}


class ScoredLabelSets(ScoredExamples):
    """In a multi-label task, an example is positive for each label in its set."""

    def is_actual(self, label: str) -> Flags:
        return self._has(self._actual_members, label)

    def is_predicted(self, label: str) -> Flags:
        return self._has(self._predicted_members, label)

    @cached_property
    def _positions(self) -> Integers:
        return self.column("position")

    @cached_property
    def _actual_members(self) -> list[Integers]:
        return self._members("actual")

    @cached_property
    def _predicted_members(self) -> list[Integers]:
        return self._members("predicted")

    def _members(self, column: str) -> list[Integers]:
        """For each label, the positions of the examples whose set holds it."""
        position, label = self.database.arrays(
            f"SELECT position, unnest({column}) AS label FROM {self.sql} ORDER BY label"
        )
        return np.split(position, np.searchsorted(label, range(1, len(self.scores.position) + 1)))

    def _has(self, members: list[Integers], label: str) -> Flags:
        marks = np.zeros(self._positions.max(initial=0) + 1, dtype=np.bool_)
        marks[members[self.scores.position[label]]] = True
        return marks[self._positions]


def scored_examples(
    scores: ClassScores, rows: str, design: DesignColumns, group: str = "0", order: str = "score_row"
) -> ScoredExamples:
    return (ScoredExamples if scores.are_exclusive else ScoredLabelSets)(scores, rows, design, group, order)


def _roles_by_label(table: ExampleTable) -> dict[str, str]:
    source, labels = table.sources.predictions, table.tally.labels
    if source.score_roles == ["score"]:
        return {require_positive(table.positive, labels, source.where("score")): "score"}
    vocabulary = Vocabulary(labels)
    named = {
        vocabulary.find(label) or label: role
        for label, role in zip(table.sources.score_labels, source.score_roles, strict=True)
    }
    for label in sorted(set(named) ^ set(labels)):
        problem = "a column for" if label in named else "no column for the class"
        raise MarksheetError(
            f"{source}: columns.class_scores has {problem} {quoted(label)}. Check it against `labels`."
        )
    return {label: named[label] for label in labels}
