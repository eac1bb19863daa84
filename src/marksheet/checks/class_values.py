"""Values that are not classes: ids, probabilities, sets, placeholders, and spellings that could be one class or two."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from marksheet import limits
from marksheet.checks.class_codes import refuse_different_codes
from marksheet.checks.free_text import refuse_free_text
from marksheet.config.schema import Settings
from marksheet.errors import MarksheetError, Question, listed, quoted, quoted_list
from marksheet.examples.classes import (
    ClassValues,
    ColumnDescriptions,
    ValueCounts,
    distinct_answers,
    labels_of,
    refuse_too_many_classes,
)
from marksheet.examples.label_sets import SetColumn
from marksheet.examples.lists import is_written_list, likely_separator
from marksheet.examples.table import Rows
from marksheet.readers.source import Source
from marksheet.spelling import Vocabulary, clean, loosest, natural_order, whole_number

_A_FEW = 5
# A poor model also predicts values that are never actual, but not this many times as many, in this share of its rows.
_TIMES_AS_MANY_VALUES = 4
_MOST_ROWS = 0.8
_ALL_BUT_CHANCE = 0.95  # the share for values that repeat, as a poor model's do
# Real classes repeat: this many values, in hardly more rows, are ids.
_MANY_VALUES = 20
_NEARLY_ALL = 0.9
IGNORE_INDEX = -100  # PyTorch's mark for rows to skip
_NO_LABEL = -1
_SPREADSHEET_ERRORS = ("#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!")
_TOO_MANY_TO_BE_TYPOS = 50
_FRACTION = re.compile(r"-?[0-9]*[.,][0-9]*[1-9][0-9]*([eE]-[0-9]+)?|[0-9]e-[0-9]+")
# As pandas writes a list or a tuple. A range such as "[18, 30)" or "(1, 2]" is a class.
_OF_TEXTS = re.compile(r"""(?s)\[\]|[\[({]\s*(np\.str_\()?["'].*[\])}]""")
_OF_NUMBERS = re.compile(r"\[([0-9., ]|True|False)*\]")
_ROWS_PEEKED, _SHARE_WITH_REPEATS = 10_000, 0.1


def refuse_wrong_column(actual: Counter[str], predicted: Counter[str], places: ColumnDescriptions) -> None:
    """Without `labels`, ids and probabilities would each become a class."""
    known = set(map(loosest, actual))
    foreign = Counter({value: n for value, n in predicted.items() if loosest(value) not in known})
    fractions = sum(n for value, n in foreign.items() if _FRACTION.fullmatch(value))
    are_probabilities = 2 * fractions > predicted.total() and not any(map(_FRACTION.fullmatch, actual))
    has_far_more_values = len(foreign) > _TIMES_AS_MANY_VALUES * max(len(actual), _A_FEW)
    share = _MOST_ROWS if hardly_repeat(len(foreign), foreign.total()) else _ALL_BUT_CHANCE
    if are_probabilities or (has_far_more_values and foreign.total() > share * predicted.total()):
        raise MarksheetError(
            f"{places.predicted} holds {quoted_list(sorted(foreign)[:_A_FEW])} and other values that are never actual. "
            "It is probably an id or probability column: check columns.predicted, or give scores as columns.score. "
            "If they are free-text replies, declare `labels` and set `unknown_predictions: wrong`."
        )
    if hardly_repeat(len(actual), actual.total()) and len(actual) >= _TIMES_AS_MANY_VALUES * len(predicted):
        raise MarksheetError(
            f"{places.actual} has {len(actual):,} different values in {actual.total():,} rows. It is probably an id or "
            "probability column: check columns.actual. If they are classes, declare `labels`."
        )


def hardly_repeat(values: int, rows: int) -> bool:
    return values >= _MANY_VALUES and values >= _NEARLY_ALL * rows


def refuse_placeholders(actual: Counter[str], pairs: ValueCounts, where: str) -> None:
    """Values that usually stand for no label. A negative number is a class among other negative numbers."""
    numbers = {value: whole_number(value) for value in actual}
    negative = {value: number for value, number in numbers.items() if number and number < 0}
    suspects = [value for value in actual if value in _SPREADSHEET_ERRORS]
    if set(negative.values()) <= {_NO_LABEL, IGNORE_INDEX} and set(numbers.values()) != {-1, 1}:
        # A script may copy PyTorch's mark into the predictions of the rows that it skips.
        answers = {whole_number(answer) for truth, answer in pairs if numbers[truth] != IGNORE_INDEX}
        suspects += [value for value, number in negative.items() if number not in answers]
    for value in sorted(suspects):
        raise Question(
            f"{where} holds {value} ({_rows(actual[value])}), which usually marks a row that has no label. Leave those "
            f"out with `blank: [{numbers[value] or json.dumps(value)}]` or, if it is a class, declare it in `labels`.",
            {
                "It means no label": {"blank": [value]},
                "It is a class": {"labels": sorted({*actual, *(answer for _, answer in pairs)}, key=natural_order)},
            },
        )


def refuse_long_values(values: Iterable[str], where: str, role: str) -> None:
    for value in sorted(values):
        if len(value) > limits.LABEL_LENGTH:
            raise MarksheetError(
                f"{where}: the value {quoted(value)} is longer than a label may be ({limits.LABEL_LENGTH} characters). "
                f"It is probably a column of text: check columns.{role}."
            )


def refuse_similar_spellings(values: Iterable[str], where: str) -> None:
    spellings = defaultdict(list)
    for value in sorted(values):
        spellings[loosest(value)].append(value)
    for similar in spellings.values():
        if len(similar) > 1:
            raise MarksheetError(
                f"{where} holds {quoted_list(similar)}, which could be one class or several. "
                "Declare `labels`, listing one spelling to join them or each to keep them apart."
            )


def refuse_unknown(
    totals: Counter[str], labels: Mapping[str, str | None], names: Mapping[str, str], where: str, other_fix: str
) -> None:
    unknown = sorted((value for value in totals if labels[value] is None), key=lambda value: (-totals[value], value))
    if unknown:
        values = listed([f"{quoted(value)} ({_rows(totals[value])})" for value in unknown], most=8)
        are_many = len(unknown) > max(_TOO_MANY_TO_BE_TYPOS, len(names))
        hint = " So many values suggest an id or probability column." if are_many else ""
        if _may_be_places(unknown, names):
            hint = " If the values are their places from 0, name each, as in `labels: {0: cat, 1: dog}`."
        raise MarksheetError(
            f"{where} holds values outside `labels`: {values}. The labels are {quoted_list(names)}.{hint} "
            f"Add the values to `labels`, map them with `recode`{other_fix}."
        )


def _may_be_places(values: Iterable[str], names: Mapping[str, str]) -> bool:
    """As where a framework numbers the classes, and the config lists their names."""
    places = {str(place) for place in range(len(names))}
    return places.issuperset(values) and not any(map(str.isdigit, names))


def _rows(n: int) -> str:
    return "1 row" if n == 1 else f"{n:,} rows"


def check_values(values: ClassValues, settings: Settings) -> None:
    """Before they are matched to classes."""
    if not settings.has_labels:
        _check_predictions(values, settings)
        return
    if not values.actual_totals:
        problem = "every actual class is empty" if values.cells.total() else "there are no rows"
        advice = " If there are no labels yet, set `columns: {actual: false}`." * bool(values.cells.total())
        raise MarksheetError(f"{values.where.actual}: {problem}, so there is nothing to score.{advice}")
    refuse_undeclared_sets(values.actual, settings, values.where.actual)
    if settings.labels is None:
        refuse_placeholders(values.actual_totals, values.pairs, values.where.actual)
        check_undeclared_classes(values.actual_totals, values.predicted_totals, values.where)


def _check_predictions(values: ClassValues, settings: Settings) -> None:
    """With no actual classes to check them against."""
    if settings.labels is None:
        where = values.where.predicted
        if not values.predicted_totals:
            raise MarksheetError(f"{where}: every prediction is empty, so there is nothing to report.")
        check_undeclared_classes(values.predicted_totals, values.predicted_totals, ColumnDescriptions(where, where))


def check_undeclared_classes(actual: Counter[str], predicted: Counter[str], places: ColumnDescriptions) -> None:
    """Without `labels`, every value becomes a class."""
    for role, values, where in zip(ColumnDescriptions._fields, (actual, predicted), places, strict=True):
        refuse_too_many_classes(len(values), where, role)
        refuse_long_values(values, where, role)
    refuse_similar_spellings(actual, places.actual)
    refuse_similar_spellings(distinct_answers(predicted), places.predicted)
    refuse_wrong_column(actual, predicted, places)


def check_classes(values: ClassValues, names: Mapping[str, str], settings: Settings) -> None:
    """The values against the classes that they were matched to."""
    labels, where = labels_of([*values.actual_totals, *values.predicted_totals], names), values.where
    refuse_unknown(values.actual_totals, labels, names, where.actual, ", or list them under `blank`")
    if settings.unknown_predictions == "error":
        other_fix = ", or set `unknown_predictions: wrong` to count them as wrong"
        refuse_unknown(values.predicted_totals, labels, names, where.predicted, other_fix)
    if settings.has_labels and (settings.labels is None or settings.unknown_predictions == "wrong"):
        refuse_different_codes(values.pairs, labels, where.predicted, is_free_text=settings.labels is not None)


def check_undeclared_labels(columns: Sequence[SetColumn], predictions: Source) -> None:
    """The same for the items of sets, unless those are lists of 0 and 1."""
    if any(each.bits for each in columns):
        return
    actual, predicted = columns
    refuse_free_text(actual.totals, predicted.totals, predictions)
    check_undeclared_classes(actual.totals, predicted.totals, ColumnDescriptions(actual.where, predicted.where))
    if actual.totals and predicted.totals and not any(labels_of(predicted.totals, actual.totals).values()):
        raise MarksheetError(
            f"{predicted.where} holds {quoted_list(sorted(predicted.totals))}, and none is ever an actual label. "
            "Map them with `recode`, or declare `labels`."
        )


def check_labels(columns: Sequence[SetColumn], names: Mapping[str, str], settings: Settings) -> None:
    for each in columns if settings.unknown_predictions == "error" else columns[:1]:
        refuse_unknown(each.totals, labels_of(each.totals, names), names, each.where, ", or list them under `blank`")
    if len({each.bits for each in columns} - {0}) > 1:
        raise MarksheetError(
            f"{columns[0].where} holds lists of {columns[0].bits:,} zeros and ones, but {columns[1].where} of "
            f"{columns[1].bits:,}. Both need a place for each label."
        )


def refuse_undeclared_sets(values: Iterable[str], settings: Settings, where: str) -> None:
    """Each spelling of a set would become a class of its own."""
    if settings.task is not None:
        return
    declared = Vocabulary([*(settings.labels or ()), *settings.recode.actual, *settings.blank])
    values = sorted(filter(None, map(clean, values)))
    unknown = [value for value in values if declared.find(value) is None]
    separator = likely_separator([*unknown, *(settings.labels or ())], settings.labels or ())
    if _are_lists(unknown):
        example, keys = max(filter(is_written_list, unknown), key=len), "`task: multilabel`"
    elif separator:
        example = next(value for value in unknown if separator in value)
        keys = f'`task: multilabel` and `separator: "{separator}"`'
    else:
        return
    raise Question(
        f"{where} holds values such as {quoted(example)}, which look like sets of labels. Set {keys} or, if each value "
        "is one class, `task: multiclass`.",
        {
            "Each is a set of labels": {"task": "multilabel"}
            | ({} if _are_lists(unknown) else {"separator": separator}),
            "Each is one class": {"task": "multiclass"},
        },
    )


def _are_lists(values: Collection[str]) -> bool:
    of_texts = sum(bool(_OF_TEXTS.fullmatch(value)) for value in values)
    of_numbers = [value for value in values if _OF_NUMBERS.fullmatch(value)]
    lengths = {len(re.findall("[0-9.]+|True|False", value)) for value in of_numbers}
    # Pairs of numbers throughout are as likely to be ranges.
    return 2 * max(of_texts, len(of_numbers) if lengths != {2} else 0) > len(values)


def refuse_sequences(lists: Rows, where: str) -> None:
    """As sets, tags on the wrong tokens would all be right."""
    rows, with_repeats, of_one_length = lists.database.rows(
        f"""SELECT count(*), count(*) FILTER (list_unique(due) < list_count(due)),
            count(*) FILTER (len(due) = len(given))
        FROM (SELECT actual_set AS due, predicted_set AS given FROM {lists.table}
            WHERE len(due) > 1 AND given IS NOT NULL LIMIT {_ROWS_PEEKED})"""
    )[0]
    if with_repeats > _SHARE_WITH_REPEATS * rows and of_one_length >= _NEARLY_ALL * rows:
        raise MarksheetError(
            f"{where} seems to hold a tag for each token, and not sets of labels: {with_repeats:,} of {rows:,} lists "
            "repeat a value, and the predicted lists are as long as the true ones. Save one row for each token, with "
            "its sentence as columns.cluster. If they are sets, set `duplicate_labels: ignore`."
        )
