import importlib.util
import json
import sys

import numpy as np
import pandas as pd
import pytest

import marksheet
from marksheet import limits

from helpers import require, tool

# With --dist loadgroup, one worker takes these, so Spark starts once.
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("spark")]


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    require(importlib.util.find_spec("pyspark"), "PySpark")
    tool("java")
    from pyspark.sql import SparkSession

    settings = {"spark.ui.enabled": "false", "spark.sql.shuffle.partitions": "2", "spark.driver.host": "127.0.0.1"}
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("spark"))
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        with SparkSession.builder.master("local[1]").config(map=settings).getOrCreate() as session:
            yield session


@pytest.fixture(scope="module")
def rows():
    rng = np.random.default_rng(4)
    y = np.sort(rng.integers(0, 2, 600))
    p = (0.3 * y + 0.7 * rng.random(600)).round(1).astype("float32")
    old = np.where(rng.random(600) < 0.05, np.nan, rng.random(600) < 0.3 + 0.4 * y)
    region = rng.choice(["North", "South", None], 600)
    return pd.DataFrame({"key": range(600), "y": pd.array(y, "Int64"), "y.hat`": old, "p": p, "count": region})


@pytest.fixture(scope="module")
def frame(spark, rows, tmp_path_factory):
    path = tmp_path_factory.mktemp("rows") / "rows.parquet"
    rows.to_parquet(path)
    return spark.read.parquet(str(path))


def rounded(result):
    """Adding a loss once for each row, or multiplying it by their number, differs in the last digits."""
    return json.loads(json.dumps(result.to_dict()), parse_float=lambda text: round(float(text), 9))


def test_groups_gates_scores_and_a_paired_comparison_from_counts_alone(frame, rows, monkeypatch):
    monkeypatch.setattr(limits, "SPARK_ROWS", len(rows) // 4)
    models = {"old": "y.hat`", "new": {"score": "p", "threshold": 0.7}}
    gates = [{"metric": "recall", "no_clear_drop": True, "slice": "count"}, {"metric": "roc_auc", "min": 0.7}]
    found, expected = (
        rounded(marksheet.compare("y", models, data=data, slices="count", gates=gates, date="2026-03-31"))
        for data in (frame, rows)
    )
    assert found == expected
    new = found["evaluations"][1]
    assert (new["comparison"]["paired"], new["comparison"]["examples"], len(new["slices"])) == (True, 600, 3)
    with pytest.raises(marksheet.MarksheetError, match="limit for Spark"):
        marksheet.evaluate("y", "y.hat`", data=frame, id="key")


def two_tables(first, second, **keys):
    evaluations = [{"name": "a", "predictions": first}, {"name": "b", "predictions": second, "baseline": "a"}]
    columns = {"actual": "y", "predicted": "y.hat`"} | keys.pop("columns", {})
    built = marksheet.build({"evaluations": evaluations, "columns": columns, **keys}, formats=[])
    return built.to_dict()["evaluations"][1]["comparison"]["paired_by"]


def test_two_tables_are_paired_only_by_id(frame, rows):
    assert two_tables(frame, frame.select("*")) is None
    assert two_tables(frame, rows, columns={"id": "key"}) == "id"
    with pytest.raises(marksheet.MarksheetError, match="no fixed order"):
        two_tables(frame, rows, paired=True)


def test_a_table_of_counts_must_be_declared(frame, rows):
    counts = frame.withColumnRenamed("y.hat`", "pred").dropna().groupBy("y", "pred").count()
    with pytest.raises(marksheet.MarksheetError, match="looks like a table of counts"):
        marksheet.evaluate("y", data=counts)
    assert marksheet.evaluate("y", data=counts, count="count").flat()["scored"] == len(rows.dropna())


def test_a_history_does_not_pair_counts(frame, tmp_path):
    config = {"predictions": frame, "columns": {"actual": "y", "predicted": "y.hat`"}, "history": tmp_path}
    *_, last = (marksheet.build(config, formats=[], record=True) for _ in range(2))
    trend = last.to_dict()["evaluations"][0]["trend"]
    assert (trend["same_file"], trend["test_set_changed"], trend["since_last"]["paired"]) == (False, False, False)


def test_whatever_needs_the_rows_order_is_refused(frame, rows):
    with pytest.raises(marksheet.MarksheetError, match="'predicted' must be a column"):
        marksheet.evaluate("y", rows.y, data=frame)
    with pytest.raises(marksheet.MarksheetError, match=r"needs columns\.id"):
        marksheet.evaluate("y", "y.hat`", data=frame, truth=rows)


def test_delongs_test_bins_crossings_and_pooling_respect_the_counts(frame, rows):
    models = {"old": {"score": "p"}, "new": {"score": "q"}}
    keys = {"slices": [["count", {"column": "p", "bins": [0.5, 0.95]}]], "min_group": 20, "date": "2026-03-31"}
    found, expected = (
        rounded(marksheet.compare("y", models, data=data, **keys))
        for data in (
            frame.selectExpr("*", "if(key % 3 = 0, float(0.5), p) AS q"),
            rows.assign(q=rows.p.where(rows.key % 3 > 0, 0.5)),
        )
    )
    assert found == expected
    new = found["evaluations"][1]
    assert new["comparison"]["metrics"]["roc_auc"]["high"] < 0
    assert (new["slices"][0]["value"], new["slices"][-1]["value"]) == ("North × <0.5", None)


def test_clusters_weights_folds_and_prevalence(spark, rows):
    rows = rows.assign(patient_id=rows.key // 4, w=1 + rows.key % 3, fold=rows.key % 5)
    keys = {"actual": "y", "score": "p", "weight": "w", "repeat": "fold", "prevalence": 0.1}
    local, remote = (marksheet.evaluate(data=each, **keys).to_dict() for each in (rows, spark.createDataFrame(rows)))
    assert remote["rows"]["clusters"] == 150
    for name in ("accuracy", "macro_f1", "roc_auc"):
        assert remote["metrics"][name] == pytest.approx(local["metrics"][name])
        assert remote["repeats"]["metrics"][name] == pytest.approx(local["repeats"]["metrics"][name])
    assert remote["in_use"]["metrics"]["precision"] == pytest.approx(local["in_use"]["metrics"]["precision"])


def test_arrays_are_sets_of_labels(spark):
    rows = [(["a, b", "c"], ["c"]), ([], []), (["c"], ["c"])] * 20
    local = marksheet.evaluate(*map(list, zip(*rows, strict=True))).to_dict()
    remote = marksheet.evaluate(
        data=spark.createDataFrame(rows, "y_true array<string>, y_pred array<string>")
    ).to_dict()
    assert [each["label"] for each in remote["classes"]] == ["a, b", "c"]
    assert remote["metrics"]["micro_f1"] == pytest.approx(local["metrics"]["micro_f1"])
