"""Once the rows are joined and matched: which of them belong together."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from marksheet import limits
from marksheet.config.schema import Evaluation
from marksheet.counting.guards.sampling import refuse_missing_weights, refuse_other_classes, refuse_unsure_repeats
from marksheet.counting.joining import Joined
from marksheet.counting.sampling.columns import DesignColumns
from marksheet.counting.spelling_in_sql import id_key
from marksheet.counting.staging import examples_in_each
from marksheet.errors import MarksheetError
from marksheet.sources.columns import Sources
from marksheet.spelling import natural_order

# How it is known which rows belong together.
ClusteredBy = Literal["declared", "usual_name", "id", "repeats"]
_FOLDS, _SEEDS = re.compile("fold|split", re.IGNORECASE), re.compile("seed", re.IGNORECASE)


@dataclass(frozen=True)
class Sampling:
    columns: DesignColumns = field(default_factory=DesignColumns)
    basis: ClusteredBy | None = None
    cluster_column: str | None = None
    repeats: tuple[str, ...] = ()  # their names, which the table's `repeat` holds
    has_ids: bool = False  # whether `example_key` comes from an id, and not from a place in the repeat


def settle(sources: Sources, joined: Joined, settings: Evaluation, actual: str) -> Sampling:
    """`actual` is SQL for a row's class. The table gains any of the design's columns that it lacks."""
    return _Settling(sources, joined, settings, actual).sampling()


class _Settling:
    def __init__(self, sources: Sources, joined: Joined, settings: Evaluation, actual: str) -> None:
        self._sources, self._settings = sources, settings
        self._database, self._table, self._in_order = sources.predictions.database, joined.table, joined.in_order
        self._scored = f"(SELECT *, rowid, {actual} AS class FROM {joined.table} WHERE class IS NOT NULL)"
        self._headings = {
            role: source.names[source.columns[role]] or str(source.columns[role] + 1)
            for source in sources.all
            for role in ("cluster", "example_key", "sample_weight", "repeat")
            if role in source.columns
        }

    def sampling(self) -> Sampling:
        settings, repeats = self._settings, self._repeats()
        if has_weights := "sample_weight" in self._headings:
            refuse_missing_weights(self._sources, self._scored)
        has_ids = self._ids_recur(repeats)
        recur = has_ids or self._places_recur(repeats)
        basis: ClusteredBy | None = None
        if "cluster" in self._headings:
            basis = "declared" if settings.columns.cluster else "usual_name"
            # A row that names no cluster is one of its own.
            own = "coalesce(~example_key, rowid::UHUGEINT)" if recur else "rowid"
            self._database.rows(f"UPDATE {self._table} SET cluster = {own} WHERE cluster IS NULL")
        elif recur:
            basis = "repeats" if len(repeats) > 1 else "id"
            self._add("cluster", "example_key")
        columns = DesignColumns(examples_in_each(self._sources.predictions), None, has_weights, recur)
        if basis:
            clusters = self._database.value(f"SELECT count(DISTINCT cluster) FROM {columns.weighed(self._scored)}")
            columns = replace(columns, clusters=clusters)
        column = self._headings.get("cluster", self._headings.get("example_key")) if basis else None
        return Sampling(columns, basis, column, repeats, has_ids)

    def _repeats(self) -> tuple[str, ...]:
        if not self._settings.has_repeats:
            return ()
        names = self._database.rows(
            f"SELECT DISTINCT repeat FROM {self._scored} WHERE repeat <> '' LIMIT {limits.REPEATS + 1}"
        )
        if len(names) > limits.REPEATS:
            raise MarksheetError(
                f"{self._sources.predictions} has over {limits.REPEATS:,} repeats, which is the limit. "
                "A repeat is a fold or a seed. For leave-one-out, name none."
            )
        return tuple(sorted((name for (name,) in names), key=natural_order))

    def _ids_recur(self, repeats: tuple[str, ...]) -> bool:
        """Whether ids recur, always with one class. Otherwise they only number the rows of each file or fold."""
        columns = self._settings.columns
        if columns.id and len(repeats) > 1 and columns.cluster is not False:
            refuse_other_classes(self._sources, self._scored)
            self._add("example_key", id_key("id"))
        elif "example_key" in self._headings:
            self._database.rows(f"UPDATE {self._table} SET example_key = rowid WHERE example_key IS NULL")
        else:
            return False
        if not self._keys_recur():
            return False
        are_folds = not columns.id and self._are_named_folds(repeats)
        return not (are_folds and self._database.value(f"SELECT bool_and(is_place) FROM ({self._as_places})"))

    def _places_recur(self, repeats: tuple[str, ...]) -> bool:
        """Whether each repeat holds the same examples in the same order."""
        columns = self._settings.columns
        if len(repeats) < 2 or columns.id or columns.cluster is False or self._are_named_folds(repeats):
            return False
        are_named_seeds = bool(_SEEDS.search(self._name_of_a_repeat(repeats)))
        if not (are_named_seeds or self._have_one_mix()):
            return False
        has_order = self._in_order and self._sources.predictions.has_order and not columns.count
        if has_order and self._have_one_mix() and (are_named_seeds or not self._are_sorted_by_class()):
            self._add("example_key", "0")
            self._database.rows(
                f"""UPDATE {self._table} SET example_key = place
                FROM (SELECT rowid AS row, {self._place} AS place FROM {self._table}) WHERE rowid = row"""
            )
            if self._keys_recur():
                return True
        if "cluster" not in self._headings:
            refuse_unsure_repeats(self._sources)
        return False

    _place = "row_number() OVER (PARTITION BY repeat ORDER BY rowid)"

    @property
    def _as_places(self) -> str:
        """SQL for whether each id always has one place in its fold. Folds that are sorted by class look alike."""
        return f"""SELECT min(place) = max(place) AS is_place
            FROM (SELECT example_key, {self._place} AS place FROM {self._table}) GROUP BY example_key"""

    def _are_named_folds(self, repeats: tuple[str, ...]) -> bool:
        return len(repeats) > 1 and bool(_FOLDS.search(self._name_of_a_repeat(repeats)))

    def _name_of_a_repeat(self, repeats: tuple[str, ...]) -> str:
        return f"{self._headings.get('repeat', '')} {repeats[0]}"

    def _are_sorted_by_class(self) -> bool:
        """Any two repeats of one mix then look alike."""
        starts = f"""SELECT repeat, class FROM {self._scored}
            QUALIFY class IS DISTINCT FROM lag(class) OVER (PARTITION BY repeat ORDER BY rowid)"""
        return bool(self._database.value(f"SELECT count(*) = count(DISTINCT (repeat, class)) FROM ({starts})"))

    def _keys_recur(self) -> bool:
        return bool(
            self._database.value(
                f"""SELECT max(rows) > 1 AND bool_and(has_one_class)
                FROM (SELECT count(*) AS rows, min(class) = max(class) AS has_one_class
                    FROM {self._scored} GROUP BY example_key)"""
            )
        )

    def _have_one_mix(self) -> bool:
        """Whether every repeat has the same number of each class."""
        sizes = f"""SELECT repeat, class, sum({examples_in_each(self._sources.predictions)}) AS size
            FROM {self._scored} GROUP BY ALL"""
        mixes = f"SELECT sum(hash(class, size)) AS mix FROM ({sizes}) GROUP BY repeat"
        return bool(self._database.value(f"SELECT min(mix) = max(mix) FROM ({mixes})"))

    def _add(self, column: str, value: str) -> None:
        self._database.rows(f"ALTER TABLE {self._table} ADD COLUMN IF NOT EXISTS {column} UHUGEINT")
        self._database.rows(f"UPDATE {self._table} SET {column} = {value}")
