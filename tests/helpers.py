import csv
import html
import io
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import yaml

import marksheet
from marksheet.analysis.findings import kinds
from marksheet.stats.performance import measure
from marksheet.stats.tally import Pairs, Tally

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "marksheet"]
FINDING_LEVELS = {each.kind: each.usual_level for each in vars(kinds).values() if hasattr(each, "serial")}
HOSTILE = [
    *("<script>alert(1)</script>", "{{7*7}}", "$5-$10", "a|b", "[red]", "@team", "#12", "`tick`", "it's"),
    *("A long class name " * 6 + "0123456789ab", "مرحبا", "退款申请", "😀 happy"),
]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


class Project:
    """A folder with a config and its files."""

    def __init__(self, folder):
        self.folder = folder
        self.config = folder / "report.yaml"

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def table(self, name="p.csv", **columns):
        return self.write(name, as_csv([list(columns), *zip(*columns.values(), strict=True)]))

    def configure(self, **keys):
        if "evaluations" not in keys:
            keys.setdefault("predictions", "p.csv")
        self.write("report.yaml", yaml.safe_dump(keys, allow_unicode=True, sort_keys=False))
        return self

    def build(self, *formats, **options):
        return marksheet.build(self.config, formats=formats or ["json"], **{"date": "2026-03-31"} | options)

    def report(self, **options):
        return json.loads(self.build(**options).paths["json"].read_bytes())

    def evaluate(self, **keys):
        return self.configure(**keys).report()["evaluations"][-1]

    def refusal(self, **keys):
        if keys or not self.config.exists():
            self.configure(**keys)
        with pytest.raises(marksheet.MarksheetError) as error:
            self.build()
        return str(error.value)

    def document(self, name, **options):
        return self.build(name, **options).paths[name].read_text(encoding="utf-8")

    def run(self, *arguments, **options):
        options = {"cwd": self.folder, "capture_output": True, "encoding": "utf-8", "timeout": 180} | options
        return subprocess.run([*COMMAND, *map(str, arguments)], check=False, **options)


def cells(evaluation):
    return {(cell["actual"], cell["predicted"]): cell["count"] for cell in evaluation["confusion"]}


def counts_of(actual, predicted, labels=None):
    labels = labels or sorted({*actual, *predicted} - {None})
    return Tally.of(labels, ((*cell, n) for cell, n in Counter(zip(actual, predicted, strict=True)).items()))


def result_of(actual, predicted, labels=None):
    return measure(counts_of(actual, predicted, labels), {})


def pairs_of(actual, ours, theirs, classes):
    rows = Counter(zip(*(np.asarray(column).tolist() for column in (actual, ours, theirs)), strict=True))
    cells = sorted((*(classes if each is None else each for each in row), n) for row, n in rows.items())
    truth, *sides, n = np.array(cells, dtype=np.int64).T
    return Pairs(*(Tally.unweighted(tuple(map(str, range(classes))), truth, each, n) for each in sides))


def answers(actual, accuracy, classes, rng):
    """A model that is right this often, and otherwise picks any other class."""
    wrong = (actual + rng.integers(1, classes, len(actual))) % classes
    return np.where(rng.random(len(actual)) < accuracy, actual, wrong)


def words(page):
    """The text that a reader of the HTML sees, without the quotation marks around names."""
    body = re.sub(r"(?s)<head>.*</head>|</?(a|b|bdi|em|i|strong|wbr)\b[^>]*>|[“”]", "", page)
    body = re.sub(r'<span class="(?:sum|amount)">([^<]*)</span>', r"\1", body)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", body)).split())


def bare(text):
    """Without the marks that set off names and emphasis, which differ by format."""
    return " ".join(text.translate(str.maketrans("", "", '"“”*`')).split())


def compared_through(through, project, save, old, new, gates, keys):
    """The new model's JSON, with the old one as its baseline or in its history. `save` writes one of them to a file."""
    if "history" in through:
        save("p.csv", *old)
        project.configure(history="history", **keys).build(record=True)
        more = {"history": "history", "gates": gates}
    else:
        save("old.csv", *old)
        more = {
            "evaluations": [{"predictions": "old.csv"}, {"predictions": "p.csv", "baseline": "old", "gates": gates}]
        }
    save("p.csv", new)
    return project.evaluate(**keys | more)


def page_one(page):
    return words(page[page.index('<section class="page-one') :].partition("</section>")[0])


def require(is_there, what):
    if not is_there:
        (pytest.fail if os.environ.get("MARKSHEET_REQUIRE_TOOLS") else pytest.skip)(f"needs {what}")


def tool(name):
    require(shutil.which(name), name)
    return shutil.which(name)


def require_fonts():
    families = subprocess.run([tool("fc-list"), ":", "family"], capture_output=True, text=True, check=True).stdout
    require(all(name in families for name in ("CJK", "Noto Sans Arabic", "Color Emoji")), "the Noto fonts")


def with_everything(project, nights=3):
    """A two-class report with every section switched on, and a few recorded runs."""
    rng = np.random.default_rng(5)
    actual, region = (rng.random(900) < 0.3).astype(int), rng.choice(["North", "South", "West"], 900)
    gates = [{"metric": "accuracy", "no_clear_drop": True}, {"metric": "recall", "min": 0.9, "slice": "region"}]
    project.configure(
        title="Fraud alerts",
        about={"purpose": "Flags *payments*.", "data": "March.", "limitations": "Cards only."},
        labels={0: "Genuine", 1: "Fraud"},
        columns={"id": "id", "score": "p"},
        slices=["region"],
        costs={"false_positive": 2.5, "false_negative": 20},
        history="history",
        evaluations=[
            {"name": "old", "predictions": "old.csv"},
            {"name": "new", "predictions": "new.csv", "baseline": "old", "gates": gates},
        ],
    )
    for night in range(nights + 1):
        for name, skill in (("old", 1.0), ("new", np.where(region == "West", 0.3, 1.8))):
            score = 1 / (1 + np.exp(-(2 * actual - 1) * skill - rng.normal(size=900)))
            project.table(f"{name}.csv", id=range(900), y_true=actual, p=score.round(3), region=region)
        if night < nights:
            project.build(record=True, date=f"2026-03-0{night + 1}")
    return project
