import json
import os
import signal
import subprocess
import sys
import time

import numpy as np
import pytest

from helpers import COMMAND

pytestmark = pytest.mark.slow


@pytest.fixture
def simple(project):
    project.table(y_true="aabb", y_pred="abbb")
    return project.configure()


def outputs(project):
    return {path.name: path.read_bytes() for path in (project.folder / "reports").iterdir()}


def test_a_prediction_file_needs_no_config(simple):
    run = simple.run("build", "p.csv", env=os.environ | {"SOURCE_DATE_EPOCH": "86400"})
    assert (run.returncode, run.stderr) == (0, "")
    assert "3 of 4 examples" in run.stdout
    assert sorted(outputs(simple)) == ["p.html", "p.json", "p.md", "p.pdf"]
    assert all(f"Wrote reports/{name}" in run.stdout for name in outputs(simple))
    assert json.loads(outputs(simple)["p.json"])["date"] == "1970-01-02"
    assert not any(str(simple.folder).encode() in content for content in outputs(simple).values())


@pytest.mark.parametrize(
    "arguments",
    [
        ["--format", "pptx"],
        ["--date", "soon"],
        ["--predictions", "x"],
        ["--accept"],
        ["--record"],
        ["--nope"],
        ["no.yaml"],
        ["bad.csv"],
    ],
)
def test_bad_input_exits_with_2_and_leaves_earlier_reports(simple, arguments):
    simple.write("bad.csv", "y_true,y_pred\na\n")
    simple.build("json", "md")
    before = outputs(simple)
    run = simple.run("build", *arguments)
    assert (run.returncode, run.stdout, outputs(simple)) == (2, "", before)
    assert "Error" in run.stderr
    assert "Traceback" not in run.stderr


def test_a_report_never_replaces_its_input(project):
    path = project.write("p.json", '[{"gold": "a", "pred": "a"}]')
    assert "its own input" in project.run("build", "p.json", "--out", ".").stderr
    assert path.read_text().startswith("[")


def test_a_crash_is_not_taken_for_a_verdict(simple):
    simple.write("broken/duckdb.py", "raise RuntimeError('boom')")
    run = simple.run("build", env=os.environ | {"PYTHONPATH": "broken", "MARKSHEET_DEBUG": ""})
    assert (run.returncode, "boom" in run.stderr, "Traceback" in run.stderr) == (2, True, False)


def test_without_pango_the_other_formats_are_written(simple):
    simple.write("broken/weasyprint.py", "print('banner'); raise OSError('cannot load library libpango-1.0-0')")
    simple.write("reports/report.pdf", "stale")
    run = simple.run("build", "--quiet", env=os.environ | {"PYTHONPATH": "broken"})
    assert (run.returncode, run.stdout, sorted(outputs(simple))) == (2, "", ["report.html", "report.json", "report.md"])
    assert "install" in run.stderr
    assert "pango" in run.stderr


def test_a_quiet_build_in_a_bare_environment_prints_nothing_and_leaves_only_compiled_templates(simple):
    simple.table(y_true=["é", "b"], y_pred=["é", "b"])
    (temporary := simple.folder / "tmp").mkdir()
    environment = {"HOME": "/dev/null/home", "TMPDIR": str(temporary), "LC_ALL": "POSIX"}
    run = simple.run("build", simple.config, "--quiet", cwd="/", env=environment, stdin=subprocess.DEVNULL)
    assert (run.returncode, run.stdout, run.stderr, len(outputs(simple))) == (0, "", "", 4)
    assert [each.name for each in temporary.iterdir()] == [f"_jinja2-cache-{os.getuid()}"]


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [
        (["--help"], {"numpy", "duckdb", "jinja2"}),
        (["build", "--format", "json"], {"matplotlib", "weasyprint", "pandas", "scipy"}),
        (["build", "--format", "html,md"], {"docx", "xlsxwriter", "marksheet.document.plain_blocks"}),
    ],
)
def test_heavy_libraries_load_only_when_needed(simple, arguments, unused):
    simple.table(y_true="ab" * 50, y_pred="ab" * 45 + "ba" * 5)
    run = simple.run(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & unused


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_stops_the_build_and_leaves_nothing(project, stop):
    project.write("p.csv", "y_true,y_pred\n" + "a,b\nb,b\n" * 2_000_000)
    (temporary := project.folder / "tmp").mkdir()
    build = subprocess.Popen(
        [*COMMAND, "build", "p.csv"],
        cwd=project.folder,
        env=os.environ | {"TMPDIR": str(temporary)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    # One folder is the PDF's, and the second comes when the counting starts.
    while build.poll() is None and len(list(temporary.glob("marksheet-*"))) < 2:
        time.sleep(0.01)
    time.sleep(0.15)
    build.send_signal(stop)
    assert (build.communicate(timeout=120)[1].strip(), build.returncode) == (b"Interrupted.", 2)
    assert not list(temporary.iterdir())
    assert not (project.folder / "reports").exists()


def test_progress_shows_on_a_terminal_and_not_in_a_log():
    script = """import time
from marksheet.cli.progress import progress
with progress(delay=0) as say:
    say("Reading [red]")
    time.sleep(1.5)"""
    ours, theirs = os.openpty()
    subprocess.run([sys.executable, "-c", script], stderr=theirs, env={"TERM": "xterm"}, check=True)
    assert b"Reading [red]" in os.read(ours, 10_000)
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stderr == b""


INIT = {
    "one file": {"p.csv": "id;Truth;Prediction\n1;no;no\n2;010;no\n3;010;010\n4;no;no\n"},
    "truth by id": {"sub mission.csv": "id,label\n4,b\n3,a\n2,a\n1,a\n", "truth.csv": "id,label\n1,a\n2,a\n3,b\n4,b\n"},
    "one label a line": {"y_pred.txt": "0\n0\n1\n0\n", "y_true.txt": "0\n0\n1\n1\n"},
    "two models": {"a/p.csv": "gold,pred\na,a\na,a\nb,b\nb,a\n", "b/p.csv": "gold,pred\na,a\nb,b\n"},
    "arrays": {"pred.npy": [0, 0, 1, 0], "labels.npy": [0.0, 0.0, 1.0, 1.0]},
}


@pytest.mark.parametrize("case", INIT)
def test_init_writes_a_config_that_builds(project, case):
    for name, content in INIT[case].items():
        project.write(name, content) if isinstance(content, str) else np.save(project.folder / name, content)
    assert project.run("init", *INIT[case]).returncode == 0
    assert project.report()["evaluations"][0]["metrics"]["accuracy"]["value"] == 0.75


def test_a_quiet_night_warns_of_stale_predictions(project):
    project.table(y_true="ab", y_pred="ab")
    project.configure(history="history").build(record=True)
    assert "identical to that of the last run" in project.run("build", "--record", "--quiet", "--format", "json").stderr
