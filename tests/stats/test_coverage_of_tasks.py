"""A quick part of benchmarks/coverage_of_tasks.py."""

import coverage_of_tasks as tasks
import pytest
from coverage_with_clusters import coverage
from scipy.stats import binom

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("simulation", [tasks.one_model, tasks.paired])
@pytest.mark.parametrize(
    "case",
    [
        (tasks.label_sets, 200, (6, 0.15, 0.9), 1.0),
        (tasks.grades, 200, (5, 1), 1.0),
        (tasks.with_background, 300, (3, 0.7), 1.0),
    ],
)
def test_ranges_hold_the_truth_and_are_not_far_too_wide(simulation, case, monkeypatch):
    monkeypatch.setattr(tasks, "EVERYONE", 50_000)
    trials = 60
    shares, widths = zip(*coverage(simulation, case, trials).values(), strict=True)
    assert min(shares) >= binom.ppf(0.001, trials, 0.95) / trials
    assert max(widths) < 2
