"""The shape of the source, as docs/development.md draws it."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter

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
        ("config", ["stats.metrics", "stats.scores.Target", *PLUMBING]),
        ("readers", ["config", *PLUMBING]),
        ("history", ["stats", *PLUMBING]),
        ("examples", ["readers", "history.runs", "config", "stats", *PLUMBING]),
        ("checks", ["examples", "readers", "config", "stats", *PLUMBING]),
        ("counting", ["checks", "examples", "readers", "config", "stats", *PLUMBING]),
        ("analysis", ["counting", "examples", "readers.files.integrity", "history.runs", "config", "stats", *PLUMBING]),
        ("document", ["analysis", "counting.mistakes.shown", "history.runs", "stats", *PLUMBING]),
        ("render", ["document", "analysis", "history.runs", "counting.mistakes.shown", "stats", *PLUMBING]),
    ],
)
def test_imports_follow_the_data(package, may_import):
    allowed = tuple(f"{name}." for name in [package, *may_import])
    files = list((SOURCE / package).rglob("*.py"))
    assert len(files) > 1
    assert [(path.name, name) for path in files for name in imports(path) if not name.startswith(allowed)] == []


def test_only_the_json_looks_inside_the_report():
    for path in (SOURCE / "render").glob("*.py"):
        beyond_the_document = {name for name in imports(path) if name.startswith(("analysis.", "stats."))}
        assert path.name == "json_report.py" or beyond_the_document <= {"analysis.report.Report."}


def test_templates_compare_nothing_and_hold_no_words():
    for path in (ROOT / "templates").rglob("*.html"):
        template = path.read_text(encoding="utf-8")
        assert not re.findall(r"{% *(?:el)?if [^%]*(?:[<>]|\b(?:and|or)\b)", template), path.name
        without_code = re.sub(r"(?s){{.*?}}|{%.*?%}|{#.*?#}", "", template)
        assert not re.findall("[a-z]", re.sub(r"<[^>]*>|&\w+;", "", without_code)), path.name


def modules():
    return {
        ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): path
        for path in SOURCE.rglob("*.py")
    }


def test_no_module_imports_itself_by_any_route():
    paths = modules()

    def module_of(name):
        return max((each for each in paths if name.startswith(f"{each}.")), key=len)

    graph = {name: set(map(module_of, imports(path))) for name, path in paths.items()}
    assert set(TopologicalSorter(graph).static_order()) == paths.keys()


def test_no_value_in_a_table_is_changed():
    assert [
        name
        for name, path in modules().items()
        if re.search(r"\b(ALTER(?!.*DROP COLUMN)|UPDATE|DELETE) ", path.read_text("utf-8"))
    ] == []


def test_a_class_name_means_one_thing():
    nodes = (node for path in modules().values() for node in ast.parse(path.read_bytes()).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef) and not node.name.startswith("_"))
    assert [name for name, times in names.items() if times > 1] == []


def test_the_tests_have_the_folders_of_the_source():
    source, tests = ({path.parent.name for path in top.glob("*/*.py")} for top in (SOURCE, ROOT / "tests"))
    assert tests == source
