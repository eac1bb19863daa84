"""A look at a file's ids that rides along with another pass, as a pass of their own would double the time."""

from collections.abc import Sequence
from pathlib import Path

from marksheet.sources.source import Source

# One value is sampled in every so many bytes' worth of them, with all its rows: about 10,000 values in all.
_BYTES_FOR_EACH_SKIPPED = 300_000


class Watch:
    """`source` has the watched columns too, and `samples` is SQL for each one's hash, where it is in the sample."""

    def __init__(self, source: Source, id_columns: Sequence[int]) -> None:
        paths = [table.origin for table in source.tables if isinstance(table.origin, Path)]
        skipped = sum(path.stat().st_size for path in paths) // _BYTES_FOR_EACH_SKIPPED if id_columns else 0
        mask = 2 ** max(skipped.bit_length() - 1, 0) - 1  # quicker than a division
        roles = {f"watched{index}": column for index, column in enumerate(id_columns)}
        self.source = source.with_columns(source.columns | roles)
        self.samples = {}
        for role, column in roles.items():
            is_sampled = f"hash({role}) & {mask}::UBIGINT = 0"
            # Padding repeats only a few ids, but always the first.
            for (first,) in source.tables[0].head([column], 1) if mask else ():
                is_sampled += f" OR {role} = {source.database.bind(first)}"
            self.samples[role] = f"CASE WHEN ({is_sampled}) AND {role} <> '' THEN hash({role}) END"

    def settle(self, table: str) -> bool:
        """Whether a value recurs among the samples that the table has as columns, which it then loses."""
        database, may_recur = self.source.database, False
        for role in self.samples:
            may_recur |= database.value(f"SELECT count(DISTINCT {role}) < count(*) FROM {table} WHERE {role} NOT NULL")
            database.rows(f"ALTER TABLE {table} DROP COLUMN {role}")
        return may_recur
