"""Count the pairs of actual and predicted values: in the kept rows, or in one pass over the source."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from marksheet import limits
from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError
from marksheet.examples.classes import SIDES, ValueCounts, refuse_too_many_cells
from marksheet.examples.design_columns import choose_recurring_id, may_have_recurring_ids
from marksheet.examples.shortcuts import IdSample
from marksheet.examples.staging import examples_in_each
from marksheet.examples.table import Rows
from marksheet.readers.columns import Sources, design_suspects
from marksheet.readers.source import Source
from marksheet.spelling import clean


def _statement(rows: str, examples: str, samples: Iterable[str] = ()) -> str:
    lists = "".join(f", list({each}) FILTER ({each} IS NOT NULL)" for each in samples)
    return f"SELECT actual, predicted, {examples}{lists} FROM {rows} GROUP BY 1, 2 LIMIT {limits.MATRIX_CELLS + 1}"


def count_kept(source: Source, rows: Rows) -> ValueCounts:
    cells = rows.database.rows(_statement(rows.table, f"sum({examples_in_each(source)})"))
    refuse_too_many_cells(len(cells), source)
    return Counter({(actual, predicted): n for actual, predicted, n in cells})


def _has_only_classes(source: Source, settings: Evaluation) -> bool:
    return source.columns.keys() == set(SIDES) and not (source.is_grouped or settings.files_are_repeats)


def count_in_memory(source: Source, settings: Evaluation) -> ValueCounts | None:
    """Where a frame can count its own pairs, without the engine."""
    is_plain = len(source.tables) == 1 and _has_only_classes(source, settings)
    return source.tables[0].count_pairs(*(source.columns[each] for each in SIDES)) if is_plain else None


def count_in_one_pass(sources: Sources, settings: Evaluation, in_memory: ValueCounts | None) -> ValueCounts | None:
    """None where the rows must be kept. A column of ids that recur is given its role on the way."""
    source = sources.predictions
    if not _has_only_classes(source, settings):
        return None
    ids = design_suspects(source, "id") if may_have_recurring_ids(sources, settings) else []
    cells, ids_may_recur = None, bool(ids)
    if ids and source.is_files:
        with suppress(MarksheetError):  # a column that is not in use may hold anything
            cells, ids_may_recur = _count(IdSample(source, ids))
    if cells is None:
        cells = _count(IdSample(source, ()))[0] if in_memory is None else in_memory
    return None if ids_may_recur and choose_recurring_id(sources, settings) else cells


def _count(ids: IdSample) -> tuple[ValueCounts, bool]:
    """The cells, and whether any of the sampled ids recur."""
    source, statement = ids.source, _statement("source", "count(*)", ids.samples.values())
    cells: ValueCounts = Counter()
    sampled: list[list[int]] = [[] for _ in ids.samples]
    for table in source.tables:
        # Telling a blank row from an unlabelled one means reading every column, so it waits until there is one.
        rows = source.query(table, statement, source.columns, keep_blank_rows=True)
        if any(not clean(f"{actual or ''}{predicted or ''}") for actual, predicted, *_ in rows):
            rows = source.query(table, statement, source.columns)
        for actual, predicted, n, *keys in rows:
            cells[actual or "", predicted or ""] += n
            for so_far, more in zip(sampled, keys, strict=True):
                so_far += more or ()
        refuse_too_many_cells(len(cells), source)
    return cells, any(len(set(keys)) < len(keys) for keys in sampled)
