"""The document as one HTML file. The PDF is made from the same page."""

from marksheet.render.charts import Charts
from marksheet.render.plots import house_style
from marksheet.render.templating import render
from marksheet.render.theme import Look
from marksheet.report import Report


def to_html(report: Report, look: Look, squeeze: int = 0, page_one_only: bool = False) -> str:
    """`squeeze` says how hard page one must try to fit on one sheet, from 0 up."""
    with house_style():
        context = {"report": report, "look": look, "charts": Charts(look)}
        return render("report.html", "html", look.templates, squeeze=squeeze, page_one_only=page_one_only, **context)
