"""One evaluation's wrong rows, and those that its baseline got wrong, as a table in DuckDB."""

from marksheet.counting.evaluations import Counted
from marksheet.counting.pairing import Pairing
from marksheet.sources.shown import NAME, value_columns


class Mistakes:
    """`table` has each `example` (its rowid among the rows), its `place`, `class`, `answer`, `weight` and
    `confidence`, whether it `is_wrong`, any `change`, and the baseline's answer as `before`.
    """

    def __init__(self, counted: Counted, pairing: Pairing | None) -> None:
        self.counted, self.rows, self.database = counted, counted.rows, counted.rows.database
        rows, settings = self.rows, counted.settings
        assert rows.joined
        self.has_baseline = pairing is not None
        self.labels = pairing.labels if pairing else counted.tally.labels
        self.names = [counted.names.get(label, label) for label in self.labels]
        self.values = value_columns(settings)
        self.id = _id_column(counted)

        stated = "confidence" in rows.sources.predictions.columns
        from_scores = counted.scored.confidences() if counted.scored and not stated else None
        self.has_confidence = stated or from_scores is not None
        own = "confidence" if stated else None if from_scores else "NULL::DOUBLE AS confidence"
        place = rows.joined.prediction_row if rows.sources.predictions.has_order else "NULL::BIGINT"
        answers = f"""(SELECT rowid AS example, {place} AS place, {rows.class_of("actual")} AS class,
            {rows.class_of("predicted")} AS answer, {rows.sampling.columns.weight} AS weight,
            {self._is_wrong("answer", "class")} AS is_wrong{f", {own}" if own else ""}
            FROM {rows.table} WHERE class IS NOT NULL)"""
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
            FROM {mistakes} m JOIN {self.rows.table} own ON own.rowid = m.example {numbers}"""

    def _is_wrong(self, answer: str, actual: str) -> str:
        if self.rows.task.is_multilabel:
            return f"list_sort({answer}) IS DISTINCT FROM list_sort({actual})"
        return f"{answer} IS DISTINCT FROM {actual}"

    def _changes(self, pairing: Pairing) -> str:
        """An answer of ours may meet several of theirs, where the two have different numbers of seeds."""
        ours, theirs = (f"({self._is_wrong(each, 'actual')})" for each in ("ours", "theirs"))
        return f"""(SELECT example, if(bool_or({ours}), 'broken', 'fixed') AS change, min(theirs) AS before
            FROM ({pairing.rows}) WHERE actual IS NOT NULL AND {ours} <> {theirs} GROUP BY example)"""


def _id_column(counted: Counted) -> str | None:
    """None where there are no ids, or where they may not be shown."""
    if not counted.settings.examples:
        return None
    if counted.settings.columns.id:
        return "id"
    return NAME if counted.rows.sources.shown.has(NAME) else None
