"""SHA-256 of the input files, and the checksums of gzipped ones, worked out while DuckDB reads them."""

import gzip
import hashlib
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from marksheet.errors import MarksheetError
from marksheet.readers.files.text import gzip_explained, is_gzipped

_CHUNK_BYTES = 8_000_000


@contextmanager
def hashing(paths: Iterable[Path]) -> Iterator[Callable[[Path], str]]:
    """Yields a function that waits for one file's digest. Leaving early stops the work."""
    stopped = threading.Event()

    def digest(path: Path) -> str:
        state = hashlib.sha256()
        with path.open("rb") as file:
            while not stopped.is_set() and (chunk := file.read(_CHUNK_BYTES)):
                state.update(chunk)
        if is_gzipped(path):
            # DuckDB does not look at the checksum. Python does, on reaching the end.
            with gzip_explained(path), gzip.open(path) as unpacked:
                while not stopped.is_set() and unpacked.read(_CHUNK_BYTES):
                    pass
        return state.hexdigest()

    with ThreadPoolExecutor(1) as pool:
        digests = {path: pool.submit(digest, path) for path in dict.fromkeys(paths)}
        try:
            yield lambda path: digests[path].result()
        except MarksheetError:
            # Damage is the likelier cause of whatever else looks wrong.
            for path in filter(is_gzipped, digests):
                digests[path].result()
            raise
        finally:
            stopped.set()


@dataclass(frozen=True)
class SourceFile:
    name: str
    sha256: str
    is_truth: bool = False
