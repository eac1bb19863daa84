"""Say what a slow build is doing, on a terminal only."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Say = Callable[[str], None]


@contextmanager
def progress(quiet: bool = False, delay: float = 1.5) -> Iterator[Say]:
    """Yields a function that names the current step. Nothing shows until `delay` seconds have passed."""
    steps, done, start = ["Starting"], threading.Event(), time.monotonic()

    def show() -> None:
        if done.wait(delay):
            return
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status("") as status:
            while not done.wait(0.1):
                status.update(Text(f"{steps[-1]} ({time.monotonic() - start:.0f} s)"))

    thread = threading.Thread(target=show)
    if sys.stderr.isatty() and not quiet:
        thread.start()
    try:
        yield steps.append
    finally:
        done.set()
        if thread.is_alive():
            thread.join()
