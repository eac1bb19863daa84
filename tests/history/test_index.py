"""What the history's index tells a reader, and the way back to it."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from marksheet.history.series import checksum

from helpers import HOSTILE, Project, page_one, tool, words

A_FOUND = {"metric": "recall", "class": "a", "min": 0.8}
B_FOUND = {"metric": "recall", "class": "b", "min": 0.8}
NO_DROP = {"metric": "accuracy", "no_clear_drop": True}
NEEDS_A, NEEDS_B = (f"Recall for {label}: minimum 80%" for label in "ab")


def night(project, day, a=190, b=190, gates=(A_FOUND, B_FOUND), formats=(), **keys):
    """It finds so many of each class's 200."""
    project.table(y_true="a" * 200 + "b" * 200, y_pred="a" * a + "b" * (200 - a + b) + "a" * (200 - b))
    project.configure(**{"history": "history", "gates": list(gates)} | keys)
    return project.build(*formats, record=True, date=f"2026-03-{day:02}")


def index(project):
    return (project.folder / "history/index.html").read_text(encoding="utf-8")


def outcomes(project):
    """The table's column of them, earliest first."""
    return [words(cell) for cell in re.findall(r'(?s)<th scope="row">.*?<td[^>]*>(.*?)</td>', index(project))][::-1]


def verdict(page):
    """The tone and words of the first, without the next step, which only a report has."""
    found = re.search(r'(?s)<div class="verdict (\w+)">(.*?)</div>', page)
    return found[1], words(found[2]).partition(" Next step:")[0]


def as_the_first_release_kept_it(run):
    manifest = json.loads((run / "run.json").read_bytes())
    del manifest["conclusion"]
    (run / "run.json").write_text(json.dumps(manifest))
    (run / "run.sha256").write_bytes(checksum((run / "run.json").read_bytes()))


@pytest.mark.parametrize(
    ("keys", "tone", "outcome"),
    [
        ({}, "good", "Passed"),
        ({"a": 162}, "doubt", "Inconclusive"),
        ({"a": 120}, "bad", f"Failed {NEEDS_A}"),
        ({"gates": [NO_DROP]}, "doubt", "Not checked"),
        ({"gates": [NO_DROP, A_FOUND]}, "doubt", "Partly checked 1 not checked"),
        ({"gates": []}, "neutral", "None set"),
        ({"gates": [], "a": 0}, "bad", "None set has a serious finding"),
    ],
)
def test_the_index_leads_with_the_verdict_of_page_one(project, keys, tone, outcome):
    run = night(project, 1, **keys).recorded
    assert verdict(index(project)) == verdict((run / "report.html").read_text(encoding="utf-8"))
    assert (verdict(index(project))[0], outcomes(project)) == (tone, [outcome])
    assert ("Failing since" in index(project)) == outcome.startswith("Failed")


def test_it_says_since_when_each_requirement_has_failed(project):
    night(project, 1, a=100)
    assert f"1 March 2026: one run so far. Failed in that run: {NEEDS_A}." in page_one(index(project))
    night(project, 2)
    night(project, 4, b=100)
    night(project, 5, b=110)
    assert f"since 4 March 2026: 2 runs in a row. Failed in all of them: {NEEDS_B}." in page_one(index(project))
    night(project, 6, a=100, b=100)
    night(project, 3, a=100)  # backfilled
    assert (
        "Failing since 3 March 2026: 4 runs in a row. "
        f"Failing since 4 March 2026 (3 runs): {NEEDS_B}. Failing since 6 March 2026 (one run): {NEEDS_A}."
    ) in page_one(index(project))
    on_a, on_b = f"Failed {NEEDS_A}", f"Failed {NEEDS_B}"
    assert outcomes(project) == [on_a, "Passed", on_a, on_b, on_b, f"{on_a} {NEEDS_B}"]


def test_the_table_tells_the_reference_from_a_former_one(project):
    night(project, 1)
    project.build(record=True, accept=True, date="2026-03-02")
    rows = re.findall(r'(?s)<th scope="row">(.*?)</tr>', index(project))
    assert [words(row) for row in rows] == [
        "2 Mar 2026 Passed 95.0% reference and same predictions JSON",
        "1 Mar 2026 Passed 95.0% former reference JSON",
    ]


def test_cautions_are_said_to_be_in_the_report_and_not_below(project):
    night(project, 1)
    night(project, 2)
    assert verdict(index(project))[1].endswith(
        "Needs attention: The predictions may be stale (see the report’s findings)."
    )


def test_another_limit_is_another_requirement(project):
    night(project, 1, a=100)
    night(project, 2, a=100, gates=[A_FOUND | {"min": limit / 10} for limit in range(5, 10)])
    assert f"since 1 March 2026 (2 runs): {NEEDS_A}" in page_one(index(project))
    assert "since 2 March 2026 (one run): Recall for a: minimum 90%" in page_one(index(project))
    assert outcomes(project)[-1].endswith("and 1 more")


def test_the_worst_report_comes_first_and_every_verdict_before_any_chart(project):
    for name, found in (("Fine", 190), ("Shaky", 162), ("Worst", 100)):
        night(project, 1, a=found, title=name, history_name=name.lower())
    top = page_one(index(project))
    assert re.findall("Fine|Shaky|Worst", top) == ["Worst", "Shaky", "Fine"]
    anchor = re.search(r'href="#([\w-]+)">See its trend and every run', index(project))[1]
    assert f'id="{anchor}">Every run: Worst' in index(project)


@pytest.mark.parametrize(
    ("keys", "tone", "says", "outcome"),
    [
        ({"a": 100}, "bad", "Fails at least one requirement An earlier", "Failed open the run to see what failed"),
        ({"a": 162}, "neutral", "Meets the 2 requirements that were checked An", "Passed may be inconclusive"),
        ({"gates": [NO_DROP]}, "neutral", "what it found. One requirement was not checked.", "Not checked"),
        ({"gates": []}, "neutral", "No requirement was checked", "None set"),
    ],
)
def test_a_latest_run_that_kept_no_conclusion_claims_no_more_than_it_knows(project, keys, tone, says, outcome):
    as_the_first_release_kept_it(night(project, 2, **keys).recorded)
    night(project, 1)
    assert (verdict(index(project))[0], outcomes(project)[-1]) == (tone, outcome)
    assert says in verdict(index(project))[1]


def test_a_failure_may_be_older_than_the_runs_that_name_it(project):
    as_the_first_release_kept_it(night(project, 1, a=100).recorded)
    night(project, 2, a=100)
    assert (
        "Failing since 1 March 2026: 2 runs in a row. "
        f"Failing since 2 March 2026 or earlier (at least one run): {NEEDS_A}."
    ) in page_one(index(project))


def test_the_runs_of_version_1_are_listed(tmp_path):
    project = Project(Path(shutil.copytree(Path(__file__).with_name("version-1"), tmp_path / "copy")))
    project.build(record=True)
    assert outcomes(project)[:2] == ["Not checked", "Passed may be inconclusive"]


def test_names_stay_text(project):
    project.table(y_true=HOSTILE[:2] * 20, y_pred=HOSTILE[1:2] * 40)
    project.configure(history="history", gates=[A_FOUND | {"class": HOSTILE[0]}]).build(record=True)
    assert "<script>alert" not in index(project)
    assert outcomes(project) == [f"Failed Recall for {HOSTILE[0]}: minimum 80%"]


def test_a_group_that_is_later_too_small_to_name_leaves_the_index(project):
    project.table(y_true="ab" * 6, y_pred="ab" * 5 + "ba", who=["team"] * 10 + ["sam@"] * 2)
    keys = {"history": "history", "slices": ["who"], "gates": [{"metric": "accuracy", "min": 0.5, "slice": "who"}]}
    project.configure(**keys, min_group=1).build(record=True, date="2026-03-01")
    assert "sam@" in index(project)
    run = project.configure(**keys).build(record=True).recorded
    assert "sam@" not in index(project) + (run / "run.json").read_text(encoding="utf-8")


def test_only_the_recorded_page_links_back_to_the_index(project):
    built = night(project, 1, formats=["html"])
    recorded, written = (
        re.findall(r'<a [^>]*href="([^#"][^"]*)"', path.read_text(encoding="utf-8"))
        for path in (built.recorded / "report.html", built.paths["html"])
    )
    assert {(built.recorded / link.partition("#")[0]).resolve() for link in recorded} == {
        project.folder / "history/index.html"
    }
    assert written == []


@pytest.mark.slow
def test_the_first_printed_sheet_holds_the_verdict_and_a_chart(project):
    for day, found in enumerate([190, 100, 100], 1):
        night(project, day, a=found)
    printed = project.folder / "index.pdf"
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    files = [f"--user-data-dir={project.folder}/browser", f"--print-to-pdf={printed}", "history/index.html"]
    subprocess.run([tool("chromium"), *flags, *files], cwd=project.folder, capture_output=True, check=True, timeout=120)
    first_sheet = subprocess.check_output([tool("pdftotext"), "-l", "1", printed, "-"], text=True)
    assert [part for part in ("Fails 1 of 2", "Failing since", "A cross marks") if part not in first_sheet] == []
