"""The short summary for pull requests."""

from marksheet.analysis.report import Report
from marksheet.render.templating import render
from marksheet.render.theme import Look

# GitHub refuses a comment past 65,536 characters. The rest is room for a link and a marker.
_MOST_BYTES = 60_000


def to_markdown(report: Report, look: Look, html_name: str | None = None) -> str:
    for rows, evaluations in ((30, 20), (8, 8), (3, 3), (1, 1)):
        context = {"report": report, "html_name": html_name, "most_rows": rows, "most_evaluations": evaluations}
        text = render("summary.md", "markdown", look.templates, **context)
        if len(text.encode()) <= _MOST_BYTES:
            break
    return text.encode()[:_MOST_BYTES].decode(errors="ignore").strip() + "\n"
