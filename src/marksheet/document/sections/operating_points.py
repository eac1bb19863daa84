"""Results at chosen points of the ROC curve: those that the config lists, and the gains at each tenth."""

from collections.abc import Iterator, Sequence

from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic
from marksheet.document.cells import metric_column, with_interval
from marksheet.document.charts import UNIT, Plot
from marksheet.document.phrases import point_name, unit_of
from marksheet.document.sections.results import measures_table
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.metrics import AT_A_POINT, LIFT, PRECISION, RECALL, SECTION_METRICS, Metric
from marksheet.stats.scores import PointEstimates


def operating_points(evaluation: EvaluationReport, points: Sequence[PointEstimates]) -> Topic:
    columns = [Column(say("scores.thresholds.threshold")), *map(metric_column, AT_A_POINT)]
    guide = in_a_row(say("decisions.points.guide", label=evaluation.positive_class), _at_a_prevalence(evaluation))
    blocks = [
        Paragraph(guide, "guide"),
        Table(say("decisions.points.corner"), columns, [_row(each, AT_A_POINT) for each in points]),
        Paragraph(say("decisions.points.note"), "note"),
    ]
    return Topic(say("decisions.points.heading"), blocks, may_break=True)


def gains(evaluation: EvaluationReport, tenths: Sequence[PointEstimates]) -> Iterator[Block]:
    about = {"label": evaluation.positive_class, "unit": unit_of(evaluation)}
    found = [(float(each.target.value), each.metrics[RECALL.name]) for each in tenths]
    prevalence = tenths[-1].metrics[PRECISION.name].value or 0.0
    plot = Plot(
        say("decisions.gains.description"),
        UNIT,
        UNIT,
        y_title=say("decisions.gains.y", **about),
        x_title=say("decisions.gains.x", **about),
        is_half_width=False,
        line=[(0, 0), *((share, each.value or 0) for share, each in found)],
        faint_lines=[[(0, 0), (prevalence, 1), (1, 1)]],
        dashed_lines=[[(0, 0), (1, 1)]],
        dots=found,
    )
    guide = in_a_row(say("decisions.gains.guide", **about), _at_a_prevalence(evaluation))
    yield Topic(say("decisions.gains.heading", found=found[0][1].value, **about), [Paragraph(guide, "guide"), plot])

    metrics = (RECALL, PRECISION, LIFT)
    rows = [_row(each, metrics) for each in tenths]
    columns = [Column(say("scores.thresholds.threshold")), Column(say("decisions.gains.captured"), "ranged")]
    table = Table(say("decisions.gains.corner"), [*columns, *map(metric_column, metrics[1:])], rows)
    yield Topic(say("decisions.gains.table"), [Paragraph(say("decisions.gains.table.guide"), "guide"), table])
    yield Topic(say("decisions.gains.separation"), [measures_table(evaluation, SECTION_METRICS["gains"])])


def _row(point: PointEstimates, metrics: Sequence[Metric]) -> Row:
    threshold = numbers.DASH if point.threshold is None else numbers.about(point.threshold)
    return Row(point_name(point.target), [threshold, *(with_interval(point.metrics[m.name], m) for m in metrics)])


def _at_a_prevalence(evaluation: EvaluationReport) -> Text | None:
    return say("decisions.in_use", prevalence=evaluation.in_use.prevalence) if evaluation.in_use else None
