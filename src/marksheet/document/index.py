"""The history's index: each report's latest verdict, its trends, and a link to every run."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote

from marksheet.document import gates, numbers
from marksheet.document.blocks import Block, Column, Paragraph, Row, Section, Table, Topic
from marksheet.document.full import Document
from marksheet.document.phrases import likely, listed
from marksheet.document.sections.page_one import Heading
from marksheet.document.sections.trend import timelines
from marksheet.document.text import NOTHING, Link, Name, Printed, Styled, Text, in_a_row, say
from marksheet.stats.metrics import ACCURACY
from marksheet.stats.runs import ListedRun, Listing, steps


def index(listings: Sequence[Listing]) -> Document:
    title = say("index.title")
    blocks: list[Block] = [Heading(say("index.dateline"), title, NOTHING)]
    blocks += [Paragraph(say("index.too_new", folder=each.folder)) for each in listings if each.is_too_new]
    sections = [Section("page-one", title, blocks, template="sections/page-one.html")]
    readable = [each for each in listings if not each.is_too_new]
    for number, listing in enumerate(readable, 1):
        name = listing.runs[-1].title if listing.runs else listing.folder
        heading = in_a_row(name, Styled("aside", listing.folder) if len(readable) > 1 else None)
        sections.append(Section(f"report-{number}", heading, list(_report(listing))))
    return Document(title, None, sections)


def _report(listing: Listing) -> Iterator[Block]:
    if listing.damaged:
        yield Paragraph(say("index.damaged", runs=listed(listing.damaged, len(listing.damaged))))
    if not listing.runs:
        return
    yield Paragraph(in_a_row(*_latest(listing)))
    for name in listing.runs[-1].evaluations:
        points = [run.evaluations[name].point for run in listing.runs if name in run.evaluations]
        if len(points) > 1:
            yield Topic(say("index.over_runs", name=name, n=len(points)), list(timelines(points)))
    yield Topic(say("index.runs", n=len(listing.runs)), [_runs(listing)], may_break=True)


def _latest(listing: Listing) -> Iterator[Text]:
    run = listing.runs[-1]
    yield in_a_row(_status(run), say("index.latest", date=_link(listing, run, numbers.day(run.date))))
    for name, each in run.evaluations.items():
        accuracy = each.point.metrics[ACCURACY.name]
        got = say("index.got", name=name, evaluation=each, share=accuracy.value, likely=likely(accuracy, 1))
        baseline = Name(each.baseline) if each.baseline else say("index.the_reference")
        yield in_a_row(got, say(f"index.verdict.{each.verdict}", baseline=baseline) if each.verdict else None)


def _runs(listing: Listing) -> Table:
    names = list(listing.runs[-1].evaluations)
    columns = [
        Column(say("index.column.requirements"), "words"),
        *(
            Column(say("index.column.accuracy_of" if len(names) > 1 else "index.column.accuracy", name=n))
            for n in names
        ),
        Column(say("index.column.notes"), "words"),
        Column(say("index.column.files")),
    ]
    rows = []
    for before, run in zip([None, *listing.runs], listing.runs, strict=False):
        has_time = run.date.hour or run.date.minute
        date = say("index.time" if has_time else "index.day", date=run.date, time=Printed(f"{run.date:%H:%M}"))
        shares = [
            numbers.percent(
                run.evaluations[name].point.metrics[ACCURACY.name].value if name in run.evaluations else None
            )
            for name in names
        ]
        files = [
            _link(listing, run, Printed(kind.upper()), kind)
            for kind in ("pdf", "json")
            if f"report.{kind}" in run.files
        ]
        rows.append(Row(_link(listing, run, date), [_status(run), *shares, _notes(before, run), in_a_row(*files)]))
    return Table(say("index.column.date"), columns, rows[::-1])


def _notes(before: ListedRun | None, run: ListedRun) -> Text:
    earlier = before.evaluations if before else {}
    changes = [steps([earlier[name].point, each.point])[0] for name, each in run.evaluations.items() if name in earlier]
    applies = {
        "reference": any(each.point.is_reference for each in run.evaluations.values()),
        "test_set_changed": any(step.test_set_changed for step in changes),
        "labels_changed": any(step.labels_changed for step in changes),
        "same_predictions": any(step.same_predictions for step in changes),
    }
    notes: list[Text] = [say(f"index.note.{name}") for name, is_true in applies.items() if is_true]
    return listed(notes) if notes else NOTHING


def _status(run: ListedRun) -> Text:
    if run.gates_checked or run.gates_skipped:
        return gates.status("failed" if not run.passed else "passed" if run.gates_checked else "skipped")
    return Styled("status skipped", say("index.no_requirements"))


def _link(listing: Listing, run: ListedRun, text: Text, kind: str = "html") -> Link:
    return Link(quote(f"{listing.folder}/{run.name}/report.{kind}"), text)
