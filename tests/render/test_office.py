"""Word, Excel and the model card hold the JSON's figures, and users' text as text."""

import io
import re
import subprocess
import time
import zipfile

import docx
import openpyxl
import pytest
from huggingface_hub import ModelCard
from markdown_it import MarkdownIt
from PIL import Image
from pypdf import PdfReader

import marksheet

from helpers import HOSTILE, Project, tool, with_everything, words

FORMATS = {"docx": "report.docx", "xlsx": "report.xlsx", "card": "report-card.md"}
REPORTED = ("precision", "recall", "f1")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return with_everything(Project(tmp_path_factory.mktemp("office")), nights=1).build("json", "html", *FORMATS)


def sheet(path, name):
    book = openpyxl.load_workbook(path)
    return next(each for each in book if name in each.title)


def rows(page):
    """Those of the table, which its notes follow after a gap."""
    found = [list(row) for row in page.iter_rows(values_only=True)]
    return found[: next(at for at, row in enumerate(found) if not any(row))]


def word_tables(path):
    return [[[cell.text for cell in row.cells] for row in each.rows] for each in docx.Document(path).tables]


def all_text(name, path):
    if name == "card":
        return words(MarkdownIt("commonmark").enable("table").render(path.read_text(encoding="utf-8")))
    if name == "xlsx":
        return " ".join(str(cell) for page in openpyxl.load_workbook(path) for row in page.values for cell in row)
    body = docx.Document(path).element
    return " ".join([*("".join(each.xpath(".//w:t/text()")) for each in body.xpath("//w:p")), *body.xpath("//@descr")])


def test_the_workbook_holds_the_jsons_numbers_unrounded(built):
    new, path = built.to_dict()["evaluations"][1], built.paths["xlsx"]
    heading, *report = rows(sheet(path, "Classification report"))
    assert heading[:4] == ["Class", "Precision", "Precision: 95% CI from", "Precision: 95% CI to"]
    for row, each in zip(report, new["classes"], strict=False):
        figures = [each["metrics"][metric][key] for metric in REPORTED for key in ("value", "low", "high")]
        assert (row[0], row[1:]) == (each["name"], pytest.approx([*figures, each["support"]], rel=1e-14))
    counts = {(each["actual"], each["predicted"]): each["count"] for each in new["confusion"]}
    fraud = rows(sheet(path, "Confusion matrix"))[1]
    recall = new["classes"][1]["metrics"]["recall"]["value"]
    assert fraud == ["Fraud", counts["1", "1"], counts["1", "0"], pytest.approx(recall), new["classes"][1]["support"]]
    groups = {
        row[0]: row[1:5]
        for row in rows(next(each for each in openpyxl.load_workbook(path) if each["A1"].value == "Group"))
    }
    for each in new["slices"]:
        assert groups[each["value"]] == pytest.approx([each["rows"]["scored"], *each["metrics"]["accuracy"].values()])
    changes = next(row for row in rows(sheet(path, "Comparison")) if row[0] == "Accuracy")
    in_points = [100 * new["comparison"]["metrics"]["accuracy"][key] for key in ("value", "low", "high")]
    assert changes[2:6] == pytest.approx([new["metrics"]["accuracy"]["value"], *in_points])


def test_each_sheet_has_a_frozen_header_number_formats_and_a_link(built):
    summary, *pages = openpyxl.load_workbook(built.paths["xlsx"])
    assert {each.freeze_panes for each in pages} == {"B2"}
    links = [cell.hyperlink.location for (cell,) in summary.iter_rows() if cell.hyperlink]
    assert links == [f"'{each.title}'!A1" for each in pages]
    assert sheet(built.paths["xlsx"], "Classification report")["B2"].number_format == "#,##0.0%"
    assert not re.search(r"\b(dots?|dashed|[Rr]ed)\b", all_text("xlsx", built.paths["xlsx"]))


def test_a_cost_that_fell_keeps_its_sign_and_its_currency(tmp_path):
    costs = {"false_positive": 1, "false_negative": 10, "unit": "€"}
    models = {"old": [0, 0] * 30 + [0, 1] * 40, "new": [0, 1] * 70}
    path = marksheet.compare([0, 1] * 70, models, costs=costs, headline="cost").save(tmp_path / "r.xlsx")
    change = sheet(path, "Comparison")["D2"]
    assert change.value == pytest.approx(-300 / 140)
    assert change.number_format == "\\€#,##0.00"


def test_the_workbook_has_every_class(tmp_path):
    actual = [f"c{n}" for n in range(30)] * 4
    path = marksheet.evaluate(actual, actual[:90] + actual[:29] + ["c0"]).save(tmp_path / "r.xlsx")
    assert {row[0] for row in rows(sheet(path, "Every class"))} > set(actual)


def test_word_has_styles_repeating_headers_and_described_pictures(built):
    file, new = docx.Document(built.paths["docx"]), built.to_dict()["evaluations"][1]
    html = built.paths["html"].read_text(encoding="utf-8")
    headings = [words(each.text) for each in file.paragraphs if each.style.name.startswith("Heading")]
    assert set(map(words, re.findall(r"<h[23][^>]*>(.*?)</h", html))) == set(headings)
    assert [each.text for each in file.paragraphs if each.style.name == "Title"] == ["Fraud alerts"]
    _, *tables = file.tables  # the key figures have no header
    assert all(each._tbl.xpath("w:tr[1]/w:trPr/w:tblHeader") for each in tables)
    descriptions = file.element.xpath("//wp:docPr/@descr")
    assert len(descriptions) == len(file.inline_shapes) > 6
    west = next(each for each in new["slices"] if each["value"] == "West")
    assert any(
        f"West ({west['rows']['scored']}): Accuracy {west['metrics']['accuracy']['value']:.1%}" in each
        for each in descriptions
    )
    assert set(file.element.xpath("//w:hyperlink/@w:anchor")) <= set(file.element.xpath("//w:bookmarkStart/@w:name"))
    assert [run.text for each in file.paragraphs for run in each.runs if run.italic] == ["payments"]


def test_words_and_the_cards_tables_hold_the_jsons_figures(built):
    new, card = built.to_dict()["evaluations"][1], built.paths["card"].read_text(encoding="utf-8")
    report = next(each for each in word_tables(built.paths["docx"]) if each[0][-1] == "Support")
    for row, each in zip(report[1:], new["classes"], strict=False):
        assert row[1:6:2] == [f"{each['metrics'][metric]['value']:.1%}" for metric in REPORTED]
        assert row[4] == "{:.1f}–{:.1f}".format(*(100 * each["metrics"]["recall"][end] for end in ("low", "high")))
        assert f"| {' | '.join(row)} |" in card
    matrix = next(each for each in word_tables(built.paths["docx"]) if each[0][0].startswith("Actual"))
    assert matrix[1][2] == f"False negatives\n{new['classes'][1]['fn']}\nmissed"


def test_hugging_face_parses_the_cards_metadata(built):
    new, card = built.to_dict()["evaluations"][1], ModelCard.load(built.paths["card"])
    values = {each.metric_type: each.metric_value for each in card.data.eval_results}
    every = new["metrics"] | new["classes"][1]["metrics"]
    assert values == {name: every[name]["value"] for name in values}
    assert values.keys() >= {"accuracy", "roc_auc", "recall", "macro_f1"}
    assert (card.data.model_name, card.data.eval_results[0].dataset_name) == ("new", "new")
    assert card.text.startswith("\n## Evaluation")


def test_a_card_has_no_next_step_and_no_metrics_without_labels(project):
    project.table(y_true="aabb" * 30, y_pred="abbb" * 30)
    project.configure(gates=[{"metric": "accuracy", "min": 0.9}])
    assert ["Next step" in project.document(each) for each in ("md", "card")] == [True, False]
    sides = [{"name": "old"}, {"name": "new", "baseline": "old"}]
    project.configure(
        predictions="p.csv", evaluations=sides, columns={"actual": False}, gates=[{"metric": "psi", "max": 1}]
    )
    assert "model-index" not in project.document("card")


def test_a_card_takes_its_task_and_data_set_and_is_about_one_model(project):
    project.table(y_true="aabb", y_pred="abbb", other="aaab")
    about = {"task": "text-classification", "dataset": "acme/tickets"}
    result = ModelCard(project.configure(about=about, language="de").document("card")).data.eval_results[0]
    assert (result.task_type, result.dataset_type, result.metric_name) == (*about.values(), "Accuracy")
    project.configure(evaluations=[{"name": each, "predictions": "p.csv", "paired": False} for each in "xy"])
    with pytest.raises(marksheet.MarksheetError, match="it is about one model"):
        project.build("card")


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_is_repeatable_and_save_gives_the_same(built, name, tmp_path, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 86_400)
    assert built.save(tmp_path / FORMATS[name]).read_bytes() == built.paths[name].read_bytes()


def test_save_takes_a_format(built, tmp_path):
    assert built.save(tmp_path / "README.md", "card").read_text(encoding="utf-8").startswith("---")
    with pytest.raises(marksheet.MarksheetError, match="Did you mean 'card'"):
        built.save(tmp_path / "README.md", "cart")


def test_users_text_stays_text_and_small_groups_stay_unnamed(project):
    names = [*HOSTILE[:9], "=1+1", "http://a.example", "*x*", "1. a"]
    project.table(y_true=names * 6, y_pred=names * 5 + names[::-1], who=["Ann"] * 2 + ["a'b/c[1]"] * 38 + ["=2"] * 38)
    project.configure(title="=3+3 <b>", unit='=4 "x"', slices=["who"], about={"purpose": "<img src=x> ![a](b)\n# c"})
    paths = project.build(*FORMATS).paths
    for name, path in paths.items():
        text = all_text(name, path)
        assert [each for each in (*names, "<img src=x>", "a'b/c[1]") if each not in text] == []
        assert "Ann" not in text
    with zipfile.ZipFile(paths["xlsx"]) as book:
        assert not any(b"<f>" in book.read(each) or b"External" in book.read(each) for each in book.namelist())


@pytest.mark.slow
def test_libreoffice_opens_both(project):
    logo = io.BytesIO()
    Image.new("RGB", (60, 20), "red").save(logo, "PNG")
    project.write("logo.png", logo.getvalue())
    project.table(y_true="aabb" * 9, y_pred="abbb" * 9, text=["a text"] * 36)
    keys = {"about": {"sign_off": ["Risk"]}, "theme": {"logo": "logo.png"}, "examples": {"show": ["text"]}}
    paths = project.configure(**keys, language="de").build("docx", "xlsx").paths
    assert docx.Document(paths["docx"]).element.xpath("//wp:docPr/@descr") == ["Logo"]
    for name, path in paths.items():
        profile, out = f"-env:UserInstallation={(project.folder / 'profile').as_uri()}", project.folder / name
        subprocess.run(
            [tool("soffice"), profile, "--headless", "--convert-to", "pdf", "--outdir", out, path], check=True
        )
        text = " ".join(page.extract_text() for page in PdfReader(out / "report.pdf").pages)
        assert ("Risk" in text, "66" in text, "a text" in text) == (True, True, name == "docx")


@pytest.mark.slow
def test_libreoffice_shows_every_class_after_the_glossary(project):
    names = [f"kind{n:02}" for n in range(45)]
    project.table(y_true=names * 3, y_pred=names * 2 + names[::-1])
    path, profile = project.configure().build("docx").paths["docx"], (project.folder / "profile").as_uri()
    convert = ["--headless", "--convert-to", "pdf", "--outdir", project.folder, path]
    subprocess.run([tool("soffice"), f"-env:UserInstallation={profile}", *convert], check=True)
    text = " ".join(page.extract_text() for page in PdfReader(project.folder / "report.pdf").pages)
    assert [each for each in names if each not in text.rpartition("Every class")[2]] == []


def test_a_row_of_the_workbook_is_as_high_as_its_wrapped_text(project):
    project.table(y_true="aabb", y_pred="abbb")
    path = (
        project.configure(about={"summary": "Many words. " * 40 + "\n\n- one\n  - two\n  - three"})
        .build("xlsx")
        .paths["xlsx"]
    )
    page = sheet(path, "Summary")
    heights = {(cell.value or "")[:20]: page.row_dimensions[cell.row].height or 15 for cell in page["A"]}
    assert heights["Many words. Many wor"] >= 4 * heights["one • two • three"]
