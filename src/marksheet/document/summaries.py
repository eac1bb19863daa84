"""The terminal's summary, and what it shares with the comment."""

from collections.abc import Iterator, Sequence

from marksheet.analysis.findings.kinds import SamePredictions
from marksheet.analysis.gates import GateResult
from marksheet.analysis.report import AbsentEvaluation, EvaluationReport, Report
from marksheet.document import changes, findings, gates, numbers, prevalence_and_costs
from marksheet.document.answer import answer
from marksheet.document.blocks import Block, Bullets, Column, Paragraph, Row, Table
from marksheet.document.cells import REPORTED
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.leaderboard import faults_of_the_others, lead, ranking_table
from marksheet.document.phrases import metric_name
from marksheet.document.tasks import when_sure
from marksheet.document.text import Text, say
from marksheet.document.verdict import is_plain_answer, other_findings, verdict
from marksheet.stats.metrics import MACRO_F1, METRICS, WEIGHTED_F1
from marksheet.stats.performance import ClassPerformance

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


def _gate_line(key: str, owner: EvaluationReport | AbsentEvaluation, gate: GateResult) -> Text:
    return say(key, name=owner.name, requirement=gates.requirement(gate), outcome=gates.outcome(gate))


def told_in_full(report: Report) -> list[EvaluationReport]:
    return report.detailed if report.ranking else report.detailed_first


def ranking_in_brief(report: Report, most: int) -> Iterator[Block]:
    if report.ranking:
        if not is_plain_answer(report):
            yield Paragraph(lead(report, report.ranking)[1])
        yield ranking_table(report, report.ranking, most)
        if (rest := len(report.ranking.places) - most) > 0:
            yield Paragraph(say("summaries.more_evaluations", n=rest))


def standings_in_brief(report: Report, evaluations: Sequence[EvaluationReport]) -> Iterator[Block]:
    """How each stands against its baseline and its last run, where the verdict has not said, and in real use."""
    verdict_compares = is_plain_answer(report) and len(report.featured) == 1
    for each in evaluations:
        if each.versus and not verdict_compares:
            yield Paragraph(changes.verdict(each, each.versus))
        for news in filter(
            None, [changes.news_of_last_run(report, each), prevalence_and_costs.in_a_line(each), when_sure(each)]
        ):
            yield Paragraph(findings.attributed(report, each.name, news))


def class_table(evaluation: EvaluationReport, all_up_to: int, weakest: int, with_averages: bool = False) -> Table:
    performance = evaluation.performance
    shown: Sequence[ClassPerformance] = performance.classes
    corner = say("classes.class")
    if len(shown) > all_up_to:
        shown = evaluation.breakdown.weakest_first[:weakest]
        corner = say("summaries.weakest", shown=len(shown), classes=len(performance.classes))
    rows = [
        Row(each.name, [numbers.count(each.support), *(numbers.percent(each[metric].value) for metric in REPORTED)])
        for each in shown
    ]
    for family in (MACRO_F1.family, WEIGHTED_F1.family) if with_averages else ():
        shares = [numbers.percent(performance[METRICS[f"{family}_{metric.name}"]].value) for metric in REPORTED]
        rows.append(Row(say(f"summaries.average.{family}"), [numbers.count(performance.sums.real), *shares]))
    return Table(corner, [Column(say("classes.support")), *(Column(metric_name(each)) for each in REPORTED)], rows)
