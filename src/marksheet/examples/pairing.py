"""Decide whether two evaluations are of the same examples, and pair them if so."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NoReturn

from marksheet.errors import MarksheetError, quoted
from marksheet.examples.align import (
    PLACE_IN_REPEAT,
    IdColumns,
    align_by_id,
    align_by_occurrence,
    likeliest_ids,
    with_occurrences,
)
from marksheet.examples.aligned_pair import AlignedPair, refuse_other_truth, refuse_other_weights, refuse_shrunken_class
from marksheet.examples.table import DesignColumns, ExampleTable
from marksheet.readers.database import Database
from marksheet.readers.sql_text import id_key
from marksheet.stats.task import Task

# A test set that grows a little from one run to the next is still the same test set.
_NEARLY_ALL = 0.9
_ROWS_PEEKED = 100_000
PairedBy = Literal["id", "file", "truth", "actual", "stated", "test_set"]
# The shared ids must be this much of the smaller evaluation, and of the larger.
_SHARE_OF_SMALLER = 1 / 2
_SHARE_OF_LARGER = 1 / 10


@dataclass(frozen=True)
class Pairing:
    basis: PairedBy
    database: Database
    labels: tuple[str, ...]
    rows: str  # SQL for rows with `actual`, `ours` and `theirs` as positions in `labels`, our groups and `position`
    size: int  # in examples
    columns: DesignColumns
    task: Task  # with the values of top_k that both have
    truth_changed: int = 0  # the examples whose actual class is another in the baseline. Ours is the one used


def pair(ours: ExampleTable, theirs: ExampleTable, label_map: Mapping[str, str]) -> Pairing | None:
    """None where they are not the same examples. `label_map` gives our label for each of theirs."""
    stated = ours.settings.paired
    if stated is False or ours.settings.columns.count or theirs.settings.columns.count:
        return None
    if ours.settings.columns.id and theirs.settings.columns.id:
        if ours.sampling.repeats or theirs.sampling.repeats:
            by_id = align_by_occurrence(
                *(with_occurrences(each.sql, "id", each.repeat_order) for each in (ours, theirs))
            )
        else:
            by_id = align_by_id(ours.database, ours.sql, theirs.sql)
        return _as_declared(AlignedPair(ours, theirs, label_map, by_id), "id")
    recur = any(each.sampling.repeats and each.sampling.columns.examples_recur for each in (ours, theirs))
    if recur and _shared_source(ours, theirs) != "file":
        return _across_repeats(ours, theirs, label_map)

    obstacle = _obstacle_to_row_order(ours, theirs)
    by_order = None if obstacle else AlignedPair(ours, theirs, label_map)
    if by_order and (basis := _shared_source(ours, theirs)):
        if stated:
            return _as_declared(by_order, basis)
        return _pairing(by_order, basis) if _has_same_truth(by_order, is_declared=True) else None

    ids = likeliest_ids(ours.id_columns, theirs.id_columns)
    truth_shows_order = by_order and not by_order.differing and (stated or not is_sorted_by_class(ours))
    # Reading and joining every id is slow, and is not needed where the rows are plainly in one order.
    if by_order and truth_shows_order and (ids is None or ids.start_alike):
        return _pairing(by_order, "stated" if stated else "actual")
    if ids and (pairing := _by_undeclared_ids(ours, theirs, label_map, ids)):
        return pairing
    if obstacle:
        _refuse_if_stated(ours, theirs, obstacle)
    elif by_order and stated:
        return _as_declared(by_order, "stated")
    elif truth_shows_order:
        _refuse_other_ids(ours, theirs)
    elif by_order and _is_corrected_truth(by_order) and ours.settings.truth_changed:
        return _pairing(by_order, "actual")
    return None


def is_sorted_by_class(rows: ExampleTable) -> bool:
    """Any two test sets with the same class sizes look alike once sorted by class."""
    # The first rows of an unsorted file settle it.
    return _is_sorted(rows, f"LIMIT {_ROWS_PEEKED}") and _is_sorted(rows, "")


def _is_sorted(rows: ExampleTable, limit: str) -> bool:
    runs, classes = rows.database.rows(
        f"""WITH classes AS (SELECT {rows.comparable("actual")} AS class FROM {rows.labelled} {limit}),
        changes AS (SELECT class, class <> lag(class) OVER () AS changed FROM classes)
        SELECT count(*) FILTER (changed) + 1, count(DISTINCT class) FROM changes"""
    )[0]
    # Where hardly any class or set recurs, every order has as few runs.
    return bool(
        runs <= classes * max(len(rows.sampling.repeats), 1)
        and (rows.task.has("one_class") or 2 * runs <= rows.tally.total)
    )


def _has_same_truth(rows: AlignedPair, is_declared: bool) -> bool:
    if rows.has_related_truth(is_declared):
        refuse_shrunken_class(rows)
    return rows.has_same_truth(is_declared)


def _is_corrected_truth(rows: AlignedPair) -> bool:
    """Only the likeness of the two truths says that these are the same examples, which is enough to ask."""
    if not 0 < rows.differing <= (1 - _NEARLY_ALL) * rows.size:
        return False
    if is_sorted_by_class(rows.ours) or is_sorted_by_class(rows.theirs):
        return False
    return _has_same_truth(rows, is_declared=False)


def _pairing(rows: AlignedPair, basis: PairedBy) -> Pairing:
    refuse_other_weights(rows)
    return Pairing(
        basis, rows.ours.database, rows.labels, f"FROM {rows.table}", rows.size, rows.columns, rows.task, rows.changed
    )


def _across_repeats(ours: ExampleTable, theirs: ExampleTable, label_map: Mapping[str, str]) -> Pairing | None:
    """By ids that the config does not name or else by the place in a repeat, where all the examples then agree."""
    stated, shared = ours.settings.paired, _shared_source(ours, theirs)
    own, other = by_undeclared_id(ours), by_undeclared_id(theirs)
    basis: PairedBy = "id"
    if not (own and other) and (stated or shared or not (is_sorted_by_class(ours) or is_sorted_by_class(theirs))):
        own, other, basis = _by_place(ours), _by_place(theirs), shared or ("stated" if stated else "actual")
    if own and other:
        rows = AlignedPair(ours, theirs, label_map, align_by_occurrence(own, other))
        if rows.size >= _NEARLY_ALL * ours.tally.total and not rows.differing:
            return _pairing(rows, basis)
    _refuse_if_stated(ours, theirs, "their repeats do not hold the same examples")
    return None


def _as_declared(rows: AlignedPair, basis: PairedBy) -> Pairing | None:
    """The config says how they line up, so another truth is a fault."""
    ours, theirs = rows.ours, rows.theirs
    if not _has_same_truth(rows, is_declared=True):
        refuse_other_truth(rows)
    if not rows.size:
        _refuse_if_stated(ours, theirs, "they have no id in common")
        return None
    if not ours.settings.paired:
        _refuse_few_shared_ids(ours, theirs, rows.size)
    return _pairing(rows, basis)


def _by_undeclared_ids(
    ours: ExampleTable, theirs: ExampleTable, label_map: Mapping[str, str], columns: IdColumns
) -> Pairing | None:
    if min(ours.length, theirs.length) < _NEARLY_ALL * max(ours.length, theirs.length):
        return None
    our_ids, their_ids = columns.ours.ids, columns.theirs.ids
    if our_ids is None or their_ids is None:
        return None
    by_id = align_by_id(ours.database, our_ids.beside(ours.sql), their_ids.beside(theirs.sql))
    rows = AlignedPair(ours, theirs, label_map, by_id)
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


def _obstacle_to_row_order(ours: ExampleTable, theirs: ExampleTable) -> str | None:
    first, second = ours.sources.predictions, theirs.sources.predictions
    # One Spark table is fetched once, so two evaluations of it do see its rows in one order.
    if first.identity != second.identity and not (first.has_order and second.has_order):
        return "Spark keeps rows in no fixed order"
    can_line_up = ours.in_order and theirs.in_order and ours.length == theirs.length
    return None if can_line_up else "their rows differ in number, or only one has ids"


def _shared_source(ours: ExampleTable, theirs: ExampleTable) -> PairedBy | None:
    if ours.sources.predictions.identity == theirs.sources.predictions.identity:
        return "file"
    return "truth" if ours.sources.truth.identity == theirs.sources.truth.identity else None


def _refuse_if_stated(ours: ExampleTable, theirs: ExampleTable, reason: str) -> None:
    """For two that cannot be paired."""
    if ours.settings.paired:
        names = f"{quoted(ours.settings.name)} and {quoted(theirs.settings.name)}"
        raise MarksheetError(f"`paired` is true, but {names} cannot be paired: {reason}. Check columns.id.")


def _refuse_few_shared_ids(ours: ExampleTable, theirs: ExampleTable, shared: int) -> None:
    smaller, larger = sorted([ours.tally.total, theirs.tally.total])
    if theirs.sampling.repeats:
        # `shared` counts our rows, and they may have each example more often.
        smaller = larger = ours.tally.total
    if shared / smaller < _SHARE_OF_SMALLER or shared / larger < _SHARE_OF_LARGER:
        raise MarksheetError(
            f"{quoted(ours.settings.name)} ({ours.tally.total:,} rows) and its baseline ({theirs.tally.total:,}) "
            f"have only {shared:,} ids in common, too few to speak for the rest. Check columns.id, or set `paired` to "
            "true to compare just those, or to false to compare the totals."
        )


def _refuse_other_ids(ours: ExampleTable, theirs: ExampleTable) -> NoReturn:
    raise MarksheetError(
        f"{ours.sources.predictions} and {theirs.sources.predictions} have the same actual classes row for row, "
        "but not the same ids. Name the id column as columns.id, or state `paired`."
    )


def by_undeclared_id(table: ExampleTable) -> str | None:
    """SQL for the examples, with any ids that they have and the occurrences of each."""
    if table.sampling.has_ids or table.settings.columns.id:
        return with_occurrences(
            table.sql, "example_key" if table.sampling.has_ids else id_key("id"), table.repeat_order
        )
    ids = table.id_columns[0].ids if table.id_columns else None
    return with_occurrences(ids.beside(table.sql), id_key("id"), table.repeat_order) if ids else None


def _by_place(table: ExampleTable) -> str | None:
    """The same, with the place in the repeat as the id."""
    if not (table.in_order and table.sources.predictions.has_order):
        return None
    recur = table.sampling.repeats and table.sampling.columns.examples_recur
    return with_occurrences(table.sql, PLACE_IN_REPEAT if recur else "position + 1", table.repeat_order)
