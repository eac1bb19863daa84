"""Read a config, and give each evaluation its defaults and its name."""

import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from marksheet.config.consistency import inconsistencies
from marksheet.config.messages import explain
from marksheet.config.python_values import as_config_data
from marksheet.config.schema import Config, Evaluation, File, Frame, Settings
from marksheet.config.yaml_text import KeyPath, YamlFile
from marksheet.errors import MarksheetError, quoted, suggestion
from marksheet.spelling import path_as_text

CONFIG_SUFFIXES = (".yaml", ".yml")
STANDARD_INPUT = "-"


def load_config(path: Path, predictions: Mapping[str, Path | str | Frame] | None = None) -> Config:
    """The config at `path`, which may also be a source of predictions. `predictions` points evaluations elsewhere."""
    if path.is_dir() and (path.name in ("", "..") or (path / "report.yaml").exists()):
        raise MarksheetError(f"{path} is a folder. Name a config in it, such as {path / 'report.yaml'}.")
    if not (path.is_file() or path.is_dir() or str(path) == STANDARD_INPUT):
        raise MarksheetError(f"{path}: there is no such file. Name a config or prediction file, or run marksheet init.")
    if path.suffix.lower() in CONFIG_SUFFIXES:
        file = YamlFile(path)
        config = check_config(file.data or {}, file.where)
    else:
        config = check_config({"predictions": path_as_text(path.name)}, lambda place: str(path))
    return _pointed_at(config, predictions or {})


def config_from_dict(keys: Mapping[str, Any], predictions: Mapping[str, Path | Frame]) -> Config:
    return _pointed_at(check_config(as_config_data(keys), lambda place: "build()"), predictions)


def config_from_keywords(keys: Mapping[str, Any], caller: str) -> Config:
    return check_config(as_config_data(keys), lambda place: caller, implied=("evaluations", "columns"))


def check_config(data: Any, where: Callable[[KeyPath], str], implied: Collection[str] = ()) -> Config:
    try:
        config = Config.model_validate(data)
    except ValidationError as error:
        raise explain(error, Config, where, implied) from None
    if config.name and len(config.evaluations) > 1:
        raise MarksheetError(
            f"{where(('name',))}: `name` may stand at the top only with one evaluation. "
            "Give each its own, and name the report with `title`."
        )
    evaluations = [_with_defaults(evaluation, config) for evaluation in config.evaluations or [Evaluation()]]
    config = config.model_copy(update={"evaluations": evaluations})
    for place, message in inconsistencies(config):
        raise MarksheetError(f"{where(place)}: {message}")
    return config


def stem_of(path: Path | str) -> str:
    if str(path) == STANDARD_INPUT:
        return "stdin"
    return Path(re.sub(r"(?i)\.gz$", "", str(path))).stem


def _with_defaults(evaluation: Evaluation, defaults: Config) -> Evaluation:
    values = {key: getattr(defaults, key) for key in Settings.model_fields.keys() - evaluation.model_fields_set}
    values["columns"] = defaults.columns.model_copy(update=evaluation.columns.model_dump(exclude_unset=True))
    if defaults.only and evaluation.only:
        values["only"] = defaults.only | evaluation.only
    elif evaluation.only is None and "only" in evaluation.model_fields_set:
        values["only"] = {}  # every row is asked for
    values["name"] = evaluation.name or defaults.name
    evaluation = evaluation.model_copy(update=values)
    if isinstance(evaluation.predictions, File) and evaluation.predictions.matrix:
        cells = {"actual": "actual", "predicted": "predicted", "count": "count"}
        evaluation = evaluation.model_copy(update={"columns": evaluation.columns.model_copy(update=cells)})
    if evaluation.name or evaluation.predictions is None:
        return evaluation
    return evaluation.model_copy(update={"name": _name_from(evaluation.predictions) or "model"})


def _name_from(source: File | Frame) -> str:
    if isinstance(source, Frame):
        return ""
    first = Path(source.path[0])
    stem = stem_of(first)
    return (stem.split("*")[0].rstrip("-_. ") or first.parent.name) if "*" in stem else stem


def _pointed_at(config: Config, predictions: Mapping[str, Path | str | Frame]) -> Config:
    by_name = {evaluation.name: evaluation for evaluation in config.evaluations}
    for name, given in predictions.items():
        if name not in by_name:
            raise MarksheetError(f"--predictions: no evaluation is named {quoted(name)}. {suggestion(name, by_name)}")
        source = given if isinstance(given, Frame) else _file_at(given, by_name[name].predictions)
        by_name[name] = by_name[name].model_copy(update={"predictions": source})
    return config.model_copy(update={"evaluations": list(by_name.values())})


def _file_at(path: Path | str, earlier: File | Frame | None) -> File:
    """With the earlier file's options. A path on the command line is relative to the working folder."""
    paths = [STANDARD_INPUT if str(path) == STANDARD_INPUT else path_as_text(Path(path).absolute())]
    return earlier.model_copy(update={"path": paths}) if isinstance(earlier, File) else File(path=paths)
