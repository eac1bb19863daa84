"""A run's conclusion in finished words, so that the index repeats its page one whichever release wrote it."""

import json
from collections.abc import Iterator
from itertools import groupby

from marksheet.analysis.gates import GateResult
from marksheet.analysis.report import Report
from marksheet.document import requirements
from marksheet.document.findings import attributed
from marksheet.document.text import Link, Name, Printed, Styled, Text
from marksheet.document.verdict import verdict
from marksheet.document.wording import Wording
from marksheet.history.runs import Conclusion, StoredText


def conclusion(report: Report, wording: Wording) -> Conclusion:
    def words(text: Text) -> StoredText:
        # Only our own pieces are joined: a user's may run from right to left, and is isolated when it is written.
        alike = groupby(_pieces(wording.worded(text)), key=lambda piece: (piece[0], isinstance(piece[1], Printed)))
        return tuple((style, "".join(piece for _, piece in pieces)) for (style, _), pieces in alike)

    # A requirement is worded without its worst group, whose name a later `min_group` may hide.
    failures = {
        _key(owner.name, gate): words(attributed(report, owner.name, requirements.requirement(gate, owner)))
        for owner, gate in report.gates
        if gate.status == "failed"
    }
    told = verdict(report)
    return Conclusion(report.outcome, told.tone, words(told.title), words(told.reason), words(told.note), failures)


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
