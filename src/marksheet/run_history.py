"""The pipeline's dealings with the history: what a build reads from it, and what it adds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Self

from marksheet.analysis.assembly import TrackedEvaluation
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.config.schema import Config
from marksheet.counting.evaluations import EvaluationCounts
from marksheet.document.conclusions import charts, conclusion
from marksheet.document.verdict import report_title
from marksheet.document.wording import Wording
from marksheet.errors import MarksheetError, quoted
from marksheet.examples.canonical_order import CanonicalOrder
from marksheet.history.index import listings
from marksheet.history.manifest import StoredEvaluation
from marksheet.history.past import past_of
from marksheet.history.recording import (
    MOST_ANSWERS_KEPT,
    ReportFolder,
    add_run,
    find_report_folder,
    refuse_lost_reference,
    refuse_rival_references,
)
from marksheet.history.runs import run_anchor
from marksheet.history.series import Series
from marksheet.outputs import Written
from marksheet.render.formats import FORMATS, render_format, render_index
from marksheet.render.theme import Appearance
from marksheet.render.writers import PlainWriter
from marksheet.stats.metrics import PSI
from marksheet.storage import replace_files

_INDEX = "index.html"


@dataclass
class RunHistory:
    config: Config
    place: ReportFolder
    accept: bool
    supersede: bool

    @classmethod
    def find(cls, config: Config, path: Path, recording: bool, accept: bool, supersede: bool) -> Self | None:
        if config.history is None:
            return None
        history = path.parent / config.history
        if recording or history.is_dir():
            return cls(config, find_report_folder(history, path, config.history_name), accept, supersede)
        # A pull request shares the nightly build's config, and has baselines in place of its history.
        baselines = {each.baseline for each in config.evaluations}
        if all(each.baseline or each.name in baselines for each in config.evaluations):
            return None
        raise MarksheetError(f"The history folder {history} does not exist. Fetch it first, or start it with --record.")

    @property
    def root(self) -> Path:
        return self.place.history

    @cached_property
    def _series(self) -> Series:
        """Read at its first use, which comes after any lock is taken."""
        return Series(self.place.folder)

    @property
    def damaged_runs(self) -> tuple[str, ...]:
        return self._series.damaged

    def follow(self, counted: Mapping[str, EvaluationCounts], date: datetime) -> dict[str, TrackedEvaluation]:
        superseded = self._superseded(date)
        if not self.accept:
            evaluations = self.config.evaluations
            referring = [each for each in evaluations if each.name in counted and each.baseline not in counted]
            refuse_rival_references(self._series, [each.name for each in referring])
            gated = [each.name for each in referring if any(gate.needs_a_baseline for gate in each.gates)]
            refuse_lost_reference(self.place, self._series, [each.name for each in evaluations], gated)
        tracked = {
            name: TrackedEvaluation(
                past_of(self._series, name, date, each.settings.has_labels, superseded),
                CanonicalOrder(each.table, each.tally, each.sources),
                self.accept,
            )
            for name, each in counted.items()
        }
        for name, each in tracked.items() if superseded else ():
            days = self._series.days_of(name, each.rows.fingerprint.prediction_files)
            if days and date.date() not in days:
                raise MarksheetError(
                    f"--supersede would replace the run of {date.date()}, but the predictions of {quoted(name)} are "
                    f"those that were recorded for {max(days)}. Check --date and the prediction file."
                )
        return tracked

    def _superseded(self, date: datetime) -> tuple[str, ...]:
        if not self.supersede:
            return ()
        if not (names := self._series.of_the_day(date)):
            raise MarksheetError(
                f"--supersede found no run of {date.date()} in {self.place.folder}. Check --date, and give the config "
                "that made the run and this one the same `history_name`."
            )
        return names

    def record(
        self, report: Report, tracked: Mapping[str, TrackedEvaluation], written: Written, look: Appearance
    ) -> Path:
        place = run_anchor(self.place.folder.name, self._series.next_name(report.date))
        in_history = replace(look, index_link=f"../../{_INDEX}", run_anchor=place)
        files, evaluations = _documents(report, written, in_history), {}
        for number, evaluation in enumerate(report.evaluations, 1):
            past, rows, _ = tracked[evaluation.name]
            is_reference = self.accept or (report.passed and past.reference_name is None)
            answers = None
            if rows.has_examples and (is_reference or evaluation.performance.tally.total <= MOST_ANSWERS_KEPT):
                answers = f"predictions-{number}.parquet"
                files[answers] = rows.answers()
            rivals = self._series.references(evaluation.name)[:-1] if is_reference else []
            evaluations[evaluation.name] = _stored(
                evaluation, tracked[evaluation.name], is_reference, rivals, answers, look.wording
            )
        statuses = [gate.status for _, gate in report.gates if gate.is_requirement]
        folder = add_run(
            self._series,
            files,
            config=self.place.config,
            title=PlainWriter(look.wording)(report_title(report)),
            date=report.date,
            passed=report.passed,
            gates_checked=len(statuses) - statuses.count("skipped"),
            gates_skipped=statuses.count("skipped"),
            evaluations=evaluations,
            conclusion=conclusion(report, look.wording),
            supersedes=self._superseded(report.date),
        )
        replace_files({self.root / _INDEX: render_index(listings(self.root, self._series), look)})
        return folder


def _documents(report: Report, written: Written, look: Appearance) -> dict[str, bytes]:
    """A run always has its JSON, and the HTML that the index links to. Those that link to others are made anew."""
    # A report that names rows is another one, and nothing of it may be kept.
    documents = written.documents if written.report is report else {}
    ready: dict[str, bytes] = {name: document for name, document in documents.items() if name not in ("html", "md")}
    needed: list[str] = ["json", "html", *written.documents]
    return {
        f"report{FORMATS[name].suffix}": ready.get(name) or render_format(name, report, look, "report.html")
        for name in dict.fromkeys(needed)
    }


def _stored(
    report: EvaluationReport,
    tracked: TrackedEvaluation,
    is_reference: bool,
    rivals: list[str],
    answers: str | None,
    wording: Wording,
) -> StoredEvaluation:
    return StoredEvaluation(
        unit=report.unit,
        examples=report.performance.examples or report.performance.tally.unlabelled,
        has_labels=report.has_labels,
        labelled_share=report.labelling.share if report.labelling else 1,
        has_biased_labels=report.has_biased_labels,
        min_group=report.min_group,
        charts=charts(report, wording),
        metrics={
            metric.name: report.performance[metric] for metric in (*report.main_metrics, *[PSI] * bool(report.drift))
        },
        headline=report.headline.name,
        terms=report.terms,
        **tracked.rows.fingerprint._asdict(),
        answers=answers,
        is_reference=is_reference,
        reference=tracked.past.reference_name,
        also_replaces=tuple(rivals),
        baseline=report.versus.baseline if report.versus else None,
        verdict=report.versus.comparison.verdict if report.versus else None,
    )
