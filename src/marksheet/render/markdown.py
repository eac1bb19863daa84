"""The short summary for pull requests."""

from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote

from marksheet.analysis.report import Report
from marksheet.document.blocks import Block, Bullets, Paragraph, Table, Topic
from marksheet.document.comment import comment
from marksheet.document.text import Text, in_a_row, say
from marksheet.document.verdict import Verdict, report_title
from marksheet.render.theme import Appearance
from marksheet.render.writers import CardWriter, MarkdownWriter, PlainWriter

# GitHub refuses a comment past 65,536 characters. The rest is room for a link and a marker.
_MOST_BYTES = 60_000
_ROWS_AND_EVALUATIONS_TO_TRY = ((30, 20), (8, 8), (3, 3), (1, 1))


def to_markdown(report: Report, look: Appearance, html_name: str | None = None) -> str:
    write = MarkdownWriter(look.wording)
    for room in _ROWS_AND_EVALUATIONS_TO_TRY:
        summary = comment(report, *room)
        parts = [
            f"## {write(report_title(report))}",
            *_blocks(summary.blocks, write),
            f"<details><summary>{write(say('summaries.details'))}</summary>",
            *_blocks(summary.details, write),
            "</details>",
        ]
        if html_name:
            parts.append(f"[{write(say('summaries.full_report'))}](<{quote(html_name)}>)")
        text = "\n\n".join(filter(None, parts)).encode()
        if len(text) <= _MOST_BYTES:
            break
    return text[:_MOST_BYTES].decode(errors="ignore") + "\n"


def to_card(report: Report, look: Appearance) -> str:
    """Its metadata is Hugging Face's `model-index`, whose names are English in any language."""
    import yaml

    from marksheet.document.card import card

    wording = look.wording.undrawn
    made, in_english = card(report, wording, look.sections), PlainWriter(Appearance().wording)
    result = {
        "task": {"type": made.task},
        "dataset": {"type": made.dataset, "name": made.dataset},
        "metrics": [{"type": each.key, "name": in_english(each.name), "value": each.value} for each in made.metrics],
    }
    index = {"model-index": [{"name": made.model, "results": [result]}]}
    metadata = f"---\n{yaml.safe_dump(index, allow_unicode=True, sort_keys=False)}---" if made.metrics else ""
    return "\n\n".join(filter(None, [metadata, *_blocks(made.blocks, CardWriter(wording))])) + "\n"


def _blocks(blocks: Iterable[Block], write: MarkdownWriter, level: int = 2) -> Iterator[str]:
    for block in blocks:
        match block:
            case Topic(heading, inner):
                yield f"{'#' * level} {write(heading)}"
                yield from _blocks(inner, write, level + 1)
            case Verdict(_, mark, title, reason, note, next_step):
                yield f"### {write(say(f'summaries.emoji.{mark}'))} {write(title)}"
                yield from map(write, (in_a_row(reason, note), next_step))
            case Paragraph(text):
                yield write(text).strip()
            case Bullets(items):
                yield "\n".join(f"- {write(item)}" for item in items)
            case Table():
                headings, *rows = block.as_grid()
                alignments = "|".join("--:" if is_number else "---" for is_number in block.holds_numbers)
                yield "\n".join([_row(headings, write), f"|{alignments}|", *(_row(row, write) for row in rows)])


def _row(cells: Sequence[Text], write: MarkdownWriter) -> str:
    return "| " + " | ".join(write(cell).replace("|", r"\|") for cell in cells) + " |"
