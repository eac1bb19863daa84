"""Gates as JUnit XML, which CI services show as test results."""

from marksheet.analysis.report import Report
from marksheet.render.templating import render
from marksheet.render.theme import Look


def to_junit(report: Report, look: Look) -> str:
    return render("junit.xml", "plain", look.templates, report=report) + "\n"
