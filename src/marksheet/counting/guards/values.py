"""Values that are not classes: ids, probabilities, other codes, and spellings that could be one class or two."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from marksheet import limits
from marksheet.counting.cells import Places, RawCells
from marksheet.errors import MarksheetError, listed, quoted, quoted_list
from marksheet.sources.source import Source
from marksheet.spelling import loose, natural_order, whole_number
from marksheet.stats.tally import Tally

_A_FEW = 5
# A poor model also predicts values that are never actual, but not this many times as many, in this share of its rows.
_TIMES_AS_MANY_VALUES = 4
_MOST_ROWS = 0.8
# Real classes repeat: this many values, in hardly more rows, are ids.
_MANY_VALUES = 20
_NEARLY_ALL = 0.9
# A few foreign values in over this share of the answers are the classes under other names.
_SHARE_OF_OTHER_CODES = 1 / 5
_TOO_MANY_TO_BE_TYPOS = 50
_FRACTION = re.compile(r"-?[0-9]*[.,][0-9]*[1-9][0-9]*([eE]-[0-9]+)?|[0-9]e-[0-9]+")


def refuse_wrong_column(actual: Counter[str], predicted: Counter[str], places: Places) -> None:
    """Without `labels`, ids and probabilities would each become a class."""
    known = set(map(loose, actual))
    foreign = Counter({value: n for value, n in predicted.items() if loose(value) not in known})
    fractions = sum(n for value, n in foreign.items() if _FRACTION.fullmatch(value))
    are_probabilities = 2 * fractions > predicted.total() and not any(map(_FRACTION.fullmatch, actual))
    has_far_more_values = len(foreign) > _TIMES_AS_MANY_VALUES * max(len(actual), _A_FEW)
    if are_probabilities or (has_far_more_values and foreign.total() > _MOST_ROWS * predicted.total()):
        raise MarksheetError(
            f"{places.predicted} holds {quoted_list(sorted(foreign)[:_A_FEW])} and other values that are never actual. "
            "It is probably an id or probability column: check columns.predicted, or give scores as columns.score. "
            "If they are free-text answers, declare `labels` and set `unknown_predictions: wrong`."
        )
    if hardly_repeat(len(actual), actual.total()) and len(actual) >= _TIMES_AS_MANY_VALUES * len(predicted):
        raise MarksheetError(
            f"{places.actual} has {len(actual):,} different values in {actual.total():,} rows. It is probably an id or "
            "probability column: check columns.actual. If they are classes, declare `labels`."
        )


def hardly_repeat(values: int, rows: int) -> bool:
    return values >= _MANY_VALUES and values >= _NEARLY_ALL * rows


def refuse_no_truth(cells: RawCells, labelled: RawCells, places: Places) -> None:
    if not labelled:
        problem = "every actual class is empty" if cells.total() else "there are no rows"
        raise MarksheetError(f"{places.actual}: {problem}, so there is nothing to score.")


def refuse_unsaved_formulas(source: Source, tally: Tally, off_list: int) -> None:
    """A workbook written by a program holds its formulas, but not their results."""
    if source.tables[0].sheet and tally.unanswered == tally.total and not off_list:
        raise MarksheetError(
            f"{source.where('predicted')} is empty. If it holds formulas, open the workbook and save it again."
        )


def refuse_odd_values(values: Iterable[str], where: str, role: str) -> None:
    spellings = defaultdict(list)
    for value in sorted(values):
        if len(value) > limits.LABEL_LENGTH:
            raise MarksheetError(
                f"{where}: the value {quoted(value)} is longer than a label may be ({limits.LABEL_LENGTH} characters). "
                f"It is probably a column of text: check columns.{role}."
            )
        spellings[loose(value)].append(value)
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
        many = " So many values suggest an id or probability column." if are_many else ""
        raise MarksheetError(
            f"{where} holds values outside `labels`: {values}. The labels are {quoted_list(names)}.{many} "
            f"Add the values to `labels`, map them with `recode`{other_fix}."
        )


def refuse_different_codes(actual: Counter[str], pairs: RawCells, labels: Mapping[str, str | None], where: str) -> None:
    classes = {labels[value] or value for value in actual}
    answers: Counter[str] = Counter()
    for (_, value), n in pairs.items():
        answers[labels[value] or value] += n
    foreign = Counter({value: n for value, n in answers.items() if value not in classes})
    if not foreign.total() or classes <= answers.keys():
        return
    commonest = sum(n for _, n in foreign.most_common(_A_FEW))
    has_other_names = commonest / answers.total() > _SHARE_OF_OTHER_CODES
    hardly_ever_matches = foreign.total() > _NEARLY_ALL * answers.total()
    if has_other_names or hardly_ever_matches or _is_shifted(actual, pairs):
        raise MarksheetError(
            f"{where} seems to be coded differently from the truth. "
            f"Actual values: {quoted_list(sorted(classes, key=natural_order))}. "
            f"Predicted values: {quoted_list(sorted(answers, key=natural_order))}. "
            "Map one to the other with `recode: {predicted: {from: to}}`. If the values are right as they are, list "
            "them all in `labels`."
        )


def _rows(n: int) -> str:
    return "1 row" if n == 1 else f"{n:,} rows"


def _is_shifted(actual: Counter[str], pairs: RawCells) -> bool:
    """Whether one column counts its classes from 0 and the other from 1, or the like."""
    numbers = {value: whole_number(loose(value)) for value in {*actual, *(answer for _, answer in pairs)}}
    codes = {value: number for value, number in numbers.items() if number is not None}
    truths = {codes[value] for value in actual if value in codes}
    answers = {codes[answer] for _, answer in pairs if answer in codes}
    if not truths or not answers:
        return False
    step = min(answers) - min(truths)
    gaps: Counter[int] = Counter()
    for (truth, answer), n in pairs.items():
        if truth in codes and answer in codes:
            gaps[codes[answer] - codes[truth]] += n
    # A class that is never predicted breaks the likeness of the two sets, but not of the rows.
    rows_are_shifted = max(gaps[1], gaps[-1]) > max(pairs.total() / 2, 2 * gaps[0])
    return rows_are_shifted or (step != 0 and answers == {truth + step for truth in truths})
