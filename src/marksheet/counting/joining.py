"""Put each example's actual class and prediction on one row."""

from dataclasses import dataclass, replace

from marksheet.config.schema import Evaluation
from marksheet.counting.bins import put_in_bins
from marksheet.counting.guards.counts import refuse_bad_counts, refuse_totals
from marksheet.counting.guards.joins import (
    refuse_few_matches,
    refuse_other_order,
    refuse_unequal_lengths,
    refuse_unsure_order,
)
from marksheet.counting.guards.rows import refuse_bad_ids, refuse_bad_scores, refuse_no_rows
from marksheet.counting.ids import id_column
from marksheet.counting.row_order import find_disorders
from marksheet.counting.staging import Staged, add_counts, stage
from marksheet.sources.columns import Sources
from marksheet.sources.shared_columns import is_unused_id
from marksheet.sources.source import Source, is_score
from marksheet.sources.table import SPACE


@dataclass(frozen=True)
class Joined:
    table: str
    id_role: str | None = None  # of the column that the sources were joined on, which is the table's `id`
    predictions_dropped: int = 0
    truths_dropped: int = 0

    @property
    def in_order(self) -> bool:
        """Whether rowid follows the sources."""
        return self.id_role is None


def join(sources: Sources, evaluation: Evaluation) -> Joined:
    predictions = _staged(sources.predictions, evaluation)
    truth = predictions if sources.truth is sources.predictions else _staged(sources.truth, evaluation)
    if sources.predictions.score_roles:
        refuse_bad_scores(predictions)
    if "count" in sources.predictions.columns:
        refuse_bad_counts(predictions)
        add_counts(predictions)
        refuse_totals(predictions, evaluation)
    if truth is predictions:
        return Joined(predictions.table)
    joined = _by_id(predictions, truth, evaluation.partial) if evaluation.columns.id else _by_order(predictions, truth)
    predictions.database.drop(predictions.table, truth.table)
    return joined


def _staged(source: Source, evaluation: Evaluation) -> Staged:
    staged = stage(source)
    refuse_no_rows(staged)
    if "id" in source.columns:
        refuse_bad_ids(staged)
    for role, column in evaluation.slice_columns.items():
        if column.bins and role in source.columns:
            put_in_bins(staged, role, column.bins, evaluation.blank)
    return staged


def _by_id(predictions: Staged, truth: Staged, partial: bool, role: str = "id") -> Joined:
    database = predictions.database
    table = database.table(
        f"""SELECT coalesce(t.id, p.id) AS id, {_columns(truth, "t")}, {_columns(predictions, "p")}
        FROM {truth.table} t {"INNER" if partial else "FULL"} JOIN {predictions.table} p ON t.id = p.id"""
    )
    size = database.value(f"SELECT count(*) FROM {table}")
    matched = size if partial else truth.size + predictions.size - size
    refuse_few_matches(predictions, truth, matched, partial)
    dropped = (predictions.size - matched, truth.size - matched) if partial else (0, 0)
    return Joined(table, role, *dropped)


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
    table = predictions.database.table(
        f"""SELECT {_columns(truth, "t")}, {_columns(predictions, "p")}
        FROM {truth.table} t POSITIONAL JOIN {predictions.table} p
        WHERE t.rowid < {max(lengths)} AND p.rowid < {max(lengths)}"""
    )
    return Joined(table)


def _by_undeclared_id(predictions: Staged, truth: Staged, role: str) -> Joined | None:
    """Predictions that are numbered in order may just be counting their rows, beside a truth that was shuffled."""
    ours, theirs = (id_column(each.source, each.source.columns[role]) for each in (predictions, truth))
    if ours is None or theirs is None or ours.name != theirs.name or ours.counts_rows:
        return None
    if ours.ids is None or theirs.ids is None or ours.ids.signature != theirs.ids.signature:
        return None
    return _by_id(
        replace(predictions, table=ours.ids.beside(predictions.table)),
        replace(truth, table=theirs.ids.beside(truth.table)),
        partial=False,
        role=role,
    )


def _columns(staged: Staged, alias: str) -> str:
    return ", ".join(
        f"{alias}.{role}" if is_score(role) else f"coalesce({alias}.{role}, '') AS {role}"
        for role in staged.columns
        if role != "id" and not is_unused_id(role)
    )


def _without_trailing_lines(staged: Staged) -> int:
    """The number of rows, less the empty lines that end a one-column file."""
    if not staged.source.tables[-1].keeps_empty_lines:
        return staged.size
    role = next(iter(staged.source.columns))
    length: int = staged.database.value(
        f"SELECT coalesce(max(rowid) + 1, 0) FROM {staged.table} WHERE trim({role}::VARCHAR, {SPACE}) <> ''"
    )
    return length
