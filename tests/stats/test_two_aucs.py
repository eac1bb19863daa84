import pytest

from marksheet.stats.design import INDEPENDENT
from marksheet.stats.estimates import Estimate, Z


@pytest.mark.parametrize("ends", [(), (0.7, 0.88)])
def test_the_paired_test_is_delongs(ends):
    change = INDEPENDENT.two_aucs(Estimate(0.8, *ends), Estimate(0.7, 0.6, 0.79), 0.05**2)
    assert change.estimate == pytest.approx((0.1, 0.1 - Z * 0.05, 0.1 + Z * 0.05))
    assert change.p_value == pytest.approx(0.0455, abs=1e-4)


def test_it_is_no_surer_than_two_lopsided_ranges_allow():
    change = INDEPENDENT.two_aucs(Estimate(0.97, 0.83, 0.99), Estimate(1.0, 0.88, 1.0), 0.01**2)
    assert change.estimate == pytest.approx((-0.03, -0.17, 0.07))
    assert not change.is_clear


def test_two_perfect_rankings_of_few_examples_may_yet_differ():
    perfect = Estimate(1.0, 0.88, 1.0)
    change = INDEPENDENT.two_aucs(perfect, perfect, 0.0)
    assert (*change.estimate, change.p_value) == pytest.approx((0, -0.12, 0.12, 1))
