"""An evaluation's examples in a fixed order, so that a later run can be paired with it without keeping any id."""

import hashlib
import json
import uuid
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from marksheet.examples.align import by_position
from marksheet.examples.aligned_pair import shared_labels
from marksheet.examples.pairing import Pairing, is_sorted_by_class
from marksheet.examples.table import ExampleTable
from marksheet.history.runs import Fingerprint
from marksheet.readers.files.integrity import SourceFile
from marksheet.spelling import loose, path_as_text
from marksheet.stats.estimates import as_count
from marksheet.stats.metrics import top_k_accuracy
from marksheet.stats.tally import Tally


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


class _Order(NamedTuple):
    table: str
    test_set: str  # its digest


class CanonicalOrder:
    """Sorted by columns.id if there is one, else as in the source. Counts have no examples to order.

    Ids that the config does not name give a second order. The first is kept too, for runs that lack such ids.
    """

    def __init__(self, rows: ExampleTable, tally: Tally, sources: Sequence[SourceFile]) -> None:
        """`tally` has the examples' weights."""
        self._rows, columns = rows, rows.settings.columns
        self.has_examples = (
            rows.settings.has_labels and not columns.count and (bool(columns.id) or rows.sources.predictions.has_order)
        )
        keys = [loose(label) for label in tally.labels]
        ids = rows.id_columns[0].ids if self.has_examples and not columns.id and rows.id_columns else None
        self._by_id = self._put_in_order(ids.beside(rows.sql), True, keys) if ids else None
        if self._by_id and not rows.in_order:
            self._order: _Order | None = self._by_id
        else:
            self._order = self._put_in_order(rows.sql, bool(columns.id), keys) if self.has_examples else None

        sizes = sorted((key, as_count(n)) for key, n in zip(keys, tally.support.tolist(), strict=True) if n)
        truths = [source.sha256 for source in sources if source.is_truth]
        # A frame has no bytes to tell it by, so it is never taken for an earlier run's.
        predictions = [source.sha256 for source in sources if not source.is_truth] or uuid.uuid4().hex
        self.fingerprint = Fingerprint(
            test_set=self._order.test_set if self._order else digest(sizes),
            labels=digest(sorted(keys)),
            prediction_files=digest(predictions),
            truth_files=digest(truths) if truths else None,
            test_set_by_id=self._by_id.test_set if self._by_id else None,
        )

    def _put_in_order(self, source: str, by_id: bool, keys: list[str]) -> _Order:
        rows, database = self._rows, self._rows.database
        groups = "".join(f", {role}" for role in (*rows.settings.slice_columns, *rows.sampling.columns.names))
        groups += ", truth_rank AS our_rank" if rows.task.top_k else ""
        table = database.table(
            f"""SELECT * EXCLUDE (repeat_order)
            FROM (SELECT {"id" if by_id else "'' AS id"}, position, {rows.repeat_order} AS repeat_order,
                actual, predicted AS ours {groups} FROM {source})
            WHERE actual IS NOT NULL {"ORDER BY id, repeat_order" if by_id else ""}"""
        )
        # MD5 of text, unlike DuckDB's own hash, is the same in every release.
        truth = rows.as_json(rows.named("actual", keys))
        weight = ", printf('%.6e', sample_weight)" if rows.sampling.columns.has_weights else ""
        row = f"md5(concat_ws(':', rowid, id, {truth}{weight}))"
        return _Order(table, digest(database.value(f"SELECT sum(('0x' || left({row}, 15))::BIGINT) FROM {table}")))

    def _stored(self, alias: str, suffix: str) -> str:
        rank = f", {alias}.our_rank.first AS rank{suffix}, {alias}.our_rank.last AS last_rank{suffix}"
        rank = rank if self._rows.task.top_k else ""
        return f"{self._rows.named(f'{alias}.ours', self._rows.tally.labels)} AS predicted{suffix}{rank}"

    def answers(self) -> bytes:
        """The predicted labels and any ranks of the truth, as a Parquet file with a column for each order."""
        assert self._order
        database = self._rows.database
        path = database.scratch_file(".parquet")
        columns, tables = self._stored("a", ""), f"{self._order.table} a"
        if self._by_id:
            columns += f", {self._stored('b', '_by_id')}"
            tables = by_position(self._order.table, self._by_id.table)
        target = database.bind(path_as_text(path))
        database.rows(f"COPY (SELECT {columns} FROM {tables}) TO {target} (FORMAT parquet, COMPRESSION zstd)")
        return path.read_bytes()

    def pair_with(
        self, answers: Path, then: Fingerprint, label_map: Mapping[str, str], measured: Collection[str]
    ) -> Pairing | None:
        """Pair with a run of the same test set, by the rules for two evaluations. `measured` names its metrics."""
        rows, now = self._rows, self.fingerprint
        if self._order is None or rows.settings.paired is False:
            return None
        if self._by_id and now.has_ids_of(then):
            order, suffix = self._by_id, "_by_id"
        elif now.test_set == then.test_set and self._order_is_telling(then):
            order, suffix = self._order, ""
        else:
            return None
        database = rows.database
        labels, positions = shared_labels(rows, label_map)
        stored = f"read_parquet({database.bind_path(answers)}, hive_partitioning = false)"
        task = replace(rows.task, top_k=tuple(k for k in rows.task.top_k if top_k_accuracy(k).name in measured))
        theirs = rows.comparable(
            rows.map_classes(f"b.predicted{suffix}", lambda label: database.lookup(label, positions))
        )
        rank = ""
        if task.top_k:
            # Version 0.2.0 broke ties, and so stored one rank.
            has_ties = any(name == "last_rank" for name, *_ in database.rows(f"DESCRIBE FROM {stored}"))
            rank = f", {{first: b.rank{suffix}, last: b.{'last_' * has_ties}rank{suffix}}} AS their_rank"
        both = f"SELECT a.*, {theirs} AS theirs {rank} FROM {by_position(order.table, stored)}"
        return Pairing("test_set", database, labels, both, rows.tally.total, rows.sampling.columns, task)

    def _order_is_telling(self, then: Fingerprint) -> bool:
        settings, truth = self._rows.settings, self.fingerprint.truth_files
        same_truth = truth is not None and truth == then.truth_files
        return bool(settings.columns.id or settings.paired or same_truth) or not is_sorted_by_class(self._rows)
