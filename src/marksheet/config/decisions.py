"""The keys of costs, operating points and thresholds."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    BeforeValidator,
    Discriminator,
    Field,
    Tag,
    WithJsonSchema,
    model_validator,
)

from marksheet.config.sources import FileOrFrame
from marksheet.config.values import (
    ConfigModel,
    FiniteFloat,
    NonEmptyText,
    OnlyValues,
    Share,
)
from marksheet.stats.scores import Target

_Price = Annotated[FiniteFloat, Field(ge=0)]


class Costs(ConfigModel):
    false_positive: FiniteFloat | None = Field(None, gt=0, description="The cost of one false alarm.")
    false_negative: FiniteFloat | None = Field(None, gt=0, description="The cost of one miss.")
    matrix: dict[NonEmptyText, dict[NonEmptyText, _Price]] = Field(
        {}, description="For any number of classes: the cost of each error, by actual and then predicted class."
    )
    default: _Price | None = Field(None, description="The cost of any error that `matrix` does not list.")
    unit: NonEmptyText | None = Field(None, max_length=30, description="A currency's sign, or a word such as minutes.")
    per: NonEmptyText | None = Field(None, max_length=30, description="The word for one row, as in cost per payment.")

    @model_validator(mode="after")
    def _in_one_form(self) -> Self:
        two, many = [self.false_positive, self.false_negative], self.matrix or self.default is not None
        if any(two) if many else not all(two):
            raise ValueError("give either false_positive and false_negative, or a matrix with an optional default")
        if many and not (self.default or any(any(row.values()) for row in self.matrix.values())):
            raise ValueError("every price is 0, so no error would cost anything")
        return self


class Point(ConfigModel):
    recall: Share | None = Field(None, description="The share of the positive class that is found.")
    specificity: Share | None = Field(None, description="The share of the other class that is not flagged.")
    flagged: FiniteFloat | None = Field(
        None, gt=0, description="The share of the examples that are flagged or, from 1 up, their number."
    )

    choices: ClassVar[tuple[str, ...]] = ("recall", "specificity", "flagged")

    @property
    def choice(self) -> tuple[str, Any]:
        """The one key that is given, and its value."""
        return next((key, getattr(self, key)) for key in self.choices if getattr(self, key) is not None)

    @property
    def target(self) -> Target:
        return Target.of(*self.choice)

    @model_validator(mode="after")
    def _has_one_choice(self) -> Self:
        if sum(getattr(self, key) is not None for key in self.choices) != 1:
            raise ValueError(f"give exactly one of {', '.join(self.choices)}")
        if self.flagged and self.flagged > 1 and not self.flagged.is_integer():
            raise ValueError("flagged is a share under 1, or a whole number of examples")
        return self


class ChoosingRows(ConfigModel):
    path: FileOrFrame | None = None
    only: dict[NonEmptyText, OnlyValues] = Field({})


def _path_and_filter(value: Any) -> Any:
    if not isinstance(value, dict) or not value:
        raise ValueError("must be a column and its value, as in {split: validation}, or {path: validation.csv}")
    return {"path": value.get("path"), "only": {key: each for key, each in value.items() if key != "path"}}


class ThresholdRule(Point):
    precision: Share | None = Field(None, description="The share of the flags that are right.")
    best: Literal["cost", "f1", "youden"] | None = Field(
        None, description="The lowest cost, or the highest F1 or Youden's J."
    )
    sure: bool = Field(False, description="The recall or specificity must hold with one-sided 95% confidence.")
    chosen_on: Annotated[ChoosingRows | None, BeforeValidator(_path_and_filter), WithJsonSchema({"type": "object"})] = (
        Field(None, description="The rows that choose, and are not tested: a column and its value, or {path: FILE}.")
    )

    choices = (*Point.choices, "precision", "best")

    @model_validator(mode="after")
    def _can_be_sure(self) -> Self:
        if self.sure and not (self.recall or self.specificity):
            raise ValueError("`sure` goes with recall or specificity")
        return self


class ChosenThreshold(ThresholdRule):
    """A rule, once it has been applied."""

    threshold: float
    rows: int
    sha256: str | None = None  # of a file that it was chosen on


def _is_a_number(value: Any) -> bool:
    return isinstance(value, str) and value.lstrip("+-.")[:1].isdigit()


def _kind_of_threshold(value: Any) -> str:
    """A map is by label, unless it has the shape of a rule."""
    if not isinstance(value, dict):
        return "[number]"
    has_an_option = any(not _is_a_number(value[key]) for key in value.keys() & {"chosen_on", "sure", "best"})
    is_a_rule = has_an_option or (len(value) == 1 and value.keys() & ThresholdRule.choices)
    return "[rule]" if is_a_rule else "[map]"


# One number is checked as a number alone, so that a slip in it gets one message.
Threshold = Annotated[
    Annotated[FiniteFloat, Tag("[number]")]
    | Annotated[ThresholdRule, Tag("[rule]")]
    | Annotated[dict[NonEmptyText, FiniteFloat], Tag("[map]")],
    Discriminator(_kind_of_threshold),
]
