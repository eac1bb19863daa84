"""What an evaluation is compared with: another evaluation, or a recorded run."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

from marksheet.errors import MarksheetError, quoted
from marksheet.inputs.pairing import Pairing, pair
from marksheet.measuring import Measured
from marksheet.metrics.comparison import Comparison, compare
from marksheet.metrics.counts import Pairs
from marksheet.metrics.result import Result
from marksheet.report import Versus
from marksheet.spelling import Vocabulary


@dataclass(frozen=True)
class Baseline:
    name: str
    result: Result
    groups: Mapping[str, Mapping[str, Result]]  # by column and value
    respelling: Mapping[str, str]
    pairing: Pairing | None
    date: datetime | None = None  # of a recorded run

    def versus(self, ours: Measured) -> Versus:
        pairs = self.pairing.count()[None] if self.pairing else None
        comparison = self._compare(ours.report.result, self.result, pairs)
        return Versus(self.name, comparison, self.pairing.basis if self.pairing else None, self.date)

    def by_group(self, ours: Measured, column: str) -> dict[str, Comparison]:
        """A comparison for each group that both have."""
        grouping, theirs = ours.groupings[column], self.groups.get(column, {})
        pairs = (
            {grouping.values[at]: each for at, each in self.pairing.count(grouping.sql).items()} if self.pairing else {}
        )
        return {
            value: self._compare(result, theirs.get(value, result), pairs.get(value))
            for value, result in ours.groups[column].items()
            if value in pairs or (value in theirs and theirs[value].counts.total and result.counts.total)
        }

    def _compare(self, ours: Result, theirs: Result, pairs: Pairs | None) -> Comparison:
        return compare(ours, theirs.respelt(self.respelling), pairs)


def respelling_for(ours: Iterable[str], theirs: Iterable[str]) -> dict[str, str]:
    """Our spelling of each of their labels: one file may say 1 where the other says 1.0."""
    vocabulary = Vocabulary(ours)
    found = {label: vocabulary.find(label) or label for label in theirs}
    return found if len(set(found.values())) == len(found) else {label: label for label in found}


def evaluation_as_baseline(ours: Measured, theirs: Measured) -> Baseline:
    respelling = respelling_for(ours.reading.counts.labels, theirs.reading.counts.labels)
    if ours.report.result.by_label.keys().isdisjoint(respelling.values()):
        raise MarksheetError(
            f"{quoted(ours.report.name)} and its baseline have no class in common. Use `recode` to spell them alike."
        )
    pairing = pair(ours.reading, theirs.reading, respelling)
    return Baseline(theirs.report.name, theirs.report.result, theirs.groups, respelling, pairing)
