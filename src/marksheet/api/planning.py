"""plan."""

from dataclasses import dataclass

from marksheet.analysis.planning import SamplePlan, Study, plan_for, planned_metric
from marksheet.document.sample_plan import plan_in_words
from marksheet.render.theme import Appearance
from marksheet.stats.power import USUAL_POWER


@dataclass(frozen=True, repr=False)
class Plan(SamplePlan):
    """How many examples a test needs. It prints as `marksheet plan` does."""

    def __repr__(self) -> str:
        return "\n".join(map(Appearance().wording.plain, plan_in_words(self)))


def plan(
    metric: str,
    expected: float,
    *,
    min: float | None = None,
    max: float | None = None,
    baseline: float | None = None,
    max_drop: float | None = None,
    disagreement: float | None = None,
    power: float = USUAL_POWER,
    prevalence: float | None = None,
    cluster_size: float | None = None,
    correlation: float | None = None,
) -> Plan:
    """How many examples it takes to show that a metric meets a `min` or `max`, or beats a `baseline`.

    `expected` is what you believe its true value to be. With `max_drop`, the aim is to rule out so large a drop.
    """
    aim = min, max, baseline, max_drop, disagreement
    return Plan(
        **vars(plan_for(Study(planned_metric(metric), expected, *aim, power, prevalence, cluster_size, correlation)))
    )
