"""Rows that cannot be used: a bad id, score or weight, or training rows among the test rows."""

from collections.abc import Sequence

import numpy as np

from marksheet import limits
from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError, Question, quoted
from marksheet.examples.align import IdColumn, likeliest_ids
from marksheet.examples.classes import refuse_too_many_classes
from marksheet.examples.staging import Staged, examples_in_each, values_recur
from marksheet.examples.table import ExampleTable
from marksheet.readers.columns import Sources
from marksheet.readers.names import is_training
from marksheet.readers.source import Source
from marksheet.readers.sql_text import is_blank
from marksheet.readers.wide_layouts import ITEM, NOT_A_BIT
from marksheet.spelling import clean

_LARGEST_SCORE = 1e300  # past this, a difference of two scores would overflow
# Fourth powers of sums of weights must fit in a float.
_LIGHTEST, _HEAVIEST = 1e-30, 1e15
_MOST_VALUES = 100


def refuse_no_rows(staged: Staged) -> None:
    if not staged.size:
        raise MarksheetError(f"{staged.source}: there are no rows, so there is nothing to score.")


def refuse_bad_ids(staged: Staged) -> None:
    database, table = staged.database, staged.table
    staged.refuse("id = ''", "id", "Every row needs an id.")
    if "repeat" in staged.columns:
        key, within, other_fix = "id, repeat", " in one repeat", ""
    else:
        key, within = "id", ""
        other_fix = (
            " If they are seeds or folds, name columns.repeat. If they are one patient's, name columns.cluster. If the "
            "last rows repeat the first, as a distributed sampler's do, set `padding: drop`."
        )
    if values_recur(database, table, key):
        repeats = f"SELECT id, count(*), max(rowid) FROM {table} GROUP BY {key} HAVING count(*) > 1 ORDER BY 3 LIMIT 1"
        for value, times, row in database.rows(repeats):
            raise MarksheetError(
                f"{staged.place(row)}: the id {quoted(value)} occurs {times:,} times{within}, which would count one "
                f"example more than once. Remove the extra rows, or check columns.id.{other_fix}"
            )


def refuse_bad_confidences(staged: Staged, blank: Sequence[str]) -> None:
    """A row with no answer needs none."""
    is_answered = "true"
    if "predicted" in staged.source.columns:
        is_answered = f"NOT {is_blank('predicted', staged.database, blank)}"
    is_number = f"coalesce(abs(confidence) < {_LARGEST_SCORE}, false)"
    staged.refuse(f"{is_answered} AND NOT {is_number}", "confidence", "A confidence must be a finite number.")


def refuse_bad_scores(staged: Staged) -> None:
    if matrix := staged.scores:
        for role in matrix.roles:
            is_usable = np.abs(matrix.column(role)[: staged.length]) < _LARGEST_SCORE
            if not is_usable.all():
                raise staged.error_at(int(is_usable.argmin()), role, "A score must be a finite number.")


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


_ROWS_GLANCED_AT, _ROWS_PEEKED = 10_000, 200_000


def refuse_ids_early(source: Source, roles: Sequence[str]) -> None:
    """Stop on a column of ids before the whole of a large file is counted."""
    if not roles:
        return

    def values_in_first(rows: int) -> tuple[int, ...]:
        counts = ", ".join(f"count(DISTINCT {role})" for role in roles)
        return source.query(source.tables[0], f"SELECT {counts} FROM (FROM source LIMIT {rows})", roles)[0]

    # The longer look is worth its time only where new values come fast enough to pass the limit within it.
    if max(values_in_first(_ROWS_GLANCED_AT)) / _ROWS_GLANCED_AT > limits.CLASSES / _ROWS_PEEKED:
        for role, values in zip(roles, values_in_first(_ROWS_PEEKED), strict=True):
            refuse_too_many_classes(values, source.where(role), role)


def refuse_other_orders(every: Sequence[ExampleTable]) -> None:
    """Models that each follow one truth row for row cannot have the same ids in different orders."""
    by_order = [rows for rows in every if rows.settings.truth and rows.in_order and not rows.settings.row_order]
    earlier: list[tuple[ExampleTable, list[IdColumn]]] = []
    for rows in by_order if len(by_order) > 1 else ():
        own = [each for each in rows.id_columns if each.source is rows.sources.predictions and not each.counts_rows]
        other, others = next(
            (each for each in earlier if each[0].sources.truth.identity == rows.sources.truth.identity), (rows, [])
        )
        earlier += [(rows, own)] if own else []
        if (ids := likeliest_ids(own, others)) and ids.are_in_other_orders:
            raise MarksheetError(
                f"{rows.sources.predictions} and {other.sources.predictions} have the same ids in different orders, so "
                f"they cannot both follow the rows of {rows.sources.truth}. Give the truth ids and name them as "
                "columns.id or, if the rows do line up, set `row_order: true`."
            )


def refuse_bad_design_values(staged: Staged, settings: Evaluation) -> None:
    roles = staged.source.columns
    if "sample_weight" in roles:
        problem = "A weight is a number from 0 up, and every row needs one."
        staged.refuse("NOT coalesce(sample_weight >= 0 AND isfinite(sample_weight), false)", "sample_weight", problem)
        problem = f"The limit for a weight is {_HEAVIEST:g}. Divide them all by one number."
        staged.refuse(f"sample_weight > {_HEAVIEST}", "sample_weight", problem)
    if "cluster" in roles and settings.columns.cluster:
        staged.refuse("cluster IS NULL", "cluster", "Every row needs a cluster. Give a lone row a value of its own.")
    if "repeat" in roles:
        staged.refuse("repeat = ''", "repeat", "Every row needs its fold or seed.")


def refuse_missing_weights(table: ExampleTable) -> None:
    if "sample_weight" not in table.rows.columns:
        return
    sources = table.sources
    source = next(each for each in sources.all if "sample_weight" in each.columns)
    missing, heaviest = source.database.rows(
        f"SELECT count(*) - count(sample_weight), max(sample_weight) FROM {table.scored}"
    )[0]
    if missing:
        raise MarksheetError(
            f"{missing:,} ids of {sources.truth} have no prediction, and so no weight. Put the weights beside the "
            "truth, or set `partial: true` to leave those out."
        )
    if heaviest < _LIGHTEST:
        raise MarksheetError(f"{source.where('sample_weight')}: every weight is 0, so there is nothing to score.")


def refuse_training_rows(sources: Sources, table: str, settings: Evaluation) -> None:
    """`table` has the joined rows."""
    database = sources.predictions.database
    for source, role in ((each, role) for each in sources.all for role in each.columns if role.startswith("split")):
        name = source.names[source.columns[role]]
        is_scored = "true" if sources.is_multilabel else f"NOT {is_blank('actual', database, settings.blank)}"
        sizes = database.rows(
            f"""SELECT {role}, sum({examples_in_each(sources.predictions)}) AS rows FROM {table} WHERE {is_scored}
            GROUP BY 1 ORDER BY rows DESC, 1 LIMIT {_MOST_VALUES}"""
        )
        training, held_out = (
            [(clean(value), n) for value, n in sizes if is_training(name, value) is side] for side in (True, False)
        )
        if training and held_out:
            test = next((value for value, _ in held_out if "test" in value.lower()), held_out[0][0])
            every = [value for value, _ in [*training, *held_out]]
            raise Question(
                f"{source.where(role)} marks {sum(n for _, n in training):,} training rows and "
                f"{sum(n for _, n in held_out):,} held-out rows. Scored together, they would flatter the model. Set "
                f"`only: {{{name}: {test}}}` or, to score them all, `only: {{{name}: [{', '.join(every)}]}}`.",
                {f"Score only {quoted(test)}": {"only": {name: [test]}}, "Score them all": {"only": {name: every}}},
            )
