"""JSON as Python parses it: an object of columns, and any file that DuckDB cannot read as it is."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from marksheet.config.sources import File
from marksheet.errors import MarksheetError, listed, quoted, quoted_list
from marksheet.readers.files.text import open_text
from marksheet.readers.names import ColumnRequest


def parsed_records(path: Path, options: File, is_array: bool) -> Iterator[dict[str, Any]]:
    """An array that holds no records is one column."""
    are_bare = None
    for place, record in _parsed(path, options, is_array):
        are_bare = is_array and not isinstance(record, dict) if are_bare is None else are_bare
        if not (are_bare or isinstance(record, dict)):
            raise MarksheetError(f'{path}, {place}: expected a record such as {{"y_true": …}}.')
        yield {"value": record} if are_bare else record


def keys_of_records(value: Any) -> list[str]:
    """The dotted keys under which an object holds a list of records, from the longest list."""
    lengths = dict(_lists_of_records(value, ""))
    return sorted(lengths, key=lengths.__getitem__, reverse=True)


def _lists_of_records(value: Any, above: str) -> Iterator[tuple[str, int]]:
    for key, inner in value.items() if isinstance(value, dict) else ():
        if isinstance(inner, list) and inner and isinstance(inner[0], dict):
            yield above + key, len(inner)
        yield from _lists_of_records(inner, f"{above}{key}.")


def _parsed(path: Path, options: File, is_array: bool) -> Iterator[tuple[str, Any]]:
    line = 0
    with open_text(path, options.encoding, options.skip) as file:
        try:
            if is_array or options.records is not None:
                whole = json.load(file)
                records = whole if options.records is None else _records_under(options.records, whole, path)
                yield from ((f"record {index}", record) for index, record in enumerate(records, 1))
            for line, text in enumerate(file, 1):
                if text.strip():
                    yield f"line {options.skip + line}", json.loads(text)
        except json.JSONDecodeError as error:
            if (values := _as_whole(path, options, is_array, line)) is not None:
                yield from values
                return
            form = (
                "With `records`, the file must hold one object."
                if options.records is not None
                else "The file must hold one whole record a line, or one array of records. "
                "Name a key that holds them as `records`, or leave out lines above them with `skip`."
            )
            raise MarksheetError(
                f"{path}, line {options.skip + (line or error.lineno)}: this is not valid JSON ({error.msg}). {form}"
            ) from None


def _as_whole(path: Path, options: File, is_array: bool, line: int) -> list[tuple[str, Any]] | None:
    """Valid JSON of another shape than was expected: one value over several lines, or a list on each line."""
    with open_text(path, options.encoding, options.skip) as file, suppress(json.JSONDecodeError):
        if is_array and options.records is None:
            return [(f"line {at}", json.loads(text)) for at, text in enumerate(file, options.skip + 1) if text.strip()]
        if line:
            return [("line 1", json.load(file))]
    return None


def _records_under(key: str, whole: Any, path: Path) -> list[Any]:
    records = _value_at(key, whole)
    if not isinstance(records, list):
        keys = keys_of_records(whole)
        others = f"There are records under {quoted_list(keys)}." if keys else "No key holds one."
        raise MarksheetError(f"{path} has no list of records under the key {quoted(key)}. {others}")
    return records


def _value_at(key: str, value: Any) -> Any:
    """A dotted key reaches into nested objects, where no key has that name."""
    if not isinstance(value, dict):
        return None
    if key in value:
        return value[key]
    inner = (_value_at(key.removeprefix(f"{name}."), value[name]) for name in value if key.startswith(f"{name}."))
    return next((found for found in inner if found is not None), None)


def columns_in(path: Path, options: File, wanted: Sequence[ColumnRequest]) -> dict[str, list[Any]]:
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
