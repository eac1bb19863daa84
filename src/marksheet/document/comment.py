"""The short form of the report for a pull request."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from marksheet.analysis.comparison import Comparison
from marksheet.analysis.gates import GateResult
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import changes, examples, findings, numbers, requirements
from marksheet.document.blocks import Block, Bullets, Column, Paragraph, Row, Table, WithInterval
from marksheet.document.cells import change_cell, changes_table, short_interval, with_interval
from marksheet.document.leaderboard import faults_of_the_others
from marksheet.document.phrases import byline, measured_for
from marksheet.document.requirements import Owner
from marksheet.document.statements import overview
from marksheet.document.summaries import class_table, ranking_in_brief, standings_in_brief, told_in_full
from marksheet.document.text import Text, in_a_row, parted, say
from marksheet.document.verdict import acknowledged, faults_in_passing, other_findings, verdict
from marksheet.stats.metrics import RECALL

_SUMMARY_LENGTH = 400
_EXAMPLES_NAMED, _LONGEST_VALUE = 3, 100
_FINDINGS_UP_FRONT, _GATES_UP_FRONT, _CLASSES_UP_FRONT = 5, 8, 4


class Comment(NamedTuple):
    blocks: Sequence[Block]
    details: Sequence[Block]  # folded away until the reader asks


def comment(report: Report, most_rows: int, most_evaluations: int) -> Comment:
    featured, found = report.detailed[:most_evaluations], other_findings(report)
    remarks = [*faults_in_passing(report), *findings.labelled(report, found)]
    grave, told = ([each.text for each in remarks if (each.level == "bad") == is_bad] for is_bad in (True, False))
    up_front = min(most_rows, _FINDINGS_UP_FRONT)
    first_gates = min(most_rows, _GATES_UP_FRONT)

    blocks: list[Block] = [verdict(report)]
    if report.about.summary:
        blocks.append(Paragraph(_authors_opening(report)))
    if report.gates:
        blocks.append(_gates(report, report.gates[:first_gates]))
    blocks += [
        *ranking_in_brief(report, most_rows),
        Bullets([*grave, *told[:up_front]]),
        *standings_in_brief(report, featured),
    ]
    for each in featured:
        name = each.name if len(report.featured) > 1 else None
        if not each.has_labels:
            continue
        blocks += _changes(name, each, each.versus.comparison, most_rows) if each.versus else [_headlines(name, each)]
        blocks += _changed_examples(name, each, most_rows)

    details: list[Block] = [Bullets([*told[up_front:most_rows], *acknowledged(report)[:most_rows]])]
    if more_gates := report.gates[first_gates : 2 * most_rows]:
        details.append(_gates(report, more_gates))
    if report.ranking:
        details.append(Bullets(list(faults_of_the_others(report, report.ranking, most_rows))[:most_rows]))
    for each in told_in_full(report)[:most_evaluations]:
        details += [
            Paragraph(say("words.attributed", name=each.name, text=overview(each))),
            class_table(each, most_rows, most_rows),
        ]
        if each.versus:
            details.append(Paragraph(in_a_row(changes.basis(each, each.versus), say("comparison.note.rounding"))))
    if (rest := len(told_in_full(report)) - most_evaluations) > 0:
        details.append(Paragraph(say("summaries.more_evaluations", n=rest)))
    return Comment(blocks, details)


def _changed_examples(name: str | None, evaluation: EvaluationReport, most_rows: int) -> Iterator[Block]:
    if (chosen := evaluation.examples) is None:
        return
    for group in chosen.of("broken", "fixed"):
        shown = group.shown[: min(most_rows, _EXAMPLES_NAMED)]
        heading = say(f"summaries.examples.{group.kind}", n=group.rows, shown=len(shown))
        yield Paragraph(say("words.attributed", name=name, text=heading) if name else heading)
        yield Bullets(
            [
                parted(
                    examples.name_of(each, chosen),
                    *examples.answers_of(each, group, evaluation.performance.task),
                    *islice(examples.values_of(each, chosen, _LONGEST_VALUE), 1),
                )
                for each in shown
            ]
        )


def _authors_opening(report: Report) -> Text:
    """As plain words, as the author's links and mentions must not act in a comment."""
    from markdown_it import MarkdownIt

    about = report.about
    blocks = MarkdownIt("commonmark", {"html": False}).parse(about.summary)
    texts = (
        "".join(" " if part.type.endswith("break") else part.content for part in each.children or ()) for each in blocks
    )
    words = " ".join(" ".join(texts).split())
    heading = byline(about.author)
    case = "whole" if len(words) <= _SUMMARY_LENGTH else "cut"
    return say(f"summaries.author.{case}", heading=heading, words=words[:_SUMMARY_LENGTH])


def _gates(report: Report, shown: Sequence[tuple[Owner, GateResult]]) -> Table:
    def row(owner: Owner, gate: GateResult) -> Row:
        interval = short_interval(requirements.estimate_of(gate, gate.deciding), gate.metric, gate.compares)
        cells = [
            findings.attributed(report, owner.name, requirements.requirement(gate, owner)),
            WithInterval(requirements.value_of(gate, gate.deciding), interval),
            in_a_row(*requirements.remarks(gate), requirements.settling(owner, gate)),
        ]
        return Row(say(f"summaries.status.{gate.standing}"), cells)

    columns = [
        Column(say("requirements.column.requirement"), "words"),
        Column(say("words.result"), "ranged"),
        Column(say("requirements.column.notes"), "words"),
    ]
    return Table(say("requirements.column.status"), columns, [row(*each) for each in shown])


def _headlines(name: str | None, evaluation: EvaluationReport) -> Table:
    rows = [
        Row(measured_for(evaluation, metric), [with_interval(evaluation.performance[metric], metric)])
        for metric in evaluation.main_metrics
    ]
    return Table(name or say("words.metric"), [Column(say("words.result"), "ranged")], rows)


def _changes(name: str | None, evaluation: EvaluationReport, compared: Comparison, most_rows: int) -> Iterator[Block]:
    yield changes_table(
        name or say("words.metric"),
        [changes.metric_row(evaluation, compared, each) for each in evaluation.main_metrics],
    )
    rows = [
        Row(
            change.ours.name,
            [
                *(numbers.percent(side.recall) for side in (change.theirs, change.ours)),
                change_cell(change.metrics[RECALL.name].estimate, RECALL),
                changes.conclusion_on(RECALL, change.metrics[RECALL.name], change.is_clear),
            ],
        )
        for change in compared.moved[: min(most_rows, _CLASSES_UP_FRONT)]
    ]
    if rows:
        moved = say("summaries.moved")
        yield changes_table(say("words.attributed", name=name, text=moved) if name else moved, rows)
