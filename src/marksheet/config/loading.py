"""From a file or from keys to a checked Config."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from marksheet import limits
from marksheet.config.consistency import inconsistencies
from marksheet.config.messages import as_written, explain
from marksheet.config.python_values import as_config_data
from marksheet.config.schema import Config, Evaluation, Settings
from marksheet.config.sources import File, Frame
from marksheet.config.yaml_text import KeyPath, YamlFile
from marksheet.errors import MarksheetError, quoted, suggestion
from marksheet.spelling import path_as_text, text_as_path

CONFIG_SUFFIXES = (".yaml", ".yml")
STANDARD_INPUT = "-"
# A sentence may end in a file's name too, so a name with spaces counts only if there is such a file.
_FILE_NAME = re.compile(r".{1,200}\.(md|markdown|txt)", re.IGNORECASE)

# Without labels these have nothing to act on. They are dropped, so that one set of keys can serve both kinds of run.
_NEEDING_LABELS: dict[str, Any] = {
    **dict.fromkeys(["truth", "partial", "headline", "costs", "prevalence", "examples"]),
    **{key: [] for key in ("operating_points", "find_segments", "top_k", "background")},
}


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
        raise explain(error, Config, where, implied, data) from None
    if config.name and len(config.evaluations) > 1:
        raise MarksheetError(
            f"{where(('name',))}: `name` may stand at the top only with one evaluation. "
            "Give each its own, and name the report with `title`."
        )
    # With nothing to validate, it need not wait for its validator to be built.
    evaluations = [_with_defaults(each, config) for each in config.evaluations or [Evaluation.model_construct()]]
    config = config.model_copy(update={"evaluations": evaluations})
    for place, message in inconsistencies(config):
        raise MarksheetError(f"{where(as_written(place, data))}: {message}")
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
    if defaults.is_only_a_baseline(evaluation):
        values["find_segments"] = []  # no report tells a baseline's own weaknesses, so it need not have the columns
    values["name"] = evaluation.name or defaults.name
    evaluation = evaluation.model_copy(update=values)
    if not evaluation.has_labels:
        evaluation = evaluation.model_copy(update=_NEEDING_LABELS)
    if evaluation.rule and evaluation.columns.predicted is None:
        columns = evaluation.columns.model_copy(update={"predicted": False})
        evaluation = evaluation.model_copy(update={"columns": columns})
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


def with_summary_read(config: Config, folder: Path) -> Config:
    name = config.about.summary.strip()
    path = folder / text_as_path(name)
    # Unlike Path.is_file, this does not raise on a name that is too long for any file.
    if not _FILE_NAME.fullmatch(name) or (" " in name and not os.path.isfile(path)):  # noqa: PTH113
        return config
    if not os.path.isfile(path):  # noqa: PTH113
        raise MarksheetError(f"about.summary: there is no file {path}. Paths in a config are relative to it.")
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limits.SUMMARY_LENGTH + 1)
    except UnicodeDecodeError:
        raise MarksheetError(f"about.summary: {path} is not UTF-8 text. Save it with that encoding.") from None
    if len(text) > limits.SUMMARY_LENGTH:
        raise MarksheetError(f"about.summary: {path} is longer than the limit of {limits.SUMMARY_LENGTH:,} characters.")
    return config.model_copy(update={"about": config.about.model_copy(update={"summary": text.strip()})})


def report_date(given: str | date | None = None) -> datetime:
    """The given date, else SOURCE_DATE_EPOCH, else now. A time without a zone is UTC."""
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    try:
        if given is None:
            return datetime.fromtimestamp(int(epoch), UTC) if epoch else datetime.now(UTC).replace(microsecond=0)
        moment = datetime.fromisoformat(str(given))
    except (ValueError, OverflowError):
        if given is None:
            raise MarksheetError(f"SOURCE_DATE_EPOCH is {quoted(epoch or '')}, not a number of seconds.") from None
        raise MarksheetError(f"--date is {quoted(str(given))}. Write 2026-03-31 or 2026-03-31T02:00:00Z.") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
