"""Sets of labels that were not declared as such, and lists or 0/1 columns that hold something else."""

import re
from collections.abc import Collection, Iterable
from typing import NoReturn

from marksheet.config.schema import Settings
from marksheet.counting.lists import is_written_list, likely_separator
from marksheet.counting.staging import Staged
from marksheet.errors import MarksheetError, Question, quoted
from marksheet.sources.database import Database
from marksheet.sources.joined_columns import ITEM, NOT_A_BIT
from marksheet.sources.source import Source
from marksheet.spelling import Vocabulary, clean

# As pandas writes a list or a tuple. A range such as "[18, 30)" or "(1, 2]" is a class.
_OF_TEXTS = re.compile(r"""(?s)\[\]|[\[({]\s*(np\.str_\()?["'].*[\])}]""")
_OF_NUMBERS = re.compile(r"\[([0-9., ]|True|False)*\]")
_ROWS_PEEKED, _SHARE_WITH_REPEATS, _NEARLY_ALL = 10_000, 0.1, 0.9


def refuse_undeclared_sets(values: Iterable[str], settings: Settings, where: str) -> None:
    """Each spelling of a set would become a class of its own."""
    if settings.task is not None:
        return
    declared = Vocabulary([*(settings.labels or ()), *settings.recode.actual, *settings.blank])
    values = sorted(filter(None, map(clean, values)))
    unknown = [value for value in values if declared.find(value) is None]
    separator = likely_separator([*unknown, *(settings.labels or ())], settings.labels or ())
    if _are_lists(unknown):
        example, keys = max(filter(is_written_list, unknown), key=len), "`task: multilabel`"
    elif separator:
        example = next(value for value in unknown if separator in value)
        keys = f'`task: multilabel` and `separator: "{separator}"`'
    else:
        return
    raise Question(
        f"{where} holds values such as {quoted(example)}, which look like sets of labels. Set {keys} or, if each value "
        "is one class, `task: multiclass`.",
        {
            "Each is a set of labels": {"task": "multilabel"}
            | ({} if _are_lists(unknown) else {"separator": separator}),
            "Each is one class": {"task": "multiclass"},
        },
    )


def _are_lists(values: Collection[str]) -> bool:
    of_texts = sum(bool(_OF_TEXTS.fullmatch(value)) for value in values)
    of_numbers = [value for value in values if _OF_NUMBERS.fullmatch(value)]
    lengths = {len(re.findall("[0-9.]+|True|False", value)) for value in of_numbers}
    # Pairs of numbers throughout are as likely to be ranges.
    return 2 * max(of_texts, len(of_numbers) if lengths != {2} else 0) > len(values)


def refuse_other_than_bits(staged: Staged) -> None:
    for role in staged.source.columns.keys() & {"actual", "predicted"}:
        row = staged.first_row(f"contains({role}, chr({ord(NOT_A_BIT)}))")
        if row is not None:
            text = staged.database.value(f"SELECT {role} FROM {staged.table} WHERE rowid = {row}")
            label = text.partition(NOT_A_BIT)[2].partition(ITEM)[0]
            raise MarksheetError(
                f"{staged.place(row)}: the column of the label {quoted(label)} must hold 0 or 1. "
                "If these are scores, name them as columns.class_scores."
            )


def refuse_incomplete_bits(source: Source, role: str, text: str, length: int) -> NoReturn:
    (place,) = source.places_of(role, [text]) or [source.where(role)]
    raise MarksheetError(
        f"{place}: most lists of column {source.describe(source.columns[role])} have a 0 or 1 for each of {length:,} "
        f"labels, but this one is {quoted(text.replace(ITEM, ' ').strip())}. Give every place a 0 or 1, or leave the "
        "row out. For a tag on each token, save one row for each token."
    )


def refuse_sequences(database: Database, table: str, where: str) -> None:
    """`table` has the lists as `due` and `given`. As sets, tags on the wrong tokens would all be right."""
    rows, with_repeats, of_one_length = database.rows(
        f"""SELECT count(*), count(*) FILTER (list_unique(due) < list_count(due)),
            count(*) FILTER (len(due) = len(given))
        FROM (FROM {table} WHERE len(due) > 1 AND given IS NOT NULL LIMIT {_ROWS_PEEKED})"""
    )[0]
    if with_repeats > _SHARE_WITH_REPEATS * rows and of_one_length >= _NEARLY_ALL * rows:
        raise MarksheetError(
            f"{where} seems to hold a tag for each token, and not sets of labels: {with_repeats:,} of {rows:,} lists "
            "repeat a value, and the predicted lists are as long as the true ones. Save one row for each token, with "
            "its sentence as columns.cluster. If they are sets, set `duplicate_labels: ignore`."
        )
