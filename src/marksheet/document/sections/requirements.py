"""The gates as a table."""

from collections.abc import Sequence

from marksheet.analysis.gates import GateResult
from marksheet.analysis.report import Absent, EvaluationReport, Report
from marksheet.document import gates
from marksheet.document.blocks import Column, Paragraph, Row, Section, Table
from marksheet.document.findings import attributed
from marksheet.document.text import say

_MOST_FAILURES = 40


def requirements_table(
    report: Report, shown: Sequence[tuple[EvaluationReport | Absent, GateResult]], with_each_failure: bool = False
) -> Table:
    rows = []
    for owner, gate in shown:
        name = attributed(report, owner.name, gates.requirement(gate))
        rows.append(Row(name, [gates.outcome(gate), gates.status(gate.status)]))
        if with_each_failure and len(gate.failures) > 1:
            rows += [
                Row(
                    attributed(report, owner.name, gates.requirement(gate, check)),
                    [gates.measured(gate, check), gates.status(check.status)],
                )
                for check in gate.failures[:_MOST_FAILURES]
            ]
    columns = [Column(say("gates.column.measured"), "words"), Column(say("gates.column.result"))]
    return Table(say("gates.column.requirement"), columns, rows, style="checks")


def requirements_in_full(report: Report, on_page_one: int) -> Section | None:
    """None where page one has said it all."""
    if len(report.gates) <= on_page_one and all(len(gate.failures) <= 1 for _, gate in report.gates):
        return None
    guide = Paragraph(say("gates.in_full.guide", most=_MOST_FAILURES), "guide")
    return Section("checks", say("gates.in_full.title"), [guide, requirements_table(report, report.gates, True)])
