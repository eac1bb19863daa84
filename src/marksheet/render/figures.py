"""Each chart as a PNG. It is the PDF's own picture, so the two never differ."""

import io
from typing import NamedTuple

import pypdfium2
from PIL import ImageOps

from marksheet.analysis.report import Report
from marksheet.document.figures import figures
from marksheet.document.full import Document
from marksheet.render.html import page
from marksheet.render.pdf_layout import printer
from marksheet.render.theme import Appearance

_PIXELS_PER_POINT = {"": 4, "half": 7.5}  # about 2,000 across
_MARGIN = 50


class Picture(NamedTuple):
    png: bytes
    width: float  # in points


def to_figures(report: Report, look: Appearance) -> dict[str, bytes]:
    drawn = pictures_of(figures(report, look.wording), look, "The figures were not written", _MARGIN)
    return {f"{name}.png": each.png for name, each in drawn.items()}


def pictures_of(document: Document, look: Appearance, failure: str, margin: int) -> dict[str, Picture]:
    """One of each section, by its anchor. The margin is in pixels."""
    with printer(failure) as lay_out:
        laid_out = lay_out(page(document, look))
        pdf = laid_out.write_pdf()
    ends = {anchor: (at, end[1]) for at, each in enumerate(laid_out.pages) for anchor, end in each.anchors.items()}
    pictures = {}
    with pypdfium2.PdfDocument(pdf) as sheets:
        for section in document.sections:
            (at, end), scale = ends[section.anchor], _PIXELS_PER_POINT[section.style]
            # WeasyPrint measures in pixels, of which there are four to three points.
            unused = max(sheets[at].get_height() - 0.75 * end - 10, 0)
            sheet = sheets[at].render(scale=scale, crop=(0, unused, 0, 0)).to_pil().convert("RGB")
            trimmed, file = ImageOps.expand(sheet.crop(ImageOps.invert(sheet).getbbox()), margin, "white"), io.BytesIO()
            trimmed.save(file, "PNG")
            pictures[section.anchor] = Picture(file.getvalue(), trimmed.width / scale)
    return pictures
