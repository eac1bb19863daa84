"""The one frozen object that every format shows."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from marksheet.config.schema import About, Costs
from marksheet.metrics.comparison import Comparison
from marksheet.metrics.findings import Findings
from marksheet.metrics.gates import GateResult
from marksheet.metrics.groups import Shortfall, Slice
from marksheet.metrics.result import Result
from marksheet.metrics.scores import Cut, Scores, Thresholds
from marksheet.metrics.trend import Point

MANY_CLASSES = 20


@dataclass(frozen=True)
class SourceFile:
    name: str
    sha256: str
    is_truth: bool = False


@dataclass(frozen=True)
class ReadingNotes:
    """What happened to rows and values on the way in."""

    joined: tuple[tuple[str, str], ...] = ()
    off_list: int = 0
    predictions_dropped: int = 0
    truths_dropped: int = 0


@dataclass(frozen=True)
class Versus:
    """A comparison, and what it was with."""

    baseline: str
    comparison: Comparison
    basis: str | None  # how the examples were paired, if they were
    date: datetime | None = None  # where the baseline is a recorded run
    test_set_changed: bool = False  # since that run


@dataclass(frozen=True)
class Trend:
    points: tuple[Point, ...]  # by date, ending with this run
    since_last: Versus
    same_file: bool  # the predictions are byte for byte the last run's


@dataclass(frozen=True, eq=False)
class EvaluationReport:
    name: str
    result: Result
    unit: str = "examples"
    positive: str | None = None
    sources: tuple[SourceFile, ...] = ()
    notes: ReadingNotes = field(default_factory=ReadingNotes)
    slices: tuple[Slice, ...] = ()
    scores: Scores | None = None
    costs: Costs | None = None
    versus: Versus | None = None
    trend: Trend | None = None
    gates: tuple[GateResult, ...] = ()

    @cached_property
    def findings(self) -> Findings:
        return Findings(self.result, self.positive)

    @property
    def shortfalls(self) -> list[Shortfall]:
        """Where groups clearly do worse, surest first."""
        return sorted((each for column in self.slices for each in column.shortfalls), key=lambda each: each.p_value)

    @property
    def thresholds(self) -> Thresholds | None:
        return self.scores.thresholds if self.scores else None

    @property
    def current_cut(self) -> Cut:
        """The positive class's four cells as the model stands, on the rows that a threshold table covers."""
        if self.thresholds:
            return self.thresholds.current
        positive = self.result.by_label[self.positive or ""]
        return Cut(None, positive.tp, positive.fp, positive.fn, positive.tn)

    @property
    def has_comparisons(self) -> bool:
        return bool(self.versus or self.trend or self.slices)

    @property
    def has_many_classes(self) -> bool:
        return len(self.result.classes) > MANY_CLASSES


@dataclass(frozen=True)
class Absent:
    """An optional evaluation whose file is not there."""

    name: str
    gates: tuple[GateResult, ...]


@dataclass(frozen=True)
class Report:
    title: str
    date: datetime
    evaluations: tuple[EvaluationReport, ...]
    absent: tuple[Absent, ...] = ()
    about: About = field(default_factory=About)
    damaged_runs: tuple[str, ...] = ()

    @property
    def featured(self) -> list[EvaluationReport]:
        """The evaluations that are not there only to be compared with."""
        baselines = {each.versus.baseline for each in self.evaluations if each.versus}
        return [each for each in self.evaluations if each.name not in baselines] or list(self.evaluations)

    @property
    def gates(self) -> list[tuple[EvaluationReport | Absent, GateResult]]:
        """Every gate with its evaluation, failures first."""
        owners: list[EvaluationReport | Absent] = [*self.evaluations, *self.absent]
        gates = [(owner, gate) for owner in owners for gate in owner.gates]
        return sorted(gates, key=lambda pair: ("failed", "skipped", "passed").index(pair[1].status))

    @property
    def passed(self) -> bool:
        return all(gate.status != "failed" for _, gate in self.gates)
