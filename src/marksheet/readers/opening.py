"""Every evaluation's files and frames as tables, with a column chosen for each role."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from marksheet.config.consistency import not_for_sets
from marksheet.config.schema import Evaluation
from marksheet.config.sources import File, Frame
from marksheet.config.values import PLACEHOLDER
from marksheet.errors import ColumnError, MarksheetError, quoted, quoted_list
from marksheet.readers.columns import Sources, choose_columns, design_suspects, usual_id_columns, wanted_columns
from marksheet.readers.database import Database
from marksheet.readers.extra_columns import is_unused_id
from marksheet.readers.files.formats import format_of, open_shards
from marksheet.readers.files.paths import find_paths
from marksheet.readers.files.records import RecordReader
from marksheet.readers.format_detection import refuse_other_kind
from marksheet.readers.names import ColumnRequest
from marksheet.readers.nesting import reach_nested
from marksheet.readers.reader import FrameReader
from marksheet.readers.source import Source
from marksheet.readers.table import ROWS_PEEKED, SourceTable


@contextmanager
def open_sources(
    database: Database, evaluations: Sequence[Evaluation], folder: Path, may_need_ids: Collection[str] = ()
) -> Iterator[list[Sources]]:
    """A source is read once for all the evaluations that name it, so they also see a frame's rows in one order.

    `may_need_ids` names the evaluations that could be paired by ids that the config does not declare.
    """
    opener = _Opener(database, evaluations, folder)
    opened = []
    for evaluation in evaluations:
        assert evaluation.predictions
        try:
            predictions = opener.open(evaluation.predictions, evaluation)
            truth = opener.open(evaluation.truth, evaluation) if evaluation.truth else predictions
            opened.append(choose_columns(predictions, truth, evaluation))
        except ColumnError:
            if isinstance(given := evaluation.predictions, File):
                refuse_other_kind(database, find_paths(given, folder)[0], given)
            raise
        _refuse_errors(opened[-1], evaluation)
        _refuse_several_models(predictions, evaluation)
    to_read = list(_columns_to_read(opened, evaluations, may_need_ids))
    for frame in opener.frames.values():
        own = [each for each in to_read if each.source.tables[0].reader is frame.reader]
        assert isinstance(frame.reader, FrameReader)
        frame.reader.load(
            columns=sorted({column for each in own for column in each.columns}),
            may_group=not any(each.source.columns.keys() & {"id", "count"} for each in own),
        )
    answers = [ColumnRequest("predicted", name) for each in evaluations if (name := each.columns.predicted)]
    opened = [_with_task(sources, evaluation, answers) for sources, evaluation in zip(opened, evaluations, strict=True)]
    with ExitStack() as stack:
        for first, *others in opener.files.values():
            own = [each for each in to_read if each.source.tables[0].reader is first.reader]
            for table in (first, *others) if len(own) > 1 else ():
                if not table.reader.is_by_column and table.names == first.names:
                    stack.enter_context(table.held({column for each in own for column in each.columns}))
        yield opened


class _Opener:
    def __init__(self, database: Database, evaluations: Sequence[Evaluation], folder: Path) -> None:
        self._database, self._evaluations, self._folder = database, evaluations, folder
        self.frames: dict[object, SourceTable] = {}
        self.files: dict[object, list[SourceTable]] = {}

    def open(self, given: File | Frame, evaluation: Evaluation) -> Source:
        if isinstance(given, File):
            return Source(self._shards(given, evaluation))
        # A build from files does not wait for pandas and Narwhals.
        from marksheet.readers.frames.libraries import open_frame

        if given.identity not in self.frames:
            self.frames[given.identity] = SourceTable(open_frame(self._database, given))
        return Source([self.frames[given.identity]])

    def _shards(self, given: File, evaluation: Evaluation) -> list[SourceTable]:
        # Without `sheet`, it is each evaluation's own columns that pick a workbook's sheet.
        is_own = given.sheet is None and any(format_of(Path(each), given) == "xlsx" for each in given.path)
        key = given.model_dump_json(), evaluation.name if is_own else None
        if key not in self.files:
            sharing = [evaluation] if is_own else [e for e in self._evaluations if given in (e.predictions, e.truth)]
            wanted = list(dict.fromkeys(column for each in sharing for column in wanted_columns(each)))
            if given.header is None and any(PLACEHOLDER in (each.name or "") for each in wanted):
                given = given.model_copy(update={"header": True})
            names = [column.name for column in wanted if column.name]
            names += [each.columns.class_scores for each in sharing if isinstance(each.columns.class_scores, str)]
            self.files[key] = open_shards(self._database, given, self._folder, wanted)
            for table in self.files[key]:
                reach_nested(table, names)
        return self.files[key]


def _refuse_errors(sources: Sources, evaluation: Evaluation) -> None:
    expected = {*evaluation.blank, *(evaluation.labels or ()), *evaluation.recode.actual, *evaluation.recode.predicted}
    for source in sources.all:
        roles = [role for role in source.columns if not is_unused_id(role)]
        for table in (each for each in source.tables if each.reader.sheet):
            table.refuse_errors([source.column_in(table, role) for role in roles], expected)


def _refuse_several_models(source: Source, evaluation: Evaluation) -> None:
    if (models := source.tables[0].reader.models) and not evaluation.groups_by("model"):
        raise MarksheetError(
            f"{source} holds the predictions of {quoted_list(models)}. Give each an evaluation of its own, as in "
            f"`only: {{model: {quoted(models[0])}}}`. marksheet init writes them."
        )


class _ColumnsToRead(NamedTuple):
    source: Source
    columns: set[int]  # of the file or frame itself: those in use, and those that may turn out to be


def _columns_to_read(
    opened: Sequence[Sources], evaluations: Sequence[Evaluation], with_ids: Collection[str]
) -> Iterator[_ColumnsToRead]:
    for sources, evaluation in zip(opened, evaluations, strict=True):
        for source, shown in zip(sources.all, sources.shown, strict=False):
            columns = {part for each in source.columns.values() for part in source.tables[0].needs(each)}
            columns.update(shown.values(), usual_id_columns(source) if evaluation.name in with_ids else ())
            columns.update(*(design_suspects(source, kind) for kind in _kinds_to_guess(evaluation)))
            yield _ColumnsToRead(source, columns)


def _with_task(sources: Sources, evaluation: Evaluation, answers: Sequence[ColumnRequest]) -> Sources:
    """A truth of real lists is multi-label, unless the config says otherwise."""
    truth = sources.truth
    if evaluation.task is None and evaluation.has_labels and truth.tables[0].holds_lists(truth.columns["actual"]):
        if key := not_for_sets(evaluation):
            raise MarksheetError(f"{truth.where('actual')} holds lists of labels, for which {key} has no meaning.")
        sources = replace(sources, is_multilabel=True)
    if not sources.is_multilabel:
        _refuse_listed_answers(sources.predictions, evaluation)
    if sources.is_multilabel and truth is sources.predictions and _may_be_all_empty(truth, answers):
        for table in truth.tables:
            table.reader.keep_blank_rows()
    return sources


def _refuse_listed_answers(source: Source, evaluation: Evaluation) -> None:
    # In a file, a reply is often wrapped in a list, which is text like any other.
    is_read_as_text = source.is_files or evaluation.extract or evaluation.task
    if (
        "predicted" in source.columns
        and not is_read_as_text
        and source.tables[0].holds_lists(source.columns["predicted"])
    ):
        raise MarksheetError(
            f"{source.where('predicted')} holds lists, but the truth has one class for each example. "
            "Name the column as columns.ranked, or set `task: multilabel`."
        )


def _may_be_all_empty(source: Source, answers: Sequence[ColumnRequest]) -> bool:
    """Whether a row of nothing but delimiters is an example. Beside a column that is always filled, it is not."""
    table = source.tables[0]
    if table.is_view or not isinstance(table.reader, RecordReader):
        return False
    sets = {source.columns.get(role) for role in ("actual", "predicted")}
    sets |= {column for each in answers for column in source.headings.find(each)}
    others = [column for column in range(len(source.names)) if column not in sets]
    return not others or not any(map(all, zip(*table.head(others, ROWS_PEEKED), strict=True)))


def _kinds_to_guess(evaluation: Evaluation) -> list[str]:
    columns = evaluation.columns
    kinds = [kind for kind in ("cluster", "id", "repeat") if getattr(columns, kind) is None]
    return [kind for kind in kinds if kind != "id" or columns.cluster is not False or evaluation.padding]
