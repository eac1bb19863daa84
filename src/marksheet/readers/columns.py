"""Choose a column for each role."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from marksheet.config.schema import Evaluation
from marksheet.config.sources import Columns, Frame
from marksheet.config.values import PLACEHOLDER, label_pattern
from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.readers.extra_columns import (
    ShownColumns,
    choose_shown,
    is_unused_id,
    note_unused_ids,
    wanted_for_examples,
)
from marksheet.readers.names import USUAL_NAMES, ColumnRequest, is_training
from marksheet.readers.score_records import choose_score_records
from marksheet.readers.source import Source
from marksheet.readers.table import ROWS_PEEKED
from marksheet.readers.wide_layouts import free_columns, from_one_hot, holds_bits, join_columns, label_columns
from marksheet.spelling import Vocabulary, clean, loose_name


@dataclass(frozen=True)
class Sources:
    predictions: Source
    truth: Source  # the same object where one source holds both sides
    shown: ShownColumns
    score_labels: tuple[str, ...]  # the classes of score0, score1 and so on, where each class has a score
    column_labels: tuple[str, ...] = ()  # those that have a 0/1 column each
    is_multilabel: bool = False
    chosen_rows: str | None = None  # under `only`: a table of each kept prediction's `row` in its source

    @property
    def all(self) -> list[Source]:
        return [self.predictions] if self.truth is self.predictions else [self.predictions, self.truth]


def usual_id_columns(source: Source) -> list[int]:
    """The columns that may hold ids, by their names. Only a source whose rows keep their order can be read again."""
    taken = {column for role, column in source.columns.items() if role != "id" and not is_unused_id(role)}
    return [column for column in ColumnRequest("id").among(source.names) if column not in taken and source.has_order]


def design_suspects(source: Source, kind: str) -> list[int]:
    """The free columns with a usual name for a cluster, id, weight, repeat or split, from the likeliest.

    A group or a fold may be a cluster too. Spark would have to hand over every row to show that its ids recur.
    """
    shares = ("unused_id", *{"cluster": ("group", "repeat"), "id": ("group",), "split": ("choosing",)}.get(kind, ()))
    taken = {column for role, column in source.columns.items() if not role.startswith(shares)}
    if kind == "id" and not source.has_order:
        return []
    found = [column for column in ColumnRequest(kind).among(source.names) if column not in taken]
    return sorted(found, key=lambda column: USUAL_NAMES[kind].index(loose_name(source.names[column])))


def wanted_columns(evaluation: Evaluation) -> list[ColumnRequest]:
    """The columns to look for, as far as the config alone tells."""
    by_class = _class_score_columns(evaluation)
    class_scores = [ColumnRequest(f"score{index}", name) for index, name in enumerate(by_class.values())]
    return [
        *_sides(evaluation.columns)[not evaluation.has_labels :],
        *_extras(evaluation.columns),
        *_groups(evaluation),
        *_of_design(evaluation.columns),
        *_filters(evaluation),
        *class_scores,
        *([ColumnRequest("class_scores", name)] if (name := evaluation.columns.score_records) else []),
        *_label_columns(evaluation),
        *wanted_for_examples(evaluation),
    ]


def choose_columns(predictions: Source, truth: Source, evaluation: Evaluation) -> Sources:
    columns = evaluation.columns
    is_multilabel = evaluation.task == "multilabel"
    if truth is not predictions and not (columns.actual or columns.id or is_multilabel):
        truth = from_one_hot(truth, list(evaluation.labels or {}))
    for column in _extras(columns):
        predictions.choose(column)
        if column.role == "id":
            truth.choose(column)
    if is_multilabel:
        score_labels, column_labels = _choose_sets(predictions, truth, evaluation)
    else:
        if columns.all_are_ranked:
            join_columns(predictions, "ranked", free_columns(predictions, *_sides(columns), *_others(evaluation)))
        score_labels, column_labels = _choose_class_scores(predictions, evaluation), ()
    _choose_sides(predictions, truth, evaluation)
    for group in _groups(evaluation):
        # The truth comes first, as it also covers the ids that have no prediction.
        (predictions if truth.find(group) is None else truth).choose(group)
    for column in _of_design(columns):
        # A fold may stand beside the truth, but a seed only beside its predictions.
        first, second = (predictions, truth) if column.role == "repeat" else (truth, predictions)
        (second if first.find(column) is None and second.find(column) is not None else first).choose(column)
    for column in _filters(evaluation):
        _choose_filter(column, predictions, truth)
    if truth is not predictions and not columns.id and not evaluation.row_order:
        note_unused_ids(predictions, truth, by_usual_name=columns.id is None)
    if evaluation.only != {}:
        _note_splits(predictions, truth, evaluation)
    shown = choose_shown(predictions, truth, evaluation)
    return Sources(predictions, truth, shown, score_labels, column_labels, is_multilabel)


def _note_splits(predictions: Source, truth: Source, evaluation: Evaluation) -> None:
    """Give a role to each column that may tell training rows from test rows, so that it is read with them."""
    number = count()
    for source in dict.fromkeys([predictions, truth]):
        for column in design_suspects(source, "split"):
            name = source.names[column]
            if evaluation.groups_by(name) or not all(name in table.names for table in source.tables):
                continue
            with suppress(MarksheetError):  # a column that is not in use may hold anything
                first = source.tables[0].head([column], ROWS_PEEKED)
                if any(is_training(name, value) is not None for (value,) in first):
                    source.columns[f"split{next(number)}"] = column


def _choose_sets(predictions: Source, truth: Source, evaluation: Evaluation) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The labels that have a column of scores, and those that have one of 0 and 1."""
    columns, others, is_apart = evaluation.columns, _others(evaluation), truth is not predictions
    actual, predicted = _sides(columns)
    score_labels = _choose_class_scores(predictions, evaluation) if columns.class_scores else ()
    of_truth = label_columns(truth, actual, evaluation, others if is_apart else None)
    of_answers = {}
    if columns.predicted is not False:
        of_answers = label_columns(
            predictions, predicted, evaluation, others if is_apart and not score_labels else None
        )
    if of_truth:
        join_columns(truth, "actual", list(of_truth.values()), list(of_truth))
    if of_answers and (predicted.name or holds_bits(predictions, of_answers)):
        join_columns(predictions, "predicted", list(of_answers.values()), list(of_answers))
    elif of_answers:
        predictions.columns |= {f"score{index}": column for index, column in enumerate(of_answers.values())}
        score_labels = tuple(of_answers)
    if of_truth and of_answers and set(map(loose_name, of_truth)) != set(map(loose_name, of_answers)):
        raise MarksheetError(
            f"{truth} has a column for {quoted_list(of_truth)}, but {predictions} for {quoted_list(of_answers)}. "
            "Declare `labels`, to say which columns are labels."
        )
    return score_labels, tuple(of_truth or of_answers)


def _label_columns(evaluation: Evaluation) -> list[ColumnRequest]:
    """Those that a multi-label task may have, by which a header is found."""
    if evaluation.task != "multilabel":
        return []
    patterns = [side.name for side in _sides(evaluation.columns) if side.name and PLACEHOLDER in side.name]
    if not patterns and evaluation.truth:
        patterns = [PLACEHOLDER]
    return [
        ColumnRequest("label", each.replace(PLACEHOLDER, label))
        for each in patterns
        for label in evaluation.labels or {}
    ]


def _others(evaluation: Evaluation) -> list[ColumnRequest]:
    """The roles that are chosen after the two sides."""
    return [
        *_groups(evaluation),
        *_of_design(evaluation.columns),
        *_filters(evaluation),
        *wanted_for_examples(evaluation),
    ]


def _sides(columns: Columns) -> tuple[ColumnRequest, ColumnRequest]:
    return ColumnRequest("actual", columns.actual or None), ColumnRequest("predicted", columns.predicted or None)


def _extras(columns: Columns) -> list[ColumnRequest]:
    roles = ["id", "count", "score", "confidence", *([] if columns.all_are_ranked else ["ranked"])]
    return [ColumnRequest(role, name) for role in roles if (name := getattr(columns, role))]


def _of_design(columns: Columns) -> list[ColumnRequest]:
    names = {"cluster": columns.cluster, "sample_weight": columns.weight, "repeat": columns.repeat}
    return [ColumnRequest(role, name) for role, name in names.items() if name]


def _groups(evaluation: Evaluation) -> list[ColumnRequest]:
    return [ColumnRequest(role, each.column) for role, each in evaluation.group_columns.items()]


def _filters(evaluation: Evaluation) -> list[ColumnRequest]:
    columns = evaluation.only_columns | evaluation.choosing_columns
    return [ColumnRequest(role, name) for role, (name, _) in columns.items()]


def _choose_filter(wanted: ColumnRequest, predictions: Source, truth: Source) -> None:
    """In each source that has it. Where both sides are called `label`, it means the truth."""
    in_truth, in_predictions = truth.find(wanted), predictions.find(wanted)
    if in_truth is not None:
        truth.choose(wanted)
    if in_truth is None or (in_predictions not in (None, predictions.columns.get("predicted")) and not wanted.position):
        predictions.choose(wanted)


def _choose_sides(predictions: Source, truth: Source, evaluation: Evaluation) -> None:
    actual, predicted = _sides(evaluation.columns)
    sides = [(truth, actual), (predictions, predicted)]
    has_only_scores = isinstance(evaluation.predictions, Frame) and evaluation.predictions.has_only_scores
    can_predict = predictions.score_roles or "ranked" in predictions.columns
    if has_only_scores or evaluation.columns.predicted is False:
        if not can_predict:
            raise MarksheetError(
                f"{predictions}: without a predicted column, the predictions come from scores. Name "
                "columns.score or columns.class_scores."
            )
        sides = [(truth, actual)]
    sides = sides[not evaluation.has_labels :]
    # Named columns go first, so that a usual name cannot take one of them for the other side.
    for source, side in sorted(sides, key=lambda pair: pair[1].name is None):
        if side.role in source.columns:
            continue
        column = source.find(side)
        if column is None and side.name is None:
            if side is predicted and can_predict:
                continue
            if truth is not predictions or not evaluation.has_labels:
                column = source.only_column()
        source.choose(side, column)
    if (
        evaluation.has_labels
        and truth.identity == predictions.identity
        and truth.columns["actual"] == predictions.columns.get("predicted")
    ):
        raise MarksheetError(
            f"{truth.where('actual')} would be both the actual and the predicted class. "
            "Name two different columns as columns.actual and columns.predicted."
        )


def _class_score_columns(evaluation: Evaluation) -> dict[str, str]:
    """Each class's score column, as far as the config alone tells."""
    scores, labels = evaluation.columns.class_scores, evaluation.labels
    if isinstance(scores, str):
        return {label: scores.replace(PLACEHOLDER, label) for label in labels or {} if PLACEHOLDER in scores}
    if scores is None or labels is None:
        return scores or {}
    vocabulary = Vocabulary(labels)
    by_label = {vocabulary.find(label): column for label, column in scores.items()}
    if by_label.keys() != labels.keys():
        raise MarksheetError(f"columns.class_scores must name one column for each of the labels {quoted_list(labels)}.")
    return {label: by_label[label] for label in labels}


def _choose_class_scores(source: Source, evaluation: Evaluation) -> tuple[str, ...]:
    columns, by_class = evaluation.columns, _class_score_columns(evaluation)
    if columns.score_records:
        return choose_score_records(source, columns.score_records, evaluation)
    if source.is_grid and not (by_class or columns.predicted or columns.score or columns.ranked):
        if len(evaluation.labels or {}) != len(source.names):
            raise MarksheetError(
                f"{source} has {len(source.names):,} columns, which are read as one score for each class. "
                f"Declare that many `labels`, in the columns' order, or give columns.predicted as a position."
            )
        by_class = {label: str(position) for position, label in enumerate(evaluation.labels or {}, 1)}
    elif isinstance(columns.class_scores, str) and not by_class:
        by_class = _columns_like(columns.class_scores, source, columns)
    for index, name in enumerate(by_class.values()):
        wanted = ColumnRequest(f"score{index}", name)
        # A name made from a pattern is never a position.
        if isinstance(columns.class_scores, str) and any(source.names) and not source.headings.find(wanted):
            raise source.missing(wanted)
        source.choose(wanted, index if source.is_grid and not isinstance(columns.class_scores, dict) else None)
    chosen = Counter(source.columns[f"score{index}"] for index in range(len(by_class)))
    for column, times in chosen.items():
        if times > 1:
            raise MarksheetError(
                f"{source}: columns.class_scores gives column {source.describe(column)} to {times} classes."
            )
    return tuple(by_class)


def _columns_like(pattern: str, source: Source, columns: Columns) -> dict[str, str]:
    form = label_pattern(pattern)
    others = [name for name in source.names if not any(side.among([name]) for side in _sides(columns))]
    found = {clean(match[1]): name for name in others if (match := form.fullmatch(name))}
    if pattern == PLACEHOLDER or len(found) < 2:
        raise MarksheetError(
            f"{source}: columns.class_scores ({quoted(pattern)}) does not pick out the classes among the columns "
            f"{quoted_list(source.names)}. Check the pattern, and declare `labels`."
        )
    return found
