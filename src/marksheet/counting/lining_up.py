"""Two evaluations' rows side by side, and how far their actual classes agree."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from marksheet.counting.rows import MatchedRows
from marksheet.counting.sampling.lining_up import SHARE, TURNS_MEET

_MOST_CORRECTED = 0.05
_ROUNDING_OF_WEIGHTS = 0.005
_ENOUGH_TO_TELL = 10  # changes, before their pattern can overrule the config


def shared_labels(ours: MatchedRows, respelling: Mapping[str, str]) -> tuple[tuple[str, ...], dict[str, int]]:
    """Our labels and then any more of theirs, and where each of theirs lies among them."""
    labels = tuple(dict.fromkeys([*ours.tally.labels, *respelling.values()]))
    position = {label: index for index, label in enumerate(labels)}
    return labels, {label: position[respelt] for label, respelt in respelling.items()}


class LinedUp:
    """`table` has a row for each example. Its `actual` is our class, where both have one."""

    def __init__(
        self,
        ours: MatchedRows,
        theirs: MatchedRows,
        respelling: Mapping[str, str],
        with_ids: tuple[str, str] | None,
        in_turns: bool = False,
        by_position: bool = False,
    ) -> None:
        """`with_ids` is SQL for each one's rows with an `id`. Without it, they are lined up by order.

        `by_position` says that the ids are in one order.
        """
        by_position = by_position or not with_ids
        own, other = ours.sampling.columns, theirs.sampling.columns
        # The weights are ours, and the clusters those of whichever knows of any.
        self.columns = own if own.clusters else replace(other, has_weights=own.has_weights)
        self.columns = replace(self.columns, examples_in_each="share" if in_turns else ours.examples_in_each)
        kept = [f"{'a' if name in own.names else 'b'}.{name}" for name in self.columns.names]
        self.ours, self.theirs = ours, theirs
        self.labels, their_positions = shared_labels(ours, respelling)
        if own.has_weights:
            kept.append("b.sample_weight AS their_weight")
        self.task = replace(ours.task, top_k=tuple(k for k in ours.task.top_k if k in theirs.task.top_k))
        if self.task.top_k:
            kept += ["a.truth_rank AS our_rank", "b.truth_rank AS their_rank"]
        self._rows = _side_by_side(ours, theirs, their_positions, with_ids, kept, in_turns, by_position)
        # Rows are put side by side again more quickly than a copy is made.
        rows = f"SELECT * EXCLUDE (place, our_text, their_text) FROM ({self._rows})"
        self.table = f"({rows})" if by_position else ours.database.table(rows)
        # In rows that only their order lines up, a class that one of them lacks is a sign of other rows too.
        self._differs = "our_actual <> their_actual" if with_ids else "our_actual IS DISTINCT FROM their_actual"
        is_unlabelled = "our_actual IS NULL AND their_actual IS NOT NULL"
        conditions = "actual IS NOT NULL", "our_actual <> their_actual", self._differs, is_unlabelled
        sums = ", ".join(f"coalesce(sum({self.columns.examples_in_each}) FILTER ({each}), 0)" for each in conditions)
        counts: tuple[float, ...] = ours.database.rows(f"SELECT {sums} FROM {self.table}")[0]
        self.size, self.changed, self.differing, self._unlabelled = map(round, counts)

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
        label, is_kept = "their_actual", "our_actual = label"
        if self.task.is_multilabel:
            label, is_kept = "unnest(their_actual)", "list_contains(our_actual, label)"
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


def _side_by_side(
    ours: MatchedRows,
    theirs: MatchedRows,
    their_positions: Mapping[str, int],
    with_ids: tuple[str, str] | None,
    kept: list[str],
    in_turns: bool,
    by_position: bool,
) -> str:
    kept = [*kept, "a.rowid AS example", *(f"a.{role}" for role in ours.settings.slice_columns)]
    if in_turns:
        kept.append(f"{SHARE} AS share")
    elif ours.sources.predictions.is_grouped:
        kept.append("a.n")
    # Where to find the example's scores, if it has any.
    for rows, alias, name in (ours, "a", "our_row"), (theirs, "b", "their_row"):
        if scores := rows.sources.predictions.score_roles:
            kept.append(f"if({alias}.{scores[0]} IS NULL, NULL, {alias}.rowid) AS {name}")
    place, (own, other) = "a.id" if with_ids else "a.rowid + 1", with_ids or (ours.table, theirs.table)
    both = f"{own} a POSITIONAL JOIN {other} b" if by_position else f"{own} a JOIN {other} b ON a.id = b.id"
    both += f" AND {TURNS_MEET}" if in_turns else ""
    return f"""SELECT {place} AS place, a.actual AS our_text, b.actual AS their_text,
        {ours.truth("a")} AS our_actual, {theirs.truth("b", their_positions)} AS their_actual,
        CASE WHEN their_actual IS NOT NULL THEN our_actual END AS actual,
        {ours.class_of("predicted", "a")} AS ours,
        {theirs.class_of("predicted", "b", their_positions)} AS theirs
        {"".join(f", {column}" for column in kept)}
        FROM {both}"""
