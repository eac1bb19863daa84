"""The config's theme, checked and ready for the page."""

import base64
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from babel import localedata

from marksheet import limits
from marksheet.document.catalogue import Catalogue
from marksheet.document.wording import Wording
from marksheet.errors import MarksheetError, quoted, quoted_list

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the templates inside the package; a checkout has them at its top level.
TEMPLATES = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1] / "templates"
_ENGLISH = "en"
_LOCALES = {_ENGLISH: "en_GB"}  # where it is not the language's tag
_LOGO_TYPES = {".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg"}


@dataclass(frozen=True)
class Appearance:
    accent: str = "#0b5cad"
    paper: str = "A4"
    logo: str | None = None
    templates: Path | None = None
    language: str = _ENGLISH
    sections: tuple[str, ...] | None = None  # after page one. None is all of them
    index_link: str | None = None  # from a recorded run to the history's index
    run_anchor: str = ""  # what the index knows that run by

    @classmethod
    def of(
        cls, folder: Path, accent: str, paper: str, logo: Path | None, templates: Path | None, language: str
    ) -> Self:
        """From `language` and the keys of `theme`, whose paths start at the folder."""
        if len(accent) == len("#rgb"):
            accent = "#" + "".join(digit * 2 for digit in accent[1:])
        own = _overrides(folder / templates) if templates else None
        look = cls(accent, paper, _logo(folder / logo) if logo else None, own, _known(language, own))
        if own:
            _ = look.wording  # a fault in its messages is named before any work
        return look

    @cached_property
    def wording(self) -> Wording:
        """A language that a user adds has English for any message that it lacks."""
        built_in = TEMPLATES / (self.language if (TEMPLATES / self.language).is_dir() else _ENGLISH)
        catalogue = Catalogue(built_in, self.templates and self.templates / self.language)
        return Wording(catalogue, _LOCALES.get(self.language, self.language.replace("-", "_")))

    @cached_property
    def ink(self) -> str:
        """The accent, darkened until text in it is legible on white and on its own tint."""
        colour = self.accent
        while luminance(colour) > 0.14:
            colour = mix("#000000", colour, 0.05)
        return colour

    @property
    def soft(self) -> str:
        return mix(self.ink, "#ffffff", 0.45)

    @property
    def tint(self) -> str:
        return mix(self.accent, "#ffffff", 0.07)

    @cached_property
    def night_ink(self) -> str:
        """The accent, lightened until text in it is legible on a dark page."""
        colour = self.accent
        while luminance(colour) < 0.38:
            colour = mix("#ffffff", colour, 0.05)
        return colour


def mix(colour: str, base: str, amount: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(base[1:]), strict=True)
    return "#" + bytes(round(own * amount + other * (1 - amount)) for own, other in pairs).hex()


def luminance(colour: str) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = (((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in bytes.fromhex(colour[1:]))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def data_url(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _logo(path: Path) -> str:
    if not path.is_file():
        raise MarksheetError(f"theme.logo: there is no file {path}.")
    if path.suffix.lower() not in _LOGO_TYPES or path.stat().st_size > limits.LOGO_BYTES:
        raise MarksheetError(f"theme.logo: {path} must be an SVG, PNG or JPEG of at most {limits.LOGO_BYTES:,} bytes.")
    return data_url(path.read_bytes(), _LOGO_TYPES[path.suffix.lower()])


def _known(language: str, own: Path | None) -> str:
    """The name of its folder of messages, which is also its tag."""
    if language == _ENGLISH:
        return language
    tags = {
        path.parent.name.casefold(): path.parent.name for top in (TEMPLATES, own) if top for path in top.glob("*/*.ftl")
    }
    if (tag := tags.get(language.casefold())) is None:
        raise MarksheetError(
            f"language: there are no messages for {quoted(language)}. The languages are "
            f"{quoted_list(sorted(tags.values()))}. To add one, put a folder of its messages in `theme.templates`."
        )
    if not localedata.exists(tag.replace("-", "_")):
        raise MarksheetError(f"language: {quoted(tag)} is not a language's tag, such as fr or pt-BR.")
    return tag


def _overrides(folder: Path) -> Path:
    if not folder.is_dir():
        raise MarksheetError(f"theme.templates: there is no folder {folder}.")
    has_messages = any(folder.glob("*/*.ftl")) or any(folder.glob("*/*.toml"))
    if not has_messages and not any((folder / path.relative_to(TEMPLATES)).is_file() for path in TEMPLATES.rglob("*")):
        raise MarksheetError(
            f"theme.templates: no file in {folder} replaces a template. Give it the path it has in {TEMPLATES}, "
            "such as sections/provenance.html."
        )
    return folder.resolve()
