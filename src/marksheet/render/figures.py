"""Each chart as a PNG. It is the PDF's own picture, so the two never differ."""

import io

import pypdfium2
from PIL import Image, ImageOps

from marksheet.analysis.report import Report
from marksheet.document.figures import figures
from marksheet.render.html import page
from marksheet.render.pdf_layout import printer
from marksheet.render.theme import Appearance

_PIXELS_PER_POINT = {"": 4, "half": 7.5}  # about 2,000 across
_MARGIN = 50


def to_figures(report: Report, look: Appearance) -> dict[str, bytes]:
    document = figures(report, look.wording)
    with printer("The figures were not written") as lay_out:
        laid_out = lay_out(page(document, look))
        pdf = laid_out.write_pdf()
    pictures = {}
    with pypdfium2.PdfDocument(pdf) as sheets:
        for section in document.sections:
            at, end = next(
                (at, each.anchors[section.anchor])
                for at, each in enumerate(laid_out.pages)
                if section.anchor in each.anchors
            )
            # WeasyPrint measures in pixels, of which there are four to three points.
            unused = max(sheets[at].get_height() - 0.75 * end[1] - 10, 0)
            drawn = sheets[at].render(scale=_PIXELS_PER_POINT[section.style], crop=(0, unused, 0, 0))
            pictures[f"{section.anchor}.png"] = _trimmed(drawn.to_pil().convert("RGB"))
    return pictures


def _trimmed(sheet: Image.Image) -> bytes:
    file = io.BytesIO()
    ImageOps.expand(sheet.crop(ImageOps.invert(sheet).getbbox()), _MARGIN, "white").save(file, "PNG")
    return file.getvalue()
