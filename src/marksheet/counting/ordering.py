"""An evaluation's examples in a fixed order, so that a later run can be paired with it without keeping any id."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from marksheet.counting.evaluations import Counted
from marksheet.counting.pairing import Pairing, is_grouped_by_class, shared_labels
from marksheet.spelling import loose
from marksheet.stats.runs import Fingerprint


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


class OrderedRows:
    """Sorted by id if there is one, else as in the file. A table of counts has no examples to order."""

    def __init__(self, counted: Counted) -> None:
        self._reading = counted.reading
        self.has_examples = not counted.settings.columns.count
        keys = [loose(label) for label in counted.tally.labels]
        sizes = sorted((key, int(n)) for key, n in zip(keys, counted.tally.support, strict=True) if n)
        truths = [source.sha256 for source in counted.sources if source.is_truth]
        self.fingerprint = Fingerprint(
            test_set=self._put_in_order(keys) if self.has_examples else digest(sizes),
            labels=digest(sorted(keys)),
            prediction_files=digest([source.sha256 for source in counted.sources if not source.is_truth]),
            truth_files=digest(truths) if truths else None,
        )

    def _put_in_order(self, keys: list[str]) -> str:
        """Returns the digest of the test set."""
        reading, database, settings = self._reading, self._reading.database, self._reading.settings
        groups = "".join(f", group{index}" for index in range(len(settings.slices)))
        self._table = database.table(
            f"""SELECT * FROM (SELECT {"id" if settings.columns.id else "'' AS id"},
                {reading.class_of("actual")} AS class, {reading.class_of("predicted")} AS ours {groups}
                FROM {reading.table})
            WHERE class IS NOT NULL {"ORDER BY id" if settings.columns.id else ""}"""
        )
        # MD5 of text, unlike DuckDB's own hash, is the same in every release.
        row = f"md5(concat_ws(':', rowid, id, {database.bind(keys)}[class + 1]))"
        return digest(database.value(f"SELECT sum(('0x' || left({row}, 15))::BIGINT) FROM {self._table}"))

    def answers(self) -> bytes:
        """The predicted labels, as a Parquet file of one column."""
        database = self._reading.database
        path = database.scratch_file(".parquet")
        labels = database.bind(list(self._reading.tally.labels))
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
        return Pairing("test_set", database, labels, rows, reading.tally.total)
