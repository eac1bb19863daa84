"""A column whose values are lists of {label, score} records, as a Hugging Face pipeline gives them."""

import re
from collections.abc import Mapping

from marksheet.config.schema import Settings
from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.readers.source import Source
from marksheet.readers.table import ROWS_PEEKED, SourceTable
from marksheet.spelling import Vocabulary, natural_order, unquoted

# As JSON writes them, or as Python prints them.
_LABEL = r"""["']label["']: *("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^,}\s]+)"""
_SCORE = r"""["']score["']: *(?:\w+\.\w+\(|")?([^,})"\s]+)"""


def labels_in(text: str) -> list[str]:
    """As they are spelled there, with any quotes. Empty for any other value."""
    return re.findall(_LABEL, text) if re.search(_SCORE, text) else []


def choose_score_records(source: Source, name: str, settings: Settings) -> tuple[str, ...]:
    """Give the source a column of scores for each label, and return the labels."""
    column = source.position_of(name)
    first = source.tables[0].head([column], ROWS_PEEKED)
    spellings = {unquoted(each): each for (text,) in first for each in labels_in(text)}
    if len(spellings) < 2:
        raise MarksheetError(
            f"{source}: columns.class_scores ({quoted(name)}) must be a column with a {{label, score}} record for each "
            "class, or a pattern such as prob_{label}."
        )
    by_label = {
        settings.recode.predicted.get(label, label): spellings[label] for label in sorted(spellings, key=natural_order)
    }
    if settings.labels:
        vocabulary = Vocabulary(by_label)
        if missing := [label for label in settings.labels if vocabulary.find(label) is None]:
            raise MarksheetError(f"{source}: the records of {quoted(name)} have no score for {quoted_list(missing)}.")
        by_label = {label: by_label[vocabulary.find(label) or ""] for label in settings.labels}
    start = len(source.names)
    source.widen([_with_scores(table, source.columns_like(table, [column])[0], by_label) for table in source.tables])
    source.columns |= {f"score{index}": start + index for index in range(len(by_label))}
    return tuple(by_label)


def _with_scores(table: SourceTable, column: int, spellings: Mapping[str, str]) -> SourceTable:
    bind = table.database.bind
    labels, scores = (f"regexp_extract_all(record_text, {bind(pattern)}, 1)" for pattern in (_LABEL, _SCORE))
    derived = [
        (
            f"{table.names[column]}: {label}",
            f"TRY_CAST(record_scores[list_position(record_labels, {bind(spelling)})] AS DOUBLE)",
        )
        for label, spelling in spellings.items()
    ]
    return table.with_columns(derived, {"record_text": column}, f"{labels} AS record_labels, {scores} AS record_scores")
