"""A pull request on GitHub, and the workflow event that names it."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from marksheet.cli.comments.rest import Api, RefusedError, checked_token
from marksheet.cli.comments.thread import PostedComment
from marksheet.errors import MarksheetError, quoted

_NOT_PERMITTED = "Resource not accessible by integration"


@dataclass(frozen=True)
class PullRequest:
    api: Api
    repository: str
    number: int
    author: str | None = None

    @cached_property
    def own_name(self) -> str:
        try:
            return self.author or str(self.api.call("GET", "/user")["login"])
        except RefusedError as error:
            if error.status != 403:
                raise
        # The token of a workflow or an app is no user's, and only GraphQL tells whose it is.
        answer = self.api.call_address(
            "POST", f"{self.api.url.removesuffix('/v3')}/graphql", {"query": "{ viewer { login } }"}
        )
        if not answer.get("data"):
            raise MarksheetError("GitHub does not say whose token this is. Give its login with --author NAME[bot].")
        return f"{answer['data']['viewer']['login'].removesuffix('[bot]')}[bot]"

    def comments(self) -> Iterator[PostedComment]:
        for each in self.api.pages(f"{self._issues}/{self.number}/comments"):
            yield PostedComment(int(each["id"]), (each.get("user") or {}).get("login", ""), each.get("body") or "")

    def add(self, text: str) -> str:
        return str(self.api.call("POST", f"{self._issues}/{self.number}/comments", {"body": text})["html_url"])

    def replace(self, comment: PostedComment, text: str) -> str:
        return str(self.api.call("PATCH", f"{self._issues}/comments/{comment.id}", {"body": text})["html_url"])

    def remove(self, comment: PostedComment) -> None:
        self.api.call("DELETE", f"{self._issues}/comments/{comment.id}")

    @property
    def _issues(self) -> str:
        return f"{_path_of(self.repository)}/issues"


def github_api(environment: Mapping[str, str], timeout: float) -> Api:
    token = environment.get("GITHUB_TOKEN") or environment.get("GH_TOKEN")
    url = environment.get("GITHUB_API_URL") or "https://api.github.com"
    return Api("GitHub", url, checked_token(token, "GITHUB_TOKEN", "`pull-requests: write`"), timeout)


def workflow_event(environment: Mapping[str, str]) -> dict[str, Any]:
    """Empty outside GitHub Actions."""
    path = environment.get("GITHUB_EVENT_PATH")
    return dict(json.loads(Path(path).read_bytes())) if path else {}


def pull_request_number(environment: Mapping[str, str]) -> int | None:
    """The pull request that the workflow runs for, if any."""
    if not environment.get("GITHUB_EVENT_PATH"):
        raise MarksheetError("Outside GitHub Actions, name the pull request with --pr and --repo.")
    event = workflow_event(environment)
    number = (event.get("pull_request") or event.get("issue") or {}).get("number")
    return None if number is None else int(number)


def lacks_permission(error: RefusedError) -> bool:
    return error.status == 403 and _NOT_PERMITTED in str(error)


def is_read_only_by_design(environment: Mapping[str, str]) -> bool:
    """GitHub gives a fork's workflow no more than a token to read with, and Dependabot's too by default."""
    if environment.get("GITHUB_ACTOR") == "dependabot[bot]":
        return True
    pull_request = workflow_event(environment).get("pull_request", {})
    is_fork = _repository_of(pull_request.get("head")) != _repository_of(pull_request.get("base"))
    return is_fork and environment.get("GITHUB_EVENT_NAME") != "pull_request_target"


def pull_requests_of_run(api: Api, repository: str, run: Mapping[str, Any]) -> list[PullRequest]:
    """The open ones that still end in the commit that was tested. For a fork, the event itself lists none."""
    source = run["head_repository"]
    head = quote(f"{source['owner']['login']}:{run['head_branch']}", safe="")
    return [
        PullRequest(api, repository, int(each["number"]))
        for each in api.pages(f"{_path_of(repository)}/pulls", f"state=open&head={head}&")
        if (_repository_of(each["head"]), each["head"]["sha"]) == (source["full_name"], run["head_sha"])
    ]


def _repository_of(side: Mapping[str, Any] | None) -> str | None:
    """None where the fork has been deleted."""
    return ((side or {}).get("repo") or {}).get("full_name")


def _path_of(repository: str) -> str:
    if not re.fullmatch(r"[\w-]+/(?!\.+$)[\w.-]+", repository, re.ASCII):
        raise MarksheetError(f"The repository is {quoted(repository)}. Give --repo as OWNER/NAME.")
    return f"/repos/{repository}"
