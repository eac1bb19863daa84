"""The report as JSON. The keys never depend on the data."""

import json
from collections.abc import Mapping
from typing import Any

from marksheet.dates import iso
from marksheet.metrics.per_class import ClassResult
from marksheet.metrics.ranges import Figure
from marksheet.metrics.result import Result
from marksheet.report import EvaluationReport, Report
from marksheet.version import __version__

SCHEMA_VERSION = 1
Json = dict[str, Any]


def to_json(report: Report) -> str:
    data = {
        "schema_version": SCHEMA_VERSION,
        "version": __version__,
        "title": report.title,
        "date": iso(report.date),
        "passed": report.passed,
        "evaluations": [evaluation_data(evaluation) for evaluation in report.evaluations],
    }
    return json.dumps(data, ensure_ascii=False, allow_nan=False, indent=1) + "\n"


def evaluation_data(evaluation: EvaluationReport) -> Json:
    notes = evaluation.notes
    return {
        "name": evaluation.name,
        "sources": [{"name": source.name, "sha256": source.sha256} for source in evaluation.sources],
        "positive": evaluation.positive,
        "reading": {
            "joined_spellings": [{"value": value, "label": label} for value, label in notes.joined],
            "unknown_predictions": notes.off_list,
            "predictions_dropped": notes.predictions_dropped,
            "truths_dropped": notes.truths_dropped,
        },
        **_result(evaluation.result),
        "comparison": None,
        "slices": [],
        "gates": [],
    }


def _result(result: Result) -> Json:
    return {
        "rows": result.rows,
        "metrics": _figures(result.metrics),
        "classes": [_class(each) for each in result.classes],
        "confusion": [
            {"actual": actual, "predicted": predicted, "count": n} for actual, predicted, n in result.counts.cells()
        ],
    }


def _class(result: ClassResult) -> Json:
    counts = {key: getattr(result, key) for key in ("support", "tp", "fp", "fn", "tn")}
    return {"label": result.label, "name": result.name, **counts, "metrics": _figures(result.metrics)}


def _figures(metrics: Mapping[str, Figure]) -> Json:
    return {name: figure._asdict() for name, figure in metrics.items()}
