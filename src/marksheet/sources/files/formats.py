"""Which reader a file gets."""

from collections.abc import Sequence
from pathlib import Path

from marksheet.config.schema import File
from marksheet.errors import MarksheetError
from marksheet.sources.database import Database
from marksheet.sources.files.binary import NumpyArray, Parquet
from marksheet.sources.files.delimited import Delimited
from marksheet.sources.files.json_records import JsonRecords
from marksheet.sources.files.text import is_gzipped
from marksheet.sources.names import Wanted
from marksheet.sources.table import Table

_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_UNSUPPORTED = (".pkl", ".pickle", ".pt", ".pth", ".npz", ".h5", ".feather", ".arrow", ".zip", ".bz2", ".xz", ".rds")


def suffix_of(path: Path) -> str:
    return (path.with_suffix("") if is_gzipped(path) else path).suffix.lower()


def open_file(database: Database, path: Path, options: File, wanted: Sequence[Wanted]) -> Table:
    suffix = suffix_of(path)
    if not path.stat().st_size:
        raise MarksheetError(f"{path} is empty.")
    if suffix in _UNSUPPORTED:
        raise MarksheetError(
            f"{path}: {suffix} files are not read. Save it as CSV, JSON Lines, Parquet, Excel or .npy."
        )
    if suffix in (".parquet", ".pq"):
        return Parquet(database, path)
    if suffix == ".npy":
        return NumpyArray(database, path)
    if suffix in (".json", ".jsonl", ".ndjson"):
        return JsonRecords(database, path, options)
    if suffix in _WORKBOOKS:
        from marksheet.sources.files.workbook import Workbook

        return Workbook(database, path, options, wanted)
    return Delimited(database, path, options, wanted, suffix)
