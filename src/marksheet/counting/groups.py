"""Counts for each group of one entry in `slices`."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from marksheet.checks.groups import MOST_GROUP_SPELLINGS, refuse_long_names, refuse_odd_groups
from marksheet.config.values import CROSSED
from marksheet.counting.tallies import tallies_by
from marksheet.errors import quoted
from marksheet.examples.bins import bin_names
from marksheet.examples.table import ExampleTable
from marksheet.spelling import clean, means_no_value, natural_order, whole_number
from marksheet.stats.tally import GroupValue, UnnamedGroup

_NEEDS_BRACKETS = re.compile(r"(^| )×( |$)|^\(+empty\)+$")


class _Size(NamedTuple):
    examples: int  # one that recurs counts once
    clusters: int


class Grouping:
    """An empty value is a group, called "". Those with too few examples are pooled in a last one, called None."""

    def __init__(self, table: ExampleTable, name: str) -> None:
        self.name, settings = name, table.settings
        columns = settings.slices_by_name[name]
        roles = [next(role for role, read in settings.slice_columns.items() if read == each) for each in columns]
        # With each value's length before it, no two crossings of values give one text.
        key = (
            roles[0] if len(roles) == 1 else " || ".join(f"length({role}::VARCHAR) || ':' || {role}" for role in roles)
        )
        found = table.database.rows(
            f"SELECT {key}, * FROM (SELECT DISTINCT {', '.join(roles)} FROM {table.sql} LIMIT {MOST_GROUP_SPELLINGS})"
        )
        self.bin_edges = [table.bin_edges.get(role) for role in roles]
        by_key = values_in_order({text: raws for text, *raws in found}, self.bin_edges, settings.blank)
        values = list(dict.fromkeys(by_key.values()))
        where = f"slices: the column {quoted(name)} of {quoted(settings.name)}"
        refuse_odd_groups(len(values), len(by_key), table.tally, where)

        # A selection rate needs no labels, and a group that is never selected may have none.
        sizes = _sizes(table, table.sql if name in settings.references else table.scored, key, by_key)
        apart = [value for value in values if sizes[value].examples >= settings.min_group]
        fewest = 0 if _is_the_cluster(table, roles) else settings.min_group
        hidden = [value for value in apart if sizes[value].clusters < fewest]
        named = [value for value in apart if value not in hidden]
        refuse_long_names(named, where)
        # By size, as their alphabetical order would hint at their names.
        hidden.sort(key=lambda value: -sizes[value].examples)
        # The values of these two must reach no output.
        self.pooled = set(values) - set(apart)
        self.hidden: dict[str, str] = dict(zip(_stand_ins(values), hidden, strict=False))
        self.values: list[GroupValue] = [*named, *self.hidden, *([None] if self.pooled else [])]
        position = {value: place for place, value in enumerate([*named, *hidden])}
        # SQL for the position of the row's group among the values.
        self.sql = table.rows.lookup(key, {text: position.get(value, len(apart)) for text, value in by_key.items()})
        self.columns = table.sampling.columns
        if _is_the_cluster(table, roles) and not self.columns.examples_recur:
            # An estimate for one speaker is about that speaker, and not about speakers at large.
            self.columns = replace(self.columns, clusters=None)
        self.tallies = dict(zip(self.values, tallies_by(table, self.sql, len(self.values), self.columns), strict=True))


def _is_the_cluster(table: ExampleTable, roles: Sequence[str]) -> bool:
    return any(
        role in source.columns and source.columns[role] == source.columns.get("cluster")
        for source in table.sources.all
        for role in roles
    )


def _stand_ins(taken: Collection[str]) -> Iterator[UnnamedGroup]:
    names = (UnnamedGroup(f"(unnamed {number})") for number in count(1))
    return (name for name in names if name not in taken)


def _sizes(table: ExampleTable, rows: str, key: str, by_key: Mapping[str, str]) -> dict[str, _Size]:
    columns = table.sampling.columns
    examples = "count(DISTINCT example_key)" if columns.examples_recur else f"sum({columns.examples_in_each})"
    clusters = "count(DISTINCT cluster)" if columns.clusters else examples
    values = list(dict.fromkeys(by_key.values()))
    positions = {value: position for position, value in enumerate(values)}
    group = table.rows.lookup(key, {text: positions[value] for text, value in by_key.items()})
    sizes = table.database.rows(f"SELECT {group}, {examples}, {clusters} FROM {rows} GROUP BY 1")
    return dict.fromkeys(values, _Size(0, 0)) | {values[position]: _Size(*size) for position, *size in sizes}


def values_in_order(
    raws: Mapping[str, Sequence[str]], bin_edges: Sequence[list[float] | None], blank: Sequence[str]
) -> dict[str, str]:
    """The group's value for each key, given the key's text in each column."""
    parts: dict[str, list[str]] = {key: [] for key in raws}
    places: dict[str, list[int]] = {key: [] for key in raws}
    for index, edges in enumerate(bin_edges):
        by_raw = _groups_by_spelling([each[index] for each in raws.values()], blank)
        values = bin_names(edges) if edges else sorted(set(by_raw.values()) - {""}, key=natural_order)
        place = {value: at for at, value in enumerate([*values, ""])}
        for key, each in raws.items():
            parts[key].append(by_raw[each[index]])
            places[key].append(place[parts[key][-1]])
    return {key: crossed(parts[key]) for key in sorted(raws, key=places.__getitem__)}


def crossed(parts: Sequence[str]) -> str:
    if len(parts) == 1:
        return parts[0]
    # Brackets keep a value apart from an empty one, and from the crossing's own sign.
    return CROSSED.join(f"({part})" if _NEEDS_BRACKETS.search(part) else part or "(empty)" for part in parts)


def _groups_by_spelling(raws: Sequence[str], blank: Sequence[str]) -> dict[str, str]:
    """Shards and workbooks may spell one number two ways, and the shorter names the group."""
    values = {raw: "" if means_no_value(clean(raw), blank) else clean(raw) for raw in raws}
    shortest = {whole_number(value): value for value in sorted(values.values(), key=len, reverse=True)}
    return {
        raw: value if whole_number(value) is None else shortest[whole_number(value)] for raw, value in values.items()
    }
