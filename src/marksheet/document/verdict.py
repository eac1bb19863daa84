"""The verdict in words, which every format leads with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from marksheet.analysis.finding import Finding
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.analysis.verdict import DecidingCheck, Tone, decide
from marksheet.document import changes, findings, numbers, plain_gates
from marksheet.document.answer import headline_digits, weakness
from marksheet.document.blocks import Block
from marksheet.document.headlines import sentence_case, shared_headline, shown
from marksheet.document.leaderboard import lead
from marksheet.document.text import NOTHING, Name, Text, say


@dataclass(frozen=True)
class Verdict(Block):
    kind = "verdict"
    tone: Tone
    title: Text
    reason: Text
    note: Text = NOTHING


def verdict(report: Report) -> Verdict:
    decision = decide(report)
    match decision.reason:
        case Finding() as finding:
            reason = findings.attributed(report, finding.evaluation, findings.sentence(report, finding))
            title = say(f"verdict.finding.{finding.kind}") if report.outcome == "none" else _tally(report)
        case DecidingCheck(evaluation, gate, check):
            title, reason = _tally(report), findings.attributed(report, evaluation, plain_gates.reason(gate, check))
        case None:
            title, reason = _plain_answer(report)
    return Verdict(decision.tone, title, reason, _note(report, decision.reason))


def other_findings(report: Report) -> list[Finding]:
    """Those that the verdict has not told, but for those about the rest of a ranking."""
    told = decide(report).reason
    return [
        each
        for each in report.findings
        if each is not told and not report.is_in_passing(each) and not _is_said_of_the_model(report, each)
    ]


def _is_said_of_the_model(report: Report, finding: Finding) -> bool:
    """A baseline's note on its rows is no news where the model that is compared with it has the same."""
    featured = {each.name for each in report.featured}
    alike = (each for each in report.findings if (each.kind, each.facts) == (finding.kind, finding.facts))
    is_of_a_baseline = finding.level == "note" and finding.evaluation not in featured
    return is_of_a_baseline and any(each.evaluation in featured for each in alike)


def faults_in_passing(report: Report) -> Text | None:
    """Names the other ranked models that have a bad finding."""
    names = dict.fromkeys(
        each.evaluation for each in report.findings if each.level == "bad" and report.is_in_passing(each)
    )
    return say("ranking.others.bad", n=len(names), names=[Name(each or "") for each in names]) if names else None


def is_plain_answer(report: Report) -> bool:
    return decide(report).reason is None


def _tally(report: Report) -> Text:
    statuses = Counter(gate.status for _, gate in report.gates if gate.is_requirement)
    if statuses["failed"]:
        case = "only_one_failed" if statuses.total() == 1 else "failed"
    elif not statuses["passed"]:
        case = "all_skipped"
    elif report.outcome == "doubtful":
        case = "doubtful_and_skipped" if statuses["skipped"] else "doubtful"
    else:
        case = "some_skipped" if statuses["skipped"] else "both_passed" if statuses["passed"] == 2 else "passed"
    counts = {status: statuses[status] for status in ("failed", "passed", "skipped")}
    return say(f"verdict.tally.{case}", total=statuses.total(), **counts)


def _note(report: Report, reason: Finding | DecidingCheck | None) -> Text:
    if not report.gates:
        return say("verdict.note.none_set")
    if report.outcome == "none":
        return say("verdict.note.none_checked") if isinstance(reason, Finding) else NOTHING
    cautions = sum(each.level != "note" for each in other_findings(report))
    return say("verdict.note.cautions", n=cautions) if cautions and report.outcome == "passed" else NOTHING


def _plain_answer(report: Report) -> tuple[Text, Text]:
    if report.ranking:
        return lead(report, report.ranking)
    if len(report.featured) > 1:
        return say("verdict.several.title", n=len(report.featured)), _several(report.featured)
    (main,) = report.featured
    metric, kind = main.headline, sentence_case(main.performance, main.headline)
    if main.versus and main.versus.comparison.verdict in ("better", "unclear"):
        title = say(f"verdict.compared.{kind}.{main.versus.comparison.verdict}", versus=main.versus, metric=metric)
        return title, changes.evidence(main, main.versus)
    value = shown(main.performance[metric].value, metric, headline_digits(main))
    title = say(f"verdict.right.{kind}", share=value, metric=metric)
    if not main.performance.wrong:
        return title, say("verdict.no_mistakes")
    return title, next(weakness(main.breakdown), NOTHING)


def _several(evaluations: Sequence[EvaluationReport]) -> Text:
    metric = shared_headline(evaluations)
    lowest, *_, highest = sorted(evaluations, key=lambda each: each.performance[metric].value or 0.0)
    low, high = (each.performance[metric].value or 0.0 for each in (lowest, highest))
    digits = numbers.digits_apart(low, high)
    return say(
        f"verdict.several.{sentence_case(lowest.performance, metric)}.{'level' if low == high else 'spread'}",
        lowest=lowest,
        highest=highest,
        low=shown(low, metric, digits),
        high=shown(high, metric, digits),
        metric=metric,
    )
