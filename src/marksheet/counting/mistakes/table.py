"""One evaluation's wrong rows, and those that its baseline got wrong, as a table in DuckDB."""

from collections.abc import Iterable

import numpy as np

from marksheet.counting.evaluations import EvaluationCounts
from marksheet.examples.pairing import Pairing
from marksheet.examples.score_arrays import ScoredExamples, scored_examples
from marksheet.examples.table import DesignColumns
from marksheet.readers.extra_columns import NAME, value_columns


class Mistakes:
    """`table` has each `example` (its position among the examples), its `place`, `class`, `answer`, `weight` and
    `confidence`, whether it `is_wrong`, any `change`, and the baseline's answer as `before`.
    """

    def __init__(self, counted: EvaluationCounts, pairing: Pairing | None) -> None:
        self.counted, self.rows, self.database = counted, counted.table, counted.table.database
        rows, settings = self.rows, counted.settings
        self.has_baseline = pairing is not None
        self.labels = pairing.labels if pairing else counted.tally.labels
        self.names = [counted.names.get(label, label) for label in self.labels]
        self.values = value_columns(settings)
        self.id = _id_column(counted)

        stated = "confidence" in rows.sources.predictions.columns
        from_scores = None if stated else _confidences(counted)
        self.has_confidence = stated or from_scores is not None
        own = "confidence" if stated else None if from_scores else "NULL::DOUBLE AS confidence"
        place = "source_row" if rows.sources.predictions.has_order else "NULL::BIGINT"
        answers = f"""(SELECT position AS example, {place} AS place, actual AS class,
            predicted AS answer, {rows.sampling.columns.weight} AS weight,
            {self._is_wrong("answer", "class")} AS is_wrong{f", {own}" if own else ""}
            FROM {rows.labelled})"""
        # SQL for every row that has a true class.
        self.answers = f"(FROM {answers} LEFT JOIN {from_scores} USING (example))" if from_scores else answers
        if pairing:
            kept = f"""FROM {self.answers} LEFT JOIN {self._changes(pairing)} USING (example)
                WHERE is_wrong OR change NOT NULL"""
        else:
            kept = f"SELECT *, NULL::VARCHAR AS change, answer AS before FROM {self.answers} WHERE is_wrong"
        self.table = self.database.table(kept)

    def described(self, mistakes: str) -> str:
        """SQL for rows like those of `table`, each with its `name` and, as `own`, the rest of its row."""
        chosen = self.rows.sources.chosen_rows
        number = "chosen.row" if chosen else "m.place"
        name = f"own.{self.id}" if self.id else f"({number} + 1)::VARCHAR"
        numbers = f"LEFT JOIN {chosen} chosen ON chosen.rowid = m.place" if chosen else ""
        return f"""SELECT m.*, coalesce({name}, '') AS name, own
            FROM {mistakes} m JOIN {self.rows.sql} own ON own.position = m.example {numbers}"""

    def confidences_by_label(self, labels: Iterable[str]) -> str | None:
        """For sets: a table of each `example` that got one of these labels wrong, with its `confidence` in doing so."""
        if (examples := _with_probabilities(self.counted)) is None:
            return None
        positions, parts = examples.column("position"), []
        for label in labels:
            is_given, scores = examples.is_predicted(label), examples.score(label)
            rows = np.flatnonzero(is_given != examples.is_actual(label))
            own = np.where(is_given, scores, 1 - scores)
            parts.append((positions[rows], np.full(len(rows), examples.scores.position[label]), own[rows]))
        columns = map(np.concatenate, zip(*parts, strict=True))
        return self.database.table_of(dict(zip(("example", "label", "confidence"), columns, strict=True)))

    def _is_wrong(self, answer: str, actual: str) -> str:
        return f"{self.rows.comparable(answer)} IS DISTINCT FROM {self.rows.comparable(actual)}"

    def _changes(self, pairing: Pairing) -> str:
        """An answer of ours may meet several of theirs, where the two have different numbers of seeds."""
        ours, theirs = (f"({self._is_wrong(each, 'actual')})" for each in ("ours", "theirs"))
        return f"""(SELECT position AS example, if(bool_or({ours}), 'broken', 'fixed') AS change, min(theirs) AS before
            FROM ({pairing.rows}) WHERE actual IS NOT NULL AND {ours} <> {theirs} GROUP BY position)"""


def _id_column(counted: EvaluationCounts) -> str | None:
    """None where there are no ids, or where they may not be shown."""
    if not counted.settings.examples:
        return None
    if counted.settings.columns.id:
        return "id"
    return NAME if counted.table.sources.shown.has(NAME) else None


def _with_probabilities(counted: EvaluationCounts) -> ScoredExamples | None:
    """Examples with no weight are listed too."""
    scores, table = counted.class_scores, counted.table
    if scores is None or not scores.are_probabilities:
        return None
    return scored_examples(scores, table.sql, DesignColumns())


def _confidences(counted: EvaluationCounts) -> str | None:
    """A table of each `example`, with the probability of the model's own answer as its `confidence`. A set has none."""
    examples = _with_probabilities(counted)
    if examples is None or not examples.scores.are_exclusive:
        return None
    if positive := examples.scores.positive:
        score = examples.score(positive)
        own = np.where(examples.is_predicted(positive), score, 1 - score)
    else:
        own = examples.score_of(examples.predicted)
    is_answered = examples.predicted >= 0
    return examples.database.table_of(
        {"example": examples.column("position")[is_answered], "confidence": own[is_answered]}
    )
