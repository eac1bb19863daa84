"""Scores that can be ranked, but belong to another class than the config says."""

import math
from typing import Any, NamedTuple, NoReturn

from marksheet.counting.guards.score_order import (
    has_columns_by_order,
    refuse_order,
    refuse_order_against_predictions,
    refuse_order_against_truth,
)
from marksheet.counting.scores import ScoredRows
from marksheet.errors import Question, quoted
from marksheet.stats.scores import ScoreSums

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


class _HighScores(NamedTuple):
    mean: float
    rows_at_half: float


def refuse_misplaced_scores(rows: ScoredRows, sums: ScoreSums) -> None:
    if "predicted" in rows.matched.sources.predictions.columns:
        if rows.positive:
            _check_against_predictions(rows, rows.positive)
        else:
            refuse_order_against_predictions(rows)
    elif rows.positive and rows.matched.settings.columns.score:
        _check_against_truth(rows, rows.positive, sums)
    elif has_columns_by_order(rows.matched):
        labels = rows.matched.tally.labels
        if len(labels) == 2 and _runs_against_truth(sums):
            refuse_order(rows.matched, dict(zip(labels, reversed(labels), strict=True)))
        refuse_order_against_truth(rows.matched)


def _check_against_predictions(rows: ScoredRows, positive: str) -> None:
    score, said = rows.score(positive), f"answer = {rows.position[positive]}"
    lowest_said, highest_other = rows.matched.database.rows(
        f"SELECT min({score}) FILTER ({said}), max({score}) FILTER (NOT {said}) FROM {rows.table}"
    )[0]
    if lowest_said is None or highest_other is None or lowest_said >= highest_other:
        return
    agreement = rows.rankings(truth="answer")[0][positive].auc
    if agreement < _PLAINLY_WITH and _if_all_high(rows, positive):
        _refuse_confidence(rows, positive, "set columns.predicted to false and state `threshold`")
    if agreement < _PLAINLY_AGAINST:
        _refuse_opposite(
            rows,
            positive,
            f"{quoted(positive)} is predicted",
            " If it is right as it is, set columns.predicted or columns.score to false, to judge the other alone.",
        )


def _check_against_truth(rows: ScoredRows, positive: str, sums: ScoreSums) -> None:
    """With no predicted column, a stated `positive` or `threshold` is taken at its word."""
    settings, ranking = rows.matched.settings, sums.rankings[positive]
    could_be_confidence = ranking.negatives >= _ENOUGH_NEGATIVES and ranking.positives and ranking.auc < _RANKS_WELL
    if settings.threshold is None and could_be_confidence and (high := _if_all_high(rows, positive)):
        expects_too_many = high.mean - ranking.positives / (ranking.positives + ranking.negatives) > _FAR_TOO_MANY
        if expects_too_many or high.rows_at_half >= _PILED_UP:
            _refuse_confidence(rows, positive, "state `threshold`")
    if settings.positive is None and _runs_against_truth(sums):
        _refuse_opposite(rows, positive, f"the class is {quoted(positive)}")


def _refuse_opposite(rows: ScoredRows, positive: str, where: str, otherwise: str = "") -> NoReturn:
    settings, other = rows.matched.settings, [label for label in rows.position if label != positive]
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
        f"{rows.where(positive)} is {'high' if is_low else 'low'} where {where}. If it is the other class's score, set "
        f"`positive` to that class, or choose the other column. If it runs the other way, as an anomaly score may, "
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


def _if_all_high(rows: ScoredRows, positive: str) -> _HighScores | None:
    """None unless the scores are fractions or percentages, and none is under one half."""
    score, database = rows.score(positive), rows.matched.database
    low, high = database.rows(f"SELECT min({score}), max({score}) FROM {rows.table}")[0]
    for whole in (1, 100):
        if whole / 2 <= low <= high <= whole:
            summary = f"""SELECT weighted_avg({score}, weight) / {whole},
                coalesce(sum(weight) FILTER ({score} <= {_NEAR_HALF * whole}), 0) FROM {rows.table}"""
            return _HighScores(*database.rows(summary)[0])
    return None


def _refuse_confidence(rows: ScoredRows, positive: str, if_right: str) -> NoReturn:
    raise Question(
        f"{rows.where(positive)} is never under one half, so it looks like the confidence in whichever class was "
        f"predicted. It must be the score of `positive` ({quoted(positive)}): use 1 − confidence for the other "
        f"class. If it is that already, {if_right}.",
        {"Leave the score out": {"columns": {"score": False}}}
        if "predicted" in rows.matched.sources.predictions.columns
        else None,
    )
