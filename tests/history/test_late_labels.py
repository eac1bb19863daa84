"""Runs without labels, the runs that supersede them, and an index that explains a failure."""

import json
import re
import shutil
from datetime import date
from pathlib import Path

import numpy as np
import pytest
import yaml

import marksheet

from helpers import Project, answers, words

CLASSES = np.array(["Billing", "Bug", "Refund"])
GATES = [{"metric": "recall", "min": 0.75}, {"metric": "accuracy", "max_drop": 0.2}, {"metric": "psi", "max": 0.25}]
SHARED = {"history": "history", "history_name": "tickets", "name": "model", "slices": ["region"], "gates": GATES}


def night(project, day, has_labels=True, refunds=0.9, **options):
    rng = np.random.default_rng(day)
    actual = rng.integers(3, size=900)
    said = answers(actual, np.where(actual == 2, refunds, 0.9), 3, rng)
    project.table(y_true=CLASSES[actual], y_pred=CLASSES[said], region=rng.choice(["North", "South"], 900))
    keys = SHARED | {"predictions": "p.csv", "columns": {"actual": "y_true" if has_labels else False}}
    config = project.write(f"{'labelled' if has_labels else 'tonight'}.yaml", yaml.safe_dump(keys))
    return marksheet.build(config, formats=["json"], record=True, date=date(2026, 3, day), **options)


def index(project):
    return (project.folder / "history/index.html").read_text(encoding="utf-8")


def a_week(project):
    """Refunds go wrong from the fourth, and the labels have come for all but the last two days."""
    night(project, 1)
    for day in range(2, 8):
        night(project, day, has_labels=False, refunds=0.9 if day < 4 else 0.65)
    return [night(project, day, refunds=0.9 if day < 4 else 0.65, supersede=True) for day in range(2, 6)]


def stored(project):
    return {path: path.read_bytes() for path in project.folder.glob("history/tickets/*/*")}


def test_a_day_is_built_again_and_both_runs_stay(project):
    first, unlabelled = night(project, 1), night(project, 2, has_labels=False)
    assert [(each["metric"], each["reason"]) for each in unlabelled.to_dict()["evaluations"][0]["gates"]] == [
        ("recall", "no_labels"),
        ("accuracy", "no_labels"),
        ("psi", None),
    ]
    before = stored(project)
    night(project, 2, supersede=True)
    again = night(project, 2, supersede=True)
    assert before.items() < stored(project).items()
    assert len(json.loads((again.recorded / "run.json").read_bytes())["supersedes"]) == 2
    report = again.to_dict()
    (model,) = report["evaluations"]
    assert (model["trend"]["runs"], model["comparison"]["baseline"]) == (1, first.recorded.name)
    assert "same_predictions" not in [each["kind"] for each in report["findings"]]
    assert ("2 runs" in words(index(project)), index(project).count("(superseded run)")) == (True, 2)


def test_a_reference_without_labels_stays_until_another_is_accepted(project):
    night(project, 1, has_labels=False)
    for built in (night(project, 1, supersede=True), night(project, 2)):
        assert "unlabelled_baseline" in [each["reason"] for each in built.to_dict()["evaluations"][0]["gates"]]
    night(project, 2, supersede=True, accept=True)
    assert night(project, 3).to_dict()["evaluations"][0]["comparison"]["baseline"].startswith("000004")


def test_superseding_needs_a_run_of_that_day(project):
    night(project, 1)
    with pytest.raises(marksheet.MarksheetError, match="--supersede found no run of 2026-03-02"):
        night(project, 2, supersede=True)
    run = project.run("build", "labelled.yaml", "--record", "--supersede")
    assert (run.returncode, "needs --record and --date" in run.stderr) == (2, True)


def test_the_index_says_which_class_fails_and_since_when(project):
    last = a_week(project)[-1].to_dict()["evaluations"][0]
    text = words(index(project))
    assert (
        text.index("Latest run with labels: 5 March 2026")
        < text.index("Fails 1 of 3 requirements")
        < text.index("Latest run: 7 March")
    )
    assert "Recall for every class: minimum 75%. It fails for Refund since 4 March 2026 (2 runs)." in text
    assert "In the latest run, model has 900 examples, and no labels yet." in text
    recalls = {each["label"]: each["metrics"]["recall"]["value"] for each in last["classes"]}
    trends = [
        words(each)
        for each in re.findall(r'(?s)<div class="small-trend[ "].*?(?=<div class="small-trend|<h\d|$)', index(project))
    ]
    assert trends[0] == f"Refund {recalls['Refund']:.1%} Failing since 4 Mar 2026"
    assert {f"{name} {recalls[name]:.1%}" for name in ("Billing", "Bug")} == set(trends[1:3])
    assert {f"{each['value']} {each['metrics']['accuracy']['value']:.1%}" for each in last["slices"]} < set(trends)
    for heading in (
        "Accuracy: must be no more than 20 points below the baseline",
        "Drift (PSI): maximum 0.25",
        "Accuracy by region",
        "Drift (PSI) by region",
    ):
        assert heading in text
    assert "Recall of each class" not in text


def test_each_run_links_to_its_neighbours_rows(project):
    a_week(project)
    rows = re.findall(
        r'(?s)<tr class=""><th scope="row">((?:<span id.*?)?)<a href="tickets/\d+-2026-03-0(\d)', index(project)
    )
    day_of = {anchor: int(day) for anchors, day in rows for anchor in re.findall('id="(.*?)"', anchors)}
    pages = list(project.folder.glob("history/tickets/*/report.html"))
    assert len(pages) == 11
    for page in pages:
        day = int(page.parent.name[15:17])
        targets = re.findall(r'href="../../index.html#(.*?)"', page.read_text(encoding="utf-8"))
        assert [day_of[each] for each in targets] == [max(day - 1, 1), min(day + 1, 7)]


def test_a_group_that_is_no_longer_named_leaves_the_index(project, monkeypatch):
    night(project, 1), night(project, 2), night(project, 3, has_labels=False), night(project, 4, has_labels=False)
    assert "North" in index(project)
    monkeypatch.setitem(SHARED, "min_group", 1000)
    night(project, 5, has_labels=False)
    assert "North" not in index(project)


def test_no_score_or_id_is_stored(project):
    rng = np.random.default_rng(0)
    scores, ids = [f"{each:.7f}" for each in rng.uniform(0.1, 0.9, 200)], [f"person{n}" for n in range(200)]
    project.table(id=ids, p=scores)
    project.configure(history="history", labels=[0, 1], columns={"actual": False, "score": "p", "id": "id"})
    project.build("html", "md", record=True), project.build("html", "md", record=True)
    kept = b"".join(path.read_bytes() for path in project.folder.glob("history/**/*.*"))
    assert not [each for each in (*ids, *scores) if each.encode() in kept]


def test_a_history_with_late_labels_opens_whole(tmp_path):
    """Never regenerate the fixture. Day two was recorded without labels and then with them, and day three without."""
    project = Project(Path(shutil.copytree(Path(__file__).with_name("version-1-with-late-labels"), tmp_path / "copy")))
    before = stored(project)
    report = project.report(record=True, date="2026-03-03", supersede=True)
    (model,) = report["evaluations"]
    assert (report["damaged_runs"], model["trend"]["runs"], model["drift"]["of"]) == ([], 2, "scores")
    assert model["drift"]["slices"][0]["value"] == "North"
    assert (
        model["metrics"]["psi"]["value"]
        == json.loads(next(each for path, each in before.items() if path.match("000004*/report.json")))["evaluations"][
            0
        ]["metrics"]["psi"]["value"]
    )
    assert "It fails for class 1 since 2 March 2026 (2 runs)" in words(index(project))
    assert before.items() < stored(project).items()


def test_the_index_marks_a_run_with_some_labels(project):
    project.table(y_true=["a"] * 100 + ["b"] * 50 + [""] * 50, y_pred=["a"] * 100 + ["b"] * 100)
    project.configure(history="history").build(record=True)
    assert "reference, 75.0% labelled and biased labels" in words(index(project))


def test_another_days_predictions_supersede_nothing(project):
    for day in (1, 2):
        night(project, day, has_labels=day == 1)
    before = stored(project)
    with pytest.raises(marksheet.MarksheetError, match=r"run of 2026-03-01, but .* recorded for 2026-03-02"):
        marksheet.build(project.folder / "labelled.yaml", formats=[], record=True, date="2026-03-01", supersede=True)
    assert stored(project) == before


def test_a_pass_without_labels_is_partly_checked_and_one_with_labels_does_not_lead_with_drift(project):
    night(project, 1, has_labels=True)
    night(project, 2, has_labels=False)
    assert words(index(project)).count("Partly checked") == 2
    title, reason = str(night(project, 2, supersede=True)).partition("] ")[2].splitlines()[:2]
    assert (title, "PSI" in reason.partition("The other requirements")[0]) == ("Meets all 3 requirements", False)
