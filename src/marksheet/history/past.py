"""What the history says about one evaluation: its reference, its last run and its trend."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from marksheet.baselines import Baseline, Side, respelling_for, side_of
from marksheet.history.manifest import StoredEvaluation
from marksheet.history.series import Series, trend_points
from marksheet.inputs.ordering import OrderedRows, digest
from marksheet.measuring import Measured
from marksheet.metrics.catalogue import METRICS
from marksheet.metrics.counts import Counts
from marksheet.metrics.ranges import Figure
from marksheet.metrics.result import Result, measure
from marksheet.metrics.trend import HEADLINES, Point
from marksheet.report import EvaluationReport, Trend
from marksheet.spelling import loose


class Past:
    def __init__(self, series: Series, ours: Measured, date: datetime) -> None:
        self._series, self._ours, self._date = series, ours, date
        report = ours.report
        self.rows = OrderedRows(ours.reading)
        self._labels = digest(sorted(map(loose, report.result.counts.labels)))
        self._prediction_files = digest([source.sha256 for source in report.sources if not source.is_truth])
        truths = [source.sha256 for source in report.sources if source.is_truth]
        self._truth_files = digest(truths) if truths else None
        self.reference_name = series.reference(report.name)
        # None if there is no reference yet, or if it is damaged.
        self.reference = self._baseline(self.reference_name) if self.reference_name else None

    def trend(self) -> Trend | None:
        """None before there is an earlier run."""
        report = self._ours.report
        earlier = (self._baseline(run.name) for run in reversed(self._series.runs(report.name, self._date)))
        last = next(filter(None, earlier), None)
        if last is None:
            return None
        runs = self._series.runs(report.name, self._date)
        before = runs[-1].manifest.evaluations[report.name]
        changes = self.rows.test_set != before.test_set, self._labels != before.labels
        now = Point(self._date, report.result.metrics, *changes)
        same_file = self._prediction_files == before.prediction_files
        return Trend((*trend_points(runs, report.name), now), last.versus(), same_file)

    def stored(self, report: EvaluationReport, is_reference: bool, answers: str | None) -> StoredEvaluation:
        return StoredEvaluation(
            unit=report.unit,
            examples=report.result.counts.total,
            metrics={name: report.result.metrics[name] for name in HEADLINES},
            test_set=self.rows.test_set,
            labels=self._labels,
            prediction_files=self._prediction_files,
            truth_files=self._truth_files,
            answers=answers,
            is_reference=is_reference,
            reference=self.reference_name,
            baseline=report.versus.baseline if report.versus else None,
            verdict=report.versus.comparison.verdict if report.versus else None,
        )

    def _baseline(self, run_name: str) -> Baseline | None:
        loaded = self._series.load(run_name)
        if loaded is None:
            return None
        run, report = loaded
        name = self._ours.report.name
        stored = run.manifest.evaluations[name]
        data = next(each for each in report["evaluations"] if each["name"] == name)
        result = _result(data)
        groups: dict[str, dict[str, Result]] = {}
        compared = {gate.slice for gate in self._ours.reading.settings.gates if gate.compares}
        for group in data["slices"]:
            if group["column"] in compared:
                groups.setdefault(group["column"], {})[group["value"]] = _result(group)
        respelling = respelling_for(self._ours.reading.counts.labels, result.counts.labels)
        pairing = None
        if stored.answers and stored.test_set == self.rows.test_set:
            same_truth = self._truth_files is not None and self._truth_files == stored.truth_files
            pairing = self.rows.pair_with(run.folder / stored.answers, respelling, same_truth)
        return Baseline(
            run.name,
            side_of(self._ours),
            Side(result, groups),
            respelling,
            pairing,
            run.date,
            stored.test_set != self.rows.test_set,
        )


def _result(data: Mapping[str, Any]) -> Result:
    names = {each["label"]: each["name"] for each in data["classes"]}
    cells = [(cell["actual"], cell["predicted"], cell["count"]) for cell in data["confusion"]]
    counts = Counts.of(names, [*cells, (None, None, data["rows"]["unlabelled"])])
    scores = {name: Figure(**each) for name, each in data["metrics"].items() if METRICS[name].source == "scores"}
    return measure(counts, names, scores)
