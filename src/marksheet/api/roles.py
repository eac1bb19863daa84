"""Roles given as sequences. Each becomes a column, so that the config can name it as it would a file's."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import narwhals.stable.v2 as nw
import numpy as np
import pandas as pd
from narwhals.exceptions import DuplicateError

from marksheet.config.python_values import as_typed
from marksheet.config.sources import Columns
from marksheet.errors import MarksheetError, quoted
from marksheet.readers.wide_layouts import one_hot_classes, sets_from_indicators
from marksheet.spelling import Vocabulary, as_text, clean

_GROUPS = ("slices", "fairness", "find_segments")  # the keys that name columns of groups


def is_name(value: Any) -> bool:
    """Whether it names a column, or several, rather than holding the values."""
    if isinstance(value, Mapping):
        return all(map(is_name, value.values()))
    return isinstance(value, str | bytes) or not isinstance(value, Iterable)


class Roles:
    def __init__(self, caller: str, evaluations: Sequence[Mapping[str, Any]], has_table: bool) -> None:
        self._caller, self._has_table = caller, has_table
        self._is_alone = len(evaluations) == 1
        self._named = {name for each in evaluations for name in _names_in(each)}
        self._reserved = self._named | {
            name for each in evaluations for key in _GROUPS for name in _sequences_in(each.get(key))
        }
        self._sequences: dict[str, Any] = {}
        self._done: dict[tuple[str, int], Any] = {}  # so that models which share a sequence share its column

    @property
    def sequences(self) -> dict[str, Any]:
        """By column. The truth goes last, as a last column that a model does not use could be taken for counts."""
        truths = [name for (role, _), name in self._done.items() if role == "actual"]
        return dict(sorted(self._sequences.items(), key=lambda item: item[0] in truths))

    def configured(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """One evaluation's keys, with the names of columns under `columns` and the keys of groups."""
        roles = Columns.keys()
        keys = {key: value for key, value in given.items() if key not in roles}
        if given.get("task") == "multilabel" and len(getattr(given.get("actual"), "shape", ())) == 2:
            # A label that never occurs is still one of the columns.
            keys.setdefault(
                "labels", _labels_for(given["actual"], None) or list(map(str, range(given["actual"].shape[1])))
            )
            given = {**given, "labels": keys["labels"]}
        keys["columns"] = {role: self._once(role, given) for role in roles if role in given}
        keys |= {key: self._once(key, given) for key in _GROUPS if key in given}
        if isinstance(examples := given.get("examples"), Mapping) and (shown := _columns_of(examples.get("show"))):
            keys["examples"] = {**examples, "show": self._added(shown, "the shown column")}
        return keys

    def _once(self, role: str, given: Mapping[str, Any]) -> Any:
        value = given[role]
        if (role, id(value)) not in self._done:
            self._done[role, id(value)] = self._names_for(role, value, given)
        return self._done[role, id(value)]

    def _names_for(self, role: str, value: Any, given: Mapping[str, Any]) -> Any:
        heading = role if self._is_alone or role == "actual" else f"{given['name']}: {role}"
        if role in _GROUPS:
            return self._slices(role, value)
        if role == "repeat" and isinstance(name := getattr(value, "name", None), str):
            heading += f" ({name})"  # whether it says fold or seed tells if the examples recur
        if role in ("actual", "predicted") and given.get("task") == "multilabel":
            value = sets_from_indicators(value, _labels_for(value, given.get("labels")), f"{self._caller}: {role}")
        elif role == "actual":
            value = _from_one_hot(value, given.get("labels"), f"{self._caller}: actual")
        if role == "ranked" and len(getattr(value, "shape", ())) == 2:
            value = np.asarray(value).tolist()
        if role == "class_scores" and not (isinstance(value, str) or value is False or _holds_records(value)):
            by_label = self._by_label(value, given.get("labels"))
            return {label: self._column(f"{heading}[{label}]", each) for label, each in by_label.items()}
        if isinstance(value, Mapping):
            raise MarksheetError(
                f"{self._caller}: {role} must be a sequence or a column's name. "
                f'In compare(), a model\'s own goes with its name: {{"new": {{"{role}": ...}}}}.'
            )
        return self._column(heading, value)

    def _column(self, heading: str, value: Any) -> Any:
        if is_name(value):
            if not self._has_table and value is not False:
                raise MarksheetError(
                    f"{self._caller}: {heading} must be a sequence, or a column's name together with `data`."
                )
            return value
        name = clean(heading)
        while name in self._reserved or name in self._sequences:
            name += "'"
        self._sequences[name] = value
        return name

    def _slices(self, key: str, value: Any) -> Any:
        columns = _sequences_in(value)
        if not columns:
            names = as_typed(value) or []
            if names and not self._has_table:
                raise MarksheetError(
                    f'{self._caller}: {key} must be sequences by name, as in {{"region": region}}, '
                    "or columns' names together with `data`."
                )
            return names
        return self._added(columns, "the slice")

    def _added(self, columns: Mapping[str, Any], what: str) -> list[str]:
        """Sequences that go by the user's own names."""
        for name, values in columns.items():
            if name in self._named or self._sequences.setdefault(name, values) is not values:
                raise MarksheetError(
                    f"{self._caller}: {what} {quoted(name)} has the name of another column in use. Rename it."
                )
        return list(columns)

    def _by_label(self, scores: Any, labels: Any) -> Mapping[str, Any]:
        """Named columns go by their names. An array's, and the 0, 1, 2 of a frame made from one, go by `labels`."""
        labels = list(map(clean, labels or []))
        columns, vocabulary = _columns_of(scores), Vocabulary(labels)
        are_numbered = list(columns) == [str(position) for position in range(len(columns))]
        if columns and (isinstance(scores, Mapping) or not labels or not are_numbered):
            return columns
        if columns and all(map(vocabulary.find, columns)):
            return columns
        in_order = list(columns.values()) or self._array_columns(scores)
        if len(in_order) != len(labels):
            raise MarksheetError(
                f"{self._caller}: class_scores has {len(in_order):,} columns. Give that many `labels`, in the columns' "
                "order, such as labels=model.classes_."
            )
        return dict(zip(labels, in_order, strict=True))

    def _array_columns(self, scores: Any) -> list[Any]:
        try:
            array = np.asarray(scores)
        except ValueError:
            raise MarksheetError(f"{self._caller}: the rows of class_scores differ in length.") from None
        if array.ndim != 2:
            raise MarksheetError(
                f"{self._caller}: class_scores has the shape {array.shape}, but needs a row for each example and a "
                "column for each class. Give the positive class's score alone as `score`."
            )
        return list(array.T)


def _holds_records(scores: Any) -> bool:
    """As a Hugging Face pipeline returns them: a list of {label, score} dicts for each example."""
    first = next(iter(scores), None) if isinstance(scores, list | tuple | pd.Series) else None
    return isinstance(first, list | tuple) and any(isinstance(each, Mapping) for each in first)


def _from_one_hot(actual: Any, labels: Any, where: str) -> Any:
    """The classes that a one-hot truth marks, and any other truth as it is."""
    has_rows = isinstance(actual, list | tuple) and actual and np.ndim(actual[0]) == 1
    if not has_rows and len(getattr(actual, "shape", ())) != 2:
        return actual
    try:
        array = np.asarray(actual)
    except ValueError:
        return actual  # lists of labels
    classes = one_hot_classes(array, _labels_for(actual, labels), where)
    if classes is None:
        return actual
    return pd.Series(classes, actual.index) if isinstance(actual, pd.DataFrame) else classes


def _labels_for(table: Any, labels: Any) -> list[str]:
    """As for class_scores, named columns go by their names."""
    names = list(_columns_of(table)) if not isinstance(table, Mapping) else []
    return list(map(clean, labels or [])) if names == [str(position) for position in range(len(names))] else names


def _columns_of(value: Any) -> dict[str, Any]:
    """A dict's or a frame's columns by name, and none for anything else."""
    if isinstance(value, Mapping):
        return {clean(as_text(name)): values for name, values in value.items()}
    try:
        frame = nw.from_native(value, eager_only=True, pass_through=True)
    except DuplicateError:
        raise MarksheetError("A frame of class_scores or slices has two columns of one name. Rename one.") from None
    if not isinstance(frame, nw.DataFrame):
        return {}
    return {clean(as_text(column.name)): column.to_native() for column in frame.iter_columns()}


def _is_binned(entry: Any) -> bool:
    """Whether it is {"column": "age", "bins": [40]}, and not sequences by name."""
    return isinstance(entry, Mapping) and (
        isinstance(entry.get("column"), str | int) or {"column", "reference"} == entry.keys()
    )


def _sequences_in(slices: Any) -> dict[str, Any]:
    return {} if _is_binned(slices) else _columns_of(slices)


def _named_by(slices: Any) -> list[Any]:
    if isinstance(slices, list | tuple):
        return [name for entry in slices for name in _named_by(entry)]
    return _named_by(slices["column"]) if _is_binned(slices) else [slices]


def _names_in(given: Mapping[str, Any]) -> list[str]:
    """The columns of `data` that one evaluation names."""
    values = [given.get(role) for role in Columns.keys()]  # noqa: SIM118
    if isinstance(given.get("class_scores"), Mapping):
        values += given["class_scores"].values()
    values += _named_by([given.get(key) for key in _GROUPS])
    return [clean(as_text(value)) for value in values if isinstance(value, str | int)]
