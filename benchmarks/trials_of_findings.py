"""One trial of each kind of finding: draw a sample, run the product's analysis, and say whether it was found."""

from dataclasses import replace
from functools import cache

import numpy as np

from marksheet.analysis.comparison import as_rivals, compare
from marksheet.analysis.findings import changes, model
from marksheet.analysis.gates import GateResult, Scope, check_gate
from marksheet.analysis.groups import Group, falls_of, slices_of
from marksheet.analysis.report import BaselineComparison, EvaluationReport, Trend
from marksheet.analysis.score_report import Calibration, ScoreReport
from marksheet.stats.design import INDEPENDENT, IndependentRows
from marksheet.stats.estimates import LEVEL
from marksheet.stats.metrics import ACCURACY, RECALL
from marksheet.stats.performance import measure
from marksheet.stats.scores import ScoreSums

import known_models as known


class WithoutOverallFigures(IndependentRows):
    """They take most of a trial's time, and no test of a group or a class reads them."""

    overall = staticmethod(lambda tally: {})


_QUICK = WithoutOverallFigures()


def of_one_model(rng, recalls, *, kind, mix, size):
    report = EvaluationReport("model", _measured(known.sample(rng, size, known.one_model(mix, recalls))))
    return _says(kind, report, model.against_guessing, model.ignored_classes, model.unlucky_weakest)


def metric_fell(rng, recalls_and_auc, *, mix, size, their_recalls, their_auc):
    """The scores are drawn apart from the answers, which gives the three tests the most chances to be wrong."""
    recalls, auc = recalls_and_auc
    counts = known.sample(rng, size, known.two_models(mix, recalls, their_recalls))
    negatives, positives = counts.sum(axis=(1, 2))
    scores = known.scores_of(rng, positives, negatives, (auc, their_auc), correlation=0.5)
    sides = [
        _measured(counts.sum(axis=other), _QUICK).with_estimates(
            INDEPENDENT.of_scores(ScoreSums({"1": known.ranking_of(each)}))
        )
        for other, each in zip((2, 1), scores, strict=True)
    ]
    sides = [replace(each, design=INDEPENDENT) for each in sides]
    comparison = compare(*sides, known.pairs_of(counts), auc_variance=known.paired_variance(*scores))
    return _says("metric_fell", _report(comparison), changes.fallen_metrics)


def of_two_models(rng, recalls, *, kind, mix, size, their_recalls):
    report = _report(_paired(known.sample(rng, size, known.two_models(mix, recalls, their_recalls))))
    if kind == "no_clear_drop":
        gate = check_gate(GateResult(RECALL, kind, None), [Scope(report.performance, report.versus.comparison)])
        return gate.status == "failed"
    if kind == "fell_since_last_run":
        return _says(kind, replace(report, versus=None, trend=Trend((), report.versus)), changes.fall_since_last_run)
    return _says(kind, report, changes.fallen_classes)


def sure_gate_passes(rng, accuracy, *, size, limit):
    performance = _measured(known.sample(rng, size, known.one_model((1, 1), (accuracy, accuracy))))
    return check_gate(GateResult(ACCURACY, "min", limit, sure=True), [Scope(performance, None)]).status == "passed"


def group_behind(rng, first_recalls, *, sizes, positive_shares, recalls):
    """Every group but the first has `recalls`."""
    tables = [
        known.sample(rng, size, known.one_model((1 - share, share), recalls if index else first_recalls))
        for index, (size, share) in enumerate(zip(sizes, positive_shares, strict=True))
    ]
    whole = _measured(sum(tables), _QUICK)
    groups = [Group(str(index), _measured(table, _QUICK)) for index, table in enumerate(tables)]
    report = EvaluationReport("model", whole, slices=slices_of(whole, {"group": groups}))
    return _names_a_group(model.groups_behind(report), must_be_first=first_recalls != recalls)


def group_fell(rng, first_recalls, *, sizes, recalls):
    models = [known.two_models((7, 3), each, recalls) for each in (first_recalls, recalls)]
    groups = {str(index): _paired(known.sample(rng, size, models[index > 0])) for index, size in enumerate(sizes)}
    report = _report(groups["0"], groups={"group": groups}, group_falls=falls_of({"group": groups}, LEVEL))
    return _names_a_group(changes.fallen_groups(report), must_be_first=first_recalls != recalls)


def miscalibrated(rng, odds_and_power, *, size, shape, decimals=15):
    """The true chances follow a beta distribution. The stated odds are a multiple of a power of the true odds."""
    chances = rng.beta(*shape, size).clip(1e-9, 1 - 1e-9)
    multiple, power = odds_and_power
    odds = multiple * (chances / (1 - chances)) ** power
    bands = known.bands_of((odds / (1 + odds)).round(decimals), rng.random(size) < chances)
    scores = ScoreReport(size, ScoreSums(), {}, {}, Calibration.of(bands, INDEPENDENT), None)
    report = EvaluationReport("model", _measured(np.eye(2, dtype=np.int64)), scores=scores)
    return _says("miscalibrated", report, model.miscalibration)


def verdict_among_candidates(rng, first_accuracy, *, candidates, size, accuracy):
    """They share the baseline's luck, as they do on one test set."""
    right = rng.binomial(size, accuracy)
    wrong, fixes = size - right, 0.3
    breaks = fixes * (1 - accuracy) / accuracy
    gain = (first_accuracy - accuracy) / (1 - accuracy)
    fixed = rng.binomial(wrong, [fixes + gain] + [fixes] * (candidates - 1))
    changed = zip(fixed, rng.binomial(right, breaks, candidates), strict=True)
    # McNemar's test reads only what was fixed and broken, so the rest is held still, for the cache.
    rivals = as_rivals([_paired(_with_changes(size, *each)) for each in changed])
    return rivals[0].verdict == "better" if gain else any(each.verdict != "unclear" for each in rivals)


def unpaired_verdict(rng, recalls, *, size, mix, their_mix, their_recalls):
    models = known.one_model(mix, recalls), known.one_model(their_mix, their_recalls)
    verdict = compare(*(_measured(known.sample(rng, size, each), _QUICK) for each in models), None).verdict
    return verdict != "unclear" if recalls == their_recalls else verdict == "worse"


def _with_changes(size, fixed, broken):
    counts = np.zeros((2, 2, 2), dtype=np.int64)
    counts[0, 0, 1], counts[0, 1, 0], counts[0, 0, 0] = fixed, broken, size - fixed - broken
    return counts


def _says(kind, report, *finders):
    return any(finding.kind == kind for finder in finders for finding in finder(report))


def _names_a_group(findings, must_be_first):
    return any(finding.slice == "0" or not must_be_first for finding in findings)


def _report(comparison, **of_groups):
    versus = BaselineComparison("baseline", comparison, "id", **of_groups)
    return EvaluationReport("model", comparison.ours, positive="1", versus=versus)


def _by_counts(analyse):
    """Small samples recur, and are analysed once."""
    remembered = cache(lambda cells, shape, *more: analyse(np.reshape(cells, shape), *more))
    return lambda counts, *more: remembered(tuple(counts.flat), counts.shape, *more)


@_by_counts
def _measured(counts, design=INDEPENDENT):
    return measure(known.tally_of(counts), {}, design)


@_by_counts
def _paired(counts):
    ours, theirs = (_measured(counts.sum(axis=other), _QUICK) for other in (2, 1))
    return compare(ours, theirs, known.pairs_of(counts))
