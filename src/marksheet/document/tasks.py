"""What is particular to a kind of task, in sentences for page one and the summaries."""

from collections.abc import Iterator

from marksheet.analysis.derived import OrdinalErrors
from marksheet.analysis.report import EvaluationReport
from marksheet.analysis.score_report import ConfidenceThreshold
from marksheet.document import numbers
from marksheet.document.phrases import likely
from marksheet.document.sampling import counted
from marksheet.document.text import Text, in_a_row, say
from marksheet.stats.estimates import as_count
from marksheet.stats.metrics import ACCURACY, MICRO_PRECISION, MICRO_RECALL, WITHIN_ONE, top_k_accuracy


def labels_in_all(evaluation: EvaluationReport) -> Text:
    """How many of the true labels it found, how many of its own were right, and how often the whole set was."""
    performance = evaluation.performance
    found, true, given = (
        as_count(each) for each in (performance.sums.found, performance.sums.real, performance.sums.answered)
    )
    return in_a_row(
        say("tasks.sets.found", found=found, true=true, share=performance[MICRO_RECALL].value),
        say(f"tasks.sets.given.{'some' if given else 'none'}", given=given, share=performance[MICRO_PRECISION].value),
        say("tasks.sets.exact", performance=performance, unit=counted(evaluation), share=performance[ACCURACY].value),
    )


def particulars(evaluation: EvaluationReport) -> Iterator[Text]:
    performance = evaluation.performance
    if evaluation.grading and performance.wrong:
        yield say("tasks.grades.within_one", share=performance[WITHIN_ONE].value)
        yield lean(evaluation.grading)
        if performance.tally.unanswered:
            yield say("tasks.grades.unanswered")
    for k in performance.task.top_k:
        if k > 1 and (metric := top_k_accuracy(k)) is not evaluation.headline:
            yield say("tasks.top_k", k=k, share=performance[metric].value)


def lean(grading: OrdinalErrors) -> Text:
    return say(f"tasks.grades.lean.{grading.direction}", grading=grading)


def when_sure(evaluation: EvaluationReport) -> Text | None:
    report = evaluation.confidence
    if report is None:
        return None
    if (chosen := report.chosen) is not None:
        case = "none" if not chosen.answered else "all" if chosen.answered >= report.steps[0].answered else "some"
        return say(f"tasks.confidence.abstains.{case}", **_values(chosen))
    if (told := report.told) is None:
        return None
    return say("tasks.confidence.would", everything=report.steps[0].accuracy.value, **_values(told))


def _values(cut_off: ConfidenceThreshold) -> dict[str, object]:
    accuracy, digits = cut_off.accuracy, numbers.digits_for(cut_off.accuracy)
    return {
        "confidence": cut_off.confidence,
        "share": numbers.percent(cut_off.share, 0),
        "right": numbers.percent(accuracy.value, digits),
        "likely": likely(accuracy, digits),
    }
