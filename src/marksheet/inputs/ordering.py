"""An evaluation's examples in a fixed order, so that a later run can be paired with it without keeping any id."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from marksheet.inputs.pairing import Pairing, is_grouped_by_class, shared_labels
from marksheet.inputs.reading import Reading
from marksheet.spelling import loose


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


class OrderedRows:
    """Sorted by id if there is one, else as in the file. A table of counts has no examples to order."""

    def __init__(self, reading: Reading) -> None:
        self._reading, database, settings = reading, reading.database, reading.settings
        counts = reading.counts
        keys = [loose(label) for label in counts.labels]
        self.has_examples = not settings.columns.count
        if not self.has_examples:
            self.test_set = digest(sorted((key, int(n)) for key, n in zip(keys, counts.support, strict=True) if n))
            return
        groups = "".join(f", group{index}" for index in range(len(settings.slices)))
        self._table = database.table(
            f"""SELECT * FROM (SELECT {"id" if settings.columns.id else "'' AS id"},
                {reading.class_of("actual")} AS class, {reading.class_of("predicted")} AS ours {groups}
                FROM {reading.table})
            WHERE class IS NOT NULL {"ORDER BY id" if settings.columns.id else ""}"""
        )
        # MD5 of text, unlike DuckDB's own hash, is the same in every release.
        row = f"md5(concat_ws(':', rowid, id, {database.bind(keys)}[class + 1]))"
        self.test_set = digest(database.value(f"SELECT sum(('0x' || left({row}, 15))::BIGINT) FROM {self._table}"))

    def answers(self) -> bytes:
        """The predicted labels, as a Parquet file of one column."""
        database = self._reading.database
        path = database.scratch_file(".parquet")
        labels = database.bind(list(self._reading.counts.labels))
        database.rows(
            f"""COPY (SELECT {labels}[ours + 1] AS predicted FROM {self._table})
            TO {database.bind(str(path))} (FORMAT parquet, COMPRESSION zstd)"""
        )
        return path.read_bytes()

    def pair_with(self, answers: Path, respelling: Mapping[str, str], same_truth: bool) -> Pairing | None:
        """Pair with a run that had the same `test_set`, by the rules for two evaluations."""
        reading, settings = self._reading, self._reading.settings
        if not self.has_examples or settings.paired is False:
            return None
        if not (settings.columns.id or settings.paired or same_truth) and is_grouped_by_class(reading):
            return None
        database = reading.database
        labels, positions = shared_labels(reading, respelling)
        stored = f"read_parquet({database.bind_path(answers)}, hive_partitioning = false)"
        rows = f"""SELECT a.*, a.class AS actual, {database.lookup("b.predicted", positions)} AS theirs
            FROM {self._table} a POSITIONAL JOIN {stored} b"""
        return Pairing("test_set", database, labels, rows, reading.counts.total)
