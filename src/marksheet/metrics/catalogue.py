"""The metrics' names and scales, without the weight of NumPy."""

import math
from typing import Literal, NamedTuple

Rule = Literal["min", "max", "max_drop", "no_clear_drop"]


class Metric(NamedTuple):
    source: Literal["matrix", "class", "scores", "rows"]
    lowest: float = 0
    highest: float = 1
    is_share: bool = True
    higher_is_better: bool = True
    testable: bool = True


METRICS = {
    "accuracy": Metric("matrix"),
    "balanced_accuracy": Metric("matrix"),
    "majority_accuracy": Metric("matrix", testable=False),
    "kappa": Metric("matrix", lowest=-1, is_share=False),
    "mcc": Metric("matrix", lowest=-1, is_share=False),
    **{
        f"{average}_{metric}": Metric("matrix")
        for average in ("micro", "macro", "weighted")
        for metric in ("precision", "recall", "f1")
    },
    **{metric: Metric("class") for metric in ("precision", "recall", "f1", "specificity", "npv")},
    "roc_auc": Metric("scores", is_share=False, testable=False),
    "average_precision": Metric("scores", is_share=False, testable=False),
    "log_loss": Metric("scores", highest=math.inf, is_share=False, higher_is_better=False, testable=False),
    "brier": Metric("scores", highest=2, is_share=False, higher_is_better=False, testable=False),
    "scored": Metric("rows", highest=math.inf, is_share=False, testable=False),
    "unanswered": Metric("rows", highest=math.inf, is_share=False, higher_is_better=False, testable=False),
    "unlabelled": Metric("rows", highest=math.inf, is_share=False, higher_is_better=False, testable=False),
}
