"""Columns that the config does not name, but whose usual names say that the rows are not independent."""

from typing import NamedTuple

from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError, Question
from marksheet.examples.selection import refuse_padding
from marksheet.examples.staging import Staged, rows_in_each, stage, values_recur
from marksheet.readers.columns import Sources, design_suspects
from marksheet.readers.source import Source
from marksheet.readers.sql_text import as_id, is_blank

_FEWEST_CLUSTERS = 10
_LARGEST_SHARE = 1 / 4


class _Values(NamedTuple):
    """Of one column, without the empty ones."""

    staged: Staged
    distinct: int
    most_rows: int  # that share one value
    commonest_at: int  # the first of those
    rows: int  # in all, with the empty ones

    @property
    def recur(self) -> bool:
        return self.distinct > 1 and self.most_rows > 1


def choose_cluster(sources: Sources, settings: Evaluation) -> None:
    """Give the role to a column with a cluster's usual name, if its values recur as clusters' do."""
    if settings.columns.cluster is not None:
        return
    # The truth comes first, as it covers every example.
    for source in reversed(sources.all):
        for column in design_suspects(source, "cluster"):
            values = _values(source, column, settings)
            if values is None or not values.recur:
                continue
            if not (doubt := _unlike_clusters(values)):
                source.columns["cluster"] = column
                return
            if not settings.groups_by(source.names[column]):
                raise Question(
                    f"{values.staged.source.where('value')} is named like a cluster, but {doubt} If the rows that "
                    "share a value are alike, as one person's are, set "
                    f"`columns: {{cluster: {source.names[column]}}}`. If they are independent, set "
                    "`columns: {cluster: false}`.",
                    {
                        "They are independent": {"columns": {"cluster": False}},
                        "They are alike": {"columns": {"cluster": source.names[column]}},
                    },
                )


def choose_recurring_id(sources: Sources, settings: Evaluation) -> bool:
    """The same for a column with an id's name, which then tells the rows of one example."""
    if not may_have_recurring_ids(sources, settings):
        return False
    has_cluster = any("cluster" in source.columns for source in sources.all)
    # With repeats it is the predictions that recur.
    for source in sources.all if settings.has_repeats else reversed(sources.all):
        for column in design_suspects(source, "id"):
            if _has_equal_rows(source, column) and (values := _values(source, column, settings)) and values.recur:
                if not settings.has_repeats:
                    refuse_padding(source, column)
                if settings.has_repeats or not has_cluster:
                    source.columns["example_key"] = column
                    return True
    return False


def may_have_recurring_ids(sources: Sources, settings: Evaluation) -> bool:
    columns = settings.columns
    if any("example_key" in source.columns for source in sources.all):
        return False  # they are found already
    return columns.cluster is not False and columns.id is None and not columns.count


def unused_columns(sources: Sources, settings: Evaluation, has_clusters: bool) -> dict[str, str]:
    """By role, the name of a column that looks as if it were meant for it. Using one would change the figures."""
    found = {}
    for source in sources.all:
        if settings.columns.weight is None and (columns := design_suspects(source, "sample_weight")):
            found["weight"] = source.names[columns[0]]
        if settings.columns.repeat is None and not settings.has_repeats and not has_clusters:
            for column in design_suspects(source, "repeat"):
                if (values := _values(source, column, settings)) and values.distinct > 1:
                    found["repeat"] = source.names[column]
    return found


def _unlike_clusters(values: _Values) -> str:
    """The evidence, which shows no value, as one may name a person."""
    if values.distinct < _FEWEST_CLUSTERS:
        return f"has only {values.distinct} different values, which may be roles such as agent and customer."
    if values.most_rows > _LARGEST_SHARE * values.rows:
        return (
            f"one value fills {values.most_rows:,} of its {values.rows:,} rows (first at "
            f"{values.staged.place(values.commonest_at)}). If that value stands for nobody in particular, as 0 may for "
            "a guest, leave those cells empty."
        )
    return ""


def _staged(source: Source, role: str, column: int) -> Staged | None:
    try:
        return stage(source.with_columns({role: column}))
    except MarksheetError:
        return None  # a column that is not in use may hold anything


def _has_equal_rows(source: Source, column: int) -> bool:
    """Most columns of ids have none, which is far quicker to find out than their counts."""
    if (staged := _staged(source, "id", column)) is None:
        return False
    recur = values_recur(source.database, staged.table, "id")
    source.database.drop(staged.table)
    return recur


def _values(source: Source, column: int, settings: Evaluation) -> _Values | None:
    if (staged := _staged(source, "value", column)) is None:
        return None
    database = source.database
    spellings = f"SELECT value, sum({rows_in_each(source)}) AS n, min(rowid) AS row FROM {staged.table} GROUP BY 1"
    (counts,) = database.rows(
        f"""SELECT count(id), coalesce(max(n) FILTER (id NOT NULL), 0), arg_max(row, n) FILTER (id NOT NULL), sum(n)
        FROM (SELECT CASE WHEN NOT {is_blank("value", database, settings.blank)} THEN {as_id("value")} END AS id,
            sum(n) AS n, min(row) AS row FROM ({spellings}) GROUP BY 1)"""
    )
    database.drop(staged.table)
    return _Values(staged, *counts)
