"""Each evaluation's own figures, before it is compared with anything."""

from collections.abc import Mapping

from marksheet.analysis.groups import Group, slices_of
from marksheet.analysis.report import EvaluationReport
from marksheet.analysis.scores import ScoreReport
from marksheet.counting.evaluations import Counted
from marksheet.stats.performance import Performance, measure
from marksheet.stats.scores import ScoreSums
from marksheet.stats.tally import Tally


def own_report(counted: Counted) -> EvaluationReport:
    settings, scores = counted.settings, counted.scores
    performance = _measure(counted.tally, scores.sums if scores else None, counted.names)
    groups = {
        column: [Group(value, _measure(*counts, counted.names)) for value, counts in by_value.items()]
        for column, by_value in counted.groups.items()
    }
    return EvaluationReport(
        name=settings.name,
        performance=performance,
        unit=settings.unit,
        positive=counted.positive,
        sources=counted.sources,
        notes=counted.notes,
        slices=slices_of(performance, groups),
        scores=ScoreReport.of(scores, performance.design) if scores else None,
        threshold_is_assumed=_is_threshold_assumed(counted),
        costs=settings.costs,
    )


def with_scores(performance: Performance, sums: ScoreSums) -> Performance:
    return performance.with_figures(performance.design.of_scores(sums))


def _is_threshold_assumed(counted: Counted) -> bool:
    is_one_probability = counted.scores and counted.scores.thresholds and counted.scores.sums.losses
    return bool(is_one_probability) and counted.predicts_from_scores and counted.settings.threshold is None


def _measure(tally: Tally, score_sums: ScoreSums | None, names: Mapping[str, str]) -> Performance:
    performance = measure(tally, names)
    return with_scores(performance, score_sums) if score_sums else performance
