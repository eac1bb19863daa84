"""Confusion matrices, cut down to what fits on a page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_uppercase

from marksheet.analysis.comparison import Comparison
from marksheet.analysis.dense_matrix import DenseMatrix, change_grid, grid_of, most_changed
from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.charts import MOST_OF_A_ROW, Cell, Matrix, MatrixRow
from marksheet.document.examples import linked
from marksheet.document.layout import MANY_CLASSES, PAGE_WIDTH, matrix_layout
from marksheet.document.text import NOTHING, Numeral, Printed, Text, say
from marksheet.stats.performance import ClassPerformance

_SIZES_TO_TRY = range(12, 1, -2)
_MOST_CHANGED = 10
# Losing a tenth of a class is as grave as getting a fifth of it wrong.
_WEIGHT_OF_A_CHANGE = 2
# In a matrix this small, an empty cell would look like a gap.
_ZEROS_SHOWN_UP_TO = 3
_SHADES_BY_DISTANCE = (0.04, 0.45, 0.55, 1.0)
_ANY_ERROR = 0.12  # of a row
# By whether it is the positive class, and whether the model says so.
FOUR_CELLS = {(True, True): "tp", (True, False): "fn", (False, True): "fp", (False, False): "tn"}


def confusion_matrix(evaluation: EvaluationReport, width: float = PAGE_WIDTH) -> Matrix:
    """The whole matrix where it fits, else that of the most confused classes."""
    positive = two_class_positive(evaluation)
    for classes in _choices(evaluation):
        grid = grid_of(evaluation.performance.tally, [each.label for each in classes])
        figures = [numbers.count(n).outline for row in grid.cells for n in row]
        longest_end = f"00.0% of {numbers.count(max(each.support for each in classes)).outline}"
        layout = matrix_layout([each.name for each in classes], len(_extra_columns(grid)), figures, longest_end, width)
        if layout.fits:
            break
    # What each column stands for. The one that pools the other classes has no examples of its own.
    answers = dict(enumerate[str | None](each.label for each in classes))
    if grid.has_unanswered:
        answers[len(classes) + grid.has_others] = None

    def cell(y: int, x: int) -> Cell:
        plain = _by_distance(evaluation, classes, y, x, _cell(classes, grid, y, x, positive))
        if x not in answers or x == y:
            return plain
        return plain._replace(figure=linked(plain.figure, evaluation, classes[y].label, answers[x]))

    rows = [
        MatrixRow(
            actual.name, Printed(ascii_uppercase[y]), [cell(y, x) for x in range(len(grid.cells[y]))], _found(actual)
        )
        for y, actual in enumerate(classes)
    ]
    titles = say("results.matrix.description"), say("words.actual"), say("words.predicted")
    return Matrix(*titles, _extra_columns(grid), rows, layout, say("results.matrix.recall"))


def two_class_positive(evaluation: EvaluationReport) -> ClassPerformance | None:
    """The class after which the four cells of a two-class matrix are named."""
    classes = _whole(evaluation)
    return (evaluation.positive_class or classes[-1]) if len(classes) == 2 else None


def change_matrix(evaluation: EvaluationReport, comparison: Comparison) -> Matrix | None:
    """None where no cell changed."""
    ours, theirs = comparison.ours, comparison.theirs
    by_label = ours.by_label | {label: each for label, each in theirs.by_label.items() if label not in ours.by_label}
    used = {each.label for side in (ours, theirs) for each in side.classes if each.occurs}
    changed = most_changed(ours.tally, theirs.tally, _MOST_CHANGED)
    choices = [changed[:size] for size in range(_MOST_CHANGED, 1, -2)]
    if len(used) <= _MOST_CHANGED:
        choices.insert(
            0,
            sorted((label for label in by_label if label in used), key=lambda label: label != _first_label(evaluation)),
        )

    def figure(n: float) -> Numeral:
        return numbers.signed_count(n) if comparison.paired else replace(numbers.in_points(n / 1000), is_signed=True)

    for labels in choices:
        grid = change_grid(ours.tally, theirs.tally, labels, comparison.paired)
        names = [by_label[label].name for label in labels]
        layout = matrix_layout(names, len(_extra_columns(grid)), [figure(n).outline for row in grid.cells for n in row])
        if layout.fits:
            break
    if not any(map(any, grid.cells)):
        return None

    def cell(y: int, x: int, n: float) -> Cell:
        whole_row = by_label[labels[y]].support if comparison.paired else 1000
        share = min(_WEIGHT_OF_A_CHANGE * abs(n) / (whole_row or 1), 1)
        return Cell(share, (n > 0) == (x == y), figure(n) if _is_shown(grid, y, x) else NOTHING)

    rows = [
        MatrixRow(name, Printed(ascii_uppercase[y]), [cell(y, x, n) for x, n in enumerate(grid.cells[y])])
        for y, name in enumerate(names)
    ]
    titles = say("comparison.matrix.description"), say("words.actual"), say("words.predicted")
    return Matrix(*titles, _extra_columns(grid), rows, layout)


def _whole(evaluation: EvaluationReport) -> Sequence[ClassPerformance]:
    classes = evaluation.performance.classes
    return evaluation.breakdown.occurring if len(classes) > 2 else classes


def _first_label(evaluation: EvaluationReport) -> str | None:
    """Whatever a positive class is called, its true positives are at the top left."""
    return None if evaluation.grading else evaluation.positive


def _choices(evaluation: EvaluationReport) -> Iterator[Sequence[ClassPerformance]]:
    if len(whole := _whole(evaluation)) <= MANY_CLASSES:
        yield sorted(whole, key=lambda each: each.label != _first_label(evaluation))
    for classes in map(evaluation.breakdown.most_confused, _SIZES_TO_TRY):
        yield sorted(classes, key=evaluation.performance.classes.index) if evaluation.grading else classes


def _cell(
    classes: Sequence[ClassPerformance], grid: DenseMatrix, y: int, x: int, positive: ClassPerformance | None
) -> Cell:
    n, support = grid.cells[y][x], classes[y].support
    if not _is_shown(grid, y, x):
        return Cell(0, is_good=False)
    if grid.has_others and x == len(classes):
        # Many small mistakes, pooled, would outshine the worst one.
        return Cell(0, False, numbers.count(n))
    share = n / (support or 1)
    if positive is None or x >= len(classes):
        return Cell(share, x == y, numbers.count(n))
    name = FOUR_CELLS[classes[y] is positive, classes[x] is positive]
    # Of two errors that are named and counted, the darker would look like the more numerous.
    share = _ANY_ERROR if x != y and 0 < share < MOST_OF_A_ROW else share
    return Cell(share, x == y, numbers.count(n), say(f"words.{name}"), say(f"results.cell.{name}", n=n))


def _by_distance(evaluation: EvaluationReport, classes: Sequence[ClassPerformance], y: int, x: int, cell: Cell) -> Cell:
    """With grades, a mistake is the graver the further off it is, however rare."""
    if not evaluation.grading or cell.is_good or not cell.share or x >= len(classes):
        return cell
    labels = evaluation.performance.tally.labels
    distance = abs(labels.index(classes[y].label) - labels.index(classes[x].label))
    return cell._replace(share=_SHADES_BY_DISTANCE[min(distance, len(_SHADES_BY_DISTANCE)) - 1])


def _found(of: ClassPerformance) -> Text:
    if not of.support:
        return numbers.DASH
    return say("results.matrix.share", share=of.recall, total=of.support)


def _is_shown(grid: DenseMatrix, y: int, x: int) -> bool:
    return bool(grid.cells[y][x]) or x == y or len(grid.cells[y]) <= _ZEROS_SHOWN_UP_TO


def _extra_columns(grid: DenseMatrix) -> list[Text]:
    wanted = {"results.matrix.others": grid.has_others, "words.no_prediction": grid.has_unanswered}
    return [say(name) for name, is_there in wanted.items() if is_there]
