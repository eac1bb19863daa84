"""Match the items of the two columns to labels, and give the rows `actual_set` and `predicted_set`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NoReturn

import numpy as np

from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.examples.classes import (
    SIDES,
    ClassMapping,
    classes_found,
    cleaned_values,
    label_for,
    labels_of,
    other_spellings,
)
from marksheet.examples.lists import Lists, labels_have_brackets
from marksheet.examples.predictions import USUAL_THRESHOLD
from marksheet.examples.score_matrix import sigmoid
from marksheet.examples.staging import examples_in_each
from marksheet.examples.table import LabelSetTable, Rows
from marksheet.readers.columns import Sources
from marksheet.readers.database import sums_where
from marksheet.readers.source import Source
from marksheet.readers.wide_layouts import ITEM, OFF, ON
from marksheet.spelling import Vocabulary
from marksheet.stats.label_sets import LabelTally

_UNKNOWN = -1  # the position of a value outside `labels`


class SetColumn:
    """The actual or the predicted sets, as they are spelled."""

    def __init__(
        self,
        source: Source,
        table: str,
        settings: Evaluation,
        labels: Sequence[str],
        has_brackets: bool,
        truth: "SetColumn | None" = None,
    ) -> None:
        self._role = role = "predicted" if truth else "actual"
        self._source, self._table = source, table
        self.where, true_labels = source.where(role), truth.totals.keys() if truth else set()
        self.lists = Lists(
            source.database, table, role, self.where, settings.separator, labels or true_labels, has_brackets
        )
        # In a column of real lists the empty set is [], so nothing at all is no value. In text it is the empty set.
        self._holds_lists: bool = source.tables[0].holds_lists(source.columns[role]) or bool(
            truth and truth._holds_lists and not any(self.lists.values.values())
        )
        self.bits = self._length_of_bits(are_ids_likely=true_labels >= {"0", "1"})
        if self.bits and labels and len(labels) != self.bits:
            raise MarksheetError(
                f"{self.where} holds lists of {self.bits:,} zeros and ones. Declare that many `labels`, in order."
            )
        spelled = {} if self.bits else self.lists.values
        values = cleaned_values(spelled.values(), getattr(settings.recode, role), settings.blank)
        self.values = {item: values[text] for item, text in spelled.items() if values[text]}
        self.totals: Counter[str] = Counter()
        for item, value in self.values.items():
            self.totals[value] += self.lists.counts[item]

    def _length_of_bits(self, are_ids_likely: bool) -> int:
        """Lists such as [0, 1, 0] have a place for each label. Sets of ids hold neither 0 nor 1 twice."""
        counts, values = self.lists.counts, self.lists.values
        bits = {item: int(value in ON) for item, value in values.items() if value in (*OFF, *ON)}
        if 2 * sum(counts[item] for item in bits) <= counts.total() - counts[""]:
            return 0
        database, places = self._source.database, self.lists.positions(bits)
        rows = f"""(SELECT {self._role} AS text, {places} AS bits, list_sum(bits) AS ones,
            list_count(bits) - ones AS zeros FROM {self._table} WHERE text <> '')"""
        shortest, usual, rows_with_items, rows_with_repeats = database.rows(
            f"""SELECT min(len(bits)), mode(len(bits)) FILTER (len(bits) > 0), count(*) FILTER (len(bits) > 0),
                count(*) FILTER (greatest(ones, zeros) > 1) FROM {rows}"""
        )[0]
        are_pairs = shortest == usual == 2 and bits.keys() == counts.keys() - {""} and not are_ids_likely
        if not (are_pairs or 2 * rows_with_repeats > rows_with_items):
            return 0
        is_faulty = f"len(bits) > 0 AND (len(bits) <> {usual} OR list_count(bits) < len(bits))"
        if text := database.value(f"SELECT text FROM {rows} WHERE {is_faulty} LIMIT 1"):
            _refuse_incomplete_bits(self._source, self._role, text, usual)
        return int(usual)

    def positions(self, by_value: Mapping[str, int]) -> str:
        """SQL for the row's items, or NULL where it has no value, or the other source alone has the example."""
        if self.bits:
            is_on = self.lists.positions({item: 1 for item, value in self.lists.values.items() if value in ON})
            found = f"list_transform({is_on}, lambda bit, place: bit * (place - 1))"
        else:
            found = self.lists.positions({item: by_value[value] for item, value in self.values.items()})
        is_missing = f"coalesce({self._role}, '') = ''" if self._holds_lists else f"{self._role} IS NULL"
        return f"if({is_missing}, NULL, {found}::INTEGER[])"


def set_columns(sources: Sources, rows: Rows, settings: Evaluation) -> list[SetColumn]:
    """The actual sets, and the predicted ones unless those come from scores."""
    known, roles = list(known_labels(sources, settings)), [side for side in SIDES if side in rows.columns]
    has_brackets = labels_have_brackets(rows.database, rows.table, roles, settings)
    columns = [SetColumn(sources.truth, rows.table, settings, known, has_brackets)]
    if "predicted" in roles:
        columns.append(SetColumn(sources.predictions, rows.table, settings, known, has_brackets, truth=columns[0]))
    return columns


def known_labels(sources: Sources, settings: Evaluation) -> Mapping[str, str]:
    """Those that the config or the columns' names give, with their display names."""
    return settings.labels or {label: label for label in sources.column_labels or sources.score_labels}


def labels_found(columns: Sequence[SetColumn]) -> dict[str, str]:
    if length := max(each.bits for each in columns):
        return {str(place): str(place) for place in range(length)}
    return classes_found(columns[0].totals, columns[1].totals)


def with_lists(
    sources: Sources, rows: Rows, columns: Sequence[SetColumn], names: Mapping[str, str], settings: Evaluation
) -> Rows:
    """With `actual_set` and `predicted_set` as lists of positions, which may still repeat or be unknown."""
    position = {label: index for index, label in enumerate(names)}
    labels = labels_of((value for each in columns for value in each.totals), names)
    by_value = {value: _UNKNOWN if label is None else position[label] for value, label in labels.items()}
    lists = {f"{side}_set": each.positions(by_value) for side, each in zip(SIDES, columns, strict=False)}
    return (rows if len(columns) > 1 else _with_answers(sources, rows, settings, names)).with_columns(lists)


def label_set_table(
    sources: Sources, rows: Rows, columns: Sequence[SetColumn], names: Mapping[str, str], settings: Evaluation
) -> LabelSetTable:
    """From the rows that `with_lists` gives."""
    is_unknown, examples = f"list_contains(predicted_set, {_UNKNOWN})", examples_in_each(sources.predictions)
    conditions = is_unknown, "actual_set IS NOT NULL", "actual_set IS NULL"
    sums = sums_where(examples, conditions)
    off_list, labelled, unlabelled = rows.database.rows(f"SELECT {sums} FROM {rows.table}")[0]
    rows = rows.with_columns(
        {"actual_set": _as_set("actual_set"), "predicted_set": f"if({is_unknown}, NULL, {_as_set('predicted_set')})"}
    )
    if not rows.database.value(f"SELECT bool_or(len(actual_set) > 0 AND {examples} > 0) FROM {rows.table}"):
        raise MarksheetError(f"{columns[0].where}: no example has a label, so there is nothing to score.")
    spellings = other_spellings(labels_of((value for each in columns for value in each.totals), names))
    tally = LabelTally.of_examples(names, labelled, unlabelled)
    return LabelSetTable(
        settings, sources, rows, ClassMapping(names, {}, {}, spellings, off_list), tally, tally.task, settings
    )


def thresholds_of(settings: Evaluation, names: Mapping[str, str]) -> dict[str, float]:
    """By label. A map may name a label by its display name too."""
    if not isinstance(settings.threshold, dict):
        return dict.fromkeys(names, USUAL_THRESHOLD if (stated := settings.one_threshold) is None else stated)
    given = {label_for(names, key, "A key of `threshold`"): value for key, value in settings.threshold.items()}
    if missing := [label for label in names if label not in given]:
        raise MarksheetError(f"`threshold` has no number for {quoted_list(missing)}. Give one for every label.")
    return given


def _as_set(items: str) -> str:
    """Quicker than list_distinct, which builds a hash table for each row."""
    return f"list_filter({items}, lambda label, place: label >= 0 AND list_position({items}, label) = place)"


def _refuse_incomplete_bits(source: Source, role: str, text: str, length: int) -> NoReturn:
    (place,) = source.places_of(role, [text]) or [source.where(role)]
    raise MarksheetError(
        f"{place}: most lists of column {source.describe(source.columns[role])} have a 0 or 1 for each of {length:,} "
        f"labels, but this one is {quoted(text.replace(ITEM, ' ').strip())}. Give every place a 0 or 1, or leave the "
        "row out. For a tag on each token, save one row for each token."
    )


def _with_answers(sources: Sources, rows: Rows, settings: Evaluation, names: Mapping[str, str]) -> Rows:
    """With the labels whose scores reach their thresholds as `predicted_set`."""
    source, database, thresholds = sources.predictions, rows.database, thresholds_of(settings, names)
    assert rows.scores
    score_rows = rows.score_rows()
    low, high = rows.scores.bounds(score_rows[score_rows >= 0])
    if settings.threshold is None and not settings.logits and not 0 <= low <= high <= 1:
        raise MarksheetError(
            f"{source}: the scores run from {low:g} to {high:g}, so they are not probabilities and 0.5 means nothing. "
            "Set `threshold`, or `logits: true` for logits."
        )
    vocabulary, reaching = Vocabulary(sources.score_labels), []
    for label in names:
        if (own := vocabulary.find(label)) is None:
            raise MarksheetError(f"{source}: columns.class_scores has no column for the label {quoted(label)}.")
        scores = rows.scores.column(rows.scores.roles[sources.score_labels.index(own)])
        reaching.append(np.flatnonzero((sigmoid(scores) if settings.logits else scores) >= thresholds[label]))
    labels = np.repeat(np.arange(len(names), dtype=np.int32), list(map(len, reaching)))
    answers = database.table_of({"score_row": np.concatenate(reaching), "label": labels})
    query = f"""SELECT {", ".join(rows.columns)}, if(t.score_row IS NULL, NULL, coalesce(labels, [])) AS predicted_set
        FROM (SELECT *, rowid AS position, {rows.score_row} AS score_row FROM {rows.table}) t
        LEFT JOIN (SELECT score_row, list_sort(list(label)) AS labels FROM {answers} GROUP BY 1) USING (score_row)
        ORDER BY position"""
    return replace(rows, table=database.next_table(rows.table, query), columns=(*rows.columns, "predicted_set"))
