"""The kinds of value that a config holds."""

import re
from collections import Counter
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator

from marksheet import limits
from marksheet.errors import percent_hint, quoted
from marksheet.spelling import clean

OutputFormat = Literal["html", "pdf", "md", "json", "junit", "docx", "xlsx", "card", "mistakes", "figures"]
InputFormat = Literal[
    "csv", "jsonl", "json", "parquet", "xlsx", "npy", "arff", "inspect", "lm-eval", "openai-evals", "promptfoo", "weka"
]
MatrixOrientation = Literal["actual_in_rows", "actual_in_columns"]
CROSSED = " × "  # between the columns of a crossing, and between their values
PLACEHOLDER = "{label}"  # in a pattern of column names
AddedSection = Literal["diagnostic", "gains"]
SectionName = Literal[
    "models",
    "results",
    "comparison",
    "examples",
    "groups",
    "fairness",
    "segments",
    "drift",
    "scores",
    "diagnostic",
    "gains",
    "trend",
    "sources",
    "glossary",
    "classes",
]
Rule = Literal["min", "max", "max_drop", "no_clear_drop"]

# Editors see 1, true and null with their YAML types, where Marksheet takes them as typed.
_ANY_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean", "null"]})


def _cleaned(value: Any) -> Any:
    return clean(value or "") if isinstance(value, str | None) else value


Scalar = Annotated[str, BeforeValidator(_cleaned), _ANY_SCALAR]
NonEmptyText = Annotated[str, Field(min_length=1), BeforeValidator(_cleaned), _ANY_SCALAR]


def label_pattern(pattern: str) -> re.Pattern[str]:
    """Its first group is the label."""
    before, _, after = pattern.partition(PLACEHOLDER)
    return re.compile(f"{re.escape(before)}(.+){re.escape(after)}", re.IGNORECASE)


def as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def one_or_more(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def crossing_name(value: Any) -> Any:
    """A gate may name a crossing as `slices` does, by a list."""
    is_crossing = isinstance(value, list) and all(isinstance(column, str) for column in value)
    return CROSSED.join(map(clean, value)) if is_crossing else value


def is_null(value: Any) -> bool:
    return value in ("null", "Null", "NULL", "~")


def _names_by_label(labels: Any) -> Any:
    if isinstance(labels, dict):
        _refuse_repeats(list(labels))
        return {label: name or label for label, name in labels.items()}
    if isinstance(labels, list) and all(isinstance(label, str) for label in labels):
        _refuse_repeats(labels)
        return {label: label for label in labels}
    raise ValueError("must be a list such as [cat, dog], or a map such as {0: Cat, 1: Dog}")


def _refuse_repeats(texts: list[str]) -> None:
    for text, times in Counter(map(clean, texts)).items():
        if times > 1:
            raise ValueError(f"{quoted(text)} is given {times} times. To merge classes, use recode")


def _checked(labels: dict[str, str]) -> dict[str, str]:
    _refuse_repeats(list(labels.values()))
    if not 0 < len(labels) <= limits.CLASSES:
        raise ValueError(f"there are {len(labels):,}; a report takes from 1 to {limits.CLASSES:,} classes")
    longest = max([*labels, *labels.values()], key=len)
    if len(longest) > limits.LABEL_LENGTH:
        raise ValueError(f"{quoted(longest)} is longer than the limit of {limits.LABEL_LENGTH} characters")
    return labels


Labels = Annotated[
    dict[NonEmptyText, NonEmptyText],
    BeforeValidator(_names_by_label, json_schema_input_type=list[NonEmptyText] | dict[str, NonEmptyText]),
    AfterValidator(_checked),
]


FiniteFloat = Annotated[float, Field(allow_inf_nan=False)]


def is_true(value: Any) -> bool:
    return value in ("true", "True", "TRUE")


def is_false(value: Any) -> bool:
    return value in ("false", "False", "FALSE")


def _between_0_and_1(share: float) -> float:
    if not 0 < share < 1:
        raise ValueError(f"must lie between 0 and 1{percent_hint(share)}")
    return share


Share = Annotated[FiniteFloat, AfterValidator(_between_0_and_1)]


OnlyValues = Annotated[
    list[Scalar], Field(min_length=1), BeforeValidator(one_or_more, json_schema_input_type=Scalar | list[Scalar])
]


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
