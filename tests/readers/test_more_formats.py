"""`format`, ARFF, confusion matrices, and lists of {label, score} records."""

import gzip
import json

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn import metrics as sk

import marksheet

from helpers import as_csv, cells

SAVED = {
    "plain": lambda text: ("", text.encode()),
    "byte-order mark": lambda text: ("", text.encode("utf-8-sig")),
    "CRLF": lambda text: ("", text.replace("\n", "\r\n").encode()),
    "CR": lambda text: ("", text.replace("\n", "\r").encode()),
    "gzip": lambda text: (".gz", gzip.compress(text.encode())),
}


@pytest.fixture(params=SAVED)
def save(request, project):
    def saved(name, text):
        suffix, content = SAVED[request.param](text)
        return project.write(name + suffix, content).name

    return saved


ARFF = """% A comment
@RELATION parts
@attribute 'the note' string
@ATTRIBUTE y_true {good,'worn, out'}
@attribute "y_pred"{good,'worn, out'}

@DATA
'it\\'s, fine',good,good
% Another
?, 'worn, out' , "worn, out"
'?',good,?
x\t?\tgood
"""
ARFF_CELLS = {("good", "good"): 1, ("worn, out", "worn, out"): 1, ("good", None): 1}


def test_arff(project, save):
    result = project.evaluate(predictions=save("p.arff", ARFF))
    assert (cells(result), result["rows"]["unlabelled"]) == (ARFF_CELLS, 1)


@pytest.mark.parametrize(
    ("row", "problem"), [("{0 a}", "line 13: sparse ARFF"), ("a,good", "line 13: this row has 2 fields")]
)
def test_arff_that_cannot_be_read(project, row, problem):
    project.write("p.arff", ARFF + row)
    assert problem in project.refusal(predictions="p.arff")


TABLE = pd.DataFrame({"y_true": list("aab"), "y_pred": list("abb")})
CELLS = {("a", "a"): 1, ("a", "b"): 1, ("b", "b"): 1}
WRITERS = {
    "csv": lambda path: TABLE.to_csv(path, sep=";"),
    "jsonl": lambda path: TABLE.to_json(path, orient="records", lines=True),
    "json": lambda path: TABLE.to_json(path, orient="split", indent=1),
    "parquet": TABLE.to_parquet,
    "xlsx": lambda path: TABLE.to_excel(path, engine="openpyxl"),
    "npy": lambda path: np.save(path, TABLE.to_records(index=False).astype([("y_true", "U1"), ("y_pred", "U1")])),
}


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("name", ["p.log", "p.pkl"])
def test_the_format_overrules_the_extension(project, kind, name):
    WRITERS[kind](project.folder / f"p.{kind}")
    (project.folder / f"p.{kind}").rename(project.folder / name)
    assert cells(project.evaluate(predictions={"path": name, "format": kind})) == CELLS


def test_a_file_of_another_format_is_named(project):
    WRITERS["jsonl"](project.folder / "p.txt")
    assert "p.txt is JSON. Name it as {path: p.txt, format: json}" in project.refusal(predictions="p.txt")


@pytest.mark.parametrize("text", ['{\n "a": 1\n}', "[1, 2]\n[3, 4]", '{\n "y_true": {"0": 1},\n "y_pred": {"0": 1}\n}'])
def test_valid_json_is_never_called_invalid(project, text):
    project.write("p.json", text)
    assert "not valid" not in project.refusal(predictions="p.json")


def test_a_json_array_is_one_column(project):
    project.write("said.json", json.dumps(list("abb")))
    project.write("key.json", json.dumps(list("aab")))
    assert cells(project.evaluate(predictions="said.json", truth="key.json")) == CELLS


COUNTS = [[8, 1, 0], [2, 7, 0], [1, 3, 0]]
NAMED = {("a", "a"): 8, ("a", "b"): 1, ("b", "a"): 2, ("b", "b"): 7, ("c", "a"): 1, ("c", "b"): 3}
NUMBERED = {(str("abc".index(one)), str("abc".index(other))): n for (one, other), n in NAMED.items()}
FRAME = pd.DataFrame(COUNTS, index=list("abc"), columns=list("abc"))
ROWS = pd.DataFrame([cell for cell, n in NAMED.items() for _ in range(n)], columns=["actual", "predicted"])
MATRICES = {
    "pandas": (FRAME.to_csv(), NAMED),
    "all quoted": (FRAME.to_csv(quoting=1), NAMED),
    "semicolons and floats": (FRAME.astype(float).to_csv(sep=";"), NAMED),
    "another order of columns": (FRAME[["c", "a", "b"]].to_csv(), NAMED),
    "no row labels": (FRAME.to_csv(index=False), NAMED),
    "no corner": (FRAME.to_csv(index_label=False), NAMED),
    "a crosstab": (pd.crosstab(ROWS.actual, ROWS.predicted).to_csv(), NAMED),
    "margins": (pd.crosstab(ROWS.actual, ROWS.predicted, margins=True).to_csv(), NAMED),
    "empty for none": (FRAME.replace(0, "").to_csv(), NAMED),
    "sides in the labels": (FRAME.add_prefix("Predicted ").add_prefix("Actual ", axis=0).to_csv(), NAMED),
    "numbered": (pd.DataFrame(COUNTS).to_csv(), NUMBERED),
    "bare": (as_csv(COUNTS), NUMBERED),
    "savetxt": (as_csv([[f"{n:.18e}" for n in row] for row in COUNTS], delimiter=" "), NUMBERED),
}


@pytest.mark.parametrize("case", MATRICES)
def test_a_confusion_matrix(project, case):
    text, expected = MATRICES[case]
    project.write("m.csv", text)
    assert cells(project.evaluate(predictions={"path": "m.csv", "matrix": "actual_in_rows"})) == expected
    turned = cells(project.evaluate(predictions={"path": "m.csv", "matrix": "actual_in_columns"}))
    assert turned == {cell[::-1]: n for cell, n in expected.items()}
    assert "looks like a confusion matrix" in project.refusal(predictions="m.csv")


def test_a_matrix_however_it_is_saved(project, save):
    assert (
        cells(project.evaluate(predictions={"path": save("m.csv", FRAME.to_csv()), "matrix": "actual_in_rows"}))
        == NAMED
    )


def test_a_matrix_in_a_workbook_or_an_array(project):
    FRAME.to_excel(project.folder / "m.xlsx")
    np.save(project.folder / "m.npy", COUNTS)
    for name, expected in (("m.xlsx", NAMED), ("m.npy", NUMBERED)):
        assert cells(project.evaluate(predictions={"path": name, "matrix": "actual_in_rows"})) == expected


def test_a_class_called_all_is_no_margin(project):
    project.write("m.csv", "actual,none,all\nnone,5,1\nall,2,9\n")
    assert project.evaluate(predictions={"path": "m.csv", "matrix": "actual_in_rows"})["rows"]["scored"] == 17


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ((FRAME / 10).to_csv(), "row 2: '0.8' is not a count. A matrix of shares"),
        (FRAME.set_axis(list("xyz")).to_csv(), "name the same classes"),
        ("y_true\na\n", "is not a confusion matrix"),
    ],
)
def test_what_is_no_matrix_of_counts(project, text, problem):
    project.write("m.csv", text)
    assert problem in project.refusal(predictions={"path": "m.csv", "matrix": "actual_in_rows"})


ACTUAL, PREDICTED = list("aabbc"), list("abbbc")
REPORT = sk.classification_report(ACTUAL, PREDICTED, output_dict=True)


@pytest.mark.parametrize(
    ("name", "text", "what"),
    [
        ("r.txt", sk.classification_report(ACTUAL, PREDICTED), "a classification report"),
        ("r.json", json.dumps(REPORT, indent=1), "a classification report"),
        ("r.json", json.dumps(REPORT), "a classification report"),
        ("r.csv", pd.DataFrame(REPORT).to_csv(), "a classification report"),
        ("r.csv", pd.DataFrame(REPORT).T.to_csv(), "a classification report"),
        ("r.json", json.dumps({"results": {"arc": {"acc,none": 0.5}}}, indent=2), "--log_samples"),
        ("r.csv", "q,[echo] {{q}},Status,Score,Comment\nx,y,PASS,1,\n", "promptfoo's CSV"),
        ("r.txt", "=== Summary ===\n\nCorrectly Classified Instances  30  75 %\n", "Weka's summary"),
    ],
)
def test_a_summary_is_called_what_it_is(project, name, text, what):
    project.write(name, text)
    assert what in project.refusal(predictions=name)


LABELS = ["it's", 'a "b"', "négatif"]
SCORES = np.random.default_rng(7).dirichlet(np.ones(3), 30)
TRUTH = np.arange(30) % 3
RECORDS = [[{"score": row[at], "label": LABELS[at]} for at in np.argsort(row)[::-1]] for row in SCORES.tolist()]
PIPELINE = {"label": np.take(LABELS, TRUTH).tolist(), "labels": RECORDS}


@pytest.mark.parametrize("form", ["jsonl", "csv", "parquet", "pandas", "polars", "sequence"])
def test_lists_of_label_and_score_records(project, form):
    frame = pd.DataFrame(PIPELINE)
    frame.to_json(project.folder / "p.jsonl", orient="records", lines=True, double_precision=15)
    frame.to_csv(project.folder / "p.csv")
    frame.to_parquet(project.folder / "p.parquet")
    data = {"pandas": frame, "polars": pl.DataFrame(PIPELINE)}.get(form, project.folder / f"p.{form}")
    keys = (
        {"actual": PIPELINE["label"], "class_scores": RECORDS}
        if form == "sequence"
        else {"data": data, "class_scores": "labels"}
    )
    found = marksheet.evaluate(**keys).flat()
    assert found["accuracy"] == sk.accuracy_score(TRUTH, SCORES.argmax(axis=1))
    assert found["log_loss"] == pytest.approx(sk.log_loss(TRUTH, SCORES))


def test_records_need_a_score_for_every_class():
    with pytest.raises(marksheet.MarksheetError, match=r"row 30: .* must be a finite number"):
        marksheet.evaluate(PIPELINE["label"], class_scores=[*RECORDS[:-1], RECORDS[-1][:2]])
    with pytest.raises(marksheet.MarksheetError, match="no score for 'other'"):
        marksheet.evaluate(PIPELINE["label"], class_scores=RECORDS, labels=[*LABELS, "other"])
