"""One model's results: the matrix, the mistakes, and the figures for each class and for the whole."""

from collections.abc import Iterator, Sequence

from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic
from marksheet.document.cells import with_interval
from marksheet.document.examples import linked
from marksheet.document.in_use import in_use_table
from marksheet.document.layout import MANY_CLASSES, PAGE_WIDTH
from marksheet.document.matrices import confusion_matrix, two_class_positive
from marksheet.document.phrases import gloss, metric_name
from marksheet.document.sections import classes
from marksheet.document.sections.task_results import confidence, errors, outcomes, repeats, swaps
from marksheet.document.statements import counts_of
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.metrics import Metric
from marksheet.stats.performance import ClassPerformance

_SMALL_MATRIX = 4

_DOMINANT = 1.5  # times as common as the next error, and one more, so that 2 against 1 is no lead


def results(evaluation: EvaluationReport, with_matrix: bool) -> Iterator[Block]:
    performance, has_matrix = evaluation.performance, evaluation.performance.task.has_confusion_matrix
    if with_matrix:  # first, as it cannot break across pages
        yield matrix(evaluation) if has_matrix else outcomes(evaluation, MANY_CLASSES)
    yield classes.classification_report(evaluation)
    if performance.wrong and not has_matrix:
        yield swaps(evaluation)
    # A small matrix shows its errors at a glance.
    elif performance.wrong and len(evaluation.breakdown.occurring) > _SMALL_MATRIX:
        yield _mistakes(evaluation)
    if evaluation.grading and performance.wrong:
        yield errors(evaluation.grading)
    if evaluation.confidence:
        yield confidence(evaluation.confidence)
    if evaluation.in_use:
        yield in_use_table(evaluation, evaluation.in_use)
    if (over := evaluation.performance.repeats) and len(over.names) > 1:
        yield repeats(over, evaluation)
    if len(evaluation.performance.classes) > MANY_CLASSES:
        yield classes.spread(evaluation)
    yield classes.against_the_rest(evaluation)
    yield _other_measures(evaluation)


def matrix(evaluation: EvaluationReport, width: float = PAGE_WIDTH) -> Topic:
    drawn, breakdown = confusion_matrix(evaluation, width), evaluation.breakdown
    positive, is_whole = two_class_positive(evaluation), len(drawn.rows) >= len(breakdown.occurring)
    part = "part" if evaluation.performance.wrong else "largest"
    guide = in_a_row(
        say("results.matrix.guide" + ".grades" * bool(evaluation.grading)),
        None if positive or evaluation.grading else say("results.matrix.shades"),
        None if is_whole else say(f"results.matrix.{part}", shown=len(drawn.rows), classes=len(breakdown.supported)),
        say("results.matrix.positive", label=positive) if positive else None,
        say("results.matrix.keyed") if drawn.layout.headings == "keyed" else None,
    )
    return Topic(_matrix_heading(evaluation, positive), [Paragraph(guide, "guide"), drawn])


def measures_table(evaluation: EvaluationReport, metrics: Sequence[Metric], why_undefined: Text | None = None) -> Table:
    performance = evaluation.performance
    why = why_undefined or say(
        f"results.undefined.{'one_actual' if len(evaluation.breakdown.supported) == 1 else 'one_predicted'}"
    )
    rows = [
        Row(metric_name(each), [gloss(each, performance.task), with_interval(performance[each], each, why)])
        for each in metrics
    ]
    columns = [Column(say("results.other.meaning"), "words"), Column(say("words.result"), "ranged")]
    return Table(say("words.metric"), columns, rows)


def _matrix_heading(evaluation: EvaluationReport, positive: ClassPerformance | None) -> Text:
    top = evaluation.breakdown.mistakes(2)
    if not top:
        return say("results.matrix.heading.none")
    if positive and not evaluation.performance.tally.unanswered:
        return say("results.matrix.heading.two", **counts_of(positive))
    one_example = evaluation.performance.total / evaluation.performance.examples  # its mean weight
    if len(top) > 1 and top[0].count < _DOMINANT * top[1].count + one_example:
        return say("results.matrix.heading.spread")
    case = "confusion" if top[0].predicted else "unanswered"
    return say(f"results.matrix.heading.{case}", label=top[0].actual, other=top[0].predicted)


def _mistakes(evaluation: EvaluationReport) -> Topic:
    breakdown, wrong = evaluation.breakdown, evaluation.performance.wrong
    top = breakdown.mistakes(12 if len(evaluation.performance.classes) > MANY_CLASSES else 5)
    case = "all" if breakdown.kinds_of_mistake == len(top) else "some"
    heading = say(
        "results.errors.heading", case=case, wrong=wrong, kinds=len(top), listed=sum(each.count for each in top)
    )
    columns = [
        Column(say("words.predicted"), "words"),
        *(Column(say(f"results.errors.{name}")) for name in ("count", "of_class", "of_errors")),
    ]
    rows = [
        Row(
            each.actual.name,
            [
                each.predicted.name if each.predicted else say("words.no_prediction"),
                linked(
                    numbers.count(each.count),
                    evaluation,
                    each.actual.label,
                    each.predicted.label if each.predicted else None,
                ),
                numbers.percent(each.share_of_class),
                numbers.percent(each.share_of_mistakes),
            ],
        )
        for each in top
    ]
    return Topic(heading, [Table(say("words.actual"), columns, rows)], may_break=True)


def _other_measures(evaluation: EvaluationReport) -> Topic:
    """Those that the classification report does not hold."""
    every = evaluation.performance.overall_metrics
    metrics = [metric for metric in every if metric.k or not metric.family]
    metrics += [evaluation.cost_metric] if evaluation.request.prices else []
    return Topic(say("results.other"), [measures_table(evaluation, metrics)])
