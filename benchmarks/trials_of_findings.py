"""One trial of each kind of finding: draw a sample, run the product's analysis, and say whether it was found."""

from dataclasses import replace
from datetime import datetime
from functools import cache

import known_rows
import numpy as np
from scipy.special import ndtri

from marksheet.analysis.comparison import NIGHTLY_LEVEL, as_nightly, as_rivals, compare
from marksheet.analysis.findings import changes, data, model
from marksheet.analysis.gates import GateResult, Scope, check_gate
from marksheet.analysis.groups import Group, falls_of, slices_of
from marksheet.analysis.leaderboard import is_behind_the_leader
from marksheet.analysis.monitoring import Drift, Labelling
from marksheet.analysis.prevalence import AtPrevalence
from marksheet.analysis.report import BaselineComparison, EvaluationReport, Trend
from marksheet.analysis.score_report import ScoreReport
from marksheet.stats.drift import Distribution, Predictions
from marksheet.stats.estimates import LEVEL
from marksheet.stats.metrics import ACCURACY, RECALL
from marksheet.stats.performance import measure
from marksheet.stats.scores import ScoreSums

import known_models as known


def of_one_model(rng, recalls, *, kind, mix, size, prevalence=None):
    performance = _measured(known.sample(rng, size, known.one_model(mix, recalls)))
    in_use = AtPrevalence.of(performance, "1", prevalence) if prevalence else None
    report = EvaluationReport("model", performance, positive="1", in_use=in_use)
    finders = model.against_guessing, model.ignored_classes, model.unlucky_weakest, model.false_alarms, data.no_mistakes
    return _says(kind, report, *finders)


def metric_fell(rng, recalls_and_auc, *, mix, size, their_recalls, their_auc):
    """The scores are drawn apart from the answers, which gives the three tests the most chances to be wrong."""
    recalls, auc = recalls_and_auc
    counts = known.sample(rng, size, known.two_models(mix, recalls, their_recalls))
    survey = known_rows.Survey(size, 1)
    rows = known_rows.Rows(np.arange(size), np.repeat([1, 0], counts.sum(axis=(1, 2))), np.ones(size), survey)
    scored = known_rows.binary_scores(rng, rows, mix[::-1], (auc, their_auc))
    sides = (
        _measured(counts.sum(axis=other)).with_estimates(each.estimates)
        for other, each in zip((2, 1), scored, strict=True)
    )
    comparison = compare(*sides, known.pairs_of(counts), scored[0].minus(scored[1]))
    return _says("metric_fell", _report(comparison), changes.falls)


def of_two_models(rng, recalls, *, kind, mix, size, their_recalls, is_paired=True):
    if is_paired:
        report = _report(_paired(known.sample(rng, size, known.two_models(mix, recalls, their_recalls))))
    else:
        sides = (_measured(known.sample(rng, size, known.one_model(mix, each))) for each in (recalls, their_recalls))
        report = _report(compare(*sides, None))
    if kind == "no_clear_drop":
        gate = check_gate(GateResult(RECALL, kind, None), [Scope(report.performance, report.versus.comparison)])
        return gate.status == "failed"
    if kind == "fell_since_last_run":
        return _says(kind, replace(report, versus=None, trend=Trend((), report.versus)), changes.fall_since_last_run)
    return _says(kind, report, changes.falls)


def nightly_gate_fails(rng, accuracy, *, size, their_accuracy):
    """Within a month where nothing changed, or else within three nights. Each night is a fresh sample."""

    def night(share):
        return _measured(known.sample(rng, size, known.one_model((1, 1), (share, share))))

    reference, gate = night(their_accuracy), GateResult(ACCURACY, "no_clear_drop", None, level=NIGHTLY_LEVEL)
    nights = (night(accuracy) for _ in range(30 if accuracy == their_accuracy else 3))
    # Only a night that is well below the reference could fail.
    lower = (each for each in nights if each[ACCURACY].high < reference[ACCURACY].value)
    return any(
        check_gate(gate, [Scope(each, as_nightly(compare(each, reference, None)))]).status == "failed" for each in lower
    )


def behind_the_leader(rng, last_accuracy, *, models, size, accuracy):
    """The models share half of what makes an example hard."""
    margins = (rng.normal(size=size) + rng.normal(size=(models, size))) / np.sqrt(2)
    is_right = margins < ndtri([*[accuracy] * (models - 1), last_accuracy])[:, None]
    leader = is_right[is_right.sum(axis=1).argmax()]
    others = is_right if last_accuracy == accuracy else is_right[-1:]
    changed = (((each & ~leader).sum(), (~each & leader).sum()) for each in others)
    return any(is_behind_the_leader(_paired(_with_changes(size, *each)), models) for each in changed)


def changed_mix(rng, mix, *, size, their_mix, recalls):
    sides = (_measured(known.sample(rng, size, known.one_model(each, recalls))) for each in (mix, their_mix))
    return _says("class_mix_differs", _report(compare(*sides, None)), changes.changed_test)


def sure_gate_passes(rng, accuracy, *, size, limit):
    performance = _measured(known.sample(rng, size, known.one_model((1, 1), (accuracy, accuracy))))
    return check_gate(GateResult(ACCURACY, "min", limit, sure=True), [Scope(performance, None)]).status == "passed"


def group_behind(rng, first_recalls, *, sizes, positive_shares, recalls):
    """Every group but the first has `recalls`."""
    tables = [
        known.sample(rng, size, known.one_model((1 - share, share), recalls if index else first_recalls))
        for index, (size, share) in enumerate(zip(sizes, positive_shares, strict=True))
    ]
    whole = _measured(sum(tables))
    groups = [Group(str(index), _measured(table)) for index, table in enumerate(tables)]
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
    scores = ScoreReport(size, ScoreSums(), {}, bins=tuple(bands), thresholds=None)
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
    verdict = compare(*(_measured(known.sample(rng, size, each)) for each in models), None).verdict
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
def _measured(counts):
    return measure(known.tally_of(counts), {})


@_by_counts
def _paired(counts):
    ours, theirs = (_measured(counts.sum(axis=other)) for other in (2, 1))
    return compare(ours, theirs, known.pairs_of(counts))


def drifts(rng, shift, *, size, their_size, mix=None, groups=1):
    """Within a month where nothing changed, or else in one night. Scores are normal, in the reference's deciles."""

    def drawn(n, edges, by=0):
        if mix:
            shares = np.array(mix, dtype=float) * np.exp(by * (np.arange(len(mix)) == 0))
            return rng.multinomial(n, shares / shares.sum())
        return np.bincount(np.searchsorted(edges, rng.normal(by, size=n)), minlength=10)

    def predictions(counts):
        def of(each):
            return Distribution({str(at): int(n) for at, n in enumerate(each) if n}, int(each.sum()), float(each.sum()))

        by_group = {"g": {str(at): Predictions(of(each)) for at, each in enumerate(counts)}} if groups > 1 else {}
        return Predictions(of(sum(counts)), groups=by_group)

    scores = rng.normal(size=(groups, their_size // groups))
    edges = np.quantile(scores, np.arange(1, 10) / 10)
    theirs = predictions(
        [drawn(len(each), edges) if mix else np.bincount(np.searchsorted(edges, each), minlength=10) for each in scores]
    )
    for _ in range(1 if shift else 30):
        ours = predictions([drawn(size // groups, edges, shift) for _ in range(groups)])
        drift = Drift("reference", datetime(2026, 1, 1), ours, theirs, is_paired=False)
        if drift.has_drifted() or any(map(drift.has_drifted, drift.by_group("g").values())):
            return True
    return False


def labels_biased(rng, labelled_shares, *, mix, size):
    counts = rng.multinomial(size, np.divide(mix, sum(mix)))
    labelled = rng.binomial(counts, labelled_shares)
    sides = (
        Distribution({str(at): int(n) for at, n in enumerate(each) if n}, int(each.sum()), float(each.sum()))
        for each in (labelled, counts - labelled)
    )
    return Labelling.of(_measured(np.diag(labelled)), *sides).uneven is not None
