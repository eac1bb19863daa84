"""The package, examples and docs as a user meets them."""

import os
import re
import subprocess
import sys

import pytest
from hatchling.build import build_wheel

import marksheet
from marksheet import limits
from marksheet.config.loading import load_config

from helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_a_wheel_builds_a_report_from_another_folder(project, monkeypatch):
    monkeypatch.chdir(ROOT)
    wheel, site = project.folder / build_wheel(str(project.folder)), project.folder / "site"
    subprocess.run([sys.executable, "-m", "zipfile", "--extract", wheel, site], check=True)
    (site / "marksheet/templates/sections/provenance.html").write_text("From the wheel")
    project.table(y_true="ab", y_pred="ab")
    assert project.run("build", "p.csv", "--format", "html", env=os.environ | {"PYTHONPATH": str(site)}).returncode == 0
    assert "From the wheel" in (project.folder / "reports/p.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("config", sorted((ROOT / "examples").glob("*.yaml")), ids=lambda path: path.stem)
def test_the_examples_build_and_pass(config, tmp_path):
    assert marksheet.build(config, out=tmp_path, formats=["html", "md"]).passed


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_and_whole_configs_in_the_docs_work(page, project):
    text = page.read_text(encoding="utf-8")
    assert [
        link
        for link in re.findall(r"\]\((?!http)([^)#]+)", re.sub("`[^`\n]*`", "", text))
        if not (page.parent / link).exists()
    ] == []
    for block in re.findall(r"(?s)```yaml\n(.*?)```", text):
        if re.search("(?m)^(evaluations|predictions):", block):
            assert load_config(project.write("report.yaml", block)).evaluations


def test_the_docs_state_every_limit():
    text = (ROOT / "docs/inputs.md").read_text(encoding="utf-8")
    assert [name for name, limit in vars(limits).items() if name.isupper() and f" {limit:,} " not in text] == []
