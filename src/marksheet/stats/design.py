"""How the rows were drawn. Every interval and test comes from here, so nothing else assumes how."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from marksheet.stats import differences, intervals, means, metric_intervals, prevalence, seed_variance, significance
from marksheet.stats.clustered import auc, pairs
from marksheet.stats.clustered.sample import ClusteredSample
from marksheet.stats.estimates import Difference, Estimate
from marksheet.stats.interval_methods import Mean
from marksheet.stats.metrics import EXACT_MATCH, Metric, metrics_of
from marksheet.stats.sample import JACCARD, POOLED_JACCARD, EffectiveSizes, Sample
from marksheet.stats.scores import ScoreSums
from marksheet.stats.strata import Share
from marksheet.stats.tally import OutcomeTally, Pairs, Tally


class IndependentRows:
    """Each row is drawn at random from real use, and counts the same."""

    sample: type[Sample] = Sample

    auc_interval = staticmethod(intervals.auc_interval)
    paired_overall = staticmethod(differences.paired_overall)
    paired_per_class = staticmethod(differences.paired_per_class)
    paired_accuracy = staticmethod(differences.paired_accuracy)
    accuracies_differ = staticmethod(differences.accuracies_differ)

    # These take counts of independent examples or finished estimates, and so hold for every design.
    within_strata = staticmethod(differences.within_strata)
    at_their_mix = staticmethod(differences.at_their_mix)
    one_share = staticmethod(differences.one_share)
    two_aucs = staticmethod(differences.two_aucs)
    by_their_intervals = staticmethod(differences.by_their_intervals)
    with_seed_variance = staticmethod(seed_variance.with_seed_variance)
    mixture = staticmethod(prevalence.mixture)
    predictive_value = staticmethod(prevalence.predictive_value)
    p_value_of_two_shares = staticmethod(significance.fisher)
    p_value_of_same_mix = staticmethod(significance.same_mix)
    p_value_of_stated_chances = staticmethod(significance.as_stated)

    def effective_sizes(self, tally: Tally) -> EffectiveSizes:
        return _sample(self, tally).effective_sizes

    def proportion(self, share: Share) -> Estimate:
        return metric_intervals.proportion(share, self.sample.interval)

    def of_scores(self, sums: ScoreSums) -> dict[str, Estimate]:
        return metric_intervals.of_scores(sums, self.auc_interval)

    def overall(self, tally: Tally) -> dict[str, Estimate]:
        return metric_intervals.overall(_sample(self, tally))

    def per_class(self, tally: Tally) -> dict[str, list[Estimate]]:
        return metric_intervals.per_class(_sample(self, tally))

    def of_examples(self, tally: Tally) -> dict[str, Estimate]:
        found = {}
        for metric in metrics_of("examples", tally.task):
            marks = tally.marks_for(metric.needs)
            if _is_right_or_wrong(metric, marks):
                found[metric.name] = self.proportion(self.sample(_marked(metric, marks)).accuracy)
            else:
                found[metric.name] = means.with_interval(metric, marks)
        return found

    def paired_of_examples(self, pairs: Pairs) -> dict[str, Difference]:
        found = {}
        for metric in metrics_of("examples", pairs.theirs.task):
            ours, theirs = (each.marks_for(metric.needs) for each in (pairs.ours, pairs.theirs))
            if _is_right_or_wrong(metric, ours, theirs):
                found[metric.name] = self.paired_accuracy(Pairs(_marked(metric, ours), _marked(metric, theirs)))
            else:
                found[metric.name] = means.paired(metric, ours, theirs)
        return found

    def one_share_less_another(self, tally: Tally, one: np.ndarray, other: np.ndarray) -> Difference:
        """Of the same examples. Each array marks the cells that count."""
        return self.paired_accuracy(Pairs(means.as_right_or_wrong(tally, one), means.as_right_or_wrong(tally, other)))

    def whole_answers(self, pairs: Pairs) -> Pairs:
        """The pairs in which an example is right or wrong, which for sets of labels is as a whole."""
        if not pairs.ours.counts_labels:
            return pairs
        return Pairs(*(_marked(EXACT_MATCH, each.marks_for("sets")) for each in (pairs.ours, pairs.theirs)))

    def label_overlaps(self, tally: Tally) -> EffectiveSizes:
        """Each label's Jaccard index, which falls both where it is missed and where it is added."""
        classes = _sample(self, tally).class_shares(JACCARD)
        return EffectiveSizes(_sample(CLUSTERED, tally).share(POOLED_JACCARD), classes, tally.total, math.inf)

    def unpaired_overall(self, ours: Tally, theirs: Tally, accuracy: Difference | None = None) -> dict[str, Difference]:
        return differences.unpaired_overall(_sample(self, ours), _sample(self, theirs), accuracy)

    def unpaired_per_class(self, ours: Tally, theirs: Tally, labels: Sequence[str]) -> dict[str, list[Difference]]:
        return differences.unpaired_per_class(_sample(self, ours), _sample(self, theirs), labels)


class ClusteredRows(IndependentRows):
    """Clusters of rows are drawn, and a row may have a weight."""

    sample = ClusteredSample

    auc_interval = staticmethod(auc.auc_interval)
    paired_overall = staticmethod(pairs.paired_overall)
    paired_per_class = staticmethod(pairs.paired_per_class)
    paired_accuracy = staticmethod(pairs.paired_accuracy)
    accuracies_differ = staticmethod(pairs.accuracies_differ)


class IndependentSets(IndependentRows):
    """The rows are independent, but the labels of one row are not.

    Estimates that add labels up take rows as clusters.
    """

    paired_overall = staticmethod(pairs.paired_overall)

    def overall(self, tally: Tally) -> dict[str, Estimate]:
        return CLUSTERED.overall(tally)


Design = IndependentRows
INDEPENDENT, CLUSTERED, INDEPENDENT_SETS = IndependentRows(), ClusteredRows(), IndependentSets()


def _is_right_or_wrong(metric: Metric, *marks: OutcomeTally) -> bool:
    """Tied scores make an example partly right."""
    can_be = isinstance(metric.method, Mean) and metric.method.is_right_or_wrong
    return can_be and all(np.isin(metric.value(each.kinds), (0, 1)).all() for each in marks)


def _marked(metric: Metric, marks: OutcomeTally) -> Tally:
    return means.as_right_or_wrong(marks.cells, metric.value(marks.kinds) > 0)


@lru_cache(maxsize=2)  # a tally is asked several things in a row
def _sample(design: Design, tally: Tally) -> Sample:
    return design.sample(tally)


def design_of(*tallies: Tally) -> Design:
    """The one that holds for all of them."""
    if not all(each.has_independent_rows for each in tallies):
        return CLUSTERED
    return INDEPENDENT_SETS if tallies[0].counts_labels else INDEPENDENT


def design_of_scores(sums: ScoreSums) -> Design:
    """A baseline's scores may be measured again on the clusters of the model that is compared with it."""
    return CLUSTERED if any(each.drawn for each in sums.rankings.values()) else INDEPENDENT
