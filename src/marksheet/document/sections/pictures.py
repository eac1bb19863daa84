"""Page one's pictures: what changed or which group is behind, and the confusion matrix or what stands in for it."""

from collections.abc import Iterator

from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, Paragraph, SideBySide, Topic
from marksheet.document.charts import Bar, Bars
from marksheet.document.layout import BESIDE_A_CHART, text_width
from marksheet.document.matrices import confusion_matrix
from marksheet.document.phrases import class_name, group_name, measured, metric_name, unit_of
from marksheet.document.sections.comparison import changes_for_the_positive_class, recall_changes, with_failed_tests
from marksheet.document.sections.drift import distributions
from marksheet.document.sections.results import matrix
from marksheet.document.sections.task_results import outcomes
from marksheet.document.text import NOTHING, say
from marksheet.stats.metrics import ACCURACY, RECALL, the_metric, usual_headline

_LARGEST_MATRIX = 10
_SMALL_MATRIX = 8  # which page one shows wherever it has pictures
_MOST_LABELS = 12
_MOST_WEAKEST = 10


def pictures(main: EvaluationReport, most_classes: int) -> Iterator[Block]:
    """Side by side, where the second is narrow enough."""
    if not main.has_labels:
        yield from distributions(main, main.drift)
        return
    changed = _what_matters(main, min(most_classes, _SMALL_MATRIX))
    if changed and all(text_width(each.name) < 9 for each in main.breakdown.occurring):
        if not has_matrix(main, most_classes) and main.performance.task.has_confusion_matrix:
            yield SideBySide(changed, _weakest(main, min(most_classes, _SMALL_MATRIX)), "pictures")
            return
        if main.performance.task.has_confusion_matrix and _fits_beside(main):
            yield SideBySide(changed, matrix(main, BESIDE_A_CHART), "pictures")
            return
    yield from filter(None, [changed])
    if not main.performance.task.has_confusion_matrix:
        yield outcomes(main, min(most_classes, _MOST_LABELS))
    else:
        yield matrix(main) if has_matrix(main, most_classes) else _weakest(main, min(most_classes, _MOST_WEAKEST))


def _what_matters(main: EvaluationReport, most_classes: int) -> Topic | None:
    if main.is_judged_by_cost:
        return _costs(main)
    if main.comparison is None:
        return _groups(main, most_classes)
    compared = with_failed_tests(main, main.comparison)
    positive = compared.classes.get(main.positive or "")
    if positive and compared.moved and compared.trades_classes:
        return changes_for_the_positive_class(positive)
    return recall_changes(compared, most_classes)


def _groups(main: EvaluationReport, most: int) -> Topic | None:
    """The widest gap, among the groups of its column."""
    columns = {each.column: each for each in main.slices if len(each.groups) <= most}
    if (gap := next((each for each in main.shortfalls if each.column in columns), None)) is None:
        return None
    column, task = columns[gap.column], main.performance.task
    metric = the_metric(task.class_metric) if gap.of else usual_headline(task)
    behind = {each.value for each in column.shortfalls if each.of is gap.of}
    bars = []
    for group in column.worst_first:
        own = group.performance
        of = own.by_label[gap.of.label] if gap.of else None
        part, whole = (of.tp, of.support) if of else (own.correct, own.total)
        if whole and (value := (of or own)[metric].value) is not None:
            counts = say("words.of", part=part, whole=whole) if metric in (RECALL, ACCURACY) else NOTHING
            style = "behind" if group.value in behind else "other"
            bars.append(Bar(group_name(group.value), value, counts, numbers.percent(value), style))
    name = measured(metric, class_name(gap.of) if gap.of else None)
    guide = Paragraph(say("page_one.groups.guide"), "guide")
    chart = Bars(sorted(bars, key=lambda bar: bar.share), say("words.group.heading"), metric_name(metric))
    heading = say("page_one.groups.heading", measure=name, column=gap.column)
    return Topic(heading, [guide, chart])


def _costs(main: EvaluationReport) -> Topic | None:
    metric, guess = main.cost_metric, main.guess_on(main.cost_metric)
    before, now = main.versus.comparison.values(metric) if main.versus else (None, main.performance[metric].value)
    if guess is None or now is None:
        return None
    costs = {"model": now, "baseline": before, "guess": guess.value}
    highest = max(each or 0.0 for each in costs.values()) or 1
    bars = [
        Bar(
            say(f"page_one.costs.{name}"),
            cost / highest,
            NOTHING,
            numbers.measure(cost, metric),
            "" if name == "model" else "other",
        )
        for name, cost in costs.items()
        if cost is not None
    ]
    guide = Paragraph(say("page_one.costs.guide", label=guess.classes, unit=unit_of(main)), "guide")
    return Topic(
        say("page_one.costs.heading", metric=metric), [guide, Bars(bars, say("words.model"), metric_name(metric))]
    )


def has_matrix(main: EvaluationReport, most_classes: int) -> bool:
    """Only a whole one."""
    classes = len(main.breakdown.occurring)
    if not main.performance.task.has_confusion_matrix:
        return classes <= min(most_classes, _MOST_LABELS)
    if classes > (_LARGEST_MATRIX if most_classes >= _SMALL_MATRIX else _SMALL_MATRIX):
        return False
    if classes > _SMALL_MATRIX and _what_matters(main, most_classes):
        return _fits_beside(main)  # one below the other, they would fill the page
    return len(confusion_matrix(main).rows) >= classes


def _fits_beside(main: EvaluationReport) -> bool:
    narrow = confusion_matrix(main, BESIDE_A_CHART)
    return (
        len(narrow.rows) >= len(main.breakdown.occurring) and narrow.layout.fits and narrow.layout.headings != "keyed"
    )


def _weakest(main: EvaluationReport, most: int) -> Topic:
    classes = main.breakdown
    weakest, are_all_sizeable = classes.contenders[:most], len(classes.contenders) == len(classes.supported)
    case = "largest" if not main.performance.wrong else "some" if are_all_sizeable else "sizeable"
    case = "every" if len(weakest) == len(classes.supported) else case
    bars = [
        Bar(
            each.name,
            each.tp / each.support,
            say("words.of", part=each.tp, whole=each.support),
            numbers.percent(each.recall),
        )
        for each in weakest
    ]
    heading = say(f"page_one.weakest.{case}", shown=len(weakest), classes=len(classes.supported), unit=unit_of(main))
    chart = Bars(bars, say("words.class"), metric_name(RECALL))
    return Topic(heading, [Paragraph(say("page_one.weakest.guide"), "guide"), chart])
