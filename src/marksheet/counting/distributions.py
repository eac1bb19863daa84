"""The predicted classes and the scores of all rows, with or without a label."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from marksheet.counting.evaluations import EvaluationCounts
from marksheet.counting.tallies import Predicted, TallyCounter
from marksheet.examples.align import by_position
from marksheet.examples.bins import distinct_values, quantile_edges
from marksheet.examples.table import DesignColumns
from marksheet.stats.drift import Distribution, Predictions
from marksheet.stats.estimates import Floats
from marksheet.stats.scores import roundest_between
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task

_DECILES = 10
_IS_UNLABELLED = "(actual IS NULL)::INTEGER"


class PredictionCounter:
    def __init__(self, counted: EvaluationCounts) -> None:
        self._counted, self._table = counted, counted.table
        self.has_scores = bool(counted.class_scores and counted.class_scores.positive)

    def own(self, columns: Collection[str]) -> Predictions:
        """In the deciles of its own scores."""
        return self.within(self._deciles if self.has_scores else (), columns)

    def within(self, edges: Sequence[float], columns: Collection[str]) -> Predictions:
        """Overall, and in each group of these columns."""
        edges, table = tuple(edges) if self.has_scores else (), self._table
        bins = self._bins(edges) if edges else None

        def counted(group: str, design: DesignColumns) -> dict[int, Predictions]:
            scores = {}
            if bins:
                rows = f"(FROM {by_position(table.sql, bins)} WHERE score_row IS NOT NULL)"
                scores = self._count(rows, "bin", tuple(map(str, range(len(edges) + 1))), group, design)
            return {
                key: Predictions(each, edges, scores.get(key)) for key, each in self._classes(group, design).items()
            }

        groupings = {column: self._counted.groupings[column] for column in columns}
        groups = {
            column: {each.values[at]: found for at, found in sorted(counted(each.sql, each.columns).items())}
            for column, each in groupings.items()
        }
        whole = counted("0", table.sampling.columns).get(0, Predictions(Distribution({}, 0, 0)))
        table.database.drop(*filter(None, [bins]))
        return replace(whole, groups=groups)

    def by_labelling(self) -> tuple[Distribution, Distribution] | None:
        """The predicted classes of the labelled rows and of the others, if there are both."""
        found = self._classes(_IS_UNLABELLED, self._table.sampling.columns)
        return (found[0], found[1]) if len(found) == 2 else None

    def _classes(self, group: str, design: DesignColumns) -> dict[int, Distribution]:
        table, labels = self._table, self._table.tally.labels
        if table.answers and design.is_plain and group in ("0", _IS_UNLABELLED):
            cells: dict[int, list[tuple[str, str | None, int]]] = {}
            for (has_label, said), n in table.answers.items():
                cells.setdefault(int(group != "0" and not has_label), []).append((labels[0], said, n))
            tallies = {key: Tally.of(labels, each) for key, each in cells.items()}
            return {key: Distribution.of(each) for key, each in tallies.items() if each.total}
        if table.task.has_confusion_matrix:
            return self._count(table.sql, "predicted", labels, group, design)
        # Each label that is given counts once, and so does an example that is given none.
        given = "unnest(if(len(predicted) > 0, predicted, [NULL]))"
        found = self._count(f"(SELECT *, {given} AS given FROM {table.sql})", "given", labels, group, design)
        examples = table.database.rows(f"SELECT {group}, sum({design.examples_in_each}) FROM {table.sql} GROUP BY 1")
        return {
            key: found[key]._replace(examples=n, size=min(found[key].size, n)) for key, n in examples if key in found
        }

    def _count(
        self, rows: str, answer: str, names: tuple[str, ...], group: str, design: DesignColumns
    ) -> dict[int, Distribution]:
        counter = TallyCounter(self._table.database, design, names, Task())
        tallies = counter.count(rows, group, "0", [Predicted(answer)])
        return {key: Distribution.of(tally) for key, (tally,) in tallies.items() if tally.total_weight}

    @cached_property
    def _scores(self) -> Floats:
        """For each row, on the file's own scale. NaN where it has none."""
        scores, rows = self._counted.class_scores, self._table.rows.score_rows()
        assert scores
        return np.where(rows < 0, np.nan, self._table.settings.score_sign * scores.of(scores.positive or "")[rows])

    @cached_property
    def _deciles(self) -> list[float]:
        design = self._table.sampling.columns
        weights = (
            None
            if design.has_unit_weights
            else self._table.database.array(f"SELECT coalesce({design.weight}, 0) FROM {self._table.sql}")
        )
        values, sizes = distinct_values(self._scores, weights)
        if len(values) == 1:  # a bin on either side shows a move either way
            only, step = float(values[0]), max(abs(float(values[0])), 1) / 50
            return [_strictly_between(only - step, only), _strictly_between(only, only + step)]
        return quantile_edges(values, sizes, _DECILES, between=_strictly_between)

    def _bins(self, edges: Sequence[float]) -> str:
        return self._table.database.table_of(
            {"bin": np.searchsorted(edges, self._scores, side="right").astype(np.uint8)}
        )


def _strictly_between(below: float, above: float) -> float:
    """Edges are stored in the history, where no row's score may be."""
    return roundest_between(below, max(below / 2 + above / 2, math.nextafter(below, above)))
