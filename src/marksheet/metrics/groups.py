"""For whom does it fail? Each group against the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from marksheet.metrics.per_class import ClassResult
from marksheet.metrics.result import Result
from marksheet.metrics.significance import fisher, holm

TOO_FEW_TO_JUDGE = 30
_FEWEST_OF_A_CLASS = 5


@dataclass(frozen=True)
class Shortfall:
    """Where a group does clearly worse than the rest: overall, or in finding one class."""

    column: str
    value: str
    of: ClassResult | None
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
    result: Result

    @property
    def is_small(self) -> bool:
        return self.result.counts.total < TOO_FEW_TO_JUDGE

    @property
    def is_judged(self) -> bool:
        return not self.is_small


@dataclass(frozen=True)
class Slice:
    column: str
    groups: tuple[Group, ...]
    shortfalls: tuple[Shortfall, ...]

    @cached_property
    def worst_first(self) -> list[Group]:
        """Clear shortfalls, then the groups that can be judged, then the small ones, each by accuracy."""
        short = {shortfall.value for shortfall in self.shortfalls}
        scored = [group for group in self.groups if group.result.counts.total]
        return sorted(
            scored, key=lambda g: (g.value not in short, g.is_small, g.result.correct / g.result.counts.total)
        )


def slices_of(whole: Result, groups: Mapping[str, Sequence[Group]]) -> tuple[Slice, ...]:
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


def _tests(whole: Result, column: str, group: Group) -> list[Shortfall]:
    if group.is_small:
        return []
    rates: list[tuple[ClassResult | None, int, int, int, int]] = [
        (None, group.result.correct, group.result.counts.total, whole.correct, whole.counts.total)
    ]
    if sum(each.support > 0 for each in whole.classes) > 1:
        rates += [
            (overall, own.tp, own.support, overall.tp, overall.support)
            for own, overall in zip(group.result.classes, whole.classes, strict=True)
            if own.support >= _FEWEST_OF_A_CLASS
        ]
    tests = []
    for of, right, total, all_right, all_total in rates:
        counts = right, total, all_right - right, all_total - total
        if all_total > total:
            tests.append(Shortfall(column, group.value, of, *counts, fisher(*counts)))
    return tests
