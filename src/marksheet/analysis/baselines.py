"""What an evaluation is compared with: another evaluation, or a recorded run."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

import numpy as np

from marksheet.analysis.comparison import Comparison, as_nightly, compare
from marksheet.analysis.evaluation import refuse_unmeasured, with_scores
from marksheet.analysis.monitoring import Drift, relabelled
from marksheet.analysis.prevalence import prevalence_in
from marksheet.analysis.report import BaselineComparison, EvaluationReport
from marksheet.analysis.requested import Request
from marksheet.counting.distributions import PredictionCounter
from marksheet.counting.evaluations import EvaluationCounts
from marksheet.counting.missing_examples import MissingExamples, hard_examples_missing
from marksheet.counting.paired_scores import ComparedScores, PairedScores
from marksheet.counting.tallies import count_pairs
from marksheet.errors import MarksheetError, quoted
from marksheet.examples.canonical_order import CanonicalOrder
from marksheet.examples.pairing import Pairing, pair
from marksheet.history.runs import PastRun
from marksheet.spelling import Vocabulary
from marksheet.stats.metrics import PSI, Metric, the_metric
from marksheet.stats.performance import Performance, measure
from marksheet.stats.strata import Share
from marksheet.stats.tally import Pairs, Tally, UnnamedGroup

Groups = Mapping[str | None, Performance]  # by value. None is the pool of those too small to name


class ModelResults(NamedTuple):
    whole: Performance
    groups: Mapping[str, Groups]  # by column


@dataclass(frozen=True)
class Model:
    """An evaluation of this build: its rows, and its own estimates."""

    counted: EvaluationCounts
    report: EvaluationReport

    @cached_property
    def predictions(self) -> PredictionCounter:
        return PredictionCounter(self.counted)

    @property
    def side(self) -> ModelResults:
        groups = {each.column: {group.value: group.performance for group in each.groups} for each in self.report.slices}
        return ModelResults(self.report.performance, groups)

    def groups_by_value(self, column: str) -> Groups:
        """With the unnamed groups under their own values, which are only for matching."""
        if column not in self.counted.groupings:
            return {}
        hidden = self.counted.groupings[column].hidden
        return {value and hidden.get(value, value): each for value, each in self.side.groups[column].items()}


@dataclass(frozen=True)
class Baseline:
    name: str
    ours: Model
    theirs: Performance
    their_groups: Callable[[str], Groups]  # by column. A recorded run's are measured only if they are needed
    label_map: Mapping[str, str]
    pairing: Pairing | None
    scores: PairedScores | None = None  # a recorded run keeps none
    date: datetime | None = None  # of a recorded run
    test_set_changed: bool = False
    missing: MissingExamples | None = None
    has_biased_labels: bool = False
    _by_column: dict[str, dict[str | None, Comparison]] = field(default_factory=dict)

    @property
    def _is_biased(self) -> bool:
        return self.has_biased_labels or self.ours.report.has_biased_labels

    def versus(self) -> BaselineComparison:
        pairing = self.pairing
        comparison = _compare(
            self.ours.report.performance,
            self.theirs.relabelled(self.label_map),
            count_pairs(pairing)[0] if pairing else None,
            self.scores.whole() if self.scores else ComparedScores(),
            self.ours.report.headline,
            self.ours.report.request,
            self._is_biased,
        )
        comparison = as_nightly(comparison) if self.date and not pairing else comparison
        basis, truth_changed = (pairing.basis, pairing.truth_changed) if pairing else (None, 0)
        return BaselineComparison(
            self.name, comparison, basis, self.date, self.test_set_changed, truth_changed, self.missing
        )

    def by_group(self, column: str) -> dict[str | None, Comparison]:
        """For each of our groups that can be compared. Paired groups have score metrics only where a gate needs one."""
        if column not in self._by_column:
            self._by_column[column] = self._compare_groups(column)
        return self._by_column[column]

    def _compare_groups(self, column: str) -> dict[str | None, Comparison]:
        groups = {value: each for value, each in self.ours.side.groups[column].items() if each.total}
        pairs = self.ours.counted.pairs_by_group(self.pairing, column) if self.pairing else {}
        self._refuse_naming_few_clusters(column, pairs)
        gated = self._has_gate_on_scores(column)
        scores = self.scores.by_group(column) if self.scores and gated else {}
        # Pairs carry our groups and both models' answers, so the baseline's own groups are seldom needed.
        needs_their_own = {value for value in groups if value not in pairs or (gated and not scores)}
        their_own = self._counterparts(column) if needs_their_own or self.theirs.repeats else {}
        names = self.theirs.relabelled(self.label_map).names
        if self.pairing is None:
            self._refuse_other_quantiles(column, groups.keys() - their_own.keys())
        report, comparisons = self.ours.report, {}
        headline = report.headline if report.headline.implies_a_trade_off else None
        for value, ours in groups.items():
            request = report.request.for_group(prevalence_in(ours, report.in_use, report.positive))
            if value in needs_their_own and value in their_own:
                comparisons[value] = compare(
                    ours,
                    their_own[value].relabelled(self.label_map),
                    pairs.get(value),
                    None,
                    headline,
                    request,
                    self._is_biased,
                )
            elif value in pairs and pairs[value].ours.total_weight:
                theirs = measure(pairs[value].theirs.merged(), names)
                if self.theirs.repeats:
                    # Pairs hold no repeats. Where the baseline lacks the group, ours are the best guess at its luck.
                    theirs = replace(theirs, repeats=their_own.get(value, ours).relabelled(self.label_map).repeats)
                comparisons[value] = _compare(
                    ours, theirs, pairs[value], scores.get(value, ComparedScores()), headline, request, self._is_biased
                )
        return comparisons

    def _refuse_naming_few_clusters(self, column: str, pairs: Mapping[str | None, Pairs]) -> None:
        """Where only the baseline has the clusters, our groups were named without counting them."""
        settings = self.ours.counted.settings
        if self.ours.counted.tally.clusters:
            return
        if any(value and 0 < (each.ours.clusters or 0) < settings.min_group for value, each in pairs.items()):
            raise MarksheetError(
                f"By its baseline's clusters, a group of {quoted(column)} in {quoted(settings.name)} has fewer than "
                f"{settings.min_group}, so its name could identify a person. Add the cluster column to "
                f"{quoted(settings.name)} too, which leaves such groups unnamed, or set `min_group: 0` to name them."
            )

    def _refuse_other_quantiles(self, column: str, unmatched: Collection[str | None]) -> None:
        settings = self.ours.counted.settings
        has_quantiles = any(not isinstance(each.bins, list) for each in settings.slices_by_name[column])
        if unmatched and has_quantiles and any(gate.compares and gate.slice == column for gate in settings.gates):
            raise MarksheetError(
                f"The quantile bins of {quoted(column)} differ between {quoted(settings.name)} and its baseline, which "
                "has other examples, so a requirement cannot compare them. Give their edges, as in "
                "`bins: [40, 60]`."
            )

    def _has_gate_on_scores(self, column: str) -> bool:
        gates = [gate for gate in self.ours.counted.settings.gates if gate.compares and gate.slice == column]
        headline = self.ours.report.headline
        metrics = [*(gate.measured for gate in gates), *[headline] * headline.implies_a_trade_off]
        return any(each.level == "scores" for each in metrics)

    def _counterparts(self, column: str) -> Groups:
        """The baseline's own groups, under our values."""
        counted = self.ours.counted
        grouping = counted.groupings[column]
        theirs = {value: each for value, each in self.their_groups(column).items() if each.total}
        their_values = Vocabulary(
            value for value in theirs if value is not None and not isinstance(value, UnnamedGroup)
        )
        found: dict[str | None, Performance] = {}
        for value in grouping.values:
            their_value = None if value is None else their_values.find(grouping.hidden.get(value, value))
            if their_value is not None and their_value in theirs:
                found[value] = theirs.pop(their_value)
        # A recorded run does not know which of its unnamed groups was which.
        if unnamed := self._pooled([each for value, each in theirs.items() if isinstance(value, UnnamedGroup)]):
            found = dict.fromkeys(grouping.hidden, unnamed) | found
        # They may name groups that we pool: with more examples, another `min_group`, or in an older run.
        pooled = {None, *map(their_values.find, grouping.pooled)}
        pool = [each for value, each in theirs.items() if value in pooled or each.examples < counted.settings.min_group]
        if together := self._pooled(pool):
            found[None] = together
        return found

    def _pooled(self, groups: list[Performance]) -> Performance | None:
        if len(groups) == 1:
            return groups[0]
        # Which labels came together is not known for the baseline's groups, so several cannot be pooled.
        return _together(groups) if groups and not self.theirs.tally.counts_labels else None


def evaluation_as_baseline(ours: Model, theirs: Model) -> Baseline:
    _refuse_other_task(ours.report, theirs.report)
    label_map = _label_map(ours.counted.names, theirs.counted.names)
    if ours.counted.names.keys().isdisjoint(label_map.values()):
        raise MarksheetError(
            f"{quoted(ours.report.name)} and its baseline have no class in common. Use `recode` to spell them alike."
        )
    pairing = pair(ours.counted.table, theirs.counted.table, label_map)
    scores = PairedScores(ours.counted, theirs.counted, pairing, label_map) if pairing else None
    missing = hard_examples_missing(ours.counted.table, theirs.counted.table, pairing)
    whole, groups = theirs.report.performance, theirs.groups_by_value
    return Baseline(
        theirs.report.name,
        ours,
        whole,
        groups,
        label_map,
        pairing,
        scores,
        missing=missing,
        has_biased_labels=theirs.report.has_biased_labels,
    )


def _refuse_other_task(ours: EvaluationReport, theirs: EvaluationReport) -> None:
    own, other, both = ours.performance, theirs.performance, f"{quoted(ours.name)} and its baseline"
    if own.task.name != other.task.name:
        raise MarksheetError(f"Of {both}, only one is multi-label. Put `task` at the top of the config.")
    if own.task.is_ordinal and list(_label_map(own.names, other.names).values()) != list(own.names):
        raise MarksheetError(f"{both} have different grades. Put `labels` at the top of the config.")
    if ours.headline.name not in {each.name for each in ours.request.metrics}:
        refuse_unmeasured(ours.headline, other, f"The baseline {quoted(theirs.name)} is compared on")


def run_as_baseline(ours: Model, rows: CanonicalOrder, run: PastRun) -> Baseline:
    run = run.on_terms(ours.report.terms)

    def groups(column: str) -> Groups:
        return {
            value: stored.measured(ours.report.performance, label_map)
            for value, stored in run.groups.get(column, {}).items()
        }

    then, label_map = run.point.fingerprint, _label_map(ours.counted.names, run.whole.names)
    return Baseline(
        run.name,
        ours,
        run.whole.measured(ours.report.performance, label_map),
        groups,
        label_map,
        pairing=rows.pair_with(run.answers, then, label_map, run.whole.estimates) if run.answers else None,
        date=run.point.date,
        test_set_changed=not rows.fingerprint.has_test_set_of(then),
        has_biased_labels=run.has_biased_labels,
    )


def drift_from(ours: Model, theirs: Model | PastRun, is_paired: bool) -> Drift:
    """Groups are compared only where nothing else shows how they do, or a gate asks."""
    gated = {gate.slice for gate in ours.counted.settings.gates if gate.measured is PSI}
    columns = [each for each in ours.counted.groupings if each in gated or not ours.report.has_labels]
    if isinstance(theirs, PastRun):
        name, date, names, before = theirs.name, theirs.point.date, theirs.whole.names, theirs.predictions
    else:
        name, date, names = theirs.report.name, None, theirs.counted.names
        before = theirs.predictions.own([each for each in columns if each in theirs.counted.groupings])
    now = ours.predictions.within(before.edges, columns)
    return Drift(name, date, now, relabelled(before, _label_map(ours.counted.names, names)), is_paired)


def _compare(
    ours: Performance,
    theirs: Performance,
    pairs: Pairs | None,
    scores: ComparedScores,
    headline: Metric | None,
    request: Request,
    has_biased_labels: bool,
) -> Comparison:
    """With score metrics for the paired rows alone, as the pairs give for all other metrics."""
    ours = with_scores(ours, scores.ours) if scores.ours else ours
    theirs = with_scores(theirs, scores.theirs) if scores.theirs else theirs
    comparison = compare(ours, theirs, pairs, scores.changes, headline, request, has_biased_labels)
    differing = {name for name in comparison.metrics if scores.differ and the_metric(name).level == "scores"}
    return replace(comparison, identical=comparison.identical - differing)


def _together(groups: list[Performance]) -> Performance:
    first, tallies = groups[0], [each.tally for each in groups]
    actual, predicted, n, weight = (
        np.concatenate([getattr(each, name) for each in tallies]) for name in ("actual", "predicted", "n", "weight")
    )
    tally = Tally(first.tally.labels, actual, predicted, n, weight, task=replace(first.task, top_k=())).merged()
    if any(each.draws for each in tallies):
        classes = [
            Share.pooled(shares) for shares in zip(*(each.effective_sizes.jointly for each in groups), strict=True)
        ]
        tally = tally.with_effective_sizes(
            np.array([each.counts[1] for each in classes]), Share.pooled(classes).counts[1]
        )
    return measure(tally, first.names)


def _label_map(ours: Iterable[str], theirs: Iterable[str]) -> dict[str, str]:
    """Our spelling of each of their labels: one file may say 1 where the other says 1.0."""
    vocabulary = Vocabulary(ours)
    found = {label: vocabulary.find(label) or label for label in theirs}
    return found if len(set(found.values())) == len(found) else {label: label for label in found}
