"""Where things fall on the PDF's pages."""

import re
import subprocess

import pytest

from helpers import Project, tool, with_everything
from scenarios import PLAIN, Scenario, each_class, gated

pytestmark = pytest.mark.slow

CROWDED = {
    "title": "A title " * 37,
    "about": {"summary": "Words. " * 400, "data": "More words. " * 300},
    **gated(*({"metric": "recall", "min": limit / 100} for limit in range(80, 92))),
}
REPORTS = {
    "plain": Scenario(PLAIN, "a a 95; a b 5; b b 90; b a 10"),
    "sixteen classes": Scenario("y_true old new", each_class(16, "X X X 30; X Y X 3; X X Y 2"), gated()),
    "crowded": Scenario("y_true old new", each_class(9, "X X X 5; X X Y 30").replace("c", "long_name_" * 3), CROWDED),
}


@pytest.fixture(scope="module", params=[*REPORTS, "everything"])
def pages(request, tmp_path_factory):
    """Each page as its words, with how far down it each one ends, from 0 to 1. The footer is left out."""
    project = Project(tmp_path_factory.mktemp("pages"))
    REPORTS[request.param].build(project) if request.param in REPORTS else with_everything(project, nights=2)
    boxes = subprocess.check_output([tool("pdftotext"), "-bbox", project.build("pdf").paths["pdf"], "-"], text=True)
    found = []
    for height, page in re.findall(r'(?s)<page [^>]*height="([\d.]+)">(.*?)</page>', boxes):
        words = [(word, float(y) / float(height)) for y, word in re.findall(r'yMax="([\d.]+)">([^<]*)', page)]
        found.append([(word, y) for word, y in words if y < 0.945])
    return request.param, found


def test_the_verdict_and_its_reason_stand_in_the_top_quarter(pages):
    name, (first, *_) = pages
    top = " ".join(word for word, y in first if y < 0.25)
    assert re.search(
        r"Fails .* is required\." if name in ("crowded", "everything") else r"(Gets|No clear) .* (found|fixes)", top
    )


def test_page_one_holds_every_bad_finding_and_its_own_end(pages):
    name, (first, *_) = pages
    text = " ".join(word for word, _ in first)
    assert "Inside:" in text
    if name == "sixteen classes":
        assert "The share found of each class, from the lowest" in text
    if name == "crowded":
        assert "Fails 12 of 12 requirements" in text
        assert "clearly worse at finding 7 more classes" in text
        assert "summary follows this page" in text


def test_no_page_has_a_gap_of_a_third_and_the_last_is_not_only_sources(pages):
    _, (*earlier, last) = pages
    assert [number for number, page in enumerate(earlier, 1) if max(y for _, y in page) < 0.65] == []
    assert "SHA-256" not in dict(last)
