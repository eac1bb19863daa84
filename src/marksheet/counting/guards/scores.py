"""Scores that cannot be tied to classes, or turned into predictions."""

from collections.abc import Collection, Iterable

from marksheet.config.schema import Evaluation
from marksheet.counting.row_summary import row_summary
from marksheet.errors import MarksheetError, Question, quoted, quoted_list
from marksheet.sources.columns import Sources
from marksheet.sources.source import Source
from marksheet.spelling import Vocabulary, clean

_ROUNDING = 0.05


def require_positive(positive: str | None, labels: Collection[str], where: str) -> str:
    if positive is None and len(labels) > 2:
        raise MarksheetError(
            f"{where}: columns.score is the `positive` class's score in a two-class task, but the classes are "
            f"{quoted_list(labels)}. Give one score for each class as columns.class_scores."
        )
    if positive is None:
        raise Question(
            f"{where}: whose score is it? Set `positive` to the class that a high score stands for: "
            f"{quoted_list(labels)}.",
            {f"It is the score of {quoted(label)}": {"positive": label} for label in reversed(list(labels))},
        )
    return positive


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


def refuse_probabilities_as_logits(source: Source, are_probabilities: bool) -> None:
    if are_probabilities:
        raise MarksheetError(
            f"{source}: `logits` is true, but the scores look like probabilities already, as every one lies from 0 to "
            "1. Set `logits: false` for this evaluation."
        )


def refuse_unseen_classes(sources: Sources, table: str, evaluation: Evaluation) -> None:
    """Without `labels`, a column such as prob_max fits the pattern too, and would win every row."""
    seen = [clean(value) for (value,) in sources.truth.database.rows(f"SELECT DISTINCT actual FROM {table}")]
    vocabulary = Vocabulary([*seen, *evaluation.recode.actual.values()])
    unseen = [label for label in sources.score_labels if not vocabulary.find(label)]
    # A rare class may be missing from the truth, but its probability still helps to make up the whole.
    adds_up = f"abs({row_summary(sources.predictions).total} - 1) <= {_ROUNDING}"
    if unseen and not sources.truth.database.value(f"SELECT bool_and({adds_up}) FROM {table}"):
        raise MarksheetError(
            f"{sources.predictions}: columns.class_scores has a column for {quoted_list(unseen)}, which is never the "
            "actual class. Declare `labels`, to say which columns are classes."
        )


def refuse_unmatched_columns(source: Source, with_columns: Collection[str], labels: Iterable[str]) -> None:
    for label in sorted(set(with_columns) ^ set(labels)):
        problem = "a column for" if label in with_columns else "no column for the class"
        raise MarksheetError(
            f"{source}: columns.class_scores has {problem} {quoted(label)}. Check it against `labels`."
        )
