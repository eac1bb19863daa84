"""Counts for each value of a column in `slices`."""

from collections import defaultdict

from marksheet import limits
from marksheet.counting.reading import Reading
from marksheet.errors import MarksheetError, quoted
from marksheet.spelling import clean, natural_order, whole_number
from marksheet.stats.tally import Tally


class Grouping:
    """The groups of one column. An empty value is a group, called ""."""

    def __init__(self, reading: Reading, index: int) -> None:
        self._reading, self._column = reading, f"group{index}"
        self.name = reading.settings.slices[index]
        raws = reading.database.rows(f"SELECT DISTINCT {self._column} FROM {reading.table} LIMIT {4 * limits.GROUPS}")
        blank = reading.settings.blank
        by_raw = {raw: "" if clean(raw) in blank else clean(raw) for (raw,) in raws}
        # Shards and workbooks may spell one number two ways.
        shortest = {whole_number(value): value for value in sorted(by_raw.values(), key=len, reverse=True)}
        by_raw = {
            raw: value if whole_number(value) is None else shortest[whole_number(value)]
            for raw, value in by_raw.items()
        }
        self.values = sorted(set(by_raw.values()), key=lambda value: (not value, natural_order(value)))
        self._check_size(len(raws))
        position = {value: place for place, value in enumerate(self.values)}
        # SQL for the position of the row's group among the values.
        self.sql = reading.database.lookup(self._column, {raw: position[value] for raw, value in by_raw.items()})

    def counts(self) -> dict[str, Tally]:
        reading = self._reading
        cells = defaultdict(list)
        grouped = (
            f"SELECT {self._column}, actual, predicted, sum({reading.weight}) AS n FROM {reading.table} GROUP BY ALL"
        )
        for group, actual, predicted, n in reading.database.rows(
            f"SELECT {self.sql}, actual, predicted, n FROM ({grouped})"
        ):
            cells[group].append(((actual, predicted), n))
        return {value: reading.matching.tally(cells[group]) for group, value in enumerate(self.values)}

    def _check_size(self, spellings: int) -> None:
        counts, size = self._reading.tally, len(self.values)
        rows = counts.total + counts.unlabelled
        where = f"slices: the column {quoted(self.name)} of {quoted(self._reading.settings.name)}"
        if size > limits.GROUPS or spellings == 4 * limits.GROUPS or size >= max(20, 0.9 * rows):
            found = (
                f"over {limits.GROUPS:,} different values, which is the limit"
                if size > limits.GROUPS
                else "a different value in nearly every row"
            )
            raise MarksheetError(f"{where} has {found}. It looks like a column of ids or measurements, not of groups.")
        if size * len(counts.labels) > limits.GROUPS_TIMES_CLASSES:
            raise MarksheetError(
                f"{where} has {size:,} groups of {len(counts.labels):,} classes. "
                f"The limit for groups times classes is {limits.GROUPS_TIMES_CLASSES:,}."
            )
        if len(longest := max(self.values, key=len)) > limits.LABEL_LENGTH:
            raise MarksheetError(
                f"{where} holds {quoted(longest)}, past the limit of {limits.LABEL_LENGTH} characters."
            )
