"""Text files, gzipped or not."""

import gzip
import itertools
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from marksheet.errors import MarksheetError, Question


def is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def file_options(path: Path) -> str:
    return f"compression = '{'gzip' if is_gzipped(path) else 'none'}', hive_partitioning = false"


def is_utf8(encoding: str) -> bool:
    return encoding.lower().replace("_", "-") in ("utf-8", "utf8", "utf-8-sig")


@contextmanager
def gzip_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise MarksheetError(f"{path} is not a whole gzip file: {error}.") from None


def first_bytes(path: Path, size: int) -> bytes:
    with gzip_explained(path), gzip.open(path) if is_gzipped(path) else path.open("rb") as file:
        return file.read(size)


@contextmanager
def open_text(path: Path, encoding: str, skip: int = 0) -> Iterator[TextIO]:
    """The text after its first `skip` lines."""
    codec = "utf-8-sig" if is_utf8(encoding) else encoding
    try:
        with (
            gzip_explained(path),
            gzip.open(path, "rt", encoding=codec) if is_gzipped(path) else path.open(encoding=codec) as file,
        ):
            for _ in itertools.islice(file, skip):
                pass
            yield file
    except UnicodeError:
        raise Question(
            f"{path} is not {encoding} text. State its `encoding`: {{path: {path.name}, encoding: cp1252}} suits most "
            "files from Excel on Windows, and utf-16 those from PowerShell.",
            {
                "Western European, as from Excel on Windows": {"file": {"encoding": "cp1252"}},
                "UTF-16, as from PowerShell": {"file": {"encoding": "utf-16"}},
            },
        ) from None
