import datetime
import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from marksheet import MarksheetError

from helpers import Project, page_one, words

SIZE = 2000
ACTUAL = np.random.default_rng(0).integers(0, 4, SIZE)
GATES = [{"metric": "accuracy", "no_clear_drop": True}]


def tonight(project, mistakes, actual=ACTUAL, heading="id", **keys):
    """The first so many rows are wrong."""
    predicted = np.where(np.arange(len(actual)) < mistakes, (actual + 1) % 4, actual)
    ids = [f"secret-{n}" for n in range(len(actual))]
    project.table(**{heading: ids[::-1]}, y_true=actual[::-1], y_pred=predicted[::-1])
    return project.configure(**{"history": "history", "gates": GATES, "columns": {"id": "id"}} | keys)


def record(project, day, **options):
    return project.report(record=True, date=datetime.date(2026, 1, 1) + datetime.timedelta(day), **options)


def gate(report):
    found = report["evaluations"][0]["gates"][0]
    return found["status"], found["reason"]


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def runs(project):
    return sorted(project.folder.glob("history/*/0*"))


@pytest.mark.slow
def test_thirty_nights(project):
    nights = {}
    for day in range(30):
        decay = 2 * max(day - 12, 0)
        mistakes = 400 if day == 5 else 200 + day % 2 * (day < 12) + decay
        actual = ACTUAL if day < 26 else np.roll(ACTUAL, 1)
        report = record(tonight(project, mistakes, actual), day)
        page = page_one((runs(project)[-1] / "report.html").read_text(encoding="utf-8"))
        nights[day] = report["passed"], report["evaluations"][0]["trend"], page

    assert "Not checked" in nights[0][2]
    assert [day for day in range(26) if not nights[day][0]] == [5, *range(15, 26)]
    assert "80.0% of the examples right (accuracy), down from 90.0% for the run of 5 January 2026" in nights[5][2]
    # The decay never shows from one night to the next, but it does against the reference.
    assert all(nights[day][1]["since_last"]["verdict"] == "unclear" for day in range(13, 26))
    assert "for the reference run of 1 January 2026. The change is statistically significant" in nights[20][2]
    assert [day for day in range(1, 30) if nights[day][1]["test_set_changed"]] == [26]
    assert "The test set has changed since the last run" in nights[26][2]
    assert "not like for like" in nights[27][2]
    index = (project.folder / "history/index.html").read_text(encoding="utf-8")
    assert all(f"{run.parent.name}/{run.name}/report.html" in index for run in runs(project))
    assert "change of test set on 27 Jan 2026" in words(index)
    assert not any(b"secret" in content for content in snapshot(project.folder / "history").values())


def test_the_reference_is_the_first_run_that_passed_until_another_is_accepted(project):
    gates = [*GATES, {"metric": "accuracy", "min": 0.8}]
    assert not record(tonight(project, 900, gates=gates), 5)["passed"]
    assert gate(record(tonight(project, 100, gates=gates), 6)) == ("skipped", "first_run")
    assert gate(record(tonight(project, 10, gates=gates), 0)) == ("passed", None)
    assert gate(record(tonight(project, 100, gates=gates), 7)) == ("passed", "identical")
    assert gate(record(tonight(project, 130, gates=gates), 8)) == ("failed", None)
    assert gate(record(project, 9, accept=True)) == ("skipped", "accepted")
    assert gate(record(project, 10)) == ("passed", "identical")


def test_a_backfilled_run_takes_its_place_by_date(project):
    for day in (0, 9, 4):
        trend = record(tonight(project, day), day)["evaluations"][0]["trend"]
    assert (trend["runs"], trend["since_last"]["baseline"]) == (1, runs(project)[0].name)
    assert record(project, 10)["evaluations"][0]["trend"]["since_last"]["baseline"] == "000002-2026-01-10"


def test_without_record_the_history_is_only_read(project):
    assert "does not exist" in tonight(project, 10).refusal()
    record(project, 0)
    before = snapshot(project.folder / "history")
    assert "identical to that of the last run" in page_one(project.document("html"))
    assert gate(tonight(project, 40).report()) == ("failed", None)
    assert snapshot(project.folder / "history") == before


@pytest.mark.parametrize(
    ("keys", "order", "paired"),
    [
        ({"columns": {}, "heading": "text"}, slice(None), True),
        ({"columns": {}, "heading": "text"}, np.argsort(ACTUAL), False),
        ({}, np.argsort(ACTUAL), True),
    ],
)
def test_an_unchanged_test_set_is_paired_unless_order_proves_nothing(project, keys, order, paired):
    record(tonight(project, 10, ACTUAL[order], **keys), 0)
    comparison = tonight(project, 15, ACTUAL[order], **keys).report()["evaluations"][0]["comparison"]
    assert (comparison["paired"], comparison["broken"]) == (paired, 5 if paired else None)


def test_a_change_of_classes_is_marked(project):
    record(tonight(project, 10), 0)
    assert tonight(project, 10, labels=list(range(5))).report()["evaluations"][0]["trend"]["labels_changed"]


def test_reports_that_share_a_folder_keep_apart_and_survive_a_move(tmp_path):
    first, second = (tonight(Project(tmp_path / "a" / name), 10, history="../history") for name in ("x", "y"))
    record(first, 0)
    assert record(second, 1)["evaluations"][0]["trend"] is None
    assert (tmp_path / "a/history/index.html").read_text(encoding="utf-8").count("Latest run") == 2
    (tmp_path / "a").rename(tmp_path / "b")
    assert Project(tmp_path / "b/x").report()["evaluations"][0]["trend"]["runs"] == 1


def test_a_moved_config_or_renamed_evaluation_cannot_pass_as_a_first_run(project):
    record(tonight(project, 10), 0)
    assert "has runs of 'p'" in tonight(project, 900, evaluations=[{"name": "q", "predictions": "p.csv"}]).refusal()
    folder = runs(project)[0].parent.name
    moved = tonight(Project(project.folder / "moved"), 900, history="../history")
    project.config.unlink()
    with pytest.raises(MarksheetError, match=f"history_name: {folder}"):
        record(moved, 1)
    assert gate(record(tonight(moved, 900, history="../history", history_name=folder), 1)) == ("failed", None)


DAMAGE = {
    "manifest edited": lambda run: (run / "run.json").write_text(
        (run / "run.json").read_text().replace("true", "false")
    ),
    "manifest cut": lambda run: (run / "run.json").write_text("{"),
    "report emptied": lambda run: (run / "report.json").write_text(""),
    "report edited": lambda run: (run / "report.json").write_bytes(
        (run / "report.json").read_bytes().replace(b"4", b"5")
    ),
    "predictions lost": lambda run: (run / "predictions-1.parquet").unlink(),
    "folder lost": shutil.rmtree,
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.slow
def test_a_damaged_reference_is_named_and_fails_its_gates(project, damage):
    for day in range(2):
        record(tonight(project, 10), day)
    reference = runs(project)[0]
    DAMAGE[damage](reference)
    for day in (2, 3):
        report = record(project, day)
        assert (gate(report), report["damaged_runs"]) == (("failed", "damaged"), [reference.name])
    record(project, 4, accept=True)
    assert gate(record(project, 5)) == ("passed", "identical")


def test_another_damaged_run_is_named_and_skipped(project):
    for day in range(2):
        record(tonight(project, 10), day)
    DAMAGE["report edited"](runs(project)[1])
    run = project.run("build", "--quiet", "--format", "json")
    assert (run.returncode, run.stdout) == (0, "")
    assert "000002-2026-01-02 is damaged" in run.stderr


def test_a_run_of_a_newer_version_is_refused_by_name(project):
    record(tonight(project, 10), 0)
    path = runs(project)[0] / "run.json"
    path.write_text(path.read_text().replace('"schema_version": 1', '"schema_version": 2'))
    with pytest.raises(MarksheetError, match="000001-2026-01-01-reference has schema_version 2"):
        record(project, 1)


def test_a_version_1_history_opens_whole(tmp_path):
    """The fixture was written by the first release. Never regenerate it."""
    project = Project(Path(shutil.copytree(Path(__file__).with_name("version-1"), tmp_path / "copy")))
    before = snapshot(project.folder / "history")
    del before[project.folder / "history/index.html"]
    report = record(project, 40)
    evaluation = report["evaluations"][0]
    assert (report["damaged_runs"], evaluation["trend"]["runs"], evaluation["trend"]["same_file"]) == ([], 2, True)
    comparison = evaluation["comparison"]
    assert (comparison["baseline"], comparison["fixed"], comparison["broken"]) == ("000001-2026-01-01-reference", 1, 3)
    assert [gate["value"] for gate in evaluation["gates"]] == pytest.approx([0.05, 0.05, 0.05])
    assert before.items() <= snapshot(project.folder / "history").items()
    assert json.loads((runs(project)[0] / "report.json").read_bytes())["schema_version"] == 1


def test_a_history_with_the_keys_of_0_2_0_opens_whole(tmp_path):
    """Never regenerate this fixture either."""
    project = Project(Path(shutil.copytree(Path(__file__).with_name("version-1-from-0.2.0"), tmp_path / "copy")))
    rows = (project.folder / "p.csv").read_text()
    project.write("p.csv", rows.replace("0,0,0|2,a,a", "0,2,2|1,a,b", 1))
    report = project.report(record=True, date="2027-01-02")
    assert report["damaged_runs"] == []
    grades, tags = (each["comparison"] for each in report["evaluations"])
    assert [(each["paired"], each["fixed"], each["broken"]) for each in (grades, tags)] == [(True, 0, 1)] * 2
    assert grades["metrics"]["top_2_accuracy"]["value"] == pytest.approx(-1 / 90)
    assert [each["trend"]["runs"] for each in report["evaluations"]] == [1, 1]


def test_a_history_from_0_3_0_opens_whole(tmp_path):
    """Never regenerate this one either. It is in German, is led by cost, and has a superseded reference."""
    project = Project(Path(shutil.copytree(Path(__file__).with_name("version-1-from-0.3.0"), tmp_path / "copy")))
    rows = pd.read_csv(project.folder / "p.csv")
    rows.loc[rows.index[(rows.y_true == 1) & (rows.p > 0.8)][-1], "p"] = 0.01
    project.write("p.csv", rows.to_csv(index=False))
    report = project.report(record=True, date="2026-03-02")
    (model,) = report["evaluations"]
    versus = model["comparison"]
    assert (report["damaged_runs"], model["trend"]["runs"]) == ([], 1)
    assert (versus["paired"], versus["fixed"], versus["broken"]) == (True, 0, 1)
    assert versus["metrics"]["cost"]["value"] == pytest.approx(5 / 300)
    assert (project.folder / "history/index.html").read_text(encoding="utf-8").count("/report.html") >= 3


def test_undeclared_ids_pair_with_the_reference_in_any_order(project):
    actual, ids = np.sort(ACTUAL), np.array([f"secret-{n}" for n in range(SIZE)])
    project.table(id=ids, y_true=actual, y_pred=actual)
    record(project.configure(history="history", gates=GATES), 0)
    order = np.random.default_rng(1).permutation(SIZE)
    predicted = np.where(np.arange(SIZE) < 10, 3, actual)
    project.table(id=ids[order], y_true=actual[order], y_pred=predicted[order])
    found = record(project, 1)["evaluations"][0]
    assert (found["comparison"]["fixed"], found["comparison"]["broken"]) == (0, 10)
    assert not found["trend"]["test_set_changed"]
    assert not any(b"secret" in content for content in snapshot(project.folder / "history").values())
    project.table(id=ids + "b", y_true=actual, y_pred=predicted)
    assert not project.report()["evaluations"][0]["comparison"]["paired"]


@pytest.mark.parametrize("paired", [None, False])
def test_tiny_groups_that_an_older_run_names_are_compared_as_a_pool(project, paired):
    project.table(y_true="ab" * 6, y_pred="ab" * 5 + "aa", who=["team"] * 9 + ["pat@", "sam@", "sam@"])
    keys = {"history": "history", "slices": ["who"], "paired": paired}
    record(project.configure(**keys, min_group=1), 0)
    built = project.configure(**keys).build("html", "md", "json")
    groups = built.report.evaluations[0].versus.groups["who"]
    assert {value: (each.theirs.correct, each.theirs.total) for value, each in groups.items()} == {
        "team": (9, 9),
        None: (2, 3),
    }
    assert not any(b"sam@" in path.read_bytes() for path in built.paths.values())


def branch_of(project, tmp_path):
    shutil.copytree(project.folder / "history", tmp_path / "branch/history")
    return Project(tmp_path / "branch")


def merge(branch, project):
    shutil.copytree(branch.folder / "history", project.folder / "history", dirs_exist_ok=True)


def test_a_reference_accepted_on_a_shorter_branch_holds_after_a_merge(tmp_path):
    project = Project(tmp_path / "main")
    record(tonight(project, 400), 0)
    branch = branch_of(project, tmp_path)
    for day in (1, 2):
        record(tonight(project, 400 + day), day)
    record(tonight(branch, 100), 3, accept=True)
    merge(branch, project)
    for day in (4, 5):
        report = record(tonight(project, 400), day)
        assert gate(report) == ("failed", None)
        assert report["evaluations"][0]["comparison"]["baseline"] == "000002-2026-01-04-reference"

    next(project.folder.glob("history/*/000002-*-reference/run.json")).write_text("damaged")
    assert gate(project.report())[0] == "failed"


def test_references_accepted_on_both_branches_stop_the_build_until_one_is_accepted(tmp_path):
    project = Project(tmp_path / "main")
    record(tonight(project, 400), 0)
    branch = branch_of(project, tmp_path)
    record(tonight(project, 390), 1)
    record(tonight(project, 300), 2, accept=True)
    record(tonight(branch, 100), 3, accept=True)
    merge(branch, project)
    message = project.refusal()
    assert "'000002-2026-01-04-reference', '000003-2026-01-03-reference'" in message
    assert "--record --accept" in message
    record(tonight(project, 200), 4, accept=True)
    assert [gate(tonight(project, mistakes).report())[0] for mistakes in (200, 300)] == ["passed", "failed"]


def test_old_references_may_be_deleted(project):
    for day, mistakes in enumerate((400, 300, 200)):
        record(tonight(project, mistakes), day, accept=True)
    shutil.rmtree(runs(project)[1])
    assert [gate(tonight(project, mistakes).report())[0] for mistakes in (200, 300)] == ["passed", "failed"]


def test_the_reference_stands_in_for_an_absent_baseline(project):
    target = {"name": "target", "predictions": "target.csv", "optional": True}
    both = {"evaluations": [target, {"name": "model", "predictions": "p.csv", "baseline": "target"}]}
    assert tonight(project, 100, **both).report()["outcome"] == "none"
    assert [record(tonight(project, n, **both), day)["outcome"] for day, n in enumerate((100, 99, 200))] == [
        *("none", "passed", "failed")
    ]
    summary = tonight(project, 99, **both).document("md")
    assert ("Meets its one requirement" in summary, "file is absent" in summary) == (True, False)
