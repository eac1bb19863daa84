"""Scores that cannot be turned into predictions, or that belong to another class than the config says."""

import math
from collections.abc import Collection
from typing import Any, NamedTuple, NoReturn

import numpy as np

from marksheet.checks.score_order import (
    has_columns_by_order,
    refuse_order,
    refuse_order_against_predictions,
    refuse_order_against_truth,
)
from marksheet.config.schema import Evaluation
from marksheet.errors import MarksheetError, Question, quoted, quoted_list
from marksheet.examples.score_arrays import ClassScores, ScoredExamples
from marksheet.examples.table import ExampleTable, Rows
from marksheet.readers.columns import Sources
from marksheet.readers.source import Source
from marksheet.spelling import Vocabulary, clean
from marksheet.stats.scores import ScoreSums

_ROUNDING = 0.05
_PLAINLY_AGAINST = 0.25  # an AUC this low is the other class's score, rather than a poor model
_PLAINLY_WITH = 0.95  # a score that ranks the predictions this well made them, whatever its scale
_ENOUGH_OF_A_CLASS = 5
_STANDARD_ERRORS = 2.5
# High scores alone are ordinary. A confidence also ranks the classes poorly, and either expects far too many
# positives or piles up at one half, where it is folded.
_ENOUGH_NEGATIVES = 20
_RANKS_WELL = 0.75
_FAR_TOO_MANY = 0.2
_NEAR_HALF = 0.55
_PILED_UP = 8  # rows


def refuse_one_class(labels: Collection[str], where: str) -> None:
    if len(labels) == 1:
        raise MarksheetError(f"{where} holds one class. Declare both in `labels`, to predict from a score.")


def refuse_scale_without_threshold(source: Source, table: str) -> None:
    low, high = source.database.rows(f"SELECT min(score), max(score) FROM {table}")[0]
    if not 0 <= low <= high <= 1:
        raise Question(
            f"{source.where('score')} runs from {low:g} to {high:g}, so it is not a probability and 0.5 means nothing. "
            "Set `threshold` to the lowest score that predicts the positive class, or `logits: true` for logits.",
            {"They are logits": {"logits": True}, "The threshold is 0": {"threshold": "0"}}
            if low < 0
            else {"They are percentages": {"threshold": "50"}}
            if high <= 100
            else None,
        )


def refuse_probabilities_as_logits(table: ExampleTable, scores: ClassScores) -> None:
    if table.settings.logits and scores.look_like_probabilities:
        raise MarksheetError(
            f"{table.sources.predictions}: `logits` is true, but the scores look like probabilities already, as "
            "every one lies from 0 to 1. Set `logits: false` for this evaluation."
        )


def refuse_unseen_classes(sources: Sources, rows: Rows, evaluation: Evaluation) -> None:
    """Without `labels`, a column such as prob_max fits the pattern too, and would win every row."""
    seen = [clean(value) for (value,) in sources.truth.database.rows(f"SELECT DISTINCT actual FROM {rows.table}")]
    vocabulary = Vocabulary([*seen, *evaluation.recode.actual.values()])
    unseen = [label for label in sources.score_labels if not vocabulary.find(label)]
    # A rare class may be missing from the truth, but its probability still helps to make up the whole.
    if unseen and rows.scores and not rows.scores.adds_up_to(1, _ROUNDING, np.setdiff1d(rows.score_rows(), [-1])):
        raise MarksheetError(
            f"{sources.predictions}: columns.class_scores has a column for {quoted_list(unseen)}, which is never the "
            "actual class. Declare `labels`, to say which columns are classes."
        )


class _HighScores(NamedTuple):
    mean: float
    rows_at_half: float


def refuse_misplaced_scores(table: ExampleTable, examples: ScoredExamples, sums: ScoreSums) -> None:
    """The examples and their sums are without weights, as it matters how many rows show a thing."""
    positive, labels = examples.scores.positive, table.tally.labels
    if "predicted" in table.sources.predictions.columns:
        if positive:
            _check_against_predictions(table, examples, positive)
        else:
            refuse_order_against_predictions(table, examples)
    elif positive and table.settings.columns.score:
        _check_against_truth(table, examples, positive, sums)
    elif has_columns_by_order(table):
        if len(labels) == 2 and _runs_against_truth(sums):
            refuse_order(table, dict(zip(labels, reversed(labels), strict=True)))
        refuse_order_against_truth(table)


def _check_against_predictions(table: ExampleTable, rows: ScoredExamples, positive: str) -> None:
    scores, is_said = rows.score(positive), rows.is_predicted(positive)
    is_other = ~is_said & (rows.predicted >= 0)
    if scores.min(where=is_said, initial=np.inf) >= scores.max(where=is_other, initial=-np.inf):
        return
    agreement = rows.ties_of_all(positive, is_said).ranking.auc
    if agreement < _PLAINLY_WITH and _if_all_high(rows, positive):
        _refuse_confidence(table, rows.scores, positive, "set columns.predicted to false and state `threshold`")
    if agreement < _PLAINLY_AGAINST:
        _refuse_opposite(
            table,
            rows.scores,
            positive,
            f"{quoted(positive)} is predicted",
            " If it is right as it is, set columns.predicted or columns.score to false, to judge the other alone.",
        )


def _check_against_truth(table: ExampleTable, rows: ScoredExamples, positive: str, sums: ScoreSums) -> None:
    """With no predicted column, a stated `positive` or `threshold` is taken at its word."""
    settings, ranking = table.settings, sums.rankings[positive]
    could_be_confidence = ranking.negatives >= _ENOUGH_NEGATIVES and ranking.positives and ranking.auc < _RANKS_WELL
    if settings.threshold is None and could_be_confidence and (high := _if_all_high(rows, positive)):
        expects_too_many = high.mean - ranking.positives / (ranking.positives + ranking.negatives) > _FAR_TOO_MANY
        if expects_too_many or high.rows_at_half >= _PILED_UP:
            _refuse_confidence(table, rows.scores, positive, "state `threshold`")
    if settings.positive is None and _runs_against_truth(sums):
        _refuse_opposite(table, rows.scores, positive, f"the class is {quoted(positive)}")


def _refuse_opposite(
    table: ExampleTable, scores: ClassScores, positive: str, where: str, otherwise: str = ""
) -> NoReturn:
    settings, other = table.settings, [label for label in scores.position if label != positive]
    is_low = settings.low_score_is_positive
    answers: dict[str, dict[str, Any]] = {
        f"A {'high' if is_low else 'low'} score means {quoted(positive)}": {
            "positive": positive,
            "low_score_is_positive": not is_low,
        },
        **{f"It is the score of {quoted(label)}": {"positive": label} for label in other},
    }
    turn = "remove `low_score_is_positive`" if is_low else "set `low_score_is_positive: true`"
    raise Question(
        f"{scores.where(positive)} is {'high' if is_low else 'low'} where {where}. If it is the other class's score, "
        f"set `positive` to that class, or choose the other column. If it runs the other way, as an anomaly score may, "
        f"{turn}.{otherwise}",
        answers if settings.columns.score else None,
    )


def _runs_against_truth(sums: ScoreSums) -> bool:
    ranking = next(iter(sums.rankings.values()))
    if min(ranking.positives, ranking.negatives) < _ENOUGH_OF_A_CLASS:
        return False
    # A model without skill has an AUC of one half, with this standard error.
    error = math.sqrt((ranking.positives + ranking.negatives + 1) / (12 * ranking.positives * ranking.negatives))
    return ranking.auc < min(_PLAINLY_AGAINST, 0.5 - _STANDARD_ERRORS * error)


def _if_all_high(rows: ScoredExamples, positive: str) -> _HighScores | None:
    """None unless the scores are fractions or percentages, and none is under one half."""
    scores = rows.score(positive)
    for whole in (1, 100):
        if whole / 2 <= scores.min() <= scores.max() <= whole:
            mean = np.average(scores, weights=rows.weights_or_none) / whole
            return _HighScores(float(mean), float(rows.weight[scores <= _NEAR_HALF * whole].sum()))
    return None


def _refuse_confidence(table: ExampleTable, scores: ClassScores, positive: str, if_right: str) -> NoReturn:
    raise Question(
        f"{scores.where(positive)} is never under one half, so it looks like the confidence in whichever class was "
        f"predicted. It must be the score of `positive` ({quoted(positive)}): use 1 − confidence for the other "
        f"class. If it is that already, {if_right}.",
        {"Leave the score out": {"columns": {"score": False}}}
        if "predicted" in table.sources.predictions.columns
        else None,
    )
