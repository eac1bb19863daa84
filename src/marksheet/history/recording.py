"""Find a report's place in the history, and add a run to it.

A run appears by one rename, and is never touched again.
"""

import hashlib
import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.history.manifest import CHECKSUM, FORMAT_VERSION, MANIFEST, Manifest, StoredFile
from marksheet.history.runs import REFERENCE_SUFFIX
from marksheet.history.series import Series, checksum, is_series
from marksheet.spelling import path_as_text, text_as_path
from marksheet.storage import replace_files, write_durably
from marksheet.version import __version__

# A reference always keeps its predictions. Other runs keep them while they are small, to pair with the next night.
MOST_ANSWERS_KEPT = 1_000_000
_DRAFT = ".draft"
_FOR_GIT = {".gitignore": b".lock\n.draft/\n.marksheet-*.tmp\n", ".gitattributes": b"* -text\n"}


@dataclass(frozen=True)
class ReportFolder:
    history: Path
    folder: Path  # this report's
    config: str  # the config's path from the history
    is_named: bool  # by history_name


def find_report_folder(history: Path, path: Path, history_name: str | None) -> ReportFolder:
    # Configs of one name in different folders are different reports, and a checkout may be anywhere.
    place = Path(os.path.relpath(path, history))
    digest = hashlib.sha256(os.fsencode(place.with_suffix("").as_posix())).hexdigest()[:8]
    name = history_name or f"{re.sub(r'[^A-Za-z0-9_-]+', '_', path.stem)[:60]}-{digest}"
    return ReportFolder(history, history / text_as_path(name), path_as_text(place.as_posix()), history_name is not None)


def refuse_rival_references(series: Series, evaluations: Sequence[str]) -> None:
    """Dates can be backfilled and clocks differ, so nothing tells which of two branches accepted its reference last."""
    for name in evaluations:
        if len(rivals := series.references(name)) > 1:
            raise MarksheetError(
                f"{quoted(name)} has {len(rivals)} reference runs in {series.folder}, as after a merge of histories: "
                f"{quoted_list(rivals)}. To settle it, build with --record --accept on the predictions that should be "
                "the reference."
            )


def refuse_lost_reference(
    place: ReportFolder, series: Series, evaluations: Sequence[str], gated: Sequence[str]
) -> None:
    """After a move or a new name, gates would be skipped as on a first run, and a regression become the reference."""
    unreferenced = [name for name in gated if series.reference(name) is None]
    if not unreferenced:
        return
    restart = "To start afresh, use --record --accept."
    if runs := series.runs():
        recorded = runs[-1].manifest.evaluations
        gone = recorded.keys() - set(evaluations)
        if gone and (new := [name for name in unreferenced if name not in recorded]):
            raise MarksheetError(
                f"The history has no runs of {quoted(new[0])}, but has runs of {quoted_list(sorted(gone))}. "
                f"If it is the same model, give it that `name`. {restart}"
            )
    elif not place.is_named:
        for folder in filter(is_series, sorted(place.history.iterdir())):
            for run in Series(folder).runs()[-1:]:
                is_orphan = not Path(os.path.normpath(place.history / text_as_path(run.manifest.config))).exists()
                if is_orphan and run.manifest.evaluations.keys() & set(unreferenced):
                    raise MarksheetError(
                        f"{place.history} has no runs of this config, but has runs of {run.manifest.config}, which is "
                        f"gone. If this is that config, set `history_name: {folder.name}`. {restart}"
                    )


@contextmanager
def locked(history: Path) -> Iterator[None]:
    """One recording at a time, from reading the reference to writing the index. A killed process frees the lock."""
    from filelock import FileLock

    history.mkdir(parents=True, exist_ok=True)
    with FileLock(history / ".lock"):
        replace_files({history / name: text for name, text in _FOR_GIT.items() if not (history / name).exists()})
        yield


def add_run(series: Series, files: Mapping[str, bytes], **described: Any) -> Path:
    """`described` holds the Manifest's keys that tell of the report."""
    checks = {name: StoredFile(size=len(data), sha256=hashlib.sha256(data).hexdigest()) for name, data in files.items()}
    manifest = Manifest(schema_version=FORMAT_VERSION, version=__version__, files=checks, **described)
    suffix = REFERENCE_SUFFIX if any(each.is_reference for each in manifest.evaluations.values()) else ""
    folder = series.folder / f"{series.next_name(manifest.date)}{suffix}"
    text = manifest.model_dump_json(indent=1).encode()
    _write_folder(folder, {**files, MANIFEST: text, CHECKSUM: checksum(text)})
    return folder


def _write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    draft = folder.with_name(_DRAFT)
    shutil.rmtree(draft, ignore_errors=True)
    try:
        draft.mkdir(parents=True)
        for name, content in files.items():
            write_durably(draft / name, content)
        _sync(draft)
        draft.rename(folder)
        _sync(folder.parent)
    except OSError as error:
        raise MarksheetError(f"The run cannot be recorded in {folder.parent}: {error.strerror}.") from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _sync(folder: Path) -> None:
    """Make the folder's entries survive a power cut. Windows has no such call."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
