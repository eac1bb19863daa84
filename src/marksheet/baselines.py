"""What an evaluation is compared with: another evaluation, or a recorded run."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from marksheet.errors import MarksheetError, quoted
from marksheet.inputs.pairing import Pairing, pair
from marksheet.measuring import Measured
from marksheet.metrics.comparison import Comparison, compare
from marksheet.metrics.counts import Pairs
from marksheet.metrics.ranges import Figure
from marksheet.metrics.result import Result
from marksheet.metrics.scores import score_metrics
from marksheet.report import Versus
from marksheet.spelling import Vocabulary


@dataclass(frozen=True)
class Side:
    result: Result
    groups: Mapping[str, Mapping[str, Result]]  # by column and value


@dataclass(frozen=True)
class Baseline:
    name: str
    ours: Side
    theirs: Side
    respelling: Mapping[str, str]
    pairing: Pairing | None
    date: datetime | None = None  # of a recorded run
    test_set_changed: bool = False

    def versus(self) -> Versus:
        comparison = self._compare(
            self.ours.result, self.theirs.result, self.pairing.count()[None] if self.pairing else None
        )
        basis = self.pairing.basis if self.pairing else None
        return Versus(self.name, comparison, basis, self.date, self.test_set_changed)

    def by_group(self, ours: Measured, column: str) -> dict[str, Comparison]:
        """A comparison for each group that both have."""
        grouping, their_groups = ours.groupings[column], self.theirs.groups.get(column, {})
        counted = self.pairing.count(grouping.sql) if self.pairing else {}
        pairs = {grouping.values[position]: each for position, each in counted.items()}
        their_values = Vocabulary(their_groups)
        comparisons = {}
        for value, result in self.ours.groups[column].items():
            found = their_values.find(value)
            theirs = None if found is None else their_groups[found]
            if value in pairs or (theirs and theirs.counts.total and result.counts.total):
                # Pairs carry both models' answers, so only score metrics need the baseline's own group.
                comparisons[value] = self._compare(result, theirs or replace(result, metrics={}), pairs.get(value))
        return comparisons

    def _compare(self, ours: Result, theirs: Result, pairs: Pairs | None) -> Comparison:
        return compare(ours, theirs.respelt(self.respelling), pairs)


def respelling_for(ours: Iterable[str], theirs: Iterable[str]) -> dict[str, str]:
    """Our spelling of each of their labels: one file may say 1 where the other says 1.0."""
    vocabulary = Vocabulary(ours)
    found = {label: vocabulary.find(label) or label for label in theirs}
    return found if len(set(found.values())) == len(found) else {label: label for label in found}


def side_of(measured: Measured) -> Side:
    return Side(measured.report.result, measured.groups)


def evaluation_as_baseline(ours: Measured, theirs: Measured) -> Baseline:
    respelling = respelling_for(ours.reading.counts.labels, theirs.reading.counts.labels)
    if ours.report.result.by_label.keys().isdisjoint(respelling.values()):
        raise MarksheetError(
            f"{quoted(ours.report.name)} and its baseline have no class in common. Use `recode` to spell them alike."
        )
    pairing = pair(ours.reading, theirs.reading, respelling)
    sides = _on_shared_ids(ours, theirs, pairing), _on_shared_ids(theirs, ours, pairing)
    return Baseline(theirs.report.name, *sides, respelling, pairing)


def _on_shared_ids(measured: Measured, other: Measured, pairing: Pairing | None) -> Side:
    """Score metrics for the paired rows alone, as the pairs give for all other metrics."""
    side, scored = side_of(measured), measured.scored
    if scored is None or pairing is None or pairing.size == measured.reading.counts.total:
        return side
    shared = f"id IN (SELECT id FROM {other.reading.table} WHERE {other.reading.class_of('actual')} IS NOT NULL)"

    def rescored(result: Result, metrics: Mapping[str, Figure] | None) -> Result:
        return replace(result, metrics={**result.metrics, **(metrics or score_metrics([], None))})

    groups = {}
    for column, grouping in measured.groupings.items():
        by_group = scored.metrics_by(f"if({shared}, {grouping.sql}, NULL)")
        groups[column] = {
            value: rescored(side.groups[column][value], by_group.get(at)) for at, value in enumerate(grouping.values)
        }
    return Side(rescored(side.result, scored.metrics_by(shared).get(True)), groups)
