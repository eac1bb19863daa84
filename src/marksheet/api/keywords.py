"""The keywords of evaluate and compare, as a config's keys. Which keys exist is the schema's business alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from marksheet.api.roles import Roles, is_name
from marksheet.config.python_values import as_typed, names_files
from marksheet.config.schema import Config, Evaluation
from marksheet.config.sources import Columns, Frame
from marksheet.errors import MarksheetError, quoted, suggestion

Keys = dict[str, Any]
_OF_MODEL = [*Evaluation.keys(), *Columns.keys()]
_OF_REPORT = [key for key in Config.keys() if key not in (*_OF_MODEL, "evaluations")]  # noqa: SIM118


def config_keys(caller: str, data: Any, shared: Keys, models: Sequence[Keys]) -> Keys:
    """The models are evaluations of one table: `data`, with every sequence as one more column."""
    shared = _checked(caller, shared, [*_OF_MODEL, *_OF_REPORT])
    report = {key: shared.pop(key) for key in _OF_REPORT if key in shared}
    if data is None:
        data = shared.pop("predictions", None)
    evaluations = [shared | _checked(caller, own, _OF_MODEL) for own in models]
    if any("predictions" in each for each in evaluations):
        raise MarksheetError(f"{caller} reads one table, `data`. For a source of each model's own, use build().")

    roles = Roles(caller, evaluations, has_table=data is not None or any("truth" in each for each in evaluations))
    configured = [roles.configured(each) for each in evaluations]
    sequences = roles.sequences
    if names_files(data):
        if sequences:
            raise MarksheetError(f"{caller}: `data` is a file, so name its columns instead of giving sequences.")
        return report | {"evaluations": [each | {"predictions": data} for each in configured]}
    frame = Frame({} if data is None else data, "the data", sequences)
    for each, given in zip(configured, evaluations, strict=True):
        has_only_scores = _has_only_scores(caller, given, is_alone=len(models) == 1, has_data=data is not None)
        each["predictions"] = replace(frame, has_only_scores=has_only_scores)
    return report | {"evaluations": configured}


def _checked(caller: str, keywords: Keys, known: Sequence[str]) -> Keys:
    """Without the keywords that are None, and with the roles under `columns` beside the others."""
    given = {key: value for key, value in keywords.items() if value is not None}
    columns = given.pop("columns", {})
    if not isinstance(columns, Mapping):
        raise MarksheetError(f'{caller}: columns must be a dict of roles, as in {{"score": "p"}}.')
    given = {**columns, **given}
    for key in given:
        if key not in known:
            raise MarksheetError(f"{caller}: unknown keyword {quoted(str(key))}. {suggestion(str(key), known)}")
    if "labels" in given:
        # They are read more than once, and may be an iterator.
        given["labels"] = as_typed(given["labels"])
    return given


def _has_only_scores(caller: str, given: Keys, is_alone: bool, has_data: bool) -> bool:
    """A column with a prediction's usual name belongs to a model only if all else of it is in `data`, as in a file."""
    if "predicted" in given:
        return False
    scores = [given[role] for role in ("score", "class_scores", "ranked") if role in given]
    if is_alone and has_data and all(map(is_name, scores)):
        return False
    if not scores:
        model = f" for {quoted(given['name'])}" if "name" in given else ""
        raise MarksheetError(f"{caller} needs `predicted`, `score` or `class_scores`{model}.")
    return True
