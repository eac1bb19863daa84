"""The one list of findings, in sentences, for every format."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from marksheet.analysis.comparison import BeforeAndNow
from marksheet.analysis.finding import Finding, Severity
from marksheet.analysis.findings.kinds import (
    AboutASegment,
    AboutSampling,
    AccuracyMisleads,
    ClassFell,
    ClassMayHaveFallen,
    Clustered,
    FellSinceLastRun,
    GroupBehind,
    GroupFell,
    MetricFell,
    Miscalibrated,
    MostlyFalseAlarms,
    NotBetterThanGuessing,
    PredictionDrift,
    Repeated,
    RowsNotChosen,
    ThresholdAssumed,
    Unanswered,
    WeakestMayBeUnlucky,
)
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import numbers
from marksheet.document.blocks import Remark
from marksheet.document.drift import drift_in_words
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.phrases import (
    class_name,
    clusters_of,
    group_label,
    group_name,
    inline_name,
    measured,
    measured_for,
    per,
    segment_name,
    the_baseline,
    unit_of,
)
from marksheet.document.statements import counts_of, statement
from marksheet.document.text import Listed, Name, Text, in_a_row, say
from marksheet.stats.metrics import ACCURACY, MAJORITY_ACCURACY, PRECISION, Metric

MOST_OF_A_KIND = 3
_MOST_METRICS = 2  # the same errors move them all
_HARDLY_WIDER = 1.1
_HARDLY_ADJUSTED = 0.01


def sentence(report: Report, finding: Finding) -> Text:
    evaluation = next((each for each in report.evaluations if each.name == finding.evaluation), None)
    if evaluation and isinstance(finding, MetricFell) and finding.traded:
        return _trade_off(evaluation, finding)
    if evaluation and isinstance(finding, PredictionDrift):
        return in_a_row(
            drift_in_words(evaluation, finding.drift, finding.shift, _group(finding)), say("findings.prediction_drift")
        )
    if evaluation and (values := _before_and_now(finding)):
        return _change(evaluation, finding, values)
    key = ".".join(filter(None, ["findings", finding.kind, finding.case]))
    facts = _values(finding, evaluation)
    told = say(key, **facts)
    if isinstance(finding, AboutSampling) and finding.widening is not None:
        has_named_clusters = isinstance(finding, Clustered) and finding.case != "id"
        cause = "both" if finding.by_both else "clusters" if has_named_clusters else "one"
        times = numbers.decimal(finding.widening, 1)
        how = "little" if finding.widening < _HARDLY_WIDER else "much"
        return in_a_row(told, say(f"findings.widening.{how}", **facts, cause=cause, times=times))
    if isinstance(finding, Unanswered) and finding.is_priced:
        return in_a_row(told, say("findings.unanswered.priced"))
    return told


def sentences(report: Report, findings: Iterable[Finding]) -> list[Text]:
    """Where one evaluation has many findings of a kind, the first few are told and the rest are named together."""
    told = []
    for (kind, evaluation, *_), alike in groupby(findings, key=_topic):
        found = list(alike)
        echoes = [each for each in found if _echoes_the_whole(report, each)]
        echoes = echoes if len(echoes) > 1 else []
        found = [each for each in found if each not in echoes]
        most = _MOST_METRICS if kind == MetricFell.kind else MOST_OF_A_KIND
        in_full = found if len(found) <= most or not _subjects(found) else found[: most - 1]
        texts = [sentence(report, each) for each in in_full]
        if rest := found[len(in_full) :]:
            values = {
                **_values(rest[0], report[evaluation or ""]),
                "metric": rest[0].metric,
                "n": len(rest),
                "names": _subjects(rest),
            }
            texts.append(say(f"findings.rest.{kind}", **values))
        for fact, one in {_fact(each): each for each in echoes}.items():
            assert one.metric
            name = (
                measured(one.metric, class_name(one.of))
                if one.of
                else measured_for(report[evaluation or ""], one.metric)
            )
            groups = [_group(each) for each in echoes if _fact(each) == fact]
            texts.append(say("findings.rest.same_in_groups", measure=name, names=groups))
        told += [attributed(report, evaluation, text) for text in texts]
    return told


def labelled(report: Report, findings: Iterable[Finding]) -> list[Remark]:
    """Each with how serious it is."""
    by_level = groupby(findings, key=lambda each: each.level)
    return [remark(level, text) for level, alike in by_level for text in sentences(report, alike)]


def remark(level: Severity, text: Text) -> Remark:
    return Remark(level, say("findings.labelled", level=level, text=text))


def attributed(report: Report, evaluation: str | None, text: Text) -> Text:
    """With the evaluation's name, unless "the model" can only mean that one."""
    is_obvious = evaluation is None or [each.name for each in report.featured] == [evaluation]
    return text if is_obvious else say("words.attributed", name=evaluation, text=text)


def _before_and_now(finding: Finding) -> BeforeAndNow | None:
    """Of a finding that one result got worse."""
    match finding:
        case ClassFell() | ClassMayHaveFallen() if finding.of and finding.metric:
            return BeforeAndNow(finding.before[finding.metric].value, finding.of[finding.metric].value)
        case GroupFell() if finding.of:
            return BeforeAndNow(finding.gap.other_share, finding.gap.share)
        case MetricFell() | GroupFell() | FellSinceLastRun() if finding.now is not None:
            return BeforeAndNow(finding.before, finding.now)
    return None


def _change(evaluation: EvaluationReport, finding: Finding, values: BeforeAndNow) -> Text:
    assert finding.metric
    verdict = "not_significant" if isinstance(finding, ClassMayHaveFallen) else "significant"
    verdict = "may_be_bias" if finding.case == "biased" else verdict
    return in_a_row(
        statement(evaluation, finding.metric, values, _baseline(finding, evaluation), finding.of, _group(finding)),
        say("statements.at_their_mix") if finding.case == "at_their_mix" else None,
        say(f"findings.{verdict}" + ".small" * (finding.level == "note")),
    )


def _trade_off(evaluation: EvaluationReport, finding: MetricFell) -> Text:
    """In errors, where the same examples of two classes show which kind there are more of."""
    comparison, case, counts = finding.versus.comparison, "", {}
    if comparison.paired and (positive := comparison.classes.get(evaluation.positive or "")):
        now, before = positive.ours, positive.theirs
        counts = {"false_now": now.fp, "false_before": before.fp, "missed_now": now.fn, "missed_before": before.fn}
        case = ".false_alarms" if now.fp - before.fp > max(now.fn - before.fn, 0) else ".misses" * (now.fn > before.fn)
    names = [
        say("words.metric_for", metric=each.metric, label=each.of) if each.of else inline_name(each.metric)
        for each in finding.traded
        if each.metric
    ]
    gain = "no" if comparison.verdict != "better" else "cost" if evaluation.headline.level == "cost" else "yes"
    return say(
        f"findings.trade_off{case}",
        gain=gain,
        errors="cheaper" if gain == "cost" and (finding.now or 0) < (finding.before or 0) else "other",
        headline=evaluation.headline,
        versus=the_baseline(finding.versus),
        names=names,
        label=evaluation.positive_class,
        unit=unit_of(evaluation),
        now=numbers.percent(finding.now),
        before=numbers.percent(finding.before),
        **counts,
    )


def _baseline(finding: Finding, evaluation: EvaluationReport) -> Text | None:
    if isinstance(finding, FellSinceLastRun):
        return say("words.last_run", date=finding.date)
    return the_baseline(evaluation.versus) if evaluation.versus else None


def _values(finding: Finding, evaluation: EvaluationReport | None) -> dict[str, object]:
    """Its own fields, and the numbers inside those that a message cannot reach."""
    values = {**(counts_of(finding.of) if finding.of else {}), "metric": finding.metric, **finding.facts}
    if evaluation:
        values |= {"unit": unit_of(evaluation), "clusters": clusters_of(evaluation), "group": _group(finding)}
        values |= {"baseline": _baseline(finding, evaluation), "task": evaluation.performance.task.name}
    match finding:
        case NotBetterThanGuessing(metric=Metric(level="cost") as metric):
            values |= {"value": numbers.measure(finding.value, metric), "guess": numbers.measure(finding.guess, metric)}
            values["per"] = per(metric)
        case NotBetterThanGuessing(commonest=commonest) if commonest and evaluation:
            values |= {"by_guessing": commonest.support, "total": evaluation.performance.total}
        case WeakestMayBeUnlucky() if evaluation:
            among = len(evaluation.breakdown.supported)
            values |= {"among": among, "size": "many" if among > MANY_CLASSES else "few"}
        case AccuracyMisleads() if evaluation:
            values["accuracy"] = evaluation.performance[ACCURACY].value
            values["by_guessing"] = evaluation.performance[MAJORITY_ACCURACY].value
        case MostlyFalseAlarms() if evaluation and evaluation.in_use:
            values["in_the_test"] = evaluation.in_use.in_the_test
        case GroupBehind(gap=gap):
            values |= {"right": gap.right, "wrong": gap.total - gap.right, "total": gap.total}
            values |= {"rate": 1 - gap.share, "other_rate": 1 - gap.other_share}
            theirs = round(gap.other_share * gap.other_total, 6)
            values |= {"other_right": theirs, "other_wrong": gap.other_total - theirs, "other_total": gap.other_total}
            values |= {"share": gap.share, **_the_others(gap.share, gap.other_share, gap.unadjusted_share)}
        case AboutASegment(segment=segment) if evaluation:
            contrast = segment.contrast
            values |= {
                "where": segment_name(segment),
                "n": contrast.examples,
                "errors": contrast.errors,
                "size": contrast.size,
            }
            values |= {"share": contrast.share.value, "of": "class" if segment.of else "all"}
            values["part"] = "some" if contrast.is_of_a_part else "all"
            values |= _the_others(contrast.share.value, contrast.other_share, contrast.unadjusted_share)
        case Miscalibrated(band=band, is_of_all=is_of_all) if band:
            values["part"] = "all" if is_of_all else "some"
            values |= {"stated": band.stated, "hits": band.hits, "size": band.examples, "observed": band.observed.value}
        case ThresholdAssumed(other=other) if other:
            values |= {"threshold": other.threshold, "other_found": other.tp, "other_false_positives": other.fp}
        case Repeated(lowest=lowest, highest=highest):
            values["spread"] = "level" if lowest == highest else "spread"
        case RowsNotChosen(only=only):
            values["chosen"] = [_condition(column, wanted) for column, wanted in only.items()]
    return values


def _the_others(share: float, adjusted: float, plain: float | None) -> dict[str, object]:
    """The other groups' own result, unless their mix of classes makes it a misleading one."""
    if plain is not None and plain > share and abs(plain - adjusted) < _HARDLY_ADJUSTED:
        return {"other_share": plain, "mix": "own"}
    return {"other_share": adjusted, "mix": "adjusted"}


def _condition(column: str, values: Sequence[str]) -> Text:
    names = Listed(tuple(Name(value) if value else group_name(value) for value in values), "or")
    return say("findings.rows_not_chosen.condition", column=column, values=names)


def _group(finding: Finding) -> Text | None:
    return None if finding.slice_column is None else group_label(finding.slice_column, finding.slice)


def _topic(finding: Finding) -> tuple[str, str | None, str, bool]:
    return (
        finding.kind,
        finding.evaluation,
        finding.level,
        isinstance(finding, ClassFell) and finding.metric is PRECISION,
    )


def _fact(finding: Finding) -> tuple[object, ...]:
    return finding.evaluation, finding.metric, finding.of.label if finding.of else None


def _echoes_the_whole(report: Report, finding: Finding) -> bool:
    """Whether a group fell in the very way that the whole test did, which another finding tells."""
    wholes = (each for each in report.findings if isinstance(each, MetricFell | ClassFell) and each.case != "trade_off")
    return isinstance(finding, GroupFell) and any(_fact(each) == _fact(finding) for each in wholes)


def _subjects(findings: Iterable[Finding]) -> list[Text]:
    subjects: list[Text] = []
    for finding in findings:
        if group := _group(finding):
            subjects.append(group)
        elif finding.of:
            subjects.append(class_name(finding.of))
        elif isinstance(finding, MetricFell) and finding.metric:
            subjects.append(inline_name(finding.metric))
    return [each for place, each in enumerate(subjects) if each not in subjects[:place]]
