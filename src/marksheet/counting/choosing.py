"""Apply a threshold's rule to the rows that choose it, which are read as an evaluation of their own."""

import math
from collections.abc import Callable
from pathlib import Path

from marksheet.config.decisions import ChosenThreshold, ThresholdRule
from marksheet.config.schema import Evaluation
from marksheet.config.sources import File
from marksheet.counting.loading import load_examples
from marksheet.counting.prices import prices_for
from marksheet.errors import MarksheetError, quoted
from marksheet.examples.predictions import USUAL_THRESHOLD
from marksheet.examples.score_arrays import ClassScores, scored_examples
from marksheet.examples.table import ExampleTable
from marksheet.readers.columns import Sources
from marksheet.stats.operating_points import RocCurve, odds_ratio
from marksheet.stats.threshold_rules import best, fewest_to_be_sure, reaching, sure_target


def choosing_evaluation(evaluation: Evaluation) -> Evaluation:
    """Its own threshold does not matter, as only its scores are used."""
    assert evaluation.rule
    changes: dict[str, object] = {
        "threshold": USUAL_THRESHOLD,
        "slices": [],
        "fairness": [],
        "find_segments": [],
        "examples": None,
    }
    if rows := evaluation.rule.chosen_on:
        changes["only"] = rows.only
    if rows and rows.path:
        source, own = rows.path, evaluation.predictions
        if isinstance(source, File) and isinstance(own, File) and _have_one_format(source, own):
            source = own.model_copy(update=source.model_dump(exclude_unset=True))
        changes |= {"predictions": source, "truth": None, "partial": False}
    return evaluation.model_copy(update=changes)


def with_threshold_chosen(
    evaluation: Evaluation, sources: Sources, sha256: Callable[[Path], str]
) -> tuple[Evaluation, ExampleTable]:
    """And the rows that chose it. `sources` are those of its choosing evaluation."""
    rule = evaluation.rule
    assert rule
    try:
        table = load_examples(sources, choosing_evaluation(evaluation))
        threshold, rows = _chosen(rule, table)
    except MarksheetError as error:
        if rule.chosen_on is None and not isinstance(error, _Unmet):
            raise
        problem = str(error).replace("`only`", "`chosen_on`")
        raise MarksheetError(f"The threshold of {quoted(evaluation.name)} cannot be chosen. {problem}") from None
    origin = sources.predictions.tables[0].origin
    digest = sha256(origin) if evaluation.choosing_rows.path and isinstance(origin, Path) else None
    chosen = ChosenThreshold.model_construct(**vars(rule), threshold=threshold, rows=rows, sha256=digest)
    return evaluation.model_copy(update={"threshold": chosen}), table


def rows_seen_in_choosing(test: ExampleTable, choosing: ExampleTable | None) -> int:
    """The test's rows that share an id or a cluster with those that chose its threshold."""
    if choosing is None or not test.settings.choosing_rows.model_fields_set:
        return 0
    # A row that names no cluster has its position in place of a digest.
    keys = {"id": "true", "cluster": "cluster <> position::UHUGEINT" if test.sampling.cluster_column else "false"}
    shared = [
        f"{key} IN (SELECT {key} FROM {choosing.labelled} WHERE {is_named})"
        for key, is_named in keys.items()
        if key in test.rows.columns and key in choosing.rows.columns
    ]
    return test.database.value(f"SELECT count(*) FROM {test.labelled} WHERE {' OR '.join(shared)}") if shared else 0


class _Unmet(MarksheetError):
    """The rows were read, but the rule has no answer on them."""


def _have_one_format(one: File, other: File) -> bool:
    return Path(one.path[0]).suffix.lower() == Path(other.path[0]).suffix.lower()


def _chosen(rule: ThresholdRule, table: ExampleTable) -> tuple[float, int]:
    """The threshold on the file's scale, and the number of rows that chose it."""
    scores = ClassScores(table)
    if scores.positive is None or (len(scores.roles) > 1 and not scores.are_probabilities):
        raise _Unmet("It needs one score for the positive class, as columns.score, or probabilities for both classes.")
    if table.without_scores:
        raise _Unmet(f"Every row that chooses it needs a score, and {table.without_scores:,} have none.")
    examples = scored_examples(scores, table.sql, table.sampling.columns)
    if not (ties := examples.ties_of_all(scores.positive)).pairs:
        raise _Unmet("The rows that choose it must hold both classes.")
    curve = RocCurve(ties, examples.sampled[0], odds_ratio(table.settings.prevalence, ties.tp[-1], ties.fp[-1]))
    if rule.best:
        prices = prices_for(table)
        tie, _ = best(curve, rule.best, prices.two if prices else None)
        if tie is None:
            raise _Unmet(f"By {rule.best}, no threshold does better than flagging nothing.")
        threshold = ties.roundest_at(tie)
    else:
        threshold = float(ties.threshold[_tie_reaching(rule, curve)])
    return table.settings.score_sign * threshold + 0.0, round(float(examples.counts.sum()))


def _tie_reaching(rule: ThresholdRule, curve: RocCurve) -> int:
    name, stated = rule.choice
    target = curve.share_of(rule.target) if rule.flagged else _sure(rule, curve) if rule.sure else stated
    tie, nearest = reaching(curve, name, target)
    if tie is not None:
        return tie
    if rule.flagged:
        raise _Unmet(
            f"`flagged` is {stated:g}, but the first score alone flags "
            f"{nearest * (curve.positives + curve.negatives):,.0f} "
            f"of them ({nearest:.1%})."
        )
    surely = f", which must be {target:.1%} to be sure of {100 * stated:g}%" * rule.sure
    raise _Unmet(
        f"No threshold reaches a {name} of {100 * stated:g}%. The highest is "
        f"{math.floor(nearest * 1000) / 1000:.1%}{surely}."
    )


def _sure(rule: ThresholdRule, curve: RocCurve) -> float:
    (name, stated), size = rule.choice, math.floor(curve.effective_size(rule.target) + 1e-9)
    if (target := sure_target(stated, size)) is None:
        side = "positive" if name == "recall" else "negative"
        raise _Unmet(
            f"Being sure of a {name} of {100 * stated:g}% needs {fewest_to_be_sure(stated):,} independent {side} "
            "examples, "
            f"and the rows that choose it are worth {size:,}."
        )
    return target
