"""Have the predictions drifted, and are the labels that have come in a fair sample of them?"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple, Self

import numpy as np

from marksheet.spelling import Vocabulary
from marksheet.stats.drift import NO_PREDICTION, Distribution, Predictions, Shift
from marksheet.stats.estimates import FEW_EXAMPLES, FLOAT_ERROR, LEVEL, Floats
from marksheet.stats.performance import Performance
from marksheet.stats.significance import fisher, same_mix
from marksheet.stats.strata import Stratum
from marksheet.stats.tally import GroupValue, UnnamedGroup

# A shift under this is usually taken to be too small to matter.
SMALL_PSI = 0.1
# Each night is tested anew, overall and by group. At this level, steady traffic gets a warning in under 5% of months.
NIGHTLY_DRIFT_LEVEL = 0.0005
_SECOND_TEST = 0.1  # of the level, for the classes beside the scores
_FEW_UNLABELLED, _A_POINT, _FEWEST_EXPECTED = 0.05, 0.01, 5


@dataclass(frozen=True)
class Drift:
    """Against a baseline, or a recorded run."""

    baseline: str
    date: datetime | None  # of a recorded run
    ours: Predictions  # in the baseline's bins
    theirs: Predictions
    is_paired: bool

    @property
    def is_of_scores(self) -> bool:
        return bool(self.ours.scores and self.theirs.scores)

    @property
    def whole(self) -> Shift:
        return self.shift(self.ours, self.theirs)

    @property
    def classes(self) -> Shift:
        return Shift(self.ours.classes, self.theirs.classes)

    def counterparts(self, column: str) -> dict[GroupValue, Predictions]:
        """The baseline's, for the named groups that both have."""
        ours, theirs = (
            {
                value: each
                for value, each in side.groups.get(column, {}).items()
                if value is not None and not isinstance(value, UnnamedGroup)
            }
            for side in (self.ours, self.theirs)
        )
        known = Vocabulary(theirs)
        return {value: theirs[other] for value in ours if (other := known.find(value)) is not None}

    def by_group(self, column: str) -> dict[GroupValue, Shift]:
        return {
            value: self.shift(self.ours.groups[column][value], each)
            for value, each in self.counterparts(column).items()
        }

    @property
    def telling(self) -> Shift:
        """A new threshold changes the predicted classes and leaves the scores as they were."""
        level = self._level * _SECOND_TEST
        return self.classes if not _is_drift(self.whole, self._level) and _is_drift(self.classes, level) else self.whole

    def has_drifted(self, group: Shift | None = None) -> bool:
        """The whole, or one group."""
        if group is None:
            return _is_drift(self.telling, self._level)
        return _is_drift(group, self._level / sum(map(len, self.ours.groups.values())))

    @property
    def _level(self) -> float:
        return NIGHTLY_DRIFT_LEVEL if self.date else LEVEL

    def shift(self, ours: Predictions, theirs: Predictions) -> Shift:
        if ours.scores and theirs.scores:
            return Shift(ours.scores, theirs.scores, self.ours.edges)
        return Shift(ours.classes, theirs.classes)


def _is_drift(shift: Shift, level: float) -> bool:
    """Enough to matter, and more than chance would give."""
    return shift.psi >= SMALL_PSI - FLOAT_ERROR and shift.psi > shift.by_chance(level)


def relabelled(predictions: Predictions, labels: Mapping[str, str]) -> Predictions:
    groups = {
        column: {value: relabelled(each, labels) for value, each in own.items()}
        for column, own in predictions.groups.items()
    }
    return replace(predictions, classes=predictions.classes.relabelled(labels), groups=groups)


class Coverage(NamedTuple):
    label: str  # that is predicted
    share: float  # of those predictions that have an actual class


@dataclass(frozen=True)
class Labelling:
    """Where only some rows have an actual class."""

    share: float  # that do
    bounds: tuple[float, float] | None  # on accuracy, had the others all been wrong or right. None where they are few
    uneven: tuple[Coverage, Coverage] | None  # the least and the most covered class, where they differ

    @classmethod
    def of(cls, performance: Performance, labelled: Distribution, others: Distribution) -> Self:
        total = performance.total * (
            1 + others.examples / labelled.examples
            if performance.tally.counts_labels
            else 1 + others.total / labelled.total
        )
        share, right = performance.total / total, performance.correct / total
        bounds = (right, right + 1 - share) if 1 - share > _FEW_UNLABELLED + FLOAT_ERROR else None
        return cls(share, bounds, _uneven(labelled, others))


def _uneven(labelled: Distribution, others: Distribution) -> tuple[Coverage, Coverage] | None:
    """A row with neither a label nor a prediction says nothing of the model, and is left out."""
    labels = [each for each in {**labelled.weights, **others.weights} if each != NO_PREDICTION]
    own, other = (
        np.array([side.weights.get(each, 0) for each in labels], dtype=np.float64) for side in (labelled, others)
    )
    if not (own.any() and other.any()):
        return None
    # Among many classes, the extremes would otherwise be those with a prediction or two.
    sizeable = (own + other) / (labelled.total + others.total) * (labelled.examples + others.examples) >= FEW_EXAMPLES
    shares = sorted(
        (Coverage(labels[at], float(own[at] / (own[at] + other[at]))) for at in np.flatnonzero(sizeable)),
        key=lambda each: each.share,
    )
    if len(shares) < 2 or shares[-1].share - shares[0].share < _A_POINT - FLOAT_ERROR:
        return None
    counts = own * (labelled.size / labelled.total), other * (others.size / others.total)
    return (shares[0], shares[-1]) if _p_value(*counts) <= LEVEL else None


def _p_value(own: Floats, other: Floats) -> float:
    """Pearson's test, with the classes that are too rare for it taken together. Two classes get Fisher's."""
    is_rare = (own + other) * min(own.sum(), other.sum()) / (own + other).sum() < _FEWEST_EXPECTED
    is_rare[(own + other).argmax()] = False
    own, other = (np.append(each[~is_rare], each[is_rare].sum()) for each in (own, other))
    if np.count_nonzero(own + other) > 2:
        return same_mix(own, other)
    return fisher(Stratum(own[0], own.sum(), other[0], other.sum()))
