"""Post the comments that a fork's workflow could only save. The fork wrote the files, so nothing in them is trusted."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from marksheet.cli.comments.github import github_api, pull_requests_of_run, workflow_event
from marksheet.cli.comments.rest import with_retries
from marksheet.cli.comments.thread import MARKER, Thread, post
from marksheet.errors import MarksheetError
from marksheet.storage import replace_files

_SAVED = re.compile(r"[0-9]{1,10}-[0-9a-f]{16}\.md")
_MOST_COMMENTS = 20  # on one pull request
# Any HTML but the report's own fold, and the brackets of its link, could close the quotation.
_OTHER_TAG = re.compile(r"\\?<(?=[a-zA-Z/!?])(?!/?(?:details|summary)>|https?://[^\s<>]*>)")
_MOST_CHARACTERS = 65_000


def save(folder: Path, number: int, tag: str, text: str) -> None:
    replace_files({folder / f"{number}-{tag}.md": text.encode()})


def relay(folder: Path, environment: Mapping[str, str], timeout: float) -> Iterator[str]:
    """Yields what to tell the log. The pull request is always one that GitHub names for the tested commit."""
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
        # One branch can have pull requests to several bases. A file's number only chooses among those.
        own = {
            tag: path for path in files for number, tag in [path.stem.split("-")] if int(number) == pull_request.number
        }
        if not own:
            continue
        tags = with_retries(partial(_relayed_tags, pull_request)) | own.keys()
        if len(tags) > _MOST_COMMENTS:
            raise MarksheetError(
                f"The pull request would have {len(tags):,} comments, and at most {_MOST_COMMENTS} are relayed."
            )
        for tag, path in own.items():
            yield f"Commented: {post(pull_request, tag, _as_quotation(path, run['head_sha']))}"


def _relayed_tags(thread: Thread) -> set[str]:
    own = (each.text for each in thread.comments() if each.author.lower() == thread.own_name.lower())
    return {found[1] for text in own if (found := MARKER.match(text))}


def _is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _as_quotation(path: Path, commit: str) -> str:
    """It is not the repository that speaks. Quoted, no line can be a command to another bot, such as /approve."""
    with path.open(encoding="utf-8", errors="replace") as file:
        lines = _OTHER_TAG.sub("&lt;", file.read(_MOST_CHARACTERS)).splitlines()
    quotation = "".join(f"> {line}\n" for line in lines)[:_MOST_CHARACTERS]
    return f"The code of this pull request wrote this report, at {commit}.\n\n{quotation}"
