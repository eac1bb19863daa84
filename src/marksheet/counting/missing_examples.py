"""The baseline's examples that a candidate lacks. If they are the hard ones, its estimates flatter it."""

from typing import NamedTuple

from marksheet.counting.tallies import Predicted, TallyCounter
from marksheet.errors import MarksheetError, quoted
from marksheet.examples.align import likeliest_ids, with_id
from marksheet.examples.pairing import Pairing, by_undeclared_id, is_sorted_by_class
from marksheet.examples.table import ExampleTable
from marksheet.spelling import loose
from marksheet.stats.estimates import LEVEL
from marksheet.stats.sample import Sample
from marksheet.stats.significance import fisher
from marksheet.stats.strata import Stratum
from marksheet.stats.task import Task

_NEARLY_ALL = 0.9


class MissingExamples(NamedTuple):
    rows: int
    accuracy: float  # the baseline's, on those
    other_accuracy: float  # and on the rest


def hard_examples_missing(ours: ExampleTable, theirs: ExampleTable, pairing: Pairing | None) -> MissingExamples | None:
    """None unless the baseline did significantly worse on them. The build then stops, unless `partial` accepts it."""
    if (tables := _with_ids(ours, theirs, pairing)) is None:
        return None
    own, other = tables
    is_right = f"{theirs.comparable('actual')} = {theirs.comparable('predicted')}"
    rows = f"""(SELECT *, id IN (SELECT id FROM {own} WHERE actual IS NOT NULL) AS is_shared
        FROM {other} WHERE actual IS NOT NULL)"""
    counter = TallyCounter(theirs.database, theirs.sampling.columns, ("",), Task())
    tallies = counter.count(rows, "is_shared::INTEGER", "0", [Predicted(f"if({is_right}, 0, NULL)")])
    if len(tallies) < 2 or not all(tally.total_weight for (tally,) in tallies.values()):
        return None
    (missing,), (shared,) = tallies[0], tallies[1]
    lower, higher = Sample(missing).accuracy, Sample(shared).accuracy
    if lower.value >= higher.value or fisher(Stratum.of(lower, higher)) > LEVEL:
        return None
    if not ours.settings.partial:
        raise MarksheetError(
            f"{quoted(ours.settings.name)} lacks {missing.total:,} of its baseline's {theirs.tally.total:,} examples, "
            f"and they are harder than the rest: the baseline's accuracy is {lower.value:.1%} on them and "
            f"{higher.value:.1%} on the others. Add their predictions, or give both models one `truth` and "
            "columns.id, so that they count as wrong. To score only the rest, with a warning, set `partial: true`."
        )
    return MissingExamples(missing.total, lower.value, higher.value)


def _with_ids(ours: ExampleTable, theirs: ExampleTable, pairing: Pairing | None) -> tuple[str, str] | None:
    """SQL for the rows of each with an `id`, where ours may be some of their examples."""
    settings = ours.settings, theirs.settings
    if ours.settings.paired is False or any(each.columns.count for each in settings):
        return None
    has_repeats = any(each.sampling.repeats for each in (ours, theirs))
    if pairing and (pairing.basis != "id" or (pairing.size >= theirs.tally.total and not has_repeats)):
        return None
    if all(each.columns.id for each in settings):
        return (ours.sql, theirs.sql) if pairing else None
    if not pairing and ours.tally.total >= theirs.tally.total:
        return None
    if ours.sampling.has_ids or theirs.sampling.has_ids:
        own, other = by_undeclared_id(ours), by_undeclared_id(theirs)
    elif (ids := likeliest_ids(ours.id_columns, theirs.id_columns)) and ids.ours.ids and ids.theirs.ids:
        if ids.count_rows and is_sorted_by_class(ours):
            return None
        own, other = ids.ours.ids.beside(ours.sql), ids.theirs.ids.beside(theirs.sql)
    elif pairing is None and all(each.in_order and each.sources.predictions.has_order for each in (ours, theirs)):
        # Rows may have lost their labels, or the file its end. With nothing but their order, all must agree.
        own, other = (with_id(each.sql, "position") for each in (ours, theirs))
        return (own, other) if _share_among(ours, theirs, own, other) == 1 and not is_sorted_by_class(ours) else None
    else:
        return None
    return (
        (own, other) if own and other and (pairing or _share_among(ours, theirs, own, other) >= _NEARLY_ALL) else None
    )


def _share_among(ours: ExampleTable, theirs: ExampleTable, own: str, other: str) -> float:
    """The share of our examples that are theirs too, with the same id and class."""
    keys = {key: place for place, key in enumerate(map(loose, (*ours.tally.labels, *theirs.tally.labels)))}

    def classes(table: ExampleTable, rows: str) -> str:
        actual = table.renumbered("actual", [keys[loose(label)] for label in table.tally.labels])
        return f"SELECT id, {table.comparable(actual)} AS class FROM {rows}"

    ourselves, themselves = classes(ours, own), classes(theirs, other)
    shared = f"SELECT count(*) FROM ({ourselves}) SEMI JOIN ({themselves}) USING (id, class)"
    return float(ours.database.value(shared) / ours.tally.total)
