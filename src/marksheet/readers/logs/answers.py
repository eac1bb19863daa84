"""What every log comes to, and the checks against the tool's own figures."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from marksheet.config.sources import File
from marksheet.errors import MarksheetError, quoted
from marksheet.readers.files.json_text import parsed_records
from marksheet.spelling import as_text, clean, loosest

_ROUNDING = 1e-6
LogRecord = dict[str, Any]


@dataclass(frozen=True)
class Answer:
    id: object
    actual: object
    predicted: object
    model: str = ""
    epoch: object = ""
    more: Mapping[str, object] = field(default_factory=dict)  # further columns, such as `score_A`

    def as_row(self) -> dict[str, str]:
        row = {key: value for key, value in vars(self).items() if key != "more" and (key != "id" or value is not None)}
        return {key: as_text(value) for key, value in {**row, **self.more}.items()}


def as_marked(reply: object, target: object, is_right: bool | None) -> str:
    """The prediction, where the tool has its own rule for whether a reply matches, and has applied it."""
    text = json.dumps(reply, ensure_ascii=False) if isinstance(reply, dict | list) else as_text(reply)
    if is_right:
        return as_text(target)
    would_match = loosest(clean(text)) == loosest(clean(as_text(target)))
    return f"{text} (marked wrong)" if would_match and is_right is False else text


def verdict(value: object, path: Path, sample: object) -> bool:
    if value not in (0, 1):
        raise MarksheetError(
            f"{path}: the sample {quoted(as_text(sample))} is scored {quoted(as_text(value))}, which is neither right "
            "nor wrong. Only a task with one right class for each sample can be reported."
        )
    return bool(value)


def check_sample(path: Path, sample: object, is_right: bool, is_marked_right: bool) -> None:
    if is_right != is_marked_right:
        raise MarksheetError(
            f"{path}: the log marks the sample {quoted(as_text(sample))} {'right' if is_marked_right else 'wrong'}, "
            "but its answer and target say otherwise. The task scores in a way of its own, so save its targets and "
            "answers as a table instead."
        )


def check_accuracy(path: Path, stated: float | None, marks: Sequence[bool]) -> None:
    if stated is not None and marks and abs(sum(marks) / len(marks) - stated) > _ROUNDING:
        raise MarksheetError(
            f"{path} states an accuracy of {stated:.2%}, but {sum(marks):,} of its {len(marks):,} samples are right "
            f"({sum(marks) / len(marks):.2%}). The log may be cut short or edited."
        )


def json_records(path: Path, options: File) -> Iterator[dict[str, Any]]:
    """Each line's record, or the one that the file holds."""
    return parsed_records(path, options.model_copy(update={"records": None}), is_array=False)


def is_json_with(start: str, *keys: str) -> bool:
    return start.lstrip().startswith("{") and all(f'"{key}"' in start for key in keys)
