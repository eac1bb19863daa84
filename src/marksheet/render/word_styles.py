"""An empty Word document with the report's page and styles, and the XML that python-docx has no call for."""

from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from marksheet.render.plots import RULE
from marksheet.render.theme import Appearance, mix

TEXT_WIDTH = 493  # in points, as in the PDF
_PAPERS = {"A4": (Mm(210), Mm(297)), "Letter": (Mm(215.9), Mm(279.4))}
# As in page.css.
_TONES = {"bad": "B3231C", "doubt": "855000", "good": "17692F", "neutral": "4B535D"}
_MUTED = _TONES["neutral"]
RUN_COLOURS = {
    **_TONES,
    **{"failed": _TONES["bad"], "doubtful": _TONES["doubt"], "passed": _TONES["good"], "is-broken": _TONES["bad"]},
    **{"muted": _MUTED, "digest": _MUTED, "light": "FFFFFF", "shade-3": "FFFFFF"},
}
RUN_SHADES = {"shade-1": "#f7e7e6", "shade-2": "#ebc6c4", "shade-3": "#b3231c"}


def add_element(parent: Any, name: str, /, **attributes: object) -> Any:
    element = OxmlElement(f"w:{name}", {qn(f"w:{key}"): str(value) for key, value in attributes.items()})
    parent.append(element)
    return element


def shade(properties: Any, colour: str) -> None:
    add_element(properties, "shd", val="clear", color="auto", fill=colour[1:])


def blank_document(look: Appearance) -> Any:
    file = docx.Document()
    page = file.sections[0]
    page.page_width, page.page_height = _PAPERS[look.paper]
    page.left_margin = page.right_margin = Pt((_PAPERS[look.paper][0].pt - TEXT_WIDTH) / 2)
    page.top_margin, page.bottom_margin, page.footer_distance = Mm(15), Mm(18), Mm(9)
    properties = file.core_properties
    properties.language, properties.comments = look.language, ""
    for language in file.styles.element.xpath("w:docDefaults//w:lang"):
        language.set(qn("w:val"), look.language)
        language.set(qn("w:eastAsia"), "zh-CN" if look.language == "zh" else look.language)
    for mode in file.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")
    _paragraph_styles(file.styles, look.ink[1:])
    borders = add_element(
        add_element(file.styles.add_style("Ruled table", WD_STYLE_TYPE.TABLE).element, "tblPr"), "tblBorders"
    )
    for side in ("bottom", "insideH"):
        add_element(borders, side, val="single", sz=4, color=RULE[1:])
    margins = add_element(borders.getparent(), "tblCellMar")
    for side in ("left", "right"):
        add_element(margins, side, w=50, type="dxa")
    return file


def _paragraph_styles(styles: Any, ink: str) -> None:
    def define(
        name: str, size: float, before: float, after: float, colour: str | None = None, is_bold: bool = False
    ) -> Any:
        style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        for own in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:tabs") if style.builtin else ():
            own.getparent().remove(own)
        style.base_style = None if name == "Normal" else styles["Normal"]
        style.font.size, style.font.bold = Pt(size), is_bold
        style.font.color.rgb = RGBColor.from_string(colour) if colour else None
        style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(before), Pt(after)
        return style

    normal = define("Normal", 10, 0, 5)
    normal.font.name, normal.paragraph_format.line_spacing = "Calibri", 1.0
    define("Subtitle", 9, 0, 0, ink, is_bold=True)
    define("Title", 20, 0, 3, is_bold=True)
    for level, size in enumerate((13, 11, 10), 1):
        define(f"Heading {level}", size, size, 2, ink, is_bold=True)
    define("Guide", 9, 0, 3, _MUTED).paragraph_format.keep_with_next = True
    define("Note", 9, 2, 3, _MUTED)
    define("Table text", 9, 1.5, 1.5)
    define("Table heading", 9, 1.5, 1.5, is_bold=True).paragraph_format.keep_with_next = True
    define("After table", 3, 0, 0)
    define("Key figure", 18, 0, 0, is_bold=True)
    define("Footer", 8, 0, 0, _MUTED).paragraph_format.tab_stops.add_tab_stop(Pt(TEXT_WIDTH), WD_TAB_ALIGNMENT.RIGHT)
    for tone, colour in _TONES.items():
        style = styles.add_style(f"Verdict {tone}", WD_STYLE_TYPE.PARAGRAPH)
        borders, tint = add_element(style.element.get_or_add_pPr(), "pBdr"), mix(f"#{colour}", "#ffffff", 0.08)
        for side in ("top", "left", "bottom", "right"):
            add_element(borders, side, val="single", sz=24, space=4, color=colour if side == "left" else tint[1:])
        shade(style.element.pPr, tint)
        format = define(style.name, 11, 3, 3).paragraph_format
        format.left_indent = format.right_indent = Pt(7)
