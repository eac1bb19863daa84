"""A run's conclusion in finished words, so that the index repeats its page one whichever release wrote it."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import Any

from marksheet.analysis.gates import Check, GateResult
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import requirements
from marksheet.document.findings import attributed
from marksheet.document.phrases import class_name, group_name
from marksheet.document.text import Link, Name, Printed, Styled, Text, parted, say
from marksheet.document.verdict import verdict
from marksheet.document.wording import Wording
from marksheet.history.runs import Chart, Conclusion, Reading, StoredText
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import PSI, RECALL, Metric, usual_headline
from marksheet.stats.tally import UnnamedGroup

_MOST_LINES = 100  # of a chart. Those that fail are kept first


def conclusion(report: Report, wording: Wording) -> Conclusion:
    words = partial(_words, wording=wording)
    # A requirement is worded without its worst group, whose name a later `min_group` may hide.
    failures = {
        _key(owner.name, gate): words(attributed(report, owner.name, requirements.requirement(gate, owner)))
        for owner, gate in report.gates
        if gate.status == "failed"
    }
    told = verdict(report)
    return Conclusion(report.outcome, told.tone, words(told.title), words(told.reason), words(told.note), failures)


def _words(text: Text, wording: Wording) -> StoredText:
    # Only our own pieces are joined: a user's may run from right to left, and is isolated when it is written.
    alike = groupby(_pieces(wording.worded(text)), key=lambda piece: (piece[0], isinstance(piece[1], Printed)))
    return tuple((style, "".join(piece for _, piece in pieces)) for (style, _), pieces in alike)


def as_text(words: StoredText) -> Text:
    """All of it counts as a user's text, since it comes from a file."""
    return tuple(
        Name(piece) if style == "name" else Styled("strong", piece) if style == "strong" else piece
        for style, piece in words
    )


def _key(evaluation: str, gate: GateResult) -> str:
    return json.dumps([evaluation, gate.metric.name, gate.label, gate.slice, gate.rule, gate.limit, gate.sure])


def _pieces(text: Text, style: str = "") -> Iterator[tuple[str, str]]:
    match text:
        case str() if text:
            yield style, text
        case Name(name):
            yield "name", name
        case Styled("strong", inner):
            yield from _pieces(inner, "strong")
        case Styled(_, inner) | Link(_, inner):
            yield from _pieces(inner, style)
        case tuple():
            for part in text:
                yield from _pieces(part, style)


def charts(evaluation: EvaluationReport, wording: Wording) -> dict[str, Chart]:
    """The run's point in each of the index's charts: every requirement, each class's recall and each group's result."""
    found, failures = {}, [(gate, check) for gate in evaluation.gates for check in gate.failures]

    def add(
        kind: Any,
        key: list[object],
        title: Text,
        metric: Metric,
        lines: Iterable[tuple[Text, Estimate, bool]],
        **more: Any,
    ) -> None:
        readings = [
            (wording.plain(name), Reading(*estimate, failed))
            for name, estimate, failed in lines
            if estimate.value is not None
        ]
        if kept := dict(sorted(readings, key=lambda each: not each[1].failed)[:_MOST_LINES]):
            found[json.dumps([kind, metric.name, *key])] = Chart(
                kind, _words(title, wording), metric.name, kept, **more
            )

    for gate in evaluation.gates:
        add(
            "requirement",
            [gate.label, gate.slice, gate.rule, gate.prevalence, evaluation.request.terms(gate.metric)],
            requirements.requirement(gate, evaluation),
            gate.metric,
            (
                (_line(gate, each), requirements.estimate_of(gate, each), each.status == "failed")
                for each in gate.worst_first
            ),
            limit=gate.shown_limit,
            is_change=gate.compares,
            requirement=_key(evaluation.name, gate),
            names_groups=gate.slice is not None,
        )
    failing = {check.of.label for gate, check in failures if check.of and not gate.slice}
    by_size = sorted(evaluation.performance.classes, key=lambda each: -each.support)
    lines = ((class_name(each), each[RECALL], each.label in failing) for each in by_size)
    add("classes", [], say("index.chart.classes"), RECALL, lines)
    for column in evaluation.slices:
        failed = {check.group for gate, check in failures if gate.slice == column.column}
        metric = usual_headline(evaluation.performance.task) if evaluation.has_labels else PSI
        results = {
            each.value: each.headline for each in sorted(column.groups, key=lambda each: -each.performance.examples)
        }
        if metric is PSI and evaluation.drift:
            results = {value: Estimate(each.psi) for value, each in evaluation.drift.by_group(column.column).items()}
        lines = (
            (group_name(value), each, value in failed)
            for value, each in results.items()
            if not isinstance(value, UnnamedGroup)
        )
        add(
            "groups",
            [column.column],
            say("index.chart.groups", metric=metric, column=column.column),
            metric,
            lines,
            names_groups=True,
        )
    return found


def _line(gate: GateResult, check: Check) -> Text:
    label = class_name(check.of) if check.of and gate.label is None else None
    return parted(*filter(None, [label, group_name(check.group) if gate.slice else None]))
