"""A way back from the glossary that needs no script.

Each link to a term leads to its own copy of the entry's Back link, which shows only while it is the target. Entries
link to each other, so the copies can be counted only once the page is whole. Users' text is escaped by then, and so
cannot look like either link.
"""

import re
from collections import Counter

from marksheet.document.text import TERM

_TO_A_TERM = re.compile(rf'<a class="term" href="{TERM}(\w+)">')
_BACK = re.compile(r'<a class="back" data-term="(\w+)"([^>]*></a>)')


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
