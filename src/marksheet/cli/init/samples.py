"""The files that were named, each opened with the options that it needs, and the first rows of its columns."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from marksheet import limits
from marksheet.cli.init.answers import Answers
from marksheet.config.sources import File
from marksheet.errors import ColumnError, MarksheetError, Question, listed, quoted
from marksheet.readers.database import Database
from marksheet.readers.files.formats import format_of, open_shards, suffix_of
from marksheet.readers.files.header import NoHeaderError
from marksheet.readers.files.json_text import keys_of_records
from marksheet.readers.files.paths import find_paths
from marksheet.readers.files.text import open_text
from marksheet.readers.format_detection import matrix_in, other_format, refuse_summary
from marksheet.readers.logs import LOG_FORMATS, LogFormat
from marksheet.readers.names import ColumnRequest
from marksheet.readers.nesting import reach_nested
from marksheet.readers.reader import WhichSheetError
from marksheet.readers.source import Source
from marksheet.spelling import clean, loosest, natural_order, path_as_text

_ROWS, _CELLS, _MOST_NESTED_FIELDS = 2000, 400_000, 2000
# The parts of one source: Spark's, Hugging Face's, and Rasa's right and wrong answers.
_PART = re.compile(r"^part-[0-9]{5}|-[0-9]{5}-of-[0-9]{5}|(?<=intent)_(successes|errors)\.json")
_NUMBER = re.compile(r"[-+]?[0-9]*[.,]?[0-9]+([eE][-+]?[0-9]+)?")


@dataclass(frozen=True, eq=False)
class SampleColumn:
    name: str  # as a config gives it: a position, where it has no heading
    position: int
    values: Sequence[str]

    @cached_property
    def words(self) -> set[str]:
        """`predictedLabel` and `reply.label` each have two."""
        return set(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", self.name).casefold()))

    @cached_property
    def classes(self) -> set[str]:
        return set(map(loosest, set(self.values) - {""}))

    @cached_property
    def numbers(self) -> list[float]:
        """Empty unless every row holds one."""
        are_numbers = all(map(_NUMBER.fullmatch, self.values))
        return [float(value.replace(",", ".")) for value in self.values] if are_numbers else []

    @property
    def holds_fractions(self) -> bool:
        return not all(map(float.is_integer, self.numbers))

    @property
    def never_repeats(self) -> bool:
        return all(self.values) and len(set(self.values)) == len(self.values)

    def shares_classes(self, other: "SampleColumn") -> bool:
        return 2 * len(self.classes & other.classes) > min(len(self.classes), len(other.classes))

    def agreement(self, other: "SampleColumn") -> float:
        """Cohen's kappa, which is about 0 for a column that has nothing to do with the other."""
        ours, theirs = (list(map(loosest, each.values)) for each in (self, other))
        observed, totals = sum(map(str.__eq__, ours, theirs)) / len(ours), Counter(theirs)
        expected = sum(totals[value] for value in ours) / len(ours) ** 2
        return (observed - expected) / (1 - expected) if expected < 1 else 0

    @property
    def preview(self) -> str:
        values = [quoted(value, longest=20) for value in dict.fromkeys(self.values)]
        return ", ".join(values[:3] + ["…"] * (len(values) > 3))

    def __str__(self) -> str:
        return f"{self.name}: {self.preview}"


@dataclass(frozen=True, eq=False)
class FileSample:
    given: Mapping[str, Any]  # the path and its options, as a config gives them
    source: Source
    _counts: dict[tuple[int, ...], Counter[tuple[str, ...]]] = field(default_factory=dict, init=False)

    @property
    def name(self) -> str:
        path = self.given["path"]
        return str(path[0] if isinstance(path, list) else path)

    @property
    def log_format(self) -> LogFormat | None:
        return LOG_FORMATS.get(self.given.get("format", "inspect" if self.name.endswith(".eval") else "csv"))

    @cached_property
    def columns(self) -> list[SampleColumn]:
        names, table = self.source.names, self.source.tables[0]
        rows = min(_ROWS, _CELLS // len(names) + 1)
        values: dict[int, Sequence[str]] = {}
        # A column that is not in use may hold anything, such as an image's bytes.
        for positions in (range(len(names)), *([at] for at in range(len(names)))):
            with suppress(MarksheetError):
                if positions[0] not in values:
                    values |= dict(zip(positions, zip(*table.head(positions, rows), strict=True), strict=False))
        return [SampleColumn(names[at] or str(at + 1), at, list(map(clean, values[at]))) for at in sorted(values)]

    def column(self, name: str | None) -> SampleColumn | None:
        position = self.source.find(ColumnRequest("named", name)) if name else None
        return next((each for each in self.columns if each.position == position), None)

    def usual(self, role: str) -> list[SampleColumn]:
        positions = ColumnRequest(role).among(self.source.names)
        return [each for each in self.columns if each.position in positions]

    def counts(self, *columns: SampleColumn) -> Counter[tuple[str, ...]]:
        """How often each combination of values comes in the whole source, as its first rows may be of one class."""
        positions = tuple(each.position for each in columns)
        if positions not in self._counts:
            self._counts[positions] = self._scan(positions)
        return self._counts[positions]

    def _scan(self, positions: Sequence[int]) -> Counter[tuple[str, ...]]:
        reader = self.source.with_columns({f"value{at}": position for at, position in enumerate(positions)})
        statement = f"SELECT {', '.join(reader.columns)}, count(*) FROM source GROUP BY ALL LIMIT {limits.CLASSES + 1}"
        counts: Counter[tuple[str, ...]] = Counter()
        for *values, n in (row for table in reader.tables for row in reader.query(table, statement, reader.columns)):
            counts[tuple(clean(value or "") for value in values)] += n
        return counts

    def values(self, column: SampleColumn) -> list[str]:
        return sorted((value for (value,) in self.counts(column) if value), key=natural_order)


def group_parts(paths: Sequence[Path]) -> Iterator[list[Path]]:
    """Each file or folder is a source of its own, but for the parts of one."""
    parts: dict[tuple[Path, str], list[Path]] = {}
    found = ([path] if path.is_dir() else find_paths(File(path=[path_as_text(path)]), Path()) for path in paths)
    for path in dict.fromkeys(chain.from_iterable(found)):
        part = _PART.search(path.name)
        parts.setdefault((path.parent, path.name[: part.start()] if part else path.name), []).append(path)
    yield from parts.values()


def open_sample(database: Database, paths: Sequence[Path], answers: Answers, options: Mapping[str, Any]) -> FileSample:
    names = [path_as_text(path.as_posix()) for path in paths]
    options = dict(options)
    header = options.pop("header", None)  # only for a file in which no name shows where the header is
    is_table = "columns" in answers or header is not None
    given = {"path": names if len(names) > 1 else names[0], **options}
    first = find_paths(File.model_validate(given), Path())[0]
    if shown := other_format(first, File.model_validate(given)):
        given["format"] = shown
    named = [(role, answers.get("columns", {}).get(role)) for role in ("actual", "predicted", "score")]
    wanted = [
        ColumnRequest(role, name) for role, each in named for name in (each if isinstance(each, list) else [each])
    ]

    def opened(**more: Any) -> FileSample:
        tables = open_shards(database, File.model_validate(given | more), Path(), [*wanted, ColumnRequest("actual")])
        for table in tables:
            reach_nested(table, tables[0].reader.nested_names()[:_MOST_NESTED_FIELDS])
        return FileSample(given | more, Source(tables))

    try:
        sample = opened()
    except WhichSheetError as error:
        raise _which_sheet(first, error.sheets) from None
    except NoHeaderError:
        refuse_summary(first)
        sample = opened(header="true")
        if is_table or not ("matrix" in given or _is_matrix(database, first, sample)):
            sample = opened(header=header or _has_header(sample, first))
    except ColumnError:
        refuse_summary(first)
        if not (key := _key_of_records(first, File.model_validate(given))):
            raise
        sample = opened(records=key)
    # A sheet of mistakes may be the only one with usual names.
    book = sample.source.tables[0].reader
    if book.sheet and book.sheet != book.sheets_by_size[0]:
        raise _which_sheet(first, book.sheets_by_size)
    if not (sample.usual("actual") and sample.usual("predicted")) and not is_table:
        refuse_summary(first)
        if layout := _is_matrix(database, first, sample):
            return opened(matrix=layout)
    return sample


def _which_sheet(path: Path, sheets: Sequence[str]) -> Question:
    return Question(f"Which sheet of {path} holds the examples?", {name: {"file": {"sheet": name}} for name in sheets})


def _is_matrix(database: Database, path: Path, sample: FileSample) -> str | None:
    """Its layout, if the file is a confusion matrix."""
    options = File.model_validate(sample.given)
    if options.matrix or (matrix := matrix_in(database, path, options)) is None:
        return None
    if matrix.stated_layout:
        return matrix.stated_layout
    raise Question(
        f"{path} looks like a confusion matrix. Where are the actual classes?",
        {
            "In the rows, as from scikit-learn and pandas": {"file": {"matrix": "actual_in_rows"}},
            "In the columns, as from caret and yardstick": {"file": {"matrix": "actual_in_columns"}},
            "It is no matrix, but a table with a header": {"file": {"header": True}},
        },
    )


def _has_header(sample: FileSample, path: Path) -> str:
    """Whether the first row, which the sample took for its names, is any."""
    names = sample.source.names
    comes_again = any(names[each.position] in set(each.values) - {""} for each in sample.columns)
    # pandas numbers the columns that have no names, and heads its index with nothing.
    numbered = [str(number) for number in range(len(names))]
    if len(names) > 1 and (names == ["", *numbered[:-1]] or (names == numbered and not comes_again)):
        return "true"
    may_be_from_pandas = names == numbered and suffix_of(path) == ".csv"
    if not may_be_from_pandas and (comes_again or all(map(_NUMBER.fullmatch, names))):
        return "false"
    if len(names) > 1 and not may_be_from_pandas:
        return "true"  # the user will see these names, and choose among them
    raise Question(
        f"Is the first row of {path} ({listed(map(quoted, names))}) a header?",
        {"Yes, it names the columns": {"file": {"header": True}}, "No, it is an example": {"file": {"header": False}}},
    )


def _key_of_records(path: Path, options: File) -> str | None:
    if format_of(path, options) != "json" or options.records:
        return None
    with open_text(path, options.encoding) as file, suppress(json.JSONDecodeError):
        if len(keys := keys_of_records(json.load(file))) > 1:
            raise Question(
                f"Which key of {path} holds the examples?", {key: {"file": {"records": key}} for key in keys}
            )
        return keys[0] if keys else None
    return None
