"""Real processes that race, die and run out of disk."""

import resource
import signal
import subprocess
import sys

import pytest

from helpers import COMMAND

pytestmark = pytest.mark.slow

RECORD = ["build", "--record", "--quiet", "--format", "json"]
# Kills the process just before its nth step that changes the history.
KILLER = """
import os, signal, sys
from marksheet.cli.app import main

left = int(sys.argv.pop(1))

def count_down(event, arguments):
    global left
    writes = event in ("os.rename", "os.mkdir") or (event == "open" and "x" in str(arguments[1]))
    if writes and "history" in str(arguments[0]).split(os.sep):
        left -= 1
        if not left:
            os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(count_down)
main()
"""


@pytest.fixture
def nightly(project):
    project.table(y_true="abab", y_pred="abba")
    return project.configure(history="history", gates=[{"metric": "accuracy", "max_drop": 0}])


def state(project):
    report = project.report(date="2100-01-01")
    assert (report["damaged_runs"], report["evaluations"][0]["gates"][0]["status"]) == ([], "passed")
    index = (project.folder / "history/index.html").read_text(encoding="utf-8")
    assert index.rstrip().endswith("</html>")
    return report["evaluations"][0]["trend"]["runs"], index.count("/report.json")


def test_builds_at_once_all_land(nightly):
    builds = [subprocess.Popen([*COMMAND, *RECORD, "--date", "2026-01-01"], cwd=nightly.folder) for _ in range(4)]
    assert [build.wait(180) for build in builds] == [0] * 4
    assert state(nightly) == (4, 4)
    assert len(list(nightly.folder.glob("history/*/*-reference"))) == 1


def test_a_kill_at_any_step_leaves_the_history_whole(nightly, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("TMPDIR", str(tmp_path_factory.mktemp("left-by-the-killed")))
    nightly.build(record=True)
    for step in range(1, 30):
        run = subprocess.run([sys.executable, "-c", KILLER, str(step), *RECORD], cwd=nightly.folder, check=False)
        runs, listed = state(nightly)
        if run.returncode != -signal.SIGKILL:
            break
    assert (run.returncode, step > 7, listed) == (0, True, runs)
    assert not list(nightly.folder.glob("history/*/.draft"))


def test_a_full_disk_leaves_the_history_whole(nightly):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    nightly.build(record=True)
    run = nightly.run(*RECORD, preexec_fn=fill_disk)
    assert run.returncode == 2
    assert "cannot be recorded" in run.stderr
    assert state(nightly) == (1, 1)
