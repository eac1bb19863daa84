"""Keep one comment for each report up to date on a pull request."""

import hashlib
import json
import re
import urllib.error
import urllib.request
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path
from typing import Any, Self

from marksheet.errors import MarksheetError, quoted
from marksheet.version import __version__

_MOST_PAGES = 100
_ACTIONS_BOT = "github-actions[bot]"
# The last line of a summary links to the HTML beside it, which a comment cannot reach.
_RELATIVE_LINK = re.compile(r"(?m)^(\[[^\]\n]*\])\(<[^>\n]*\.html>\)\s*\Z")


class ForbiddenError(MarksheetError):
    """The token is valid, but may not do this."""


@dataclass(frozen=True)
class GitHub:
    api_url: str
    token: str = field(repr=False)
    timeout: float

    @classmethod
    def from_environment(cls, environment: Mapping[str, str], timeout: float) -> Self:
        token = (environment.get("GITHUB_TOKEN") or environment.get("GH_TOKEN") or "").strip()
        if not re.fullmatch(r"[!-~]+", token):
            raise MarksheetError("GITHUB_TOKEN is not set to a token. It needs `pull-requests: write`.")
        api_url = (environment.get("GITHUB_API_URL") or "https://api.github.com").rstrip("/")
        if not api_url.startswith(("https://", "http://")):
            raise MarksheetError(f"GITHUB_API_URL is {quoted(api_url)}, which is not a web address.")
        return cls(api_url, token, timeout)

    def upsert_comment(self, repository: str, number: int, key: str, text: str, author: str | None = None) -> str:
        """Update this report's comment, or add it. Returns the comment's address."""
        if not re.fullmatch(r"[\w-]+/(?!\.+$)[\w.-]+", repository, re.ASCII):
            raise MarksheetError(f"The repository is {quoted(repository)}. Give --repo as OWNER/NAME.")
        marker = f"<!-- marksheet:{hashlib.sha256(key.encode()).hexdigest()[:16]} -->"
        login = (author or self._login()).lower()
        comments = f"/repos/{repository}/issues/{number}/comments"
        method, path = "POST", comments
        for comment in self._pages(comments):
            # Anyone can paste the marker into a comment of their own.
            is_ours = (comment.get("user") or {}).get("login", "").lower() == login
            if is_ours and (comment.get("body") or "").startswith(marker):
                method, path = "PATCH", f"/repos/{repository}/issues/comments/{int(comment['id'])}"
                break
        return str(self._call(method, path, {"body": f"{marker}\n{text}"})[0].get("html_url", ""))

    def _login(self) -> str:
        try:
            return str(self._call("GET", "/user")[0]["login"])
        except ForbiddenError:
            # A workflow's own token is not a user.
            return _ACTIONS_BOT

    def _pages(self, path: str) -> Iterator[dict[str, Any]]:
        # Counting pages, and not following the link's address, keeps the token at this host.
        for page in range(1, _MOST_PAGES + 1):
            comments, has_more = self._call("GET", f"{path}?per_page=100&page={page}")
            yield from comments
            if not has_more:
                return

    def _call(self, method: str, path: str, body: object = None) -> tuple[Any, bool]:
        headers = {
            "Accept": "application/vnd.github+json",
            "Content-Type": "application/json",
            "User-Agent": f"marksheet/{__version__}",
        }
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.api_url + path, data, headers, method=method)
        request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        try:
            with urllib.request.urlopen(request, timeout=self.timeout) as response:
                return json.load(response), 'rel="next"' in response.headers.get("Link", "")
        except urllib.error.HTTPError as error:
            with error:
                reason = " ".join(error.read(2000).decode(errors="replace").replace(self.token, "***").split())[:300]
            kind = ForbiddenError if error.code == 403 and "rate limit" not in reason.lower() else MarksheetError
            raise kind(f"GitHub answered {error.code} to {method} {path}: {reason}") from None
        except (OSError, HTTPException, ValueError) as error:
            reason = str(error).replace(self.token, "***")
            raise MarksheetError(f"No usable answer came from {self.api_url} to {method} {path}: {reason}.") from None


def with_link(summary: str, url: str | None) -> str:
    """The summary with its link to the HTML pointed at `url`, or removed."""
    if url and not re.fullmatch(r"https?://[^\s<>]{1,2000}", url):
        raise MarksheetError(f"--link is {quoted(url)}, which is not a web address.")
    return _RELATIVE_LINK.sub(lambda link: f"{link[1]}(<{url}>)\n" if url else "", summary)


def pull_request_number(environment: Mapping[str, str]) -> int | None:
    """The pull request that the workflow runs for, if any."""
    event_path = environment.get("GITHUB_EVENT_PATH")
    if not event_path:
        raise MarksheetError("Outside GitHub Actions, name the pull request with --pr and --repo.")
    event = json.loads(Path(event_path).read_bytes())
    number = (event.get("pull_request") or event.get("issue") or {}).get("number")
    return None if number is None else int(number)
