"""SQL for the rules of spelling.py that must hold for every row: trimming, blank values, and when two ids are equal."""

from collections.abc import Sequence

from marksheet.readers.database import Database
from marksheet.spelling import NUMBER, PADDING, whole_number

# Digits and hyphens, or unpadded ASCII with a letter that no number has, as in a UUID or a file's name.
_PLAINLY_SPELLED = "'[0-9-]*|[!-~]*[a-df-zA-DF-Z_][!-~]*'"
_PADDING = "[" + "".join(f"\\x{{{ord(each):x}}}" for each in PADDING) + "]+"


def is_blank(column: str, database: Database, blank: Sequence[str]) -> str:
    text = trimmed(column)
    as_spelled = f"list_contains({database.bind(['', *blank])}, {text})"
    if numbers := [number for each in blank if (number := whole_number(each)) is not None]:
        is_one_of_them = (
            f"regexp_full_match({text}, '{NUMBER}') AND list_contains({numbers}, TRY_CAST({text} AS DOUBLE))"
        )
        return f"({as_spelled} OR ({is_one_of_them}))"
    return as_spelled


def plain_id(column: str) -> str:
    """Ids match as text, except that `1.0` and `1.000e+00` are `1`."""
    text = f"nfc_normalize({trimmed(column)})"
    number = f"TRY_CAST({text} AS DOUBLE)"
    return f"""CASE WHEN regexp_full_match({text}, '-?(0|[1-9][0-9]*)\\.0*') THEN split_part({text}, '.', 1)
        WHEN regexp_full_match({text}, '{NUMBER}') AND regexp_matches({text}, '[eE][+-]') AND abs({number}) < 9e15
            AND {number} = trunc({number}) THEN {number}::BIGINT::VARCHAR
        ELSE {text} END"""


def as_id(column: str) -> str:
    """Most ids can be spelled only one way, and the pattern skips those quickly."""
    return f"if(regexp_full_match({column}, {_PLAINLY_SPELLED}), {column}, {plain_id(column)})"


def id_key(text: str) -> str:
    """SQL for 128 bits that stand for an id. DuckDB's own hash collides on texts such as subj_000_img_004."""
    return f"md5_number({text})"


def key_of(column: str, database: Database, blank: Sequence[str]) -> str:
    """SQL for the `id_key` of the value, or NULL where it is empty."""
    return f"CASE WHEN NOT {is_blank(column, database, blank)} THEN {id_key(as_id(column))} END"


def trimmed(text: str) -> str:
    """SQL for the text without the padding that `clean` takes off."""
    # Nearly every value starts and ends in visible ASCII, which is far quicker to test than the pattern.
    return f"""CASE WHEN {text} >= '!' AND {text} < chr(127) AND ascii(right({text}, 1)) BETWEEN 33 AND 126 THEN {text}
        ELSE regexp_replace({text}, '^{_PADDING}|{_PADDING}$', '', 'g') END"""
