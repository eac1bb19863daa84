"""Put each example's actual class and prediction on one row."""

from dataclasses import dataclass

from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.sources.source import Source, is_score
from marksheet.sources.table import SPACE
from marksheet.spelling import NUMBER


@dataclass(frozen=True)
class Joined:
    table: str
    in_order: bool = True  # whether rowid follows the files
    predictions_dropped: int = 0
    truths_dropped: int = 0


def prepare_ids(source: Source) -> None:
    """Spell the staged ids one way, and check that each names one row."""
    database, table = source.database, source.staged
    database.rows(f"UPDATE {table} SET id = {_id('id')} WHERE NOT regexp_full_match(id, '[0-9a-dA-Df-zF-Z_-]*')")
    source.refuse_row("id = ''", "id", "Every row needs an id.")
    # Hashes are far lighter than texts, and nearly always settle it.
    if database.value(f"SELECT count(*) > count(DISTINCT hash(id)) FROM {table}"):
        repeats = f"SELECT id, count(*), max(rowid) FROM {table} GROUP BY id HAVING count(*) > 1 ORDER BY 3 LIMIT 1"
        for value, times, row in database.rows(repeats):
            raise MarksheetError(
                f"{source.place(row)}: the id {quoted(value)} occurs {times:,} times, which would count one example "
                "more than once. Remove the repeats, or check columns.id."
            )


def join_by_id(predictions: Source, truth: Source, partial: bool) -> Joined:
    database = predictions.database
    columns = [*_columns(truth, "t"), *_columns(predictions, "p")]
    table = database.table(
        f"""SELECT coalesce(t.id, p.id) AS id, {", ".join(columns)}
        FROM {truth.staged} t {"" if partial else "FULL"} JOIN {predictions.staged} p ON t.id = p.id"""
    )
    size = database.value(f"SELECT count(*) FROM {table}")
    matched = size if partial else truth.size + predictions.size - size
    if not matched or (not partial and matched * 2 < max(truth.size, predictions.size)):
        first = [
            quoted_list(row[0] for row in database.rows(f"SELECT id FROM {source.staged} LIMIT 3"))
            for source in (predictions, truth)
        ]
        raise MarksheetError(
            f"Only {matched:,} ids are in both {predictions} ({predictions.size:,} rows: {first[0]}, …) and {truth} "
            f"({truth.size:,} rows: {first[1]}, …). Check columns.id"
            + (", or set `partial: true` to score just those." if matched else ".")
        )
    dropped = (predictions.size - matched, truth.size - matched) if partial else (0, 0)
    return Joined(table, False, *dropped)


def join_by_order(predictions: Source, truth: Source) -> Joined:
    database = predictions.database
    for source in (predictions, truth):
        _refuse_gaps_between_shards(source)
    lengths = _without_trailing_lines(predictions), _without_trailing_lines(truth)
    length = max(lengths)
    if length > min(predictions.size, truth.size):
        raise MarksheetError(
            f"{predictions} has {lengths[0]:,} rows and {truth} has {lengths[1]:,}. Without ids they are paired by row "
            "order, which needs equal lengths. Name an id column as columns.id, or check `header`."
        )
    both = f"{truth.staged} t POSITIONAL JOIN {predictions.staged} p"
    if "unused_id" in truth.columns:
        _refuse_other_order(predictions, truth, both)
    columns = ", ".join([*_columns(truth, "t"), *_columns(predictions, "p")])
    return Joined(database.table(f"SELECT {columns} FROM {both} WHERE t.rowid < {length} AND p.rowid < {length}"))


def _refuse_other_order(predictions: Source, truth: Source, both: str) -> None:
    """Stop if the two have mostly the same ids, each once, but not on the same rows."""
    database = predictions.database
    differ = f"t.unused_id <> p.unused_id AND {_id('t.unused_id')} <> {_id('p.unused_id')}"
    row = database.value(f"SELECT min(t.rowid) FROM {both} WHERE {differ}")
    if row is None:
        return
    ids = [f"SELECT {_id('unused_id')} FROM {source.staged}" for source in (predictions, truth)]
    if 2 * database.value(f"SELECT count(*) FROM ({ids[0]} INTERSECT {ids[1]})") > truth.size:
        column = truth.columns["unused_id"]
        raise MarksheetError(
            f"{predictions.place(row)} and {truth.place(row)} differ in column {truth.describe(column)}, so the rows "
            f"are not in the same order. Join on it with `columns: {{id: {truth.names[column] or column + 1}}}` or, "
            "if it is not an id, set `row_order: true`."
        )


def _columns(source: Source, alias: str) -> list[str]:
    return [
        f"{alias}.{role}" if is_score(role) else f"coalesce({alias}.{role}, '') AS {role}"
        for role in source.columns
        if role not in ("id", "unused_id")
    ]


def _refuse_gaps_between_shards(source: Source) -> None:
    if source.tables[0].keeps_empty_lines and len(source.tables) > 1:
        role = next(iter(source.columns))
        source.refuse_row(
            f"rowid + 1 IN {tuple(source.starts[:-1])} AND trim(coalesce({role}::VARCHAR, ''), {SPACE}) = ''",
            role,
            "At the end of a shard, that could be a missing value or a stray line. Remove it, or join the shards.",
        )


def _without_trailing_lines(source: Source) -> int:
    """The number of rows, less the empty lines that end a one-column file."""
    if not source.tables[-1].keeps_empty_lines:
        return source.size
    filled = f"trim({next(iter(source.columns))}::VARCHAR, {SPACE}) <> ''"
    return int(source.database.value(f"SELECT coalesce(max(rowid) + 1, 0) FROM {source.staged} WHERE {filled}"))


def _id(column: str) -> str:
    """Ids match as text, except that `1.0` and `1.000e+00` are `1`."""
    text = f"nfc_normalize(trim({column}, {SPACE}))"
    number = f"TRY_CAST({text} AS DOUBLE)"
    return f"""CASE WHEN regexp_full_match({text}, '-?(0|[1-9][0-9]*)\\.0*') THEN split_part({text}, '.', 1)
        WHEN regexp_full_match({text}, '{NUMBER}') AND regexp_matches({text}, '[eE][+-]') AND abs({number}) < 9e15
            AND {number} = trunc({number}) THEN {number}::BIGINT::VARCHAR
        ELSE {text} END"""
