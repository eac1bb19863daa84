"""The one list of findings, in sentences, for every format."""

from collections.abc import Iterable
from itertools import groupby

from marksheet.analysis.finding import Finding
from marksheet.analysis.findings.kinds import (
    AboutSampling,
    Change,
    ClassFell,
    GroupFell,
    MetricFell,
    MostlyFalseAlarms,
    RowsNotChosen,
)
from marksheet.analysis.report import Report
from marksheet.document import numbers, sampling
from marksheet.document.headlines import shown
from marksheet.document.phrases import class_name, listed, where, where_any
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.metrics import PRECISION

MOST_OF_A_KIND = 3
_MOST_METRICS = 2  # the same mistakes move them all


def sentence(report: Report, finding: Finding) -> Text:
    values = {**finding.facts, "of": finding.of, "metric": finding.metric}
    if isinstance(finding, Change) and finding.case == "named" and finding.metric:
        before, now = finding.before, finding.now
        digits = numbers.digits_apart(before, now)
        values |= {
            "shown_before": shown(before, finding.metric, digits),
            "shown_now": shown(now, finding.metric, digits),
        }
    if evaluation := next((each for each in report.evaluations if each.name == finding.evaluation), None):
        values |= {"unit": evaluation.unit, "clusters": sampling.clusters(evaluation)}
    if finding.slice_column is not None:
        values["where"] = where(finding.slice_column, finding.slice)
    if isinstance(finding, MostlyFalseAlarms) and finding.prevalence:
        values["prevalence"] = numbers.as_percent(finding.prevalence)
    if isinstance(finding, ClassFell) and finding.metric is PRECISION and finding.of:
        values |= {"now": finding.of[PRECISION].value, "then": finding.before[PRECISION].value}
    if isinstance(finding, RowsNotChosen):
        values["where"] = listed([where_any(column, wanted) for column, wanted in finding.only.items()])
    told = say(".".join(filter(None, ["findings", finding.kind, finding.case])), **values)
    if isinstance(finding, AboutSampling) and finding.widening is not None:
        return in_a_row(told, sampling.widened(finding.widening, finding.by_both))
    if finding.other_level == "note" != finding.usual_level:
        return in_a_row(told, say("findings.small_fall"))
    return told


def sentences(report: Report, findings: Iterable[Finding]) -> list[Text]:
    """Where one evaluation has many findings of a kind, the first few are told and the rest are named together."""
    told = []
    for (kind, evaluation, _), alike in groupby(findings, key=_topic):
        found = list(alike)
        echoes = [each for each in found if _echoes_the_whole(report, each)]
        if len(echoes) > 1:
            found = [each for each in found if each not in echoes]
        most = _MOST_METRICS if kind == MetricFell.kind else MOST_OF_A_KIND
        in_full = found if len(found) <= most or not _subjects(found) else found[: most - 1]
        texts = [sentence(report, each) for each in in_full]
        if rest := found[len(in_full) :]:
            key = "less_precise" if _is_of_precision(rest[0]) else kind
            texts.append(say(f"findings.more.{key}", n=len(rest), names=listed(_subjects(rest))))
        if len(echoes) > 1:
            texts.append(say("findings.more.echoes", names=listed(_subjects(echoes))))
        told += [attributed(report, evaluation, text) for text in texts]
    return told


def _topic(finding: Finding) -> tuple[str, str | None, object]:
    return finding.kind, finding.evaluation, (finding.level, _is_of_precision(finding))


def _is_of_precision(finding: Finding) -> bool:
    return isinstance(finding, ClassFell) and finding.metric is PRECISION


def _echoes_the_whole(report: Report, finding: Finding) -> bool:
    """Whether a group fell in the very way that the whole test did, which another finding tells."""

    def fact(each: Finding) -> tuple[object, ...]:
        return each.evaluation, each.metric, each.of.label if each.of else None

    wholes = (each for each in report.findings if isinstance(each, MetricFell | ClassFell))
    return isinstance(finding, GroupFell) and any(fact(each) == fact(finding) for each in wholes)


def attributed(report: Report, evaluation: str | None, text: Text) -> Text:
    """With the evaluation's name, unless "it" can only mean that one."""
    is_obvious = evaluation is None or [each.name for each in report.featured] == [evaluation]
    return text if is_obvious else say("words.attributed", name=evaluation, text=text)


def _subjects(findings: Iterable[Finding]) -> list[Text]:
    subjects: list[Text] = []
    for finding in findings:
        if finding.slice_column is not None:
            subjects.append(where(finding.slice_column, finding.slice))
        elif finding.of:
            subjects.append(class_name(finding.of))
        elif isinstance(finding, MetricFell):
            subjects.append(say("findings.more.metric", metric=finding.metric))
    return [each for place, each in enumerate(subjects) if each not in subjects[:place]]
