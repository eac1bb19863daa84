"""One language's Fluent files, under any of the user's that replace some of their messages."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, ast

from marksheet.errors import MarksheetError, suggestion

_START_OF_AN_ENTRY = re.compile(r"(?m)^(?=[-a-zA-Z])")
_PARSER = FluentParser(with_spans=False)

FluentEntry = ast.Message | ast.Term


class Catalogue:
    def __init__(self, built_in: Path, replacements: Path | None = None) -> None:
        self._built_in, self._replaced = built_in, _checked(replacements, built_in) if replacements else {}

    def find(self, file: str, name: str, attribute: str | None = None) -> ast.Pattern | None:
        """A term's name starts with a hyphen."""
        source = _sources(self._built_in / f"{file}.ftl").get(name)
        for entry in filter(None, (self._replaced.get((file, name)), _parsed(source) if source else None)):
            patterns = {None: entry.value} | {each.id.name: each.value for each in entry.attributes}
            if pattern := patterns.get(attribute):
                return pattern
        return None


@cache
def _sources(path: Path) -> dict[str, str]:
    """Each entry's text. Parsing them all would take longer than the rest of a small build."""
    entries = _START_OF_AN_ENTRY.split(path.read_text(encoding="utf-8")) if path.is_file() else []
    return {entry.partition("=")[0].strip(): entry for entry in entries}


@cache
def _parsed(source: str) -> FluentEntry:
    entry = _PARSER.parse_entry(source)
    assert isinstance(entry, FluentEntry), source
    return entry


def _checked(folder: Path, built_in: Path) -> dict[tuple[str, str], FluentEntry]:
    for path in sorted(folder.glob("*.toml")):
        raise MarksheetError(
            f"{path}: messages are now in the Fluent format, and their names have changed. Find yours in {built_in}, "
            "copy it to a .ftl file of the same name in this folder, reword it there, and remove this file."
        )
    found = {}
    for path in sorted(folder.glob("*.ftl")):
        if not (known := _sources(built_in / path.name)):
            files = [each.name for each in built_in.glob("*.ftl")]
            raise MarksheetError(f"{path}: there is no such file of messages. {suggestion(path.name, files)}")
        for entry in _entries(path):
            name = "-" * isinstance(entry, ast.Term) + entry.id.name
            if name not in known and isinstance(entry, ast.Message):
                raise MarksheetError(f"{path}: there is no message {name}. {suggestion(name, known)}")
            found[path.stem, name] = entry
    return found


def _entries(path: Path) -> Sequence[FluentEntry]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise MarksheetError(f"{path} is not UTF-8 text. Save it with that encoding.") from None
    body = FluentParser().parse(text).body
    for junk in (each for each in body if isinstance(each, ast.Junk)):
        line = text.count("\n", 0, junk.span.start if junk.span else 0) + 1
        raise MarksheetError(f"{path}, line {line}: this is not valid Fluent. {junk.annotations[0].message}.")
    return [each for each in body if isinstance(each, FluentEntry)]
