"""Rows that are not single examples: headers, notes and totals."""

import re
from collections import Counter
from collections.abc import Iterator

from marksheet.config.schema import Settings
from marksheet.errors import MarksheetError, quoted
from marksheet.examples.classes import ValueCounts, totals
from marksheet.readers.columns import Sources
from marksheet.readers.names import ColumnRequest
from marksheet.readers.source import Source
from marksheet.spelling import Vocabulary, clean, loose, loose_name, loosest, whole_number

TOTAL = re.compile(r"((grand |sub)?totals?|sum|all):?", re.IGNORECASE)
ENOUGH_TO_STAND_OUT = 30  # examples, among which one odd row is no longer likely chance
# Where both columns have one heading, a class of that name is told from a header by being more common than this.
_MOST_HEADERS = 1 / 20
_RULE = re.compile(r"[-=_:+–—─ ]*[-=_–—─][-=_:+–—─ ]*")
_ENOUGH_TO_ADD_UP = 5  # examples. Among fewer, one class is the sum of the others too often by chance
_MOST_SUMMARIES = 3  # rows: a sum, a number and a mean
_MEAN = re.compile(r"[0-9]+[.,][0-9]+")
_ROUNDING = 0.051  # of a mean that is shown to one decimal


def refuse_stray_rows(cells: ValueCounts, sources: Sources, settings: Settings) -> None:
    """Only undeclared values are suspects, so `labels` settles any doubt."""
    declared = Vocabulary(
        [*(settings.labels or {}), *settings.recode.actual, *settings.recode.predicted, *settings.blank]
    )
    for role, raw, problem in _suspects(cells, sources, settings):
        if not declared.find(clean(raw)):
            source = sources.truth if role == "actual" else sources.predictions
            (place,) = source.places_of(role, [clean(raw)]) or [str(source)]
            raise MarksheetError(
                f"{place}: {quoted(clean(raw))} {problem}. Mend or remove the row or, if it is "
                "a class, declare it in `labels`."
            )


def _suspects(cells: ValueCounts, sources: Sources, settings: Settings) -> Iterator[tuple[str, str, str]]:
    """Each as its column's role, its value, and what it looks like."""
    actual, predicted = totals(cells)
    checked = {"actual": actual}
    # Free text may hold anything, and predictions made from scores are the labels themselves.
    if settings.unknown_predictions == "error" and "predicted" in sources.predictions.columns:
        checked["predicted"] = predicted
    for role, values in checked.items():
        for raw in values:
            if _has_open_quote(clean(raw)):
                yield role, raw, "seems to start with an unclosed quote"
    if raw := _repeated_header(cells, actual, sources):
        yield "actual", raw, "repeats the header, as when files are pasted together"
    if settings.labels is not None:
        return
    if raw := _row_of_dashes(cells, actual):
        yield "actual", raw, "looks like part of a line that is drawn across the table"
    if raw := _row_of_sums(cells, actual, sources.truth):
        yield "actual", raw, "is the sum, the number or the mean of the other rows, so it looks like a total"
    if raw := _row_apart(cells, actual, predicted, sources.truth):
        yield "actual", raw, "has no class in common with any other row, so it looks like a header, a note or a total"


def _has_open_quote(value: str) -> bool:
    return "\n" in value or "\r" in value or (value.startswith('"') and len(value) > 1 and value.count('"') == 1)


def _repeated_header(cells: ValueCounts, actual: Counter[str], sources: Sources) -> str:
    """A column may be named after a class, as `spam` often is, so both values must be their column's heading."""
    ours, theirs = sources.truth.heading("actual"), sources.predictions.heading("predicted")
    suspects = {raw for raw in actual if ours and loose_name(raw) == ours and whole_number(clean(raw)) is None}
    for (truth, answer), n in cells.items():
        is_always = truth in suspects and n == actual[truth] and loose_name(answer) == theirs
        if is_always and (ours != theirs or n / cells.total() < _MOST_HEADERS):
            return truth
    return ""


def _row_of_dashes(cells: ValueCounts, actual: Counter[str]) -> str:
    """Dashes are a class where they meet other classes, or where other classes are signs too, such as + and -."""
    rules = {raw for raw in actual if _RULE.fullmatch(clean(raw))}
    if not rules:
        return ""
    has_other_signs = any(clean(raw) and not any(map(str.isalnum, raw)) for raw in actual.keys() - rules)
    are_apart = all(
        (truth in rules) == bool(_RULE.fullmatch(clean(answer))) for truth, answer in cells if clean(answer)
    )
    is_rare = sum(actual[raw] for raw in rules) == 1 and cells.total() >= ENOUGH_TO_STAND_OUT
    are_long = all(len(clean(raw)) >= len("---") for raw in rules)
    return min(rules) if are_apart and not has_other_signs and (are_long or is_rare) else ""


def _row_of_sums(cells: ValueCounts, actual: Counter[str], source: Source) -> str:
    """The actual value of a row that sums up both columns, as a spreadsheet's last rows do."""
    numbers = {raw: whole_number(loose(clean(raw))) or 0 for raw in actual}
    lone = {truth: answer for truth, answer in cells if actual[truth] == 1}
    means = [raw for raw in lone if _MEAN.fullmatch(clean(raw)) and whole_number(clean(raw)) is None]
    suspects = means + sorted((raw for raw in lone if numbers[raw] > 0), key=lambda raw: -numbers[raw])
    for size in range(1, min(len(suspects), _MOST_SUMMARIES) + 1):
        summaries = suspects[:size]
        truths, answers = totals(Counter({cell: n for cell, n in cells.items() if cell[0] not in summaries}))
        if truths.total() < _ENOUGH_TO_ADD_UP:
            break
        for truth in summaries:
            is_no_class = truth in means or numbers[truth] > 2 * max(numbers[raw] for raw in truths)
            both_sum_up = _sums_up(truth, truths) and (not clean(lone[truth]) or _sums_up(lone[truth], answers))
            if is_no_class and both_sum_up and _is_at_an_end(source, truth, rows=size):
                return truth
    return ""


def _sums_up(raw: str, column: Counter[str]) -> bool:
    """Whether the value is the sum, the number or the mean of the column's values."""
    values = [(loose(clean(value)), n) for value, n in column.items() if clean(value)]
    rows, text = sum(n for _, n in values), clean(raw)
    if whole_number(text) == rows:
        return True
    if not values or any(whole_number(value) is None for value, _ in values):
        return False
    total = sum(int(value) * n for value, n in values)
    is_mean = bool(_MEAN.fullmatch(text)) and abs(float(text.replace(",", ".")) - total / rows) < _ROUNDING
    return is_mean or whole_number(text) == total


def _row_apart(cells: ValueCounts, actual: Counter[str], predicted: Counter[str], source: Source) -> str:
    """The actual value of a lone row that shares no class, where its words or its place give it away."""
    once = [raw for raw, n in actual.items() if n == 1 and clean(raw)]
    stands_out = len(once) == 1 and cells.total() >= ENOUGH_TO_STAND_OUT
    actual_keys, predicted_keys = ({loosest(clean(raw)) for raw in side} for side in (actual, predicted))
    for (truth, answer), n in cells.items():
        if n == 1 and actual[truth] == 1 and loosest(clean(truth)) not in predicted_keys:
            is_no_class = not clean(answer) or loosest(clean(answer)) not in actual_keys
            is_word = any(map(str.isalpha, answer)) and not TOTAL.fullmatch(clean(answer))
            if TOTAL.fullmatch(clean(truth)) and ((is_no_class and not is_word) or _is_at_an_end(source, truth)):
                return truth
            if stands_out and is_no_class and clean(answer) and predicted[answer] == 1:
                is_heading = ColumnRequest("actual").among([truth]) or ColumnRequest("predicted").among([answer])
                if is_heading or _is_at_an_end(source, truth):
                    return truth
    return ""


def _is_at_an_end(source: Source, value: str, rows: int = 1) -> bool:
    """Whether this actual value is in a file's first or last rows."""
    at_an_end = f"""SELECT bool_or(actual = {source.database.bind(value)} AND (row <= {rows} OR row > size - {rows}))
        FROM (SELECT actual, row_number() OVER () AS row, count(*) OVER () AS size FROM source WHERE actual <> '')"""
    return source.has_order and any(source.query(table, at_an_end, ["actual"])[0][0] for table in source.tables)
