"""Dotted names, such as `reply.label`, which reach a field inside a column."""

from collections.abc import Iterable

from marksheet.config.values import PLACEHOLDER, label_pattern
from marksheet.readers.names import ColumnRequest
from marksheet.readers.table import SourceTable
from marksheet.spelling import clean


def reach_nested(table: SourceTable, names: Iterable[str]) -> None:
    """Make columns of the fields that these names ask for. A name may be a pattern with `{label}`.

    Other fields stay out of sight, so that none is taken for a column with a usual name.
    """
    taken = set(map(clean, table.names))
    dotted = [name for name in names if "." in name and name not in taken]
    if not dotted:
        return
    fields = dict.fromkeys(field for field in table.reader.nested_names() if clean(field) not in taken)
    wanted = {field for name in dotted for field in ([name] if name in fields else _named(name, list(fields)))}
    for field in fields:
        if field in wanted:
            table.add_nested(field)


def _named(name: str, fields: list[str]) -> list[str]:
    if PLACEHOLDER in name:
        found = list(filter(label_pattern(name).fullmatch, fields))
    else:
        found = [fields[index] for index in ColumnRequest("field", name).among(fields)]
    # With no such field, the message that lists the columns shows what there is instead.
    return found or [field for field in fields if field.startswith(name.partition(".")[0] + ".")]
