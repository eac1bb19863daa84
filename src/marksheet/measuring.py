"""From a config's evaluations to their numbers."""

from pathlib import Path

from marksheet.config.schema import Config
from marksheet.inputs.database import Database
from marksheet.inputs.files import sha256
from marksheet.inputs.reading import Reading, read
from marksheet.metrics.result import measure
from marksheet.report import EvaluationReport, ReadingNotes, SourceFile


def evaluate_all(database: Database, config: Config, folder: Path) -> list[EvaluationReport]:
    return [_describe(read(database, evaluation, folder)) for evaluation in config.evaluations]


def _describe(reading: Reading) -> EvaluationReport:
    settings, matching, joined = reading.settings, reading.matching, reading.joined
    dropped = (joined.predictions_dropped, joined.truths_dropped) if joined else (0, 0)
    sources = [
        SourceFile(t.path.name, sha256(t.path), s is not reading.sources.predictions)
        for s in reading.sources.all
        for t in s.tables
    ]
    return EvaluationReport(
        name=settings.name,
        result=measure(reading.counts, matching.names),
        unit=settings.unit,
        positive=reading.positive,
        sources=tuple(sources),
        notes=ReadingNotes(matching.joined, matching.off_list, *dropped),
    )
