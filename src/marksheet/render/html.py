"""The document as one HTML file. The PDF is made from the same page."""

import re

from marksheet.analysis.report import Report
from marksheet.render.charts import Charts
from marksheet.render.plots import house_style
from marksheet.render.templating import render
from marksheet.render.theme import Look


def to_html(report: Report, look: Look, squeeze: int = 0) -> str:
    """`squeeze` says how hard page one must try to fit on one sheet, from 0 up."""
    return render_page("report.html", look, report=report, squeeze=squeeze, page_one_only=False)


def page_one(report: Report, look: Look, squeeze: int) -> str:
    """Page one alone, to try its fit. Its links lead to itself, so that they still get page numbers."""
    page = render_page("report.html", look, report=report, squeeze=squeeze, page_one_only=True)
    return re.sub(r'(<a [^>]*href="#)[^"]*', r"\1report", page)


def render_page(template: str, look: Look, **context: object) -> str:
    with house_style():
        return render(template, "html", look.templates, look=look, charts=Charts(look), **context)
