"""Inspect AI: a JSON log, or an .eval log, which is a zip of JSON files. Each scorer is a model."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from marksheet.config.sources import File
from marksheet.errors import MarksheetError
from marksheet.readers.logs.answers import (
    Answer,
    LogRecord,
    as_marked,
    check_accuracy,
    check_sample,
    is_json_with,
    json_records,
    verdict,
)

_VALUES = {"C": 1, "I": 0, "N": 0, "yes": 1, "no": 0, "true": 1, "false": 0}


def recognises(start: str) -> bool:
    is_archive = start.startswith("PK") and bool(re.search(r"_journal/start\.json|header\.json|_epoch_", start))
    return is_archive or (is_json_with(start, "version", "status", "task") and bool(re.search(r'"eval":\s*\{', start)))


def read(path: Path, options: File) -> Iterator[Answer]:
    header, samples = _parts(path, options)
    if header.get("status") != "success":
        raise MarksheetError(f"{path} is an Inspect log whose run did not finish. Complete it with inspect eval-retry.")
    scorers = list(dict.fromkeys(name for sample in samples for name in sample["scores"] or ()))
    marks = defaultdict(list)
    for name in scorers:
        for sample in samples:
            score, target = (sample["scores"] or {}).get(name), sample["target"]
            is_choice = bool(re.fullmatch(r"choice[0-9]*", name))
            actual = _letters(target) if is_choice else target[0] if isinstance(target, list) else target
            predicted = ""  # a sample that ended in an error has no score
            if score:
                value = score["value"]
                is_right = verdict(_VALUES.get(value, value) if isinstance(value, str) else value, path, sample["id"])
                marks[name].append(is_right)
                answer = score.get("answer") or ""
                predicted = _letters(answer) if is_choice else as_marked(answer, actual, is_right)
                if is_choice:
                    check_sample(path, sample["id"], predicted == actual, is_right)
            yield Answer(sample["id"], actual, predicted, name, sample["epoch"])
    for score in (header.get("results") or {}).get("scores", ()):
        # Another reducer, or a mean over unequal numbers of epochs, is another figure.
        if score.get("reducer") in (None, "mean") and len(marks[score["name"]]) == len(samples):
            stated = score["metrics"].get("accuracy") or score["metrics"].get("mean") or {}
            check_accuracy(path, stated.get("value"), marks[score["name"]])


def _parts(path: Path, options: File) -> tuple[LogRecord, list[LogRecord]]:
    # Inspect compresses with Zstandard.
    if sys.version_info >= (3, 14):
        import zipfile
    else:
        from backports.zstd import zipfile

    if not zipfile.is_zipfile(path):
        log = next(json_records(path, options))
        return log, _in_brief(log.get("samples") or ())
    try:
        with zipfile.ZipFile(path) as archive:
            names = dict.fromkeys(archive.namelist())
            header = json.loads(archive.read("header.json")) if "header.json" in names else {}
            return header, _in_brief(json.loads(archive.read(name)) for name in names if name.startswith("samples/"))
    except zipfile.BadZipFile as error:
        raise MarksheetError(f"{path} is a damaged Inspect log: {error}.") from None


def _in_brief(samples: Iterable[LogRecord]) -> list[LogRecord]:
    """A sample's transcript may be very long."""
    return [{key: sample.get(key) for key in ("id", "epoch", "target", "scores")} for sample in samples]


def _letters(choices: str | list[str]) -> str:
    """Several right choices are one class, however they are written."""
    return "".join(
        sorted(re.findall(r"[0-9]+|[^\s,]", " ".join([choices] if isinstance(choices, str) else choices).upper()))
    )
