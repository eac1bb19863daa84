"""A conclusion as data. Its sentence is in findings.toml, under its kind and case."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from marksheet.stats.metrics import Metric
from marksheet.stats.performance import ClassPerformance

Severity = Literal["bad", "warning", "note"]

# Most serious first.
KINDS: dict[str, Severity] = {
    "not_better_than_guessing": "bad",
    "class_never_found": "bad",
    "metric_fell": "bad",
    "class_fell": "bad",
    "group_fell": "bad",
    "same_predictions": "warning",
    "damaged_runs": "warning",
    "fell_since_last_run": "warning",
    "class_may_have_fallen": "warning",
    "truth_changed": "warning",
    "hard_examples_missing": "warning",
    "one_class_only": "warning",
    "unanswered": "warning",
    "partly_scored": "warning",
    "repeat_incomplete": "warning",
    "threshold_unused": "warning",
    "group_behind": "warning",
    "class_never_predicted": "warning",
    "accuracy_misleads": "warning",
    "miscalibrated": "warning",
    "few_clusters": "warning",
    "small_test": "warning",
    "clustered": "note",
    "weighted": "note",
    "repeated": "note",
    "unused_column": "note",
    "background": "note",
    "evaluation_absent": "note",
    "test_set_changed": "note",
    "class_mix_differs": "note",
    "rows_not_chosen": "note",
    "unlabelled": "note",
    "small_classes": "note",
    "threshold_assumed": "note",
    "weakest_may_be_unlucky": "note",
    "class_only_predicted": "note",
    "class_untested": "note",
}


@dataclass(frozen=True, eq=False)
class Finding:
    kind: str
    case: str = ""  # which sentence, where the kind has several
    facts: Mapping[str, object] = field(default_factory=dict)  # the numbers and names that the sentence needs
    evaluation: str | None = None
    metric: Metric | None = None
    of: ClassPerformance | None = None
    slice_column: str | None = None
    slice: str | None = None

    @property
    def level(self) -> Severity:
        return KINDS[self.kind]
