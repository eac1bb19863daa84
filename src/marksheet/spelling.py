"""When two texts name the same class or column."""

import ast
import json
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from numbers import Integral, Real
from pathlib import Path

USUAL_UNIT = "examples"  # what the rows are called where the config does not say
PADDING = "\0\ufeff\u200b" + "".join(filter(str.isspace, map(chr, range(0x3001))))
NUMBER = r"[+-]?(0|[1-9][0-9]{0,30})(\.[0-9]*)?([eE][+-]?[0-9]{1,2})?"
_NUMBER = re.compile(NUMBER)
_NUMPY_SCALAR = re.compile(r"(?s)np\.\w+\((.*)\)|np\.(True|False)_")
_BOOLEANS = {"true": "1", "false": "0"}
_USUAL_WIDTH = {code: unicodedata.normalize("NFKC", chr(code)) for code in (0x3000, *range(0xFF01, 0xFFEF))}
_FINAL_FULL_STOP = re.compile(r"(?<=[^.。\s])[.。]\Z")


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip(PADDING))


def whole_number(text: str) -> int | None:
    """The integer that `1`, `1.0` or `1.000e+00` spells. `01` is a code, not a number."""
    if _NUMBER.fullmatch(text) and (number := Decimal(text)) == int(number):
        return int(number)
    return None


def means_no_value(text: str, blank: Sequence[str]) -> bool:
    """A whole number under `blank` matches in any spelling."""
    return text in blank or (bool(blank) and whole_number(text) in {*map(whole_number, blank)} - {None})


def loose(text: str) -> str:
    """A key shared by spellings that differ only by case, number format, or true/false for 1/0.

    Recorded runs hold digests of these keys, so a key must never change.
    """
    number = whole_number(text)
    folded = text.casefold()
    return _BOOLEANS.get(folded, folded) if number is None else str(number)


def plain(text: str) -> str:
    """In characters of the usual width, and without a final full stop."""
    return _FINAL_FULL_STOP.sub("", unicodedata.normalize("NFC", text.translate(_USUAL_WIDTH)))


def loosest(text: str) -> str:
    """A key shared by all the spellings that may match one label."""
    return loose(plain(text))


@lru_cache(maxsize=4096)  # the search for a header asks for each name several times
def loose_name(name: str) -> str:
    """A key shared by the column names `y_true`, `Y True`, `y.true` and NumPy's `# y_true`."""
    return re.sub(r"\s+|[.-]", "_", clean(name).casefold().removeprefix("# "))


def natural_order(text: str) -> tuple[float, list[str | int], str]:
    """Sort key: numbers by value, then texts with `2` before `10`."""
    value = float(text) if _NUMBER.fullmatch(text) else float("inf")
    parts = re.split(r"([0-9]{1,30})", text.casefold())
    return value, [int(part) if place % 2 else part for place, part in enumerate(parts)], text


def as_text(value: object) -> str:
    """A typed value as a class label. Integer columns turn into floats once they hold a gap, so 1.0 is `1`."""
    # NaN differs from itself, and pandas' NA does not even say.
    if value is None or str(value != value) != "False":
        return ""
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    is_whole = isinstance(value, Real | Decimal) and not isinstance(value, Integral) and float(value).is_integer()
    return str(int(Decimal(str(value)))) if is_whole else str(value)


def unquoted(item: str) -> str:
    """An item of a list that JSON, Python or NumPy wrote."""
    item = clean(item)
    if match := _NUMPY_SCALAR.fullmatch(item):
        item = match[1] or match[2] or ""
    if len(item) > 1 and item[0] == item[-1] and item[0] in "\"'":
        with suppress(ValueError, SyntaxError):
            return str(json.loads(item) if item[0] == '"' else ast.literal_eval(item))
        return item[1:-1]
    return "" if item in ("set()", "null") else item


def path_as_text(path: os.PathLike[str] | str) -> str:
    """File names are UTF-8, as DuckDB takes them to be, even where the locale says ASCII."""
    return os.fspath(path).encode(errors="surrogateescape").decode(errors="replace")


def text_as_path(text: os.PathLike[str] | str) -> Path:
    return Path(os.fsdecode(os.fspath(text).encode(errors="surrogateescape")))


class Vocabulary:
    """Finds the label spelled the same as a value or, failing that, the only one spelled loosely the same."""

    _KEYS = (loose, plain, loosest)

    def __init__(self, labels: Iterable[str]) -> None:
        self._exact = set(labels)
        self._similar: dict[tuple[Callable[[str], str], str], list[str]] = defaultdict(list)
        for label in self._exact:
            for key in self._KEYS:
                self._similar[key, key(label)].append(label)

    def find(self, value: str) -> str | None:
        if value in self._exact:
            return value
        for key in self._KEYS:
            similar = self._similar.get((key, key(value)), [])
            if len(similar) == 1:
                return similar[0]
        return None
