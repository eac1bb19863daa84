"""Reports on lopsided data, where no two figures are alike, so that any exchange shows."""

import json
from dataclasses import dataclass

import numpy as np
import pytest

from helpers import Project, with_everything


@dataclass
class Outputs:
    paths: dict
    terminal: str

    def __getitem__(self, name):
        return self.paths[name].read_text(encoding="utf-8")

    def evaluation(self, name):
        return next(each for each in json.loads(self["json"])["evaluations"] if each["name"] == name)


def every_output(project):
    run = project.run("build", "--date", "2026-03-31", "--format", "html,pdf,md,json,junit")
    assert run.returncode == 1, run.stderr
    suffixes = {"html": "html", "pdf": "pdf", "md": "md", "json": "json", "junit": "xml"}
    return Outputs({name: project.folder / f"reports/report.{end}" for name, end in suffixes.items()}, run.stdout)


@pytest.fixture(scope="session")
def tickets(tmp_path_factory):
    rng, labels = np.random.default_rng(3), np.array(["Billing", "Bug", "Refund"])
    actual = rng.choice(3, 1500, p=[0.55, 0.3, 0.15])
    chances = {
        "old": [[0.78, 0.17, 0.05], [0.2, 0.7, 0.1], [0.04, 0.13, 0.83]],
        "new": [[0.93, 0.05, 0.02], [0.11, 0.85, 0.04], [0.33, 0.09, 0.58]],
    }
    said = {name: labels[[rng.choice(3, p=rows[each]) for each in actual]] for name, rows in chances.items()}
    project = Project(tmp_path_factory.mktemp("tickets"))
    project.table(y_true=labels[actual], region=rng.choice(["North", "South", "West"], 1500, p=[0.5, 0.3, 0.2]), **said)
    gates = [
        {"metric": "accuracy", "min": 0.8},
        {"metric": "recall", "class": "Refund", "min": 0.7},
        {"metric": "precision", "class": "Bug", "min": 0.6},
        {"metric": "macro_f1", "max_drop": 0.02},
    ]
    evaluations = [
        {"name": "old", "columns": {"predicted": "old"}},
        {"name": "new", "columns": {"predicted": "new"}, "baseline": "old", "gates": gates},
    ]
    return every_output(project.configure(predictions="p.csv", slices=["region"], evaluations=evaluations))


@pytest.fixture(scope="session")
def fraud(tmp_path_factory):
    return every_output(with_everything(Project(tmp_path_factory.mktemp("fraud"))))


@pytest.fixture(scope="session")
def ranked(tmp_path_factory):
    rng, labels = np.random.default_rng(1), np.array(["Account access", "Billing", "Bug", "Refund_request"])
    actual, said = rng.choice(4, 2000), {}
    for number, mistakes in enumerate([200, 240, 285, 600, 610]):
        is_wrong = rng.permutation(2000) < mistakes
        said[f"m{number}"] = labels[(actual + is_wrong) % 4]
    project = Project(tmp_path_factory.mktemp("ranked"))
    project.table(y_true=labels[actual], **said)
    evaluations = [{"name": name, "columns": {"predicted": name}} for name in reversed(said)]
    return Outputs(project.configure(predictions="p.csv", evaluations=evaluations).build("html", "json").paths, "")


@pytest.fixture(params=["tickets", "fraud"])
def outputs(request):
    return request.getfixturevalue(request.param)
