"""One build, from a Config to the files on disk. The command line and the API both come through here."""

import datetime
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

from marksheet.analysis.judging import analyse
from marksheet.analysis.naming_rows import NamedRows
from marksheet.analysis.report import Report
from marksheet.config.dates import report_date
from marksheet.config.schema import Config
from marksheet.config.summary import with_summary_read
from marksheet.counting.evaluations import count_all
from marksheet.errors import MarksheetError
from marksheet.history.recording import locked
from marksheet.logbook import Logbook
from marksheet.outputs import plan_outputs, write_outputs
from marksheet.readers.database import open_database
from marksheet.readers.files.changes import unchanged_inputs
from marksheet.readers.files.standard_input import standard_input_saved
from marksheet.render.press import Press, print_here
from marksheet.render.theme import Look


@dataclass(frozen=True)
class Options:
    out: Path | None = None
    formats: Sequence[str] | None = None  # None is the config's own, and () writes nothing
    date: str | datetime.date | None = None
    record: bool = False
    accept: bool = False
    press: Press = print_here


@dataclass(frozen=True)
class Build:
    report: Report
    look: Look
    paths: Mapping[str, Path]  # the files written
    failures: tuple[str, ...]  # why a format was not
    recorded: Path | None  # the run's folder in the history

    @property
    def passed(self) -> bool:
        return self.report.passed


def run(config: Config, path: Path, options: Options, say: Callable[[str], None] = lambda step: None) -> Build:
    """`path` is where the config stands: its folder anchors other paths, and its stem names the outputs."""
    if options.record and config.history is None:
        raise MarksheetError("--record needs a folder to record in. Add `history: history` to the config.")
    if options.accept and not options.record:
        raise MarksheetError("--accept makes a recorded run the reference, so it needs --record.")
    config, date = with_summary_read(config, path.parent), report_date(options.date)
    sections = None if config.output.sections is None else tuple(config.output.sections)
    look = replace(Look.of(path.parent, **config.theme.model_dump()), sections=sections)
    targets = plan_outputs(config, path, options.out, options.formats)
    logbook = Logbook.find(config, path, options.record, options.accept)

    with open_database() as database, ExitStack() as stack:
        # DuckDB lets go of the interpreter while it scans, so the slowest imports can overlap it.
        importing = stack.enter_context(ThreadPoolExecutor(1))
        for module in _slow_imports(config, targets):
            importing.submit(import_module, module)
        with standard_input_saved(config) as saved, unchanged_inputs(saved.evaluations, path.parent):
            counted = count_all(database, saved, path.parent, say, lists_mistakes="mistakes" in targets)

            if logbook and options.record:
                say("Waiting for the history")
                stack.enter_context(locked(logbook.history))
            say("Comparing")
            followed = logbook.follow(counted, date) if logbook else {}
            analysis = analyse(config, date, counted, followed, logbook.damaged_runs if logbook else ())
            rows = NamedRows(analysis, counted)
            report = rows.report_with_examples(path.parent)

        written = write_outputs(targets, report, look, rows.as_csv, options.press, say)
        recorded = None
        if logbook and options.record:
            say("Recording")
            recorded = logbook.record(analysis.report, followed, written, look)
    return Build(report, look, written.paths, written.failures, recorded)


def _slow_imports(config: Config, formats: Collection[str]) -> Iterator[str]:
    """Those that this build is sure to need, in the order that it does."""
    if any(each.task == "multilabel" or each.columns.cluster or each.slices for each in config.evaluations):
        yield "scipy.special"
    if not {"html", "pdf", "figures"}.isdisjoint(formats):
        yield "marksheet.render.html"
