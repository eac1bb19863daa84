"""What each threshold would do: on one class's scores, or on the model's confidence in its own answers."""

import math

import numpy as np

from marksheet.counting.prices import prices_for
from marksheet.counting.tallies import Predicted, TallyCounter
from marksheet.examples.predictions import USUAL_THRESHOLD
from marksheet.examples.score_arrays import ScoredExamples
from marksheet.examples.table import ExampleTable
from marksheet.stats.cluster_totals import remainder
from marksheet.stats.estimates import as_count, reproducible
from marksheet.stats.scores import Confidence, CoveragePoint, OperatingPoint, Thresholds
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task
from marksheet.stats.ties import Ties, last_of_runs

_CURVE_STEPS = 100
_TENTHS = [tenth / 10 for tenth in range(1, 10)]
# Fixed beforehand, as the share at which a model happens to look best would flatter it.
_SHARES_ANSWERED = (1, 0.9, 0.8, 0.7, 0.5)


def curve(ties: Ties, sign: int = 1) -> list[OperatingPoint]:
    """The last threshold in each small step along either axis. The file's scores were multiplied by `sign`."""
    totals = (ties.tp, ties.ranking.positives), (ties.fp, ties.ranking.negatives)
    steps = [np.ceil(flagged * _CURVE_STEPS / (total or 1)).astype(np.int8) for flagged, total in totals]
    return [_point(ties, float(ties.threshold[at]), ties.tp[at], ties.fp[at], sign) for at in last_of_runs(*steps)]


def as_predicted(examples: ScoredExamples, label: str, ties: Ties, threshold: float | None = None) -> OperatingPoint:
    """The model's own predictions of the class."""
    flagged = examples.is_predicted(label)
    tp, fp = (examples.weight[flagged & each].sum() for each in (ties.is_positive, ~ties.is_positive))
    return _point(ties, threshold, tp, fp)


def best_f1(ties: Ties) -> OperatingPoint | None:
    best = int((ties.tp / (ties.tp + ties.fp + ties.tp[-1])).argmax())
    return _point(ties, ties.roundest_at(best), ties.tp[best], ties.fp[best]) if ties.tp[-1] else None


def thresholds_for(examples: ScoredExamples, ties: Ties, table: ExampleTable) -> Thresholds:
    """For the positive class."""
    scores, settings, sign = examples.scores, table.settings, table.settings.score_sign
    assert scores.positive

    def at(threshold: float) -> OperatingPoint:
        return _point(ties, threshold, *ties.flagged_from(threshold), sign)

    def cheapest(false_positive: float, false_negative: float, *others: OperatingPoint) -> OperatingPoint:
        """Among equals, the first of the others, and then the roundest of the highest thresholds."""
        best = int((ties.fp * false_positive - ties.tp * false_negative).argmin())
        found = _point(ties, ties.roundest_at(best), ties.tp[best], ties.fp[best], sign)
        return min(others[0], found, *others[1:], key=lambda point: point.cost(false_positive, false_negative))

    has_one_half = scores.are_probabilities or (settings.low_score_is_positive and scores.are_fractions)
    usual, stated = at(sign * (USUAL_THRESHOLD if has_one_half else 0.0)), settings.one_threshold
    likely, current = usual if stated is None else at(sign * stated), as_predicted(examples, scores.positive, ties)
    # A predicted column does not say its threshold, but the stated or usual one may reproduce it.
    current = likely if likely[1:] == current[1:] else current
    steps = _probability_steps(ties, usual) if scores.are_probabilities else _steps(ties)

    no_flags, by_cost, balanced = _point(ties, None, 0, 0), None, None
    if (prices := prices_for(table)) and prices.two:
        by_cost = cheapest(*current.prices(*prices.two, settings.prevalence), current, no_flags)
    is_assumed = settings.threshold is None and "predicted" not in table.sources.predictions.columns
    if is_assumed and (scores.are_probabilities or settings.low_score_is_positive):
        # At these prices, the cost is in proportion to the false positive rate plus the false negative rate.
        sizes = ties.ranking.positives, ties.ranking.negatives
        best = cheapest(*sizes, likely)
        balanced = best if best.cost(*sizes) < no_flags.cost(*sizes) else None
    return Thresholds((*map(at, steps), likely), current, by_cost, None if current is likely else stated, balanced)


def confidence_of(table: ExampleTable) -> Confidence | None:
    """Of the model's own answers, before `abstain` withheld any."""
    database, columns, abstain = table.database, table.sampling.columns, table.settings.abstain
    texts = [text for (text,) in database.rows(f"SELECT DISTINCT own_answer FROM {table.sql}")]
    own = database.lookup("own_answer", table.matching.positions_of(texts, table.matching_settings))
    answered = columns.with_weight(
        f"(SELECT *, coalesce(actual = {own}, false) AS is_right FROM {table.labelled} WHERE own_answer <> '')"
    )
    confidences, is_right, weights = database.arrays(f"SELECT confidence, is_right, weight FROM {answered}")
    if not len(confidences):
        return None
    ties = Ties(confidences, is_right, None if columns.has_unit_weights else weights)
    total = database.value(f"SELECT fsum({columns.weight}) FROM {table.labelled}")
    share, accuracy = (ties.tp + ties.fp) / total, ties.tp / (ties.tp + ties.fp)

    def tally(confidence: float) -> Tally:
        sure = f"(FROM {answered} WHERE confidence >= {database.bind(confidence)})"
        found = TallyCounter(database, columns, ("",), Task()).count(
            sure, "0", "0", [Predicted("if(is_right, 0, NULL)")]
        )
        return found[0][0] if found else Tally.of(("",), [])

    points = [
        CoveragePoint(float(ties.threshold[at]), *(min(reproducible(float(each[at])), 1) for each in (share, accuracy)))
        for at in last_of_runs(np.ceil(share * _CURVE_STEPS - 1e-9))
    ]
    steps = dict.fromkeys(ties.roundest_at(ties.first_reaching((each - 1e-9) * total)) for each in _SHARES_ANSWERED)
    chosen = (abstain.below, tally(abstain.below)) if abstain else None
    return Confidence(points, [(each, tally(each)) for each in steps], chosen)


def _point(ties: Ties, threshold: float | None, tp: float, fp: float, sign: int = 1) -> OperatingPoint:
    """With its threshold on the file's scale."""
    flagged = np.array([tp, fp], dtype=np.float64)
    left = remainder(np.array([ties.ranking.positives, ties.ranking.negatives]), flagged)
    threshold = None if threshold is None else sign * threshold + 0.0  # adding 0.0 turns -0.0 into 0.0
    # A difference of sums of weights is less exact than the sums are.
    return OperatingPoint(
        threshold, *(as_count(each if each.is_integer() else float(f"{each:.10g}")) for each in (*flagged, *left))
    )


def _probability_steps(ties: Ties, at_half: OperatingPoint) -> list[float]:
    """Tenths, unless the scores seldom reach them: a sharp model of a rare class does, and a risk model may not."""
    flagged, ranking = at_half.tp + at_half.fp, ties.ranking
    is_seldom = flagged < (ranking.positives + ranking.negatives) / 10 and flagged <= ranking.positives / 2
    return sorted({float(f"{decile:.2g}") for decile in _deciles(ties)}) if is_seldom else _TENTHS


def _steps(ties: Ties) -> list[float]:
    deciles = _deciles(ties)
    digits = 2 - math.floor(math.log10(deciles[0] - deciles[-1] or 1))
    return sorted({round(decile, digits) for decile in deciles})


def _deciles(ties: Ties) -> list[float]:
    """From the highest."""
    total = ties.ranking.positives + ties.ranking.negatives
    return [float(ties.threshold[ties.first_reaching(total * tenth)]) for tenth in _TENTHS]
