"""Jinja environments: the built-in templates, under any of the user's that replace them."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from marksheet.document.prose import parser
from marksheet.errors import MarksheetError
from marksheet.render.theme import TEMPLATES
from marksheet.render.writers import printable
from marksheet.version import __version__

_COMPILED = f"marksheet-{__version__}-{jinja2.__version__}-%s"
_DIGEST_BYTES = 32


class _CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """A cache is only for speed: a template is compiled again if its entry is damaged or cannot be written."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            entry = Path(self._get_cache_filename(bucket)).read_bytes()
            if entry[:_DIGEST_BYTES] == hashlib.sha256(entry[_DIGEST_BYTES:]).digest():
                bucket.bytecode_from_string(entry[_DIGEST_BYTES:])

    def dump_bytecode(self, bucket: Bucket) -> None:
        code = bucket.bytecode_to_string()
        with suppress(OSError):
            Path(self._get_cache_filename(bucket)).write_bytes(hashlib.sha256(code).digest() + code)


def render(name: str, overrides: Path | None, /, **context: Any) -> str:
    """The filters `text` and `plain` call the context's `write_html` and `write_plain`."""
    try:
        return _environment(overrides).get_template(name).render(context)
    except jinja2.TemplateSyntaxError as error:
        raise MarksheetError(f"{error.filename}, line {error.lineno}: {error.message}") from None
    except (jinja2.TemplateError, TypeError) as error:
        if overrides is None:
            raise
        raise MarksheetError(f"A template in {overrides} failed: {error}.") from None


def _prose(markdown: str) -> Markup:
    return Markup(parser().render("\n".join(map(printable, markdown.expandtabs(4).splitlines()))))


@lru_cache
def _environment(overrides: Path | None) -> jinja2.Environment:
    built_in = jinja2.FileSystemLoader(TEMPLATES)
    loaders = [jinja2.FileSystemLoader(overrides)] if overrides else []
    jinja = jinja2.Environment(
        loader=jinja2.ChoiceLoader([*loaders, built_in, jinja2.PrefixLoader({"built-in": built_in})]),
        autoescape=jinja2.select_autoescape(disabled_extensions=["yaml", "yml", "css"], default=True),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # In a private folder under the system's temporary one, as the package's own may be read-only.
        bytecode_cache=None if overrides else _CompiledTemplates(pattern=_COMPILED),
    )
    jinja.filters |= {
        "text": jinja2.pass_context(lambda context, text: Markup(context["write_html"](text))),
        "plain": jinja2.pass_context(lambda context, text: context["write_plain"](text)),
        "prose": _prose,
        "printable": printable,
    }
    return jinja
