"""The terminal's summary, and what it shares with the comment."""

from collections.abc import Iterator, Sequence

from marksheet.analysis.findings.kinds import SamePredictions
from marksheet.analysis.gates import GateResult
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import changes, findings, numbers, requirements
from marksheet.document.blocks import Block, Bullets, Column, Paragraph, Row, Table
from marksheet.document.cells import REPORTED
from marksheet.document.drift import mix_table
from marksheet.document.in_use import cheaper_threshold, cost, precision_in_use
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.leaderboard import faults_of_the_others, lead, ranking_table
from marksheet.document.phrases import metric_name
from marksheet.document.requirements import Owner
from marksheet.document.statements import abstaining, overview
from marksheet.document.text import Text, in_a_row, say
from marksheet.document.verdict import acknowledged, gives_the_main_result, other_findings, report_title, verdict
from marksheet.stats.metrics import MACRO_F1, METRICS, WEIGHTED_F1
from marksheet.stats.performance import ClassPerformance

_WEAKEST_SHOWN = 8


def terminal(report: Report) -> Iterator[Block]:
    yield Paragraph(say("summaries.report", title=report_title(report)))
    yield verdict(report)
    yield Bullets([_requirement_line(owner, gate) for owner, gate in report.gates])
    yield from ranking_in_brief(report, len(report.evaluations))
    yield Bullets([each.text for each in findings.labelled(report, other_findings(report))])
    yield Bullets(acknowledged(report))
    if report.ranking:
        yield Bullets(list(faults_of_the_others(report, report.ranking, MANY_CLASSES)))
    yield from standings_in_brief(report, report.detailed)
    for each in told_in_full(report):
        yield Paragraph(say("words.attributed", name=each.name, text=overview(each)))
        yield class_table(each, MANY_CLASSES, _WEAKEST_SHOWN, with_averages=True)


def failures(report: Report) -> Iterator[Text]:
    """What even a quiet build prints."""
    yield from (_requirement_line(*each) for each in report.gates if each[1].status == "failed")
    if report.is_unchecked:
        _, gate = max(report.gates, key=lambda each: each[1].is_requirement)
        yield say("summaries.unchecked", reason=requirements.outcome(gate))
    stale = (each for each in report.findings if isinstance(each, SamePredictions) and not each.acknowledged)
    yield from findings.sentences(report, stale)
    yield from (say("summaries.damaged", run=run) for run in report.damaged_runs)
    if any(gate.lack == "damaged" for _, gate in report.gates):
        yield say("summaries.restore")


def told_in_full(report: Report) -> list[EvaluationReport]:
    return report.detailed if report.ranking else report.detailed_first


def ranking_in_brief(report: Report, most: int) -> Iterator[Block]:
    if report.ranking:
        if not gives_the_main_result(report):
            yield Paragraph(lead(report, report.ranking)[1])
        yield ranking_table(report, report.ranking, most)
        yield Paragraph(say("ranking.guide.ties"))
        if (rest := len(report.ranking.places) - most) > 0:
            yield Paragraph(say("summaries.more_evaluations", n=rest))


def standings_in_brief(report: Report, evaluations: Sequence[EvaluationReport]) -> Iterator[Block]:
    """How each stands against its baseline and its last run, where the verdict has not said, and in real use."""
    verdict_compares = gives_the_main_result(report) and len(report.featured) == 1
    for each in evaluations:
        compared = None
        if versus := each.versus:
            summary = None if verdict_compares else changes.summary(each, versus)
            compared = in_a_row(summary, changes.fixed_and_broken(each, versus))
        costs = in_a_row(cost(each), cheaper_threshold(each))
        for news in filter(
            None, [compared, changes.news_of_last_run(report, each), precision_in_use(each), costs, abstaining(each)]
        ):
            yield Paragraph(findings.attributed(report, each.name, news))


def class_table(evaluation: EvaluationReport, all_up_to: int, weakest: int, with_averages: bool = False) -> Table:
    if not evaluation.has_labels:
        return mix_table(evaluation, all_up_to)
    performance = evaluation.performance
    shown: Sequence[ClassPerformance] = performance.classes
    corner = say("words.class")
    if len(shown) > all_up_to:
        shown = evaluation.breakdown.weakest_first[:weakest]
        corner = say("summaries.weakest", shown=len(shown), classes=len(evaluation.breakdown.supported))
    rows = [
        Row(each.name, [*(numbers.percent(each[metric].value) for metric in REPORTED), numbers.count(each.support)])
        for each in shown
    ]
    for family in (MACRO_F1.family, WEIGHTED_F1.family) if with_averages else ():
        shares = [numbers.percent(performance[METRICS[f"{family}_{metric.name}"]].value) for metric in REPORTED]
        rows.append(Row(say(f"results.average.{family}"), [*shares, numbers.count(float(performance.sums.real))]))
    return Table(corner, [*(Column(metric_name(each)) for each in REPORTED), Column(say("results.support"))], rows)


def _requirement_line(owner: Owner, gate: GateResult) -> Text:
    return say(
        "summaries.requirement",
        status=requirements.status(gate.standing),
        name=owner.name,
        requirement=requirements.requirement(gate, owner),
        outcome=in_a_row(requirements.outcome(gate), requirements.settling(owner, gate)),
    )
