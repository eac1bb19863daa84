"""Read one evaluation: open its files, join them, count, and match the values to classes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from marksheet import limits
from marksheet.config.schema import Evaluation
from marksheet.counting.joining import Joined, join_by_id, join_by_order, prepare_ids
from marksheet.counting.matching import Matching, Places, match_classes, positive_label
from marksheet.counting.predicting import check_scores, predict_from_scores
from marksheet.counting.stray_rows import refuse_stray_rows, refuse_total_of_counts, refuse_undeclared_counts
from marksheet.errors import MarksheetError
from marksheet.sources.columns import Sources, open_sources
from marksheet.sources.database import Database
from marksheet.sources.source import RawCells, Source, check_size
from marksheet.stats.tally import Tally


@dataclass(frozen=True)
class Reading:
    settings: Evaluation
    sources: Sources
    joined: Joined | None  # None where the rows only streamed past
    matching: Matching
    tally: Tally
    positive: str | None

    @property
    def database(self) -> Database:
        return self.sources.predictions.database

    @property
    def table(self) -> str:
        assert self.joined
        return self.joined.table

    @property
    def weight(self) -> str:
        return _weight(self.settings)

    def class_of(self, side: str, alias: str = "", positions: Mapping[str, int] | None = None) -> str:
        """SQL for the position among the labels of the row's `actual` or `predicted` class, or NULL for none."""
        positions = positions or {label: index for index, label in enumerate(self.matching.names)}
        labels = self.matching.actual if side == "actual" else self.matching.predicted
        numbers = {raw: positions[label] for raw, label in labels.items() if label is not None}
        return self.database.lookup(f"{alias}.{side}" if alias else side, numbers)


def read(database: Database, evaluation: Evaluation, folder: Path, keep_rows: bool = False) -> Reading:
    sources = open_sources(database, evaluation, folder)
    predictions, truth = sources.predictions, sources.truth
    places = Places(truth.where("actual"), predictions.where("predicted"))
    truth.refuse_early("actual")
    if "predicted" in predictions.columns and evaluation.unknown_predictions == "error":
        predictions.refuse_early("predicted")

    refuse_undeclared_counts(predictions)

    settings, joined = evaluation, None
    if keep_rows or predictions.columns.keys() != {"actual", "predicted"}:
        joined = _join(sources, evaluation)
        if "predicted" not in predictions.columns:
            settings = predict_from_scores(database, joined.table, sources, evaluation, places)
        grouped = f"SELECT actual, predicted, sum({_weight(evaluation)}) FROM {joined.table} GROUP BY ALL"
        rows = database.rows(f"{grouped} LIMIT {limits.MATRIX_CELLS + 1}")
        check_size(len(rows), str(predictions))
        cells: RawCells = Counter({(actual, predicted): n for actual, predicted, n in rows})
    else:
        cells = predictions.count()

    refuse_stray_rows(cells, sources, settings)
    matching = match_classes(cells, settings, places)
    counts = matching.tally(cells.items())
    if predictions.tables[0].sheet and counts.unanswered == counts.total and not matching.off_list:
        raise MarksheetError(f"{places.predicted} is empty. If it holds formulas, open the workbook and save it again.")
    return Reading(evaluation, sources, joined, matching, counts, positive_label(evaluation, matching, counts))


def _weight(evaluation: Evaluation) -> str:
    return "n" if evaluation.columns.count else "1"


def _join(sources: Sources, evaluation: Evaluation) -> Joined:
    predictions, truth = sources.predictions, sources.truth
    for source in sources.all:
        source.stage()
        if not source.size:
            raise MarksheetError(f"{source}: there are no rows, so there is nothing to score.")
        if "id" in source.columns:
            prepare_ids(source)
    check_scores(predictions)
    if "count" in predictions.columns:
        _prepare_counts(predictions, evaluation)
    if truth is predictions:
        return Joined(predictions.staged)
    joined = (
        join_by_id(predictions, truth, evaluation.partial)
        if "id" in truth.columns
        else join_by_order(predictions, truth)
    )
    predictions.database.drop(predictions.staged, truth.staged)
    return joined


def _prepare_counts(source: Source, evaluation: Evaluation) -> None:
    number = "TRY_CAST(count AS DOUBLE)"
    # 1.000 is a thousand in much of Europe, and one elsewhere.
    grouped_digits = r"regexp_full_match(trim(count), '[1-9][0-9]{0,2}\.[0-9]{3}')"
    source.refuse_row(
        f"NOT coalesce({number} BETWEEN 0 AND 1e15 AND {number} = trunc({number}), false) OR {grouped_digits}",
        "count",
        "A count is a whole number from 0 up, without thousands separators.",
    )
    source.database.rows(f"ALTER TABLE {source.staged} ADD COLUMN n BIGINT")
    source.database.rows(f"UPDATE {source.staged} SET n = {number}")
    if source.database.value(f"SELECT sum(n) FROM {source.staged}") > limits.EXAMPLES:
        raise MarksheetError(f"{source.where('count')} adds up to more than the limit of {limits.EXAMPLES:,} examples.")
    refuse_total_of_counts(source, evaluation)
