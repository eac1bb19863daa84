"""Put the rows of two relations side by side: predictions and their truth, two evaluations, or two runs.

Rows align by position or by id. Ids that the config does not name are read only on demand, and never stop a build.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from marksheet.errors import MarksheetError
from marksheet.examples.staging import stage, values_recur
from marksheet.readers.columns import Sources, usual_id_columns
from marksheet.readers.database import Database
from marksheet.readers.names import OFTEN_ROW_NUMBERS, USUAL_NAMES, are_row_numbers
from marksheet.readers.source import Source
from marksheet.spelling import clean, loose, loose_name

PLACE_IN_REPEAT = "row_number() OVER (PARTITION BY repeat ORDER BY position)"
# Where both have an example equally often, its occurrences pair off. Otherwise each meets all of the other's, in
# shares.
_OCCURRENCES_MEET = "(a.occurrence = b.occurrence OR a.occurrences <> b.occurrences)"
SHARE_OF_PAIR = "if(a.occurrences = b.occurrences, 1, 1 / b.occurrences)"
_ROWS_PEEKED = 1000


class Alignment(NamedTuple):
    sql: str  # a FROM clause, in which the two relations are `a` and `b`
    is_positional: bool  # such rows are quicker to align again than to copy
    has_occurrences: bool = False


def by_position(first: str, second: str) -> str:
    return f"{first} a POSITIONAL JOIN {second} b"


def align_by_position(first: str, second: str) -> Alignment:
    return Alignment(by_position(first, second), is_positional=True)


def align_by_id(
    database: Database, first: str, second: str, keys: Sequence[str] = ("id",), keep_unmatched: bool = False
) -> Alignment:
    """Ids are mostly in one order in both, which saves a join."""
    differ = " OR ".join(f"a.{key} IS DISTINCT FROM b.{key}" for key in keys)
    if not database.value(f"SELECT true FROM {by_position(first, second)} WHERE {differ} LIMIT 1"):
        return align_by_position(first, second)
    match = " AND ".join(f"a.{key} = b.{key}" for key in keys)
    return Alignment(f"{first} a {'FULL' if keep_unmatched else 'INNER'} JOIN {second} b ON {match}", False)


def align_by_occurrence(first: str, second: str) -> Alignment:
    """For relations from `with_occurrences`, in which an id may come once in each repeat."""
    return Alignment(f"{first} a JOIN {second} b ON a.id = b.id AND {_OCCURRENCES_MEET}", False, has_occurrences=True)


def with_id(rows: str, key: str) -> str:
    """The relation with this SQL as its `id`."""
    return f"(SELECT COLUMNS(lambda name: name <> 'id'), {key} AS id FROM {rows})"


def with_occurrences(rows: str, key: str, order: str) -> str:
    """The relation with `key` as its `id`, and which `occurrence` of how many `occurrences` each row is."""
    return f"""(SELECT *, row_number() OVER (PARTITION BY id ORDER BY {order}, position) AS occurrence,
        count(*) OVER (PARTITION BY id) AS occurrences FROM {with_id(rows, key)})"""


class Ids(NamedTuple):
    database: Database
    table: str  # has the column `id`, in the rows' order

    def are_those_of(self, other: "Ids") -> bool:
        """In any order."""
        both = align_by_id(self.database, self.table, other.table, keep_unmatched=True).sql
        return not self.database.value(f"SELECT true FROM {both} WHERE a.id IS NULL OR b.id IS NULL LIMIT 1")

    def beside(self, rows: str) -> str:
        """The relation with these ids."""
        return with_id(by_position(rows, f"(SELECT id FROM {self.table})"), "b.id")


@dataclass(frozen=True)
class IdColumn:
    source: Source
    column: int
    first: Sequence[str]  # its first values
    joined: str | None = None  # a table of the rows that has them already

    @property
    def name(self) -> str:
        return loose_name(self.source.names[self.column])

    @property
    def counts_rows(self) -> bool:
        return are_row_numbers(self.first)

    @cached_property
    def ids(self) -> Ids | None:
        """None unless every row has one of its own."""
        source = self.source.with_columns({"id": self.column})
        try:
            table = self.joined or stage(source).table
        except MarksheetError:
            return None
        database = source.database
        has_gaps = database.value(f"SELECT bool_or(id = '') FROM {table}")
        return None if has_gaps or values_recur(database, table, "id") else Ids(database, table)


def id_column(source: Source, column: int) -> IdColumn | None:
    """None unless it has an id's usual name, and its first values do not repeat."""
    if column not in usual_id_columns(source):
        return None
    try:
        first = [loose(clean(text)) for (text,) in source.tables[0].head([column], _ROWS_PEEKED)]
    except MarksheetError:
        return None
    return IdColumn(source, column, first) if all(first) and len(set(first)) == len(first) else None


def id_columns(sources: Sources) -> list[IdColumn]:
    """From the likeliest."""
    found = (id_column(source, column) for source in reversed(sources.all) for column in usual_id_columns(source))
    usual = USUAL_NAMES["id"]
    return sorted(filter(None, found), key=lambda each: (each.name in OFTEN_ROW_NUMBERS, usual.index(each.name)))


def joined_id_columns(truth: Source, table: str, role: str) -> list[IdColumn]:
    """For rows that were joined to their truth by id, and so have lost the order that other columns are read in."""
    found = id_column(truth, truth.columns[role])
    return [replace(found, joined=table)] if found else []


class IdColumns(NamedTuple):
    """One from each of two evaluations."""

    ours: IdColumn
    theirs: IdColumn

    @property
    def start_alike(self) -> bool:
        return all(one == other for one, other in zip(self.ours.first, self.theirs.first, strict=False))

    @property
    def are_in_other_orders(self) -> bool:
        """Whether an id that both have stands on different rows."""
        ours, theirs = self.ours.ids, self.theirs.ids
        if ours is None or theirs is None:
            return False
        moved = f"""SELECT true FROM {by_position(ours.table, theirs.table)}
            WHERE a.id <> b.id AND a.id IN (SELECT id FROM {theirs.table}) LIMIT 1"""
        return bool(ours.database.value(moved))

    @property
    def count_rows(self) -> bool:
        return self.ours.counts_rows and self.theirs.counts_rows


def likeliest_ids(ours: Sequence[IdColumn], theirs: Sequence[IdColumn]) -> IdColumns | None:
    """Row numbers come last, as they can agree while the real ids do not."""
    choices = [IdColumns(one, other) for one in ours for other in theirs]
    alike = [each for each in choices if each.ours.name == each.theirs.name]
    return min(alike or choices, key=lambda each: each.count_rows, default=None)
