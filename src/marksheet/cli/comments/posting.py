"""`marksheet comment`, on each service. Each function returns what to tell the log."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from marksheet.cli.comments import github, gitlab
from marksheet.cli.comments.relay import save
from marksheet.cli.comments.rest import RefusedError
from marksheet.cli.comments.thread import post, tag_of
from marksheet.errors import MarksheetError


@dataclass(frozen=True)
class Posting:
    text: str
    key: str
    repository: str | None
    number: int | None
    timeout: float
    environment: Mapping[str, str]

    def to_github(self, author: str | None, save_to: Path | None) -> str:
        number = self.number or github.pull_request_number(self.environment)
        if number is None:
            return "::notice::No comment was posted, as this run is not for a pull request."
        repository = self.repository or self.environment.get("GITHUB_REPOSITORY", "")
        thread = github.PullRequest(github.github_api(self.environment, self.timeout), repository, number, author)
        try:
            return f"Commented: {post(thread, tag_of(self.key), self.text)}"
        except RefusedError as error:
            if not github.lacks_permission(error):
                raise
            if not github.is_read_only_by_design(self.environment):
                raise MarksheetError(f"{error} The token needs `pull-requests: write`.") from None
        if save_to:
            save(save_to, number, tag_of(self.key), self.text)
        return "::notice::Forks and Dependabot get a read-only token, so only a workflow_run workflow can comment."

    def to_gitlab(self) -> str:
        thread = gitlab.merge_request(self.environment, self.repository, self.number, self.timeout)
        if thread is None:
            return "No note was posted, as this pipeline is not for a merge request."
        return f"Commented: {post(thread, tag_of(self.key), self.text)}"
