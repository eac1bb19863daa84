"""How often the 95% confidence intervals hold the true value, and how wide they are.

Each setting has two known models. A sample gives the first one's intervals and those of the paired difference. With the
sample before it, it gives those of the unpaired difference. Arguments choose the settings whose names start so.
"""

import itertools
import os
import sys
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

import known_rows
import known_tasks
import numpy as np
from known_rows import Scored, Survey
from scipy.stats import binom

from marksheet.analysis.comparison import compare
from marksheet.analysis.prevalence import IN_USE_METRICS, AtPrevalence, change_in_use
from marksheet.analysis.requested import Request
from marksheet.stats.costs import Prices, TwoPrices
from marksheet.stats.example_metrics import of_examples, paired_of_examples
from marksheet.stats.intervals import wilson
from marksheet.stats.metrics import (
    COST,
    KS,
    NEGATIVE_LIKELIHOOD_RATIO,
    POSITIVE_LIKELIHOOD_RATIO,
    SECTION_METRICS,
    metrics_of,
    the_metric,
)
from marksheet.stats.paired import paired_overall, paired_per_class
from marksheet.stats.performance import measure
from marksheet.stats.requested_scores import ScoreRequest
from marksheet.stats.strata import Stratum
from marksheet.stats.tally import Pairs
from marksheet.stats.unpaired import at_their_mix, by_their_intervals

import known_models as known

LEAST_COVERAGE = 0.92
TRIALS = int(os.environ.get("TRIALS", "1000"))
# Where there is no formula for them, the true values are those of a sample this large.
POPULATION = 400_000


class Setting(NamedTuple):
    name: str
    details: object
    sample: Callable  # from a random generator, the two models' tallies or scores
    population: Callable  # the same, for a sample so large that its values are the true ones
    intervals: Callable  # of the two models on one sample, and of the second on another


def of_tallies(ours, theirs, before):
    now, pairs = measure(ours.merged(), {}), Pairs(ours, theirs)
    yield "one model", now.metrics, {each.name: [of[each] for of in now.classes] for each in metrics_of("class")}
    yield "paired", paired_overall(pairs) | paired_of_examples(pairs), paired_per_class(pairs)
    unpaired = compare(now, measure(before.merged(), {}), None)
    yield "unpaired", unpaired.metrics, unpaired.per_class


def of_ranks(ours, theirs, _):
    yield "one model", of_examples(ours), {}
    yield "paired", paired_of_examples(Pairs(ours, theirs)), {}


def at_a_prevalence(ours, theirs, before, *, prevalence):
    now, other = measure(ours.merged(), {}), measure(theirs.merged(), {})
    if min(ours.support) == 0:
        return
    yield "one model", AtPrevalence.of(now, "0", prevalence).metrics, {}
    comparisons = {
        "paired": compare(now, other, Pairs(ours, theirs)),
        "unpaired": compare(now, measure(before.merged(), {}), None),
    }
    for kind, comparison in comparisons.items():
        yield kind, {each.name: change_in_use(each, comparison, "0", prevalence) for each in IN_USE_METRICS}, {}


def of_scored(ours: Scored, theirs: Scored, before: Scored):
    now, other = ours.estimates, before.estimates
    yield "one model", now, {}
    yield "paired", ours.minus(theirs), {}
    yield "unpaired", {name: by_their_intervals(each, other[name]) for name, each in now.items()}, {}


def of_costs(ours, theirs, before, *, prevalence=None):
    """Among two classes, the first is positive. Among more, missing it is the dearest error."""
    labels = list(ours.labels)
    if min(ours.support) == 0 or min(before.support) == 0:
        return
    request = Request((COST,), None, Prices({}, dict.fromkeys(labels, 1) | {"0": 20}))
    if len(labels) == 2:
        metrics = (COST,) if prevalence else (COST, POSITIVE_LIKELIHOOD_RATIO, NEGATIVE_LIKELIHOOD_RATIO)
        request = Request(metrics, "0", Prices.of_two(TwoPrices(1, 20), "0", labels, None), prevalence)
    now, other, earlier = (request.applied_to(measure(each.merged(), {})) for each in (ours, theirs, before))
    yield "one model", {each.name: now[each] for each in request.metrics}, {}
    for kind, sides in {"paired": (other, Pairs(ours, theirs)), "unpaired": (earlier, None)}.items():
        comparison = compare(now, *sides, request=request)
        yield kind, {each.name: comparison[each] for each in request.metrics}, {}


_POINTS = [
    "recall_at_specificity_0.9",
    "recall_at_specificity_0.99",
    "precision_at_specificity_0.9",
    "specificity_at_recall_0.9",
    "precision_at_recall_0.9",
    "precision_at_flagged_0.1",
    "recall_at_flagged_0.1",
    "lift_at_flagged_0.1",
]
_REQUEST = ScoreRequest((KS, *SECTION_METRICS["diagnostic"][2:], *map(the_metric, _POINTS)))


def of_requested_scores(*models: Scored):
    now, other, before = (_REQUEST.measure(each.ties, each.rows, are_probabilities=True) for each in models)
    compared = [each.name for each in _REQUEST.metrics if each.has_a_direction]
    yield "one model", now, {}
    yield "paired", {name: now[name].minus(other[name], models[0].rows) for name in compared}, {}
    yield "unpaired", {name: by_their_intervals(now[name].estimate, before[name].estimate) for name in compared}, {}


def answers(name, survey, mix, accuracy, their_accuracy, intervals=of_tallies):
    """The classes' recalls differ. Both models' rows have the same mix."""
    errors = np.random.default_rng(len(mix)).uniform(0.5, 1.5, (2, len(mix)))
    recalls = 1 - np.subtract(1, [[accuracy], [their_accuracy]]) * errors / (errors @ mix / sum(mix))[:, None]

    def population(_):
        sides = [known.everyone(known.one_model(mix, each)) for each in recalls]
        return [known.tally_of(each) for each in sides]

    sample = lambda rng: known_rows.answered(rng, survey, mix, *recalls)  # noqa: E731
    return Setting(name, (survey, len(mix), accuracy), sample, population, intervals)


def task(name, make, size, shape, skill, intervals=of_tallies):
    sample, population = (
        partial(make, size=each, setting=shape, skills=[skill, 0.8 * skill]) for each in (size, POPULATION)
    )
    return Setting(name, (size, shape, skill), sample, population, intervals)


def scores(name, make, survey, mix, auc, intervals=of_scored, **more):
    def sample(rng, survey=survey):
        while (
            make is not known_rows.label_scores
            and len(set((rows := known_rows.draw_rows(rng, survey, mix)).actual)) < 2
        ):
            pass
        rows = known_rows.draw_rows(rng, survey, mix) if make is known_rows.label_scores else rows
        return make(rng, rows, mix, np.array([auc, auc - min(0.05, 2 * (1 - auc))]), **more)

    population = partial(sample, survey=Survey(POPULATION * (5 if len(mix) == 2 else 1), 1, has_fixed_mix=True))
    return Setting(name, (survey, mix[:3], len(mix), auc, more), sample, population, intervals)


def _rows(size, **more):
    return Survey(size, 1, **more)


def _skewed(classes, ratio):
    return np.geomspace(1, ratio, classes)


CLUSTERS = [
    Survey(20, 10, likeness=0.5),
    Survey(20, 50, unequal=0.8, likeness=0.2, one_class_each=False),
    Survey(60, 20, likeness=0.05, one_class_each=False),
    Survey(50, 6, unequal=0.8, likeness=0.5, weights="random"),
    Survey(200, 6, unequal=0.8, likeness=0.5),
    Survey(200, 6, unequal=0.8, likeness=0),
]
ALIKE = Survey(20, 10, unequal=0.8, likeness=0.9, one_class_each=False, weights="random")
WEIGHTS = [_rows(100, weights="random"), _rows(1000, weights="random"), _rows(400, weights="class")]
_MODELS = [((1, 2), 0.8, 0.75), ((1, 2), 0.96, 0.92), ((1, 1, 2, 2, 4), 0.85, 0.8)]
_RANKED = [(_rows(210), (1, 20)), (_rows(60), (1, 1)), (_rows(500), (1, 4)), (_rows(3000), (1, 9))]
_binary = known_rows.binary_scores

SETTINGS = [
    *(
        answers("rows", _rows(size), mix, *accuracies)
        for size, mix in ((50, (1, 1)), (500, (1, 19)), (1000, (1, 2)))
        for accuracies in ((0.6, 0.7), (0.9, 0.85), (0.99, 0.96))
    ),
    answers("rows", _rows(300), _skewed(3, 20), 0.95, 0.9),
    answers("rows", _rows(800), _skewed(10, 20), 0.8, 0.85),
    answers("rows", _rows(250), _skewed(10, 1), 0.99, 0.95),
    answers("rows", _rows(6000), _skewed(100, 20), 0.9, 0.88),
    *(
        answers("tiny classes", _rows(size, has_fixed_mix=True), mix, accuracy, accuracy - 0.05)
        for size, mix in ((15, (1, 2, 3, 4, 5)), (215, (100, 100, 1, 2, 3, 4, 5)), (180, (1, 2, 3, 4, 5) * 12))
        for accuracy in (0.7, 0.92)
    ),
    *(answers("clusters", survey, *model) for survey in CLUSTERS for model in _MODELS),
    *(answers("clusters, correlation 0.9", ALIKE, *model) for model in _MODELS),
    *(answers("weights", survey, *model) for survey in WEIGHTS for model in _MODELS),
    *(
        answers("prevalence", survey, (1, 1), *accuracies, partial(at_a_prevalence, prevalence=share))
        for survey in (_rows(100), _rows(1000), CLUSTERS[4])
        for share, accuracies in ((0.01, (0.9, 0.85)), (0.01, (0.92, 0.98)), (0.3, (0.9, 0.85)))
    ),
    task("label sets", known_tasks.label_sets, 100, (4, 0.2, 0.8), 0.6),
    task("label sets", known_tasks.label_sets, 100, (4, 0.2, 0.8), 1.6),
    task("label sets", known_tasks.label_sets, 300, (10, 0.08, 0.5), 1.0),
    task("label sets", known_tasks.label_sets, 300, (10, 0.08, 0.9), 1.8),
    task("label sets", known_tasks.label_sets, 1000, (30, 0.02, 0.5), 1.3),
    task("grades", known_tasks.grades, 50, (5, 1), 1.0),
    task("grades", known_tasks.grades, 200, (5, 0.8), 1.0),
    task("grades", known_tasks.grades, 200, (5, 1), 6.0),
    task("grades", known_tasks.grades, 300, (11, 2), 1.5),
    task("background", known_tasks.with_background, 400, (4, 0.8), 1.0),
    task("background", known_tasks.with_background, 200, (3, 0.4), 2.0),
    task("top-k", known_tasks.top_k, 100, (3, 5), 1.0, of_ranks),
    *(
        scores("scores", _binary, *ranked, auc, spread=spread)
        for ranked in _RANKED
        for auc, spread in ((0.7, 1), (0.9, 2), (0.97, 1), (0.99, 2))
    ),
    *(scores("scores, tied", _binary, *ranked, auc, decimals=1) for ranked in _RANKED[1:3] for auc in (0.75, 0.95)),
    *(scores("scores, overconfident", _binary, *ranked, 0.97, sharpness=2) for ranked in _RANKED[1:3]),
    *(scores("scores, clusters", _binary, survey, (1, 2), auc) for survey in CLUSTERS for auc in (0.75, 0.95)),
    *(scores("scores, weights", _binary, survey, (1, 2), auc) for survey in WEIGHTS for auc in (0.75, 0.95)),
    *(
        scores("scores of many classes", known_rows.class_scores, survey, tuple(mix), auc)
        for survey, mix in (
            (_rows(60), (1, 1, 1)),
            (_rows(600), _skewed(5, 10)),
            (_rows(375, has_fixed_mix=True), (1,) * 25),
            (_rows(60, has_fixed_mix=True), (1, 2, 3, 4, 5) * 4),
            (_rows(200, has_fixed_mix=True), (1,) * 20),
            (CLUSTERS[4], (1, 2, 3)),
        )
        for auc in (0.75, 0.95)
    ),
    *(
        scores("scores of label sets", known_rows.label_scores, _rows(size), mix, auc)
        for size, mix in ((100, (0.4, 0.3, 0.2)), (400, tuple(np.geomspace(0.4, 0.04, 12))))
        for auc in (0.75, 0.95)
    ),
    *(
        answers(name, survey, *models, intervals=intervals)
        for name, intervals, chosen in (
            ("decisions: counts", of_costs, [((1, 9), 0.9, 0.85), *_MODELS]),
            ("decisions: counts in use", partial(of_costs, prevalence=0.02), _MODELS[:2]),
        )
        for survey in (_rows(100), *WEIGHTS[1:], *CLUSTERS[3:5], _rows(1000))
        for models in chosen
    ),
    *(
        scores(name, known_rows.binary_scores, survey, mix, auc, of_requested_scores, sharpness=1.3, decimals=decimals)
        for name, surveys, decimals in (
            (
                "decisions: scores in clusters or weights",
                [(each, (1, 3)) for each in (*CLUSTERS[3:5], *WEIGHTS[1:])],
                12,
            ),
            ("decisions: tied scores", _RANKED[2:], 1),
            ("decisions: scores", [(_rows(200), (1, 3)), (_rows(2000), (1, 49)), *_RANKED[2:]], 12),
        )
        for survey, mix in surveys
        for auc in (0.75, 0.93)
    ),
]


def coverage(setting, trials=TRIALS):
    """By kind and metric: the share of intervals that held the truth, and their mean width over the ideal.

    The ideal is the width of the middle 95% of the values themselves. A metric's classes are pooled.
    """
    rng, found = np.random.default_rng(0), defaultdict(lambda: defaultdict(list))
    ours, theirs = (_true_values(each, setting) for each in setting.population(np.random.default_rng(1)))
    for (_, before), now in itertools.pairwise(setting.sample(rng) for _ in range(trials + 1)):
        for kind, *results in setting.intervals(*now, before):
            for (name, place), (value, low, high) in _flattened(*results):
                truth = ours.get((name, place), np.nan) - (kind != "one model") * theirs.get((name, place), np.nan)
                if low is not None and not np.isnan(truth):
                    value, high = (np.nan, np.nan) if high is None else (value, high)  # of an infinite ratio
                    found[kind, name][place].append(
                        (low - 1e-9 <= truth and not truth > high + 1e-9, high - low, value)
                    )
    results = {}
    for key, by_class in found.items():
        held, widths, values = zip(*(np.array(each).T for each in by_class.values()), strict=True)
        ideal = sum(np.ptp(np.nanquantile(each, [0.025, 0.975])) for each in values)
        if len(np.concatenate(held)) >= trials / 5 and ideal:
            results[key] = np.concatenate(held).mean(), sum(map(np.nanmean, widths)) / ideal
    return results


def accuracy_at_their_mix(sizes, their_sizes, recalls, their_recalls, trials=TRIALS):
    rng, truth = np.random.default_rng(0), np.average(np.subtract(recalls, their_recalls), weights=their_sizes)
    found = []
    for _ in range(trials):
        counts = np.array([rng.binomial(sizes, recalls), sizes, rng.binomial(their_sizes, their_recalls), their_sizes])
        found.append(at_their_mix([Stratum(*each) for each in counts.T.tolist()], their_sizes).estimate)
    values, lows, highs = np.array(found).T
    return ((lows <= truth) & (truth <= highs)).mean(), (highs - lows).mean() / np.ptp(
        np.quantile(values, [0.025, 0.975])
    )


MIXES = [
    ((180, 20), (100, 100), (0.9, 0.5), (0.95, 0.7)),
    ((490, 10), (250, 250), (0.99, 0.95), (0.95, 0.8)),
    ((100, 100), (180, 20), (0.9, 0.8), (0.95, 0.4)),
    ((10, 20, 40, 80, 160), (160, 80, 40, 20, 10), (0.9,) * 5, (0.8,) * 5),
    ((10,) * 20, (10, 50) * 10, (0.98,) * 20, (0.9,) * 20),
]


def lowest_coverage_of_a_proportion(size):
    """Exact, over every true share in steps of 0.05%."""
    seen, truth = np.arange(size + 1), np.linspace(0, 1, 2001)[1:-1, None]
    low, high = wilson(seen / size, size)
    return (binom.pmf(seen, size, truth) * ((low <= truth) & (truth <= high))).sum(axis=1).min()


def _true_values(model, setting):
    _, *results = next(setting.intervals(model, model, model))
    return {key: each.value for key, each in _flattened(*results) if each.value is not None}


def _flattened(overall, per_class):
    of_classes = (((f"class {name}", at), each) for name, own in per_class.items() for at, each in enumerate(own))
    for key, each in (*(((name, 0), each) for name, each in overall.items()), *of_classes):
        yield key, getattr(each, "estimate", each)


def _coverage_of(number):
    return coverage(SETTINGS[number])


def _print_row(names, results):
    """`results` is by the number of the setting."""
    shares, widths = np.array(list(results.values())).T
    short = ", ".join(f"{at}: {share:.1%}" for at, (share, _) in results.items() if share < LEAST_COVERAGE)
    print(f"| {' | '.join(names)} | {shares.min():.1%} | {np.median(widths):.2f} | {widths.max():.2f} | {short} |")


def main(chosen):
    numbers = [at for at, each in enumerate(SETTINGS) if not chosen or each.name.startswith(chosen)]
    rows = defaultdict(dict)
    with Pool() as pool:
        for number, results in zip(numbers, pool.imap(_coverage_of, numbers), strict=True):
            for key, result in results.items():
                rows[SETTINGS[number].name, *key][number] = result
    rows["other mixes", "unpaired", "accuracy"] = dict(enumerate(itertools.starmap(accuracy_at_their_mix, MIXES)))
    print(f"| settings | interval | metric | lowest coverage | median width | widest | under {LEAST_COVERAGE:.0%} |")
    print("|---|---|---|--:|--:|--:|---|")
    for names, results in rows.items():
        _print_row(names, results)
    print()
    for number in numbers:
        print(f"{number}. {SETTINGS[number].name}: {SETTINGS[number].details}")
    for sizes in (range(1, 20), range(20, 101)):
        lowest = min(map(lowest_coverage_of_a_proportion, sizes))
        print(f"A proportion of {sizes[0]} to {sizes[-1]} examples, exactly: {lowest:.1%} at the lowest.")


if __name__ == "__main__":
    main(tuple(sys.argv[1:]))
