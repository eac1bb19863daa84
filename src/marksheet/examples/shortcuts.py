"""Two ways to save time on the first pass over a source. Neither changes a result."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from marksheet.readers.database import Database
from marksheet.readers.source import Source
from marksheet.spelling import clean, natural_order

_ROWS_PEEKED = 20_000
_MOST_VALUES = 2000
Codes = Mapping[str, list[str]]  # by role, the values in the order of their numbers
# The larger the file, the fewer of its ids are sampled, each with all its rows: about 10,000 ids in all.
_BYTES_FOR_EACH_SKIPPED = 300_000


class Encoder:
    """Dictionary encoding for columns of a few values. SQL still sees their text, but passes are far quicker.

    The values are those of the first rows. A column that turns out to have others is stored as text.
    """

    def __init__(self, source: Source, roles: Collection[str]) -> None:
        self._database = database = source.database
        lists = ", ".join(f"list(DISTINCT coalesce({role}, ''))" for role in roles)
        peek = f"SELECT {lists} FROM (FROM source LIMIT {_ROWS_PEEKED})"
        found = source.query(source.tables[0], peek, roles)[0] if roles else ()
        self._codes = {
            role: sorted(values, key=natural_order)
            for role, values in zip(roles, found, strict=True)
            if values and len(values) <= _MOST_VALUES
        }
        self.types = {role: database.enum(values) for role, values in self._codes.items()}

    @property
    def is_always_labelled(self) -> bool:
        """As far as the first rows show."""
        return all(map(clean, self._codes.get("actual", [""])))

    @property
    def spare_columns(self) -> list[str]:
        return [f"{role}_rest" for role in self.types]

    def rows(self) -> str:
        """SQL for the source's rows with their codes."""
        codes = "".join(f", TRY_CAST({role} AS {kind}) AS {role}_code" for role, kind in self.types.items())
        return f"(SELECT *{codes} FROM source)"

    def definitions(self, role: str) -> dict[str, str]:
        """The column, and another for the values that have no number: their definitions, and SQL on `rows`."""
        code = f"{role}_code"
        if "" in self._codes[role]:
            code = f"if({role} IS NULL, ''::{self.types[role]}, {code})"
        rest = f"CASE WHEN {code} IS NULL THEN coalesce({role}, '') END"
        return {f"{role} {self.types[role]}": code, f"{role}_rest VARCHAR": rest}

    def outcome(self, table: str) -> tuple[Codes, dict[str, str]]:
        """The codes of the columns that had no other values, and SQL for the text of the rest."""
        others = [role for role in self._codes if self._database.value(f"SELECT count({role}_rest) FROM {table}")]
        codes = {role: values for role, values in self._codes.items() if role not in others}
        return codes, {role: f"coalesce({role}_rest, {role})" for role in others}


def number_of(database: Database, column: str, values: list[str] | None, numbers: Mapping[str, int]) -> str:
    """As `Database.lookup`, for a column that has these `values` if it is coded."""
    if values is None:
        return database.lookup(column, numbers)
    found = [numbers.get(value) for value in values]
    if found == list(range(len(values))):
        return f"enum_code({column})::INTEGER"
    return f"({str(found).replace('None', 'NULL')}::INTEGER[])[enum_code({column})::INTEGER + 1]"


class IdSample:
    """A sample of a file's ids, taken during another pass, as a pass of their own would double the time.

    `source` has the sampled columns too, and `samples` is SQL for each one's hash, where it is in the sample.
    """

    def __init__(self, source: Source, id_columns: Sequence[int]) -> None:
        paths = [table.origin for table in source.tables if isinstance(table.origin, Path)]
        skipped = sum(path.stat().st_size for path in paths) // _BYTES_FOR_EACH_SKIPPED if id_columns else 0
        mask = 2 ** max(skipped.bit_length() - 1, 0) - 1  # quicker than a division
        roles = {f"sampled{index}": column for index, column in enumerate(id_columns)}
        self.source = source.with_columns(source.columns | roles)
        self.samples = {}
        for role, column in roles.items():
            is_sampled = f"hash({role}) & {mask}::UBIGINT = 0"
            # Padding repeats only a few ids, but always the first.
            for (first,) in source.tables[0].head([column], 1) if mask else ():
                is_sampled += f" OR {role} = {source.database.bind(first)}"
            self.samples[role] = f"CASE WHEN ({is_sampled}) AND {role} <> '' THEN hash({role}) END"

    def recur_in(self, table: str) -> bool:
        """Whether a value recurs among the samples, which the table has as columns."""
        recurs = "SELECT count(DISTINCT {0}) < count(*) FROM {1} WHERE {0} NOT NULL"
        return any(self.source.database.value(recurs.format(role, table)) for role in self.samples)
