"""Match the distinct values of the two columns to classes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from marksheet.config.schema import Settings
from marksheet.counting.cells import Places, RawCells
from marksheet.counting.guards.codes import refuse_different_codes
from marksheet.counting.guards.free_text import refuse_free_text
from marksheet.counting.guards.sets import refuse_undeclared_sets
from marksheet.counting.guards.sizes import refuse_too_many_classes
from marksheet.counting.guards.values import (
    refuse_long_values,
    refuse_no_truth,
    refuse_placeholders,
    refuse_similar_spellings,
    refuse_unknown,
    refuse_wrong_column,
)
from marksheet.errors import MarksheetError, quoted, quoted_list, suggestion
from marksheet.sources.source import Source
from marksheet.spelling import Vocabulary, clean, loose, loosest, means_no_value, natural_order, plain
from marksheet.stats.tally import Tally


@dataclass(frozen=True)
class Matching:
    names: Mapping[str, str]  # display names by label, in the report's order
    actual: Mapping[str, str | None]  # labels by raw value; None is no value
    predicted: Mapping[str, str | None]
    joined: tuple[tuple[str, str], ...]  # other spellings, each with its label
    off_list: int  # predictions outside the labels, counted as no answer

    def tally(self, cells: Iterable[tuple[tuple[str, str], int]]) -> Tally:
        labelled = ((self.actual[actual], self.predicted.get(predicted), n) for (actual, predicted), n in cells)
        return Tally.of(self.names, labelled)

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


def refuse_replies(cells: RawCells, settings: Settings, source: Source) -> None:
    """Before any other check, as their messages quote values."""
    if settings.labels is not None:
        return
    actual = cleaned_values({raw for raw, _ in cells}, settings.recode.actual, settings.blank)
    answers = cleaned_values({raw for _, raw in cells}, settings.recode.predicted, settings.blank)
    predicted: Counter[str] = Counter()
    for (truth, answer), n in cells.items():
        if actual[truth] and answers[answer]:
            predicted[answers[answer]] += n
    refuse_free_text(set(actual.values()), predicted, source)


def match_classes(cells: RawCells, settings: Settings, places: Places) -> Matching:
    actual = cleaned_values({raw for raw, _ in cells}, settings.recode.actual, settings.blank)
    labelled = Counter({cell: n for cell, n in cells.items() if actual[cell[0]] and n})
    refuse_no_truth(cells, labelled, places)
    refuse_undeclared_sets(actual, settings, places.actual)
    predicted = cleaned_values({raw for _, raw in labelled}, settings.recode.predicted, settings.blank)
    pairs: RawCells = Counter()
    actual_totals: Counter[str] = Counter()
    predicted_totals: Counter[str] = Counter()
    for (raw_actual, raw_predicted), n in labelled.items():
        actual_totals[actual[raw_actual]] += n
        if answer := predicted[raw_predicted]:
            predicted_totals[answer] += n
            pairs[actual[raw_actual], answer] += n

    if settings.labels is None:
        refuse_placeholders(actual_totals, pairs, places.actual)
    names = settings.labels or classes_found(actual_totals, predicted_totals, places)
    vocabulary = Vocabulary(names)
    labels = {value: vocabulary.find(value) for value in actual_totals.keys() | predicted_totals.keys()}
    refuse_unknown(actual_totals, labels, names, places.actual, ", or list them under `blank`")
    if settings.unknown_predictions == "error":
        other_fix = ", or set `unknown_predictions: wrong` to count them as wrong"
        refuse_unknown(predicted_totals, labels, names, places.predicted, other_fix)
    if settings.labels is None or settings.unknown_predictions == "wrong":
        refuse_different_codes(pairs, labels, places.predicted, is_free_text=settings.labels is not None)
    return Matching(
        names,
        actual={raw: labels.get(value) for raw, value in actual.items()},
        predicted={raw: labels.get(value) for raw, value in predicted.items()},
        joined=tuple(sorted((value, label) for value, label in labels.items() if label not in (value, None))),
        off_list=sum(n for value, n in predicted_totals.items() if labels[value] is None),
    )


def positive_label(settings: Settings, matching: Matching, tally: Tally) -> str | None:
    two = list(matching.names)
    if len(two) > 2:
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


def classes_found(actual: Counter[str], predicted: Counter[str], places: Places) -> dict[str, str]:
    for role, totals, where in zip(Places._fields, (actual, predicted), places, strict=True):
        refuse_too_many_classes(len(totals), where, role)
        refuse_long_values(totals, where, role)
    refuse_similar_spellings(actual, places.actual)
    # Answers that differ by a full stop are one answer. By case, they may be two classes, of which the truth has one.
    answers = {plain(value): value for value in sorted(predicted, key=lambda value: (-len(value), value))}
    refuse_similar_spellings(answers.values(), places.predicted)
    refuse_wrong_column(actual, predicted, places)
    by_key = {loosest(value): value for value in [*answers.values(), *actual]}
    return {label: label for label in sorted(by_key.values(), key=natural_order)}
