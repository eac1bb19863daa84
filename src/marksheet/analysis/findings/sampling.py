"""Findings about how the rows were drawn, and what that did to the intervals."""

from collections.abc import Iterator
from typing import TypedDict

from marksheet.analysis.finding import Finding
from marksheet.analysis.findings.kinds import Clustered, FewClusters, Repeated, RepeatIncomplete, UnusedColumn, Weighted
from marksheet.analysis.report import EvaluationReport
from marksheet.stats.metrics import ACCURACY
from marksheet.stats.sample import proportion
from marksheet.stats.strata import Share

# From this many clusters up, simulated intervals hold the truth as often as they should.
ENOUGH_CLUSTERS = 20


class _Sizes(TypedDict):
    rows: int
    examples: int
    n: int | None
    column: str | None


def sampling_design(evaluation: EvaluationReport) -> Iterator[Finding]:
    """What clusters and weights did to the interval of accuracy is told once, with the last."""
    performance, sampling = evaluation.performance, evaluation.sampling
    tally = performance.tally
    widening = _widening(evaluation)
    sizes = _Sizes(rows=tally.total, examples=performance.examples, n=tally.clusters, column=sampling.cluster_column)
    if sampling.basis and sampling.basis != "repeats":
        yield Clustered(case=sampling.basis, widening=None if sampling.has_weights else widening, **sizes)
    if sampling.has_weights:
        yield Weighted(total=performance.total, widening=widening, by_both=bool(sampling.basis), **sizes)
    if (repeats := performance.repeats) and len(repeats.names) > 1:
        lowest, highest = repeats.metrics[ACCURACY.name].extremes
        case = "same" if tally.distinct else "different"
        if tally.distinct and min(repeats.sizes) < tally.distinct:
            case = "overlapping"
            if max(repeats.sizes) == tally.distinct:
                short = repeats.names[repeats.sizes.index(min(repeats.sizes))]
                yield RepeatIncomplete(name=short, size=min(repeats.sizes), **sizes)
        yield Repeated(case=case, metric=ACCURACY, repeats=len(repeats.names), lowest=lowest, highest=highest, **sizes)


def too_few_clusters(evaluation: EvaluationReport) -> Iterator[Finding]:
    if has_few_clusters(evaluation):
        yield FewClusters(n=evaluation.performance.tally.clusters)


def has_few_clusters(evaluation: EvaluationReport) -> bool:
    """Where each cluster is one example, it is simply a small test."""
    clusters = evaluation.performance.tally.clusters
    return clusters is not None and clusters < ENOUGH_CLUSTERS and evaluation.sampling.has_named_clusters


def unused_columns(evaluation: EvaluationReport) -> Iterator[Finding]:
    for role, column in evaluation.sampling.unused_columns.items():
        yield UnusedColumn(case=role, column=column)


def _widening(evaluation: EvaluationReport) -> float:
    """The width of accuracy's interval, over what it would be if all that the sentence counts were independent."""
    performance, accuracy = evaluation.performance, evaluation.performance[ACCURACY]
    size = performance.tally.total if evaluation.sampling.basis == "id" else performance.examples
    return accuracy.width / proportion(Share((accuracy.value or 0) * size, size)).width
