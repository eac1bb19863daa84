"""Predictions that the source does not spell out: from scores, from a ranking, or withheld under `abstain`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError
from marksheet.examples.classes import label_for
from marksheet.examples.lists import Lists, labels_have_brackets
from marksheet.examples.score_matrix import sigmoid
from marksheet.examples.table import ExampleTable, Rows
from marksheet.readers.source import Source
from marksheet.readers.sql_text import is_blank

USUAL_THRESHOLD = 0.5
_WITHHELD = "(withheld\x1ean answer)"  # no file holds this, so no `recode` of the user's applies to it
# The first and last place that the true class shares with any that tie.
_RANK = "{{first: ({0})::INTEGER, last: ({1})::INTEGER}}"


class TwoClasses(NamedTuple):
    positive: str
    names: Mapping[str, str]


def predict_highest(rows: Rows, labels: Sequence[str]) -> Rows:
    """With the class that has the highest score as `predicted`."""
    assert rows.scores
    return _with_predicted(rows, rows.scores.argmax(), labels)


def predict_at_threshold(rows: Rows, classes: TwoClasses, settings: Evaluation) -> Rows:
    """With the positive class as `predicted` where its score reaches the threshold."""
    assert rows.scores
    matrix, threshold, sign = rows.scores, settings.one_threshold, settings.score_sign
    role = matrix.roles[list(classes.names).index(classes.positive) if len(matrix.roles) > 1 else 0]
    scores = sigmoid(matrix.margin(role)) if settings.logits else matrix.column(role)
    is_positive = sign * scores >= sign * (USUAL_THRESHOLD if threshold is None else threshold)
    return _with_predicted(rows, is_positive, sorted(classes.names, key=lambda label: label == classes.positive))


def _with_predicted(rows: Rows, answers: NDArray[Any], labels: Sequence[str]) -> Rows:
    """`answers` has a position among the labels for each row of the scores."""
    values, score_rows = ["", *labels], rows.score_rows()
    codes = np.where(score_rows < 0, 0, answers[score_rows] + np.int32(1)).astype(np.int32)
    kind = rows.database.enum(values)
    rows = rows.with_columns({"predicted": f"({rows.database.bind(values)}::{kind}[])[code + 1]"}, {"code": codes})
    return replace(rows, codes={**rows.codes, "predicted": values})


def with_ranks_of_scores(table: ExampleTable, roles: Mapping[str, str]) -> ExampleTable:
    """With `truth_rank`. `roles` gives each label's column of scores, in the labels' order."""
    rows, matrix = table.rows, table.rows.scores
    assert matrix
    score_rows, actual = rows.score_rows(), table.database.array(f"SELECT coalesce(actual, -1) FROM {table.sql}")
    own, (ahead, level) = np.full(len(actual), np.nan), np.zeros((2, len(actual)), np.int32)
    for position, role in enumerate(roles.values()):
        np.copyto(own, matrix.column(role)[score_rows], where=(actual == position) & (score_rows >= 0))
    for column in matrix.columns():
        scores = column[score_rows]
        ahead += scores > own
        level += scores >= own
    rank = f"if(level > 0, {_RANK.format('ahead + 1', 'level')}, NULL)"
    return replace(table, stored_rows=rows.with_columns({"truth_rank": rank}, {"ahead": ahead, "level": level}))


class RankedAnswers:
    """`columns.ranked`: each row's answers, best first."""

    def __init__(self, source: Source, rows: Rows, settings: Evaluation) -> None:
        where, labels = source.where("ranked"), list(settings.labels or ())
        has_brackets = labels_have_brackets(rows.database, rows.table, ["ranked"], settings)
        self._lists = Lists(rows.database, rows.table, "ranked", where, settings.separator, labels, has_brackets)
        self._settings = settings
        if settings.top_k and (longest := self._lists.longest) < max(settings.top_k):
            raise MarksheetError(
                f"{where} ranks at most {longest:,} classes in a row, too few for top_k: {max(settings.top_k):,}."
            )

    def predict_first(self, rows: Rows) -> Rows:
        database, values = rows.database, self._lists.values
        first = database.lookup(f"({self._lists.items})[1]", {item: place for place, item in enumerate(values, 1)})
        texts = f"{database.bind(list(values.values()))}::VARCHAR[]"
        return rows.with_columns({"predicted": f"coalesce(({texts})[{first}], '')"})

    def with_ranks(self, table: ExampleTable) -> ExampleTable:
        """With `truth_rank`."""
        classes = table.matching.positions_of(self._lists.values.values(), self._settings)
        by_item = {item: classes[value] for item, value in self._lists.values.items() if value in classes}
        actual = table.class_of("actual")
        place = f"if({actual} IS NULL, NULL, list_position({self._lists.positions(by_item)}, {actual}))"
        rank = f"list_transform([{place}], lambda place: {_RANK.format('place', 'place')})[1]"
        return replace(table, stored_rows=table.rows.with_columns({"truth_rank": rank}))


def withhold(source: Source, rows: Rows, settings: Evaluation) -> tuple[Rows, Evaluation]:
    """The rows, with the model's answers also as `own_answer` (empty for none), and the settings to match them by."""
    database, abstain = source.database, settings.abstain
    own = f"if(confidence IS NULL OR {is_blank('predicted', database, settings.blank)}, '', predicted)"
    if abstain is None:
        return rows.with_columns({"own_answer": own}), settings

    median, highest = database.rows(f"SELECT median(confidence), max(confidence) FROM {rows.table}")[0]
    if highest is not None and (highest <= 1 < abstain.below or 0 < abstain.below <= 1 < median):
        raise MarksheetError(
            f"{source.where('confidence')} runs up to {highest:g}, but abstain.below is {abstain.below:g}. "
            "Give both as fractions, or both as percentages."
        )
    is_withheld = f"{own} <> '' AND confidence < {database.bind(abstain.below)}"
    rows = rows.with_columns(
        {"own_answer": own, "predicted": f"if({is_withheld}, {database.bind(_WITHHELD)}, predicted)"}
    )
    instead = abstain.instead or ""
    if instead and settings.labels:
        instead = label_for(settings.labels, instead, "abstain.as")
    recode = settings.recode.model_copy(update={"predicted": settings.recode.predicted | {_WITHHELD: instead}})
    return rows, settings.model_copy(update={"recode": recode})
