"""A table of counts that the config does not declare, whose rows would each be one example."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from marksheet.config.schema import Columns
from marksheet.errors import Question
from marksheet.sources.names import OFTEN_ROW_NUMBERS, Wanted, is_index
from marksheet.sources.source import Source
from marksheet.sources.table import Table
from marksheet.spelling import clean, loose, loose_name, whole_number

Column = Sequence[str]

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


def count_column(table: Table, sides: set[int], others: set[int]) -> int | None:
    """The column that seems to hold counts: whole numbers beside classes and groups that, together, never repeat."""
    columns = [at for at, name in enumerate(table.names) if at or at in sides or not is_index(name)]
    columns = [at for at in columns if at in sides | others or not _numbers_rows(table, at)]
    spare = [column for column in columns if column not in sides | others]
    suspects = [column for column in Wanted("count").among(table.names) if column in spare]
    if not suspects and len(spare) <= _MOST_SPARE_COLUMNS:
        suspects = [column for column in reversed(spare) if not Wanted("id").among([table.names[column]])]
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


def _numbers_rows(table: Table, column: int) -> bool:
    """As reset_index does, to a table of counts too."""
    if loose_name(table.names[column]) not in OFTEN_ROW_NUMBERS:
        return False
    first = [clean(text) for (text,) in table.head([column], _ROWS_PEEKED)]
    return any(first == [str(start + row) for row in range(len(first))] for start in (0, 1))


def _counts_in(table: Table, column: int) -> list[int]:
    """Empty unless every value could be a count, and they are neither flags nor row numbers."""
    texts = [clean(text) for (text,) in table.head([column], _ROWS_PEEKED)]
    is_named = Wanted("count").among([table.names[column]])
    texts = [
        re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text) and (is_named or not re.search("^0|[.]", text)) else text
        for text in texts
    ]
    counts = [value for value in map(whole_number, texts) if value is not None and value >= 0]
    if len(counts) < max(len(texts), 2):
        return []
    are_row_numbers = counts == list(range(counts[0], counts[0] + len(counts)))
    return [] if are_row_numbers or max(counts) <= 1 else counts


def _is_measure(name: str, values: Column) -> bool:
    return bool(_SHARE_NAME.search(name.casefold())) or any(_FRACTION.fullmatch(clean(value)) for value in values)


def _are_counted(
    name: str, is_last: bool, counts: list[int], classes: Sequence[Column], groups: Sequence[Column]
) -> bool:
    rows = len(counts)
    if len(set(zip(*classes, *groups, strict=True))) < rows:
        return False
    if _repeats_expected([*classes, *groups]) >= _TELLING_REPEATS:
        return True
    if len(set(zip(*groups, strict=True))) > rows**_GROWTH_OF_GROUPS:
        return False
    is_named = (bool(Wanted("count").among([name])) and name not in _ALSO_FEATURES) or (name == _UNNAMED and is_last)
    fewer, more = sorted(len(set(side)) for side in classes)
    if rows < _ROWS_FOR_EACH * fewer:
        return is_named and not groups
    is_size_of_cells = name in _ALSO_FEATURES and is_last and rows >= _ROWS_FOR_EACH * more
    return is_named or is_size_of_cells or _are_mostly_right(counts, classes)


def _repeats_expected(columns: Sequence[Column]) -> float:
    """How many pairs of rows would be equal, if each row were an example with independent values."""
    pairs = math.comb(len(columns[0]), 2)
    chances = (sum(math.comb(n, 2) for n in Counter(column).values()) / pairs for column in columns)
    return pairs * math.prod(chances)


def _are_mostly_right(counts: list[int], classes: Sequence[Column]) -> bool:
    right: list[int] = []
    wrong: list[int] = []
    for n, one, other in zip(counts, *classes, strict=True):
        (right if loose(clean(one)) == loose(clean(other)) else wrong).append(n)
    if len(counts) < _CELLS_OF_A_MATRIX or not right or not wrong:
        return False
    return fmean(right) >= _TIMES_AS_MANY_RIGHT * fmean(wrong)
