"""Lines to sign, and findings that the author has acknowledged."""

import pytest
from pypdf import PdfReader

from helpers import page_one, words

SMALL = "With only 40 examples in the test"
PILOT = [{"kind": "small_test", "reason": "Pilot <only>"}]


@pytest.fixture
def small(project):
    project.table(y_true="ab" * 20, y_pred="ab" * 18 + "ba" * 2)
    return project


def test_an_acknowledged_warning_moves_to_the_sources_with_its_reason(small):
    assert SMALL in page_one(small.configure().document("html"))
    built = small.configure(acknowledge=PILOT).build("html", "md")
    html = built.paths["html"].read_text(encoding="utf-8")
    assert SMALL not in page_one(html)
    assert "Gets 90.0% of the examples right" in page_one(html)
    assert "One finding is acknowledged by the author, under Sources and methods." in page_one(html)
    assert "different results. Acknowledged: Pilot <only>" in words(html.partition('id="provenance"')[2])
    assert SMALL in built.paths["md"].read_text(encoding="utf-8").partition("<details>")[2]
    assert [(each["kind"], each["acknowledged"]) for each in built.findings] == [("small_test", "Pilot <only>")]


def test_a_brief_says_where_it_went(small):
    assert "listed in the JSON report" in words(
        small.configure(acknowledge=PILOT, output={"sections": []}).document("html")
    )


def test_a_bad_finding_stays(project):
    project.table(y_true="aaab" * 40, y_pred="a" * 160)
    built = project.configure(acknowledge={"kind": "class_never_found", "reason": "Known"}).build("html")
    assert "found none of the 40" in page_one(built.paths["html"].read_text(encoding="utf-8"))
    assert not any(each["acknowledged"] for each in built.findings)


@pytest.mark.parametrize(
    ("entry", "fault"),
    [({"kind": "smal_test", "reason": "x"}, "Did you mean 'small_test'"), ({"kind": "small_test"}, "reason")],
)
def test_an_acknowledgement_needs_a_kind_and_a_reason(small, entry, fault):
    assert fault in small.refusal(acknowledge=[entry])


@pytest.mark.parametrize("sections", [None, [], ["results"]])
def test_each_role_gets_a_line(small, sections):
    output = {} if sections is None else {"sections": sections}
    html = small.configure(about={"sign_off": ["Model owner", "Risk"]}, output=output).document("html")
    lines = "Sign-off Role Name Date Signature Model owner Risk"
    assert (words(html).count(lines), lines in page_one(html)) == (1, sections == [])


@pytest.mark.slow
def test_a_signed_brief_is_one_sheet(small):
    built = small.configure(about={"sign_off": ["Model owner", "Risk"]}, output={"sections": []}).build("pdf")
    (sheet,) = PdfReader(built.paths["pdf"]).pages
    assert "Signature" in sheet.extract_text()
