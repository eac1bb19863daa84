"""Match the items of the two columns to labels, and give the rows `actual_set` and `predicted_set`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from marksheet.config.schema import Evaluation
from marksheet.counting.cells import Places
from marksheet.counting.guards.free_text import refuse_free_text
from marksheet.counting.guards.values import refuse_unknown
from marksheet.counting.joining import Joined
from marksheet.counting.lists import Lists
from marksheet.counting.matching import Matching, classes_found, cleaned_values, label_for
from marksheet.counting.predicting import USUAL_THRESHOLD
from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.sources.columns import Sources
from marksheet.sources.grid import Numbers
from marksheet.sources.joined_columns import OFF, ON
from marksheet.sources.source import Source
from marksheet.spelling import Vocabulary


class _Side:
    def __init__(
        self, source: Source, table: str, settings: Evaluation, labels: Sequence[str], truth: "_Side | None" = None
    ) -> None:
        self._role = role = "predicted" if truth else "actual"
        self.where, true_labels = source.where(role), truth.totals.keys() if truth else set()
        self.lists = Lists(source.database, table, role, self.where, settings.separator, labels or true_labels)
        self.bits = self._length_of_bits()
        if self.bits == 2 and true_labels >= {"0", "1"}:
            self.bits = 0  # beside a truth of ids, these are the ids 0 and 1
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

    def _length_of_bits(self) -> int:
        """Lists such as [0, 1, 0] have a place for each label."""
        if not set(self.lists.values.values()) <= {*OFF, *ON}:
            return 0
        shortest, longest = self.lists.lengths()
        return longest if shortest == longest > 1 else 0

    def positions(self, by_value: Mapping[str, int]) -> str:
        """SQL for the row's items, or NULL where the other source alone has the example."""
        if self.bits:
            is_on = self.lists.positions({item: 1 for item, value in self.lists.values.items() if value in ON})
            found = f"list_transform({is_on}, lambda bit, place: bit * (place - 1))"
        else:
            found = self.lists.positions({item: by_value[value] for item, value in self.values.items()})
        return f"if({self._role} IS NULL, NULL, {found}::INTEGER[])"


def match_sets(sources: Sources, joined: Joined, settings: Evaluation) -> tuple[Joined, Matching]:
    predictions, database = sources.predictions, sources.predictions.database
    known = list(settings.labels or sources.column_labels or sources.score_labels)
    sides = [_Side(sources.truth, joined.table, settings, known)]
    if "predicted" in predictions.columns:
        sides.append(_Side(predictions, joined.table, settings, known, truth=sides[0]))
    names = settings.labels or {label: label for label in known} or _found(sides, predictions)
    vocabulary, position = Vocabulary(names), {label: index for index, label in enumerate(names)}
    labels = {value: vocabulary.find(value) for side in sides for value in side.totals}
    for side in sides:
        refuse_unknown(side.totals, labels, names, side.where, ", or list them under `blank`")
    by_value = {value: position[label] for value, label in labels.items() if label is not None}
    actual, *predicted = (side.positions(by_value) for side in sides)
    rows = joined.table if predicted else _with_answers(sources, joined.table, settings, names)
    table = database.table(
        f"""SELECT * EXCLUDE (due, given), given IS NULL AS is_unanswered,
            {_as_set("due")} AS actual_set, coalesce({_as_set("given")}, []) AS predicted_set
        FROM (SELECT *, {actual} AS due {"".join(f", {each} AS given" for each in predicted)} FROM {rows})"""
    )
    database.drop(joined.table)
    if not database.value(f"SELECT bool_or(len(actual_set) > 0) FROM {table}"):
        raise MarksheetError(f"{sides[0].where}: no example has a label, so there is nothing to score.")
    respelt = tuple(sorted((value, label) for value, label in labels.items() if label not in (value, None)))
    return replace(joined, table=table), Matching(names, {}, {}, respelt, off_list=0)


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
