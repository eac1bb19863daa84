"""The config's Markdown, without raw HTML, images or headings."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from marksheet.document.blocks import Block, Bullets, Paragraph
from marksheet.document.text import Link, Printed, Styled, Text, parted

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

_LINKED = ("https://", "http://", "mailto:")


def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).disable(["image", "heading", "lheading"])


def prose_blocks(markdown: str) -> Iterator[Block]:
    """For a format that is not HTML. A list within a list runs on in its item."""
    from markdown_it.tree import SyntaxTreeNode

    for node in SyntaxTreeNode(parser().parse(markdown)).children:
        if node.type == "bullet_list":
            yield Bullets(list(map(_text, node.children)))
        elif node.type == "ordered_list":
            numbered = enumerate(node.children, int(node.attrs.get("start", 1)))
            yield from (Paragraph((f"{number}. ", _text(item))) for number, item in numbered)
        elif text := _text(node):
            yield Paragraph(text)


def _text(node: "SyntaxTreeNode") -> Text:
    inner = tuple(map(_text, node.children))
    match node.type:
        case "softbreak" | "hardbreak":
            return Printed(" ")
        case "strong" | "em":
            return Styled(node.type, inner)
        case "link" if (target := str(node.attrs["href"])).startswith(_LINKED):
            return Link(target, inner)
        case "inline" | "link":
            return inner
        case "bullet_list" | "ordered_list":
            return parted(*((Printed("• "), each) for each in inner), by=" ")
    return parted(*inner, by=" ") if inner else node.content.replace("\n", " ").expandtabs(1)
