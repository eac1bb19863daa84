"""`marksheet init --ci`: the workflows of a service, and one config for pull requests and nightly builds."""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path, PurePosixPath
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from marksheet.cli.init.yaml_output import flow
from marksheet.config.loading import STANDARD_INPUT, check_config
from marksheet.config.requirements import with_gates
from marksheet.config.schema import Evaluation
from marksheet.config.yaml_text import YamlFile
from marksheet.errors import MarksheetError, quoted
from marksheet.render.templating import render
from marksheet.render.theme import TEMPLATES
from marksheet.storage import write_durably

Service = Literal["github", "gitlab"]
CONFIG = Path("marksheet.yaml")
PREDICT = "make predictions"
_FOLDERS = {"github": Path(".github/workflows"), "gitlab": Path(".gitlab")}
_PIPELINE, _INCLUDE = Path(".gitlab-ci.yml"), "include:\n  - local: .gitlab/marksheet.yml\n"
# The recipes check out the target branch and the history here.
_BASELINE, _HISTORY = "marksheet-baseline", "marksheet-history"
_GATES = [{"metric": "accuracy", "no_clear_drop": True}, {"metric": "recall", "no_clear_drop": True}]
_NOT_SHARED = ("evaluations", "name", "predictions", "gates", "requirements", "output", "history_name")


class Home(NamedTuple):
    """Marksheet's own repository, which the workflows install it from. The recipes hold these placeholders."""

    host: str = "github.com"
    path: str = "OWNER/marksheet"
    ref: str = "main"

    @classmethod
    def find(cls, given: str | None, service: Service) -> "Home":
        """Where it is not given, the one that this copy was installed from. Without a ref, this copy's commit."""
        installed = json.loads(metadata.distribution("marksheet").read_text("direct_url.json") or "{}")
        commit = installed.get("vcs_info", {}).get("commit_id")
        address = given or (f"{installed['url']}@{commit}" if commit else "")
        commit = commit or _commit_of_checkout(installed.get("url", ""))
        pattern = (
            r"(?:git\+)?(?:https|ssh)://(?:[^/@]+@)?([\w.:-]+)/([\w.-]+(?:/[\w.-]+?)+?)(?:\.git)?/?(?:@([\w./-]+))?"
        )
        if found := re.fullmatch(pattern, address, re.ASCII):
            home = cls(found[1], found[2], found[3] or commit or cls().ref)
            # A workflow names an action without its host, so one from elsewhere would be a stranger's of that name.
            if service == "gitlab" or (home.host in (cls().host, _host_of_origin()) and home.path.count("/") == 1):
                return home
        if given:
            where = ", on github.com or on this repository's own server" if service == "github" else ""
            raise MarksheetError(f"--source is {quoted(given)}. Give it as https://HOST/OWNER/marksheet@REF{where}.")
        return cls(ref=commit or cls().ref)


def _git(*arguments: str) -> str:
    """Empty where it fails."""
    if shutil.which("git") is None:
        return ""
    run = subprocess.run(["git", *arguments], capture_output=True, text=True, check=False)
    return "" if run.returncode else run.stdout.strip()


def _commit_of_checkout(url: str) -> str:
    """Of a clone that this copy was installed from."""
    folder = Path(url2pathname(urlsplit(url).path))
    return (
        _git("-C", str(folder), "rev-parse", "HEAD") if url.startswith("file:") and (folder / ".git").exists() else ""
    )


def _host_of_origin() -> str | None:
    found = re.match(r"(?:\w+://)?(?:[^/@]+@)?([\w.-]+)", _git("remote", "get-url", "origin"))
    return found[1] if found else None


def refuse_inner_folder() -> None:
    here = Path.cwd()
    top = next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)
    if top != here:
        raise MarksheetError(f"Workflows belong at the top of the repository. Run this in {top}.")


def write_ci(service: Service, report: Path, predict: str, home: Home) -> Iterator[str]:
    """Yields what to tell the user. The settings are those of `report`, if it exists."""
    recipes = sorted((TEMPLATES / "ci" / service).iterdir())
    files = {_FOLDERS[service] / recipe.name: _filled(recipe, predict, home) for recipe in recipes}
    files[CONFIG], changes = ("", []) if CONFIG.exists() else ci_config(report)
    if service == "gitlab":
        files[_PIPELINE] = _INCLUDE
        files[_FOLDERS[service] / "marksheet-constraints.txt"] = (TEMPLATES / "ci/constraints.txt").read_text(
            encoding="utf-8"
        )
    has_workflows = all((_FOLDERS[service] / recipe.name).exists() for recipe in recipes if recipe.suffix == ".yml")
    for path, text in files.items():
        if path.exists() or path.is_symlink():
            yield f"Left {path} as it is."
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_durably(path, text.encode())
            yield f"Wrote {path}"
    yield from changes
    if service == "gitlab":
        if b".gitlab/marksheet.yml" not in _PIPELINE.read_bytes():
            yield f"Add this to {_PIPELINE}:\n{_INCLUDE.rstrip()}"
        yield "In GitLab, add the schedule, HISTORY_TOKEN and GITLAB_TOKEN that the recipe describes."
    if has_workflows:
        yield f"To apply --source or --predict, delete Marksheet's files in {_FOLDERS[service]}, and run this again."
        return
    if home.ref == Home().ref:
        yield f"The workflows follow Marksheet's branch {home.ref}. To keep them steady, give --source a commit."
    if home.path == Home().path:
        yield f"Before you commit, replace {home.path} in {_FOLDERS[service]} with Marksheet's repository (--source)."
    yield f"The workflows run `{predict}` to make the predictions that {CONFIG} names (--predict)."


def _filled(recipe: Path, predict: str, home: Home) -> str:
    """A recipe is a working file as it stands, so its placeholders are plain text."""
    text = recipe.read_text(encoding="utf-8").replace(f"https://{Home().host}/", f"https://{home.host}/")
    text = re.sub(rf"{Home().path}(\S*)@{Home().ref}", lambda found: f"{home.path}{found[1]}@{home.ref}", text)
    return text.replace(f": {PREDICT}\n", f": {json.dumps(predict, ensure_ascii=False)}\n")


def ci_config(report: Path) -> tuple[str, list[str]]:
    """The text, and each way in which it means something other than `report` does."""
    file = YamlFile(report) if report.exists() else None
    given: Any = (file and file.data) or {"name": "model", "predictions": "predictions.csv"}
    data: Any = given | {"history": _HISTORY} if isinstance(given, dict) else given
    config = check_config(data, file.where if file else str)
    evaluations, changes = [], []
    for settings, own in zip(config.evaluations, data.get("evaluations") or [{}], strict=True):
        if not config.is_only_a_baseline(settings):
            evaluations += _with_twin(settings, own, data)
        if settings.baseline:
            name, baseline = quoted(settings.name), quoted(settings.baseline)
            changes.append(f"In CI, {name} is compared with the target branch or the reference run, not {baseline}.")
    if given.get("history"):
        changes.append(f"The nightly build starts a history of its own, apart from {quoted(given['history'])}.")
    shared = {key: value for key, value in data.items() if key not in _NOT_SHARED and value is not None}
    return render("ci/marksheet.yaml", None, flow=flow, shared=shared, evaluations=evaluations), changes


def _with_twin(settings: Evaluation, own: Mapping[str, Any], top: Mapping[str, Any]) -> list[dict[str, Any]]:
    """An evaluation, after one that reads the same files in the target branch's checkout."""
    own, top = with_gates(own), with_gates(top)
    inherited = {key: top[key] for key in ("predictions", "truth", "gates") if top.get(key)}
    keys = inherited | {key: value for key, value in own.items() if value is not None}
    gates = keys.pop("gates", [])
    for key in ("name", "baseline", "optional"):
        keys.pop(key, None)
    twin = {"name": f"{settings.name} on the target branch", **keys, "optional": True}
    twin |= {key: _in_baseline(keys[key]) for key in ("predictions", "truth") if getattr(settings, key)}
    if settings.slices_by_name and not any(gate.needs_a_baseline and gate.slice for gate in settings.gates):
        # Pairs take their groups from the model, so a pull request can add a column that its target lacks.
        twin |= {key: [] for key in ("slices", "fairness") if getattr(settings, key)}
    gates = gates if any(gate.compares for gate in settings.gates) or not settings.has_labels else [*gates, *_GATES]
    return [twin, {"name": settings.name, **keys, "baseline": twin["name"], "gates": gates}]


def _in_baseline(source: Any) -> Any:
    if isinstance(source, dict):
        return source | {"path": _in_baseline(source["path"])}
    if isinstance(source, list):
        return list(map(_in_baseline, source))
    if source == STANDARD_INPUT or Path(source).is_absolute() or ".." in Path(source).parts:
        raise MarksheetError(
            f"{quoted(source)} is not a path inside the repository, so the target branch would have no copy of its "
            "own. Name the file relative to the repository's top."
        )
    return str(PurePosixPath(_BASELINE, source))
