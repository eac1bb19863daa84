"""The keys of a requirement."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import (
    BeforeValidator,
    Field,
    WithJsonSchema,
    model_validator,
)

from marksheet.config.decisions import Point
from marksheet.config.values import (
    ConfigModel,
    FiniteFloat,
    NonEmptyText,
    Rule,
    crossing_name,
)
from marksheet.errors import percent_hint, suggestion
from marksheet.stats.metrics import (
    AT_A_POINT,
    FAIRNESS_RATES,
    LIFT,
    METRICS,
    PSI,
    Metric,
    metric_at,
    metric_named,
    the_metric,
)

METRIC_NAMES = [name for metric in METRICS.values() for name in (metric.name, *metric.other_names)]
A_METRIC = {"type": "string", "anyOf": [{"enum": METRIC_NAMES}, {"pattern": "^top_[1-9][0-9]*_accuracy$|_at_"}]}


class Gate(ConfigModel):
    metric: Annotated[str, WithJsonSchema(A_METRIC)]
    label: NonEmptyText | None = Field(
        None, alias="class", description="Without it, a per-class requirement covers every class."
    )
    slice: Annotated[
        NonEmptyText | None, BeforeValidator(crossing_name, json_schema_input_type=NonEmptyText | list[NonEmptyText])
    ] = Field(None, description="A column or crossing of `slices`: the requirement must hold in each of its groups.")
    at: Point | None = Field(None, description="Judge the positive class at this operating point.")
    min: FiniteFloat | None = Field(None, description="The lowest value that passes.")
    max: FiniteFloat | None = Field(None, description="The highest value that passes.")
    max_drop: FiniteFloat | None = Field(None, description="The largest worsening from the baseline that passes.")
    min_ratio: FiniteFloat | None = Field(
        None, gt=0, description="The lowest ratio to the reference group that passes."
    )
    max_ratio: FiniteFloat | None = Field(
        None, gt=0, description="The highest ratio to the reference group that passes."
    )
    no_clear_drop: bool = Field(False, description="Fail on a statistically significant worsening.")
    sure: bool = Field(False, description="Pass only if the whole 95% confidence interval meets the limit.")

    @property
    def rules(self) -> list[tuple[Rule, float | None]]:
        limits: dict[Rule, float | None] = {"min": self.min, "max": self.max, "max_drop": self.max_drop}
        rules: list[tuple[Rule, float | None]] = [item for item in limits.items() if item[1] is not None]
        return [*rules, ("no_clear_drop", None)] if self.no_clear_drop else rules

    @property
    def ratio_rules(self) -> list[tuple[Rule, float]]:
        """Limits on the metric's ratio to the reference group's."""
        limits: dict[Rule, float | None] = {"min": self.min_ratio, "max": self.max_ratio}
        return [(rule, limit) for rule, limit in limits.items() if limit is not None]

    @property
    def measured(self) -> Metric:
        metric = the_metric(self.metric)
        return metric_at(metric, self.at.target) if self.at else metric

    @property
    def compares(self) -> bool:
        return self.max_drop is not None or self.no_clear_drop

    @property
    def needs_a_baseline(self) -> bool:
        return self.compares or self.measured is PSI

    @property
    def is_diagnostic(self) -> bool:
        """Whether the metric has a name that, among two classes, is the positive one's."""
        return self.metric in ("sensitivity", "specificity", "ppv", "npv")

    @model_validator(mode="after")
    def _can_be_evaluated(self) -> Self:
        if (metric := metric_named(self.metric)) is None:
            raise ValueError(f"{self.metric!r} is not a metric. {suggestion(self.metric, METRIC_NAMES)}")
        if not (self.rules or self.ratio_rules):
            raise ValueError("a requirement needs min, max, max_drop or no_clear_drop: true")
        self._check_ratios(metric)
        if metric is PSI and (self.min is not None or self.compares):
            raise ValueError("psi is already a distance from the baseline, so it takes only max")
        if self.at and (metric not in AT_A_POINT or metric.name == self.at.choice[0]):
            others = ", ".join(each.name for each in AT_A_POINT if each.name != self.at.choice[0])
            raise ValueError(f"at a fixed {self.at.choice[0]}, the metric must be one of {others}")
        if metric is LIFT and not self.at:
            raise ValueError("lift needs an operating point, such as `at: {flagged: 0.1}`")
        if self.slice is not None and (point := self.measured.at) and point.is_a_count:
            raise ValueError("a number of flags does not divide among groups, so give `flagged` as a share")
        if self.compares and not metric.has_a_direction:
            raise ValueError(f"{self.metric} is best at a value in between, so it takes only min and max")
        if self.label is not None and metric.level != "class" and not self.measured.at:
            raise ValueError(f"{self.metric} is not a per-class metric, so it takes no class")
        if self.no_clear_drop and not metric.is_testable:
            raise ValueError(f"there is no test for a significant drop in {self.metric}. Use max_drop")
        if self.sure and not metric.is_testable:
            raise ValueError(f"{self.metric} has no confidence interval, so a requirement on it cannot be `sure`")
        if self.sure and self.rules == [("no_clear_drop", None)]:
            raise ValueError("`sure` needs a limit to meet. Add min, max or max_drop")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("min is above max, so the requirement could never pass")
        for rule, limit in self.rules:
            low, high = (0, metric.highest - metric.lowest) if rule == "max_drop" else (metric.lowest, metric.highest)
            if limit is not None and not low <= limit <= high:
                raise ValueError(
                    f"{rule} is {limit:g}, but for {self.metric} it lies from {low} to {high}" + percent_hint(limit)
                )
        if self.max_drop == metric.highest - metric.lowest:
            raise ValueError(
                f"max_drop is {self.max_drop:g}, so the requirement could never fail. For one point, write 0.01"
            )
        return self

    def _check_ratios(self, metric: Metric) -> None:
        if self.rules and metric.is_only_for_ratios:
            raise ValueError(
                f"{self.metric} takes only min_ratio and max_ratio. For a limit, use recall or specificity"
            )
        if self.ratio_rules and (metric not in FAIRNESS_RATES or self.slice is None or self.at):
            names = ", ".join(each.name for each in FAIRNESS_RATES)
            raise ValueError(f"min_ratio and max_ratio need a `slice` from `fairness`, no `at`, and one of {names}")
        if self.min_ratio and self.min_ratio > 1:
            percent = percent_hint(self.min_ratio) * (self.min_ratio > 10)
            raise ValueError(f"min_ratio is above 1, which a group that equals the reference would fail{percent}")
        if self.max_ratio and self.max_ratio < 1:
            raise ValueError("max_ratio is below 1, which a group that equals the reference would fail")


def with_gates(keys: Mapping[str, Any]) -> dict[str, Any]:
    """`requirements` is another name for `gates`."""
    keys = dict(keys)
    if (requirements := keys.pop("requirements", None)) is None:
        return keys
    if keys.get("gates") is not None:
        raise ValueError("`requirements` and `gates` are two names for one list. Keep one of them")
    return keys | {"gates": requirements}
