"""Line up two evaluations where an example may occur in several repeats of either."""

from marksheet.counting.rows import MatchedRows
from marksheet.counting.spelling_in_sql import id_key

# Where both have an example equally often, its turns pair off. Otherwise each of ours meets all of theirs, in shares.
TURNS_MEET = "(a.turn = b.turn OR a.turns <> b.turns)"
SHARE = "if(a.turns = b.turns, 1, 1 / b.turns)"


def with_turns(rows: MatchedRows, key: str, table: str | None = None) -> str:
    """SQL for the rows, with `key` as their id, which `turn` of how many `turns` each is, and their own `rowid`."""
    return f"""(SELECT *, row_number() OVER (PARTITION BY id ORDER BY {rows.repeat_order}, rowid) AS turn,
            count(*) OVER (PARTITION BY id) AS turns
        FROM (SELECT COLUMNS(lambda name: name NOT IN ('id', 'rowid')), rowid AS rowid, {key} AS id
            FROM {table or rows.table}))"""


def by_undeclared_id(rows: MatchedRows) -> str | None:
    if rows.sampling.has_ids:
        return with_turns(rows, "example_key")
    if rows.settings.columns.id:
        return with_turns(rows, id_key("id"))
    ids = rows.id_columns[0].ids if rows.id_columns else None
    return with_turns(rows, id_key("id"), ids.beside(rows.table)) if ids else None


def by_place(rows: MatchedRows) -> str | None:
    if not (rows.in_order and rows.sources.predictions.has_order):
        return None
    within = "PARTITION BY repeat" if rows.sampling.repeats and rows.sampling.columns.examples_recur else ""
    return with_turns(rows, f"row_number() OVER ({within} ORDER BY rowid)")
