"""Models for sets of labels, grades, top-k and background classes. Each function gives a tally for each skill."""

from dataclasses import replace

import numpy as np
from scipy.special import ndtri

from marksheet.stats.cluster_totals import ClusterTotals
from marksheet.stats.label_sets import LabelTally
from marksheet.stats.tally import ExampleOutcomes, OutcomeTally, Tally
from marksheet.stats.task import MultilabelTask, Task

import known_models as known


def label_sets(rng, size, setting, skills):
    """Labels come together, and a hard example is hard for every label and model."""
    labels, rarest, likeness = setting

    def noise():
        return np.sqrt(likeness) * rng.normal(size=(size, 1)) + np.sqrt(1 - likeness) * rng.normal(size=(size, labels))

    truth, shared = noise() < ndtri(np.geomspace(0.4, rarest, labels)), noise()
    # A label is missed more readily than it is added.
    answers = [truth ^ ((shared + noise()) / np.sqrt(2) > skill + 0.8 * ~truth) for skill in skills]
    return _of_indicators(truth, answers)


def grades(rng, size, setting, skills):
    count, spread = setting
    level, shared = rng.normal(size=(2, size))
    actual, *answers = (
        np.rint((count - 1) / 2 + spread * each).clip(0, count - 1).astype(int)
        for each in (level, *(level + (shared + rng.normal(size=size)) / (2 * skill) for skill in skills))
    )
    return _of_classes(count, actual, answers, Task(is_ordinal=True))


def with_background(rng, size, setting, skills):
    """The first class is the background, and holds this share."""
    classes, share = setting
    actual, shared = (
        rng.choice(classes, size, p=[share, *[(1 - share) / (classes - 1)] * (classes - 1)]),
        rng.normal(size=size),
    )
    mistaken = (actual + rng.integers(1, classes, size)) % classes
    answers = [np.where((shared + rng.normal(size=size)) / np.sqrt(2) < skill, actual, mistaken) for skill in skills]
    return _of_classes(classes, actual, answers, Task(background=(0,)))


def top_k(rng, size, setting, skills):
    shared, zeros = rng.normal(size=size), np.zeros(size, dtype=int)
    ranks = [np.exp(shared + rng.normal(size=size) - skill).astype(int).clip(max=10) + 1 for skill in skills]
    ranks, n = np.unique(ranks, axis=1, return_counts=True)
    cells = Tally.unweighted(("",), zeros[: len(n)], zeros[: len(n)], n)
    return [
        replace(cells, task=Task(top_k=setting), marks=OutcomeTally(cells, ExampleOutcomes(rank=each, last_rank=each)))
        for each in ranks
    ]


def _of_classes(classes, actual, answers, task):
    cells, n = np.unique(np.ravel_multi_index([actual, *answers], [classes] * (len(answers) + 1)), return_counts=True)
    actual, *answers = np.unravel_index(cells, [classes] * (len(answers) + 1))
    return [replace(Tally.unweighted(known.labels_of(classes), actual, each, n), task=task) for each in answers]


def _of_indicators(truth, answers):
    """As counting/label_tallies.py gives them, with each row as a draw."""
    (size, none), sides = truth.shape, np.array([truth, *answers])
    rows, label = sides.any(axis=0).nonzero()
    keys = np.hstack([np.where(sides[:, rows, label], label, none), np.full((len(sides), size), none)])
    shape = [none + 1] * len(sides)
    cells, cell, n = np.unique(np.ravel_multi_index(keys, shape), return_inverse=True, return_counts=True)
    actual, *said = np.unravel_index(cells, shape)
    is_example, ones, weight = cells == cells.max(), np.ones(size, dtype=int), n.astype(float)
    draws = ClusterTotals(
        np.append(rows, range(size)), cell, np.ones(len(cell)), ones * 1.0, weight, is_example=is_example
    )
    examples, task = Tally.unweighted(("",), 0 * ones, 0 * ones, ones), MultilabelTask()
    return [
        LabelTally(
            *(known.labels_of(none), actual, predicted, n, weight, 0, draws),
            task=task,
            marks=OutcomeTally(
                examples,
                ExampleOutcomes(true=truth.sum(1), given=each.sum(1), found=(truth & each).sum(1), labels=none),
            ),
            example_cells=is_example,
        )
        for predicted, each in zip(said, answers, strict=True)
    ]
