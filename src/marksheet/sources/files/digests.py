"""SHA-256 of the input files, worked out while DuckDB reads them."""

import hashlib
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

_CHUNK_BYTES = 8_000_000


@contextmanager
def hashing(paths: Iterable[Path]) -> Iterator[Callable[[Path], str]]:
    """Yields a function that waits for one file's digest. Leaving early stops the work at once."""
    stopped = threading.Event()

    def digest(path: Path) -> str:
        state = hashlib.sha256()
        with path.open("rb") as file:
            while not stopped.is_set() and (chunk := file.read(_CHUNK_BYTES)):
                state.update(chunk)
        return state.hexdigest()

    with ThreadPoolExecutor(1) as pool:
        digests = {path: pool.submit(digest, path) for path in dict.fromkeys(paths)}
        try:
            yield lambda path: digests[path].result()
        finally:
            stopped.set()
