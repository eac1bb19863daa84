"""`columns.ranked`: each row's answers, best first."""

from marksheet.config.schema import Evaluation
from marksheet.counting.lists import Lists, labels_have_brackets
from marksheet.counting.matching import Matching
from marksheet.errors import MarksheetError
from marksheet.sources.source import Source

RANK_TYPE = "STRUCT(first INTEGER, last INTEGER)"  # the places that the true class shares with any that tie


class RankedAnswers:
    def __init__(self, source: Source, table: str, settings: Evaluation) -> None:
        self._database, self._table, self._settings = source.database, table, settings
        where, labels = source.where("ranked"), list(settings.labels or ())
        has_brackets = labels_have_brackets(source.database, table, ["ranked"], settings)
        self._lists = Lists(source.database, table, "ranked", where, settings.separator, labels, has_brackets)
        if settings.top_k and (longest := self._lists.longest) < max(settings.top_k):
            raise MarksheetError(
                f"{where} ranks at most {longest:,} classes in a row, too few for top_k: {max(settings.top_k):,}."
            )

    def predict(self) -> None:
        """Add the first of each as the column `predicted`."""
        database, values = self._database, self._lists.values
        first = database.lookup(f"({self._lists.items})[1]", {item: place for place, item in enumerate(values, 1)})
        database.rows(f"ALTER TABLE {self._table} ADD COLUMN predicted VARCHAR")
        texts = f"{database.bind(list(values.values()))}::VARCHAR[]"
        database.rows(f"UPDATE {self._table} SET predicted = coalesce(({texts})[{first}], '')")

    def add_ranks(self, matching: Matching, actual: str) -> None:
        """Add the column `truth_rank`. `actual` is SQL for the row's class."""
        classes = matching.positions_of(self._lists.values.values(), self._settings)
        by_item = {item: classes[value] for item, value in self._lists.values.items() if value in classes}
        rank = f"if({actual} IS NULL, NULL, list_position({self._lists.positions(by_item)}, {actual}))"
        self._database.rows(f"ALTER TABLE {self._table} ADD COLUMN truth_rank {RANK_TYPE}")
        self._database.rows(
            f"UPDATE {self._table} SET truth_rank = list_transform([{rank}], lambda place: (place, place))[1]"
        )
