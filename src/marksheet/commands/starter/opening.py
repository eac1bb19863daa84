"""Open the files that `init` is given, and find the options that each needs."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from marksheet.commands.starter.samples import Sample
from marksheet.commands.starter.sides import sides_found
from marksheet.config.schema import File
from marksheet.errors import MarksheetError
from marksheet.sources.database import Database
from marksheet.sources.files.formats import open_shards, suffix_of
from marksheet.sources.files.header import NoHeaderError
from marksheet.sources.files.json_text import keys_of_records, parsed_records
from marksheet.sources.files.paths import find_paths
from marksheet.sources.files.text import open_text
from marksheet.sources.files.workbook import WhichSheetError
from marksheet.sources.names import Wanted
from marksheet.sources.nesting import reach_nested
from marksheet.sources.source import Source

_SIDES = (Wanted("actual"), Wanted("predicted"))
_SHARD = re.compile(r"^part-[0-9]{5}|-[0-9]{5}-of-[0-9]{5}")
_CELLS_PEEKED = 100_000
_MOST_NESTED_FIELDS = 2000


def open_samples(database: Database, paths: Sequence[Path], folder: Path) -> list[Sample]:
    """`folder` is the config's, which its paths start from."""
    samples = []
    for shards in _sources(paths):
        names = [Path(os.path.relpath(path, folder)).as_posix() for path in shards]
        given: dict[str, Any] = {"path": names if len(names) > 1 else names[0]}
        samples.append(_sample(database, names[0], given, folder))
    return samples


def _sources(paths: Sequence[Path]) -> Iterator[list[Path]]:
    """Each file or folder is a source of its own, but for the numbered parts of one."""
    parts: dict[tuple[Path, str], list[Path]] = {}
    found = ([path] if path.is_dir() else find_paths(File(path=[str(path)]), Path()) for path in paths)
    for path in dict.fromkeys(chain.from_iterable(found)):
        shard = _SHARD.search(path.name)
        parts.setdefault((path.parent, path.name[: shard.start()] if shard else path.name), []).append(path)
    yield from parts.values()


def _sample(database: Database, name: str, given: dict[str, Any], folder: Path) -> Sample:
    def opened(**options: Any) -> Source:
        tables = open_shards(database, File.model_validate(given | options), folder, _SIDES)
        fields = tables[0].nested_names()[:_MOST_NESTED_FIELDS]
        for table in tables:
            reach_nested(table, fields)
        return Source(tables)

    first = find_paths(File.model_validate(given), folder)[0]
    if key := _key_of_records(first):
        given = given | {"records": key}
    try:
        source = opened()
    except WhichSheetError as error:
        sheets = []
        for sheet in error.sheets:
            # A sheet of notes need not be a table.
            with suppress(MarksheetError):
                sheets.append(_sample(database, name, given | {"sheet": sheet}, folder))
        most = max(map(sides_found, sheets), default=0)
        fitting = [each for each in sheets if sides_found(each) == most]
        if not most or len(fitting) > 1:
            raise
        return fitting[0]
    except NoHeaderError:
        header = _has_header(opened(header=True), suffix_of(first))
        source = opened(header=bool(header))
        # Where nothing tells, the build asks.
        given = given if header is None else given | {"header": header}
    return Sample.of(name, given, source)


def _key_of_records(path: Path) -> str | None:
    """The key of the longest list of records, in a file that is one JSON object."""
    if suffix_of(path) != ".json":
        return None
    with open_text(path, "utf-8") as file:
        start = file.read(4096)
        try:
            keys = keys_of_records(json.loads(start + file.read())) if start.lstrip().startswith("{") else []
        except json.JSONDecodeError:
            return None

    def length(key: str) -> int:
        return sum(1 for _ in parsed_records(path, File(path=[str(path)], records=key), is_array=False))

    return max(keys, key=length, default=None)


def _has_header(source: Source, suffix: str) -> bool | None:
    """Whether the first row, which the source took for its names, is any."""
    names, table = source.names, source.tables[0]
    rows = table.head(range(len(names)), _CELLS_PEEKED // len(names) + 1)
    comes_again = any(name and name == row[at].strip() for row in rows for at, name in enumerate(names))
    # pandas numbers the columns that have no names, and heads its index with nothing.
    numbered = [str(number) for number in range(len(names))]
    if len(names) > 1 and names == ["", *numbered[:-1]]:
        return True
    if names == numbered:
        return (None if suffix == ".csv" else False) if comes_again else (True if len(names) > 1 else None)
    return not comes_again and not all(re.fullmatch(r"[-+0-9.eE]+", name) for name in names)
