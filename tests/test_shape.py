"""The shape of the source, as docs/development.md draws it."""

import ast
import re

import pytest

from helpers import ROOT

SOURCE = ROOT / "src/marksheet"
# Small modules at the top that import nothing of the product.
PLUMBING = {"errors", "limits", "spelling", "storage", "version"}


def imports(path):
    """The product's own modules and names that the file imports, without `marksheet.`."""
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    names = [f"{node.module}.{each.name}" for node in nodes if isinstance(node, ast.ImportFrom) for each in node.names]
    names += [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    return [name.removeprefix("marksheet.") + "." for name in names if name.startswith("marksheet.")]


@pytest.mark.parametrize(
    ("package", "may_import"),
    [
        ("stats", []),
        ("config", ["stats.metrics", *PLUMBING]),
        ("readers", ["config", *PLUMBING]),
        ("examples", ["readers", "config", "stats", *PLUMBING]),
        ("checks", ["examples", "readers", "config", "stats", *PLUMBING]),
        ("counting", ["checks", "examples", "readers", "config", "stats", *PLUMBING]),
        ("analysis", ["counting", "examples", "readers.files.digests", "config", "stats", *PLUMBING]),
        ("history", ["stats", *PLUMBING]),
        ("document", ["analysis", "stats", *PLUMBING]),
        ("render", ["document", "analysis", "stats", *PLUMBING]),
    ],
)
def test_imports_follow_the_data(package, may_import):
    allowed = tuple(f"{name}." for name in [package, *may_import])
    files = list((SOURCE / package).rglob("*.py"))
    assert len(files) > 1
    assert [(path.name, name) for path in files for name in imports(path) if not name.startswith(allowed)] == []


def test_every_range_and_test_comes_through_the_design():
    formulas = ("intervals", "significance", "ranges", "differences", "tested", "luck", "in_use", "clustered")
    formulas = tuple(f"stats.{name}." for name in formulas)
    outside = [path for path in SOURCE.rglob("*.py") if "stats" not in path.relative_to(SOURCE).parts]
    assert [(path.name, name) for path in outside for name in imports(path) if name.startswith(formulas)] == []


def test_only_the_json_looks_inside_the_report():
    for path in (SOURCE / "render").glob("*.py"):
        beyond_the_document = {name for name in imports(path) if name.startswith(("analysis.", "stats."))}
        assert path.name == "data.py" or beyond_the_document <= {"analysis.report.Report.", "stats.listings.Listing."}


def test_templates_compare_nothing_and_hold_no_words():
    for path in (ROOT / "templates").rglob("*.html"):
        template = path.read_text(encoding="utf-8")
        assert not re.findall(r"{% *(?:el)?if [^%]*(?:[<>]|\b(?:and|or)\b)", template), path.name
        without_code = re.sub(r"(?s){{.*?}}|{%.*?%}|{#.*?#}", "", template)
        assert not re.findall("[a-z]", re.sub(r"<[^>]*>|&\w+;", "", without_code)), path.name
