"""Confusion matrices, cut down to what fits on a page."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from marksheet.analysis.comparison import Comparison
from marksheet.analysis.grid import Grid, change_grid, grid_of, most_changed
from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.charts import Cell, Matrix, MatrixRow
from marksheet.document.layout import MANY_CLASSES, matrix_layout
from marksheet.document.text import NOTHING, Printed, Text, say
from marksheet.stats.performance import ClassPerformance

_SIZES_TO_TRY = range(12, 1, -2)
# In a matrix this small, an empty cell would look like a gap.
_ZEROS_SHOWN_UP_TO = 3
_FOUR_CELLS = {(True, True): "tp", (True, False): "fn", (False, True): "fp", (False, False): "tn"}


def confusion_matrix(evaluation: EvaluationReport) -> Matrix:
    """The whole matrix where it fits, else that of the most confused classes."""
    performance, occurring = evaluation.performance, evaluation.breakdown.occurring
    for classes in _choices(evaluation):
        grid = grid_of(performance.tally, [each.label for each in classes])
        longest = (len(numbers.count(n)) for n in (max(grid.column_totals), sum(grid.row_totals)))
        layout = matrix_layout([each.name for each in classes], len(grid.cells[0]), *longest)
        if layout.fits:
            break
    positive = two_class_positive(evaluation)
    rows = [
        MatrixRow(
            actual.name,
            Printed(ascii_uppercase[y]),
            [_cell(classes, grid, y, x, positive) for x in range(len(grid.cells[y]))],
            numbers.count(actual.support),
        )
        for y, actual in enumerate(classes)
    ]
    totals = [*grid.column_totals, performance.total] if len(classes) >= len(occurring) else []
    return Matrix(
        description=say("results.matrix.description"),
        corner=say("results.actual"),
        top=say("results.predicted"),
        extra_columns=_extra_columns(grid),
        rows=rows,
        layout=layout,
        total_heading=say("results.matrix.total"),
        column_totals=list(map(numbers.count, totals)),
    )


def two_class_positive(evaluation: EvaluationReport) -> ClassPerformance | None:
    """The class after which the four cells of a two-class matrix are named."""
    classes = _whole(evaluation)
    return (evaluation.breakdown.positive or classes[-1]) if len(classes) == 2 else None


def change_matrix(comparison: Comparison) -> Matrix | None:
    """None where no cell changed."""
    ours, theirs = comparison.ours, comparison.theirs
    by_label = {**ours.by_label, **theirs.by_label, **ours.by_label}
    used = {each.label for side in (ours, theirs) for each in side.classes if each.occurs}
    changed = most_changed(ours.tally, theirs.tally, _SIZES_TO_TRY[0])
    choices = [changed[:size] for size in _SIZES_TO_TRY]
    if len(used) <= MANY_CLASSES:
        choices.insert(0, [label for label in by_label if label in used])
    for labels in choices:
        grid = change_grid(ours.tally, theirs.tally, labels, comparison.paired)
        largest = max(abs(n) for row in grid.cells for n in row)
        names = [by_label[label].name for label in labels]
        layout = matrix_layout(names, len(grid.cells[0]), len(numbers.count(largest)) + 2, 0, height=1.9)
        if layout.fits:
            break
    if not largest:
        return None

    def cell(y: int, x: int, n: int) -> Cell:
        shown = numbers.signed_count(n) if comparison.paired else numbers.change(n / 1000)
        return Cell(0.5 * abs(n) / largest, (n > 0) == (x == y), shown if _is_shown(grid, y, x) else NOTHING)

    rows = [
        MatrixRow(name, Printed(ascii_uppercase[y]), [cell(y, x, n) for x, n in enumerate(grid.cells[y])])
        for y, name in enumerate(names)
    ]
    titles = say("comparison.matrix.description"), say("results.actual"), say("results.predicted")
    return Matrix(*titles, _extra_columns(grid), rows, layout)


def _whole(evaluation: EvaluationReport) -> Sequence[ClassPerformance]:
    classes = evaluation.performance.classes
    return evaluation.breakdown.occurring if len(classes) > 2 else classes


def _choices(evaluation: EvaluationReport) -> Iterator[Sequence[ClassPerformance]]:
    if len(whole := _whole(evaluation)) <= MANY_CLASSES:
        yield whole
    yield from map(evaluation.breakdown.most_confused, _SIZES_TO_TRY)


def _cell(classes: Sequence[ClassPerformance], grid: Grid, y: int, x: int, positive: ClassPerformance | None) -> Cell:
    n, support = grid.cells[y][x], classes[y].support
    if not _is_shown(grid, y, x):
        return Cell(0, is_good=False)
    share = n / max(support, 1)
    below: list[Text] = [_share_of_row(share)] if support else []
    if positive is None or x >= len(classes):
        return Cell(share, x == y, numbers.count(n), below=below)
    name = _FOUR_CELLS[classes[y] is positive, classes[x] is positive]
    below.append(say(f"results.cell.{name}.term"))
    return Cell(share, x == y, numbers.count(n), say(f"results.cell.{name}.plainly"), below)


def _is_shown(grid: Grid, y: int, x: int) -> bool:
    return bool(grid.cells[y][x]) or x == y or len(grid.cells[y]) <= _ZEROS_SHOWN_UP_TO


def _share_of_row(share: float) -> Printed:
    """There is no room in a cell for the decimals that would keep it from a false 0% or 100%."""
    if 0 < share < 0.005:
        return Printed("<1%")
    return Printed(">99%") if 0.995 <= share < 1 else numbers.percent(share, 0)


def _extra_columns(grid: Grid) -> list[Text]:
    wanted = {"others": grid.has_others, "unanswered": grid.has_unanswered}
    return [say(f"results.matrix.{name}") for name, is_there in wanted.items() if is_there]
