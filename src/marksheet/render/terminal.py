"""What a build prints."""

import io
import sys
from contextlib import redirect_stdout

from marksheet.analysis.report import Report
from marksheet.render.templating import render
from marksheet.render.theme import Look


def summary_text(report: Report, look: Look) -> str:
    """The summary as a build prints it to a log."""
    with redirect_stdout(io.StringIO()) as text:
        _print(render("terminal.txt", "plain", look.templates, report=report))
    return text.getvalue().rstrip()


def show(report: Report, look: Look, only_failures: bool) -> None:
    if not only_failures:
        _print(render("terminal.txt", "plain", look.templates, report=report))
    if not report.passed or report.damaged_runs:
        sys.stdout.flush()
        print(render("failures.txt", "plain", look.templates, report=report).strip(), file=sys.stderr)


def _print(text: str) -> None:
    """A run of lines with tabs is a table."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    # A log has no width to keep to.
    console = Console(width=None if sys.stdout.isatty() else 400)
    table = None
    for line in [*text.rstrip().split("\n"), ""]:
        cells = [Text(cell) for cell in line.split("\t")]
        if len(cells) > 1 and table is not None:
            table.add_row(*cells)
        elif len(cells) > 1:
            table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
            for index, heading in enumerate(cells):
                table.add_column(heading, justify="right" if index else "left", overflow="fold")
        else:
            if table is not None:
                console.print(table)
                table = None
            console.print(cells[0], soft_wrap=not console.is_terminal)
