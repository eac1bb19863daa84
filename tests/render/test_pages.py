"""Where things fall on the PDF's pages."""

import re
import subprocess

import numpy as np
import pytest
from pypdf import PdfReader

from helpers import Project, answers, tool, with_everything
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
    expected = {
        "plain": r"Gets 92\.5% .* 90 of 100",
        "sixteen classes": r"No clear difference from .* 2\.9 points better in this test",
    }
    assert re.search(expected.get(name, r"Fails \d+ of .* The required minimum is \d0%( for every class)?\."), top), top


def test_page_one_holds_every_bad_finding_and_its_own_end(pages):
    name, (first, *_) = pages
    text = " ".join(word for word, _ in first)
    assert "Contents:" in text
    if name == "sixteen classes":
        assert "8 classes with the lowest recall, out of 16" in text
    if name == "crowded":
        assert "Fails 12 of 12 requirements" in text
        assert re.search(r"Recall also fell significantly for \d more classes", text)
        assert "summary follows this page" in text


def test_page_one_has_its_sheet_to_itself(pages):
    _, (first, *_) = pages
    contents = next(y for word, y in first if word == "Contents:")
    assert max(y for _, y in first) < contents + 0.04


def test_no_later_page_has_a_gap_of_a_third_and_the_last_is_not_only_sources(pages):
    _, (_, *earlier, last) = pages
    assert [number for number, page in enumerate(earlier, 2) if max(y for _, y in page) < 0.65] == []
    assert "SHA-256" not in dict(last)


def test_a_comparison_of_four_classes_with_three_requirements_is_at_most_five_pages(project):
    rng, names = np.random.default_rng(0), np.array(["Account access", "Billing", "Bug report", "Refund"])
    actual = rng.choice(4, 2400, p=[0.2, 0.4, 0.3, 0.1])
    old, new = (names[answers(actual, accuracy, 4, rng)] for accuracy in (0.85, np.where(actual == 3, 0.6, 0.93)))
    project.table(y_true=names[actual], old=old, new=new, region=rng.choice(["North", "South", "West"], 2400))
    gates = [
        {"metric": "accuracy", "min": 0.85},
        {"metric": "recall", "class": "Refund", "min": 0.8},
        {"metric": "macro_f1", "no_clear_drop": True},
    ]
    project.configure(predictions="p.csv", slices=["region"], **gated(*gates))
    assert len(PdfReader(project.build("pdf").paths["pdf"]).pages) <= 5
