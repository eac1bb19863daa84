"""A Spark DataFrame. Spark groups it by the columns in use, and only those counts come back."""

from collections.abc import Sequence
from typing import Any

from marksheet import limits
from marksheet.config.sources import Frame
from marksheet.errors import MarksheetError, quoted_list
from marksheet.readers.database import Database
from marksheet.readers.frames.sequences import text_of
from marksheet.readers.reader import FrameReader

_KEPT_TYPES = ("boolean", "float", "double", "decimal")  # any other is read as its text


class SparkFrame(FrameReader):
    has_order = False

    def __init__(self, database: Database, frame: Frame) -> None:
        self.database, self.origin = database, frame.name
        if frame.sequences:
            raise MarksheetError(
                f"Spark keeps rows in no fixed order, so {quoted_list(frame.sequences)} must be a column of "
                f"{self.origin}, not a sequence."
            )
        self.names = list(frame.data.columns)
        # By position, as Spark takes a dot or a backtick in a name for syntax.
        self._frame = frame.data.toDF(*(f"c{index}" for index in range(len(self.names))))

    def load(self, columns: Sequence[int], may_group: bool) -> None:
        rows = self._select(columns)
        if may_group:
            rows = rows.groupBy(*rows.columns).count().withColumnRenamed("count", "n")
        fetched = rows.limit(limits.SPARK_ROWS + 1).toArrow()
        if len(fetched) > limits.SPARK_ROWS:
            raise MarksheetError(
                f"{self.origin} has more than {limits.SPARK_ROWS:,} different rows in the columns "
                f"{quoted_list(self.names[column] for column in columns)}, which is the limit for Spark. "
                "Round the scores, leave out any id and set cluster=False, "
                "or write the rows to Parquet and name those files."
            )
        self.is_grouped = may_group
        self._fetched = fetched

    def _frames(self) -> list[Any]:
        return [self._fetched]

    def holds_lists(self, column: int) -> bool:
        return bool(self._frame.dtypes[column][1].startswith("array"))

    def place(self, row: int) -> str:
        return str(self.origin)

    def first_rows(self, columns: Sequence[int], rows: int) -> list[tuple[str, ...]]:
        return [tuple(map(text_of, row)) for row in self._select(columns).limit(rows).collect()]

    def _select(self, columns: Sequence[int]) -> Any:
        types = dict(self._frame.dtypes)
        names = [f"c{column}" for column in columns]
        texts = {
            name: f"to_json({name})" if types[name].startswith("array") else f"CAST({name} AS STRING)" for name in names
        }
        return self._frame.selectExpr(
            *(name if types[name].startswith(_KEPT_TYPES) else f"{texts[name]} AS {name}" for name in names)
        )
