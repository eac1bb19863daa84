"""How often the printed 95% ranges hold the true value, on rows sampled at random from a known model."""

import itertools
from collections import Counter

import numpy as np

from marksheet.stats.design import INDEPENDENT
from marksheet.stats.tally import Tally

CLASSES = (2, 3, 10, 100, 1000)
ACCURACIES = (0.5, 0.8, 0.95, 0.995)
# The largest class's size over the smallest's, and the smallest's expected number of examples.
SHAPES = ((1, 25), (20, 25), (1, 200))


def population(classes, accuracy, skew, rng):
    """Cells and their probabilities. Classes differ in difficulty, and each has a few look-alikes."""
    shares = np.geomspace(1, skew, classes)
    shares /= shares.sum()
    errors = rng.uniform(0.5, 1.5, classes)
    errors *= (1 - accuracy) / (errors @ shares)
    cells = []
    for actual in range(classes):
        others = (actual + 1 + rng.choice(classes - 1, min(classes - 1, 5), replace=False)) % classes
        split = rng.dirichlet(np.ones(len(others))) * errors[actual] * shares[actual]
        cells.append((actual, actual, shares[actual] * (1 - errors[actual])))
        cells += [(actual, other, share) for other, share in zip(others, split, strict=True)]
    actual, predicted, probability = map(np.array, zip(*cells, strict=True))
    return actual, predicted, probability / probability.sum(), shares.min()


def coverage(classes, accuracy, skew, smallest, trials):
    """For each metric, the share of its printed ranges that held the truth. Per-class metrics are pooled."""
    rng = np.random.default_rng([classes, round(accuracy * 1000), skew, smallest])
    actual, predicted, probability, rarest = population(classes, accuracy, skew, rng)
    labels = tuple(map(str, range(classes)))

    def all_figures(n, per_class):
        counts = Tally.unweighted(labels, actual[n > 0], predicted[n > 0], n[n > 0])
        found = list(INDEPENDENT.overall(counts).items())
        if per_class:
            found += [(name, each) for name, column in INDEPENDENT.per_class(counts).items() for each in column]
        return found

    truth = all_figures(np.round(probability * 1e12).astype(np.int64), per_class=True)
    held, printed = Counter(), Counter()
    for trial in range(trials):
        sample = all_figures(rng.multinomial(round(smallest / rarest), probability), trial * classes < 4 * trials)
        for (name, figure), (_, true) in zip(sample, truth, strict=False):
            if figure.low is not None:
                printed[name] += 1
                held[name] += figure.low <= true.value <= figure.high
    return {name: held[name] / printed[name] for name in printed}


def main():
    results = {
        (classes, accuracy, *shape): coverage(classes, accuracy, *shape, trials=2000)
        for classes, accuracy, shape in itertools.product(CLASSES, ACCURACIES, SHAPES)
    }
    print(
        "| metric | lowest | median | settings under 92% (classes, accuracy, skew, smallest class) |\n|---|---|---|---|"
    )
    for name in next(iter(results.values())):
        shares = {setting: result[name] for setting, result in results.items()}
        short = ", ".join(f"{setting}: {share:.1%}" for setting, share in shares.items() if share < 0.92)
        print(f"| {name} | {min(shares.values()):.1%} | {np.median(list(shares.values())):.1%} | {short} |")


if __name__ == "__main__":
    main()
