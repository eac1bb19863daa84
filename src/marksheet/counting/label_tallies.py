"""Count sets of labels: label by label, and example by example."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from marksheet.counting.cells import count_cells, pools_for
from marksheet.examples.table import DesignColumns, ExampleTable
from marksheet.readers.database import Database
from marksheet.stats.estimates import as_count, reproducible
from marksheet.stats.label_sets import LabelTally, Swap
from marksheet.stats.tally import ExampleOutcomes, OutcomeTally, Tally
from marksheet.stats.task import MultilabelTask

# Every row is a draw here, and not only where clusters are named, so there are fewer pools for the same labels.
_COST_OF_A_LABEL = 5
_MOST_SWAPS = 50_000
# In an example with more pairs of a missed and an added label than this, none stands in for another.
_MOST_PAIRS = 25


def label_tallies(
    database: Database, columns: DesignColumns, rows: str, labels: tuple[str, ...], answers: Sequence[str]
) -> dict[int, list[Tally]]:
    """For each `tally_group`, a tally for each of the answers. `truth` is a row's set, and `place` its number."""
    none, sides = len(labels), ["truth", *(f"coalesce({each}, [])" for each in answers)]
    carried = ["tally_group", *columns.counts_and_names, *([] if columns.clusters else ["place AS cluster"])]
    parts = " UNION ALL ".join(f"SELECT {', '.join(carried)}, {each} AS code FROM sets" for each in _codes(sides, none))
    by_label = f"(WITH sets AS MATERIALIZED {rows} {parts})"
    keys = [f"if(code & {2**at} > 0, code >> {len(sides)}, {none})" for at in range(len(sides))]
    cells = count_cells(
        columns, database, by_label, keys, none + 1, pools_for(_COST_OF_A_LABEL * none), rows_are_draws=True
    )
    marks = _marks(database, columns, rows, none, answers)
    found: dict[int, list[Tally]] = {}
    for group, ((actual, *predicted), n, weight, draws, distinct) in cells.items():
        assert draws
        is_example = np.array([actual, *predicted]).min(axis=0) == none
        draws, task = replace(draws, is_example=is_example), MultilabelTask()
        found[group] = [
            LabelTally(
                labels, actual, each, n, weight, 0, draws, distinct, task=task, marks=own, example_cells=is_example
            )
            for each, own in zip(predicted, marks[group], strict=True)
        ]
    return found


def swaps(table: ExampleTable) -> list[Swap]:
    """The commonest."""
    columns, labels = table.sampling.columns, table.tally.labels
    rows = table.database.rows(
        f"""WITH examples AS (SELECT {columns.weight} AS weight,
                list_filter(actual, lambda label: NOT list_contains(predicted, label)) AS missed,
                list_filter(predicted, lambda label: NOT list_contains(actual, label)) AS added
            FROM {table.sql}),
        misses AS (SELECT weight, unnest(missed) AS missed, added FROM examples
            WHERE weight > 0 AND len(missed) * len(added) BETWEEN 1 AND {_MOST_PAIRS})
        SELECT missed, added, fsum(weight) AS examples FROM (SELECT weight, missed, unnest(added) AS added FROM misses)
        GROUP BY ALL ORDER BY examples::FLOAT DESC, missed, added LIMIT {_MOST_SWAPS}"""
    )
    return [Swap(labels[missed], labels[added], as_count(reproducible(examples))) for missed, added, examples in rows]


def _codes(sides: Sequence[str], none: int) -> Iterator[str]:
    """SQL for each label that any side holds, followed by a binary digit for each side. `none` counts the example."""
    yield str(none * 2 ** len(sides))
    for at, side in enumerate(sides):
        is_new = " AND ".join(f"NOT list_contains({each}, label)" for each in sides[:at])
        labels = f"list_filter({side}, lambda label: {is_new})" if at else side
        later = "".join(f" + list_contains({sides[to]}, label)::INTEGER * {2**to}" for to in range(at + 1, len(sides)))
        yield f"unnest(list_transform({labels}, lambda label: label * {2 ** len(sides)} + {2**at}{later}))"


def _marks(
    database: Database, columns: DesignColumns, rows: str, labels: int, answers: Sequence[str]
) -> dict[int, list[OutcomeTally]]:
    # An answer's size counts from 1, which leaves 0 for no answer.
    sizes = ["len(truth)"]
    for each in answers:
        sizes += [
            f"coalesce(len({each}) + 1, 0)",
            f"len(list_filter(truth, lambda label: list_contains({each}, label)))",
        ]
    longest = database.value(f"SELECT max(greatest({', '.join(sizes[:1] + sizes[1::2])})) FROM {rows}") or 0
    found = {}
    for group, cells in count_cells(columns, database, rows, sizes, longest + 1, pools_for(1)).items():
        true, *others = cells.keys
        kinds = [
            ExampleOutcomes(is_answered=size > 0, true=true, given=(size - 1).clip(min=0), found=both, labels=labels)
            for size, both in zip(others[::2], others[1::2], strict=True)
        ]
        found[group] = [OutcomeTally(cells.without_classes, each) for each in kinds]
    return found
