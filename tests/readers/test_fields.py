"""Names that differ by case, nested fields, records under a key, and skipped lines."""

import gzip
import json

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import marksheet

from helpers import as_csv, cells

CASED = [{"label": low, "Label": high, "Label_1": "b", "pred": "a"} for low, high in zip("aaab", "abbb", strict=True)]
NESTED = [
    {"gold": gold, "reply": {"Label": "dog", "label": answer, "a/b": {"c": "x"}}, "probs": {"cat": p, "dog": 1 - p}}
    for gold, answer, p in [("cat", "cat", 0.8), ("dog", "cat", 0.3), ("cat", None, 0.25), ("dog", "dog", 0.1)]
]
FORMATS = ["p.jsonl", "p.json", "p.parquet"]
THREE_ROWS = {("a", "a"): 1, ("a", "b"): 1, ("b", "b"): 1}
RECORDS = [{"gold": gold, "pred": pred} for gold, pred in THREE_ROWS]


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def save(project, name, records):
    if name.endswith(".parquet"):
        pq.write_table(pa.Table.from_pylist(records), project.folder / name)
    elif name.endswith(".xlsx"):
        pd.DataFrame(records).to_excel(project.folder / name, index=False)
    elif name.endswith(".csv"):
        project.write(name, as_csv([records[0], *(record.values() for record in records)]))
    else:
        project.write(name, json.dumps(records) if name.endswith(".json") else lines(records))
    return name


def metric(evaluation, name):
    return evaluation["metrics"][name]["value"]


@pytest.mark.parametrize("name", [*FORMATS, "p.csv", "p.xlsx"])
def test_names_that_differ_by_case_are_two_columns(project, name):
    save(project, name, CASED)
    for column, accuracy in (("label", 0.75), ("Label", 0.25)):
        assert metric(project.evaluate(predictions=name, columns={"actual": column}), "accuracy") == accuracy
    assert "'label' and 'Label'" in project.refusal(predictions=name).replace(",", " and")


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame, pa.Table.from_pylist])
def test_names_that_differ_by_case_in_a_frame(project, frame):
    for column, accuracy in (("label", 0.75), ("Label", 0.25)):
        config = {"predictions": frame(CASED), "columns": {"actual": column}}
        built = marksheet.build(config, out=project.folder, formats=["json"])
        assert metric(json.loads(built.paths["json"].read_bytes())["evaluations"][0], "accuracy") == accuracy


def test_a_line_that_is_no_record_among_cased_names(project):
    project.write("p.jsonl", lines([*CASED, 7]))
    assert "line 5: expected a record" in project.refusal(predictions="p.jsonl", columns={"actual": "label"})


@pytest.mark.parametrize("name", FORMATS)
def test_dotted_names(project, name):
    save(project, name, NESTED)
    columns = {"predicted": "reply.label"}
    evaluation = project.evaluate(predictions=name, columns=columns, slices=["reply.a/b.c"], min_group=0)
    assert cells(evaluation) == {("cat", "cat"): 1, ("dog", "cat"): 1, ("cat", None): 1, ("dog", "dog"): 1}
    assert [group["value"] for group in evaluation["slices"]] == ["x"]
    other_case = project.evaluate(predictions=name, columns={"predicted": "reply.Label"})
    assert cells(other_case) == {("cat", "dog"): 2, ("dog", "dog"): 2}
    assert "'probs.cat'" in project.refusal(predictions=name, columns={"score": "probs.cta"})


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("keys", [{}, {"labels": ["dog", "cat"]}])
def test_nested_class_scores(project, name, keys):
    save(project, name, NESTED)
    evaluation = project.evaluate(predictions=name, columns={"class_scores": "probs.{label}"}, **keys)
    assert cells(evaluation) == {("cat", "cat"): 1, ("cat", "dog"): 1, ("dog", "dog"): 2}
    assert metric(evaluation, "roc_auc") == 0.75


def test_class_scores_in_a_parquet_map(project):
    probs = pa.array([list(record["probs"].items()) for record in NESTED], pa.map_(pa.string(), pa.float32()))
    table = pa.table({"tokens": [[1]] * 4, "gold": [record["gold"] for record in NESTED], "probs": probs})
    pq.write_table(table, project.folder / "p.parquet")
    evaluation = project.evaluate(predictions="p.parquet", columns={"class_scores": "probs.{label}"})
    assert (metric(evaluation, "accuracy"), metric(evaluation, "roc_auc")) == (0.75, 0.75)


@pytest.mark.parametrize("name", FORMATS)
def test_a_column_with_the_dotted_name_comes_first(project, name):
    save(project, name, [record | {"reply.label": record["gold"]} for record in NESTED])
    assert metric(project.evaluate(predictions=name, columns={"predicted": "reply.label"}), "accuracy") == 1


def test_a_shard_that_leaves_out_a_null_object(project):
    save(project, "1.jsonl", NESTED)
    save(project, "2.jsonl", [{"gold": "cat"}])
    assert cells(project.evaluate(predictions="*.jsonl", columns={"predicted": "reply.label"}))["cat", None] == 2


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("key", ["outputs", "run.test"])
def test_records_under_a_key(project, indent, key):
    held = {"outputs": RECORDS} if key == "outputs" else {"run": {"train": RECORDS[:1], "test": RECORDS}}
    project.write("p.json", json.dumps({"model": "m"} | held, indent=indent))
    assert cells(project.evaluate(predictions={"path": "p.json", "records": key})) == THREE_ROWS
    assert f"'{key}'" in project.refusal(predictions={"path": "p.json", "records": "model"})
    assert "records: " in project.refusal(predictions="p.json")


@pytest.mark.parametrize("above", ["gold,pred\nb,a\n\n", 'a "title\n\n{\n', "x\r\ny\r\nz\r\n"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.csv", "gold,pred\na,a\na,b\nb,b\n"),
        ("p.csv", "sep=;\ngold;pred\na;a\na;b\nb;b\n"),
        ("p.tsv.gz", "gold\tpred\na\ta\na\tb\nb\tb\n"),
        ("p.jsonl", lines(RECORDS)),
        ("p.json", json.dumps(RECORDS)),
    ],
)
def test_skipped_lines(project, above, name, text):
    project.write(name, gzip.compress((above + text).encode()) if name.endswith(".gz") else above + text)
    assert cells(project.evaluate(predictions={"path": name, "skip": 3})) == THREE_ROWS


def test_a_shard_whose_title_has_other_line_ends(project):
    project.write("1.csv", "gold,pred\na,a\n")
    project.write("2.csv", "Results\ngold,pred\r\na,b\r\nb,b\r\n")
    assert cells(project.evaluate(predictions="*.csv")) == THREE_ROWS


def test_skip_without_a_header_and_past_the_rows_searched(project):
    project.write("p.csv", "b,a\n\n" * 150 + "a,a\na,b\nb,b\n")
    source = {"path": "p.csv", "skip": 300, "header": False}
    assert cells(project.evaluate(predictions=source, columns={"actual": 1, "predicted": 2})) == THREE_ROWS


def test_lines_are_counted_from_the_top(project):
    project.write("p.csv", "x\ny\ngold,pred\na,a\na\n")
    assert "p.csv, line 5" in project.refusal(predictions={"path": "p.csv", "skip": 2})
    assert "nothing after the 9 lines" in project.refusal(predictions={"path": "p.csv", "skip": 9})
    project.write("p.jsonl", "x\n" + lines(RECORDS) + "{")
    assert "`skip`" in project.refusal(predictions="p.jsonl")
    assert "p.jsonl, line 5" in project.refusal(predictions={"path": "p.jsonl", "skip": 1})


@pytest.mark.parametrize("option", [{"skip": 1}, {"records": "outputs"}])
def test_an_option_that_does_not_apply(project, option):
    save(project, "p.parquet", RECORDS)
    assert "does not apply" in project.refusal(predictions={"path": "p.parquet"} | option)


def test_a_name_at_the_top(project):
    save(project, "p.csv", RECORDS)
    assert project.evaluate(name="mine")["name"] == "mine"
    assert project.evaluate(name="mine", evaluations=[{"predictions": "p.csv"}])["name"] == "mine"
    two = [{"name": "a"}, {"name": "b"}]
    assert "only with one evaluation" in project.refusal(name="mine", predictions="p.csv", evaluations=two)
