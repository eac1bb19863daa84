"""The author's summary, where the config gives a file's name in its place."""

import os
import re
from pathlib import Path

from marksheet import limits
from marksheet.config.schema import Config
from marksheet.errors import MarksheetError
from marksheet.spelling import text_as_path

# A sentence may end in a file's name too, so a name with spaces counts only if there is such a file.
_FILE_NAME = re.compile(r".{1,200}\.(md|markdown|txt)", re.IGNORECASE)


def with_summary_read(config: Config, folder: Path) -> Config:
    name = config.about.summary.strip()
    path = folder / text_as_path(name)
    # Unlike Path.is_file, this does not raise on a name that is too long for any file.
    if not _FILE_NAME.fullmatch(name) or (" " in name and not os.path.isfile(path)):  # noqa: PTH113
        return config
    if not os.path.isfile(path):  # noqa: PTH113
        raise MarksheetError(f"about.summary: there is no file {path}. Paths in a config are relative to it.")
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limits.SUMMARY_LENGTH + 1)
    except UnicodeDecodeError:
        raise MarksheetError(f"about.summary: {path} is not UTF-8 text. Save it with that encoding.") from None
    if len(text) > limits.SUMMARY_LENGTH:
        raise MarksheetError(f"about.summary: {path} is longer than the limit of {limits.SUMMARY_LENGTH:,} characters.")
    return config.model_copy(update={"about": config.about.model_copy(update={"summary": text.strip()})})
