"""A few rows for each kind of mistake. The same input always gives the same few, however many rows it has."""

from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from marksheet.counting.mistakes.shown import Example, ExampleGroup, Examples, Kind
from marksheet.counting.mistakes.table import Mistakes
from marksheet.readers.extra_columns import PICTURE
from marksheet.readers.thumbnails import thumbnail

_MOST_EXAMPLES, _MOST_PICTURES = 600, 200
_CHARACTERS_FETCHED = 2000


class _Chosen(NamedTuple):
    kind: Kind
    actual: int | None
    predicted: int | None
    rows: int
    examples: list[dict[str, Any]]  # each with its `example` and `confidence`


def choose_examples(mistakes: Mistakes, folder: Path) -> Examples:
    options = mistakes.counted.settings.examples
    assert options
    chooser = _Chooser(mistakes, options.top, (_MOST_PICTURES if options.images else _MOST_EXAMPLES) // options.top)
    chosen = [*chooser.changes(), *chooser.doubted()]
    chosen += chooser.by_confusion() if mistakes.rows.task.has_confusion_matrix else chooser.by_label()
    rows = _fetch(mistakes, {each["example"] for group in chosen for each in group.examples})
    picture = cache(partial(thumbnail, folder / options.images)) if options.images else lambda name: None

    def named(classes: int | list[int] | None) -> list[str]:
        places = sorted(classes) if isinstance(classes, list) else [] if classes is None else [classes]
        return [mistakes.names[place] for place in places]

    def filled(example: int, confidence: float | None) -> Example:
        name, repeat, actual, answer, before, change, file, *values = rows[example]
        classes = named(actual), named(answer), named(before)
        return Example(name, repeat, *classes, confidence, values, picture(file), is_broken=change == "broken")

    def label(place: int | None) -> str | None:
        return None if place is None else mistakes.labels[place]

    groups = [
        ExampleGroup(kind, label(actual), label(predicted), n, [filled(**each) for each in examples])
        for kind, actual, predicted, n, examples in chosen
    ]
    return Examples(list(mistakes.values.values()), mistakes.id is None, groups)


class _Chooser:
    def __init__(self, mistakes: Mistakes, top: int, most_groups: int) -> None:
        self._mistakes, self._database, self._top, self._most_groups = mistakes, mistakes.database, top, most_groups
        self._rows = f"(FROM {mistakes.table} WHERE weight > 0)"
        # A row has no place in its source where it has no prediction, or comes from Spark. Its id then decides.
        self._id = "''"
        if mistakes.id and self._database.value(f"SELECT bool_or(place IS NULL) FROM {mistakes.table}"):
            self._rows, self._id = f"(SELECT * EXCLUDE (own) FROM ({mistakes.described(self._rows)}))", "name"

    def changes(self) -> list[_Chosen]:
        if not self._mistakes.has_baseline:
            return []
        return self._surest(f"SELECT *, change AS kind FROM {self._rows} WHERE change NOT NULL")

    def doubted(self) -> list[_Chosen]:
        """Wrong answers of which it is as sure as of its middling right one. Any scale of confidence will do."""
        mistakes = self._mistakes
        if not mistakes.has_confidence:
            return []
        usual = self._database.value(
            f"SELECT quantile_disc(confidence, 0.5) FROM {mistakes.answers} WHERE NOT is_wrong"
        )
        if usual is None:
            return []
        abstain = mistakes.counted.settings.abstain
        least = self._database.bind(max(usual, abstain.below) if abstain else usual)
        is_sure = f"answer NOT NULL AND confidence >= {least}"
        return self._surest(f"SELECT *, 'doubted' AS kind FROM {self._rows} WHERE is_wrong AND {is_sure}")

    def by_confusion(self) -> list[_Chosen]:
        rows = f"""(SELECT *, 'confused' AS kind, class AS actual, coalesce(answer, -1) AS predicted
            FROM {self._rows} WHERE is_wrong)"""
        return self._of_cells(rows, self._commonest(rows))

    def by_label(self) -> list[_Chosen]:
        def only_in(ours: str, theirs: str) -> str:
            return f"unnest(list_filter({ours}, lambda label: NOT coalesce(list_contains({theirs}, label), false)))"

        rows = f"""(SELECT *, 'missed' AS kind, {only_in("class", "answer")} AS actual, -1 AS predicted
            FROM {self._rows}
            UNION ALL SELECT *, 'added', -1, {only_in("answer", "class")} FROM {self._rows})"""
        cells = self._commonest(rows)
        places = self._database.rows(f"SELECT DISTINCT greatest(actual, predicted) FROM {cells}")
        labels = [self._mistakes.labels[place] for (place,) in places]
        if labels and (confidences := self._mistakes.confidences_by_label(labels)):
            rows = f"""(SELECT r.* REPLACE (c.confidence AS confidence) FROM {rows} r
                LEFT JOIN {confidences} c ON c.example = r.example AND c.label = greatest(actual, predicted))"""
        return self._of_cells(rows, cells)

    def _commonest(self, rows: str) -> str:
        return self._database.table(
            f"""SELECT actual, predicted FROM {rows} GROUP BY ALL
            ORDER BY sum(weight)::FLOAT DESC, actual, predicted LIMIT {self._most_groups}"""
        )

    def _of_cells(self, rows: str, cells: str) -> list[_Chosen]:
        in_cells = f"SELECT r.*, c.rowid AS turn FROM {rows} r JOIN {cells} c USING (actual, predicted)"
        return self._surest(in_cells, "nullif(actual, -1), nullif(predicted, -1)", "min(turn)")

    def _surest(self, rows: str, cell: str = "NULL, NULL", order: str = "kind") -> list[_Chosen]:
        """Among equals, the first in the source."""
        found = self._database.rows(
            f"""SELECT kind, {cell}, count(*),
                min_by({{example: example, confidence: confidence}}, (-confidence, place, {self._id}), {self._top})
            FROM ({rows}) GROUP BY 1, 2, 3 ORDER BY {order}"""
        )
        return [_Chosen(*each) for each in found]


def _fetch(mistakes: Mistakes, examples: set[int]) -> dict[int, tuple[Any, ...]]:
    if not examples:
        return {}
    rows = mistakes.rows
    repeat = rows.repeat_name("own") if rows.sampling.repeats else "''"
    picture = f"own.{PICTURE}" if rows.sources.shown.has(PICTURE) else "''"
    values = "".join(f", left(own.{role}, {_CHARACTERS_FETCHED})" for role in mistakes.values)
    few = f"(FROM {mistakes.table} WHERE example IN ({', '.join(map(str, sorted(examples)))}))"
    found = mistakes.database.rows(
        f"SELECT example, name, {repeat}, class, answer, before, change, {picture}{values} "
        f"FROM ({mistakes.described(few)})"
    )
    return {row[0]: row[1:] for row in found}
