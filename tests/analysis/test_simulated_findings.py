"""A quick part of benchmarks/simulate_findings.py."""

import numpy as np
import pytest
import trials_with_clusters as clustered
from known_rows import Survey
from scipy.stats import binom
from simulate_findings import MOST_FALSE, SEEN, TESTED, power_without_tarone, rate, rate_with_clusters
from simulate_groups import DESIGNS, search_rates

from marksheet.analysis.comparison import compare
from marksheet.stats.performance import measure

from known_models import tally_of

pytestmark = pytest.mark.slow

SCENARIOS = {each.name: each for each in [*TESTED, *SEEN]}


@pytest.mark.parametrize("scenario", TESTED, ids=lambda each: each.name)
def test_a_finding_is_seldom_false_and_often_made(scenario):
    trials = min(scenario.trials // 20, 40)
    # So few trials of a finding that is false 5% of the time come out higher than this once in a hundred.
    assert rate(scenario, scenario.untrue, trials) <= binom.ppf(0.99, trials, MOST_FALSE) / trials
    assert rate(scenario, scenario.true, trials // 2) >= 0.5


def test_tarones_rule_finds_a_fall_among_tiny_groups_more_often():
    scenario = SCENARIOS["group_fell, tiny groups"]
    assert rate(scenario, scenario.true, 10) > power_without_tarone(scenario, 10)


def test_a_slightly_easier_mix_is_no_verdict():
    """The recalls are 100% and about 35% in both. Fisher's test alone is clear, and the mixes do not clearly differ."""
    tables = [[730, 0], [170, 100]], [[700, 0], [208, 92]]
    comparison = compare(*(measure(tally_of(np.array(each)), {}) for each in tables), None)
    _, low, high = comparison.metrics["accuracy"].estimate
    assert (comparison.at_their_mix, comparison.verdict) == (None, "unclear")
    assert low <= 0 <= high


@pytest.mark.parametrize(
    ("trial", "setting"),
    [
        (clustered.paired, Survey(30, 40, likeness=0.7)),
        (clustered.unpaired, Survey(30, 40, likeness=0.7)),
        (clustered.group_behind, Survey(60, 20, likeness=0.7, one_class_each=False)),
        (clustered.miscalibrated, Survey(60, 20, likeness=0.7, one_class_each=False)),
        (clustered.seeds, (3000, 3, 0.15)),
    ],
)
def test_in_clusters_equals_are_seldom_told_apart(trial, setting):
    trials = 40
    most = binom.ppf(0.999, trials, MOST_FALSE) / trials
    naive = rate_with_clusters(trial, setting, trials, clustered.as_independent)
    assert rate_with_clusters(trial, setting, trials) <= most < naive


@pytest.mark.parametrize("design", [DESIGNS[0], *DESIGNS[3:]], ids=lambda each: each.name)
def test_a_search_is_seldom_false_and_finds_the_gap_that_it_says_it_would(design):
    false, _, powers = search_rates(design, 16)
    assert false <= binom.ppf(0.99, 16, MOST_FALSE) / 16
    assert np.mean([power for _, power in powers]) >= 0.5
