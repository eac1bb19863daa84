"""The Python API."""

import datetime
import html
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from marksheet.analysis.report import EvaluationReport, Report
from marksheet.config.dates import report_date
from marksheet.config.loading import check_config, load_config
from marksheet.counting.evaluations import ReadingNotes
from marksheet.counting.matching import Places, match_classes, positive_label
from marksheet.errors import MarksheetError, quoted_list
from marksheet.pipeline import Build, Options, run
from marksheet.render.data import evaluation_data
from marksheet.render.formats import SUFFIXES, render_format
from marksheet.render.theme import Look
from marksheet.spelling import as_text
from marksheet.stats.performance import measure
from marksheet.storage import replace_files

if TYPE_CHECKING:
    import pandas as pd

StrPath = str | os.PathLike[str]


class Evaluated:
    """One set of predictions, measured. In a notebook it shows itself as the report."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._evaluation = report.evaluations[0]

    def to_dict(self) -> dict[str, Any]:
        """One entry of the JSON report's `evaluations`."""
        return evaluation_data(self._evaluation)

    def to_frame(self) -> "pd.DataFrame":
        """A row for each class, indexed by label: its counts, and its metrics with `_low` and `_high` columns."""
        import pandas as pd

        rows = self.to_dict()["classes"]
        for row in rows:
            for metric, figure in row.pop("metrics").items():
                for key, value in figure.items():
                    row[metric if key == "value" else f"{metric}_{key}"] = float("nan") if value is None else value
        return pd.DataFrame(rows).set_index("label")

    def save(self, path: StrPath) -> Path:
        """Write the report in the format that the file's extension names."""
        path = Path(path)
        formats = {suffix: name for name, suffix in SUFFIXES.items()}
        if path.suffix.lower() not in formats:
            raise MarksheetError(f"{path} must end in one of {quoted_list(formats)}.")
        replace_files({path: render_format(formats[path.suffix.lower()], self._report, Look())})
        return path

    def __repr__(self) -> str:
        result = self._evaluation.performance
        return f"<Evaluated: {result.correct:,} of {result.tally.total:,} right>"

    def _repr_html_(self) -> str:
        # A frame keeps the report's styles and the notebook's apart. The base keeps its links inside the frame.
        page = (
            render_format("html", self._report, Look())
            .decode()
            .replace("<head>", '<head><base href="about:srcdoc">', 1)
        )
        style = "width:100%;height:40rem;border:0;background:#fff"
        return f'<iframe title="Evaluation report" style="{style}" srcdoc="{html.escape(page)}"></iframe>'


def evaluate(
    actual: Any,
    predicted: Any,
    labels: Iterable[Any] | Mapping[Any, Any] | None = None,
    data: Any = None,
    *,
    positive: Any = None,
    title: str | None = None,
    unit: str | None = None,
    name: str = "model",
    recode: Mapping[str, Mapping[Any, Any]] | None = None,
    blank: Iterable[Any] | None = None,
    unknown_predictions: str | None = None,
) -> Evaluated:
    """Measure two sequences, or two columns of a pandas, Polars, Arrow or Spark table. Keywords are the config's."""
    from marksheet.sources.frames import count_frame, count_sequences

    keys = {"labels": labels, "positive": positive, "title": title, "unit": unit, "recode": recode, "blank": blank}
    keys |= {"unknown_predictions": unknown_predictions, "predictions": "data"}
    config = check_config(_as_typed(keys), lambda place: "evaluate()")
    settings = config.evaluations[0]
    cells = count_sequences(actual, predicted) if data is None else count_frame(data, actual, predicted)
    matching = match_classes(cells, settings, Places("actual", "predicted"))
    counts = matching.tally(cells.items())
    evaluation = EvaluationReport(
        name,
        measure(counts, matching.names),
        settings.unit,
        positive_label(settings, matching, counts),
        notes=ReadingNotes(matching.joined, matching.off_list),
    )
    return Evaluated(Report(config.title, report_date(), (evaluation,)))


def build(
    config: StrPath = "report.yaml",
    *,
    out: StrPath | None = None,
    formats: Sequence[str] | None = None,
    date: str | datetime.date | None = None,
    predictions: Mapping[str, StrPath] | None = None,
    record: bool = False,
    accept: bool = False,
) -> Build:
    """Do what `marksheet build` does. A failed gate is not an error: look at the result's `passed`."""
    paths = {name: Path(path) for name, path in (predictions or {}).items()}
    options = Options(None if out is None else Path(out), formats or None, date, record, accept)
    built = run(load_config(Path(config), paths), Path(config), options)
    if built.failures:
        raise MarksheetError("\n".join(built.failures))
    return built


def _as_typed(value: Any) -> Any:
    """Python values as the texts that a YAML file would have given."""
    if isinstance(value, Mapping):
        return {as_text(key): _as_typed(item) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return [_as_typed(item) for item in value]
    return None if value is None else as_text(value)
