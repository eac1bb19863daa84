"""A build survives its surroundings, and leaves nothing behind."""

import json
import logging
import os
import re
import subprocess
import sys
import time

import pytest
from jupyter_client.manager import run_kernel

import marksheet

from helpers import COMMAND, ROOT

pytestmark = pytest.mark.slow

ROWS = {"id": ["anna", "bert", "cleo"], "y_true": "abb", "y_pred": "aab"}


@pytest.fixture
def temporary(tmp_path_factory):
    folder = tmp_path_factory.mktemp("temporary")
    return folder, os.environ | {"TMPDIR": str(folder)}


def leftovers(folder):
    return [path.name for path in folder.iterdir() if not path.name.startswith("_jinja2")]


def test_the_readmes_example_runs_in_a_notebook(tmp_path):
    (example,) = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"))
    shown = []
    with run_kernel(cwd=tmp_path) as kernel:
        code = f"import sys; sys.modules['ipywidgets'] = None\n{example}\nresult"
        reply = kernel.execute_interactive(code, timeout=120, output_hook=shown.append)["content"]
    assert reply["status"] == "ok", reply.get("evalue")
    (result,) = [each["content"]["data"] for each in shown if each["msg_type"] == "execute_result"]
    assert "<iframe" in result["text/html"]
    assert (tmp_path / "reports/pets.pdf").read_bytes().startswith(b"%PDF")


def test_every_result_has_findings_and_an_outcome(project):
    project.table(**ROWS)
    gates = [{"metric": "accuracy", "min": 0.9}]
    built = project.configure(gates=gates).build()
    data = json.loads(built.paths["json"].read_bytes())
    assert (built.outcome, built.findings) == ("failed", data["findings"])
    assert "small_test" in [each["kind"] for each in marksheet.evaluate(list("abb"), list("aab")).findings]
    assert marksheet.compare(list("abb"), {"old": list("aab"), "new": list("abb")}).outcome == "none"


@pytest.mark.parametrize("ending", ["os.kill(os.getpid(), 9)", "raise RuntimeError"])
def test_the_other_formats_are_written_if_the_pdfs_process_dies(project, temporary, ending):
    folder, environment = temporary
    project.table(**ROWS)
    project.write("site/weasyprint/__init__.py", f"import os, tempfile; tempfile.mkdtemp(); {ending}")
    project.write("reports/p.pdf", "an earlier report")
    path = os.pathsep.join([str(project.folder / "site"), os.environ.get("PYTHONPATH", "")])
    run = project.run("build", "p.csv", env=environment | {"PYTHONPATH": path})
    assert (run.returncode, "The PDF was not written, because the process" in run.stderr) == (2, True)
    assert sorted(each.name for each in (project.folder / "reports").iterdir()) == ["p.html", "p.json", "p.md"]
    assert leftovers(folder) == []


@pytest.mark.parametrize("damage", [lambda code: code[:40], lambda code: code[:-9] + b"x" * 9, lambda code: b""])
def test_a_damaged_template_cache_changes_nothing(project, temporary, damage):
    folder, environment = temporary
    project.table(**ROWS)

    def page():
        assert project.run("build", "p.csv", "--format=html", "--date=2026-03-31", env=environment).returncode == 0
        return (project.folder / "reports/p.html").read_bytes()

    first, entries = page(), list(folder.glob("_jinja2*/*"))
    for path in entries:
        path.write_bytes(damage(path.read_bytes()))
    assert entries
    assert page() == first


def test_file_names_are_utf8_in_an_ascii_locale(project):
    environment = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    project.table("données/région=été/é.csv", **ROWS)
    project.write("résumé.md", "Très bien.")
    keys = {"slices": ["région"], "min_group": 0, "about": {"summary": "résumé.md"}, "history": "passé"}
    project.configure(predictions="données", output={"dir": "sortie é"}, **keys).config.rename(
        project.folder / "é.yaml"
    )
    formats = "--format=html,md,json,mistakes"
    for arguments in (
        ["é.yaml", "--record"],
        ["é.yaml", "--predictions", "données=données"],
        ["données/région=été/é.csv"],
    ):
        run = project.run("build", *arguments, formats, env=environment)
        assert run.returncode == 0, run.stderr
    (evaluation,) = json.loads((project.folder / "sortie é/é.json").read_bytes())["evaluations"]
    assert (evaluation["sources"][0]["name"], evaluation["slices"][0]["value"]) == ("é.csv", "été")
    code = r"import marksheet; marksheet.build('\xe9.yaml', formats=[]).save('\xe8.html')"
    subprocess.run([sys.executable, "-c", code], cwd=project.folder, env=environment, check=True)
    assert "Très bien." in (project.folder / "è.html").read_text(encoding="utf-8")


def test_an_old_list_of_mistakes_does_not_outlive_its_report(project):
    project.table(**ROWS)
    listing = project.configure(examples=True).build("html", "mistakes").paths["mistakes"]
    assert "bert" in listing.read_text(encoding="utf-8")
    project.configure().build("html")
    assert not listing.exists()
    listing.write_text("The user's own notes")
    project.build("html")
    assert listing.exists()


def test_the_next_build_removes_a_killed_builds_folder(project, temporary):
    folder, environment = temporary
    project.table(**ROWS)
    with subprocess.Popen([*COMMAND, "build", "-", "--format=json"], stdin=subprocess.PIPE, env=environment) as killed:
        deadline = time.monotonic() + 60
        while not list(folder.glob("*/stdin")) and time.monotonic() < deadline:
            time.sleep(0.02)
        (held,) = folder.glob("*/stdin")
        project.run("build", "p.csv", "--format=json", env=environment)
        assert held.exists(), "a running build keeps its folder"
        killed.kill()
    project.run("build", "p.csv", "--format=json", env=environment)
    assert leftovers(folder) == []


@pytest.mark.parametrize("how", ["disable", "disabled"])
def test_a_missing_glyph_is_seen_with_logging_off(tmp_path, monkeypatch, how):
    result = marksheet.evaluate(["a", "\U0010fff0"], ["a", "a"])
    monkeypatch.setattr(logging.getLogger("weasyprint"), "disabled", how == "disabled")
    logging.disable(logging.CRITICAL if how == "disable" else logging.NOTSET)
    try:
        with pytest.raises(marksheet.MarksheetError, match="no installed font"):
            result.save(tmp_path / "report.pdf")
    finally:
        logging.disable(logging.NOTSET)
