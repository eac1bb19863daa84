"""Stand-ins for the runners of GitHub and GitLab. They run the recipes' own shell steps, in real git repositories."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

import yaml

from helpers import ROOT

ARTIFACT = "https://example.com/artifacts/1"
AUTHOR = {f"GIT_{who}_{what}": "a@example.com" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}
# It installs nothing, as Marksheet is here already. Like a Python that was moved, it may not find its library.
PYTHON = """#!/usr/bin/env bash
[[ ${LD_LIBRARY_PATH:-} == %(library)s* ]] || { echo "cannot open libpython" >&2; exit 127; }
case "$*" in
  *"-m venv "*) echo "new environment"; mkdir -p "${!#}/bin" && cp "$0" "${!#}/bin/python" ;;
  *"-m pip install "*"--constraint "*) all=$*; rest=${all#*--constraint }; grep -q '^numpy==' "${rest%% *}" ;;
  *) exec %(python)s "$@" ;;
esac
"""


def shell(script, folder, **environment):
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script]
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"} | environment
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False)


def git(folder, script):
    run = shell(script, folder, **AUTHOR)
    assert run.returncode == 0, run.stderr
    return run.stdout.strip()


def stand_in_python(prefix, needs_library):
    path = prefix / "bin/python"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(PYTHON % {"library": prefix / "lib" if needs_library else "", "python": sys.executable})
    path.chmod(0o755)
    return path


@dataclass
class GitHubJob:
    folder: Path
    service: object
    origin: Path | None = None
    ref: str = "main"  # what the event checks out
    event: dict | None = None
    token: str = "ghs_workflow"
    matrix: dict | None = None
    artifacts: dict = field(default_factory=dict)  # the run's, by name
    caches: dict = field(default_factory=dict)  # the repository's, by key
    can_upload: bool = True
    log: str = ""
    failed: list = field(default_factory=list)  # the names of the steps
    outputs: dict = field(default_factory=dict)  # Marksheet's

    def __post_init__(self):
        self.temporary = Path(mkdtemp(dir=self.folder))
        self.workspace = Path(mkdtemp(dir=self.folder))
        self.summary = self.temporary / "summary"

    def workflow(self, path, **inputs):
        """Runs the workflow's first job."""
        workflow = yaml.safe_load(path.read_text())
        job = next(iter(workflow["jobs"].values()))
        self._steps(job["steps"], {f"inputs.{key}": value for key, value in inputs.items()}, workflow.get("env", {}))
        return self

    def action(self, folder=ROOT, **inputs):
        action = yaml.safe_load((folder / "action.yml").read_text())
        defaults = {name: self._expand(each["default"], {}) for name, each in action["inputs"].items()}
        context = {f"inputs.{name}": value for name, value in (defaults | inputs).items()}
        self._steps(action["runs"]["steps"], context, {"GITHUB_ACTION_PATH": str(folder)})
        self.outputs = {name: self._expand(each["value"], context) for name, each in action.get("outputs", {}).items()}
        return self

    def _steps(self, steps, context, environment):
        for step in steps:
            condition = str(step.get("if", "true")).removeprefix("${{").removesuffix("}}")
            if (self.failed and "cancelled()" not in condition) or not self._value(condition, context):
                continue
            given = {key: self._expand(value, context) for key, value in step.get("with", step.get("env", {})).items()}
            outputs = self._use(step["uses"], given) if "uses" in step else self._run(step, environment | given)
            context[f"steps.{step.get('id')}.outcome"] = "failure" if outputs is None else "success"
            context |= {f"steps.{step.get('id')}.outputs.{key}": value for key, value in (outputs or {}).items()}
            if outputs is None and not step.get("continue-on-error"):
                self.failed.append(step.get("id") or step["name"])

    def _run(self, step, environment):
        if step.get("id") == "pango":
            return {}
        output = self.temporary / "output"
        output.write_text("")
        of_the_service = self.service.github(self.temporary, event=self.event)
        del of_the_service["GITHUB_TOKEN"]
        files = {"RUNNER_TEMP": self.temporary, "GITHUB_OUTPUT": output, "GITHUB_STEP_SUMMARY": self.summary}
        names = {"GITHUB_JOB": "evaluate", "GITHUB_WORKFLOW": "Marksheet"}
        folder = self.workspace / step.get("working-directory", ".")
        run = shell(step["run"], folder, **of_the_service, **files, **names, **environment)
        self.log += run.stdout + run.stderr
        return None if run.returncode else dict(line.split("=", 1) for line in output.read_text().splitlines())

    def _use(self, action, given):
        match action.partition("@")[0]:
            case "actions/checkout":
                folder = self.workspace / given.get("path", ".")
                folder.mkdir(exist_ok=True)
                fetch = f"git fetch -q --depth {given.get('fetch-depth', 1)} origin {given.get('ref') or self.ref}"
                git(
                    folder,
                    f"git init -q; git remote add origin file://{self.origin}; {fetch}; git checkout -q FETCH_HEAD",
                )
            case "actions/setup-python":
                return {"python-path": str(stand_in_python(self.temporary / "python", needs_library=True))}
            case "actions/cache/save":
                self.caches[given["key"]] = shutil.copytree(given["path"], Path(mkdtemp(dir=self.folder)) / "cache")
            case "actions/cache/restore" if given["key"] in self.caches:
                shutil.copytree(self.caches[given["key"]], given["path"], dirs_exist_ok=True)
                return {"cache-hit": "true"}
            case "actions/cache/restore":
                return {}
            case "actions/upload-artifact":
                return self._upload(Path(given["path"]), given)
            case "actions/download-artifact":
                for name in filter(lambda name: Path(name).match(given["pattern"]), self.artifacts):
                    shutil.copytree(self.artifacts[name], given["path"], dirs_exist_ok=True)
            case ours:
                self.action(ROOT / ours.removeprefix("acme/marksheet").lstrip("/"), **given)
        return {}

    def _upload(self, path, given):
        if not path.exists():
            return {}
        name = path.name if given.get("archive") == "false" else given["name"]
        if not self.can_upload or name in self.artifacts:
            return None
        self.artifacts[name] = path
        return {"artifact-url": ARTIFACT}

    def _expand(self, text, context):
        def as_text(value):
            return str(value).lower() if isinstance(value, bool) else str(value)

        return re.sub(r"\${{(.*?)}}", lambda found: as_text(self._value(found[1], context)), as_text(text))

    def _value(self, expression, context):
        """The expressions that the recipes use are Python's, but for their operators."""
        known = context | {"github.token": self.token, "runner.temp": str(self.temporary)}
        code = re.sub(r"(?<!['\w/-])[a-z]+(\.[\w-]+)+", lambda name: repr(known.get(name[0], "")), expression)
        code = code.replace("&&", "and").replace("||", "or").replace("!cancelled()", "True")
        functions = {"toJSON": lambda value: json.dumps(value, indent=2), "hashFiles": self._hash_files}
        return eval(code.strip(), {"true": True, "false": False, "matrix": self.matrix, **functions})

    def _hash_files(self, name):
        return "hash" if (self.workspace / name).exists() else ""


def _extended(jobs, name):
    job = jobs[name]
    base = _extended(jobs, job["extends"]) if "extends" in job else {}
    return base | job | {"variables": base.get("variables", {}) | job.get("variables", {})}


def _expanded(variables, known):
    """GitLab fills in each $NAME, with nothing if it is unknown, unless the variable says not to."""
    given = {name: each if isinstance(each, dict) else {"value": each} for name, each in variables.items()}
    return {
        name: re.sub(r"\$(\w+)", lambda found: known.get(found[1], ""), each["value"])
        if each.get("expand", True)
        else each["value"]
        for name, each in given.items()
    }


def gitlab_job(name, folder, service, origin, ref="main", **variables):
    """The job's process, and its checkout."""
    workspace, tools = Path(mkdtemp(dir=folder)), Path(mkdtemp(dir=folder))
    fetch = f"git fetch -q --depth 1 origin {ref}"
    git(workspace, f"git init -q; git remote add origin file://{origin}; {fetch}; git checkout -q FETCH_HEAD")
    (included,) = yaml.safe_load((workspace / ".gitlab-ci.yml").read_text())["include"]
    jobs = yaml.safe_load((workspace / included["local"]).read_text())
    job = _extended(jobs, name)
    environment = {
        "PATH": f"{stand_in_python(tools, needs_library=False).parent}{os.pathsep}{os.environ['PATH']}",
        "TMPDIR": str(tools),
        "CI_JOB_URL": "https://example.com/jobs/1",
        "CI_SERVER_PROTOCOL": "http",
        "CI_SERVER_FQDN": service.url.removeprefix("http://"),
        "CI_PROJECT_PATH": "acme/model",
        "CI_PROJECT_DIR": str(workspace),
        "GITLAB_USER_EMAIL": "a@example.com",
        # The address with the token leads to the local repository.
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.file://{origin}.insteadOf",
        "GIT_CONFIG_VALUE_0": f"{service.url.replace('//', '//oauth2:glpat-push@')}/acme/model.git",
    }
    script = "\n".join([*job["before_script"], *job["script"]])
    run = shell(
        script, workspace, **environment | _expanded(job["variables"], environment) | service.gitlab() | variables
    )
    kept = [*job["artifacts"]["paths"], job["artifacts"]["reports"]["junit"]]
    assert run.returncode == 2 or all((workspace / path).exists() for path in kept), run.stderr
    return run
