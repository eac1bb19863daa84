"""The trend charts pin the runs that failed and the reference, and no others."""

from datetime import UTC, datetime, timedelta

import pytest

from marksheet.document.blocks import Section
from marksheet.document.full import Document
from marksheet.document.sections.trend import timelines
from marksheet.history.runs import Fingerprint, RunSummary
from marksheet.render.html import page
from marksheet.render.theme import Appearance
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import ACCURACY

from helpers import words
from reading_pages import Chart, dom, having, percent_in


def day_of(printed):
    """British English writes "Sept", which strptime does not know."""
    return datetime.strptime(f"{printed.replace('Sept', 'Sep')} +0000", "%d %b %Y %z")


def pinned(html, shape, description="Accuracy"):
    """Each pin as the days since the first run, which the dates on the axis give, and its share."""
    chart = Chart(dom(html), description, at=-1)  # in the index, its requirement's chart comes first
    first, *_, last = having(chart.element, "ticks")[0]
    start, end = (day_of(tick.text) for tick in (first, last))
    left, right = percent_in(first, "left"), percent_in(last, "left")
    return {
        round((x - left) / (right - left) * (end - start).days): pytest.approx(chart.y(y), abs=0.001)
        for x, y in chart.pins(shape)
    }


def night(project, day, mistakes, **options):
    project.table(y_true="ab" * 50, y_pred="ba" * (mistakes // 2) + "ab" * (50 - mistakes // 2))
    project.configure(history="history", gates=[{"metric": "accuracy", "min": 0.8}])
    return project.document("html", record=True, date=f"2026-03-{day + 1:02}", **options)


def test_the_report_and_the_index_pin_failed_runs_and_the_reference(project):
    for day, mistakes in enumerate([30, 10, 24, 6]):
        report = night(project, day, mistakes)
    assert (pinned(report, "cross"), pinned(report, "diamond")) == ({0: 0.7, 2: 0.76}, {1: 0.9})

    accepted = night(project, 4, 22, accept=True)
    assert pinned(accepted, "diamond") == {1: 0.9, 4: 0.78}

    report = night(project, 6, 40)
    for html in (report, (project.folder / "history/index.html").read_text(encoding="utf-8")):
        for metric in ("Accuracy", "Macro F1"):
            assert pinned(html, "cross", metric) == {0: 0.7, 2: 0.76, 4: 0.78, 6: 0.6}
            assert pinned(html, "diamond", metric) == {4: 0.78}
        assert "failed a requirement: 4 of 6. A diamond marks the reference run, of 5 Mar 2026." in words(html)


def test_thinning_keeps_a_lone_failure_and_the_reference_though_neither_is_high_or_low():
    def point(day):
        share = 0.85 if day in (403, 710) else 0.8 + day % 2 / 10
        figures = dict.fromkeys(["accuracy", "macro_f1"], Estimate(share, share - 0.01, share + 0.01))
        date = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(day)
        return RunSummary(date, figures, Fingerprint("", "", "", None), {}, failed=day == 403, is_reference=day == 710)

    blocks = list(timelines([point(day) for day in range(1000)], ACCURACY))
    html = page(Document("", None, [Section("trend", "", blocks)]), Appearance())
    assert len(max(Chart(dom(html), "Accuracy").strokes, key=lambda stroke: len(stroke.points)).points) < 700
    assert (pinned(html, "cross"), pinned(html, "diamond")) == ({403: 0.85}, {710: 0.85})
