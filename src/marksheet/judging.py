"""Compare each evaluation with its baseline or its past, and check its gates."""

from collections.abc import Mapping
from dataclasses import replace

from marksheet.baselines import Baseline, evaluation_as_baseline
from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError, quoted
from marksheet.history.past import Past
from marksheet.measuring import Measured
from marksheet.metrics.catalogue import METRICS
from marksheet.metrics.gates import GateResult, Lack, Scope, check_gate, without_baseline
from marksheet.report import Absent, EvaluationReport, Versus


def judge(ours: Measured, measured: Mapping[str, Measured], past: Past | None, accept: bool) -> EvaluationReport:
    settings = ours.reading.settings
    baseline: Baseline | None = None
    lack: Lack | None = None
    if settings.baseline and settings.baseline in measured:
        baseline = evaluation_as_baseline(ours, measured[settings.baseline])
    elif settings.baseline or past is None:
        lack = "absent" if settings.baseline else "is_baseline"
    else:
        baseline = past.reference
        lack = "accepted" if accept else None if baseline else "damaged" if past.reference_name else "first_run"
    versus = baseline.versus() if baseline else None

    gates = []
    for gate in (_resolved(gate, ours) for gate in _gates(settings)):
        if gate.compares and lack:
            gates.append(without_baseline(gate, lack, ours.report.result.by_label.get(gate.label or "")))
        else:
            gates.append(check_gate(gate, _scopes(gate, ours, baseline, versus)))
    return replace(ours.report, versus=versus, gates=tuple(gates), trend=past.trend() if past else None)


def absent(settings: Evaluation) -> Absent:
    return Absent(settings.name, tuple(without_baseline(gate, "absent") for gate in _gates(settings)))


def _gates(settings: Evaluation) -> list[GateResult]:
    return [GateResult(gate.metric, *rule, gate.label, gate.slice) for gate in settings.gates for rule in gate.rules]


def _resolved(gate: GateResult, ours: Measured) -> GateResult:
    name = quoted(ours.report.name)
    if METRICS[gate.metric].source == "scores" and ours.report.scores is None:
        raise MarksheetError(f"{name} has a gate on {gate.metric}, which needs columns.score or columns.class_scores.")
    if gate.label is None:
        return gate
    return replace(gate, label=ours.reading.matching.label_for(gate.label, f"In a gate of {name}, `class`"))


def _scopes(gate: GateResult, ours: Measured, baseline: Baseline | None, versus: Versus | None) -> list[Scope]:
    if gate.slice is None:
        return [Scope(ours.report.result, versus.comparison if versus else None)]
    comparisons = baseline.by_group(ours, gate.slice) if baseline and gate.compares else {}
    counts_rows = METRICS[gate.metric].source == "rows"
    groups = ours.groups[gate.slice].items()
    return [
        Scope(result, comparisons.get(value), value) for value, result in groups if result.counts.total or counts_rows
    ]
