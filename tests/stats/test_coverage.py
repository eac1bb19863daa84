"""A quick part of benchmarks/coverage_of_ranges.py."""

import pytest
from scipy.stats import binom

import coverage_of_ranges as ranges

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("simulation", "setting", "trials"),
    [
        (ranges.one_model, (2, 0.995, 1, 25), 150),
        (ranges.one_model, (2, 0.95, 20, 25), 150),
        (ranges.one_model, (1000, 0.8, 1, 25), 40),
        (ranges.paired, (2, 0.8, 0.7, 1, 25), 100),
        (ranges.unpaired, (2, 0.9, 0.97, 20, 25), 60),
        (ranges.at_their_mix, ((180, 20), (100, 100), (0.9, 0.5), (0.95, 0.7)), 400),
        (ranges.one_auc, (10, 200, 0.97, 2), 300),
        (ranges.two_aucs, (10, 200, (0.995, 0.97), 0.9), 200),
        (ranges.two_aucs, (100, 400, (0.75, 0.7), 0.5), 200),
        (ranges.two_aucs, (30, 30, (0.97, 0.9), 0), 200),
    ],
)
def test_ranges_hold_the_truth(simulation, setting, trials):
    # So few trials of a range that holds 95% of the time come out lower than this once in a thousand.
    least = binom.ppf(0.001, trials, 0.95) / trials
    shares = ranges.coverage(simulation, setting, trials)
    assert shares
    assert {name: share for name, share in shares.items() if share < least} == {}


@pytest.mark.parametrize("size", [20, 25, 50, 100])
def test_a_proportions_range_holds_whatever_the_truth(size):
    assert ranges.lowest_coverage_of_a_proportion(size) >= ranges.LEAST_COVERAGE
