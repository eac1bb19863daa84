"""Predictions made from scores, for files that have no predicted column."""

from collections import Counter

from marksheet.config.schema import Evaluation, Recode
from marksheet.counting.matching import Matching, Places, match_classes, positive_label
from marksheet.errors import MarksheetError, quoted_list
from marksheet.sources.columns import Sources
from marksheet.sources.database import Database
from marksheet.sources.source import Source
from marksheet.spelling import Vocabulary, clean

USUAL_THRESHOLD = 0.5


def check_scores(source: Source) -> None:
    roles = source.score_roles
    if not roles:
        return
    # Past 1e300, a difference of two scores would overflow.
    broken = {role: f"NOT coalesce(abs({role}) < 1e300, false)" for role in roles}
    if source.tables[-1].keeps_empty_lines:
        last = f"(SELECT coalesce(max(rowid), 0) FROM {source.staged} WHERE {roles[0]} IS NOT NULL)"
        broken[roles[0]] += f" AND rowid <= {last}"
    any_broken = ", ".join(f"bool_or({condition})" for condition in broken.values())
    (findings,) = source.database.rows(f"SELECT {any_broken} FROM {source.staged}")
    for role, is_broken in zip(roles, findings, strict=True):
        if is_broken:
            source.refuse_row(broken[role], role, "A score must be a finite number.")


def require_positive(positive: str | None, matching: Matching, where: str) -> str:
    if positive is None and len(matching.names) > 2:
        raise MarksheetError(
            f"{where}: columns.score is the `positive` class's score in a two-class task, but the classes are "
            f"{quoted_list(matching.names)}. Give one score for each class as columns.class_scores."
        )
    if positive is None:
        raise MarksheetError(
            f"{where}: whose score is it? Set `positive` to the class that a high score stands for: "
            f"{quoted_list(matching.names)}."
        )
    return positive


def predict_from_scores(
    database: Database, table: str, sources: Sources, evaluation: Evaluation, places: Places
) -> Evaluation:
    """Add a `predicted` column to the table, and return the settings to match it by."""
    if sources.score_labels:
        names = evaluation.labels or {label: label for label in sources.score_labels}
        scores = sources.predictions.score_roles
        if evaluation.labels is None:
            _refuse_unseen_classes(database, table, sources, evaluation)
        if evaluation.threshold is None:
            highest = f"list_position([{', '.join(scores)}], greatest({', '.join(scores)}))"
            answer = f"CASE WHEN score0 IS NOT NULL THEN {database.bind(list(names))}[{highest}] END"
        else:
            settings = evaluation.model_copy(update={"labels": names})
            positive, negative, _ = _two_classes(database, table, settings, places, "threshold")
            answer = _cut(database, scores[list(names).index(positive)], evaluation.threshold, positive, negative)
    else:
        where = sources.predictions.where("score")
        positive, negative, names = _two_classes(database, table, evaluation, places, where)
        low, high = database.rows(f"SELECT min(score), max(score) FROM {table}")[0]
        if evaluation.threshold is None and not 0 <= low <= high <= 1:
            raise MarksheetError(
                f"{where} runs from {low:g} to {high:g}, so it is not a probability and 0.5 means nothing. "
                "Set `threshold` to the lowest score that predicts the positive class (0 for logits)."
            )
        threshold = USUAL_THRESHOLD if evaluation.threshold is None else evaluation.threshold
        answer = _cut(database, "score", threshold, positive, negative)
    database.rows(f"ALTER TABLE {table} ADD COLUMN predicted VARCHAR")
    database.rows(f"UPDATE {table} SET predicted = coalesce({answer}, '')")
    return evaluation.model_copy(update={"labels": names, "recode": Recode(actual=evaluation.recode.actual)})


def _refuse_unseen_classes(database: Database, table: str, sources: Sources, evaluation: Evaluation) -> None:
    """Without `labels`, a column such as prob_max fits the pattern too, and would win every row."""
    seen = [clean(value) for (value,) in database.rows(f"SELECT DISTINCT actual FROM {table}")]
    vocabulary = Vocabulary([*seen, *evaluation.recode.actual.values()])
    if unseen := [label for label in sources.score_labels if not vocabulary.find(label)]:
        raise MarksheetError(
            f"{sources.predictions}: columns.class_scores has a column for {quoted_list(unseen)}, which is never the "
            "actual class. Declare `labels`, to say which columns are classes."
        )


def _cut(database: Database, score: str, threshold: float, positive: str, negative: str) -> str:
    reached = f"{score} >= {database.bind(threshold)}"
    return f"CASE {reached} WHEN true THEN {database.bind(positive)} WHEN false THEN {database.bind(negative)} END"


def _two_classes(
    database: Database, table: str, evaluation: Evaluation, places: Places, where: str
) -> tuple[str, str, dict[str, str]]:
    values = database.rows(f"SELECT actual, count(*) FROM {table} GROUP BY ALL")
    cells = Counter({(actual, ""): n for actual, n in values})
    matching = match_classes(cells, evaluation, places)
    if len(matching.names) == 1:
        raise MarksheetError(f"{places.actual} holds one class. Declare both in `labels`, to predict from a score.")
    counts = matching.tally(cells.items())
    two = len(matching.names) == 2
    positive = require_positive(positive_label(evaluation, matching, counts) if two else None, matching, where)
    return positive, next(label for label in matching.names if label != positive), dict(matching.names)
