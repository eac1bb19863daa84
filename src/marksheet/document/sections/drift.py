"""What the model predicts, beside what the baseline did. It needs no labels."""

from collections.abc import Iterator, Mapping

from marksheet.analysis.monitoring import Drift
from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic, WithInterval
from marksheet.document.cells import with_interval
from marksheet.document.charts import Axis, Bar, Bars, ChangeRow, Changes
from marksheet.document.drift import bin_name, classes_shown, main_prediction
from marksheet.document.phrases import group_name, metric_name
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.drift import Distribution, Shift
from marksheet.stats.metrics import PSI
from marksheet.stats.tally import GroupValue

_MOST_CLASSES, _MOST_GROUPS = 12, 40


def distributions(evaluation: EvaluationReport, drift: Drift | None) -> Iterator[Block]:
    """The predicted classes, and then the scores."""
    own = evaluation.predictions
    if drift:
        names = classes_shown(evaluation, _MOST_CLASSES)
        part = say("drift.classes.moved", n=len(names)) if len(names) < len(drift.classes.bins) else None
        chart = _changes(say("words.predicted"), drift.classes, {name: bin_name(evaluation, name) for name in names})
        yield Topic(say("drift.classes.heading"), [Paragraph(in_a_row(say("drift.guide"), part), "guide"), chart])
        if drift.is_of_scores:
            edges = drift.ours.edges
            bins = {name: bin_name(evaluation, name, edges) for name in map(str, range(len(edges) + 1))}
            guide = Paragraph(in_a_row(say("drift.scores.guide"), say("drift.guide")), "guide")
            yield Topic(say("drift.scores.heading"), [guide, _changes(say("drift.column.score"), drift.whole, bins)])
    elif own:
        names = classes_shown(evaluation, _MOST_CLASSES)
        guides = [Paragraph(say("drift.classes.commonest", n=len(names)), "guide")] * (
            len(names) < len(own.classes.weights)
        )
        yield Topic(
            say("drift.classes.heading"),
            [*guides, _bars(say("words.predicted"), own.classes, {name: bin_name(evaluation, name) for name in names})],
        )
        if own.scores:
            bins = {name: bin_name(evaluation, name, own.edges) for name in own.scores.weights}
            yield Topic(
                say("drift.scores.heading"),
                [Paragraph(say("drift.scores.own"), "guide"), _bars(say("drift.column.score"), own.scores, bins)],
            )


def drift_by_group(evaluation: EvaluationReport) -> Iterator[Block]:
    drift = evaluation.drift
    own = drift.ours if drift else evaluation.predictions
    for column, groups in own.groups.items() if own else ():
        shifts, main = drift.by_group(column) if drift else {}, main_prediction(evaluation)
        ordered = sorted(
            groups, key=lambda value: (-shifts[value].psi if value in shifts else 0, -groups[value].classes.examples)
        )
        rows = []
        for value in ordered[:_MOST_GROUPS]:
            classes = groups[value].classes
            cells: list[Text | WithInterval] = [numbers.count(classes.examples), with_interval(classes.estimate(main))]
            has_drifted = bool(drift and value in shifts and drift.has_drifted(shifts[value]))
            rows.append(
                Row(
                    group_name(value),
                    [*cells, *(_against(drift, column, value, main) if drift else ())],
                    "marked" if has_drifted else "",
                )
            )
        columns = [
            Column(say("fairness.column.count")),
            Column(say("drift.column.predicted", label=bin_name(evaluation, main)), "ranged"),
        ]
        if drift:
            columns += [
                Column(say("words.before")),
                Column(metric_name(PSI)),
                Column(say("drift.column.drifted"), "words"),
            ]
        guide = in_a_row(
            say("drift.groups.guide") if drift else None,
            say("drift.groups.part", shown=len(rows), groups=len(groups)) if len(rows) < len(groups) else None,
            say("groups.pooled") if None in groups else None,
        )
        table = Table(say("words.group.heading"), columns, rows)
        yield Topic(
            say("drift.groups.heading", column=column),
            [*[Paragraph(guide, "guide")] * bool(guide), table],
            may_break=True,
        )


def _against(drift: Drift, column: str, value: GroupValue, main: str) -> list[Text]:
    """The baseline's share, the index and the conclusion."""
    if (theirs := drift.counterparts(column).get(value)) is None:
        return [numbers.DASH, numbers.DASH, say("drift.conclusion.none")]
    shift = drift.shift(drift.ours.groups[column][value], theirs)
    conclusion = say(f"drift.conclusion.{'drifted' if drift.has_drifted(shift) else 'steady'}")
    return [numbers.percent(theirs.classes.share(main)), numbers.measure(shift.psi, PSI), conclusion]


def _changes(corner: Text, shift: Shift, names: Mapping[str, Text]) -> Changes:
    rows = []
    for key, name in names.items():
        before, now = shift.theirs.share(key), shift.ours.share(key)
        rows.append(
            ChangeRow(
                name,
                before,
                now,
                [numbers.percent(before), numbers.percent(now), numbers.change(now - before)],
                "unclear",
            )
        )
    axis = Axis.spanning(0, *(value for row in rows for value in (row.before, row.now)))
    headings = [corner, say("drift.column.share"), *(say(f"words.{name}") for name in ("before", "now", "change"))]
    return Changes(headings, rows, axis.with_ends_only)


def _bars(corner: Text, distribution: Distribution, names: Mapping[str, Text]) -> Bars:
    shares = {key: distribution.share(key) for key in names}
    return Bars(
        [
            Bar(names[key], share, numbers.count(distribution.weights[key]), numbers.percent(share))
            for key, share in shares.items()
        ],
        corner,
        say("drift.column.share"),
    )
