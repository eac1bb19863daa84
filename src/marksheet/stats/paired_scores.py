"""The difference between two models' score metrics on the same examples."""

from collections.abc import Sequence

from marksheet.stats.estimates import Difference, Floats
from marksheet.stats.means import mean_difference
from marksheet.stats.metrics import AVERAGE_PRECISION, BRIER, LOG_LOSS, ROC_AUC
from marksheet.stats.score_intervals import has_tiny_classes, precision_bias, ranking_difference
from marksheet.stats.scores import ScoreSums
from marksheet.stats.ties import RankedClasses
from marksheet.stats.variance import SampledRows


def ranking_changes(rows: SampledRows, ours: RankedClasses, theirs: RankedClasses) -> dict[str, Difference]:
    own, other = ScoreSums(ours.rankings), ScoreSums(theirs.rankings)
    if not (own.lowest_first and other.lowest_first):
        return {}
    auc, precision = (float(each.value(own) - each.value(other)) for each in (ROC_AUC, AVERAGE_PRECISION))
    found = {
        ROC_AUC.name: ranking_difference(auc, rows.variance(ours.auc_residuals - theirs.auc_residuals), own, other)
    }
    if not has_tiny_classes(own):
        variance = rows.variance(ours.precision_residuals - theirs.precision_residuals)
        bias = precision_bias(own) - precision_bias(other)
        found[AVERAGE_PRECISION.name] = ranking_difference(precision, variance, own, other, bias)
    return found


def loss_changes(rows: SampledRows, ours: Sequence[Floats], theirs: Sequence[Floats]) -> dict[str, Difference]:
    """Each side has the examples' log losses and their squared errors."""
    return {
        metric.name: mean_difference(rows.mean(own - other), worst=1, bound=metric.span)
        for metric, own, other in zip((LOG_LOSS, BRIER), ours, theirs, strict=True)
    }
