"""Count the pairs of actual and predicted values, and match those values to classes."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

from marksheet import limits
from marksheet.config.schema import Evaluation, Settings
from marksheet.errors import MarksheetError, Question, quoted, quoted_list, suggestion
from marksheet.readers.source import Source
from marksheet.spelling import Vocabulary, clean, loose, loosest, means_no_value, natural_order, plain, whole_number
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task

SIDES = ("actual", "predicted")
ValueCounts = Counter[tuple[str, str]]  # examples by actual and predicted value


class ColumnDescriptions(NamedTuple):
    """How messages name the two columns."""

    actual: str
    predicted: str


def totals(cells: ValueCounts) -> tuple[Counter[str], Counter[str]]:
    """The examples of each actual value, and of each predicted one."""
    actual: Counter[str] = Counter()
    predicted: Counter[str] = Counter()
    for (truth, answer), n in cells.items():
        actual[truth] += n
        predicted[answer] += n
    return actual, predicted


@dataclass(frozen=True)
class ClassMapping:
    names: Mapping[str, str]  # display names by label, in the report's order
    actual: Mapping[str, str | None]  # labels by raw value; None is no value
    predicted: Mapping[str, str | None]
    joined: tuple[tuple[str, str], ...]  # other spellings, each with its label
    off_list: int  # predictions outside the labels, counted as no answer

    def tally(self, cells: Iterable[tuple[tuple[str, str], int]]) -> Tally:
        labelled = ((self.actual[actual], self.predicted.get(predicted), n) for (actual, predicted), n in cells)
        return Tally.of(self.names, labelled)

    def answers(self, cells: ValueCounts) -> Counter[tuple[bool, str | None]]:
        """The examples by whether they have an actual class, and by their prediction."""
        found: Counter[tuple[bool, str | None]] = Counter()
        for (actual, predicted), n in cells.items():
            found[self.actual[actual] is not None, self.predicted.get(predicted)] += n
        return found

    def positions_of(self, answers: Iterable[str], settings: Settings) -> dict[str, int]:
        """For answers beyond the predicted column's: the class of each that is one, as a position among the labels."""
        vocabulary, position = Vocabulary(self.names), {label: index for index, label in enumerate(self.names)}
        values = cleaned_values(answers, settings.recode.predicted, settings.blank)
        return {raw: position[label] for raw, value in values.items() if (label := vocabulary.find(value)) is not None}


def label_for(names: Mapping[str, str], value: str, key: str) -> str:
    """The class that a config key means, by its label or its display name."""
    label = Vocabulary(names).find(value) or {name: label for label, name in names.items()}.get(value)
    if label is None:
        raise MarksheetError(f"{key} is {quoted(value)}, which is not a class. {suggestion(value, names)}")
    return label


def usual_positives(labels: Iterable[str]) -> list[str]:
    return [label for label in labels if loose(label) in ("1", "yes")]


def positive_label(settings: Settings, matching: ClassMapping, tally: Tally) -> str | None:
    two = list(matching.names)
    if len(two) > 2 and settings.has_labels:
        two = [label for label, occurs in zip(two, tally.occurring, strict=True) if occurs]
    if settings.positive is not None:
        label = label_for(matching.names, settings.positive, "positive")
        if len({*two, label}) > 2:
            raise MarksheetError(f"`positive` is for two classes, but there are {len(two):,}: {quoted_list(two)}.")
        return label
    usual = usual_positives(two)
    return usual[0] if len(two) == 2 and len(usual) == 1 else None


def cleaned_values(raws: Iterable[str], recode: Mapping[str, str], blank: list[str]) -> dict[str, str]:
    """Each raw text trimmed and recoded, and "" where it means no value."""
    recoded = Vocabulary(recode)
    values = {}
    for raw in raws:
        value = clean(raw)
        if recode and (key := recoded.find(value)) is not None:
            value = recode[key]
        values[raw] = "" if means_no_value(value, blank) else value
    return values


def task_of(settings: Evaluation, matching: ClassMapping) -> Task:
    """For a task with one class for each example."""
    labels = list(matching.names)
    background = {
        labels.index(label_for(matching.names, each, "A class of `background`")) for each in settings.background
    }
    if len(background) == len(labels):
        raise MarksheetError("`background` holds every class, which leaves none to average.")
    if settings.top_k and max(settings.top_k) > len(labels) and (settings.labels or not settings.columns.ranked):
        raise MarksheetError(f"top_k is {max(settings.top_k):,}, but there are only {len(labels):,} classes.")
    if settings.ordinal:
        _refuse_unknown_order(labels, is_declared=settings.labels is not None)
    return Task(
        is_ordinal=settings.ordinal, background=tuple(sorted(background)), top_k=tuple(sorted(set(settings.top_k)))
    )


def _refuse_unknown_order(labels: list[str], is_declared: bool) -> None:
    if len(labels) > limits.GRADES:
        raise MarksheetError(f"There are {len(labels):,} classes, and the limit for `ordinal` is {limits.GRADES}.")
    numbers = [number for label in labels if (number := whole_number(label)) is not None]
    count_up = len(numbers) == len(labels) and all(higher == lower + 1 for lower, higher in pairwise(numbers))
    if not (is_declared or count_up):
        raise MarksheetError(
            f"`ordinal` needs every grade in `labels`, from the lowest. The data hold {quoted_list(labels)}."
        )


class ClassValues(NamedTuple):
    """The two columns' values after trimming, `recode` and `blank`, counted over the labelled examples if any are."""

    cells: ValueCounts
    where: ColumnDescriptions
    actual: dict[str, str]  # by raw value, with "" for no value
    predicted: dict[str, str]
    actual_totals: Counter[str]
    predicted_totals: Counter[str]
    pairs: ValueCounts  # of the examples that have an answer

    @classmethod
    def of(cls, cells: ValueCounts, settings: Settings, where: ColumnDescriptions) -> Self:
        actual = cleaned_values({raw for raw, _ in cells}, settings.recode.actual, settings.blank)
        labelled = {cell: n for cell, n in cells.items() if (actual[cell[0]] or not settings.has_labels) and n}
        predicted = cleaned_values({raw for _, raw in labelled}, settings.recode.predicted, settings.blank)
        cleaned: ValueCounts = Counter()
        for (truth, answer), n in labelled.items():
            cleaned[actual[truth], predicted[answer]] += n
        pairs = Counter({cell: n for cell, n in cleaned.items() if cell[1]})
        return cls(
            cells,
            where,
            actual,
            predicted,
            totals(cleaned)[0] if settings.has_labels else Counter(),
            totals(pairs)[1],
            pairs,
        )


def match_classes(values: ClassValues, settings: Settings) -> ClassMapping:
    names = settings.labels or classes_found(values.actual_totals, values.predicted_totals)
    labels = labels_of([*values.actual_totals, *values.predicted_totals], names)
    # What only unlabelled rows predict makes no class, but may be another spelling of one.
    others = cleaned_values(
        {raw for _, raw in values.cells} - values.predicted.keys(), settings.recode.predicted, settings.blank
    )
    of_others = labels_of(filter(None, others.values()), names)
    return ClassMapping(
        names,
        actual={raw: labels.get(value) for raw, value in values.actual.items()},
        predicted={raw: of_others.get(value) for raw, value in others.items()}
        | {raw: labels.get(value) for raw, value in values.predicted.items()},
        joined=other_spellings(labels),
        off_list=sum(n for value, n in values.predicted_totals.items() if labels[value] is None),
    )


def labels_of(values: Iterable[str], labels: Iterable[str]) -> dict[str, str | None]:
    vocabulary = Vocabulary(labels)
    return {value: vocabulary.find(value) for value in values}


def other_spellings(labels: Mapping[str, str | None]) -> tuple[tuple[str, str], ...]:
    return tuple(sorted((value, label) for value, label in labels.items() if label is not None and label != value))


def classes_found(actual: Collection[str], predicted: Collection[str]) -> dict[str, str]:
    """Where the config declares none."""
    by_key = {loosest(value): value for value in [*distinct_answers(predicted), *actual]}
    return {label: label for label in sorted(by_key.values(), key=natural_order)}


def distinct_answers(predicted: Iterable[str]) -> Iterable[str]:
    """Answers that differ by a full stop are one. By case, they may be two classes, of which the truth has one."""
    return {plain(value): value for value in sorted(predicted, key=lambda value: (-len(value), value))}.values()


def require_positive(positive: str | None, labels: Collection[str], where: str) -> str:
    if positive is None and len(labels) > 2:
        raise MarksheetError(
            f"{where}: columns.score is the `positive` class's score in a two-class task, but the classes are "
            f"{quoted_list(labels)}. Give one score for each class as columns.class_scores."
        )
    if positive is None:
        raise Question(
            f"{where}: whose score is it? Set `positive` to the class that a high score stands for: "
            f"{quoted_list(labels)}.",
            {f"It is the score of {quoted(label)}": {"positive": label} for label in reversed(list(labels))},
        )
    return positive


def refuse_too_many_classes(values: int, where: str, role: str) -> None:
    if values > limits.CLASSES:
        raise MarksheetError(
            f"{where} has more than {limits.CLASSES:,} different values, which is the limit for classes. "
            f"It is probably an id or probability column: check columns.{role}. "
            "For sets of labels, set `task: multilabel`."
        )


def refuse_too_many_cells(cells: int, source: Source) -> None:
    if cells > limits.MATRIX_CELLS:
        raise MarksheetError(
            f"{source} has more than {limits.MATRIX_CELLS:,} different pairs of actual and predicted values, which is "
            "the limit. An id or probability column may have been chosen by mistake."
        )
