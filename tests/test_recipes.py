"""The action and the CI recipes in examples/ci."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from helpers import ROOT, tool

RECIPES = ROOT / "examples/ci"
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
ARTIFACT = "https://example.com/artifacts/1"


def shell(script, folder, **environment):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script]
    return subprocess.run(
        command, cwd=folder, env={"PATH": path} | environment, capture_output=True, text=True, check=False
    )


def run_action(project, github, **inputs):
    """Run the action's steps as a runner would. Returns the id of the step that failed, and the file uploaded."""
    temporary = project.folder / "runner"
    shutil.rmtree(temporary, ignore_errors=True)
    temporary.mkdir()
    (temporary / "marksheet").symlink_to(sys.prefix)
    context = {f"inputs.{name}": each["default"] for name, each in ACTION["inputs"].items()}
    context |= {f"inputs.{name}": value for name, value in {"token": "ghs_workflow", **inputs}.items()}
    context |= {"steps.upload.outputs.artifact-url": ARTIFACT, "steps.python.outputs.python-path": sys.executable}

    def expand(text):
        return re.sub(
            r"\${{ (.*?) }}", lambda found: next(filter(None, map(context.get, found[1].split(" || "))), ""), text
        )

    uploaded = None
    for step in ACTION["runs"]["steps"]:
        if step["id"] == "upload":
            uploaded = Path(expand(step["with"]["path"]))
        if "run" in step:
            output = project.write("runner/output", "")
            environment = github.environment(project.folder) | {
                key: expand(value) for key, value in step["env"].items()
            }
            files = {"RUNNER_TEMP": temporary, "GITHUB_OUTPUT": output, "GITHUB_STEP_SUMMARY": temporary / "summary"}
            if shell(step["run"], project.folder, **environment, **files).returncode:
                return step["id"], uploaded
            lines = (line.partition("=") for line in output.read_text().splitlines())
            context |= {f"steps.{step['id']}.outputs.{key}": value for key, _, value in lines}
    return None, uploaded


def test_the_action_publishes_before_it_fails_and_takes_inputs_as_text(project, github):
    shutil.copy(RECIPES / "pull-request.yaml", project.config)
    project.table("predictions.csv", y_true="ab" * 20, y_pred="ab" * 20)
    assert run_action(project, github)[0] is None
    assert "skipped" in github.comments[0]["body"]

    project.table("baseline/predictions.csv", y_true="ab" * 20, y_pred="ab" * 20)
    odd = "it's $(touch pwned) `x`.csv"
    project.table(odd, y_true="ab" * 20, y_pred="aa" * 20)
    failed, uploaded = run_action(project, github, predictions=f"candidate={odd}\n")
    assert (failed, uploaded.name, uploaded.exists(), len(github.comments)) == ("verdict", "report.html", True, 1)
    for text in (github.comments[0]["body"], (project.folder / "runner/summary").read_text(encoding="utf-8")):
        assert "less accurate" in text
        assert ARTIFACT in text
    assert not (project.folder / "pwned").exists()
    assert run_action(project, github, config="missing.yaml") == ("build", None)


def test_the_actions_scripts_pass_shellcheck_and_hold_no_expression():
    for step in ACTION["runs"]["steps"]:
        assert "${{" not in step.get("run", "")
        checked = subprocess.run(
            [tool("shellcheck"), "--shell=bash", "-"], input=step.get("run", ""), text=True, check=False
        )
        assert checked.returncode == 0


@pytest.mark.parametrize("name", ["github-pull-request.yml", "github-nightly.yml"])
def test_the_workflows_pass_actionlint(project, name):
    # With the action in the same repository, actionlint checks its inputs too.
    project.write("action.yml", (ROOT / "action.yml").read_text())
    project.write(f".github/workflows/{name}", (RECIPES / name).read_text().replace("OWNER/marksheet@main", "./"))
    run = shell(f"git init --quiet && {tool('actionlint')}", project.folder)
    assert (run.returncode, run.stdout) == (0, "")


def test_the_nightly_workflow_keeps_the_history_on_a_branch(project):
    steps = yaml.safe_load((RECIPES / "github-nightly.yml").read_text())["jobs"]["report"]["steps"]
    shutil.copy(RECIPES / "nightly.yaml", project.config)
    project.table("predictions.csv", y_true="abab", y_pred="abba")
    commit = "git init --quiet && git add . && git -c user.name=A -c user.email=a@example.com commit --quiet -m start"
    assert shell(commit, project.folder).returncode == 0
    for night in ("first", "second"):
        lines = [
            f"git clone --quiet . {night}",
            f"cd {night}",
            steps[1]["run"],
            "marksheet build --record --format json",
        ]
        run = shell("\n".join([*lines, "cd history", steps[-1]["run"]]), project.folder)
        assert run.returncode == 0, run.stderr
    files = shell("git ls-tree -r --name-only marksheet-history", project.folder).stdout
    assert (files.count("run.json"), files.count("reference/run.json"), "report.yaml" in files) == (2, 1, False)


def test_the_gitlab_jobs_keep_their_reports_when_a_gate_fails():
    jobs = yaml.safe_load((RECIPES / "gitlab-ci.yml").read_text())
    artifacts = jobs.pop(".marksheet")["artifacts"]
    assert (artifacts["when"], artifacts["reports"]) == ("always", {"junit": "reports/report.xml"})
    for job in jobs.values():
        assert subprocess.run(["bash", "-n"], input="\n".join(job["script"]), text=True, check=False).returncode == 0


def test_the_systemd_units_verify(project):
    for name in ("marksheet.service", "marksheet.timer"):
        project.write(name, (RECIPES / name).read_text().replace("/opt/marksheet", sys.prefix))
    run = shell(f"{tool('systemd-analyze')} verify ./marksheet.service ./marksheet.timer", project.folder)
    assert run.returncode == 0
    assert "marksheet" not in run.stderr
