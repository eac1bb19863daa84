"""Where the figures came from: files, rows and methods."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document.blocks import Block, Bullets, Column, Paragraph, Row, Section, Table, Topic
from marksheet.document.phrases import listed
from marksheet.document.text import Name, Printed, Styled, Text, in_a_row, parted, say
from marksheet.document.verdict import acknowledged
from marksheet.stats.metrics import KS
from marksheet.version import __version__

_MOST_FILES, _MOST_SPELLINGS = 8, 12


def sources(report: Report) -> Section:
    evaluations = report.evaluations
    alike: dict[object, list[EvaluationReport]] = defaultdict(list)
    for each in evaluations:
        tally = each.performance.tally
        alike[each.sources, each.notes.joined, tally.total, tally.unanswered, tally.unlabelled].append(each)
    blocks = [block for each in alike.values() for block in _rows_and_files(each, is_named=len(evaluations) > 1)]
    # With several models, the facts are columns on page one.
    if len(report.featured) == 1:
        blocks += [Paragraph(_facts(each)) for each in evaluations if each.facts]
    made_by = say("sources.made_by", version=Printed(__version__), date=report.date)
    blocks.append(Paragraph(in_a_row(made_by, *_methods(report))))
    if accepted := acknowledged(report):
        blocks.append(Topic(say("sources.acknowledged.heading"), [Bullets(accepted)], may_break=True))
    return Section("provenance", say("sources.title"), blocks, "sources", template="sections/provenance.html")


def sign_off(roles: Sequence[str]) -> Table:
    parts = ("name", "date", "signature")
    blank = [Printed("\N{NO-BREAK SPACE}")] * len(parts)  # an empty cell would break the PDF's tagging
    columns = [Column(say(f"sources.sign_off.{each}"), "words") for each in parts]
    return Table(say("sources.sign_off.role"), columns, [Row(each, blank) for each in roles], style="sign-off")


def _methods(report: Report) -> Iterator[Text]:
    """Only those that this report uses."""
    every = report.evaluations
    compares = report.ranking is not None or any(each.versus or (each.trend and each.has_labels) for each in every)
    has_groups = any(each.slices and each.has_labels for each in every)
    clustered = [each for each in every if not each.performance.tally.has_independent_rows]
    is_used = {
        "intervals": any(each.has_labels for each in every),
        "tests": compares,
        "groups": has_groups,
        "fairness": any(each.fairness for each in every),
        "segments": any(each.segments for each in every),
        "drift": any(each.drift and (not each.has_labels or each.drift.has_drifted()) for each in every),
        "holm": compares or has_groups,
        "ranking": report.ranking is not None,
        "scores": any(each.scores for each in every),
        "clusters": bool(clustered),
        "clustered_scores": any(each.scores for each in clustered),
        "sets": any(each.performance.tally.counts_labels for each in every),
        "repeats": any(each.performance.repeats for each in every),
        "cost": any(each.request.prices and not each.in_use for each in every),
        "points": any(each.scores and (each.scores.tables.points or each.scores.tables.gains) for each in every),
        "sure": any(each.chosen and each.chosen.sure for each in every),
        "ks": any(KS in each.requested_metrics for each in every),
        "ratios": any(metric.level == "positive" for each in every for metric in each.requested_metrics),
        "recalibration": any(not metric.has_a_direction for each in every for metric in each.requested_metrics),
        "in_use": any(each.in_use for each in every),
    }
    return (say(f"sources.methods.{name}") for name in is_used if is_used[name])


def _facts(evaluation: EvaluationReport) -> Text:
    facts = (say("sources.fact", name=name, value=value) for name, value in evaluation.facts.items())
    return say("words.attributed", name=evaluation.name, text=parted(*facts))


def _rows_and_files(alike: Sequence[EvaluationReport], is_named: bool) -> Iterator[Block]:
    evaluation, names = alike[0], listed([Name(each.name) for each in alike])
    files = evaluation.sources
    spellings = [say("sources.spelling", value=value, label=label) for value, label in evaluation.notes.joined]
    text: Text = in_a_row(
        say("sources.rows" + ".unlabelled" * (not evaluation.has_labels), **evaluation.performance.rows),
        say("sources.many_files", n=len(files)) if len(files) > _MOST_FILES else None,
        say("sources.joined", spellings=listed(spellings, _MOST_SPELLINGS)) if spellings else None,
    )
    yield Paragraph(say("sources.of", names=names, text=text) if is_named else text)
    items = [
        parted(
            say("sources.truth" if file.is_truth else "sources.predictions", name=file.name),
            Styled("digest", say("sources.digest", digest=Printed(file.sha256))),
            by=" ",
        )
        for file in files[:_MOST_FILES]
    ]
    if items:
        yield Bullets(items)
