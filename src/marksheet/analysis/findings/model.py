"""Findings about the model as it stands."""

from collections.abc import Iterator

from marksheet.analysis.finding import Finding
from marksheet.analysis.report import EvaluationReport
from marksheet.stats.metrics import ACCURACY, RECALL
from marksheet.stats.range_methods import FEW_EXAMPLES

# Among fewer classes, the reader can see for themselves how far apart they are.
_ENOUGH_FOR_LUCK = 10


def against_guessing(evaluation: EvaluationReport) -> Iterator[Finding]:
    classes = evaluation.breakdown
    if len(classes.supported) == 1:
        return
    standing = classes.against_guessing
    facts = {
        "commonest": classes.commonest,
        "right": evaluation.performance.correct,
        "others": classes.others,
        "others_right": classes.others_right,
    }
    if standing != "better" and classes.tells_classes_apart:
        yield Finding("accuracy_misleads", "unclear" if standing == "unclear" else "no_more", facts, metric=ACCURACY)
    elif standing != "better":
        yield Finding("not_better_than_guessing", standing, facts, metric=ACCURACY)
    elif classes.is_lopsided and classes.others_right < classes.others:
        yield Finding("accuracy_misleads", "lopsided", facts, metric=ACCURACY)


def ignored_classes(evaluation: EvaluationReport) -> Iterator[Finding]:
    classes = evaluation.breakdown
    for each in classes.weakest_first:
        if not each.tp and each.support >= FEW_EXAMPLES:
            yield Finding("class_never_found", metric=RECALL, of=each)
    if unsaid := [each for each in classes.never_predicted if each.support < FEW_EXAMPLES]:
        largest_first = sorted(unsaid, key=lambda each: -each.support)
        yield Finding("class_never_predicted", facts={"classes": largest_first, "n": sum(c.support for c in unsaid)})
    if classes.only_predicted:
        facts = {"classes": classes.only_predicted, "n": len(classes.only_predicted)}
        yield Finding("class_only_predicted", facts=facts)


def unlucky_weakest(evaluation: EvaluationReport) -> Iterator[Finding]:
    classes = evaluation.breakdown
    if len(classes.contenders) >= _ENOUGH_FOR_LUCK and classes.weakest.fn and not classes.weakest_stands_out:
        yield Finding("weakest_may_be_unlucky", metric=RECALL, of=classes.weakest)


def groups_behind(evaluation: EvaluationReport) -> Iterator[Finding]:
    for gap in evaluation.shortfalls:
        case, metric = ("one_class", RECALL) if gap.of else ("overall", ACCURACY)
        yield Finding("group_behind", case, {"gap": gap}, None, metric, gap.of, gap.column, gap.value)


def miscalibration(evaluation: EvaluationReport) -> Iterator[Finding]:
    calibration = evaluation.scores.calibration if evaluation.scores else None
    if calibration and calibration.is_off:
        yield Finding("miscalibrated", calibration.direction, {"band": calibration.telling_band})
