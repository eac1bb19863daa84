"""The short form of the report for the terminal."""

from collections.abc import Iterator

from marksheet.analysis.findings.kinds import SamePredictions
from marksheet.analysis.gates import GateResult
from marksheet.analysis.report import Absent, EvaluationReport, Report
from marksheet.document import findings, gates
from marksheet.document.answer import answer
from marksheet.document.blocks import Block, Bullets, Paragraph
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.ranking import faults_of_the_others
from marksheet.document.summaries import class_table, ranking_in_brief, standings_in_brief, told_in_full
from marksheet.document.text import Text, say
from marksheet.document.verdict import other_findings, verdict

_WEAKEST_SHOWN = 8


def terminal(report: Report) -> Iterator[Block]:
    yield Paragraph(say("summaries.report", title=report.title))
    yield verdict(report)
    yield Bullets([_gate_line(f"summaries.gate.{gate.standing}", owner, gate) for owner, gate in report.gates])
    yield from ranking_in_brief(report, len(report.evaluations))
    yield Bullets(findings.sentences(report, other_findings(report)))
    if report.ranking:
        yield Bullets(list(faults_of_the_others(report, report.ranking, MANY_CLASSES)))
    yield from standings_in_brief(report, report.detailed)
    for each in told_in_full(report):
        yield Paragraph(answer(each, is_named=True))
        yield class_table(each, MANY_CLASSES, _WEAKEST_SHOWN, with_averages=True)


def failures(report: Report) -> Iterator[Text]:
    """What even a quiet build prints."""
    yield from (_gate_line("summaries.failed", *each) for each in report.gates if each[1].status == "failed")
    if report.is_unchecked:
        _, gate = max(report.gates, key=lambda each: each[1].is_requirement)
        yield say("summaries.unchecked", reason=gates.outcome(gate))
    stale = (each for each in report.findings if isinstance(each, SamePredictions))
    yield from findings.sentences(report, stale)
    yield from (say("summaries.damaged", run=run) for run in report.damaged_runs)
    if any(gate.lack == "damaged" for _, gate in report.gates):
        yield say("summaries.restore")


def _gate_line(key: str, owner: EvaluationReport | Absent, gate: GateResult) -> Text:
    return say(key, name=owner.name, requirement=gates.requirement(gate), outcome=gates.outcome(gate))
