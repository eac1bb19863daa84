"""Is this model better than its baseline, and which classes moved?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from marksheet.stats.corrections import holm
from marksheet.stats.design import Design, design_of
from marksheet.stats.estimates import LEVEL, Difference, Estimate
from marksheet.stats.metrics import (
    ACCURACY,
    BALANCED_ACCURACY,
    PRECISION,
    RECALL,
    ROC_AUC,
    Metric,
    metrics_of,
    the_metric,
    usual_headline,
)
from marksheet.stats.performance import ClassPerformance, Performance, measure
from marksheet.stats.strata import Share, Stratum
from marksheet.stats.tally import Pairs


@dataclass(frozen=True)
class ClassChange:
    ours: ClassPerformance
    theirs: ClassPerformance
    metrics: Mapping[str, Difference]
    clear: Mapping[str, bool]  # whether each metric clearly moved, allowing for the number of classes

    @property
    def is_clear(self) -> bool:
        return self.clear[RECALL.name]

    @property
    def is_clearly_worse(self) -> bool:
        return self.is_clear and self.recall < 0

    @property
    def is_clearly_less_precise(self) -> bool:
        return self.clear[PRECISION.name] and self.metrics[PRECISION.name].value < 0

    @property
    def recall(self) -> float:
        return self.metrics[RECALL.name].value


class BeforeAndNow(NamedTuple):
    before: float | None
    now: float | None


@dataclass(frozen=True)
class Comparison:
    ours: Performance  # both on the examples compared
    theirs: Performance
    fixed: float | None  # None when unpaired
    broken: float | None
    metrics: Mapping[str, Difference]
    labels: Sequence[str]  # of the classes compared
    per_class: Mapping[str, Sequence[Difference]]  # by metric, in the order of the labels
    headline: Metric  # what the verdict is on
    headline_is_clear: bool = False
    at_their_mix: BeforeAndNow | None = None  # the accuracies, where the two mixes of classes clearly differ
    candidates: int = 1  # how many are compared with this baseline
    includes_seed_variance: bool = False  # of folds or seeds
    repeats_differ: bool = False  # in number

    def __getitem__(self, metric: Metric) -> Difference:
        return self.metrics.get(metric.name, Difference())

    @property
    def paired(self) -> bool:
        return self.fixed is not None

    @property
    def level(self) -> float:
        """The p-value that a finding needs. With many candidates, one would otherwise get a finding by luck."""
        return LEVEL / self.candidates

    @property
    def new_classes(self) -> list[ClassPerformance]:
        """Those that only our test has examples of."""
        tested = {each.label for each in self.theirs.classes if each.support}
        return [each for each in self.ours.classes if each.support and each.label not in tested]

    @property
    def has_same_classes(self) -> bool:
        sizes = [np.count_nonzero(side.tally.support) for side in (self.ours, self.theirs)]
        return sizes[0] == sizes[1] and not self.new_classes

    def is_clear(self, metric: Metric) -> bool:
        return self.headline_is_clear if metric is self.headline else self[metric].is_clear_at(self.level)

    def values(self, metric: Metric) -> BeforeAndNow:
        """The two values that the difference is of."""
        if metric is ACCURACY and self.at_their_mix:
            return self.at_their_mix
        return BeforeAndNow(self.theirs[metric].value, self.ours[metric].value)

    @property
    def verdict(self) -> Literal["better", "worse", "mixed", "unclear"]:
        if not self.headline_is_clear:
            return "unclear"
        are_opposed = self[ACCURACY].value * self[BALANCED_ACCURACY].value < 0
        if self.headline is ACCURACY and self.is_clear(BALANCED_ACCURACY) and are_opposed:
            return "mixed"
        return "better" if self.gain(self.headline) > 0 else "worse"

    def gain(self, metric: Metric) -> float:
        """The change, with the sign that makes an improvement positive."""
        return self[metric].value if metric.higher_is_better else -self[metric].value

    @cached_property
    def classes(self) -> dict[str, ClassChange]:
        columns = self.per_class
        clear = {name: holm([each.p_value for each in column], self.level) for name, column in columns.items()}
        return {
            label: ClassChange(
                self.ours.by_label[label],
                self.theirs.by_label[label],
                {name: column[index] for name, column in columns.items()},
                {name: column[index] for name, column in clear.items()},
            )
            for index, label in enumerate(self.labels)
        }

    @cached_property
    def moved(self) -> list[ClassChange]:
        """The classes whose recall changed: clear falls, then clear rises, then the rest, each by size."""
        changed = [change for change in self.classes.values() if change.recall]
        return sorted(changed, key=lambda c: (not c.is_clear, c.is_clear and c.recall > 0, -abs(c.recall)))

    @property
    def clearly_worse(self) -> list[ClassChange]:
        return [change for change in self.moved if change.is_clearly_worse]

    @property
    def clearly_better(self) -> list[ClassChange]:
        return [change for change in self.moved if change.is_clear and change.recall > 0]


def compare(
    ours: Performance,
    theirs: Performance,
    pairs: Pairs | None,
    auc_variance: float | None = None,
    headline: Metric | None = None,
) -> Comparison:
    """Both must spell their labels the same way. Without `pairs` they are independent samples."""
    comparison = _on_the_rows(ours, theirs, pairs, auc_variance)
    if ours.repeats or theirs.repeats:
        comparison = _with_luck(comparison, ours, theirs)
    headline = headline or comparison.headline
    return replace(comparison, headline=headline, headline_is_clear=comparison[headline].is_clear)


def _on_the_rows(ours: Performance, theirs: Performance, pairs: Pairs | None, auc_variance: float | None) -> Comparison:
    names = theirs.names | ours.names
    design = design_of(pairs.ours) if pairs else design_of(ours.tally, theirs.tally)
    metrics = {
        name: _untested(ours[the_metric(name)], theirs[the_metric(name)]) for name in [*ours.metrics, *ours.rows]
    }
    if ROC_AUC.name in metrics:
        freedom = min(ours.effective_sizes.freedom, theirs.effective_sizes.freedom)
        metrics[ROC_AUC.name] = design.two_aucs(ours[ROC_AUC], theirs[ROC_AUC], auc_variance, freedom)
    if pairs is None:
        return _unpaired(ours, theirs, metrics, design)
    metrics |= design.paired_overall(pairs) | design.paired_of_examples(pairs)
    whole_answers = design.whole_answers(pairs)
    return Comparison(
        ours=_on_pairs(ours, measure(pairs.ours.merged(), names)),
        theirs=_on_pairs(theirs, measure(pairs.theirs.merged(), names)),
        fixed=whole_answers.fixed,
        broken=whole_answers.broken,
        metrics=metrics,
        labels=pairs.labels,
        per_class=design.paired_per_class(pairs),
        headline=usual_headline(ours.task),
    )


def _with_luck(comparison: Comparison, ours: Performance, theirs: Performance) -> Comparison:
    """On the same folds, what makes a fold hard is shared, so it is the spread of the differences that counts."""
    own, other = ours.repeats, theirs.repeats
    same_folds = bool(comparison.paired and own and other and own.line_up_with(other) and not ours.tally.distinct)

    def lucky(change: Difference, metric: str, label: str | None = None) -> Difference:
        spreads = [spread for side in (own, other) if side and (spread := side.spread(metric, label))]
        if same_folds and len(spreads) == 2:
            spreads = [spreads[0].minus(spreads[1])]
        return ours.design.with_seed_variance(change, spreads, the_metric(metric).highest)

    metrics = {name: lucky(change, name) for name, change in comparison.metrics.items()}
    per_class = {
        name: [lucky(change, name, label) for label, change in zip(comparison.labels, column, strict=True)]
        for name, column in comparison.per_class.items()
    }
    return replace(
        comparison,
        metrics=metrics,
        per_class=per_class,
        includes_seed_variance=True,
        repeats_differ=len({len(side.names) if side else 1 for side in (own, other)}) > 1,
    )


def as_rivals(comparisons: Sequence[Comparison]) -> list[Comparison]:
    """Several candidates' comparisons with one baseline, allowing for their number."""
    clear = holm([each[each.headline].p_value for each in comparisons])
    return [
        replace(each, headline_is_clear=is_clear, candidates=len(comparisons))
        for each, is_clear in zip(comparisons, clear, strict=True)
    ]


def _unpaired(ours: Performance, theirs: Performance, metrics: dict[str, Difference], design: Design) -> Comparison:
    labels = [label for label in ours.by_label if label in theirs.by_label]
    by_intervals = ours.overall_metrics if ours.tally.counts_labels else metrics_of("examples", ours.task)
    metrics |= {each.name: design.by_their_intervals(ours[each], theirs[each]) for each in by_intervals}
    if ours.tally.counts_labels:
        per_class = {
            each.name: [
                design.by_their_intervals(ours.by_label[label][each], theirs.by_label[label][each]) for label in labels
            ]
            for each in metrics_of("class")
        }
        return Comparison(ours, theirs, None, None, metrics, labels, per_class, usual_headline(ours.task))
    own, other = (dict(zip(side.by_label, side.effective_sizes.jointly, strict=True)) for side in (ours, theirs))
    both = [(own[label], other[label]) for label in labels if own[label].whole and other[label].whole]
    accuracy = at_their_mix = None
    if both and _mixes_differ(ours, theirs):
        # An easier mix of classes would otherwise pass for a better model.
        accuracy = design.at_their_mix([Stratum.of(*each) for each in both], [share.whole for _, share in both])
        before = Share.pooled(share for _, share in both).value
        at_their_mix = BeforeAndNow(before, min(max(before + accuracy.value, 0.0), 1.0))
    metrics |= design.unpaired_overall(ours.tally, theirs.tally, accuracy)
    per_class = design.unpaired_per_class(ours.tally, theirs.tally, labels)
    return Comparison(ours, theirs, None, None, metrics, labels, per_class, ACCURACY, at_their_mix=at_their_mix)


def _mixes_differ(ours: Performance, theirs: Performance) -> bool:
    labels = list(ours.by_label | theirs.by_label)
    supports = (
        np.array([side.by_label[label].support if label in side.by_label else 0.0 for label in labels])
        # A cluster may be all of one class, so only clusters are evidence of the mix.
        * (side.effective_sizes.draws / side.total)
        for side in (ours, theirs)
    )
    return ours.design.p_value_of_same_mix(*supports) <= LEVEL


def _on_pairs(whole: Performance, paired: Performance) -> Performance:
    """Pairs hold no scores, so those estimates are kept."""
    return paired.with_estimates({name: each for name, each in whole.metrics.items() if name not in paired.metrics})


def _untested(ours: Estimate, theirs: Estimate) -> Difference:
    return Difference(Estimate(None if ours.value is None or theirs.value is None else ours.value - theirs.value))
