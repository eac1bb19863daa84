"""Which of the optional metrics an evaluation measures, and what that needs of its rows."""

from collections.abc import Iterator
from typing import NamedTuple

from marksheet.config.schema import Config, Evaluation
from marksheet.errors import MarksheetError, quoted
from marksheet.examples.score_arrays import ClassScores
from marksheet.examples.table import ExampleTable
from marksheet.stats.metrics import KS, SECTION_METRICS, Metric, main_metric_at
from marksheet.stats.operating_points import odds_ratio
from marksheet.stats.requested_scores import ScoreRequest
from marksheet.stats.tally import Tally


class Wishes(NamedTuple):
    """What the config asks of one evaluation. A baseline also measures what its candidates do."""

    metrics: tuple[Metric, ...]
    sections: frozenset[str]
    prevalence: float | None
    is_a_baseline: bool  # which need not have all that the sections show

    @classmethod
    def of(cls, evaluation: Evaluation, config: Config) -> "Wishes":
        asking = [evaluation, *config.candidates_of(evaluation)]
        metrics = [metric for name in sorted(config.output.added) for metric in SECTION_METRICS[name]]
        for each in asking:
            metrics += [*each.named_metrics, *map(main_metric_at, each.targets)]
        requested = dict.fromkeys(each for each in metrics if each.on_request)
        prevalence = next((each.prevalence for each in asking if each.prevalence), None)
        return cls(tuple(requested), config.output.added, prevalence, len(asking) > 1)


def score_request(wishes: Wishes, table: ExampleTable, scores: ClassScores | None, tally: Tally) -> ScoreRequest:
    settings = table.settings
    for problem in () if wishes.is_a_baseline else _unmet(wishes, table, scores, tally):
        raise MarksheetError(f"In {quoted(settings.name)}, {problem}.")
    if scores is None or scores.positive is None:
        return ScoreRequest()
    if any(each.at or each is KS for each in wishes.metrics) and (unscored := table.without_scores):
        raise MarksheetError(
            f"In {quoted(settings.name)}, operating points, gains and KS need a score for every example, and "
            f"{unscored:,} have none. If those are never flagged, give them a score that says so."
        )
    positives = tally.support[tally.labels.index(scores.positive)]
    mix = odds_ratio(wishes.prevalence, positives, tally.total_weight - positives)
    named = settings.named_metrics
    metrics = (
        each
        for each in wishes.metrics
        if each.level == "scores" and (each.has_a_direction or scores.are_probabilities or each in named)
    )
    return ScoreRequest(tuple(metrics), tuple(settings.targets), wishes.sections, mix)


def _unmet(wishes: Wishes, table: ExampleTable, scores: ClassScores | None, tally: Tally) -> Iterator[str]:
    settings = table.settings
    needs_scores = {f"the section `{name}`": name == "gains" for name in sorted(wishes.sections)}
    if settings.targets:
        needs_scores["an operating point"] = True
    for metric in settings.named_metrics:
        if metric.on_request and metric.level != "cost" and not metric.at:
            needs_scores[metric.name] = metric.level == "scores"
    for what, is_of_scores in needs_scores.items():
        if table.positive is None:
            yield f"{what} needs two classes, and one of them as `positive`"
        if is_of_scores and (scores is None or scores.positive is None):
            yield f"{what} needs the positive class's score. Name columns.score"
        if tally.classes_with_support < 2:
            yield f"{what} needs examples of both classes"
    for target in settings.targets:
        if target.is_a_count and target.value > tally.total_weight:
            yield f"`flagged` is {target.value:,}, but there are only {tally.total_weight:,.0f} examples to flag"
