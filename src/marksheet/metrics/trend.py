"""An evaluation's headline figures over time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from marksheet.metrics.ranges import Figure

HEADLINES = ("accuracy", "balanced_accuracy", "macro_f1")


@dataclass(frozen=True)
class Point:
    date: datetime
    metrics: Mapping[str, Figure]
    test_set_changed: bool  # since the point before
    labels_changed: bool


def thinned(points: Sequence[Point], metric: str, most: int) -> list[int]:
    """Which to draw: the ends, and the lowest and highest of each stretch, so that no dip is lost."""
    if len(points) <= most:
        return list(range(len(points)))
    kept = {0, len(points) - 1}
    size = -(-2 * len(points) // most)
    for start in range(0, len(points), size):
        stretch = sorted(
            range(start, min(start + size, len(points))), key=lambda at: points[at].metrics[metric].value or 0
        )
        kept |= {stretch[0], stretch[-1]}
    return sorted(kept)
