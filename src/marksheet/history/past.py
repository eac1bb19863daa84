"""What the history says about one evaluation: its reference, its last run and its trend."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

import numpy as np

from marksheet.history.runs import EvaluationHistory, PastRun, StoredTally
from marksheet.history.series import Run, Series
from marksheet.stats.drift import NO_PREDICTION, Distribution, Predictions
from marksheet.stats.estimates import Estimate
from marksheet.stats.label_sets import LabelTally
from marksheet.stats.metrics import metric_named
from marksheet.stats.repeats import Repeats, Spread
from marksheet.stats.tally import GroupValue, Tally, UnnamedGroup
from marksheet.stats.task import TASKS, Task

StoredJson = Mapping[str, Any]


def past_of(
    series: Series, evaluation: str, date: datetime, has_labels: bool, superseded: Collection[str]
) -> EvaluationHistory:
    """A run with labels follows only other runs with labels."""

    def earlier() -> list[Run]:
        runs = (run for run in series.runs(evaluation, date) if run.name not in superseded)
        return [run for run in runs if run.manifest.evaluations[evaluation].has_labels or not has_labels]

    reference_name = series.reference(evaluation)
    reference = _load(series, reference_name, evaluation) if reference_name else None
    last = next(filter(None, (_load(series, run.name, evaluation) for run in reversed(earlier()))), None)
    # Loading may have shown more runs to be damaged, so they are listed only now.
    return EvaluationHistory(
        reference_name, reference, last, tuple(run.point(evaluation, reference_name) for run in earlier())
    )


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
    is_biased = bool((data.get("labelling") or {}).get("biased"))
    predictions = _predictions(data["predictions"]) if data.get("predictions") else _of_the_labelled(whole, groups)
    return PastRun(
        run.name, point, whole, groups, run.folder / answers if answers else None, has_weights, predictions, is_biased
    )


def _predictions(data: StoredJson) -> Predictions:
    def read(own: StoredJson) -> Predictions:
        scores = own["scores"] and Distribution(**own["scores"])
        return Predictions(Distribution(**own["classes"]), tuple(data["edges"]), scores)

    groups: dict[str, dict[GroupValue, Predictions]] = {}
    for each in data["slices"]:
        groups.setdefault(each["column"], {})[each["value"]] = read(each)
    return replace(read(data), groups=groups)


def _of_the_labelled(whole: StoredTally, groups: Mapping[str, Mapping[GroupValue, StoredTally]]) -> Predictions:
    """Earlier versions kept only the counts of the rows that were scored."""

    def read(stored: StoredTally) -> Predictions:
        tally = stored.tally
        weights = dict(
            zip(
                [*tally.labels, NO_PREDICTION],
                [*tally.times_predicted, 0 if tally.counts_labels else tally.class_counts[2, -1]],
                strict=True,
            )
        )
        return Predictions(
            Distribution(
                {name: float(each) for name, each in weights.items() if each},
                tally.total,
                tally.clusters or tally.total,
            )
        )

    by_group = {
        column: {value: read(each) for value, each in own.items() if each.tally.total_weight}
        for column, own in groups.items()
    }
    return replace(read(whole), groups=by_group)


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
