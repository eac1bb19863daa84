"""A comma in a score is a decimal mark or a thousands separator, and never a guess."""

import pandas as pd
import pytest

import marksheet
from marksheet.config.sources import File
from marksheet.readers.database import open_database
from marksheet.readers.files.formats import open_file


def read(project, scores, name="p.csv", **options):
    table, path = pd.DataFrame({"gold": "a", "s": scores}), project.folder / name
    writers = {".csv": table.to_csv, ".parquet": table.to_parquet, ".xlsx": table.to_excel}
    if path.suffix == ".jsonl":
        table.to_json(path, orient="records", lines=True)
    else:
        writers[path.suffix](path, index=False)
    with open_database() as database:
        opened = open_file(database, path, File(path=[name], header=True, **options), [])
        return [score for (score,) in opened.query("FROM source", {"score": 1}, numbers=["score"])]


@pytest.mark.parametrize(
    ("scores", "numbers"),
    [
        (["1.200", "900"], [1.2, 900]),
        (["1,200", "0,250", "-3"], [1.2, 0.25, -3]),
        (["1,200", "12,5", "1,5e-3"], [1.2, 12.5, 0.0015]),
        (["0,5", "0.25"], [0.5, 0.25]),
        (["1,200", "3,400.5", "900"], [1200, 3400.5, 900]),
        (["-1,200", "1,000,000"], [-1200, 1e6]),
        (["1.200,5", "900"], [1200.5, 900]),
        (["0,5", "3,400.5"], [None, 3400.5]),
        (["1,2,3", "high, I think"], [None, None]),
    ],
)
def test_the_other_scores_decide(project, scores, numbers):
    assert read(project, scores) == numbers


@pytest.mark.parametrize("name", ["p.csv", "p.jsonl", "p.parquet", "p.xlsx"])
def test_an_ambiguous_score_is_named_and_the_key_settles_it(project, name):
    with pytest.raises(marksheet.MarksheetError, match=f"{name}: the number '1,200' could be 1200 or 1.2.*`decimal"):
        read(project, ["900", "1,200"], name)
    assert read(project, ["900", "1,200"], name, decimal=".") == [900, 1200]
    assert read(project, ["900", "1,200"], name, decimal=",") == [900, 1.2]


def test_a_point_among_decimal_commas(project):
    with pytest.raises(marksheet.MarksheetError, match=r"'1\.200' could be 1200 or 1\.2"):
        read(project, ["900,5", "1.200"])
    assert read(project, ["900,5", "1.200"], decimal=",") == [900.5, 1200]


def test_a_late_comma_in_a_build(project):
    project.table(y_true=[0, 1] * 3000 + [1], s=[300, 900] * 3000 + ["1,200"])
    keys = {"columns": {"score": "s"}, "threshold": 500}
    assert "'1,200'" in project.refusal(**keys)
    evaluation = project.evaluate(predictions={"path": "p.csv", "decimal": "."}, **keys)
    assert (evaluation["rows"]["scored"], evaluation["metrics"]["accuracy"]["value"]) == (6001, 1)


def test_an_ambiguous_score_in_a_frame(project):
    frame = pd.DataFrame({"y_true": [0, 1], "s": ["900", "1,200"]})
    with pytest.raises(marksheet.MarksheetError, match=r"'1,200'.*into numbers"):
        marksheet.build({"predictions": frame, "columns": {"score": "s"}, "threshold": 1000}, formats=[])
