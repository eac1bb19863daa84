"""Last rows that repeat the first, which a distributed sampler adds so that every device gets as many."""

from dataclasses import replace

from marksheet.config.schema import Evaluation
from marksheet.counting.selecting import some_rows
from marksheet.counting.staging import Staged, stage
from marksheet.errors import MarksheetError, Question
from marksheet.sources.columns import Sources, design_suspects
from marksheet.sources.source import Source


def refuse_padding(source: Source, id_column: int) -> None:
    """Only where no other id recurs. The classes must repeat too, as files that are joined may each count from 0."""
    staged = _staged(source, id_column)
    database, table = source.database, staged.table
    distinct = database.value(f"SELECT count(DISTINCT id) FROM {table}")
    rows = staged.size - distinct
    is_padded = f"""SELECT bool_and(head = tail AND head.id <> '')
        FROM {table} head JOIN {table} tail ON tail.rowid = head.rowid + {distinct}"""
    if 0 < rows < distinct and database.value(is_padded):
        raise Question(
            f"{staged.place(distinct)}: the last {'row repeats' if rows == 1 else f'{rows:,} rows repeat'} the first, "
            f"with the same ids in column {source.describe(id_column)}. A distributed sampler pads a test set in this "
            "way, which counts those examples twice. Leave the copies out with `padding: drop` or, if they are other "
            "examples, set `columns: {id: false}`.",
            {"Leave the copies out": {"padding": "drop"}, "They are other examples": {"columns": {"id": False}}},
        )
    database.drop(table)


def drop_padding(sources: Sources, settings: Evaluation) -> tuple[Sources, int]:
    """The sources without the rows that repeat an earlier one's id and class, and the number of those."""
    if not settings.padding:
        return sources, 0
    database = sources.predictions.database
    columns = [[each.columns["id"]] if "id" in each.columns else design_suspects(each, "id") for each in sources.all]
    if not any(columns) or not all(each.has_order for each in sources.all):
        raise MarksheetError(f"{sources.predictions}: `padding` needs ids, in rows of a fixed order. Name columns.id.")
    every = [_staged(source, found[0] if found else None) for source, found in zip(sources.all, columns, strict=True)]
    with_ids = [each for each in every if "id" in each.source.columns]
    kept, dropped, chosen_rows = [], 0, sources.chosen_rows
    for source, staged in zip(sources.all, every, strict=True):
        # A source without ids loses the same rows as the other, if it is as long.
        judge = next((each for each in (staged, *with_ids) if each in with_ids and each.size == staged.size), None)
        is_first = "row_number() OVER (PARTITION BY id, value ORDER BY rowid) = 1 OR id = ''" if judge else "true"
        marks = database.table(f"SELECT {is_first} AS is_kept FROM {(judge or staged).table} ORDER BY rowid")
        kept.append(some_rows(source, marks, staged.starts, choice="padding"))
        dropped = max(dropped, database.value(f"SELECT count(*) FROM {marks} WHERE NOT is_kept"))
        if source is sources.predictions:
            rows = chosen_rows or f"(SELECT range AS row FROM range({staged.size}))"
            chosen_rows = database.table(f"SELECT row FROM {rows} POSITIONAL JOIN {marks} WHERE is_kept ORDER BY row")
    database.drop(*(each.table for each in every))
    return replace(sources, predictions=kept[0], truth=kept[-1], chosen_rows=chosen_rows), dropped


def _staged(source: Source, id_column: int | None) -> Staged:
    side = next(role for role in ("actual", "predicted", "ranked", *source.score_roles) if role in source.columns)
    return stage(
        source.with_columns({"value": source.columns[side]} | ({} if id_column is None else {"id": id_column}))
    )
