"""The compact table that a build prints."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from marksheet.render.templating import render
from marksheet.render.theme import Look
from marksheet.report import Report


def show(report: Report, look: Look, console: Console) -> None:
    """In the template, a run of lines with tabs is a table, and a line that starts with `!` is a failure."""
    table = None
    for line in [*render("terminal.txt", "plain", look.templates, report=report).split("\n"), ""]:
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
            console.print(Text(line.removeprefix("!"), "bold red" if line.startswith("!") else ""), soft_wrap=True)
