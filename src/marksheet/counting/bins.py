"""Put the numbers of a binned column into their groups."""

from collections.abc import Sequence
from itertools import pairwise

from marksheet.counting.spelling_in_sql import is_blank
from marksheet.counting.staging import Staged
from marksheet.errors import MarksheetError
from marksheet.sources.decimals import EITHER_COMMA, as_number
from marksheet.sources.table import trimmed
from marksheet.spelling import as_text


def bin_names(bins: Sequence[float]) -> list[str]:
    ends = list(map(as_text, bins))
    return [f"<{ends[0]}", *(f"{low}–<{high}" for low, high in pairwise(ends)), f"≥{ends[-1]}"]


def put_in_bins(staged: Staged, role: str, bins: Sequence[float], blank: Sequence[str]) -> None:
    """Replace each number with its bin's name. An empty value stays empty."""
    database, text = staged.database, trimmed(role)
    is_empty, mark = is_blank(role, database, blank), staged.source.tables[0].decimal_mark
    if mark:
        number, is_ambiguous = as_number(text, mark), "false"
    else:
        # 40,000 is forty in much of Europe, and forty thousand elsewhere.
        is_ambiguous = f"regexp_full_match({text}, '{EITHER_COMMA}')"
        number = f"TRY_CAST(replace({text}, ',', '.') AS DOUBLE)"
    row = staged.first_row(f"NOT {is_empty} AND ({is_ambiguous} OR NOT coalesce(isfinite({number}), false))")
    if row is not None:
        # The value is not shown, as it may be one person's.
        raise MarksheetError(
            f"{staged.place(row)}: column {staged.source.describe(staged.source.columns[role])} has `bins`, so it must "
            "hold a number, without thousands separators. If this value means no value, list it under `blank`."
        )
    *lower, highest = map(database.bind, bin_names(bins))
    below = " ".join(f"WHEN {number} < {database.bind(end)} THEN {name}" for end, name in zip(bins, lower, strict=True))
    database.rows(f"UPDATE {staged.table} SET {role} = CASE WHEN {is_empty} THEN '' {below} ELSE {highest} END")
