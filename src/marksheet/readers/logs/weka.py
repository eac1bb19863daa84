"""Weka: the predictions that a classifier prints, as plain text or CSV, with whatever stands above and below them."""

import itertools
import re
from collections.abc import Iterator
from pathlib import Path

from marksheet.config.sources import File
from marksheet.errors import MarksheetError
from marksheet.readers.files.arff import unquoted
from marksheet.readers.files.text import open_text
from marksheet.readers.logs.answers import Answer, check_accuracy, check_sample

_GAP = r"[\s,;]+"
_HEADER = re.compile(rf'(?m)^[ \t]*"?inst#"?{_GAP}"?actual"?{_GAP}"?predicted.*$')
# A class is printed as its number and its name, which may hold spaces.
_ROW = re.compile(
    rf"\s*[0-9]+{_GAP}(?:\?|(?P<actual>[0-9]+):(?P<name>.*?)){_GAP}"
    rf"(?:\?|(?P<predicted>[0-9]+):(?P<said>.*?))(?P<rest>{_GAP}(?:\+{_GAP})?[*?0-9].*)"
)
_CORRECT = re.compile(r"(?m)^Correctly Classified Instances +([0-9]+) .*\nIncorrectly Classified Instances +([0-9]+) ")


def recognises(start: str) -> bool:
    return "inst#" in start and bool(_HEADER.search(start))


def read(path: Path, options: File) -> Iterator[Answer]:
    with open_text(path, options.encoding, options.skip) as file:
        *above, table = _HEADER.split(file.read())
    if len(above) != 1:
        raise MarksheetError(f"{path} has {len(above)} tables of Weka's predictions. Save one in each file.")
    lines = itertools.takewhile(lambda line: re.match(r'\s*"?[0-9]', line), table.lstrip().splitlines())
    rows = [_row(path, line.replace('"', "")) for line in lines]
    names = {row["predicted"]: unquoted(row["said"]) for row in rows if row["predicted"]}
    names |= {row["actual"]: unquoted(row["name"]) for row in rows if row["actual"] and row["name"] != "?"}
    if len(set(names.values())) < len(names):  # older versions cut long names short
        names = {number: f"{number}:{name}" for number, name in names.items()}
    marks = []
    for place, row in enumerate(rows, 1):
        actual, predicted = None if row["name"] == "?" else row["actual"], row["predicted"]
        if actual and predicted:
            marks.append(actual == predicted)
            has_error_mark = bool(re.search(rf"{_GAP}\+{_GAP}", row["rest"]))
            check_sample(path, place, actual == predicted, not has_error_mark)
        yield Answer(None, names.get(actual), names.get(predicted), more=_distribution(row, names))
    # The command line sums up the training data first.
    for right, wrong in _CORRECT.findall(table)[-1:]:
        check_accuracy(path, int(right) / (int(right) + int(wrong)), marks)


def _row(path: Path, line: str) -> re.Match[str]:
    if (row := _ROW.match(line)) is None:
        raise MarksheetError(
            f"{path}: Weka's predictions are not classes, or the line of instance {line.split()[0]} is cut."
        )
    return row


def _distribution(row: re.Match[str], names: dict[str, str]) -> dict[str, float]:
    """Each class's probability, where a star marks that of the predicted one and every class has been named."""
    values = re.split(_GAP, row["rest"])
    stars = [place for place, value in enumerate(values) if value.startswith("*")]
    if not stars or names.keys() != {str(number + 1) for number in range(len(names))}:
        return {}
    first = stars[0] - int(row["predicted"])
    scores = {f"score_{name}": float(values[first + int(number)].lstrip("*")) for number, name in names.items()}
    return scores if abs(sum(scores.values()) - 1) <= 0.001 * len(scores) else {}
