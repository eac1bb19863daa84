"""The verdict in words, which every format leads with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from marksheet.analysis.comparison import BeforeAndNow
from marksheet.analysis.finding import Finding
from marksheet.analysis.findings.kinds import ThresholdAssumed
from marksheet.analysis.next_step import next_step
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.analysis.verdict import DecidingCheck, Decision, Mark, Tone, decide, is_worth_it, mark_of
from marksheet.document import changes, findings, numbers, requirements
from marksheet.document.blocks import Block, Remark
from marksheet.document.drift import without_labels
from marksheet.document.in_use import still_pays, suggests_a_threshold
from marksheet.document.leaderboard import lead
from marksheet.document.phrases import counted, gloss, group_label, measured_for, per, unit_of
from marksheet.document.statements import statement, weakness
from marksheet.document.text import NOTHING, Name, Text, in_a_row, say
from marksheet.stats.metrics import ACCURACY, PRECISION, RECALL, Metric
from marksheet.stats.scores import IN_USE


@dataclass(frozen=True)
class Verdict(Block):
    kind = "verdict"
    tone: Tone
    mark: Mark
    title: Text
    reason: Text
    note: Text = NOTHING
    next_step: Text = NOTHING


def verdict(report: Report) -> Verdict:
    decision = decide(report)
    match decision.reason:
        case Finding() as finding:
            saving = still_pays(report[finding.evaluation or ""]) if is_worth_it(report, finding) else None
            reason = findings.attributed(
                report, finding.evaluation, in_a_row(findings.sentence(report, finding), saving)
            )
            title = (
                _title_of(report, finding, "worth_it" if saving else None)
                if report.outcome == "none"
                else _tally(report)
            )
        case DecidingCheck(name, gate, check):
            owner = next(each for each in report.configured if each.name == name)
            told = requirements.reason(owner, gate, check, bool(decision.covers) and gate.rule != "no_clear_drop")
            others = [each.metric for each in owner.gates if each is not gate and each.is_requirement]
            if decision.tone == "good" and others and all(each.status == "passed" for each in owner.gates):
                told = in_a_row(told, say("verdict.others_met", n=len(others), metrics=list(dict.fromkeys(others))))
            title, reason = _tally(report), findings.attributed(report, name, told)
        case None:
            title, reason = _main_result(report)
            reason = in_a_row(reason, findings.sentence(report, decision.covers) if decision.covers else None)
    mark = mark_of(report.outcome, decision.tone, is_inconclusive=isinstance(decision.reason, DecidingCheck))
    return Verdict(decision.tone, mark, title, reason, _note(report, decision), _next_step(report, decision))


def report_title(report: Report) -> Text:
    """The config's, or else one that says what was evaluated."""
    if report.has_title:
        return report.title
    if len(report.featured) != 1 or report.ranking:
        return say(f"page_one.title.{'ranking' if report.ranking else 'several'}", n=len(report.evaluations))
    (main,) = report.featured
    if (versus := main.versus or main.drift) and not versus.date:
        return say("page_one.title.compared", name=main.name, baseline=versus)
    if main.has_own_name:
        return say("page_one.title.named", name=main.name)
    if not main.has_labels:
        return say("page_one.title.unlabelled")
    if (positive := main.positive_class) and (
        others := [each for each in main.breakdown.occurring if each is not positive]
    ):
        return say("page_one.title.positive", label=positive, other=others[0], unit=unit_of(main))
    return say("page_one.title.unnamed", n=len(main.breakdown.supported), task=main.performance.task.name)


def other_findings(report: Report) -> list[Finding]:
    """Those that the verdict has not told, but for those about the rest of a ranking."""
    decision = decide(report)
    return [
        each
        for each in report.findings
        if each not in (decision.reason, decision.covers)
        and not each.acknowledged
        and not report.is_in_passing(each)
        and not _is_said_of_the_model(report, each)
        and not _is_said_with_the_cost(report, each)
    ]


def acknowledged(report: Report) -> list[Text]:
    """Each with its reason."""
    accepted = groupby((each for each in report.findings if each.acknowledged), key=lambda each: each.acknowledged)
    return [
        say("sources.acknowledged", finding=each.text, reason=reason)
        for reason, alike in accepted
        for each in findings.labelled(report, alike)
    ]


def faults_in_passing(report: Report) -> list[Remark]:
    """Names the other ranked models that have a bad finding."""
    bad = (each for each in report.findings if each.level == "bad" and report.is_in_passing(each))
    names = [Name(name or "") for name in dict.fromkeys(each.evaluation for each in bad)]
    return [findings.remark("bad", say("ranking.others.bad", n=len(names), names=names))] if names else []


def gives_the_main_result(report: Report) -> bool:
    return decide(report).reason is None


def gives_the_headline(report: Report, evaluation: EvaluationReport) -> bool:
    """Whether the requirement in the verdict has this model's headline, beside its baseline's."""
    match decide(report).reason:
        case DecidingCheck(evaluation.name, gate, check) if evaluation.comparison:
            return gate.metric is evaluation.headline and check.values == evaluation.comparison.values(gate.metric)
    return False


def shared_headline(evaluations: Sequence[EvaluationReport]) -> Metric:
    """For setting them side by side. Every task has an accuracy."""
    return evaluations[0].headline if all(map(evaluations[0].shares_headline_with, evaluations)) else ACCURACY


def _is_said_of_the_model(report: Report, finding: Finding) -> bool:
    """A baseline's note on its rows is no news where the model that is compared with it has the same."""
    featured = {each.name for each in report.featured}
    alike = (each for each in report.findings if (each.kind, each.facts) == (finding.kind, finding.facts))
    is_of_a_baseline = finding.level == "note" and finding.evaluation not in featured
    return is_of_a_baseline and any(each.evaluation in featured for each in alike)


def _is_said_with_the_cost(report: Report, finding: Finding) -> bool:
    """The note on a cheaper threshold says that the one in use is the default."""
    its_model = (each for each in report.detailed if each.name == finding.evaluation)
    return isinstance(finding, ThresholdAssumed) and any(map(suggests_a_threshold, its_model))


def _title_of(report: Report, finding: Finding, kind: str | None = None) -> Text:
    return say(
        f"verdict.finding.{kind or finding.kind}",
        case=finding.case,
        level=finding.metric and finding.metric.level,
        task=report.detailed[0].performance.task.name,
        label=finding.of,
        unit=unit_of(report.detailed[0]),
    )


def _tally(report: Report) -> Text:
    standings = Counter(gate.standing for _, gate in report.gates if gate.is_requirement)
    if standings["failed"]:
        case = "failed"
    elif report.outcome == "none":
        case = "not_checked"
    elif report.outcome == "doubtful":
        case = (
            "serious" + ".inconclusive" * bool(standings["doubtful"])
            if report.bad_findings_of_the_gated
            else "biased"
            if report.biased_labels_of_the_gated
            else "inconclusive"
        )
    else:
        case = "partly_checked" if standings["skipped"] else "passed"
    counts = {name: standings[name] for name in ("failed", "passed", "skipped")}
    return say(f"verdict.title.{case}", total=standings.total(), inconclusive=standings["doubtful"], **counts)


def _note(report: Report, decision: Decision) -> Text:
    is_unsaid = decision.reason is not None
    if not any(each.has_labels for each in report.featured):
        return say("drift.unknown") if is_unsaid else NOTHING
    if not report.gates:
        return NOTHING if decision.tone == "bad" else say("verdict.note.none_set")
    if report.outcome == "none":
        return say("verdict.note.none_checked") if isinstance(decision.reason, Finding) else NOTHING
    unchecked = sum(gate.is_requirement and gate.status == "skipped" for _, gate in report.gates)
    if unchecked and report.outcome != "passed":  # whose title counts them
        return say("verdict.note.unchecked", n=unchecked)
    cautions = [each for each in other_findings(report) if each.level != "note"]
    if not cautions or report.outcome != "passed":
        return NOTHING
    gravest = findings.attributed(report, cautions[0].evaluation, _title_of(report, cautions[0]))
    return say("verdict.note.cautions", title=gravest)


def _next_step(report: Report, decision: Decision) -> Text:
    if (step := next_step(report, decision)) is None:
        return NOTHING
    evaluation = step.evaluation
    if step.check:
        return say("verdict.next", step=requirements.settling(evaluation, step.check.gate, as_a_step=True))
    told = say(
        f"verdict.step.{step.kind}",
        n=step.n,
        name=evaluation.name,
        metric=evaluation.headline,
        label=step.of,
        other=step.other,
        among=IN_USE,
        misses=sum(each.fn for each in evaluation.performance.classes),
        group=step.group and group_label(*step.group),
        baseline=evaluation.versus,
        unit=counted(evaluation) if step.n else unit_of(evaluation),
    )
    return say("verdict.next", step=told)


def _main_result(report: Report) -> tuple[Text, Text]:
    """A title and its reason, where no requirement and no finding gives them."""
    if report.ranking:
        return lead(report, report.ranking)
    if len(report.featured) > 1:
        return say("verdict.title.several", n=len(report.featured)), _several(report.featured)
    (main,) = report.featured
    if not main.has_labels:
        return say("verdict.title.no_labels"), without_labels(main)
    metric, performance, positive = main.headline, main.performance, main.positive_class
    if main.versus:
        outcome = main.versus.comparison.verdict
        title = say(f"verdict.title.{outcome}", baseline=main.versus, metric=metric, level=metric.level, label=positive)
        return title, changes.summary(main, main.versus)
    value = numbers.measure(performance[metric].value, metric)
    if metric.level == "cost" and (guess := main.guess):
        place, without = "use" if metric.is_in_use else "test", numbers.measure(guess.value, metric)
        title = say("verdict.title.cost", value=value, without=without, per=per(metric), place=place)
        return title, in_a_row(
            say("verdict.mean_cost", value=value, without=without, label=guess.classes, unit=unit_of(main)),
            weakness(main),
        )
    reason = weakness(main) if performance.wrong else say("statements.no_errors")
    if metric not in (ACCURACY, RECALL) or not performance.task.has(ACCURACY.needs):
        title = say("verdict.title.metric", measure=measured_for(main, metric), value=value)
        return title, in_a_row(say("words.gloss", metric=metric, gloss=gloss(metric, performance.task)), reason)
    if positive and positive.support and (performance.wrong or metric is RECALL):
        title = say(
            "verdict.title.positive", value=numbers.percent(positive.recall), label=positive, unit=unit_of(main)
        )
        return title, statement(main, PRECISION, BeforeAndNow(None, positive[PRECISION].value), of=positive)
    return say("verdict.title.accuracy", value=numbers.percent(performance[ACCURACY].value), unit=unit_of(main)), reason


def _several(evaluations: Sequence[EvaluationReport]) -> Text:
    if not all(each.has_labels for each in evaluations):
        return say("verdict.several.unlabelled", names=[Name(each.name) for each in evaluations if not each.has_labels])
    metric = shared_headline(evaluations)
    lowest, *_, highest = sorted(evaluations, key=lambda each: each.performance[metric].value or 0.0)
    low, high = (each.performance[metric].value or 0.0 for each in (lowest, highest))
    extra = numbers.digits_apart(low, high, metric=metric)
    ends = {"low": numbers.measure(low, metric, extra), "high": numbers.measure(high, metric, extra)}
    return say(
        "verdict.several" + ".level" * (low == high), lowest=lowest.name, highest=highest.name, metric=metric, **ends
    )
