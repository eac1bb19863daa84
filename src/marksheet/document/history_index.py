"""The history's index: each report's latest verdict, how long it has been failing, and its runs."""

from collections.abc import Iterator, Sequence
from typing import cast
from urllib.parse import quote

from marksheet.analysis.verdict import Tone, mark_of
from marksheet.document import numbers, requirements
from marksheet.document.blocks import Block, Bullets, Column, Paragraph, Row, Section, Table, Topic
from marksheet.document.cells import in_a_sentence
from marksheet.document.conclusions import as_text
from marksheet.document.full import Document
from marksheet.document.phrases import listed, metric_title
from marksheet.document.sections.page_one import Heading
from marksheet.document.sections.trend import timelines
from marksheet.document.text import NOTHING, Day, Link, Name, Printed, Styled, Text, in_a_row, say
from marksheet.document.verdict import Verdict
from marksheet.history.runs import ListedRun, Listing, failing, failing_on, steps

_WORST_FIRST = ("bad", "doubt", "neutral", "good")
_MOST_FAILURES = 3  # in a row of the table


def index(listings: Sequence[Listing]) -> Document:
    """Every report's verdict comes before any report's charts."""
    title = say("index.title")
    readable = sorted((each for each in listings if not each.is_too_new), key=_urgency)
    blocks: list[Block] = [Heading(say("page_one.kicker"), title)]
    sections = []
    for number, listing in enumerate(readable, 1):
        name = listing.runs[-1].title if listing.runs else listing.folder
        heading = in_a_row(name, Styled("aside", listing.folder) if len(readable) > 1 else None)
        anchor = f"report-{number}"
        blocks.append(Topic(heading, list(_standing(listing, anchor if len(readable) > 1 else None))))
        if listing.runs:
            sections.append(Section(anchor, say("index.every_run", name=heading), list(_report(listing))))
    blocks += [Paragraph(say("index.too_new", folder=each.folder)) for each in listings if each.is_too_new]
    front = Section("page-one", title, blocks, style="index", template="sections/page-one.html")
    return Document(title, None, [front, *sections], frozenset(f"#{each.anchor}" for each in sections))


def _urgency(listing: Listing) -> tuple[bool, int]:
    """Failures come first, and then reports whose every run is damaged."""
    if not listing.runs:
        return True, -1
    return listing.runs[-1].passed, _WORST_FIRST.index(verdict_of(listing.runs[-1]).tone)


def _standing(listing: Listing, anchor: str | None) -> Iterator[Block]:
    if listing.runs:
        run = listing.runs[-1]
        yield verdict_of(run)
        yield from failing_since(listing.runs)
        latest = say("index.latest", date=_link(listing, run, Day(run.date)))
        yield Paragraph(in_a_row(latest, Link(f"#{anchor}", say("index.see_every_run")) if anchor else None))
    if listing.damaged:
        yield Paragraph(say("index.damaged", runs=listed(listing.damaged, len(listing.damaged))))


def _report(listing: Listing) -> Iterator[Block]:
    for name, each in listing.runs[-1].evaluations.items():
        result = in_a_sentence(each.point.estimate(each.headline), each.headline)
        got = say("index.result", name=name, result=result, metric=each.headline, n=each.examples, unit=each.unit)
        baseline = Name(each.baseline) if each.baseline else say("index.the_reference")
        versus = say(f"index.verdict.{each.verdict}", baseline=baseline) if each.verdict else None
        yield Paragraph(in_a_row(got, versus))
    for name, each in listing.runs[-1].evaluations.items():
        points = [run.evaluations[name].point for run in listing.runs if name in run.evaluations]
        if len(points) > 1:
            heading = say("index.over_runs", name=name, n=len(points))
            yield Topic(heading, list(timelines(points, each.headline)), may_break=True)
    yield Topic(say("index.runs", n=len(listing.runs)), [_runs(listing)], may_break=True)


def _runs(listing: Listing) -> Table:
    headlines = {name: each.headline for name, each in listing.runs[-1].evaluations.items()}
    columns = [
        Column(say("requirements.heading"), "words"),
        *(
            Column(
                say("index.column.metric_of", name=name, metric=metric_title(metric))
                if len(headlines) > 1
                else metric_title(metric)
            )
            for name, metric in headlines.items()
        ),
        Column(say("index.column.notes"), "words"),
        Column(say("index.column.files")),
    ]
    rows = []
    for before, run in zip([None, *listing.runs], listing.runs, strict=False):
        date: Text = Day(run.date, is_short=True)
        if run.date.hour or run.date.minute:
            date = say("index.time", date=date, time=Printed(f"{run.date:%H:%M}"))
        shares = [
            numbers.measure(
                run.evaluations[name].point.estimate(metric).value if name in run.evaluations else None, metric
            )
            for name, metric in headlines.items()
        ]
        files = [
            _link(listing, run, Printed(kind.upper()), kind)
            for kind in ("pdf", "json")
            if f"report.{kind}" in run.files
        ]
        rows.append(Row(_link(listing, run, date), [_outcome(run), *shares, _notes(before, run), in_a_row(*files)]))
    return Table(say("index.column.date"), columns, rows[::-1], style="runs")


def _notes(before: ListedRun | None, run: ListedRun) -> Text:
    earlier = before.evaluations if before else {}
    changes = [steps([earlier[name].point, each.point])[0] for name, each in run.evaluations.items() if name in earlier]
    is_reference = any(each.point.is_reference for each in run.evaluations.values())
    applies = {
        "reference": is_reference,
        "former_reference": not is_reference and any(each.was_made_reference for each in run.evaluations.values()),
        "test_set_changed": any(step.test_set_changed for step in changes),
        "labels_changed": any(step.labels_changed for step in changes),
        "same_predictions": any(step.same_predictions for step in changes),
    }
    notes: list[Text] = [say(f"index.note.{name}") for name, is_true in applies.items() if is_true]
    return listed(notes) if notes else NOTHING


def _outcome(run: ListedRun) -> Text:
    return (_status(run), *(Styled("detail", each) for each in _details(run)))


def _status(run: ListedRun) -> Text:
    if not run.passed:
        return requirements.status("failed")
    if run.gates_checked and run.conclusion and run.conclusion.tone == "doubt":
        return (
            Styled("status doubtful", say("index.status.partly"))
            if run.conclusion.outcome == "passed"
            else requirements.status("doubtful")
        )
    if run.gates_checked or run.gates_skipped:
        return requirements.status("passed" if run.gates_checked else "skipped")
    return Styled("status skipped", say("index.status.none"))


def _details(run: ListedRun) -> Iterator[Text]:
    if run.conclusion:
        failures = list(run.conclusion.failures.values())
        yield from map(as_text, failures[:_MOST_FAILURES])
        if rest := failures[_MOST_FAILURES:]:
            yield say("index.detail.more", n=len(rest))
        if run.conclusion.outcome == "none" and run.conclusion.tone == "bad":
            yield say("index.detail.bad_finding")
    elif not run.passed:
        yield say("index.detail.failures_not_kept")
    elif run.gates_checked:
        yield say("index.detail.doubts_not_judged")
    if run.gates_checked and run.gates_skipped:
        yield say("index.detail.skipped", n=run.gates_skipped)


def _link(listing: Listing, run: ListedRun, text: Text, kind: str = "html") -> Link:
    return Link(quote(f"{listing.folder}/{run.name}/report.{kind}"), text)


def verdict_of(run: ListedRun) -> Verdict:
    if told := run.conclusion:
        title, reason, note = (as_text(words) for words in (told.title, told.reason, told.note))
        tone = cast(Tone, told.tone)
        return Verdict(tone, mark_of(told.outcome, tone), title, reason, note)
    # Such a run was never judged for doubts, so its pass is not shown as a good one.
    case = "failed" if not run.passed else "passed" if run.gates_checked else "unchecked"
    skipped = say("index.older.skipped", n=run.gates_skipped) if run.gates_skipped else NOTHING
    return Verdict(
        "neutral" if run.passed else "bad",
        "information" if run.passed else "failed",
        say(f"index.older.title.{case}", n=run.gates_checked),
        say(f"index.older.reason.{case}"),
        skipped,
    )


def failing_since(runs: Sequence[ListedRun]) -> Iterator[Block]:
    latest = runs[-1]
    if latest.passed:
        return
    whole = failing(runs)
    yield Paragraph(say("index.failing.since", since=whole.since, runs=whole.runs), "lead")
    failures = latest.conclusion.failures if latest.conclusion else {}
    streaks = {key: failing_on(runs, key) for key in failures}
    began_together = all(streak == whole for streak in streaks.values())
    items: list[Text] = []
    for key, streak in sorted(streaks.items(), key=lambda pair: -pair[1].runs):
        case = "throughout" if began_together else "at_least" if streak.may_be_longer else "own_start"
        items.append(
            say(f"index.failing.{case}", requirement=as_text(failures[key]), since=streak.since, runs=streak.runs)
        )
    if items:
        yield Bullets(items)
