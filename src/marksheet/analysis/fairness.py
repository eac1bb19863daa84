"""Each group's rates for the positive class, and their ratios to those of a reference group."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from marksheet.analysis.groups import SMALL_GROUP
from marksheet.counting.evaluations import EvaluationCounts
from marksheet.errors import MarksheetError, quoted, suggestion
from marksheet.spelling import Vocabulary
from marksheet.stats.estimates import Estimate, estimate
from marksheet.stats.intervals import koopman
from marksheet.stats.metrics import (
    FALSE_NEGATIVE_RATE,
    FALSE_POSITIVE_RATE,
    PRECISION,
    RECALL,
    SELECTION_RATE,
    SPECIFICITY,
    Metric,
)
from marksheet.stats.sample import proportions_by_class
from marksheet.stats.strata import Share
from marksheet.stats.tally import GroupValue, Tally, UnnamedGroup


class GroupRate(NamedTuple):
    share: Share
    estimate: Estimate

    @property
    def complement(self) -> "GroupRate":
        return GroupRate(self.share.complement, self.estimate.complement)


@dataclass(frozen=True)
class FairnessGroup:
    value: GroupValue
    examples: int  # with or without an actual class
    labelled: int
    base_rate: float | None
    rates: Mapping[Metric, GroupRate]

    @property
    def is_small(self) -> bool:
        return self.examples < SMALL_GROUP


@dataclass(frozen=True)
class Fairness:
    """For one column or crossing."""

    column: str
    groups: Mapping[GroupValue, FairnessGroup]
    reference: FairnessGroup | None  # None where no group has a name
    basis: Literal["named", "highest", "largest"]  # how the reference was chosen

    @property
    def others(self) -> list[FairnessGroup]:
        return [each for each in self.groups.values() if each is not self.reference]

    def ratio(self, group: FairnessGroup, metric: Metric) -> Estimate:
        if self.reference is None:
            return Estimate()
        own, other = group.rates[metric].share, self.reference.rates[metric].share
        if group is self.reference:
            return Estimate(1.0 if own.part else None)
        return koopman(*own.counts, *other.counts)

    @property
    def furthest(self) -> FairnessGroup | None:
        """From the reference in its selection rate. A small group only where there is no other."""
        ratios = {each.value: self.ratio(each, SELECTION_RATE) for each in self.others}
        closeness = {
            value: min(each, 1 / each) if each else 0 for value, (each, low, _) in ratios.items() if low is not None
        }
        nearest_last = sorted(closeness, key=lambda value: (self.groups[value].is_small, closeness[value]))
        return self.groups[nearest_last[0]] if nearest_last else None


def fairness_of(counted: EvaluationCounts, column: str) -> Fairness:
    assert counted.positive is not None
    groups = {
        value: _rates(value, counts.tally, counts.predictions, counted.positive)
        for value, counts in counted.groups[column].items()
        if counts.predictions
    }
    known = {value: each for value, each in groups.items() if value and each.rates[SELECTION_RATE].share.whole}
    named = {value: each for value, each in known.items() if not isinstance(value, UnnamedGroup)}
    if (wanted := counted.settings.references[column]) is not None:
        if (value := Vocabulary(named).find(wanted)) is None:
            raise MarksheetError(
                f"The reference {quoted(wanted)} is not a group of {quoted(column)} in "
                f"{quoted(counted.settings.name)}, "
                f"or is too small to name under `min_group`. {suggestion(wanted, named)}"
            )
        return Fairness(column, groups, named[value], "named")
    if sizeable := [each for each in known.values() if not each.is_small]:
        highest = max(sizeable, key=lambda each: (each.rates[SELECTION_RATE].share.value, each.examples))
        return Fairness(column, groups, highest, "highest")
    return Fairness(column, groups, max(known.values(), key=lambda each: each.examples, default=None), "largest")


def _rates(value: GroupValue, tally: Tally, predictions: Tally, positive: str) -> FairnessGroup:
    at = tally.labels.index(positive)

    def rate(of: Tally, metric: Metric) -> GroupRate:
        found = proportions_by_class(of, metric)
        share, (low, high) = found.shares()[at], found.intervals
        return GroupRate(share, estimate(share.value, low[at], high[at]) if share.whole else Estimate())

    recall = rate(tally, RECALL)
    rates = {
        SELECTION_RATE: rate(predictions, RECALL),
        RECALL: recall,
        FALSE_POSITIVE_RATE: rate(tally, SPECIFICITY).complement,
        FALSE_NEGATIVE_RATE: recall.complement,
        PRECISION: rate(tally, PRECISION),
    }
    base_rate = recall.share.whole / tally.total_weight if tally.total_weight else None
    return FairnessGroup(value, predictions.distinct_total, tally.distinct_total, base_rate, rates)
