"""The estimators against their formulas, written out the slow way."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

import marksheet
from marksheet.stats.metrics import metrics_of
from marksheet.stats.paired import paired_overall
from marksheet.stats.performance import measure
from marksheet.stats.sums import sums_of, sums_without_one
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task

from helpers import answers, counts_of, pairs_of

RNG = np.random.default_rng(4)
ACTUAL = RNG.choice(3, 90, p=[0.6, 0.3, 0.1])
OURS, THEIRS = answers(ACTUAL, 0.85, 3, RNG), answers(ACTUAL, 0.7, 3, RNG)


def kappa(tp, fn, fp):
    chance = (tp + fn) @ (tp + fp) / (tp + fn).sum() ** 2
    return (tp.sum() / (tp + fn).sum() - chance) / (1 - chance)


FORMULAS = {"macro_f1": lambda tp, fn, fp: np.mean(2 * tp / (2 * tp + fn + fp)), "kappa": kappa}


def counts(actual, said):
    is_it, is_said = (each[:, None] == range(3) for each in (actual, said))
    return np.array([is_it & is_said, is_it & ~is_said, ~is_it & is_said]).sum(axis=1)


def pseudo_variance(formula, said):
    padded = counts(ACTUAL, said) + 2 / 3
    steps = [np.outer(kind, one) for kind in ([1, 0, 0], [0, 1, 1]) for one in np.eye(3)]
    return 2 / 3 * sum((formula(*padded + step) - formula(*padded)) ** 2 for step in steps)


def by_the_formula(statistic, pseudo):
    """`statistic` takes the rows that are kept, and the pseudo-count."""
    rows = np.arange(90)
    raw, padded = (np.array([statistic(rows != out, added) for out in rows]) for added in (0, 2 / 3))
    bias, centre = 89 * (raw.mean() - statistic(rows, 0)), statistic(rows, 2 / 3)
    reach = stats.norm.ppf(0.975) * np.sqrt(89 * padded.var() + pseudo)
    return pytest.approx((centre - max(bias, 0) - reach, centre - min(bias, 0) + reach), abs=1e-5)


@pytest.mark.parametrize("name", FORMULAS)
def test_a_smooth_metric_takes_the_jackknife_with_pseudo_counts(name):
    formula = FORMULAS[name]
    expected = by_the_formula(
        lambda kept, a: formula(*counts(ACTUAL[kept], OURS[kept]) + a), pseudo_variance(formula, OURS)
    )
    assert measure(pairs_of(ACTUAL, OURS, THEIRS, 3).ours.merged(), {}).metrics[name][1:] == expected


@pytest.mark.parametrize("name", FORMULAS)
def test_so_does_its_paired_difference(name):
    formula = FORMULAS[name]

    def change(kept, added):
        return np.subtract(*(formula(*counts(ACTUAL[kept], each[kept]) + added) for each in (OURS, THEIRS)))

    expected = by_the_formula(change, np.mean([pseudo_variance(formula, each) for each in (OURS, THEIRS)]))
    assert paired_overall(pairs_of(ACTUAL, OURS, THEIRS, 3))[name].estimate[1:] == expected


@pytest.mark.parametrize("as_clusters", [False, True])
def test_the_quick_jackknife_equals_really_leaving_one_out(as_clusters):
    rows = [("a", "a"), ("a", "b"), ("b", "b"), ("b", None), ("c", "a"), ("c", "c")] * 3
    tally = replace(counts_of(*zip(*rows, strict=True)), task=Task(is_ordinal=True))
    added = np.array([[0.5, 0.5, 0.5, 0], [1, 1, 1, 0], [1, 1, 1, 0]])
    quick = sums_without_one(replace(tally, draws=tally.drawn) if as_clusters else tally, added)
    for cell in range(6):
        fewer = Tally.unweighted(tally.labels, tally.actual, tally.predicted, tally.n - (np.arange(6) == cell))
        slow = sums_of(replace(fewer, task=tally.task), added)
        for metric in (each for each in metrics_of("matrix", tally.task) if each.is_testable):
            assert metric.value(quick)[cell] == pytest.approx(metric.value(slow), abs=1e-12)


@pytest.mark.parametrize("wrong_in_each", [[0] * 30, [1] * 9 + [0] * 21, [8, 5, 5, 2, 1] * 2 + [0] * 20])
def test_a_proportion_in_clusters_takes_korn_and_graubard_with_a_prior_correlation(wrong_in_each):
    g, m, n, wrong = 30, 10, 300, sum(wrong_in_each)

    def lower_end(p, correlation):
        size = n / (1 + (m - 1) * correlation) * (stats.norm.ppf(0.975) / stats.t.ppf(0.975, g - 1)) ** 2
        return stats.beta.ppf(0.025, p * size, (1 - p) * size + 1)

    p, variance = 1 - wrong / n, np.var(np.divide(wrong_in_each, m), ddof=1) / g
    seen = max(0, (variance / (p * (1 - p)) - 1 / n) / (1 / g - 1 / n)) if wrong else 0
    evidence = wrong / (1 + (m - 1) * seen)
    expected = min(lower_end(p, max(seen, (evidence * seen + 0.5) / (evidence + 1))), lower_end(1, 0.5))
    actual, is_wrong = np.arange(n) % 2, (np.arange(m) < np.array(wrong_in_each)[:, None]).ravel()
    found = marksheet.evaluate(actual, actual ^ is_wrong, cluster=np.arange(n) // m).to_dict()
    assert found["metrics"]["accuracy"]["low"] == pytest.approx(expected)


def test_clusters_that_change_as_one_count_as_one_example_each():
    actual, cluster = np.arange(300) % 2, np.arange(300) // 10
    models = {"old": actual ^ (cluster < 2), "new": actual ^ (cluster >= 21)}
    found = marksheet.compare(actual, models, cluster=cluster).to_dict()["evaluations"][-1]
    assert found["comparison"]["p_value"] == pytest.approx(stats.binomtest(2, 11).pvalue)


@pytest.mark.parametrize("metric", ["brier", "log_loss"])
def test_a_loss_takes_the_gamma_interval(metric):
    rng = np.random.default_rng(1)
    chances = rng.uniform(0.05, 0.95, 200)
    actual = (rng.random(200) < chances).astype(int)
    given = np.where(actual, chances, 1 - chances)
    losses, worst = {"brier": ((1 - given) ** 2, 1), "log_loss": (-np.log(given), np.log(200))}[metric]
    mean, variance = losses.mean(), (stats.sem(losses) * stats.t.ppf(0.975, 199) / stats.norm.ppf(0.975)) ** 2
    ends = [(0.025, mean, variance), (0.975, mean + worst / 200, variance + (worst / 200) ** 2)]
    found = marksheet.evaluate(actual, score=chances).to_dict()["metrics"][metric]
    assert [found["low"], found["high"]] == pytest.approx(
        [stats.gamma.ppf(q, y * y / v, scale=v / y) for q, y, v in ends]
    )


def test_average_precision_takes_wilsons_interval_on_the_positives():
    actual = (np.arange(200) < 50).astype(int)
    found = marksheet.evaluate(actual, score=np.where(np.arange(200) < 100, 0.9, 0.1)).to_dict()["metrics"]
    assert list(found["average_precision"].values()) == pytest.approx(
        [0.5, *stats.binomtest(25, 50).proportion_ci(method="wilson")]
    )


@pytest.mark.parametrize("weight", [None, np.linspace(1, 2, 60)])
def test_constant_scores_have_an_interval_for_their_auc(weight):
    auc = marksheet.evaluate([0, 1] * 30, score=[0.3] * 60, weight=weight).to_dict()["metrics"]["roc_auc"]
    assert (auc["low"], auc["high"]) == pytest.approx((0.36, 0.64), abs=0.01)
