"""A quick part of benchmarks/simulate_intervals.py."""

import numpy as np
import pytest
import simulate_intervals as simulation
from scipy.stats import binom

pytestmark = pytest.mark.slow

# The last setting of each kind, but for those where docs/methods.md says that coverage falls short.
SETTINGS = {
    each.name: each for each in simulation.SETTINGS if each.name not in ("tiny classes", "clusters, correlation 0.9")
}


@pytest.mark.parametrize("name", SETTINGS)
def test_intervals_hold_the_truth_and_are_not_far_too_wide(name):
    trials = 60
    shares, widths = zip(*simulation.coverage(SETTINGS[name], trials).values(), strict=True)
    # So few trials of an interval that holds 94% of the time come out lower than this once in ten thousand.
    assert min(shares) >= binom.ppf(0.0001, trials, 0.94) / trials
    assert np.median(widths) < 1.8


def test_so_does_accuracy_at_the_baselines_mix():
    share, width = simulation.accuracy_at_their_mix(*simulation.MIXES[0], trials=400)
    assert (share >= simulation.LEAST_COVERAGE, width < 1.2) == (True, True)


@pytest.mark.parametrize("size", [20, 25, 50, 100])
def test_a_proportions_interval_holds_whatever_the_truth(size):
    assert simulation.lowest_coverage_of_a_proportion(size) >= simulation.LEAST_COVERAGE
