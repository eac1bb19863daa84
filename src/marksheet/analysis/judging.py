"""The way in: compare each evaluation with its baseline or its past, check its gates, and make the Report."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from marksheet.analysis.baselines import Baseline, Model, evaluation_as_baseline, run_as_baseline
from marksheet.analysis.findings import find_all
from marksheet.analysis.gates import GateResult, Lack, Scope, check_gate, without_baseline
from marksheet.analysis.measuring import own_report
from marksheet.analysis.report import Absent, EvaluationReport, Report, Trend, Versus
from marksheet.config.schema import Config, Evaluation
from marksheet.counting.evaluations import Counted
from marksheet.counting.ordering import OrderedRows
from marksheet.errors import MarksheetError, quoted
from marksheet.stats.metrics import METRICS
from marksheet.stats.runs import Past, Point


class Followed(NamedTuple):
    """An evaluation that a history follows: its earlier runs, and its rows in the order that those are kept in."""

    past: Past
    rows: OrderedRows
    is_accepted: bool  # as the new reference


def analyse(
    config: Config,
    date: datetime,
    counted: Mapping[str, Counted],
    followed: Mapping[str, Followed],
    damaged_runs: tuple[str, ...],
) -> Report:
    models = {name: Model(each, own_report(each)) for name, each in counted.items()}
    evaluations = tuple(_judge(model, models, followed.get(name), date) for name, model in models.items())
    absent = tuple(
        Absent(each.name, tuple(without_baseline(gate, "absent") for gate in _gates(each)))
        for each in config.evaluations
        if each.name not in counted
    )
    report = Report(config.title, date, evaluations, absent, config.about, damaged_runs)
    return replace(report, findings=find_all(report))


def _judge(ours: Model, models: Mapping[str, Model], followed: Followed | None, date: datetime) -> EvaluationReport:
    baseline, lack = _baseline(ours, models, followed)
    versus = baseline.versus() if baseline else None
    gates = []
    for gate in (_resolved(gate, ours) for gate in _gates(ours.counted.settings)):
        if gate.compares and lack:
            gates.append(without_baseline(gate, lack, ours.report.performance.by_label.get(gate.label or "")))
        else:
            gates.append(check_gate(gate, _scopes(gate, ours, baseline, versus)))
    trend = _trend(ours, followed, date) if followed else None
    return replace(ours.report, versus=versus, gates=tuple(gates), trend=trend)


def _baseline(
    ours: Model, models: Mapping[str, Model], followed: Followed | None
) -> tuple[Baseline | None, Lack | None]:
    """What to compare with, and any reason why gates cannot."""
    name = ours.counted.settings.baseline
    if name:
        return (evaluation_as_baseline(ours, models[name]), None) if name in models else (None, "absent")
    if followed is None:
        return None, "is_baseline"
    past = followed.past
    reference = run_as_baseline(ours, followed.rows, past.reference) if past.reference else None
    if followed.is_accepted:
        return reference, "accepted"
    if reference is None:
        return None, "damaged" if past.reference_name else "first_run"
    return reference, None


def _trend(ours: Model, followed: Followed, date: datetime) -> Trend | None:
    if followed.past.last is None:
        return None
    now = Point(date, ours.report.performance.metrics, followed.rows.fingerprint)
    return Trend((*followed.past.points, now), run_as_baseline(ours, followed.rows, followed.past.last).versus())


def _gates(settings: Evaluation) -> list[GateResult]:
    return [
        GateResult(METRICS[gate.metric], *rule, gate.label, gate.slice)
        for gate in settings.gates
        for rule in gate.rules
    ]


def _resolved(gate: GateResult, ours: Model) -> GateResult:
    name = quoted(ours.report.name)
    if gate.metric.level == "scores" and ours.report.scores is None:
        raise MarksheetError(
            f"{name} has a gate on {gate.metric.name}, which needs columns.score or columns.class_scores."
        )
    if gate.label is None:
        return gate
    return replace(gate, label=ours.counted.label_for(gate.label, f"In a gate of {name}, `class`"))


def _scopes(gate: GateResult, ours: Model, baseline: Baseline | None, versus: Versus | None) -> list[Scope]:
    if gate.slice is None:
        return [Scope(ours.report.performance, versus.comparison if versus else None)]
    comparisons = baseline.by_group(gate.slice) if baseline and gate.compares else {}
    return [
        Scope(performance, comparisons.get(value), value)
        for value, performance in ours.side.groups[gate.slice].items()
        if performance.total or gate.metric.level == "rows"
    ]
