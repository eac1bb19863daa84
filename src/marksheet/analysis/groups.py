"""For whom does it fail? Each group against the other groups, and against itself in the baseline."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from marksheet.analysis.comparison import Comparison
from marksheet.stats.corrections import clear_falls
from marksheet.stats.estimates import LEVEL, Difference, Estimate
from marksheet.stats.metrics import RECALL, usual_headline
from marksheet.stats.performance import ClassPerformance, Performance
from marksheet.stats.strata import Share, Stratum
from marksheet.stats.tally import GroupValue
from marksheet.stats.unpaired import one_share, within_strata

# The tests are exact, so a small group is tested too. But its estimates are mostly noise, and are drawn so.
SMALL_GROUP = 30

_ABOUT_AS_SURE = 2  # the ratio of two p-values


@dataclass(frozen=True)
class Group:
    value: GroupValue
    performance: Performance

    @property
    def headline(self) -> Estimate:
        return self.performance[usual_headline(self.performance.task)]

    @property
    def is_small(self) -> bool:
        return self.performance.examples < SMALL_GROUP


class Gap(NamedTuple):
    """A group's share right, or its recall of one class, less that of the other groups or of the baseline.

    Against the other groups, a multi-label task's share is of the labels that were true or given.
    """

    column: str
    value: GroupValue
    of: ClassPerformance | None
    right: float
    total: float
    difference: Difference
    other_share: float
    unadjusted_share: float | None = None  # the other groups', at their own mix of classes
    other_total: float = 0  # the other groups' examples of the one class

    @property
    def group(self) -> tuple[str, GroupValue]:
        return self.column, self.value

    @property
    def share(self) -> float:
        return self.right / self.total


@dataclass(frozen=True)
class Slice:
    column: str
    groups: tuple[Group, ...]
    shortfalls: tuple[Gap, ...]  # where a group is clearly behind the others
    overall_gaps: tuple[Gap, ...]  # of every group that has others to be compared with

    @cached_property
    def worst_first(self) -> list[Group]:
        """Clear shortfalls, then the sizeable groups, then the small ones, each by its usual headline."""
        behind = {shortfall.value for shortfall in self.shortfalls}
        scored = [group for group in self.groups if group.performance.total]
        return sorted(scored, key=lambda g: (g.value not in behind, g.is_small, g.headline.value or 0))


def slices_of(whole: Performance, groups: Mapping[str, Sequence[Group]]) -> tuple[Slice, ...]:
    """One correction covers every column, group and class, as page one may name any of them."""
    gaps = [gap for column in groups for gap in _each_against_the_rest(whole, column, groups[column])]
    shortfalls = _clear(gaps, LEVEL)
    return tuple(
        Slice(
            column,
            tuple(groups[column]),
            tuple(each for each in shortfalls if each.column == column),
            tuple(each for each in gaps if each.column == column and each.of is None),
        )
        for column in groups
    )


def falls_of(changes: Mapping[str, Mapping[GroupValue, Comparison]], level: float) -> tuple[Gap, ...]:
    """Where a group clearly fell, from its comparisons by column and value."""
    # A column's only group is the whole test again.
    gaps = [
        gap
        for column, by_value in changes.items()
        if len(by_value) > 1
        for value, comparison in by_value.items()
        for gap in _against_the_baseline(column, value, comparison)
    ]
    return _clear(gaps, level)


def _each_against_the_rest(whole: Performance, column: str, groups: Sequence[Group]) -> Iterator[Gap]:
    by_group = [group.performance.strata.classes for group in groups]
    everyone = [Share.pooled(of_a_class) for of_a_class in zip(*by_group, strict=True)]
    sharing = [sum(each.whole > 0 for each in of_a_class) for of_a_class in zip(*by_group, strict=True)]
    for group, own in zip(groups, by_group, strict=True):
        # A class that no other group has can be neither ahead nor behind, and is left out of the counts.
        shared = [
            (of, share, pooled.without(share))
            for of, share, pooled, having in zip(whole.classes, own, everyone, sharing, strict=True)
            if share.whole and having > 1
        ]
        if shared:
            yield from _against_the_rest(whole, column, group, shared)


def _against_the_rest(
    whole: Performance, column: str, group: Group, shared: Sequence[tuple[ClassPerformance, Share, Share]]
) -> Iterator[Gap]:
    """Within each actual class, so that a harder mix of classes is no gap. `shared` has its share and the rest's."""
    overlap = group.performance.strata.overlap
    strata = [Stratum.of(own.weakened(overlap), rest.weakened(whole.strata.overlap)) for _, own, rest in shared]
    right, total, _ = Share.pooled(own for _, own, _ in shared)
    overall = within_strata(strata, [own.whole for _, own, _ in shared])
    expected = sum(own.whole * rest.value for _, own, rest in shared) / total
    yield Gap(
        column, group.value, None, right, total, overall, expected, Share.pooled(rest for *_, rest in shared).value
    )
    if len(shared) > 1:
        for of, own, rest in shared:
            yield Gap(
                column,
                group.value,
                of,
                own.part,
                own.whole,
                one_share(Stratum.of(own, rest)),
                rest.value,
                other_total=rest.whole,
            )


def _against_the_baseline(column: str, value: GroupValue, comparison: Comparison) -> Iterator[Gap]:
    ours, metric = comparison.ours, comparison.headline
    yield Gap(
        column,
        value,
        None,
        ours.correct,
        ours.total,
        comparison.as_gain(metric),
        comparison.values(metric).before or 0.0,
    )
    if comparison.trades_classes:
        return
    recalls = zip(comparison.labels, comparison.per_class[RECALL.name], strict=True)
    tested = [(ours.by_label[label], change) for label, change in recalls if change.p_value is not None]
    if len(tested) > 1:
        for of, change in tested:
            yield Gap(column, value, of, of.tp, of.support, change, comparison.theirs.by_label[of.label].recall or 0.0)


def _clear(gaps: Sequence[Gap], level: float) -> tuple[Gap, ...]:
    """Surest first, and each fact once."""
    clear = clear_falls([gap.difference for gap in gaps], level)
    found = [gap for gap, is_clear in zip(gaps, clear, strict=True) if is_clear]
    told = [gap for _, of_a_group in groupby(found, lambda gap: gap.group) for gap in _most_telling(of_a_group)]
    return tuple(sorted(told, key=lambda gap: (gap.difference.p_value, gap.difference.value)))


def _most_telling(of_a_group: Iterable[Gap]) -> list[Gap]:
    """The whole, unless one class alone shows the gap at least as surely."""
    gaps = list(of_a_group)
    whole, by_class = [gap for gap in gaps if gap.of is None], [gap for gap in gaps if gap.of]
    if not whole:
        return by_class
    whole_p, *class_ps = (gap.difference.p_value or 0.0 for gap in gaps)
    return by_class if len(class_ps) == 1 and class_ps[0] <= whole_p * _ABOUT_AS_SURE else whole
