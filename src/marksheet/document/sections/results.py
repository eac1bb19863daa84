"""One model's results: the matrix, the mistakes, and the figures for each class and for the whole."""

from collections.abc import Iterator, Sequence

from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers, prevalence_and_costs
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic, WithInterval
from marksheet.document.cells import with_interval
from marksheet.document.examples import linked
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.matrices import confusion_matrix, two_class_positive
from marksheet.document.phrases import metric_name, metric_words
from marksheet.document.sections import classes
from marksheet.document.sections.task_results import confidence, errors, outcomes, repeats, swaps
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.metrics import ACCURACY, Metric


def results(evaluation: EvaluationReport, with_matrix: bool) -> Iterator[Block]:
    performance, has_matrix = evaluation.performance, evaluation.performance.task.has_confusion_matrix
    if with_matrix:
        yield matrix(evaluation) if has_matrix else outcomes(evaluation, MANY_CLASSES, with_guide=True)
    if performance.wrong and not has_matrix:
        yield swaps(evaluation)
    # Two classes' mistakes are plain from the matrix.
    elif performance.wrong and len(evaluation.breakdown.occurring) > 2:
        yield _mistakes(evaluation)
    if evaluation.grading and performance.wrong:
        yield errors(evaluation.grading)
    if evaluation.confidence:
        yield confidence(evaluation.confidence)
    if evaluation.in_use:
        yield prevalence_and_costs.in_detail(evaluation, evaluation.in_use)
    if (over := evaluation.performance.repeats) and len(over.names) > 1:
        yield repeats(over, evaluation)
    yield classes.classification_report(evaluation)
    yield classes.precision_and_recall(evaluation)
    if len(evaluation.performance.classes) > MANY_CLASSES:
        yield classes.spread(evaluation)
    yield classes.against_the_rest(evaluation)
    yield _other_measures(evaluation)


def matrix(evaluation: EvaluationReport) -> Topic:
    drawn, occurring = confusion_matrix(evaluation), evaluation.breakdown.occurring
    positive = two_class_positive(evaluation)
    scope = "whole" if len(drawn.rows) >= len(occurring) else "part" if evaluation.performance.wrong else "largest"
    guide = in_a_row(
        say(f"results.matrix.{scope}", shown=len(drawn.rows), classes=len(occurring)),
        say(f"results.matrix.guide.{'by_distance' if evaluation.grading else 'by_share'}"),
        say("results.matrix.four_cells", of=positive) if positive else None,
        say("results.matrix.keyed") if drawn.layout.headings == "keyed" else None,
    )
    return Topic(commonest_mistake(evaluation), [Paragraph(guide, "guide"), drawn])


def measures_table(evaluation: EvaluationReport, metrics: Sequence[Metric]) -> Table:
    why_undefined = say("results.one_true_class" if len(evaluation.breakdown.supported) == 1 else "results.one_answer")
    rows = []
    for metric in metrics:
        estimate: WithInterval = with_interval(evaluation.performance[metric], metric, why_undefined)
        rows.append(Row(metric_name(metric), [metric_words(metric, "tells"), estimate]))
    columns = [Column(say("results.tells"), "words"), Column(say("results.result"), "ranged")]
    return Table(say("results.measure"), columns, rows)


def commonest_mistake(evaluation: EvaluationReport) -> Text:
    top = evaluation.breakdown.mistakes(2)
    if not top:
        return say("results.commonest.none")
    rank = "tied" if len(top) > 1 and top[0].count == top[1].count else "alone"
    return say(f"results.commonest.{rank}.{'a_class' if top[0].predicted else 'no_answer'}", mistake=top[0])


def _mistakes(evaluation: EvaluationReport) -> Topic:
    breakdown, wrong = evaluation.breakdown, evaluation.performance.wrong
    top = breakdown.mistakes(12 if len(evaluation.performance.classes) > MANY_CLASSES else 5)
    if breakdown.kinds_of_mistake == 1:
        case = "one" if wrong == 1 else "one_kind"
    else:
        case = "all_kinds" if breakdown.kinds_of_mistake == len(top) else "commonest"
    heading = say(f"results.mistakes.{case}", wrong=wrong, kinds=len(top), listed=sum(each.count for each in top))
    columns = [
        Column(say("results.predicted"), "words"),
        *(Column(say(f"results.mistakes.column.{name}")) for name in ("times", "of_class", "of_mistakes")),
    ]
    rows = [
        Row(
            each.actual.name,
            [
                each.predicted.name if each.predicted else say("results.matrix.unanswered"),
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
    return Topic(heading, [Table(say("results.actual"), columns, rows)], may_break=True)


def _other_measures(evaluation: EvaluationReport) -> Topic:
    """Those that the classification report does not hold."""
    every = evaluation.performance.overall_metrics
    in_report = [ACCURACY] if evaluation.performance.task.has(ACCURACY.needs) else []
    metrics = [metric for metric in every if metric not in in_report and (metric.k or not metric.family)]
    return Topic(say("results.other.heading"), [measures_table(evaluation, metrics)])
