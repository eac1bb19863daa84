"""The manual's configs, commands and Python are run as they stand."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import yaml
from sklearn.dummy import DummyClassifier

import marksheet
from marksheet import limits
from marksheet.config.loading import check_config, load_config
from marksheet.config.yaml_text import YamlFile

from helpers import ROOT, bare

pytestmark = pytest.mark.slow

GUIDES = sorted((ROOT / "docs/guides").glob("*.md"))
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "examples/README.md",
    *sorted((ROOT / "docs").glob("*.md")),
    *GUIDES,
]


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"))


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


@pytest.mark.parametrize("page", [each for each in PAGES if blocks(each, "yaml")], ids=lambda path: path.name)
def test_every_config_is_valid(page, project):
    for block in blocks(page, "yaml"):
        path = project.write("report.yaml", block)
        is_whole = yaml.safe_load(block).keys() & {"evaluations", "predictions"}
        config = load_config(path) if is_whole else check_config({"predictions": "p.csv", **YamlFile(path).data}, str)
        assert config.evaluations


@pytest.mark.parametrize("guide", GUIDES, ids=lambda path: path.stem)
def test_a_guide_runs_and_gives_what_it_quotes(guide, project):
    shutil.copytree(ROOT / "examples", project.folder / "examples")
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    seen = ""
    for language, block, quotation in re.findall(
        r"(?ms)^```(\w+)\n(.*?)```|^> (.*?)$", guide.read_text(encoding="utf-8")
    ):
        if language == "yaml":
            project.write(block.splitlines()[0].removeprefix("# "), block)
        elif language == "sh":
            done = subprocess.run(
                ["sh", "-ec", block], cwd=project.folder, env=environment, capture_output=True, text=True
            )
            assert done.returncode == ("# exit status 1" in block), done.stderr
            seen = done.stdout + "".join(
                each.read_text(encoding="utf-8") for each in project.folder.glob("reports/*.md")
            )
        elif quotation:
            assert quotation in bare(seen)
    assert list(project.folder.glob("reports/report.*"))


def test_the_python_of_the_readme_and_of_the_json_page(project, monkeypatch, capsys):
    monkeypatch.chdir(project.folder)
    project.table(y_true="aabb", y_pred="abbb")
    project.configure().build()
    for page in ("README.md", "docs/json.md"):
        exec("".join(blocks(page, "python")), {})
    assert (project.folder / "reports/pets.pdf").exists()
    assert "none 0.75 " in capsys.readouterr().out


def test_the_recipes_for_scikit_learn_a_trainer_and_sql(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    truth, (scikit_learn, _, trainer) = np.array([0, 1, 1, 1]), blocks("docs/inputs.md", "python")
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
