"""Several columns as one list: a 0/1 column for each label, or a column for each rank."""

from collections.abc import Sequence

from marksheet.readers.table import SourceTable

# No label holds these. The first leads each item of such a list, and the second marks a value that is not 0 or 1.
ITEM, NOT_A_BIT = "\x1f", "\x1e"
OFF, ON = ("0", "0.", "0.0", "0,0", "False", "false", "FALSE"), ("1", "1.", "1.0", "1,0", "True", "true", "TRUE")


def with_joined_column(
    table: SourceTable, name: str, columns: Sequence[int], labels: Sequence[str] | None = None
) -> SourceTable:
    """With `labels`, the new column lists those whose column holds a 1. Otherwise it lists the values."""

    def label_if_on(part: str, label: str) -> str:
        bound = table.database.bind(label)
        return f"""CASE WHEN {part} = '0' THEN NULL WHEN trim({part}) IN {ON} THEN {bound}
            WHEN trim({part}) IN {OFF} THEN NULL ELSE chr({ord(NOT_A_BIT)}) || {bound} END"""

    parts = {f"part{len(table.names)}_{index}": column for index, column in enumerate(columns)}
    items = list(parts) if labels is None else list(map(label_if_on, parts, labels))
    return table.with_columns([(name, f"concat_ws(chr({ord(ITEM)}), '', {', '.join(items)})")], parts)
