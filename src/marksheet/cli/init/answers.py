"""What the user has said about the files, by flags or at a prompt. It is kept as a config's keys."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from marksheet.cli.init.yaml_output import flow
from marksheet.errors import MarksheetError, quoted

# Beside the config's keys, `file` has the options of each prediction file, and `models` the column that names them.
Answers = dict[str, Any]
NO = "false"

_FLAGS = {
    **{f"--{role}": ("columns", role) for role in ("actual", "predicted", "score", "id", "count")},
    **{f"--{key}": (key,) for key in ("truth", "positive", "models")},
    **{f"--{key}": ("file", key) for key in ("matrix", "encoding", "sheet", "records", "header")},
    "--input-format": ("file", "format"),
}


def from_flags(flags: Mapping[str, Any]) -> Answers:
    """`flags` has each option's value by its parameter's name."""
    answers: Answers = {}
    for flag, place in _FLAGS.items():
        if value := flags.get(flag[2:].replace("-", "_")):
            answers = merged(
                answers, _nested(place, value[0] if isinstance(value, list | tuple) and len(value) == 1 else value)
            )
    if flags.get("low_score_is_positive"):
        answers["low_score_is_positive"] = "true"
    for column, value in (_split("--only", "COLUMN=VALUE", each) for each in flags.get("only") or ()):
        answers.setdefault("only", {}).setdefault(column, []).append(value)
    for key, value in (_split("--set", "KEY=VALUE", each) for each in flags.get("keys") or ()):
        try:
            answers = merged(answers, _nested(key.split("."), yaml.load(value, yaml.BaseLoader)))
        except yaml.YAMLError:
            raise MarksheetError(f"--set: {quoted(value)} is not a value that a YAML config could hold.") from None
    return answers


def as_flags(answers: Mapping[str, Any]) -> str:
    return shlex.join(word for flag, value in _flags(answers, ()) for word in _words(flag, value))


def merged(answers: Mapping[str, Any], more: Mapping[str, Any]) -> Answers:
    """Keys merge, and so do the lists of `blank`. Every scalar becomes text, as in a config."""
    both = dict(answers)
    for key, value in more.items():
        if isinstance(value, Mapping) and key != "labels":
            both[key] = merged(both[key] if isinstance(both.get(key), dict) else {}, value)
        elif key == "blank" and isinstance(value, list) and isinstance(both.get(key), list):
            both[key] = [*both[key], *value]
        else:
            both[key] = (
                str(value).lower() if isinstance(value, bool) else list(value) if isinstance(value, tuple) else value
            )
    return both


def _flags(answers: Mapping[str, Any], above: tuple[str, ...]) -> Iterator[tuple[str, str | None]]:
    by_place = {place: flag for flag, place in _FLAGS.items()}
    for key, value in merged({}, answers).items():
        place, values = (*above, key), value if isinstance(value, list) else [value]
        if place in (("columns",), ("file",), ("only",)):
            yield from _flags(value, place)
        elif place in by_place:
            yield from ((by_place[place], each) for each in values)
        elif above == ("only",):
            yield from (("--only", f"{key}={each}") for each in values)
        elif (key, value) == ("low_score_is_positive", "true"):
            yield "--low-score-is-positive", None
        else:
            yield "--set", f"{'.'.join(place)}={flow(value)}"


def _words(flag: str, value: str | None) -> list[str]:
    return [flag] if value is None else [f"{flag}={value}"] if value.startswith("-") else [flag, value]


def _nested(place: Sequence[str], value: Any) -> Any:
    return {place[0]: _nested(place[1:], value)} if place else value


def _split(flag: str, form: str, argument: str) -> tuple[str, str]:
    name, equals, value = argument.partition("=")
    if not name or not equals:
        raise MarksheetError(f"{flag} takes {form}, not {quoted(argument)}.")
    return name, value
