"""WeasyPrint, with our typeface, no network, and no glyph or picture left out in silence."""

import html
import io
import logging
import re
import sys
import threading
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from font_source_sans_pro import font_directory

from marksheet.errors import MarksheetError, quoted

LayOut = Callable[[str], Any]  # from HTML to WeasyPrint's document
FACES = {"Regular": (400, "normal"), "It": (400, "italic"), "Semibold": (600, "normal"), "SemiboldIt": (600, "italic")}
_PANGO = {
    "darwin": "brew install pango, then export DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib so that it is found",
    "win32": "install MSYS2, then pacman -S mingw-w64-x86_64-pango",
    "linux": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 (Fedora: dnf install pango)",
}

_ONE_AT_A_TIME = threading.Lock()  # WeasyPrint has one log for all its documents


def font_file(face: str) -> Path:
    return Path(font_directory, f"SourceSansPro-{face}.ttf")


@contextmanager
def printer(failure: str, **options: Any) -> Iterator[LayOut]:
    """`failure` starts the message where something cannot be printed."""
    weasyprint = _import_weasyprint(failure)
    # Only what the page carries within it can be fetched: no network, and no file but the typeface.
    embedded_only = weasyprint.URLFetcher(allowed_protocols=["data"])
    fonts = weasyprint.text.fonts.FontConfiguration()
    local_files = weasyprint.URLFetcher(allowed_protocols=["file"])
    pages = []

    def lay_out(page: str) -> Any:
        pages.append(page)
        source = weasyprint.HTML(string=page, url_fetcher=embedded_only)
        return source.render(font_config=fonts, stylesheets=[typeface], **options)

    with _ONE_AT_A_TIME, _logged() as records, ExitStack() as stack:
        # WeasyPrint's temporary copy of the typeface would otherwise wait for the garbage collector.
        stack.callback(fonts.__del__)
        typeface = weasyprint.CSS(string=_font_faces(), font_config=fonts, url_fetcher=local_files)
        yield lay_out
    for record in records:
        _refuse_gaps(record.getMessage(), pages[-1], failure)


def _import_weasyprint(failure: str) -> Any:
    try:
        with redirect_stdout(io.StringIO()):
            import weasyprint.text.fonts
    except OSError:
        install = _PANGO.get(sys.platform, _PANGO["linux"])
        raise MarksheetError(f"{failure}, because it needs Pango. To install it: {install}") from None
    return weasyprint


def _font_faces() -> str:
    return "".join(
        f'@font-face {{ font-family: "Marksheet Sans"; font-weight: {weight}; font-style: {style}; '
        f'src: url("{font_file(face).as_uri()}") }}'
        for face, (weight, style) in FACES.items()
    )


@contextmanager
def _logged() -> Iterator[list[logging.LogRecord]]:
    """WeasyPrint's warnings. A handler would get none where the caller has turned logging off."""
    records: list[logging.LogRecord] = []
    logger = logging.getLogger("weasyprint")
    vars(logger).update(isEnabledFor=lambda level: level >= logging.WARNING, handle=records.append)
    try:
        yield records
    finally:
        del vars(logger)["isEnabledFor"], vars(logger)["handle"]


def _refuse_gaps(message: str, page: str, failure: str) -> None:
    """WeasyPrint only logs a missing glyph or picture, and carries on."""
    if missing := re.match(r"\.notdef glyph.*\(U\+([0-9A-F]+)\)", message):
        character = chr(int(missing[1], 16))
        text = next((html.unescape(text) for text in re.split("<[^>]*>", page) if character in text), character)
        raise MarksheetError(
            f"{failure}, because no installed font has {character!r} (U+{missing[1]}), which is in "
            f"{quoted(text.strip())}. Install {_font_package(character)} (its name on Debian and Ubuntu)."
        )
    if message.startswith("Failed to load image at 'data:") or message.startswith("Failed to render SVG"):
        raise MarksheetError(f"{failure}, because a picture cannot be read. Check theme.logo.")


def _font_package(character: str) -> str:
    if unicodedata.category(character) == "So" and ord(character) >= 0x2300 and not "\u2e80" <= character <= "\uffff":
        return "fonts-noto-color-emoji"
    return "fonts-noto-cjk" if unicodedata.east_asian_width(character) in "WFH" else "fonts-noto-core"
