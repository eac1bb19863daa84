"""Post the comments that a fork's workflow could only save. The fork wrote the files, so nothing in them is trusted."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from marksheet.cli.comments.github import github_api, pull_requests_of_run, workflow_event
from marksheet.cli.comments.rest import with_retries
from marksheet.cli.comments.thread import post
from marksheet.errors import MarksheetError
from marksheet.storage import replace_files

_SAVED = re.compile(r"[0-9a-f]{16}\.md")
_MOST_COMMENTS = 20
_MOST_CHARACTERS = 65_000


def save(folder: Path, tag: str, text: str) -> None:
    replace_files({folder / f"{tag}.md": text.encode()})


def relay(folder: Path, environment: Mapping[str, str], timeout: float) -> Iterator[str]:
    """Yields what to tell the log. The pull request is the one that GitHub names, never one that the files do."""
    run = workflow_event(environment).get("workflow_run")
    if not run or run["event"] != "pull_request":
        raise MarksheetError("relay runs in a workflow_run workflow that follows a pull_request workflow.")
    files = [path for path in sorted(folder.glob("*.md")) if _SAVED.fullmatch(path.name) and _is_plain_file(path)]
    if len(files) > _MOST_COMMENTS:
        raise MarksheetError(f"{folder} holds {len(files):,} comments, and at most {_MOST_COMMENTS} are relayed.")
    if not files:
        yield "No comment was saved, so there is none to relay."
        return
    api, repository = github_api(environment, timeout), environment.get("GITHUB_REPOSITORY", "")
    pull_requests = with_retries(lambda: pull_requests_of_run(api, repository, run))
    if not pull_requests:
        yield "No comment was posted, as the pull request is closed or has newer commits."
    for pull_request in pull_requests:
        for path in files:
            yield f"Commented: {post(pull_request, path.stem, _as_quotation(path, run['head_sha']))}"


def _is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _as_quotation(path: Path, commit: str) -> str:
    """It is not the repository that speaks. Quoted, no line can be a command to another bot, such as /approve."""
    with path.open(encoding="utf-8", errors="replace") as file:
        lines = file.read(_MOST_CHARACTERS).splitlines()
    quotation = "".join(f"> {line}\n" for line in lines)[:_MOST_CHARACTERS]
    return f"The code of this pull request wrote this report, at {commit}.\n\n{quotation}"
