"""One table, saved in every format and form, gives one answer."""

import csv
import gzip
import io
import json
import unicodedata
from collections import Counter

import numpy as np
import pandas as pd
import pytest

from helpers import as_csv, cells

CLASSES = ["café", "NA", "007", "1", "it's", 'say "hi"', "a,b;c|d", "#x", "None"]
HEADER = ["id", "y_true", "y_pred"]
FORMS = {}


def form(function):
    FORMS[function.__name__] = function
    return function


def text_form(name, write, file="p.csv", **options):
    def save(project, rows):
        project.write(file, write(rows))
        return {"predictions": {"path": file, **options}}

    FORMS[name] = save


def plain(rows, **dialect):
    return as_csv([HEADER, *rows], **dialect)


def records(rows):
    return [dict(zip(HEADER, (int(v) if v == "1" else v or None for v in row), strict=True)) for row in rows]


def each_line(change):
    return lambda rows: "".join(change(index, line) for index, line in enumerate(plain(rows).splitlines()))


def spaced(rows, separator):
    return "".join(separator.join(as_csv([[v]]).strip() for v in row) + "\n" for row in [HEADER, *rows])


text_form("plain", plain)
for word, delimiter in {"semicolon": ";", "tab": "\t", "pipe": "|"}.items():
    text_form(word, lambda rows, delimiter=delimiter: plain(rows, delimiter=delimiter))
text_form("stated_delimiter", lambda rows: plain(rows, delimiter="~"), delimiter="~")
text_form("gzip", lambda rows: gzip.compress(plain(rows).encode()), "P.CSV.GZ")
text_form("byte_order_mark", lambda rows: "\ufeff" + plain(rows, quoting=csv.QUOTE_ALL))
text_form("crlf", lambda rows: plain(rows, lineterminator="\r\n"))
text_form("cr", lambda rows: plain(rows, lineterminator="\r"))
text_form("mixed_line_ends", each_line(lambda index, line: line + ["\n", "\r\n", "\r"][index % 3]))
text_form("no_last_line_end", lambda rows: plain(rows).rstrip())
text_form("blank_rows", each_line(lambda index, line: line + ["\n\n", "\n,,\n", "\n , ,\n"][index % 3]))
text_form("spaces_only_rows", each_line(lambda index, line: line + "\n  \n"))
text_form("title", lambda rows: 'Results for the 5" model\n\nExported,today\n' + plain(rows))
text_form("title_naming_a_column", lambda rows: "target,March,\n" + plain(rows))
text_form("sep_line", lambda rows: "sep=;\r\n" + plain(rows, delimiter=";", lineterminator="\r\n"))
text_form("names_in_words", lambda rows: as_csv([["ID", " Y True", "Y_PRED "], *rows]))
text_form("space_after_separator", lambda rows: spaced(rows, ", "))
text_form("aligned_columns", lambda rows: spaced(rows, ",   "))
text_form("trailing_separator", each_line(lambda index, line: line + ",\n"))
text_form("trailing_separator_in_rows", each_line(lambda index, line: line + "," * (index > 0) + "\n"))
text_form("trailing_separator_in_header", each_line(lambda index, line: line + "," * (index == 0) + "\n"))
text_form("pandas_index", lambda rows: pd.DataFrame(rows, columns=HEADER).to_csv())
text_form("r_row_names", lambda rows: as_csv([HEADER[1:], *rows], quoting=csv.QUOTE_ALL, delimiter="\t"))
text_form("decomposed_accents", lambda rows: unicodedata.normalize("NFD", plain(rows)))
text_form("cp1252", lambda rows: plain(rows).encode("cp1252"), encoding="cp1252")
text_form("utf16", lambda rows: plain(rows, delimiter="\t").encode("utf-16"), "p.txt", encoding="utf-16")
text_form("odd_folder", plain, "y_true=z/it's (1) [a]*?; $parameter_0 é/p.csv")
text_form("json_lines", lambda rows: "\n".join(map(json.dumps, records(rows))), "p.jsonl")
text_form("json_lines_windows", lambda rows: "\ufeff" + "\r\n\r\n".join(map(json.dumps, records(rows))), "p.JSONL")
text_form("json_array", lambda rows: json.dumps(records(rows), indent=2), "p.json")
text_form("json_gzip", lambda rows: gzip.compress(json.dumps(records(rows)).encode()), "p.json.gz")


@form
def json_as_python_writes_it(project, rows):
    numbers = {1: 1.0, None: float("nan")}
    lines = [{"y_true": row["y_true"], "y_pred": numbers.get(row["y_pred"], row["y_pred"])} for row in records(rows)]
    project.write("p.jsonl", "\n".join(map(json.dumps, lines)))
    return {"predictions": "p.jsonl"}


@form
def parquet(project, rows):
    project.write("y_true=z/p.parquet", pd.DataFrame(rows, columns=HEADER).replace("", None).to_parquet())
    return {"predictions": "y_true=z/p.parquet"}


@form
def workbook(project, rows):
    with pd.ExcelWriter(project.folder / "p.xlsx") as book:
        pd.DataFrame([["Notes"]]).to_excel(book, sheet_name="Cover", header=False)
        pd.DataFrame(records(rows)).to_excel(book, sheet_name="Test", startrow=2, startcol=1, index=False)
    return {"predictions": "p.xlsx"}


@form
def arrays(project, rows):
    np.save(project.folder / "t.npy", np.array([row[1] for row in rows]))
    np.save(project.folder / "p.npy", np.array([[row[2].encode()] for row in rows]))
    return {"predictions": "p.npy", "truth": "t.npy"}


@form
def one_label_a_line(project, rows):
    project.write("t.txt", "".join(row[1] + "\r\n" for row in rows) + "\r\n\r\n")
    project.write("p.txt", "".join(row[2] + "\n" for row in rows) + "\n")
    return {"predictions": {"path": "p.txt", "header": False}, "truth": {"path": "t.txt", "header": False}}


@form
def no_header(project, rows):
    project.write("p.csv", as_csv(rows, delimiter=";"))
    return {"predictions": {"path": "p.csv", "header": False}, "columns": {"actual": 2, "predicted": 3}}


@form
def shards(project, rows):
    project.write("part-1.csv", plain(rows[:20]))
    project.write("part-2.csv", as_csv([row[::-1] for row in [["ID", "Y_true", "y_pred"], *rows[20:]]], delimiter=";"))
    project.write("part-3.csv", plain([]))
    return {"predictions": "part-*.csv"}


@form
def joined_on_id(project, rows):
    project.write("t.csv", as_csv([["id", "label"], *(row[:2] for row in rows)]))
    project.write("p.csv", as_csv([["Id", "label"], *([f"{row[0]}.0", row[2]] for row in rows[::-1] if row[2])]))
    return {"truth": "t.csv", "columns": {"id": "id"}}


@form
def counts(project, rows):
    project.write(
        "p.csv", as_csv([["gold", "pred", "n"], *((*cell, n) for cell, n in Counter(r[1:] for r in rows).items())])
    )
    return {"columns": {"count": "n"}}


@form
def names_that_look_like_sql(project, rows):
    names = ['"; DROP TABLE x; --', "a'b $parameter_1"]
    file = io.BytesIO()
    pd.DataFrame([row[1:] for row in rows], columns=names).to_parquet(file)
    project.write("p.parquet", file.getvalue())
    return {"predictions": "p.parquet", "columns": {"actual": names[0], "predicted": names[1]}}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_counts(project, name, seed):
    rng = np.random.default_rng(seed)
    actual = [*CLASSES, *rng.choice([*CLASSES, ""], 50).tolist(), "NA"]
    predicted = [*CLASSES, *rng.choice([*CLASSES, ""], 50).tolist(), ""]
    rows = [(str(number), *pair) for number, pair in enumerate(zip(actual, predicted, strict=True), 2)]
    evaluation = project.evaluate(**FORMS[name](project, rows))
    assert cells(evaluation) == Counter((truth, answer or None) for _, truth, answer in rows if truth)
    assert evaluation["rows"]["unlabelled"] == actual.count("")


def test_a_first_quote_and_another_type_a_million_rows_in_change_nothing(project):
    project.write("p.csv", "y_true,y_pred\n" + "1,1\n" * 1_000_000 + '"x,y","x,y"\n')
    assert cells(project.evaluate()) == {("1", "1"): 1_000_000, ("x,y", "x,y"): 1}


def test_an_existing_name_is_not_a_glob(project):
    project.table("run1.csv", y_true="ab", y_pred="ba")
    project.table("run[1].csv", y_true="ab", y_pred="ab")
    assert project.evaluate(predictions="run[1].csv")["metrics"]["accuracy"]["value"] == 1


def test_shards_are_paired_with_the_truth_in_natural_order(project):
    for number in range(1, 12):
        project.table(f"part-{number}.csv", pred=[number])
    project.table("t.csv", label=range(1, 12))
    evaluation = project.evaluate(predictions="part-*.csv", truth="t.csv")
    assert (evaluation["metrics"]["accuracy"]["value"], len(evaluation["sources"])) == (1, 12)


def test_a_line_break_in_a_cell_changes_nothing(project):
    pd.DataFrame({"text": ["one\ntwo", "x\ry"], "gold": ["a", "b"], "pred": ["a", "b"]}).to_excel(
        project.folder / "p.xlsx"
    )
    assert cells(project.evaluate(predictions="p.xlsx")) == {("a", "a"): 1, ("b", "b"): 1}


def test_a_class_merged_over_several_rows_belongs_to_each(project):
    table = pd.DataFrame({"gold": ["a", "a", "b"], "pred": ["a", "b", "b"], "n": [5, 2, 3]})
    table.set_index(["gold", "pred"]).to_excel(project.folder / "p.xlsx")
    evaluation = project.evaluate(predictions="p.xlsx", columns={"count": "n"})
    assert cells(evaluation) == {("a", "a"): 5, ("a", "b"): 2, ("b", "b"): 3}


def test_quotes_in_unquoted_tab_separated_text_swallow_no_rows(project):
    project.write("p.tsv", 'sentence\tlabel\tpred\n"Jaws" is good\ta\ta\n"Oh\ta\tb\nwell\tb\tb\nno"\tb\ta\n')
    assert project.evaluate(predictions="p.tsv")["rows"]["scored"] == 4
    project.write(
        "p.tsv", as_csv([["text", "label", "pred"], ["one\ntwo\t3", "a", "a"], ['"', "b", "b"]], delimiter="\t")
    )
    assert cells(project.evaluate(predictions="p.tsv")) == {("a", "a"): 1, ("b", "b"): 1}


@pytest.mark.parametrize(
    ("files", "keys"),
    [
        ({"p.csv": "# y_true,y_pred\n0,0\n1,0\n"}, {}),
        ({"p.csv": "n,y_true,y_pred\n1,0,0\n2,1,0\n"}, {}),
        (
            {"p.csv": "0,1\n0,0\n1,0\n"},
            {"predictions": {"path": "p.csv", "header": True}, "columns": {"actual": 0, "predicted": 1}},
        ),
        ({"p.csv": 'text,label,pred\n"a \\"b\\", c",0,0\nd,1,0\n'}, {"predictions": {"path": "p.csv", "escape": "\\"}}),
        ({"p.jsonl": '{"text": "\\ud83d", "gold": 0, "pred": 0}\n{"gold": 1, "pred": 0}'}, {"predictions": "p.jsonl"}),
        ({"o/0.json": '{"gold": 0, "pred": 0}', "o/1.json": '{"gold": 1}', "o/_SUCCESS": ""}, {"predictions": "o/*"}),
    ],
    ids=["savetxt", "row numbers", "pandas' own header", "spark escapes", "half an emoji", "spark nulls"],
)
def test_what_other_tools_write(project, files, keys):
    for name, content in files.items():
        project.write(name, content)
    evaluation = project.evaluate(**keys)
    assert (evaluation["rows"]["scored"], evaluation["metrics"]["accuracy"]["value"]) == (2, 0.5)
