"""Put the numbers of a binned column into their groups."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from marksheet.errors import MarksheetError
from marksheet.examples.staging import Staged, examples_in_each
from marksheet.readers.decimals import EITHER_COMMA, as_number
from marksheet.readers.sql_text import is_blank, trimmed
from marksheet.spelling import as_text
from marksheet.stats.scores import roundest_between


def bin_names(bins: Sequence[float]) -> list[str]:
    ends = list(map(as_text, bins))
    return [f"<{ends[0]}", *(f"{low}–<{high}" for low, high in pairwise(ends)), f"≥{ends[-1]}"]


def binned(staged: Staged, role: str, bins: list[float] | float, blank: Sequence[str]) -> tuple[str, list[float]]:
    """SQL for the name of each number's bin, and the bins' edges. An empty value stays empty."""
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
    edges = bins if isinstance(bins, list) else _quantiles(staged, f"if({is_empty}, NULL, {number})", int(bins))
    *lower, highest = map(database.bind, bin_names(edges))
    below = " ".join(
        f"WHEN {number} < {database.bind(end)} THEN {name}" for end, name in zip(edges, lower, strict=True)
    )
    return f"CASE WHEN {is_empty} THEN '' {below} ELSE {highest} END", edges


def _quantiles(staged: Staged, number: str, bins: int) -> list[float]:
    """Equal values stay in one bin, so there may be fewer. Each edge is round, and so seldom any one row's value."""
    examples = examples_in_each(staged.source)
    values, sizes = staged.database.arrays(
        f"""SELECT {number} AS value, sum({examples})::DOUBLE FROM {staged.table}
        WHERE value IS NOT NULL GROUP BY 1 ORDER BY 1"""
    )
    if len(values) < 2:
        return values.tolist() or [0.0]
    below = np.cumsum(sizes)[:-1]  # each gap between two values
    gaps = {int(np.abs(below - sizes.sum() * step / bins).argmin()) for step in range(1, bins)}
    return [roundest_between(float(values[gap]), float(values[gap + 1])) for gap in sorted(gaps)]
