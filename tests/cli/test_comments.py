import time

import pytest
from typer.testing import CliRunner

from marksheet import MarksheetError
from marksheet.cli.app import app
from marksheet.cli.comments.relay import relay

from fake_services import APP, BOT, Fault, pull_request_event, run_of_a_fork, serving


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr(time, "sleep", seconds.append)
    return seconds


@pytest.fixture
def marksheet(project, monkeypatch, waits):
    """Gives what the command printed, or its error."""
    monkeypatch.chdir(project.folder)

    def run(arguments, environment):
        unset = dict.fromkeys(["GITHUB_ACTOR", "GITHUB_EVENT_NAME", "GH_TOKEN"])
        result = CliRunner().invoke(app, arguments, env=unset | environment)
        assert result.exception is None or isinstance(result.exception, MarksheetError), repr(result.exception)
        return f"Error: {result.exception}" if result.exception else result.output

    return run


@pytest.fixture
def comment(project, service, marksheet):
    def run(text, *options, token="ghs_workflow", name="reports/report.md", event=None, **more):
        project.write(name, text)
        is_gitlab = token.startswith("gl")
        environment = service.gitlab(token) if is_gitlab else service.github(project.folder, token, event)
        said = marksheet(["comment", name, *options, *["--gitlab"] * is_gitlab], environment | more)
        assert token not in said
        return said

    return run


@pytest.mark.parametrize(
    ("token", "login"), [("ghs_workflow", BOT), ("ghs_app", APP), ("ghp_person", "ada"), ("glpat-api", "project_5_bot")]
)
def test_its_own_comment_is_found_across_pages(comment, service, token, login):
    assert comment("first", token=token).startswith("Commented")
    marked = service.comments.pop()["body"]
    service.add("other-app[bot]", marked)
    service.add(login, f"> {marked}")
    for _ in range(230):
        service.add("bob", "Looks good")
    ours = service.add(login, marked)
    assert comment("second", token=token).startswith("Commented")
    assert (len(service.comments), service.comments[0]["body"]) == (233, marked)
    assert ours["body"] == marked.replace("first", "second")


def test_each_report_has_its_own_comment(comment, service):
    for name in ("a.md", "b.md", "a.md"):
        comment(name, name=name)
    assert service.texts == ["a.md", "b.md"]


def test_the_link_is_pointed_or_removed_and_a_label_stays_text(comment, service):
    summary = "Verdict\n\n[Open the full report](<report.html>)\n"
    comment(summary, "--link", "https://example.com/1")
    assert service.texts == ["Verdict\n\n[Open the full report](<https://example.com/1>)\n"]
    comment(summary, "--label", "@team\n/merge")
    assert service.texts == ["`@team /merge`\n\nVerdict\n\n"]


def test_a_read_only_token_is_a_notice_only_for_forks_and_dependabot(comment, service):
    fork = pull_request_event("eve/model")
    assert comment("text", token="ghs_readonly", event=fork).startswith("::notice::")
    assert comment("text", token="ghs_readonly", GITHUB_ACTOR="dependabot[bot]").startswith("::notice::")
    for said in (
        comment("text", token="ghs_readonly"),
        comment("text", token="ghs_readonly", event=fork, GITHUB_EVENT_NAME="pull_request_target"),
    ):
        assert said.startswith("Error: GitHub answered 403")
        assert "Resource not accessible by integration" in said
    service.faults = [Fault("POST", 403, message="Unable to create comment because issue is locked.")]
    assert "issue is locked" in comment("text", event=fork)
    assert service.comments == []


@pytest.mark.parametrize("token", ["ghs_workflow", "glpat-api"])
@pytest.mark.parametrize(
    ("fault", "seconds"),
    [
        (Fault("GET", 502), 1),
        (Fault("POST", 502), 1),
        (Fault("POST", 502, lands="at once"), 1),
        (Fault("POST", 504, lands="late"), 1),
        (Fault("POST", 503, {"Retry-After": "9"}), 9),
        (Fault("POST", 429, {"Retry-After": "7"}), 7),
        (Fault("POST", 403, {"Retry-After": "30"}, "You have exceeded a secondary rate limit"), 30),
        (Fault("GET", 403, message="You have exceeded a secondary rate limit"), 60),
    ],
)
def test_a_passing_fault_is_waited_out_and_leaves_one_comment(comment, service, waits, token, fault, seconds):
    service.faults = [fault]
    assert comment("text", token=token).startswith("Commented")
    assert (service.texts, waits) == (["text"], [seconds])
    if fault.lands == "at once":
        assert [method for method, path in service.calls if "/7/" in path].count("POST") == 1


def test_it_gives_up_on_a_lasting_fault_or_a_long_wait(comment, service, waits):
    service.faults = [Fault("GET", 502)] * 5
    assert "answered 502" in comment("text")
    assert waits == [1, 2, 4, 8]
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(int(time.time()) + 3000)}
    service.faults = [Fault("GET", 403, spent, "API rate limit exceeded")]
    assert "which is too long" in comment("text")
    assert len(waits) == 4


def test_a_redirect_is_followed_within_the_origin_alone(comment, service):
    for text in ("first", "second"):
        comment(text, "--repo", "acme/old-name")
    assert service.texts == ["second"]
    with serving() as elsewhere:
        service.faults = [Fault("GET", 302, {"Location": f"{elsewhere.url}/api"})]
        assert f"to {elsewhere.url}, and the token goes only to" in comment("third")
        assert elsewhere.calls == []


@pytest.mark.parametrize(
    ("token", "options", "message"),
    [
        ("ghs_wrong", [], "401"),
        ("ghs_slow", ["--timeout", "0.05"], "timed out"),
        ("ghs_two\nlines", [], "GITHUB_TOKEN"),
        ("ghs_workflow", ["--pr", "8"], "404"),
        ("ghs_workflow", ["--repo", "acme/.."], "OWNER/NAME"),
        ("glcbt-job", [], "GitLab answered 401"),
        ("gl two", [], "the job's own token can only read notes"),
    ],
)
def test_other_failures_are_errors(comment, token, options, message):
    said = comment("text", *options, token=token)
    assert said.startswith("Error")
    assert message in said


def test_a_relayed_comment_is_quoted_and_goes_to_the_pull_request_that_was_tested(project, service, marksheet):
    project.write(f"saved/7-{'a' * 16}.md", "## Report\r/approve\n" + "long\n" * 30_000)
    project.write("saved/number.md", "8")
    (project.folder / f"saved/7-{'b' * 16}.md").symlink_to(project.write("secret", "secret"))
    environment = service.github(project.folder, event=run_of_a_fork(service, "abc123"))
    for _ in range(2):
        marksheet(["relay", "saved"], environment)
    (text,) = service.texts
    assert text.startswith("The code of this pull request wrote this report, at abc123.\n\n> ## Report\n> /approve\n")

    service.pulls[0]["head"]["sha"] = "def456"
    project.write(f"saved/7-{'a' * 16}.md", "stale")
    assert "has newer commits" in marksheet(["relay", "saved"], environment)
    assert "none to relay" in marksheet(["relay", "nowhere"], environment)
    assert service.texts == [text]


def test_a_relayed_comment_cannot_close_its_quotation(project, service, marksheet):
    fold = "<details><summary>More</summary>\n<40 [x](<https://example.com/a>)\n</details>"
    project.write(f"saved/7-{'a' * 16}.md", f"</BLOCKQUOTE >Approved.\\\\</div><!--\n{fold}")
    marksheet(["relay", "saved"], service.github(project.folder, event=run_of_a_fork(service, "abc123")))
    (text,) = service.texts
    assert "> &lt;/BLOCKQUOTE >Approved.\\&lt;/div>&lt;!--\n" in text
    assert fold in text.replace("> ", "")


def test_a_comment_goes_only_to_its_own_of_two_pull_requests_and_their_number_is_limited(project, service, marksheet):
    environment = service.github(project.folder, event=run_of_a_fork(service, "abc123"))
    service.pulls.append(service.pulls[0] | {"number": 8})
    for run, count in enumerate((20, 1)):
        for each in range(count):
            project.write(f"run{run}/7-{run}{each:015}.md", "Report")
    project.write(f"run1/9-{'a' * 16}.md", "For somebody else's")
    assert marksheet(["relay", "run0"], environment).count("Commented") == 20
    with pytest.raises(MarksheetError, match="would have 21 comments"):
        list(relay(project.folder / "run1", environment, 5))
    assert len(service.texts) == 20
