"""Digests of the input files, and the check that none changes while a build reads it."""

import gzip
import hashlib
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError
from marksheet.readers.files.paths import input_paths
from marksheet.readers.files.text import gzip_explained, is_gzipped

_CHUNK_BYTES = 8_000_000
_Stamps = dict[Path, tuple[int, ...]]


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


@contextmanager
def unchanged_inputs(evaluations: Sequence[Evaluation], folder: Path) -> Iterator[None]:
    before = _stamps(evaluations, folder)
    try:
        yield
    except Exception:
        # A change is the likelier cause of whatever else went wrong.
        _refuse_changes(before, _stamps(evaluations, folder))
        raise
    _refuse_changes(before, _stamps(evaluations, folder))


def _stamps(evaluations: Sequence[Evaluation], folder: Path) -> _Stamps:
    # A copy can keep the size and the time of modification, but not the time of the inode's change.
    stats = {path: path.stat() for path in input_paths(evaluations, folder)}
    return {path: (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for path, stat in stats.items()}


def _refuse_changes(before: _Stamps, after: _Stamps) -> None:
    for path in before | after:
        if before.get(path) != after.get(path):
            event = "appeared" if path not in before else "was removed" if path not in after else "changed"
            raise MarksheetError(f"{path} {event} during the build. Build again once nothing writes there.") from None
