"""Every key of the config. The descriptions become the JSON Schema that editors show."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    GetPydanticSchema,
    PlainSerializer,
    Tag,
    WithJsonSchema,
    WrapValidator,
    field_validator,
    model_validator,
)

from marksheet import limits
from marksheet.config.values import (
    CROSSED,
    PLACEHOLDER,
    AddedSection,
    InputFormat,
    Labels,
    MatrixOrientation,
    NonEmptyText,
    OutputFormat,
    Rule,
    Scalar,
    SectionName,
    as_list,
    crossing_name,
    is_null,
    one_or_more,
)
from marksheet.errors import percent_hint, suggestion
from marksheet.spelling import USUAL_UNIT, loose_name, text_as_path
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
from marksheet.stats.scores import Target

FiniteFloat = Annotated[float, Field(allow_inf_nan=False)]
_METRIC_NAMES = [name for metric in METRICS.values() for name in (metric.name, *metric.other_names)]
_A_METRIC = {"type": "string", "anyOf": [{"enum": _METRIC_NAMES}, {"pattern": "^top_[1-9][0-9]*_accuracy$|_at_"}]}
_OneOrMoreNumbers = BeforeValidator(one_or_more, json_schema_input_type=int | list[int])
_EdgesOrCount = Annotated[
    Annotated[FiniteFloat, Tag("[number]")]
    | Annotated[list[FiniteFloat], Field(min_length=1, max_length=limits.GROUPS - 1), Tag("[list]")],
    Discriminator(lambda value: "[list]" if isinstance(value, list) else "[number]"),
]
_Path = Annotated[Path, AfterValidator(text_as_path)]
Unset = BeforeValidator(lambda value: None if is_null(value) else value)


class ConfigModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = cls.keys()
        return {key: value for key, value in data.items() if value is not None or key not in keys}

    @classmethod
    def keys(cls) -> list[str]:
        return [each.alias or name for name, each in cls.model_fields.items()]


class File(ConfigModel):
    path: Annotated[list[NonEmptyText], BeforeValidator(as_list, json_schema_input_type=str | list[str])] = Field(
        min_length=1, description="A file, a folder or a glob, or a list of them. `-` is standard input."
    )
    format: InputFormat | None = Field(
        None, description="The format, or the tool whose log it is. Default: by extension."
    )
    matrix: MatrixOrientation | None = Field(None, description="The file is a confusion matrix, laid out in this way.")
    sheet: NonEmptyText | None = Field(None, description="The workbook's sheet, by name or position.")
    records: NonEmptyText | None = Field(None, description="The JSON key that holds the records.")
    skip: int = Field(0, ge=0, le=1_000_000_000, description="How many lines, or rows of a sheet, to leave out first.")
    header: bool | None = Field(None, description="Whether the first row names the columns.")
    delimiter: str | None = Field(None, description="The one character between fields, or `tab`.")
    escape: Literal["\\"] | None = Field(None, description="A backslash, where one comes before quotes, as from Spark.")
    decimal: Literal[".", ","] | None = Field(None, description="The scores' decimal mark, where 1,200 leaves it open.")
    repeats: bool = Field(False, description="Each file is one fold or seed.")
    encoding: str = Field("utf-8", description="The text's encoding, such as cp1252 or utf-16.")

    @field_validator("delimiter")
    @classmethod
    def _one_character(cls, delimiter: str) -> str:
        delimiter = "\t" if delimiter in ("tab", r"\t") else delimiter
        if len(delimiter) != 1 or delimiter in '"\r\n':
            raise ValueError("must be one character, such as ';', or tab")
        return delimiter

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, encoding: str) -> str:
        try:
            io.TextIOWrapper(io.BytesIO(), encoding)
        except LookupError:
            raise ValueError(f"{encoding!r} is not an encoding. Usual ones are utf-8, cp1252 and utf-16") from None
        return encoding


@dataclass(frozen=True, eq=False)
class Frame:
    """Rows that are already in Python, where a config file would name a path."""

    data: Any = field(repr=False)  # a data frame, or a dict of columns
    name: str  # what messages call it
    sequences: Mapping[str, Any] = field(default_factory=dict, repr=False)  # more columns, or ones in place of its own
    has_only_scores: bool = False  # so a column with a prediction's usual name is another model's

    @property
    def identity(self) -> tuple[int, ...]:
        return id(self.data), *map(id, self.sequences.values())


FileOrFrame = Annotated[
    File | Frame,
    # Only Python can give a Frame, so the JSON Schema and the messages speak of files alone.
    GetPydanticSchema(lambda _, handler: handler(File)),
    WrapValidator(lambda value, as_file: value if isinstance(value, Frame) else as_file(value)),
    BeforeValidator(
        lambda value: {"path": value} if isinstance(value, str | list) else value,
        json_schema_input_type=str | list[str] | File,
    ),
]


def _is_true(value: Any) -> bool:
    return value in ("true", "True", "TRUE")


def _is_false(value: Any) -> bool:
    return value in ("false", "False", "FALSE")


# False turns off the role's usual names. Messages and the JSON Schema treat it as one more name.
_NameOrFalse = Annotated[
    str | Literal[False],
    GetPydanticSchema(lambda _, handler: handler(NonEmptyText)),
    WrapValidator(lambda value, as_name: False if _is_false(value) else as_name(value)),
    PlainSerializer(lambda value: value),
]
# A score has no usual name, so false only undoes the default at the top of the config.
_FalseIsNone = BeforeValidator(lambda value: None if _is_false(value) else value)


class Columns(ConfigModel):
    actual: _NameOrFalse | None = Field(
        None, description="The true class: a column's name, or its position from 1. `false` is no labels yet."
    )
    predicted: _NameOrFalse | None = Field(None, description="The model's prediction.")
    id: _NameOrFalse | None = Field(None, description="Joins the truth, and pairs the rows of two evaluations.")
    count: _NameOrFalse | None = Field(None, description="How many examples the row stands for.")
    cluster: _NameOrFalse | None = Field(None, description="Rows that share a value, as of one patient, are alike.")
    weight: _NameOrFalse | None = Field(None, description="The row's sampling weight, from 0 up.")
    repeat: _NameOrFalse | None = Field(None, description="The row's fold or seed.")
    score: Annotated[NonEmptyText | None, _FalseIsNone] = Field(None, description="The positive class's score.")
    confidence: Annotated[NonEmptyText | None, _FalseIsNone] = Field(
        None, description="How sure the model is of its prediction."
    )
    ranked: Annotated[NonEmptyText | None, _FalseIsNone] = Field(
        None, description="A list of predictions, best first, or `true` where the source's columns are that list."
    )
    class_scores: Annotated[NonEmptyText | dict[NonEmptyText, NonEmptyText] | None, _FalseIsNone] = Field(
        None, description="A pattern such as 'prob_{label}', a map from label to column, or a column of records."
    )

    @property
    def score_records(self) -> str | None:
        """The column of {label, score} records, where `class_scores` names one."""
        return (
            self.class_scores if isinstance(self.class_scores, str) and PLACEHOLDER not in self.class_scores else None
        )

    @property
    def all_are_ranked(self) -> bool:
        return _is_true(self.ranked)


class Abstain(ConfigModel):
    below: FiniteFloat = Field(description="Under this confidence, the prediction is withheld.")
    instead: NonEmptyText | None = Field(
        None, alias="as", description="The class that is given instead. Default: no prediction."
    )


class ExampleOptions(ConfigModel):
    show: Annotated[
        list[NonEmptyText], BeforeValidator(as_list, json_schema_input_type=NonEmptyText | list[NonEmptyText])
    ] = Field([], max_length=limits.SHOWN_COLUMNS, description="The columns to print for each example.")
    top: int = Field(5, ge=1, le=limits.EXAMPLES_OF_A_KIND, description="How many to show for each kind of error.")
    image: NonEmptyText | None = Field(None, description="A column that names each example's picture, inside `images`.")
    images: _Path | None = Field(None, description="The folder of the pictures.")

    @model_validator(mode="after")
    def _pictures_have_a_folder(self) -> Self:
        if (self.image is None) != (self.images is None):
            raise ValueError("give both `image`, the column of file names, and `images`, the folder that they are in")
        return self


def _on_or_off(value: Any) -> Any:
    return {} if _is_true(value) else None if _is_false(value) or is_null(value) else value


class Recode(ConfigModel):
    actual: dict[Scalar, Scalar] = {}
    predicted: dict[Scalar, Scalar] = {}


_Price = Annotated[FiniteFloat, Field(ge=0)]


class Costs(ConfigModel):
    false_positive: FiniteFloat | None = Field(None, gt=0, description="The cost of one false alarm.")
    false_negative: FiniteFloat | None = Field(None, gt=0, description="The cost of one miss.")
    matrix: dict[NonEmptyText, dict[NonEmptyText, _Price]] = Field(
        {}, description="For any number of classes: the cost of each error, by actual and then predicted class."
    )
    default: _Price | None = Field(None, description="The cost of any error that `matrix` does not list.")
    unit: NonEmptyText | None = Field(None, max_length=30, description="A currency's sign, or a word such as minutes.")

    @model_validator(mode="after")
    def _in_one_form(self) -> Self:
        two, many = [self.false_positive, self.false_negative], self.matrix or self.default is not None
        if any(two) if many else not all(two):
            raise ValueError("give either false_positive and false_negative, or a matrix with an optional default")
        if many and not (self.default or any(any(row.values()) for row in self.matrix.values())):
            raise ValueError("every price is 0, so no error would cost anything")
        return self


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


_OneColumn = Annotated[
    SliceColumn,
    BeforeValidator(
        lambda value: value if isinstance(value, dict) else {"column": value},
        json_schema_input_type=NonEmptyText | SliceColumn,
    ),
]
# The columns that together make the groups: one, or several in a crossing.
SliceColumns = Annotated[
    list[_OneColumn],
    Field(min_length=1),
    BeforeValidator(one_or_more, json_schema_input_type=_OneColumn | list[_OneColumn]),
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


_FairnessEntry = Annotated[
    FairnessColumns,
    BeforeValidator(_as_fairness_columns, json_schema_input_type=NonEmptyText | list[_OneColumn] | dict[str, Any]),
]


def name_of(columns: Sequence[SliceColumn]) -> str:
    return CROSSED.join(each.column for each in columns)


def _between_0_and_1(share: float) -> float:
    if not 0 < share < 1:
        raise ValueError(f"must lie between 0 and 1{percent_hint(share)}")
    return share


_Share = Annotated[FiniteFloat, AfterValidator(_between_0_and_1)]


class Point(ConfigModel):
    recall: _Share | None = Field(None, description="The share of the positive class that is found.")
    specificity: _Share | None = Field(None, description="The share of the other class that is not flagged.")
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


class Gate(ConfigModel):
    metric: Annotated[str, WithJsonSchema(_A_METRIC)]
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
            raise ValueError(f"{self.metric!r} is not a metric. {suggestion(self.metric, _METRIC_NAMES)}")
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


_Values = Annotated[
    list[Scalar], Field(min_length=1), BeforeValidator(one_or_more, json_schema_input_type=Scalar | list[Scalar])
]


class ChoosingRows(ConfigModel):
    path: FileOrFrame | None = None
    only: dict[NonEmptyText, _Values] = {}


def _path_and_filter(value: Any) -> Any:
    if not isinstance(value, dict) or not value:
        raise ValueError("must be a column and its value, as in {split: validation}, or {path: validation.csv}")
    return {"path": value.get("path"), "only": {key: each for key, each in value.items() if key != "path"}}


class ThresholdRule(Point):
    precision: _Share | None = Field(None, description="The share of the flags that are right.")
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
_Threshold = Annotated[
    Annotated[FiniteFloat, Tag("[number]")]
    | Annotated[ThresholdRule, Tag("[rule]")]
    | Annotated[dict[NonEmptyText, FiniteFloat], Tag("[map]")],
    Discriminator(_kind_of_threshold),
]


def with_gates(keys: Mapping[str, Any]) -> dict[str, Any]:
    """`requirements` is another name for `gates`."""
    keys = dict(keys)
    if (requirements := keys.pop("requirements", None)) is None:
        return keys
    if keys.get("gates") is not None:
        raise ValueError("`requirements` and `gates` are two names for one list. Keep one of them")
    return keys | {"gates": requirements}


class Settings(ConfigModel):
    """The keys that go on an evaluation, or at the top as the default for all."""

    predictions: FileOrFrame | None = Field(None, description="The prediction file, a glob or a list of shards.")
    truth: Annotated[FileOrFrame | None, Unset] = Field(None, description="A second source holding the actual class.")
    columns: Columns = Field(default_factory=Columns)
    labels: Labels | None = Field(None, description="The classes in order: a list, or value: display name.")
    unit: NonEmptyText = Field(USUAL_UNIT, max_length=60, description="What prose calls the rows, in the plural.")
    task: Annotated[Literal["multiclass", "multilabel"] | None, Unset] = Field(
        None,
        description="`multilabel` lets an example have any number of labels. Default: that, if the truth is a list.",
    )
    separator: Annotated[str | None, Unset] = Field(
        None, min_length=1, max_length=10, description="Between the labels of a set or ranking."
    )
    duplicate_labels: Annotated[Literal["ignore"] | None, Unset] = Field(
        None, description="`ignore` takes lists for sets even where they look like a tag for each token."
    )
    ordinal: bool = Field(False, description="The `labels` are grades, in order.")
    top_k: Annotated[list[Annotated[int, Field(ge=1, le=limits.CLASSES)]], _OneOrMoreNumbers] = Field(
        [], max_length=20, description="Adds top_K_accuracy for each K."
    )
    background: Annotated[list[NonEmptyText], BeforeValidator(as_list)] = Field(
        [], description="Classes that averages leave out."
    )
    abstain: Annotated[Abstain | None, Unset] = None
    headline: Annotated[str | None, WithJsonSchema(_A_METRIC), Unset] = Field(
        None, description="The metric that leads page one, and decides the verdict and the trend."
    )
    cluster_unit: NonEmptyText | None = Field(
        None, max_length=60, description="What prose calls the clusters, in the plural."
    )
    prevalence: Annotated[_Share | None, Unset] = Field(None, description="The positive class's share in real use.")
    positive: NonEmptyText | None = Field(None, description="The class of interest in a two-class task.")
    only: Annotated[dict[NonEmptyText, _Values] | None, Unset] = Field(
        None, description="Score only the rows with these values: a column's name, then a value or a list."
    )
    extract: Annotated[str | None, Unset] = Field(
        None, min_length=1, description="A pattern whose first group is the predicted class inside a reply."
    )
    recode: Recode = Field(default_factory=Recode, description="Values to replace before they are matched.")
    blank: Annotated[list[Scalar], BeforeValidator(as_list)] = Field([], description="Texts that mean no value.")
    unknown_predictions: Literal["error", "wrong"] = Field("error", description="A prediction outside `labels`.")
    same_examples: Annotated[bool | None, Unset] = Field(
        None, description="Whether every repeat holds the same examples, as seeds do and folds do not."
    )
    padding: Annotated[Literal["drop"] | None, Unset] = Field(
        None, description="`drop` leaves out rows that repeat an earlier one, as a distributed sampler adds."
    )
    partial: bool | None = Field(
        None, description="Score only the ids shared with the truth or baseline. `false` keeps the rest, however many."
    )
    truth_changed: Annotated[Literal["accept"] | None, Unset] = Field(
        None, description="`accept` marks both models against the newer truth, however much of a class it changes."
    )
    row_order: bool = Field(False, description="Pair `truth` by row order even where their ids disagree.")
    slices: Annotated[
        list[SliceColumns], BeforeValidator(one_or_more, json_schema_input_type=_OneColumn | list[SliceColumns])
    ] = Field([], description="Columns to break results down by. An inner list crosses its columns.")
    fairness: Annotated[
        list[_FairnessEntry], BeforeValidator(one_or_more, json_schema_input_type=NonEmptyText | list[_FairnessEntry])
    ] = Field([], description="Slices whose groups are also compared with a reference group.")
    find_segments: Annotated[
        list[_OneColumn], BeforeValidator(one_or_more, json_schema_input_type=_OneColumn | list[_OneColumn])
    ] = Field([], description="Columns to search, alone and in pairs, for where the model is weak.")
    min_group: int = Field(5, ge=0, description="Groups with fewer scored examples are pooled, and never named.")
    threshold: Annotated[_Threshold | None, Unset] = Field(
        None, description="The lowest score that predicts `positive`, a rule that chooses it, or one for each label."
    )
    low_score_is_positive: bool = Field(
        False, description="A low columns.score stands for `positive`, as for anomalies."
    )
    logits: bool = Field(False, description="The scores are logits, to be turned into probabilities.")
    operating_points: Annotated[
        list[Point], BeforeValidator(one_or_more, json_schema_input_type=Point | list[Point])
    ] = Field([], max_length=limits.OPERATING_POINTS, description="Points of the ROC curve to report.")
    costs: Annotated[Costs | None, Unset] = None
    paired: Annotated[bool | None, Unset] = Field(None, description="Overrides whether a comparison is paired.")
    optional: bool = Field(False, description="If the file is absent, say so and go on without it.")
    gates: list[Gate] = Field([], description="The requirements that the model must meet.")
    requirements: list[Gate] = Field([], description="Another name for `gates`.")
    examples: Annotated[
        ExampleOptions | None, BeforeValidator(_on_or_off, json_schema_input_type=ExampleOptions | bool | None)
    ] = Field(None, description="Lets the report name rows. Without it, no id or text reaches any output.")

    @field_validator("headline")
    @classmethod
    def _can_lead(cls, name: str | None) -> str | None:
        if name is None:
            return None
        if (metric := metric_named(name)) is None:
            raise ValueError(f"{name!r} is not a metric. {suggestion(name, _METRIC_NAMES)}")
        if metric is LIFT:
            raise ValueError("lift needs an operating point, as in lift_at_flagged_0.1")
        if metric.is_only_for_ratios:
            raise ValueError(f"{name} is only compared between groups, so it cannot decide a verdict")
        if not metric.has_a_direction:
            raise ValueError(f"{name} is best at a value in between, so it cannot decide a verdict")
        if not metric.is_testable:
            raise ValueError(f"there is no test for a change in {name}, so it cannot decide a verdict")
        return metric.name

    @model_validator(mode="before")
    @classmethod
    def _requirements_are_gates(cls, data: Any) -> Any:
        return with_gates(data) if isinstance(data, dict) else data

    @property
    def has_labels(self) -> bool:
        return self.columns.actual is not False

    @property
    def named_metrics(self) -> list[Metric]:
        """By the headline and the gates."""
        return [*map(the_metric, filter(None, [self.headline])), *(gate.measured for gate in self.gates if gate.rules)]

    @property
    def targets(self) -> list[Target]:
        """The operating points that are listed, and then any others that are named."""
        named = (each.at for each in self.named_metrics if each.at)
        return list(dict.fromkeys([*(each.target for each in self.operating_points), *named]))

    @property
    def one_threshold(self) -> float | None:
        """Where there is not one for each label."""
        if isinstance(self.threshold, ChosenThreshold):
            return self.threshold.threshold
        return None if isinstance(self.threshold, dict | ThresholdRule) else self.threshold

    @property
    def rule(self) -> ThresholdRule | None:
        return self.threshold if isinstance(self.threshold, ThresholdRule) else None

    @property
    def choosing_rows(self) -> ChoosingRows:
        return (self.rule and self.rule.chosen_on) or ChoosingRows.model_construct()

    @property
    def choosing_columns(self) -> dict[str, tuple[str, list[str]]]:
        """Like `only_columns`, for the rows of this source that choose the threshold, and so are never tested."""
        rows = self.choosing_rows
        return {} if rows.path else {f"choosing{index}": each for index, each in enumerate(rows.only.items())}

    @property
    def score_sign(self) -> int:
        """What a score is multiplied by, so that a high one stands for `positive`."""
        return -1 if self.low_score_is_positive else 1

    @property
    def files_are_repeats(self) -> bool:
        return isinstance(self.predictions, File) and self.predictions.repeats

    @property
    def has_repeats(self) -> bool:
        return self.files_are_repeats or bool(self.columns.repeat)

    def groups_by(self, column: str) -> bool:
        """Whether a slice, `find_segments`, `only` or columns.repeat names the column."""
        names = [*(each.column for each in self.group_columns.values()), *(self.only or ()), self.columns.repeat or ""]
        return loose_name(column) in map(loose_name, names)

    @property
    def only_columns(self) -> dict[str, tuple[str, list[str]]]:
        """Each column of `only` and its values, by the role that it is read under."""
        return {f"only{index}": each for index, each in enumerate((self.only or {}).items())}

    @property
    def slices_by_name(self) -> dict[str, list[SliceColumn]]:
        """With those of `fairness`."""
        return {name_of(columns): columns for columns in (*self.slices, *(each.columns for each in self.fairness))}

    @property
    def references(self) -> dict[str, str | None]:
        """For each slice of `fairness`, the group that is named as its reference."""
        return {name_of(each.columns): each.reference for each in self.fairness}

    @property
    def slice_columns(self) -> dict[str, SliceColumn]:
        """The columns that the slices read, each once, by the role that it is read under."""
        columns = [each for columns in self.slices_by_name.values() for each in columns]
        return {f"group{index}": each for index, each in enumerate(columns) if each not in columns[:index]}

    @property
    def segment_columns(self) -> dict[str, SliceColumn]:
        """Likewise for `find_segments`."""
        return {f"group_searched{index}": each for index, each in enumerate(self.find_segments)}

    @property
    def group_columns(self) -> dict[str, SliceColumn]:
        return self.slice_columns | self.segment_columns


class Evaluation(Settings):
    name: NonEmptyText = Field("", description="Default: the file's stem.")
    baseline: NonEmptyText | None = Field(None, description="The name of the evaluation to compare with.")
    facts: dict[NonEmptyText, Annotated[Scalar, Field(max_length=40)]] = Field(
        {}, description="More columns for the ranking, such as {latency: 4 ms}."
    )


class About(ConfigModel):
    summary: str = Field(
        "", max_length=limits.SUMMARY_LENGTH, description="The author's recommendation: Markdown, or a .md file's name."
    )
    author: str = Field("", max_length=100, description="Who wrote the summary, and answers for the report.")
    purpose: str = Field("", description="What the model is for, in Markdown.")
    data: str = Field("", description="What it was tested on.")
    limitations: str = Field("", description="Where the results do not apply.")
    sign_off: Annotated[list[Annotated[NonEmptyText, Field(max_length=100)]], BeforeValidator(as_list)] = Field(
        [], max_length=12, description="The roles that sign. Each gets a line for a name, a date and a signature."
    )
    task: NonEmptyText = Field("classification", description="For a model card, such as text-classification.")
    dataset: Annotated[NonEmptyText | None, Unset] = Field(None, description="For a model card: the test set's id.")


class Acknowledgement(ConfigModel):
    kind: NonEmptyText = Field(description="Of finding, as the JSON names it.")
    reason: NonEmptyText = Field(max_length=500, description="Why it is accepted.")


class Output(ConfigModel):
    dir: _Path = Path("reports")
    formats: Annotated[list[OutputFormat], BeforeValidator(as_list)] = Field(
        ["html", "pdf", "md", "json"], min_length=1
    )
    sections: Annotated[list[SectionName] | None, BeforeValidator(as_list)] = Field(
        None, description="What follows page one. Default: all. An empty list gives a one-page brief."
    )
    add: Annotated[list[AddedSection], BeforeValidator(as_list)] = Field(
        [], description="Sections that a report has only on request."
    )

    @property
    def added(self) -> frozenset[str]:
        """Listing one under `sections` adds it too."""
        return frozenset([*self.add, *(self.sections or ())]).intersection(get_args(AddedSection))


class Theme(ConfigModel):
    logo: Annotated[_Path | None, Unset] = Field(None, description="An SVG, PNG or JPEG file.")
    accent: str = Field("#0b5cad", pattern="^#([0-9a-fA-F]{3}){1,2}$")
    paper: Annotated[Literal["A4", "Letter"], BeforeValidator(lambda paper: str(paper).capitalize())] = "A4"
    templates: Annotated[_Path | None, Unset] = Field(None, description="A folder whose files replace built-in ones.")

    @model_validator(mode="before")
    @classmethod
    def _colour_in_quotes(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("accent", "") is None:
            raise ValueError('accent is empty, as # starts a comment. Put the colour in quotes: "#0b5cad"')
        return data


class Config(Settings):
    """A Marksheet report."""

    title: NonEmptyText = Field("Classifier evaluation", max_length=300)
    language: NonEmptyText = Field("en", description="Of the report: en, de, es, zh, or one that the theme adds.")
    about: About = Field(default_factory=About)
    name: NonEmptyText = Field("", description="The evaluation's name, where there is only one.")
    evaluations: list[Evaluation] = []
    acknowledge: Annotated[
        list[Acknowledgement],
        BeforeValidator(one_or_more, json_schema_input_type=Acknowledgement | list[Acknowledgement]),
    ] = Field([], description="Warnings and notes to move from page one to the sources.")
    output: Output = Field(default_factory=Output)
    theme: Theme = Field(default_factory=Theme)
    history: Annotated[_Path | None, Unset] = Field(None, description="The folder that recorded runs go in.")
    history_name: str | None = Field(
        None, pattern=r"^\w[\w.-]*$", max_length=100, description="This report's folder within the history."
    )

    def candidates_of(self, baseline: Evaluation) -> list[Evaluation]:
        return [each for each in self.evaluations if each.baseline == baseline.name and each is not baseline]

    def is_only_a_baseline(self, evaluation: Evaluation) -> bool:
        return not evaluation.baseline and bool(self.candidates_of(evaluation))
