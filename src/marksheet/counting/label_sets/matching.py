"""Match the items of the two columns to labels, and give the rows `actual_set` and `predicted_set`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from marksheet.config.schema import Evaluation
from marksheet.counting.cells import Places
from marksheet.counting.guards.free_text import refuse_free_text
from marksheet.counting.guards.sets import refuse_incomplete_bits, refuse_sequences
from marksheet.counting.guards.values import refuse_unknown
from marksheet.counting.joining import Joined
from marksheet.counting.lists import Lists, labels_have_brackets
from marksheet.counting.matching import Matching, classes_found, cleaned_values, label_for
from marksheet.counting.predicting import USUAL_THRESHOLD
from marksheet.counting.staging import examples_in_each
from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.sources.columns import Sources
from marksheet.sources.grid import Numbers
from marksheet.sources.joined_columns import OFF, ON
from marksheet.sources.source import Source
from marksheet.spelling import Vocabulary

_UNKNOWN = -1  # the position of a value outside `labels`


class _Side:
    def __init__(
        self,
        source: Source,
        table: str,
        settings: Evaluation,
        labels: Sequence[str],
        has_brackets: bool,
        truth: "_Side | None" = None,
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
            refuse_incomplete_bits(self._source, self._role, text, usual)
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


def match_sets(sources: Sources, joined: Joined, settings: Evaluation) -> tuple[Joined, Matching]:
    predictions, database = sources.predictions, sources.predictions.database
    known = list(settings.labels or sources.column_labels or sources.score_labels)
    has_predictions = "predicted" in predictions.columns
    has_brackets = labels_have_brackets(
        database, joined.table, ["actual", "predicted"][: 1 + has_predictions], settings
    )
    sides = [_Side(sources.truth, joined.table, settings, known, has_brackets)]
    if has_predictions:
        sides.append(_Side(predictions, joined.table, settings, known, has_brackets, truth=sides[0]))
    names = settings.labels or {label: label for label in known} or _found(sides, predictions)
    vocabulary, position = Vocabulary(names), {label: index for index, label in enumerate(names)}
    labels = {value: vocabulary.find(value) for side in sides for value in side.totals}
    for side in sides if settings.unknown_predictions == "error" else sides[:1]:
        refuse_unknown(side.totals, labels, names, side.where, ", or list them under `blank`")
    if len({side.bits for side in sides} - {0}) > 1:
        raise MarksheetError(
            f"{sides[0].where} holds lists of {sides[0].bits:,} zeros and ones, but {sides[1].where} of "
            f"{sides[1].bits:,}. Both need a place for each label."
        )
    by_value = {value: _UNKNOWN if label is None else position[label] for value, label in labels.items()}
    actual, *predicted = (side.positions(by_value) for side in sides)
    rows = joined.table if predicted else _with_answers(sources, joined.table, settings, names)
    lists = database.table(
        f"SELECT *, {actual} AS due {''.join(f', {each} AS given' for each in predicted)} FROM {rows}"
    )
    if has_predictions and not settings.duplicate_labels:
        refuse_sequences(database, lists, sides[0].where)
    is_unknown = f"list_contains(given, {_UNKNOWN})"
    off_list = database.value(
        f"SELECT coalesce(sum({examples_in_each(predictions)}), 0) FROM {lists} WHERE {is_unknown}"
    )
    table = database.table(
        f"""SELECT * EXCLUDE (due, given), {_as_set("due")} AS actual_set,
            if({is_unknown}, NULL, {_as_set("given")}) AS predicted_set
        FROM {lists}"""
    )
    database.drop(joined.table, lists)
    if not database.value(f"SELECT bool_or(len(actual_set) > 0) FROM {table}"):
        raise MarksheetError(f"{sides[0].where}: no example has a label, so there is nothing to score.")
    respelt = tuple(sorted((value, label) for value, label in labels.items() if label not in (value, None)))
    return replace(joined, table=table), Matching(names, {}, {}, respelt, off_list)


def thresholds_of(settings: Evaluation, names: Mapping[str, str]) -> dict[str, float]:
    """By label. A map may name a label by its display name too."""
    if not isinstance(settings.threshold, dict):
        return dict.fromkeys(names, USUAL_THRESHOLD if settings.threshold is None else settings.threshold)
    given = {label_for(names, key, "A key of `threshold`"): value for key, value in settings.threshold.items()}
    if missing := [label for label in names if label not in given]:
        raise MarksheetError(f"`threshold` has no number for {quoted_list(missing)}. Give one for every label.")
    return given


def scores_of(sources: Sources, label: str, settings: Evaluation) -> Numbers:
    """By the row of the grid. Each label's logit becomes a probability on its own."""
    source, own = sources.predictions, Vocabulary(sources.score_labels).find(label)
    if own is None:
        raise MarksheetError(f"{source}: columns.class_scores has no column for the label {quoted(label)}.")
    assert source.grid
    scores = source.grid.column(source.score_roles[sources.score_labels.index(own)])
    return np.exp(-np.logaddexp(0, -scores)) if settings.logits else scores


def _as_set(items: str) -> str:
    """Quicker than list_distinct, which builds a hash table for each row."""
    return f"list_filter({items}, lambda label, place: label >= 0 AND list_position({items}, label) = place)"


def _found(sides: Sequence[_Side], predictions: Source) -> dict[str, str]:
    if length := max(side.bits for side in sides):
        return {str(place): str(place) for place in range(length)}
    actual, predicted = sides
    refuse_free_text(actual.totals, predicted.totals, predictions)
    names = classes_found(actual.totals, predicted.totals, Places(actual.where, predicted.where))
    vocabulary = Vocabulary(actual.totals)
    if actual.totals and predicted.totals and not any(map(vocabulary.find, predicted.totals)):
        raise MarksheetError(
            f"{predicted.where} holds {quoted_list(sorted(predicted.totals))}, and none is ever an actual label. "
            "Map them with `recode`, or declare `labels`."
        )
    return names


def _with_answers(sources: Sources, table: str, settings: Evaluation, names: Mapping[str, str]) -> str:
    """SQL for the rows, with the labels whose scores reach their thresholds as `given`."""
    source, thresholds = sources.predictions, thresholds_of(settings, names)
    low, high = source.database.rows(f"SELECT min(score_lowest), max(score_highest) FROM {table}")[0]
    if settings.threshold is None and not settings.logits and not 0 <= low <= high <= 1:
        raise MarksheetError(
            f"{source}: the scores run from {low:g} to {high:g}, so they are not probabilities and 0.5 means nothing. "
            "Set `threshold`, or `logits: true` for logits."
        )
    reaching = [np.flatnonzero(scores_of(sources, label, settings) >= thresholds[label]) for label in names]
    labels = np.repeat(np.arange(len(names), dtype=np.int32), list(map(len, reaching)))
    answers = source.database.table_of({"score_row": np.concatenate(reaching), "label": labels})
    return f"""(SELECT t.*, if(t.score_row IS NULL, NULL, coalesce(labels, [])) AS given FROM {table} t
        LEFT JOIN (SELECT score_row, list_sort(list(label)) AS labels FROM {answers} GROUP BY 1) USING (score_row)
        ORDER BY t.rowid)"""
