"""A model card's evaluation section."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document.blocks import Block, Bullets, Topic
from marksheet.document.full import full_report
from marksheet.document.phrases import measured_for
from marksheet.document.plain_blocks import undrawn
from marksheet.document.sections.page_one import Heading, PageSpace
from marksheet.document.text import NOTHING, Styled, Text, say
from marksheet.document.verdict import Verdict
from marksheet.document.wording import Wording
from marksheet.errors import MarksheetError, quoted_list
from marksheet.stats.metrics import F1, MAJORITY_ACCURACY, PRECISION, RECALL, metrics_of

# A card is published, so it never has single rows.
_SECTIONS = (
    "results",
    "comparison",
    "groups",
    "fairness",
    "segments",
    "scores",
    "diagnostic",
    "gains",
    "drift",
    "sources",
)
_ROOM = PageSpace(gates=100, remarks=100)


class CardMetric(NamedTuple):
    key: str  # as in the JSON
    name: Text
    value: float


class Card(NamedTuple):
    model: str
    task: str
    dataset: str
    metrics: Sequence[CardMetric]
    blocks: Sequence[Block]


def card(report: Report, wording: Wording, chosen: Collection[str] | None) -> Card:
    if len(report.detailed) > 1:
        raise MarksheetError(
            f"The card was not written, because it is about one model, and this report is about "
            f"{quoted_list([each.name for each in report.detailed])}. Build it from a config with one."
        )
    (model,), about = report.detailed, report.about
    names = [each for each in _SECTIONS if chosen is None or each in chosen]
    unsigned = replace(report, about=about.model_copy(update={"sign_off": []}))
    first, *rest = full_report(unsigned, wording, _ROOM, names).sections
    heading = first.blocks[0]
    assert isinstance(heading, Heading)
    facts = Bullets([say("formats.fact", name=Styled("strong", name), value=value) for name, value in heading.facts])
    # The next step is advice for the model's team.
    front = (replace(each, next_step=NOTHING) if isinstance(each, Verdict) else each for each in first.blocks)
    blocks = [facts, *front, *(Topic(each.title, each.blocks) for each in rest)]
    whole = Topic(say("formats.card.title"), list(undrawn(blocks)))
    metrics = list(_metrics(model)) if model.has_labels else []
    return Card(model.name, about.task, about.dataset or _file_stem(model), metrics, [whole])


def _file_stem(model: EvaluationReport) -> str:
    files = sorted(model.sources, key=lambda each: not each.is_truth)
    return PurePath(files[0].name).stem if files else "unknown"


def _metrics(model: EvaluationReport) -> Iterator[CardMetric]:
    """Two classes have their positive class's own, under the names that the field uses for them."""
    performance, positive = model.performance, model.positive_class
    overall = [model.headline, *performance.overall_metrics, *metrics_of("scores"), *model.requested_metrics]
    values = {each: performance[each].value for each in overall if each is not MAJORITY_ACCURACY}
    values |= {each: positive[each].value for each in (PRECISION, RECALL, F1) if positive}
    for metric, value in values.items():
        if value is not None:
            yield CardMetric(metric.name, measured_for(model, metric), float(value))
