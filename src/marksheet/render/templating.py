"""Jinja environments. The same phrases serve every format; only escaping and emphasis differ."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, TypeVar

import jinja2
from markupsafe import Markup

from marksheet.errors import MarksheetError
from marksheet.render import escaping, numbers
from marksheet.render.sums import worked
from marksheet.stats.metrics import METRICS
from marksheet.stats.runs import steps
from marksheet.version import __version__

Dialect = Literal["html", "markdown", "plain"]
Text = TypeVar("Text", bound=str)

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the templates inside the package; a checkout has them at its top level.
TEMPLATES = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1] / "templates"


def _link_to_term(words: str, key: str, page: bool = True) -> Markup:
    """In the PDF the entry's page number follows, unless it would be taken for one of the sentence's numbers."""
    return Markup('<a class="term{}" href="#term-{}">{}</a>').format(" paged" * page, key, words)


_DIALECTS: dict[Dialect, dict[str, Callable[..., str]]] = {
    "html": {
        "text": escaping.for_html,
        "named": lambda text: Markup('<b class="name">{}</b>').format(escaping.for_html(text)),
        "strong": Markup("<strong>{}</strong>").format,
        "term": _link_to_term,
    },
    "markdown": {
        "text": escaping.for_markdown,
        "named": lambda text: f"*{shown}*" if (shown := escaping.for_markdown(text)) == text else shown,
        "strong": "**{}**".format,
        "term": lambda words, key, page=True: words,
    },
    "plain": {
        "text": escaping.printable,
        "named": lambda text: f'"{escaping.printable(text)}"',
        "strong": str,
        "term": lambda words, key, page=True: words,
    },
}


class _Compiled(jinja2.FileSystemBytecodeCache):
    """Compiled templates, kept as Python keeps compiled modules: beside the code, where it may write."""

    def __init__(self, dialect: Dialect) -> None:
        super().__init__(str(_PACKAGE / "__pycache__"), f"{dialect}-%s.jinja")
        # Jinja runs filters on constants as it compiles, so a change to a filter makes the result stale too.
        self._code = str([path.stat().st_mtime_ns for path in sorted(Path(__file__).parent.glob("*.py"))])

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(f"{jinja2.__version__}{self._code}{source}")

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)


def flow(text: Text) -> Text:
    """A macro's lines as one line. A line that starts with punctuation continues the one before."""
    return type(text)(re.sub(r"\s*\n\s*", " ", re.sub(r"\s*\n\s*(?=[.,;:)])", "", text.strip())))


def bullets(text: Text) -> list[Text]:
    """A macro's items, each of which starts a line with `•`."""
    return [flow(type(text)(item)) for item in re.split(r"(?m)^\s*• ", text) if item.strip()]


@lru_cache
def environment(dialect: Dialect, overrides: Path | None = None) -> jinja2.Environment:
    built_in = jinja2.FileSystemLoader(TEMPLATES)
    loaders = [jinja2.FileSystemLoader(overrides)] if overrides else []
    jinja = jinja2.Environment(
        loader=jinja2.ChoiceLoader([*loaders, built_in, jinja2.PrefixLoader({"built-in": built_in})]),
        autoescape=dialect == "html",
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=None if overrides else _Compiled(dialect),
    )
    formats = (
        *(numbers.count, numbers.signed_count, numbers.decimal, numbers.percent, numbers.measure, numbers.change),
        *(numbers.size_of_change, numbers.plain_number, numbers.amount, numbers.p_value, numbers.day),
        *(escaping.printable, escaping.table_cell, escaping.prose, flow, bullets),
    )
    jinja.filters |= {function.__name__: function for function in formats} | _DIALECTS[dialect]
    jinja.globals |= {"digits_for": numbers.digits_for, "digits_apart": numbers.digits_apart, "worked": worked}
    jinja.globals |= {"extra_digits": numbers.extra_digits, "METRICS": METRICS, "steps": steps, "version": __version__}
    return jinja


def render(name: str, dialect: Dialect, overrides: Path | None, **context: Any) -> str:
    try:
        return environment(dialect, overrides).get_template(name).render(context)
    except jinja2.TemplateSyntaxError as error:
        raise MarksheetError(f"{error.filename}, line {error.lineno}: {error.message}") from None
    except jinja2.TemplateError as error:
        if overrides is None:
            raise
        raise MarksheetError(f"A template in {overrides} failed: {error}.") from None
