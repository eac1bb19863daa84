"""One build, from the config to the files on disk."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from marksheet.config.loading import CONFIG_SUFFIXES, load_config, stem_of
from marksheet.config.schema import Config
from marksheet.config.values import OutputFormat
from marksheet.dates import report_date
from marksheet.errors import MarksheetError, quoted, suggestion
from marksheet.history import recording
from marksheet.history.index import write_index
from marksheet.history.opening import series_folder
from marksheet.history.past import Past
from marksheet.history.series import Series
from marksheet.inputs.database import open_database
from marksheet.inputs.files import matching_paths
from marksheet.judging import absent, judge
from marksheet.measuring import measure_all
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
    recorded: Path | None  # the run's folder in the history

    @property
    def passed(self) -> bool:
        return self.report.passed


def run_build(
    path: Path,
    out: Path | None = None,
    formats: Sequence[str] | None = None,
    date: str | datetime.date | None = None,
    predictions: Mapping[str, Path | str] | None = None,
    record: bool = False,
    accept: bool = False,
) -> Build:
    config = load_config(path, predictions)
    folder, moment = path.parent, report_date(date)
    look = Look.of(config.theme, folder)
    if out is None:
        out = folder / config.output.dir if path.suffix.lower() in CONFIG_SUFFIXES else config.output.dir
    targets = {name: out / (stem_of(path) + SUFFIXES[name]) for name in _known(formats or config.output.formats)}
    _protect_inputs(targets.values(), config, folder)

    if record and config.history is None:
        raise MarksheetError(f"--record needs a folder to record in. Add `history: history` to {path}.")
    if accept and not record:
        raise MarksheetError("--accept makes a recorded run the reference, so it needs --record.")
    place = series_folder(config, path, record) if config.history else None

    with open_database() as database, ExitStack() as stack:
        measured = measure_all(database, config, folder)
        if place and record:
            stack.enter_context(recording.locked(place.parent))
        series = Series(place) if place else None
        pasts = {name: Past(series, each, moment) for name, each in measured.items()} if series else {}
        report = Report(
            config.title,
            moment,
            tuple(judge(each, measured, pasts.get(name), accept) for name, each in measured.items()),
            tuple(absent(each) for each in config.evaluations if each.name not in measured),
            config.about,
            tuple(series.damaged) if series else (),
        )
        html_name = targets["html"].name if "html" in targets else None
        documents, failures = _render(targets, report, look, html_name)
        replace_files({targets[name]: document for name, document in documents.items()})
        for name in failures:
            targets[name].unlink(missing_ok=True)
        recorded = None
        if series and record:
            recorded = recording.record(series, report, pasts, _stored_documents(documents, report, look), accept)
            write_index(series.folder.parent, look)
    paths = {name: targets[name] for name in documents}
    return Build(report, look, paths, tuple(dict.fromkeys(failures.values())), recorded)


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
    formats: Iterable[OutputFormat], report: Report, look: Look, html_name: str | None
) -> tuple[dict[OutputFormat, bytes], dict[OutputFormat, str]]:
    documents, failures = {}, {}
    for name in formats:
        try:
            documents[name] = render_format(name, report, look, html_name)
        except MarksheetError as error:
            failures[name] = str(error)
    return documents, failures


def _stored_documents(documents: Mapping[OutputFormat, bytes], report: Report, look: Look) -> dict[str, bytes]:
    """A run always has its JSON, and the HTML that the index links to. The Markdown's link is made anew."""
    stored: dict[OutputFormat, bytes] = {name: document for name, document in documents.items() if name != "md"}
    needed: list[OutputFormat] = ["json", "html", *documents]
    return {
        f"report{SUFFIXES[name]}": stored.get(name) or render_format(name, report, look, "report.html")
        for name in dict.fromkeys(needed)
    }
