"""One build, from the config to the files on disk."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from marksheet.config.loading import CONFIG_SUFFIXES, load_config, stem_of
from marksheet.config.schema import Config
from marksheet.config.values import OutputFormat
from marksheet.dates import report_date
from marksheet.errors import MarksheetError, quoted, suggestion
from marksheet.evaluating import evaluate_all
from marksheet.inputs.database import open_database
from marksheet.inputs.files import matching_paths
from marksheet.render.formats import SUFFIXES, render_format
from marksheet.render.theme import Look
from marksheet.report import Report
from marksheet.storage import replace_files


@dataclass(frozen=True)
class Build:
    report: Report
    look: Look
    paths: Mapping[OutputFormat, Path]  # the files written
    failures: tuple[str, ...]  # why a format was not

    @property
    def passed(self) -> bool:
        return self.report.passed


def run_build(
    path: Path,
    out: Path | None = None,
    formats: Sequence[str] | None = None,
    date: str | datetime.date | None = None,
    predictions: Mapping[str, Path | str] | None = None,
) -> Build:
    config = load_config(path, predictions)
    folder, moment = path.parent, report_date(date)
    look = Look.of(config.theme, folder)
    if out is None:
        out = folder / config.output.dir if path.suffix.lower() in CONFIG_SUFFIXES else config.output.dir
    targets = {name: out / (stem_of(path) + SUFFIXES[name]) for name in _known(formats or config.output.formats)}
    _protect_inputs(targets.values(), config, folder)

    with open_database() as database:
        evaluations = evaluate_all(database, config, folder)
    report = Report(config.title, moment, tuple(evaluations), config.about)
    documents, failures = _render(report, look, targets)
    replace_files({targets[name]: document for name, document in documents.items()})
    for name in failures:
        targets[name].unlink(missing_ok=True)
    return Build(report, look, {name: targets[name] for name in documents}, tuple(dict.fromkeys(failures.values())))


def _known(formats: Sequence[str]) -> list[OutputFormat]:
    by_name: dict[str, OutputFormat] = {name: name for name in SUFFIXES}
    for name in formats:
        if name not in by_name:
            raise MarksheetError(f"--format: {quoted(name)} is not a format. {suggestion(name, by_name)}")
    return [by_name[name] for name in formats]


def _protect_inputs(targets: Iterable[Path], config: Config, folder: Path) -> None:
    sources = [source for each in config.evaluations for source in (each.predictions, each.truth) if source]
    inputs = {path.resolve() for source in sources for each in source.path for path in matching_paths(each, folder)}
    for target in targets:
        if target.resolve() in inputs:
            raise MarksheetError(f"The report would replace its own input, {target}. Choose another folder with --out.")


def _render(
    report: Report, look: Look, targets: Mapping[OutputFormat, Path]
) -> tuple[dict[OutputFormat, bytes], dict[OutputFormat, str]]:
    documents, failures = {}, {}
    for name in targets:
        try:
            documents[name] = render_format(name, report, look, targets["html"].name if "html" in targets else None)
        except MarksheetError as error:
            failures[name] = str(error)
    return documents, failures
