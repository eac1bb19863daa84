"""The appendix that lists every class, where there are too many for the results."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from marksheet.analysis.report import EvaluationReport
from marksheet.document import numbers
from marksheet.document.blocks import Block, LongTable, Paragraph, Row, Section, Topic
from marksheet.document.cells import REPORTED
from marksheet.document.layout import MANY_CLASSES, text_width
from marksheet.document.phrases import metric_name
from marksheet.document.text import Printed, Text, parted, say
from marksheet.stats.performance import ClassPerformance

_ByLabel = dict[str, list[tuple[float, Text]]]
_MOST_CONFUSIONS = 5
_MOST_LISTED = 2000
_PART_ON_PAPER = 200  # where not all can be listed, many pages of some would serve nobody
_ROWS_ON_THE_FIRST_PAGE, _ROWS_ON_A_PAGE, _ROWS_IN_A_TABLE = 50, 56, 250


def every_class(evaluations: Sequence[EvaluationReport], is_named: bool, is_paged: bool) -> Section | None:
    with_many = [each for each in evaluations if len(each.performance.classes) > MANY_CLASSES]
    if not with_many:
        return None
    blocks: list[Block] = []
    for evaluation in with_many:
        listing = list(_listing(evaluation, is_paged))
        blocks += [Topic(evaluation.name, listing, may_break=True)] if is_named else listing
    is_short = sum(len(each.performance.classes) for each in with_many) <= _ROWS_ON_THE_FIRST_PAGE
    return Section("all-classes", say("results.every"), blocks, style="block" if is_short else "new-page")


def _listing(evaluation: EvaluationReport, is_paged: bool) -> Iterator[Block]:
    everyone = evaluation.performance.classes
    is_cut = len(everyone) > _MOST_LISTED
    classes = evaluation.breakdown.weakest_first[: _PART_ON_PAPER if is_paged else _MOST_LISTED] if is_cut else everyone
    scope = say(
        f"results.every.{'cut' if is_cut else 'whole'}", shown=len(classes), classes=len(evaluation.breakdown.supported)
    )
    yield Paragraph(scope, "guide")

    rows = [Row(each.name, [say("words.of", part=each.tp, whole=each.support), *_shares(each)]) for each in classes]
    is_narrow = all(text_width(each.name) < 7.1 and each.support < 10_000 for each in classes)
    headings: list[Text] = [say("words.class"), say("results.every.found"), *map(metric_name, REPORTED)]
    if not is_paged:
        taken_for, taken_for_it = _confusions(evaluation)
        rows = [
            row._replace(cells=[*row.cells, _commonest(taken_for[each.label]), _commonest(taken_for_it[each.label])])
            for row, each in zip(rows, classes, strict=True)
        ]
        headings += [say("results.every.predicted_as"), say("results.every.predicted_for")]
        yield LongTable(headings, [[rows]], is_narrow=False, style="confusions")
        return
    if len(rows) > 40 and is_narrow:
        first, size = 2 * _ROWS_ON_THE_FIRST_PAGE, 2 * _ROWS_ON_A_PAGE
        pages = [rows[:first], *(rows[start : start + size] for start in range(first, len(rows), size))]
        parts = [_halves(page) for page in pages]
    else:
        parts = [[rows[start : start + _ROWS_IN_A_TABLE]] for start in range(0, len(rows), _ROWS_IN_A_TABLE)]
    yield LongTable(headings, parts, is_narrow)


def _confusions(evaluation: EvaluationReport) -> tuple[_ByLabel, _ByLabel]:
    """For each label, the classes that it is taken for and those that are taken for it, from the commonest."""
    taken_for: _ByLabel = defaultdict(list)
    taken_for_it: _ByLabel = defaultdict(list)
    for actual, predicted, n in evaluation.confusions:
        taken_for[actual.label].append((n, predicted.name if predicted else say("examples.no_prediction")))
        if predicted:
            taken_for_it[predicted.label].append((n, actual.name))
    return taken_for, taken_for_it


def _commonest(confusions: Sequence[tuple[float, Text]]) -> Text:
    # Not sentences, as there are tens of thousands.
    told: list[Text] = [
        (numbers.count(n), Printed("×\N{NO-BREAK SPACE}"), name) for n, name in confusions[:_MOST_CONFUSIONS]
    ]
    if rest := len(confusions) - len(told):
        told.append(say("words.others", n=rest))
    return parted(*told, by=", ")


def _shares(of: ClassPerformance) -> list[Text]:
    return [numbers.percent(of[metric].value) for metric in REPORTED]


def _halves(rows: list[Row]) -> list[list[Row]]:
    middle = (len(rows) + 1) // 2
    return [half for half in (rows[:middle], rows[middle:]) if half]
