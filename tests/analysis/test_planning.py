"""Plans, and the examples that would settle a requirement, against the power that the report's own tests have."""

import numpy as np
import pytest
from scipy.stats import binom, multinomial

import marksheet
from marksheet.stats.intervals import bonett_price, wilson
from marksheet.stats.significance import mcnemar


def power_of_a_limit(size, expected, limit):
    hits = np.arange(size + 1)
    low, high = wilson(hits / size, size)
    return binom.pmf(hits, size, expected) @ (low >= limit if expected > limit else high <= limit)


@pytest.mark.parametrize(
    ("expected", "limit", "power"),
    [(0.9, 0.8, 0.8), (0.99, 0.95, 0.8), (0.6, 0.5, 0.9), (0.1, 0.3, 0.8), (0.999, 0.99, 0.8), (0.92, 0.9, 0.8)],
)
def test_a_plan_is_the_size_from_which_the_power_always_holds(expected, limit, power):
    needed = marksheet.plan("recall", expected, power=power, **{"min" if expected > limit else "max": limit}).needed
    assert power_of_a_limit(needed - 1, expected, limit) < power
    assert min(power_of_a_limit(size, expected, limit) for size in range(needed, needed + 600)) >= power


@pytest.mark.parametrize(("expected", "max_drop"), [(0.9, None), (0.75, 0.15)])
def test_so_is_that_of_a_comparison(expected, max_drop):
    fixed, broken = (0.2 + expected - 0.75) / 2, (0.2 - expected + 0.75) / 2

    def power(size):
        counts = np.array([(f, b, size - f - b) for f in range(size + 1) for b in range(size + 1 - f)])
        passes = [f > b and mcnemar(f, b) <= 0.05 for f, b, _ in counts]
        if max_drop:
            passes = bonett_price(*counts.T[:2], size)[0] >= -max_drop
        return multinomial.pmf(counts, size, [fixed, broken, 0.8]) @ passes

    needed = marksheet.plan("accuracy", expected, baseline=0.75, max_drop=max_drop, disagreement=0.2).needed
    assert power(needed - 1) < 0.8 <= power(needed)


def test_the_command_and_the_function_say_the_same(project):
    run = project.run("plan", "--metric", "recall", "--expected", 0.9, "--min", 0.8, "--prevalence", 0.05)
    assert run.stdout == f"{marksheet.plan('sensitivity', 0.9, min=0.8, prevalence=0.05)}\n"
    assert run.stdout.splitlines() == [
        "You need 112 examples of the class.",
        "At a prevalence of 5%, that takes about 2,240 examples in all.",
        (
            "If recall is really 90%, a test of at least that size has a chance of 80% or more of showing that it is "
            "at least 80%, with 95% confidence."
        ),
    ]


@pytest.mark.parametrize(
    ("metric", "keys", "said"),
    [
        ("specificity", {"max": 0.95}, "examples of the other classes.\nIf specificity is really 90%"),
        ("precision", {"max": 0.95}, "showing that it is at most 95%"),
        ("accuracy", {"baseline": 0.8}, "independent, so 26.0% are right for only one of them"),
        ("accuracy", {"baseline": 0.8}, "really 90% against the baseline’s 80%"),
        ("accuracy", {"baseline": 0.9, "max_drop": 0.02, "disagreement": 0.05}, "a drop of more than 2 points"),
        ("accuracy", {"baseline": 0.9, "max_drop": 0.02, "disagreement": 0.05}, "of which 5.0% are right for only one"),
        ("npv", {"min": 0.8, "cluster_size": 4}, "clusters of 4, with a correlation of at most 0.5 within each"),
    ],
)
def test_a_plan_says_what_it_assumes(metric, keys, said):
    assert said in str(marksheet.plan(metric, 0.9, **keys))


def test_specificity_rests_on_the_rest_of_the_examples():
    plan = marksheet.plan("specificity", 0.9, min=0.8, prevalence=0.2)
    assert (plan.needed, plan.examples, plan.clusters) == (112, 140, None)


@pytest.mark.slow
def test_a_plan_in_clusters_has_about_its_power():
    plan, rng = marksheet.plan("accuracy", 0.9, min=0.8, cluster_size=5, correlation=0.3), np.random.default_rng(0)
    cluster, gates, passed = np.arange(plan.needed) // 5, [{"metric": "accuracy", "min": 0.8, "sure": True}], []
    for _ in range(200):
        chances = rng.beta(0.9 * 0.7 / 0.3, 0.1 * 0.7 / 0.3, plan.clusters)
        said = (cluster % 2) ^ (rng.random(plan.needed) > chances[cluster])
        passed.append(marksheet.evaluate(cluster % 2, said, cluster=cluster, gates=gates).passed)
    assert 0.74 <= np.mean(passed) <= 0.92


@pytest.mark.parametrize(
    ("metric", "keys", "message"),
    [
        ("roc_auc", {"min": 0.8}, "A plan is for a proportion"),
        ("recall", {}, "exactly one of min, max and baseline"),
        ("recall", {"min": 80}, "For 80%, write 0.8"),
        ("recall", {"min": 0.9}, "does not meet the limit"),
        ("recall", {"min": 0.89999}, "more than 10,000,000 examples"),
        ("recall", {"min": 0.8, "max_drop": 0.1}, "need a baseline"),
        ("recall", {"baseline": 0.9}, "must be above the baseline"),
        ("recall", {"baseline": 0.8, "disagreement": 0.05}, "that disagreement is impossible"),
        ("precision", {"baseline": 0.8}, "can be planned for accuracy, recall or specificity"),
        ("precision", {"min": 0.8, "prevalence": 0.1}, "prevalence goes with recall or specificity"),
        ("recall", {"min": 0.8, "correlation": 0.1}, "needs a cluster_size"),
        ("recall", {"min": 0.8, "cluster_size": 0}, "must be 1 or more"),
    ],
)
def test_refusals(metric, keys, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        marksheet.plan(metric, 0.9, **keys)


def more_examples(gate, times=1):
    actual, said = [1] * 40 + [0] * 160, [1] * 36 + [0] * 4 + [0] * 144 + [1] * 16
    return marksheet.evaluate(actual * times, said * times, gates=[gate]).to_dict()["gates"][0]["more_examples"]


@pytest.mark.parametrize(
    ("gate", "expected"),
    [
        ({"metric": "recall", "class": 1, "min": 0.8}, 112 - 40),
        ({"metric": "recall", "class": 1, "min": 0.8, "sure": True}, 112 - 40),
        ({"metric": "recall", "class": 1, "min": 0.7}, None),  # it has passed
        ({"metric": "recall", "class": 1, "min": 0.95, "sure": True}, None),  # it has failed
        ({"metric": "recall", "class": 1, "min": 0.9}, None),  # it is on the limit
    ],
)
def test_an_inconclusive_proportion_needs_what_its_plan_does(gate, expected):
    assert more_examples(gate) == expected


@pytest.mark.parametrize(
    "gate", [{"metric": "macro_f1", "min": 0.83}, {"metric": "precision", "class": 1, "min": 0.64}]
)
def test_that_many_more_settle_it_and_a_third_of_them_do_not(gate):
    times = 1 + round(more_examples(gate) / 200)
    assert more_examples(gate, times) is None
    assert more_examples(gate, times // 3) is not None


def test_a_vanishing_prevalence_is_refused():
    with pytest.raises(marksheet.MarksheetError, match="so extreme a prevalence"):
        marksheet.plan("recall", 0.9, min=0.8, prevalence=1e-320)
