"""A quick, lenient test of very many segments at once, to choose the few that get the exact one."""

from collections.abc import Mapping
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from marksheet.stats.cluster_totals import sum_by
from marksheet.stats.estimates import Flags, Floats, Integers, ratio

Segment = tuple[tuple[int, int], ...]  # each column's position, with the code of its value. () is the whole
# In standard errors. The normal curve can fall this far short of the exact test, or of one in clusters.
_LENIENCY = 0.75
_CODES = 2**16


class LossCells(NamedTuple):
    """Sums for each combination of some columns' codes, a stratum and a loss that occurs."""

    codes: Integers  # by column
    stratum: Integers
    loss: Integers  # 1 for an error
    n: Floats
    weight: Floats
    squares: Floats

    def where(self, is_kept: Flags) -> "LossCells":
        return LossCells._make(each[..., is_kept] for each in self)


class Screened(NamedTuple):
    segment: Segment
    excess: float  # its loss, beyond what the same mix of strata has among all
    z: float  # against the rest
    z_in_parents: tuple[float, ...]  # for a pair: against the rest of each of its two values


class _Sums(NamedTuple):
    """For each segment and stratum that occur together."""

    key: Integers  # of both, in order
    n: Floats
    weight: Floats
    squares: Floats
    loss: Floats
    loss_squared: Floats


def least_z(level: float) -> float:
    """For a segment to be worth a two-sided test at this level."""
    return -NormalDist().inv_cdf(level / 2) - _LENIENCY


def screen(cells: Mapping[tuple[int, ...], LossCells], fewest: int, worth: float) -> tuple[int, list[Screened]]:
    """How many segments have the `fewest` examples and are not the whole, and those of them whose z is over `worth`."""
    strata = int(cells[()].stratum.max(initial=0)) + 1
    sums = {columns: _summed(each, strata) for columns, each in cells.items()}
    candidates, found = 0, []
    for columns, own in sums.items():
        key, stratum = np.divmod(own.key, strata)
        keys, of = np.unique(key, return_inverse=True)
        size = np.bincount(of, own.n)
        is_candidate = (size >= max(fewest, 1)) & (size < sums[()].n.sum())
        candidates += int(is_candidate.sum())
        excess, z = _against(own, of, sums[()], stratum)
        if not len(chosen := np.flatnonzero(is_candidate & (z > worth))):
            continue
        codes = np.unravel_index(key, [_CODES] * len(columns))
        in_parents = [
            _against(own, of, sums[column,], code * strata + stratum)[1]
            for column, code in zip(columns, codes, strict=True)
            if len(columns) > 1
        ]
        for at in chosen:
            segment = tuple(zip(columns, map(int, np.unravel_index(keys[at], [_CODES] * len(columns))), strict=True))
            found.append(
                Screened(
                    segment, float(f"{excess[at]:.9g}"), float(z[at]), tuple(float(each[at]) for each in in_parents)
                )
            )
    return candidates, found


def _summed(cells: LossCells, strata: int) -> _Sums:
    key = np.zeros_like(cells.stratum, dtype=np.int64)
    for codes in cells.codes:
        key = key * _CODES + codes
    keys, of = np.unique(key * strata + cells.stratum, return_inverse=True)
    amounts = cells.n, cells.weight, cells.squares, cells.weight * cells.loss, cells.weight * cells.loss**2
    return _Sums(keys, *(sum_by(of, each, len(keys)) for each in amounts))


def _against(own: _Sums, segment: Integers, whole: _Sums, whole_key: Integers) -> tuple[Floats, Floats]:
    """Each segment's excess and z, within strata as in the Mantel–Haenszel test. Weights count at Kish's size."""
    at = np.searchsorted(whole.key, whole_key)
    mean, mean_square, share = (
        np.nan_to_num(ratio(each, whole.weight[at])) for each in (whole.loss[at], whole.loss_squared[at], own.weight)
    )
    excess, worth = own.loss - own.weight * mean, np.nan_to_num(ratio(own.weight, own.squares))
    variance = np.bincount(segment, own.weight * worth * (mean_square - mean**2) * (1 - share))
    return sum_by(segment, excess, len(variance)), np.nan_to_num(
        ratio(np.bincount(segment, excess * worth), np.sqrt(variance.clip(0)))
    )
