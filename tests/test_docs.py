"""The manual's configs, commands and Python are run as they stand."""

import io
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from sklearn.dummy import DummyClassifier

import marksheet
from marksheet import limits

from helpers import ROOT, bare, words

pytestmark = pytest.mark.slow

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md", ROOT / "examples/README.md"]


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\b[^\n]*\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(page):
    text = re.sub("`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


@pytest.mark.parametrize("page", MANUAL, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_pages_examples_run_and_give_what_it_quotes(page, project, monkeypatch):
    """docs/development.md has the rules."""
    shutil.copytree(ROOT / "examples", project.folder / "examples")
    monkeypatch.chdir(project.folder)
    monkeypatch.setenv("MLFLOW_DISABLE_TELEMETRY", "true")
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    steps = re.findall(r"(?ms)^```(\w*) ?(.*?)\n(.*?)^```|((?:^>[^\n]*\n)+)", page.read_text(encoding="utf-8"))
    names, seen, kinds = {}, "", [each[0] for each in steps]
    for at, (language, note, block, quotation) in enumerate(steps):
        if note == "not-run":
            continue
        if note.startswith("file="):
            project.write(note.removeprefix("file="), block)
        elif language == "csv":
            assert any(block in each.read_text(encoding="utf-8") for each in Path().rglob("*.csv")), block
        elif language == "yaml":
            named = re.match(r"# (\S+\.yaml)\n", block)
            path = project.write(named[1] if named else "report.yaml", block)
            if kinds[at + 1 : at + 2] != ["sh"]:
                seen = built_or_refused(path, is_refused=note == "stops")
        elif language == "sh":
            done = subprocess.run(["sh", "-ec", block], capture_output=True, text=True)
            status = re.search(r"# exit status (\d)", block)
            assert done.returncode == (int(status[1]) if status else 0), block + done.stderr
            pages = (words(each.read_text(encoding="utf-8")) for each in Path("reports").glob("*.html"))
            summaries = (each.read_text(encoding="utf-8") for each in Path("reports").glob("*.md"))
            seen = " ".join([done.stdout, done.stderr, *summaries, *pages])
        elif language == "python":
            with redirect_stdout(io.StringIO()) as printed:
                exec(block, names)
            seen = printed.getvalue()
        else:
            assert language in ("text", ""), f"A {language} block needs `file=NAME` or `not-run`."
            for passage in re.split("…|\n\n", block or re.sub("(?m)^> ?", "", quotation)):
                assert squeezed(passage) in squeezed(seen), passage


def built_or_refused(config, is_refused):
    if is_refused:
        with pytest.raises(marksheet.MarksheetError) as refusal:
            marksheet.build(config, formats=[])
        return str(refusal.value)
    built = marksheet.build(config, formats=["html"])
    return f"{built} {words(built.paths['html'].read_text(encoding='utf-8'))}"


def squeezed(text):
    return "".join(bare(text).replace("**", "").split())


def test_the_recipes_for_scikit_learn_a_trainer_and_sql(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    truth, (scikit_learn, _, trainer) = np.array([0, 1, 1, 1]), blocks("docs/inputs.md", "python not-run")
    output = SimpleNamespace(label_ids=truth, predictions=np.eye(2)[[1, 1, 1, 1]])
    names = {"pd": pd, "y_test": truth, "X_test": truth, "model": DummyClassifier().fit(truth, truth), "test_set": None}
    exec(scikit_learn + trainer, names | {"trainer": SimpleNamespace(predict=lambda _: output)})
    warehouse = sqlite3.connect(":memory:")
    pd.DataFrame({"actual": truth, "predicted": 1, "region": "north"}).to_sql("scored", warehouse)
    counts = pd.read_sql(*blocks("docs/inputs.md", "sql"), warehouse)
    warehouse.close()
    configs = [{"predictions": name} for name in ("predictions.csv", "predictions.parquet")]
    configs.append({"predictions": counts, "columns": {"count": "n"}, "slices": ["region"]})
    assert [marksheet.build(each, formats=[]).flat()["accuracy"] for each in configs] == [0.75] * 3


def test_numbered_targets_beside_a_list_of_names(project):
    np.save(project.folder / "scores.npy", np.eye(2)[[0, 1, 1, 1]])
    np.save(project.folder / "truth.npy", [0, 0, 1, 1])
    files, advice = {"predictions": "scores.npy", "truth": "truth.npy"}, "`labels: {0: cat, 1: dog}`"
    assert advice in (ROOT / "docs/inputs.md").read_text(encoding="utf-8")
    assert advice in project.refusal(**files, labels=["cat", "dog"])
    assert advice not in project.refusal(**files, labels=[1, 2])
    assert project.evaluate(**files, labels={0: "cat", 1: "dog"})["metrics"]["accuracy"]["value"] == 0.75


def test_the_docs_state_every_limit():
    text = (ROOT / "docs/inputs.md").read_text(encoding="utf-8")
    assert [name for name, limit in vars(limits).items() if name.isupper() and f" {limit:,} " not in text] == []
