"""One evaluation's rows: join its sources, count the pairs of values, and match those to classes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from marksheet import limits
from marksheet.config.schema import Evaluation
from marksheet.counting.cells import Places, RawCells
from marksheet.counting.codes import number_of
from marksheet.counting.extracting import extract_answers
from marksheet.counting.guards.sizes import refuse_ids_early, refuse_too_many_cells
from marksheet.counting.guards.stray_rows import refuse_stray_rows
from marksheet.counting.guards.undeclared_counts import refuse_undeclared_counts
from marksheet.counting.ids import IdColumn, id_columns, joined_id_columns
from marksheet.counting.joining import Joined, join
from marksheet.counting.label_sets.matching import match_sets
from marksheet.counting.matching import Matching, match_classes, positive_label, refuse_replies
from marksheet.counting.padding import drop_padding
from marksheet.counting.predicting import predict_from_scores
from marksheet.counting.ranks import RankedAnswers
from marksheet.counting.sampling.settling import Sampling, settle
from marksheet.counting.sampling.usual_columns import choose_cluster, choose_recurring_id, may_have_recurring_ids
from marksheet.counting.selecting import select_rows
from marksheet.counting.staging import examples_in_each
from marksheet.counting.streaming import SIDES, count_in_passing
from marksheet.counting.tasks import task_of
from marksheet.counting.withholding import withhold
from marksheet.errors import MarksheetError
from marksheet.sources.columns import Sources, design_suspects
from marksheet.sources.database import Database
from marksheet.sources.source import Source
from marksheet.stats.label_sets import LabelTally
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task


@dataclass(frozen=True)
class MatchedRows:
    """Rows whose values have been matched to classes."""

    settings: Evaluation
    sources: Sources
    joined: Joined | None  # None where the rows only streamed past
    matching: Matching
    tally: Tally  # of the rows as they are, whatever their weights
    positive: str | None
    not_chosen: int  # the rows that `only` left out
    sampling: Sampling
    task: Task
    matched_by: Evaluation  # the settings, as predicting from scores changes them
    padding: int = 0  # the rows that `padding: drop` left out

    @property
    def database(self) -> Database:
        return self.sources.predictions.database

    @property
    def table(self) -> str:
        assert self.joined
        return self.joined.table

    @property
    def examples_in_each(self) -> str:
        return examples_in_each(self.sources.predictions)

    @property
    def length(self) -> int:
        return self.tally.total + self.tally.unlabelled

    @property
    def in_order(self) -> bool:
        return bool(self.joined and self.joined.in_order)

    @cached_property
    def id_columns(self) -> list[IdColumn]:
        if self.settings.columns.id is False or (self.joined and self.joined.truth_recurs):
            return []
        if self.joined and self.joined.id_role:
            return joined_id_columns(self.sources.truth, self.table, self.joined.id_role)
        return id_columns(self.sources)

    @property
    def repeat_order(self) -> str:
        """SQL for the position of the row's repeat. A row that is in none comes last."""
        names = self.sampling.repeats
        position = self.database.lookup("repeat", {name: position for position, name in enumerate(names)})
        return f"coalesce({position}, {len(names)})"

    def repeat_name(self, alias: str) -> str:
        """SQL for what reports call the row's repeat."""
        place = self.database.lookup(f"{alias}.repeat", {name: at for at, name in enumerate(self.sampling.repeats, 1)})
        return f"coalesce({self.database.bind(list(self.sampling.repeat_names))}[{place}], '')"

    def truth(self, alias: str = "", positions: Mapping[str, int] | None = None) -> str:
        """SQL for the actual class in a form that is equal wherever the class or set is."""
        actual = self.class_of("actual", alias, positions)
        return f"list_sort({actual})" if self.task.is_multilabel else actual

    def answer(self) -> str:
        """The same for the predicted class."""
        predicted = self.class_of("predicted")
        return f"list_sort({predicted})" if self.task.is_multilabel else predicted

    def class_of(self, side: str, alias: str = "", positions: Mapping[str, int] | None = None) -> str:
        """SQL for the position among the labels of the row's `actual` or `predicted` class, or NULL for none.

        In a multi-label task it is a list of them, in any order.
        """
        if self.task.is_multilabel:
            column = f"{alias}.{side}_set" if alias else f"{side}_set"
            places = [positions[label] for label in self.matching.names] if positions else None
            return f"list_transform({column}, lambda place: {places}[place + 1])" if places else column
        positions = positions or {label: index for index, label in enumerate(self.matching.names)}
        labels = self.matching.actual if side == "actual" else self.matching.predicted
        numbers = {raw: positions[label] for raw, label in labels.items() if label is not None}
        return self.lookup(side, numbers, alias)

    def lookup(self, column: str, numbers: Mapping[str, int], alias: str = "") -> str:
        """SQL for the number that the column's text maps to, or NULL."""
        values = self.joined.codes.get(column) if self.joined else None
        return number_of(self.database, f"{alias}.{column}" if alias else column, values, numbers)


def match_rows(sources: Sources, evaluation: Evaluation, keep_rows: bool = False) -> MatchedRows:
    sources, not_chosen = select_rows(sources, evaluation)
    sources, padding = drop_padding(sources, evaluation)
    sources = extract_answers(sources, evaluation.extract)
    rows = _sets(sources, evaluation) if sources.is_multilabel else _classes(sources, evaluation, keep_rows)
    if rows.joined:
        rows = replace(rows, sampling=settle(sources, rows.joined, evaluation, rows.class_of("actual")))
    return replace(rows, not_chosen=not_chosen, padding=padding)


def _sets(sources: Sources, evaluation: Evaluation) -> MatchedRows:
    for source in sources.all:
        source.holds_sets = True
    choose_cluster(sources, evaluation)
    joined, matching = match_sets(sources, join(sources, evaluation), evaluation)
    sums = ", ".join(
        f"coalesce(sum({examples_in_each(sources.predictions)}) FILTER (actual_set IS {each}), 0)"
        for each in ("NOT NULL", "NULL")
    )
    tally = LabelTally.of_examples(
        matching.names, *sources.truth.database.rows(f"SELECT {sums} FROM {joined.table}")[0]
    )
    return MatchedRows(evaluation, sources, joined, matching, tally, None, 0, Sampling(), tally.task, evaluation)


def _classes(sources: Sources, evaluation: Evaluation, keep_rows: bool) -> MatchedRows:
    if isinstance(evaluation.threshold, dict):
        raise MarksheetError("A `threshold` for each label needs `task: multilabel`.")
    predictions, truth = sources.predictions, sources.truth
    places = Places(
        truth.where("actual"), predictions.where("ranked" if "predicted" not in predictions.columns else "predicted")
    )
    has_predictions = "predicted" in predictions.columns
    of_classes = SIDES if evaluation.unknown_predictions == "error" else ("actual",)
    for source in reversed(sources.all):
        refuse_ids_early(source, [role for role in of_classes if role in source.columns])
    refuse_undeclared_counts(predictions, evaluation.columns)
    choose_cluster(sources, evaluation)

    settings, joined, ranked = evaluation, None, None
    cells = _count_without_keeping(sources, evaluation, keep_rows)
    if cells is None:
        joined = join(sources, evaluation)
        ranked = RankedAnswers(predictions, joined.table, evaluation) if "ranked" in predictions.columns else None
        if ranked and not has_predictions:
            ranked.predict()
        elif not has_predictions:
            settings = predict_from_scores(sources, joined.table, evaluation, places)
        if "confidence" in predictions.columns:
            settings = withhold(predictions, joined.table, settings)
        cells = _count_joined(predictions, joined)

    refuse_replies(cells, settings, predictions)
    refuse_stray_rows(cells, sources, settings)
    matching = match_classes(cells, settings, places)
    tally = matching.tally(cells.items())
    positive = positive_label(evaluation, matching, tally)
    task = task_of(evaluation, matching)
    rows = MatchedRows(evaluation, sources, joined, matching, tally, positive, 0, Sampling(), task, settings)
    if ranked and task.top_k:
        ranked.add_ranks(matching, rows.class_of("actual"))
    return rows


def _count_without_keeping(sources: Sources, evaluation: Evaluation, keep_rows: bool) -> RawCells | None:
    """None where the rows are needed. A column of ids that recur is given its role on the way."""
    source = sources.predictions
    if keep_rows or source.columns.keys() != set(SIDES) or source.is_grouped or evaluation.files_are_repeats:
        return None
    ids = design_suspects(source, "id") if may_have_recurring_ids(sources, evaluation) else []
    cells, ids_may_recur = count_in_passing(source, ids)
    return None if ids_may_recur and choose_recurring_id(sources, evaluation) else cells


def _count_joined(source: Source, joined: Joined) -> RawCells:
    rows = source.database.rows(
        f"""SELECT actual, predicted, sum({examples_in_each(source)}) FROM {joined.table}
        GROUP BY ALL LIMIT {limits.MATRIX_CELLS + 1}"""
    )
    refuse_too_many_cells(len(rows), source)
    return Counter({(actual, predicted): n for actual, predicted, n in rows})
