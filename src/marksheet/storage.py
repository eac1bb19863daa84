"""Writing that leaves either the old file or the new one, never a part, and nothing behind after a kill."""

import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import BinaryIO

from marksheet.errors import MarksheetError

if sys.platform != "win32":
    import fcntl

Content = bytes | Iterator[bytes]
_DRAFT = ".marksheet-{}.tmp"
_SCRATCH, _IN_USE = "marksheet-", ".marksheet-in-use"
# Where files cannot be locked, only its age shows that a draft's writer is gone.
_SECONDS_UNTIL_ABANDONED = 3600


def replace_files(contents: Mapping[Path, Content]) -> None:
    """Write every file in full before any takes its place, so that a full disk changes nothing."""
    for folder in {path.parent for path in contents}:
        _remove_abandoned_drafts(folder)
    drafts = {}
    try:
        with ExitStack() as stack:
            for path, content in contents.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                drafts[path] = stack.enter_context(_draft(path.parent, content))
            for path, draft in drafts.items():
                draft.replace(path)
    except OSError as error:
        raise MarksheetError(f"{path} cannot be written: {error.strerror}.") from None


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder. One that a killed build left, with its copies of the rows, is removed by the next."""
    for lock in Path(gettempdir()).glob(f"{_SCRATCH}*/{_IN_USE}"):
        # One that is locked, gone or another user's is left alone.
        with suppress(OSError), lock.open("r+b") as file:
            if _lock(file, wait=False):
                shutil.rmtree(lock.parent)
    with TemporaryDirectory(prefix=_SCRATCH) as name, Path(name, "lock").open("xb") as file:
        if _lock(file, wait=True):
            Path(name, "lock").rename(Path(name, _IN_USE))
        yield Path(name)


def write_durably(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        _write(file, content)


def _write(file: BinaryIO, content: Content) -> None:
    file.writelines([content] if isinstance(content, bytes) else content)
    file.flush()
    os.fsync(file.fileno())


@contextmanager
def _draft(folder: Path, content: Content) -> Iterator[Path]:
    """A file that stays locked while it is in use. The system frees the lock of a process that is killed."""
    while True:
        draft = folder / _DRAFT.format(secrets.token_hex(6))
        try:
            with draft.open("xb") as file:
                is_locked = _lock(file, wait=True)
                # Another build may have taken it for abandoned just before it was locked.
                if not draft.exists():
                    continue
                _write(file, content)
                if not is_locked:
                    file.close()  # Windows renames no open file
                yield draft
                return
        finally:
            if draft.exists():
                draft.unlink()


def _remove_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(_DRAFT.format("[0-9a-f]" * 12)):
        # One that is locked, gone or another user's is left alone.
        with suppress(OSError), draft.open("r+b") as file:
            if _lock(file, wait=False):
                draft.unlink()
            elif time.time() - draft.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                file.close()
                draft.unlink()


def _lock(file: BinaryIO, wait: bool) -> bool:
    """False where the system has no such locks. Without `wait`, a lock that is held raises BlockingIOError."""
    if sys.platform == "win32":
        return False
    try:
        fcntl.flock(file, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise
    except OSError:
        return False
    return True
