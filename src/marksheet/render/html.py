"""A document as one HTML file. The PDF is made from the same page."""

import base64
import hashlib
import json
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from marksheet.analysis.report import Report
from marksheet.document.blocks import Block
from marksheet.document.full import Document, full_report
from marksheet.document.history_index import index, links_to_the_index
from marksheet.document.sections.page_one import SCREEN
from marksheet.document.text import NOTHING, TERM, Printed, say
from marksheet.history.runs import Listing
from marksheet.render import plots
from marksheet.render.breakpoints import axis_fit, table_fit
from marksheet.render.templating import render
from marksheet.render.theme import Appearance, data_url
from marksheet.render.writers import HtmlWriter, PlainWriter
from marksheet.version import __version__

_TO_A_TERM = re.compile(rf'<a class="term" href="{TERM}(\w+)">')
_BACK = re.compile(r'<a class="back" data-term="(\w+)"([^>]*></a>)')


class Script(NamedTuple):
    code: Markup
    digest: str  # by which the page allows it, and no other


def to_html(report: Report, look: Appearance) -> str:
    return page(
        full_report(
            report,
            look.wording,
            SCREEN,
            look.sections,
            links_to_the_index(look.index_link, look.run_anchor) if look.index_link else NOTHING,
        ),
        look,
    )


def index_page(listings: Sequence[Listing], look: Appearance) -> str:
    return page(index(listings), look)


def page(document: Document, look: Appearance) -> str:
    def draw(block: Block, level: int) -> Markup:
        """`level` is that of any heading that the block has."""
        return Markup(render(f"blocks/{block.kind}.html", look.templates, block=block, level=level, **context))

    write_plain = PlainWriter(look.wording)
    context = {
        "look": look,
        "version": __version__,
        "draw": draw,
        "say": say,
        "zip": zip,
        "footer": _footer(write_plain),
        "marks": partial(plots.marks, look=look),
        "shading": plots.shading,
        "shade": plots.shade,
        "write_html": HtmlWriter(look.wording, document.anchors),
        "write_plain": write_plain,
        "table_fit": partial(table_fit, write=write_plain),
        "axis_fit": partial(axis_fit, write=write_plain),
        "jpeg": partial(data_url, media_type="image/jpeg"),
        "script": None if document.is_paged else _script(look),
        "is_paged": document.is_paged,
    }
    with plots.house_style():
        return with_ways_back(render("report.html", look.templates, document=document, **context))


def _footer(write: PlainWriter) -> str:
    """As the value of a CSS `content`."""
    words = write(say("page_one.footer", page=Printed("\0page\0"), pages=Printed("\0pages\0"))).split("\0")
    return " ".join(
        f"counter({each})" if at % 2 else json.dumps(each, ensure_ascii=False) for at, each in enumerate(words)
    )


def _script(look: Appearance) -> Script:
    code = render("tables.js", look.templates)
    return Script(Markup(code), "sha256-" + base64.b64encode(hashlib.sha256(code.encode()).digest()).decode())


def with_ways_back(page: str) -> str:
    with_a_back_link = {term for term, _ in _BACK.findall(page)}  # a theme's own entry.html may have none
    uses: Counter[str] = Counter()

    def there(link: re.Match[str]) -> str:
        term = link[1]
        if term not in with_a_back_link:
            return link[0]
        uses[term] += 1
        return f'<a class="term" id="use-{term}-{uses[term]}" href="{TERM}{term}-{uses[term]}">'

    def back(link: re.Match[str]) -> str:
        term, rest = link.groups()
        names = (f"{term}-{use}" for use in range(1, uses[term] + 1))
        return "".join(f'<a class="back" id="{TERM[1:]}{name}" href="#use-{name}"{rest}' for name in names)

    return _BACK.sub(back, _TO_A_TERM.sub(there, page))
