"""Input that is broken or ambiguous gets a message that names the cause."""

import gzip
import pickle

import numpy as np
import pandas as pd
import pytest

from marksheet import limits

HEAD = "y_true,y_pred\n"
COUNTS = {"columns": {"count": "n"}}


def lines(pairs):
    return HEAD + "".join(f"{actual},{predicted}\n" for actual, predicted in pairs)


BROKEN = {
    "extra field": (HEAD + '"a\nb",a\n\nb,b,c\n', {}, "line 5: this row has 3 fields"),
    "extra field in every row": (HEAD + "a,a,0.9\nb,b,0.8\n", {}, "line 2: this row has 3 fields"),
    "extra field after ids": ("id," + HEAD + "1,a,b,b\n2,a,b,b\n", {}, "line 2: this row has 4 fields"),
    "cut short": (HEAD + "a,a\nb", {}, "line 3: this row has 1 field"),
    "unclosed quote": (HEAD + 'a,a\nb,"b\na,a\n', {}, "line 3: a double quote"),
    "quote closed rows later": (HEAD + 'a,"a\nb,b\nb,b"\n', {}, "unclosed quote"),
    "not utf-8": ((HEAD + "a,a\n" * 9000 + "é,é\n").encode("cp1252"), {}, "`encoding`"),
    "utf-16": ((HEAD + "a,a\n").encode("utf-16"), {}, "`encoding`"),
    "empty": ("", {}, "is empty"),
    "no rows": (HEAD, {}, "no rows"),
    "no truth": (HEAD + ",a\n", {}, "every actual class is empty"),
    "no header": ("a,b\nb,b\n", {}, "`header`"),
    "class called like a column": ("a\ntarget\na\ntarget\n", {"truth": "p.csv"}, "`header`"),
    "missing column": ("want,got\na,a\n", {"columns": {"actual": "want", "predicted": "guess"}}, "'want', 'got'"),
    "two usual names": ("label,target,pred\na,b,a\n", {}, "'label', 'target' could each be"),
    "repeated name": ("y_true,y_pred,y_pred\na,b,a\n", {}, "could each be"),
    "one column twice": (HEAD + "a,a\n", {"columns": {"actual": "y_true", "predicted": 1}}, "both the actual and"),
    "its own truth": ("label\na\nb\n", {"truth": "p.csv"}, "both the actual and"),
    "pasted files": (HEAD + "a,a\n" + HEAD + "b,b\n", {}, "line 3: 'y_true' repeats the header"),
    "row of totals": (HEAD + "a,a\nb,b\nTotal,2\n", {}, "line 4: 'Total' has no class in common"),
    "note below": (HEAD + "a,a\nb,b\n" * 20 + "Accuracy,0.85\n", {}, "line 42: 'Accuracy' has no class in common"),
    "header read as data": (
        HEAD + "a,a\nb,b\n" * 20,
        {"predictions": {"path": "p.csv", "header": False}, "columns": {"actual": 1, "predicted": 2}},
        "line 1: 'y_true'",
    ),
    "a second header further down": ("label,output\n" + "a,a\nb,b\n" * 3 + "label,pred\na,a\nb,b\n", {}, "'output'"),
    "unclosed quote among tabs": ('y_true\ty_pred\na\ta\nb\t"b\na\ta\n', {}, "line 3"),
    "subtotals": ("y_true,y_pred,n\na,a,50\na,,50\nb,a,9\nb,b,30\nb,,39\n", COUNTS, "line 3: for every class"),
    "counts from pandas": (",y_true,y_pred,0\n0,a,a,50\n1,a,b,2\n", {}, "table of counts"),
    "counts by group": ("y_true,y_pred,g,count\na,a,x,5\na,a,y,2\na,b,x,1\n", {}, "table of counts"),
    "total of counts": ("y_true,y_pred,n\na,a,5\na,b,2\nb,b,3\nGesamt,,10\n", COUNTS, "line 5: this row's count"),
    "blank total": ("y_true,y_pred,n\na,a,5\nb,b,3\n,,8\n", COUNTS, "line 4: this row's count"),
    "rollup": ("y_true,y_pred,n\n,,8\na,,5\na,a,5\nb,,3\nb,b,3\n", COUNTS, "line 2: this row's count"),
    "counts not declared": ("y_true,y_pred,n\na,a,5\na,b,2\n", {}, "columns: {count: n}"),
    "fractional count": ("y_true,y_pred,n\na,a,5\na,b,2.5\n", COUNTS, "line 3: column 'n' holds '2.5'"),
    "negative count": ("y_true,y_pred,n\na,a,-5\n", COUNTS, "line 2: column 'n' holds '-5'"),
    "thousands point": ("y_true;y_pred;n\na;a;12.000\n", COUNTS, "thousands separators"),
    "repeated id": ("id," + HEAD + "7,a,a\n7.0,b,b\n", {"columns": {"id": "id"}}, "line 3: the id '7' occurs 2"),
    "empty id": ("id," + HEAD + "7,a,a\n,b,b\n", {"columns": {"id": "id"}}, "line 3: column 'id' is empty"),
    "unknown value": (HEAD + "a,a\na,z\na,z\n", {"labels": ["a"]}, "'z' (2 rows)"),
    "two spellings": (HEAD + "a,a\nA,a\n", {}, "Declare `labels`"),
    "shifted codes": (lines((n, n + 1) for n in range(10)), {}, "`recode"),
    "shifted, one unpredicted": (lines((n, n + 1 + (n == 5)) for n in range(50)), {}, "`recode"),
    "names against codes": (lines((n, f"c{n}") for n in range(100)), {}, "`recode"),
    "shifted, though allowed": (
        lines((n, n + 1) for n in range(10)),
        {"labels": list(range(10)), "unknown_predictions": "wrong"},
        "`recode",
    ),
    "probabilities": (lines([(0, 0.25), (1, 0.75), (1, 1.0)]), {}, "probability column"),
    "ids as predictions": (lines((n % 3, n) for n in range(200)), {}, "id or probability column"),
    "ids as truth": (lines((n, n % 3) for n in range(200)), {}, "id or probability column"),
    "too many classes": (lines((n, n) for n in range(limits.CLASSES + 1)), {}, "id or probability column"),
    "long label": (lines([("x" * 301, "x" * 301)]), {}, "longer than a label may be"),
    "long line": (HEAD + "a," + "x" * limits.LINE_BYTES, {}, "line 2 is longer than the limit"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_delimited_text(project, name):
    content, keys, message = BROKEN[name]
    project.write("p.csv", content)
    refusal = project.refusal(**keys)
    assert "p.csv" in refusal
    assert message in refusal


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("p.jsonl", '{"gold": "a", "pred": "a"}\n\n{"gold": "a", "pr', "line 3: this is not valid JSON"),
        ("p.jsonl", '{"gold": "a", "pred": "a"}\n7\n', "line 2: expected a record"),
        ("p.json", '[{"gold": "a", "pred": "a"},\n{"gold"', "line 2: this is not valid JSON"),
        ("p.json", '{"gold": {"0": "a"}, "pred": {"0": "a"}}', 'orient="records"'),
        ("p.json", "[]", "holds no records"),
        ("p.csv.gz", gzip.compress((HEAD + "a,b\n" * 9000).encode(), mtime=0)[:-12], "not a whole gzip file"),
        ("p.parquet", "y_true,y_pred\na,b\n", "cannot be read"),
        ("p.xlsx", "y_true,y_pred\na,b\n", "cannot be read as a workbook"),
        ("p.npy", pickle.dumps([1, 2]), "cannot be read"),
        ("p.pkl", pickle.dumps([1, 2]), "are not read"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_other_formats(project, name, content, message):
    project.write(name, content)
    refusal = project.refusal(predictions=name)
    assert name in refusal
    assert message in refusal


def test_arrays_of_objects_are_never_unpickled(project):
    np.save(project.folder / "p.npy", np.array(["a", None], dtype=object))
    assert "never unpickled" in project.refusal(predictions="p.npy")


def test_two_sheets_that_both_fit_need_a_choice(project):
    with pd.ExcelWriter(project.folder / "p.xlsx") as book:
        for sheet, answer in (("Train", "a"), ("Test", "b")):
            pd.DataFrame({"gold": ["a", "a"], "pred": ["a", answer]}).to_excel(book, sheet_name=sheet)
    assert "'Train', 'Test'" in project.refusal(predictions="p.xlsx")
    assert project.evaluate(predictions={"path": "p.xlsx", "sheet": "test"})["metrics"]["accuracy"]["value"] == 0.5


def test_shards(project):
    project.table("a.csv", y_true="a", y_pred="a")
    project.table("b.csv", y_true="a", other="a")
    assert "b.csv must have one column 'y_pred'" in project.refusal(predictions="*.csv")
    assert "named 2 times" in project.refusal(predictions=["a.csv", "a*.csv"])
    assert "no such file" in project.refusal(predictions=["a.csv", "c*.csv"])


def test_a_column_of_ids_is_refused_before_the_rows_are_counted(project, monkeypatch):
    monkeypatch.setattr("marksheet.counting.loading.count_in_one_pass", lambda *_: pytest.fail("It was counted."))
    project.write("p.csv", lines(("a", n // 3) for n in range(3 * limits.CLASSES + 3)))
    assert "id or probability column: check columns.predicted" in project.refusal(predictions="p.csv")
