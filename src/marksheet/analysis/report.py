"""The one frozen object that every format shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import PurePath
from typing import Literal

from marksheet.analysis.breakdown import Breakdown
from marksheet.analysis.comparison import Comparison
from marksheet.analysis.derived import MajorityBaseline, OrdinalErrors, cheapest_constant, majority_baseline
from marksheet.analysis.fairness import Fairness
from marksheet.analysis.finding import Finding
from marksheet.analysis.gates import GateResult
from marksheet.analysis.groups import Gap, Slice
from marksheet.analysis.monitoring import Drift, Labelling
from marksheet.analysis.prevalence import AtPrevalence
from marksheet.analysis.requested import Request
from marksheet.analysis.score_report import ConfidenceReport, ScoreReport
from marksheet.analysis.segments import Segments
from marksheet.config.decisions import ChosenThreshold
from marksheet.config.schema import About
from marksheet.counting.evaluations import ReadingNotes, SamplingDesign
from marksheet.counting.missing_examples import MissingExamples
from marksheet.counting.mistakes.shown import Examples
from marksheet.history.runs import RunSummary, Step, steps
from marksheet.readers.files.integrity import SourceFile
from marksheet.spelling import USUAL_UNIT
from marksheet.stats.costs import TwoPrices
from marksheet.stats.drift import Predictions
from marksheet.stats.estimates import Estimate
from marksheet.stats.label_sets import Swap
from marksheet.stats.metrics import ACCURACY, COST, PSI, Metric, main_metrics, the_metric
from marksheet.stats.performance import ClassPerformance, Performance
from marksheet.stats.scores import OperatingPoint, Thresholds
from marksheet.stats.tally import GroupValue

Outcome = Literal["passed", "doubtful", "failed", "none"]


@dataclass(frozen=True)
class BaselineComparison:
    """A comparison, and what it was with."""

    baseline: str
    comparison: Comparison
    basis: str | None  # how the examples were paired, if they were
    date: datetime | None = None  # where the baseline is a recorded run
    test_set_changed: bool = False  # since that run
    truth_changed: int = 0  # examples whose actual class is not the baseline's
    missing: MissingExamples | None = None  # the baseline's hard examples that this model lacks
    groups: Mapping[str, Mapping[GroupValue, Comparison]] = field(default_factory=dict)  # by column and value
    group_falls: tuple[Gap, ...] = ()


@dataclass(frozen=True)
class Trend:
    points: tuple[RunSummary, ...]  # by date, ending with this run
    since_last: BaselineComparison | None  # None without labels

    @property
    def last_step(self) -> Step:
        return steps(self.points[-2:])[0]


@dataclass(frozen=True, eq=False)
class EvaluationReport:
    name: str
    performance: Performance
    unit: str = USUAL_UNIT
    positive: str | None = None
    sources: tuple[SourceFile, ...] = ()
    notes: ReadingNotes = field(default_factory=ReadingNotes)
    slices: tuple[Slice, ...] = ()
    fairness: Mapping[str, Fairness] = field(default_factory=dict)  # by column
    segments: Segments | None = None
    scores: ScoreReport | None = None
    low_score_is_positive: bool = False
    threshold_is_assumed: bool = False
    min_group: int = 0
    chosen: ChosenThreshold | None = None
    request: Request = field(default_factory=Request)
    added_sections: frozenset[str] = frozenset()
    sampling: SamplingDesign = field(default_factory=SamplingDesign)
    in_use: AtPrevalence | None = None
    headline: Metric = ACCURACY
    swaps: Sequence[Swap] = ()
    confidence: ConfidenceReport | None = None
    versus: BaselineComparison | None = None
    trend: Trend | None = None
    predictions: Predictions | None = None  # where there are no labels, or a history
    drift: Drift | None = None
    labelling: Labelling | None = None
    gates: tuple[GateResult, ...] = ()
    facts: Mapping[str, str] = field(default_factory=dict)
    examples: Examples | None = None

    @cached_property
    def breakdown(self) -> Breakdown:
        return Breakdown(self.performance, self.positive)

    @property
    def has_labels(self) -> bool:
        return self.headline is not PSI

    @property
    def positive_class(self) -> ClassPerformance | None:
        return self.performance.by_label.get(self.positive or "")

    @property
    def comparison(self) -> Comparison | None:
        return self.versus.comparison if self.versus else None

    @property
    def has_biased_labels(self) -> bool:
        return bool(self.labelling and self.labelling.uneven)

    @property
    def baseline(self) -> str | None:
        """The name of the evaluation or run that it is compared with, on anything."""
        return self.drift.baseline if self.drift else self.versus.baseline if self.versus else None

    @property
    def costs(self) -> TwoPrices | None:
        return self.request.prices.two if self.request.prices else None

    @property
    def cost_metric(self) -> Metric:
        return self.request.with_unit(COST)

    @property
    def requested_metrics(self) -> list[Metric]:
        """Those that it has only because the config asks for them."""
        return [self.request.with_unit(each) for each in map(the_metric, self.performance.metrics) if each.on_request]

    @property
    def terms(self) -> dict[str, str]:
        """By metric, for those that rest on prices, a prevalence or the choice of positive class."""
        return {
            each.name: terms for each in (self.headline, *self.requested_metrics) if (terms := self.request.terms(each))
        }

    def shares_headline_with(self, other: "EvaluationReport") -> bool:
        metric = self.headline
        return metric is other.headline and self.request.terms(metric) == other.request.terms(metric)

    @property
    def leans_on_accuracy(self) -> bool:
        """Whoever asks for a trade-off between the classes needs no warning that accuracy hides one."""
        has_points = self.scores and self.scores.tables.points
        return not (self.headline.implies_a_trade_off or self.added_sections or has_points or self.chosen)

    @property
    def is_judged_by_cost(self) -> bool:
        return any(each.level == "cost" for each in (self.headline, *(gate.metric for gate in self.gates)))

    @property
    def cheapest_guess(self) -> OperatingPoint:
        """Without a model, one would predict the positive class never or always."""
        now = self.operating_point
        positives, negatives = now.tp + now.fn, now.fp + now.tn
        never, always = (
            OperatingPoint(None, 0, 0, positives, negatives),
            OperatingPoint(None, positives, negatives, 0, 0),
        )
        return min(never, always, key=self.cost_of)

    @property
    def saves_cost(self) -> bool:
        return self.costs is not None and self.cost_of(self.operating_point) < self.cost_of(self.cheapest_guess)

    @property
    def has_own_unit(self) -> bool:
        return self.unit != USUAL_UNIT

    @property
    def prediction_files(self) -> list[str]:
        return [PurePath(source.name).name for source in self.sources if not source.is_truth]

    @property
    def has_own_name(self) -> bool:
        """One that does not merely come from its file."""
        return self.name != "model" and not any(each.startswith(f"{self.name}.") for each in self.prediction_files)

    @property
    def confusions(self) -> list[tuple[ClassPerformance, ClassPerformance | None, float]]:
        """What was taken for what, and how often, from the commonest. For sets, what was given in its place."""
        by_label = self.performance.by_label
        swaps = [(by_label[each.missed], by_label[each.added], each.examples) for each in self.swaps]
        return [*swaps, *self.breakdown.confusions]

    @cached_property
    def grading(self) -> OrdinalErrors | None:
        return OrdinalErrors.of(self.performance) if self.performance.task.is_ordinal else None

    @cached_property
    def guess(self) -> MajorityBaseline | None:
        """What guessing scores on the headline metric."""
        return self.guess_on(self.headline)

    def guess_on(self, metric: Metric) -> MajorityBaseline | None:
        if metric.level == "cost":
            return cheapest_constant(self.performance, self.request)
        return majority_baseline(self.performance, metric)

    @property
    def main_metrics(self) -> list[Metric]:
        return main_metrics(self.performance.task, self.headline)

    @property
    def shortfalls(self) -> list[Gap]:
        """Where groups clearly do worse, the widest gap first."""
        gaps = [each for column in self.slices for each in column.shortfalls]
        return sorted(gaps, key=lambda each: each.difference.value)

    @property
    def thresholds(self) -> Thresholds | None:
        return self.scores.thresholds if self.scores else None

    @property
    def operating_point(self) -> OperatingPoint:
        """The positive class's four cells as the model stands, on the rows that a threshold table covers."""
        if self.thresholds:
            return self.thresholds.current
        positive = self.performance.by_label[self.positive or ""]
        return OperatingPoint(None, positive.tp, positive.fp, positive.fn, positive.tn)

    @cached_property
    def baseline_in_use(self) -> AtPrevalence | None:
        if not (self.versus and self.in_use and self.positive):
            return None
        theirs = self.versus.comparison.theirs
        has_both = self.positive in theirs.by_label and theirs.tally.classes_with_support == 2
        if not has_both or not theirs.by_label[self.positive].support:
            return None
        return AtPrevalence.of(theirs, self.positive, self.in_use.prevalence)

    def cost_of(self, cut: OperatingPoint) -> float:
        """In this test or, with a prevalence, for every IN_USE cases in use."""
        assert self.costs
        prevalence = self.in_use.prevalence if self.in_use else None
        return cut.cost(*cut.prices(*self.costs, prevalence))

    @property
    def last_run_is_baseline(self) -> bool:
        last = self.trend.since_last if self.trend else None
        return bool(last and self.versus and self.versus.baseline == last.baseline)


@dataclass(frozen=True)
class AbsentEvaluation:
    """An optional evaluation whose file is not there."""

    name: str
    gates: tuple[GateResult, ...]
    is_replaced: bool = False  # it is a baseline, and the history's reference run stands in for it


@dataclass(frozen=True)
class LeaderboardEntry:
    name: str
    rank: int  # from 1. Equal values share one
    estimate: Estimate
    is_tied_with_best: bool
    gap: Estimate  # less the leader's. Its interval is corrected for the number of models, as the test is
    letters: str = ""  # two models that share one do not differ significantly


@dataclass(frozen=True)
class Leaderboard:
    metric: Metric
    places: tuple[LeaderboardEntry, ...]  # in the config's order

    @property
    def is_lead_tied(self) -> bool:
        return sum(each.is_tied_with_best for each in self.places) > 1

    @property
    def best_first(self) -> list[LeaderboardEntry]:
        return sorted(self.places, key=lambda each: each.rank)


@dataclass(frozen=True)
class Report:
    title: str
    date: datetime
    evaluations: tuple[EvaluationReport, ...]
    absent: tuple[AbsentEvaluation, ...] = ()
    about: About = field(default_factory=About)
    damaged_runs: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()  # most serious first
    ranking: Leaderboard | None = None
    has_title: bool = True  # of the config's own

    def __getitem__(self, name: str) -> EvaluationReport:
        return next(each for each in self.evaluations if each.name == name)

    @cached_property
    def featured(self) -> list[EvaluationReport]:
        """The evaluations that are not there only to be compared with."""
        baselines, names = {each.baseline for each in self.evaluations}, {each.name for each in self.evaluations}
        candidates = {each.name for each in self.evaluations if each.baseline in names}
        return [each for each in self.evaluations if each.name not in baselines - candidates]

    @cached_property
    def detailed(self) -> list[EvaluationReport]:
        """Those that get chapters. In a ranking it is the best of the featured, and one with gates if any has them."""
        if self.ranking is None:
            return self.featured
        best_first = [self[each.name] for each in self.ranking.best_first if self[each.name] in self.featured]
        return [max(best_first, key=lambda each: bool(each.gates))]

    @property
    def detailed_first(self) -> list[EvaluationReport]:
        return sorted(self.evaluations, key=lambda each: each not in self.detailed)

    def is_in_passing(self, finding: Finding) -> bool:
        """Whether it is about a ranked model that gets no chapters."""
        ranked = {each.name for each in self.ranking.places} if self.ranking else set()
        return finding.evaluation in ranked and finding.evaluation != self.detailed[0].name

    @property
    def configured(self) -> list[EvaluationReport | AbsentEvaluation]:
        return [*self.evaluations, *self.absent]

    @property
    def gates(self) -> list[tuple[EvaluationReport | AbsentEvaluation, GateResult]]:
        """Every gate with its evaluation, failures first."""
        gates = [(owner, gate) for owner in self.configured for gate in owner.gates]
        return sorted(gates, key=lambda pair: ("failed", "skipped", "passed").index(pair[1].status))

    @property
    def passed(self) -> bool:
        return all(gate.status != "failed" for _, gate in self.gates)

    @property
    def is_unchecked(self) -> bool:
        """It has gates, and every one was skipped. No gate failed, but that is no pass."""
        return bool(self.gates) and self.outcome == "none"

    @property
    def has_skipped(self) -> bool:
        return any(gate.status == "skipped" and gate.is_requirement for _, gate in self.gates)

    @property
    def outcome(self) -> Outcome:
        if not self.passed:
            return "failed"
        if all(gate.status == "skipped" for _, gate in self.gates):
            return "none"
        is_doubtful = (
            self.bad_findings_of_the_gated
            or self.biased_labels_of_the_gated
            or any(gate.doubts for _, gate in self.gates)
        )
        return "doubtful" if is_doubtful else "passed"

    @property
    def biased_labels_of_the_gated(self) -> list[Finding]:
        biased = {each.name for each in self.evaluations if each.gates and each.has_biased_labels}
        return [each for each in self.findings if each.kind == "labels_biased" and each.evaluation in biased]

    @property
    def bad_findings_of_the_gated(self) -> list[Finding]:
        gated = {owner.name for owner, _ in self.gates}
        return [each for each in self.findings if each.level == "bad" and each.evaluation in gated]
