"""Scores written as text, in which a comma is either the decimal mark or a thousands separator."""

from typing import Literal, NamedTuple

DecimalMark = Literal[".", ","]

# What a query fails with at its first comma, while the mark is not known. So plain numbers are read only once.
COMMA_FOUND = "a score holds a comma"

_THOUSANDS = "[+-]?[1-9][0-9]{0,2}"
_GROUPED_BY_COMMAS = _THOUSANDS + r"(,[0-9]{3})+(\.[0-9]*)?"
_GROUPED_BY_POINTS = _THOUSANDS + r"(\.[0-9]{3})+(,[0-9]*)?"
_DECIMAL_COMMA = "[+-]?[0-9.]*,[0-9]*([eE][+-]?[0-9]+)?"
EITHER_COMMA = _THOUSANDS + ",[0-9]{3}"
_EITHER_POINT = _THOUSANDS + r"\.[0-9]{3}"


class Spellings(NamedTuple):
    """One score of each kind, where a table has any."""

    either_comma: str | None  # 1,200
    either_point: str | None  # 1.200
    decimal_comma: str | None  # 0,25
    thousands_comma: str | None  # 1,200.5

    @property
    def mark(self) -> DecimalMark:
        return "," if self.decimal_comma and not self.thousands_comma else "."

    @property
    def ambiguous(self) -> str | None:
        """A score that the others do not explain."""
        if self.mark == ",":
            return self.either_point
        return None if self.thousands_comma and not self.decimal_comma else self.either_comma


def spellings_among(columns: list[str]) -> str:
    """SQL for the `Spellings` in these text columns of `source`."""
    return f"""SELECT min(score) FILTER (is_either), min(score) FILTER (regexp_full_match(score, '{_EITHER_POINT}')),
        min(score) FILTER (regexp_full_match(score, '{_DECIMAL_COMMA}') AND NOT is_either),
        min(score) FILTER (regexp_full_match(score, '{_GROUPED_BY_COMMAS}') AND NOT is_either)
        FROM (SELECT trim(text) AS score, regexp_full_match(score, '{EITHER_COMMA}') AS is_either
            FROM (SELECT unnest([{", ".join(columns)}]) AS text FROM source))"""


def as_number(text: str, mark: DecimalMark | None) -> str:
    """SQL for the text as DOUBLE, and NULL where it is not a number."""
    if mark is None:
        return f"coalesce(TRY_CAST({text} AS DOUBLE), CASE WHEN contains({text}, ',') THEN error('{COMMA_FOUND}') END)"
    grouped, separator = (_GROUPED_BY_COMMAS, ",") if mark == "." else (_GROUPED_BY_POINTS, ".")
    digits = f"if(regexp_full_match(trim({text}), '{grouped}'), replace({text}, '{separator}', ''), {text})"
    return f"TRY_CAST(replace({digits}, '{mark}', '.') AS DOUBLE)"
