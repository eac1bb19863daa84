"""Calibration's bands: examples with about the same probability, about as many in each."""

from typing import NamedTuple

from marksheet.sources.database import Database
from marksheet.stats.scores import Band, steady

_MOST_BANDS = 10
_FEWEST_IN_A_BAND = 10


class _Sums(NamedTuple):
    examples: float
    stated: float
    hits: float


class _Pile(NamedTuple):
    """A tie that would fill a band alone."""

    score: float
    examples: float


def bands_of(database: Database, ranked: str, total: float) -> tuple[Band, ...]:
    """From the lowest. `ranked` has a row for each probability: `cut`, `pos` and `neg`, and `tp` and `fp` so far."""
    piles = _piles(database, ranked, total)
    rest = total - sum(pile.examples for pile in piles)
    steps = max(min(_MOST_BANDS - len(piles), rest // _FEWEST_IN_A_BAND), 1)
    scores = [database.bind(pile.score) for pile in piles]
    # Being below, on or above each pile keeps it apart from the scores around it.
    sides = [f"sign(cut - {score})" for score in scores]
    piled = " + ".join(
        ["0", *(f"if(cut < {score}, {pile.examples}, 0)" for score, pile in zip(scores, piles, strict=True))]
    )
    step = f"floor((tp + fp - (pos + neg) / 2 - ({piled})) * {steps} / {max(rest, 1)})"
    rows = database.rows(
        f"""SELECT sum(pos + neg), fsum((pos + neg) * cut), sum(pos) FROM {ranked}
        GROUP BY {", ".join([*sides, step])} ORDER BY min(cut)"""
    )
    bands = _without_small_ones([_Sums(*row) for row in rows])
    return tuple(Band(round(each.examples), steady(each.stated / each.examples), round(each.hits)) for each in bands)


def _piles(database: Database, ranked: str, total: float) -> list[_Pile]:
    """The other rows share the other bands, so each pile makes it easier for the next tie to be one."""
    largest = database.rows(
        f"""SELECT cut, pos + neg AS examples FROM {ranked} WHERE examples >= {_FEWEST_IN_A_BAND}
        ORDER BY examples DESC, cut LIMIT {_MOST_BANDS - 1}"""
    )
    piles: list[_Pile] = []
    for score, examples in largest:
        if examples * (_MOST_BANDS - len(piles)) < total:
            break
        piles.append(_Pile(score, examples))
        total -= examples
    return piles


def _without_small_ones(bands: list[_Sums]) -> list[_Sums]:
    """The smallest band joins its smaller neighbour, until they are few enough and large enough."""
    while len(bands) > 1:
        sizes = [band.examples for band in bands]
        smallest = sizes.index(min(sizes))
        if len(bands) <= _MOST_BANDS and sizes[smallest] >= _FEWEST_IN_A_BAND:
            break
        neighbour = min((at for at in (smallest - 1, smallest + 1) if 0 <= at < len(bands)), key=sizes.__getitem__)
        first = min(smallest, neighbour)
        bands[first : first + 2] = [_Sums(*map(sum, zip(bands[smallest], bands[neighbour], strict=True)))]
    return bands
