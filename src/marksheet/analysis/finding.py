"""A conclusion as data. Its sentence is in findings.ftl, under its kind and case."""

import itertools
import re
from dataclasses import FrozenInstanceError, dataclass, fields
from typing import Any, ClassVar, Literal, dataclass_transform, get_args

from marksheet.stats.metrics import Metric
from marksheet.stats.performance import ClassPerformance

Severity = Literal["bad", "warning", "note"]
_SEVERITIES = get_args(Severity)
_serial = itertools.count()


@dataclass_transform(kw_only_default=True, frozen_default=True, eq_default=False)
class _Record:
    """Every subclass acts as a frozen dataclass. Generating methods for each would add a twentieth to a small build."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or dataclass would write one
        dataclass(init=False, eq=False, repr=False)(cls)

    def __init__(self, **values: object) -> None:
        vars(self).update({each.name: values.pop(each.name, each.default) for each in fields(self)})
        assert not values, values

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)


class Finding(_Record):
    """A subclass is a kind of finding, and its own fields are the numbers and names that its sentence needs."""

    kind: ClassVar[str]  # the subclass's name, in lower case with underscores
    usual_level: ClassVar[Severity]
    serial: ClassVar[int]

    case: str = ""  # which sentence, where the kind has several
    other_level: Severity | None = None  # where this one is more or less serious than its kind usually is
    evaluation: str | None = None
    metric: Metric | None = None
    of: ClassPerformance | None = None
    slice_column: str | None = None
    slice: str | None = None
    acknowledged: str | None = None  # the config's reason for accepting it

    def __init_subclass__(cls, level: Severity | None = None) -> None:
        """One without a level only holds fields that several kinds share."""
        super().__init_subclass__()
        if level:
            cls.kind = re.sub(r"(?<=.)(?=[A-Z])", "_", cls.__name__).lower()
            cls.usual_level, cls.serial = level, next(_serial)

    @property
    def level(self) -> Severity:
        return self.other_level or self.usual_level

    @property
    def rank(self) -> tuple[int, int]:
        """Lower is more serious. Within a level, the kinds are in the order of definition."""
        return _SEVERITIES.index(self.level), self.serial

    @property
    def facts(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name not in Finding.__annotations__}
