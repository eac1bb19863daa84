"""A server on loopback that pages and refuses as GitHub's REST API does."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

BOT = "github-actions[bot]"
LOGINS = {"ghs_workflow": BOT, "ghs_readonly": BOT, "ghs_limited": BOT, "ghs_slow": BOT, "ghp_person": "ada"}
COMMENTS = "/api/v3/repos/acme/model/issues/7/comments"


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        url, comments = urlsplit(self.path), self.server.comments
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}").get("body", "")
        if token not in LOGINS:
            return self.send(401, {"message": f"Bad credentials: {token}"})
        if token == "ghs_slow":
            return self.server.closing.wait()
        if token == "ghs_limited":
            return self.send(403, {"message": "API rate limit exceeded"})
        is_user = url.path == "/api/v3/user"
        if (is_user and LOGINS[token] == BOT) or (self.command != "GET" and token == "ghs_readonly"):
            return self.send(403, {"message": "Resource not accessible by integration"})
        if is_user:
            return self.send(200, {"login": LOGINS[token]})
        if len(body) > 65_536:
            return self.send(422, {"message": "Body is too long"})
        if (self.command, url.path) == ("GET", COMMENTS):
            query = {key: int(value[0]) for key, value in parse_qs(url.query).items()}
            size, page = min(query.get("per_page", 30), 100), query.get("page", 1)
            more = f'<{COMMENTS}?page={page + 1}>; rel="next"' if page * size < len(comments) else ""
            return self.send(200, comments[(page - 1) * size : page * size], more)
        if (self.command, url.path) == ("POST", COMMENTS):
            return self.send(201, self.server.add(LOGINS[token], body))
        if self.command == "PATCH" and url.path.startswith("/api/v3/repos/acme/model/issues/comments/"):
            comment = comments[int(url.path.rpartition("/")[2])]
            comment["body"] = body
            return self.send(200, comment)
        return self.send(404, {"message": "Not Found"})

    do_GET = do_POST = do_PATCH = answer

    def send(self, status, data, link=""):
        self.send_response(status)
        self.send_header("Link", link)
        self.end_headers()
        self.wfile.write(json.dumps(data).encode())

    def log_message(self, *arguments):
        pass


class FakeGitHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.comments, self.closing = [], threading.Event()

    def add(self, login, body):
        self.comments.append({"id": len(self.comments), "user": {"login": login}, "body": body, "html_url": "url"})
        return self.comments[-1]

    def environment(self, folder, token="ghs_workflow"):
        (folder / "event.json").write_text(json.dumps({"pull_request": {"number": 7}}))
        return {
            "GITHUB_API_URL": f"http://127.0.0.1:{self.server_port}/api/v3",
            "GITHUB_REPOSITORY": "acme/model",
            "GITHUB_EVENT_PATH": str(folder / "event.json"),
            "GITHUB_TOKEN": token,
        }


@contextmanager
def serving():
    with FakeGitHub() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()
