"""A score for each class, in columns that are in another order than their classes."""

import math
from collections import Counter

import numpy as np

from marksheet.config.sources import Frame
from marksheet.errors import MarksheetError, quoted
from marksheet.examples.classes import ValueCounts, totals
from marksheet.examples.score_arrays import ScoredExamples
from marksheet.examples.table import ExampleTable

_ENOUGH_OF_A_CLASS = 3
_ENOUGH_ANSWERS = 20
# The other order must be right this many times as often, and by this many standard errors.
_TIMES_AS_OFTEN = 3
_STANDARD_ERRORS = 4
# Costs or class weights can overrule the highest score often, but not nearly always.
_HARDLY_EVER = 1 / 10
_MOST_LABELS_SHOWN = 20


def has_columns_by_order(table: ExampleTable) -> bool:
    """Whether the scores are an array's, which has no names to say whose each column is."""
    given, columns = table.settings.predictions, table.settings.columns.class_scores
    if isinstance(given, Frame):
        return isinstance(columns, dict) and set(columns.values()) <= given.sequences.keys()
    return table.sources.predictions.tables[0].reader.is_array and columns is None


def refuse_order_against_truth(table: ExampleTable) -> None:
    cells = Counter({(actual, answer): n for actual, answer, n in table.tally.cells() if actual and answer})
    if columns := _columns_of_others(cells):
        refuse_order(table, columns)


def refuse_order(table: ExampleTable, columns: dict[str, str]) -> None:
    """`columns` gives, for some classes, the label of the column that seems to be theirs."""
    owner, column = next(iter(columns.items()))
    owners = {column: owner for owner, column in columns.items()}
    order = [owners.get(label, label) for label in table.tally.labels]
    can_tell_order = len(set(order)) == len(order) <= _MOST_LABELS_SHOWN
    likeliest = f", which seems to be [{', '.join(map(quoted, order))}]" if can_tell_order else ""
    if isinstance(table.settings.predictions, Frame):
        if_right = "give the model's predictions as `predicted` too"
    else:
        if_right = "give each label its column's position in columns.class_scores"
    raise MarksheetError(
        f"{table.sources.predictions}: the scores read as those of {quoted(column)} are high where the class is "
        f"{quoted(owner)}, so the columns seem to be in another order than `labels`. List `labels` in the columns' "
        f"order{likeliest}. If the order is right as it is, {if_right}."
    )


def refuse_order_against_predictions(table: ExampleTable, examples: ScoredExamples) -> None:
    source, labels, predicted = table.sources.predictions, table.tally.labels, examples.predicted
    top, first = examples.highest()
    highest, is_answered = np.where(examples.score_of(predicted) == top, predicted, first), predicted >= 0
    found, places = np.unique((predicted.astype(np.int64) * len(labels) + highest)[is_answered], return_inverse=True)
    sizes = np.bincount(places, examples.counts[is_answered] if source.is_grouped else None)
    cells = Counter(
        {
            (labels[cell // len(labels)], labels[cell % len(labels)]): int(n)
            for cell, n in zip(found, sizes, strict=True)
        }
    )
    agreeing, answered = sum(cells[label, label] for label in labels), cells.total()
    if _columns_of_others(cells) or (answered >= _ENOUGH_ANSWERS and agreeing < _HARDLY_EVER * answered):
        raise MarksheetError(
            f"{source}: the predicted class has the highest score in only {agreeing:,} of {answered:,} rows, so they "
            "seem to be other classes' scores. Check columns.class_scores and the order of `labels`. If both are "
            "right, set columns.predicted or columns.class_scores to false, to judge the other alone."
        )


def _columns_of_others(cells: ValueCounts) -> dict[str, str]:
    """Classes that have plainly changed places, each with the column that is highest in most of its rows.

    A poor model sends several classes to one. It does not exchange them, or send most examples to a class of their own.
    """
    sizes, _ = totals(cells)
    moves = {
        owner: column
        for (owner, column), n in sorted(cells.items())
        if owner != column and n >= _ENOUGH_OF_A_CLASS and 2 * n > sizes[owner]
    }
    claims = Counter(moves.values())
    alone = {owner: column for owner, column in moves.items() if claims[column] == 1 and column in moves}
    are_most = len(alone) > 1 and 2 * sum(cells[move] for move in alone.items()) > cells.total()
    moves = alone if are_most else _in_cycles(moves)
    moved, kept = sum(cells[move] for move in moves.items()), sum(cells[owner, owner] for owner in moves)
    is_plain = moved >= _TIMES_AS_OFTEN * kept and moved - kept > _STANDARD_ERRORS * math.sqrt(moved + kept)
    return moves if is_plain else {}


def _in_cycles(moves: dict[str, str]) -> dict[str, str]:
    while True:
        claimed = set(moves.values())
        rest = {owner: column for owner, column in moves.items() if owner in claimed and column in moves}
        if len(rest) == len(moves):
            return rest
        moves = rest
