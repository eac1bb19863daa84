"""What all frames share: only the columns in use are handed to DuckDB."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from marksheet.readers.frames.sequences import text_of
from marksheet.readers.typed import TypedTable


class FrameTable(TypedTable):
    _views: list[str]  # the loaded columns, in parts that lie side by side

    @abstractmethod
    def load(self, columns: Sequence[int], may_group: bool) -> None:
        """Make these columns ready for queries. With `may_group`, equal rows may come as one."""

    @abstractmethod
    def _first_values(self, columns: Sequence[int], rows: int) -> list[list[Any]]:
        """For each of the columns, loaded or not."""

    def relation(self) -> str:
        return " POSITIONAL JOIN ".join(self._views)

    def head(self, columns: Sequence[int], rows: int) -> list[tuple[str, ...]]:
        return [tuple(map(text_of, row)) for row in zip(*self._first_values(columns, rows), strict=False)]
