"""The config, and the keys of an evaluation. The descriptions become the JSON Schema that editors show."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from marksheet import limits
from marksheet.config.decisions import ChoosingRows, ChosenThreshold, Costs, Point, Threshold, ThresholdRule
from marksheet.config.requirements import A_METRIC, METRIC_NAMES, Gate, with_gates
from marksheet.config.slices import FairnessEntry, OneColumn, SliceColumn, SliceColumns, name_of
from marksheet.config.sources import Columns, File, FileOrFrame
from marksheet.config.values import (
    AddedSection,
    ConfigModel,
    FiniteFloat,
    Labels,
    NonEmptyText,
    OnlyValues,
    OutputFormat,
    Scalar,
    SectionName,
    Share,
    as_list,
    is_false,
    is_null,
    is_true,
    one_or_more,
)
from marksheet.errors import suggestion
from marksheet.spelling import USUAL_UNIT, loose_name, text_as_path
from marksheet.stats.metrics import (
    LIFT,
    Metric,
    metric_named,
    the_metric,
)
from marksheet.stats.scores import Target

_OneOrMoreNumbers = BeforeValidator(one_or_more, json_schema_input_type=int | list[int])
_Path = Annotated[Path, AfterValidator(text_as_path)]
Unset = BeforeValidator(lambda value: None if is_null(value) else value)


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
    return {} if is_true(value) else None if is_false(value) or is_null(value) else value


class Recode(ConfigModel):
    actual: dict[Scalar, Scalar] = Field({})
    predicted: dict[Scalar, Scalar] = Field({})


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
    headline: Annotated[str | None, WithJsonSchema(A_METRIC), Unset] = Field(
        None, description="The metric that leads page one, and decides the verdict and the trend."
    )
    cluster_unit: NonEmptyText | None = Field(
        None, max_length=60, description="What prose calls the clusters, in the plural."
    )
    prevalence: Annotated[Share | None, Unset] = Field(None, description="The positive class's share in real use.")
    positive: NonEmptyText | None = Field(None, description="The class of interest in a two-class task.")
    only: Annotated[dict[NonEmptyText, OnlyValues] | None, Unset] = Field(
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
        list[SliceColumns], BeforeValidator(one_or_more, json_schema_input_type=OneColumn | list[SliceColumns])
    ] = Field([], description="Columns to break results down by. An inner list crosses its columns.")
    fairness: Annotated[
        list[FairnessEntry], BeforeValidator(one_or_more, json_schema_input_type=NonEmptyText | list[FairnessEntry])
    ] = Field([], description="Slices whose groups are also compared with a reference group.")
    find_segments: Annotated[
        list[OneColumn], BeforeValidator(one_or_more, json_schema_input_type=OneColumn | list[OneColumn])
    ] = Field([], description="Columns to search, alone and in pairs, for where the model is weak.")
    min_group: int = Field(5, ge=0, description="Groups with fewer scored examples are pooled, and never named.")
    threshold: Annotated[Threshold | None, Unset] = Field(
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
            raise ValueError(f"{name!r} is not a metric. {suggestion(name, METRIC_NAMES)}")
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
    evaluations: list[Evaluation] = Field([])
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
