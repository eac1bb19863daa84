"""The document as a tagged PDF."""

from dataclasses import replace

from marksheet.analysis.report import Report
from marksheet.document.full import Document, full_report
from marksheet.document.sections.page_one import ROOMS, ROOMS_OF_A_BRIEF
from marksheet.render.html import page
from marksheet.render.pdf_process import PdfPrinter, Trial
from marksheet.render.theme import Appearance


def to_pdf(report: Report, look: Appearance, printer: PdfPrinter) -> bytes:
    return printer(lambda trial: page(_fitted(report, look, trial), look))


def _fitted(report: Report, look: Appearance, trial: Trial) -> Document:
    """With as much on page one as fits. The rest starts on the next sheet."""
    for room in ROOMS_OF_A_BRIEF if look.sections == () else ROOMS:
        document = full_report(report, look.wording, room, look.sections)
        first, *rest = document.sections
        alone = replace(document, sections=[replace(first, style=f"{first.style} trial")], anchors=frozenset())
        if trial(page(alone, look)):
            return replace(document, sections=[replace(first, style=f"{first.style} full"), *rest])
    return document
