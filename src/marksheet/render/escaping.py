"""Users' text, made safe for each format."""

import re
import unicodedata

from markupsafe import Markup

# Control characters would drive a terminal or break XML, and direction overrides would reorder the text around them.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# Words that GitHub leaves alone. It links what looks like a commit, an issue or a web address.
_WORDS = re.compile(r"[^\W_]+((, |[ _/'-])[^\W_]+)*")
_LINKED = re.compile(r"\b[0-9a-f]{7,}\b|[a-z]-[0-9]", re.IGNORECASE)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(text))


def for_html(text: str) -> Markup:
    right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)
    return Markup("<bdi>{}</bdi>" if right_to_left else "{}").format(printable(text))


def for_markdown(text: str) -> str:
    """Anything but plain words goes in a code span, the one place where GitHub neither pings nor links."""
    text = printable(text)
    if _WORDS.fullmatch(text) and not _LINKED.search(text):
        return text
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    space = " " * ("`" in text)
    return f"{fence}{space}{text}{space}{fence}"


def table_cell(markdown: str) -> str:
    return markdown.replace("|", r"\|")


def prose(markdown: str) -> Markup:
    """The config's Markdown, without raw HTML, images or headings."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).disable(["image", "heading", "lheading"])
    return Markup(parser.render("\n".join(map(printable, markdown.expandtabs(4).splitlines()))))
