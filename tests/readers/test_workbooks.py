"""A workbook costs what its filled cells do, wherever they lie."""

import openpyxl
import pytest
from python_calamine import CalamineWorkbook

from marksheet.readers.files.xlsx_xml import packed

from helpers import cells

ROWS = [["gold", "pred"], ["a", "a"], ["a", "b"], ["b", "b"]]
CELLS = {("a", "a"): 1, ("a", "b"): 1, ("b", "b"): 1}


def save(project, rows, merge=None, **others):
    book = openpyxl.Workbook()
    book.active["A1"] = "Notes"
    sheet = book.create_sheet("R&D")
    for row in rows:
        sheet.append(row)
    for place, value in others.items():
        sheet[place] = value
    sheet["H900"].number_format = "0.0"
    if merge:
        sheet.merge_cells(merge)
    book.save(project.folder / "p.xlsx")
    return project.folder / "p.xlsx"


@pytest.mark.parametrize("place", ["XFD2000", "Z1048576", "XFD1048576", "A1048576"])
def test_a_stray_space(project, place):
    content, _ = packed(save(project, ROWS, **{place: " "}), list)
    sheet = CalamineWorkbook.from_filelike(content).get_sheet_by_name("R&D", load_merged_cells=False)
    assert max(sheet.end) <= 5
    assert cells(project.evaluate(predictions="p.xlsx")) == CELLS


def test_a_far_note_changes_no_position_merge_or_row_number(project):
    rows = [[], [], [None, "gold", None, "s"], [None, 1, None, 0.9], [], [None, None, None, 0.2], [None, 0, None, 0.1]]
    save(project, rows[:4] + rows[5:], merge="B4:B5", XFD3="note", XFD2000=" ")
    keys = {"predictions": "p.xlsx", "columns": {"actual": "gold", "score": 4}}
    assert cells(project.evaluate(**keys)) == {("1", "1"): 1, ("1", "0"): 1, ("0", "0"): 1}
    save(project, rows[:4], XFD2000=" ", B70000=0, D70000="high")
    assert "row 70000: column 's' holds 'high'" in project.refusal(**keys)


def test_an_empty_row_of_one_column_keeps_its_position(project):
    save(project, [["pred"], ["a"], [], ["b"]], XFD2000=" ")
    project.table("t.csv", gold="aab")
    evaluation = project.evaluate(predictions="p.xlsx", truth="t.csv")
    assert cells(evaluation) == {("a", "a"): 1, ("a", None): 1, ("b", "b"): 1}


def test_skipped_rows(project):
    save(project, [[], ["gold", "pred"], ["b", "a"], *ROWS])
    assert cells(project.evaluate(predictions={"path": "p.xlsx", "skip": 3})) == CELLS


def test_scattered_cells_are_refused(project):
    save(project, ROWS, **{f"{openpyxl.utils.get_column_letter(at)}{at}": 1 for at in range(5, 5000)})
    assert "scattered over 4,999 rows" in project.refusal(predictions="p.xlsx")
    assert "'Notes'" in project.refusal(predictions={"path": "p.xlsx", "sheet": 1})
