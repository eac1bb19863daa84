"""The format `mistakes`: a CSV of every wrong row. DuckDB writes it, so no row passes through Python."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from marksheet.counting.evaluations import EvaluationCounts
from marksheet.counting.mistakes.table import Mistakes
from marksheet.errors import MarksheetError, quoted
from marksheet.readers.database import Database
from marksheet.spelling import path_as_text

_HEADINGS = ["evaluation", "id", "actual", "predicted", "confidence", "change"]
FIRST_BYTES = ",".join(_HEADINGS).encode("utf-8-sig")
_LONGEST_CELL = 32_000  # Excel spills what is longer than 32,767 characters into the next row
_CHUNK_BYTES = 1_000_000


def refuse_unlistable(counted: EvaluationCounts) -> None:
    settings = counted.settings
    if not settings.has_labels:
        raise MarksheetError(f"{quoted(settings.name)} has no labels, so there are no `mistakes` to list.")
    if settings.columns.count:
        raise MarksheetError(f"The rows of {quoted(settings.name)} are counts, so there are no `mistakes` to list.")
    if not (counted.table.sources.predictions.has_order or settings.examples):
        raise MarksheetError("Spark keeps rows in no fixed order, so `mistakes` needs `examples` and columns.id.")


def list_mistakes(every: Sequence[Mistakes]) -> Iterator[bytes]:
    database = every[0].database
    shown = list(dict.fromkeys(name for each in every for name in each.values.values()))
    design = list(dict.fromkeys(name for each in every for name in _of_design(each)))
    own = [*_HEADINGS, *design]
    headings = [*own, *(f"{name} (shown)" if name.lower() in own else name for name in shown)]
    files = [_copy(database, "SELECT " + ", ".join(_as_text(database.bind(each)) for each in headings))]
    files += [_copy(database, _rows(each, design, shown)) for each in every]
    return _joined(files)


def _of_design(mistakes: Mistakes) -> dict[str, str]:
    """SQL for the columns that only some tests have, by heading."""
    sampling = mistakes.rows.sampling
    repeat = {"repeat": _as_text(mistakes.rows.repeat_name("own"))} if sampling.repeats else {}
    return repeat | ({"weight": "own.sample_weight"} if sampling.columns.has_weights else {})


def _rows(mistakes: Mistakes, design: Sequence[str], shown: Sequence[str]) -> str:
    database, table = mistakes.database, mistakes.rows

    def named(column: str) -> str:
        return table.as_text(table.named(table.comparable(column), mistakes.names))

    roles = {name: f"own.{role}" for role, name in mistakes.values.items()}
    first = [database.bind(mistakes.counted.settings.name), "name", named("class"), named("answer")]
    columns = [*map(_as_text, first), "round(confidence, 12)", "change"]
    columns += [_of_design(mistakes).get(name, "NULL") for name in design]
    columns += [_as_text(roles[name]) if name in roles else "NULL" for name in shown]
    return f"SELECT {', '.join(columns)} FROM ({mistakes.described(mistakes.table)}) ORDER BY place, name, class"


def _as_text(value: str) -> str:
    """A spreadsheet would take these first characters for a formula's."""
    text = f"nullif(left({value}, {_LONGEST_CELL}), '')"
    return f"if(left(ltrim({value}), 1) IN ('=', '+', '-', '@', chr(9), chr(13)), chr(39) || {text}, {text})"


def _copy(database: Database, query: str) -> Path:
    path = database.scratch_file(".csv")
    database.rows(
        f"COPY ({query}) TO {database.bind(path_as_text(path))} (FORMAT csv, HEADER false, NEW_LINE '\\r\\n')"
    )
    return path


def _joined(files: Sequence[Path]) -> Iterator[bytes]:
    yield "\N{BYTE ORDER MARK}".encode()  # or Excel would not take it for UTF-8
    for path in files:
        with path.open("rb") as file:
            yield from iter(lambda: file.read(_CHUNK_BYTES), b"")
