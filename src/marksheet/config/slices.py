"""The keys that put examples into groups."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    Discriminator,
    Field,
    Tag,
    field_validator,
)

from marksheet import limits
from marksheet.config.values import (
    CROSSED,
    ConfigModel,
    FiniteFloat,
    NonEmptyText,
    crossing_name,
    one_or_more,
)

_EdgesOrCount = Annotated[
    Annotated[FiniteFloat, Tag("[number]")]
    | Annotated[list[FiniteFloat], Field(min_length=1, max_length=limits.GROUPS - 1), Tag("[list]")],
    Discriminator(lambda value: "[list]" if isinstance(value, list) else "[number]"),
]


class SliceColumn(ConfigModel):
    column: NonEmptyText
    bins: _EdgesOrCount = Field([], description="The numbers at which a new group starts, or how many quantile bins.")

    @field_validator("bins")
    @classmethod
    def _usable(cls, bins: list[float] | float) -> list[float] | float:
        if not isinstance(bins, list):
            if not (bins.is_integer() and 2 <= bins <= limits.QUANTILE_BINS):
                raise ValueError(
                    f"one number is how many quantile bins to make, from 2 to {limits.QUANTILE_BINS}. "
                    f"For two groups that meet at it, write [{bins:g}]"
                )
        elif any(low >= high for low, high in pairwise(bins)):
            raise ValueError("each number must be above the one before, as in [40, 60]")
        return bins


OneColumn = Annotated[
    SliceColumn,
    BeforeValidator(
        lambda value: value if isinstance(value, dict) else {"column": value},
        json_schema_input_type=NonEmptyText | SliceColumn,
    ),
]
# The columns that together make the groups: one, or several in a crossing.
SliceColumns = Annotated[
    list[OneColumn],
    Field(min_length=1),
    BeforeValidator(one_or_more, json_schema_input_type=OneColumn | list[OneColumn]),
]


class FairnessColumns(ConfigModel):
    columns: SliceColumns = Field(alias="column", description="A column, or a list of them to cross.")
    reference: Annotated[
        NonEmptyText | None, BeforeValidator(crossing_name, json_schema_input_type=NonEmptyText | list[NonEmptyText])
    ] = Field(
        None, description="The group to compare with. Default: that of 30 or more with the highest selection rate."
    )


def _as_fairness_columns(value: Any) -> Any:
    """An entry of `slices`, which may also have a `reference`."""
    if not isinstance(value, dict):
        return {"column": value}
    if "bins" in value:
        column = {key: each for key, each in value.items() if key != "reference"}
        return {"column": column, "reference": value.get("reference")}
    return value


FairnessEntry = Annotated[
    FairnessColumns,
    BeforeValidator(_as_fairness_columns, json_schema_input_type=NonEmptyText | list[OneColumn] | dict[str, Any]),
]


def name_of(columns: Sequence[SliceColumn]) -> str:
    return CROSSED.join(each.column for each in columns)
