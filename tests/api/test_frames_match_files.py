"""A frame gives the same JSON, and the same refusals, as the same rows in a file."""

import re

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import marksheet

CLASSES = [[0, 1], [0.0, 1.0], [False, True], ["no", "yes"], ["NA", " b", "é"], [3, 10, 2]]
FRAMES = {
    "pandas": lambda table: table.to_pandas(),
    "pandas on Arrow": lambda table: table.to_pandas(types_mapper=pd.ArrowDtype),
    "pandas, backwards index": lambda table: table.to_pandas().set_axis(range(len(table), 0, -1)).convert_dtypes(),
    "dict": lambda table: table.to_pydict(),
    "Polars": pl.from_arrow,
    "lazy Polars": lambda table: pl.from_arrow(table).lazy(),
    "Arrow": lambda table: table,
}


def drawn(seed):
    """Columns with gaps, and a config that uses some of them."""
    rng = np.random.default_rng(seed)
    classes, size = CLASSES[seed % len(CLASSES)], int(rng.integers(40, 90))
    actual = rng.integers(0, len(classes), size)

    def column(accuracy):
        answers = np.where(rng.random(size) < accuracy, actual, rng.integers(0, len(classes), size))
        return [None if rng.random() < 0.04 else classes[answer] for answer in answers]

    columns = {"key": [f"k{row}" for row in range(size)], "site": rng.choice(["x", "y", ""], size).tolist()}
    columns |= {"p": (0.3 * (actual == 1) + 0.7 * rng.random(size)).round(2).tolist()}
    columns |= {"old": column(0.5), "y_pred": column(0.8), "y_true": column(1)}
    options = [
        {"slices": ["site"], "gates": [{"metric": "accuracy", "min": 0.7, "slice": "site"}]},
        {"labels": [str(each) for each in classes]},
        {"evaluations": [{"name": "old", "columns": {"predicted": "old"}}, {"name": "new", "baseline": "old"}]},
    ]
    config = {"evaluations": [{"name": "new"}], "columns": {"id": "key"} if rng.random() < 0.5 else {}}
    if len(classes) == 2 and rng.random() < 0.5:
        config["columns"]["score"] = "p"
    for option in options:
        config |= option if rng.random() < 0.5 else {}
    return columns, config


def outcome(source, config):
    """The JSON or the refusal, with the source's name and its way of counting rows taken out."""
    try:
        report = marksheet.build(config | {"predictions": source}, formats=[], date="2026-03-31").to_dict()
    except marksheet.MarksheetError as error:
        message = re.sub(r"line (\d+)", lambda line: f"row {int(line[1]) - 1}", str(error))
        return message.replace(source, "predictions") if isinstance(source, str) else message
    return report | {"evaluations": [each | {"sources": None} for each in report["evaluations"]]}


def outcomes(columns, config, frames, folder):
    table = pa.table(columns)
    pq.write_table(table, folder / "p.parquet")
    return outcome(str(folder / "p.parquet"), config), {name: outcome(FRAMES[name](table), config) for name in frames}


@pytest.mark.parametrize("seed", range(21))
@pytest.mark.slow
def test_the_same_json(seed, tmp_path):
    frames = [list(FRAMES)[(seed + step) % len(FRAMES)] for step in (0, 3)]
    expected, found = outcomes(*drawn(seed), frames, tmp_path)
    assert expected["evaluations"][-1]["rows"]["scored"] > 30
    assert found == dict.fromkeys(frames, expected)


def with_row(columns, **row):
    return {name: [*values, row.get(name, values[0])] for name, values in columns.items()}


COUNTS = {"y_true": ["a", "a", "b", "b"], "y_pred": ["a", "b", "a", "b"], "n": [40, 7, 9, 30]}
# What goes wrong with sound columns of `no` and `yes`: the columns, the config and part of the refusal.
FAULTS = {
    "repeated header": (lambda c: with_row(c, y_true="y_true", y_pred="y_pred"), {}, "repeats the header"),
    "total": (lambda c: with_row(c, y_true="Total", y_pred="80"), {}, "a note or a total"),
    "open quote": (lambda c: with_row(c, y_pred='"yes'), {}, "unclosed quote"),
    "spellings": (lambda c: with_row(c, y_true="Yes"), {}, "one class or several"),
    "other codes": (lambda c: c | {"y_pred": [each == "yes" for each in c["y_true"]]}, {}, "coded differently"),
    "probabilities": (lambda c: c | {"y_pred": c["p"]}, {}, "probability column"),
    "unknown": (lambda c: with_row(c, y_pred="maybe"), {"labels": ["no", "yes"]}, "outside `labels`"),
    "two truths": (lambda c: c | {"label": c["old"]}, {}, "could each be the actual"),
    "no column": (lambda c: c, {"slices": ["region"]}, "no column 'region'"),
    "no truth": (lambda c: c | {"y_true": [None] * len(c["p"])}, {}, "every actual class is empty"),
    "repeated id": (with_row, {"columns": {"id": "key"}}, "occurs 2 times"),
    "ids as groups": (lambda c: c, {"slices": ["key"]}, "nearly every row"),
    "empty score": (lambda c: with_row(c, p=None), {"columns": {"score": "p"}}, "is empty"),
    "other score": (
        lambda c: c | {"p": [0.1 if each == "yes" else 0.9 for each in c["y_pred"]]},
        {"columns": {"score": "p"}},
        "other class's score",
    ),
    "undeclared counts": (lambda c: COUNTS, {}, "table of counts"),
    "grand total": (
        lambda c: with_row(COUNTS, y_true=None, y_pred=None, n=86),
        {"columns": {"count": "n"}},
        "total of the other rows",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.slow
def test_the_same_refusal(fault, tmp_path):
    spoil, config, message = FAULTS[fault]
    columns = spoil(drawn(CLASSES.index(["no", "yes"]) + len(CLASSES) * list(FAULTS).index(fault))[0])
    config = config | {"evaluations": [{"name": "model"}]}
    expected, found = outcomes(columns, config, FRAMES, tmp_path)
    assert message in expected
    assert found == dict.fromkeys(FRAMES, expected)
    pa.table(columns).to_pandas().to_csv(tmp_path / "p.csv", index=False)
    assert outcome(str(tmp_path / "p.csv"), config) == expected
