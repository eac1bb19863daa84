"""A merge request on GitLab, whose comments are called notes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote

from marksheet.cli.comments.rest import Api, checked_token
from marksheet.cli.comments.thread import PostedComment
from marksheet.errors import MarksheetError


@dataclass(frozen=True)
class MergeRequest:
    api: Api
    project: str  # its id or path
    number: int

    @cached_property
    def own_name(self) -> str:
        return str(self.api.call("GET", "/user")["username"])

    def comments(self) -> Iterator[PostedComment]:
        # Oldest first, so that a note added meanwhile does not shift the pages.
        for each in self.api.pages(self._notes, "sort=asc&"):
            yield PostedComment(int(each["id"]), each["author"]["username"], each["body"])

    def add(self, text: str) -> str:
        return self._address(self.api.call("POST", self._notes, {"body": text})["id"])

    def replace(self, comment: PostedComment, text: str) -> str:
        return self._address(self.api.call("PUT", f"{self._notes}/{comment.id}", {"body": text})["id"])

    def remove(self, comment: PostedComment) -> None:
        self.api.call("DELETE", f"{self._notes}/{comment.id}")

    @property
    def _notes(self) -> str:
        return f"/projects/{quote(self.project, safe='')}/merge_requests/{self.number}/notes"

    def _address(self, note: int) -> str:
        return f"!{self.number}#note_{note}"


def merge_request(
    environment: Mapping[str, str], project: str | None, number: int | None, timeout: float
) -> MergeRequest | None:
    """The one that is named, or else that the pipeline runs for, if any."""
    project = project or environment.get("CI_MERGE_REQUEST_PROJECT_ID") or environment.get("CI_PROJECT_ID")
    number = number or int(environment.get("CI_MERGE_REQUEST_IID") or 0)
    if not project or not (number or environment.get("GITLAB_CI")):
        raise MarksheetError("Outside GitLab CI, name the merge request with --pr and --repo.")
    if not number:
        return None
    needs = "an access token with the `api` scope, as the job's own token can only read notes"
    token = checked_token(environment.get("GITLAB_TOKEN"), "GITLAB_TOKEN", needs)
    url = environment.get("CI_API_V4_URL") or "https://gitlab.com/api/v4"
    return MergeRequest(Api("GitLab", url, token, timeout), project, number)
