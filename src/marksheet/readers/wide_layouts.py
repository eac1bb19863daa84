"""Choose the columns of a side that is spread over several: one for each label, or one for each rank."""

import re
from collections.abc import Mapping

from marksheet.config.schema import Evaluation
from marksheet.config.values import PLACEHOLDER, label_pattern
from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.readers.joined_columns import OFF, ON, with_joined_column
from marksheet.readers.names import Wanted, is_index
from marksheet.readers.source import Source
from marksheet.spelling import clean

_ROWS_PEEKED = 200


def label_columns(source: Source, side: Wanted, evaluation: Evaluation, others: list[Wanted] | None) -> dict[str, int]:
    """Each label's column. There are none where the side is one column of sets.

    `others` are the roles still to be chosen, in a source that holds only this side and so may need no pattern.
    """
    labels = list(evaluation.labels or {})
    if side.name and PLACEHOLDER in side.name:
        return _by_pattern(source, side.role, side.name, labels)
    free = free_columns(source, *(others or ()))
    if side.name or others is None or source.find(side) is not None or len(free) < 2:
        return {}
    if not any(source.names):
        if labels and len(labels) != len(free):
            raise MarksheetError(
                f"{source} has {len(free):,} columns, which are read as one for each label. Declare that many "
                "`labels`, in the columns' order."
            )
        return dict(zip(labels or map(str, range(len(free))), free, strict=True))
    if labels:
        found = {label: source.headings.find(Wanted(side.role, label)) for label in labels}
        return _by_pattern(source, side.role, PLACEHOLDER, labels) if any(found.values()) else {}
    numbers = [column for column in free if _holds_numbers(source, column)]
    return {source.names[column]: column for column in numbers} if len(numbers) > 1 else {}


def holds_bits(source: Source, columns: Mapping[str, int]) -> bool:
    """Rather than scores."""
    rows = source.tables[0].head(list(columns.values()), _ROWS_PEEKED)
    return all(value.strip() in ("", *OFF, *ON) for row in rows for value in row)


def join_columns(source: Source, role: str, parts: list[int], labels: list[str] | None = None) -> None:
    """Give the role to a new column that lists these."""
    name = f"({role} labels)" if any(source.names) else ""
    source.widen(
        [with_joined_column(table, name, source.columns_like(table, parts), labels) for table in source.tables]
    )
    source.columns[role] = len(source.names) - 1


def free_columns(source: Source, *wanted: Wanted) -> list[int]:
    """Those with no role that are neither ids nor row numbers."""
    taken = {*source.columns.values(), *Wanted("id").among(source.names), *Wanted("cluster").among(source.names)}
    taken |= {column for each in wanted for column in source.headings.find(each)}
    has_names = any(source.names)
    return [at for at, name in enumerate(source.names) if at not in taken and not (has_names and is_index(name))]


def _by_pattern(source: Source, role: str, pattern: str, labels: list[str]) -> dict[str, int]:
    if labels:
        wanted = {label: Wanted(role, pattern.replace(PLACEHOLDER, label)) for label in labels}
        for each in wanted.values():
            if not source.headings.find(each):
                raise source.missing(each)
        return {label: source.headings.find(each)[0] for label, each in wanted.items()}
    form = label_pattern(pattern)
    found = {clean(match[1]): at for at in free_columns(source) if (match := form.fullmatch(source.names[at]))}
    if not found:
        raise MarksheetError(
            f"{source}: columns.{role} ({quoted(pattern)}) fits none of the columns {quoted_list(source.names)}."
        )
    return found


def _holds_numbers(source: Source, column: int) -> bool:
    values = [value.strip() for (value,) in source.tables[0].head([column], _ROWS_PEEKED)]
    return all(value in (*OFF, *ON) or re.fullmatch(r"[-+0-9.,eE]*", value) for value in values)
