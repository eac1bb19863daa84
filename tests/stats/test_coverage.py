import pytest

from coverage_of_ranges import coverage

PER_CLASS_PROPORTIONS = {"precision", "recall", "specificity", "npv"}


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
        # Wilson's known dip: 25 examples at 99.5% have one mistake 12% of the time, and its range stops at 99.3%.
        at_the_dip = name in PER_CLASS_PROPORTIONS and accuracy == 0.995
        assert share >= (0.85 if at_the_dip else 0.92), name
