"""Put each example's actual class and prediction on one row."""

from collections.abc import Mapping
from dataclasses import replace

from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError, Question, quoted, quoted_list
from marksheet.examples.align import PLACE_IN_REPEAT, align_by_id, by_position, id_column
from marksheet.examples.row_order import (
    find_disorders,
    find_other_ids,
    refuse_other_ids_in_a_repeat,
    refuse_other_order,
    refuse_unlike_ids,
    refuse_unsure_order,
)
from marksheet.examples.staging import Staged, never_null
from marksheet.examples.table import Rows
from marksheet.readers.extra_columns import is_unused_id

_NEARLY_ALL = 0.9


def join_truth(predictions: Staged, truth: Staged, settings: Evaluation) -> Rows:
    if truth is predictions:
        return Rows(predictions.database, predictions.table, predictions.columns, predictions.scores, predictions.codes)
    if settings.columns.id:
        rows = _by_id(predictions, truth, (predictions.sql, truth.sql), settings.partial, settings.same_examples)
    else:
        rows = _once_for_each_repeat(predictions, truth) or _by_order(predictions, truth)
    predictions.database.drop(predictions.table, truth.table)
    return rows


def _by_id(
    predictions: Staged,
    truth: Staged,
    with_ids: tuple[str, str],
    partial: bool | None,
    same_examples: bool | None = None,
) -> Rows:
    """`with_ids` is SQL for the rows of each, with an `id`."""
    database, (answers, expected), keys = predictions.database, with_ids, ["id"]
    if not partial and _are_seeds(predictions, truth, same_examples):
        # A seed that stopped early must not gain by the examples that it left out.
        expected, keys = f"(FROM {expected}, (SELECT DISTINCT repeat FROM {answers}))", ["id", "repeat"]
    both = align_by_id(database, expected, answers, keys, keep_unmatched=not partial).sql
    own = {key: f"coalesce(a.{key}, b.{key})" for key in keys} | {"source_row": "b.position"}
    rows = _kept(predictions, truth, both, own)

    size, sizes = database.value(f"SELECT count(*) FROM {rows.table}"), [predictions.size, truth.size]
    if "repeat" in (*predictions.columns, *truth.columns):
        # An id may be there once for each repeat, and it is the different ones that must match.
        size, *sizes = (database.value(f"SELECT count(DISTINCT id) FROM {each}") for each in (rows.table, *with_ids))
        if sizes[1] < truth.size:
            raise MarksheetError(f"{truth.source} has some ids in several repeats. A truth holds each example once.")
    matched = size if partial else sum(sizes) - size
    _refuse_few_matches(predictions, truth, matched, max(sizes), partial)
    dropped = [each - matched if partial else 0 for each in sizes]
    return replace(rows, id_role="id", predictions_dropped=dropped[0], truths_dropped=dropped[1])


def _are_seeds(predictions: Staged, truth: Staged, declared: bool | None) -> bool:
    """Whether each repeat is meant to answer the whole truth, as one of them nearly does."""
    if "repeat" not in predictions.columns:
        return False
    if declared is not None:
        return declared
    largest = predictions.database.value(f"SELECT count(*) FROM {predictions.table} GROUP BY repeat ORDER BY 1 DESC")
    return bool(largest >= _NEARLY_ALL * truth.size)


def _once_for_each_repeat(predictions: Staged, truth: Staged) -> Rows | None:
    """By row order, where every repeat is as long as the truth."""
    if "repeat" not in predictions.columns or predictions.size <= truth.size:
        return None
    refuse_unsure_order(predictions)
    refuse_unsure_order(truth)
    answers = f"""(SELECT * REPLACE ({PLACE_IN_REPEAT} - 1 AS position), position AS source_row
        FROM (FROM {predictions.sql} WHERE position < {predictions.length}))"""
    _refuse_other_repeat_lengths(predictions, truth, answers, truth.length)
    both = align_by_id(truth.database, truth.sql, answers, keys=["position"]).sql
    refuse_other_ids_in_a_repeat(predictions, truth, both)
    return replace(_kept(predictions, truth, f"{both} ORDER BY b.source_row"), truth_recurs=True)


def _by_order(predictions: Staged, truth: Staged) -> Rows:
    refuse_unsure_order(predictions)
    refuse_unsure_order(truth)
    lengths = predictions.length, truth.length
    _refuse_unequal_lengths(predictions, truth, lengths)
    if disorders := find_disorders(predictions, truth):
        for disorder in disorders:
            if rows := _by_undeclared_id(predictions, truth, disorder.role):
                return rows
        refuse_other_order(predictions, truth, min(disorders, key=lambda each: each.has_repeats))
    if disorder_of_ids := find_other_ids(predictions, truth):
        refuse_unlike_ids(predictions, truth, disorder_of_ids)
    # At the end of both, an empty line is an example only where it can be an empty set.
    length = min(predictions.size, truth.size) if truth.source.holds_sets else max(lengths)
    both = by_position(truth.table, predictions.table)
    return _kept(predictions, truth, f"{both} WHERE a.rowid < {length} AND b.rowid < {length}")


def _by_undeclared_id(predictions: Staged, truth: Staged, role: str) -> Rows | None:
    """Predictions that are numbered in order may just be counting their rows, beside a truth that was shuffled."""
    ours, theirs = (id_column(each.source, each.source.columns[role]) for each in (predictions, truth))
    if ours is None or theirs is None or ours.name != theirs.name or ours.counts_rows:
        return None
    if ours.ids is None or theirs.ids is None or not ours.ids.are_those_of(theirs.ids):
        return None
    with_ids = ours.ids.beside(predictions.sql), theirs.ids.beside(truth.sql)
    return replace(_by_id(predictions, truth, with_ids, partial=False), id_role=role)


def _kept(predictions: Staged, truth: Staged, both: str, own: Mapping[str, str] | None = None) -> Rows:
    """A table of the columns of both, and of `own`. In `both`, the truth is `a` and the predictions are `b`."""
    # An empty set of labels is a value, so a missing one must stay apart from it.
    may_be_null = ("actual", "predicted") if truth.source.holds_sets else ()
    columns = {
        role: f"{alias}.{role}" if role in (*may_be_null, "n") else never_null(role, alias)
        for alias, staged in (("b", predictions), ("a", truth))
        for role in staged.columns
        if not is_unused_id(role)
    } | dict(own or {})
    table = truth.database.table(f"SELECT {', '.join(f'{sql} AS {name}' for name, sql in columns.items())} FROM {both}")
    return Rows(truth.database, table, tuple(columns), predictions.scores)


def _refuse_few_matches(predictions: Staged, truth: Staged, matched: int, most: int, partial: bool | None) -> None:
    """`most` is the number of ids in the source that has more."""
    is_under_half = 2 * matched < most
    if not matched or (is_under_half and partial is None):
        advice = ", or set `partial: true` to score just those." if matched else "."
        advice += " If the others have no label yet, set `partial: false`." * (matched == truth.size)
        raise Question(
            f"Only {matched:,} ids are in both {_with_first_ids(predictions)} and {_with_first_ids(truth)}. "
            f"Check columns.id, and that both files are of the same examples{advice}",
            {"Score only the ids that both have": {"partial": True}} if matched else None,
        )


def _refuse_unequal_lengths(predictions: Staged, truth: Staged, lengths: tuple[int, int]) -> None:
    """The lengths leave out any empty lines at the end, which may make up the shorter source."""
    if max(lengths) > min(predictions.size, truth.size):
        raise MarksheetError(
            f"{predictions.source} has {lengths[0]:,} rows and {truth.source} has {lengths[1]:,}. Without ids they are "
            "paired by row order, which needs equal lengths. Name an id column as columns.id, or check `header`."
        )


def _refuse_other_repeat_lengths(predictions: Staged, truth: Staged, rows: str, length: int) -> None:
    others = f"SELECT repeat, count(*) FROM {rows} GROUP BY 1 HAVING count(*) <> {length} ORDER BY 1 LIMIT 1"
    for name, size in predictions.database.rows(others):
        raise MarksheetError(
            f"{predictions.source}: the repeat {quoted(name)} has {size:,} rows and {truth.source} has {length:,}. "
            "Without ids they are paired by row order, which needs equal lengths. Name an id column as columns.id."
        )


def _with_first_ids(staged: Staged) -> str:
    first = quoted_list(value for (value,) in staged.database.rows(f"SELECT id FROM {staged.table} LIMIT 3"))
    return f"{staged.source} ({staged.size:,} rows: {first}, …)"
