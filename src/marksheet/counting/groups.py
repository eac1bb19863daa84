"""Counts for each value of a column in `slices`."""

from collections import defaultdict
from collections.abc import Sequence

from marksheet.counting.guards.sizes import MOST_GROUP_SPELLINGS, refuse_odd_groups
from marksheet.counting.rows import MatchedRows
from marksheet.errors import quoted
from marksheet.spelling import clean, natural_order, whole_number
from marksheet.stats.tally import Tally


class Grouping:
    """The groups of one column. An empty value is a group, called ""."""

    def __init__(self, rows: MatchedRows, index: int) -> None:
        self._rows, self._column = rows, f"group{index}"
        settings = rows.settings
        found = rows.database.rows(f"SELECT DISTINCT {self._column} FROM {rows.table} LIMIT {MOST_GROUP_SPELLINGS}")
        by_raw = _groups_by_spelling([raw for (raw,) in found], settings.blank)
        self.values = sorted(set(by_raw.values()), key=lambda value: (not value, natural_order(value)))
        where = f"slices: the column {quoted(settings.slices[index])} of {quoted(settings.name)}"
        refuse_odd_groups(self.values, len(by_raw), rows.tally, where)
        position = {value: place for place, value in enumerate(self.values)}
        # SQL for the position of the row's group among the values.
        self.sql = rows.database.lookup(self._column, {raw: position[value] for raw, value in by_raw.items()})

    def tallies(self) -> dict[str, Tally]:
        rows = self._rows
        cells = defaultdict(list)
        for group, actual, predicted, n in rows.database.rows(
            f"""WITH cells AS (SELECT {self._column}, actual, predicted, sum({rows.examples_in_each}) AS examples
                FROM {rows.table} GROUP BY ALL)
            SELECT {self.sql}, actual, predicted, examples FROM cells"""
        ):
            cells[group].append(((actual, predicted), n))
        return {value: rows.matching.tally(cells[group]) for group, value in enumerate(self.values)}


def _groups_by_spelling(raws: Sequence[str], blank: Sequence[str]) -> dict[str, str]:
    """Shards and workbooks may spell one number two ways, and the shorter names the group."""
    values = {raw: "" if clean(raw) in blank else clean(raw) for raw in raws}
    shortest = {whole_number(value): value for value in sorted(values.values(), key=len, reverse=True)}
    return {
        raw: value if whole_number(value) is None else shortest[whole_number(value)] for raw, value in values.items()
    }
