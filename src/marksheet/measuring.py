"""Each evaluation's own numbers, before any is compared with another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from marksheet.config.schema import Config, Evaluation
from marksheet.errors import MarksheetError, quoted
from marksheet.inputs.database import Database
from marksheet.inputs.digests import hashing
from marksheet.inputs.files import input_paths, is_absent
from marksheet.inputs.groups import Grouping
from marksheet.inputs.reading import Reading, read
from marksheet.inputs.score_checks import refuse_misplaced_scores
from marksheet.inputs.scores import ScoredRows
from marksheet.metrics.groups import Group, slices_of
from marksheet.metrics.result import Result, measure
from marksheet.metrics.scores import score_metrics
from marksheet.progress import Say
from marksheet.report import EvaluationReport, ReadingNotes, SourceFile


@dataclass(frozen=True)
class Measured:
    reading: Reading
    report: EvaluationReport
    groupings: Mapping[str, Grouping]
    scored: ScoredRows | None

    @property
    def groups(self) -> dict[str, dict[str, Result]]:
        """Each group's result, by column and value."""
        return {each.column: {group.value: group.result for group in each.groups} for each in self.report.slices}


def measure_all(database: Database, config: Config, folder: Path, say: Say) -> dict[str, Measured]:
    """By name, without the optional evaluations whose files are absent."""
    present = {each.name: each for each in config.evaluations if not _is_left_out(each, folder)}
    if not present:
        raise MarksheetError("Every evaluation is optional and has no file, so there is nothing to report.")
    paired = {
        name
        for each in present.values()
        if each.baseline in present and each.paired is not False
        for name in (each.name, each.baseline)
    }
    keep_rows = present.keys() if config.history else paired
    measured = {}
    with hashing(input_paths(present.values(), folder)) as sha256:
        for name, evaluation in present.items():
            say(f"Reading {quoted(name)}")
            measured[name] = _measure(read(database, evaluation, folder, name in keep_rows), sha256)
    return measured


def _is_left_out(evaluation: Evaluation, folder: Path) -> bool:
    return evaluation.optional and evaluation.predictions is not None and is_absent(evaluation.predictions, folder)


def _measure(reading: Reading, sha256: Callable[[Path], str]) -> Measured:
    settings, matching, joined = reading.settings, reading.matching, reading.joined
    dropped = (joined.predictions_dropped, joined.truths_dropped) if joined else (0, 0)
    sources = [
        SourceFile(table.path.name, sha256(table.path), is_truth=source is not reading.sources.predictions)
        for source in reading.sources.all
        for table in source.tables
    ]
    if settings.costs and reading.positive is None:
        raise MarksheetError(f"`costs` of {quoted(settings.name)} needs two classes, and one of them as `positive`.")
    groupings = {name: Grouping(reading, index) for index, name in enumerate(settings.slices)}
    scored = ScoredRows(reading) if reading.sources.predictions.score_roles else None
    scores = scored.overall() if scored else None
    if scored and scores:
        refuse_misplaced_scores(scored, scores)
    elif settings.threshold is not None:
        raise MarksheetError(f"`threshold` of {quoted(settings.name)} needs a score to apply to. Name columns.score.")
    metrics = score_metrics(list(scores.rankings.values()), scores.losses) if scores else None
    result = measure(reading.counts, matching.names, metrics)
    groups = {name: _groups(grouping, matching.names, scored) for name, grouping in groupings.items()}
    report = EvaluationReport(
        name=settings.name,
        result=result,
        unit=settings.unit,
        positive=reading.positive,
        sources=tuple(sources),
        notes=ReadingNotes(matching.joined, matching.off_list, *dropped),
        slices=slices_of(result, groups),
        scores=scores,
        costs=settings.costs,
    )
    return Measured(reading, report, groupings, scored)


def _groups(grouping: Grouping, names: Mapping[str, str], scored: ScoredRows | None) -> list[Group]:
    by_scores = scored.metrics_by(grouping.sql) if scored else {}
    no_scores = score_metrics([], None) if scored else None
    return [
        Group(value, measure(counts, names, by_scores.get(position, no_scores)))
        for position, (value, counts) in enumerate(grouping.counts().items())
    ]
