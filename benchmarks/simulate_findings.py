"""How often each kind of finding is false, and how often it is made when it is true."""

import sys
from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import trials_with_clusters as clustered
from simulate_intervals import ALIKE, CLUSTERS, WEIGHTS

from marksheet.stats.corrections import clear_falls

import trials_of_findings as trials

MOST_FALSE = 0.05


class Scenario(NamedTuple):
    name: str
    trial: Callable
    untrue: object  # the trial's argument under which the finding is false
    true: object
    trials: int  # of the false rate. Power gets a quarter as many


_CALIBRATED = (1, 1)
_TEN = {"mix": (1,) * 10, "size": 1000, "their_recalls": (0.9,) * 10}
_TEN_EQUAL, _ONE_OF_TEN_FELL = (0.9,) * 10, (0.7,) + (0.9,) * 9
_UNEVEN = tuple(1 / np.arange(1, 41))
_SOUND = (0.9, 0.8)
_UNPAIRED = partial(trials.unpaired_verdict, size=1000, their_mix=(70, 30), their_recalls=(0.98, 0.4))

TESTED = [
    Scenario(
        "not_better_than_guessing",
        partial(trials.of_one_model, kind="not_better_than_guessing", mix=(9, 1), size=300),
        (0.85, 0.6),
        (0.85, 0.15),
        600,
    ),
    Scenario(
        "weakest_may_be_unlucky",
        partial(trials.of_one_model, kind="weakest_may_be_unlucky", mix=(1,) * 12, size=600),
        (0.6,) + (0.9,) * 11,
        (0.9,) * 12,
        600,
    ),
    Scenario(
        "metric_fell, answers",
        partial(trials.metric_fell, mix=(7, 3), size=1000, their_recalls=_SOUND, their_auc=0.9),
        (_SOUND, 0.9),
        ((0.86, 0.76), 0.9),
        600,
    ),
    Scenario(
        "metric_fell, scores of few positives",
        partial(trials.metric_fell, mix=(19, 1), size=500, their_recalls=_SOUND, their_auc=0.94),
        (_SOUND, 0.94),
        (_SOUND, 0.76),
        400,
    ),
    *(
        Scenario(kind, partial(trials.of_two_models, kind=kind, **_TEN), _TEN_EQUAL, _ONE_OF_TEN_FELL, 600)
        for kind in ("class_fell", "fell_since_last_run", "no_clear_drop")
    ),
    *(
        Scenario(
            f"{kind}, unpaired",
            partial(trials.of_two_models, kind=kind, is_paired=False, **_TEN),
            _TEN_EQUAL,
            fallen,
            600,
        )
        for kind, fallen in (("metric_fell", (0.85,) * 10), ("class_fell", (0.6,) + (0.9,) * 9))
    ),
    Scenario(
        "class_fell, precision of a rare class",
        partial(trials.of_two_models, kind="class_fell", mix=(99, 1), size=3000, their_recalls=(0.995, 0.8)),
        (0.995, 0.8),
        (0.98, 0.8),
        600,
    ),
    Scenario(
        "no_clear_drop, nightly", partial(trials.nightly_gate_fails, size=1000, their_accuracy=0.9), 0.9, 0.85, 1000
    ),
    *(
        Scenario(f"drift in a month, {name}", partial(trials.drifts, **traffic), 0, shift, 400)
        for name, traffic, shift in (
            ("50 scores", {"size": 50, "their_size": 1000}, 1.0),
            ("100 scores, 100 before", {"size": 100, "their_size": 100}, 1.0),
            ("300 scores", {"size": 300, "their_size": 1000}, 0.5),
            ("5,000 scores in 10 groups", {"size": 5000, "their_size": 5000, "groups": 10}, 0.4),
            ("600 scores in 20 groups", {"size": 600, "their_size": 2000, "groups": 20}, 0.4),
            ("200 of 3 classes", {"size": 200, "their_size": 200, "mix": (1, 3, 6)}, 1.5),
            ("300 of 40 uneven classes", {"size": 300, "their_size": 3000, "mix": _UNEVEN}, 1.3),
        )
    ),
    Scenario("labels_biased", partial(trials.labels_biased, mix=(9, 1), size=2000), (0.6, 0.6), (0.6, 0.72), 1000),
    Scenario(
        "labels_biased, many classes",
        partial(trials.labels_biased, mix=_UNEVEN, size=600),
        (0.9,) * 40,
        (0.6,) + (0.9,) * 39,
        1000,
    ),
    Scenario(
        "behind the leader", partial(trials.behind_the_leader, models=10, size=1000, accuracy=0.85), 0.85, 0.79, 1000
    ),
    Scenario(
        "weak_class",
        partial(trials.of_one_model, kind="weak_class", mix=(9, 1), size=500),
        (0.9, 0.5),
        (0.9, 0.25),
        1000,
    ),
    Scenario(
        "weak_class, twenty classes",
        partial(trials.of_one_model, kind="weak_class", mix=(1,) * 20, size=1000),
        (0.5,) * 20,
        (0.2,) + (0.9,) * 19,
        1000,
    ),
    *(
        Scenario(name, partial(trials.of_one_model, kind="mostly_false_alarms", **test), (0.9, 0.9), (0.8, 0.9), 1000)
        for name, test in (
            ("mostly_false_alarms", {"mix": (9, 1), "size": 500}),
            ("mostly_false_alarms, in use", {"mix": (1, 1), "size": 500, "prevalence": 0.1}),
        )
    ),
    Scenario(
        "class_mix_differs",
        partial(trials.changed_mix, size=1000, their_mix=(7, 3), recalls=_SOUND),
        (7, 3),
        (6, 4),
        2000,
    ),
    Scenario("sure", partial(trials.sure_gate_passes, size=200, limit=0.8), 0.799, 0.88, 600),
    Scenario("group_fell", partial(trials.group_fell, sizes=(300,) * 4, recalls=_SOUND), _SOUND, (0.8, 0.7), 400),
    Scenario(
        "group_fell, tiny groups",
        partial(trials.group_fell, sizes=(200,) + (5,) * 40, recalls=_SOUND),
        _SOUND,
        (0.78, 0.68),
        400,
    ),
    Scenario(
        "group_behind, unequal mixes",
        partial(
            trials.group_behind, sizes=(300,) * 6, positive_shares=(0.3, 0.05, 0.1, 0.2, 0.5, 0.7), recalls=(0.95, 0.7)
        ),
        (0.95, 0.7),
        (0.95, 0.5),
        600,
    ),
    Scenario(
        "group_behind, tiny groups",
        partial(trials.group_behind, sizes=(30, 1000) + (5,) * 40, positive_shares=(0.3,) * 42, recalls=_SOUND),
        _SOUND,
        (0.6, 0.5),
        400,
    ),
    Scenario("miscalibrated", partial(trials.miscalibrated, size=1000, shape=(1, 1)), _CALIBRATED, (1, 1.5), 2000),
    Scenario(
        "miscalibrated, 100 examples", partial(trials.miscalibrated, size=100, shape=(1, 1)), _CALIBRATED, (3, 1), 2000
    ),
    Scenario(
        "miscalibrated, rare events",
        partial(trials.miscalibrated, size=5000, shape=(0.5, 50)),
        _CALIBRATED,
        (0.5, 1),
        2000,
    ),
    Scenario(
        "miscalibrated, rare events to two decimals",
        partial(trials.miscalibrated, size=5000, shape=(0.5, 50), decimals=2),
        _CALIBRATED,
        (0.5, 1),
        2000,
    ),
    Scenario(
        "miscalibrated, confident to two decimals",
        partial(trials.miscalibrated, size=2000, shape=(0.2, 0.2), decimals=2),
        _CALIBRATED,
        (1, 1.5),
        2000,
    ),
    Scenario(
        "verdict, twenty candidates",
        partial(trials.verdict_among_candidates, candidates=20, size=300, accuracy=0.85),
        0.85,
        0.93,
        2000,
    ),
    Scenario("verdict, unpaired, mixes far apart", partial(_UNPAIRED, mix=(90, 10)), (0.98, 0.4), (0.93, 0.3), 600),
    Scenario("verdict, unpaired, mixes near", partial(_UNPAIRED, mix=(73, 27)), (0.98, 0.4), (0.93, 0.3), 2000),
]

# No bound applies to these, as the sentence is true even where the model is sound.
SEEN = [
    Scenario(
        "no_mistakes",
        partial(trials.of_one_model, kind="no_mistakes", mix=(1, 1), size=100),
        (0.97, 0.97),
        (1, 1),
        1000,
    ),
    # So coarse a rounding does make the probabilities wrong: what is stated as 0 comes true about 2.5% of the time.
    Scenario(
        "miscalibrated, one decimal",
        partial(trials.miscalibrated, size=1000, shape=(1, 3), decimals=1),
        _CALIBRATED,
        (0.6, 1),
        2000,
    ),
    Scenario(
        "class_may_have_fallen",
        partial(trials.of_two_models, kind="class_may_have_fallen", mix=(9, 1), size=250, their_recalls=_SOUND),
        _SOUND,
        (0.9, 0.6),
        400,
    ),
    Scenario(
        "class_never_found",
        partial(trials.of_one_model, kind="class_never_found", mix=(19, 1), size=300),
        (0.95, 0.2),
        (0.95, 0.0),
        400,
    ),
]


TRIALS_WITH_CLUSTERS = 500
_SURVEYS = [*CLUSTERS, ALIKE, *WEIGHTS]
WITH_CLUSTERS = {
    clustered.paired: _SURVEYS,
    clustered.unpaired: _SURVEYS,
    clustered.group_behind: _SURVEYS,
    clustered.miscalibrated: _SURVEYS,
    clustered.seeds: [(400, 3, 0), (400, 3, 0.1), (400, 10, 0.1), (2000, 3, 0.2)],
}


def rate(scenario, truth, trials):
    rng = np.random.default_rng(0)
    return np.mean([scenario.trial(rng, truth) for _ in range(trials)])


def power_without_tarone(scenario, trials):
    """On the same samples, with Holm's plain steps: every test counts, as if it could give any p-value."""

    def plain(changes, level):
        return clear_falls([each._replace(least_p=0.0) for each in changes], level)

    with patch("marksheet.analysis.groups.clear_falls", plain):
        return rate(scenario, scenario.true, trials)


def rate_with_clusters(trial, setting, trials, seen=clustered.as_drawn):
    rng = np.random.default_rng(0)
    return np.mean([trial(rng, setting, seen) for _ in range(trials)])


def _row(number):
    scenario = [*TESTED, *SEEN][number]
    fewer = scenario.trials // 4
    false, power = rate(scenario, scenario.untrue, scenario.trials), rate(scenario, scenario.true, fewer)
    plain = f"{power_without_tarone(scenario, fewer):.0%}" if scenario.name.startswith("group") else ""
    return f"| {scenario.name} | {scenario.trials} | {false:.1%} | {power:.0%} | {plain} |"


def _row_with_clusters(trial):
    # The paired test is quick, and so near 5% that it takes more trials to tell.
    trials = TRIALS_WITH_CLUSTERS * (8 if trial is clustered.paired else 1)
    rates = [rate_with_clusters(trial, setting, trials) for setting in WITH_CLUSTERS[trial]]
    fewer = TRIALS_WITH_CLUSTERS // 10
    naive = max(rate_with_clusters(trial, each, fewer, clustered.as_independent) for each in WITH_CLUSTERS[trial])
    return f"| {trial.__name__} | {max(rates):.1%} | {np.median(rates):.1%} | {naive:.0%} |"


def main(chosen):
    """Arguments choose the scenarios whose names start so, or those with "clusters"."""
    numbers = [at for at, each in enumerate([*TESTED, *SEEN]) if not chosen or each.name.startswith(chosen)]
    with Pool() as pool:
        print("| finding | trials | false | power | power without Tarone's rule |\n|---|--:|--:|--:|--:|")
        print(*pool.imap(_row, numbers), sep="\n")
        if not chosen or "clusters" in chosen:
            print("\n| false with clusters | highest | median | taking the rows as independent |\n|---|--:|--:|--:|")
            print(*pool.imap(_row_with_clusters, WITH_CLUSTERS), sep="\n")


if __name__ == "__main__":
    main(tuple(sys.argv[1:]))
