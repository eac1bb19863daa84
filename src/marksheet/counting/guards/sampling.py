"""Clusters, weights and repeats that cannot be used."""

from typing import NoReturn

from marksheet.config.schema import Evaluation
from marksheet.counting.guards.rows import refuse_row
from marksheet.counting.staging import Staged
from marksheet.errors import MarksheetError, Question, quoted
from marksheet.sources.columns import Sources

# Fourth powers of sums of weights must fit in a float.
_LIGHTEST, _HEAVIEST = 1e-30, 1e15


def refuse_bad_design_values(staged: Staged, settings: Evaluation) -> None:
    roles = staged.source.columns
    if "sample_weight" in roles:
        problem = "A weight is a number from 0 up, and every row needs one."
        refuse_row(
            staged, "NOT coalesce(sample_weight >= 0 AND isfinite(sample_weight), false)", "sample_weight", problem
        )
        problem = f"The limit for a weight is {_HEAVIEST:g}. Divide them all by one number."
        refuse_row(staged, f"sample_weight > {_HEAVIEST}", "sample_weight", problem)
    if "cluster" in roles and settings.columns.cluster:
        refuse_row(
            staged, "cluster IS NULL", "cluster", "Every row needs a cluster. Give a lone row a value of its own."
        )
    if "repeat" in roles:
        refuse_row(staged, "repeat = ''", "repeat", "Every row needs its fold or seed.")


def refuse_missing_weights(sources: Sources, scored: str) -> None:
    source = next(each for each in sources.all if "sample_weight" in each.columns)
    missing, heaviest = source.database.rows(
        f"SELECT count(*) - count(sample_weight), max(sample_weight) FROM {scored}"
    )[0]
    if missing:
        raise MarksheetError(
            f"{missing:,} ids of {sources.truth} have no prediction, and so no weight. Put the weights beside the "
            "truth, or set `partial: true` to leave those out."
        )
    if heaviest < _LIGHTEST:
        raise MarksheetError(f"{source.where('sample_weight')}: every weight is 0, so there is nothing to score.")


def refuse_other_classes(sources: Sources, scored: str) -> None:
    differing = f"SELECT id, min(actual), max(actual) FROM {scored} GROUP BY id HAVING min(class) <> max(class)"
    for value, one, other in sources.predictions.database.rows(f"{differing} ORDER BY id LIMIT 1"):
        raise MarksheetError(
            f"{sources.truth}: the id {quoted(value)} is {quoted(one)} in one repeat and {quoted(other)} in another. "
            "An id must name the same example in every repeat. If these only number the rows, remove columns.id."
        )


def ask_if_same_examples(sources: Sources, repeats: int) -> NoReturn:
    raise Question(
        f"{sources.predictions}: no ids say whether the {repeats:,} repeats hold the same examples, which decides how "
        "wide the confidence intervals are. For the same examples in the same order (seeds), set "
        "`same_examples: true`. For different examples (folds), set `same_examples: false`. Or name the "
        "ids as columns.id.",
        {"The same examples": {"same_examples": True}, "Different examples": {"same_examples": False}},
    )


def refuse_unaligned_repeats(sources: Sources) -> NoReturn:
    raise MarksheetError(
        f"{sources.predictions}: `same_examples` is true, but the repeats do not have the same actual classes row for "
        "row, so their order does not show which example is which. Name a column of ids as columns.id."
    )
