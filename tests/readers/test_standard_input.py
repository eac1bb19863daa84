import gzip
import hashlib
import io
import json
import sys

import pandas as pd
import pytest

from helpers import cells

TABLE = pd.DataFrame({"gold": list("aab"), "pred": list("abb")})
CELLS = {("a", "a"): 1, ("a", "b"): 1, ("b", "b"): 1}
CSV, LINES = TABLE.to_csv(index=False), TABLE.to_json(orient="records", lines=True)


def written_by(write):
    file = io.BytesIO()
    write(file)
    return file.getvalue()


FORMS = {
    "csv": CSV.encode(),
    "tsv": TABLE.to_csv(sep="\t").encode(),
    "title in brackets": f"[run 7]\n{CSV}".encode(),
    "lines": LINES.encode("utf-8-sig"),
    "array": TABLE.to_json(orient="records", indent=2).encode(),
    "gzip": gzip.compress(LINES.encode()),
    "parquet": TABLE.to_parquet(),
    "xlsx": written_by(TABLE.to_excel),
}


@pytest.fixture
def pipe(monkeypatch):
    return lambda content: monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))


@pytest.mark.parametrize("form", FORMS)
def test_as_a_path_in_the_config(project, pipe, form):
    pipe(FORMS[form])
    evaluation = project.evaluate(predictions="-")
    assert (evaluation["name"], cells(evaluation)) == ("stdin", CELLS)
    assert hashlib.sha256(FORMS[form]).hexdigest() in json.dumps(evaluation)
    assert "marksheet-" not in json.dumps(evaluation)


def test_two_evaluations_read_it_once(project, pipe):
    pipe(CSV.encode())
    both = [{"name": "a", "columns": {"predicted": "pred"}}, {"name": "b", "baseline": "a"}]
    assert cells(project.evaluate(predictions="-", evaluations=both)) == CELLS


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "standard input is empty."), (b"gold,pred\na,a\nb\n", "standard input, line 3"), (b"\xe9", '{path: "-",')],
)
def test_messages_call_it_standard_input(project, pipe, content, message):
    pipe(content)
    assert message in project.refusal(predictions="-")


def test_a_terminal_is_not_waited_for(project, pipe, monkeypatch):
    pipe(b"")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    assert "nothing is piped" in project.refusal(predictions="-")


@pytest.mark.parametrize(("arguments", "output"), [(["-"], "stdin"), (["--predictions", "p=-"], "report")])
def test_on_the_command_line(project, arguments, output):
    project.configure()
    assert project.run("build", *arguments, "--format", "json", input=CSV).returncode == 0
    assert cells(json.loads((project.folder / f"reports/{output}.json").read_bytes())["evaluations"][0]) == CELLS
