"""How to read this report: each term that it uses, with its sum worked in the featured model's numbers."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from marksheet.analysis.report import Report
from marksheet.document.blocks import Block, Column, Entry, Paragraph, Row, Section, Table, Topic
from marksheet.document.matrices import FOUR_CELLS
from marksheet.document.task_words import words_for
from marksheet.document.text import Text, in_a_row, say
from marksheet.document.wording import Wording
from marksheet.document.worked_sums import Workings
from marksheet.stats.metrics import Level, metrics_of
from marksheet.stats.performance import ClassPerformance, Performance
from marksheet.stats.task import Need


class Term(NamedTuple):
    """Its words are in glossary.toml, under its name."""

    name: str
    working: Callable[[Workings], Text | None] | None = None  # its sum in the report's own numbers
    is_basic: bool = False  # other entries lean on it, so it is there even if nothing links to it
    needs: Need = "nothing"  # of the task, to be basic


# By chapter, in order. A level stands for the terms of all its metrics.
TERMS: dict[str, list[Term | Level]] = {
    "counts": [
        Term("class", Workings.for_class, is_basic=True),
        Term("confusion_matrix", is_basic=True, needs="one_class"),
        Term("positive", is_basic=True),
        Term("tp", is_basic=True),
        Term("fp", is_basic=True),
        Term("fn", is_basic=True),
        Term("tn", is_basic=True),
        Term("support", Workings.for_support, is_basic=True),
        "rows",
        Term("weight", Workings.for_weight),
        Term("repeat", Workings.for_repeat),
    ],
    "one_class": [
        Term("classification_report"),
        "class",
        Term("error_rates", Workings.for_error_rates),
        Term("prevalence", Workings.for_prevalence),
    ],
    "whole_model": [
        "matrix",
        "examples",
        Term("top_k", Workings.for_top_k),
        Term("background"),
        Term("range", Workings.for_range, is_basic=True),
    ],
    "comparisons": [
        Term("gate"),
        Term("paired", Workings.for_paired),
        Term("points", Workings.for_points),
        Term("p_value", Workings.for_p_value),
        Term("group", Workings.for_group),
        Term("holm"),
        Term("reference"),
    ],
    "scores": [
        Term("threshold"),
        Term("curves"),
        "scores",
        Term("calibration", Workings.for_calibration),
        Term("cost", Workings.for_cost),
        Term("confidence", Workings.for_confidence),
    ],
}
# The metrics whose formula alone would not make a clear sum.
_METRIC_WORKINGS: dict[str, Callable[[Workings], Text | None]] = {
    "samples": Workings.for_samples,
    "majority_accuracy": Workings.for_majority_accuracy,
    "balanced_accuracy": Workings.for_balanced_accuracy,
    "macro": Workings.for_macro,
    "weighted": Workings.for_weighted,
    "micro": Workings.for_micro,
    "kappa": Workings.for_kappa,
    "mcc": Workings.for_mcc,
    "roc_auc": Workings.for_roc_auc,
    "average_precision": Workings.for_average_precision,
    "log_loss": Workings.for_log_loss,
    "brier": Workings.for_brier,
    "clusters": Workings.for_clusters,
}


def glossary(report: Report, used: Collection[str], wording: Wording) -> Section:
    workings = Workings(report)
    source = say("glossary.guide.named" if len(report.evaluations) > 1 else "glossary.guide.own", name=workings.name)
    blocks: list[Block] = [Paragraph(in_a_row(source, say("glossary.guide.shares")), "guide")]
    task = workings.performance.task
    for chapter, listed in TERMS.items():
        terms = [term for term in _terms(listed) if term.name in used or (term.is_basic and task.has(term.needs))]
        if entries := [_entry(term, workings, wording) for term in terms]:
            blocks.append(Topic(say(f"glossary.chapter.{chapter}"), entries, may_break=True))
    return Section("glossary", say("glossary.title"), blocks)


def _terms(listed: Iterable[Term | Level]) -> Iterable[Term]:
    terms: dict[str, Term] = {}
    for each in listed:
        if isinstance(each, Term):
            terms[each.name] = each
        else:
            names = (metric.term for metric in metrics_of(each) if metric.term not in terms)
            terms |= {name: Term(name, _METRIC_WORKINGS.get(name)) for name in names}
    return terms.values()


def _entry(entry: Term, workings: Workings, wording: Wording) -> Entry:
    term, suffix = entry.name, words_for(workings.performance.task).glossary_suffix

    def part(name: str) -> Text | None:
        key = f"glossary.{term}.{name}"
        key += suffix if wording.has(key + suffix) else ""
        return (
            say(key, unit=workings.unit, clusters=workings.clusters, of=workings.example) if wording.has(key) else None
        )

    title, meaning = part("title") or say(f"glossary.{term}.name"), part("meaning")
    assert meaning, f"glossary.toml has no entry for {term}"
    table = _four_cells(workings.performance, workings.example) if term == "positive" else None
    tally = workings.performance.tally
    care = part(
        "care_with_clusters" if tally.clusters else "care_with_weights" if not tally.has_independent_rows else "care"
    ) or part("care")
    return Entry(term, title, meaning, workings.of_term(term, entry.working), care, table)


def _four_cells(performance: Performance, of: ClassPerformance) -> Table:
    """In the order of the reader's own matrix, where that has only these four cells."""
    is_second_of_two = len(performance.classes) == 2 and of is performance.classes[1]
    sides = ["rest", "class"] if is_second_of_two else ["class", "rest"]
    really = words_for(performance.task).is_of_class
    rows = [
        Row(
            say(f"glossary.positive.{really}.{actual}", of=of),
            [say(f"glossary.positive.{FOUR_CELLS[actual == 'class', said == 'class']}", of=of) for said in sides],
        )
        for actual in sides
    ]
    columns = [Column(say(f"glossary.positive.said.{side}", of=of)) for side in sides]
    return Table(say("glossary.positive.corner"), columns, rows, style="cells")
