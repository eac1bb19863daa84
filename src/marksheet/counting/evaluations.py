"""Every evaluation's rows, reduced to what the analysis needs."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from marksheet.checks.keys import refuse_unusable_keys
from marksheet.checks.rows import refuse_other_orders
from marksheet.checks.score_columns import refuse_misplaced_scores, refuse_probabilities_as_logits
from marksheet.config.decisions import ChosenThreshold
from marksheet.config.schema import Config, Evaluation
from marksheet.config.sources import File, Frame
from marksheet.counting.choosing import choosing_evaluation, rows_seen_in_choosing, with_threshold_chosen
from marksheet.counting.groups import Grouping
from marksheet.counting.label_tallies import swaps
from marksheet.counting.loading import load_examples
from marksheet.counting.prices import prices_for
from marksheet.counting.requests import Wishes, score_request
from marksheet.counting.score_metrics import overall_scores, ranked_classes, score_sums
from marksheet.counting.tallies import count_pairs, group_and_repeat, prediction_tallies, whole_tally
from marksheet.counting.thresholds import confidence_of
from marksheet.errors import MarksheetError, quoted
from marksheet.examples.classes import label_for
from marksheet.examples.design_columns import unused_columns
from marksheet.examples.pairing import Pairing
from marksheet.examples.predictions import with_ranks_of_scores
from marksheet.examples.score_arrays import ClassScores, scored_examples
from marksheet.examples.table import ClusteredBy, ExampleTable
from marksheet.readers.database import Database
from marksheet.readers.files.integrity import SourceFile, hashing
from marksheet.readers.files.paths import input_paths, is_absent
from marksheet.readers.names import cluster_noun
from marksheet.readers.opening import open_sources
from marksheet.spelling import path_as_text
from marksheet.stats.costs import Prices
from marksheet.stats.label_sets import Swap
from marksheet.stats.requested_scores import ScoreRequest
from marksheet.stats.scores import Confidence, Scores, ScoreSums
from marksheet.stats.tally import Pairs, Tally

FEWEST_RANKED = 3


@dataclass(frozen=True)
class ReadingNotes:
    """What happened to rows and values on the way in."""

    joined: tuple[tuple[str, str], ...] = ()
    off_list: int = 0
    predictions_dropped: int = 0
    truths_dropped: int = 0
    not_chosen: int = 0
    only: Mapping[str, Sequence[str]] | None = None
    padding: int = 0
    seen_in_choosing: int = 0  # rows whose id or cluster also chose the threshold


@dataclass(frozen=True)
class SamplingDesign:
    """What a reader is told of the rows' design."""

    basis: ClusteredBy | None = None
    cluster_column: str | None = None
    cluster_unit: str | None = None  # the config's own word for the clusters
    cluster_noun: str | None = None  # or the one that their column is named after
    has_weights: bool = False
    unused_columns: Mapping[str, str] = field(default_factory=dict)  # by the role that each may be meant for

    @property
    def has_named_clusters(self) -> bool:
        """Whether they are more than one example's recurrences."""
        return self.basis in ("declared", "usual_name")


class Counts(NamedTuple):
    """Of the whole, or of one group."""

    tally: Tally
    score_sums: ScoreSums | None
    score_sums_by_repeat: Mapping[str, ScoreSums]
    predictions: Tally | None = None  # of the unlabelled rows too, for a selection rate


@dataclass(frozen=True)
class EvaluationCounts:
    """One evaluation's aggregates. Its rows stay in the engine, to be paired with another's."""

    settings: Evaluation
    names: Mapping[str, str]  # display names by label
    positive: str | None
    whole: Counts
    scores: Scores | None
    groups: Mapping[str, Mapping[str | None, Counts]]  # by column and value
    sources: tuple[SourceFile, ...]  # a frame is no file, so it is not among them
    notes: ReadingNotes
    sampling: SamplingDesign
    table: ExampleTable
    groupings: Mapping[str, Grouping]
    class_scores: ClassScores | None
    swaps: Sequence[Swap]
    confidence: Confidence | None
    prices: Prices | None
    wishes: Wishes
    score_request: ScoreRequest

    @property
    def tally(self) -> Tally:
        return self.whole.tally

    @property
    def predicts_from_scores(self) -> bool:
        return self.class_scores is not None and "predicted" not in self.table.sources.predictions.columns

    def label_for(self, value: str, key: str) -> str:
        return label_for(self.names, value, key)

    def pairs_by_group(self, pairing: Pairing, column: str) -> dict[str | None, Pairs]:
        grouping = self.groupings[column]
        if self.table.sampling.columns.clusters and not grouping.columns.clusters:
            pairing = replace(pairing, columns=replace(pairing.columns, clusters=None))
        return {grouping.values[position]: pairs for position, pairs in count_pairs(pairing, grouping.sql).items()}


def count_all(
    database: Database, config: Config, folder: Path, say: Callable[[str], None], lists_mistakes: bool = False
) -> dict[str, EvaluationCounts]:
    """By name, without the optional evaluations whose files are absent."""
    present = {each.name: each for each in config.evaluations if not _is_left_out(each, folder)}
    if not present:
        raise MarksheetError("Every evaluation is optional and has no file, so there is nothing to report.")
    compared = [
        (each, other)
        for each, other in permutations(present.values(), 2)
        if each.paired is not False and (each.baseline == other.name or len(present) >= FEWEST_RANKED)
    ]
    tracked = set(present) if config.history else set()
    named = {name for name, each in present.items() if each.examples or lists_mistakes}
    keep_rows = tracked | named | {each.name for both in compared for each in both}
    may_need_ids = tracked | {each.name for both in compared if not _share_a_frame(*both) for each in both}
    may_need_ids |= {name for name, each in present.items() if each.truth and len(present) > 1}
    choosing = {name: choosing_evaluation(each) for name, each in present.items() if each.rule}
    counted, choosers = {}, {}
    say("Opening the predictions")
    with (
        hashing(input_paths(present.values(), folder)) as sha256,
        open_sources(database, [*choosing.values(), *present.values()], folder, may_need_ids) as opened,
    ):
        for name, sources in zip(choosing, opened, strict=False):
            say(f"Choosing the threshold of {quoted(name)}")
            present[name], choosers[name] = with_threshold_chosen(present[name], sources, sha256)
        for (name, evaluation), sources in zip(present.items(), opened[len(choosing) :], strict=True):
            say(f"Reading {quoted(name)}")
            table = load_examples(sources, evaluation, name in keep_rows)
            counted[name] = _count(table, Wishes.of(evaluation, config), sha256, choosers.get(name))
        refuse_other_orders([each.table for each in counted.values()])
    return counted


def _share_a_frame(ours: Evaluation, theirs: Evaluation) -> bool:
    one, other = ours.predictions, theirs.predictions
    return isinstance(one, Frame) and isinstance(other, Frame) and one.identity == other.identity


def _is_left_out(evaluation: Evaluation, folder: Path) -> bool:
    return (
        evaluation.optional and isinstance(evaluation.predictions, File) and is_absent(evaluation.predictions, folder)
    )


def _count(
    table: ExampleTable, wishes: Wishes, sha256: Callable[[Path], str], choosing: ExampleTable | None
) -> EvaluationCounts:
    settings, matching, joined = table.settings, table.matching, table.stored_rows
    dropped = (joined.predictions_dropped, joined.truths_dropped) if joined else (0, 0)
    sources = [
        SourceFile(
            path_as_text(shard.origin.name), sha256(shard.origin), is_truth=source is not table.sources.predictions
        )
        for source in table.sources.all
        for shard in source.tables
        if isinstance(shard.origin, Path)
    ]
    if isinstance(rule := settings.threshold, ChosenThreshold) and rule.sha256 in {each.sha256 for each in sources}:
        raise MarksheetError(
            f"In {quoted(settings.name)}, `chosen_on` names the file that is tested. Give a column and its value "
            "in place of `path`, so that those rows are left out of the test."
        )
    if settings.files_are_repeats and table.sampling.repeat_names != table.sampling.repeats:
        sources = [each if each.is_truth else replace(each, name=f"#{at}") for at, each in enumerate(sources, 1)]
    prices = prices_for(table)
    refuse_unusable_keys(table, prices)
    class_scores = ClassScores(table) if table.sources.predictions.score_roles else None
    if class_scores and settings.has_labels:
        refuse_probabilities_as_logits(table, class_scores)
    if class_scores and table.task.top_k:
        table = with_ranks_of_scores(table, class_scores.roles)
    tally = whole_tally(table)
    if settings.prevalence and tally.classes_with_support < 2:
        raise MarksheetError(f"`prevalence` of {quoted(settings.name)} needs examples of both classes.")
    groupings = {name: Grouping(table, name) for name in settings.slices_by_name}
    ranked = class_scores if settings.has_labels else None
    request = score_request(wishes, table, ranked, tally) if settings.has_labels else ScoreRequest()
    # NumPy lets go of the interpreter while it sorts and sums, so the groups take a second core.
    with ThreadPoolExecutor(1) as pool:
        counting = {name: pool.submit(_groups, table, each, ranked, request) for name, each in groupings.items()}
        scores = _checked_scores(table, ranked, request) if ranked else None
        groups = {name: each.result() for name, each in counting.items()}
    return EvaluationCounts(
        settings=settings,
        names=matching.names,
        positive=table.positive,
        whole=Counts(tally, scores.sums if scores else None, _by_repeat(table, ranked, request).get(0, {})),
        scores=scores,
        groups=groups,
        sources=tuple(sources),
        notes=ReadingNotes(
            matching.joined,
            matching.off_list,
            *dropped,
            table.not_chosen,
            settings.only,
            table.padding,
            rows_seen_in_choosing(table, choosing),
        ),
        sampling=_sampling_design(table),
        table=table,
        groupings=groupings,
        class_scores=class_scores,
        prices=prices,
        wishes=wishes,
        score_request=request,
        swaps=() if table.task.has_confusion_matrix else swaps(table),
        confidence=confidence_of(table) if settings.columns.confidence and settings.has_labels else None,
    )


def _sampling_design(table: ExampleTable) -> SamplingDesign:
    sampling, column = table.sampling, table.sampling.cluster_column
    unused = unused_columns(table.sources, table.settings, has_clusters=sampling.basis is not None)
    noun = cluster_noun(column) if column else None
    return SamplingDesign(
        sampling.basis, column, table.settings.cluster_unit, noun, sampling.columns.has_weights, unused
    )


def _checked_scores(table: ExampleTable, class_scores: ClassScores, request: ScoreRequest) -> Scores:
    design = table.sampling.columns
    examples = scored_examples(class_scores, table.sql, design)
    scores = overall_scores(examples, table, request)
    if class_scores.are_exclusive and not table.settings.abstain:
        sums = scores.sums
        if design.has_weights:
            examples = scored_examples(class_scores, table.sql, replace(design, has_weights=False, clusters=None))
            sums = ranked_classes(examples)[0].sums()
        refuse_misplaced_scores(table, examples, sums)
    return scores


def _groups(
    table: ExampleTable, grouping: Grouping, scores: ClassScores | None, request: ScoreRequest
) -> dict[str | None, Counts]:
    sums = score_sums(scored_examples(scores, table.sql, grouping.columns, grouping.sql), request) if scores else {}
    by_repeat = _by_repeat(table, scores, request, grouping.sql)
    is_compared = grouping.name in table.settings.references
    predictions = prediction_tallies(table, grouping.sql, grouping.columns) if is_compared else {}
    return {
        value: Counts(
            tally,
            sums.get(position, ScoreSums()) if scores else None,
            by_repeat.get(position, {}),
            predictions.get(position),
        )
        for position, (value, tally) in enumerate(grouping.tallies.items())
    }


def _by_repeat(
    table: ExampleTable, scores: ClassScores | None, request: ScoreRequest, group: str = "0"
) -> dict[int, dict[str, ScoreSums]]:
    """For each group, by the repeats' names."""
    if scores is None or not (names := table.sampling.repeat_names):
        return {}
    design = replace(table.sampling.columns, clusters=None)
    examples = scored_examples(scores, table.sql, design, group_and_repeat(table, group))
    found: dict[int, dict[str, ScoreSums]] = {}
    for key, sums in score_sums(examples, request).items():
        position, repeat = divmod(key, len(names) + 1)
        if repeat < len(names):
            found.setdefault(position, {})[names[repeat]] = sums
    return found
