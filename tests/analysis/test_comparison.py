import functools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.contingency_tables import StratifiedTable
from statsmodels.stats.contingency_tables import mcnemar as their_mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import confint_proportions_2indep

from marksheet.analysis.comparison import compare
from marksheet.analysis.groups import Group, slices_of
from marksheet.stats.corrections import clear_falls, holm
from marksheet.stats.estimates import Difference, Estimate
from marksheet.stats.performance import measure
from marksheet.stats.significance import binomial, fewest_right, fisher, is_uneven, mantel_haenszel, mcnemar, same_mix
from marksheet.stats.strata import Stratum
from marksheet.stats.tally import Tally

from helpers import answers, pairs_of, result_of

sizes = st.integers(0, 400)


def compared(actual, ours, theirs, classes, paired=True):
    pairs = pairs_of(actual, ours, theirs, classes)
    return compare(measure(pairs.ours.merged(), {}), measure(pairs.theirs.merged(), {}), pairs if paired else None)


@given(sizes, sizes, st.sampled_from([0, 100_000]))
def test_mcnemar_is_exact(fixed, broken, more):
    fixed, broken = fixed + more, broken + more
    expected = their_mcnemar([[0, fixed], [broken, 0]], exact=True).pvalue
    assert mcnemar(fixed, broken) == pytest.approx(expected, rel=1e-8)
    assert is_uneven(fixed, broken) == (expected <= 0.05)


@given(sizes, sizes, sizes, sizes, st.sampled_from([1, 37]))
def test_fisher_is_exact(a, b, c, d, scale):
    table = [[a * scale + 1, b * scale], [c * scale, d * scale + 1]]
    tails = [stats.fisher_exact(table, alternative=side).pvalue for side in ("less", "greater")]
    ours = fisher(Stratum(table[0][0], sum(table[0]), table[1][0], sum(table[1])))
    assert ours == pytest.approx(min(2 * min(tails), 1), rel=1e-6, abs=1e-300)


strata = st.lists(
    st.tuples(st.integers(0, 6), st.integers(0, 6), st.integers(0, 30), st.integers(0, 4)), min_size=1, max_size=3
)


@given(strata)
def test_mantel_haenszel_is_exact_wherever_it_could_be_clear(tables):
    rows = [Stratum(a, a + b + 1, c, c + d + 1) for a, b, c, d in tables]
    chances = [stats.hypergeom(each.size + each.other_size, each.successes, each.size).pmf(range(14)) for each in rows]
    total, seen = functools.reduce(np.convolve, chances), sum(each.right for each in rows)
    expected = min(2 * min(total[: seen + 1].sum(), total[seen:].sum()), 1)
    assert mantel_haenszel(rows) == pytest.approx(expected) or min(mantel_haenszel(rows), expected) > 0.1
    assert fewest_right(rows) == pytest.approx(min(2 * total[total > 0][0], 1))


def test_mantel_haenszel_on_many_examples_agrees_with_statsmodels():
    tables = [[[40_000, 10_300], [80_000, 20_000]], [[9_000, 9_100], [5_000, 5_000]]]
    expected = StratifiedTable([np.array(each) for each in tables]).test_null_odds(correction=True).pvalue
    assert mantel_haenszel([Stratum(a, a + b, c, c + d) for (a, b), (c, d) in tables]) == pytest.approx(expected)


@given(sizes, sizes, st.floats(0.001, 0.999))
def test_the_binomial_and_the_test_of_a_mix(hits, misses, chance):
    tails = stats.binom.cdf(hits, hits + misses + 1, chance), stats.binom.sf(hits - 1, hits + misses + 1, chance)
    assert binomial(hits, hits + misses + 1, chance) == pytest.approx(min(2 * min(tails), 1), abs=1e-12)
    table = np.array([[hits + 1, 7, 0], [misses, 9, 0]])
    assert same_mix(*table) == pytest.approx(stats.chi2_contingency(table[:, :2], correction=False).pvalue)


def test_tarones_rule_keeps_hopeless_tests_out_of_the_correction():
    def fall(p_value, least_p=0.0, value=-1):
        return Difference(Estimate(value), p_value, least_p)

    assert clear_falls([fall(0.03), *[fall(1, least_p=0.2)] * 50])[0]
    assert clear_falls([fall(0.03), fall(1)]) == [False, False]
    assert clear_falls([fall(0.04), fall(0.02), fall(0.001)]) == [True, True, True]
    assert clear_falls([fall(0.001, value=1), Difference()]) == [False, False]


@given(st.lists(st.floats(0, 0.08), min_size=1, max_size=8))
@pytest.mark.slow
def test_holm(p_values):
    assert holm([*p_values, None]) == [*multipletests(p_values, method="holm")[0], False]


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 3), st.integers(0, 3)), min_size=1), st.booleans())
def test_a_difference_is_ours_minus_theirs_and_its_range_agrees_with_its_test(rows, paired):
    comparison = compared(*zip(*rows * 7, strict=True), classes=3, paired=paired)
    for part in (comparison, *comparison.classes.values()):
        for name, figure in part.ours.metrics.items():
            (value, low, high), other = part.metrics[name].estimate, part.theirs.metrics[name].value
            assert value == (None if None in (figure.value, other) else pytest.approx(figure.value - other, abs=1e-12))
            if low is not None:
                assert low <= value <= high
                assert part.metrics[name].is_clear or low <= 0 <= high


def test_an_unpaired_difference_has_newcombes_range():
    comparison = compare(result_of("a" * 90, "a" * 81 + "b" * 9), result_of("a" * 70, "a" * 40 + "b" * 30), None)
    expected = confint_proportions_2indep(81, 90, 40, 70, method="newcomb")
    assert comparison.metrics["accuracy"].estimate[1:] == pytest.approx(expected)


@pytest.mark.parametrize("paired", [True, False])
@pytest.mark.parametrize(("size", "classes", "accuracy"), [(150, 2, 0.8), (600, 6, 0.9)])
@pytest.mark.slow
def test_equally_good_models_seldom_get_a_verdict(paired, size, classes, accuracy):
    rng = np.random.default_rng(1)
    verdicts, worse_classes, held = [], [], []
    for _ in range(400):
        actual = rng.integers(0, classes, size)
        comparison = compared(actual, *(answers(actual, accuracy, classes, rng) for _ in "ab"), classes, paired)
        verdicts.append(comparison.verdict != "unclear")
        worse_classes.append(bool(comparison.clearly_worse))
        _, low, high = comparison.metrics["macro_f1"].estimate
        held.append(low <= 0 <= high)
    assert np.mean(verdicts) <= 0.05
    assert np.mean(worse_classes) <= 0.05
    assert np.mean(held) >= 0.92


def test_a_class_that_got_worse_is_found_when_the_total_got_better():
    actual = np.repeat([0, 1, 2], [500, 500, 60])
    theirs, ours = actual.copy(), actual.copy()
    theirs[:200], ours[-20:] = 1, 0
    comparison = compared(actual, ours, theirs, 3)
    assert (comparison.verdict, comparison.fixed, comparison.broken) == ("better", 200, 20)
    assert [change.ours.label for change in comparison.clearly_worse] == ["2"]


@pytest.mark.parametrize(("rare", "verdict"), [(2, "better"), (9, "mixed"), (80, "mixed")])
def test_never_flagging_a_rare_class_is_mixed_once_that_is_clear(rare, verdict):
    actual = np.repeat([0, 1], [5000, rare])
    theirs = actual.copy()
    theirs[:250] = 1
    assert compared(actual, np.zeros_like(actual), theirs, 2).verdict == verdict


@pytest.mark.slow
def test_twenty_equal_groups_seldom_raise_a_finding():
    rng = np.random.default_rng(2)
    actual, predicted, chances = np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1]), [0.76, 0.04, 0.04, 0.16]

    def result(n):
        return measure(Tally.unweighted(("0", "1"), actual[n > 0], predicted[n > 0], n[n > 0]), {})

    findings = []
    for _ in range(150):
        tables = [rng.multinomial(size, chances) for size in np.geomspace(30, 3000, 20).astype(int)]
        groups = [Group(str(index), result(table)) for index, table in enumerate(tables)]
        findings.append(bool(slices_of(result(sum(tables)), {"g": groups})[0].shortfalls))
    assert np.mean(findings) <= 0.05
