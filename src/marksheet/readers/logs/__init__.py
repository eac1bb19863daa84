"""The logs of evaluation tools, each read as a table of `id`, `actual` and `predicted`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from marksheet.config.sources import File
from marksheet.config.values import InputFormat
from marksheet.errors import MarksheetError
from marksheet.readers.database import Database
from marksheet.readers.files.header import Record
from marksheet.readers.files.records import ParsedRows
from marksheet.readers.logs import inspect_ai, lm_eval, openai_evals, promptfoo, weka
from marksheet.readers.logs.answers import Answer
from marksheet.readers.reader import Reader
from marksheet.spelling import Vocabulary, clean


class LogFormat(NamedTuple):
    tool: str
    recognises: Callable[[str], object]  # the start of a file
    read: Callable[[Path, File], Iterable[Answer]]
    suffixes: tuple[str, ...] = ()  # that no other format has


LOG_FORMATS: dict[InputFormat, LogFormat] = {
    "inspect": LogFormat("Inspect AI", inspect_ai.recognises, inspect_ai.read, (".eval",)),
    "lm-eval": LogFormat("lm-evaluation-harness", lm_eval.recognises, lm_eval.read),
    "openai-evals": LogFormat("OpenAI evals", openai_evals.recognises, openai_evals.read),
    "promptfoo": LogFormat("promptfoo", promptfoo.recognises, promptfoo.read),
    "weka": LogFormat("Weka", weka.recognises, weka.read),
}


def log_format_of(start: str) -> InputFormat | None:
    return next((name for name, each in LOG_FORMATS.items() if each.recognises(start)), None)


def open_log(database: Database, path: Path, options: File, name: InputFormat) -> Reader:
    tool, _, read, _ = LOG_FORMATS[name]
    try:
        rows = [answer.as_row() for answer in read(path, options)]
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise MarksheetError(f"{path} does not have the fields of a log of {tool} ({error!r}).") from None
    if not rows:
        raise MarksheetError(f"{path} is a log of {tool} with no scored samples, so there is nothing to report.")
    classes = Vocabulary(row["actual"] for row in rows)
    for row in rows:
        row["predicted"] = classes.find(clean(row["predicted"])) or row["predicted"]
    names = [key for key in rows[0] if all(key in row for row in rows)]
    # A column of models or epochs is only there if it tells some apart.
    names = [key for key in names if key not in ("model", "epoch") or len({row[key] for row in rows}) > 1]
    records = [Record(number, [row[key] for key in names]) for number, row in enumerate(rows, 1)]
    table = ParsedRows(database, path, names, records, "sample")
    table.models = list(dict.fromkeys(row["model"] for row in rows)) if "model" in names else []
    return table
