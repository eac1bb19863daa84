"""The one frozen object that every format shows."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from marksheet.config.schema import About
from marksheet.metrics.findings import Findings
from marksheet.metrics.result import Result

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


@dataclass(frozen=True, eq=False)
class EvaluationReport:
    name: str
    result: Result
    unit: str = "examples"
    positive: str | None = None
    sources: tuple[SourceFile, ...] = ()
    notes: ReadingNotes = field(default_factory=ReadingNotes)

    @cached_property
    def findings(self) -> Findings:
        return Findings(self.result, self.positive)

    @property
    def has_many_classes(self) -> bool:
        return len(self.result.classes) > MANY_CLASSES


@dataclass(frozen=True)
class Report:
    title: str
    date: datetime
    evaluations: tuple[EvaluationReport, ...]
    about: About = field(default_factory=About)

    @property
    def featured(self) -> list[EvaluationReport]:
        return list(self.evaluations)

    @property
    def passed(self) -> bool:
        return True
