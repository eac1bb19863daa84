"""Scores that can be ranked, but belong to another class than the config says."""

from marksheet.counting.scores import ScoredRows
from marksheet.errors import MarksheetError, quoted
from marksheet.stats.design import INDEPENDENT
from marksheet.stats.metrics import ROC_AUC
from marksheet.stats.scores import Scores

_PLAINLY_AGAINST = 0.25  # an AUC this low is the other class's score, rather than a poor model
_PLAINLY_WITH = 0.95  # a score that ranks the predictions this well made them, whatever its scale
_ENOUGH_OF_A_CLASS = 5
_ENOUGH_ANSWERS = 20


def refuse_misplaced_scores(rows: ScoredRows, scores: Scores) -> None:
    has_predictions = "predicted" in rows.matched.sources.predictions.columns
    if rows.positive and has_predictions:
        _check_against_predictions(rows, rows.positive)
    elif rows.positive:
        _check_against_truth(rows, rows.positive, scores)
    elif has_predictions:
        _check_highest_scores(rows)


def _check_against_predictions(rows: ScoredRows, positive: str) -> None:
    score, said = rows.score(positive), f"answer = {rows.position[positive]}"
    lowest_said, highest_other = rows.matched.database.rows(
        f"SELECT min({score}) FILTER ({said}), max({score}) FILTER (NOT {said}) FROM {rows.table}"
    )[0]
    if lowest_said is None or highest_other is None or lowest_said >= highest_other:
        return
    agreement = rows.rankings(truth="answer")[0][positive].auc
    if agreement < _PLAINLY_WITH:
        _refuse_confidence(rows, positive)
    if agreement < _PLAINLY_AGAINST:
        raise MarksheetError(
            f"{rows.where(positive)} is low where {quoted(positive)} is predicted, so it is the other class's score. "
            "Set `positive` to the class that it belongs to, or choose the other column."
        )


def _check_against_truth(rows: ScoredRows, positive: str, scores: Scores) -> None:
    """With no predicted column, a stated `positive` or `threshold` is taken at its word."""
    settings = rows.matched.settings
    if settings.columns.score is None:
        return
    ranking = scores.sums.rankings[positive]
    if settings.threshold is None and ranking.negatives >= _ENOUGH_OF_A_CLASS:
        _refuse_confidence(rows, positive)
    auc, _, high = INDEPENDENT.of_scores(scores.sums)[ROC_AUC.name]
    is_clear = high < 0.5 if high is not None else min(ranking.positives, ranking.negatives) >= _ENOUGH_OF_A_CLASS
    if settings.positive is None and auc is not None and auc < _PLAINLY_AGAINST and is_clear:
        raise MarksheetError(
            f"{rows.where(positive)} is low where the class is {quoted(positive)}, so it seems to be the other class's "
            "score. Set `positive` to the class that it belongs to."
        )


def _refuse_confidence(rows: ScoredRows, positive: str) -> None:
    score = rows.score(positive)
    low, high = rows.matched.database.rows(f"SELECT min({score}), max({score}) FROM {rows.table}")[0]
    if 0.5 <= low <= high <= 1 or 50 <= low <= high <= 100:
        raise MarksheetError(
            f"{rows.where(positive)} is never under one half, so it looks like the confidence in whichever class was "
            f"predicted. It must be the score of `positive` ({quoted(positive)}): use 1 − confidence for the other "
            "class. If it is that already, and there is no predicted column, state `threshold`."
        )


def _check_highest_scores(rows: ScoredRows) -> None:
    source, counted = rows.matched.sources.predictions, rows.answers_and_highest()
    agreeing, answered = sum(n for answer, highest, n in counted if answer == highest), sum(n for *_, n in counted)
    if answered >= _ENOUGH_ANSWERS and agreeing * 2 < answered:
        raise MarksheetError(
            f"{source}: the predicted class has the highest score in only {agreeing:,} of "
            f"{answered:,} rows, so they seem to be other classes' scores. Check columns.class_scores and `labels`."
        )
