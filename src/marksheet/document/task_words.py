"""The sentences that differ by the kind of task."""

from typing import NamedTuple

from marksheet.stats.task import MultilabelTask, Task


class TaskWords(NamedTuple):
    """Each is a sentence's key, or the part of one that says which."""

    classes: str  # under page_one.classes
    accuracy: str  # "named" where accuracy is not simply the share that is right
    guess: str  # under page_one.bar
    no_prediction: str
    absent_classes: str  # under classes.report
    is_of_class: str  # under glossary.positive
    glossary_suffix: str = ""
    methods: str | None = None


_BY_TASK = {
    Task.name: TaskWords("single", "accuracy", "commonest", "examples.no_answer", "left_out", "really"),
    MultilabelTask.name: TaskWords(
        "sets", "named", "labels", "examples.no_labels", "count_as_nothing", "has", "_for_sets", "sources.methods.sets"
    ),
}


def words_for(task: Task) -> TaskWords:
    words = _BY_TASK[task.name]
    return words._replace(classes="grades") if task.is_ordinal else words
