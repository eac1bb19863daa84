"""Columns that can be counted, but only into a wrong number."""

import re
from collections import Counter
from collections.abc import Mapping

from marksheet.errors import MarksheetError, quoted_list
from marksheet.sources.source import RawCells
from marksheet.spelling import loose, natural_order, whole_number

_A_FEW = 5
_FRACTION = re.compile(r"-?[0-9]*[.,][0-9]*[1-9][0-9]*([eE]-[0-9]+)?|[0-9]e-[0-9]+")


def refuse_wrong_column(actual: Counter[str], predicted: Counter[str], actual_at: str, predicted_at: str) -> None:
    """Without `labels`, ids and probabilities would each become a class."""
    known = set(map(loose, actual))
    foreign = Counter({value: n for value, n in predicted.items() if loose(value) not in known})
    fractions = sum(n for value, n in foreign.items() if _FRACTION.fullmatch(value))
    if (fractions * 2 > predicted.total() and not any(map(_FRACTION.fullmatch, actual))) or (
        len(foreign) > 4 * max(len(actual), _A_FEW) and foreign.total() > 0.8 * predicted.total()
    ):
        raise MarksheetError(
            f"{predicted_at} holds {quoted_list(sorted(foreign)[:_A_FEW])} and other values that are never actual. It "
            "is probably an id or probability column: check columns.predicted, or give scores as columns.score. "
            "If they are free-text answers, declare `labels` and set `unknown_predictions: wrong`."
        )
    if len(actual) >= max(20, 0.9 * actual.total(), 4 * len(predicted)):
        raise MarksheetError(
            f"{actual_at} has {len(actual):,} different values in {actual.total():,} rows. It is probably an id or "
            "probability column: check columns.actual. If they are classes, declare `labels`."
        )


def refuse_different_codes(actual: Counter[str], pairs: RawCells, labels: Mapping[str, str | None], where: str) -> None:
    classes = {labels[value] or value for value in actual}
    answers: Counter[str] = Counter()
    for (_, value), n in pairs.items():
        answers[labels[value] or value] += n
    foreign = Counter({value: n for value, n in answers.items() if value not in classes})
    a_few = sum(n for _, n in foreign.most_common(_A_FEW))
    mostly_foreign = a_few * 5 > answers.total() or foreign.total() > 0.9 * answers.total()
    if foreign and classes - answers.keys() and (mostly_foreign or _is_shifted(actual, pairs)):
        raise MarksheetError(
            f"{where} seems to be coded differently from the truth. "
            f"Actual values: {quoted_list(sorted(classes, key=natural_order))}. "
            f"Predicted values: {quoted_list(sorted(answers, key=natural_order))}. "
            "Map one to the other with `recode: {predicted: {from: to}}`. If the values are right as they are, list "
            "them all in `labels`."
        )


def _is_shifted(actual: Counter[str], pairs: RawCells) -> bool:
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
