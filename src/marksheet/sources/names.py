"""Which column is which."""

from collections.abc import Sequence
from typing import NamedTuple

from marksheet.spelling import clean, loose_name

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
}


class Wanted(NamedTuple):
    """A column to look for: the one the config names, else one with a usual name for its role."""

    role: str
    name: str | None = None

    def among(self, names: Sequence[str]) -> list[int]:
        if self.name is None:
            return [index for index, name in enumerate(names) if loose_name(name) in USUAL_NAMES.get(self.role, ())]
        exact = [index for index, name in enumerate(names) if clean(name) == self.name]
        key = loose_name(self.name)
        return exact or [index for index, name in enumerate(names) if loose_name(name) == key]

    @property
    def position(self) -> int | None:
        is_position = self.name is not None and self.name.isdecimal() and len(self.name) < 7 and int(self.name) > 0
        return int(self.name or 0) - 1 if is_position else None


def is_index(name: str) -> bool:
    """Whether pandas or R would have given this name to a column of row numbers."""
    return loose_name(name) in ("", "unnamed:_0", "__index_level_0__", "___1")
