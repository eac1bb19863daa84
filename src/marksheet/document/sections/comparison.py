"""A model against its baseline: the metrics, the classes and the cells that changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from marksheet.analysis.comparison import NIGHTLY_LEVEL, ClassChange, Comparison
from marksheet.analysis.report import BaselineComparison, EvaluationReport
from marksheet.document import changes, numbers
from marksheet.document.blocks import Block, Paragraph, Row, Table, Topic
from marksheet.document.cells import REPORTED, change_cell, changes_table, metric_column
from marksheet.document.charts import Axis, ChangeRow, Changes
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.matrices import change_matrix
from marksheet.document.phrases import class_name, counted, listed, metric_name
from marksheet.document.text import Styled, Text, in_a_row, say
from marksheet.stats.estimates import Estimate
from marksheet.stats.interval_methods import Jackknifed
from marksheet.stats.metrics import ACCURACY, PRECISION, RECALL, SPECIFICITY, Metric, metrics_of

_NARROWEST_SCALE = 0.1
_MOST_MOVED = 15
_MOST_NAMED = 60


def comparison(evaluation: EvaluationReport, versus: BaselineComparison) -> Iterator[Block]:
    compared = versus.comparison
    guide = in_a_row(
        changes.basis(evaluation, versus), changes.fixed_and_broken(evaluation, versus), changes.p_value(compared)
    )
    yield Paragraph(guide, "guide")
    yield _metrics(evaluation, compared)
    notes = in_a_row(
        say("comparison.note.rounding"),
        say("comparison.note.at_their_mix", cost="yes" if compared.cost_at_their_mix else "no")
        if compared.at_their_mix
        else None,
        say("comparison.note.nightly", level=NIGHTLY_LEVEL) if compared.is_nightly else None,
        say("comparison.note.candidates", n=compared.candidates) if compared.candidates > 1 else None,
    )
    yield Paragraph(notes, "note")
    yield from class_changes(with_failed_tests(evaluation, compared))
    if compared.ours.task.has_confusion_matrix and (matrix := change_matrix(evaluation, compared)):
        guide = in_a_row(
            say(f"comparison.matrix.{'paired' if compared.paired else 'unpaired'}", unit=counted(evaluation)),
            say("comparison.matrix.part") if len(matrix.rows) < compared.ours.tally.occurring.sum() else None,
        )
        yield Topic(say("comparison.matrix.heading"), [Paragraph(guide, "guide"), matrix])


def with_failed_tests(evaluation: EvaluationReport, compared: Comparison) -> Comparison:
    """A requirement tests fewer changes at once than the report does, so it can prove a drop that the report cannot."""
    proven = frozenset(
        (check.of.label, gate.metric.name)
        for gate in evaluation.gates
        if gate.rule == "no_clear_drop" and not (gate.slice or gate.prevalence)
        for check in gate.failures
        if check.of and check.estimate.value is not None and not check.reason
    )
    return replace(compared, proven=proven) if proven else compared


def recall_changes(compared: Comparison, most: int) -> Topic | None:
    """None where no class's recall changed."""
    if not compared.moved:
        return None
    every = [each for each in compared.classes.values() if each.ours.support and each.theirs.support]
    shown = every if len(every) <= most else compared.moved[:most]
    chart = _changes(say("words.class"), metric_name(RECALL), [(each.ours.name, each, RECALL) for each in shown])
    worse, better = ([each.ours for each in side] for side in (compared.clearly_worse, compared.clearly_better))
    case = "worse" if worse else "all_better" if len(better) == len(every) else "better" if better else "unclear"
    heading = say(f"comparison.recall.heading.{case}", classes=worse)
    notes = in_a_row(
        say("comparison.recall.part", n=len(shown)) if len(shown) < len(every) else None,
        _key([each.is_clear for each in shown]),
    )
    blocks = [Paragraph(say("comparison.recall.guide"), "guide"), chart]
    return Topic(heading, [*blocks, Paragraph(notes, "note")] if notes else blocks)


def changes_for_the_positive_class(change: ClassChange) -> Topic:
    """Among two classes, these three show what was gained and what was given up."""
    metrics = [
        each for each in (RECALL, PRECISION, SPECIFICITY) if change.metrics[each.name].estimate.value is not None
    ]
    chart = _changes(say("words.metric"), say("words.result"), [(metric_name(each), change, each) for each in metrics])
    blocks = [Paragraph(say("comparison.positive.guide", label=change.ours), "guide"), chart]
    if key := _key([change.clear[each.name] for each in metrics]):
        blocks.append(Paragraph(key, "note"))
    return Topic(say("comparison.positive.heading", label=change.ours), blocks)


def _key(are_clear: Sequence[bool]) -> Text | None:
    return say("comparison.recall.key", which="all" if all(are_clear) else "some") if any(are_clear) else None


def _changes(corner: Text, heading: Text, shown: Sequence[tuple[Text, ClassChange, Metric]]) -> Changes:
    rows = []
    for name, of, metric in shown:
        before, now, is_clear = of.theirs[metric].value or 0.0, of.ours[metric].value or 0.0, of.clear[metric.name]
        change = numbers.change(of.metrics[metric.name].value)
        cells = [numbers.percent(before), numbers.percent(now), Styled("strong", change) if is_clear else change]
        rows.append(
            ChangeRow(name, before, now, cells, "unclear" if not is_clear else "better" if now > before else "worse")
        )
    values = [value for row in rows for value in (row.before, row.now)]
    # A narrower scale would make chance look like a large change.
    axis = Axis.spanning(*values, max(max(values) - _NARROWEST_SCALE, 0), steps=4)
    headings = [corner, heading, *(say(f"words.{name}") for name in ("before", "now", "change"))]
    return Changes(headings, rows, axis.with_ends_only)


def class_changes(compared: Comparison) -> Iterator[Block]:
    every = [change for change in compared.classes.values() if change.ours.occurs]
    notable = {each.ours.label: each for each in (*compared.clearly_worse, *compared.less_precise, *compared.moved)}
    shown = list(notable.values())[:_MOST_MOVED] if len(every) > MANY_CLASSES else every
    if not shown or (compared.paired and not notable):
        return
    rows = [
        Row(each.ours.name, [change_cell(each.metrics[m.name].estimate, m, each.clear[m.name]) for m in REPORTED])
        for each in shown
    ]
    guide = in_a_row(
        say("comparison.classes.guide"), say("comparison.recall.part", n=len(shown)) if shown != every else None
    )
    blocks: list[Block] = [
        Paragraph(guide, "guide"),
        Table(say("words.class"), list(map(metric_column, REPORTED)), rows),
    ]
    if len(worse := compared.clearly_worse) > _MOST_MOVED:
        names = listed([class_name(each.ours) for each in worse], _MOST_NAMED)
        blocks.append(Paragraph(say("comparison.classes.all_worse", names=names), "note"))
    yield Topic(say("comparison.classes.heading"), blocks, may_break=len(rows) > _MOST_MOVED // 2)


def _metrics(evaluation: EvaluationReport, compared: Comparison) -> Table:
    task = compared.ours.task

    def is_accuracy_again(metric: Metric) -> bool:
        """Or nearly."""
        is_pooled = isinstance(metric.method, Jackknifed) and metric.method.is_pooled
        return is_pooled and metric is not ACCURACY and task.micro_average_is_accuracy

    requested = (each for each in evaluation.requested_metrics if compared.theirs[each] != Estimate())
    others = [*compared.ours.overall_metrics, *metrics_of("scores"), *requested]
    tested = [each for each in others if each.is_testable and not is_accuracy_again(each)]
    metrics = [each for each in dict.fromkeys([compared.headline, *tested]) if each.name in compared.metrics]
    known = [each for each in metrics if each is compared.headline or compared.values(each) != (None, None)]
    return changes_table(say("words.metric"), [changes.metric_row(evaluation, compared, each) for each in known])
