"""The evaluations' keys as YAML with comments. What all of them share stands at the top."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import yaml

_ALWAYS_OWN = ("name", "predictions")


class DraftEvaluation(NamedTuple):
    keys: dict[str, Any]
    offers: dict[str, Any]  # keys that are written as comments


def as_yaml(evaluations: Sequence[DraftEvaluation], problem: str | None, note: str | None) -> bytes:
    from marksheet.render.templating import render  # `build FILE` comes this way too, and may need no template

    keys, offers = (_shared([each[part] for each in evaluations]) for part in range(2))
    shared = DraftEvaluation({key: value for key, value in keys.items() if key not in _ALWAYS_OWN}, offers)
    own = [DraftEvaluation(*map(_without, each, shared)) for each in evaluations]
    return render("starter.yaml", None, flow=flow, shared=shared, evaluations=own, problem=problem, note=note).encode()


def _shared(every: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    return {key: value for key, value in every[0].items() if all(each.get(key) == value for each in every)}


def _without(keys: Mapping[str, Any], shared: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if key not in shared}


def flow(value: Any) -> str:
    """On one line, so that it can also stand in a comment."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if value is None:
        return ""
    if not isinstance(value, str):
        return str(value).lower()
    if re.fullmatch(r"[-.]?\w[\w./-]*", value):
        return value
    style = "'" if "\\" in value and value.isprintable() else '"'
    return yaml.safe_dump(value, default_style=style, allow_unicode=True, width=math.inf).rstrip("\n")
