import csv
import io
import re
import subprocess

import numpy as np
import pytest
from PIL import Image

import marksheet

from helpers import require_fonts, tool, words

ROWS = {
    "id": ["t1", "t2", "t3", "t4", "t5", "t6", "t7", "t8"],
    "y_true": "aaaabbbb",
    "old": "abaabbab",
    "y_pred": "babbbbba",
    "p": [0.6, 0.9, 0.95, 0.7, 0.8, 0.99, 0.5, 0.55],
    "text": [f"note {n}" for n in range(1, 9)],
}
SHOWN = {"examples": {"show": "text", "top": 2}}
TWO = [{"name": "old", "columns": {"predicted": "old"}}, {"name": "new", "baseline": "old"}]


def section(project, **keys):
    page = project.configure(**keys).document("html")
    return words(page[page.index('<h2 id="examples-1"') :].partition("</section>")[0])


def mistakes(project, **keys):
    content = project.configure(**keys).build("mistakes").paths["mistakes"].read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_the_surest_come_first(project):
    project.table(**ROWS)
    text = section(project, columns={"confidence": "p"}, **SHOWN)
    assert "a predicted as b: 3 (2 shown) t3 · confidence 0.950 note 3 t4 · confidence 0.700 note 4" in text
    # Its right answers have 0.5, 0.8, 0.9 and 0.99.
    assert text.endswith("the model may be wrong. t3 · actual: a · predicted: b · confidence 0.950 note 3")


@pytest.mark.parametrize("classes", [2, 3, 25])
def test_the_confidence_is_the_probability_of_its_own_answer(project, classes):
    scores = np.random.default_rng(0).dirichlet([0.3] * classes, 200)
    truth = np.where(np.arange(200) % 4, scores.argmax(axis=1), np.arange(200) // 4 % classes)
    project.table(y_true=truth, **{f"p{at}": each for at, each in enumerate(scores.T)})
    _, *rows = mistakes(project, columns={"class_scores": "p{label}"})
    wrong = np.flatnonzero(truth != scores.argmax(axis=1))
    assert [int(row[1]) for row in rows] == list(wrong + 1)
    assert [float(row[4]) for row in rows] == pytest.approx(scores.max(axis=1)[wrong])


def test_sets_are_shown_label_by_label(project):
    project.table(y_true=["a|b", "a", "a", "b"], p_a=[0.4, 0.1, 0.9, 0.8], p_b=[0.9, 0.2, 0.1, 0.7])
    keys = {"task": "multilabel", "columns": {"class_scores": "p_{label}"}}
    assert (
        "a missed: 2 Row 2 · actual: a · predicted: no label · confidence 0.900 "
        "Row 1 · actual: a and b · predicted: b · confidence 0.600 a wrongly added: 1 Row 4"
    ) in section(project, examples=True, **keys)
    assert [row[1:4] for row in mistakes(project, **keys)[1:]] == [["1", "a|b", "b"], ["2", "a", ""], ["4", "b", "a|b"]]


@pytest.mark.parametrize("baseline", ["one file", "shuffled", "the history"])
def test_what_broke_and_what_was_fixed(project, baseline):
    project.table("old.csv", id=ROWS["id"][::-1], y_true=ROWS["y_true"][::-1], y_pred=ROWS["old"][::-1])
    keys = {"predictions": "p.csv", "evaluations": TWO, **SHOWN}
    if baseline == "shuffled":
        keys["evaluations"] = [{"name": "old", "predictions": "old.csv", "examples": False}, TWO[1]]
    elif baseline == "the history":
        project.table(**ROWS | {"y_pred": ROWS["old"]})
        keys |= {"evaluations": [{"name": "new"}], "history": "history"}
        project.configure(**keys).build(record=True)
    project.table(**ROWS)
    text = section(project, **keys)
    assert "got right are now wrong (2 shown) t1 · actual: a · now: b note 1 t3 ·" in text
    assert "t3 · actual: a · now: b note 3 Fixed: 2" in text
    assert "t2 · actual: a · before: b note 2 t7 · actual: b · before: a note 7" in text
    assert "**2 of the 4 that are broken:**\n\n- “t1” · actual: “a” · now: “b” · note 1\n" in project.document("md")
    assert [(row[1], row[5]) for row in mistakes(project, **keys) if row[0] == "new"] == [
        *(("t1", "broken"), ("t2", "fixed"), ("t3", "broken"), ("t4", "broken"), ("t7", "fixed"), ("t8", "broken"))
    ]


def test_rows_keep_their_numbers_under_only_and_after_a_join(project):
    project.table(key="pqrs", y_pred="bbab", split=["dev", "test", "test", "test"])
    project.table("t.csv", key="zsrqp", y_true="abbaa", text=["Z", "S", "R", "Q", "P"])
    keys = {"truth": "t.csv", "columns": {"id": "key"}, "only": {"split": "test"}}
    assert [row[1:4] for row in mistakes(project, **keys)[1:]] == [["2", "a", "b"], ["3", "b", "a"], ["", "a", ""]]
    assert [(row[1], row[6]) for row in mistakes(project, **keys, **SHOWN)[1:]] == [("q", "Q"), ("r", "R"), ("z", "Z")]
    assert "a with no prediction: 1 z Z" in section(project, **keys, **SHOWN)


def test_each_cell_of_the_matrix_leads_to_its_own_examples(project):
    pairs = [(a, b) for a in "abcd" for b in "abcd" for _ in range(1 + "abcd".index(a) * 4 + "abcd".index(b))]
    project.table(y_true=[a for a, _ in pairs], y_pred=[b for _, b in pairs], text=[f"{a}>{b}" for a, b in pairs])
    page = project.configure(**SHOWN).document("html")
    links = re.findall(r'<td class="cell[^>]*><a href="#(.*?)">(\d+)</a>', page)
    assert len(links) == 12
    for anchor, n in links:
        actual, predicted = divmod(int(n) - 1, 4)
        assert (
            re.search(r"\w>\w", words(page.partition(f'id="{anchor}"')[2]))[0]
            == f"{'abcd'[actual]}>{'abcd'[predicted]}"
        )
    assert "#examples-of" not in project.configure(output={"sections": ["results"]}, **SHOWN).document("html")


def test_the_sample_is_bounded(project):
    rng = np.random.default_rng(0)
    project.table(y_true=rng.integers(0, 15, 6000), y_pred=rng.integers(0, 15, 6000))
    assert project.configure(examples={"top": 10}).document("html").count('class="example"') == 600


def everything_in(folder):
    for path in filter(lambda each: each.is_file(), folder.rglob("*")):
        is_pdf = path.suffix == ".pdf"
        yield subprocess.check_output([tool("pdftotext"), path, "-"]) if is_pdf else path.read_bytes()


@pytest.mark.parametrize("is_asked", [False, True])
@pytest.mark.slow
def test_no_row_reaches_the_history_or_any_output_unasked(project, is_asked):
    project.table(**ROWS | {"id": [f"SECRET{n}" for n in range(8)], "text": ["SECRET text"] * 8})
    keys = {"predictions": "p.csv", "evaluations": TWO, "history": "history", "columns": {"id": "id"}}
    project.configure(**keys | (SHOWN if is_asked else {}))
    project.build("html", "pdf", "md", "json", "junit", "mistakes", record=True)
    assert sum(b"SECRET" in each for each in everything_in(project.folder / "reports")) == (4 if is_asked else 0)
    stored = list(everything_in(project.folder / "history"))
    assert len(stored) > 8
    assert not any(b"SECRET" in each for each in stored)


def test_text_is_cut_and_stays_text(project):
    require_fonts()
    texts = ["<img src=x onerror=alert(1)> **@team**\n[a](http://b) \ue000", "long " * 100] * 4
    project.table(**ROWS | {"text": texts})
    project.configure(predictions="p.csv", evaluations=TWO, **SHOWN)
    paths = project.build("html", "md", "pdf").paths
    page = paths["html"].read_text(encoding="utf-8")
    assert "<img src=x" not in page
    assert "<img src=x onerror=alert(1)> **@team** [a](http://b) ?" in words(page)
    assert f" {'long ' * 59}long… " in words(page)
    assert "`<img src=x onerror=alert(1)> **@team** [a](http://b) ?`" in paths["md"].read_text(encoding="utf-8")


def test_a_spreadsheet_runs_no_formula(project):
    texts = ["=1+1", "+1", "-1", "@x", " =2", 'a,"b"\nc', "é" * 40_000]
    project.table(**{"id": texts[:4] + list("xyz"), "y_true": ["-1"] * 7, "y_pred": ["1"] * 7, "=t": texts})
    heading, *rows = mistakes(project, examples={"show": "=t"}, labels=["-1", "1"])
    assert heading == ["evaluation", "id", "actual", "predicted", "confidence", "change", "'=t"]
    assert [row[6] for row in rows] == [*(f"'{each}" for each in texts[:5]), texts[5], "é" * 32_000]
    assert rows[0][:4] == ["p", "'=1+1", "'-1", "1"]


def test_pictures(project):
    (folder := project.folder / "photos").mkdir()
    Image.new("RGBA", (900, 300), "red").save(folder / "wide.png")
    Image.fromarray(np.full((8, 8), 900, np.uint16)).save(folder / "scan.tif")
    (folder / "bad.jpg").write_text("not a picture")
    project.table(y_true="aaaab", y_pred="bbbbb", file=["wide.png", "gone.png", "bad.jpg", "scan.tif", ""])
    keys = {"examples": {"image": "file", "images": "photos"}}
    assert "Row 1 Picture missing Row 2 Picture cannot be read Row 3 Row 4" in section(project, **keys)
    wide, _, _, scan = project.build("pdf").report.evaluations[0].examples.groups[0].shown
    picture = Image.open(io.BytesIO(wide.picture))
    assert (picture.size, picture.getpixel((9, 9))) == ((192, 64), pytest.approx((255, 0, 0), abs=3))
    assert Image.open(io.BytesIO(scan.picture)).getpixel((9, 9)) == (255, 255, 255)


@pytest.mark.parametrize("name", ["../p.csv", "..\\p.csv", "{folder}/p.csv", "link.png"])
def test_a_picture_outside_the_folder_is_refused(project, name):
    path = project.table(y_true="ab", y_pred="bb", file=[name.format(folder=project.folder), ""])
    (project.folder / "photos").mkdir()
    (project.folder / "photos/link.png").symlink_to(path)
    assert "lies outside" in project.refusal(examples={"image": "file", "images": "photos"})


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"examples": {"show": "body"}}, "has no column 'body'"),
        ({"examples": {"image": "text"}}, "give both `image`"),
        ({"examples": {"image": "text", "images": "nowhere"}}, "there is no folder"),
        ({"examples": True, "columns": {"count": "p"}}, "there are none to show"),
    ],
)
def test_refusals(project, keys, message):
    project.table(**ROWS)
    assert message in project.refusal(**keys)


def test_counts_have_no_mistakes_to_list_and_the_old_list_goes(project):
    project.table(y_true="ab", y_pred="bb", n=[3, 4])
    old = project.write("reports/report-mistakes.csv", "old")
    with pytest.raises(marksheet.MarksheetError, match="are counts"):
        project.configure(columns={"count": "n"}).build("mistakes")
    assert not old.exists()


def test_from_python(tmp_path):
    result = marksheet.evaluate(list("aab"), list("abb"), examples={"show": {"text": ["x", "why", "z"]}})
    assert "a predicted as b: 1 Row 2 why" in words(result.save(tmp_path / "r.html").read_text(encoding="utf-8"))


def test_the_list_has_weights_and_no_heading_twice(project):
    project.table(y_true="ab", y_pred="bb", w=[2.5, 1], confidence=["high", "low"])
    assert mistakes(project, columns={"weight": "w"}, examples={"show": "confidence"}) == [
        ["evaluation", "id", "actual", "predicted", "confidence", "change", "weight", "confidence (shown)"],
        ["p", "1", "a", "b", "", "", "2.5", "high"],
    ]


@pytest.mark.parametrize(
    ("keys", "rows", "links"),
    [
        ({}, ("aab", ["a", "", "b"]), ["a with no prediction: 1"]),
        ({"task": "multilabel"}, ("aab", ["", "", "a|b"]), ["a missed: 2", "a wrongly added: 1"]),
    ],
)
def test_no_answer_and_a_labels_counts_lead_to_their_examples(project, keys, rows, links):
    project.table(id=range(3), y_true=rows[0], y_pred=rows[1])
    page = project.configure(examples=True, **keys).document("html")
    found = re.findall(r'<a href="#(examples-of-\w+)">', page)
    assert [words(page.partition(f'id="{each}">')[2].partition("</h3>")[0]) for each in found] == links
