"""What a file is, by its start, where its name does not say or its columns were not found."""

import re
from contextlib import suppress
from pathlib import Path

from marksheet.config.sources import File
from marksheet.config.values import InputFormat
from marksheet.errors import ColumnError, MarksheetError
from marksheet.readers.database import Database
from marksheet.readers.files.formats import format_of, open_file
from marksheet.readers.files.matrix import SavedMatrix, find_matrix
from marksheet.readers.files.text import first_bytes
from marksheet.readers.logs import LOG_FORMATS, log_format_of

_BYTES_PEEKED = 1_000_000
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*(\[\s*)?[{\]])')
_ARFF_START = re.compile(r"(?im)^\s*@relation\s")
_SUMMARIES = {
    r"precision[\W\de]+recall[\W\de]+f1.score[\W\de]+support": (
        "is a classification report, which holds figures but no examples. Save the actual and predicted class of each "
        "example instead, or the confusion matrix's counts."
    ),
    r'(?s)^\s*\{\s*"results": \{.*"(acc|acc_norm|exact_match),[\w-]+":': (
        "holds the results of lm-evaluation-harness, but no examples. Run it with --log_samples, and use a file named "
        "samples_*.jsonl."
    ),
    r"^[^\n]*\[[^\n]+\] [^\n]*(,Status,Score,|\n(?s:.*)\[(PASS|FAIL)\])": (
        "is promptfoo's CSV output, which leaves out the assertions. Save it as JSON: promptfoo eval -o results.json."
    ),
    r"(?s)^(?!.*inst#).*Correctly Classified Instances": (
        "is Weka's summary, which holds no examples. Under 'More options', choose to output the predictions."
    ),
}


def start_of(path: Path) -> str:
    return first_bytes(path, _BYTES_PEEKED).decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")


def text_format(start: str) -> InputFormat:
    return "json" if _JSON_START.match(start) else "arff" if _ARFF_START.search(start) else "csv"


def other_format(path: Path, options: File) -> InputFormat | None:
    """The format that the file's content shows, where that is not the one that its name gives."""
    if options.format:
        return None
    start, named = start_of(path), format_of(path, options)
    shown = log_format_of(start) or (text_format(start) if named == "csv" else named)
    return None if shown == named else shown


def refuse_summary(path: Path) -> None:
    start = start_of(path)[: _BYTES_PEEKED // 50]
    for pattern, what in _SUMMARIES.items():
        if re.search(pattern, start):
            raise MarksheetError(f"{path} {what}")


def matrix_in(database: Database, path: Path, options: File) -> SavedMatrix | None:
    with suppress(MarksheetError):
        return find_matrix(open_file(database, path, options.model_copy(update={"header": True}), []))
    return None


def refuse_other_kind(database: Database, path: Path, options: File) -> None:
    """For a file whose columns were not found."""
    if shown := other_format(path, options):
        what = f"a log of {LOG_FORMATS[shown].tool}" if shown in LOG_FORMATS else shown.upper()
        raise ColumnError(f"{path} is {what}. Name it as {{path: {path.name}, format: {shown}}}.")
    refuse_summary(path)
    if not options.matrix and matrix_in(database, path, options):
        raise ColumnError(
            f"{path} looks like a confusion matrix. Name it as {{path: {path.name}, matrix: actual_in_rows}} or, if "
            "each column is an actual class, with `matrix: actual_in_columns`."
        )
