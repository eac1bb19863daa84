"""Compare each evaluation with its baseline or its past, check its gates, and make the Report."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import starmap
from typing import NamedTuple

from marksheet.analysis.baselines import Baseline, Model, drift_from, evaluation_as_baseline, run_as_baseline
from marksheet.analysis.comparison import NIGHTLY_LEVEL, as_rivals
from marksheet.analysis.evaluation import evaluate_counts, refuse_unmeasured
from marksheet.analysis.findings import find_findings
from marksheet.analysis.gates import GateResult, MissingBaseline, Scope, check_gate, without_baseline
from marksheet.analysis.groups import falls_of
from marksheet.analysis.leaderboard import rank
from marksheet.analysis.prevalence import IN_USE_METRICS, prevalence_in
from marksheet.analysis.report import AbsentEvaluation, BaselineComparison, EvaluationReport, Report, Trend
from marksheet.analysis.segments import Segments, segments_of
from marksheet.config.schema import Config, Evaluation
from marksheet.counting.evaluations import EvaluationCounts
from marksheet.errors import MarksheetError, quoted
from marksheet.examples.canonical_order import CanonicalOrder
from marksheet.examples.pairing import Pairing
from marksheet.history.runs import EvaluationHistory, PastRun, RunSummary
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import PSI, ratio_of
from marksheet.stats.performance import Performance


class TrackedEvaluation(NamedTuple):
    """An evaluation that a history follows: its earlier runs, and its rows in the order that those are kept in."""

    past: EvaluationHistory
    rows: CanonicalOrder
    is_accepted: bool  # as the new reference


class Analysis(NamedTuple):
    report: Report
    pairings: Mapping[str, Pairing]  # of each evaluation that is paired with its baseline


def analyse(
    config: Config,
    date: datetime,
    counted: Mapping[str, EvaluationCounts],
    tracked: Mapping[str, TrackedEvaluation],
    damaged_runs: tuple[str, ...],
) -> Analysis:
    models = {name: Model(each, evaluate_counts(each)) for name, each in counted.items()}
    references = {name: _reference(model, models, tracked.get(name)) for name, model in models.items()}
    found = {name: _baseline(models[name], theirs, tracked.get(name)) for name, (theirs, _) in references.items()}
    baselines = {name: each for name, each in found.items() if each}
    compared = _compared(models, baselines)
    pairings = {name: baseline.pairing for name, baseline in baselines.items() if baseline.pairing}

    def completed(name: str, model: Model) -> EvaluationReport:
        (theirs, lack), is_kept = references[name], name in tracked or not model.report.has_labels
        drift = drift_from(model, theirs, name in pairings) if theirs else None
        psi = {PSI.name: Estimate(drift.whole.psi)} if drift else {}
        report = replace(
            model.report,
            performance=model.report.performance.with_estimates(psi),
            versus=compared.get(name),
            drift=drift,
            predictions=model.predictions.own(model.counted.groupings) if is_kept else None,
            segments=_segments(model, baselines.get(name)),
        )
        gates = tuple(_checked_gates(replace(model, report=report), lack))
        return replace(
            report, gates=gates, trend=_trend(model, report, tracked[name], date) if name in tracked else None
        )

    evaluations = tuple(starmap(completed, models.items()))
    absent = tuple(
        _absent(each, config, has_history=bool(tracked)) for each in config.evaluations if each.name not in counted
    )
    has_title = "title" in config.model_fields_set
    report = Report(config.title, date, evaluations, absent, config.about, damaged_runs, (), rank(models), has_title)
    return Analysis(replace(report, findings=find_findings(report, config.acknowledge)), pairings)


def _segments(ours: Model, baseline: Baseline | None) -> Segments | None:
    if not ours.counted.settings.find_segments:
        return None
    return segments_of(ours.counted, ours.report.performance, baseline.pairing if baseline else None)


def _absent(settings: Evaluation, config: Config, has_history: bool) -> AbsentEvaluation:
    is_only_a_baseline = config.is_only_a_baseline(settings)
    gates = (
        without_baseline(gate, "is_baseline" if is_only_a_baseline and gate.needs_a_baseline else "absent")
        for gate in _gates(settings, settings.positive)
    )
    return AbsentEvaluation(settings.name, tuple(gates), is_replaced=is_only_a_baseline and has_history)


def _compared(models: Mapping[str, Model], baselines: Mapping[str, Baseline]) -> dict[str, BaselineComparison]:
    compared = {name: baseline.versus() for name, baseline in baselines.items()}
    for shared in {versus.baseline for versus in compared.values() if versus.date is None}:
        names = [name for name, versus in compared.items() if versus.baseline == shared]
        for name, comparison in zip(names, as_rivals([compared[name].comparison for name in names]), strict=True):
            compared[name] = replace(compared[name], comparison=comparison)
    for name, versus in compared.items():
        groups = {each.column: baselines[name].by_group(each.column) for each in models[name].report.slices}
        compared[name] = replace(versus, groups=groups, group_falls=falls_of(groups, versus.comparison.level))
    return compared


def _checked_gates(ours: Model, lack: MissingBaseline | None) -> Iterator[GateResult]:
    settings, versus = ours.counted.settings, ours.report.versus
    for gate in _gates(settings, settings.positive or ours.counted.positive):
        if gate.needs_labels and not ours.report.has_labels:
            yield without_baseline(gate, "is_baseline" if lack == "is_baseline" and gate.compares else "no_labels")
            continue
        gate = _resolved(gate, ours)
        if why := lack if gate.needs_a_baseline and lack else _unmatched(gate, versus):
            yield without_baseline(gate, why, ours.report.performance.by_label.get(gate.label or ""))
        else:
            is_nightly = gate.rule == "no_clear_drop" and versus and versus.comparison.is_nightly
            yield check_gate(replace(gate, level=NIGHTLY_LEVEL) if is_nightly else gate, _scopes(gate, ours, versus))


def _unmatched(gate: GateResult, versus: BaselineComparison | None) -> MissingBaseline | None:
    """Why a baseline that is there cannot serve. A recorded run keeps no scores, so it has only what it measured."""
    if not gate.compares:
        return None
    if versus is None:
        return "unlabelled_baseline"
    is_of_scores = versus.date and gate.metric.level == "scores" and gate.metric.on_request
    return "not_recorded" if is_of_scores and gate.metric.name not in versus.comparison.theirs.metrics else None


def _reference(
    ours: Model, models: Mapping[str, Model], tracked: TrackedEvaluation | None
) -> tuple[Model | PastRun | None, MissingBaseline | None]:
    """What to compare with, and any reason why gates cannot. The reference run stands in for an absent baseline."""
    name = ours.counted.settings.baseline
    if name and name in models:
        return models[name], None
    if tracked is None:
        return None, "absent" if name else "is_baseline"
    past = tracked.past
    if past.reference and (kind := _unlike(ours, past.reference)):
        if tracked.is_accepted:
            return None, "accepted"
        raise MarksheetError(
            f"Of {quoted(ours.report.name)} and its reference run, only one is {kind}, so they cannot be "
            "compared. Start anew with --record --accept."
        )
    if tracked.is_accepted:
        return past.reference, "accepted"
    if past.reference is None:
        return None, "damaged" if past.reference_name else "first_run"
    return past.reference, None


def _baseline(ours: Model, theirs: Model | PastRun | None, tracked: TrackedEvaluation | None) -> Baseline | None:
    """For comparing results, which needs labels on both sides."""
    if isinstance(theirs, Model):
        return evaluation_as_baseline(ours, theirs) if ours.report.has_labels and theirs.report.has_labels else None
    has_labels = theirs and theirs.point.has_labels and ours.report.has_labels
    return run_as_baseline(ours, tracked.rows, theirs) if tracked and theirs and has_labels else None


def _unlike(ours: Model, run: PastRun) -> str | None:
    """What only one of the two is, if that keeps them from being compared."""
    if ours.report.performance.task.name != run.whole.tally.task.name:
        return "multi-label"
    return "weighted (columns.weight)" if ours.report.sampling.has_weights != run.has_weights else None


def _trend(ours: Model, report: EvaluationReport, tracked: TrackedEvaluation, date: datetime) -> Trend | None:
    if (last := tracked.past.last) is None or _unlike(ours, last):
        return None
    terms, since_last = report.terms, _baseline(ours, last, tracked)
    now = RunSummary(
        date,
        report.performance.metrics,
        tracked.rows.fingerprint,
        terms,
        is_reference=tracked.is_accepted,
        has_labels=report.has_labels,
    )
    return Trend(
        (*(each.on_terms(terms) for each in tracked.past.points), now), since_last.versus() if since_last else None
    )


def _gates(settings: Evaluation, positive: str | None) -> Iterator[GateResult]:
    for gate in settings.gates:
        label = positive if gate.label is None and (gate.is_diagnostic or gate.measured.at) else gate.label
        for rule, limit in gate.rules:
            yield GateResult(gate.measured, rule, limit, label, gate.slice, gate.sure and limit is not None, label)
        for rule, limit in gate.ratio_rules:
            yield GateResult(
                ratio_of(gate.measured), rule, limit, gate.label or positive, gate.slice, gate.sure, gate.label
            )


def _resolved(gate: GateResult, ours: Model) -> GateResult:
    name = quoted(ours.report.name)
    if not gate.metric.is_a_group_ratio:
        refuse_unmeasured(gate.metric, ours.report.performance, f"{name} has a requirement on")
    gate = replace(gate, metric=ours.report.request.with_unit(gate.metric))
    if ours.report.in_use and gate.metric in IN_USE_METRICS:
        gate = replace(gate, prevalence=ours.report.in_use.prevalence)
    if gate.label is None:
        return gate
    label = ours.counted.label_for(gate.label, f"In a requirement of {name}, `class`")
    if gate.metric.base and label != ours.report.positive:
        what = "`at`" if gate.metric.at else "a ratio"
        raise MarksheetError(
            f"A requirement of {name} with {what} judges the positive class, which is not {quoted(label)}."
        )
    return replace(gate, label=label)


def _scopes(gate: GateResult, ours: Model, versus: BaselineComparison | None) -> list[Scope]:
    identical = versus.comparison.identical if versus else ()
    if gate.slice is None:
        whole = ours.report.performance
        return [Scope(whole, versus.comparison if versus else None, None, _prevalences(ours.report, whole), identical)]
    if gate.metric.is_a_group_ratio and gate.metric.base:
        fairness, groups = ours.report.fairness[gate.slice], ours.side.groups[gate.slice]
        ratios = {each.value: fairness.ratio(each, gate.metric.base) for each in fairness.others}
        return [
            Scope(groups[value].with_estimates({gate.metric.name: each}), None, value) for value, each in ratios.items()
        ]
    if gate.metric is PSI and ours.report.drift:
        shifts = ours.report.drift.by_group(gate.slice)
        return [
            Scope(
                each.with_estimates({PSI.name: Estimate(shifts[value].psi if value in shifts else None)}), None, value
            )
            for value, each in ours.side.groups[gate.slice].items()
        ]
    comparisons = versus.groups[gate.slice] if versus else {}
    return [
        Scope(performance, comparisons.get(value), value, _prevalences(ours.report, performance), identical)
        for value, performance in ours.side.groups[gate.slice].items()
        if performance.total or gate.metric.level == "rows"
    ]


def _prevalences(evaluation: EvaluationReport, scope: Performance) -> dict[str, float]:
    if (share := prevalence_in(scope, evaluation.in_use, evaluation.positive)) is None:
        return {}
    labels = [each.label for each in scope.classes if each.support]
    return {label: share if label == evaluation.positive else 1 - share for label in labels}
