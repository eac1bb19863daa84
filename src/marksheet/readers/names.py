"""Which column is which, by its name."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from marksheet.spelling import clean, loose, loose_name

# What a test set may hold several rows of. In prose, each takes an s.
CLUSTER_NOUNS = (
    *("patient", "subject", "participant", "person", "speaker", "user", "customer", "client", "author", "student"),
    *("household", "conversation", "session", "document", "video", "recording", "slide"),
)
USUAL_NAMES = {
    "actual": (
        *("y_true", "actual", "truth", "label", "target", "gold", "labels", "y_test", "true", "true_label"),
        *("true_class", "actual_label", "actual_class", "gold_label", "ground_truth"),
    ),
    "predicted": (
        *("y_pred", "predicted", "prediction", "pred", "predictions", "preds", "y_hat", "yhat", "pred_label"),
        *("pred_class", "predicted_label", "predicted_class"),
    ),
    "id": ("id", "example_id", "sample_id", "row_id", "image_id", "uid", "uuid", "guid", "idx", "index", "filename"),
    "count": ("n", "count", "counts", "count(*)", "count_star()", "freq", "cnt", "size", "len"),
    # A bare `subject` is as often a topic, and a bare `user` a message.
    "cluster": (*(noun + end for noun in CLUSTER_NOUNS for end in ("_id", "id")), "patient", "participant", "speaker"),
    "sample_weight": (
        *("sample_weight", "sample_weights", "sampling_weight", "survey_weight", "case_weight", "case_weights"),
        *("instance_weight", "weight", "weights"),
    ),
    "repeat": ("seed", "random_seed"),
    "split": (
        *("split", "set", "subset", "partition", "dataset", "data_set", "data_split", "dataset_split", "split_name"),
        *("phase", "stage", "mode", "usage", "sample", "fold", "train_test", "is_train", "is_test"),
    ),
}
OFTEN_ROW_NUMBERS = ("row_id", "idx", "index")
# These count only where no column has one of the names above. `_pred_class` is tidymodels' `.pred_class`.
RARER_NAMES = {
    "actual": (
        *("label_true", "class_true", "true_labels", "true_y", "ytrue", "y_actual", "truelabel", "groundtruth"),
        *("ground_truth_label", "gt", "gt_label", "expected_label", "correct_label", "true_node", "actual_node"),
    ),
    "predicted": (
        *("label_pred", "class_pred", "prediction_label", "predicted_labels", "pred_labels", "pred_y", "ypred"),
        *("y_predicted", "y_predict", "predictedlabel", "predicted_node", "_pred_class", "model_prediction"),
    ),
}


_TRAINING = re.compile(r"(?i)train(ing)?([-_ ]?(set|data))?")
_HELD_OUT = re.compile(r"(?i)(test(ing)?|val(id|idation)?|dev|eval(uation)?|hold[-_ ]?out)([-_ ]?(set|data))?")


class ColumnRequest(NamedTuple):
    """A column to look for: the one the config names, else one with a usual name for its role."""

    role: str
    name: str | None = None

    def among(self, names: Sequence[str]) -> list[int]:
        if self.name is None:
            usual, rarer = (table.get(self.role, ()) for table in (USUAL_NAMES, RARER_NAMES))
            return _named(names, usual) or _named(names, rarer)
        exact = [index for index, name in enumerate(names) if clean(name) == self.name]
        key = loose_name(self.name)
        return exact or [index for index, name in enumerate(names) if loose_name(name) == key]

    @property
    def position(self) -> int | None:
        is_position = self.name is not None and self.name.isdecimal() and len(self.name) < 7 and int(self.name) > 0
        return int(self.name or 0) - 1 if is_position else None


def _named(names: Sequence[str], choices: Sequence[str]) -> list[int]:
    return [index for index, name in enumerate(names) if loose_name(name) in choices]


def cluster_noun(column: str) -> str | None:
    noun = loose_name(column).removesuffix("id").removesuffix("_")
    return noun if noun in CLUSTER_NOUNS else None


def names_a_cluster(name: str) -> bool:
    """Whether one of its words is such a noun, as in `test_subject` or `patient07.csv`."""
    return any(map(cluster_noun, re.findall("[a-z]+", name.casefold())))


def is_training(column: str, value: str) -> bool | None:
    """Whether a split's value marks a training row or a held-out one. None for any other value."""
    if (name := loose_name(column)) in ("is_train", "is_test"):
        return {"1": name == "is_train", "0": name == "is_test"}.get(loose(clean(value)))
    return True if _TRAINING.fullmatch(clean(value)) else False if _HELD_OUT.fullmatch(clean(value)) else None


def is_index(name: str) -> bool:
    """Whether pandas or R would have given this name to a column of row numbers."""
    return loose_name(name) in ("", "unnamed:_0", "__index_level_0__", "___1")


class Headings:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._by_key: dict[str, list[int]] = defaultdict(list)
        for index, name in enumerate(names):
            self._by_key[loose_name(name)].append(index)

    def find(self, wanted: ColumnRequest) -> list[int]:
        """The same positions as `wanted.among(names)`."""
        if wanted.name is None:
            return wanted.among(self._names)
        similar = self._by_key.get(loose_name(wanted.name), [])
        return [similar[at] for at in wanted.among([self._names[index] for index in similar])]


def are_row_numbers(values: Sequence[str]) -> bool:
    """Whether they count up from 0 or from 1."""
    return any(list(values) == [str(start + row) for row in range(len(values))] for start in (0, 1))
