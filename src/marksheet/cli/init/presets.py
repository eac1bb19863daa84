"""The tables that common tools write, each known by fields that the tool always writes, and its ordinary keys."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from marksheet.cli.init.answers import NO, Answers, merged
from marksheet.cli.init.samples import FileSample, SampleColumn
from marksheet.errors import MarksheetError
from marksheet.readers.names import RARER_NAMES, USUAL_NAMES, is_index
from marksheet.spelling import loose_name, natural_order

ConfigKeys = dict[str, Any]
PIPELINE = "a Hugging Face pipeline"
_MOST_MODELS = 50
_LEAST_KAPPA = 0.2


class Preset(NamedTuple):
    tool: str
    fields: tuple[str, ...]  # patterns, each of which a column's name must match
    keys: Callable[[FileSample, Answers], ConfigKeys | None]  # None if it is not that tool's after all
    models: Callable[[FileSample], Sequence[str]] = lambda sample: ()  # the columns that tell models apart

    def has_fields_among(self, names: Collection[str]) -> bool:
        return all(any(map(re.compile(field).fullmatch, names)) for field in self.fields)


def _log(sample: FileSample, _: Answers) -> ConfigKeys:
    names = sample.source.names
    columns = {"id": "id", "repeat": "epoch", "actual": "actual", "predicted": "predicted"}
    keys: ConfigKeys = {"columns": {role: name for role, name in columns.items() if name in names}}
    classes, answers = (sample.values(column) for column in (*sample.usual("actual"), *sample.usual("predicted")))
    scored = [name.removeprefix("score_") for name in names if name.startswith("score_")]
    if not set(answers) <= {*classes, *scored}:
        keys |= {"labels": classes, "unknown_predictions": "wrong"}  # as the tool itself counts them
    return keys


def _rasa(sample: FileSample, answers: Answers) -> ConfigKeys:
    actual, predicted = (sample.column(name) for name in ("intent", "intent_prediction.name"))
    assert actual
    assert predicted
    outcomes = {one == other for one, other in sample.counts(actual, predicted)}
    if len(outcomes) == 1 and "actual" not in answers.get("columns", {}):
        raise MarksheetError(
            f"{sample.name} holds only Rasa's {'successes' if any(outcomes) else 'errors'}. Name both "
            "intent_successes.json and intent_errors.json, which `rasa test nlu --successes` writes. If these are all "
            "the examples, add --actual intent."
        )
    return {"columns": {"actual": actual.name, "predicted": predicted.name}}


def _openml(sample: FileSample, _: Answers) -> ConfigKeys:
    actual = "correct" if sample.column("correct") else "truth"
    return {
        "columns": {"actual": actual, "predicted": "prediction", "id": "row_id", **_repeat(sample, "repeat", "fold")}
    }


def _weka_arff(sample: FileSample, _: Answers) -> ConfigKeys | None:
    """The Explorer puts `predicted class` just before `class`, and the filter AddClassification adds to the end."""
    names = sample.source.names
    for predicted, actual in pairwise(names):
        if re.fullmatch(f"predicted ?{re.escape(actual)}", predicted):
            return {"columns": {"actual": actual, "predicted": predicted}}
    is_filtered = sample.name.lower().endswith((".arff", ".arff.gz")) and "classification" in names
    return {"columns": {"predicted": "classification"}} if is_filtered else None


def _tidymodels(sample: FileSample, _: Answers) -> ConfigKeys:
    """The outcome keeps its own name, and its levels are those of the predictions."""
    columns = {"predicted": ".pred_class"} if sample.column(".pred_class") else {}
    levels = {loose_name(name.removeprefix(".pred_")) for name in sample.source.names if name.startswith(".pred_")}
    levels |= {loose_name(value) for each in sample.usual("predicted") for value in each.values}
    outcomes = [
        each
        for each in sample.columns
        if not each.name.startswith(".")
        and 2 * sum(loose_name(value) in levels for value in each.values) > len(each.values)
    ]
    if len(outcomes) == 1 and (
        sample.column(".row") or _is_borne_out(sample, outcomes[0], sample.column(".pred_class"))
    ):
        columns["actual"] = outcomes[0].name
    if sample.column(".row"):
        # `id` is the fold or, where `id2` is, the repeat.
        columns |= {"id": ".row", **_repeat(sample, "id")}
    return {"columns": columns}


def _caret(sample: FileSample, _: Answers) -> ConfigKeys:
    return {"columns": {"actual": "obs", "predicted": "pred", "id": "rowIndex", **_repeat(sample, "Resample")}}


def _carets_parameters(sample: FileSample) -> list[str]:
    """Every other column but the classes' probabilities is a tuning parameter."""
    observed = sample.column("obs")
    others = {"pred", "obs", "rowIndex", "Resample", "weights", *(sample.values(observed) if observed else ())}
    return [name for name in sample.source.names if name not in others and not is_index(name)]


def _pycaret(sample: FileSample, _: Answers) -> ConfigKeys | None:
    """The features come first, then the truth under whatever name it had, and then the answer."""
    predicted = sample.column("prediction_label") or sample.column("Label")
    if predicted is None or predicted.name not in ("prediction_label", "Label"):
        return None
    before = [each for each in sample.columns if each.position == predicted.position - 1]
    usual = [each for each in sample.usual("actual") if each is not predicted]
    truths = usual or [each for each in before if _is_borne_out(sample, each, predicted)]
    if len(truths) == 1 and truths[0].shares_classes(predicted):
        return {"columns": {"actual": truths[0].name, "predicted": predicted.name}}
    return {"columns": {"predicted": predicted.name}} if predicted.name != "Label" else None


def _zero_shot(sample: FileSample, _: Answers) -> ConfigKeys:
    return {"columns": {"ranked": "labels", "predicted": NO, **_truth_beside(sample, "labels")}}


def _top_answer(sample: FileSample, answers: Answers) -> ConfigKeys | None:
    """A pipeline calls its answer `label`, and its confidence in that `score`. Alone, they are a truth and a score."""
    truth = _truth_beside(sample, "label")
    if sample.usual("predicted") or not (truth or answers.get("truth", NO) != NO):
        return None
    return {"columns": {"predicted": "label", **truth}}


def _spark(sample: FileSample, _: Answers) -> ConfigKeys | None:
    """Beside a truth of names, `prediction` is only the index of the class."""
    is_named = any(not each.numbers for each in sample.usual("actual"))
    return {"columns": {"predicted": "predictedLabel"}} if is_named else None


PRESETS = [
    Preset("Rasa", ("intent", "intent_prediction"), _rasa),
    Preset("OpenML", ("repeat", "fold", "row_id", "prediction", "correct|truth"), _openml, lambda sample: ["sample"]),
    Preset("Weka", ("predicted.+|classification",), _weka_arff),
    Preset("tidymodels", (r"\.pred_.+",), _tidymodels, lambda sample: ["wflow_id", ".config"]),
    Preset("caret", ("pred", "obs", "rowIndex"), _caret, _carets_parameters),
    Preset("PyCaret", ("prediction_label|Label", "prediction_label|Score"), _pycaret),
    Preset(PIPELINE, ("sequence", "labels", "scores"), _zero_shot),
    Preset(PIPELINE, ("label", "score"), _top_answer),
    Preset("Spark", ("prediction", "predictedLabel"), _spark),
]


def find_preset(sample: FileSample, answers: Answers) -> tuple[Preset, ConfigKeys] | None:
    logs = [Preset(sample.log_format.tool, (), _log, lambda sample: ["model"])] if sample.log_format else []
    for preset in [*logs, *PRESETS]:
        if preset.has_fields_among(sample.source.names) and (keys := preset.keys(sample, answers)) is not None:
            return preset, keys
    return None


def split_models(sample: FileSample, names: Sequence[str], keys: ConfigKeys) -> Iterator[ConfigKeys]:
    """The keys of each model, where these columns tell several apart. One that `only` names is settled already."""
    columns = [sample.column(name) for name in names if name not in keys.get("only", ()) and _varies(sample, name)]
    varying = [each for each in columns if each]
    combinations = sorted(sample.counts(*varying), key=lambda each: list(map(natural_order, each))) if varying else [()]
    if len(combinations) > _MOST_MODELS:
        raise MarksheetError(
            f"{sample.name} holds {len(combinations):,} models, and the limit here is {_MOST_MODELS}. Choose some, as "
            f"with --only '{varying[0].name}={combinations[0][0]}'."
        )
    for values in combinations:
        only = {column.name: value for column, value in zip(varying, values, strict=True)}
        name = ", ".join(
            value if not column.numbers else f"{column.name} {value}"
            for column, value in zip(varying, values, strict=True)
        )
        yield merged(keys, {"name": name, "only": only} if only else {})


def _is_borne_out(sample: FileSample, truth: SampleColumn, predicted: SampleColumn | None) -> bool:
    """The tool may have been given no truth, and then a feature stands in its place. If in doubt, `init` asks."""
    if predicted is None:
        return not truth.numbers
    best = max(each.agreement(predicted) for each in sample.columns if each is not predicted)
    return truth.agreement(predicted) >= max(best, _LEAST_KAPPA)


def _repeat(sample: FileSample, *names: str) -> dict[str, str]:
    return next(({"repeat": name} for name in names if _varies(sample, name)), {})


def _varies(sample: FileSample, name: str) -> bool:
    column = sample.column(name) if name in sample.source.names else None
    return column is not None and len(sample.counts(column)) > 1


def _truth_beside(sample: FileSample, answers: str) -> dict[str, str]:
    usual = (*USUAL_NAMES["actual"], *RARER_NAMES["actual"])
    truths = [name for name in sample.source.names if name != answers and loose_name(name) in usual]
    return {"actual": truths[0]} if len(truths) == 1 else {}
