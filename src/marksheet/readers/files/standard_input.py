"""Standard input, which `-` names. It can be read only once, so it is first saved as a file."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from marksheet.config.loading import STANDARD_INPUT, stem_of
from marksheet.config.schema import Config, Evaluation
from marksheet.config.sources import File
from marksheet.errors import MarksheetError
from marksheet.readers.files.text import open_text
from marksheet.readers.format_detection import text_format
from marksheet.spelling import path_as_text
from marksheet.storage import scratch_folder

_SIGNATURES = {b"PAR1": ".parquet", b"\x93NUMPY": ".npy", b"PK\x03\x04": ".xlsx", b"\xd0\xcf\x11\xe0": ".xls"}
_GZIP_SIGNATURE = b"\x1f\x8b"


@contextmanager
def standard_input_saved(config: Config) -> Iterator[Config]:
    """The config, with the saved file in place of each `-`."""
    readers = [source for each in config.evaluations for source in _readers(each).values()]
    if not readers:
        yield config
        return
    if sys.stdin is None or sys.stdin.isatty():
        raise MarksheetError("`-` names standard input, but nothing is piped to it.")
    with scratch_folder() as folder:
        saved = Path(folder, stem_of(STANDARD_INPUT))
        with saved.open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
        try:
            saved = _with_extension(saved, readers[0])
            yield config.model_copy(update={"evaluations": [_reading(saved, each) for each in config.evaluations]})
        except MarksheetError as error:
            message = re.sub(rf"{re.escape(str(folder))}.\w+(\.\w+)*", "standard input", str(error))
            error.args = (re.sub(r"path: stdin(\.\w+)*", 'path: "-"', message),)
            raise


def _readers(evaluation: Evaluation) -> dict[str, File]:
    sources = {"predictions": evaluation.predictions, "truth": evaluation.truth}
    return {key: each for key, each in sources.items() if isinstance(each, File) and STANDARD_INPUT in each.path}


def _reading(saved: Path, evaluation: Evaluation) -> Evaluation:
    sources = {
        key: source.model_copy(
            update={"path": [path_as_text(saved) if at == STANDARD_INPUT else at for at in source.path]}
        )
        for key, source in _readers(evaluation).items()
    }
    return evaluation.model_copy(update=sources)


def _with_extension(saved: Path, options: File) -> Path:
    """Rename the file for the format that its first bytes show."""
    with saved.open("rb") as file:
        start = file.read(8)
    for signature, suffix in _SIGNATURES.items():
        if start.startswith(signature):
            return saved.rename(saved.with_suffix(suffix))
    packing = ".gz" if start.startswith(_GZIP_SIGNATURE) else ""
    saved = saved.rename(saved.with_suffix(packing))
    with open_text(saved, options.encoding, options.skip) as text:
        kind = text_format(text.read(4096))
    return saved.rename(saved.with_suffix(f".{kind}{packing}"))
