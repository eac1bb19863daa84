"""Two models' scores on the examples that both have scored, against one truth."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from marksheet.counting.evaluations import EvaluationCounts
from marksheet.counting.score_metrics import cluster_sums, score_sums
from marksheet.examples.pairing import Pairing
from marksheet.examples.score_arrays import ScoredExamples, scored_examples
from marksheet.stats.estimates import Floats, ratio
from marksheet.stats.scores import ScoreSums

_WHOLE = "0"
# Digits past these are the noise of summation, and so is a spread this small beside its mean.
_DIGITS_KEPT, _DECIMALS_KEPT, _NO_SPREAD = 10, 30, 1e-12


class ComparedScores(NamedTuple):
    """A side is None where it has no scores, or where its own estimates are already those of these examples."""

    ours: ScoreSums | None = None
    theirs: ScoreSums | None = None
    auc_variance: float | None = None  # of the difference between the two ROC AUCs


class _Stratum(NamedTuple):
    """One actual class's examples, and sums of how much more each adds to our AUC than to theirs."""

    examples: float
    total: float
    squares: float


class PairedScores:
    def __init__(
        self, ours: EvaluationCounts, theirs: EvaluationCounts, pairing: Pairing, label_map: Mapping[str, str]
    ) -> None:
        self._counted, self._pairing = (ours, theirs), pairing
        self._labels = ours.tally.labels, [label_map[label] for label in theirs.tally.labels]

    def whole(self) -> ComparedScores:
        pairing, sides = self._pairing, self._sides(_WHOLE)
        all_are_scored = all(each.scores.examples == each.tally.total for each in self._counted if each.scores)
        can_reuse_ours, can_reuse_theirs = (
            all_are_scored and each.tally.total == pairing.size for each in self._counted
        )
        ours = None if can_reuse_ours else sides[0]
        theirs = None if can_reuse_theirs and not pairing.truth_changed else sides[1]
        sums = (score_sums(each).get(0, ScoreSums()) if each else None for each in (ours, theirs))
        return ComparedScores(next(sums), next(sums), self._auc_variances(*sides).get(0))

    def by_group(self, column: str, with_variance: bool) -> dict[str | None, ComparedScores]:
        """For each of our groups."""
        grouping = self._counted[0].groupings[column]
        sides = self._sides(grouping.sql)
        ours, theirs = (score_sums(each) if each else {} for each in sides)
        variances = self._auc_variances(*sides) if with_variance else {}
        return {
            value: ComparedScores(ours.get(at, ScoreSums()), theirs.get(at, ScoreSums()), variances.get(at))
            for at, value in enumerate(grouping.values)
        }

    def _sides(self, group: str) -> list[ScoredExamples | None]:
        """Each model's scores, if it has any, on the same examples in the same order."""
        pairing, names = self._pairing, ("our_score_row", "their_score_row")
        rows = [name for name, each in zip(names, self._counted, strict=True) if each.class_scores]
        sides: list[ScoredExamples | None] = []
        for counted, labels, row in zip(self._counted, self._labels, names, strict=True):
            position = {label: index for index, label in enumerate(labels)}
            # A class that this model does not know lies past the end of its labels.
            actual = counted.table.renumbered("actual", [position.get(label, len(labels)) for label in pairing.labels])
            own = f"""(SELECT * REPLACE ({actual} AS actual), {row} AS score_row FROM ({pairing.rows})
                WHERE {" AND ".join(f"{each} IS NOT NULL" for each in rows)})"""
            scores = counted.class_scores
            sides.append(scored_examples(scores, own, pairing.columns, group, rows[0]) if scores else None)
        return sides

    def _auc_variances(self, ours: ScoredExamples | None, theirs: ScoredExamples | None) -> dict[int, float | None]:
        """For each group: DeLong's variance of the difference, or Obuchowski's where there are clusters or weights."""
        # Examples do not pair off where the two have different numbers of repeats.
        if ours is None or theirs is None or (ours.design.examples_in_each == "share" and (ours.counts < 1).any()):
            return {}
        differences = _placements(ours) - _placements(theirs)
        classes = ours.actual if ours.scores.are_exclusive else np.zeros(ours.size, np.int64)
        variances = {}
        for key, rows in ours.groups.items():
            difference, weight, actual = differences[rows], ours.weight[rows], classes[rows]
            if np.isnan(difference).any():
                continue
            sizes, totals = np.bincount(actual, weight), np.bincount(actual, weight * difference)
            if ours.design.is_plain and ours.scores.are_exclusive:
                strata = map(
                    _Stratum, *(each.tolist() for each in (sizes, totals, np.bincount(actual, weight * difference**2)))
                )
                variances[key] = _variance([each for each in strata if each.examples])
            else:
                sums = cluster_sums(
                    ours, key, np.ones(len(actual), np.bool_), difference - ratio(totals, sizes)[actual]
                )
                variances[key] = _reproducible(max(sums.variance, sums.row_variance))
        return variances


def _placements(examples: ScoredExamples) -> Floats:
    """What each example adds to the mean AUC, or NaN where its group has none."""
    total, labels = np.zeros(examples.size), dict.fromkeys(examples.groups, 0)
    for label in examples.scores.ranked_labels:
        for key, rows, ties in examples.ties(label):
            if ties.pairs:
                # With sets, an example is on another side for each label, so each side's average comes off here.
                total[rows] += ties.placements() if examples.scores.are_exclusive else ties.residuals()
                labels[key] += 1
    for key, rows in examples.groups.items():
        total[rows] /= labels[key] or np.nan
    return total


def _variance(strata: Sequence[_Stratum]) -> float | None:
    """The sum, over the actual classes, of each one's size times its sample variance."""
    if sum(each.examples > 1 for each in strata) < 2:
        return None
    variance = 0.0
    for examples, total, squares in strata:
        spread = squares - total**2 / examples
        if examples == 1:
            # A lone example has no spread, so it is measured from 0, its mean if the models are equally good.
            variance += squares
        elif spread > _NO_SPREAD * squares:
            variance += spread * examples / (examples - 1)
    return _reproducible(variance)


def _reproducible(variance: float) -> float:
    return round(float(f"{variance:.{_DIGITS_KEPT}g}"), _DECIMALS_KEPT)
