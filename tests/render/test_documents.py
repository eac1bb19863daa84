"""The HTML and PDF as files: what they hold, how large they are, and what checkers say of them."""

import io
import json
import logging
import os
import re
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader

from marksheet import MarksheetError
from marksheet.render.pdf_layout import font_file
from marksheet.render.theme import TEMPLATES

from helpers import HOSTILE, Project, answers, require_fonts, tool, with_everything, words

pytestmark = pytest.mark.slow


def sample(project, labels, size, **keys):
    rng = np.random.default_rng(0)
    actual, names = np.arange(size) % len(labels), np.array(labels)
    project.table(y_true=names[actual], y_pred=names[answers(actual, 0.7, len(labels), rng)])
    return project.configure(**keys)


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A report with every section, one with hostile text, and one of several labels."""
    require_fonts()
    full = with_everything(Project(tmp_path_factory.mktemp("full")))
    hostile = sample(Project(tmp_path_factory.mktemp("hostile")), HOSTILE, 900, title="<i>{{7*7}}</i> $5-$10")
    tagged = Project(tmp_path_factory.mktemp("tagged"))
    tagged.table(
        y_true=["law|money", "law", "sport", "money", "art", "law"] * 20,
        old=["law", "money", "sport", "money|law", "law", "law"] * 20,
        new=["law|money", "", "law", "money|food", "sport", "law"] * 20,
    )
    old, new = ({"name": name, "columns": {"predicted": name}} for name in ("old", "new"))
    tagged.configure(
        predictions="p.csv", task="multilabel", examples=True, evaluations=[old, new | {"baseline": "old"}]
    )
    projects = {"full": full, "hostile": hostile, "tagged": tagged}
    return {name: each.build("html", "pdf").paths for name, each in projects.items()}


def test_the_pdf_holds_every_class_and_count_logs_nothing_and_is_repeatable(project, caplog):
    sample(project, ["Billing", "Refund", "Office file"], 7001)
    with caplog.at_level(logging.WARNING):
        paths = project.build("pdf", "json").paths
    assert not caplog.records
    text, evaluation = pages(paths["pdf"]), json.loads(paths["json"].read_bytes())["evaluations"][0]
    assert all(f"{cell['count']:,}" in text[0] for cell in evaluation["confusion"])
    for each in evaluation["classes"]:
        assert " ".join([each["name"], *(f"{each[key]:,}" for key in ("tp", "fp", "fn", "tn"))]) in " ".join(text)
    assert all(f"Page {number} of {len(text)}" in page for number, page in enumerate(text, 1))
    assert "Glossary" in [item.title for item in PdfReader(paths["pdf"]).outline[1] if isinstance(item, dict)]
    assert project.run("build", "--date", "2026-03-31", "--out", "again").returncode == 0
    for name in ("pdf", "json"):
        assert (project.folder / f"again/report.{name}").read_bytes() == paths[name].read_bytes()


def test_hostile_text_stays_text(built):
    page = built["hostile"]["html"].read_text(encoding="utf-8")
    assert page.count("<script") == 1
    assert "<i>{{7*7}}</i> $5-$10" in words(page)
    matrix = words(page[page.index('class="plot matrix') :].partition("</table>")[0])
    extracted = subprocess.run(
        [tool("pdftotext"), "-raw", built["hostile"]["pdf"], "-"], capture_output=True, check=True
    )
    printed = "".join(extracted.stdout.decode().split())
    for label in HOSTILE:
        assert label in matrix
        assert "".join(label.split()) in printed


def test_the_pdfs_pass_pdf_ua(built):
    command = [
        tool("verapdf"),
        "--flavour",
        "ua1",
        "--format",
        "text",
        "-v",
        *(paths["pdf"] for paths in built.values()),
    ]
    output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert [line.split()[0] for line in output.splitlines()] == ["PASS"] * 3, output


def type_sizes(path):
    """Each size in points, with a text that is set in it."""
    found = {}

    def note(text, page_matrix, text_matrix, font, size):
        if text.strip():
            found[round(size * np.hypot(*page_matrix[:2]) * np.hypot(*text_matrix[:2]), 1)] = text

    for page in PdfReader(path).pages:
        page.extract_text(visitor_text=note)
    return found


def test_no_text_in_the_pdf_is_under_eight_points(built, project):
    crowded = sample(project, [f"kind{number}" for number in range(20)], 40_000).build("pdf").paths
    for paths in (*built.values(), crowded):
        sizes = type_sizes(paths["pdf"])
        assert min(sizes) == 8, sizes


def test_sizes_and_the_table_of_every_class(project):
    assert sample(project, list("abcdefghij"), 5000).build("html").paths["html"].stat().st_size <= 200_000
    labels = [f"kind{number}" for number in range(1000)]
    paths = sample(project, labels, 30_000).build("html", "pdf").paths
    assert paths["html"].stat().st_size <= 1_000_000
    assert paths["pdf"].stat().st_size <= 2_000_000
    assert set(re.findall(r"(kind\d+) \d+ of 30 ", " ".join(pages(paths["pdf"])))) == set(labels)
    assert min(type_sizes(paths["pdf"])) == 8


def test_the_typeface_has_every_character_of_the_templates():
    # Chinese is set in an installed font.
    paths = (path for path in TEMPLATES.rglob("*.*") if path.name != "summaries.ftl" and path.parent.name != "zh")
    text = "".join(path.read_text(encoding="utf-8") for path in paths)
    assert set(map(ord, text)) - {9, 10} <= TTFont(font_file("Regular")).getBestCmap().keys()


def test_a_missing_glyph_stops_only_the_pdf(project):
    project.write("fonts.conf", f"<fontconfig><cachedir>{project.folder}/cache</cachedir></fontconfig>")
    sample(project, ["退款", "b"], 40)
    stale = project.write("reports/report.pdf", "old")
    run = project.run("build", env=os.environ | {"FONTCONFIG_FILE": str(project.folder / "fonts.conf")})
    assert (run.returncode, stale.exists(), stale.with_suffix(".html").exists()) == (2, False, True)
    assert "退款" in run.stderr
    assert "fonts-noto-cjk" in run.stderr


def test_the_theme_sets_logo_accent_and_paper_and_replaces_a_section(project):
    logo = io.BytesIO()
    Image.new("RGB", (40, 20), "red").save(logo, "png")
    project.write("logo.png", logo.getvalue())
    project.write(
        "mine/sections/provenance.html", '<p>Signed off.</p>{% include "built-in/sections/provenance.html" %}'
    )
    sample(
        project, ["a", "b"], 40, theme={"logo": "logo.png", "accent": "#fa0", "paper": "letter", "templates": "mine"}
    )
    paths = project.build("html", "pdf").paths
    first = PdfReader(paths["pdf"]).pages[0]
    assert (first.mediabox.width, first.mediabox.height, len(first.images)) == (612, 792, 1)
    assert "#ffaa00" in paths["html"].read_text(encoding="utf-8")
    assert "Signed off. Sources and methods" in words(paths["html"].read_text(encoding="utf-8"))
    project.write("logo.png", "not a picture")
    with pytest.raises(MarksheetError, match=r"theme\.logo"):
        project.build("pdf")


def test_rendering_fetches_nothing(project):
    requests = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/x.png"
        Image.new("RGB", (9, 9)).save(project.folder / "private.png")
        images = "".join(
            f'<image href="{each}" width="9" height="9"/>' for each in (url, (project.folder / "private.png").as_uri())
        )
        project.write("logo.svg", f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{images}</svg>')
        sample(project, ["a", "b"], 40, theme={"logo": "logo.svg"}, about={"data": f'![x]({url}) <img src="{url}">'})
        paths = project.build("html", "pdf").paths
        server.shutdown()
    assert not requests
    assert not PdfReader(paths["pdf"]).pages[0].images
    assert '<img src="http' not in paths["html"].read_text(encoding="utf-8")


def test_the_command_and_python_print_the_same_pdf(project):
    sample(project, ["a", "b"], 40)
    project.write("weasyprint.py", "raise SystemExit('not this one')")
    assert project.run("build", "--format", "pdf", "--date", "2026-03-31", "--out", "command").returncode == 0
    assert project.build("pdf").paths["pdf"].read_bytes() == (project.folder / "command/report.pdf").read_bytes()
