"""The difference between two models' score metrics on the same examples."""

from collections.abc import Sequence

from marksheet.stats.estimates import Difference, Floats
from marksheet.stats.linearised import Linearised
from marksheet.stats.means import mean_difference
from marksheet.stats.metrics import AVERAGE_PRECISION, BRIER, GINI, LOG_LOSS, ROC_AUC
from marksheet.stats.score_intervals import auc_difference, average_precision_difference
from marksheet.stats.scores import ScoreSums
from marksheet.stats.ties import RankedClasses
from marksheet.stats.variance import SampledRows


def ranking_changes(rows: SampledRows, ours: RankedClasses, theirs: RankedClasses) -> dict[str, Difference]:
    own, other = ScoreSums(ours.rankings), ScoreSums(theirs.rankings)
    if not (own.lowest_first and other.lowest_first):
        return {}
    of_auc = rows.variance(ours.auc_residuals - theirs.auc_residuals)
    of_precision = rows.variance(ours.precision_residuals - theirs.precision_residuals)
    auc = auc_difference(of_auc, own, other)
    found = {name: each.minus(theirs.requested.get(name, Linearised()), rows) for name, each in ours.requested.items()}
    if GINI.name in found:
        found[GINI.name] = auc._replace(estimate=auc.estimate.times(2))
    return {ROC_AUC.name: auc, AVERAGE_PRECISION.name: average_precision_difference(of_precision, own, other), **found}


def loss_changes(rows: SampledRows, ours: Sequence[Floats], theirs: Sequence[Floats]) -> dict[str, Difference]:
    """Each side has the examples' log losses and their squared errors."""
    return {
        metric.name: mean_difference(rows.mean(own - other), worst=1, bound=metric.span)
        for metric, own, other in zip((LOG_LOSS, BRIER), ours, theirs, strict=True)
    }
