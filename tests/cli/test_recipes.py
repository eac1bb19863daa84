"""What `init --ci` writes, run as each service would run it. The model is a file with its number of mistakes."""

import shutil
import sys
import tomllib

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from fake_services import pull_request_event, run_of_a_fork
from helpers import ROOT, Project, tool
from runners import GitHubJob, git, gitlab_job, shell

pytestmark = pytest.mark.slow

SOURCE = "https://github.com/acme/marksheet.git@v1"
PREDICT = """echo "token: ${GITHUB_TOKEN:-}${GITLAB_TOKEN:-}${HISTORY_TOKEN:-}."
awk -v wrong="$(cat mistakes)" 'BEGIN {
  print "id,y_true,y_pred"
  for (n = 0; n < 1000; n++) print n "," n % 2 "," (n + (n < wrong)) % 2
}' >predictions.csv
"""


class Repository(Project):
    """Its main branch has a model, and the branch `adopt` adds Marksheet."""

    def __init__(self, folder, service):
        super().__init__(folder)
        self.write("predict.sh", PREDICT)
        git(folder, "git init -q -b main; git config receive.advertisePushOptions true")
        self.commit(mistakes=200)
        git(folder, "git switch -qc adopt")
        run = self.run("init", "--ci", service, "--predict", "script=predict.sh; bash $script", "--source", SOURCE)
        assert run.returncode == 0, run.stderr
        self.commit(mistakes=200)

    def commit(self, mistakes, name="mistakes"):
        self.write(name, str(mistakes))
        return git(self.folder, "git add .; git commit -q --allow-empty -m work; git rev-parse HEAD")

    def adopted(self):
        # A branch whose name only ends like the history's is not the history.
        git(self.folder, "git switch -q main; git merge -q adopt; git branch x/marksheet-history")
        return self

    def branch(self, name, mistakes, file="mistakes"):
        git(self.folder, f"git switch -qc {name} main")
        commit = self.commit(mistakes, file)
        git(self.folder, "git switch -q main")
        return commit

    def merged(self, branch):
        """The commit that a service makes to test a pull request."""
        return git(self.folder, f"git switch -qd main; git merge -q --no-ff -m merge {branch}; git rev-parse HEAD")

    def commit_of(self, ref):
        return git(self.folder, f"git rev-parse {ref}")

    def recorded(self):
        files = git(self.folder, "git ls-tree -r --name-only marksheet-history").splitlines()
        assert "marksheet.yaml" not in files
        return ["reference" in name for name in files if name.endswith("run.json")]


@pytest.fixture
def github(tmp_path, service):
    repository = Repository(tmp_path / "origin", "github")

    def run(name, inputs=None, **options):
        workflow = tmp_path / "workflow.yml"
        workflow.write_text(git(repository.folder, f"git show adopt:.github/workflows/marksheet-{name}.yml"))
        return GitHubJob(tmp_path, service, repository.folder, **options).workflow(workflow, **inputs or {})

    return repository, run


@pytest.fixture
def gitlab(tmp_path, service):
    repository = Repository(tmp_path / "origin", "gitlab")

    def run(name, ref="main", **variables):
        return gitlab_job(f"marksheet-{name}", tmp_path, service, repository.folder, ref, **variables)

    return repository, run


def test_github_a_first_pull_request_is_no_pass_and_no_failure(github, service):
    repository, run = github
    job = run("pull-request", ref=repository.merged("adopt"))
    assert (job.failed, job.outputs["passed"], job.outputs["outcome"]) == ([], "false", "none")
    assert "::warning title=Not checked::" in job.log
    assert "The requirements were not checked" in service.texts[0]


def test_github_a_stale_branch_is_judged_by_its_merge_and_a_regression_fails(github, service):
    repository, run = github
    stale = pull_request_event(base_commit=repository.adopted().commit_of("main"))
    repository.branch("stale", 0, file="notes")
    repository.commit(mistakes=100)
    repository.branch("worse", 150)
    job = run("pull-request", ref=repository.merged("stale"), event=stale)
    assert (job.failed, job.outputs["passed"]) == ([], "true")
    assert "Meets both requirements" in service.texts[0]
    # Against the event's older base, 150 mistakes would be a gain.
    assert run("pull-request", ref=repository.merged("worse"), event=stale).failed == ["verdict"]
    (text,) = service.texts
    assert "Fails 2 of 2 requirements" in text


def test_github_a_fork_gets_its_comment_from_a_second_workflow(github, service):
    repository, run = github
    commit = repository.adopted().branch("fork", 300)
    event = pull_request_event("eve/model")
    job = run("pull-request", ref=repository.merged("fork"), event=event, token="ghs_readonly")
    assert (job.failed, service.comments, job.log.count("token: .")) == (["verdict"], [], 2)
    relay = run("forks", event=run_of_a_fork(service, commit), artifacts=job.artifacts)
    assert (relay.failed, list(relay.workspace.iterdir())) == ([], [])
    (text,) = service.texts
    assert "> ### ❌ Fails 2 of 2 requirements" in text


def test_github_three_nights_and_a_new_reference(github):
    repository, run = github
    repository.adopted()
    outcomes = []
    for mistakes, accept in ((200, ""), (198, ""), (300, ""), (300, True)):
        repository.commit(mistakes)
        job = run("nightly", {"accept": accept}, event={})
        outcomes.append((job.outputs["outcome"], job.failed))
    assert outcomes == [("none", []), ("passed", []), ("failed", ["verdict"]), ("none", [])]
    assert repository.recorded() == [True, False, False, True]


def test_gitlab_a_first_merge_request_is_no_pass_and_no_failure(gitlab, service):
    repository, run = gitlab
    job = run("merge-request", "adopt", CI_MERGE_REQUEST_DIFF_BASE_SHA=repository.commit_of("main"))
    recipe = yaml.safe_load((repository.folder / ".gitlab/marksheet.yml").read_text())[".marksheet"]
    assert job.returncode == recipe["allow_failure"]["exit_codes"] == 3
    assert recipe["variables"]["MARKSHEET_URL"] == "https://github.com/acme/marksheet@v1"
    assert "The requirements were not checked" in service.texts[0]


def test_gitlab_a_stale_branch_is_not_blamed_and_a_regression_fails(gitlab, service):
    repository, run = gitlab
    base = {"CI_MERGE_REQUEST_DIFF_BASE_SHA": repository.adopted().commit_of("main")}
    repository.branch("stale", 0, file="notes")
    tip = repository.commit(mistakes=100)
    repository.branch("worse", 150)
    job = run("merge-request", "stale", **base, CI_MERGE_REQUEST_TARGET_BRANCH_SHA="")
    assert (job.returncode, job.stdout.count("token: .")) == (0, 2)
    assert "Meets both requirements" in service.texts[0]
    job = run("merge-request", repository.merged("worse"), **base, CI_MERGE_REQUEST_TARGET_BRANCH_SHA=tip)
    (text,) = service.texts
    assert (job.returncode, "Fails 2 of 2" in text, "jobs/1/artifacts/file/reports/marksheet.html" in text) == (
        1,
        True,
        True,
    )


def test_gitlab_a_fork_keeps_its_verdict_without_a_token(gitlab, service):
    repository, run = gitlab
    repository.adopted().branch("fork", 300)
    job = run("merge-request", "fork", CI_MERGE_REQUEST_DIFF_BASE_SHA=repository.commit_of("main"), GITLAB_TOKEN="")
    assert (job.returncode, service.calls) == (1, [])


def test_gitlab_three_nights_and_a_new_reference(gitlab):
    repository, run = gitlab
    repository.adopted()
    statuses = []
    for mistakes, job in ((200, "nightly"), (198, "nightly"), (300, "nightly"), (300, "accept")):
        repository.commit(mistakes)
        statuses.append(run(job, HISTORY_TOKEN="glpat-push").returncode)
    assert statuses == [3, 0, 1, 3]
    assert repository.recorded() == [True, False, False, True]


def test_the_workflows_pass_actionlint(project):
    project.run("init", "--ci", "github", "--source", SOURCE)
    # With the actions in the same repository, actionlint checks their inputs too.
    shutil.copy(ROOT / "action.yml", project.folder)
    shutil.copytree(ROOT / "actions", project.folder / "actions")
    workflows = list(project.folder.glob(".github/workflows/*"))
    for path in workflows:
        path.write_text(
            path.read_text().replace("acme/marksheet/", "./").replace("acme/marksheet", "./").replace("@v1", "")
        )
    run = shell(f"git init --quiet && {tool('actionlint')}", project.folder)
    assert (len(workflows), run.returncode, run.stdout) == (3, 0, "")


def test_init_takes_the_settings_of_the_report_and_overwrites_nothing(project):
    for folder in ("", "marksheet-baseline/"):
        project.table(f"{folder}out/p 1.csv", id=range(40), said=["no", "010"] * 20 if folder else ["no"] * 40)
        project.table(f"{folder}truth.csv", id=range(40), y_true=["no", "010"] * 20)
    project.configure(
        title="Spam: yes or no",
        truth="truth.csv",
        labels={"no": "Ham", "010": "Spam"},
        columns={"predicted": "said", "id": "id"},
        evaluations=[
            {"name": "old", "predictions": "old.csv"},
            {"name": "new", "predictions": {"path": ["out/p*.csv"], "encoding": "cp1252"}, "baseline": "old"},
        ],
    )
    mine = {project.write(".gitlab-ci.yml", "mine: {script: [make]}\n"), project.config}
    before = {path: path.read_bytes() for path in mine}
    run = project.run("init", "--ci", "gitlab", "--source", SOURCE)
    assert "Add this to .gitlab-ci.yml:\ninclude:\n  - local: .gitlab/marksheet.yml" in run.stdout
    assert "'new' is compared with the target branch or the reference run, not 'old'" in run.stdout
    assert {path: path.read_bytes() for path in mine} == before
    assert "Wrote" not in project.run("init", "--ci", "gitlab").stdout
    run = project.run("build", "marksheet.yaml", "--format", "md")
    assert (run.returncode, "Spam: yes or no" in run.stdout, "Fails 2 of 2" in run.stdout) == (1, True, True)


def test_init_refuses_predictions_that_both_branches_would_share(project):
    run = project.configure(predictions="/data/p.csv").run("init", "--ci", "github")
    assert (run.returncode, "not a path inside the repository" in run.stderr) == (2, True)
    assert list(project.folder.iterdir()) == [project.config]


def test_init_takes_a_gate_on_a_drop_and_any_command_but_no_action_from_another_host(project):
    project.configure(gates=[{"metric": "accuracy", "max_drop": 0.01}], slices=["new"])
    run = project.run("init", "--ci", "github", "--source", "https://gitlab.example.com/ml/marksheet")
    assert (run.returncode, "on github.com or" in run.stderr) == (2, True)
    project.run("init", "--ci", "github", "--predict", "true")
    workflow = yaml.safe_load((project.folder / ".github/workflows/marksheet-nightly.yml").read_text())
    assert workflow["env"] == {"PREDICT": "true"}
    project.table("marksheet-baseline/p.csv", y_true="ab" * 9, y_pred="ab" * 9)
    project.table(y_true="ab" * 9, y_pred="aa" * 9, new="xyz" * 6)
    assert project.run("build", "marksheet.yaml", "--format", "md").returncode == 1


def test_without_a_ref_the_workflows_are_pinned_to_this_commit(project):
    project.run("init", "--ci", "github", "--source", "https://github.com/acme/marksheet")
    commit = git(ROOT, "git rev-parse HEAD")
    assert all(f"@{commit}\n" in path.read_text() for path in project.folder.glob(".github/workflows/*"))


def test_a_second_job_takes_its_environment_from_the_cache(tmp_path, service):
    job = GitHubJob(tmp_path, service)
    Project(job.workspace).configure().table(y_true="ab", y_pred="ab")
    for _ in range(2):
        assert not job.action(comment=False).failed
        shutil.rmtree(job.temporary / "marksheet")
    assert (job.log.count("new environment"), len(job.caches)) == (1, 1)


def test_the_constraints_pin_every_dependency_within_its_range():
    lines = (ROOT / "templates/ci/constraints.txt").read_text().splitlines()
    pinned = dict(line.split("==") for line in lines if not line.startswith("#"))
    for each in map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]):
        assert pinned[canonicalize_name(each.name)] in each.specifier


def test_gitlab_does_not_excuse_a_command_that_fails(gitlab):
    _, run = gitlab
    assert run("merge-request", "adopt", PREDICT="exit 3").returncode == 2


def test_one_skipped_gate_is_no_full_pass(project):
    project.table(y_true="ab" * 9, y_pred="ab" * 9)
    project.configure(history="history", gates=[{"metric": "accuracy", "min": 0.9, "max_drop": 0.01}])
    run = project.run("build", "--record", "--strict", "--format", "json")
    (verdict,) = [each for each in run.stdout.split("\n\n") if each.startswith("[?] Inconclusive")]
    assert (run.returncode, "1 of 2 requirements" in verdict, "not checked" in verdict) == (3, True, True)


def test_a_quiet_build_says_when_nothing_was_checked(project):
    project.table(y_true="ab", y_pred="ab")
    project.configure(history="history", gates=[{"metric": "accuracy", "max_drop": 0.01}])
    run = project.run("build", "--record", "--quiet", "--format", "json")
    assert run.stderr == (
        "Not checked: no requirement could be checked. There is no reference run to compare with yet.\n"
    )


def test_the_systemd_units_verify(project):
    for path in (ROOT / "examples/schedules").glob("marksheet.*"):
        project.write(path.name, path.read_text().replace("/opt/marksheet", sys.prefix))
    run = shell(f"{tool('systemd-analyze')} verify ./marksheet.service ./marksheet.timer", project.folder)
    assert run.returncode == 0
    assert "marksheet" not in run.stderr


def test_init_says_nothing_of_workflows_that_it_did_not_write(project):
    first, again = (project.run("init", "--ci", "github", *more).stdout for more in ([], ["--source", SOURCE]))
    assert ["The workflows run" in each for each in (first, again)] == [True, False]
    assert "To apply --source or --predict, delete" in again
