"""Small copies of the examples' pictures."""

import io
import warnings
from pathlib import Path
from typing import Literal

from marksheet.errors import MarksheetError, quoted
from marksheet.spelling import text_as_path

Thumbnail = bytes | Literal["missing", "unreadable"]  # a JPEG, or why there is none
_PIXELS = 192
# Some of Pillow's other formats start programs, such as Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "PPM")


def thumbnail(folder: Path, name: str) -> Thumbnail:
    if not folder.is_dir():
        raise MarksheetError(f"examples.images: there is no folder {folder}.")
    try:
        path = (folder / text_as_path(name.strip().replace("\\", "/"))).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise MarksheetError(f"The picture {quoted(name)} lies outside {folder}, which is examples.images.")
        if not path.is_file():
            return "missing"
    except (OSError, ValueError):
        return "missing"  # no file can have that name
    return _shrunk(path)


def _shrunk(path: Path) -> Thumbnail:
    """Only the pixels are copied, and so no place or camera that the file may name."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as original:
            original.draft(None, (_PIXELS, _PIXELS))
            picture = ImageOps.exif_transpose(original)
            if picture.mode.startswith(("I", "F")):  # as scans are, with more than 256 greys
                picture = picture.convert("F")
                brightest = max(float(picture.getextrema()[1]), 1e-9)  # type: ignore[arg-type]
                picture = picture.point(lambda grey: grey * (255 / brightest))
            picture = ImageOps.contain(picture.convert("RGBA"), (_PIXELS, _PIXELS))
    except (OSError, ValueError, Image.DecompressionBombError):
        return "unreadable"
    on_white, file = Image.new("RGB", picture.size, "white"), io.BytesIO()
    on_white.paste(picture, mask=picture)
    on_white.save(file, "JPEG", quality=75)
    return file.getvalue()
