"""The history's index: each report's latest verdict, how long it has been failing, and its runs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast
from urllib.parse import quote

from marksheet.analysis.verdict import Tone, mark_of
from marksheet.document import numbers, requirements
from marksheet.document.blocks import Block, Bullets, Column, Paragraph, Row, Section, Table, Topic
from marksheet.document.cells import in_a_sentence
from marksheet.document.conclusions import as_text
from marksheet.document.full import Document
from marksheet.document.history_charts import Track, chart, failing_parts, tracks
from marksheet.document.phrases import listed, metric_title
from marksheet.document.sections.page_one import Heading
from marksheet.document.sections.trend import timelines
from marksheet.document.text import NOTHING, Day, Link, Name, Printed, Styled, Text, in_a_row, parted, say
from marksheet.document.verdict import Verdict
from marksheet.history.runs import ListedRun, Listing, failing, failing_on, run_anchor, steps
from marksheet.stats.metrics import PSI, Metric

_WORST_FIRST = ("bad", "doubt", "neutral", "good")
_MOST_FAILURES = 3  # in a row of the table


def links_to_the_index(index: str, anchor: str) -> Text:
    """A stored run is never rewritten, so its links lead to its neighbours' rows in the index, which is."""
    links = {"previous_run": f"#before-{anchor}", "all_runs": "", "next_run": f"#after-{anchor}"}
    return parted(*(Link(index + target, say(f"page_one.{name}")) for name, target in links.items()))


def index(listings: Sequence[Listing]) -> Document:
    """Every report's verdict comes before any report's charts."""
    title = say("index.title")
    readable = sorted((each for each in listings if not each.is_too_new), key=_urgency)
    blocks: list[Block] = [Heading(say("page_one.kicker"), title)]
    sections = []
    for number, listing in enumerate(readable, 1):
        name = max(reversed(listing.runs), key=lambda run: run.has_labels).title if listing.runs else listing.folder
        heading = parted(name, Styled("aside", listing.folder) if len(readable) > 1 else None, by=" ")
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
    return min((runs[-1].passed, _WORST_FIRST.index(verdict_of(runs[-1]).tone)) for runs in _strands(listing))


def _strands(listing: Listing) -> list[Sequence[ListedRun]]:
    """Runs without labels check less, so they must not hide how the latest with labels came out."""
    labelled = [run for run in listing.runs if run.has_labels]
    if not listing.runs or listing.runs[-1].has_labels:
        return [labelled] if labelled else []
    strands: list[Sequence[ListedRun]] = [labelled, [run for run in listing.runs if not run.has_labels]]
    return sorted(filter(None, strands), key=lambda runs: runs[-1].passed)


def _standing(listing: Listing, anchor: str | None) -> Iterator[Block]:
    strands = _strands(listing)
    for runs in strands:
        run, min_group = runs[-1], listing.runs[-1].min_group
        latest = say(
            "index.latest" + ".labelled" * (run is not listing.runs[-1]), date=_link(listing, run, Day(run.date))
        )
        date = Paragraph(in_a_row(latest, Link(f"#{anchor}", say("index.see_every_run")) if anchor else None))
        # An earlier run may name a group that is now too small to name.
        may_name = run.min_group >= min_group
        own = [
            each
            for name, stored in run.evaluations.items()
            if may_name
            for each in tracks(runs, name, stored.min_group)
        ]
        told = [verdict_of(run) if may_name else replace(verdict_of(run), reason=NOTHING), *failing_since(runs, own)]
        yield from [date, *told] if len(strands) > 1 else [*told, date]
    if listing.damaged:
        yield Paragraph(say("index.damaged", runs=listed(listing.damaged, len(listing.damaged))))


def _report(listing: Listing) -> Iterator[Block]:
    for name, each in listing.runs[-1].evaluations.items():
        unit = each.unit or say("words.examples")
        if not each.point.has_labels:
            yield Paragraph(say("index.result.unlabelled", name=name, n=each.examples, unit=unit))
            continue
        result = in_a_sentence(each.point.estimate(each.headline), each.headline)
        got = say("index.result", name=name, result=result, metric=each.headline, n=each.examples, unit=unit)
        baseline = Name(each.baseline) if each.baseline else say("index.the_reference")
        versus = say(f"index.verdict.{each.verdict}", baseline=baseline) if each.verdict else None
        yield Paragraph(in_a_row(got, versus))
    for name, headline in _headlines(listing).items():
        own = [run.evaluations[name].point for run in listing.runs if name in run.evaluations]
        points = [each for each in own if each.has_labels or headline is PSI]
        every = [
            each
            for each in tracks(listing.runs, name, listing.runs[-1].evaluations[name].min_group)
            if len(each.points) > 1
        ]
        charts = [chart(each) for each in every]
        if len(listing.runs[-1].evaluations) > 1:
            charts = [replace(each, heading=say("words.attributed", name=name, text=each.heading)) for each in charts]
        gated = sum(each.latest.kind == "requirement" for each in every)
        yield from charts[:gated]
        if len(points) > 1 and not (headline is PSI and any(each.metric is PSI for each in every[:gated])):
            heading = say("index.over_runs" + ".psi" * (headline is PSI), name=name, n=len(points))
            yield Topic(heading, list(timelines(points, headline)), may_break=True)
        yield from charts[gated:]
    yield Topic(say("index.runs", n=len(listing.runs)), [_runs(listing)], may_break=True)


def _headlines(listing: Listing) -> dict[str, Metric]:
    """For each evaluation of the latest run, that of its latest run with labels, if it has one."""
    labelled = {
        name: each.headline for run in listing.runs for name, each in run.evaluations.items() if each.point.has_labels
    }
    return {name: labelled.get(name, PSI) for name in listing.runs[-1].evaluations}


def _anchors(listing: Listing, at: int) -> list[str]:
    """For the links of the runs on either side. The first and the last run's own links lead back to them."""
    runs, last = listing.runs, len(listing.runs) - 1
    sources = {
        "before": [*runs[at + 1 : at + 2], *runs[:1] * (at == 0)],
        "after": [*runs[max(at - 1, 0) : at], *runs[-1:] * (at == last)],
    }
    return [
        f"{side}-{run_anchor(listing.folder, name)}"
        for side, linking in sources.items()
        for run in linking
        for name in (run.name, *run.supersedes)
    ]


def _runs(listing: Listing) -> Table:
    headlines = _headlines(listing)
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
    for at, (before, run) in enumerate(zip([None, *listing.runs], listing.runs, strict=False)):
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
            for kind in ("pdf", "docx", "xlsx", "json")
            if f"report.{kind}" in run.files
        ]
        files += [
            Link(quote(f"{listing.folder}/{name}/report.html"), say("index.superseded")) for name in run.supersedes
        ]
        cells = [_outcome(run), *shares, _notes(before, run), parted(*files, by=" ")]
        rows.append(Row(_link(listing, run, date), cells, anchors=_anchors(listing, at)))
    return Table(say("index.column.date"), columns, rows[::-1], style="runs")


def _notes(before: ListedRun | None, run: ListedRun) -> Text:
    earlier = before.evaluations if before else {}
    changes = [steps([earlier[name].point, each.point])[0] for name, each in run.evaluations.items() if name in earlier]
    is_reference = any(each.point.is_reference for each in run.evaluations.values())
    are_labelled = run.has_labels and before is not None and before.has_labels
    share = min(each.labelled_share for each in run.evaluations.values())
    applies = {
        "reference": is_reference,
        "former_reference": not is_reference and any(each.was_made_reference for each in run.evaluations.values()),
        "no_labels": not run.has_labels,
        "some_labels": share < 1,
        "biased_labels": any(each.has_biased_labels for each in run.evaluations.values()),
        "test_set_changed": are_labelled and any(step.test_set_changed for step in changes),
        "labels_changed": are_labelled and any(step.labels_changed for step in changes),
        "same_predictions": any(step.same_predictions for step in changes),
    }
    notes: list[Text] = [say(f"index.note.{name}", share=share) for name, is_true in applies.items() if is_true]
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
    if run.gates_checked and run.gates_skipped:
        return Styled("status skipped", say("index.status.partly"))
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


def failing_since(runs: Sequence[ListedRun], charts: Sequence[Track] = ()) -> Iterator[Block]:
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
        told = say(f"index.failing.{case}", requirement=as_text(failures[key]), since=streak.since, runs=streak.runs)
        own = next((each for each in charts if each.latest.requirement == key), None)
        items.append(in_a_row(told, failing_parts(own) if own else None))
    if items:
        yield Bullets(items)
