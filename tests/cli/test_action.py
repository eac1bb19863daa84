import subprocess

import pytest
import yaml

from fake_services import Fault
from helpers import ROOT, Project, tool
from runners import ARTIFACT, GitHubJob

pytestmark = pytest.mark.slow

GATED = {"gates": [{"metric": "accuracy", "min": 0.6}]}


def job_with(tmp_path, service, said="ab" * 20, actual="ab" * 20, **options):
    job = GitHubJob(tmp_path, service, **options)
    project = Project(job.workspace).configure(**GATED)
    project.table(y_true=actual, y_pred=said)
    return job, project


def test_it_publishes_before_it_fails_and_takes_inputs_as_text(tmp_path, service):
    job, project = job_with(tmp_path, service)
    odd = "it's $(touch pwned) `x`.csv"
    project.table(odd, y_true="ab" * 20, y_pred="aa" * 20)
    project.write("yaml.py", "raise SystemExit('a module of the job')")
    job.action(predictions=f"p={odd}\n")
    assert (job.failed, job.outputs["passed"], job.outputs["outcome"]) == (["verdict"], "false", "failed")
    assert [path.suffix for path in job.artifacts.values()] == [".html"]
    for text in (*service.texts, job.summary.read_text(encoding="utf-8")):
        assert "Fails its one requirement" in text
        assert ARTIFACT in text
    assert not (project.folder / "pwned").exists()
    assert GitHubJob(tmp_path, service).action(config="missing.yaml").failed == ["build"]


def test_a_label_with_no_font_costs_only_the_pdf(tmp_path, service):
    labels = ["a", "\U0010fffd"] * 20
    job, _ = job_with(tmp_path, service, labels, labels)
    assert (job.action().failed, job.outputs["passed"]) == ([], "true")
    job, _ = job_with(tmp_path, service, labels, labels)
    assert (job.action(pdf="true").failed, job.outputs["passed"], len(job.artifacts)) == (["verdict"], "true", 1)
    assert "No requirement failed, but the PDF" in job.log
    assert "Meets its one requirement" in service.texts[0]


def test_the_pdf_is_uploaded_when_asked_for(tmp_path, service):
    job, _ = job_with(tmp_path, service)
    assert (job.action(pdf="true").failed, [path.suffix for path in job.artifacts.values()]) == ([], [".html", ".pdf"])


def test_a_failed_upload_or_comment_does_not_lose_the_verdict(tmp_path, service):
    job, _ = job_with(tmp_path, service, can_upload=False)
    assert (job.action().failed, job.outputs["passed"]) == ([], "true")
    assert "Meets its one requirement" in service.texts[0]
    assert "Open the full report" not in service.texts[0]
    service.faults = [Fault("GET", 404)]
    job, _ = job_with(tmp_path, service, said="aa" * 20)
    assert job.action().failed == ["publish", "verdict"]


def test_each_report_of_a_run_has_its_own_artifact_and_comment(tmp_path, service):
    artifacts = {}
    names = [("a/b", None), ("a.b", None), ("退款", None), ("账单", None), ("", {"model": "x"}), ("", {"model": "y"})]
    for name, matrix in names:
        job, _ = job_with(tmp_path, service, artifacts=artifacts, matrix=matrix)
        job.action(name=name)
    assert len(artifacts) == 6
    assert [text.partition("\n")[0] for text in service.texts][3:] == [
        "`账单`",
        '`{ "model": "x" }`',
        '`{ "model": "y" }`',
    ]


@pytest.mark.parametrize("folder", [ROOT, ROOT / "actions/relay"])
def test_the_scripts_pass_shellcheck_and_hold_no_expression(folder):
    steps = yaml.safe_load((folder / "action.yml").read_text())["runs"]["steps"]
    for script in [*(step.get("run", "") for step in steps), (ROOT / "actions/install.sh").read_text()]:
        assert "${{" not in script
        checked = subprocess.run([tool("shellcheck"), "--shell=bash", "-"], input=script, text=True, check=False)
        assert checked.returncode == 0
