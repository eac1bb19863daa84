"""Input that can be counted, but only into a wrong number."""

import re
from collections import Counter
from collections.abc import Mapping

from marksheet.config.schema import Settings
from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.inputs.names import Wanted
from marksheet.inputs.source import RawCells, Source
from marksheet.spelling import Vocabulary, clean, loose, natural_order, whole_number

_A_FEW = 5
_FRACTION = re.compile(r"-?[0-9]*[.,][0-9]*[1-9][0-9]*([eE]-[0-9]+)?|[0-9]e-[0-9]+")
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|all):?", re.IGNORECASE)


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


def refuse_rows_that_are_not_examples(cells: RawCells, truth: Source, settings: Settings) -> None:
    """A second header, a row of totals, or a table of counts read as one example a row."""
    column = truth.columns["actual"]
    declared = Vocabulary([*(settings.labels or {}), *settings.recode.actual, *settings.blank])
    answers = {loose(clean(predicted)) for _, predicted in cells}
    heading = truth.names[column]
    for (raw, _), n in cells.items():
        value = clean(raw)
        if n == 1 and _TOTAL.fullmatch(value) and loose(value) not in answers and not declared.find(value):
            problem = "looks like a row of totals"
        elif value and value == heading and not declared.find(value):
            problem = "repeats the header, as when files are pasted together"
        else:
            continue
        raise MarksheetError(
            f"{truth.place_of('actual', raw)}: the row with {quoted(value)} {problem}. "
            "Remove it, or declare `labels` if it is a class."
        )
    counted = [index for index in Wanted("count").among(truth.names) if index not in truth.columns.values()]
    if counted and "count" not in truth.columns and len(cells) == cells.total() > 1:
        name = truth.names[counted[0]]
        raise MarksheetError(
            f"{truth} looks like a table of counts: it has a column {quoted(name)}, and no pair of classes repeats. "
            f"Set `columns: {{count: {name}}}`, or rename the column if each row is one example."
        )


def refuse_total_of_counts(source: Source, settings: Settings) -> None:
    """A row that totals the others would double every count. SQL's ROLLUP and CUBE add subtotals as well."""
    database, table = source.database, source.staged
    total = database.value(f"SELECT sum(n) FROM {table}")
    declared = Vocabulary(settings.labels or {})
    predicted = "predicted" if "predicted" in source.columns else "''"
    suspects = f"""SELECT rowid, actual, n FROM {table} t WHERE n > 0 AND {total} IN (2 * n, 3 * n, 4 * n)
        AND (trim(actual) <> '' OR trim({predicted}) = '')
        AND (trim(actual) = '' OR (SELECT count(*) FROM {table} WHERE t.actual IN (actual, {predicted})) = 1)"""
    for row, actual, n in database.rows(suspects):
        value = clean(actual)
        is_last_of_several = row == source.size - 1 > 2 and total == 2 * n
        if not declared.find(value) and (not value or _TOTAL.fullmatch(value) or is_last_of_several):
            raise MarksheetError(
                f"{source.place(row)}: this row's count of {n:,} is the total of the other rows, so every example "
                "would be counted again. Remove the row, or declare `labels` if it is a class."
            )
