"""`marksheet init`: a first config, from a look at the files."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from marksheet.config.loading import load_config, stem_of
from marksheet.config.schema import File
from marksheet.counting.guards.undeclared_counts import count_column
from marksheet.counting.rows import match_rows
from marksheet.errors import MarksheetError
from marksheet.render.templating import render
from marksheet.sources.database import Database, open_database
from marksheet.sources.files.formats import open_file, suffix_of
from marksheet.sources.files.header import NoHeaderError
from marksheet.sources.files.paths import find_paths
from marksheet.sources.names import Wanted
from marksheet.sources.opening import open_sources
from marksheet.storage import replace_files, write_durably

_TRUTH_IN_NAME = re.compile(r"true|truth|gold|actual|^y_test\.", re.IGNORECASE)
_PREDICTIONS_IN_NAME = re.compile("pred|submission|model", re.IGNORECASE)
_MOST_LABELS = 30
_ROWS_PEEKED = 100_000


@dataclass(frozen=True)
class Seen:
    path: Path
    names: list[str]
    headerless: bool = False
    count: str | None = None

    def column(self, role: str) -> str | None:
        found = Wanted(role).among(self.names)
        return self.names[found[0]] if len(found) == 1 else None

    @property
    def yaml(self) -> str:
        path = _scalar(Path(os.path.relpath(self.path)).as_posix())
        return f"{{path: {path}, header: false}}" if self.headerless else path


def write_starter(paths: Sequence[Path], config: Path) -> str | None:
    """Write the config, and return what it still needs before it builds, if anything."""
    if config.exists():
        raise MarksheetError(f"{config} exists already, and is never overwritten. Move it, or edit it.")
    with open_database() as database:
        files = [_look_at(database, path) for path in find_paths(File(path=list(map(str, paths))), Path())]
        truth = _truth_among(files)
        predictions = [file for file in files if file is not truth]

        def text(labels: Sequence[str] = (), problem: str | None = None) -> bytes:
            context: dict[str, object] = {
                "truth": truth,
                "columns": _columns(predictions, truth),
                "evaluations": _named(predictions),
            }
            context |= {"labels": labels, "problem": problem, "scalar": _scalar}
            return render("starter.yaml", None, **context).encode()

        write_durably(config, text())
        try:
            found = _labels_found(database, config)
        except MarksheetError as error:
            replace_files({config: text(problem=str(error))})
            return str(error)
    if len(set(found)) == 1 and len(found[0]) <= _MOST_LABELS:
        replace_files({config: text(found[0])})
    return None


def _labels_found(database: Database, config: Path) -> list[tuple[str, ...]]:
    evaluations = load_config(config).evaluations
    opened = open_sources(database, evaluations, config.parent)
    return [match_rows(sources, each).tally.labels for sources, each in zip(opened, evaluations, strict=True)]


def _look_at(database: Database, path: Path) -> Seen:
    wanted = [Wanted("actual"), Wanted("predicted")]
    try:
        table = open_file(database, path, File(path=[str(path)]), wanted)
    except NoHeaderError:
        table = open_file(database, path, File(path=[str(path)], header=False), wanted)
        last = len(table.names) - 1
        first, *others = (value for (value,) in table.head([last], _ROWS_PEEKED))
        # A heading does not come again as a value, except the 0 that pandas writes above an unnamed column.
        could_be_pandas = first == str(last) and suffix_of(path) == ".csv"
        return Seen(path, table.names, headerless=True) if first in others and not could_be_pandas else Seen(path, [])
    sides = {column for side in wanted for column in side.among(table.names)}
    count = count_column(table, sides, set()) if len(sides) == 2 else None
    return Seen(path, table.names, count=None if count is None else table.names[count])


def _truth_among(files: Sequence[Seen]) -> Seen | None:
    if len(files) < 2:
        return None
    unpredicted = [file for file in files if not file.column("predicted")]
    by_column = [file for file in unpredicted if file.column("actual")]
    by_name = [file for file in unpredicted if _TRUTH_IN_NAME.search(file.path.name)]
    by_others_names = [file for file in files if not _PREDICTIONS_IN_NAME.search(file.path.name)]
    for found in (by_column, by_name, by_others_names):
        if len(found) == 1 and found[0] in unpredicted:
            return found[0]
    return None


def _columns(predictions: Sequence[Seen], truth: Seen | None) -> dict[str, str]:
    files = [*predictions, truth] if truth else predictions
    if truth and all(file.headerless and len(file.names) == 2 for file in files):
        return {"id": "1", "actual": "2", "predicted": "2"}
    roles = ["actual", "predicted", "id"] if len(files) > 1 else ["actual", "predicted"]
    counts = {file.count for file in files}
    columns = {"count": count} if len(counts) == 1 and (count := counts.pop()) else {}
    holders = {"actual": [truth] if truth else predictions, "predicted": predictions, "id": files}
    for role in roles:
        names = {file.column(role) for file in holders[role]}
        if len(names) == 1 and (name := names.pop()):
            columns[role] = name
    return columns


def _named(files: Sequence[Seen]) -> dict[str, Seen]:
    by_stem = {stem_of(file.path): file for file in files}
    return by_stem if len(by_stem) == len(files) else {os.path.relpath(file.path): file for file in files}


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"\w[\w./-]*", text) else json.dumps(text, ensure_ascii=False)
