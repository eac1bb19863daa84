"""The package and the examples as a user meets them."""

import os
import subprocess
import sys

import pytest
from hatchling.build import build_wheel

import marksheet

from helpers import ROOT


@pytest.mark.slow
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
