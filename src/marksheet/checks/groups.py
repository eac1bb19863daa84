"""More groups than the limits allow, which nearly always means that a column is the wrong one."""

from collections.abc import Sequence

from marksheet import limits
from marksheet.checks.class_values import hardly_repeat
from marksheet.errors import MarksheetError, quoted
from marksheet.stats.tally import Tally

MOST_GROUP_SPELLINGS = 4 * limits.GROUPS  # leaves room for several spellings of each group


def refuse_odd_groups(size: int, spellings: int, tally: Tally, where: str) -> None:
    rows = tally.total + tally.unlabelled
    if size > limits.GROUPS or spellings >= MOST_GROUP_SPELLINGS or hardly_repeat(size, rows):
        found = (
            f"over {limits.GROUPS:,} different values, which is the limit"
            if size > limits.GROUPS
            else "a different value in nearly every row"
        )
        raise MarksheetError(
            f"{where} has {found}. It looks like a column of ids or measurements, not of groups. "
            "Measurements can be grouped with `bins`."
        )
    if size * len(tally.labels) > limits.GROUPS_TIMES_CLASSES:
        raise MarksheetError(
            f"{where} has {size:,} groups of {len(tally.labels):,} classes. "
            f"The limit for groups times classes is {limits.GROUPS_TIMES_CLASSES:,}."
        )


def refuse_long_names(names: Sequence[str], where: str) -> None:
    longest = max(names, key=len, default="")
    if len(longest) > limits.LABEL_LENGTH:
        raise MarksheetError(f"{where} holds {quoted(longest)}, past the limit of {limits.LABEL_LENGTH} characters.")
