"""Two evaluations' rows side by side, and how far their actual classes agree."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NoReturn

from marksheet.errors import MarksheetError, quoted
from marksheet.examples.align import SHARE_OF_PAIR, Alignment, align_by_position
from marksheet.examples.table import ExampleTable
from marksheet.readers.database import sums_where

_MOST_CORRECTED = 0.05
_ROUNDING_OF_WEIGHTS = 0.005
_ENOUGH_TO_TELL = 10  # changes, before their pattern can overrule the config
_FEWEST_LOST, _SHARE_LOST = 5, 1 / 10


def shared_labels(ours: ExampleTable, label_map: Mapping[str, str]) -> tuple[tuple[str, ...], dict[str, int]]:
    """Our labels and then any more of theirs, and where each of theirs lies among them."""
    labels = tuple(dict.fromkeys([*ours.tally.labels, *label_map.values()]))
    position = {label: index for index, label in enumerate(labels)}
    return labels, {label: position[relabelled] for label, relabelled in label_map.items()}


class AlignedPair:
    """`table` has a row for each example. Its `actual` is our class, where both have one."""

    def __init__(
        self, ours: ExampleTable, theirs: ExampleTable, label_map: Mapping[str, str], by_id: Alignment | None = None
    ) -> None:
        """Without an alignment by id, the examples are aligned by position."""
        alignment = by_id or align_by_position(ours.sql, theirs.sql)
        own, other = ours.sampling.columns, theirs.sampling.columns
        # The weights are ours, and the clusters those of whichever knows of any.
        columns = own if own.clusters else replace(other, has_weights=own.has_weights)
        self.columns = replace(
            columns, examples_in_each="share" if alignment.has_occurrences else ours.examples_in_each
        )
        self.ours, self.theirs = ours, theirs
        self.labels, their_positions = shared_labels(ours, label_map)
        self.task = replace(ours.task, top_k=tuple(k for k in ours.task.top_k if k in theirs.task.top_k))

        kept = self._columns([their_positions[label] for label in theirs.tally.labels], alignment)
        place = "a.id" if by_id else "a.position + 1"
        texts = "a.actual_text AS our_text, b.actual_text AS their_text"
        self._rows = f"SELECT {place} AS place, {texts}, {kept} FROM {alignment.sql}"
        rows = f"SELECT {kept} FROM {alignment.sql}"
        self.table = f"({rows})" if alignment.is_positional else ours.database.table(rows)
        # In rows that only their order lines up, a class that one of them lacks is a sign of other rows too.
        self._differs = "our_actual <> their_actual" if by_id else "our_actual IS DISTINCT FROM their_actual"
        is_unlabelled = "our_actual IS NULL AND their_actual IS NOT NULL"
        conditions = "actual IS NOT NULL", "our_actual <> their_actual", self._differs, is_unlabelled
        sums = sums_where(self.columns.examples_in_each, conditions)
        counts: tuple[float, ...] = ours.database.rows(f"SELECT {sums} FROM {self.table}")[0]
        self.size, self.changed, self.differing, self._unlabelled = map(round, counts)

    def _columns(self, their_positions: Sequence[int], alignment: Alignment) -> str:
        ours, own = self.ours, self.ours.sampling.columns
        columns = {
            "position": "a.position",
            "our_actual": ours.comparable("a.actual"),
            "their_actual": ours.comparable(ours.renumbered("b.actual", their_positions)),
            "actual": "CASE WHEN their_actual IS NOT NULL THEN our_actual END",
            "ours": "a.predicted",
            "theirs": ours.renumbered("b.predicted", their_positions),
            **{name: f"{'a' if name in own.names else 'b'}.{name}" for name in self.columns.names},
            **{role: f"a.{role}" for role in ours.settings.slice_columns},
        }
        optional = {
            "their_weight": own.has_weights and "b.sample_weight",
            "our_rank": self.task.top_k and "a.truth_rank",
            "their_rank": self.task.top_k and "b.truth_rank",
            "our_score_row": ours.rows.scores and "a.score_row",
            "their_score_row": self.theirs.rows.scores and "b.score_row",
            "share": alignment.has_occurrences and SHARE_OF_PAIR,
            "n": ours.sources.predictions.is_grouped and "a.n",
        }
        return ", ".join(f"{sql} AS {name}" for name, sql in (columns | optional).items() if sql)

    def first_difference(self) -> tuple[str | int, str, str]:
        """An id or a row's number, and its actual value in each."""
        place, our_text, their_text = self.ours.database.rows(
            f"SELECT place, our_text, their_text FROM ({self._rows}) WHERE {self._differs} ORDER BY place LIMIT 1"
        )[0]
        return place, our_text, their_text

    def has_same_weights(self) -> bool:
        """But for their scale, and for rounding."""
        if not self.columns.has_weights:
            return True
        scale = f"(SELECT sum(their_weight) / sum(sample_weight) FROM {self.table} WHERE actual IS NOT NULL)"
        apart = f"abs(their_weight - sample_weight * {scale})"
        share = self.ours.database.value(
            f"SELECT sum({apart}) / sum(their_weight) FROM {self.table} WHERE actual IS NOT NULL"
        )
        return bool(share is None or share < _ROUNDING_OF_WEIGHTS)

    def has_same_truth(self, is_declared: bool) -> bool:
        """But for a few corrections, or for any number that the config accepts."""
        are_few = self.differing < _MOST_CORRECTED * self.size or self.ours.settings.truth_changed == "accept"
        return not self.differing or (are_few and self.has_related_truth(is_declared))

    def has_related_truth(self, is_declared: bool) -> bool:
        """Rows that are declared to be the same examples get the benefit of the doubt."""
        if not self.changed:
            return True
        # Where one class is rare, even unrelated rows seldom differ. So the changes must be far fewer than theirs.
        swapped, swapped_by_chance = self._swaps
        return swapped < swapped_by_chance / 2 or (is_declared and swapped < _ENOUGH_TO_TELL)

    def losses(self) -> list[tuple[str, int, int]]:
        """Each class that loses examples in our truth, how many, and its size in theirs. The gravest is first."""
        if not (self.changed or self._unlabelled):
            return []
        label, is_kept = self.ours.members("their_actual"), self.ours.contains("our_actual", "label")
        examples = self.columns.examples_in_each
        found = self.ours.database.rows(
            f"""SELECT label, sum({examples}) FILTER (NOT coalesce({is_kept}, false)) AS lost, sum({examples}) AS size
            FROM (SELECT *, {label} AS label FROM {self.table}) WHERE label IS NOT NULL
            GROUP BY 1 HAVING lost > 0 ORDER BY lost / size DESC, 1"""
        )
        return [(self.labels[label], round(lost), round(size)) for label, lost, size in found]

    @cached_property
    def _swaps(self) -> tuple[float, float]:
        """The changes beyond those that the classes' new sizes force: as they are, and among unrelated rows."""
        ours, theirs = self._sizes("our_actual"), self._sizes("their_actual")
        forced = sum(max(n - theirs.get(label, 0), 0) for label, n in ours.items())
        by_chance = self.size - sum(n * theirs.get(label, 0) for label, n in ours.items()) / self.size
        return self.changed - forced, by_chance - forced

    def _sizes(self, column: str) -> dict[str, int]:
        examples = self.columns.examples_in_each
        sql = f"SELECT {column}::VARCHAR, sum({examples}) FROM {self.table} WHERE actual IS NOT NULL GROUP BY 1"
        return dict(self.ours.database.rows(sql))


def refuse_other_truth(rows: AlignedPair) -> NoReturn:
    place, our_text, their_text = rows.first_difference()
    example = f"The id {quoted(place)}" if isinstance(place, str) else f"Row {place:,}"
    raise MarksheetError(
        f"{example} is {quoted(our_text)} in {rows.ours.sources.truth} but {quoted(their_text)} in "
        f"{rows.theirs.sources.truth}. The actual class differs for {rows.differing:,} in all, too many to be "
        "corrections. Paired models need the same truth: use one `truth` for both, or set `paired: false` if these "
        "are different examples."
        + (" If they are corrections, set `truth_changed: accept`." if rows.has_related_truth(is_declared=True) else "")
    )


def refuse_shrunken_class(rows: AlignedPair) -> None:
    """A candidate could pass by calling its misses something else."""
    if rows.ours.settings.truth_changed == "accept":
        return
    for label, lost, size in rows.losses():
        if lost >= _FEWEST_LOST and lost > _SHARE_LOST * size:
            raise MarksheetError(
                f"{lost:,} of the {size:,} examples that are {quoted(label)} in {rows.theirs.sources.truth} have "
                f"another class, or none, in {rows.ours.sources.truth}, which would hide any errors on them. If "
                "they were corrected on purpose, set `truth_changed: accept`. Otherwise use one `truth` for both "
                "models or, if these are different examples, set `paired: false`."
            )


def refuse_other_weights(rows: AlignedPair) -> None:
    if not rows.has_same_weights():
        raise MarksheetError(
            f"{quoted(rows.ours.settings.name)} and its baseline give the same examples different weights, so their "
            "figures would not be like for like. Use one column of weights for both."
        )
