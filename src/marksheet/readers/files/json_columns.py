"""A JSON file that is one object, with a list for each column."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from marksheet.config.schema import File
from marksheet.errors import MarksheetError, listed, quoted
from marksheet.readers.files.json_text import keys_of_records
from marksheet.readers.files.text import open_text
from marksheet.readers.names import Wanted


def columns_in(path: Path, options: File, wanted: Sequence[Wanted]) -> dict[str, list[Any]]:
    """Empty for any other form of file. A list of another length, such as the classes' names, is no column."""
    whole = _only_object(path, options)
    if whole.keys() - {"index"} == {"columns", "data"} and all(isinstance(row, list) for row in whole["data"]):
        # pandas' orient="split".
        whole = dict(zip(map(str, whole["columns"]), map(list, zip(*whole["data"], strict=False)), strict=False))
    lists = {key: value for key, value in whole.items() if isinstance(value, list) and value}
    keys = list(whole)
    named = [keys[at] for column in wanted for at in column.among(keys)]
    named_lists = {key: lists[key] for key in named if key in lists}
    # Then the object is itself one example, or holds its examples as records.
    if not named_lists and (named or keys_of_records(whole)):
        return {}
    sides = [keys[at] for column in wanted if column.role in ("actual", "predicted") for at in column.among(keys)]
    if not all(isinstance(whole[key], list) for key in sides):
        return {}
    if len({len(whole[key]) for key in sides}) > 1:
        lengths = listed(f"{quoted(key)} has {len(whole[key]):,}" for key in sides)
        raise MarksheetError(f"{path}: each list needs one value for each example, but {lengths}.")
    length = len(whole[sides[0]]) if sides else max(map(len, lists.values()), default=0)
    return {key: values for key, values in lists.items() if len(values) == length}


def _only_object(path: Path, options: File) -> dict[str, Any]:
    with open_text(path, options.encoding, options.skip) as file:
        lines = filter(str.strip, file)
        first = next(lines, "")
        # A whole record on the first line, with more below, is JSON Lines and may be very long.
        rest = next(lines, "") if first.rstrip().endswith("}") else file.read()
        try:
            whole = json.loads(first + rest)
        except json.JSONDecodeError:
            return {}
    return whole if isinstance(whole, dict) else {}
