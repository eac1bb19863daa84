import pytest

from starting import Started, refusal, suggested


@pytest.fixture(autouse=True)
def in_project(project, monkeypatch):
    monkeypatch.chdir(project.folder)


@pytest.fixture
def init(project):
    """Fails if anything is asked."""
    return lambda *arguments: Started(project, *(arguments or ["p.csv"]))


@pytest.fixture
def init_after(project):
    """Expects a question with these words, and runs the command that it prints."""

    def start(words, *arguments):
        message = refusal("init", *(arguments or ["p.csv"]))
        assert words in message
        assert not project.config.exists()
        return Started(project, *suggested(message)[1:])

    return start
