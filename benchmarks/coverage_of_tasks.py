"""How often the 95% ranges hold the truth for sets of labels, grades, top-k and background classes."""

import sys
from dataclasses import replace

import coverage_with_clusters
import numpy as np
from scipy.special import ndtri

from marksheet.stats.cluster_totals import ClusterTotals
from marksheet.stats.design import design_of
from marksheet.stats.label_sets import LabelTally
from marksheet.stats.tally import ExampleOutcomes, OutcomeTally, Pairs, Tally
from marksheet.stats.task import MultilabelTask, Task

import known_models as known

# The true figures are those of a sample this large.
EVERYONE = 300_000


def label_sets(rng, size, setting, skills):
    """A tally for each model. Labels come together, and a hard example is hard for every label and model."""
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
        replace(cells, task=Task(top_k=setting), marks=OutcomeTally(cells, ExampleOutcomes(rank=each)))
        for each in ranks
    ]


def one_model(rng, make, size, setting, skill):
    def figures(size):
        (tally,) = make(rng, size, setting, [skill])
        design = design_of(tally)
        return design.of_examples(tally) | ({} if make is top_k else design.overall(tally))

    truth = figures(EVERYONE)
    while True:
        yield [(_named(make, name), 0, each, truth[name].value) for name, each in figures(size).items()]


def paired(rng, make, size, setting, skill):
    def figures(size):
        pairs = Pairs(*make(rng, size, setting, [skill, 0.8 * skill]))
        design = design_of(pairs.ours)
        return design.paired_of_examples(pairs) | ({} if make is top_k else design.paired_overall(pairs))

    truth = figures(EVERYONE)
    while True:
        yield [(_named(make, name), 0, each.estimate, truth[name].value) for name, each in figures(size).items()]


_CASES = [
    (label_sets, 100, (4, 0.2, 0.8), 0.6),
    (label_sets, 100, (4, 0.2, 0.8), 1.6),
    (label_sets, 300, (10, 0.08, 0.5), 1.0),
    (label_sets, 300, (10, 0.08, 0.9), 1.8),
    (label_sets, 1000, (30, 0.02, 0.5), 1.3),
    (grades, 50, (5, 1), 1.0),
    (grades, 200, (5, 0.8), 1.0),
    (grades, 200, (5, 1), 6.0),
    (grades, 300, (11, 2), 1.5),
    (with_background, 400, (4, 0.8), 1.0),
    (with_background, 200, (3, 0.4), 2.0),
    (top_k, 100, (3, 5), 1.0),
]
SETTINGS = {one_model: _CASES, paired: _CASES}


def _named(make, metric):
    return f"{make.__name__}: {metric}"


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


if __name__ == "__main__":
    coverage_with_clusters.report(SETTINGS, sys.argv[1:])
