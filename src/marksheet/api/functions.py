"""evaluate, compare and build."""

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from marksheet.api.results import Built, Evaluated, Result, StrPath
from marksheet.config.loading import config_from_dict, config_from_keywords, load_config
from marksheet.config.sources import Frame
from marksheet.errors import MarksheetError, quoted, suggestion
from marksheet.pipeline import Build, Options, run
from marksheet.spelling import as_text, text_as_path

Date = str | datetime.date | None
# A config given in Python stands for this file: its paths start at the working folder, and its outputs are report.*.
_IN_WORKING_FOLDER = Path("report.yaml")


def evaluate(
    actual: Any = None,
    predicted: Any = None,
    labels: Iterable[Any] | Mapping[Any, Any] | None = None,
    data: Any = None,
    *,
    date: Date = None,
    **keys: Any,
) -> Evaluated:
    """Measure one model.

    `actual`, `predicted` and the other roles of the config's `columns`, such as `score` and `id`, are each a sequence
    or the name of a column of `data`. Any other keyword is a key of the config, such as `slices` or `gates`.
    """
    shared = {"actual": actual, "predicted": predicted, "labels": labels, **keys}
    built = _run_in_memory("evaluate()", data, shared, [{}], date)
    return Evaluated(built.report, built.look)


def compare(
    actual: Any,
    predictions: Mapping[Any, Any],
    labels: Iterable[Any] | Mapping[Any, Any] | None = None,
    data: Any = None,
    *,
    baseline: Any = None,
    gates: Sequence[Mapping[str, Any]] | None = None,
    requirements: Sequence[Mapping[str, Any]] | None = None,
    date: Date = None,
    **keys: Any,
) -> Result:
    """Compare models on the same examples, each with `baseline`, and rank them if there are three or more.

    Unless it is named, the baseline is the first model, where there are two or there are `gates`.

    `predictions` gives each model's name its predictions, or a dict of its own keywords, such as `{"score": p}`.
    Keywords are those of `evaluate`, and hold for every model, except that `gates` leave out the baseline.
    """
    if not isinstance(predictions, Mapping) or len(predictions) < 2:
        raise MarksheetError('compare() needs two or more models by name, as in {"current": old, "candidate": new}.')
    names = [as_text(name) for name in predictions]
    if baseline is None and (len(names) == 2 or gates or requirements):
        baseline = names[0]
    if baseline is not None and (baseline := as_text(baseline)) not in names:
        raise MarksheetError(
            f"compare(): the baseline {quoted(baseline)} is not a model. {suggestion(baseline, names)}"
        )
    models = []
    for name, given in zip(names, predictions.values(), strict=True):
        own = given if isinstance(given, Mapping) else {"predicted": given}
        as_candidate = (
            {} if baseline in (name, None) else {"baseline": baseline, "gates": gates, "requirements": requirements}
        )
        models.append({**as_candidate, **own, "name": name})
    built = _run_in_memory("compare()", data, {"actual": actual, "labels": labels, **keys}, models, date)
    return Result(built.report, built.look)


def build(
    config: StrPath | Mapping[str, Any] = "report.yaml",
    *,
    out: StrPath | None = None,
    formats: str | Sequence[str] | None = None,
    date: Date = None,
    predictions: Mapping[str, Any] | None = None,
    record: bool = False,
    accept: bool = False,
    supersede: bool = False,
) -> Built:
    """Do what `marksheet build` does, from a config file or a dict of its keys, in which a source may be a frame.

    A failed gate is not an error: look at the result's `passed`.
    """
    sources = {name: _path_or_frame(given, name) for name, given in (predictions or {}).items()}
    if isinstance(config, Mapping):
        path, checked = _IN_WORKING_FOLDER, config_from_dict(config, sources)
    else:
        path, checked = text_as_path(config), load_config(text_as_path(config), sources)
    chosen = [formats] if isinstance(formats, str) else formats
    built = run(
        checked,
        path,
        Options(None if out is None else text_as_path(out), chosen, date, record, accept, supersede=supersede),
    )
    if built.failures:
        raise MarksheetError("\n".join(built.failures))
    return Built(built.report, built.look, built.paths, built.recorded)


def _run_in_memory(caller: str, data: Any, shared: dict[str, Any], models: list[dict[str, Any]], date: Date) -> Build:
    # build() on files does not wait for Narwhals.
    from marksheet.api.keywords import config_keys

    config = config_from_keywords(config_keys(caller, data, shared, models), caller)
    return run(config, _IN_WORKING_FOLDER, Options(formats=(), date=date))


def _path_or_frame(given: Any, name: str) -> Path | Frame:
    return Path(given) if isinstance(given, str | os.PathLike) else Frame(given, f"predictions[{name!r}]")
