"""For whom does it fail? Each group against the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from marksheet.stats.corrections import holm
from marksheet.stats.performance import ClassPerformance, Performance

TOO_FEW_TO_JUDGE = 30
_FEWEST_OF_A_CLASS = 5


@dataclass(frozen=True)
class Shortfall:
    """Where a group does clearly worse than the rest: overall, or in finding one class."""

    column: str
    value: str
    of: ClassPerformance | None
    right: int
    total: int
    rest_right: int
    rest_total: int
    p_value: float

    @property
    def share(self) -> float:
        return self.right / self.total

    @property
    def rest_share(self) -> float:
        return self.rest_right / self.rest_total


@dataclass(frozen=True)
class Group:
    value: str
    performance: Performance

    @property
    def is_small(self) -> bool:
        return self.performance.total < TOO_FEW_TO_JUDGE


@dataclass(frozen=True)
class Slice:
    column: str
    groups: tuple[Group, ...]
    shortfalls: tuple[Shortfall, ...]

    @cached_property
    def worst_first(self) -> list[Group]:
        """Clear shortfalls, then the groups that can be judged, then the small ones, each by accuracy."""
        short = {shortfall.value for shortfall in self.shortfalls}
        scored = [group for group in self.groups if group.performance.total]
        return sorted(
            scored, key=lambda g: (g.value not in short, g.is_small, g.performance.correct / g.performance.total)
        )


def slices_of(whole: Performance, groups: Mapping[str, Sequence[Group]]) -> tuple[Slice, ...]:
    """One correction covers every column, group and class, as page one may name any of them."""
    tests = [test for column in groups for group in groups[column] for test in _tests(whole, column, group)]
    clear = holm([test.p_value for test in tests])
    shortfalls = [
        test for test, is_clear in zip(tests, clear, strict=True) if is_clear and test.share < test.rest_share
    ]
    shortfalls.sort(key=lambda shortfall: shortfall.p_value)
    return tuple(
        Slice(column, tuple(groups[column]), tuple(each for each in shortfalls if each.column == column))
        for column in groups
    )


def _tests(whole: Performance, column: str, group: Group) -> list[Shortfall]:
    if group.is_small:
        return []
    rates: list[tuple[ClassPerformance | None, int, int, int, int]] = [
        (None, group.performance.correct, group.performance.total, whole.correct, whole.total)
    ]
    if sum(each.support > 0 for each in whole.classes) > 1:
        rates += [
            (overall, own.tp, own.support, overall.tp, overall.support)
            for own, overall in zip(group.performance.classes, whole.classes, strict=True)
            if own.support >= _FEWEST_OF_A_CLASS
        ]
    tests = []
    for of, right, total, all_right, all_total in rates:
        counts = right, total, all_right - right, all_total - total
        if all_total > total:
            tests.append(Shortfall(column, group.value, of, *counts, whole.design.p_value_of_two_shares(*counts)))
    return tests
