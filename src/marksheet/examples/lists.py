"""A column whose values are lists: text split on a separator, a list written as text, or a real one."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from marksheet import limits
from marksheet.config.schema import Settings
from marksheet.errors import MarksheetError, quoted
from marksheet.examples.classes import refuse_too_many_classes
from marksheet.readers.database import Database
from marksheet.readers.sql_text import trimmed
from marksheet.readers.wide_layouts import ITEM
from marksheet.spelling import clean, unquoted

_BRACKETED = r"(?s)\s*(\[.*\]|\(.*\)|\{.*\})\s*"
_BARE_LIST = r"\s*(\[[^\]]*\]|\([^)]*\)|\{[^}]*\})\s*"  # as [law, money] is, and [bug]|[docs] is not
_QUOTED_LIST = r"""\s*[\[({]\s*(((null|None|nan),\s*)*(np\.\w+\()?["'](?s:.*))?[\])}]\s*"""
_PRINTED_ARRAY = r"([-+0-9.e\s]|True|False|nan)*"  # NumPy puts only spaces between the items
ITEMS = r""" "(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^,\s][^,]* """.strip()
_SEPARATORS = ("|", ";", ",", " ")
# Names hold spaces far more often than bars, so it takes this many to show that spaces part labels,
# or this many whose every word is also a value alone.
_TELLING_WITH_SPACES, _OF_WHOLE_VALUES = 10, 3
_VALUES_PEEKED = 5000


class Lists:
    def __init__(
        self,
        database: Database,
        table: str,
        column: str,
        where: str,
        separator: str | None,
        labels: Collection[str],
        labels_have_brackets: bool,
    ) -> None:
        self._database, self._table, self._column = database, table, column
        self._written = _QUOTED_LIST if labels_have_brackets else f"{_QUOTED_LIST}|{_BARE_LIST}"
        separator = separator or self._separator(where, labels)
        inner, mark = f"{trimmed(column)}[2:-2]", f"chr({ord(ITEM)})"
        if separator and separator.strip() not in ("", ","):
            is_quoted = f"{column} SIMILAR TO {database.bind(_QUOTED_LIST)}"
            inner = f"if({is_quoted}, {inner}, replace({inner}, {database.bind(separator)}, ','))"
        # Each pattern stands alone, as one that is chosen row by row would be compiled for each row.
        items = f"""if({inner} SIMILAR TO {database.bind(_PRINTED_ARRAY)}, regexp_extract_all({inner}, '\\S+'),
            regexp_extract_all({inner}, {database.bind(ITEMS)}))"""
        # SQL for the row's items, as they are spelled.
        self.items = f"""CASE WHEN starts_with({column}, {mark}) THEN string_split({column}[2:], {mark})
            WHEN left(ltrim({column}), 1) IN ('[', '(', '{{') AND {column} SIMILAR TO {database.bind(self._written)}
                THEN {items}
            ELSE {f"string_split({column}, {database.bind(separator)})" if separator else f"[{column}]"} END"""
        found = database.rows(
            f"SELECT item, count(*) FROM (SELECT unnest({self.items}) AS item FROM {table}) GROUP BY 1 "
            f"LIMIT {4 * limits.CLASSES}"
        )
        self.counts = Counter({item: n for item, n in found if item is not None})
        self.values = {item: unquoted(item) for item in self.counts}
        refuse_too_many_classes(len(set(self.values.values()) - {""}), where, column)

    def positions(self, by_item: Mapping[str, int]) -> str:
        """SQL for the row's list with each item as its number, or as NULL if it has none."""
        return f"list_transform({self.items}, lambda item: {self._database.lookup('item', by_item)})"

    @property
    def longest(self) -> int:
        return int(self._database.value(f"SELECT coalesce(max(len({self.items})), 0) FROM {self._table}"))

    def _separator(self, where: str, labels: Collection[str]) -> str | None:
        column = self._column
        rows = self._database.rows(
            f"""SELECT {column} FROM {self._table} WHERE {column} <> '' AND NOT starts_with({column}, chr({ord(ITEM)}))
            GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT {_VALUES_PEEKED}"""
        )
        values = [clean(text) for (text,) in rows if not re.fullmatch(self._written, text)]
        if found := likely_separator(values, labels):
            return found
        values = [value for value in values if value not in labels]
        if any("|" in value for value in values):
            return "|"
        words = Counter(word for value in values for word in set(value.split()))
        for value in values:
            could_part = ";, " if _may_be_words(value.split(), words) else ";,"
            if held := [each for each in could_part if each in value]:
                raise MarksheetError(
                    f"{where} holds {quoted(value)}, which could be one label or several. "
                    f'Set `separator: "{held[0]}"`, or declare it in `labels`.'
                )
        return None


def _may_be_words(parts: Sequence[str], values_with: Counter[str]) -> bool:
    """Rather than one name: each comes in other values too, or one comes twice, as tags do."""
    return all(values_with[part] > 1 for part in parts) or len(set(parts)) < len(parts) - 1


def labels_have_brackets(database: Database, table: str, columns: Sequence[str], settings: Settings) -> bool:
    """Whether [bug] is a label and not a list of one, as `labels` or a value such as [bug]|docs shows."""
    if settings.labels:
        return any(map(is_written_list, settings.labels))
    between = re.escape(settings.separator.strip() or " ") if settings.separator else "[|;,]"
    has_one = database.bind(rf"(^|{between})\s*(\[[^\]]*\]|\([^)]*\)|\{{[^}}]*\}})\s*($|{between})")
    is_list = database.bind(f"{_QUOTED_LIST}|{_BARE_LIST}")
    shows_it = " OR ".join(
        f"(NOT {each} SIMILAR TO {is_list} AND regexp_matches({each}, {has_one}))" for each in columns
    )
    return bool(database.value(f"SELECT true FROM {table} WHERE {shows_it} LIMIT 1"))


def is_written_list(text: str) -> bool:
    return bool(re.fullmatch(_BRACKETED, text))


def likely_separator(values: Iterable[str], labels: Collection[str] = ()) -> str | None:
    """One whose parts behave as labels do: each is a label, stands alone, or comes both first and later.

    The parts of "tench, Tinca tinca" never recur, and those of "Sports|Tennis" keep their places.
    """
    values = set(values)
    for separator in _SEPARATORS:
        sets = [list(filter(None, map(clean, value.split(separator)))) for value in values if value not in labels]
        sets = [parts for parts in sets if len(parts) > 1]
        places = defaultdict(set)
        for parts in sets:
            for place, part in enumerate(parts):
                places[part].add(min(place, 1))
        free = {part for part, seen in places.items() if len(seen) > 1 or part in values or part in labels}
        telling = sum(free.issuperset(parts) for parts in sets)
        is_clear = telling >= _TELLING_WITH_SPACES or sum(map(values.issuperset, sets)) >= _OF_WHOLE_VALUES
        if 2 * telling >= len(sets) and (is_clear if separator == " " and not labels else telling):
            return separator
    return None
