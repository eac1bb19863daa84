"""Single rows that cannot be used: a score that is no number, or an id that is empty or repeated."""

from collections.abc import Sequence

from marksheet.counting.spelling_in_sql import is_blank
from marksheet.counting.staging import Staged, values_recur
from marksheet.errors import MarksheetError, quoted

_LARGEST_SCORE = 1e300  # past this, a difference of two scores would overflow


def refuse_row(staged: Staged, condition: str, role: str, problem: str) -> None:
    """Stop at the first row that meets the condition, showing its value for the role."""
    _refuse_at(staged, staged.first_row(condition), role, problem)


def _refuse_at(staged: Staged, row: int | None, role: str, problem: str) -> None:
    if row is not None:
        value, column = staged.text_at(row, role), staged.source.describe(staged.source.columns[role])
        found = f"holds {quoted(value)}" if value.strip() else "is empty"
        raise MarksheetError(f"{staged.place(row)}: column {column} {found}. {problem}")


def refuse_no_rows(staged: Staged) -> None:
    if not staged.size:
        raise MarksheetError(f"{staged.source}: there are no rows, so there is nothing to score.")


def refuse_bad_ids(staged: Staged) -> None:
    database, table = staged.database, staged.table
    refuse_row(staged, "id = ''", "id", "Every row needs an id.")
    if "repeat" in staged.columns:
        key, within, other_fix = "id, repeat", " in one repeat", ""
    else:
        key, within = "id", ""
        other_fix = (
            " If they are seeds or folds, name columns.repeat. If they are one patient's, name columns.cluster. If the "
            "last rows repeat the first, as a distributed sampler's do, set `padding: drop`."
        )
    if values_recur(database, table, key):
        repeats = f"SELECT id, count(*), max(rowid) FROM {table} GROUP BY {key} HAVING count(*) > 1 ORDER BY 3 LIMIT 1"
        for value, times, row in database.rows(repeats):
            raise MarksheetError(
                f"{staged.place(row)}: the id {quoted(value)} occurs {times:,} times{within}, which would count one "
                f"example more than once. Remove the extra rows, or check columns.id.{other_fix}"
            )


def refuse_bad_confidences(staged: Staged, blank: Sequence[str]) -> None:
    """A row with no answer needs none."""
    is_answered = "true"
    if "predicted" in staged.source.columns:
        is_answered = f"NOT {is_blank('predicted', staged.database, blank)}"
    is_number = f"coalesce(abs(confidence) < {_LARGEST_SCORE}, false)"
    refuse_row(staged, f"{is_answered} AND NOT {is_number}", "confidence", "A confidence must be a finite number.")


def refuse_bad_scores(staged: Staged) -> None:
    roles = staged.source.score_roles
    if grid := staged.source.grid:
        for role in roles:
            _refuse_at(staged, grid.first_row_outside(role, _LARGEST_SCORE), role, "A score must be a finite number.")
        return
    broken = {role: f"NOT coalesce(abs({role}) < {_LARGEST_SCORE}, false)" for role in roles}
    if staged.source.tables[-1].keeps_empty_lines:
        role = roles[0]
        last = staged.database.value(f"SELECT coalesce(max(rowid), 0) FROM {staged.table} WHERE {role} IS NOT NULL")
        broken[role] += f" AND rowid <= {last}"
    any_broken = ", ".join(f"bool_or({condition})" for condition in broken.values())
    (answers,) = staged.database.rows(f"SELECT {any_broken} FROM {staged.table}")
    for role, is_broken in zip(roles, answers, strict=True):
        if is_broken:
            refuse_row(staged, broken[role], role, "A score must be a finite number.")
