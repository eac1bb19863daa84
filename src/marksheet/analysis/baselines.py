"""What an evaluation is compared with: another evaluation, or a recorded run."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from marksheet.analysis.comparison import Comparison, compare
from marksheet.analysis.measuring import with_scores
from marksheet.analysis.report import EvaluationReport, Versus
from marksheet.counting.evaluations import Counted
from marksheet.counting.ordering import OrderedRows
from marksheet.counting.pairing import Pairing, pair
from marksheet.errors import MarksheetError, quoted
from marksheet.spelling import Vocabulary
from marksheet.stats.performance import Performance
from marksheet.stats.runs import PastRun
from marksheet.stats.tally import Pairs


class Side(NamedTuple):
    whole: Performance
    groups: Mapping[str, Mapping[str | None, Performance]]  # by column and value


@dataclass(frozen=True)
class Model:
    """An evaluation of this build: its rows, and its own figures."""

    counted: Counted
    report: EvaluationReport

    @property
    def side(self) -> Side:
        groups = {each.column: {group.value: group.performance for group in each.groups} for each in self.report.slices}
        return Side(self.report.performance, groups)


@dataclass(frozen=True)
class Baseline:
    name: str
    counted: Counted  # ours
    ours: Side
    theirs: Side
    respelling: Mapping[str, str]
    pairing: Pairing | None
    date: datetime | None = None  # of a recorded run
    test_set_changed: bool = False

    def versus(self) -> Versus:
        pairs, basis = (self.pairing.count()[None], self.pairing.basis) if self.pairing else (None, None)
        comparison = self._compare(self.ours.whole, self.theirs.whole, pairs)
        return Versus(self.name, comparison, basis, self.date, self.test_set_changed)

    def by_group(self, column: str) -> dict[str | None, Comparison]:
        """A comparison for each group that both have."""
        pairs: dict[Any, Pairs] = self.counted.pairs_by_group(self.pairing, column) if self.pairing else {}
        their_groups = self.theirs.groups.get(column, {})
        their_values = Vocabulary(filter(None, their_groups))
        comparisons: dict[str | None, Comparison] = {}
        for value, ours in self.ours.groups[column].items():
            theirs = their_groups.get(their_values.find(value) or value if value else value)
            if value in pairs or (theirs and theirs.total and ours.total):
                # Pairs carry both models' answers, so only score metrics need the baseline's own group.
                comparisons[value] = self._compare(ours, theirs or replace(ours, metrics={}), pairs.get(value))
        return comparisons

    def _compare(self, ours: Performance, theirs: Performance, pairs: Pairs | None) -> Comparison:
        return compare(ours, theirs.respelt(self.respelling), pairs)


def evaluation_as_baseline(ours: Model, theirs: Model) -> Baseline:
    respelling = _respelling(ours.counted.names, theirs.counted.names)
    if ours.counted.names.keys().isdisjoint(respelling.values()):
        raise MarksheetError(
            f"{quoted(ours.report.name)} and its baseline have no class in common. Use `recode` to spell them alike."
        )
    pairing = pair(ours.counted.rows, theirs.counted.rows, respelling)
    sides = _on_paired_rows(ours, theirs, pairing), _on_paired_rows(theirs, ours, pairing)
    return Baseline(theirs.report.name, ours.counted, *sides, respelling, pairing)


def run_as_baseline(ours: Model, rows: OrderedRows, run: PastRun) -> Baseline:
    now, then = rows.fingerprint, run.point.fingerprint
    respelling = _respelling(ours.counted.names, run.whole.names)
    pairing = None
    if run.answers and then.test_set == now.test_set:
        same_truth = now.truth_files is not None and now.truth_files == then.truth_files
        pairing = rows.pair_with(run.answers, respelling, same_truth)
    compared = ours.counted.groups
    groups: dict[str, dict[str | None, Performance]] = {
        column: {value: stored.measured() for value, stored in by_value.items()}
        for column, by_value in run.groups.items()
        if column in compared
    }
    theirs = Side(run.whole.measured(), groups)
    return Baseline(
        run.name, ours.counted, ours.side, theirs, respelling, pairing, run.point.date, then.test_set != now.test_set
    )


def _respelling(ours: Iterable[str], theirs: Iterable[str]) -> dict[str, str]:
    """Our spelling of each of their labels: one file may say 1 where the other says 1.0."""
    vocabulary = Vocabulary(ours)
    found = {label: vocabulary.find(label) or label for label in theirs}
    return found if len(set(found.values())) == len(found) else {label: label for label in found}


def _on_paired_rows(model: Model, other: Model, pairing: Pairing | None) -> Side:
    """With score metrics for the paired rows alone, as the pairs give for all other metrics."""
    side = model.side
    if pairing is None or pairing.size == side.whole.total:
        return side
    shared = model.counted.scores_shared_with(other.counted)
    if shared is None:
        return side
    groups: dict[str, dict[str | None, Performance]] = {
        column: {value: with_scores(side.groups[column][value], sums) for value, sums in by_value.items()}
        for column, by_value in shared.groups.items()
    }
    return Side(with_scores(side.whole, shared.whole), groups)
