"""Line up two models' answers, example by example, where they were tested on the same examples."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from marksheet.counting.guards.pairs import (
    refuse_few_shared_ids,
    refuse_if_stated,
    refuse_other_ids,
    refuse_other_truth,
    refuse_other_weights,
    refuse_shrunken_class,
)
from marksheet.counting.ids import IdColumns, likeliest_ids
from marksheet.counting.lining_up import LinedUp
from marksheet.counting.rows import MatchedRows
from marksheet.counting.sampling.columns import DesignColumns
from marksheet.counting.sampling.lining_up import by_place, by_undeclared_id, with_turns
from marksheet.counting.tallies import Answers, Tallier
from marksheet.sources.database import Database
from marksheet.stats.tally import Pairs
from marksheet.stats.task import Task

# A test set that grows a little from one run to the next is still the same test set.
_NEARLY_ALL = 0.9
_ROWS_PEEKED = 100_000
PairedBy = Literal["id", "file", "truth", "actual", "stated", "test_set"]


@dataclass(frozen=True)
class Pairing:
    basis: PairedBy
    database: Database
    labels: tuple[str, ...]
    rows: str  # SQL for rows with `actual`, `ours` and `theirs` as positions in `labels`, our groups and `example`
    size: int  # in examples
    columns: DesignColumns
    task: Task  # with the values of top_k that both have
    truth_changed: int = 0  # the examples whose actual class is another in the baseline. Ours is the one used

    def count(self, column: str = "0") -> dict[int, Pairs]:
        """The pairs for each value of the SQL expression."""
        answers = [Answers("ours", "our_rank"), Answers("theirs", "their_rank")]
        found = Tallier(self.database, self.columns, self.labels, self.task).count(
            f"({self.rows})", column, "actual", answers
        )
        return {group: Pairs(*tallies) for group, tallies in found.items()}


def pair(ours: MatchedRows, theirs: MatchedRows, respelling: Mapping[str, str]) -> Pairing | None:
    """None where they are not the same examples. `respelling` gives our label for each of theirs."""
    stated = ours.settings.paired
    if stated is False or ours.settings.columns.count or theirs.settings.columns.count:
        return None
    if ours.settings.columns.id and theirs.settings.columns.id:
        in_turns = bool(ours.sampling.repeats or theirs.sampling.repeats)
        if not in_turns and _have_ids_in_one_order(ours, theirs):
            return _as_declared(LinedUp(ours, theirs, respelling, (ours.table, theirs.table), by_position=True), "id")
        own, other = (with_turns(each, "id") if in_turns else each.table for each in (ours, theirs))
        return _as_declared(LinedUp(ours, theirs, respelling, (own, other), in_turns), "id")
    recur = any(each.sampling.repeats and each.sampling.columns.examples_recur for each in (ours, theirs))
    if recur and _shared_source(ours, theirs) != "file":
        return _across_repeats(ours, theirs, respelling)

    obstacle = _obstacle_to_row_order(ours, theirs)
    by_order = None if obstacle else LinedUp(ours, theirs, respelling, None)
    if by_order and (basis := _shared_source(ours, theirs)):
        if stated:
            return _as_declared(by_order, basis)
        return _pairing(by_order, basis) if _has_same_truth(by_order, is_declared=True) else None

    ids = likeliest_ids(ours.id_columns, theirs.id_columns)
    truth_shows_order = by_order and not by_order.differing and (stated or not is_sorted_by_class(ours))
    # Reading and joining every id is slow, and is not needed where the rows are plainly in one order.
    if by_order and truth_shows_order and (ids is None or ids.start_alike):
        return _pairing(by_order, "stated" if stated else "actual")
    if ids and (pairing := _by_undeclared_ids(ours, theirs, respelling, ids)):
        return pairing
    if obstacle:
        refuse_if_stated(ours, theirs, obstacle)
    elif by_order and stated:
        return _as_declared(by_order, "stated")
    elif truth_shows_order:
        refuse_other_ids(ours, theirs)
    elif by_order and _is_corrected_truth(by_order) and ours.settings.truth_changed:
        return _pairing(by_order, "actual")
    return None


def is_sorted_by_class(rows: MatchedRows) -> bool:
    """Any two test sets with the same class sizes look alike once sorted by class."""
    # The first rows of an unsorted file settle it.
    return _is_sorted(rows, f"LIMIT {_ROWS_PEEKED}") and _is_sorted(rows, "")


def _is_sorted(rows: MatchedRows, limit: str) -> bool:
    runs, classes = rows.database.rows(
        f"""WITH classes AS (SELECT {rows.truth()} AS class FROM {rows.table} WHERE class IS NOT NULL {limit}),
        changes AS (SELECT class, class <> lag(class) OVER () AS changed FROM classes)
        SELECT count(*) FILTER (changed) + 1, count(DISTINCT class) FROM changes"""
    )[0]
    # Where hardly any class or set recurs, every order has as few runs.
    return bool(
        runs <= classes * max(len(rows.sampling.repeats), 1)
        and (not rows.task.is_multilabel or 2 * runs <= rows.tally.total)
    )


def _have_ids_in_one_order(ours: MatchedRows, theirs: MatchedRows) -> bool:
    """As they mostly do, which saves a join."""
    differing = f"SELECT true FROM {ours.table} a POSITIONAL JOIN {theirs.table} b WHERE a.id IS DISTINCT FROM b.id"
    return not ours.database.value(f"{differing} LIMIT 1")


def _has_same_truth(rows: LinedUp, is_declared: bool) -> bool:
    if rows.has_related_truth(is_declared):
        refuse_shrunken_class(rows)
    return rows.has_same_truth(is_declared)


def _is_corrected_truth(rows: LinedUp) -> bool:
    """Only the likeness of the two truths says that these are the same examples, which is enough to ask."""
    if not 0 < rows.differing <= (1 - _NEARLY_ALL) * rows.size:
        return False
    if is_sorted_by_class(rows.ours) or is_sorted_by_class(rows.theirs):
        return False
    return _has_same_truth(rows, is_declared=False)


def _pairing(rows: LinedUp, basis: PairedBy) -> Pairing:
    refuse_other_weights(rows)
    return Pairing(
        basis, rows.ours.database, rows.labels, f"FROM {rows.table}", rows.size, rows.columns, rows.task, rows.changed
    )


def _across_repeats(ours: MatchedRows, theirs: MatchedRows, respelling: Mapping[str, str]) -> Pairing | None:
    """By ids that the config does not name or else by the place in a repeat, where all the examples then agree."""
    stated, shared = ours.settings.paired, _shared_source(ours, theirs)
    own, other = by_undeclared_id(ours), by_undeclared_id(theirs)
    basis: PairedBy = "id"
    if not (own and other) and (stated or shared or not (is_sorted_by_class(ours) or is_sorted_by_class(theirs))):
        own, other, basis = by_place(ours), by_place(theirs), shared or ("stated" if stated else "actual")
    if own and other:
        rows = LinedUp(ours, theirs, respelling, (own, other), in_turns=True)
        if rows.size >= _NEARLY_ALL * ours.tally.total and not rows.differing:
            return _pairing(rows, basis)
    refuse_if_stated(ours, theirs, "their repeats do not hold the same examples")
    return None


def _as_declared(rows: LinedUp, basis: PairedBy) -> Pairing | None:
    """The config says how they line up, so another truth is a fault."""
    ours, theirs = rows.ours, rows.theirs
    if not _has_same_truth(rows, is_declared=True):
        refuse_other_truth(rows)
    if not rows.size:
        refuse_if_stated(ours, theirs, "they have no id in common")
        return None
    if not ours.settings.paired:
        refuse_few_shared_ids(ours, theirs, rows.size)
    return _pairing(rows, basis)


def _by_undeclared_ids(
    ours: MatchedRows, theirs: MatchedRows, respelling: Mapping[str, str], columns: IdColumns
) -> Pairing | None:
    if min(ours.length, theirs.length) < _NEARLY_ALL * max(ours.length, theirs.length):
        return None
    our_ids, their_ids = columns.ours.ids, columns.theirs.ids
    if our_ids is None or their_ids is None:
        return None
    rows = LinedUp(ours, theirs, respelling, (our_ids.beside(ours.table), their_ids.beside(theirs.table)))
    shares_nearly_all = rows.size >= _NEARLY_ALL * max(ours.tally.total, theirs.tally.total)
    if not shares_nearly_all:
        return None
    # Two test sets share their row numbers and, once sorted by class, nearly all of their classes too.
    may_be_other_examples = rows.changed and (
        columns.count_rows or (columns.start_alike and is_sorted_by_class(ours) and is_sorted_by_class(theirs))
    )
    if columns.count_rows and is_sorted_by_class(ours) and not our_ids.are_those_of(their_ids):
        return None
    return None if may_be_other_examples or not _has_same_truth(rows, is_declared=False) else _pairing(rows, "id")


def _obstacle_to_row_order(ours: MatchedRows, theirs: MatchedRows) -> str | None:
    first, second = ours.sources.predictions, theirs.sources.predictions
    # One Spark table is fetched once, so two evaluations of it do see its rows in one order.
    if first.identity != second.identity and not (first.has_order and second.has_order):
        return "Spark keeps rows in no fixed order"
    can_line_up = ours.in_order and theirs.in_order and ours.length == theirs.length
    return None if can_line_up else "their rows differ in number, or only one has ids"


def _shared_source(ours: MatchedRows, theirs: MatchedRows) -> PairedBy | None:
    if ours.sources.predictions.identity == theirs.sources.predictions.identity:
        return "file"
    return "truth" if ours.sources.truth.identity == theirs.sources.truth.identity else None
