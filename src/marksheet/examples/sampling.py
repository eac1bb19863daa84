"""The sampling design: which examples belong to one cluster, and whether repeats hold the same examples."""

import re
from dataclasses import replace
from typing import NoReturn

from marksheet import limits
from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError, Question, quoted
from marksheet.examples.align import PLACE_IN_REPEAT, id_columns
from marksheet.examples.table import ClusteredBy, DesignColumns, ExampleTable, Sampling
from marksheet.readers.columns import Sources
from marksheet.readers.names import names_a_cluster
from marksheet.readers.sql_text import id_key
from marksheet.spelling import natural_order

_FOLDS, _SEEDS = "fold|split", "seed"
_NUMBERED_FOLD = re.compile(f"(?i)({_FOLDS})[-_= ]?[0-9]+")
_FOLD_NAME = re.compile(f"{_NUMBERED_FOLD.pattern}|^([0-9]{{1,3}}|[a-z])$")


def with_sampling(table: ExampleTable) -> ExampleTable:
    """The table with its design, and with the columns `cluster` and `example_key` where the design has them."""
    settings, repeats = table.settings, _repeats(table)
    by_id = _key_from_ids(table, repeats)
    key = by_id or _key_from_places(table, repeats)
    columns = {"example_key": key} if key else {}
    basis: ClusteredBy | None = None
    if _heading(table, "cluster"):
        basis = "declared" if settings.columns.cluster else "usual_name"
        if table.database.value(f"SELECT true FROM {table.rows.table} WHERE cluster IS NULL LIMIT 1"):
            # A row that names no cluster is one of its own.
            columns["cluster"] = f"coalesce(cluster, {f'~({key})' if key else 'position::UHUGEINT'})"
    elif key:
        basis, columns["cluster"] = "repeats" if len(repeats) > 1 else "id", key
    table = replace(table, stored_rows=table.rows.with_columns(columns)) if columns else table

    design = DesignColumns(table.examples_in_each, None, "sample_weight" in table.rows.columns, bool(key))
    if basis:
        clusters = table.database.value(f"SELECT count(DISTINCT cluster) FROM {design.with_weight(table.scored)}")
        design = replace(design, clusters=clusters)
    column = (_heading(table, "cluster") or _heading(table, "example_key") or None) if basis else None
    names = _shown_names(table, repeats, design)
    return replace(table, sampling=Sampling(design, basis, column, repeats, names, has_ids=bool(by_id)))


def _heading(table: ExampleTable, role: str) -> str:
    """Empty if no column has the role."""
    source = next((each for each in reversed(table.sources.all) if role in each.columns), None)
    return source.names[source.columns[role]] or str(source.columns[role] + 1) if source else ""


def _repeats(table: ExampleTable) -> tuple[str, ...]:
    if not table.settings.has_repeats:
        return ()
    names = table.database.rows(
        f"SELECT DISTINCT repeat FROM {table.labelled} WHERE repeat <> '' LIMIT {limits.REPEATS + 1}"
    )
    if len(names) > limits.REPEATS:
        raise MarksheetError(
            f"{table.sources.predictions} has over {limits.REPEATS:,} repeats, which is the limit. "
            "A repeat is a fold or a seed. For leave-one-out, name none."
        )
    return tuple(sorted((name for (name,) in names), key=natural_order))


def _shown_names(table: ExampleTable, repeats: tuple[str, ...], design: DesignColumns) -> tuple[str, ...]:
    if not repeats:
        return ()
    people = "count(DISTINCT cluster)" if design.clusters else f"sum({design.examples_in_each})"
    sizes = dict(table.database.rows(f"SELECT repeat, {people} FROM {table.labelled} GROUP BY 1"))
    # A fold that goes by anything but its number may go by the subject that it leaves out.
    is_odd_fold = _are_named(table, _FOLDS, repeats) and not all(map(_FOLD_NAME.search, repeats))
    if is_odd_fold or _each_repeat_is_a_cluster(table, repeats):
        sizes = dict.fromkeys(sizes, 1)
    if all(sizes[name] >= table.settings.min_group for name in repeats):
        return repeats
    return tuple(f"#{place}" for place in range(1, len(repeats) + 1))


def _key_from_ids(table: ExampleTable, repeats: tuple[str, ...]) -> str | None:
    """SQL for the example's key, if ids recur with one class each.

    Otherwise they only number a file's or fold's rows.
    """
    if len(repeats) > 1 and _are_declared_different(table.settings):
        return None
    if table.settings.columns.id and len(repeats) > 1:
        _refuse_other_classes(table.sources, table.labelled)
        return id_key("id") if _recurs(table, "id") else None
    key = "coalesce(example_key, position::UHUGEINT)"
    if "example_key" not in table.rows.columns or not _recurs(table, key):
        return None
    are_folds = not table.settings.columns.id and len(repeats) > 1 and _are_named(table, _FOLDS, repeats)
    return None if are_folds and _has_one_place(table, key) else key


def _key_from_places(table: ExampleTable, repeats: tuple[str, ...]) -> str | None:
    """The same if each repeat holds the same examples in the same order, where no ids recur to say so."""
    settings, sources = table.settings, table.sources
    if len(repeats) < 2 or settings.columns.id or _are_declared_different(settings):
        return None
    is_certain = settings.same_examples or table.rows.truth_recurs
    are_seeds = is_certain or _are_named(table, _SEEDS, repeats)
    if not is_certain:
        are_folds = _each_repeat_is_a_cluster(table, repeats) or _are_named(table, _FOLDS, repeats)
        if _has_distinct_ids(table) or (are_folds and not are_seeds):
            return None
    has_places = table.in_order and sources.predictions.has_order and not settings.columns.count
    if are_seeds and has_places and _recurs(table, PLACE_IN_REPEAT):
        return f"({PLACE_IN_REPEAT})::UHUGEINT"
    if not settings.same_examples:
        _ask_if_same_examples(sources, len(repeats))
    if "cluster" not in table.rows.columns:
        _refuse_unaligned_repeats(sources)
    return None  # the clusters hold each example's rows together


def _are_declared_different(settings: Evaluation) -> bool:
    return settings.same_examples is False or settings.columns.cluster is False


def _has_distinct_ids(table: ExampleTable) -> bool:
    """Row numbers say nothing of the examples."""
    found = [] if table.settings.columns.id is False else id_columns(table.sources)
    return any(not each.counts_rows and each.ids for each in found)


def _each_repeat_is_a_cluster(table: ExampleTable, repeats: tuple[str, ...]) -> bool:
    """As in leave-one-subject-out."""
    columns = next((each.columns for each in table.sources.all if "repeat" in each.columns), {})
    if columns and columns["repeat"] == columns.get("cluster"):
        return True
    if _are_named(table, _SEEDS, repeats) or len({_NUMBERED_FOLD.sub("", name) for name in repeats}) == 1:
        return False
    return names_a_cluster(_heading(table, "repeat")) or all(map(names_a_cluster, repeats))


def _are_named(table: ExampleTable, word: str, repeats: tuple[str, ...]) -> bool:
    """By their column, or by names that differ only in the number after the word, as fold1.csv and fold2.csv do."""
    if re.search(word, _heading(table, "repeat"), re.IGNORECASE):
        return True
    return len({re.sub(f"(?i)({word})[-_= ]?[0-9]+", "", name) for name in repeats}) == 1


def _has_one_place(table: ExampleTable, key: str) -> bool:
    """Whether each key always has one place in its fold. Folds that are sorted by class look alike."""
    places = f"""SELECT min(place) = max(place) AS is_place
        FROM (SELECT {key} AS key, {PLACE_IN_REPEAT} AS place FROM {table.sql}) GROUP BY key"""
    return bool(table.database.value(f"SELECT bool_and(is_place) FROM ({places})"))


def _recurs(table: ExampleTable, key: str) -> bool:
    """Whether any key comes more than once, and every key always with one class."""
    keys = f"""SELECT count(*) AS rows, min(actual) = max(actual) AS has_one_class
        FROM (SELECT {key} AS key, actual FROM {table.sql}) WHERE actual IS NOT NULL GROUP BY key"""
    return bool(table.database.value(f"SELECT max(rows) > 1 AND bool_and(has_one_class) FROM ({keys})"))


def _refuse_other_classes(sources: Sources, labelled: str) -> None:
    differing = (
        f"SELECT id, min(actual_text), max(actual_text) FROM {labelled} GROUP BY id HAVING min(actual) <> max(actual)"
    )
    for value, one, other in sources.predictions.database.rows(f"{differing} ORDER BY id LIMIT 1"):
        raise MarksheetError(
            f"{sources.truth}: the id {quoted(value)} is {quoted(one)} in one repeat and {quoted(other)} in another. "
            "An id must name the same example in every repeat. If these only number the rows, remove columns.id."
        )


def _ask_if_same_examples(sources: Sources, repeats: int) -> NoReturn:
    raise Question(
        f"{sources.predictions}: no ids say whether the {repeats:,} repeats hold the same examples, which decides how "
        "wide the confidence intervals are. For the same examples in the same order (seeds), set "
        "`same_examples: true`. For different examples (folds), set `same_examples: false`. Or name the "
        "ids as columns.id.",
        {"The same examples": {"same_examples": True}, "Different examples": {"same_examples": False}},
    )


def _refuse_unaligned_repeats(sources: Sources) -> NoReturn:
    raise MarksheetError(
        f"{sources.predictions}: `same_examples` is true, but the repeats do not have the same actual classes row for "
        "row, so their order does not show which example is which. Name a column of ids as columns.id."
    )
