"""The output formats. Each imports its libraries only when it is asked for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from marksheet.analysis.report import Report
from marksheet.history.runs import Listing
from marksheet.render.json_report import to_json
from marksheet.render.markdown import to_card, to_markdown
from marksheet.render.pdf_process import PdfPrinter, print_here
from marksheet.render.theme import Appearance


class RenderJob(NamedTuple):
    report: Report
    look: Appearance
    html_name: str | None = None  # of the full report, which a summary links to
    printer: PdfPrinter = print_here


class DocumentFormat(NamedTuple):
    suffix: str
    render: Callable[[RenderJob], bytes]


def _html(job: RenderJob) -> bytes:
    from marksheet.render.html import to_html

    return to_html(job.report, job.look).encode()


def _pdf(job: RenderJob) -> bytes:
    from marksheet.render.pdf import to_pdf

    return to_pdf(job.report, job.look, job.printer)


def _junit(job: RenderJob) -> bytes:
    from marksheet.render.junit import to_junit

    return to_junit(job.report, job.look)


def _docx(job: RenderJob) -> bytes:
    from marksheet.render.word import to_docx

    return to_docx(job.report, job.look)


def _xlsx(job: RenderJob) -> bytes:
    from marksheet.render.excel import to_xlsx

    return to_xlsx(job.report, job.look)


# Those that are one whole report, by the name that `output.formats` takes.
FORMATS = {
    "html": DocumentFormat(".html", _html),
    "pdf": DocumentFormat(".pdf", _pdf),
    "md": DocumentFormat(".md", lambda job: to_markdown(job.report, job.look, job.html_name).encode()),
    "json": DocumentFormat(".json", lambda job: to_json(job.report, job.look).encode()),
    "junit": DocumentFormat(".xml", _junit),
    "docx": DocumentFormat(".docx", _docx),
    "xlsx": DocumentFormat(".xlsx", _xlsx),
    "card": DocumentFormat("-card.md", lambda job: to_card(job.report, job.look).encode()),
}


def render_format(
    name: str, report: Report, look: Appearance, html_name: str | None = None, printer: PdfPrinter = print_here
) -> bytes:
    return FORMATS[name].render(RenderJob(report, look, html_name, printer))


def render_figures(report: Report, look: Appearance) -> dict[str, bytes]:
    from marksheet.render.figures import to_figures

    return to_figures(report, look)


def render_index(listings: Sequence[Listing], look: Appearance) -> bytes:
    from marksheet.render.html import index_page

    return index_page(listings, look).encode()
