"""The interval of an AUC on clusters or weighted rows."""

import math

from marksheet.stats.intervals import auc_range_at
from marksheet.stats.scores import Ranking

# Squared residuals as even as those of ten normal clusters come to about this (Σe²)² ÷ Σe⁴.
_ENOUGH_TELLING = 4


def auc_interval(ranking: Ranking) -> tuple[float, float]:
    """Obuchowski's variance takes the place of DeLong's, and sets how many examples the two sides are worth."""
    drawn = ranking.drawn
    if drawn is None or math.isnan(ranking.auc):
        return math.nan, math.nan
    totals = ranking.positives, ranking.negatives
    rows = [total**2 / squares for total, squares in zip(totals, drawn.row_squares, strict=True)]
    clusters = [total**2 / squares for total, squares in zip(totals, drawn.cluster_squares, strict=True)]
    sizes = clusters
    if drawn.variance**2 > _ENOUGH_TELLING * drawn.fourth_powers:
        design_effect = max(drawn.variance / drawn.row_variance, 1)
        sizes = [max(each / design_effect, least) for each, least in zip(rows, clusters, strict=True)]
    fewest = min(clusters)
    variance = max(drawn.variance, drawn.row_variance) * fewest / max(fewest - 1, 1)
    return auc_range_at(ranking.auc, variance, fewest - 1, *sizes)
