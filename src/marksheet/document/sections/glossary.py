"""Each term that the report uses, in alphabetical order, with its sum worked in the featured model's numbers."""

import unicodedata
from collections.abc import Callable, Collection
from functools import partial

from marksheet.analysis.report import Report
from marksheet.document.blocks import Entry, Paragraph, Section, TwoColumns
from marksheet.document.text import Text, say
from marksheet.document.wording import Wording
from marksheet.document.worked_sums import Workings
from marksheet.stats.tally import Outcomes

Working = Callable[[Workings], Text | None]

# The terms whose sum is not simply their metric's formula. Every term's words are in glossary.ftl.
WORKINGS: dict[str, Working] = {
    **{name: partial(Workings.for_outcome, name=name) for name in Outcomes._fields},
    "support": Workings.for_support,
    "weight": Workings.for_weight,
    "repeat": Workings.for_repeat,
    "clusters": Workings.for_clusters,
    "error_rates": Workings.for_error_rates,
    "selection_rate": Workings.for_selection_rate,
    "ratio": Workings.for_ratio,
    "psi": Workings.for_psi,
    "prevalence": Workings.for_prevalence,
    "samples": Workings.for_samples,
    "majority_accuracy": Workings.for_majority_accuracy,
    "balanced_accuracy": Workings.for_balanced_accuracy,
    "macro": Workings.for_macro,
    "weighted": Workings.for_weighted,
    "micro": Workings.for_micro,
    "kappa": Workings.for_kappa,
    "mcc": Workings.for_mcc,
    "top_k": Workings.for_top_k,
    "confidence_interval": Workings.for_confidence_interval,
    "paired": Workings.for_paired,
    "roc_auc": Workings.for_roc_auc,
    "average_precision": Workings.for_average_precision,
    "log_loss": Workings.for_log_loss,
    "brier": Workings.for_brier,
    "calibration": Workings.for_calibration,
    "cost": Workings.for_cost,
    "operating_point": Workings.for_operating_point,
    "gains": Workings.for_gains,
    "lift": Workings.for_lift,
    "ks": Workings.for_ks,
    "gini": Workings.for_gini,
    "calibration_slope": Workings.for_calibration_slope,
    "calibration_intercept": Workings.for_calibration_intercept,
    "observed_to_expected": Workings.for_observed_to_expected,
    "net_benefit": Workings.for_net_benefit,
}
# Other entries lean on these, so they are there even if nothing links to them.
_BASIC = ("class", *Outcomes._fields, "precision", "recall", "confidence_interval")


def glossary(report: Report, linked: Collection[str], wording: Wording) -> Section:
    workings = Workings(report)
    basic = _BASIC if any(each.has_labels for each in report.featured) else ()
    entries = [_entry(term, workings, wording) for term in {*linked, *basic}]
    entries.sort(key=lambda each: _sort_key(each, wording))
    guide = say(
        "glossary.guide"
        + ".named" * (len(report.evaluations) > 1 and any(each.has_labels for each in report.featured)),
        name=workings.name,
    )
    return Section(
        "glossary", say("glossary.title"), [Paragraph(guide, "guide"), TwoColumns(entries)], style="glossary"
    )


def _sort_key(entry: Entry, wording: Wording) -> str:
    """An accented letter sorts with its plain one. A script with no alphabet gives each entry a `.sort`."""
    key = f"glossary.{entry.term}.sort"
    letters = unicodedata.normalize("NFKD", wording.plain(say(key) if wording.has(key) else entry.title).casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


def _entry(term: str, workings: Workings, wording: Wording) -> Entry:
    def part(name: str) -> Text:
        return say(f"glossary.{term}.{name}", unit=workings.unit, task=workings.performance.task.name)

    caution = part("caution") if wording.has(f"glossary.{term}.caution") else None
    return Entry(term, part("title"), part("meaning"), workings.of_term(term, WORKINGS.get(term)), caution)
