"""From prediction files and flags to a config: written down by `init`, or used at once by `build FILE`."""

import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from marksheet.analysis.evaluation import evaluate_counts
from marksheet.cli.init.answers import NO, Answers, merged
from marksheet.cli.init.columns import Draft
from marksheet.cli.init.drafts import MODEL_NAMES, complete, draft
from marksheet.cli.init.presets import PRESETS
from marksheet.cli.init.prompts import by_prompting, is_terminal, unanswered, with_flags_alone
from marksheet.cli.init.yaml_output import DraftEvaluation, as_yaml
from marksheet.config.loading import STANDARD_INPUT, check_config
from marksheet.config.schema import Config
from marksheet.counting.evaluations import EvaluationCounts, count_all
from marksheet.errors import ColumnError, MarksheetError, Question, listed, quoted
from marksheet.readers.database import Database, open_database
from marksheet.readers.format_detection import start_of
from marksheet.readers.logs import log_format_of
from marksheet.render.writers import printable
from marksheet.spelling import loose_name, path_as_text
from marksheet.stats.metrics import ACCURACY
from marksheet.storage import write_durably

_Built = TypeVar("_Built")
_MOST_LABELS = 30


class _Tried(NamedTuple):
    models: list[Draft]
    counted: dict[str, EvaluationCounts]
    problem: str | None = None  # why the config does not build
    note: str | None = None


def write_starter(paths: Sequence[Path], answers: Answers, config: Path) -> Iterator[str]:
    """Read every row as a build would, and write the config. Yields what was read."""
    if config.exists():
        raise MarksheetError(f"{config} exists already, and is never overwritten. Move it, or edit it.")
    _check_file_options(answers)
    with open_database() as database:
        attempt = partial(_try, database, paths)
        command = ["marksheet", "init", *map(path_as_text, paths)]
        tried = by_prompting(attempt, answers) if is_terminal() else with_flags_alone(attempt, answers, command)
    # Declared labels silence the questions about values, so these wait until there are none.
    for model, each in zip(tried.models, tried.counted.values(), strict=False):
        labels = list(each.tally.labels)
        if len(labels) <= _MOST_LABELS:
            model.add(labels=labels)
        if len(labels) == 2 and each.positive is None and each.tally.task.has("one_class"):
            model.offers["positive"] = labels[-1]
    write_durably(config, as_yaml(list(map(_evaluation, tried.models)), tried.problem, tried.note))
    if tried.problem:
        raise MarksheetError(f"Wrote {config}, but it needs one thing from you. {tried.problem}")
    yield from map(printable, filter(None, [tried.note]))
    for model, each in zip(tried.models, tried.counted.values(), strict=True):
        yield from map(printable, _summary(model, each))


def build_from_file(
    path: Path, answers: Answers, plain: Config, build: Callable[[Config, Path], _Built], tell: Callable[[str], None]
) -> _Built:
    """`plain` is the config that takes the file by its usual names, which is all that most files need."""
    is_piped = str(path) == STANDARD_INPUT
    command = ["marksheet", "build", path_as_text(path)]
    _check_file_options(answers)
    try:
        if not answers and (is_piped or not _needs_a_closer_look(path)):
            # A file can be looked at again, for a better message than that its columns were not found.
            with suppress(*([] if is_piped else [ColumnError])):
                return build(plain, path)
        return build(_config_for_build(path, answers, command, tell), Path(path.name))
    except Question as question:
        raise unanswered([question], answers, command) from None
    except ColumnError as error:
        hint = (
            f" Or name them: {shlex.join(command)} --actual COLUMN --predicted COLUMN"
            if is_piped and not answers
            else ""
        )
        raise MarksheetError(f"{error}{hint}") from None


def _needs_a_closer_look(path: Path) -> bool:
    """A quick look, so that an ordinary file is not opened twice."""
    start = start_of(path) if path.is_file() else ""
    names = set(re.split(r'[\s,;|"]+', start[:10_000]))
    heading = re.findall(r"\w+", start[:10_000].partition("\n")[0])
    has_fields = (each.has_fields_among(names) for each in PRESETS)
    return bool(log_format_of(start)) or any(has_fields) or any(loose_name(each) in MODEL_NAMES for each in heading)


def _config_for_build(path: Path, answers: Answers, command: Sequence[str], tell: Callable[[str], None]) -> Config:
    """Its paths start at the working folder."""
    if str(path) == STANDARD_INPUT:
        keys = {key: value for key, value in answers.items() if key != "file"}
        return _checked([keys | {"predictions": {"path": STANDARD_INPUT, **answers.get("file", {})}}])
    with open_database() as database:
        attempt = partial(draft, database, [path], takes_scores=False)
        models = with_flags_alone(attempt, answers, command)
    if tool := models[0].tool:
        tell(printable(f"Read as a file from {tool}{f', with {roles}' if (roles := _roles(models[0])) else ''}."))
    return _checked([_evaluation(each).keys for each in models])


def _try(database: Database, paths: Sequence[Path], answers: Answers, takes_scores: bool = True) -> _Tried:
    models = draft(database, paths, answers, takes_scores)
    for model in models:
        complete(model)
    config = _checked([_evaluation(each).keys for each in models])
    try:
        return _Tried(models, count_all(database, config, Path(), say=lambda _: None))
    except MarksheetError as error:
        if isinstance(error, Question) and any(merged(answers, each) != answers for each in error.answers.values()):
            raise
        problem = str(error)
    # Scores are chosen by their names and first rows, and some later row may lack one.
    if takes_scores and not (plainer := _try(database, paths, answers, takes_scores=False)).problem:
        return plainer._replace(note=f"The scores are left out. {problem}")
    return _Tried(models, {}, problem)


def _evaluation(model: Draft) -> DraftEvaluation:
    def source(given: Any) -> Any:
        return given["path"] if len(given) == 1 else dict(given)

    truth = {"truth": source(model.truth.given)} if model.truth is not model.sample else {}
    keys = {"predictions": source(model.sample.given), **truth, **model.keys}
    return DraftEvaluation({key: value for key, value in keys.items() if value != {}}, model.offers)


def _checked(evaluations: list[dict[str, Any]]) -> Config:
    return check_config({"evaluations": evaluations}, lambda place: "The command", implied=("evaluations",))


def _check_file_options(answers: Answers) -> None:
    if "file" in answers:
        _checked([{"predictions": {"path": STANDARD_INPUT, **answers["file"]}}])


def _roles(model: Draft) -> str:
    """A log's columns are not the user's own."""
    named = {} if model.sample.log_format else model.columns
    return ", ".join(f"{role} {quoted(str(name))}" for role, name in named.items() if name != NO)


def _summary(model: Draft, counted: EvaluationCounts) -> Iterator[str]:
    performance, tally = evaluate_counts(counted).performance, counted.tally
    yield f"Read {quoted(counted.settings.name)}{f', from {model.tool}' if model.tool else ''}:"
    if roles := _roles(model):
        yield f"  columns   {roles}"
    others = [
        f"{n:,} {what}"
        for n, what in ((tally.unanswered, "with no valid prediction"), (tally.unlabelled, "more with no label"))
        if n
    ]
    yield f"  rows      {tally.total:,}{f' ({listed(others)})' if others else ''}"
    yield f"  classes   {len(tally.labels):,}: {listed((quoted(each, longest=20) for each in tally.labels), most=5)}"
    yield f"  accuracy  {performance[ACCURACY].value or 0:.1%}"
