"""The gates: on page one each is drawn against its limit, and a later section lists every failure."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from marksheet.analysis.gates import WORST_STANDING_FIRST, GateResult
from marksheet.analysis.report import AbsentEvaluation, EvaluationReport, Report
from marksheet.document import gates, plain_gates
from marksheet.document.blocks import Block, Column, Paragraph, Row, Section, Table
from marksheet.document.charts import Axis
from marksheet.document.findings import attributed
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.estimates import Estimate

_MOST_FAILURES = 40


class Gauge(NamedTuple):
    """A value and its interval beside the limit. Further right is always better."""

    figure: Estimate
    limit: float
    axis: Axis


class Requirement(NamedTuple):
    standing: str
    status: Text
    text: Text
    remark: Text
    value: Text
    gauge: Gauge | None


@dataclass(frozen=True)
class Requirements(Block):
    kind = "requirements"
    headings: Sequence[Text]
    rows: Sequence[Requirement]


def required(report: Report) -> list[tuple[EvaluationReport | AbsentEvaluation, GateResult]]:
    """Failures first, then doubts. A gate on a drop means nothing for the baseline itself."""
    meant = [(owner, gate) for owner, gate in report.gates if gate.is_requirement]
    return sorted(meant, key=lambda each: WORST_STANDING_FIRST.index(each[1].standing))


def requirements(report: Report, most: int) -> Requirements:
    rows = [
        Requirement(
            standing=gate.standing,
            status=gates.status(gate.standing),
            text=attributed(report, owner.name, plain_gates.requirement(gate)),
            remark=in_a_row(*plain_gates.remarks(gate)),
            value=gates.value_of(gate, gate.worst_first[0]),
            gauge=_gauge(gate),
        )
        for owner, gate in required(report)[:most]
    ]
    return Requirements([say(f"gates.column.{name}") for name in ("result", "requirement", "measured", "gauge")], rows)


def requirements_in_full(report: Report, on_page_one: int) -> Section | None:
    """What page one has not said: the gates that it had no room for, and each failure of a gate that has several."""
    rows = []
    for place, (owner, gate) in enumerate(required(report)):
        if len(gate.failures) > 1:
            told = [
                (gates.requirement(gate, each), gates.measured(gate, each)) for each in gate.failures[:_MOST_FAILURES]
            ]
        else:
            told = [(gates.requirement(gate), gates.outcome(gate))] if place >= on_page_one else []
        rows += [
            Row(attributed(report, owner.name, text), [result, gates.status(gate.standing)]) for text, result in told
        ]
    if not rows:
        return None
    columns = [Column(say("gates.column.measured"), "words"), Column(say("gates.column.result"))]
    table = Table(say("gates.column.requirement"), columns, rows, style="checks")
    guide = Paragraph(say("gates.in_full.guide", most=_MOST_FAILURES), "guide")
    return Section("checks", say("gates.in_full.title"), [guide, table])


def _gauge(gate: GateResult) -> Gauge | None:
    estimate, limit = gate.worst_first[0].estimate, gate.limit or 0.0
    if estimate.value is None:
        return None
    if gate.worst_first[0].reason == "identical":
        estimate = Estimate(0.0)
    if gate.rule != "min":
        estimate, limit = estimate.negated, -limit
    # The limit stands in the middle of every gauge, so that a column of them reads as one picture.
    reach = 1.12 * max(abs(end - limit) for end in estimate if end is not None) or 1.0
    return Gauge(estimate, limit, Axis(limit - reach, limit + reach))
