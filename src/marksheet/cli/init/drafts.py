"""From the files and the answers so far to each evaluation's keys, or to the next question."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from marksheet.cli.init.answers import NO, Answers, merged
from marksheet.cli.init.columns import Draft, ask_about_missing_values, choose_columns
from marksheet.cli.init.presets import find_preset, split_models
from marksheet.cli.init.samples import FileSample, group_parts, open_sample
from marksheet.config.loading import stem_of
from marksheet.errors import MarksheetError, Question, quoted
from marksheet.readers.database import Database
from marksheet.spelling import loose_name, text_as_path

_TRUTH_FILE = re.compile(r"(?i)(y_?)?(true|truth|test|labels?)|.*(?<![a-z])(ground_?truth|truth|gold|solution|key)s?")
MODEL_NAMES = ("model", "model_name", "classifier", "checkpoint", "epoch", "threshold")
_MOST_GROUPS, _MOST_SLICES, _LEAST_MEAN_GROUP = 20, 5, 5


def draft(database: Database, paths: Sequence[Path], answers: Answers, takes_scores: bool) -> list[Draft]:
    options = answers.get("file", {})
    samples = [
        open_sample(database, parts, answers, options)
        for parts in group_parts(paths)
        if parts[0].as_posix() != answers.get("truth")
    ]
    truth = None
    if answers.get("truth", NO) != NO:
        own = {key: options[key] for key in options.keys() & {"header", "encoding"}}
        truth = open_sample(database, [text_as_path(answers["truth"])], answers, own)
    elif len(samples) > 1 and "truth" not in answers and (truth := _truth_among(samples, answers)):
        samples.remove(truth)
        answers = answers | {"truth": truth.name}
    stems = Counter(stem_of(sample.name) for sample in samples)
    models = []
    for sample in samples:
        stem = stem_of(sample.name) if stem_of(sample.name) and stems[stem_of(sample.name)] == 1 else sample.name
        for model in _models_in(sample, truth or sample, answers):
            name = model.keys.pop("name", None)
            if "matrix" not in sample.given:
                choose_columns(model, takes_scores)
                _ask_about_models(model, only_if_likely=True)
            model.keys["name"] = stem if not name else name if len(samples) == 1 else f"{stem}: {name}"
            models.append(model)
    return models


def complete(model: Draft) -> None:
    """What only `init` asks about and offers."""
    _ask_about_models(model, only_if_likely=False)
    ask_about_missing_values(model)
    spare = [each for sample in dict.fromkeys([model.sample, model.truth]) for each in model.spare(sample)]
    groups = [
        each.name
        for each in spare
        if 1 < len(each.classes) <= min(_MOST_GROUPS, len(each.values) / _LEAST_MEAN_GROUP)
        and not (each.numbers or re.search(r"\.[0-9]+(\.|$)", each.name) or each.words & {"correct", "error"})
        and not (model.actual and each.shares_classes(model.actual))
    ]
    if groups and "slices" not in model.keys:
        model.offers["slices"] = groups[:_MOST_SLICES]


def _truth_among(samples: Sequence[FileSample], answers: Answers) -> FileSample | None:
    """The one file that has no answers, where its name or its column says that it is the truth."""

    def has(sample: FileSample, role: str) -> bool:
        preset = find_preset(sample, answers)
        named = merged(preset[1] if preset else {}, answers).get("columns", {}).get(role)
        return (
            any(sample.column(each) for each in (named if isinstance(named, list) else [named]))
            if named
            else bool(sample.usual(role))
        )

    columns = answers.get("columns", {})
    are_named_alike = "actual" in columns and columns["actual"] == columns.get("predicted")

    def has_answers(sample: FileSample) -> bool:
        return (has(sample, "predicted") and not are_named_alike) or any(
            each.holds_fractions and each.words & {"score", "prob", "proba", "probability"} for each in sample.columns
        )

    unanswered = [each for each in samples if not has_answers(each)]
    if not unanswered and all(has(each, "actual") for each in samples):
        return None
    named = [each for each in unanswered if _TRUTH_FILE.fullmatch(stem_of(each.name))]
    if len(named) == 1 or (len(unanswered) == 1 and has(unanswered[0], "actual")):
        return (named or unanswered)[0]
    likeliest = sorted(samples, key=lambda each: (each not in named, each not in unanswered, not has(each, "actual")))
    choices: dict[str, dict[str, Any]] = {
        f"{each.name}, with {', '.join(one.name for one in each.columns[:6])}": {"truth": each.name}
        for each in likeliest
    }
    none = {"None: each file has a model's predictions and the actual classes": {"truth": NO}}
    stand_alone = all(len(each.columns) > 1 and each.source.names == samples[0].source.names for each in samples)
    raise Question("Which file holds only the actual classes?", none | choices if stand_alone else choices | none)


def _models_in(sample: FileSample, truth: FileSample, answers: Answers) -> Iterator[Draft]:
    """One, or several: each with rows of its own, or with a column of its own."""
    said = {key: value for key, value in answers.items() if key not in ("file", "truth", "models")}
    preset, keys = find_preset(sample, answers) or (None, {})
    if truth is not sample:
        keys.get("columns", {}).pop("actual", None)
    keys = merged(keys, said)
    by = list(preset.models(sample)) if preset else []
    if "models" in answers:
        by = [] if answers["models"] == NO else [sample.source.names[sample.source.position_of(answers["models"])]]
    for own in split_models(sample, by, keys):
        for columns in _side_by_side(keys.get("columns", {})):
            name = ", ".join(filter(None, [own.get("name"), columns.get("predicted") or columns.get("score")]))
            more, tool = {"name": name, "columns": columns}, preset.tool if preset else None
            yield Draft(sample, truth, merged(own, more), tool, may_be_several=not (by or "models" in answers))


def _side_by_side(columns: dict[str, Any]) -> list[dict[str, str]]:
    """Each model's own columns, where the flags name several. No model may get another's score."""
    named = {role: columns[role] for role in ("predicted", "score") if columns.get(role, NO) != NO}
    lists = {role: each if isinstance(each, list) else [each] for role, each in named.items()}
    if len(set(map(len, lists.values()))) > 1:
        raise MarksheetError("With several models, give one --score for each --predicted, in the same order, or none.")
    rows = [dict(zip(lists, each, strict=True)) for each in zip(*lists.values(), strict=True)]
    return (
        [{"score": NO} | each if "predicted" in each else {"predicted": NO} | each for each in rows]
        if len(rows) > 1
        else [{}]
    )


def _ask_about_models(model: Draft, only_if_likely: bool) -> None:
    """Several models' rows, one below the other, would be scored as one model's."""
    sample = model.sample
    for column in model.spare(sample) if model.may_be_several else ():
        if loose_name(column.name) in MODEL_NAMES and 1 < len(sample.counts(column)) <= _MOST_GROUPS:
            truths: dict[str, set[tuple[Any, ...]]] = defaultdict(set)
            actual = [model.actual] if model.actual and model.truth is sample else []
            for (group, *value), n in sample.counts(column, *actual).items():
                truths[group].add((*value, n))
            is_likely = len(set(map(frozenset, truths.values()))) == 1  # each has as many rows of each class
            choices = [
                ("Yes, score each apart", {"models": column.name}),
                ("No, it only describes the examples", {"models": NO}),
            ]
            if is_likely or not only_if_likely:
                question = (
                    f"Does column {quoted(column.name)} ({column.preview}) of {sample.name} tell several models apart?"
                )
                raise Question(question, dict(choices if is_likely else reversed(choices)))
