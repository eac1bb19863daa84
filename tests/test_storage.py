"""Drafts that a killed build leaves behind."""

import os
import subprocess
import sys

from marksheet import storage

PAUSED_WRITER = """
import os, pathlib, sys
from marksheet.storage import replace_files

def pause(descriptor):
    print(flush=True)
    input()

os.fsync = pause
replace_files({pathlib.Path(sys.argv[1]): b"theirs"})
"""


def paused_writer(path):
    command = [sys.executable, "-c", PAUSED_WRITER, path]
    writer = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    writer.stdout.readline()
    return writer


def test_only_a_killed_builds_drafts_are_removed(project):
    project.table(y_true="ab", y_pred="ab")
    out = project.write("reports/.marksheet-notes.tmp", "mine").parent
    with paused_writer(out / "running.md") as running, paused_writer(out / "killed.md") as killed:
        killed.kill()
        killed.wait()
        assert len(list(out.iterdir())) == 3
        project.configure().build()
        running.communicate(b"\n")
    assert running.returncode == 0
    assert {path.name for path in out.iterdir()} == {".marksheet-notes.tmp", "report.json", "running.md"}


def test_without_locks_only_old_drafts_are_removed(project, monkeypatch):
    monkeypatch.setattr(storage, "_lock", lambda file, wait: False)
    old, new = (project.write(f".marksheet-{digit * 12}.tmp", "") for digit in "01")
    os.utime(old, (0, 0))
    storage.replace_files({project.folder / "a": b"a"})
    assert set(project.folder.iterdir()) == {new, project.folder / "a"}


def test_a_draft_removed_just_before_its_lock_is_written_again(tmp_path, monkeypatch):
    lock = storage._lock

    def after_another_builds_sweep(file, wait):
        monkeypatch.undo()
        storage._remove_abandoned_drafts(tmp_path)
        assert not list(tmp_path.iterdir())
        return lock(file, wait)

    monkeypatch.setattr(storage, "_lock", after_another_builds_sweep)
    storage.replace_files({tmp_path / "a": b"a"})
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"a"]
