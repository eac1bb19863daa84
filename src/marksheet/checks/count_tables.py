"""Tables of counts: one that is not declared, a count that is none, and rows that total other rows."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from marksheet import limits
from marksheet.checks.stray_rows import ENOUGH_TO_STAND_OUT, TOTAL
from marksheet.config.schema import Settings
from marksheet.config.sources import Columns
from marksheet.errors import MarksheetError, Question
from marksheet.examples.staging import Staged
from marksheet.readers.names import OFTEN_ROW_NUMBERS, ColumnRequest, are_row_numbers, is_index
from marksheet.readers.source import Source
from marksheet.readers.sql_text import trimmed
from marksheet.readers.table import SourceTable
from marksheet.spelling import Vocabulary, clean, loose, loose_name, whole_number

_Values = Sequence[str]

_ROWS_PEEKED = 2000
_MOST_SPARE_COLUMNS = 4  # in a table of counts whose count has no usual name: itself, groups and shares
# pandas and Polars give these names to a last column of counts, but features have them too.
_ALSO_FEATURES = ("size", "len")
_UNNAMED = "0"  # what pandas writes above counts that have no name
_SHARE_NAME = re.compile(r"%|pct|perc|share|prop")
_FRACTION = re.compile(r"-?[0-9]*[.,][0-9]*[1-9][0-9]*([eE]-?[0-9]+)?|[0-9.,]+ ?%")
_THOUSANDS = re.compile(r"[0-9]{1,3}([,. \xa0'][0-9]{3})+")
# Examples that should repeat this often fail to, by chance, in about one file of a thousand.
_TELLING_REPEATS = 7
# In a table of counts most classes have several rows, and groups are few: up to 2 in 3 rows, or 31 in 100.
_ROWS_FOR_EACH = 3 / 2
_GROWTH_OF_GROUPS = 3 / 4
# With no name to go by, the counts must look like a model's: several cells, and far more on the diagonal.
_CELLS_OF_A_MATRIX = 4
_TIMES_AS_MANY_RIGHT = 3
# With fewer rows than this, the last is half of the whole too often by chance.
_ROWS_FOR_AN_UNNAMED_TOTAL = 4


def refuse_undeclared_counts(source: Source, columns: Columns) -> None:
    sides = {column for role, column in source.columns.items() if role in ("actual", "predicted")}
    if len(sides) == 2 and columns.count is None and not columns.id:
        column = count_column(source.tables[0], sides, set(source.columns.values()))
        if column is not None:
            raise Question(
                f"{source} looks like a table of counts: no row repeats, and column {source.describe(column)} holds "
                f"whole numbers. Set `columns: {{count: {source.names[column] or column + 1}}}` or, if each row is one "
                "example, `columns: {count: false}`.",
                {
                    "Each row stands for that many examples": {
                        "columns": {"count": source.names[column] or str(column + 1)}
                    },
                    "Each row is one example": {"columns": {"count": False}},
                },
            )


def count_column(table: SourceTable, sides: set[int], others: set[int]) -> int | None:
    """The column that seems to hold counts: whole numbers beside classes and groups that, together, never repeat."""
    columns = [at for at, name in enumerate(table.names) if at or at in sides or not is_index(name)]
    columns = [at for at in columns if at in sides | others or not _numbers_rows(table, at)]
    spare = [column for column in columns if column not in sides | others]
    suspects = [column for column in ColumnRequest("count").among(table.names) if column in spare]
    if not suspects and len(spare) <= _MOST_SPARE_COLUMNS:
        suspects = [column for column in reversed(spare) if not ColumnRequest("id").among([table.names[column]])]
    for suspect in suspects:
        counts = _counts_in(table, suspect)
        # A dict's unused columns may be of any length.
        if counts and len(rows := table.head(columns, _ROWS_PEEKED)) == len(counts):
            values = dict(zip(columns, zip(*rows, strict=True), strict=True))
            classes = [values.pop(side) for side in sides]
            del values[suspect]
            # A column of fractions may be a share or a mean of what was counted, or else one more group.
            groups = {at: each for at, each in values.items() if at in others or not _is_measure(table.names[at], each)}
            name, is_last = loose_name(table.names[suspect]), all(at < suspect for at in groups)
            if any(_are_counted(name, is_last, counts, classes, list(each.values())) for each in (groups, values)):
                return suspect
    return None


def _numbers_rows(table: SourceTable, column: int) -> bool:
    """As reset_index does, to a table of counts too."""
    if loose_name(table.names[column]) not in OFTEN_ROW_NUMBERS:
        return False
    return are_row_numbers([clean(text) for (text,) in table.head([column], _ROWS_PEEKED)])


def _counts_in(table: SourceTable, column: int) -> list[int]:
    """Empty unless every value could be a count, and they are neither flags nor row numbers."""
    texts = [clean(text) for (text,) in table.head([column], _ROWS_PEEKED)]
    is_named = ColumnRequest("count").among([table.names[column]])
    texts = [
        re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text) and (is_named or not re.search("^0|[.]", text)) else text
        for text in texts
    ]
    counts = [value for value in map(whole_number, texts) if value is not None and value >= 0]
    if len(counts) < max(len(texts), 2):
        return []
    count_up = counts == list(range(counts[0], counts[0] + len(counts)))
    return [] if count_up or max(counts) <= 1 else counts


def _is_measure(name: str, values: _Values) -> bool:
    return bool(_SHARE_NAME.search(name.casefold())) or any(_FRACTION.fullmatch(clean(value)) for value in values)


def _are_counted(
    name: str, is_last: bool, counts: list[int], classes: Sequence[_Values], groups: Sequence[_Values]
) -> bool:
    rows = len(counts)
    if len(set(zip(*classes, *groups, strict=True))) < rows:
        return False
    if _repeats_expected([*classes, *groups]) >= _TELLING_REPEATS:
        return True
    if len(set(zip(*groups, strict=True))) > rows**_GROWTH_OF_GROUPS:
        return False
    is_named = (bool(ColumnRequest("count").among([name])) and name not in _ALSO_FEATURES) or (
        name == _UNNAMED and is_last
    )
    fewer, more = sorted(len(set(side)) for side in classes)
    if rows < _ROWS_FOR_EACH * fewer:
        return is_named and not groups
    is_size_of_cells = name in _ALSO_FEATURES and is_last and rows >= _ROWS_FOR_EACH * more
    return is_named or is_size_of_cells or _are_mostly_right(counts, classes)


def _repeats_expected(columns: Sequence[_Values]) -> float:
    """How many pairs of rows would be equal, if each row were an example with independent values."""
    pairs = math.comb(len(columns[0]), 2)
    chances = (sum(math.comb(n, 2) for n in Counter(column).values()) / pairs for column in columns)
    return pairs * math.prod(chances)


def _are_mostly_right(counts: list[int], classes: Sequence[_Values]) -> bool:
    right: list[int] = []
    wrong: list[int] = []
    for n, one, other in zip(counts, *classes, strict=True):
        (right if loose(clean(one)) == loose(clean(other)) else wrong).append(n)
    if len(counts) < _CELLS_OF_A_MATRIX or not right or not wrong:
        return False
    return fmean(right) >= _TIMES_AS_MANY_RIGHT * fmean(wrong)


def refuse_bad_counts(staged: Staged) -> None:
    number = "TRY_CAST(count AS DOUBLE)"
    is_whole = f"coalesce({number} BETWEEN 0 AND 1e15 AND {number} = trunc({number}), false)"
    # 1.000 is a thousand in much of Europe, and one elsewhere.
    is_ambiguous = r"regexp_full_match(trim(count), '[1-9][0-9]{0,2}\.[0-9]{3}')"
    problem = "A count is a whole number from 0 up, without thousands separators."
    staged.refuse(f"NOT {is_whole} OR {is_ambiguous}", "count", problem)


def refuse_totals(staged: Staged, settings: Settings) -> None:
    """A row that totals others would count their examples again. SQL's ROLLUP and CUBE add such rows."""
    total = staged.database.value(f"SELECT sum(n) FROM {staged.table}")
    if total > limits.EXAMPLES:
        raise MarksheetError(
            f"{staged.source.where('count')} adds up to more than the limit of {limits.EXAMPLES:,} examples."
        )
    has_predictions = "predicted" in staged.source.columns
    _refuse_grand_total(staged, settings, total, "predicted" if has_predictions else "'?'")
    if has_predictions and total >= ENOUGH_TO_STAND_OUT:
        _refuse_subtotals(staged)


def _refuse_grand_total(staged: Staged, settings: Settings, total: int, predicted: str) -> None:
    """It is half of the table's sum, or a third or a quarter where there are subtotals too."""
    suspects = staged.database.rows(
        f"""SELECT rowid, actual, n FROM {staged.table} t
        WHERE n > 0 AND {total} IN (2 * n, 3 * n, 4 * n)
            AND CASE WHEN {trimmed("actual")} = '' THEN {trimmed(predicted)} IN ('', '?')
                ELSE (SELECT count(*) FROM {staged.table} WHERE t.actual IN (actual, {predicted})) = 1 END"""
    )
    declared = Vocabulary(settings.labels or {})
    for row, actual, n in suspects:
        value = clean(actual)
        is_last_of_several = row == staged.size - 1 and staged.size >= _ROWS_FOR_AN_UNNAMED_TOTAL
        looks_like_total = not value or TOTAL.fullmatch(value) or (is_last_of_several and total == 2 * n)
        if looks_like_total and not declared.find(value):
            raise MarksheetError(
                f"{staged.place(row)}: this row's count of {n:,} is the total of the other rows, so every example "
                "would be counted again. Remove the row, or declare `labels` if it is a class."
            )


def _refuse_subtotals(staged: Staged) -> None:
    row = staged.database.value(
        f"""WITH classes AS (
            SELECT 2 * sum(n) FILTER ({trimmed("predicted")} = '') = sum(n) AS is_half_unanswered,
                min(rowid) FILTER ({trimmed("predicted")} = '') AS row
            FROM {staged.table} GROUP BY actual)
        SELECT min(row) FROM classes HAVING count(*) > 1 AND count(*) = count(*) FILTER (is_half_unanswered)"""
    )
    if row is not None:
        raise MarksheetError(
            f"{staged.place(row)}: for every class, the row with no prediction totals that class's other rows. "
            "Remove these subtotals. If they do count unanswered examples, write a word such as none for their "
            "prediction, and list it under `blank`."
        )
