"""What the columns that two sources share say about the order of their rows."""

from typing import NamedTuple

from marksheet.counting.spelling_in_sql import plain_id
from marksheet.counting.staging import Staged
from marksheet.sources.names import OFTEN_ROW_NUMBERS, Wanted, is_index
from marksheet.sources.shared_columns import is_unused_id

# Without an id's name, two columns of one name may be two measurements, which share many values by chance.
_SHARE_OF_UNNAMED_IDS = 0.9


class Disorder(NamedTuple):
    """A column of both sources whose values do not line up."""

    role: str
    row: int  # the first on which they differ
    has_repeats: bool


def find_disorders(predictions: Staged, truth: Staged) -> list[Disorder]:
    roles = list(filter(is_unused_id, truth.source.columns))
    rows = {role: _first_difference(predictions, truth, role) for role in roles}
    found = [
        disorder
        for role, row in rows.items()
        if row is not None and (disorder := _disorder(predictions, truth, role, row))
    ]
    if found and any(rows[role] is None and _names_rows(truth, role) for role in roles):
        # Real ids agree, so an index that was reset on one side means nothing.
        return [each for each in found if not any(_counts_rows(side, each.role) for side in (predictions, truth))]
    return found


def find_other_ids(predictions: Staged, truth: Staged) -> Disorder | None:
    """Ids that neither agree row for row nor can be joined, as img7 in one source and img9.jpg in the other."""
    found = None
    for role in filter(is_unused_id, truth.source.columns):
        ours, theirs = (side.source.heading(role) for side in (predictions, truth))
        if len(Wanted("id").among([ours, theirs])) < 2 or _counts_rows(predictions, role):
            continue
        if theirs in OFTEN_ROW_NUMBERS and _counts_rows(truth, role):
            continue
        own, other = (f"parse_filename({plain_id(f'{side}.{role}')}, true)" for side in "pt")
        row = truth.database.value(
            f"""SELECT min(t.rowid) FROM {truth.table} t POSITIONAL JOIN {predictions.table} p
            WHERE t.{role} <> p.{role} AND NOT (contains({own}, {other}) OR contains({other}, {own}))"""
        )
        if row is None:
            return None
        found = found or Disorder(role, row, has_repeats=False)
    return found


def _first_difference(predictions: Staged, truth: Staged, role: str) -> int | None:
    row: int | None = truth.database.value(
        f"""SELECT min(t.rowid) FROM {truth.table} t POSITIONAL JOIN {predictions.table} p
        WHERE t.{role} <> p.{role} AND {plain_id(f"t.{role}")} <> {plain_id(f"p.{role}")}"""
    )
    return row


def _disorder(predictions: Staged, truth: Staged, role: str, row: int) -> Disorder | None:
    ours, theirs = (
        f"(SELECT {plain_id(role)} AS value, count(*) AS times, min(rowid) AS row FROM {side.table} GROUP BY 1)"
        for side in (predictions, truth)
    )
    values, rows, has_moved, has_repeats = truth.database.rows(
        f"""SELECT count(*), sum(least(p.times, t.times)), bool_or(p.times = t.times AND p.row <> t.row),
            bool_or(p.times + t.times > 2)
        FROM {ours} p JOIN {theirs} t USING (value)"""
    )[0]
    if not has_moved or 2 * values <= truth.size:
        return None
    name = truth.source.names[truth.source.columns[role]]
    are_ids = Wanted("id").among([name]) or is_index(name) or rows >= _SHARE_OF_UNNAMED_IDS * truth.size
    return Disorder(role, row, has_repeats) if are_ids else None


def _counts_rows(staged: Staged, role: str) -> bool:
    start = f"TRY_CAST({role} AS DOUBLE) - rowid"
    return bool(
        staged.database.value(f"SELECT count({start}) = count(*) AND min({start}) = max({start}) FROM {staged.table}")
    )


def _names_rows(staged: Staged, role: str) -> bool:
    are_distinct = staged.database.value(f"SELECT count(DISTINCT {role}) = count(*) FROM {staged.table}")
    return are_distinct and not _counts_rows(staged, role)
