"""Last rows that repeat the first, which a distributed sampler adds so that every device gets as many."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from marksheet.config.schema import Evaluation
from marksheet.counting.staging import Staged, stage
from marksheet.errors import MarksheetError
from marksheet.sources.columns import Sources, design_suspects
from marksheet.sources.source import Source
from marksheet.sources.views import SomeRows


class Padding(NamedTuple):
    staged: Staged
    rows: int


def find_padding(source: Source, id_column: int) -> Padding | None:
    """None if any other id recurs. The classes must repeat too, as files that are joined may each count from 0."""
    if not source.has_order:
        return None
    side = next(role for role in ("actual", "predicted", "ranked", *source.score_roles) if role in source.columns)
    staged = stage(source.with_columns({"id": id_column, "value": source.columns[side]}))
    database, table = source.database, staged.table
    distinct = database.value(f"SELECT count(DISTINCT id) FROM {table}")
    extra = staged.size - distinct
    is_padded = 0 < extra < distinct and database.value(
        f"""SELECT bool_and(head = tail AND head.id <> '')
        FROM {table} head JOIN {table} tail ON tail.rowid = head.rowid + {distinct}"""
    )
    database.drop(table)
    return Padding(staged, extra) if is_padded else None


def refuse_padding(source: Source, id_column: int) -> None:
    if padding := find_padding(source, id_column):
        staged, rows = padding
        raise MarksheetError(
            f"{staged.place(staged.size - rows)}: the last {'row repeats' if rows == 1 else f'{rows:,} rows repeat'} "
            f"the first, with the same ids in column {source.describe(id_column)}. A distributed sampler pads a test "
            "set in this way, which counts those examples twice. Leave the copies out with `padding: drop` or, if "
            "they are other examples, set `columns: {id: false}`."
        )


def drop_padding(sources: Sources, settings: Evaluation) -> tuple[Sources, int]:
    """The sources without it, and its number of rows. A source without ids loses it if it is as long as the other."""
    found = [padding for source in sources.all for padding in _paddings(source)] if settings.padding else []
    if not found:
        return sources, 0
    padded, rows = found[0].staged.size, found[0].rows
    kept = [_first_rows(source, padded - rows, if_length_is=padded) for source in sources.all]
    return replace(sources, predictions=kept[0], truth=kept[-1]), rows


def _paddings(source: Source) -> list[Padding]:
    columns = [source.columns["id"]] if "id" in source.columns else design_suspects(source, "id")
    return [padding for column in columns if (padding := find_padding(source, column))]


def _first_rows(source: Source, rows: int, if_length_is: int) -> Source:
    database = source.database
    staged = stage(source.with_columns({"value": next(iter(source.columns.values()))}))
    database.drop(staged.table)
    if staged.size != if_length_is:
        return source
    marks = (
        database.table(f"SELECT range < {rows} AS is_kept FROM range({start}, {end})")
        for start, end in pairwise(staged.starts)
    )
    kept = Source([SomeRows(*each, choice="padding") for each in zip(source.tables, marks, strict=True)])
    kept.columns = source.columns
    return kept
