"""The table of examples, and the joined rows that it is a view of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

import numpy as np

from marksheet.config.schema import Evaluation
from marksheet.examples.align import IdColumn, by_position, id_columns, joined_id_columns
from marksheet.examples.classes import SIDES, ClassMapping
from marksheet.examples.score_matrix import ScoreMatrix
from marksheet.examples.shortcuts import Codes, number_of
from marksheet.examples.staging import examples_in_each
from marksheet.readers.columns import Sources
from marksheet.readers.database import Database
from marksheet.stats.estimates import Integers
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task

# How it is known which rows belong together.
ClusteredBy = Literal["declared", "usual_name", "id", "repeats"]


@dataclass(frozen=True)
class DesignColumns:
    examples_in_each: str = "1"  # SQL for how many examples one row stands for
    clusters: int | None = None  # in all, where the table has `cluster`
    has_weights: bool = False  # as `sample_weight`
    examples_recur: bool = False  # `example_key` then tells which rows are one example

    @property
    def is_plain(self) -> bool:
        return self.clusters is None and not self.has_weights

    @property
    def has_unit_weights(self) -> bool:
        """Whether every row counts for exactly 1."""
        return not self.has_weights and self.examples_in_each == "1"

    @property
    def has_whole_weights(self) -> bool:
        return not self.has_weights and self.examples_in_each != "share"

    @property
    def names(self) -> list[str]:
        has = {"cluster": self.clusters, "sample_weight": self.has_weights, "example_key": self.examples_recur}
        return [name for name, is_there in has.items() if is_there]

    @property
    def weight_of_one(self) -> str:
        return "sample_weight" if self.has_weights else "1"

    @property
    def weight(self) -> str:
        """SQL for what a row counts for."""
        return f"({self.examples_in_each} * {self.weight_of_one})::DOUBLE"

    @property
    def amounts(self) -> list[str]:
        """SQL for a row's examples, their weight, and the sum of their squared weights."""
        return [f"{self.examples_in_each}::DOUBLE", self.weight, f"{self.weight} * {self.weight_of_one}"]

    @property
    def counts_and_names(self) -> list[str]:
        return [*([] if self.examples_in_each == "1" else [self.examples_in_each]), *self.names]

    def with_weight(self, rows: str) -> str:
        """SQL for the rows that count for anything, with that as their `weight`."""
        others = "COLUMNS(lambda name: name <> 'weight')"
        return f"(SELECT {others}, {self.weight} AS weight FROM {rows} WHERE {self.weight} > 0)"


@dataclass(frozen=True)
class Sampling:
    columns: DesignColumns = field(default_factory=DesignColumns)
    basis: ClusteredBy | None = None
    cluster_column: str | None = None
    repeats: tuple[str, ...] = ()  # their names, which the table's `repeat` holds
    repeat_names: tuple[str, ...] = ()  # what reports call them: a number, where the name could identify a person
    has_ids: bool = False  # whether `example_key` comes from an id, and not from a place in the repeat


@dataclass(frozen=True)
class Rows:
    """A row for each example, with its values as the sources spell them."""

    database: Database
    table: str
    columns: tuple[str, ...]
    scores: ScoreMatrix | None = None
    codes: Codes = field(default_factory=dict)
    id_role: str | None = None  # of the column that the sources were joined on, which is the table's `id`
    predictions_dropped: int = 0
    truths_dropped: int = 0
    truth_recurs: bool = False  # once for each repeat, so that its own columns do not line up with the table

    @property
    def in_order(self) -> bool:
        """Whether the rows are in the order of the sources."""
        return self.id_role is None

    @property
    def source_row(self) -> str:
        """SQL for the row's place among the staged predictions, from 0, or NULL if it has no prediction."""
        return "rowid" if self.in_order else "source_row"

    @property
    def score_row(self) -> str:
        """SQL for its row in the `scores`, or NULL if it has none."""
        return f"if({self.scores.roles[0]} IS NULL, NULL, {self.source_row})" if self.scores else "NULL"

    def score_rows(self) -> Integers:
        """For each row, with -1 for none."""
        return np.asarray(self.database.array(f"SELECT coalesce({self.score_row}, -1) FROM {self.table}"))

    def with_columns(self, columns: Mapping[str, str], beside: Mapping[str, Any] | None = None) -> Self:
        """The next table, with these columns added or replaced. This one is dropped.

        Their SQL may use `position`, and the arrays `beside`, which have a value for each row.
        """
        database, rows = self.database, f"(SELECT *, rowid AS position FROM {self.table})"
        arrays = [database.table_of(beside)] if beside else []
        rows = by_position(rows, *arrays) if arrays else rows
        values = {name: name for name in self.columns} | dict(columns)
        # Only a window function changes the order.
        order = "ORDER BY position" if any(" OVER " in each for each in columns.values()) else ""
        select = ", ".join(f"{sql} AS {name}" for name, sql in values.items())
        table = database.next_table(self.table, f"SELECT {select} FROM {rows} {order}")
        database.drop(*arrays)
        codes = {role: each for role, each in self.codes.items() if role not in columns}
        return replace(self, table=table, columns=tuple(values), codes=codes)

    def lookup(self, column: str, numbers: Mapping[str, int]) -> str:
        """SQL for the number that the column's text maps to, or NULL."""
        return number_of(self.database, column, self.codes.get(column), numbers)


@dataclass(frozen=True)
class ExampleTable:
    """One evaluation's examples, with their values matched to classes. `sql` is the relation.

    It has `position`, `actual` and `predicted` (each a position among the labels, or NULL), `actual_text`,
    `source_row` and `score_row`. Where the evaluation has them, it also has `id`, `n`, `sample_weight`, `cluster`,
    `example_key`, `repeat`, `confidence`, `truth_rank`, the groups' columns and those that are shown.
    """

    settings: Evaluation
    sources: Sources
    stored_rows: Rows | None  # None where one pass was enough to count them
    matching: ClassMapping
    tally: Tally  # of the rows as they are, whatever their weights
    task: Task
    matching_settings: Evaluation  # the settings, as predicting from scores changes them
    positive: str | None = None
    sampling: Sampling = field(default_factory=Sampling)
    bin_edges: Mapping[str, list[float]] = field(default_factory=dict)  # by role
    not_chosen: int = 0  # the rows that `only` left out
    answers: Mapping[tuple[bool, str | None], int] = field(default_factory=dict)  # by having a label, and prediction
    padding: int = 0  # the rows that `padding: drop` left out

    @property
    def database(self) -> Database:
        return self.sources.predictions.database

    @property
    def rows(self) -> Rows:
        assert self.stored_rows
        return self.stored_rows

    @cached_property
    def sql(self) -> str:
        rows = self.rows
        own = {"position": "rowid", "source_row": rows.source_row, "score_row": rows.score_row, "actual_text": "actual"}
        values = {name: name for name in rows.columns} | own | {side: self.class_of(side) for side in SIDES}
        return f"(SELECT {', '.join(f'{sql} AS {name}' for name, sql in values.items())} FROM {rows.table})"

    @property
    def labelled(self) -> str:
        """SQL for the examples that have an actual class."""
        return f"(FROM {self.sql} WHERE actual IS NOT NULL)"

    @property
    def scored(self) -> str:
        """The same or, where the config says that there are no labels, every example."""
        return self.labelled if self.settings.has_labels else self.sql

    @property
    def examples_in_each(self) -> str:
        return examples_in_each(self.sources.predictions)

    @property
    def length(self) -> int:
        return self.tally.total + self.tally.unlabelled

    @cached_property
    def without_scores(self) -> int:
        """How many labelled examples have none."""
        count = f"SELECT coalesce(sum({self.examples_in_each}), 0) FROM {self.labelled} WHERE score_row IS NULL"
        return round(float(self.database.value(count)))

    @property
    def in_order(self) -> bool:
        return bool(self.stored_rows and self.stored_rows.in_order)

    @cached_property
    def id_columns(self) -> list[IdColumn]:
        if self.settings.columns.id is False or (self.stored_rows and self.stored_rows.truth_recurs):
            return []
        if self.stored_rows and self.stored_rows.id_role:
            return joined_id_columns(self.sources.truth, self.stored_rows.table, self.stored_rows.id_role)
        return id_columns(self.sources)

    @property
    def repeat_order(self) -> str:
        """SQL for the position of the row's repeat. A row that is in none comes last."""
        names = self.sampling.repeats
        position = self.database.lookup("repeat", {name: position for position, name in enumerate(names)})
        return f"coalesce({position}, {len(names)})"

    def repeat_name(self, alias: str) -> str:
        """SQL for what reports call the row's repeat."""
        place = self.database.lookup(f"{alias}.repeat", {name: at for at, name in enumerate(self.sampling.repeats, 1)})
        return f"coalesce({self.database.bind(list(self.sampling.repeat_names))}[{place}], '')"

    def renumbered(self, column: str, positions: Sequence[int]) -> str:
        """SQL for a column of classes, where each label has this position among some other labels."""
        if list(positions) == list(range(len(positions))):
            return column
        return self.map_classes(column, lambda place: f"{list(positions)}[{place} + 1]")

    def named(self, column: str, names: Sequence[str]) -> str:
        """SQL for a column of classes, with these names for the labels."""
        bound = self.database.bind(list(names))
        return self.map_classes(column, lambda place: f"{bound}[{place} + 1]")

    # The rest is SQL for a column of classes, which `LabelSetTable` gives for a column of sets.

    def map_classes(self, column: str, function: Callable[[str], str]) -> str:
        """With the function applied to each of its classes."""
        return function(column)

    def comparable(self, column: str) -> str:
        """In a form that is equal wherever the classes are."""
        return column

    def members(self, column: str) -> str:
        """With a row for each of its classes."""
        return column

    def contains(self, column: str, label: str) -> str:
        return f"{column} = {label}"

    def as_text(self, names: str) -> str:
        return names

    def as_json(self, names: str) -> str:
        return names

    def class_of(self, side: str) -> str:
        """SQL on the `rows` for this table's `actual` or `predicted`."""
        position = {label: index for index, label in enumerate(self.matching.names)}
        labels = self.matching.actual if side == "actual" else self.matching.predicted
        return self.rows.lookup(side, {raw: position[label] for raw, label in labels.items() if label is not None})


class LabelSetTable(ExampleTable):
    """In a multi-label task, `actual` and `predicted` are lists of positions, in any order."""

    def map_classes(self, column: str, function: Callable[[str], str]) -> str:
        return f"list_transform({column}, lambda member: {function('member')})"

    def comparable(self, column: str) -> str:
        return f"list_sort({column})"

    def members(self, column: str) -> str:
        return f"unnest({column})"

    def contains(self, column: str, label: str) -> str:
        return f"list_contains({column}, {label})"

    def as_text(self, names: str) -> str:
        return f"array_to_string({names}, '|')"

    def as_json(self, names: str) -> str:
        return f"to_json(list_sort({names}))"

    def class_of(self, side: str) -> str:
        return f"{side}_set"
