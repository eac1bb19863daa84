"""Scores: the curves, the figures, calibration, and what each threshold would do."""

from collections.abc import Iterator, Sequence

from marksheet.analysis.report import EvaluationReport
from marksheet.analysis.score_report import Calibration, ScoreReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, SideBySide, Table, Topic
from marksheet.document.cells import with_interval
from marksheet.document.charts import UNIT, Plot, Point
from marksheet.document.in_use import cost_of
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.phrases import counted, metric_name, points, unit_of
from marksheet.document.sections.operating_points import operating_points
from marksheet.document.sections.results import measures_table
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.metrics import PRECISION, RECALL, ROC_AUC, SPECIFICITY, metrics_of
from marksheet.stats.score_intervals import has_tiny_classes
from marksheet.stats.scores import IN_USE, OperatingPoint, Thresholds

_TELLS_LITTLE = 0.25  # where a probability could be this far off unnoticed
_DIAGONAL = [(0.0, 0.0), (1.0, 1.0)]


def scores(evaluation: EvaluationReport, report: ScoreReport) -> Iterator[Block]:
    if report.examples < (total := evaluation.performance.tally.total):
        yield Paragraph(say("scores.covers", n=report.examples, total=total, unit=unit_of(evaluation)))
    if evaluation.performance[ROC_AUC].value is not None:
        yield _curves(evaluation, report)
    if report.tables.points:
        yield operating_points(evaluation, report.tables.points)
    yield _estimates(evaluation, report)
    if report.calibration:
        yield _calibration(evaluation, report.calibration)
    if report.thresholds:
        yield _thresholds(evaluation, report.thresholds)
    if report.label_thresholds:
        yield _label_thresholds(evaluation, report)


def _curves(evaluation: EvaluationReport, report: ScoreReport) -> Topic:
    first, *others = report.curves.values()
    of = evaluation.performance.by_label[next(iter(report.curves))]
    now = [report.thresholds.current] if report.thresholds else []
    share = first[-1].precision or 0
    roc = Plot(
        say("scores.roc.description"),
        UNIT,
        UNIT,
        y_title=say("scores.roc.y"),
        x_title=say("scores.roc.x"),
        line=[(0, 0), *_roc_points(first)],
        faint_lines=[[(0, 0), *_roc_points(each)] for each in others],
        dashed_lines=[_DIAGONAL],
        rings=_roc_points(now),
        dots=[
            (1 - (each.metrics[SPECIFICITY.name].value or 0), each.metrics[RECALL.name])
            for each in report.tables.points
        ],
    )
    precision_recall = Plot(
        say("scores.precision_recall.description"),
        UNIT,
        UNIT,
        y_title=say("scores.precision_recall.y"),
        x_title=say("scores.precision_recall.x"),
        line=_precision_steps(first),
        faint_lines=list(map(_precision_steps, others)),
        dashed_lines=[[(0, share), (1, share)]],
        rings=[(cut.recall or 0, cut.precision) for cut in now if cut.precision is not None],
    )
    case = "two" if now else "all" if len(report.curves) == len(report.sums.lowest_first) else "weakest"
    are_even = len({report.sums.rankings[label].auc for label in report.sums.lowest_first}) == 1
    heading = say(
        f"scores.curves.heading.{'two' if now else 'even' if are_even else 'many'}",
        label=of,
        auc=evaluation.performance[ROC_AUC].value,
    )
    guide = in_a_row(
        say("scores.curves.guide"),
        say(f"scores.curves.key.{case}", label=of),
        say("scores.curves.key.points") if report.tables.points else None,
    )
    return Topic(heading, [Paragraph(guide, "guide"), SideBySide(roc, precision_recall)])


def _roc_points(cuts: Sequence[OperatingPoint]) -> list[Point]:
    return [(cut.false_alarm_rate or 0, cut.recall or 0) for cut in cuts]


def _precision_steps(cuts: Sequence[OperatingPoint]) -> list[Point]:
    """Precision does not run straight between two cuts, so it is drawn in steps, as average precision adds it."""
    steps: list[Point] = []
    for cut in cuts:
        reached = steps[-1][0] if steps else 0
        steps += [(reached, cut.precision or 0), (cut.recall or 0, cut.precision or 0)]
    return steps


def _estimates(evaluation: EvaluationReport, report: ScoreReport) -> Topic:
    are_probabilities = report.sums.losses is not None
    metrics = [metric for metric in metrics_of("scores") if are_probabilities or metric.higher_is_better]
    blocks: list[Block] = [measures_table(evaluation, metrics)]
    if not report.thresholds:
        blocks.append(Paragraph(say("scores.note.means"), "note"))
    if has_tiny_classes(report.sums):
        blocks.append(Paragraph(say("scores.note.tiny_classes"), "note"))
    if report.after_softmax and not are_probabilities:
        blocks.append(Paragraph(say("scores.note.softmax"), "note"))
    elif not are_probabilities:
        case = (
            "low"
            if evaluation.low_score_is_positive
            else "one"
            if report.thresholds or report.label_thresholds
            else "many"
        )
        blocks.append(Paragraph(say(f"scores.note.unscaled.{case}", label=evaluation.positive_class), "note"))
    return Topic(say("scores.metrics"), blocks)


def _calibration(evaluation: EvaluationReport, calibration: Calibration) -> Topic:
    band, positive = calibration.telling_bin, evaluation.positive_class if evaluation.thresholds else None
    case: str = calibration.direction
    if not calibration.is_off:
        case = "too_few" if calibration.largest_error > _TELLS_LITTLE else "not_clearly_off"
    subject = "positive" if positive else "top_answer"
    guide = in_a_row(
        say("scores.calibration.guide"),
        say(
            f"scores.calibration.example.{subject}",
            n=band.examples,
            stated=band.stated,
            observed=band.observed.value,
            label=positive,
            unit=counted(evaluation),
        ),
        None
        if calibration.is_off
        else say("scores.calibration.possible_error", size=points(calibration.largest_error)),
    )
    plot = Plot(
        say("scores.calibration.description"),
        UNIT,
        UNIT,
        y_title=say("scores.calibration.observed"),
        x_title=say("scores.calibration.stated"),
        dashed_lines=[_DIAGONAL],
        dots=[(each.stated, each.observed) for each in calibration.bins],
    )
    digits = 1 + min(numbers.digits_apart(*(each.stated for each in calibration.bins)), 2)
    table = Table(
        say("scores.calibration.stated"),
        [Column(say("scores.calibration.count")), Column(say("scores.calibration.observed"), "ranged")],
        [
            Row(numbers.percent(each.stated, digits), [numbers.count(each.examples), with_interval(each.observed)])
            for each in calibration.bins
        ],
    )
    heading = say(f"scores.calibration.heading.{case}", unit=unit_of(evaluation))
    return Topic(heading, [Paragraph(guide, "guide"), SideBySide(plot, table)])


def _thresholds(evaluation: EvaluationReport, thresholds: Thresholds) -> Topic:
    prices = evaluation.costs
    headings = [
        *(say(f"words.{name}") for name in ("tp", "fn", "fp")),
        *map(metric_name, (RECALL, PRECISION)),
    ]
    if prices:
        headings.append(say("scores.thresholds.cost" + ".in_use" * bool(evaluation.in_use), n=IN_USE))
    rows = []
    for cut in thresholds.table:
        cells: list[Text] = [
            *map(numbers.count, (cut.tp, cut.fn, cut.fp)),
            *map(numbers.percent, (cut.recall, cut.precision)),
        ]
        if prices:
            cells.append(cost_of(evaluation, cut))
        is_marked = cut in (thresholds.current, thresholds.cheapest)
        rows.append(Row(_cut_name(cut, thresholds), cells, "marked" if is_marked else ""))
    blocks: list[Block] = [
        Paragraph(
            say(
                "scores.thresholds.guide",
                side="low" if evaluation.low_score_is_positive else "high",
                label=evaluation.positive_class,
            ),
            "guide",
        ),
        Table(say("scores.thresholds.threshold"), list(map(Column, headings)), rows),
    ]
    return Topic(say("scores.thresholds.heading"), blocks, may_break=True)


def _label_thresholds(evaluation: EvaluationReport, report: ScoreReport) -> Topic:
    """From the label that another threshold would help most."""
    cuts = {label: (now, best) for label, (now, best) in report.label_thresholds.items() if best}
    shown = sorted(cuts, key=lambda label: (cuts[label][0].f1 or 0) - (cuts[label][1].f1 or 0))[:MANY_CLASSES]
    rows = [
        Row(
            evaluation.performance.by_label[label].name,
            [
                with_interval(report.by_class[label][ROC_AUC.name], ROC_AUC),
                *(text for cut in cuts[label] for text in (_threshold_of(cut), numbers.percent(cut.f1))),
            ],
        )
        for label in shown
    ]
    columns = [
        Column(metric_name(ROC_AUC), "ranged"),
        *(Column(say(f"scores.labels.{name}")) for name in ("now", "f1_now", "best", "f1_best")),
    ]
    guide = in_a_row(
        say("scores.labels.guide"), say("scores.labels.part", n=len(shown)) if len(shown) < len(cuts) else None
    )
    table = Table(say("words.label"), columns, rows)
    return Topic(say("scores.labels.heading"), [Paragraph(guide, "guide"), table], may_break=True)


def _threshold_of(cut: OperatingPoint) -> Text:
    return numbers.DASH if cut.threshold is None else numbers.exact(cut.threshold)


def _cut_name(cut: OperatingPoint, thresholds: Thresholds) -> Text:
    is_current, is_cheapest = cut == thresholds.current, cut == thresholds.cheapest
    if cut.threshold is None:
        name: Text = say("scores.threshold.as_predicted" if is_current else "scores.threshold.flag_nothing")
    else:
        name = numbers.exact(cut.threshold)
    mark = "both" if is_current and is_cheapest else "current" if is_current else "cheapest" if is_cheapest else ""
    return say(f"scores.threshold.{mark}", name=name) if mark else name
