"""Read one report's runs, and find each evaluation's reference among them."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any

from marksheet.errors import MarksheetError
from marksheet.history.manifest import CHECKSUM, FORMAT_VERSION, MANIFEST, REPORT, Manifest, StoredEvaluation
from marksheet.history.runs import REFERENCE_SUFFIX, Fingerprint, RunSummary

_RUN_NAME = re.compile(r"([0-9]{6,})-[0-9]{4}-[0-9]{2}-[0-9]{2}")
_VERSION = re.compile(rb'"schema_version":\s*([0-9]+)')


def standing_references(stored: Mapping[str, StoredEvaluation], whole: set[str], damaged: set[str]) -> list[str]:
    """The references that no other has replaced, in order of number. There are several only after a merge.

    `stored` has the evaluation in each whole run that holds it. A reference may be damaged or gone.
    """
    made = {name: each for name, each in stored.items() if each.is_reference}
    replaced = {name for each in made.values() for name in (each.reference, *each.also_replaces)}
    tracked = {each.reference for each in stored.values() if each.reference}
    unreadable = (tracked - whole) | _damaged_references(stored, whole, damaged)
    # What an unreadable reference replaced is lost with it, so it is taken to have replaced all before it.
    earliest = max(map(run_number, unreadable), default=0)
    standing = [name for name in {*made, *unreadable} - replaced if run_number(name) >= earliest]
    return sorted(standing, key=lambda name: (run_number(name), name))


def run_number(name: str) -> int:
    return int(name.partition("-")[0])


def _damaged_references(stored: Mapping[str, StoredEvaluation], whole: set[str], damaged: set[str]) -> set[str]:
    """Their names do not say whose references they were. A later run on the same branch does, by following them."""
    latest = max(map(run_number, stored), default=0)
    times_used = Counter(map(run_number, whole | damaged))
    return {
        name
        for name in damaged
        if name.endswith(REFERENCE_SUFFIX) and (run_number(name) > latest or times_used[run_number(name)] > 1)
    }


class NewerVersionError(MarksheetError):
    pass


@dataclass(frozen=True)
class Run:
    folder: Path
    manifest: Manifest

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def date(self) -> datetime:
        return self.manifest.date

    def point(self, evaluation: str, reference: str | None) -> RunSummary:
        """`reference` names the run that is the evaluation's reference today."""
        stored = self.manifest.evaluations[evaluation]
        fingerprint = Fingerprint(*(getattr(stored, digest) for digest in Fingerprint._fields))
        failed, is_reference = not self.manifest.passed, self.name == reference
        return RunSummary(self.date, stored.metrics, fingerprint, stored.terms, failed, is_reference, stored.has_labels)


def is_series(folder: Path) -> bool:
    return folder.is_dir() and any(_RUN_NAME.match(path.name) for path in folder.iterdir())


class Series:
    def __init__(self, folder: Path, earlier: "Series | None" = None) -> None:
        """The runs of an `earlier` reading of the same folder are not read again."""
        known = earlier._runs if earlier else {}
        self.folder = folder
        found = [match for path in folder.glob("[0-9]*") if (match := _RUN_NAME.match(path.name))]
        found.sort(key=lambda match: (int(match[1]), match.string))
        self.next_number = int(found[-1][1]) + 1 if found else 1
        # In the order they were recorded. None is a damaged run.
        self._runs: dict[str, Run | None] = {
            name: known[name] if name in known else _read(folder / name) for name in (match.string for match in found)
        }

    @property
    def damaged(self) -> tuple[str, ...]:
        return tuple(name for name, run in self._runs.items() if run is None)

    def runs(self, evaluation: str | None = None, until: datetime | None = None) -> list[Run]:
        """The whole runs that no other supersedes, by date."""
        superseded = {name for run in self._runs.values() if run for name in run.manifest.supersedes}
        whole = [run for name, run in self._runs.items() if run and name not in superseded]
        whole = [run for run in whole if until is None or run.date <= until]
        having = [run for run in whole if evaluation is None or evaluation in run.manifest.evaluations]
        return sorted(having, key=lambda run: run.date)

    def of_the_day(self, date: datetime) -> tuple[str, ...]:
        """The names of its whole runs, superseded or not."""
        return tuple(name for name, run in self._runs.items() if run and run.date.date() == date.date())

    def days_of(self, evaluation: str, prediction_files: str) -> set[date]:
        """Those on which these very files were recorded."""
        stored = ((run.date, run.manifest.evaluations.get(evaluation)) for run in self._runs.values() if run)
        return {when.date() for when, each in stored if each and each.prediction_files == prediction_files}

    def next_name(self, date: datetime) -> str:
        return f"{self.next_number:06}-{date.date()}"

    def references(self, evaluation: str) -> list[str]:
        """Its reference's name, if it has one. Merged histories may bring one each."""
        whole = {name: run.manifest.evaluations for name, run in self._runs.items() if run}
        stored = {name: evaluations[evaluation] for name, evaluations in whole.items() if evaluation in evaluations}
        return standing_references(stored, set(whole), set(self.damaged))

    def reference(self, evaluation: str) -> str | None:
        return next(reversed(self.references(evaluation)), None)

    def load(self, name: str) -> tuple[Run, dict[str, Any]] | None:
        """A run and its report, once its data have proved unchanged."""
        run = self._runs.get(name)
        if run is not None:
            data = [REPORT, *(each.answers for each in run.manifest.evaluations.values() if each.answers)]
            contents = {file: (run.folder / file).read_bytes() for file in data}
            if all(hashlib.sha256(contents[file]).hexdigest() == run.manifest.files[file].sha256 for file in data):
                return run, json.loads(contents[REPORT])
        self._runs[name] = None
        return None


def checksum(manifest: bytes) -> bytes:
    return f"{hashlib.sha256(manifest).hexdigest()}  {MANIFEST}\n".encode()


def _read(folder: Path) -> Run | None:
    try:
        text = (folder / MANIFEST).read_bytes()
        _refuse_newer(folder, text)
        manifest = Manifest.model_validate_json(text)
        is_whole = (folder / CHECKSUM).read_bytes() == checksum(text) and all(
            (folder / name).stat().st_size == file.size for name, file in manifest.files.items()
        )
    except (OSError, ValueError):
        return None
    return Run(folder, manifest) if is_whole and REPORT in manifest.files else None


def _refuse_newer(folder: Path, text: bytes) -> None:
    if (match := _VERSION.search(text)) and int(match[1]) > FORMAT_VERSION:
        raise NewerVersionError(
            f"The run {folder} has schema_version {int(match[1])}, and this Marksheet reads up to {FORMAT_VERSION}. "
            "Upgrade Marksheet."
        )
