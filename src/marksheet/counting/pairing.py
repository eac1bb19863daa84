"""Line up two models' answers, example by example, where they were tested on the same examples."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from marksheet.counting.reading import Reading
from marksheet.errors import MarksheetError, quoted
from marksheet.sources.database import Database
from marksheet.sources.names import Wanted
from marksheet.spelling import clean, loose
from marksheet.stats.tally import Pairs

Basis = Literal["id", "file", "truth", "actual", "stated", "test_set"]


@dataclass(frozen=True)
class Pairing:
    basis: Basis
    database: Database
    labels: tuple[str, ...]
    rows: str  # SQL for rows with `actual`, `ours` and `theirs` as positions in `labels`, and the group columns
    size: int

    def count(self, column: str = "NULL") -> dict[Any, Pairs]:
        """The pairs for each value of the column."""
        sql = (
            f"SELECT {column}, actual, ours, theirs, count(*) FROM ({self.rows}) WHERE actual IS NOT NULL GROUP BY ALL"
        )
        cells: dict[Any, list[tuple[int, int | None, int | None, int]]] = {}
        for group, actual, ours, theirs, n in self.database.rows(sql):
            cells.setdefault(group, []).append((actual, ours, theirs, n))
        return {group: Pairs.of(self.labels, rows) for group, rows in cells.items()}


def pair(ours: Reading, theirs: Reading, respelling: Mapping[str, str]) -> Pairing | None:
    """None where they are not the same examples. `respelling` gives our label for each of theirs."""
    stated = ours.settings.paired
    if stated is False or ours.settings.columns.count or theirs.settings.columns.count:
        return None
    labels, their_positions = shared_labels(ours, respelling)
    by_id = bool(ours.settings.columns.id and theirs.settings.columns.id)
    if not by_id and not _same_length_in_order(ours, theirs):
        return _unpaired(ours, theirs, "their rows differ in number, or only one has ids")

    groups = "".join(f", a.group{index}" for index in range(len(ours.settings.slices)))
    join = f"JOIN {theirs.table} b ON a.id = b.id" if by_id else f"POSITIONAL JOIN {theirs.table} b"
    rows = f"""SELECT {"a.id" if by_id else "a.rowid + 1"} AS place, a.actual AS our_text, b.actual AS their_text,
        {ours.class_of("actual", "a")} AS our_actual, {theirs.class_of("actual", "b", their_positions)} AS their_actual,
        CASE WHEN our_actual = their_actual THEN our_actual END AS actual,
        {ours.class_of("predicted", "a")} AS ours,
        {theirs.class_of("predicted", "b", their_positions)} AS theirs {groups}
        FROM {ours.table} a {join}"""
    database = ours.database
    narrow = database.table(f"SELECT * EXCLUDE (place, our_text, their_text) FROM ({rows})")
    differ = "our_actual <> their_actual" if by_id else "our_actual IS DISTINCT FROM their_actual"
    if database.value(f"SELECT bool_or({differ}) FROM {narrow}"):
        if not by_id and not stated:
            return None
        place, our_text, their_text = database.rows(
            f"SELECT place, our_text, their_text FROM ({rows}) WHERE {differ} ORDER BY place LIMIT 1"
        )[0]
        raise MarksheetError(
            f"{f'The id {quoted(place)}' if by_id else f'Row {place:,}'} is {quoted(our_text)} in {ours.sources.truth} "
            f"but {quoted(their_text)} in {theirs.sources.truth}. Paired models need the same truth: use one `truth` "
            "for both, or set `paired: false` if these are different examples."
        )
    size = database.value(f"SELECT count(actual) FROM {narrow}")
    if not size:
        return _unpaired(ours, theirs, "they have no id in common")
    smaller, larger = sorted([ours.tally.total, theirs.tally.total])
    if not stated and (2 * size < smaller or 10 * size < larger):
        raise MarksheetError(
            f"{quoted(ours.settings.name)} ({ours.tally.total:,} rows) and its baseline ({theirs.tally.total:,}) "
            f"have only {size:,} ids in common, too few to speak for the rest. Check columns.id, or set `paired` to "
            "true to compare just those, or to false to compare the totals."
        )
    basis = "id" if by_id else _basis_for_row_order(ours, theirs)
    return Pairing(basis, database, labels, f"FROM {narrow}", size) if basis else None


def shared_labels(ours: Reading, respelling: Mapping[str, str]) -> tuple[tuple[str, ...], dict[str, int]]:
    """Our labels and then any more of theirs, and where each of theirs lies among them."""
    labels = tuple(dict.fromkeys([*ours.tally.labels, *respelling.values()]))
    position = {label: index for index, label in enumerate(labels)}
    return labels, {label: position[respelt] for label, respelt in respelling.items()}


def is_grouped_by_class(reading: Reading) -> bool:
    """Any two test sets with the same class sizes look alike once sorted by class."""
    classes = f"SELECT {reading.class_of('actual')} AS class FROM {reading.table} WHERE class IS NOT NULL"
    changes = f"SELECT class <> lag(class) OVER () AS changed FROM ({classes})"
    runs = reading.database.value(f"SELECT count(*) FILTER (changed) + 1 FROM ({changes})")
    return bool(runs <= (reading.tally.support > 0).sum())


def _same_length_in_order(ours: Reading, theirs: Reading) -> bool:
    in_order = all(reading.joined and reading.joined.in_order for reading in (ours, theirs))
    return in_order and len({reading.tally.total + reading.tally.unlabelled for reading in (ours, theirs)}) == 1


def _basis_for_row_order(ours: Reading, theirs: Reading) -> Basis | None:
    if ours.sources.predictions.identity == theirs.sources.predictions.identity:
        return "file"
    if ours.sources.truth.identity == theirs.sources.truth.identity:
        return "truth"
    if ours.settings.paired:
        return "stated"
    if is_grouped_by_class(ours):
        return None
    ids = _first_ids(ours), _first_ids(theirs)
    if any(one != other for one, other in zip(*ids, strict=False)):
        raise MarksheetError(
            f"{ours.sources.predictions} and {theirs.sources.predictions} have the same actual classes row for row, "
            "but not the same ids. Name the id column as columns.id, or state `paired`."
        )
    return "actual"


def _first_ids(reading: Reading) -> list[str]:
    """From a column that looks like ids, though the config does not name it."""
    table = reading.sources.predictions.tables[0]
    columns = Wanted("id").among(table.names)
    return (
        [loose(clean(row[0] or "")) for row in table.query(f"SELECT {table.text(columns[0])}", "LIMIT 1000")]
        if columns
        else []
    )


def _unpaired(ours: Reading, theirs: Reading, reason: str) -> Pairing | None:
    if ours.settings.paired:
        names = f"{quoted(ours.settings.name)} and {quoted(theirs.settings.name)}"
        raise MarksheetError(f"`paired` is true, but {names} cannot be paired: {reason}. Check columns.id.")
    return None
