"""Two columns that name the same classes in different ways, such as 0–9 against 1–10."""

from collections import Counter
from collections.abc import Mapping

from marksheet.errors import MarksheetError, quoted_list
from marksheet.examples.classes import ValueCounts, totals
from marksheet.spelling import loose, natural_order, whole_number

_NEARLY_ALL = 0.9
# A rare class may well be taken for one that is never actual, but not in this many rows, or this share of them all.
_ROWS_OF_ANOTHER_NAME = 10
_SHARE_OF_OTHER_NAMES = 1 / 5
_ROWS_OF_ANOTHER_NUMBER = 5
_CLASSES_OF_A_SHIFT, _ROWS_OF_A_SHIFT = 3, 20


def refuse_different_codes(
    pairs: ValueCounts, labels: Mapping[str, str | None], where: str, is_free_text: bool
) -> None:
    """With `is_free_text`, the config expects answers that are no class, so their number alone means nothing."""
    cells: ValueCounts = Counter()
    for (truth, answer), n in pairs.items():
        cells[labels[truth] or truth, labels[answer] or answer] += n
    classes, answers = totals(cells)
    is_foreign = {
        answer: labels.get(answer, answer) is None if is_free_text else answer not in classes for answer in answers
    }
    foreign = Counter({answer: n for answer, n in answers.items() if is_foreign[answer]})
    if _are_shifted(cells, foreign, is_free_text) or (
        foreign and not classes.keys() <= answers.keys() and _are_renamed(cells, foreign, is_free_text)
    ):
        raise MarksheetError(
            f"{where} seems to be coded differently from the truth. "
            f"Actual values: {quoted_list(sorted(classes, key=natural_order))}. "
            f"Predicted values: {quoted_list(sorted(answers, key=natural_order))}. "
            "Map one to the other with `recode: {predicted: {from: to}}`. If the values are right as they are, list "
            "them all in `labels`, or under `blank` where they mean no prediction."
        )


def _are_renamed(cells: ValueCounts, foreign: Counter[str], is_free_text: bool) -> bool:
    classes, answers = totals(cells)
    # A class that is never predicted, and a value that stands in for it in most of the rows of each.
    other_names = [
        n
        for (truth, answer), n in cells.items()
        if truth not in answers and answer in foreign and 2 * n > max(classes[truth], answers[answer])
    ]
    repeated = [n for n in other_names if n > 1 or len(classes) == len(answers) == 2]
    are_renamed = (
        sum(repeated) > _SHARE_OF_OTHER_NAMES * cells.total() or max(repeated, default=0) >= _ROWS_OF_ANOTHER_NAME
    )
    if is_free_text:
        # One such value may be how the model declines.
        is_coded_differently = are_renamed and len(repeated) > 1
    else:
        is_coded_differently = are_renamed or foreign.total() > _NEARLY_ALL * cells.total()
    return is_coded_differently or _are_other_numbers(cells, foreign)


def _codes(cells: ValueCounts) -> Counter[tuple[int, int]]:
    """The cells whose values are both whole numbers."""
    numbers = {value: whole_number(loose(value)) for value in set().union(*cells)}
    coded: Counter[tuple[int, int]] = Counter()
    for (truth, answer), n in cells.items():
        if (actual := numbers[truth]) is not None and (predicted := numbers[answer]) is not None:
            coded[actual, predicted] += n
    return coded


def _are_shifted(cells: ValueCounts, foreign: Counter[str], are_declared: bool) -> bool:
    """Whether one column counts its classes from 0 and the other from 1, so that most rows are off by one."""
    has_foreign = any(whole_number(loose(value)) is not None for value in foreign)
    if are_declared and not has_foreign:
        return False
    codes = _codes(cells)
    right = sum(n for (truth, answer), n in codes.items() if truth == answer)
    for step in (1, -1):
        shifted = [n for (truth, answer), n in codes.items() if answer == truth + step]
        # Without a value that is no class, it takes more to tell a shift from a poor model.
        is_telling = has_foreign or (len(shifted) >= _CLASSES_OF_A_SHIFT and sum(shifted) >= _ROWS_OF_A_SHIFT)
        if is_telling and sum(shifted) > max(cells.total() / 2, 2 * right):
            return True
    return False


def _are_other_numbers(cells: ValueCounts, foreign: Counter[str]) -> bool:
    """Whether the predictions are the classes moved along, or have -1 and 1 for 0 and 1."""
    codes = _codes(cells)
    truths, answers = {truth for truth, _ in codes}, {answer for _, answer in codes}
    foreign_numbers = sum(n for value, n in foreign.items() if whole_number(loose(value)) is not None)
    if not truths or not foreign_numbers:
        return False
    if len(truths) == len(answers) == 2 and foreign_numbers >= _ROWS_OF_ANOTHER_NUMBER:
        return True
    right, step = sum(codes[each, each] for each in truths), min(answers) - min(truths)
    return right <= cells.total() / 2 and answers == {truth + step for truth in truths}
