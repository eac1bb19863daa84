"""Is this model better than its baseline, and which classes moved?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from marksheet.analysis.requested import Request
from marksheet.stats.corrections import holm
from marksheet.stats.costs import mean_cost_at_mix
from marksheet.stats.estimates import FLOAT_ERROR, LEVEL, Difference, Estimate
from marksheet.stats.example_metrics import paired_of_examples, whole_answers
from marksheet.stats.interval_methods import Jackknifed, Proportion
from marksheet.stats.metrics import (
    ACCURACY,
    BALANCED_ACCURACY,
    COST,
    PRECISION,
    RECALL,
    Metric,
    metrics_of,
    the_metric,
    usual_headline,
)
from marksheet.stats.paired import paired_overall, paired_per_class
from marksheet.stats.performance import ClassPerformance, Performance, measure
from marksheet.stats.sample import proportions_by_class
from marksheet.stats.seed_variance import with_seed_variance
from marksheet.stats.significance import same_mix
from marksheet.stats.strata import Share, Stratum
from marksheet.stats.tally import Pairs
from marksheet.stats.unpaired import at_their_mix, by_their_intervals, confirmed_within_classes, two_shares

# A model is tested anew on each night's sample. At this level, an unchanged one falls in about 4% of months.
NIGHTLY_LEVEL = 0.005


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
    cost_at_their_mix: BeforeAndNow | None = None
    confounded: frozenset[str] = frozenset()  # the metrics that a difference between the two tests moves
    unadjusted: Difference | None = None  # the plain difference in accuracy, where they do
    identical: frozenset[str] = frozenset()  # the metrics that rest on answers or scores that are the same in both
    is_nightly: bool = False  # a fresh sample against a recorded run
    candidates: int = 1  # how many are compared with this baseline
    includes_seed_variance: bool = False  # of folds or seeds
    repeats_differ: bool = False  # in number
    has_biased_labels: bool = False  # on either side, so that a gain may come from which rows have them
    proven: frozenset[tuple[str, str]] = frozenset()  # each a label and a metric, whose drop a requirement has shown

    def __getitem__(self, metric: Metric) -> Difference:
        return self.metrics.get(metric.name, Difference())

    @property
    def paired(self) -> bool:
        return self.fixed is not None

    @property
    def level(self) -> float:
        """The p-value that a finding needs. With many candidates, one would otherwise get a finding by luck."""
        return NIGHTLY_LEVEL if self.is_nightly else LEVEL / self.candidates

    @property
    def new_classes(self) -> list[ClassPerformance]:
        """Those that only our test has examples of."""
        tested = {each.label for each in self.theirs.classes if each.support}
        return [each for each in self.ours.classes if each.support and each.label not in tested]

    @property
    def has_same_classes(self) -> bool:
        return self.ours.tally.classes_with_support == self.theirs.tally.classes_with_support and not self.new_classes

    @cached_property
    def has_same_mix(self) -> bool:
        """Precision, F1 and kappa move with the mix of classes, whatever the model does."""
        return self.paired or (self.has_same_classes and not _mixes_differ(self.ours, self.theirs))

    def is_clear(self, metric: Metric) -> bool:
        return self.headline_is_clear if metric.name == self.headline.name else self[metric].is_clear_at(self.level)

    def values(self, metric: Metric) -> BeforeAndNow:
        """The two values that the difference is of."""
        return self.adjusted(metric) or BeforeAndNow(self.theirs[metric].value, self.ours[metric].value)

    def adjusted(self, metric: Metric) -> BeforeAndNow | None:
        """Those at the baseline's mix of classes, where the difference is of them."""
        return self.at_their_mix if metric is ACCURACY else self.cost_at_their_mix if metric.level == "cost" else None

    @property
    def verdict(self) -> Literal["better", "worse", "mixed", "unclear"]:
        if not self.headline_is_clear or self.are_drops_in_doubt:
            return "unclear"
        are_opposed = self[ACCURACY].value * self[BALANCED_ACCURACY].value < 0
        if self.headline is ACCURACY and self.is_clear(BALANCED_ACCURACY) and are_opposed:
            return "mixed"
        return "worse" if self.gain(self.headline) <= 0 else "unclear" if self.has_biased_labels else "better"

    @property
    def are_drops_in_doubt(self) -> bool:
        """On separate samples, which rows have labels can make an unchanged model look worse, too."""
        return self.has_biased_labels and not self.paired

    @property
    def is_change_in_doubt(self) -> bool:
        """It is significant, and only the labels stand against it."""
        return self.verdict == "unclear" and self.headline_is_clear

    def gain(self, metric: Metric) -> float:
        """The change, with the sign that makes an improvement positive."""
        return self.as_gain(metric).value

    def as_gain(self, metric: Metric) -> Difference:
        change = self[metric]
        return change if metric.higher_is_better else change._replace(estimate=change.estimate.negated)

    @property
    def trades_classes(self) -> bool:
        """Whether the headline accepts worse results for one of two classes, in return for the other's."""
        return self.headline.implies_a_trade_off and int(self.ours.tally.occurring.sum()) <= 2

    @cached_property
    def classes(self) -> dict[str, ClassChange]:
        columns = self.per_class
        p_values = {name: [each.p_value for each in column] for name, column in columns.items()}
        clear = {name: holm(column, self.level) for name, column in p_values.items()}
        if self.has_same_mix:
            # A fall in either is a finding, so they share one correction.
            both = holm(p_values[RECALL.name] + p_values[PRECISION.name], self.level)
            clear |= {RECALL.name: both[: len(self.labels)], PRECISION.name: both[len(self.labels) :]}
        return {
            label: ClassChange(
                self.ours.by_label[label],
                self.theirs.by_label[label],
                {name: column[index] for name, column in columns.items()},
                {name: column[index] or (label, name) in self.proven for name, column in clear.items()},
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
    def less_precise(self) -> list[ClassChange]:
        """The classes whose precision clearly fell, by size, where the mix of classes cannot be the cause."""
        fallen = [change for change in self.classes.values() if change.is_clearly_less_precise and self.has_same_mix]
        return sorted(fallen, key=lambda change: change.metrics[PRECISION.name].value)

    @property
    def clearly_better(self) -> list[ClassChange]:
        return [change for change in self.moved if change.is_clear and change.recall > 0]


def compare(
    ours: Performance,
    theirs: Performance,
    pairs: Pairs | None,
    score_changes: Mapping[str, Difference] | None = None,
    headline: Metric | None = None,
    request: Request = Request(),  # noqa: B008
    has_biased_labels: bool = False,
) -> Comparison:
    """Both must spell their labels the same way. Without `pairs` they are independent samples."""
    theirs = request.applied_to(theirs)
    if pairs:
        comparison = _paired(ours, theirs, pairs, score_changes or {}, request)
    else:
        comparison = _unpaired(ours, theirs, has_biased_labels)
    if ours.repeats or theirs.repeats:
        comparison = _with_repeats(comparison, ours, theirs)
    if request.metrics and (positive := comparison.classes.get(request.positive or "")):
        comparison = replace(
            comparison,
            metrics={**comparison.metrics, **request.changes(positive.ours, positive.theirs, positive.metrics)},
        )
    headline = headline or comparison.headline
    if not pairs:
        comparison = _allowing_for_the_mix(comparison, headline, request)
    return replace(
        comparison,
        headline=headline,
        headline_is_clear=comparison[headline].is_clear,
        has_biased_labels=has_biased_labels,
    )


def _allowing_for_the_mix(comparison: Comparison, headline: Metric, request: Request) -> Comparison:
    """On separate samples, a cost is taken at the baseline's mix. What else the mix would move is not tested."""
    ours, theirs, metrics = comparison.ours, comparison.theirs, dict(comparison.metrics)

    def is_moved(metric: Metric) -> bool:
        if metric.at and metric.at.is_a_count and ours.total != theirs.total:
            return True
        return metric.moves_with_the_mix and not (request.reweights(metric) or comparison.has_same_mix)

    asked = [each for each in map(the_metric, metrics) if each.on_request or each is headline]
    confounded = {each.name for each in asked if is_moved(each)}
    if COST.name in confounded and request.prices:
        cost = mean_cost_at_mix(request.prices, ours.tally, {c.label: c.support / theirs.total for c in theirs.classes})
        if cost.value is not None:
            confounded.remove(COST.name)
            metrics[COST.name] = by_their_intervals(cost, theirs[COST])
            comparison = replace(comparison, cost_at_their_mix=BeforeAndNow(theirs[COST].value, cost.value))
    metrics |= {name: Difference(Estimate(metrics[name].estimate.value)) for name in confounded}
    return replace(comparison, metrics=metrics, confounded=frozenset(confounded))


def _paired(
    ours: Performance, theirs: Performance, pairs: Pairs, of_scores: Mapping[str, Difference], request: Request
) -> Comparison:
    names, wholes = theirs.names | ours.names, Pairs(whole_answers(pairs.ours), whole_answers(pairs.theirs))
    # A recorded run keeps no scores, so those metrics are compared as if the samples were separate.
    metrics = {**_by_intervals(ours, theirs), **paired_overall(pairs), **paired_of_examples(pairs), **of_scores}
    metrics |= request.paired(pairs)
    per_class = paired_per_class(pairs)
    return Comparison(
        ours=_on_pairs(ours, request.applied_to(measure(pairs.ours.merged(), names))),
        theirs=_on_pairs(theirs, request.applied_to(measure(pairs.theirs.merged(), names))),
        fixed=wholes.fixed,
        broken=wholes.broken,
        metrics=metrics,
        labels=pairs.labels,
        per_class=per_class,
        headline=usual_headline(ours.task),
        identical=frozenset(_identical(pairs, metrics)),
    )


def _identical(pairs: Pairs, metrics: Mapping[str, Difference]) -> Iterator[str]:
    """A recorded run keeps no scores. They count as the same where none of their metrics has moved."""
    of_scores = {name: each for name, each in metrics.items() if the_metric(name).level == "scores"}
    if all(abs(each.value) < FLOAT_ERROR for each in of_scores.values()):
        yield from (name for name, each in of_scores.items() if each.estimate.value is not None)
    same_answers, same_ranks = pairs.have_same_answers, pairs.have_same_ranks
    for metric in map(the_metric, [*metrics, *(each.name for each in metrics_of("class"))]):
        if metric.level not in ("scores", "rows") and (same_ranks if metric.k else same_answers):
            yield metric.name


def _with_repeats(comparison: Comparison, ours: Performance, theirs: Performance) -> Comparison:
    """On the same folds, what makes a fold hard is shared, so it is the spread of the differences that counts."""
    own, other = ours.repeats, theirs.repeats
    same_folds = bool(comparison.paired and own and other and own.line_up_with(other) and not ours.tally.distinct)

    def widened(change: Difference, metric: str, label: str | None = None) -> Difference:
        spreads = [spread for side in (own, other) if side and (spread := side.spread(metric, label))]
        if same_folds and len(spreads) == 2:
            spreads = [spreads[0].minus(spreads[1])]
        return with_seed_variance(change, spreads, the_metric(metric).span)

    metrics = {name: widened(change, name) for name, change in comparison.metrics.items()}
    per_class = {
        name: [widened(change, name, label) for label, change in zip(comparison.labels, column, strict=True)]
        for name, column in comparison.per_class.items()
    }
    return replace(
        comparison,
        metrics=metrics,
        per_class=per_class,
        includes_seed_variance=True,
        repeats_differ=len({len(side.names) if side else 1 for side in (own, other)}) > 1,
    )


def as_nightly(comparison: Comparison) -> Comparison:
    is_clear = comparison[comparison.headline].is_clear_at(NIGHTLY_LEVEL)
    return replace(comparison, is_nightly=True, headline_is_clear=is_clear)


def as_rivals(comparisons: Sequence[Comparison]) -> list[Comparison]:
    """Several candidates' comparisons with one baseline, allowing for their number."""
    clear = holm([each[each.headline].p_value for each in comparisons])
    return [
        replace(each, headline_is_clear=is_clear, candidates=len(comparisons))
        for each, is_clear in zip(comparisons, clear, strict=True)
    ]


def _unpaired(ours: Performance, theirs: Performance, has_biased_labels: bool) -> Comparison:
    labels, metrics = [label for label in ours.by_label if label in theirs.by_label], _by_intervals(ours, theirs)
    per_class = {each.name: _unpaired_classes(each, ours, theirs, labels) for each in metrics_of("class")}
    comparison = Comparison(ours, theirs, None, None, metrics, labels, per_class, usual_headline(ours.task))
    if ours.tally.counts_labels:
        return comparison
    own, other = (dict(zip(side.by_label, side.effective_sizes.jointly, strict=True)) for side in (ours, theirs))
    both = [(own[label], other[label]) for label in labels if own[label].whole and other[label].whole]
    strata = [Stratum.of(*each) for each in both]
    plain = two_shares(
        ours[ACCURACY], theirs[ACCURACY], Stratum.of(ours.effective_sizes.whole, theirs.effective_sizes.whole)
    )
    if has_biased_labels:
        accuracy = plain  # the bias distorts the mix and each recall, and adjusting for the one would magnify the other
    elif both and _mixes_differ(ours, theirs):
        # An easier mix of classes would otherwise pass for a better model.
        accuracy = at_their_mix(strata, [share.whole for _, share in both])
        before = Share.pooled(share for _, share in both).value
        adjusted = BeforeAndNow(before, min(max(before + accuracy.value, 0.0), 1.0))
        comparison = replace(comparison, at_their_mix=adjusted, unadjusted=plain)
    else:
        accuracy = confirmed_within_classes(plain, strata)
    for metric in metrics_of("matrix", ours.task):
        if isinstance(method := metric.method, Jackknifed) and all(method.is_accuracy(s.tally) for s in (ours, theirs)):
            metrics[metric.name] = accuracy
    return comparison


def _unpaired_classes(
    metric: Metric, ours: Performance, theirs: Performance, labels: Sequence[str]
) -> list[Difference]:
    known = [(ours.by_label[label][metric], theirs.by_label[label][metric]) for label in labels]
    # A recorded run's sets of labels cannot give their effective sizes again.
    if not isinstance(metric.method, Proportion) or ours.tally.counts_labels:
        return [by_their_intervals(*each) for each in known]
    own, other = (
        dict(zip(side.tally.labels, proportions_by_class(side.tally, metric).shares(), strict=True))
        for side in (ours, theirs)
    )
    return [two_shares(*each, Stratum.of(own[label], other[label])) for each, label in zip(known, labels, strict=True)]


def _by_intervals(ours: Performance, theirs: Performance) -> dict[str, Difference]:
    return {
        name: by_their_intervals(ours[the_metric(name)], theirs[the_metric(name)])
        for name in [*ours.metrics, *ours.rows]
        if the_metric(name).has_a_direction
    }


def _mixes_differ(ours: Performance, theirs: Performance) -> bool:
    labels = list(ours.by_label | theirs.by_label)
    supports = (
        np.array([side.by_label[label].support if label in side.by_label else 0.0 for label in labels])
        # A cluster may be all of one class, so only clusters are evidence of the mix.
        * (side.effective_sizes.draws / side.total)
        for side in (ours, theirs)
    )
    return same_mix(*supports) <= LEVEL


def _on_pairs(whole: Performance, paired: Performance) -> Performance:
    """Pairs hold no scores, so those estimates are kept."""
    return paired.with_estimates({name: each for name, each in whole.metrics.items() if name not in paired.metrics})
