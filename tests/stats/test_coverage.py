import pytest

from coverage_of_ranges import coverage


@pytest.mark.parametrize(
    ("classes", "accuracy", "skew", "trials"),
    [
        (2, 0.5, 1, 500),
        (2, 0.995, 1, 500),
        (2, 0.95, 20, 500),
        (2, 0.995, 20, 500),
        (10, 0.8, 20, 400),
        (1000, 0.8, 1, 200),
    ],
)
def test_ranges_hold_the_truth(classes, accuracy, skew, trials):
    for name, share in coverage(classes, accuracy, skew, smallest=25, trials=trials).items():
        assert share >= 0.92, name
