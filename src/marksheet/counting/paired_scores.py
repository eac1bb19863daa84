"""Two models' scores on the examples that both have scored, against one truth."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from marksheet.counting.evaluations import EvaluationCounts
from marksheet.counting.score_metrics import example_losses, ranked_classes, score_sums
from marksheet.examples.pairing import Pairing
from marksheet.examples.score_arrays import ScoredExamples, scored_examples
from marksheet.stats.estimates import Difference
from marksheet.stats.paired_scores import loss_changes, ranking_changes
from marksheet.stats.requested_scores import ScoreRequest
from marksheet.stats.scores import ScoreSums

_WHOLE = "0"


class ComparedScores(NamedTuple):
    """A side is None where it has no scores, or where its own estimates are already those of these examples."""

    ours: ScoreSums | None = None
    theirs: ScoreSums | None = None
    changes: Mapping[str, Difference] = {}  # by metric, where the examples pair off
    differ: bool = False  # whether any score is known to


class PairedScores:
    def __init__(
        self, ours: EvaluationCounts, theirs: EvaluationCounts, pairing: Pairing, label_map: Mapping[str, str]
    ) -> None:
        self._counted, self._pairing = (ours, theirs), pairing
        compared = tuple(each for each in ours.score_request.metrics if each.has_a_direction)
        self._request = ours.score_request._replace(metrics=compared)
        self._labels = ours.tally.labels, [label_map[label] for label in theirs.tally.labels]

    def whole(self) -> ComparedScores:
        pairing, sides = self._pairing, self._sides(_WHOLE)
        all_are_scored = all(each.scores.examples == each.tally.total for each in self._counted if each.scores)
        can_reuse_ours, can_reuse_theirs = (
            all_are_scored and each.tally.total == pairing.size for each in self._counted
        )
        ours = None if can_reuse_ours else sides[0]
        theirs = None if can_reuse_theirs and not pairing.truth_changed else sides[1]
        sums = (score_sums(each, self._request).get(0, ScoreSums()) if each else None for each in (ours, theirs))
        return ComparedScores(next(sums), next(sums), _changes(self._request, *sides).get(0, {}), self._differ(*sides))

    def by_group(self, column: str) -> dict[str | None, ComparedScores]:
        """For each of our groups."""
        grouping = self._counted[0].groupings[column]
        sides = self._sides(grouping.sql)
        ours, theirs = (score_sums(each, self._request) if each else {} for each in sides)
        changes = _changes(self._request, *sides)
        return {
            value: ComparedScores(ours.get(at, ScoreSums()), theirs.get(at, ScoreSums()), changes.get(at, {}))
            for at, value in enumerate(grouping.values)
        }

    def _differ(self, ours: ScoredExamples | None, theirs: ScoredExamples | None) -> bool:
        if ours is None or theirs is None:
            return True
        spelling = dict(zip(self._labels[1], self._counted[1].tally.labels, strict=True))
        return not all(
            spelling.get(label) in theirs.scores.roles
            and np.array_equal(ours.score(label), theirs.score(spelling[label]))
            for label in ours.scores.ranked_labels
        )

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


def _changes(
    request: ScoreRequest, ours: ScoredExamples | None, theirs: ScoredExamples | None
) -> dict[int, dict[str, Difference]]:
    """For each group."""
    # Examples do not pair off where the two have different numbers of repeats.
    if ours is None or theirs is None or (ours.design.examples_in_each == "share" and (ours.counts < 1).any()):
        return {}
    found = _of_losses(ours, theirs) if ours.scores.are_probabilities and theirs.scores.are_probabilities else {}
    own, other = (ranked_classes(each, request, is_compared=True) for each in (ours, theirs))
    return {key: ranking_changes(rows, own[key], other[key]) | found.get(key, {}) for key, rows in ours.sampled.items()}


def _of_losses(ours: ScoredExamples, theirs: ScoredExamples) -> dict[int, dict[str, Difference]]:
    sides = example_losses(ours), example_losses(theirs)
    return {
        key: loss_changes(ours.sampled[key], *([each[rows] for each in side] for side in sides))
        for key, rows in ours.groups.items()
    }
