"""The output formats. Each imports its libraries only when it is asked for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from marksheet.analysis.report import Report
from marksheet.render.data import to_json
from marksheet.render.markdown import to_markdown
from marksheet.render.press import Press, print_here
from marksheet.render.theme import Look
from marksheet.stats.listings import Listing


class RenderJob(NamedTuple):
    report: Report
    look: Look
    html_name: str | None = None  # of the full report, which a summary links to
    press: Press = print_here


class DocumentFormat(NamedTuple):
    suffix: str
    render: Callable[[RenderJob], bytes]


def _html(job: RenderJob) -> bytes:
    from marksheet.render.html import to_html

    return to_html(job.report, job.look).encode()


def _pdf(job: RenderJob) -> bytes:
    from marksheet.render.pdf import to_pdf

    return to_pdf(job.report, job.look, job.press)


def _junit(job: RenderJob) -> bytes:
    from marksheet.render.junit import to_junit

    return to_junit(job.report, job.look)


# Those that are one whole report, by the name that `output.formats` takes.
FORMATS = {
    "html": DocumentFormat(".html", _html),
    "pdf": DocumentFormat(".pdf", _pdf),
    "md": DocumentFormat(".md", lambda job: to_markdown(job.report, job.look, job.html_name).encode()),
    "json": DocumentFormat(".json", lambda job: to_json(job.report, job.look).encode()),
    "junit": DocumentFormat(".xml", _junit),
}


def render_format(
    name: str, report: Report, look: Look, html_name: str | None = None, press: Press = print_here
) -> bytes:
    return FORMATS[name].render(RenderJob(report, look, html_name, press))


def render_figures(report: Report, look: Look) -> dict[str, bytes]:
    from marksheet.render.figures import to_figures

    return to_figures(report, look)


def render_index(listings: Sequence[Listing], look: Look) -> bytes:
    from marksheet.render.html import index_page

    return index_page(listings, look).encode()
