"""Tables of counts: a count that is none, and rows that total other rows."""

from marksheet import limits
from marksheet.config.schema import Settings
from marksheet.counting.guards.rows import refuse_row
from marksheet.counting.guards.stray_rows import ENOUGH_TO_STAND_OUT, TOTAL
from marksheet.counting.staging import Staged
from marksheet.errors import MarksheetError
from marksheet.sources.table import trimmed
from marksheet.spelling import Vocabulary, clean

# With fewer rows than this, the last is half of the whole too often by chance.
_ROWS_FOR_AN_UNNAMED_TOTAL = 4


def refuse_bad_counts(staged: Staged) -> None:
    number = "TRY_CAST(count AS DOUBLE)"
    is_whole = f"coalesce({number} BETWEEN 0 AND 1e15 AND {number} = trunc({number}), false)"
    # 1.000 is a thousand in much of Europe, and one elsewhere.
    is_ambiguous = r"regexp_full_match(trim(count), '[1-9][0-9]{0,2}\.[0-9]{3}')"
    problem = "A count is a whole number from 0 up, without thousands separators."
    refuse_row(staged, f"NOT {is_whole} OR {is_ambiguous}", "count", problem)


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
