"""Put each example's actual class and prediction on one row."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from marksheet.config.schema import Evaluation
from marksheet.counting.bins import put_in_bins
from marksheet.counting.codes import Codes
from marksheet.counting.guards.counts import refuse_bad_counts, refuse_totals
from marksheet.counting.guards.joins import (
    refuse_few_matches,
    refuse_other_ids_in_a_repeat,
    refuse_other_order,
    refuse_other_repeat_lengths,
    refuse_unequal_lengths,
    refuse_unlike_ids,
    refuse_unsure_order,
)
from marksheet.counting.guards.rows import refuse_bad_confidences, refuse_bad_ids, refuse_bad_scores, refuse_no_rows
from marksheet.counting.guards.sampling import refuse_bad_design_values
from marksheet.counting.guards.sets import refuse_other_than_bits
from marksheet.counting.guards.splits import refuse_training_rows
from marksheet.counting.ids import id_column
from marksheet.counting.row_order import find_disorders, find_other_ids
from marksheet.counting.sampling.usual_columns import choose_recurring_id, may_have_recurring_ids
from marksheet.counting.staging import Staged, add_counts, never_null, stage, with_files_as_repeats
from marksheet.errors import MarksheetError
from marksheet.sources.columns import Sources, design_suspects
from marksheet.sources.shared_columns import is_unused_id
from marksheet.sources.table import trimmed

_NEARLY_ALL = 0.9


@dataclass(frozen=True)
class Joined:
    table: str
    id_role: str | None = None  # of the column that the sources were joined on, which is the table's `id`
    predictions_dropped: int = 0
    truths_dropped: int = 0
    truth_recurs: bool = False  # once for each repeat, so that its own columns do not line up with the table
    codes: Codes = field(default_factory=dict)
    bin_edges: Mapping[str, list[float]] = field(default_factory=dict)  # by role

    @property
    def in_order(self) -> bool:
        """Whether rowid follows the sources."""
        return self.id_role is None

    @property
    def prediction_row(self) -> str:
        """SQL for the row's place among the staged predictions, from 0, or NULL if it has no prediction."""
        return "rowid" if self.in_order else "source_row"


def join(sources: Sources, evaluation: Evaluation) -> Joined:
    predictions = _checked(_stage_predictions(sources, evaluation), evaluation, evaluation.files_are_repeats)
    truth = predictions
    if sources.truth is not sources.predictions:
        truth = _checked(stage(sources.truth, evaluation.blank, sources.shown.of_truth), evaluation)
    if sources.predictions.score_roles:
        refuse_bad_scores(predictions)
    if "count" in sources.predictions.columns:
        refuse_bad_counts(predictions)
        add_counts(predictions)
        refuse_totals(predictions, evaluation)
    edges = {
        role: put_in_bins(truth if role in truth.source.columns else predictions, role, column.bins, evaluation.blank)
        for role, column in evaluation.slice_columns.items()
        if column.bins
    }
    if truth is predictions:
        joined = Joined(predictions.table, codes=predictions.codes)
    elif evaluation.columns.id:
        joined = _by_id(predictions, truth, evaluation.partial, same_examples=evaluation.same_examples)
    else:
        joined = _once_for_each_repeat(predictions, truth) or _by_order(predictions, truth)
    if truth is not predictions:
        predictions.database.drop(predictions.table, truth.table)
    refuse_training_rows(sources, joined.table, evaluation)
    return replace(joined, bin_edges=edges)


def _stage_predictions(sources: Sources, settings: Evaluation) -> Staged:
    """With a column of ids that recur given its role first. Most files have none, and are read only once."""
    source = sources.predictions
    staged_with = partial(stage, source, settings.blank, sources.shown.of_predictions, coded=_coded(sources, settings))
    ids = design_suspects(source, "id") if may_have_recurring_ids(sources, settings) else []
    staged = None
    if ids and source.is_files and sources.truth is source:
        with suppress(MarksheetError):  # a column that is not in use may hold anything
            staged = staged_with(ids)
    if staged and not staged.ids_may_recur:
        return staged
    if choose_recurring_id(sources, settings) and staged:
        source.database.drop(staged.table)
        staged = None
    return staged or staged_with()


def _coded(sources: Sources, settings: Evaluation) -> list[str]:
    """The classes and groups, where no later step joins or rewrites them."""
    if sources.truth is not sources.predictions or sources.is_multilabel or settings.columns.confidence:
        return []
    groups = [role for role, column in settings.slice_columns.items() if not column.bins]
    return [role for role in ("actual", "predicted", *groups) if role in sources.predictions.columns]


def _checked(staged: Staged, evaluation: Evaluation, files_are_repeats: bool = False) -> Staged:
    source = staged.source
    refuse_no_rows(staged)
    refuse_bad_design_values(staged, evaluation)
    if source.holds_sets:
        refuse_other_than_bits(staged)
    if "confidence" in source.columns:
        refuse_bad_confidences(staged, evaluation.blank)
    if files_are_repeats:
        staged = with_files_as_repeats(staged)
    if "id" in source.columns:
        refuse_bad_ids(staged)
    return staged


def _by_id(
    predictions: Staged, truth: Staged, partial: bool, role: str = "id", same_examples: bool | None = None
) -> Joined:
    database = predictions.database
    due, keys = truth.table, ["id"]
    if not partial and _are_seeds(predictions, truth, same_examples):
        # A seed that stopped early must not gain by the examples that it left out.
        due, keys = f"(FROM {truth.table}, (SELECT DISTINCT repeat FROM {predictions.table}))", ["id", "repeat"]
    table = database.table(
        f"""SELECT {", ".join(keys)}, {_columns(truth, "t")}, {_columns(predictions, "p", keys)}, p.rowid AS source_row
        FROM {due} t {"INNER" if partial else "FULL"} JOIN {predictions.table} p USING ({", ".join(keys)})"""
    )
    size = database.value(f"SELECT count(*) FROM {table}")
    sizes = [predictions.size, truth.size]
    if "repeat" in (*predictions.columns, *truth.columns):
        # An id may be there once for each repeat, and it is the different ones that must match.
        size, *sizes = (
            database.value(f"SELECT count(DISTINCT id) FROM {each}") for each in (table, predictions.table, truth.table)
        )
        if sizes[1] < truth.size:
            raise MarksheetError(f"{truth.source} has some ids in several repeats. A truth holds each example once.")
    matched = size if partial else sum(sizes) - size
    refuse_few_matches(predictions, truth, matched, max(sizes), partial)
    predictions_dropped, truths_dropped = (each - matched if partial else 0 for each in sizes)
    return Joined(table, role, predictions_dropped, truths_dropped)


def _are_seeds(predictions: Staged, truth: Staged, declared: bool | None) -> bool:
    """Whether each repeat is meant to answer the whole truth, as one of them nearly does."""
    if "repeat" not in predictions.columns:
        return False
    if declared is not None:
        return declared
    largest = predictions.database.value(f"SELECT count(*) FROM {predictions.table} GROUP BY repeat ORDER BY 1 DESC")
    return bool(largest >= _NEARLY_ALL * truth.size)


def _once_for_each_repeat(predictions: Staged, truth: Staged) -> Joined | None:
    """By row order, where every repeat is as long as the truth."""
    if "repeat" not in predictions.columns or predictions.size <= truth.size:
        return None
    refuse_unsure_order(predictions)
    refuse_unsure_order(truth)
    database, length = predictions.database, _without_trailing_lines(truth)
    rows = f"""(SELECT *, rowid, row_number() OVER (PARTITION BY repeat ORDER BY rowid) - 1 AS place
        FROM {predictions.table} WHERE rowid < {_without_trailing_lines(predictions)})"""
    refuse_other_repeat_lengths(predictions, truth, rows, length)
    both = f"{rows} p JOIN {truth.table} t ON t.rowid = p.place"
    refuse_other_ids_in_a_repeat(predictions, truth, both)
    columns = f"{_columns(truth, 't')}, {_columns(predictions, 'p')}"
    return Joined(database.table(f"SELECT {columns} FROM {both} ORDER BY p.rowid"), truth_recurs=True)


def _by_order(predictions: Staged, truth: Staged) -> Joined:
    refuse_unsure_order(predictions)
    refuse_unsure_order(truth)
    lengths = _without_trailing_lines(predictions), _without_trailing_lines(truth)
    refuse_unequal_lengths(predictions, truth, lengths)
    if disorders := find_disorders(predictions, truth):
        for disorder in disorders:
            if joined := _by_undeclared_id(predictions, truth, disorder.role):
                return joined
        refuse_other_order(predictions, truth, min(disorders, key=lambda each: each.has_repeats))
    if disorder_of_ids := find_other_ids(predictions, truth):
        refuse_unlike_ids(predictions, truth, disorder_of_ids)
    # At the end of both, an empty line is an example only where it can be an empty set.
    length = min(predictions.size, truth.size) if truth.source.holds_sets else max(lengths)
    table = predictions.database.table(
        f"""SELECT {_columns(truth, "t")}, {_columns(predictions, "p")}
        FROM {truth.table} t POSITIONAL JOIN {predictions.table} p
        WHERE t.rowid < {length} AND p.rowid < {length}"""
    )
    return Joined(table)


def _by_undeclared_id(predictions: Staged, truth: Staged, role: str) -> Joined | None:
    """Predictions that are numbered in order may just be counting their rows, beside a truth that was shuffled."""
    ours, theirs = (id_column(each.source, each.source.columns[role]) for each in (predictions, truth))
    if ours is None or theirs is None or ours.name != theirs.name or ours.counts_rows:
        return None
    if ours.ids is None or theirs.ids is None or not ours.ids.are_those_of(theirs.ids):
        return None
    return _by_id(
        replace(predictions, table=ours.ids.beside(predictions.table)),
        replace(truth, table=theirs.ids.beside(truth.table)),
        partial=False,
        role=role,
    )


def _columns(staged: Staged, alias: str, keys: Collection[str] = ("id",)) -> str:
    # An empty set of labels is a value, so a missing one must stay apart from it.
    may_be_null = ("actual", "predicted") if staged.source.holds_sets else ()
    return ", ".join(
        f"{alias}.{role}" if role in may_be_null else f"{never_null(role, alias)} AS {role}"
        for role in staged.columns
        if role not in keys and not is_unused_id(role)
    )


def _without_trailing_lines(staged: Staged) -> int:
    """The number of rows, less the empty lines that end a one-column file."""
    if not staged.source.tables[-1].keeps_empty_lines:
        return staged.size
    role = next(iter(staged.source.columns))
    length: int = staged.database.value(
        f"SELECT coalesce(max(rowid) + 1, 0) FROM {staged.table} WHERE {trimmed(f'{role}::VARCHAR')} <> ''"
    )
    return length
