"""Print a PDF here, or in a second process that loads WeasyPrint on another core while the rows are counted."""

import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from marksheet.errors import MarksheetError
from marksheet.storage import scratch_folder

Trial = Callable[[str], bool]  # whether a page one fits on one sheet
PdfPrinter = Callable[[Callable[[Trial], str]], bytes]  # prints the HTML that a function arrives at, by such trials


def print_here(choose: Callable[[Trial], str]) -> bytes:
    from marksheet.render.pdf_layout import printer

    def trial(page: str) -> bool:
        return len(lay_out(page).pages) == 1

    with printer("The PDF was not written", pdf_variant="pdf/ua-1", pdf_tags=True) as lay_out:
        pdf: bytes = lay_out(choose(trial)).write_pdf(pdf_variant="pdf/ua-1")
    return pdf


@contextmanager
def second_process() -> Iterator[PdfPrinter]:
    """It prints one PDF. It ends with its input, so a build that is killed leaves nothing running."""

    def ask(is_trial: bool, page: str) -> Any:
        assert process.stdin
        assert process.stdout
        with suppress(OSError):  # it may have said why it stopped. Windows calls a broken pipe an invalid argument
            process.stdin.write(pickle.dumps((is_trial, page)))
            process.stdin.flush()
        try:
            answer = pickle.load(process.stdout)
        except (EOFError, pickle.UnpicklingError):
            raise MarksheetError(
                f"The PDF was not written, because the process that lays it out stopped with status {process.wait()}. "
                "It may have run out of memory."
            ) from None
        if isinstance(answer, MarksheetError):
            raise answer
        return answer

    # -P keeps the working folder's files from standing in for modules.
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    with scratch_folder() as folder:
        # Its temporary files then go with the folder, however it ends.
        process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, start_new_session=True, env=os.environ | {"TMPDIR": str(folder)}
        )
        try:
            yield lambda choose: ask(False, choose(partial(ask, True)))
        finally:
            process.terminate()
            process.communicate()


def _serve() -> None:
    def answer(value: object) -> None:
        sys.stdout.buffer.write(pickle.dumps(value))
        sys.stdout.buffer.flush()

    def as_asked(trial: Trial) -> str:
        trial("<b>The first text</b> loads the fonts.")
        while True:
            is_trial, page = pickle.load(sys.stdin.buffer)
            if not is_trial:
                return str(page)
            answer(trial(page))

    gc.disable()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary files are removed
    with suppress(KeyboardInterrupt, EOFError, BrokenPipeError):
        try:
            outcome: bytes | MarksheetError = print_here(as_asked)
        except MarksheetError as error:
            outcome = error
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        answer(outcome)


if __name__ == "__main__":
    _serve()
