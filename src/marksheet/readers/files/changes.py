"""A build reads a file more than once, so it holds only if the file stays the same throughout."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError
from marksheet.readers.files.paths import input_paths

_Stamps = dict[Path, tuple[int, ...]]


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
