"""Is this model more accurate than its baseline, and which classes moved?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from marksheet.stats.corrections import holm
from marksheet.stats.figures import LEVEL, Difference, Figure
from marksheet.stats.metrics import ACCURACY, BALANCED_ACCURACY, METRICS, RECALL, ROC_AUC, Metric
from marksheet.stats.performance import ClassPerformance, Performance, measure
from marksheet.stats.tally import Pairs, Stratum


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
    def recall(self) -> float:
        return self.metrics[RECALL.name].value


class BeforeAndNow(NamedTuple):
    before: float | None
    now: float | None


@dataclass(frozen=True)
class Comparison:
    ours: Performance  # both on the examples compared
    theirs: Performance
    fixed: int | None  # None when unpaired
    broken: int | None
    metrics: Mapping[str, Difference]
    labels: Sequence[str]  # of the classes compared
    per_class: Mapping[str, Sequence[Difference]]  # by metric, in the order of the labels
    accuracy_is_clear: bool
    at_their_mix: BeforeAndNow | None = None  # the accuracies, where the two mixes of classes clearly differ
    candidates: int = 1  # how many are compared with this baseline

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
        return self.accuracy_is_clear if metric is ACCURACY else self[metric].is_clear_at(self.level)

    def values(self, metric: Metric) -> BeforeAndNow:
        """The two values that the difference is of."""
        if metric is ACCURACY and self.at_their_mix:
            return self.at_their_mix
        return BeforeAndNow(self.theirs[metric].value, self.ours[metric].value)

    @property
    def verdict(self) -> Literal["better", "worse", "mixed", "unclear"]:
        if not self.accuracy_is_clear:
            return "unclear"
        if self.is_clear(BALANCED_ACCURACY) and self[ACCURACY].value * self[BALANCED_ACCURACY].value < 0:
            return "mixed"
        return "better" if self[ACCURACY].value > 0 else "worse"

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
    ours: Performance, theirs: Performance, pairs: Pairs | None, auc_variance: float | None = None
) -> Comparison:
    """Both must spell their labels the same way. Without `pairs` they are independent samples."""
    names, design = theirs.names | ours.names, ours.design
    metrics = {name: _untested(ours[METRICS[name]], theirs[METRICS[name]]) for name in [*ours.metrics, *ours.rows]}
    if ROC_AUC.name in metrics:
        metrics[ROC_AUC.name] = design.two_aucs(ours[ROC_AUC], theirs[ROC_AUC], auc_variance)
    if pairs is None:
        return _unpaired(ours, theirs, metrics)
    metrics |= design.paired_overall(pairs)
    return Comparison(
        ours=_on_pairs(ours, measure(pairs.ours.merged(), names, design)),
        theirs=_on_pairs(theirs, measure(pairs.theirs.merged(), names, design)),
        fixed=pairs.fixed,
        broken=pairs.broken,
        metrics=metrics,
        labels=pairs.labels,
        per_class=design.paired_per_class(pairs),
        accuracy_is_clear=metrics[ACCURACY.name].is_clear,
    )


def as_rivals(comparisons: Sequence[Comparison]) -> list[Comparison]:
    """Several candidates' comparisons with one baseline, allowing for their number."""
    clear = holm([each[ACCURACY].p_value for each in comparisons])
    return [
        replace(each, accuracy_is_clear=is_clear, candidates=len(comparisons))
        for each, is_clear in zip(comparisons, clear, strict=True)
    ]


def _unpaired(ours: Performance, theirs: Performance, metrics: dict[str, Difference]) -> Comparison:
    design, labels = ours.design, [label for label in ours.by_label if label in theirs.by_label]
    both = [(ours.by_label[label], theirs.by_label[label]) for label in labels]
    strata = [
        Stratum(own.tp, own.support, other.tp, other.support) for own, other in both if own.support and other.support
    ]
    accuracy = at_their_mix = None
    if strata and _mixes_differ(ours, theirs):
        # An easier mix of classes would otherwise pass for a better model.
        accuracy = design.at_their_mix(strata)
        before = sum(each.other_right for each in strata) / sum(each.other_size for each in strata)
        at_their_mix = BeforeAndNow(before, min(max(before + accuracy.value, 0.0), 1.0))
    metrics |= design.unpaired_overall(ours.tally, theirs.tally, accuracy)
    per_class = design.unpaired_per_class(ours.tally, theirs.tally, labels)
    return Comparison(
        ours, theirs, None, None, metrics, labels, per_class, metrics[ACCURACY.name].is_clear, at_their_mix
    )


def _mixes_differ(ours: Performance, theirs: Performance) -> bool:
    labels = list(ours.by_label | theirs.by_label)
    supports = (
        np.array([side.by_label[label].support if label in side.by_label else 0.0 for label in labels])
        for side in (ours, theirs)
    )
    return ours.design.p_value_of_same_mix(*supports) <= LEVEL


def _on_pairs(whole: Performance, paired: Performance) -> Performance:
    """Pairs hold no scores, so those figures are kept."""
    return paired.with_figures({name: each for name, each in whole.metrics.items() if name not in paired.metrics})


def _untested(ours: Figure, theirs: Figure) -> Difference:
    return Difference(Figure(None if ours.value is None or theirs.value is None else ours.value - theirs.value))
