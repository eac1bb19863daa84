"""Rows that are not single examples: headers, notes and totals."""

import re
from collections import Counter
from collections.abc import Iterator

from marksheet.config.schema import Settings
from marksheet.counting.cells import RawCells, totals
from marksheet.errors import MarksheetError, quoted
from marksheet.sources.columns import Sources
from marksheet.sources.source import Source
from marksheet.spelling import Vocabulary, clean, loose, loose_name, whole_number

TOTAL = re.compile(r"((grand |sub)?totals?|sum|all):?", re.IGNORECASE)
ENOUGH_TO_STAND_OUT = 30  # examples, among which one odd row is no longer likely chance
# Where both columns have one heading, a class of that name is told from a header by being more common than this.
_MOST_HEADERS = 1 / 20


def refuse_stray_rows(cells: RawCells, sources: Sources, settings: Settings) -> None:
    """Only undeclared values are suspects, so `labels` settles any doubt."""
    declared = Vocabulary(
        [*(settings.labels or {}), *settings.recode.actual, *settings.recode.predicted, *settings.blank]
    )
    for role, raw, problem in _suspects(cells, sources, settings):
        if not declared.find(clean(raw)):
            source = sources.truth if role == "actual" else sources.predictions
            raise MarksheetError(
                f"{_place_of(source, role, raw)}: {quoted(clean(raw))} {problem}. Mend or remove the row or, if it is "
                "a class, declare it in `labels`."
            )


def _suspects(cells: RawCells, sources: Sources, settings: Settings) -> Iterator[tuple[str, str, str]]:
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
    if settings.labels is None and (raw := _row_apart(cells, actual, predicted)):
        yield "actual", raw, "has no class in common with any other row, so it looks like a header, a note or a total"


def _has_open_quote(value: str) -> bool:
    return "\n" in value or "\r" in value or (value.startswith('"') and value.count('"') == 1)


def _repeated_header(cells: RawCells, actual: Counter[str], sources: Sources) -> str:
    """A column may be named after a class, as `spam` often is, so both values must be their column's heading."""
    ours, theirs = sources.truth.heading("actual"), sources.predictions.heading("predicted")
    suspects = {raw for raw in actual if ours and loose_name(raw) == ours and whole_number(clean(raw)) is None}
    for (truth, answer), n in cells.items():
        is_always = truth in suspects and n == actual[truth] and loose_name(answer) == theirs
        if is_always and (ours != theirs or n / cells.total() < _MOST_HEADERS):
            return truth
    return ""


def _row_apart(cells: RawCells, actual: Counter[str], predicted: Counter[str]) -> str:
    """The actual value of a lone row whose two values occur nowhere else, where that is unusual."""
    once = [raw for raw, n in actual.items() if n == 1 and clean(raw)]
    actual_keys, predicted_keys = ({loose(clean(raw)) for raw in side} for side in (actual, predicted))
    for (truth, answer), n in cells.items():
        if n == 1 and actual[truth] == 1 and loose(clean(truth)) not in predicted_keys:
            is_new_answer = bool(clean(answer)) and predicted[answer] == 1 and loose(clean(answer)) not in actual_keys
            stands_out = len(once) == 1 and cells.total() >= ENOUGH_TO_STAND_OUT
            if TOTAL.fullmatch(clean(truth)) or (is_new_answer and stands_out):
                return truth
    return ""


def _place_of(source: Source, role: str, value: str) -> str:
    """Where a user finds the first row that has this value."""
    first = f"""SELECT row FROM (SELECT row_number() OVER () - 1 AS row, {role} FROM source)
        WHERE {role} = {source.database.bind(value)} LIMIT 1"""
    for table in source.tables:
        for (row,) in source.query(table, first, [role]):
            return table.place(row)
    return str(source)
