"""What the history says about one evaluation: its reference, its last run and its trend."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

import numpy as np

from marksheet.history.runs import EvaluationHistory, PastRun, StoredTally
from marksheet.history.series import Series
from marksheet.stats.estimates import Estimate
from marksheet.stats.label_sets import LabelTally
from marksheet.stats.metrics import metric_named
from marksheet.stats.repeats import Repeats, Spread
from marksheet.stats.tally import Tally, UnnamedGroup
from marksheet.stats.task import TASKS, Task

StoredJson = Mapping[str, Any]


def past_of(series: Series, evaluation: str, date: datetime) -> EvaluationHistory:
    reference_name = series.reference(evaluation)
    reference = _load(series, reference_name, evaluation) if reference_name else None
    earlier = (_load(series, run.name, evaluation) for run in reversed(series.runs(evaluation, date)))
    last = next(filter(None, earlier), None)
    # Loading may have shown more runs to be damaged, so they are listed only now.
    points = tuple(run.point(evaluation, reference_name) for run in series.runs(evaluation, date))
    return EvaluationHistory(reference_name, reference, last, points)


def _load(series: Series, run_name: str, evaluation: str) -> PastRun | None:
    loaded = series.load(run_name)
    if loaded is None:
        return None
    run, report = loaded
    data = next(each for each in report["evaluations"] if each["name"] == evaluation)
    task = TASKS[data.get("task", Task.name)]()
    groups: dict[str, dict[str | None, StoredTally]] = {}
    for group in data["slices"]:
        value = UnnamedGroup(group["value"]) if group.get("unnamed") else group["value"]
        groups.setdefault(group["column"], {})[value] = stored_tally(group, task)
    answers = run.manifest.evaluations[evaluation].answers
    point = run.point(evaluation, series.reference(evaluation))
    whole, has_weights = stored_tally(data, task), data["reading"].get("weighted", False)
    return PastRun(run.name, point, whole, groups, run.folder / answers if answers else None, has_weights)


def stored_tally(data: StoredJson, task: Task) -> StoredTally:
    """From an evaluation or a group of the JSON report."""
    names, repeats = {each["label"]: each["name"] for each in data["classes"]}, _repeats(data.get("repeats"))
    estimates = _estimates(data["metrics"])
    if not task.has_confusion_matrix:
        by_class = [_estimates(each["metrics"]) for each in data["classes"]]
        return StoredTally(_of_labels(data), names, estimates, repeats, class_estimates=by_class)
    cells = [(cell["actual"], cell["predicted"], cell.get("rows", cell["count"])) for cell in data["confusion"]]
    tally = Tally.of(names, [*cells, (None, None, data["rows"]["unlabelled"])])
    if data.get("effective_size") is not None:
        tally = _as_drawn(tally, data)
    known = ((name, metric_named(name)) for name in estimates)
    kept = {name: estimates[name] for name, metric in known if metric and (metric.level == "scores" or metric.k)}
    return StoredTally(tally, names, kept, repeats, knows_design="effective_size" in data)


def _estimates(metrics: StoredJson) -> dict[str, Estimate]:
    return {name: Estimate(**each) for name, each in metrics.items()}


def _of_labels(data: StoredJson) -> Tally:
    classes, rows = data["classes"], data["rows"]
    none, label = np.full(len(classes), len(classes)), np.arange(len(classes))
    examples = sum(classes[0][name] for name in ("tp", "fp", "fn", "tn"))
    weight = np.array([*(each[name] for name in ("tp", "fn", "fp") for each in classes), examples], dtype=np.float64)
    n = np.append(np.ceil(weight[:-1] * rows["scored"] / (examples or 1)), rows["scored"]).astype(np.int64)
    return replace(
        LabelTally.of_examples((each["label"] for each in classes), rows["scored"], rows["unlabelled"]),
        actual=np.concatenate([label, label, none, none[:1]]),
        predicted=np.concatenate([label, none, label, none[:1]]),
        n=n,
        weight=weight,
        without_answer=rows["unanswered"],
    )


def _as_drawn(tally: Tally, data: StoredJson) -> Tally:
    """No cluster is stored, only what each class and the whole were worth."""
    weights = {(cell["actual"], cell["predicted"]): cell["count"] for cell in data["confusion"]}
    tally = replace(tally, weight=np.array([weights[cell[:2]] for cell in tally.cells()], dtype=np.float64))
    sizes = np.array([each["effective_support"] for each in data["classes"]], dtype=np.float64)
    return tally.with_effective_sizes(sizes, data["effective_size"], data["rows"]["clusters"])


def _repeats(data: StoredJson | None) -> Repeats | None:
    if data is None:
        return None

    def spreads(metrics: StoredJson) -> dict[str, Spread]:
        return {name: Spread(**spread) for name, spread in metrics.items()}

    return Repeats(
        tuple(each["name"] for each in data["each"]),
        tuple(each["scored"] for each in data["each"]),
        spreads(data["metrics"]),
        {each["label"]: spreads(each["metrics"]) for each in data["classes"]},
    )
