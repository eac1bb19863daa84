"""Where is the model weak, or worse than its baseline, that nobody thought to look?"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import compress
from typing import NamedTuple

from marksheet.config.values import CROSSED
from marksheet.counting.evaluations import EvaluationCounts
from marksheet.counting.groups import crossed
from marksheet.counting.segments import SegmentRows
from marksheet.examples.pairing import Pairing
from marksheet.stats.estimates import LEVEL, Difference
from marksheet.stats.paired import paired_accuracy
from marksheet.stats.performance import ClassPerformance, Performance
from marksheet.stats.power import drop_to_be_seen, gap_to_be_seen
from marksheet.stats.sample import sample_of
from marksheet.stats.screening import Screened, Segment, least_z, screen
from marksheet.stats.strata import Share, Stratum
from marksheet.stats.tally import Pairs
from marksheet.stats.unpaired import by_their_intervals, within_strata

MOST_FOUND = 5
TYPICAL_SHARE = 0.1  # of the test: the segment for which a search says what it would have seen
_MOST_TESTED = 40  # of those that pass the screen


class Contrast(NamedTuple):
    """A segment against other examples or, for a change, against itself in the baseline."""

    difference: Difference  # in the share right
    share: Share
    other_share: float  # at the segment's mix of classes
    unadjusted_share: float
    examples: int
    clusters: int | None
    errors: float  # the segment's errors, or its broken examples, as a share of all
    size: float  # likewise for its examples
    is_of_a_part: bool = False  # all of these leave out its classes that the rest lacks

    @property
    def excess(self) -> float:
        """How many more errors it has than it would at the other share."""
        return (self.other_share - self.share.value) * self.share.whole


class FoundSegment(NamedTuple):
    conditions: tuple[tuple[str, str], ...]  # each column and its value
    of: ClassPerformance | None  # where the weakness is in the recall of this class
    contrast: Contrast

    @property
    def column(self) -> str:
        return CROSSED.join(column for column, _ in self.conditions)

    @property
    def value(self) -> str:
        return crossed([value for _, value in self.conditions])


@dataclass(frozen=True)
class Search:
    candidates: int
    found: tuple[FoundSegment, ...]  # from the largest excess of errors
    visible_gap: float | None  # in a segment of the TYPICAL_SHARE. None where no gap at all would be seen


@dataclass(frozen=True)
class Segments:
    columns: tuple[str, ...]
    weak: Search
    worse: Search | None  # than in the baseline, where the two are paired


Tester = Callable[[Segment, Segment, tuple[Segment, ...]], Contrast | None]


def segments_of(counted: EvaluationCounts, performance: Performance, pairing: Pairing | None) -> Segments:
    rows, fewest = SegmentRows.of(counted.table), counted.settings.min_group
    positive = performance.by_label.get(counted.positive or "")
    worse = _worse(rows.paired(counted.table, pairing), fewest) if pairing else None
    return Segments(tuple(each.name for each in rows.columns), _weak(rows, performance, positive, fewest), worse)


def _weak(rows: SegmentRows, whole: Performance, positive: ClassPerformance | None, fewest: int) -> Search:
    """The misses of a rare positive class would be lost among all errors, so they get a search of their own."""
    cells, strata = (
        dict(rows.cells()),
        {None: None} | ({rows.labels.index(positive.label): positive} if positive and positive.support else {}),
    )
    screens = {
        at: screen(
            {key: each if at is None else each.where(each.stratum == at) for key, each in cells.items()},
            fewest,
            least_z(LEVEL),
        )
        for at in strata
    }
    candidates = sum(count for count, _ in screens.values())
    level, taken, found = LEVEL / max(candidates, 1), list[Segment](), list[FoundSegment]()
    for at, of in strata.items():
        picked = _picked(screens[at][1], partial(_weakness, rows, at), level, fewest, taken)
        found += [FoundSegment(rows.name_of(segment), of, contrast) for segment, contrast in picked]
    size = whole.effective_size
    gap = gap_to_be_seen(whole.wrong / whole.total, TYPICAL_SHARE * size, (1 - TYPICAL_SHARE) * size, level)
    return Search(screens[None][0], _gravest(found), gap)


def _worse(rows: SegmentRows, fewest: int) -> Search:
    cells = dict(rows.cells())
    candidates, screened = screen(cells, fewest, least_z(LEVEL))
    level, whole = LEVEL / max(candidates, 1), cells[()]
    picked = _picked(screened, partial(_worsening, rows), level, fewest, [])
    found = [FoundSegment(rows.name_of(segment), None, contrast) for segment, contrast in picked]
    changed, size = (
        whole.weight[whole.loss != 0].sum() / whole.weight.sum(),
        whole.weight.sum() ** 2 / whole.squares.sum(),
    )
    size = min(size, rows.design.clusters or size)
    return Search(
        candidates, _gravest(found), drop_to_be_seen(changed, TYPICAL_SHARE * size, (1 - TYPICAL_SHARE) * size, level)
    )


def _gravest(found: Sequence[FoundSegment]) -> tuple[FoundSegment, ...]:
    return tuple(sorted(found, key=lambda each: -each.contrast.excess)[:MOST_FOUND])


def _picked(
    screened: Sequence[Screened], tester: Tester, level: float, fewest: int, taken: list[Segment]
) -> Iterator[tuple[Segment, Contrast]]:
    """Each weakness once: a segment must still be weak without those already `taken`, to which it is then added."""
    test, worth, first = cache(tester), least_z(level), len(taken)
    passing = {each.segment: each for each in screened if each.z > worth}

    def is_weak(segment: Segment, within: Segment = (), without: tuple[Segment, ...] = ()) -> bool:
        found = test(segment, within, without)
        return found is not None and found.difference.falls_at(level)

    def stands_out(each: Screened) -> bool:
        """From the rest of any weak value that it is a part of."""
        parents = [((part,), z) for part, z in zip(each.segment, each.z_in_parents, strict=False) if (part,) in passing]
        return all(not is_weak(parent) or (z > worth and is_weak(each.segment, parent)) for parent, z in parents)

    def priority(each: Screened) -> tuple[float, ...]:
        """A pair comes before its values, which may be weak only because of it."""
        inherited = [
            passing[part,].excess
            for part, z in zip(each.segment, each.z_in_parents, strict=False)
            if (part,) in passing and z > worth
        ]
        return -max([each.excess, *inherited]), -len(each.segment), -each.excess

    for each in sorted(sorted(passing.values()), key=priority):
        if len(taken) - first == MOST_FOUND or test.cache_info().currsize >= _MOST_TESTED:
            return
        segment = each.segment
        if segment in taken or not (stands_out(each) and is_weak(segment)):
            continue
        parent = next((other for other in taken if set(other) < set(segment)), ())
        others = tuple(other for other in taken if not set(other) < set(segment))
        contrast = test(segment, (), ())
        if (
            contrast
            and min(contrast.examples, contrast.clusters or fewest) >= fewest
            and is_weak(segment, parent, others)
        ):
            taken.append(segment)
            yield segment, contrast


def _weakness(
    rows: SegmentRows, stratum: int | None, segment: Segment, within: Segment, without: Sequence[Segment]
) -> Contrast | None:
    """Within each actual class, as a group is tested."""
    if not (tallies := rows.tallies(segment, within, without, stratum)):
        return None
    (own,), (rest,) = tallies
    classes, other_classes = (sample_of(each).effective_sizes.jointly for each in (own, rest))
    is_shared = (own.support > 0) & (rest.support > 0)
    if not (shared := list(compress(zip(classes, other_classes, strict=True), is_shared))):
        return None
    share, others = map(Share.pooled, zip(*shared, strict=True))
    total = own.total_weight + rest.total_weight
    return Contrast(
        within_strata([Stratum.of(*each) for each in shared], [ours.whole for ours, _ in shared]),
        share,
        sum(ours.whole * theirs.value for ours, theirs in shared) / share.whole,
        others.value,
        round(own.examples[is_shared].sum()),
        own.clusters,
        (share.whole - share.part) / float(total - own.tp.sum() - rest.tp.sum() or 1),
        share.whole / total,
        is_of_a_part=bool(own.support[~is_shared].any()),
    )


def _worsening(rows: SegmentRows, segment: Segment, within: Segment, without: Sequence[Segment]) -> Contrast | None:
    """It must have dropped, and by more than the rest did. Otherwise a drop overall would be found everywhere."""
    if not (tallies := rows.tallies(segment, within, without)):
        return None
    own, rest = (Pairs(*each) for each in tallies)
    change = paired_accuracy(own)
    beyond = by_their_intervals(change.estimate, paired_accuracy(rest).estimate)
    if change.p_value is None or beyond.p_value is None or beyond.value >= 0:
        return None
    tally, before = own.ours, sample_of(own.theirs.merged()).accuracy.value
    return Contrast(
        change._replace(p_value=max(change.p_value, beyond.p_value)),
        sample_of(tally.merged()).accuracy,
        before,
        before,
        tally.distinct_total,
        tally.clusters,
        own.broken / (own.broken + rest.broken or 1),
        tally.total_weight / (tally.total_weight + rest.ours.total_weight),
    )
