"""Models whose true figures are known, and their samples as the counts that DuckDB would hand over."""

import numpy as np

from marksheet.stats.scores import CalibrationBin
from marksheet.stats.tally import Pairs, Tally

# So many examples that a sample's figures are the true ones.
EVERYONE = 1e12


def labels_of(classes):
    return tuple(map(str, range(classes)))


def confusions(recalls):
    """Each actual class's chances of each answer. Its mistakes fall evenly on the next five classes."""
    recalls, classes = np.asarray(recalls), len(recalls)
    look_alikes = range(1, min(classes, 6))
    mistakes = sum(np.roll(np.eye(classes), step, axis=1) for step in look_alikes) / len(look_alikes)
    return np.diag(recalls) + (1 - recalls)[:, None] * mistakes


def one_model(mix, recalls):
    """The chance of each (actual, predicted)."""
    return np.divide(mix, sum(mix))[:, None] * confusions(recalls)


def two_models(mix, our_recalls, their_recalls, alike=0.5):
    """The chance of each (actual, ours, theirs). They give one answer by design on `alike` of what they could share."""
    ours, theirs = confusions(our_recalls), confusions(their_recalls)
    shared = alike * np.minimum(ours, theirs)
    apart = (ours - shared)[:, :, None] * (theirs - shared)[:, None, :] / (1 - shared.sum(axis=1))[:, None, None]
    return np.divide(mix, sum(mix))[:, None, None] * (apart + shared[:, :, None] * np.eye(len(mix)))


def sample(rng, size, chances):
    return rng.multinomial(size, chances.ravel()).reshape(chances.shape)


def everyone(chances):
    return np.round(chances * EVERYONE).astype(np.int64)


def tally_of(counts):
    return Tally.unweighted(labels_of(len(counts)), *counts.nonzero(), counts[counts > 0])


def pairs_of(counts):
    actual, *answers = counts.nonzero()
    return Pairs(*(Tally.unweighted(labels_of(len(counts)), actual, each, counts[counts > 0]) for each in answers))


def bands_of(stated, came_true):
    """Up to ten bands by quantile, of at least ten examples, which never split a tie."""
    order = stated.argsort()
    stated, came_true, size = stated[order], came_true[order], len(stated)
    count = min(10, size // 10)
    starts = [0]
    for start in np.searchsorted(stated, stated[size * np.arange(1, count) // count - 1], side="right"):
        if starts[-1] + 10 <= start <= size - 10:
            starts.append(start)
    parts = zip(np.split(stated, starts[1:]), np.split(came_true, starts[1:]), strict=True)
    return [CalibrationBin(len(each), float(each.mean()), int(hits.sum())) for each, hits in parts]
