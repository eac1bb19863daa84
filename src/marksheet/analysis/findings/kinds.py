"""The kinds of finding, from the most serious."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from marksheet.analysis.finding import Finding
from marksheet.analysis.groups import Gap
from marksheet.analysis.monitoring import Drift
from marksheet.analysis.report import BaselineComparison
from marksheet.analysis.score_report import TestedBin
from marksheet.analysis.segments import FoundSegment
from marksheet.stats.drift import Shift
from marksheet.stats.performance import ClassPerformance
from marksheet.stats.scores import OperatingPoint


class Change(Finding):
    """Of the `metric`."""

    before: float | None = None
    now: float | None = None


class AboutClasses(Finding):
    classes: list[ClassPerformance]
    n: int  # of those classes or, where the sentence says so, of their examples


class AboutSampling(Finding):
    rows: int
    examples: int
    n: int | None  # clusters
    column: str | None
    widening: float | None = None  # of accuracy's interval, which is told once
    by_both: bool = False  # clusters and weights


class NotBetterThanGuessing(Finding, level="bad"):
    commonest: ClassPerformance | None = None
    right: float = 0
    others: float = 0
    others_right: float = 0
    classes: Sequence[ClassPerformance] = ()  # for sets, the labels to guess
    guess: float | None = None
    value: float | None = None


class ClassNeverFound(Finding, level="bad"):
    pass


class WeakClass(Finding, level="bad"):
    pass


class MetricFell(Change, level="bad"):
    versus: BaselineComparison
    traded: Sequence[Finding] = ()  # the falls that were the price of the headline


class ClassFell(Finding, level="bad"):
    versus: BaselineComparison
    before: ClassPerformance


class GroupFell(Change, level="bad"):
    versus: BaselineComparison
    gap: Gap


class SamePredictions(Finding, level="warning"):
    pass


class DamagedRuns(Finding, level="warning"):
    n: int
    runs: list[str]


class FellSinceLastRun(Change, level="warning"):
    date: datetime | None
    classes: Sequence[ClassPerformance] = ()


class ClassMayHaveFallen(Finding, level="warning"):
    versus: BaselineComparison
    before: ClassPerformance


class MostlyFalseAlarms(Finding, level="warning"):
    false_share: float
    prevalence: float | None


class TruthChanged(Finding, level="warning"):
    versus: BaselineComparison
    n: int


class HardExamplesMissing(Finding, level="warning"):
    versus: BaselineComparison
    rows: int
    accuracy: float
    other_accuracy: float


class OneClassOnly(Finding, level="warning"):
    pass


class Unanswered(Finding, level="warning"):
    n: int
    off_list: int
    is_priced: bool  # by a cost matrix


class PartlyScored(Finding, level="warning"):
    truths: int
    predictions: int


class LabelsBiased(Finding, level="warning"):
    most: ClassPerformance  # covered
    most_share: float
    least: ClassPerformance
    least_share: float


class RepeatIncomplete(AboutSampling, level="warning"):
    name: str
    size: int


class ThresholdUnused(Finding, level="warning"):
    threshold: float


class ThresholdChosenOnTest(Finding, level="warning"):
    n: int = 0  # of the test's rows, where only some are shared


class GroupBehind(Finding, level="warning"):
    gap: Gap
    before: float | None = None
    f1: float | None = None  # for sets, in the group and in the others
    others: float | None = None


class AboutASegment(Finding):
    segment: FoundSegment


class SegmentFell(AboutASegment, level="warning"):
    pass


class WeakSegment(AboutASegment, level="warning"):
    pass


class ClassNeverPredicted(AboutClasses, level="warning"):
    pass


class AccuracyMisleads(Finding, level="warning"):
    commonest: ClassPerformance
    right: float
    others: float
    others_right: float
    auc: float | None


class Miscalibrated(Finding, level="warning"):
    band: TestedBin | None
    is_of_all: bool  # where no single bin is off, the band is all of them
    expected: float
    seen: float


class FewClusters(Finding, level="warning"):
    n: int | None


class SmallTest(Finding, level="warning"):
    n: int


class NoMistakes(Finding, level="note"):
    n: int


class Clustered(AboutSampling, level="note"):
    pass


class Weighted(AboutSampling, level="note"):
    total: float


class Repeated(AboutSampling, level="note"):
    repeats: int
    lowest: float | None
    highest: float | None


class UnusedColumn(Finding, level="note"):
    column: str


class Background(AboutClasses, level="note"):
    pass


class EvaluationAbsent(Finding, level="note"):
    name: str


class TestSetChanged(Finding, level="note"):
    versus: BaselineComparison


class ClassMixDiffers(AboutClasses, Change, level="note"):
    versus: BaselineComparison
    adjusted: float | None = None  # our accuracy at the baseline's mix


class PredictionDrift(Finding, level="warning"):
    drift: Drift
    shift: Shift


class RowsNotChosen(Finding, level="note"):
    n: int
    only: Mapping[str, Sequence[str]]


class Unlabelled(Finding, level="note"):
    n: int
    low: float | None = None  # of accuracy
    high: float | None = None


class SmallClasses(AboutClasses, level="note"):
    pass


class ThresholdAssumed(Finding, level="note"):
    now: OperatingPoint | None = None
    other: OperatingPoint | None = None


class WeakestMayBeUnlucky(Finding, level="note"):
    pass


class ClassOnlyPredicted(AboutClasses, level="note"):
    pass


class ClassUntested(AboutClasses, level="note"):
    pass
