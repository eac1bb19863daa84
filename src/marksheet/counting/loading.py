"""From an evaluation's opened sources to its table of examples: each step in turn, with the checks that follow it."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial

from marksheet.checks.class_values import (
    check_classes,
    check_labels,
    check_undeclared_labels,
    check_values,
    refuse_sequences,
)
from marksheet.checks.count_tables import refuse_bad_counts, refuse_totals, refuse_undeclared_counts
from marksheet.checks.free_text import refuse_replies
from marksheet.checks.rows import (
    refuse_bad_confidences,
    refuse_bad_design_values,
    refuse_bad_ids,
    refuse_bad_scores,
    refuse_ids_early,
    refuse_missing_weights,
    refuse_no_rows,
    refuse_other_than_bits,
    refuse_training_rows,
)
from marksheet.checks.score_columns import refuse_one_class, refuse_scale_without_threshold, refuse_unseen_classes
from marksheet.checks.stray_rows import refuse_stray_rows
from marksheet.config.schema import Evaluation, Recode
from marksheet.errors import MarksheetError
from marksheet.examples.bins import binned
from marksheet.examples.classes import (
    SIDES,
    ClassMapping,
    ClassValues,
    ColumnDescriptions,
    match_classes,
    positive_label,
    require_positive,
    task_of,
)
from marksheet.examples.design_columns import choose_cluster, choose_recurring_id, may_have_recurring_ids
from marksheet.examples.label_sets import known_labels, label_set_table, labels_found, set_columns, with_lists
from marksheet.examples.predictions import RankedAnswers, TwoClasses, predict_at_threshold, predict_highest, withhold
from marksheet.examples.sampling import with_sampling
from marksheet.examples.selection import drop_padding, extract_answers, select_rows
from marksheet.examples.staging import Staged, rows_in_each, stage
from marksheet.examples.table import ExampleTable, Rows
from marksheet.examples.truth import join_truth
from marksheet.examples.value_counts import count_in_memory, count_in_one_pass, count_kept
from marksheet.readers.columns import Sources, design_suspects
from marksheet.readers.source import Source


def load_examples(sources: Sources, settings: Evaluation, keep_rows: bool = False) -> ExampleTable:
    sources, not_chosen = select_rows(sources, settings)
    sources, padding = drop_padding(sources, settings)
    sources = extract_answers(sources, settings.extract)
    table = _of_label_sets(sources, settings) if sources.is_multilabel else _of_classes(sources, settings, keep_rows)
    if table.stored_rows:
        refuse_missing_weights(table)
        table = with_sampling(table)
    return replace(table, not_chosen=not_chosen, padding=padding)


def _of_classes(sources: Sources, evaluation: Evaluation, keep_rows: bool) -> ExampleTable:
    if isinstance(evaluation.threshold, dict):
        raise MarksheetError(
            "A `threshold` for each label needs `task: multilabel`. A rule has one of recall, specificity, "
            "precision, flagged or best."
        )
    predictions, has_predictions = sources.predictions, "predicted" in sources.predictions.columns
    places = ColumnDescriptions(
        sources.truth.where("actual"), predictions.where("predicted" if has_predictions else "ranked")
    )
    of_classes = SIDES if evaluation.unknown_predictions == "error" else ("actual",)
    in_memory = None if keep_rows else count_in_memory(predictions, evaluation)
    for source in reversed(sources.all) if in_memory is None else ():
        refuse_ids_early(source, [role for role in of_classes if role in source.columns])
    refuse_undeclared_counts(predictions, evaluation.columns)
    choose_cluster(sources, evaluation)

    settings, rows, ranked, edges = evaluation, None, None, dict[str, list[float]]()
    cells = None if keep_rows else count_in_one_pass(sources, evaluation, in_memory)
    if cells is None:
        rows, edges = _joined(sources, evaluation)
        ranked = RankedAnswers(predictions, rows, evaluation) if "ranked" in predictions.columns else None
        if ranked and not has_predictions:
            rows = ranked.predict_first(rows)
        elif not has_predictions:
            rows, settings = _predicted_from_scores(sources, rows, evaluation, places)
        if "confidence" in predictions.columns:
            rows, settings = withhold(predictions, rows, settings)
        cells = count_kept(predictions, rows)

    values = ClassValues.of(cells, settings, places)
    refuse_replies(values, settings, predictions)
    if settings.has_labels:
        refuse_stray_rows(cells, sources, settings)
    matching = _matched(values, settings)
    tally = matching.tally(cells.items())
    positive, task = positive_label(evaluation, matching, tally), task_of(evaluation, matching)
    table = ExampleTable(
        evaluation,
        sources,
        rows,
        matching,
        tally,
        task,
        settings,
        positive,
        bin_edges=edges,
        answers=matching.answers(cells),
    )
    return ranked.with_ranks(table) if ranked and task.top_k else table


def _of_label_sets(sources: Sources, settings: Evaluation) -> ExampleTable:
    for source in sources.all:
        source.holds_sets = True
    choose_cluster(sources, settings)
    rows, edges = _joined(sources, settings)
    columns = set_columns(sources, rows, settings)
    if not (names := known_labels(sources, settings)):
        check_undeclared_labels(columns, sources.predictions)
        names = labels_found(columns)
    check_labels(columns, names, settings)
    rows = with_lists(sources, rows, columns, names, settings)
    if len(columns) > 1 and not settings.duplicate_labels:
        refuse_sequences(rows, columns[0].where)
    return replace(label_set_table(sources, rows, columns, names, settings), bin_edges=edges)


def _joined(sources: Sources, settings: Evaluation) -> tuple[Rows, dict[str, list[float]]]:
    """The rows, and the edges of any bins by role."""
    predictions = truth = _checked(_stage_predictions(sources, settings), settings)
    if sources.truth is not sources.predictions:
        truth = _checked(stage(sources.truth, settings.blank, sources.shown.of_truth), settings)
    refuse_bad_scores(predictions)
    if "count" in sources.predictions.columns:
        refuse_bad_counts(predictions)
        if settings.has_labels:
            refuse_totals(predictions, settings)
    bins = {
        role: binned(truth if role in truth.source.columns else predictions, role, column.bins, settings.blank)
        for role, column in settings.slice_columns.items()
        if column.bins
    }
    rows = join_truth(predictions, truth, settings)
    rows = rows if settings.has_labels else rows.with_columns({"actual": "''"})
    refuse_training_rows(sources, rows.table, settings)
    rows = rows.with_columns({role: names for role, (names, _) in bins.items()}) if bins else rows
    return rows, {role: edges for role, (_, edges) in bins.items()}


def _stage_predictions(sources: Sources, settings: Evaluation) -> Staged:
    """With a column of ids that recur given its role first. Most files have none, and are read only once."""
    source, shown = sources.predictions, sources.shown.of_predictions
    encoded = _encoded_roles(sources, settings)
    staged_with = partial(
        stage, source, settings.blank, shown, encoded=encoded, files_are_repeats=settings.files_are_repeats
    )
    ids = design_suspects(source, "id") if may_have_recurring_ids(sources, settings) else []
    staged = None
    if ids and source.is_files and sources.truth is source:
        with suppress(MarksheetError):  # a column that is not in use may hold anything
            staged = staged_with(ids)
    if staged and not staged.ids_may_recur:
        return staged
    if choose_recurring_id(sources, settings) and staged:
        source.database.drop(staged.table)
        staged = None
    return staged or staged_with()


def _encoded_roles(sources: Sources, settings: Evaluation) -> list[str]:
    """The classes and groups, where no later step joins or rewrites them."""
    if sources.truth is not sources.predictions or sources.is_multilabel or settings.columns.confidence:
        return []
    groups = [role for role, column in settings.slice_columns.items() if not column.bins]
    return [role for role in (*SIDES, *groups, *settings.segment_columns) if role in sources.predictions.columns]


def _checked(staged: Staged, settings: Evaluation) -> Staged:
    refuse_no_rows(staged)
    refuse_bad_design_values(staged, settings)
    if staged.source.holds_sets:
        refuse_other_than_bits(staged)
    if "confidence" in staged.columns:
        refuse_bad_confidences(staged, settings.blank)
    if "id" in staged.columns:
        refuse_bad_ids(staged)
    return staged


def _matched(values: ClassValues, settings: Evaluation) -> ClassMapping:
    check_values(values, settings)
    matching = match_classes(values, settings)
    check_classes(values, matching.names, settings)
    return matching


def _predicted_from_scores(
    sources: Sources, rows: Rows, settings: Evaluation, places: ColumnDescriptions
) -> tuple[Rows, Evaluation]:
    """The rows with `predicted`, and the settings to match them by."""
    source, names = sources.predictions, settings.labels or {label: label for label in sources.score_labels}
    if sources.score_labels and settings.labels is None and settings.has_labels:
        refuse_unseen_classes(sources, rows, settings)
    if not sources.score_labels:
        classes = _two_classes(source, rows, settings, places, source.where("score"))
        if settings.threshold is None and not settings.logits:
            refuse_scale_without_threshold(source, rows.table)
        rows, names = predict_at_threshold(rows, classes, settings), dict(classes.names)
    elif settings.threshold is None:
        rows = predict_highest(rows, list(names))
    elif len(names) > 2:
        raise MarksheetError(
            f"`threshold` is for two classes, but there are {len(names):,}. Without it, the highest score wins."
        )
    else:
        classes = _two_classes(source, rows, settings.model_copy(update={"labels": names}), places, "threshold")
        rows = predict_at_threshold(rows, classes, settings)
    return rows, settings.model_copy(update={"labels": names, "recode": Recode(actual=settings.recode.actual)})


def _two_classes(
    source: Source, rows: Rows, settings: Evaluation, places: ColumnDescriptions, where: str
) -> TwoClasses:
    if not (settings.has_labels or settings.labels):
        raise MarksheetError(
            f"{where}: with no actual classes, a score needs its two `labels`, as in `labels: [0, 1]`."
        )
    values = rows.database.rows(f"SELECT actual, sum({rows_in_each(source)}) FROM {rows.table} GROUP BY ALL")
    cells = Counter({(actual, ""): n for actual, n in values})
    matching = _matched(ClassValues.of(cells, settings, places), settings)
    refuse_one_class(matching.names, places.actual)
    positive = positive_label(settings, matching, matching.tally(cells.items())) if len(matching.names) == 2 else None
    return TwoClasses(require_positive(positive, matching.names, where), matching.names)
