"""Three or more models on the same examples: their order, and which cannot be told from the best."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from string import ascii_letters

from marksheet.analysis.baselines import Model, evaluation_as_baseline
from marksheet.analysis.comparison import Comparison
from marksheet.analysis.report import Leaderboard, LeaderboardEntry
from marksheet.counting.evaluations import FEWEST_RANKED
from marksheet.errors import MarksheetError
from marksheet.stats.corrections import at_level
from marksheet.stats.estimates import LEVEL, Estimate

_DIGITS = 12  # past which two equal estimates may differ, from the order of their sums
MOST_LETTERED = 12  # every pair of these is tested


def rank(models: Mapping[str, Model]) -> Leaderboard | None:
    reports = [model.report for model in models.values()]
    if not all(each.has_labels for each in reports):
        return None
    metric = reports[0].headline
    estimates = {each.name: each.performance[metric] for each in reports if each.shares_headline_with(reports[0])}
    sign = 1 if metric.higher_is_better else -1
    merits = {name: round(sign * each.value, _DIGITS) for name, each in estimates.items() if each.value is not None}
    if len(merits) < max(len(models), FEWEST_RANKED) or any(
        m.counted.settings.paired is False for m in models.values()
    ):
        return None
    leader = models[max(merits, key=merits.__getitem__)]
    places = []
    for name, model in models.items():
        is_behind, gap = False, Estimate(0.0)
        if model is not leader:
            if (comparison := _on_the_same_examples(model, leader)) is None:
                return None
            is_behind = is_behind_the_leader(comparison, len(models))
            gap = at_level(comparison[metric], _level(len(models)))
        ahead = sum(each > merits[name] for each in merits.values())
        places.append(LeaderboardEntry(name, ahead + 1, estimates[name], not is_behind, gap))
    letters = _letters(sorted(places, key=lambda each: each.rank)[:MOST_LETTERED], models)
    return Leaderboard(metric, tuple(replace(each, letters=letters.get(each.name, "")) for each in places))


def is_behind_the_leader(comparison: Comparison, models: int) -> bool:
    metric = comparison.headline
    return comparison.gain(metric) < 0 and comparison[metric].is_clear_at(_level(models))


def _level(models: int) -> float:
    """The leader was picked for being highest, so the correction covers a one-sided test of every ordered pair."""
    return 2 * LEVEL / (models * (models - 1))


def _letters(best_first: Sequence[LeaderboardEntry], models: Mapping[str, Model]) -> dict[str, str]:
    """A compact letter display, by Piepho's (2004) insert-and-absorb: a letter for each largest set of tied models."""
    sets = [frozenset(range(len(best_first)))]
    for (at, better), (to, worse) in combinations(enumerate(best_first), 2):
        if not worse.is_tied_with_best if at == 0 else _differ(better, worse, models):
            split = {part for each in sets for part in ((each - {at}, each - {to}) if {at, to} <= each else (each,))}
            sets = [each for each in split if not any(each < other for other in split)]
    lettered = list(zip(ascii_letters, sorted(sets, key=sorted), strict=False))
    return {
        place.name: "".join(letter for letter, each in lettered if at in each) for at, place in enumerate(best_first)
    }


def _differ(better: LeaderboardEntry, worse: LeaderboardEntry, models: Mapping[str, Model]) -> bool:
    ours, theirs = models[worse.name], models[better.name]
    gap = abs((better.estimate.value or 0) - (worse.estimate.value or 0))
    has_repeats = ours.report.performance.repeats or theirs.report.performance.repeats
    # So wide a gap is significant however the two are correlated, which spares pairing their rows.
    if gap > better.estimate.width + worse.estimate.width and not has_repeats:
        return True
    comparison = _on_the_same_examples(ours, theirs) if gap else None
    return comparison is not None and is_behind_the_leader(comparison, len(models))


def _on_the_same_examples(model: Model, leader: Model) -> Comparison | None:
    ours, theirs = model.report.performance, leader.report.performance
    kinds = [
        (each.counted.settings.background, each.counted.settings.ordinal, each.report.sampling.has_weights)
        for each in (model, leader)
    ]
    if kinds[0] != kinds[1] or ours.examples != theirs.examples:
        return None
    try:
        baseline = evaluation_as_baseline(model, leader)
    except MarksheetError:
        return None  # nobody asked for this comparison, so what stands in its way is no fault
    if baseline.pairing is None or baseline.pairing.truth_changed or baseline.pairing.size < ours.tally.total:
        return None
    return baseline.versus().comparison
