"""Once the rows are joined and matched: which of them belong together."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from marksheet import limits
from marksheet.config.schema import Evaluation
from marksheet.counting.guards.sampling import (
    ask_if_same_examples,
    refuse_missing_weights,
    refuse_other_classes,
    refuse_unaligned_repeats,
)
from marksheet.counting.ids import id_columns
from marksheet.counting.joining import Joined
from marksheet.counting.sampling.columns import DesignColumns
from marksheet.counting.spelling_in_sql import id_key
from marksheet.counting.staging import examples_in_each
from marksheet.errors import MarksheetError
from marksheet.sources.columns import Sources
from marksheet.sources.names import names_a_cluster
from marksheet.spelling import natural_order

# How it is known which rows belong together.
ClusteredBy = Literal["declared", "usual_name", "id", "repeats"]
_FOLDS, _SEEDS = "fold|split", "seed"
_NUMBERED_FOLD = re.compile(f"(?i)({_FOLDS})[-_= ]?[0-9]+")
_FOLD_NAME = re.compile(f"{_NUMBERED_FOLD.pattern}|^([0-9]{{1,3}}|[a-z])$")
_PLACE = "row_number() OVER (PARTITION BY repeat ORDER BY rowid)"


@dataclass(frozen=True)
class Sampling:
    columns: DesignColumns = field(default_factory=DesignColumns)
    basis: ClusteredBy | None = None
    cluster_column: str | None = None
    repeats: tuple[str, ...] = ()  # their names, which the table's `repeat` holds
    repeat_names: tuple[str, ...] = ()  # what reports call them: a number, where the name could identify a person
    has_ids: bool = False  # whether `example_key` comes from an id, and not from a place in the repeat


def settle(sources: Sources, joined: Joined, settings: Evaluation, actual: str) -> Sampling:
    """`actual` is SQL for a row's class. The table gains any of the design's columns that it lacks."""
    return _Settling(sources, joined, settings, actual).sampling()


class _Settling:
    def __init__(self, sources: Sources, joined: Joined, settings: Evaluation, actual: str) -> None:
        self._sources, self._settings = sources, settings
        self._database, self._table, self._in_order = sources.predictions.database, joined.table, joined.in_order
        self._truth_recurs = joined.truth_recurs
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
        return Sampling(columns, basis, column, repeats, self._shown_names(repeats, columns), has_ids)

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

    def _shown_names(self, repeats: tuple[str, ...], columns: DesignColumns) -> tuple[str, ...]:
        if not repeats:
            return ()
        people = "count(DISTINCT cluster)" if columns.clusters else f"sum({columns.examples_in_each})"
        sizes = dict(self._database.rows(f"SELECT repeat, {people} FROM {self._scored} GROUP BY 1"))
        # A fold that goes by anything but its number may go by the subject that it leaves out.
        is_odd_fold = self._are_named(_FOLDS, repeats) and not all(map(_FOLD_NAME.search, repeats))
        if is_odd_fold or self._each_repeat_is_a_cluster(repeats):
            sizes = dict.fromkeys(sizes, 1)
        fewest = self._settings.min_group
        if all(sizes[name] >= fewest for name in repeats):
            return repeats
        return tuple(f"#{place}" for place in range(1, len(repeats) + 1))

    def _ids_recur(self, repeats: tuple[str, ...]) -> bool:
        """Whether ids recur, always with one class. Otherwise they only number the rows of each file or fold."""
        columns = self._settings.columns
        if len(repeats) > 1 and self._are_declared_different():
            return False
        if columns.id and len(repeats) > 1:
            refuse_other_classes(self._sources, self._scored)
            self._add("example_key", id_key("id"))
        elif "example_key" in self._headings:
            self._database.rows(f"UPDATE {self._table} SET example_key = rowid WHERE example_key IS NULL")
        else:
            return False
        if not self._keys_recur():
            return False
        are_folds = not columns.id and len(repeats) > 1 and self._are_named(_FOLDS, repeats)
        return not (are_folds and self._keys_are_places())

    def _places_recur(self, repeats: tuple[str, ...]) -> bool:
        """Whether each repeat holds the same examples in the same order, where no ids recur to say so."""
        settings = self._settings
        if len(repeats) < 2 or settings.columns.id or self._are_declared_different():
            return False
        are_seeds = settings.same_examples or self._truth_recurs or self._are_named(_SEEDS, repeats)
        if not (settings.same_examples or self._truth_recurs):
            are_folds = self._each_repeat_is_a_cluster(repeats) or self._are_named(_FOLDS, repeats)
            if self._has_distinct_ids() or (are_folds and not are_seeds):
                return False
        if are_seeds and self._in_order and self._sources.predictions.has_order and not settings.columns.count:
            self._add("example_key", "0")
            self._database.rows(
                f"""UPDATE {self._table} SET example_key = place
                FROM (SELECT rowid AS row, {_PLACE} AS place FROM {self._table}) WHERE rowid = row"""
            )
            if self._keys_recur():
                return True
        if not settings.same_examples:
            ask_if_same_examples(self._sources, len(repeats))
        if "cluster" not in self._headings:
            refuse_unaligned_repeats(self._sources)
        return False  # the clusters hold each example's rows together

    def _are_declared_different(self) -> bool:
        return self._settings.same_examples is False or self._settings.columns.cluster is False

    def _has_distinct_ids(self) -> bool:
        """Row numbers say nothing of the examples."""
        found = [] if self._settings.columns.id is False else id_columns(self._sources)
        return any(not each.counts_rows and each.ids for each in found)

    def _each_repeat_is_a_cluster(self, repeats: tuple[str, ...]) -> bool:
        """As in leave-one-subject-out."""
        columns = next((each.columns for each in self._sources.all if "repeat" in each.columns), {})
        if columns and columns["repeat"] == columns.get("cluster"):
            return True
        if self._are_named(_SEEDS, repeats) or len({_NUMBERED_FOLD.sub("", name) for name in repeats}) == 1:
            return False
        return names_a_cluster(self._headings.get("repeat", "")) or all(map(names_a_cluster, repeats))

    def _are_named(self, word: str, repeats: tuple[str, ...]) -> bool:
        """By their column, or by names that differ only in the number after the word, as fold1.csv and fold2.csv do."""
        numbered = re.compile(f"(?i)({word})[-_= ]?[0-9]+")
        if re.search(word, self._headings.get("repeat", ""), re.IGNORECASE):
            return True
        return len({numbered.sub("", name) for name in repeats}) == 1

    def _keys_are_places(self) -> bool:
        """Whether each id always has one place in its fold. Folds that are sorted by class look alike."""
        places = f"""SELECT min(place) = max(place) AS is_place
            FROM (SELECT example_key, {_PLACE} AS place FROM {self._table}) GROUP BY example_key"""
        return bool(self._database.value(f"SELECT bool_and(is_place) FROM ({places})"))

    def _keys_recur(self) -> bool:
        return bool(
            self._database.value(
                f"""SELECT max(rows) > 1 AND bool_and(has_one_class)
                FROM (SELECT count(*) AS rows, min(class) = max(class) AS has_one_class
                    FROM {self._scored} GROUP BY example_key)"""
            )
        )

    def _add(self, column: str, value: str) -> None:
        self._database.rows(f"ALTER TABLE {self._table} ADD COLUMN IF NOT EXISTS {column} UHUGEINT")
        self._database.rows(f"UPDATE {self._table} SET {column} = {value}")
