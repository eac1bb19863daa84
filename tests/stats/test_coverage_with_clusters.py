"""A quick part of benchmarks/coverage_with_clusters.py and verdicts_with_clusters.py."""

import coverage_with_clusters as ranges
import pytest
import verdicts_with_clusters as verdicts
from known_clusters import Survey
from scipy.stats import binom

pytestmark = pytest.mark.slow

FEW = Survey(20, 10, unequal=0.8, likeness=0.5)
MANY = Survey(100, 6, unequal=0.8, likeness=0.5, weights="random")
OVERSAMPLED = Survey(400, 1, weights="class")


@pytest.mark.parametrize(
    ("simulation", "setting", "widest"),
    [
        (ranges.one_model, (FEW, (1, 2), (0.75, 0.85)), 2.5),
        (ranges.one_model, (MANY, (1, 2), (0.75, 0.85)), 1.6),
        (ranges.one_model, (OVERSAMPLED, (1, 2), (0.95, 0.97)), 3),
        (ranges.paired, (MANY, (1, 2), (0.75, 0.85), (0.7, 0.75)), 1.8),
        (ranges.unpaired, (MANY, (1, 2), (0.75, 0.85), (0.7, 0.75)), 1.8),
        (ranges.one_auc, (MANY, (1, 2), 0.9), 1.7),
        (ranges.in_use, (MANY, (1, 1), (0.9, 0.85), 0.01), 1.8),
    ],
)
def test_ranges_hold_the_truth_and_are_not_far_too_wide(simulation, setting, widest):
    trials = 60
    shares, widths = zip(*ranges.coverage(simulation, setting, trials).values(), strict=True)
    assert min(shares) >= binom.ppf(0.001, trials, 0.95) / trials
    assert max(widths) < widest


@pytest.mark.parametrize(
    ("trial", "setting"),
    [
        (verdicts.paired, Survey(30, 40, likeness=0.7)),
        (verdicts.unpaired, Survey(30, 40, likeness=0.7)),
        (verdicts.group_behind, Survey(60, 20, likeness=0.7, one_class_each=False)),
        (verdicts.miscalibrated, Survey(60, 20, likeness=0.7, one_class_each=False)),
        (verdicts.seeds, (3000, 3, 0.15)),
    ],
)
def test_equals_are_seldom_told_apart(trial, setting):
    trials = 40
    most = binom.ppf(0.999, trials, 0.05) / trials
    assert (
        verdicts.rate(trial, setting, trials) <= most < verdicts.rate(trial, setting, trials, verdicts.as_independent)
    )
