"""Which column holds what. A flag, a preset or a usual name decides. Anything else only orders a question's choices."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from marksheet.cli.init.answers import NO, merged
from marksheet.cli.init.presets import PIPELINE
from marksheet.cli.init.samples import FileSample, SampleColumn
from marksheet.config.values import PLACEHOLDER
from marksheet.errors import ColumnError, Question, quoted, quoted_list
from marksheet.examples.classes import usual_positives
from marksheet.readers.names import ColumnRequest, is_index
from marksheet.readers.score_records import labels_in
from marksheet.spelling import Vocabulary, loose, loose_name, loosest, natural_order, unquoted

Choices = dict[str, dict[str, Any]]

_WORDS = {
    "actual": {"true", "truth", "actual", "gold", "expected", "reference", "human", "label", "target", "class", "y"},
    "predicted": {
        "pred",
        "preds",
        "predict",
        "predicted",
        "prediction",
        "response",
        "output",
        "completion",
        "model",
        "machine",
    },
}
_SCORE_WORDS = {"p", "prob", "probs", "proba", "probability", "probabilities", "score", "scores", "logit", "logits"}
_CLASS_SCORE_WORDS = _SCORE_WORDS | {"pred", "confidence", "distribution"}
_USUAL_SCORES = ("y_score", "y_prob", "y_proba", "y_pred_proba", "y_pred_prob", "prob", "proba", "probability")
_MISSING = ("NA", "N/A", "nan", "NaN", "<NA>", "?")
_PIPELINE_CODES = {"negative": "0", "positive": "1"}
_ANSWERS = ("predicted", "score", "class_scores", "ranked")
_ROUNDING = 0.02


@dataclass
class Draft:
    """One evaluation, while its keys are worked out."""

    sample: FileSample
    truth: FileSample  # the same object where one file holds both sides
    keys: dict[str, Any]
    tool: str | None = None
    may_be_several: bool = False  # nothing has said whether its rows are one model's
    offers: dict[str, Any] = field(default_factory=dict)  # keys that are written as comments

    @property
    def columns(self) -> dict[str, Any]:
        roles: dict[str, Any] = self.keys.setdefault("columns", {})
        return roles

    @property
    def actual(self) -> SampleColumn | None:
        return self.truth.column(self.columns.get("actual"))

    @property
    def predicted(self) -> SampleColumn | None:
        return None if self.columns.get("predicted") == NO else self.sample.column(self.columns.get("predicted"))

    @property
    def has_scores(self) -> bool:
        return self.sample.source.is_grid or any(
            self.columns.get(role, NO) != NO for role in ("score", "class_scores", "ranked")
        )

    def spare(self, sample: FileSample) -> list[SampleColumn]:
        """The columns that have no role yet, and are not pandas' or R's row numbers."""
        elsewhere = () if self.truth is self.sample else ("actual",) if sample is self.sample else _ANSWERS
        named = [*(name for role, name in self.columns.items() if role not in elsewhere), *self.keys.get("only", ())]
        taken = {loose_name(name) for name in named if isinstance(name, str)}
        names = sample.source.names
        return [
            each
            for each in sample.columns
            if loose_name(each.name) not in taken
            and each.classes
            and not (any(names) and is_index(names[each.position]))
        ]

    def add(self, **keys: Any) -> None:
        """What the user has said stands."""
        self.keys = merged(keys, self.keys)


def choose_columns(model: Draft, takes_scores: bool) -> None:
    """Without `takes_scores`, they are only taken where there is no other prediction."""
    columns = model.columns
    if any(PLACEHOLDER in columns.get(side, "") for side in ("actual", "predicted")):
        model.add(task="multilabel")
    if PLACEHOLDER in columns.get("score", "") or _record_labels(model.sample.column(columns.get("score"))):
        model.columns["class_scores"] = model.columns.pop("score")
    is_truth_named = "actual" in columns
    _choose_side(model, "actual", model.truth)
    _choose_side(model, "predicted", model.sample)
    if not is_truth_named and _has_likelier_truth(model):
        del model.columns["actual"]
    if model.actual is None and not model.truth.source.is_grid and "actual" not in model.columns:
        raise Question(f"Which column of {model.truth.name} holds the actual class?", _sides(model, "actual"))
    _read_records(model)
    if model.actual and (model.predicted or "class_scores" in model.columns):
        _recode(model, model.actual)
    if model.sample.source.is_grid and model.truth.source.is_grid:
        _read_grid(model, [])
    is_optional = "predicted" in model.columns and model.columns["predicted"] != NO
    if model.actual and (takes_scores or not is_optional) and model.keys.get("task") != "multilabel":
        _choose_scores(model, model.actual)
    if not is_optional and not model.has_scores:
        raise Question(f"Which column of {model.sample.name} holds the model's prediction?", _sides(model, "predicted"))
    if model.truth is not model.sample and "id" not in model.columns and "row_order" not in model.keys:
        _choose_id(model)


def ask_about_missing_values(model: Draft) -> None:
    """NA is a class where both sides use it. Where one does, it may as well be R's mark for no value."""
    if model.actual and model.predicted and "labels" not in model.keys:
        actual, predicted = set(model.truth.values(model.actual)), set(model.sample.values(model.predicted))
        for value in sorted((actual ^ predicted) & set(_MISSING) - set(model.keys.get("blank", ()))):
            raise Question(
                f"Only the {'truth has' if value in actual else 'predictions have'} {quoted(value)}. What is it?",
                {"No value": {"blank": [value]}, "A class": {"labels": sorted(actual | predicted, key=natural_order)}},
            )


def _choose_side(model: Draft, role: str, sample: FileSample) -> None:
    if role in model.columns or sample.source.is_grid:
        return
    spare = model.spare(sample)
    found = [each for each in sample.usual(role) if each in spare]
    if not found and model.truth is not model.sample and not (role == "predicted" and model.has_scores):
        found = spare if len(spare) == 1 else [each for each in spare if each.position == sample.source.only_column()]
    # Probabilities are often called y_pred. Ratings such as 3.5 are classes, if the truth has them too.
    is_score = (
        role == "predicted"
        and found
        and found[0].holds_fractions
        and not (model.actual and model.actual.holds_fractions)
    )
    if len(found) == 1 and not is_score:
        model.columns[role] = found[0].name


def _has_likelier_truth(model: Draft) -> bool:
    """`target` may be what a text is about, and `label` the name for a code."""
    actual, predicted = model.actual, model.predicted
    if not actual or not predicted or actual.classes & predicted.classes or len(predicted.classes) < 2:
        return False
    return any(each.classes == predicted.classes for each in model.spare(model.truth))


def _sides(model: Draft, role: str) -> Choices:
    """Every column that could hold the side, from the likeliest."""
    sample = model.truth if role == "actual" else model.sample
    other, others = (model.predicted, "predicted") if role == "actual" else (model.actual, "actual")

    sets_of_classes = Counter(frozenset(each.classes) for each in sample.columns)

    def likelihood(column: SampleColumn) -> tuple[Any, ...]:
        is_like_other = not column.never_repeats and (
            column.shares_classes(other) if other else not column.holds_fractions
        )
        is_named = bool(column.words & _WORDS[role]) - bool(column.words & _WORDS[others] - {"label", "class", "y"})
        agreement = sum(map(str.__eq__, column.values, other.values)) if other and model.truth is model.sample else 0
        is_no_id = column.holds_fractions or not column.never_repeats
        has_a_twin = sets_of_classes[frozenset(column.classes)] > 1  # as the actual and the predicted class have
        is_score = role == "predicted" and column.holds_fractions and not is_like_other
        place = column.position * (1 if role == "predicted" else -1)
        return is_like_other, is_no_id, is_named, agreement, is_score, has_a_twin, place

    columns = sorted(model.spare(sample), key=likelihood, reverse=True)
    families = [] if other else _families(columns, role)
    choices: Choices = {f"{each}, with a 0 or 1 for each label": {"columns": {role: each}} for each in families}
    if role == "predicted" and other and other.words == {"label"} and sample.column("score") and model.truth is sample:
        # The names of a pipeline and of PyCaret 2, beside a truth under any other.
        for each in filter(other.shares_classes, columns):
            keys = {"actual": each.name, "predicted": other.name, "score": NO}
            choices[f"{other}, and the actual class is in {quoted(each.name)}"] = {"columns": keys}
    rivals = [each.name for each in model.spare(sample) if likelihood(each)[:3] == (True, True, 1)]
    if role == "predicted" and len(rivals) > 1:
        choices[f"{quoted_list(rivals)}, each as a model"] = {"columns": {role: rivals}}
    for each in columns:
        is_score = role == "predicted" and each.holds_fractions
        choices[f"{each} (as a score)" if is_score else str(each)] = {
            "columns": {"score" if is_score else role: each.name}
        }
    if role == "predicted" and model.actual:
        patterns = _class_scores(model, model.truth.values(model.actual))
        choices |= {f"the highest of {each}": {"columns": {"score": each, "predicted": NO}} for each in patterns}
    if not choices:
        raise ColumnError(f"{sample.name} has no column left for the {role} class. Name a second file with --truth.")
    return choices


def _families(columns: Sequence[SampleColumn], role: str) -> list[str]:
    """Patterns such as true_{label}, for a multi-label task."""
    families = defaultdict(list)
    for column in (each for each in columns if each.classes <= {"0", "1"}):
        for word in column.words & _WORDS[role]:
            if found := re.fullmatch(rf"(?i)({word}[_. -]).+|.+([_. -]{word})", column.name):
                families[f"{found[1] or ''}{PLACEHOLDER}{found[2] or ''}"].append(column)
    return [pattern for pattern, members in families.items() if len(members) > 1]


def _record_labels(column: SampleColumn | None) -> list[set[str]]:
    """Each row's, in a column of {label, score} lists."""
    rows = [set(map(unquoted, labels_in(value))) for value in column.values] if column else []
    return rows if rows and rows[0] and column and column.values[0].startswith("[") else []


def _read_records(model: Draft) -> None:
    """A pipeline's lists of {label, score} hold every class or else, with the top answer first, only some."""
    columns = [model.predicted] if model.predicted else [] if model.has_scores else model.spare(model.sample)
    found = [(each, rows) for each in columns if (rows := _record_labels(each))]
    if len(found) != 1:
        return
    ((column, rows),) = found
    classes = len(model.truth.values(model.actual)) if model.actual else 0
    if all(each == rows[0] for each in rows) and len(rows[0]) >= max(classes, 2):
        model.columns.update(class_scores=column.name, predicted=NO)
    elif model.sample.column(f"{column.name}.0.label"):
        model.columns["predicted"] = f"{column.name}.0.label"
    else:
        model.columns["predicted"] = column.name
        model.add(extract=r"""["']label["']: *["'](.*?)["'][,}]""")
    model.tool = model.tool or PIPELINE


def _choose_scores(model: Draft, actual: SampleColumn) -> None:
    classes = [each for each in model.truth.values(actual) if each not in model.keys.get("blank", ())]
    patterns = _class_scores(model, classes)
    if model.sample.source.is_grid or (len(model.sample.columns) > 1 and not any(model.sample.source.names)):
        _read_grid(model, classes)
    elif model.columns.get("class_scores") in patterns:
        model.add(labels=patterns[model.columns["class_scores"]])
    elif model.has_scores or model.columns.get("score") == NO:
        return
    elif "predicted" not in model.columns and any(each.shares_classes(actual) for each in model.spare(model.sample)):
        return  # those may be the answers, which the scores would overrule
    elif len(patterns) == 1:
        ((pattern, labels),) = patterns.items()
        model.columns["class_scores"] = pattern
        model.add(labels=labels, **({"logits": True} if "logit" in pattern.lower() else {}))
    elif len(classes) == 2 and not model.tool:
        _choose_one_score(model, classes)


def _read_grid(model: Draft, classes: list[str]) -> None:
    """An array's columns are in the order of the sorted classes, as in scikit-learn, PyTorch and Keras."""
    columns = model.sample.columns
    places = [str(position) for position in range(len(columns))]
    labels = places if set(map(loose, classes)) <= set(places) else sorted(classes)
    if all(each.holds_fractions for each in columns) or model.sample.source.is_grid:
        model.add(labels=labels)
        if not model.sample.source.is_grid and len(labels) == len(columns):
            model.columns["class_scores"] = dict(zip(labels, (each.name for each in columns), strict=True))
        if any(min(each.numbers, default=0) < 0 for each in columns):
            model.offers["logits"] = True


def _class_scores(model: Draft, classes: list[str]) -> dict[str, list[str]]:
    """Patterns such as prob_{label} that name a column of numbers for every class, each with its labels."""
    numeric = [each for each in model.sample.columns if each.numbers and each is not model.actual]
    first = re.escape(loose(classes[0]) if classes[0][0].isdigit() else classes[0]) if len(classes) > 1 else "$^"
    patterns = {}
    for start in numeric:
        for match in re.finditer(rf"(?i)(?<![0-9]){first}(?![0-9])", start.name):
            before, after = start.name[: match.start()], start.name[match.end() :]
            form = re.compile(f"{re.escape(before)}(.+){re.escape(after)}")
            fitting = {found[1]: each for each in numeric if (found := form.fullmatch(each.name))}
            labels = [label for label in map(Vocabulary(fitting).find, classes) if label is not None]
            if len(labels) < len(classes):
                continue
            # The model may know a class that the test set lacks.
            if not _add_up([fitting[each] for each in labels]) and _add_up(list(fitting.values())):
                labels = sorted(fitting, key=natural_order)
            is_named = SampleColumn(before + " " + after, 0, ()).words & _CLASS_SCORE_WORDS
            are_scores = any(fitting[each].holds_fractions for each in labels) or model.tool
            if are_scores and (is_named or (not before + after and _add_up([fitting[each] for each in labels]))):
                patterns[before + PLACEHOLDER + after] = labels
    return patterns


def _add_up(columns: Sequence[SampleColumn]) -> bool:
    return bool(np.abs(np.sum([each.numbers for each in columns], axis=0) - 1).max() <= _ROUNDING)


def _choose_one_score(model: Draft, classes: list[str]) -> None:
    usual = [*_USUAL_SCORES, *([] if model.predicted else ["score"])]
    named = _SCORE_WORDS | {"decision", "margin"} | (set() if model.predicted else _WORDS["predicted"])
    spare = [each for each in model.spare(model.sample) if each.holds_fractions]
    columns = [each for each in spare if each.words & named or len(model.sample.columns) == 1]
    positive = model.keys.get("positive") or next(iter(usual_positives(classes)), None)
    owners = [
        label
        for each in columns
        for label in classes
        for word in _SCORE_WORDS
        if loose_name(each.name) == loose_name(f"{word}_{label}")
    ]
    if len(columns) == 1 and (owners or (positive and loose_name(columns[0].name) in usual)):
        model.columns["score"] = columns[0].name
        model.add(**({"positive": owners[0]} if owners else {}))
    elif columns:
        choices = dict(choice for each in columns for choice in _readings(model, each, classes, positive))
        others = {"There is none": {"columns": {"score": NO}}}
        are_confidences = model.predicted and all(0.5 <= n <= 1 for each in columns for n in each.numbers)
        question = f"Does {model.sample.name} hold the model's score for one of {quoted_list(classes)}?"
        raise Question(question, others | choices if are_confidences else choices | others)


def _readings(
    model: Draft, column: SampleColumn, classes: list[str], positive: str | None
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Those that agree with the rows come first, and of them the one for the usual positive class."""
    side = model.predicted or (model.actual if model.truth is model.sample else None)
    rows = list(zip(map(loosest, side.values), column.numbers, strict=False)) if side else []
    mean = {label: np.mean([n for key, n in rows if key == loosest(label)] or [0]) for label in classes}
    lower, higher = sorted(classes, key=mean.__getitem__)
    readings = [(higher, False), (lower, True), (lower, False)]
    for label, is_low in sorted(readings, key=lambda reading: reading != (positive, positive == lower)):
        keys = {"columns": {"score": column.name}, "positive": label}
        words = f"{column}. A {'low' if is_low else 'high'} score means {quoted(label)}"
        yield words, keys | ({"low_score_is_positive": True} if is_low else {})


def _recode(model: Draft, actual: SampleColumn) -> None:
    """Hugging Face calls class 1 LABEL_1 where it has no name, and POSITIVE in a sentiment model."""
    scores = model.columns.get("class_scores")
    rows = _record_labels(model.sample.column(scores)) if isinstance(scores, str) else []
    answers = rows[0] if rows else set(model.predicted.values if model.predicted and actual.numbers else ()) - {""}
    codes = {each: _PIPELINE_CODES.get(each.lower(), each.removeprefix("LABEL_")) for each in sorted(answers)}
    is_binary = actual.classes <= {"0", "1"} or all(each.startswith("LABEL_") for each in codes)
    if (
        codes
        and actual.numbers
        and is_binary
        and all(code.isdecimal() and code != each for each, code in codes.items())
    ):
        model.add(recode={"predicted": codes})
        model.tool = model.tool or PIPELINE


def _choose_id(model: Draft) -> None:
    """Rows that are not joined on ids are paired by their order, which the build checks against any shared column."""
    theirs = {loose_name(each.name): each for each in model.spare(model.truth) if each.never_repeats}
    shared = [
        each for each in model.spare(model.sample) if loose_name(each.name) in theirs and not each.holds_fractions
    ]
    shared = [each for each in shared if each.never_repeats]
    usual = [
        each for each in shared if ColumnRequest("id").among([each.name]) and each.name.lower() not in ("index", "idx")
    ]
    if len(usual) == 1:
        model.columns["id"] = usual[0].name
    elif any(list(each.values) != list(theirs[loose_name(each.name)].values) for each in shared):
        choices: Choices = {str(each): {"columns": {"id": each.name}} for each in shared}
        choices["None: their rows are in the same order"] = {"row_order": True}
        raise Question(f"Which column joins {model.sample.name} to {model.truth.name}?", choices)
