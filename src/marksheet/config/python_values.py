"""A config given as Python values, turned into what a YAML file would have given."""

import os
from collections.abc import Iterable, KeysView, Mapping, Set
from typing import Any

import numpy as np

from marksheet.config.sources import File, Frame
from marksheet.spelling import as_text, natural_order, path_as_text


def as_config_data(keys: Mapping[Any, Any], prefix: str = "") -> dict[str, Any]:
    """The keys of a config or of one evaluation. `prefix` is where they stand, for messages."""
    data: dict[str, Any] = {}
    for key, value in keys.items():
        if key in ("predictions", "truth"):
            data[key] = as_source(value, prefix + key)
        elif key == "threshold" and isinstance(value, Mapping) and hasattr(rows := value.get("chosen_on"), "columns"):
            data[key] = as_typed({**value, "chosen_on": None}) | {"chosen_on": {"path": Frame(rows, "chosen_on")}}
        elif key == "evaluations" and isinstance(value, list | tuple):
            data[key] = [
                as_config_data(each, f"evaluations[{index}].") if isinstance(each, Mapping) else as_typed(each)
                for index, each in enumerate(value)
            ]
        else:
            data[as_text(key)] = as_typed(value)
    return data


def as_source(value: Any, name: str) -> Any:
    if isinstance(value, Frame):
        return value
    return as_typed(value) if value is None or names_files(value) else Frame(value, name)


def names_files(value: Any) -> bool:
    """Whether it is a path, a list of paths or a file's options, and not the rows themselves."""
    if isinstance(value, Mapping):
        # A dict of columns may well have one called `path`.
        has_options = any(item is None or isinstance(item, str | os.PathLike | int) for item in value.values())
        return ("path" in value and len(value) == 1) or (has_options and not value.keys().isdisjoint(File.keys()))
    if isinstance(value, list | tuple):
        return all(isinstance(item, str | os.PathLike) for item in value)
    return isinstance(value, str | os.PathLike)


def as_typed(value: Any) -> Any:
    """Every scalar as text. A float takes the shortest text that gives it back, so none of it is lost."""
    value = unwrapped(value)
    if isinstance(value, os.PathLike):
        return path_as_text(value)
    if isinstance(value, Mapping):
        return {as_text(unwrapped(key)): as_typed(item) for key, item in value.items()}
    if isinstance(value, Set) and not isinstance(value, KeysView):
        return sorted(map(as_text, value), key=natural_order)
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return [as_typed(item) for item in value]
    return None if value is None else as_text(value)


def unwrapped(value: Any) -> Any:
    """The number in a tensor or array that has no dimensions. NumPy's own scalars keep their precision."""
    return value.item() if getattr(value, "ndim", None) == 0 and not isinstance(value, np.generic) else value
