"""An evaluation's examples in a fixed order, so that a later run can be paired with it without keeping any id."""

import hashlib
import json
import uuid
from collections.abc import Mapping
from pathlib import Path

from marksheet.counting.evaluations import Counted
from marksheet.counting.pairing import Pairing, is_sorted_by_class, shared_labels
from marksheet.spelling import loose
from marksheet.stats.runs import Fingerprint


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


class OrderedRows:
    """Sorted by id if there is one, else as in the source. Counts have no examples to order."""

    def __init__(self, counted: Counted) -> None:
        self._rows = counted.rows
        columns, sources = counted.settings.columns, counted.rows.sources
        self.has_examples = not columns.count and (bool(columns.id) or sources.predictions.has_order)
        keys = [loose(label) for label in counted.tally.labels]
        sizes = sorted((key, int(n)) for key, n in zip(keys, counted.tally.support, strict=True) if n)
        truths = [source.sha256 for source in counted.sources if source.is_truth]
        # A frame has no bytes to tell it by, so it is never taken for an earlier run's.
        predictions = [source.sha256 for source in counted.sources if not source.is_truth] or uuid.uuid4().hex
        self.fingerprint = Fingerprint(
            test_set=self._put_in_order(keys) if self.has_examples else digest(sizes),
            labels=digest(sorted(keys)),
            prediction_files=digest(predictions),
            truth_files=digest(truths) if truths else None,
        )

    def _put_in_order(self, keys: list[str]) -> str:
        """Returns the digest of the test set."""
        rows, database, settings = self._rows, self._rows.database, self._rows.settings
        groups = "".join(f", group{index}" for index in range(len(settings.slices)))
        self._table = database.table(
            f"""SELECT * FROM (SELECT {"id" if settings.columns.id else "'' AS id"},
                {rows.class_of("actual")} AS class, {rows.class_of("predicted")} AS ours {groups}
                FROM {rows.table})
            WHERE class IS NOT NULL {"ORDER BY id" if settings.columns.id else ""}"""
        )
        # MD5 of text, unlike DuckDB's own hash, is the same in every release.
        row = f"md5(concat_ws(':', rowid, id, {database.bind(keys)}[class + 1]))"
        return digest(database.value(f"SELECT sum(('0x' || left({row}, 15))::BIGINT) FROM {self._table}"))

    def answers(self) -> bytes:
        """The predicted labels, as a Parquet file of one column."""
        database = self._rows.database
        path = database.scratch_file(".parquet")
        labels = database.bind(list(self._rows.tally.labels))
        database.rows(
            f"""COPY (SELECT {labels}[ours + 1] AS predicted FROM {self._table})
            TO {database.bind(str(path))} (FORMAT parquet, COMPRESSION zstd)"""
        )
        return path.read_bytes()

    def pair_with(self, answers: Path, respelling: Mapping[str, str], same_truth: bool) -> Pairing | None:
        """Pair with a run that had the same `test_set`, by the rules for two evaluations."""
        rows, settings = self._rows, self._rows.settings
        if not self.has_examples or settings.paired is False:
            return None
        if not (settings.columns.id or settings.paired or same_truth) and is_sorted_by_class(rows):
            return None
        database = rows.database
        labels, positions = shared_labels(rows, respelling)
        stored = f"read_parquet({database.bind_path(answers)}, hive_partitioning = false)"
        both = f"""SELECT a.*, a.class AS actual, {database.lookup("b.predicted", positions)} AS theirs
            FROM {self._table} a POSITIONAL JOIN {stored} b"""
        return Pairing("test_set", database, labels, both, rows.tally.total)
