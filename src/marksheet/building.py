"""One build, from the config to the files on disk."""

import datetime
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from marksheet.config.loading import load_config
from marksheet.config.values import OutputFormat
from marksheet.dates import report_date
from marksheet.errors import MarksheetError
from marksheet.history import recording
from marksheet.history.index import write_index
from marksheet.history.opening import find_shelf, refuse_lost_reference
from marksheet.history.past import Past
from marksheet.history.series import Series
from marksheet.inputs.database import open_database
from marksheet.judging import absent, judge
from marksheet.measuring import measure_all
from marksheet.outputs import documents_to_record, plan_outputs, write_outputs
from marksheet.progress import Say
from marksheet.render.theme import Look
from marksheet.report import Report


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
    say: Say = lambda step: None,
) -> Build:
    config, moment = load_config(path, predictions), report_date(date)
    if record and config.history is None:
        raise MarksheetError("--record needs a folder to record in. Add `history: history` to the config.")
    if accept and not record:
        raise MarksheetError("--accept makes a recorded run the reference, so it needs --record.")
    look = Look.of(config.theme, path.parent)
    targets = plan_outputs(config, path, out, formats)
    shelf = find_shelf(config, path, record)

    with open_database() as database, ExitStack() as stack:
        if targets.keys() & {"html", "pdf"}:
            # DuckDB lets go of the interpreter while it scans, so the slowest import can overlap it.
            stack.enter_context(ThreadPoolExecutor(1)).submit(import_module, "marksheet.render.html")
        measured = measure_all(database, config, path.parent, say)

        if shelf and record:
            say("Waiting for the history")
            stack.enter_context(recording.locked(shelf.history))
        say("Comparing")
        series = Series(shelf.folder) if shelf else None
        if shelf and series and not accept:
            refuse_lost_reference(config, shelf, series)
        pasts = {name: Past(series, each, moment) for name, each in measured.items()} if series else {}
        evaluations = tuple(judge(each, measured, pasts.get(name), accept) for name, each in measured.items())
        left_out = tuple(absent(each) for each in config.evaluations if each.name not in measured)
        report = Report(config.title, moment, evaluations, left_out, config.about, series.damaged if series else ())

        written = write_outputs(targets, report, look, say)
        recorded = None
        if shelf and series and record:
            say("Recording")
            recorded = recording.record(
                series, shelf.config, report, pasts, documents_to_record(written, report, look), accept
            )
            write_index(shelf.history, look)
    return Build(report, look, {name: targets[name] for name in written.documents}, written.failures, recorded)
