"""Folders as sources, and files that are damaged or change under a build."""

import gzip
import json
import os

import pandas as pd
import pytest

from marksheet import pipeline
from marksheet.counting import evaluations

from helpers import cells

RIGHT, WRONG = "gold,pred\na,a\nb,b\n", "gold,pred\na,b\nb,a\n"


def part(project, name, text):
    rows = [line.split(",") for line in text.splitlines()]
    table, path = pd.DataFrame(rows[1:], columns=rows[0]), project.write(name, text)
    if name.endswith(".parquet"):
        table.to_parquet(path)
    elif ".jsonl" in name:
        table.to_json(path, orient="records", lines=True)
    else:
        table.to_csv(path, index=False)


def groups(evaluation):
    return {group["value"]: group["metrics"]["accuracy"]["value"] for group in evaluation["slices"]}


@pytest.mark.parametrize("suffix", [".csv", ".jsonl.gz", ".parquet"])
@pytest.mark.parametrize("source", ["out", "out/*", "out/**", "out/**/part-*"])
def test_a_partitioned_folder(project, suffix, source):
    part(project, f"out/region=a%2Fb/day=1/part-0{suffix}", "gold,pred\n")
    project.write(f"out/region=a%2Fb/day=1/part-1{suffix}", "")
    part(project, f"out/region=a%2Fb/day=1/part-2{suffix}", RIGHT)
    part(project, f"out/region=007/day=1/part-0{suffix}", WRONG)
    part(project, f"out/region=__HIVE_DEFAULT_PARTITION__/day=2/part-0{suffix}", RIGHT)
    for hidden in ("_temporary/0", ".staging", "region=007/_temporary"):
        part(project, f"out/{hidden}/part-9{suffix}", RIGHT)
    project.write("out/_SUCCESS", "{}")
    project.write("out/region=007/.part-0.crc", "crc")
    evaluation = project.evaluate(predictions=source, slices=["region"], min_group=0)
    assert evaluation["rows"]["scored"] == 6
    assert groups(evaluation) == {"a/b": 1, "007": 0, "": 1}


@pytest.mark.parametrize("suffix", [".csv", ".jsonl", ".parquet"])
def test_a_partition_is_the_truth_unless_the_file_has_that_column(project, suffix):
    part(project, f"out/gold=a/0{suffix}", "pred\na\nb\n")
    part(project, f"out/gold=b/0{suffix}", "pred\nb\n")
    assert cells(project.evaluate(predictions="out")) == {("a", "a"): 1, ("a", "b"): 1, ("b", "b"): 1}
    part(project, f"both/gold=z/0{suffix}", RIGHT)
    assert cells(project.evaluate(predictions="both")) == {("a", "a"): 1, ("b", "b"): 1}


@pytest.mark.parametrize("source", ["_runs", "_runs/*.csv", "_r*/*.csv", "*/_*.csv", "days"])
def test_hidden_names_that_are_asked_for(project, source):
    for name in ("_runs/p.csv", "runs/_p.csv", "days/_day=1/p.csv"):
        project.write(name, RIGHT)
    assert project.evaluate(predictions=source)["rows"]["scored"] == 2


def test_folders_with_nothing_to_read(project):
    project.write("out/_SUCCESS", "")
    assert "out holds no files" in project.refusal(predictions="out")
    project.write("out/0.csv", "")
    assert "0.csv is empty" in project.refusal(predictions="out")
    project.write("out/1.csv", RIGHT)
    assert "0.csv is empty" in project.refusal(predictions=["out/0.csv", "out/1.csv"])
    project.write("out/_delta_log/0.json", "{}")
    assert "Delta table" in project.refusal(predictions="out")


def test_a_folder_on_the_command_line(project):
    project.write("out/0.csv", RIGHT)
    assert project.run("build", "out/", "--format", "json").returncode == 0
    (evaluation,) = json.loads((project.folder / "reports/out.json").read_bytes())["evaluations"]
    assert (evaluation["name"], evaluation["rows"]["scored"]) == ("out", 2)


@pytest.mark.parametrize("source", ["out", "out/*/*.csv", "out/**/*.csv"])
@pytest.mark.parametrize("link", ["out/day=1/1.csv", "out/day=2"])
def test_a_dangling_link(project, source, link):
    project.write("out/day=1/0.csv", RIGHT)
    (project.folder / link).symlink_to("gone")
    assert f"{link} is a link to gone" in project.refusal(predictions=source)


@pytest.mark.parametrize(
    ("name", "head", "row"), [("p.csv.gz", "gold,pred\n", "a,a\n"), ("p.jsonl.gz", "", '{"gold":"a","pred":"a"}\n')]
)
@pytest.mark.parametrize("keys", [{}, {"labels": ["x", "y"]}])
def test_a_wrong_checksum(project, name, head, row, keys):
    packed = gzip.compress((head + row * 50_000).encode(), compresslevel=0)
    middle = packed.index(row.encode(), len(packed) // 2)
    project.write(name, packed[:middle] + row.replace("a", "b", 1).encode() + packed[middle + len(row) :])
    assert f"{name} is not a whole gzip file: CRC" in project.refusal(predictions=name, **keys)


def overwrite_in_disguise(path):
    before = path.stat()
    path.write_text(WRONG)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def replace(path):
    path.with_name("_new").write_text(WRONG)
    path.with_name("_new").replace(path)


@pytest.mark.parametrize("step", [(evaluations, "open_sources"), (evaluations, "load_examples"), (pipeline, "analyse")])
@pytest.mark.parametrize(
    ("change", "message"),
    [
        (overwrite_in_disguise, "1.csv changed"),
        (replace, "1.csv changed"),
        (lambda path: path.write_text('gold,pred\n"a'), "1.csv changed"),
        (os.remove, "1.csv was removed"),
        (lambda path: path.with_name("2.csv").write_text(RIGHT), "2.csv appeared"),
    ],
)
def test_a_change_during_the_build(project, monkeypatch, step, change, message):
    path = project.write("out/1.csv", RIGHT)
    project.write("out/0.csv", RIGHT)
    original = getattr(*step)

    def after_a_change(*arguments):
        change(path)
        return original(*arguments)

    monkeypatch.setattr(*step, after_a_change)
    assert f"{message} during the build" in project.refusal(predictions="out")
    assert not (project.folder / "reports").exists()
