"""The plain answer: how many it got right, and where it is weakest."""

from collections.abc import Iterator

from marksheet.analysis.breakdown import Breakdown
from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.cells import changes_digits
from marksheet.document.headlines import is_plain, likely_range, shown
from marksheet.document.phrases import likely
from marksheet.document.sampling import counted
from marksheet.document.tasks import labels_in_all, particulars
from marksheet.document.text import Name, Text, in_a_row, say
from marksheet.stats.metrics import ACCURACY, MAJORITY_ACCURACY
from marksheet.stats.performance import ClassPerformance


def answer(evaluation: EvaluationReport, is_named: bool) -> Text:
    performance, classes = evaluation.performance, evaluation.breakdown
    subject = Name(evaluation.name) if is_named else say("answer.it")
    lead = None if is_plain(evaluation) else _scored(evaluation, subject)
    if performance.tally.counts_labels:
        return in_a_row(lead, labels_in_all(evaluation), *(weakness(classes) if performance.wrong else ()))
    accuracy, guess = performance[ACCURACY], performance[MAJORITY_ACCURACY].value
    digits = numbers.digits_for(accuracy, guess) if lead else headline_digits(evaluation)
    right = say(
        "answer.right.all" if performance.examples > 1 and not performance.wrong else "answer.right.some",
        subject=say("answer.it") if lead else subject,
        performance=performance,
        unit=counted(evaluation),
        share=numbers.percent(accuracy.value, digits),
        likely=likely(accuracy, digits),
    )
    if len(classes.supported) == 1:
        return in_a_row(lead, right)
    guessing = say(
        "answer.guessing.any" if classes.are_equally_common else "answer.guessing.commonest",
        commonest=classes.commonest,
        share=numbers.percent(guess, digits),
    )
    return in_a_row(lead, right, guessing, *particulars(evaluation), *(weakness(classes) if performance.wrong else ()))


def _scored(evaluation: EvaluationReport, subject: Text) -> Text:
    metric, digits = evaluation.headline, headline_digits(evaluation)
    estimate = evaluation.performance[metric]
    value, likely_there = shown(estimate.value, metric, digits), likely_range(estimate, metric, digits)
    return say("answer.scored", subject=subject, metric=metric, value=value, likely=likely_there)


def headline_digits(evaluation: EvaluationReport) -> int:
    """Enough to tell it from guessing, to match a requirement's figure, and to subtract the baseline's from it."""
    metric, versus, guess = evaluation.headline, evaluation.versus, evaluation.guess
    digits = numbers.digits_for(evaluation.performance[metric], guess.value if guess else None)
    if any(gate.metric is metric for gate in evaluation.gates):
        digits = max(digits, 1)
    if versus is None:
        return digits
    return max(digits, 1 + changes_digits(versus.comparison, metric))


def weakness(classes: Breakdown) -> Iterator[Text]:
    if classes.positive and classes.positive.support:
        yield from _found_and_false_alarms(classes.positive)
    elif len(classes.as_weak) + 1 < len(classes.contenders):
        yield from _weakest(classes)
    elif classes.weakest.tp:
        yield say("answer.even.all" if len(classes.contenders) == len(classes.supported) else "answer.even.sizeable")


def _found_and_false_alarms(positive: ClassPerformance) -> Iterator[Text]:
    if positive.support == positive.examples == 1:
        yield say("answer.found.the_one" if positive.tp else "answer.found.not_the_one", of=positive)
    else:
        yield say(f"answer.found.{'all' if not positive.fn else 'some' if positive.tp else 'none'}", of=positive)
    yield say("answer.false_alarms.some" if positive.fp else "answer.false_alarms.none", of=positive)


def _weakest(classes: Breakdown) -> Iterator[Text]:
    weakest = classes.weakest
    among = "of_all" if weakest is classes.weakest_first[0] else "of_the_sizeable"
    yield say(f"answer.weakest.{among}", of=weakest)
    mistakes = classes.mistakes(2, of=weakest)
    if mistakes and all(mistakes[0].count > other.count for other in mistakes[1:]):
        first = mistakes[0]
        yield say("answer.went_to.a_class" if first.predicted else "answer.went_to.no_answer", mistake=first)
    if classes.as_weak:
        yield say("answer.as_weak", classes=classes.as_weak)
