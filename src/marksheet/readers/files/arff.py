"""ARFF, the format of Weka and OpenML."""

import itertools
import re
from collections.abc import Iterator
from pathlib import Path

from marksheet.config.sources import File
from marksheet.errors import MarksheetError
from marksheet.readers.database import Database
from marksheet.readers.files.header import HeaderLayout, Record
from marksheet.readers.files.records import RecordReader
from marksheet.readers.files.text import open_text

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*" """.strip()
_ATTRIBUTE = re.compile(rf"(?i)@attribute\s+({_QUOTED}|[^\s{{]+)")
_VALUE = re.compile(rf"(?:^|[,\t]) *({_QUOTED}|[^,\t]*) *")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}


class Arff(RecordReader):
    def __init__(self, database: Database, path: Path, options: File) -> None:
        super().__init__(database, path)
        self._options = options
        header = itertools.takewhile(lambda line: line[1].lower() != "@data", self._lines())
        self.names = [unquoted(found[1]) for _, text in header if (found := _ATTRIBUTE.match(text))]
        if not self.names:
            raise MarksheetError(f"{path} has no @attribute line, so it is not an ARFF file.")
        self.layout = HeaderLayout(self.names, skip=0, matches=0)
        self.tidy()

    def records(self) -> Iterator[Record]:
        data = itertools.dropwhile(lambda line: line[1].lower() != "@data", self._lines())
        for number, text in itertools.islice(data, 1, None):
            if text.startswith("{"):
                raise MarksheetError(
                    f"{self.line(number)}: sparse ARFF is not read. Save it with Weka's filter SparseToNonSparse."
                )
            yield Record(number, ["" if value.strip() == "?" else unquoted(value) for value in _VALUE.findall(text)])

    def _lines(self) -> Iterator[tuple[int, str]]:
        with open_text(self.path, self._options.encoding, self._options.skip) as file:
            for number, line in enumerate(file, self._options.skip + 1):
                if (text := line.strip()) and not text.startswith("%"):
                    yield number, text


def unquoted(value: str) -> str:
    value = value.strip()
    if not re.fullmatch(_QUOTED, value):
        return value
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), value[1:-1])
