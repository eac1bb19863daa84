"""The HTML in Chromium, Firefox and WebKit: on a phone, zoomed, on a desk, in the dark and on paper."""

import csv
import json
import os
import re
import shutil
import signal
import socket
import subprocess
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
import requests
from urllib3 import Retry

from helpers import HOSTILE, ROOT, Project, answers, require, require_fonts, tool, with_everything

# One worker builds the pages and starts the browser, once.
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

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
    "zoomed phone": {"width": 195},
    "zoomed": {"width": 640},
    "desk": {"width": 1280},
    "dark": {"width": 1280, "scheme": "dark"},
}


def comparison(project, names, weight=1):
    """With a failed requirement and a weak region."""
    rng, names = np.random.default_rng(2), np.array(names)
    actual, region = rng.integers(len(names), size=3000), rng.choice(["North", "South", "West"], 3000)
    old = answers(actual, 0.84, len(names), rng)
    new = answers(actual, np.where(region == "West", 0.8, 0.92), len(names), rng)
    new[(actual == 4) & (rng.random(3000) < 0.35)] = 1
    project.table(y_true=names[actual], old=names[old], new=names[new], region=region, n=[weight] * 3000)
    gates = [{"metric": "recall", "class": str(names[4]), "min": 0.7}, {"metric": "accuracy", "max_drop": 0.1}]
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


def ranking(project):
    """With examples, and as many columns as a ranking can have."""
    rng, names = np.random.default_rng(1), np.array(LONG_NAMES)
    actual = rng.integers(len(names), size=900)
    said = {f"model_{n}": names[answers(actual, 0.5 + n / 10, len(names), rng)] for n in range(5)}
    project.table(y_true=names[actual], text=[f"{LONG_NAMES[n % 6] * 2} #{n}" for n in range(900)], **said)
    facts = {"Latency": "4 ms", "Licence": "Apache 2.0", "Size": "1.2 GB", "Owner": "Support platform"}
    evaluations = [
        {"name": name, "columns": {"predicted": name}, "facts": facts, "baseline": "model_0"} for name in said
    ]
    del evaluations[0]["baseline"]
    keys = {"examples": {"show": "text", "top": 2}, "gates": [{"metric": "accuracy", "min": 0.65}]}
    return project.configure(predictions="p.csv", evaluations=evaluations, **keys)


def several_labels(project):
    rng, names = np.random.default_rng(3), np.array(LONG_NAMES)
    actual = rng.random((600, len(names))) < 0.4
    predicted = actual ^ (rng.random(actual.shape) < 0.1)
    project.table(y_true=["|".join(names[row]) for row in actual], y_pred=["|".join(names[row]) for row in predicted])
    return project.configure(task="multilabel", separator="|")


def decisions(project):
    rng = np.random.default_rng(4)
    actual = (rng.random(3000) < 0.1).astype(int)
    project.table(y_true=actual, p=(1 / (1 + np.exp(3 - 2.5 * actual - rng.normal(size=3000)))).round(4))
    return project.configure(
        columns={"score": "p"},
        costs={"false_positive": 5, "false_negative": 120, "unit": "€"},
        headline="cost",
        operating_points=[{"specificity": 0.99}, {"flagged": 100}],
        output={"add": ["diagnostic", "gains"]},
    )


def fairness_review(project):
    rng, names = np.random.default_rng(5), np.array(LONG_NAMES)
    actual, queue, age = rng.integers(2, size=6000), rng.integers(len(names), size=6000), rng.integers(18, 80, 6000)
    old, new = (answers(actual, accuracy, 2, rng) for accuracy in (0.9, np.where((queue == 3) & (age > 48), 0.6, 0.9)))
    project.table(y_true=actual, old=old, new=new, support_queue=names[queue], age=age)
    models = [
        {"name": "old", "columns": {"predicted": "old"}},
        {"name": "new", "columns": {"predicted": "new"}, "baseline": "old"},
    ]
    return project.configure(
        predictions="p.csv", evaluations=models, fairness="support_queue", find_segments=["support_queue", "age"]
    )


def without_labels(project):
    rng, names = np.random.default_rng(6), np.array(LONG_NAMES)
    keys = {"columns": {"actual": False, "score": "p"}, "labels": [0, 1], "slices": ["queue"], "history": "history"}
    for day in range(1, 4):
        project.table(p=rng.beta(day, 4, 3000), queue=rng.choice(names, 3000))
        project.configure(**keys, gates=[{"metric": "psi", "slice": "queue", "max": 0.25}]).build(
            record=True, date=f"2026-03-0{day}"
        )
    return project


def build_pages(folder):
    projects = {
        "long names": comparison(Project(folder / "long"), LONG_NAMES),
        "millions": comparison(Project(folder / "millions"), LONG_NAMES, weight=9001),
        "ranking": ranking(Project(folder / "ranking")),
        "labels": several_labels(Project(folder / "labels")),
        "scores": with_everything(Project(folder / "scores")),
        "decisions": decisions(Project(folder / "decisions")),
        "fairness": fairness_review(Project(folder / "fairness")),
        "unlabelled": without_labels(Project(folder / "unlabelled")),
        "many": one_model(Project(folder / "many"), [f"kind{n}" for n in range(1000)], 30_000),
        "hostile": one_model(Project(folder / "hostile"), [*HOSTILE, *(f"{n} {LONG_NAMES[0]}" for n in range(9))], 900),
    }
    pages = {name: project.build("html").paths["html"] for name, project in projects.items()}
    # Firefox cannot be told to switch scripts off.
    for name in ("many", "ranking"):
        page, scripts = re.subn(r"(?s)<script.*?</script>", "", pages[name].read_text(encoding="utf-8"))
        assert scripts == 1
        pages[f"{name} without script"] = Project(folder).write(f"{name}.html", page)
    return pages | {
        "index": folder / "scores/history/index.html",
        "drift index": folder / "unlabelled/history/index.html",
    }


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    require_fonts()
    return build_pages(tmp_path_factory.mktemp("pages"))


@contextmanager
def started(name, program, pages):
    """Gives a function that does one of the jobs of inspect.js, on a page."""
    modules = ROOT / ".tools/node_modules"
    require((modules / "puppeteer-core").is_dir(), "axe-core and puppeteer-core in .tools")
    command = [tool("node"), Path(__file__).with_name("inspect.js"), name, tool(program)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=os.environ | {"NODE_PATH": str(modules)}, **pipes) as node:

        def ask(job, page, **options):
            print(json.dumps({"job": job, "url": pages[page].as_uri(), **options}), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield ask


@pytest.fixture(scope="module")
def chromium(pages):
    with started("chrome", "chromium", pages) as ask:
        yield ask


@pytest.fixture(scope="module")
def firefox(pages):
    with started("firefox", shutil.which("firefox-esr") or "firefox", pages) as ask:
        yield ask


@pytest.fixture(scope="module")
def webkit():
    """Sends a WebDriver command, as Puppeteer cannot drive WebKit."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [tool("xvfb-run"), "--auto-servernum", tool("WebKitWebDriver"), f"--port={port}"]
    with subprocess.Popen(command, start_new_session=True) as driver, requests.Session() as client:
        client.trust_env = False
        until_started = Retry(connect=60, backoff_factor=0.1, backoff_max=0.5, total=None)
        client.mount("http://", requests.adapters.HTTPAdapter(max_retries=until_started))

        def post(path, **body):
            reply = client.post(f"http://127.0.0.1:{port}/session{path}", json=body, timeout=60)
            assert reply.ok, reply.text
            return reply.json()["value"]

        try:
            session = post("", capabilities={})["sessionId"]
            yield lambda path, **body: post(f"/{session}/{path}", **body)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


@pytest.fixture(params=["chromium", "firefox"])
def browser(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def printed_words(browser, tmp_path):
    def words(page, **options):
        path = browser("print", page, path=str(tmp_path / "page.pdf"), **options)
        return subprocess.check_output([tool("pdftotext"), "-raw", path, "-"], encoding="utf-8")

    return words


@pytest.mark.parametrize(
    ("page", "view"),
    [
        *((page, view) for page in ("long names", "scores", "many", "ranking", "index") for view in VIEWS),
        *(("labels", view) for view in ("phone", "zoomed phone", "dark")),
        ("millions", "phone"),
        ("millions", "zoomed phone"),
        ("hostile", "phone"),
        ("hostile", "zoomed phone"),
    ],
)
def test_all_text_can_be_read(browser, page, view):
    assert browser("faults", page, **VIEWS[view]) == []


@pytest.mark.parametrize("view", ["zoomed phone", "phone", "desk"])
@pytest.mark.parametrize("page", ["long names", "scores", "ranking", "labels"])
def test_all_text_can_be_read_in_webkit(webkit, pages, page, view, project):
    width = VIEWS[view]["width"]  # a frame can be narrower than a window
    frame = project.write("frame.html", f'<iframe src="{pages[page].as_uri()}" width="{width}" height="900"></iframe>')
    webkit("url", url=frame.as_uri())
    webkit("frame", id=0)
    script = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")
    script += "for (const fold of document.querySelectorAll('details')) fold.open = true;"
    script += "return [innerWidth, texts().length > 100, faults()]"
    assert webkit("execute/sync", script=script, args=[]) == [width, True, []]


# Only Chromium can lay out a screen as paper.
@pytest.mark.parametrize("page", ["long names", "scores", "many", "ranking", "index", "millions"])
def test_all_text_can_be_read_on_paper(chromium, page):
    assert chromium("faults", page, media="print", width=658) == []  # A4, within its margins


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
        ("long names", "wbr { display: none }", {"cut"}),
        ("index", "h2 { width: 30rem }", {"sideways"}),
    ],
)
def test_a_broken_style_is_noticed(browser, page, css, kinds):
    assert {fault.partition(":")[0] for fault in browser("faults", page, css=css, width=390)} >= kinds


@pytest.mark.parametrize(
    ("page", "view"), [("scores", "phone"), ("hostile", "desk"), ("ranking", "desk"), ("index", "desk")]
)
def test_axe_finds_nothing(chromium, page, view):
    assert chromium("axe", page, **VIEWS[view]) == []


@pytest.mark.parametrize("page", ["long names", "index"])
def test_print_is_the_same_without_backgrounds_and_from_a_dark_screen(browser, page, tmp_path):
    def printed(**options):
        path = browser("print", page, path=str(tmp_path / "page.pdf"), pageRanges="1-4", **options)
        return subprocess.check_output([tool("pdftoppm"), "-r", "30", path])

    is_same = printed(backgrounds=False, scheme="dark") == printed(backgrounds=True)
    assert is_same


def test_print_has_the_rows_that_a_search_hid(printed_words):
    searched = printed_words("long names", search="billing")
    assert "Weighted average" in searched
    assert searched == printed_words("long names")


@pytest.mark.parametrize("page", ["ranking", "ranking without script"])
def test_print_has_what_is_in_closed_folds(printed_words, pages, page):
    folds = "".join(re.findall(r"(?s)<details>.*?</details>", pages[page].read_text(encoding="utf-8")))
    examples = Counter(re.findall(r" (#\d+)", folds))
    assert len(examples) > 10
    assert examples - Counter(re.findall(r"#\d+", printed_words(page))) == {}


@pytest.mark.parametrize("view", ["phone", "dark"])
def test_the_key_of_the_matrix_holds_in_light_and_dark(browser, view):
    matrix = browser("measure", "long names", what="matrixShades", **VIEWS[view])
    assert "stronger" in matrix["key"]
    assert not re.search("dark|light|pale", matrix["key"])  # these change places with the scheme
    reds = [red for _, red in sorted(matrix["shades"])]
    assert reds[-1] > reds[0] + 35
    assert reds == pytest.approx(sorted(reds), abs=1)


@pytest.mark.parametrize("view", ["phone", "desk"])
def test_a_drop_that_passes_has_its_dot_in_the_green(browser, view):
    (gauge,) = browser("measure", "long names", what="passedGauges", **VIEWS[view])
    assert gauge["from"] < gauge["dot"] < gauge["to"]
    assert gauge["limit"] == pytest.approx(gauge["from"], abs=2)


@pytest.mark.parametrize("view", ["phone", "desk"])
def test_there_is_a_way_back_from_the_glossary(browser, view):
    trip = browser("thereAndBack", "long names", selector=".data thead a[href^='#term-precision']", **VIEWS[view])
    assert trip.pop("entry").startswith("Precision")
    assert trip == {"there": True, "ways": 1, "back": True, "waysLeft": 0}


def test_every_link_to_a_term_has_its_own_way_back(pages):
    page = pages["scores"].read_text(encoding="utf-8")
    there, back = (re.findall(rf'<a class="{kind}" id="(.*?)" href="#(.*?)"', page) for kind in ("term", "back"))
    assert len(set(there)) == page.count('<a class="term"') > 50
    assert sorted(there) == sorted(each[::-1] for each in back)


def test_a_thousand_classes_are_one_table_that_is_whole_without_script(browser, pages):
    (rows,) = browser("keys", "many without script", steps=[[]], table=".compact tbody tr")
    assert len(rows) == 1000
    assert pages["many"].stat().st_size < 2_000_000


def test_a_search_finds_a_class_and_its_confusions(browser, pages):
    with (pages["many"].parents[1] / "p.csv").open() as file:
        mistakes = [row for row in csv.reader(file) if "kind777" in row and row[0] != row[1]]
    steps = [list("D777"), ["Backspace"], ["Control+a", "Delete"]]
    one, more, every = browser("keys", "many", selector=".search input", steps=steps, table=".compact tbody tr")
    assert (len(one), len(more), len(every)) == (1, 11, 1000)
    taken_for, taken_for_it = (Counter(row[side] for row in mistakes if row[side] != "kind777") for side in (1, 0))
    listed = re.findall(r"(\d)× (kind\d+)", one[0])
    assert [int(n) for n, _ in listed] == [
        each[name] for each, part in ((taken_for, listed[:5]), (taken_for_it, listed[5:])) for _, name in part
    ]
    assert f", {len(taken_for) - 5} more" in one[0]


def test_a_column_sorts_both_ways_by_keyboard(browser):
    selector = ".compact [aria-label='Sort by Precision']"
    up, down = browser(
        "keys", "many", selector=selector, steps=[["Enter"], [" "]], table=".compact tbody td:nth-child(3)"
    )
    precisions = [float(each.strip("%")) for each in up]
    assert precisions == sorted(precisions) != precisions[::-1]
    assert down == up[::-1]


def test_the_averages_stay_at_the_foot_of_a_sorted_table(browser):
    table = "table:has(.summary) tbody th"
    steps = [["Enter", "Enter"]]
    (names,) = browser("keys", "long names", selector="table:has(.summary) .sort", steps=steps, table=table)
    assert names[:7] == [*sorted(LONG_NAMES, key=str.lower, reverse=True), "Micro average"]


def test_a_cell_opens_its_examples_by_keyboard_with_script_off(browser, pages):
    anchor = re.search(r'<details>.*?<div id="(.*?)"', pages["ranking"].read_text(encoding="utf-8"))[1]
    options = {"selector": f".matrix a[href='#{anchor}']", "table": f"#{anchor} .example"}
    before, after = browser("keys", "ranking without script", steps=[[], ["Enter"]], **options)
    assert (len(before), len(after)) == (0, 2)
