import importlib.util
import sys

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import marksheet

from helpers import cells, require, tool

ACTUAL, PREDICTED = [0, 0, 1, 1, 2, None], [0.0, 1.0, 1.0, float("nan"), None, 2.0]
COLUMNS = {"y": ACTUAL, "y.hat`": PREDICTED}


@pytest.fixture
def from_file(project):
    project.table(y_true=ACTUAL, y_pred=[0, 1, 1, None, None, 2])
    return project.evaluate() | {"name": "model", "sources": []}


@pytest.mark.parametrize(
    "convert",
    [
        list,
        iter,
        lambda x: [np.array(each) for each in x],
        pd.Series,
        pl.Series,
        pa.array,
        lambda x: np.array(x, dtype="float32"),
        lambda x: pd.Series(x, dtype="Int64"),
    ],
)
def test_sequences_give_what_a_file_does(from_file, convert):
    assert marksheet.evaluate(convert(ACTUAL), convert(PREDICTED)).to_dict() == from_file


@pytest.mark.parametrize(
    "convert", [dict, pd.DataFrame, pl.DataFrame, pl.LazyFrame, pa.table, lambda x: pd.DataFrame(x).astype("category")]
)
def test_tables_give_what_a_file_does(from_file, convert):
    assert marksheet.evaluate("y", "y.hat`", data=convert(COLUMNS)).to_dict() == from_file


def test_spark_gives_what_a_file_does(from_file, monkeypatch, tmp_path):
    require(importlib.util.find_spec("pyspark"), "PySpark")
    tool("java")
    from pyspark.sql import SparkSession

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    monkeypatch.setenv("PYSPARK_PYTHON", sys.executable)
    settings = {"spark.ui.enabled": "false", "spark.sql.shuffle.partitions": "2", "spark.driver.host": "127.0.0.1"}
    with SparkSession.builder.master("local[1]").config(map=settings).getOrCreate() as spark:
        frame = spark.createDataFrame(list(zip(ACTUAL, PREDICTED, strict=True)), list(COLUMNS))
        assert marksheet.evaluate("y", "y.hat`", data=frame).to_dict() == from_file


def test_labels_and_options_take_python_values():
    result = marksheet.evaluate(
        [True, False], [2, 1], {0: "No", 1: "Yes"}, recode={"predicted": {1: 0, 2: 1}}, positive=1
    )
    assert cells(result.to_dict()) == {("0", "0"): 1, ("1", "1"): 1}


def test_the_result_as_a_frame_a_file_and_in_a_notebook(tmp_path):
    result = marksheet.evaluate(["a", "a", "<b>"], ["a", "a", "a"], title="Mine")
    frame = result.to_frame()
    assert frame.loc["a", ["support", "fp", "recall"]].tolist() == [2, 1, 1.0]
    assert np.isnan(frame.loc["<b>", "precision"])
    assert result.save(tmp_path / "new/r.pdf").read_bytes().startswith(b"%PDF")
    assert result._repr_html_().count("<") == 2
    assert repr(result) == "<Evaluated: 2 of 3 right>"
    with pytest.raises(marksheet.MarksheetError, match="must end in"):
        result.save(tmp_path / "r.docx")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([0, 1], [0]), "2 values and predicted has 1"),
        (([], []), "no rows"),
        (("y", "z"), "together with `data`"),
        (("y", "z", None, pd.DataFrame({"y": [1]})), "one column 'z'"),
        (([0, 1], np.eye(2)), "argmax"),
        (([0, 1], [[0], [1, 0]]), "one class for each"),
        (([0, 1], [0.2, 0.9]), "probability column"),
        (([0, 1], [1, 2]), "recode"),
        ((pd.Series([0, 1], index=[5, 6]), pd.Series([1, 0], index=[6, 5])), "different orders"),
    ],
)
def test_misuse_is_named(arguments, message):
    with pytest.raises(marksheet.MarksheetError, match=message):
        marksheet.evaluate(*arguments)
