"""Questions at a prompt and as flags, and what is written and shown."""

import json
import os
import subprocess

import numpy as np
import pandas as pd
import pytest

from helpers import COMMAND, HOSTILE
from starting import IDS, MAIL, P1, PETS, REGION, SAID, SAID3, TRUE, TRUE3, command, refusal, suggested


@pytest.fixture
def unusual(project):
    project.table(text=IDS, machine=PETS[SAID3], human=PETS[TRUE3])


def on_a_terminal(typed):
    ours, theirs = os.openpty()
    os.write(ours, typed)
    run = subprocess.run(
        [*COMMAND, "init", "p.csv"], stdin=theirs, stdout=theirs, stderr=theirs, check=False, timeout=60
    )
    os.set_blocking(ours, False)
    shown = os.read(ours, 100_000).decode()
    os.close(ours)
    os.close(theirs)
    return run.returncode, shown


def test_a_terminal_is_prompted_until_it_answers(project, unusual):
    status, shown = on_a_terminal(b"\n9\n2\n1\n")
    assert status == 0
    assert "1. human: 'cat', 'dog', 'fox'" in shown
    assert shown.count("Type a number from 1 to 3") == 3
    assert "columns   actual 'machine', predicted 'human'" in shown
    assert project.report()["evaluations"][0]["metrics"]["accuracy"]["value"] == 0.75


def test_nothing_is_written_if_the_terminal_gives_no_answer(project, unusual):
    status, shown = on_a_terminal(b"\x04")
    assert (status, "not answered" in shown, project.config.exists()) == (2, True, False)


def test_without_a_terminal_one_command_answers_every_question(project, unusual):
    run = project.run("init", "p.csv", input="1\n1\n")
    assert (run.returncode, project.config.exists()) == (2, False)
    assert suggested(run.stderr) == ["init", "p.csv", "--actual", "human", "--predicted", "machine"]


def test_it_ends_with_what_it_read(project, capsys):
    project.table(y_true=[*PETS[TRUE3], ""], y_pred=[*PETS[SAID3][:-1], "", "cat"])
    command("init", "p.csv")
    assert capsys.readouterr().out.splitlines() == [
        "Read 'p':",
        "  columns   actual 'y_true', predicted 'y_pred'",
        "  rows      40 (1 with no valid prediction, 1 more with no label)",
        "  classes   3: 'cat', 'dog', 'fox'",
        "  accuracy  75.0%",
        "Wrote report.yaml. Next: marksheet build",
    ]


def test_a_config_that_does_not_build_is_written_with_the_reason(project):
    project.table("truth.csv", label=TRUE)
    project.table(pred=SAID[1:])
    assert "needs one thing from you" in refusal("init", "p.csv", "truth.csv")
    written = project.config.read_text()
    assert "# This does not build yet" in written
    assert "never overwritten" in refusal("init", "p.csv")
    assert project.config.read_text() == written


@pytest.mark.parametrize(
    "text",
    [*HOSTILE[:6], "a: b # c", "x\ntitle: y", "x\u2028y\x85z\x7f", "back\\slash", 'a "b"', "*a", "it's", "--out"],
)
def test_users_text_stays_text_in_the_command_and_the_config(project, init_after, text):
    label = text.replace("\n", " ")
    labels, name = np.array([label, "other"]), f"p{text.replace('/', '')[:40]}.jsonl"
    columns = {f"{text} gold": labels[TRUE], "pred": labels[SAID], f"{text} x": REGION, "score": 1 - P1}
    project.write(name, pd.DataFrame(columns).to_json(orient="records", lines=True))
    started = init_after("holds the actual class", name)
    assert (started.values(), started.keys["positive"]) == ([0.75], label)
    assert started.keys.keys() == {"unit", "labels", "positive", "columns", "evaluations"}
    assert "north" in json.dumps(started.uncomment("slices")["slices"])


def accuracy(project, stem="p"):
    report = json.loads((project.folder / "reports" / f"{stem}.json").read_bytes())
    return report["evaluations"][0]["metrics"]["accuracy"]["value"]


def test_build_prints_the_command_that_would_work(project, unusual):
    command(*suggested(refusal("build", "p.csv")), "--format", "json")
    assert accuracy(project) == 0.75


def test_build_takes_a_truth_file(project):
    project.table("t.csv", key=IDS, kind=MAIL[TRUE], part=["a"] * 40)
    project.table(key=IDS[::-1], kind=MAIL[SAID][::-1])
    flags = "--truth t.csv --id key --actual kind --predicted kind --only part=a --format json"
    command("build", "p.csv", *flags.split())
    assert accuracy(project) == 0.75


def test_build_takes_flags_for_standard_input(project, unusual):
    text = (project.folder / "p.csv").read_text()
    assert "marksheet build - --actual COLUMN" in project.run("build", "-", input=text).stderr
    project.run("build", "-", "--actual", "human", "--predicted", "machine", "--format", "json", input=text)
    assert accuracy(project, "stdin") == 0.75


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("report.yaml --actual human", "Put their keys in report.yaml"),
        ("p.csv --actual humna --predicted machine", "'human'"),
        ("p.csv --only region", "--only takes COLUMN=VALUE"),
        ("p.csv --actual human --predicted machine --set colour=red", "colour"),
        ("p.csv --matrix rows", "actual_in_rows"),
        ("p.csv --input-format xml", "parquet"),
    ],
)
def test_a_wrong_flag_is_named(project, unusual, arguments, words):
    project.configure()
    assert words in refusal("build", *arguments.split())


@pytest.mark.parametrize("verb", ["", "build", "init", "comment", "relay", "schema"])
@pytest.mark.slow
def test_help_is_complete_at_80_columns(project, verb):
    shown = project.run(*verb.split(), "--help", env=os.environ | {"COLUMNS": "80"}).stdout
    assert max(map(len, shown.splitlines())) <= 80
    assert not any(
        line.rstrip().endswith(("…", "..."))
        for line in shown.splitlines()
        if "FILE" not in line and "Usage" not in line
    )
