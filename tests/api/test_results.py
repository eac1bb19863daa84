import json
import os
import re
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pandas as pd
import pytest
import yaml

import marksheet

from helpers import HOSTILE, ROOT, require

Y, OLD, NEW = [0, 0, 0, 1, 1, 2], [0, 1, 1, 1, 0, 0], [0, 0, 1, 1, 1, 0]
KEYS = {"labels": {0: "Bug", 1: "Refund", 2: "<b>"}, "gates": [{"metric": "accuracy", "min": 0.9}]}
CALLS = {
    "evaluate": lambda: marksheet.evaluate(Y, NEW, **KEYS),
    "compare": lambda: marksheet.compare(Y, {"old": OLD, "new": NEW}, **KEYS),
    "build": lambda: marksheet.build({"predictions": {"y_true": Y, "y_pred": NEW}, **KEYS}, formats=[]),
}


@pytest.mark.parametrize("call", CALLS)
def test_every_result_saves_and_shows_itself_and_writes_nothing_unasked(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CALLS[call]()
    assert list(tmp_path.iterdir()) == []
    assert result.passed is False
    saved = json.loads(result.save("new/r.json").read_bytes())
    assert result.to_dict() == (saved["evaluations"][0] if call == "evaluate" else saved)
    assert result._repr_html_().count("<") == 2
    assert "Refund" in result._repr_html_()
    with pytest.raises(marksheet.MarksheetError, match="must end in"):
        result.save("r.pptx")


def test_a_result_prints_what_the_command_does(project):
    project.table(y_true=Y, y_pred=NEW)
    printed = project.configure(**KEYS).run("build", "--format", "json").stdout
    result = project.build()
    assert str(result) == repr(result) == printed.partition("Wrote")[0].rstrip()
    assert "Refund" in str(result)


def test_the_result_as_a_frame_and_a_pdf(tmp_path):
    result = marksheet.evaluate(["a", "a", "<b>"], ["a", "a", "a"], title="Mine")
    frame = result.to_frame()
    assert isinstance(result, marksheet.Evaluated)
    assert frame.loc["a", ["support", "fp", "recall"]].tolist() == [2, 1, 1.0]
    assert np.isnan(frame.loc["<b>", "precision"])
    assert result.save(tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")


def test_flat_names_every_figure_that_has_a_value():
    one, both = CALLS["evaluate"]().flat(), CALLS["compare"]().flat()
    assert (one["accuracy"], one["recall/Refund"], one["precision/Refund"], one["scored"]) == (4 / 6, 1, 2 / 3, 6)
    assert "precision/<b>" not in one
    assert {type(value) for value in both.values()} == {float}
    assert {name: both[f"new/{name}"] for name in one} == one
    assert (both["old/accuracy"], both["new/change/accuracy"]) == pytest.approx((2 / 6, 2 / 6))


def test_a_dict_builds_what_its_yaml_does(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    project.table(y_true=Y, y_pred=NEW)
    expected = project.configure(title="Tickets", **KEYS).report()
    for source in (project.folder / "p.csv", ["p.csv"], {"path": "p.csv", "header": True}):
        built = marksheet.build(
            {"title": "Tickets", "predictions": source, **KEYS}, formats=["json"], date="2026-03-31"
        )
        assert json.loads(built.paths["json"].read_bytes()) == built.to_dict() == expected
    with pytest.raises(marksheet.MarksheetError, match=r"build\(\): unknown key 'titel'"):
        marksheet.build({"titel": "Tickets"})


def test_a_frame_takes_the_place_of_a_configs_file(project):
    project.table("t.csv", label=Y)
    found = project.configure(truth="t.csv").build(predictions={"p": pd.DataFrame({"pred": NEW})})
    assert found.flat()["accuracy"] == 4 / 6
    assert [source["name"] for source in found.to_dict()["evaluations"][0]["sources"]] == ["t.csv"]


def test_a_history_never_takes_a_frame_for_an_earlier_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def since_last(predicted, **keys):
        config = {"predictions": {"pred": predicted}, "truth": {"label": Y}, "history": "history", **keys}
        trend = marksheet.build(config, formats=[], record=True).to_dict()["evaluations"][0]["trend"]
        return trend and (trend["same_file"], trend["since_last"]["paired"], trend["since_last"]["fixed"])

    assert since_last(OLD) is None
    # Another test set with the same class sizes, once sorted, would look the same.
    assert since_last(NEW) == (False, False, None)
    assert since_last(Y, paired=True) == (False, True, 2)


def test_a_build_from_a_file_imports_no_frame_library(project):
    project.table(y_true=Y, y_pred=NEW)
    result = project.run("build", "p.csv", "--format", "json,md", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = set(re.findall(r"(?m)\| +(\w+)$", result.stderr))
    assert imported & {"duckdb", "pandas", "narwhals", "pyarrow"} == {"duckdb"}


@pytest.mark.slow
def test_the_mlflow_recipe_logs_every_figure_whatever_the_class_names(tmp_path):
    require(find_spec("mlflow"), "MLflow")
    blocks = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"))
    (recipe,) = [block for block in blocks if "mlflow" in block]
    labels = [*HOSTILE, "<=50K", ">=50K", "..", "a//b/"]
    read_back = """
import json
run = mlflow.get_run(mlflow.last_active_run().info.run_id)
page = mlflow.artifacts.load_text(f"{run.info.artifact_uri}/report.html")
print(json.dumps([result.flat(), run.data.metrics, run.data.tags["passed"], page]))
"""
    awkward = f"result = marksheet.evaluate({labels * 2!r}, {labels + labels[::-1]!r}, title='Mine')"
    quiet = {"MLFLOW_DISABLE_TELEMETRY": "true"}
    script = "\n".join(["import marksheet", awkward, recipe, read_back])
    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | quiet, capture_output=True, encoding="utf-8"
    )
    assert ran.returncode == 0, ran.stderr
    flat, logged, passed, page = json.loads(ran.stdout.splitlines()[-1])
    assert sorted(logged.values()) == sorted(flat.values())
    assert (logged["accuracy"], passed, "Mine" in page) == (flat["accuracy"], "True", True)


def test_the_dict_holds_only_plain_types():
    rows = range(200)
    groups = {"g": [5 if row < 10 else row // 100 for row in rows]}
    found = marksheet.evaluate(
        list("ab" * 100), list("ab" * 100), cluster=[row // 10 for row in rows], slices=groups
    ).to_dict()
    assert "(unnamed 1)" in yaml.safe_dump(found)
