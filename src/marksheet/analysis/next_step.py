"""What a reader can do about the verdict, where its data point to something."""

from typing import NamedTuple

from marksheet.analysis.finding import Finding
from marksheet.analysis.findings.kinds import (
    AboutASegment,
    AccuracyMisleads,
    ClassFell,
    ClassMayHaveFallen,
    ClassMixDiffers,
    ClassNeverFound,
    GroupBehind,
    GroupFell,
    LabelsBiased,
    MetricFell,
    Miscalibrated,
    MostlyFalseAlarms,
    NotBetterThanGuessing,
    OneClassOnly,
    PredictionDrift,
    SamePredictions,
    SmallTest,
    ThresholdChosenOnTest,
    Unanswered,
    WeakClass,
)
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.analysis.verdict import DecidingCheck, Decision
from marksheet.stats.metrics import F1, NPV, PSI, RECALL, Metric
from marksheet.stats.performance import ClassPerformance
from marksheet.stats.scores import IN_USE
from marksheet.stats.tally import GroupValue

_SHARE_OF_A_CAUSE = 0.1  # of all misses, below which no one class explains a result
_WORTHWHILE_SAVING = 0.1  # of the cost


class NextStep(NamedTuple):
    kind: str  # under `step` in verdict.ftl
    evaluation: EvaluationReport
    n: float = 0  # the examples to look at
    of: ClassPerformance | None = None
    other: ClassPerformance | None = None
    group: tuple[str, GroupValue] | None = None
    check: DecidingCheck | None = None


def next_step(report: Report, decision: Decision) -> NextStep | None:
    if (reason := decision.reason) is None:
        return _after_the_main_result(report, is_costly=decision.covers is not None)
    # Nobody needs to mend a model that others outrank.
    models = report.detailed if report.ranking else report.evaluations
    evaluation = next((each for each in models if each.name == reason.evaluation), None)
    if evaluation is None or decision.tone == "good":
        return None
    return (
        _after_a_check(evaluation, reason)
        if isinstance(reason, DecidingCheck)
        else _after_a_finding(evaluation, reason)
    )


def _after_the_main_result(report: Report, is_costly: bool) -> NextStep | None:
    """`is_costly` where something was given up for the headline."""
    if report.ranking:
        best, second, *_ = report.ranking.best_first
        kind = "choose" + ".level" * (second.rank == 1)
        return NextStep(kind, report[best.name]) if report.ranking.is_lead_tied else None
    main, *others = report.featured
    comparison = None if others else main.comparison
    is_open = comparison and comparison.verdict == "unclear" and comparison.headline.name not in comparison.identical
    if is_open:
        return NextStep("keep" if is_costly else "more_data", main)
    return None if others else _cheaper_threshold(main)


def _cheaper_threshold(evaluation: EvaluationReport) -> NextStep | None:
    best = evaluation.thresholds.cheapest if evaluation.thresholds else None
    # Whoever chose the threshold by a rule has settled that already.
    if best is None or best.threshold is None or evaluation.chosen:
        return None
    now = evaluation.operating_point
    if now.threshold is None or evaluation.cost_of(best) >= (1 - _WORTHWHILE_SAVING) * evaluation.cost_of(now):
        return None
    flags = "more" if best.tp + best.fp > now.tp + now.fp else "fewer"
    return NextStep(f"threshold.{flags}", evaluation, of=evaluation.positive_class)


def _after_a_check(evaluation: EvaluationReport, deciding: DecidingCheck) -> NextStep | None:
    gate, check = deciding.gate, deciding.check
    if gate.lack:
        return NextStep("restore", evaluation) if gate.lack == "damaged" else None
    value = check.estimate.value
    if gate.metric.is_a_group_ratio and gate.slice and check.estimate.is_infinite:
        return NextStep("ratio", evaluation, group=(gate.slice, check.group))
    if gate.metric is PSI:
        return _after_drift(evaluation)
    if check.may_be_bias:
        return NextStep("label_at_random", evaluation)
    if value is None or gate.metric.level == "rows":
        return None
    if check.status == "passed" or gate.is_met_by(value):
        needs_its_class = gate.metric is RECALL and check.of is not None
        if check.more_examples is not None:
            return NextStep("settle", evaluation, check=deciding)
        return NextStep("more_data" + ".class" * needs_its_class, evaluation, of=check.of)
    group = (gate.slice, check.group) if gate.slice else None
    if gate.metric.is_a_group_ratio:
        return NextStep("ratio", evaluation, group=group)
    return _errors_behind(evaluation, gate.metric, check.of, group, is_a_drop=gate.compares)


def _after_a_finding(evaluation: EvaluationReport, finding: Finding | None) -> NextStep | None:
    match finding:
        case MostlyFalseAlarms() if evaluation.saves_cost:
            return NextStep("accept_false_alarms", evaluation, _false_alarms_per_batch(evaluation))
        case ClassNeverFound() | WeakClass() | ClassFell() | ClassMayHaveFallen() | MostlyFalseAlarms():
            return _errors_behind(evaluation, finding.metric, finding.of)
        case GroupFell() | GroupBehind() if finding.slice_column is not None:
            return _errors_behind(evaluation, finding.metric, finding.of, (finding.slice_column, finding.slice))
        case AboutASegment():
            return NextStep("segment", evaluation)
        case NotBetterThanGuessing(case="cost"):
            return _dearest_errors(evaluation)
        case MetricFell():
            return _errors_behind(evaluation, finding.metric, is_a_drop=True)
        case AccuracyMisleads():
            return _errors_behind(evaluation, RECALL, evaluation.positive_class or evaluation.breakdown.weakest)
        case PredictionDrift():
            return _after_drift(evaluation)
        case Unanswered():
            return NextStep("unanswered", evaluation, finding.n)
    kinds: dict[type, str] = {
        SmallTest: "more_data",
        SamePredictions: "stale",
        LabelsBiased: "label_at_random",
        ThresholdChosenOnTest: "validate",
        Miscalibrated: "calibrate",
        ClassMixDiffers: "mix",
        OneClassOnly: "other_classes",
    }
    return NextStep(kinds[type(finding)], evaluation) if type(finding) in kinds else None


def _after_drift(evaluation: EvaluationReport) -> NextStep:
    return NextStep("drift.labelled" if evaluation.has_labels else "drift", evaluation)


def _false_alarms_per_batch(evaluation: EvaluationReport) -> float:
    """In real use, where its prevalence is known."""
    now = evaluation.operating_point
    prevalence = evaluation.in_use.prevalence if evaluation.in_use else (now.tp + now.fn) / evaluation.performance.total
    return IN_USE * (1 - prevalence) * now.fp / (now.fp + now.tn)


def _errors_behind(
    evaluation: EvaluationReport,
    metric: Metric | None,
    of: ClassPerformance | None = None,
    group: tuple[str, GroupValue] | None = None,
    is_a_drop: bool = False,
) -> NextStep | None:
    """The errors that most hold a result down. A metric of the scores has none."""
    if group:
        return NextStep("group.class" if of else "group", evaluation, of=of, group=group)
    if metric is None or metric.level == "scores":
        return None
    if metric.level == "cost":
        return _dearest_errors(evaluation)
    of = of or (evaluation.positive_class if metric.level == "class" else None)
    if of:
        of = evaluation.performance.by_label[of.label]
        are_misses = metric in (RECALL, NPV) or (metric is F1 and of.fn >= of.fp)
        return _misses(evaluation, of) if are_misses else _of_a_class("false_positives", evaluation, of.fp, of)
    if is_a_drop and evaluation.comparison and (broken := evaluation.comparison.broken):
        return NextStep("broken", evaluation, broken)
    classes = evaluation.performance.classes
    most_missed = max(classes, key=lambda each: each.fn)
    if most_missed.fn < _SHARE_OF_A_CAUSE * sum(each.fn for each in classes):
        return NextStep("spread", evaluation, most_missed.fn)
    return _misses(evaluation, most_missed)


def _dearest_errors(evaluation: EvaluationReport) -> NextStep | None:
    prices, now = evaluation.request.prices, evaluation.performance
    assert prices
    if prices.two and (positive := evaluation.positive_class):
        point = evaluation.operating_point
        if evaluation.cost_of(point._replace(fp=0, tn=point.fp + point.tn)) >= evaluation.cost_of(point) / 2:
            return _misses(evaluation, positive)
        return _of_a_class("false_positives", evaluation, positive.fp, positive)
    actual, said, n = now.tally.cells()[int((prices.of_cells(now.tally) * now.tally.weight).argmax())]
    if said is None:
        return NextStep("unanswered", evaluation, now.tally.unanswered)
    return NextStep("dearest", evaluation, n, now.by_label[actual], now.by_label[said]) if actual != said else None


def _misses(evaluation: EvaluationReport, of: ClassPerformance) -> NextStep | None:
    for commonest in evaluation.breakdown.mistakes(1, of=of):
        if commonest.predicted and of.fn / 2 <= commonest.count and len(evaluation.breakdown.occurring) > 2:
            return NextStep("confusion", evaluation, commonest.count, of, commonest.predicted)
    return _of_a_class("misses", evaluation, of.fn, of)


def _of_a_class(kind: str, evaluation: EvaluationReport, n: float, of: ClassPerformance) -> NextStep | None:
    thresholds = evaluation.thresholds if of.label == evaluation.positive else None
    # Where errors have prices, the threshold should move only towards the cheapest.
    best = thresholds.cheapest if thresholds else None
    has_threshold = thresholds is not None and (best is None or (best.fn if kind == "misses" else best.fp) < n)
    return NextStep(kind + ".threshold" * has_threshold, evaluation, n, of) if n else None
