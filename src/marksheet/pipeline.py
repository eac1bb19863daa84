"""One build, from a Config to the files on disk. The command line and the API both come through here."""

import datetime
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

from marksheet.analysis.assembly import analyse
from marksheet.analysis.findings import refuse_unknown_kinds
from marksheet.analysis.mistakes import MistakeLister
from marksheet.analysis.report import Report
from marksheet.config.loading import report_date, with_summary_read
from marksheet.config.schema import Config
from marksheet.counting.evaluations import count_all
from marksheet.errors import MarksheetError
from marksheet.history.recording import locked
from marksheet.outputs import plan_outputs, write_outputs
from marksheet.readers.database import open_database
from marksheet.readers.files.integrity import unchanged_inputs
from marksheet.readers.files.standard_input import standard_input_saved
from marksheet.render.pdf_process import PdfPrinter, print_here
from marksheet.render.theme import Appearance
from marksheet.run_history import RunHistory


@dataclass(frozen=True)
class Options:
    out: Path | None = None
    formats: Sequence[str] | None = None  # None is the config's own, and () writes nothing
    date: str | datetime.date | None = None
    record: bool = False
    accept: bool = False
    printer: PdfPrinter = print_here
    supersede: bool = False


@dataclass(frozen=True)
class Build:
    report: Report
    look: Appearance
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
    if options.supersede and not (options.record and options.date):
        raise MarksheetError("--supersede records a day's run again, so it needs --record and --date.")
    refuse_unknown_kinds(config.acknowledge)
    config, date = with_summary_read(config, path.parent), report_date(options.date)
    sections = None if config.output.sections is None else (*config.output.sections, *config.output.add)
    look = replace(Appearance.of(path.parent, **config.theme.model_dump(), language=config.language), sections=sections)
    targets = plan_outputs(config, path, options.out, options.formats)
    history = RunHistory.find(config, path, options.record, options.accept, options.supersede)

    with open_database() as database, ExitStack() as stack:
        # DuckDB lets go of the interpreter while it scans, so the slowest imports can overlap it.
        importing = stack.enter_context(ThreadPoolExecutor(1))
        for module in _slow_imports(config, targets):
            importing.submit(import_module, module)
        with standard_input_saved(config) as saved, unchanged_inputs(saved.evaluations, path.parent):
            counted = count_all(database, saved, path.parent, say, lists_mistakes="mistakes" in targets)

            if history and options.record:
                say("Waiting for the history")
                stack.enter_context(locked(history.root))
            say("Comparing")
            tracked = history.follow(counted, date) if history else {}
            analysis = analyse(config, date, counted, tracked, history.damaged_runs if history else ())
            rows = MistakeLister(analysis, counted)
            report = rows.report_with_examples(path.parent)

        written = write_outputs(targets, report, look, rows.as_csv, options.printer, say)
        recorded = None
        if history and options.record:
            say("Recording")
            recorded = history.record(analysis.report, tracked, written, look)
    return Build(report, look, written.paths, written.failures, recorded)


def _slow_imports(config: Config, formats: Collection[str]) -> Iterator[str]:
    """Those that this build is sure to need, in the order that it does."""
    if any(each.task == "multilabel" or each.columns.cluster or each.group_columns for each in config.evaluations):
        yield "scipy.special"
    if not {"html", "pdf", "figures"}.isdisjoint(formats):
        yield "marksheet.render.html"
