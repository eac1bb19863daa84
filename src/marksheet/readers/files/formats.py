"""Which reader a file gets."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from marksheet.config.sources import File
from marksheet.config.values import InputFormat
from marksheet.errors import MarksheetError
from marksheet.readers.database import Database
from marksheet.readers.files.arff import Arff
from marksheet.readers.files.arrays import NumpyArray
from marksheet.readers.files.delimited import Delimited
from marksheet.readers.files.json_records import JsonRecords
from marksheet.readers.files.matrix import matrix_cells
from marksheet.readers.files.parquet import Parquet
from marksheet.readers.files.paths import find_shards
from marksheet.readers.files.text import first_bytes, is_gzipped
from marksheet.readers.logs import LOG_FORMATS, open_log
from marksheet.readers.names import ColumnRequest
from marksheet.readers.reader import Reader
from marksheet.readers.table import SourceTable

_BYTES_PEEKED = 16
_UNSUPPORTED = (".pkl", ".pickle", ".pt", ".pth", ".npz", ".h5", ".feather", ".arrow", ".zip", ".bz2", ".xz", ".rds")


class FileFormat(NamedTuple):
    suffixes: tuple[str, ...]
    open: Callable[[Database, Path, File, Sequence[ColumnRequest]], Reader]


def _delimited(database: Database, path: Path, options: File, wanted: Sequence[ColumnRequest]) -> Reader:
    return Delimited(database, path, options, wanted, ".csv" if options.format else suffix_of(path))


def _workbook(database: Database, path: Path, options: File, wanted: Sequence[ColumnRequest]) -> Reader:
    # Only a build from a workbook waits for its library.
    from marksheet.readers.files.workbook import Workbook

    return Workbook(database, path, options, wanted)


def _log(database: Database, path: Path, options: File, _: Sequence[ColumnRequest]) -> Reader:
    return open_log(database, path, options, format_of(path, options))


# By the name that `format` takes. A file with any other suffix is read as delimited text.
FILE_FORMATS: dict[InputFormat, FileFormat] = {
    "csv": FileFormat((), _delimited),
    "jsonl": FileFormat((".jsonl", ".ndjson"), partial(JsonRecords, may_be_columns=False)),
    "json": FileFormat((".json",), partial(JsonRecords, may_be_columns=True)),
    "parquet": FileFormat((".parquet", ".pq"), lambda database, path, *_: Parquet(database, path)),
    "xlsx": FileFormat((".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), _workbook),
    "npy": FileFormat((".npy",), lambda database, path, *_: NumpyArray(database, path)),
    "arff": FileFormat((".arff",), lambda database, path, options, _: Arff(database, path, options)),
    **{name: FileFormat(each.suffixes, _log) for name, each in LOG_FORMATS.items()},
}


def suffix_of(path: Path) -> str:
    return (path.with_suffix("") if is_gzipped(path) else path).suffix.lower()


def format_of(path: Path, options: File) -> InputFormat:
    return options.format or _format_by_suffix(path)


def _format_by_suffix(path: Path) -> InputFormat:
    return next((name for name, each in FILE_FORMATS.items() if suffix_of(path) in each.suffixes), "csv")


def open_shards(database: Database, source: File, folder: Path, wanted: Sequence[ColumnRequest]) -> list[SourceTable]:
    """The source's files, with their partitions as columns, and without its empty parts."""
    shards = find_shards(source, folder)
    with_rows = [shard for shard in shards if not (shard.is_part and _is_empty(shard.path))]
    # Where every part is empty, opening one says so.
    shards = with_rows or shards[:1]
    partitions = dict.fromkeys(name for shard in shards for name in shard.partitions)
    tables = []
    for shard in shards:
        table = open_file(database, shard.path, source, wanted)
        for name in partitions:
            if not ColumnRequest("partition", name).among(table.names):
                table.add_constant(name, shard.partitions.get(name, ""))
        tables.append(table)
    return tables


def open_file(database: Database, path: Path, options: File, wanted: Sequence[ColumnRequest]) -> SourceTable:
    suffix, kind = suffix_of(path), format_of(path, options)
    if not path.stat().st_size:
        raise MarksheetError(f"{path} is empty.")
    if suffix in _UNSUPPORTED and options.format is None:
        raise MarksheetError(
            f"{path}: {suffix} files are not read. Save it as CSV, JSON Lines, Parquet, Excel or .npy."
        )
    if options.records is not None and kind not in ("json", "jsonl"):
        raise MarksheetError(f"{path} is not read as JSON, so `records` does not apply to it. Set `format: json`.")
    if options.skip and kind in ("parquet", "npy"):
        raise MarksheetError(f"{path} has no lines, so `skip` does not apply to it.")
    if options.matrix:
        square = SourceTable(FILE_FORMATS[kind].open(database, path, options.model_copy(update={"header": True}), []))
        return SourceTable(matrix_cells(square, options.matrix))
    return SourceTable(FILE_FORMATS[kind].open(database, path, options, wanted), options.decimal)


def _is_empty(path: Path) -> bool:
    start = first_bytes(path, _BYTES_PEEKED)
    is_empty_json = (
        _format_by_suffix(path) in ("json", "jsonl") and len(start) < _BYTES_PEEKED and start.strip() in (b"", b"[]")
    )
    return not start or is_empty_json
