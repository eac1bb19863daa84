"""What stands for a missing value never becomes a class, and what is broken never passes for missing."""

from zipfile import ZipFile

import openpyxl
import pytest
import xlsxwriter

import marksheet
from marksheet.readers.files.xlsx_xml import with_unsaved_marked

from helpers import cells


@pytest.mark.parametrize(("mark", "answer"), [("-1", "-1"), ("-1.0", "-1"), ("-100", "-100"), ("#N/A", '"#N/A"')])
@pytest.mark.parametrize("classes", ["012", "01", "ab"])
def test_a_mark_for_no_label_is_a_question(project, mark, answer, classes):
    project.table(y_true=[*classes, mark, *classes, mark], y_pred=[*classes, classes[0]] * 2)
    assert f"holds {mark} (2 rows), which usually marks a row that has no label" in project.refusal()
    assert f"`blank: [{answer}]`" in project.refusal()
    assert project.evaluate(blank=[answer.strip('"')])["rows"]["unlabelled"] == 2
    assert project.evaluate(labels=[*classes, mark])["rows"]["unlabelled"] == 0


@pytest.mark.parametrize(
    ("actual", "predicted"),
    [([-1, 1, 1], [1, 1, 1]), ([-1, 0, 1], [-1, 0, 1]), ([-1, 0, 1], [0, -1, 1]), ([-2, -1, 0], [-2, 0, 0])],
)
def test_minus_one_can_be_an_ordinary_class(actual, predicted):
    assert marksheet.evaluate(actual, predicted).to_dict()["rows"]["scored"] == 3


def test_minus_one_is_a_question_beside_a_score():
    with pytest.raises(marksheet.MarksheetError, match=r"blank: \[-1\]"):
        marksheet.evaluate([-1, 0, 1], score=[0.2, 0.1, 0.9])


def workbook(project, *rows, far_cell=None):
    book = openpyxl.Workbook()
    for row in [["#REF!"], ["y_true", "y_pred", "note"], ["a", "a", "#DIV/0!"], ["b", "b", "=1+1"], *rows]:
        book.active.append(row)
    if far_cell:
        book.active[far_cell] = " "
    book.save(project.folder / "p.xlsx")
    return project.configure(predictions="p.xlsx")


def test_errors_and_formulas_that_are_not_in_use_change_nothing(project):
    assert cells(workbook(project).report()["evaluations"][0]) == {("a", "a"): 1, ("b", "b"): 1}


@pytest.mark.parametrize("far_cell", [None, "XFD9000"])
@pytest.mark.parametrize("row", [["a", '=IF(1,"a","b")'], ["=A3", "=B3"]])
def test_a_formula_with_no_saved_result_stops_the_build(project, row, far_cell):
    message = workbook(project, row, far_cell=far_cell).refusal()
    assert "row 5: column 'y_" in message
    assert "a formula with no saved result" in message


def test_an_error_cell_is_a_question(project):
    assert "row 5: column 'y_pred' holds the error #N/A" in workbook(project, ["a", "#N/A"]).refusal()
    assert project.evaluate(predictions="p.xlsx", blank=["#N/A"])["rows"]["unanswered"] == 1


def formulas(project, results):
    with xlsxwriter.Workbook(project.folder / "p.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["y_true", 0, 1])
        sheet.write(0, 1, "y_pred")
        for row, result in enumerate(results, 1):
            sheet.write_formula(row, 1, f"=A{row + 1}", None, *result)
    return project.configure(predictions="p.xlsx")


def test_xlsxwriters_zeros_are_not_results(project):
    assert "a formula with no saved result" in formulas(project, [(), ()]).refusal()
    assert cells(formulas(project, [(0,), (1,)]).report()["evaluations"][0]) == {("0", "0"): 1, ("1", "1"): 1}


def test_a_formula_whose_result_is_empty_text_is_no_answer():
    cell = b'<c r="B2" t="str"><f>IF(A2,"",1)</f><v></v></c>'
    assert with_unsaved_marked(cell, is_recalculated=False) == cell


def test_an_error_in_an_open_document_workbook_is_a_question(project):
    def row(*cells):
        text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        error = text.replace('"string"', '"string" office:string-value="" calcext:value-type="error"')
        filled = "".join((error if "#" in each else text).format(each) for each in cells)
        return f"<table:table-row>{filled}</table:table-row>"

    rows = row("y_true", "y_pred") + row("a", "a") + row("#N/A", "a") + row("b", "b")
    with ZipFile(project.folder / "p.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f'<doc><table:table table:name="Sheet">{rows}</table:table></doc>')
    assert "holds the error #N/A" in project.refusal(predictions="p.ods")
