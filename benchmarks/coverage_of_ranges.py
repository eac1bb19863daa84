"""How often the printed 95% ranges hold the true value, on rows sampled at random from known models."""

import itertools
import sys
from collections import Counter, defaultdict

import numpy as np
from scipy.stats import binom

from marksheet.stats.design import INDEPENDENT
from marksheet.stats.intervals import wilson
from marksheet.stats.metrics import ROC_AUC
from marksheet.stats.scores import ScoreSums
from marksheet.stats.strata import Stratum
from marksheet.stats.tally import Tally

import known_models as known

LEAST_COVERAGE = 0.92
TRIALS = 1000


def one_model(rng, classes, accuracy, skew, smallest):
    """`skew` is the largest class's size over the smallest's, and `smallest` is that one's expected size."""
    mix, recalls = _classes(rng, classes, accuracy, skew)
    chances = known.one_model(mix, recalls)
    cells, labels, size = np.array(chances.nonzero()), known.labels_of(classes), round(smallest * mix.sum())
    chances = chances[chances > 0]

    def figures(n, with_classes):
        tally = Tally.unweighted(labels, *cells[:, n > 0], n[n > 0])
        return listed(INDEPENDENT.overall(tally), INDEPENDENT.per_class(tally) if with_classes else {})

    truth = figures(known.everyone(chances), with_classes=True)
    for trial in itertools.count():
        # One sample of a thousand classes is a thousand trials of their ranges.
        yield zip(figures(known.sample(rng, size, chances), trial % max(classes // 10, 1) == 0), truth, strict=False)


def paired(rng, classes, accuracy, their_accuracy, skew, smallest):
    mix, recalls = _classes(rng, classes, accuracy, skew)
    chances = known.two_models(mix, recalls, _classes(rng, classes, their_accuracy, skew)[1])

    def figures(counts):
        pairs = known.pairs_of(counts)
        return _changes(INDEPENDENT.paired_overall(pairs), INDEPENDENT.paired_per_class(pairs))

    truth = figures(known.everyone(chances))
    while True:
        yield zip(figures(known.sample(rng, round(smallest * mix.sum()), chances)), truth, strict=True)


def unpaired(rng, classes, accuracy, their_accuracy, skew, smallest):
    mix, recalls = _classes(rng, classes, accuracy, skew)
    models = [known.one_model(mix, each) for each in (recalls, _classes(rng, classes, their_accuracy, skew)[1])]

    def figures(counts):
        tallies = list(map(known.tally_of, counts))
        per_class = INDEPENDENT.unpaired_per_class(*tallies, known.labels_of(classes))
        return _changes(INDEPENDENT.unpaired_overall(*tallies), per_class)

    truth = figures(map(known.everyone, models))
    while True:
        yield zip(figures(known.sample(rng, round(smallest * mix.sum()), each) for each in models), truth, strict=True)


def at_their_mix(rng, sizes, their_sizes, recalls, their_recalls):
    truth = np.average(np.subtract(recalls, their_recalls), weights=their_sizes)
    while True:
        counts = np.array([rng.binomial(sizes, recalls), sizes, rng.binomial(their_sizes, their_recalls), their_sizes])
        yield _one(
            "accuracy",
            INDEPENDENT.at_their_mix([Stratum(*each) for each in counts.T.tolist()], their_sizes).estimate,
            truth,
        )


def one_auc(rng, positives, negatives, auc, spread):
    while True:
        (scores,) = known.scores_of(rng, positives, negatives, [auc], spread=spread)
        yield _one(ROC_AUC.name, _auc(scores), auc)


def two_aucs(rng, positives, negatives, aucs, correlation):
    """Scores that do not correlate are compared as separate samples."""
    while True:
        scores = known.scores_of(rng, positives, negatives, aucs, correlation)
        variance = known.paired_variance(*scores) if correlation else None
        yield _one(ROC_AUC.name, INDEPENDENT.two_aucs(*map(_auc, scores), variance).estimate, aucs[0] - aucs[1])


_RANKED = ((10, 200), (30, 30), (100, 400))
SETTINGS = {
    one_model: [
        *itertools.product([2], (0.5, 0.95, 0.995), (1, 20), [25]),
        (2, 0.8, 1, 200),
        (3, 0.95, 20, 25),
        (10, 0.8, 20, 25),
        (10, 0.995, 1, 25),
        (100, 0.95, 20, 25),
        (1000, 0.8, 1, 25),
    ],
    paired: [
        (2, 0.8, 0.7, 1, 25),
        (2, 0.99, 0.9, 1, 25),
        (2, 0.9, 0.97, 20, 25),
        (2, 0.85, 0.8, 1, 200),
        (10, 0.8, 0.9, 20, 25),
    ],
    unpaired: [(2, 0.8, 0.7, 1, 25), (2, 0.99, 0.9, 1, 25), (2, 0.9, 0.97, 20, 25), (10, 0.8, 0.9, 20, 25)],
    at_their_mix: [
        ((180, 20), (100, 100), (0.9, 0.5), (0.95, 0.7)),
        ((490, 10), (250, 250), (0.99, 0.95), (0.95, 0.8)),
        ((100, 100), (180, 20), (0.9, 0.8), (0.95, 0.4)),
        ((10, 20, 40, 80, 160), (160, 80, 40, 20, 10), (0.9,) * 5, (0.8,) * 5),
        ((10,) * 20, (10, 50) * 10, (0.98,) * 20, (0.9,) * 20),
    ],
    one_auc: [(*sizes, auc, spread) for sizes in _RANKED for auc in (0.6, 0.9, 0.97, 0.995) for spread in (1, 2)],
    two_aucs: [
        (*sizes, aucs, correlation)
        for sizes in _RANKED
        for aucs in ((0.75, 0.7), (0.97, 0.9), (0.995, 0.97))
        for correlation in (0, 0.5, 0.9)
    ],
}


def coverage(simulation, setting, trials):
    """For each metric, the share of its printed ranges that held the truth. A metric's classes are pooled."""
    held, printed = Counter(), Counter()
    for trial in itertools.islice(simulation(np.random.default_rng(0), *setting), trials):
        for (name, (_, low, high)), (_, (truth, *_)) in trial:
            if low is not None:
                printed[name] += 1
                held[name] += low <= truth <= high
    return {name: held[name] / printed[name] for name in printed}


def lowest_coverage_of_a_proportion(size):
    """Exact, over every true share in steps of 0.05%."""
    seen, truth = np.arange(size + 1), np.linspace(0, 1, 2001)[1:-1, None]
    low, high = wilson(seen / size, size)
    return (binom.pmf(seen, size, truth) * ((low <= truth) & (truth <= high))).sum(axis=1).min()


def _classes(rng, classes, accuracy, skew):
    """Their relative sizes, and their recalls, which differ."""
    mix, errors = np.geomspace(1, skew, classes), rng.uniform(0.5, 1.5, classes)
    return mix, 1 - (1 - accuracy) * errors / np.average(errors, weights=mix)


def _auc(scores):
    return INDEPENDENT.of_scores(ScoreSums({"1": known.ranking_of(scores)}))[ROC_AUC.name]


def _one(name, figure, truth):
    return [((name, figure), (name, (truth,)))]


def listed(overall, per_class):
    return [*overall.items(), *((f"class {name}", each) for name, column in per_class.items() for each in column)]


def _changes(overall, per_class):
    return [(name, change.estimate) for name, change in listed(overall, per_class)]


def main(chosen):
    for sizes in (range(1, 20), range(20, 101)):
        lowest = min(map(lowest_coverage_of_a_proportion, sizes))
        print(f"A proportion of {sizes[0]} to {sizes[-1]} examples, exactly: {lowest:.1%} at the lowest.")
    print(f"\n| range | metric | lowest | median | settings under {LEAST_COVERAGE:.0%} |\n|---|---|--:|--:|---|")
    for simulation, settings in SETTINGS.items():
        if chosen and simulation.__name__ not in chosen:
            continue
        by_metric = defaultdict(dict)
        for setting in settings:
            for name, share in coverage(simulation, setting, TRIALS).items():
                by_metric[name][setting] = share
        for name, shares in by_metric.items():
            short = ", ".join(f"{setting}: {share:.1%}" for setting, share in shares.items() if share < LEAST_COVERAGE)
            lowest, median = np.quantile(list(shares.values()), [0, 0.5])
            print(f"| {simulation.__name__} | {name} | {lowest:.1%} | {median:.1%} | {short} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
