"""The requirements: on page one each is drawn against its limit, and a later section lists every failure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from marksheet.analysis.gates import WORST_STANDING_FIRST, Check, GateResult
from marksheet.analysis.next_step import next_step
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.analysis.verdict import decide
from marksheet.document import requirements
from marksheet.document.blocks import Block, Column, Paragraph, Row, Section, Table
from marksheet.document.cells import labelled_interval
from marksheet.document.charts import Axis, Tick, change_label
from marksheet.document.findings import attributed
from marksheet.document.layout import text_width
from marksheet.document.phrases import gloss, points, unit_of
from marksheet.document.requirements import Owner
from marksheet.document.text import NOTHING, Text, in_a_row, say
from marksheet.stats.estimates import LEVEL, Estimate
from marksheet.stats.metrics import RECALL

_MOST_FAILURES = 40
_WIDEST_NAME = 6  # in rem


@dataclass(frozen=True)
class Gauge(Block):
    """A value and its interval on a scale, beside the limit."""

    kind = "gauge"
    figure: Estimate
    limit: Tick
    passing: tuple[float, float]  # from and to
    axis: Axis
    standing: str


class Requirement(NamedTuple):
    standing: str
    status: Text
    text: Text
    remark: Text
    value: Text
    interval: Text
    gauge: Gauge | None
    whose: Text = NOTHING  # the result is, among several classes


@dataclass(frozen=True)
class Requirements(Block):
    kind = "requirements"
    headings: Sequence[Text]
    rows: Sequence[Requirement]


def required(report: Report) -> list[tuple[Owner, GateResult]]:
    """Failures first, then the inconclusive. A gate on a drop means nothing for the baseline itself."""
    meant = [(owner, gate) for owner, gate in report.gates if gate.is_requirement]
    return sorted(meant, key=lambda each: WORST_STANDING_FIRST.index(each[1].standing))


def requirements_table(report: Report, most: int) -> Iterator[Block]:
    rows, explained, step = [], set(), next_step(report, decide(report))
    in_the_verdict = step.check.gate if step and step.check else None
    for owner, gate in required(report)[:most]:
        metric, check, plainly = gate.metric, gate.deciding, None
        if metric not in explained and metric.level != "rows" and isinstance(owner, EvaluationReport):
            plainly = say("words.gloss", metric=metric, gloss=gloss(metric, owner.performance.task))
            if metric is RECALL and gate.label is not None and check.of:
                plainly = say("requirements.gloss.recall", label=check.of, unit=unit_of(owner))
            explained.add(metric)
        gauge, allowance = _gauge(gate, check), None
        if gauge and gate.rule == "no_clear_drop":
            allowance = say(
                "requirements.remark.chance_allowed" + ".up_to" * _is_known(gate, gauge.limit.value),
                worse=requirements.worsening(gate),
                size=points(gauge.limit.value, metric),
            )
        rows.append(
            Requirement(
                standing=gate.standing,
                status=requirements.status(gate.standing),
                text=attributed(report, owner.name, requirements.requirement(gate, owner)),
                remark=in_a_row(
                    plainly,
                    allowance,
                    *requirements.remarks(gate),
                    None if gate is in_the_verdict else requirements.settling(owner, gate),
                ),
                value=requirements.value_of(gate, check),
                interval=labelled_interval(requirements.estimate_of(gate, check), metric, gate.compares),
                gauge=gauge,
                whose=_whose(gate, check),
            )
        )
    if any(row.gauge for row in rows):
        yield Paragraph(say("requirements.guide"), "guide")
    headings = (
        "requirements.column.status",
        "requirements.column.requirement",
        "words.result",
        "requirements.column.scale",
    )
    yield Requirements(list(map(say, headings)), rows)


def requirements_in_full(report: Report, on_page_one: int) -> Section | None:
    """What page one has not said: the gates that it had no room for, and each failure of a gate that has several."""
    rows = []
    for place, (owner, gate) in enumerate(required(report)):
        checks: Sequence[Check | None] = gate.failures[:_MOST_FAILURES]
        checks = checks if len(checks) > 1 else [None] * (place >= on_page_one)
        for check in checks:
            text = attributed(report, owner.name, requirements.requirement(gate, owner, check))
            rows.append(Row(text, [requirements.outcome(gate, check), requirements.status(gate.standing)]))
    if not rows:
        return None
    columns = [Column(say("requirements.column.notes"), "words"), Column(say("requirements.column.status"))]
    table = Table(say("requirements.column.requirement"), columns, rows, style="checks")
    guide = Paragraph(say("requirements.section.guide", most=_MOST_FAILURES), "guide")
    return Section("checks", say("requirements.section"), [guide, table])


def _whose(gate: GateResult, check: Check) -> Text:
    """A long name would widen the column, and the remark has it too."""
    if len(gate.checks) > 1 and not gate.slice and check.of and text_width(check.of.name) < _WIDEST_NAME:
        return say("requirements.whose", label=check.of)
    return NOTHING


def _gauge(gate: GateResult, check: Check) -> Gauge | None:
    estimate, metric = requirements.estimate_of(gate, check), gate.metric
    if estimate.value is None:
        return None
    passes_upwards = metric.higher_is_better if gate.compares else gate.rule == "min"
    is_a_test = gate.limit is None
    limit = _worst_that_passes(estimate, check, passes_upwards) if is_a_test else gate.shown_limit
    known = [each for each in (*estimate, limit) if each is not None]
    # Both sides of the limit are in view.
    margin = (max(known) - min(known)) / 4 or 0.01
    low, high = min(*known, limit - margin), max(*known, limit + margin)
    if gate.compares:
        axis = Axis.of_changes(metric, low, high)
        name = say(f"requirements.scale.{'limit' if limit else 'zero'}", limit=change_label(metric, limit))
        if is_a_test and limit:
            name = say("requirements.scale.rough")
    else:
        axis, name = (
            Axis.of(metric, low, high),
            say(f"requirements.scale.{gate.rule}", limit=requirements.limit_of(gate)),
        )
    passing = (limit, axis.high) if passes_upwards else (axis.low, limit)
    return Gauge(estimate, Tick(limit, name), passing, axis.with_ends_only, gate.standing)


def _is_known(gate: GateResult, limit: float) -> bool:
    """A test at a stricter level than its interval's has its limit further out."""
    return bool(limit) and gate.level == LEVEL and len(gate.checks) == 1


def _worst_that_passes(change: Estimate, check: Check, passes_upwards: bool) -> float:
    """A test for a drop has no fixed limit. It passes a change for as long as its interval reaches 0."""
    value, _, high = change if passes_upwards else change.negated
    assert value is not None
    edge = 0.0 if high is None else min(value - high, 0)
    # The test itself decides, where it and the interval differ.
    if check.status == "passed":
        edge = min(edge, value)
    elif value >= edge:
        edge = 0.0
    return edge if passes_upwards else -edge
