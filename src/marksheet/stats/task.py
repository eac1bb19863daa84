"""The kinds of task. Each says which metrics apply to it, and which of them a report leads with."""

from dataclasses import dataclass
from typing import ClassVar, Literal

# What a metric or a finding may need of a task.
Need = Literal["nothing", "one_class", "grades", "sets", "ranks"]


@dataclass(frozen=True)
class Task:
    """One class for each example."""

    is_ordinal: bool = False
    background: tuple[int, ...] = ()  # the classes that averages leave out, as positions among the labels
    top_k: tuple[int, ...] = ()

    name: ClassVar[str] = "multiclass"
    has_confusion_matrix: ClassVar[bool] = True
    # Metrics, by name. The first that a summary gives is the headline, unless the config names another.
    summary_metrics: ClassVar[tuple[str, ...]] = ("accuracy", "balanced_accuracy", "macro_f1")
    group_metrics: ClassVar[tuple[str, ...]] = ("accuracy",)
    class_metric: ClassVar[str] = "recall"  # where there is room for one
    averages: ClassVar[tuple[str, ...]] = ("micro", "macro", "weighted")
    _provides: ClassVar[Need] = "one_class"

    def has(self, need: Need) -> bool:
        return {"grades": self.is_ordinal, "ranks": bool(self.top_k)}.get(need, need in ("nothing", self._provides))

    @property
    def micro_average_is_accuracy(self) -> bool:
        """As long as every example has an answer."""
        return self.has("one_class") and not self.background


class MultilabelTask(Task):
    """A set of labels for each example."""

    name = "multilabel"
    has_confusion_matrix = False
    summary_metrics = ("micro_f1", "macro_f1", "accuracy")
    group_metrics = ("micro_f1", "micro_precision", "micro_recall")
    class_metric = "f1"
    averages = (*Task.averages, "samples")
    _provides = "sets"


TASKS = {each.name: each for each in (Task, MultilabelTask)}
