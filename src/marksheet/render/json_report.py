"""The report as JSON. The keys never depend on the data."""

import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

from marksheet.analysis.comparison import Comparison
from marksheet.analysis.derived import OrdinalErrors
from marksheet.analysis.fairness import Fairness
from marksheet.analysis.finding import Finding
from marksheet.analysis.gates import GateResult
from marksheet.analysis.groups import Gap, Group, Slice
from marksheet.analysis.monitoring import Drift, Labelling
from marksheet.analysis.prevalence import AtPrevalence
from marksheet.analysis.report import BaselineComparison, EvaluationReport, Report, Trend
from marksheet.analysis.score_report import ConfidenceReport, ScoreReport
from marksheet.analysis.segments import Search, Segments
from marksheet.document.findings import sentence
from marksheet.render.theme import Appearance
from marksheet.render.writers import PlainWriter
from marksheet.stats.costs import TwoPrices
from marksheet.stats.drift import Predictions
from marksheet.stats.estimates import Difference, Estimate, as_count
from marksheet.stats.metrics import ACCURACY, AVERAGE_PRECISION, COST, RECALL, ROC_AUC, the_metric
from marksheet.stats.performance import ClassPerformance, Performance
from marksheet.stats.repeats import Repeats, Spread
from marksheet.stats.sample import proportion
from marksheet.stats.scores import IN_USE, LabelThresholds
from marksheet.stats.tally import GroupValue, UnnamedGroup
from marksheet.version import __version__

SCHEMA_VERSION = 1
_RANKING_METRICS = (ROC_AUC, AVERAGE_PRECISION)
_MOST_SWAPS = 50
Json = dict[str, Any]


def to_json(report: Report, look: Appearance) -> str:
    return json.dumps(report_data(report, look), ensure_ascii=False, allow_nan=False, indent=1) + "\n"


def report_data(report: Report, look: Appearance) -> Json:
    return {
        "schema_version": SCHEMA_VERSION,
        "version": __version__,
        "title": report.title,
        "date": report.date.isoformat().removesuffix("T00:00:00+00:00"),
        "passed": report.passed,
        "outcome": report.outcome,
        "findings": findings_data(report, look),
        "evaluations": [evaluation_data(evaluation) for evaluation in report.evaluations],
        "ranking": [
            {
                "name": each.name,
                "rank": each.rank,
                "value": each.estimate.value,
                "tied_with_best": each.is_tied_with_best,
                "letters": each.letters,
            }
            for each in (report.ranking.places if report.ranking else ())
        ],
        "absent": [{"name": each.name, "gates": _gates(each.gates)} for each in report.absent],
        "damaged_runs": list(report.damaged_runs),
    }


def findings_data(report: Report, look: Appearance) -> list[Json]:
    return [_finding(report, finding, PlainWriter(look.wording)) for finding in report.findings]


def evaluation_data(evaluation: EvaluationReport) -> Json:
    notes, task = evaluation.notes, evaluation.performance.task
    return {
        "name": evaluation.name,
        "sources": [{"name": source.name, "sha256": source.sha256} for source in evaluation.sources],
        "facts": dict(evaluation.facts),
        "task": task.name,
        "headline": evaluation.headline.name,
        "positive": evaluation.positive,
        "low_score_is_positive": evaluation.low_score_is_positive,
        "background": [evaluation.performance.tally.labels[each] for each in task.background],
        "reading": {
            "joined_spellings": [{"value": value, "label": label} for value, label in notes.joined],
            "unknown_predictions": notes.off_list,
            "predictions_dropped": notes.predictions_dropped,
            "truths_dropped": notes.truths_dropped,
            "rows_not_chosen": notes.not_chosen,
            "padding_dropped": notes.padding,
            "cluster_column": evaluation.sampling.cluster_column,
            "weighted": evaluation.sampling.has_weights,
        },
        **_performance(evaluation.performance),
        "comparison": _comparison(evaluation.versus) if evaluation.versus else None,
        "slices": [
            {
                "column": each.column,
                "value": _plain(group.value),
                **_performance(group.performance),
                **_standing(each, group),
                **_ratios(evaluation.fairness.get(each.column), group.value),
            }
            for each in evaluation.slices
            for group in each.groups
        ],
        "segments": _segments(evaluation.segments) if evaluation.segments else None,
        "predictions": _predictions(evaluation.predictions) if evaluation.predictions else None,
        "drift": _drift(evaluation.drift) if evaluation.drift else None,
        "labelling": _labelling(evaluation.labelling) if evaluation.labelling else None,
        "swaps": [each._asdict() for each in evaluation.swaps[:_MOST_SWAPS]],
        "grades": _grades(evaluation.grading) if evaluation.grading else None,
        "confidence": _confidence(evaluation.confidence) if evaluation.confidence else None,
        "scores": _scores(evaluation.scores) | {"chosen": _chosen(evaluation)} if evaluation.scores else None,
        "costs": _costs(evaluation),
        "in_use": _in_use(evaluation.in_use, evaluation.performance[COST]) if evaluation.in_use else None,
        "trend": _trend(evaluation.trend) if evaluation.trend else None,
        "gates": _gates(evaluation.gates),
    }


def _finding(report: Report, finding: Finding, write: PlainWriter) -> Json:
    return {
        "kind": finding.kind,
        "level": finding.level,
        "evaluation": finding.evaluation,
        "metric": finding.metric.name if finding.metric else None,
        "class": finding.of.label if finding.of else None,
        "slice_column": finding.slice_column,
        "slice": _plain(finding.slice),
        "text": write(sentence(report, finding)),
        "acknowledged": finding.acknowledged,
    }


def _comparison(versus: BaselineComparison) -> Json:
    comparison = versus.comparison
    return {
        "baseline": versus.baseline,
        "paired": comparison.paired,
        "paired_by": versus.basis,
        "examples": comparison.ours.tally.total,
        "fixed": comparison.fixed,
        "broken": comparison.broken,
        "p_value": comparison[comparison.headline].p_value,
        "verdict": comparison.verdict,
        "at_baseline_mix": comparison.at_their_mix is not None,
        "truth_changed": versus.truth_changed,
        "metrics": _differences(
            {name: each for name, each in comparison.metrics.items() if the_metric(name).level != "rows"}
        ),
        "classes": [
            {"label": label, "clearly_worse": change.is_clearly_worse, "metrics": _differences(change.metrics)}
            for label, change in comparison.classes.items()
        ],
        "slices": [
            _group_change(column, value, change, versus.group_falls)
            for column, by_value in versus.groups.items()
            for value, change in by_value.items()
        ],
    }


def _group_change(column: str, value: GroupValue, comparison: Comparison, falls: Sequence[Gap]) -> Json:
    own = [gap for gap in falls if gap.group == (column, value)]
    return {
        "column": column,
        "value": _plain(value),
        "examples": comparison.ours.tally.total,
        "fixed": comparison.fixed,
        "broken": comparison.broken,
        **comparison.values(comparison.headline)._asdict(),
        "clearly_worse": bool(own),
        "at_baseline_mix": comparison.at_their_mix is not None,
        "metrics": _differences({each.name: comparison[each] for each in (comparison.headline, ACCURACY)}),
        "classes": [
            {"label": label, "metrics": _differences({RECALL.name: change})}
            for label, change in zip(comparison.labels, comparison.per_class[RECALL.name], strict=True)
        ],
    }


def _differences(metrics: Mapping[str, Difference]) -> Json:
    return {name: {**each.estimate._asdict(), "p_value": each.p_value} for name, each in metrics.items()}


def _standing(column: Slice, group: Group) -> Json:
    return {
        "unnamed": isinstance(group.value, UnnamedGroup),
        "too_small": group.is_small,
        "clearly_worse": any(each.value == group.value for each in column.shortfalls),
    }


def _ratios(fairness: Fairness | None, value: GroupValue) -> Json:
    if fairness is None or (group := fairness.groups.get(value)) is None:
        return {"is_reference": False, "rates": None, "ratios": None}
    return {
        "is_reference": group is fairness.reference,
        "rates": _estimates({metric.name: each.estimate for metric, each in group.rates.items()}),
        "ratios": _estimates({metric.name: fairness.ratio(group, metric) for metric in group.rates}),
    }


def _predictions(predictions: Predictions) -> Json:
    def distributions(own: Predictions) -> Json:
        return {"classes": own.classes._asdict(), "scores": own.scores and own.scores._asdict()}

    groups = [
        {"column": column, "value": _plain(value), **distributions(each)}
        for column, by_value in predictions.groups.items()
        for value, each in by_value.items()
        if not isinstance(value, UnnamedGroup)
    ]
    return {"edges": list(predictions.edges), **distributions(predictions), "slices": groups}


def _drift(drift: Drift) -> Json:
    groups = [
        {"column": column, "value": value, "psi": each.psi, "drifted": drift.has_drifted(each)}
        for column in drift.ours.groups
        for value, each in drift.by_group(column).items()
    ]
    basis = "scores" if drift.is_of_scores else "classes"
    return {"baseline": drift.baseline, "of": basis, "drifted": drift.has_drifted(), "slices": groups}


def _labelling(labelling: Labelling) -> Json:
    low, high = labelling.bounds or (None, None)
    return {
        "share": labelling.share,
        "lowest_accuracy": low,
        "highest_accuracy": high,
        "biased": bool(labelling.uneven),
    }


def _segments(segments: Segments) -> Json:
    def searched(search: Search) -> Json:
        found = [
            {
                "column": each.column,
                "value": each.value,
                "class": each.of and each.of.label,
                "examples": each.contrast.examples,
                "share_right": proportion(each.contrast.share)._asdict(),
                "expected": each.contrast.other_share,
                "share_of_errors": each.contrast.errors,
                "p_value": each.contrast.difference.p_value,
            }
            for each in search.found
        ]
        return {"candidates": search.candidates, "found": found, "visible_gap": search.visible_gap}

    worse = segments.worse and searched(segments.worse)
    return {"columns": list(segments.columns), "weak": searched(segments.weak), "worse": worse}


def _scores(scores: ScoreReport) -> Json:
    thresholds, bins = scores.thresholds, scores.calibration.bins if scores.calibration else ()
    return {
        "examples": scores.examples,
        "probabilities": scores.sums.losses is not None,
        "classes": [
            {
                "label": label,
                "metrics": _estimates({each.name: estimates[each.name] for each in _RANKING_METRICS}),
                **_label_cuts(scores.label_thresholds.get(label)),
            }
            for label, estimates in scores.by_class.items()
        ],
        "calibration": [{"examples": each.examples, "stated": each.stated, "hits": each.hits} for each in bins],
        "thresholds": [cut._asdict() | {"current": cut == thresholds.current} for cut in thresholds.table]
        if thresholds
        else [],
        "operating_points": [
            {"fixed": target.fixed, "target": target.value, "threshold": threshold, "metrics": _estimates(metrics)}
            for target, threshold, metrics in scores.tables.points
        ],
        "gains": [
            {"share": float(target.value), "captured": metrics["recall"].value, "lift": metrics["lift"].value}
            for target, _, metrics in scores.tables.gains
        ],
        "net_benefit": [
            {"threshold": each.threshold, "model": each.model, "treat_all": each.treat_all}
            for each in scores.tables.net_benefit
        ],
    }


def _chosen(evaluation: EvaluationReport) -> Json | None:
    if (chosen := evaluation.chosen) is None:
        return None
    rule, target = chosen.choice
    return {
        "threshold": chosen.threshold,
        "rule": chosen.best or rule,
        "target": None if chosen.best else as_count(target),
        "sure": chosen.sure,
        "rows": chosen.rows,
        "on_test": chosen.chosen_on is None,
        "sha256": chosen.sha256,
    }


def _label_cuts(cuts: LabelThresholds | None) -> Json:
    current, best = cuts or (None, None)
    return {"current": current._asdict() if current else None, "best_f1": best._asdict() if best else None}


def _costs(evaluation: EvaluationReport) -> Json | None:
    if (prices := evaluation.request.prices) is None:
        return None
    cheapest, performance = evaluation.thresholds.cheapest if evaluation.thresholds else None, evaluation.performance
    total = prices.mean(performance.tally) * performance.total
    return (prices.two._asdict() if prices.two else dict.fromkeys(TwoPrices._fields)) | {
        "unit": prices.unit,
        "per": IN_USE if evaluation.in_use else None,
        "now": evaluation.cost_of(evaluation.operating_point) if prices.two else total,
        "cheapest": cheapest._asdict() | {"cost": evaluation.cost_of(cheapest)} if cheapest else None,
    }


def _grades(grading: OrdinalErrors) -> Json:
    return {"too_high": grading.too_high, "too_low": grading.too_low, "p_value": grading.lean.p_value}


def _confidence(report: ConfidenceReport) -> list[Json]:
    return [
        each._asdict() | {"accuracy": each.accuracy._asdict(), "current": each is report.chosen}
        for each in report.table
    ]


def _in_use(in_use: AtPrevalence, mean_cost: Estimate) -> Json:
    cost = None if mean_cost.value is None else mean_cost.times(IN_USE)._asdict()
    return {"prevalence": in_use.prevalence, "metrics": _estimates(in_use.metrics), "cost": cost}


def _trend(trend: Trend) -> Json:
    return {
        "runs": len(trend.points) - 1,
        "since_last": trend.since_last and _comparison(trend.since_last),
        "same_file": trend.last_step.same_predictions,
        "test_set_changed": trend.last_step.test_set_changed,
        "labels_changed": trend.last_step.labels_changed,
    }


def _gates(gates: Sequence[GateResult]) -> list[Json]:
    return [
        {
            "metric": (gate.metric.base or gate.metric).name,
            "at": {point.fixed: point.value} if (point := gate.metric.at) else None,
            "class": check.of.label if check.of else gate.label,
            "slice": _plain(check.group),
            "slice_column": gate.slice,
            "rule": gate.rule + "_ratio" * gate.metric.is_a_group_ratio,
            "limit": gate.limit,
            "sure": gate.sure,
            **check.estimate._asdict(),
            "within_noise": check.within_noise,
            "more_examples": None if check.more_examples in (None, math.inf) else as_count(check.more_examples or 0),
            "status": check.status,
            "reason": gate.lack or check.reason,
            "prevalence": gate.prevalence,
        }
        for gate in gates
        for check in gate.checks
    ]


def _performance(performance: Performance) -> Json:
    tally, is_drawn = performance.tally, not performance.tally.has_independent_rows
    return {
        "rows": performance.rows,
        "effective_size": performance.effective_size if is_drawn else None,
        "metrics": _estimates(performance.metrics),
        "classes": [_class(each, is_drawn) for each in performance.classes],
        "confusion": [
            {"actual": actual, "predicted": predicted, "count": count, "rows": rows}
            for (actual, predicted, count), rows in zip(tally.cells(), tally.n.tolist(), strict=False)
        ],
        "repeats": _repeats(performance.repeats) if performance.repeats else None,
    }


def _class(performance: ClassPerformance, is_drawn: bool) -> Json:
    return {
        "label": performance.label,
        "name": performance.name,
        **{key: getattr(performance, key) for key in ("support", "tp", "fp", "fn", "tn")},
        "effective_support": performance.found.counts[1] if is_drawn else None,
        "metrics": _estimates(performance.metrics),
    }


def _repeats(repeats: Repeats) -> Json:
    def spreads(metrics: Mapping[str, Spread]) -> Json:
        return {name: {"mean": each.mean, "sd": each.sd, "count": each.count} for name, each in metrics.items()}

    def values(place: int) -> Json:
        found = {name: each.values[place] for name, each in repeats.metrics.items()}
        return {name: None if math.isnan(value) else value for name, value in found.items()}

    return {
        "count": len(repeats.names),
        "metrics": spreads(repeats.metrics),
        "classes": [{"label": label, "metrics": spreads(each)} for label, each in repeats.classes.items()],
        "each": [
            {"name": name, "scored": size, "metrics": values(place)}
            for place, (name, size) in enumerate(zip(repeats.names, repeats.sizes, strict=True))
        ],
    }


def _estimates(metrics: Mapping[str, Estimate]) -> Json:
    return {name: estimate._asdict() for name, estimate in metrics.items()}


def _plain(value: GroupValue) -> str | None:
    """The API hands these on, and YAML writes no subclass of str."""
    return None if value is None else str(value)
