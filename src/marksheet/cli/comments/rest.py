"""Calls to a service's REST API. The token goes to that service alone, and into no message."""

import re
import ssl
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from marksheet.errors import MarksheetError, quoted
from marksheet.version import __version__

T = TypeVar("T")
_MOST_PAGES, _MOST_REDIRECTS, _MOST_RETRIES = 100, 5, 4
_MOST_SECONDS_WAITED = 300
# What GitHub asks for where a rate limit names no time.
_RATE_LIMIT_SECONDS = 60


class RefusedError(MarksheetError):
    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class TemporaryError(MarksheetError):
    """Another try may work. A write that ends so may still have taken effect."""

    def __init__(self, message: str, seconds_to_wait: float = 0) -> None:
        super().__init__(message)
        self.seconds_to_wait = seconds_to_wait


class Api:
    def __init__(self, service: str, url: str, token: str, timeout: float) -> None:
        if not url.startswith(("https://", "http://")):
            raise MarksheetError(f"The address of {service}'s API is {quoted(url)}, which is not a web address.")
        self.service, self.url, self._token, self._timeout = service, url.rstrip("/"), token, timeout
        self._session = requests.Session()
        self._session.headers.update({"Accept": "application/json", "User-Agent": f"marksheet/{__version__}"})
        # A company's own server is often signed by an authority that only the system knows.
        self._session.verify = ssl.get_default_verify_paths().cafile or True

    def call(self, method: str, path: str, body: object = None) -> Any:
        return self.call_address(method, self.url + path, body)

    def call_address(self, method: str, url: str, body: object = None) -> Any:
        return self._data(self._answer(method, url, body))

    def pages(self, path: str, query: str = "") -> Iterator[dict[str, Any]]:
        # The links to further pages are not followed: behind a proxy they may name another host.
        for page in range(1, _MOST_PAGES + 1):
            answer = self._answer("GET", f"{self.url}{path}?{query}per_page=100&page={page}")
            yield from self._data(answer)
            if "next" not in answer.links:
                return

    def _answer(self, method: str, url: str, body: object = None) -> requests.Response:
        call = f"{method} {urlsplit(url).path}"
        # Redirects are followed here, as the library would turn a POST into a GET, and leave the origin.
        for _ in range(_MOST_REDIRECTS + 1):
            try:
                answer = self._session.request(
                    method, url, json=body, auth=self._authorise, timeout=self._timeout, allow_redirects=False
                )
            except requests.RequestException as error:
                kind = (
                    MarksheetError if isinstance(error, ValueError | requests.exceptions.SSLError) else TemporaryError
                )
                raise kind(f"No answer came from {self.url} to {call}: {self._safe(str(error))}") from None
            if answer.next is None:
                self._refuse_failure(answer, call)
                return answer
            url = answer.next.url or ""
            if _origin(url) != _origin(self.url):
                raise MarksheetError(
                    f"{self.service} redirected {call} to {self._safe(_origin(url))}, and the token goes only to "
                    f"{_origin(self.url)}. If the service has moved, change the address of its API."
                )
        raise MarksheetError(f"{self.service} redirected {call} more than {_MOST_REDIRECTS} times.")

    def _authorise(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        """As `auth`, since a .netrc would replace a plain header."""
        request.headers["Authorization"] = f"Bearer {self._token}"
        return request

    def _refuse_failure(self, answer: requests.Response, call: str) -> None:
        status = answer.status_code
        if status < 300:
            return
        message = f"{self.service} answered {status} to {call}: {self._safe(answer.text)}"
        if status == 429 or (status == 403 and "rate limit" in answer.text.lower()):
            asked = _seconds_asked_for(answer)
            raise TemporaryError(message, _RATE_LIMIT_SECONDS if asked is None else asked)
        if status >= 500:
            raise TemporaryError(message, _seconds_asked_for(answer) or 0)
        raise RefusedError(message, status)

    def _data(self, answer: requests.Response) -> Any:
        try:
            return answer.json() if answer.content else {}
        except requests.JSONDecodeError:
            raise MarksheetError(f"{self.url} does not answer as {self.service}'s API does, in JSON.") from None

    def _safe(self, text: str) -> str:
        return " ".join(text.replace(self._token, "***").split())[:300]


def checked_token(token: str | None, variable: str, needs: str) -> str:
    token = (token or "").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise MarksheetError(f"{variable} is not set to a token. It needs {needs}.")
    return token


def with_retries(attempt: Callable[[], T]) -> T:
    retries, waited = 0, 0.0
    while True:
        try:
            return attempt()
        except TemporaryError as error:
            seconds = max(error.seconds_to_wait, 2**retries)
            if waited + seconds > _MOST_SECONDS_WAITED:
                raise MarksheetError(f"{error} It asks for a wait of {seconds:,.0f} s, which is too long.") from None
            if retries == _MOST_RETRIES:
                raise MarksheetError(f"{error} (tried {retries + 1} times)") from None
        time.sleep(seconds)
        retries, waited = retries + 1, waited + seconds


def _seconds_asked_for(answer: requests.Response) -> float | None:
    headers = answer.headers
    try:
        if "Retry-After" in headers:
            return Retry().parse_retry_after(headers["Retry-After"])
        if headers.get("X-RateLimit-Remaining") == "0":
            return float(headers["X-RateLimit-Reset"]) - time.time()
    except (InvalidHeader, KeyError, ValueError):
        pass
    return None


def _origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}".lower()
