"""Page one's one figure, beside the baseline and guessing, and its one picture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from marksheet.analysis.derived import majority_baseline
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import changes, numbers
from marksheet.document.answer import headline_digits, weakness
from marksheet.document.blocks import Block, Column, Paragraph, Row, Table, Topic, WithInterval
from marksheet.document.cells import with_interval
from marksheet.document.charts import Bar, Bars
from marksheet.document.headlines import is_plain, likely_range, sentence_case, shared_headline, shown
from marksheet.document.leaderboard import facts, verdicts
from marksheet.document.matrices import confusion_matrix, two_class_positive
from marksheet.document.phrases import metric_name, metric_words
from marksheet.document.sampling import counted
from marksheet.document.sections.results import commonest_mistake
from marksheet.document.sections.task_results import outcomes
from marksheet.document.task_words import words_for
from marksheet.document.tasks import labels_in_all, particulars
from marksheet.document.text import NOTHING, Name, Text, in_a_row, say
from marksheet.document.verdict import is_plain_answer
from marksheet.stats.metrics import ACCURACY

_LARGEST_MATRIX = 8
_MOST_LABELS = 12


@dataclass(frozen=True)
class Headline(Block):
    kind = "headline"
    figure: Text
    lines: Sequence[Text]
    bars: Bars


def headline(report: Report, main: EvaluationReport) -> Iterator[Block]:
    """Without whatever the verdict has just said."""
    performance, versus = main.performance, main.versus
    metric, digits, is_answered = main.headline, headline_digits(main), is_plain_answer(report)
    is_compared = versus is not None and versus.comparison.verdict in ("better", "unclear")
    verdict_gave_figure, verdict_gave_change = is_answered and not is_compared, is_answered and is_compared

    value, likely_there = (
        shown(performance[metric].value, metric, digits),
        likely_range(performance[metric], metric, digits),
    )
    lines: list[Text]
    if is_plain(main):
        estimate, lines = (
            say("page_one.right", share=value),
            [say("page_one.counts", performance=performance, unit=counted(main))],
        )
    else:
        estimate, lines = say("page_one.scored", value=value, metric=metric), [metric_words(metric, "tells")]
    bars = Bars(list(_yardsticks(main, digits)))
    yield Headline(NOTHING if verdict_gave_figure else estimate, [*lines, likely_there], bars)

    told: list[Text] = []
    if performance.tally.counts_labels:
        told.append(labels_in_all(main))
    elif not is_plain(main):
        told.append(
            say("page_one.also_right", performance=performance, unit=counted(main), share=performance[ACCURACY].value)
        )
    told += particulars(main)
    if main.breakdown.positive and performance.wrong:
        told += list(weakness(main.breakdown))[1 if verdict_gave_figure else 0 :]
    if versus and not verdict_gave_change:
        # Where it is less accurate, a finding says so.
        told += [] if versus.comparison.verdict == "worse" else [changes.headline(main, versus)]
        told.append(changes.evidence(main, versus))
    if told:
        yield Paragraph(in_a_row(*told))


def has_matrix(main: EvaluationReport, most_classes: int) -> bool:
    """Only a whole one, as page one has no words to say that it is a part."""
    classes = len(main.breakdown.occurring)
    if not main.performance.task.has_confusion_matrix:
        return classes <= min(most_classes, _MOST_LABELS)
    return classes <= _LARGEST_MATRIX and len(confusion_matrix(main).rows) >= classes


def picture(main: EvaluationReport, most_classes: int) -> Topic:
    """The matrix or, for many classes, the weakest."""
    classes = main.breakdown
    if not main.performance.task.has_confusion_matrix:
        return outcomes(main, min(most_classes, _MOST_LABELS), with_guide=False)
    if has_matrix(main, most_classes):
        heading = say("page_one.matrix") if two_class_positive(main) else commonest_mistake(main)
        return Topic(heading, [confusion_matrix(main)])
    weakest = classes.contenders[:most_classes]
    are_all_sizeable = len(classes.contenders) == len(classes.supported)
    case = "largest" if not main.performance.wrong else "weakest" if are_all_sizeable else "weakest_sizeable"
    if len(weakest) == len(classes.supported):
        case = "every"
    bars = [
        Bar(
            each.name,
            each.tp / each.support,
            say("words.of", part=each.tp, whole=each.support),
            numbers.percent(each.recall, 0),
        )
        for each in weakest
    ]
    return Topic(say(f"page_one.found.{case}", shown=len(weakest), classes=len(classes.supported)), [Bars(bars)])


def side_by_side(report: Report, most: int) -> Topic:
    listed, metric = report.evaluations[:most], shared_headline(report.evaluations)
    kind = sentence_case(listed[0].performance, metric)
    columns = [
        Column(say("page_one.models.share") if kind == "accuracy" else metric_name(metric), "ranged"),
        Column(say("page_one.models.guessing")),
        Column(say("page_one.models.weakest_class"), "words"),
    ]
    words = [*verdicts(listed), *facts(listed)]
    columns += [Column(each.heading, "words") for each in words]
    rows = []
    for at, each in enumerate(listed):
        guess = majority_baseline(each.performance, metric)
        cells: list[Text | WithInterval] = [
            with_interval(each.performance[metric], metric),
            shown(guess.value if guess else None, metric),
            say(f"page_one.models.{'weakest' if each.performance.wrong else 'perfect'}", of=each.breakdown.weakest),
        ]
        rows.append(Row(Name(each.name), [*cells, *(column.cells[at] for column in words)]))
    blocks: list[Block] = [Table(say("page_one.models.model"), columns, rows)]
    if rest := len(report.evaluations) - len(rows):
        blocks.append(Paragraph(say("page_one.models.more", n=rest), "note"))
    return Topic(say("page_one.models.heading"), blocks, may_break=True)


def _yardsticks(main: EvaluationReport, digits: int) -> Iterator[Bar]:
    metric, versus, guess = main.headline, main.versus, main.guess
    value = main.performance[metric].value
    values = [(main.name if versus and not versus.date else say("page_one.bar.model"), value, "")]
    # On other examples, or at another mix of classes, the baseline's figure is no yardstick for this one.
    if versus and (compared := versus.comparison.values(metric)).now == value:
        values.append((say("page_one.bar.reference") if versus.date else versus.baseline, compared.before, "baseline"))
    if guess:
        case = words_for(main.performance.task).guess
        case = "any_class" if is_plain(main) and main.breakdown.are_equally_common else case
        values.append((say(f"page_one.bar.{case}", of=guess.classes[0], n=len(guess.classes)), guess.value, "guess"))
    # A loss has no natural full length.
    longest = 1 if metric.higher_is_better else max(each or 0 for _, each, _ in values) or 1
    for name, each, style in values:
        yield Bar(name, max(each or 0, 0) / longest, NOTHING, shown(each, metric, digits), style)
