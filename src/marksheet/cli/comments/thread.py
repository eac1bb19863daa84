"""One comment for each report, among all those of a pull request."""

import hashlib
import re
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from marksheet.cli.comments.rest import with_retries
from marksheet.errors import MarksheetError, quoted
from marksheet.render.writers import code_span

# The last line of a summary links to the HTML beside it, which a comment cannot reach.
_RELATIVE_LINK = re.compile(r"(?m)^(\[[^\]\n]*\])\(<[^>\n]*\.html>\)\s*\Z")
_LONGEST_LABEL = 300
MARKER = re.compile("<!-- marksheet:([0-9a-f]+) -->")


def comment_text(summary: str, link: str | None, label: str | None) -> str:
    """With its link to the HTML pointed at `link`, or removed."""
    if link and not re.fullmatch(r"https?://[^\s<>]{1,2000}", link):
        raise MarksheetError(f"--link is {quoted(link)}, which is not a web address.")
    text = _RELATIVE_LINK.sub(lambda found: f"{found[1]}(<{link}>)\n" if link else "", summary)
    return f"{code_span(' '.join(label.split())[:_LONGEST_LABEL])}\n\n{text}" if label else text


class PostedComment(NamedTuple):
    id: int
    author: str
    text: str


class Thread(Protocol):
    """The comments of a pull request. Writing one returns its address."""

    @property
    def own_name(self) -> str: ...
    def comments(self) -> Iterator[PostedComment]: ...
    def add(self, text: str) -> str: ...
    def replace(self, comment: PostedComment, text: str) -> str: ...
    def remove(self, comment: PostedComment) -> None: ...


def tag_of(key: str) -> str:
    return hashlib.sha256(key.encode(errors="surrogateescape")).hexdigest()[:16]


def post(thread: Thread, tag: str, text: str) -> str:
    """Update this report's comment, or add it. Returns the comment's address."""
    marker = f"<!-- marksheet:{tag} -->"
    times_added = 0

    def ours() -> list[PostedComment]:
        # Anyone can paste the marker into a comment of their own.
        name = thread.own_name.lower()
        return sorted(
            each for each in thread.comments() if each.author.lower() == name and each.text.startswith(marker)
        )

    def attempt() -> str:
        """It looks first every time, because a comment whose answer was lost may have been added."""
        nonlocal times_added
        found = ours()
        if not found:
            times_added += 1
            address = thread.add(f"{marker}\n{text}")
            # An earlier try may have landed only after that look.
            if times_added == 1 or len(found := ours()) < 2:
                return address
        for extra in found[1:]:
            thread.remove(extra)
        return thread.replace(found[0], f"{marker}\n{text}")

    return with_retries(attempt)
