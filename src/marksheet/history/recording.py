"""Add a run to the history. A run appears by one rename, and is never touched again."""

import hashlib
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from marksheet.errors import MarksheetError
from marksheet.history.manifest import CHECKSUM, MANIFEST, Manifest, StoredFile
from marksheet.history.past import Past
from marksheet.history.series import REFERENCE_SUFFIX, Series, checksum
from marksheet.render.data import SCHEMA_VERSION
from marksheet.report import Report
from marksheet.storage import replace_files, write_durably
from marksheet.version import __version__

# A reference always keeps its predictions. Other runs keep them while they are small, to pair with the next night.
_MOST_ANSWERS_KEPT = 1_000_000
_DRAFT = ".draft"
_FOR_GIT = {".gitignore": b".lock\n.draft/\n.marksheet-*.tmp\n", ".gitattributes": b"* -text\n"}


@contextmanager
def locked(history: Path) -> Iterator[None]:
    """One recording at a time, from reading the reference to writing the index. A killed process frees the lock."""
    from filelock import FileLock

    history.mkdir(parents=True, exist_ok=True)
    with FileLock(history / ".lock"):
        replace_files({history / name: text for name, text in _FOR_GIT.items() if not (history / name).exists()})
        yield


def record(
    series: Series, config: str, report: Report, pasts: Mapping[str, Past], documents: Mapping[str, bytes], accept: bool
) -> Path:
    files, evaluations = dict(documents), {}
    for number, evaluation in enumerate(report.evaluations, 1):
        past = pasts[evaluation.name]
        is_reference = accept or (report.passed and past.reference_name is None)
        answers = None
        if past.rows.has_examples and (is_reference or evaluation.result.counts.total <= _MOST_ANSWERS_KEPT):
            answers = f"predictions-{number}.parquet"
            files[answers] = past.rows.answers()
        evaluations[evaluation.name] = past.stored(evaluation, is_reference, answers)
    manifest = Manifest(
        schema_version=SCHEMA_VERSION,
        version=__version__,
        title=report.title,
        date=report.date,
        passed=report.passed,
        config=config,
        gates_checked=sum(gate.status != "skipped" for _, gate in report.gates),
        gates_skipped=sum(gate.status == "skipped" for _, gate in report.gates),
        evaluations=evaluations,
        files={
            name: StoredFile(size=len(data), sha256=hashlib.sha256(data).hexdigest()) for name, data in files.items()
        },
    )
    suffix = REFERENCE_SUFFIX * any(each.is_reference for each in evaluations.values())
    folder = series.folder / f"{series.next_number:06}-{report.date.date()}{suffix}"
    text = manifest.model_dump_json(indent=1).encode()
    _write_folder(folder, files | {MANIFEST: text, CHECKSUM: checksum(text)})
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
