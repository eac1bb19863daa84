"""What evaluate, compare and build return."""

import html
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from marksheet.analysis.report import Outcome, Report
from marksheet.errors import MarksheetError, quoted, quoted_list, suggestion
from marksheet.render.formats import FORMATS, render_figures, render_format
from marksheet.render.json_report import evaluation_data, findings_data, report_data
from marksheet.render.terminal import summary_text
from marksheet.render.theme import Appearance
from marksheet.spelling import text_as_path
from marksheet.storage import replace_files

if TYPE_CHECKING:
    import pandas as pd

StrPath = str | os.PathLike[str]


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """A report. It prints as the terminal's summary, and shows itself in a notebook."""

    report: Report
    look: Appearance

    @property
    def passed(self) -> bool:
        """Whether no gate failed."""
        return self.report.passed

    @property
    def outcome(self) -> Outcome:
        """`passed`, `doubtful` or `failed`, or `none` where no gate was checked."""
        return self.report.outcome

    @property
    def findings(self) -> list[dict[str, Any]]:
        """The JSON report's, most serious first."""
        return findings_data(self.report, self.look)

    def to_dict(self) -> dict[str, Any]:
        """The whole JSON report."""
        return report_data(self.report, self.look)

    def flat(self) -> dict[str, float]:
        """Figures by name, for a tracker: `accuracy`, `recall/Refund`. With several models, `candidate/accuracy`."""
        evaluations = list(map(evaluation_data, self.report.evaluations))
        # An optional evaluation counts even when absent, so that the names are the same in every run.
        has_several = len(self.report.configured) > 1
        return {
            f"{evaluation['name']}/{name}" if has_several else name: float(value)
            for evaluation in evaluations
            for name, value in _figures(evaluation)
            if value is not None
        }

    def save(self, path: StrPath, format: str | None = None) -> Path:
        """Write the report in the format that the end of the file's name stands for, unless one is given."""
        path = text_as_path(path)
        formats = {each.suffix: name for name, each in FORMATS.items()}
        ending = max(filter(path.name.lower().endswith, formats), key=len, default="")
        if format is None and not ending:
            raise MarksheetError(f"{path} must end in one of {quoted_list(formats)}.")
        if format is not None and format not in FORMATS:
            raise MarksheetError(f"save(): {quoted(format)} is not a format. {suggestion(format, FORMATS)}")
        replace_files({path: render_format(format or formats[ending], self.report, self.look)})
        return path

    def figures(self) -> dict[str, bytes]:
        """Each chart as a PNG, by the name that the format `figures` gives its file."""
        return render_figures(self.report, self.look)

    def __repr__(self) -> str:
        return summary_text(self.report, self.look)

    def _repr_html_(self) -> str:
        # An iframe keeps the report's styles and the notebook's apart. The base keeps its links inside the iframe.
        page = render_format("html", self.report, self.look).decode()
        page = page.replace("<head>", '<head><base href="about:srcdoc">', 1)
        style = "width:100%;height:40rem;border:0;background:#fff"
        return f'<iframe title="Evaluation report" style="{style}" srcdoc="{html.escape(page)}"></iframe>'


class Evaluated(Result):
    """The report of one model."""

    def to_dict(self) -> dict[str, Any]:
        """One entry of the JSON report's `evaluations`."""
        evaluation: dict[str, Any] = super().to_dict()["evaluations"][0]
        return evaluation

    def to_frame(self) -> "pd.DataFrame":
        """A row for each class, indexed by label: its counts, and its metrics with `_low` and `_high` columns."""
        import pandas as pd

        rows = self.to_dict()["classes"]
        for row in rows:
            for metric, figure in row.pop("metrics").items():
                for key, value in figure.items():
                    row[metric if key == "value" else f"{metric}_{key}"] = float("nan") if value is None else value
        return pd.DataFrame(rows).set_index("label")


@dataclass(frozen=True, eq=False, repr=False)
class Built(Result):
    """A report that has been written."""

    paths: Mapping[str, Path]
    recorded: Path | None  # the run's folder in the history


def _figures(evaluation: Mapping[str, Any]) -> Iterator[tuple[str, float | None]]:
    yield from evaluation["rows"].items()
    for metric, figure in evaluation["metrics"].items():
        yield metric, figure["value"]
    for each in evaluation["classes"]:
        for metric, figure in each["metrics"].items():
            yield f"{metric}/{each['name']}", figure["value"]
    if evaluation["comparison"]:
        for metric, figure in evaluation["comparison"]["metrics"].items():
            yield f"change/{metric}", figure["value"]
