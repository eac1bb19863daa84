"""Predictions made from scores, for sources that have no predicted column."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from marksheet.config.schema import Evaluation, Recode
from marksheet.counting.cells import Places
from marksheet.counting.guards.scores import (
    refuse_one_class,
    refuse_scale_without_threshold,
    refuse_unseen_classes,
    require_positive,
)
from marksheet.counting.logits import sigmoid
from marksheet.counting.matching import match_classes, positive_label
from marksheet.counting.row_summary import row_summary
from marksheet.counting.staging import rows_in_each
from marksheet.errors import MarksheetError
from marksheet.sources.columns import Sources
from marksheet.sources.database import Database

USUAL_THRESHOLD = 0.5


class _TwoClasses(NamedTuple):
    positive: str
    negative: str
    names: Mapping[str, str]


def predict_from_scores(sources: Sources, table: str, evaluation: Evaluation, places: Places) -> Evaluation:
    """Add a `predicted` column to the table, and return the settings to match it by."""
    predict = _from_class_scores if sources.score_labels else _from_one_score
    answer, names = predict(sources, table, evaluation, places)
    database = sources.predictions.database
    database.rows(f"ALTER TABLE {table} ADD COLUMN predicted VARCHAR")
    database.rows(f"UPDATE {table} SET predicted = coalesce({answer}, '')")
    return evaluation.model_copy(update={"labels": names, "recode": Recode(actual=evaluation.recode.actual)})


def _from_class_scores(
    sources: Sources, table: str, evaluation: Evaluation, places: Places
) -> tuple[str, Mapping[str, str]]:
    """SQL for a row's answer, and the classes' names by label."""
    database, scores = sources.predictions.database, sources.predictions.score_roles
    names = evaluation.labels or {label: label for label in sources.score_labels}
    if evaluation.labels is None:
        refuse_unseen_classes(sources, table, evaluation)
    if (threshold := evaluation.one_threshold) is None:
        highest = row_summary(sources.predictions).first_highest
        return f"CASE WHEN score0 IS NOT NULL THEN {database.bind(list(names))}[{highest}] END", names
    if len(names) > 2:
        raise MarksheetError(
            f"`threshold` is for two classes, but there are {len(names):,}. Without it, the highest score wins."
        )
    classes = _two_classes(sources, table, evaluation.model_copy(update={"labels": names}), places, "threshold")
    score = scores[list(names).index(classes.positive)]
    return _cut(database, sigmoid(score, scores) if evaluation.logits else score, threshold, classes), names


def _from_one_score(
    sources: Sources, table: str, evaluation: Evaluation, places: Places
) -> tuple[str, Mapping[str, str]]:
    source, threshold = sources.predictions, evaluation.one_threshold
    classes = _two_classes(sources, table, evaluation, places, source.where("score"))
    if threshold is None and not evaluation.logits:
        refuse_scale_without_threshold(source, table)
    score = sigmoid("score", source.score_roles) if evaluation.logits else "score"
    sign, threshold = evaluation.score_sign, USUAL_THRESHOLD if threshold is None else threshold
    return _cut(source.database, f"{sign} * {score}", sign * threshold, classes), classes.names


def _cut(database: Database, score: str, threshold: float, classes: _TwoClasses) -> str:
    return f"""CASE {score} >= {database.bind(threshold)}
        WHEN true THEN {database.bind(classes.positive)} WHEN false THEN {database.bind(classes.negative)} END"""


def _two_classes(sources: Sources, table: str, evaluation: Evaluation, places: Places, where: str) -> _TwoClasses:
    source = sources.predictions
    values = source.database.rows(f"SELECT actual, sum({rows_in_each(source)}) FROM {table} GROUP BY ALL")
    cells = Counter({(actual, ""): n for actual, n in values})
    matching = match_classes(cells, evaluation, places)
    names = matching.names
    refuse_one_class(names, places.actual)
    positive = positive_label(evaluation, matching, matching.tally(cells.items())) if len(names) == 2 else None
    positive = require_positive(positive, names, where)
    return _TwoClasses(positive, next(label for label in names if label != positive), dict(names))
