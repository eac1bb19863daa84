"""A recorded run's counts, as a tally that can be compared with."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from marksheet.stats.figures import Figure
from marksheet.stats.label_sets import LabelTally
from marksheet.stats.metrics import metric_named
from marksheet.stats.repeats import Repeats, Spread
from marksheet.stats.runs import StoredTally
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task

StoredJson = Mapping[str, Any]


def stored_tally(data: StoredJson, task: Task) -> StoredTally:
    """From an evaluation or a group of the JSON report."""
    names, repeats = {each["label"]: each["name"] for each in data["classes"]}, _repeats(data.get("repeats"))
    figures = _figures(data["metrics"])
    if not task.has_confusion_matrix:
        by_class = [_figures(each["metrics"]) for each in data["classes"]]
        return StoredTally(_of_labels(data), names, figures, repeats, class_figures=by_class)
    cells = [(cell["actual"], cell["predicted"], cell.get("rows", cell["count"])) for cell in data["confusion"]]
    tally = Tally.of(names, [*cells, (None, None, data["rows"]["unlabelled"])])
    if data.get("effective_size") is not None:
        tally = _as_drawn(tally, data)
    known = ((name, metric_named(name)) for name in figures)
    kept = {name: figures[name] for name, metric in known if metric and (metric.level == "scores" or metric.k)}
    return StoredTally(tally, names, kept, repeats, knows_design="effective_size" in data)


def _figures(metrics: StoredJson) -> dict[str, Figure]:
    return {name: Figure(**each) for name, each in metrics.items()}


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
    return tally.worth_only(sizes, data["effective_size"], data["rows"]["clusters"])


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
