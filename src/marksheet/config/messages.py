"""pydantic's findings, reworded for someone editing YAML."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, get_args

from pydantic import ValidationError

from marksheet.config.values import ConfigModel
from marksheet.config.yaml_text import KeyPath
from marksheet.errors import MarksheetError, quoted, suggestion

_EXPECTED = {
    "model_type": "must hold keys and values",
    "dict_type": "must hold keys and values",
    "list_type": "must be a list",
    "string_type": "must be text (put it in quotes if it has { or [)",
    "string_too_short": "is empty",
    "too_short": "is empty",
    "missing": "is missing",
    "bool_parsing": "must be true or false",
    "int_parsing": "must be a whole number",
    "too_long": "has too many values",
    "float_parsing": "must be a number such as 0.9",
}


def explain(
    error: ValidationError,
    model: type[ConfigModel],
    where: Callable[[KeyPath], str],
    implied: Collection[str],
    data: Any,
) -> MarksheetError:
    """The `implied` keys were not written by the user, so the message leaves them out."""
    problems = error.errors(include_url=False)
    # A misspelt key also makes the right one missing; the misspelling is the cause.
    problem = min(problems, key=lambda problem: problem["type"] != "extra_forbidden")
    place, kind = as_written(problem["loc"], data), problem["type"]
    written = [part for part in place if isinstance(part, str) and "[" not in part and part not in implied]
    keys = ".".join(written) or "the config"
    found = f" (found {quoted(problem['input'])})" if isinstance(problem["input"], str) and problem["input"] else ""
    if kind == "extra_forbidden":
        key = str(place[-1])
        message = f"unknown key {quoted(key)}. {suggestion(key, _section_at(model, place[:-1]).keys())}"
    elif kind == "value_error":
        message = f"{keys}: {problem['ctx']['error']}"
    elif kind == "string_pattern_mismatch" and place[-1] == "accent":
        message = f'{keys} must be a colour such as "#0b5cad"{found}'
    else:
        message = f"{keys} {_EXPECTED.get(kind) or 'should' + problem['msg'].partition('should')[2]}{found}"
    return MarksheetError(f"{where(place)}: {message}{'' if message.endswith(('.', '?')) else '.'}")


def as_written(place: KeyPath, data: Any) -> KeyPath:
    """With `requirements` for `gates`, where the config has that."""
    if not place:
        return place
    key, *rest = place
    if key == "gates" and isinstance(data, dict) and "requirements" in data and key not in data:
        key = "requirements"
    try:
        return (key, *as_written(tuple(rest), data[key]))
    except (LookupError, TypeError):
        return place


def _section_at(model: type[ConfigModel], place: KeyPath) -> type[ConfigModel]:
    for key in place:
        if isinstance(key, str) and key in model.model_fields:
            model = next(_sections_in(model.model_fields[key].annotation), model)
    return model


def _sections_in(annotation: Any) -> Iterator[type[ConfigModel]]:
    if isinstance(annotation, type) and issubclass(annotation, ConfigModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _sections_in(argument)
