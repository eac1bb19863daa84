"""The HTML in Chromium: on a phone, zoomed, on a desk, in the dark and on paper."""

import json
import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

from helpers import HOSTILE, ROOT, Project, answers, require, require_fonts, tool, with_everything

# One worker builds the pages and starts the browser, once.
pytestmark = pytest.mark.xdist_group("browser")

LONG_NAMES = [
    "Account access and password reset issues",
    "Billing questions about monthly invoices",
    "Bug reports from the mobile applications",
    "other_enquiries_not_covered_by_any_queue",
    "Refund requests for damaged merchandise.",
    "SHIPPING DELAYS AND WRONG WAREHOUSE MOVE",
]
VIEWS = {
    "phone": {"width": 390},
    "zoomed": {"width": 640},
    "desk": {"width": 1280},
    "dark": {"width": 1280, "scheme": "dark"},
    "paper": {"width": 658, "media": "print"},  # A4, within its margins
}


def comparison(project, names, weight=1):
    """With a failed requirement and a weak region."""
    rng, names = np.random.default_rng(2), np.array(names)
    actual, region = rng.integers(len(names), size=3000), rng.choice(["North", "South", "West"], 3000)
    old = answers(actual, 0.84, len(names), rng)
    new = answers(actual, np.where(region == "West", 0.8, 0.92), len(names), rng)
    new[(actual == 4) & (rng.random(3000) < 0.35)] = 1
    project.table(y_true=names[actual], old=names[old], new=names[new], region=region, n=[weight] * 3000)
    gates = [{"metric": "recall", "class": str(names[4]), "min": 0.7}, {"metric": "accuracy", "no_clear_drop": True}]
    counted = {"count": "n"} if weight > 1 else {}
    evaluations = [
        {"name": "current", "columns": {"predicted": "old", **counted}},
        {"name": "candidate", "columns": {"predicted": "new", **counted}, "baseline": "current", "gates": gates},
    ]
    return project.configure(title="Ticket routing", predictions="p.csv", slices=["region"], evaluations=evaluations)


def one_model(project, names, size):
    actual, names = np.arange(size) % len(names), np.array(names)
    project.table(y_true=names[actual], y_pred=names[answers(actual, 0.7, len(names), np.random.default_rng(0))])
    return project.configure()


def build_pages(folder):
    projects = {
        "long names": comparison(Project(folder / "long"), LONG_NAMES),
        "millions": comparison(Project(folder / "millions"), LONG_NAMES, weight=9001),
        "scores": with_everything(Project(folder / "scores")),
        "many": one_model(Project(folder / "many"), [f"kind{n}" for n in range(1000)], 30_000),
        "hostile": one_model(Project(folder / "hostile"), [*HOSTILE, *(f"{n} {LONG_NAMES[0]}" for n in range(9))], 900),
    }
    pages = {name: project.build("html").paths["html"] for name, project in projects.items()}
    return pages | {"index": folder / "scores/history/index.html"}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    require_fonts()
    return build_pages(tmp_path_factory.mktemp("pages"))


@pytest.fixture(scope="module")
def browser(pages):
    """Does one of the jobs of inspect.js, on a page."""
    modules = ROOT / ".tools/node_modules"
    require((modules / "axe-core").is_dir(), "axe-core and playwright-core in .tools")
    command = [tool("node"), Path(__file__).with_name("inspect.js"), tool("chromium")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=os.environ | {"NODE_PATH": str(modules)}, **pipes) as node:

        def ask(job, page, **options):
            print(json.dumps({"job": job, "url": pages[page].as_uri(), **options}), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield ask


@pytest.mark.parametrize(
    ("page", "view"),
    [
        *((page, view) for page in ("long names", "scores", "many", "index") for view in VIEWS),
        ("millions", "phone"),
        ("millions", "paper"),
        ("hostile", "phone"),
    ],
)
def test_all_text_can_be_read(browser, page, view):
    assert browser("faults", page, **VIEWS[view]) == []


@pytest.mark.parametrize(
    ("page", "css", "kinds"),
    [
        ("index", ".data td { display: none !important } h2 { margin-left: -9rem }", {"hidden", "off screen"}),
        (
            "index",
            "h3 { height: 4px; overflow: hidden } h2 { font-size: 9px; color: #999 }",
            {"clipped", "small", "faint"},
        ),
        ("index", ".y { bottom: 0 !important } .data td { translate: -9px }", {"overlapping", "away from its heading"}),
        ("scores", ".matrix .cell { background: var(--text) !important }", {"faint"}),
    ],
)
def test_a_broken_style_is_noticed(browser, page, css, kinds):
    assert {fault.partition(":")[0] for fault in browser("faults", page, css=css, width=390)} >= kinds


@pytest.mark.parametrize(("page", "view"), [("scores", "phone"), ("hostile", "desk"), ("index", "desk")])
def test_axe_finds_nothing(browser, page, view):
    assert browser("axe", page, **VIEWS[view]) == []


@pytest.mark.parametrize("page", ["long names", "index"])
def test_print_is_the_same_without_backgrounds_and_from_a_dark_screen(browser, page, tmp_path):
    def printed(**options):
        path = browser("print", page, path=str(tmp_path / "page.pdf"), **options)
        return subprocess.check_output([tool("pdftoppm"), "-r", "30", path])

    is_same = printed(backgrounds=False, scheme="dark") == printed(backgrounds=True)
    assert is_same


@pytest.mark.parametrize("view", ["phone", "desk"])
def test_there_is_a_way_back_from_the_glossary(browser, view):
    trip = browser("thereAndBack", "long names", selector=".data thead a[href^='#term-precision']", **VIEWS[view])
    assert trip.pop("entry").startswith("Precision")
    assert trip == {"there": True, "back": True, "waysLeft": 0}


def test_every_link_to_a_term_has_its_own_way_back(pages):
    page = pages["scores"].read_text(encoding="utf-8")
    there, back = (re.findall(rf'<a class="{kind}" id="(.*?)" href="#(.*?)"', page) for kind in ("term", "back"))
    assert len(set(there)) == page.count('<a class="term"') > 50
    assert sorted(there) == sorted(each[::-1] for each in back)


def test_a_thousand_classes_are_one_table(pages):
    assert pages["many"].read_text(encoding="utf-8").count('<table class="compact') == 1
