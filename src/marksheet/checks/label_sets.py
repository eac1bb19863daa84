"""Sets of labels that were not declared as such, and lists that are not sets."""

import re
from collections.abc import Collection, Iterable

from marksheet.config.schema import Settings
from marksheet.errors import MarksheetError, Question, quoted
from marksheet.examples.lists import is_written_list, likely_separator
from marksheet.examples.table import Rows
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


def refuse_sequences(lists: Rows, where: str) -> None:
    """As sets, tags on the wrong tokens would all be right."""
    rows, with_repeats, of_one_length = lists.database.rows(
        f"""SELECT count(*), count(*) FILTER (list_unique(due) < list_count(due)),
            count(*) FILTER (len(due) = len(given))
        FROM (SELECT actual_set AS due, predicted_set AS given FROM {lists.table}
            WHERE len(due) > 1 AND given IS NOT NULL LIMIT {_ROWS_PEEKED})"""
    )[0]
    if with_repeats > _SHARE_WITH_REPEATS * rows and of_one_length >= _NEARLY_ALL * rows:
        raise MarksheetError(
            f"{where} seems to hold a tag for each token, and not sets of labels: {with_repeats:,} of {rows:,} lists "
            "repeat a value, and the predicted lists are as long as the true ones. Save one row for each token, with "
            "its sentence as columns.cluster. If they are sets, set `duplicate_labels: ignore`."
        )
