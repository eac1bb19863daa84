"""What a build prints."""

import io
import sys

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text as Literal

from marksheet.analysis.report import Report
from marksheet.document.blocks import Bullets, Paragraph, Table
from marksheet.document.summaries import failures, terminal
from marksheet.document.text import in_a_row, say
from marksheet.document.verdict import Verdict
from marksheet.render.theme import Appearance
from marksheet.render.writers import PlainWriter

# A log has no width to keep to.
_LOG_WIDTH = 400
_STYLES = {"bad": "bold red", "doubt": "bold yellow", "good": "bold green", "neutral": "bold"}


def summary_text(report: Report, look: Appearance) -> str:
    """The summary as a build prints it to a log."""
    text = io.StringIO()
    _print(report, look, Console(file=text, width=_LOG_WIDTH, force_jupyter=False))
    return text.getvalue().rstrip()


def show(report: Report, look: Appearance, only_failures: bool) -> None:
    if not only_failures:
        _print(report, look, Console(width=None if sys.stdout.isatty() else _LOG_WIDTH))
    sys.stdout.flush()
    for line in failures(report):
        print(PlainWriter(look.wording)(line), file=sys.stderr)


def _print(report: Report, look: Appearance, console: Console) -> None:
    write = PlainWriter(look.wording)
    for block in terminal(report):
        match block:
            case Verdict(tone, mark, title, reason, note, next_step):
                console.print(Literal(f"{write(say(f'summaries.sign.{mark}'))} {write(title)}", _STYLES[tone]))
                console.print(Literal(write(in_a_row(reason, next_step, note))), soft_wrap=not console.is_terminal)
            case Paragraph(text):
                console.print(Literal(write(text)), soft_wrap=not console.is_terminal)
            case Bullets([]):
                continue
            case Bullets(items):
                console.print(
                    Literal("\n".join(f"- {write(item)}" for item in items)), soft_wrap=not console.is_terminal
                )
            case Table():
                console.print(_table(block, write))
        console.print()


def _table(block: Table, write: PlainWriter) -> RichTable:
    headings, *rows = ([Literal(write(cell)) for cell in row] for row in block.as_grid())
    table = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading, is_number in zip(headings, block.holds_numbers, strict=True):
        table.add_column(heading, justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table
