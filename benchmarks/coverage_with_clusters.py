"""How often the 95% ranges hold the truth on clustered and weighted rows, and how wide they are."""

import itertools
import sys
from collections import defaultdict

import known_clusters as clustered
import numpy as np
from known_clusters import Survey

from marksheet.stats.design import CLUSTERED, INDEPENDENT
from marksheet.stats.metrics import ROC_AUC
from marksheet.stats.performance import measure
from marksheet.stats.scores import ScoreSums

import known_models as known
from coverage_of_ranges import LEAST_COVERAGE, listed

TRIALS = 1000


def one_model(rng, survey, mix, recalls):
    truth = true_figures(mix, recalls)
    while True:
        tally = _one_tally(rng, survey, mix, recalls)
        yield _beside(listed(CLUSTERED.overall(tally), CLUSTERED.per_class(tally)), truth)


def paired(rng, survey, mix, recalls, their_recalls):
    truth = _true_changes(mix, recalls, their_recalls)
    while True:
        pairs = _pairs(rng, survey, mix, recalls, their_recalls)
        changes = listed(CLUSTERED.paired_overall(pairs), CLUSTERED.paired_per_class(pairs))
        yield _beside([(name, change.estimate) for name, change in changes], truth)


def unpaired(rng, survey, mix, recalls, their_recalls):
    truth = _true_changes(mix, recalls, their_recalls)
    while True:
        tallies = [_one_tally(rng, survey, mix, each) for each in (recalls, their_recalls)]
        per_class = CLUSTERED.unpaired_per_class(*tallies, tallies[0].labels)
        changes = listed(CLUSTERED.unpaired_overall(*tallies), per_class)
        yield _beside([(name, change.estimate) for name, change in changes], truth)


def one_auc(rng, survey, mix, auc):
    while True:
        rows = _rows_of_both_classes(rng, survey, mix)
        yield [(ROC_AUC.name, 0, _auc(rows, clustered.scores(rows, auc, clustered.noise(rng, rows))), auc)]


def two_aucs(rng, survey, mix, aucs):
    while True:
        rows = _rows_of_both_classes(rng, survey, mix)
        scores = list(map(clustered.scores, [rows] * 2, aucs, clustered.noises(rng, rows, 2)))
        differences = np.subtract(*(clustered.residuals(rows, each)[1] for each in scores))
        variance = (np.bincount(rows.cluster, differences) ** 2).sum()
        freedom = CLUSTERED.effective_sizes(*clustered.tallies_of(rows, 2, rows.actual)).freedom
        change = CLUSTERED.two_aucs(*(_auc(rows, each) for each in scores), variance, freedom)
        yield [(ROC_AUC.name, 0, change.estimate, aucs[0] - aucs[1])]


def in_use(rng, survey, mix, recalls, prevalence):
    found, left_alone = prevalence * recalls[0], (1 - prevalence) * recalls[1]
    truth = (
        found / (found + 1 - prevalence - left_alone),
        left_alone / (left_alone + prevalence - found),
        found + left_alone,
    )
    while True:
        positive = measure(_one_tally(rng, survey, mix, recalls), {}).classes[0]
        precision = CLUSTERED.predictive_value(prevalence, positive.metrics["recall"], positive.false_alarm_rate)
        npv = CLUSTERED.predictive_value(1 - prevalence, positive.metrics["specificity"], positive.miss_rate)
        accuracy = CLUSTERED.mixture(
            prevalence, positive.metrics["recall"], 1 - prevalence, positive.metrics["specificity"]
        )
        figures = {"precision": precision, "npv": npv, "accuracy": accuracy}
        yield [(name, 0, figure, true) for (name, figure), true in zip(figures.items(), truth, strict=True)]


SURVEYS = [
    Survey(20, 10, likeness=0.5),
    Survey(20, 10, unequal=0.8, likeness=0.5),
    Survey(20, 50, unequal=0.8, likeness=0.2, one_class_each=False),
    Survey(20, 10, unequal=0.8, likeness=0.9, one_class_each=False, weights="random"),
    Survey(50, 6, unequal=0.8, likeness=0.5, weights="random"),
    Survey(200, 6, unequal=0.8, likeness=0.5),
    Survey(200, 6, unequal=0.8, likeness=0),
    Survey(100, 1, weights="random"),
    Survey(400, 1, weights="class"),
]
_TWO, _FIVE = (1, 2), (1, 1, 2, 2, 4)
_MODELS = [(_TWO, (0.75, 0.85)), (_TWO, (0.95, 0.97)), (_FIVE, (0.7, 0.9, 0.8, 0.85, 0.9))]
_RIVALS = [(_TWO, (0.75, 0.85), (0.7, 0.75)), (_TWO, (0.95, 0.97), (0.85, 0.97)), (_FIVE, (0.8,) * 5, (0.75,) * 5)]
SETTINGS = {
    one_model: [(survey, *model) for survey in SURVEYS for model in _MODELS],
    paired: [(survey, *rivals) for survey in SURVEYS for rivals in _RIVALS],
    unpaired: [(survey, *rivals) for survey in SURVEYS for rivals in _RIVALS[:2]],
    one_auc: [(survey, _TWO, auc) for survey in SURVEYS for auc in (0.7, 0.9, 0.98)],
    two_aucs: [(survey, _TWO, aucs) for survey in SURVEYS for aucs in ((0.75, 0.7), (0.97, 0.9))],
    in_use: [(survey, (1, 1), (0.9, 0.85), prevalence) for survey in SURVEYS for prevalence in (0.01, 0.3)],
}


def coverage(simulation, setting, trials):
    """For each metric: the share of ranges that held the truth, and their mean width over the width needed.

    The width needed is that which holds the middle 95% of the values themselves.
    """
    found = defaultdict(lambda: defaultdict(list))
    for trial in itertools.islice(simulation(np.random.default_rng(0), *setting), trials):
        for name, place, (value, low, high), truth in trial:
            if low is not None:
                found[name][place].append((low <= truth <= high, high - low, value))
    results = {}
    for name, by_class in found.items():
        held, widths, values = zip(*(np.array(each).T for each in by_class.values()), strict=True)
        needed = sum(np.ptp(np.quantile(each, [0.025, 0.975])) for each in values)
        if len(np.concatenate(held)) >= trials / 5 and needed:
            results[name] = np.concatenate(held).mean(), sum(each.mean() for each in widths) / needed
    return results


def true_figures(mix, recalls):
    everyone = known.tally_of(known.everyone(known.one_model(mix, recalls)))
    figures = listed(INDEPENDENT.overall(everyone), INDEPENDENT.per_class(everyone))
    return {key: each.value for key, each in _keyed(figures)}


def _true_changes(mix, recalls, their_recalls):
    theirs = true_figures(mix, their_recalls)
    return {key: value - theirs[key] for key, value in true_figures(mix, recalls).items()}


def _keyed(figures):
    """By the metric's name and the class."""
    by_name = itertools.groupby(figures, key=lambda each: each[0])
    return [((name, place), figure) for name, own in by_name for place, (_, figure) in enumerate(own)]


def _one_tally(rng, survey, mix, recalls):
    rows = clustered.draw_rows(rng, survey, mix)
    return clustered.tallies_of(rows, len(mix), clustered.answers(rng, rows, recalls, clustered.noise(rng, rows)))[0]


def _pairs(rng, survey, mix, *recalls):
    rows = clustered.draw_rows(rng, survey, mix)
    models = map(clustered.answers, [rng] * 2, [rows] * 2, recalls, clustered.noises(rng, rows, 2))
    return clustered.pairs_of(rows, len(mix), *models)


def _rows_of_both_classes(rng, survey, mix):
    while len(set((rows := clustered.draw_rows(rng, survey, mix)).actual)) < 2:
        pass
    return rows


def _auc(rows, score):
    return CLUSTERED.of_scores(ScoreSums({"0": clustered.ranking_of(rows, score)}))[ROC_AUC.name]


def _beside(figures, truth):
    return [(*key, figure, truth[key]) for key, figure in _keyed(figures)]


def report(simulations, chosen):
    print(f"| range | metric | lowest | median | width, median | widest | settings under {LEAST_COVERAGE:.0%} |")
    print("|---|---|--:|--:|--:|--:|---|")
    for simulation, settings in simulations.items():
        if chosen and simulation.__name__ not in chosen:
            continue
        by_metric = defaultdict(dict)
        for number, setting in enumerate(settings):
            for name, result in coverage(simulation, setting, TRIALS).items():
                by_metric[name][number] = result
        for name, results in by_metric.items():
            shares, widths = np.array(list(results.values())).T
            short = ", ".join(f"{at}: {share:.1%}" for at, (share, _) in results.items() if share < LEAST_COVERAGE)
            figures = f"{shares.min():.1%} | {np.median(shares):.1%} | {np.median(widths):.2f} | {widths.max():.2f}"
            print(f"| {simulation.__name__} | {name} | {figures} | {short} |", flush=True)


if __name__ == "__main__":
    report(SETTINGS, sys.argv[1:])
