"""One trial of each finding where the rows are not independent, and there is nothing to find."""

from dataclasses import replace

import known_rows as clustered
import numpy as np
from known_rows import Rows, Survey
from scipy.special import ndtr

from marksheet.analysis.comparison import compare
from marksheet.analysis.groups import Group, slices_of
from marksheet.analysis.score_report import Calibration
from marksheet.stats.paired import accuracies_differ
from marksheet.stats.performance import measure
from marksheet.stats.scores import CalibrationBin
from marksheet.stats.tally import Pairs

MIX, RECALLS = (1, 2), np.array([0.75, 0.85])


def paired(rng, survey, seen):
    rows = clustered.draw_rows(rng, survey, MIX)
    models = (clustered.answers(rng, rows, RECALLS, each) for each in clustered.noises(rng, rows, 2))
    pairs = Pairs(*map(seen, clustered.tallies_of(rows, 2, *models)))
    return accuracies_differ(pairs)


def unpaired(rng, survey, seen):
    sides = (_measured(seen(_tally(*_answered(rng, survey)))) for _ in range(2))
    return compare(*sides, None).verdict != "unclear"


def group_behind(rng, survey, seen):
    """Each cluster is in one of three groups."""
    rows, said = _answered(rng, survey)
    parts = [rows.cluster % 3 == group for group in range(3)]
    groups = [Group(str(at), _measured(seen(_tally(_some(rows, each), said[each])))) for at, each in enumerate(parts)]
    return bool(slices_of(_measured(seen(_tally(rows, said))), {"group": groups})[0].shortfalls)


def miscalibrated(rng, survey, seen):
    """Five bands, whose probabilities are true."""
    stated = np.array([0.05, 0.2, 0.5, 0.8, 0.95])
    rows = clustered.draw_rows(rng, survey, (1,) * 5)
    _, band = np.unique(rows.actual, return_inverse=True)
    stated, rows = stated[np.unique(rows.actual)], rows._replace(actual=band)
    hits = ndtr(clustered.noise(rng, rows)) < stated[band]
    tally = seen(clustered.tallies_of(rows, len(stated), np.where(hits, band, len(stated)))[0])
    bands = list(map(CalibrationBin, tally.support, stated, tally.tp))
    return Calibration.of(bands, tally if tally.draws else None).is_off


def seeds(rng, setting, seen):
    """Two equally good methods on the same examples. `luck` is the SD of a seed's skill, in margins."""
    examples, count, luck = setting
    first = clustered.draw_rows(rng, Survey(examples, 1), MIX)
    rows = Rows(*(np.tile(each, count) for each in first[:3]), Survey(examples, count, likeness=0.8))
    seed = np.repeat(np.arange(count), examples)
    models = [
        clustered.answers(rng, rows, RECALLS, each + luck * rng.normal(size=count)[seed])
        for each in clustered.noises(rng, rows, 2)
    ]
    tallies = []
    for tally, said in zip(clustered.tallies_of(rows, 2, *models), models, strict=True):
        repeats = {str(at): _tally(first, said[seed == at]) for at in range(count)}
        tallies.append(seen(replace(tally, repeats=repeats, distinct=examples)))
    return _has_verdict(*tallies)


def as_drawn(tally):
    return tally


def as_independent(tally):
    return replace(tally, weight=tally.n.astype(float), draws=None, repeats={}, distinct=None)


def _answered(rng, survey):
    rows = clustered.draw_rows(rng, survey, MIX)
    return rows, clustered.answers(rng, rows, RECALLS, clustered.noise(rng, rows))


def _some(rows, chosen):
    return Rows(*(each[chosen] for each in rows[:3]), rows.survey)


def _tally(rows, said):
    return clustered.tallies_of(rows, 2, said)[0]


def _has_verdict(ours, theirs):
    return compare(measure(ours.merged(), {}), measure(theirs.merged(), {}), Pairs(ours, theirs)).verdict != "unclear"


def _measured(tally):
    return measure(tally, {})
