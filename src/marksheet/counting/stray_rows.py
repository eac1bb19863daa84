"""Rows that are not single examples: headers, notes, totals and counts."""

import re
from collections import Counter
from collections.abc import Iterator

from marksheet.config.schema import Settings
from marksheet.errors import MarksheetError, quoted
from marksheet.sources.columns import Sources
from marksheet.sources.names import Wanted, is_index
from marksheet.sources.source import RawCells, Source
from marksheet.sources.table import Table
from marksheet.spelling import Vocabulary, clean, loose, loose_name, whole_number

_TOTAL = re.compile(r"((grand |sub)?totals?|sum|all):?", re.IGNORECASE)
_ENOUGH_TO_STAND_OUT = 30
_ROWS_PEEKED = 2000


def refuse_stray_rows(cells: RawCells, sources: Sources, settings: Settings) -> None:
    """Only undeclared values are suspects, so `labels` settles any doubt."""
    declared = Vocabulary(
        [*(settings.labels or {}), *settings.recode.actual, *settings.recode.predicted, *settings.blank]
    )
    for role, raw, problem in _suspects(cells, sources, settings):
        if not declared.find(clean(raw)):
            source = sources.truth if role == "actual" else sources.predictions
            raise MarksheetError(
                f"{source.place_of(role, raw)}: {quoted(clean(raw))} {problem}. Mend or remove the row or, if it is a "
                "class, declare it in `labels`."
            )


def _suspects(cells: RawCells, sources: Sources, settings: Settings) -> Iterator[tuple[str, str, str]]:
    """Each as its column's role, its value, and what it looks like."""
    actual: Counter[str] = Counter()
    predicted: Counter[str] = Counter()
    for (truth, answer), n in cells.items():
        actual[truth] += n
        predicted[answer] += n
    free_text = settings.unknown_predictions == "wrong" or "predicted" not in sources.predictions.columns
    for role, values in [("actual", actual)] + [("predicted", predicted)] * (not free_text):
        for raw, value in zip(values, map(clean, values), strict=True):
            if "\n" in value or "\r" in value or (value.startswith('"') and value.count('"') == 1):
                yield role, raw, "seems to start with an unclosed quote"
    if raw := _repeated_header(cells, actual, sources):
        yield "actual", raw, "repeats the header, as when files are pasted together"
    if settings.labels is None and (raw := _row_apart(cells, actual, predicted)):
        yield "actual", raw, "has no class in common with any other row, so it looks like a header, a note or a total"


def _repeated_header(cells: RawCells, actual: Counter[str], sources: Sources) -> str:
    """A column may be named after a class, as `spam` often is, so both values must be their column's heading."""
    ours, theirs = sources.truth.heading("actual"), sources.predictions.heading("predicted")
    suspects = {raw for raw in actual if ours and loose_name(raw) == ours and whole_number(clean(raw)) is None}
    for (truth, answer), n in cells.items():
        is_always = truth in suspects and n == actual[truth] and loose_name(answer) == theirs
        if is_always and (ours != theirs or 20 * n < cells.total()):
            return truth
    return ""


def _row_apart(cells: RawCells, actual: Counter[str], predicted: Counter[str]) -> str:
    """The actual value of a lone row whose two values occur nowhere else, where that is unusual."""
    once = [raw for raw, n in actual.items() if n == 1 and clean(raw)]
    actual_keys, predicted_keys = ({loose(clean(raw)) for raw in side} for side in (actual, predicted))
    for (truth, answer), n in cells.items():
        if n == 1 == actual[truth] and loose(clean(truth)) not in predicted_keys:
            is_new_answer = bool(clean(answer)) and predicted[answer] == 1 and loose(clean(answer)) not in actual_keys
            stands_out = len(once) == 1 and cells.total() >= _ENOUGH_TO_STAND_OUT
            if _TOTAL.fullmatch(clean(truth)) or (is_new_answer and stands_out):
                return truth
    return ""


def count_column(table: Table, sides: set[int], others: set[int]) -> int | None:
    """The column that seems to hold counts: whole numbers beside columns that, together, never repeat."""
    columns = [index for index, name in enumerate(table.names) if index in sides or index or not is_index(name)]
    spare = [index for index in columns if index not in sides | others]
    named = [index for index in Wanted("count").among(table.names) if index in spare]
    column = named[0] if named else columns[-1] if spare == columns[-1:] else None
    if column is None or Wanted("id").among([table.names[column]]):
        return None
    keys = [index for index in columns if index != column]
    rows = table.query(f"SELECT {', '.join(map(table.text, [column, *keys]))}", f"LIMIT {_ROWS_PEEKED}")
    counts = [whole_number(clean(row[0] or "")) for row in rows]
    numbers = [count for count in counts if count is not None and count >= 0]
    if len(numbers) < max(len(rows), 2) or len({row[1:] for row in rows}) < len(rows):
        return None
    has_ids = any(len({row[at] for row in rows}) == len(rows) for at, key in enumerate(keys, 1) if key not in sides)
    numbers_rows = numbers == list(range(numbers[0], numbers[0] + len(rows)))
    return None if has_ids or numbers_rows or sum(numbers) <= len(rows) * (1 if named else 3) else column


def refuse_undeclared_counts(source: Source) -> None:
    sides = {column for role, column in source.columns.items() if role in ("actual", "predicted")}
    if len(sides) == 2 and not source.columns.keys() & {"count", "id"}:
        column = count_column(source.tables[0], sides, set(source.columns.values()))
        if column is not None:
            raise MarksheetError(
                f"{source} looks like a table of counts: no row repeats, and column {source.describe(column)} holds "
                f"whole numbers. Set `columns: {{count: {source.names[column] or column + 1}}}`, or remove that column "
                "if each row is one example."
            )


def refuse_total_of_counts(source: Source, settings: Settings) -> None:
    """A row that totals others would count their examples again. SQL's ROLLUP and CUBE add such rows."""
    database, table = source.database, source.staged
    total = database.value(f"SELECT sum(n) FROM {table}")
    declared = Vocabulary(settings.labels or {})
    predicted = "predicted" if "predicted" in source.columns else "'?'"
    suspects = f"""SELECT rowid, actual, n FROM {table} t WHERE n > 0 AND {total} IN (2 * n, 3 * n, 4 * n)
        AND (trim(actual) <> '' OR trim({predicted}) IN ('', '?'))
        AND (trim(actual) = '' OR (SELECT count(*) FROM {table} WHERE t.actual IN (actual, {predicted})) = 1)"""
    for row, actual, n in database.rows(suspects):
        value = clean(actual)
        is_last_of_several = row == source.size - 1 > 2 and total == 2 * n
        if not declared.find(value) and (not value or _TOTAL.fullmatch(value) or is_last_of_several):
            raise MarksheetError(
                f"{source.place(row)}: this row's count of {n:,} is the total of the other rows, so every example "
                "would be counted again. Remove the row, or declare `labels` if it is a class."
            )
    blank = f"trim({predicted}) = ''"
    by_class = f"""SELECT 2 * sum(n) FILTER ({blank}) = sum(n) AS is_half, min(rowid) FILTER ({blank}) AS row
        FROM {table} GROUP BY actual"""
    for (row,) in database.rows(
        f"SELECT min(row) FROM ({by_class}) HAVING count(*) > 1 AND count(*) = count(*) FILTER (is_half)"
    ):
        if total >= _ENOUGH_TO_STAND_OUT:
            raise MarksheetError(
                f"{source.place(row)}: for every class, the row with no prediction totals that class's other rows. "
                "Remove these subtotals, which would be counted as unanswered."
            )
