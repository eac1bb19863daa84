"""Tallies from rows that are kept in DuckDB, with their weights, draws, ranks and repeats."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from marksheet.counting.cells import count_cells, pools_for
from marksheet.counting.label_tallies import label_tallies
from marksheet.examples.pairing import Pairing
from marksheet.examples.table import DesignColumns, ExampleTable
from marksheet.readers.database import Database, sums_where
from marksheet.stats.tally import ExampleOutcomes, OutcomeTally, Pairs, Tally
from marksheet.stats.task import Task


class Predicted(NamedTuple):
    """SQL for one model's."""

    predicted: str
    rank: str = "NULL"  # of the true class, as the `first` and `last` of those that tie with it


@dataclass(frozen=True)
class TallyCounter:
    database: Database
    columns: DesignColumns
    labels: tuple[str, ...]
    task: Task
    row_number: str = "row_number() OVER ()"  # SQL. A table's own positions are quicker, as this takes a single thread

    def count(self, table: str, group: str, actual: str, answers: Sequence[Predicted]) -> dict[int, list[Tally]]:
        """For each group, a tally for each model, all with the same cells. The arguments are SQL on the table."""
        database, columns, labels = self.database, self.columns, self.labels
        predicted = [each.predicted for each in answers]
        place = "" if self.task.has_confusion_matrix else f", {self.row_number} AS place"
        rows = f"(SELECT *, {group} AS tally_group, {actual} AS truth{place} FROM {table} WHERE truth IS NOT NULL)"
        if not self.task.has_confusion_matrix:
            return label_tallies(database, columns, rows, labels, predicted)
        keys = ["truth", *(f"coalesce({each}, {len(labels)})" for each in predicted)]
        cells = count_cells(columns, database, rows, keys, len(labels) + 1, pools_for(len(labels)))
        marks = self._ranks(rows, answers) if self.task.top_k else {}
        return {
            key: [
                Tally(labels, classes, each, n, weight, 0, draws, distinct, task=self.task, marks=own)
                for each, own in zip(said, marks.get(key, [None] * len(said)), strict=True)
            ]
            for key, ((classes, *said), n, weight, draws, distinct) in cells.items()
        }

    def _ranks(self, rows: str, answers: Sequence[Predicted]) -> dict[int, Sequence[OutcomeTally | None]]:
        beyond = max(self.task.top_k) + 1
        keys = [
            f"if(({each.rank}).first < {beyond}, ({each.rank}).{end}, {beyond})"
            for each in answers
            for end in ("first", "last")
        ]
        found = count_cells(self.columns, self.database, rows, keys, max(beyond, len(self.labels)) + 1, pools_for(1))
        return {
            key: [
                OutcomeTally(cells.without_classes, ExampleOutcomes(*ranks))
                for ranks in zip(cells.keys[::2], cells.keys[1::2], strict=True)
            ]
            for key, cells in found.items()
        }


def whole_tally(table: ExampleTable) -> Tally:
    task, sampling = table.task, table.sampling
    is_counted = sampling.columns.is_plain and task.has_confusion_matrix and not (sampling.repeats or task.top_k)
    return replace(table.tally, task=task) if is_counted else tallies_by(table, "0", 1, sampling.columns)[0]


def tallies_by(table: ExampleTable, group: str, groups: int, columns: DesignColumns) -> list[Tally]:
    """`group` is SQL for a row's position among the groups."""
    names, task, answers = table.sampling.repeat_names, table.task, [Predicted("predicted", "truth_rank")]

    def count(design: DesignColumns, key: str) -> dict[int, Tally]:
        found = TallyCounter(table.database, design, table.tally.labels, task, "position + 1").count(
            table.sql, key, "actual", answers
        )
        return {position: tally for position, (tally,) in found.items()}

    found, empty = count(columns, group), replace(table.tally, task=task).emptied()
    tallies = [found.get(position, empty) for position in range(groups)]
    conditions = "actual IS NULL", "actual IS NOT NULL AND predicted IS NULL"
    sums = sums_where(columns.examples_in_each, conditions)
    for position, *missing in table.database.rows(f"SELECT {group}, {sums} FROM {table.sql} GROUP BY 1"):
        tallies[position] = tallies[position].with_missing(*missing)
    if names:
        repeats: list[dict[str, Tally]] = [{} for _ in tallies]
        for key, tally in count(replace(columns, clusters=None), group_and_repeat(table, group)).items():
            position, repeat = divmod(key, len(names) + 1)
            if repeat < len(names):
                repeats[position][names[repeat]] = tally
        tallies = [replace(tally, repeats=own) for tally, own in zip(tallies, repeats, strict=True)]
    return tallies


def prediction_tallies(table: ExampleTable, group: str, columns: DesignColumns) -> dict[int, Tally]:
    """For each group, all its rows, with or without an actual class. They count as of the positive class."""
    assert table.positive is not None
    counter = TallyCounter(table.database, columns, table.tally.labels, Task())
    found = counter.count(table.sql, group, str(table.tally.labels.index(table.positive)), [Predicted("predicted")])
    return {position: tally for position, (tally,) in found.items()}


def group_and_repeat(table: ExampleTable, group: str) -> str:
    """SQL for one number that holds both."""
    return f"({group} * {len(table.sampling.repeats) + 1} + {table.repeat_order})"


def count_pairs(pairing: Pairing, group: str = "0") -> dict[int, Pairs]:
    """For each value of the SQL expression."""
    answers = [Predicted("ours", "our_rank"), Predicted("theirs", "their_rank")]
    counter = TallyCounter(pairing.database, pairing.columns, pairing.labels, pairing.task)
    return {key: Pairs(*each) for key, each in counter.count(f"({pairing.rows})", group, "actual", answers).items()}
