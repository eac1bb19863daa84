"""The keys that say where the rows are, and which column holds what."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    GetPydanticSchema,
    PlainSerializer,
    WrapValidator,
    field_validator,
)

from marksheet.config.values import (
    PLACEHOLDER,
    ConfigModel,
    InputFormat,
    MatrixOrientation,
    NonEmptyText,
    as_list,
    is_false,
    is_true,
)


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


# False turns off the role's usual names. Messages and the JSON Schema treat it as one more name.
_NameOrFalse = Annotated[
    str | Literal[False],
    GetPydanticSchema(lambda _, handler: handler(NonEmptyText)),
    WrapValidator(lambda value, as_name: False if is_false(value) else as_name(value)),
    PlainSerializer(lambda value: value),
]
# A score has no usual name, so false only undoes the default at the top of the config.
_FalseIsNone = BeforeValidator(lambda value: None if is_false(value) else value)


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
        return is_true(self.ranked)
