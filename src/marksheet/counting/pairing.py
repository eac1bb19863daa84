"""Line up two models' answers, example by example, where they were tested on the same examples."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from marksheet.counting.guards.pairs import (
    refuse_few_shared_ids,
    refuse_if_stated,
    refuse_other_ids,
    refuse_other_truth,
)
from marksheet.counting.rows import MatchedRows
from marksheet.sources.database import Database
from marksheet.stats.tally import Pairs

Basis = Literal["id", "file", "truth", "actual", "stated", "test_set"]


@dataclass(frozen=True)
class Pairing:
    basis: Basis
    database: Database
    labels: tuple[str, ...]
    rows: str  # SQL for rows with `actual`, `ours` and `theirs` as positions in `labels`, and the group columns
    size: int  # in examples
    examples_in_each: str = "1"  # SQL for how many one row stands for

    def count(self, column: str = "NULL") -> dict[Any, Pairs]:
        """The pairs for each value of the column."""
        sql = f"""SELECT {column}, actual, ours, theirs, sum({self.examples_in_each}) FROM ({self.rows})
            WHERE actual IS NOT NULL GROUP BY ALL"""
        cells: dict[Any, list[tuple[int, int | None, int | None, int]]] = {}
        for group, actual, ours, theirs, n in self.database.rows(sql):
            cells.setdefault(group, []).append((actual, ours, theirs, n))
        return {group: Pairs.of(self.labels, rows) for group, rows in cells.items()}


def pair(ours: MatchedRows, theirs: MatchedRows, respelling: Mapping[str, str]) -> Pairing | None:
    """None where they are not the same examples. `respelling` gives our label for each of theirs."""
    stated = ours.settings.paired
    if stated is False or ours.settings.columns.count or theirs.settings.columns.count:
        return None
    by_id = bool(ours.settings.columns.id and theirs.settings.columns.id)
    if not by_id and (obstacle := _obstacle_to_row_order(ours, theirs)):
        refuse_if_stated(ours, theirs, obstacle)
        return None

    database = ours.database
    labels, their_positions = shared_labels(ours, respelling)
    rows = _side_by_side(ours, theirs, their_positions, by_id)
    narrow = database.table(f"SELECT * EXCLUDE (place, our_text, their_text) FROM ({rows})")
    differ = "our_actual <> their_actual" if by_id else "our_actual IS DISTINCT FROM their_actual"
    if database.value(f"SELECT bool_or({differ}) FROM {narrow}"):
        if not by_id and not stated:
            return None
        place, our_text, their_text = database.rows(
            f"SELECT place, our_text, their_text FROM ({rows}) WHERE {differ} ORDER BY place LIMIT 1"
        )[0]
        refuse_other_truth(ours, theirs, place, (our_text, their_text))
    size = database.value(f"SELECT sum({ours.examples_in_each}) FROM {narrow} WHERE actual IS NOT NULL")
    if not size:
        refuse_if_stated(ours, theirs, "they have no id in common")
        return None
    if not stated:
        refuse_few_shared_ids(ours, theirs, size)
    basis = "id" if by_id else _basis_for_row_order(ours, theirs)
    return Pairing(basis, database, labels, f"FROM {narrow}", size, ours.examples_in_each) if basis else None


def shared_labels(ours: MatchedRows, respelling: Mapping[str, str]) -> tuple[tuple[str, ...], dict[str, int]]:
    """Our labels and then any more of theirs, and where each of theirs lies among them."""
    labels = tuple(dict.fromkeys([*ours.tally.labels, *respelling.values()]))
    position = {label: index for index, label in enumerate(labels)}
    return labels, {label: position[respelt] for label, respelt in respelling.items()}


def is_sorted_by_class(rows: MatchedRows) -> bool:
    """Any two test sets with the same class sizes look alike once sorted by class."""
    runs = rows.database.value(
        f"""WITH classes AS (SELECT {rows.class_of("actual")} AS class FROM {rows.table} WHERE class IS NOT NULL),
        changes AS (SELECT class <> lag(class) OVER () AS changed FROM classes)
        SELECT count(*) FILTER (changed) + 1 FROM changes"""
    )
    return bool(runs <= (rows.tally.support > 0).sum())


def _side_by_side(ours: MatchedRows, theirs: MatchedRows, their_positions: Mapping[str, int], by_id: bool) -> str:
    """SQL for each example, with its actual class and its answer in both evaluations."""
    kept = [f"group{index}" for index in range(len(ours.settings.slices))]
    if ours.sources.predictions.is_grouped:
        kept.append("n")
    join = f"JOIN {theirs.table} b ON a.id = b.id" if by_id else f"POSITIONAL JOIN {theirs.table} b"
    return f"""SELECT {"a.id" if by_id else "a.rowid + 1"} AS place, a.actual AS our_text, b.actual AS their_text,
        {ours.class_of("actual", "a")} AS our_actual, {theirs.class_of("actual", "b", their_positions)} AS their_actual,
        CASE WHEN our_actual = their_actual THEN our_actual END AS actual,
        {ours.class_of("predicted", "a")} AS ours,
        {theirs.class_of("predicted", "b", their_positions)} AS theirs
        {"".join(f", a.{column}" for column in kept)}
        FROM {ours.table} a {join}"""


def _obstacle_to_row_order(ours: MatchedRows, theirs: MatchedRows) -> str | None:
    first, second = ours.sources.predictions, theirs.sources.predictions
    # One Spark table is fetched once, so two evaluations of it do see its rows in one order.
    if first.identity != second.identity and not (first.has_order and second.has_order):
        return "Spark keeps rows in no fixed order"
    in_order = all(each.joined and each.joined.in_order for each in (ours, theirs))
    lengths = {each.tally.total + each.tally.unlabelled for each in (ours, theirs)}
    return None if in_order and len(lengths) == 1 else "their rows differ in number, or only one has ids"


def _basis_for_row_order(ours: MatchedRows, theirs: MatchedRows) -> Basis | None:
    if ours.sources.predictions.identity == theirs.sources.predictions.identity:
        return "file"
    if ours.sources.truth.identity == theirs.sources.truth.identity:
        return "truth"
    if ours.settings.paired:
        return "stated"
    if is_sorted_by_class(ours):
        return None
    refuse_other_ids(ours, theirs)
    return "actual"
