"""Time Marksheet and its peers as whole processes, side by side, and print the table in docs/performance.md."""

import argparse
import compileall
import datetime
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import duckdb
import numpy as np

import marksheet
from marksheet.history.manifest import CHECKSUM
from marksheet.history.series import checksum

HERE = Path(__file__).parent
DATA = HERE / "data"
OUT = DATA / "out"
MILLION = 1_000_000
SHUFFLED = "SELECT * REPLACE ('doc-' || md5(id::VARCHAR) AS id) FROM source ORDER BY hash(id, predicted, 1)"
SLOW_SECONDS = 8  # past this, a command gets fewer runs and no warm-up
# Evidently reports usage unless told not to.
ENVIRONMENT = os.environ | {"MPLBACKEND": "agg", "DO_NOT_TRACK": "1", "EVIDENTLY_DISABLE_TELEMETRY": "1"}


class Timing(NamedTuple):
    seconds: float
    megabytes: float


def in_child(function, *arguments):
    """A child's peak memory starts at its parent's size, so the parent must stay small."""
    if (pid := os.fork()) == 0:
        function(*arguments)
        os._exit(0)
    if os.waitpid(pid, 0)[1]:
        sys.exit(f"{function.__name__} failed")


def write_rows(path, rows, classes, seed, scores):
    def draw(salt):
        return f"hash(i * 16 + {salt})"

    truth = f"{draw(0)} % {classes}"
    answer = f"if({draw(1 + seed)} % 100 < 80, {truth}, {draw(3 + seed)} % {classes})"
    score = f"({answer} + {draw(7)} % 1000000007 / 1000000007) / 2"
    extra = f", 'plan_' || {draw(6)} % 12 AS plan, {score} AS score"
    duckdb.connect().execute(
        f"""COPY (SELECT i AS id, 'class_' || {truth} AS actual, 'class_' || {answer} AS predicted,
        'region_' || {draw(5)} % 5 AS region {extra if scores else ""}
        FROM range({rows}) t(i)) TO $path (FORMAT csv)""",
        {"path": str(path)},
    )


def write_query(source, path, query):
    options = "FORMAT json" if ".jsonl" in path.name else "FORMAT csv" + ", COMPRESSION gzip" * (".gz" in path.name)
    duckdb.connect().execute(
        f"COPY (WITH source AS (FROM read_csv($source)) {query}) TO $path ({options})",
        {"source": str(source), "path": str(path)},
    )


def derived(source, name, query):
    """A file that a query makes from the rows of another, as `source`."""
    path, draft = DATA / name, DATA / f"{name}.part"
    if not path.exists():
        in_child(write_query, source, draft, query)
        draft.rename(path)
    return path


def write_models(path, rows, count):
    said = (
        f"'class_' || if(hash(i, {n}) % 100 < {60 + n}, hash(i), hash(i, {n}, 1)) % 10 AS m{n}" for n in range(count)
    )
    duckdb.connect().execute(
        f"""COPY (SELECT 'class_' || hash(i) % 10 AS actual, {", ".join(said)} FROM range({rows}) t(i))
        TO $path (FORMAT csv)""",
        {"path": str(path)},
    )


def write_sets(path, rows, labels):
    """About three labels in a row, of which it finds four in five. It adds one to a third of the rows."""
    actual = f"list_distinct(list_transform(range(1 + (hash(i) % 5)::BIGINT), lambda k: hash(i, k) % {labels}))"
    found = "list_filter(labels, lambda label: hash(i, label, 1) % 5 > 0)"
    predicted = f"list_distinct(list_concat({found}, if(hash(i, 9) % 3 = 0, [hash(i, 8) % {labels}], [])))"
    as_text = "array_to_string(list_transform({}, lambda label: 'label_' || label), '|')"
    duckdb.connect().execute(
        f"""COPY (SELECT i AS id, {as_text.format("labels")} AS actual, {as_text.format(predicted)} AS predicted
        FROM (SELECT i, {actual} AS labels FROM range({rows}) t(i))) TO $path (FORMAT csv)""",
        {"path": str(path)},
    )


def data(rows, classes=10, seed=0, scores=False):
    path = DATA / f"rows-{rows}-classes-{classes}-seed-{seed}{'-scores' * scores}.csv"
    if not path.exists():
        in_child(write_rows, path.with_suffix(".part"), rows, classes, seed, scores)
        path.with_suffix(".part").rename(path)
    return path


def write_class_scores(folder, rows, classes):
    """The same examples as logits in an array, and as probabilities in CSV and Parquet."""
    rng = np.random.default_rng(0)
    actual = rng.permutation(rows) % classes
    logits = rng.standard_normal((rows, classes), dtype=np.float32)
    logits[np.arange(rows), actual] += 4
    np.save(folder / "logits.npy", logits)
    np.savetxt(folder / "truth.csv", actual, "%d", header="actual", comments="")
    powers = np.exp(logits)
    scores = {f"p_{label}": each for label, each in enumerate(powers.T / powers.sum(axis=1))}
    table = duckdb.connect().register("scores", {"actual": actual, **scores}).table("scores")
    table.write_csv(str(folder / "scores.csv"))
    table.write_parquet(str(folder / "scores.parquet"))


def class_scores(rows, classes):
    """A config for each format."""
    folder = DATA / f"rows-{rows}-class-scores-{classes}"
    if not folder.exists():
        folder.with_suffix(".part").mkdir(exist_ok=True)
        in_child(write_class_scores, folder.with_suffix(".part"), rows, classes)
        folder.with_suffix(".part").rename(folder)
    named = {"columns": {"class_scores": "p_{label}"}}
    forms = {
        "CSV": {"predictions": folder / "scores.csv", **named},
        "Parquet": {"predictions": folder / "scores.parquet", **named},
        ".npy": {"predictions": folder / "logits.npy", "truth": folder / "truth.csv", "logits": True},
    }
    return {
        form: config(f"{folder.name}-{form.strip('.')}", labels=list(range(classes)), **keys)
        for form, keys in forms.items()
    }


def config(name, **keys):
    path = DATA / f"{name}.yaml"
    path.write_text(json.dumps(keys, default=str))
    return path


def run_once(command):
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, env=ENVIRONMENT)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return Timing(time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def runs_wanted(seconds):
    return 1 if seconds > 60 else 3 if seconds > SLOW_SECONDS else 7


def timed(*commands):
    """Each one's median. They take turns, so that a slow spell of the machine falls on all of them."""
    firsts = [run_once(command) for command in commands]
    wanted = [runs_wanted(first.seconds) for first in firsts]
    runs = [[first] if first.seconds > SLOW_SECONDS else [] for first in firsts]
    for _ in range(max(wanted)):
        for command, count, own in zip(commands, wanted, runs, strict=True):
            if len(own) < count:
                own.append(run_once(command))
    return [Timing(statistics.median(run.seconds for run in own), max(run.megabytes for run in own)) for own in runs]


def ours(path, formats="html", *options):
    return sys.executable, "-m", "marksheet", "build", path, "--out", OUT, "--format", formats, *options


def theirs(python, tool, path):
    return python, HERE / "peers.py", tool, path, OUT


def show(work, timing, target="", reached="", is_met=None):
    verdict = {None: "", True: "met", False: "**missed**"}[is_met]
    print(
        f"| {work} | {timing.seconds:.2f} s | {timing.megabytes:,.0f} MB | {target} | {reached} | {verdict} |",
        flush=True,
    )


def on_a_file(work, path, formats, *peer, megabytes=None):
    against(work, ours(path, formats), path, *peer, megabytes)


def against(work, command, path, python, tool, limit, megabytes):
    own, peer = timed(command, theirs(python, tool, path))
    ratio = own.seconds / peer.seconds
    target = f"≤ {limit:.3g} × {tool} ({peer.seconds:.1f} s, {peer.megabytes:,.0f} MB)"
    target += f", ≤ {megabytes} MB" if megabytes else ""
    show(work, own, target, f"{ratio:.3g} ×", ratio <= limit and own.megabytes <= (megabytes or own.megabytes))


def small(python):
    on_a_file("10,000 rows: HTML", data(10_000), "html", python, "scikit-learn", 0.5)
    on_a_file("10,000 rows: HTML + PDF", data(10_000), "html,pdf", python, "Evidently", 0.3)
    on_a_file("10,000 rows: JSON", data(10_000), "json", python, "scikit-learn", 0.5)


def large(python):
    on_a_file("1 million rows: HTML", data(MILLION), "html", python, "PyCM", 0.5)
    on_a_file("10 million rows: HTML", data(10 * MILLION), "html", python, "PyCM", 0.5, megabytes=500)


def huge(python):
    own, tenth = timed(ours(data(100 * MILLION)), ours(data(10 * MILLION)))
    ratio = own.seconds / tenth.seconds
    target = "≤ 11 × 10 million rows, ≤ 1,000 MB"
    show("100 million rows: HTML", own, target, f"{ratio:.3g} ×", ratio <= 11 and own.megabytes <= 1000)


def classes(python):
    on_a_file("50,000 rows, 1,000 classes: HTML", data(50_000, 1000), "html", python, "scikit-learn", 0.5)
    on_a_file("50,000 rows, 1,000 classes: HTML + PDF", data(50_000, 1000), "html,pdf", python, "scikit-learn", 0.35)


def api(python):
    """In a running process, so it is timed by a child of its own."""
    for kind in ("whole numbers", "texts"):
        command = [sys.executable, HERE / "peers.py", "in one process", kind, OUT]
        own, peer = map(float, subprocess.run(command, capture_output=True, check=True).stdout.split())
        ratio, target = own / peer, f"≤ 1 × scikit-learn ({1000 * peer:.1f} ms)"
        verdict = "met" if ratio <= 1 else "**missed**"
        print(
            f"| `evaluate(y, p).flat()`, 10,000 {kind} | {1000 * own:.1f} ms | | {target} | {ratio:.3g} × | {verdict} |"
        )


def paired(python):
    for rows, way in ((10 * MILLION, "order"), (10 * MILLION, "id"), (3 * MILLION, "shuffled text ids")):
        old, new = (data(rows, seed=seed) for seed in (0, 1))
        if "text" in way:
            old, new = (derived(each, f"{each.stem}-text-ids.csv", SHUFFLED) for each in (old, new))
        evaluations = [{"name": "old", "predictions": old}, {"name": "new", "predictions": new, "baseline": "old"}]
        path = config("paired", evaluations=evaluations, columns={} if way == "order" else {"id": "id"})
        work = f"{rows // MILLION} million rows, two models paired by {way}"
        if "text" in way:
            against(work, ours(path), path, python, "pandas and scikit-learn", 0.5, None)
        else:
            show(work, *timed(ours(path)))


def formats(python):
    others = ", ".join(f"hash(id, {n}) % 1000 / 10 AS x{n}" for n in range(100))
    files = {
        "text ids in random order": ("text-ids.csv", SHUFFLED),
        "100 further columns": ("wide.csv", f"SELECT *, {others} FROM source"),
        "gzip": ("rows.csv.gz", "FROM source"),
        "JSON lines": ("rows.jsonl", "FROM source"),
    }
    for work, (name, query) in files.items():
        on_a_file(f"1 million rows, {work}", derived(data(MILLION), name, query), "html", python, "scikit-learn", 0.5)


def seeds(python):
    """Five seeds of 400,000 examples. In the second file, the last one stopped early."""
    predicted = "if(hash(id, seed) % 9 = 0, 'class_0', predicted)"
    whole = f"SELECT seed, id, actual, {predicted} AS predicted FROM source, range(5) t(seed)"
    queries = {"seeds.csv": whole, "unequal-seeds.csv": f"{whole} WHERE seed < 4 OR id < 300000"}
    paths = (derived(data(400_000), *each) for each in queries.items())
    equal, unequal = timed(
        *(ours(config(each.stem, predictions=each, columns={"id": "id", "repeat": "seed"})) for each in paths)
    )
    ratio, target = unequal.seconds / equal.seconds, f"≤ 2 × equal ones ({equal.seconds:.1f} s)"
    show("2 million rows in seeds of unequal size", unequal, target, f"{ratio:.3g} ×", ratio <= 2)


def clusters(python):
    query = f"SELECT *, 'patient_' || hash(id) % {MILLION} AS patient_id FROM source"
    path = derived(data(10 * MILLION), "rows-in-clusters.csv", query)
    own, plain = timed(
        ours(config("clusters", predictions=path, columns={"cluster": "patient_id"})),
        ours(config("no-clusters", predictions=path, columns={"id": "id", "cluster": False})),
    )
    ratio, target = own.seconds / plain.seconds, f"≤ 3 × with ids alone ({plain.seconds:.1f} s), ≤ 1,500 MB"
    show("10 million rows in a million clusters", own, target, f"{ratio:.3g} ×", ratio <= 3 and own.megabytes <= 1500)


def sets(python):
    for rows, labels in ((MILLION, 100), (100_000, 5000)):
        path = DATA / f"rows-{rows}-labels-{labels}.csv"
        if not path.exists():
            in_child(write_sets, path.with_suffix(".part"), rows, labels)
            path.with_suffix(".part").rename(path)
        command = ours(config(path.stem, predictions=path, task="multilabel", separator="|"))
        own, peer = timed(command, theirs(python, "scikit-learn on sets", path))
        ratio, has_target = own.seconds / peer.seconds, rows == MILLION
        target = f"scikit-learn ({peer.seconds:.1f} s, {peer.megabytes:,.0f} MB)"
        is_met = ratio <= 1 / 3 and own.megabytes <= 1000 if has_target else None
        work = f"{rows:,} rows, sets of {labels:,} labels"
        show(work, own, f"≤ 0.333 × {target}, ≤ 1,000 MB" if has_target else target, f"{ratio:.3g} ×", is_met)


def examples(python):
    query = "SELECT *, 'a ticket about ' || md5(id::VARCHAR) AS text FROM source"
    path = derived(data(10 * MILLION), "rows-with-text.csv", query)
    keys = {"predictions": path, "columns": {"id": "id"}}
    shown = config("examples", examples={"show": "text"}, **keys)
    own, plain, listing = timed(ours(shown), ours(config("no-examples", **keys)), ours(shown, "mistakes"))
    ratio = own.seconds / plain.seconds
    target = f"≤ 1.3 × without ({plain.seconds:.1f} s)"
    show("10 million rows with ids and text: examples", own, target, f"{ratio:.3g} ×", ratio <= 1.3)
    show("the same, listing 1.8 million errors", listing)


def models(python):
    path = DATA / "thirty-models.csv"
    if not path.exists():
        in_child(write_models, path.with_suffix(".part"), 100_000, 30)
        path.with_suffix(".part").rename(path)
    evaluations = [{"name": f"m{n}", "columns": {"predicted": f"m{n}"}} for n in range(30)]
    (own,) = timed(ours(config("models", predictions=path, evaluations=evaluations)))
    show("100,000 rows, 30 models in one file", own)


def scores(python):
    keys = {"positive": "class_1", "columns": {"score": "score"}, "slices": ["region", "plan"]}
    path = data(10 * MILLION, 2, scores=True)
    command = ours(config("scores", predictions=path, **keys))
    against("10 million rows, a score and two slices", command, path, python, "scikit-learn on scores", 0.125, 1600)


def wide(python):
    own, plain = timed(ours(class_scores(200, 1000)["CSV"]), ours(data(200)))
    ratio = own.seconds / plain.seconds
    target = f"≤ 15 × a build without scores ({plain.seconds:.1f} s)"
    show("200 rows, 1,000 class scores in CSV", own, target, f"{ratio:.3g} ×", ratio <= 15)
    for form, path in class_scores(50_000, 1000).items():
        (own,) = timed(ours(path))
        is_met = own.seconds <= 60 and own.megabytes <= 1500
        show(f"50,000 rows, 1,000 class scores in {form}", own, "≤ 60 s, ≤ 1,500 MB", "", is_met)


def record_nights(path, nights):
    """One real run, copied under each date: recording them one by one would only take longer."""
    first = marksheet.build(path, out=OUT, formats=["json"], date="2020-01-01", record=True).recorded
    for night in range(1, nights):
        date = datetime.date(2020, 1, 1) + datetime.timedelta(night)
        manifest = shutil.copytree(first, first.with_name(f"{night + 1:06}-{date}")) / "run.json"
        stored = json.loads(manifest.read_text()) | {"date": f"{date}T00:00:00Z"}
        stored["evaluations"]["model"] |= {"is_reference": False, "reference": first.name}
        manifest.write_text(json.dumps(stored))
        manifest.with_name(CHECKSUM).write_bytes(checksum(manifest.read_bytes()))


def history(python):
    paths = {}
    for name in ("empty", "long"):
        shutil.rmtree(DATA / name, ignore_errors=True)
        (DATA / name).mkdir()
        paths[name] = config(name, history=name, evaluations=[{"name": "model", "predictions": data(10_000)}])
    in_child(record_nights, paths["long"], 1000)
    for work, options in (("reading", ()), ("recording", ("--record",))):
        own, plain = timed(ours(paths["long"], "html", *options), ours(paths["empty"]))
        extra = own.seconds - plain.seconds
        show(
            f"10,000 rows, {work} a history of 1,000 runs",
            own,
            "≤ 1 s more than with none",
            f"+{extra:.2f} s",
            extra <= 1,
        )


def main():
    every = (
        api,
        small,
        large,
        huge,
        classes,
        formats,
        paired,
        seeds,
        clusters,
        sets,
        examples,
        models,
        scores,
        wide,
        history,
    )
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", required=True, help="a Python that has scikit-learn, PyCM and Evidently")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; default: all")
    arguments = parser.parse_args()
    OUT.mkdir(parents=True, exist_ok=True)
    compileall.compile_dir(Path(marksheet.__file__).parent, quiet=1)
    print("| Work | Time | Peak memory | Target | Reached | |\n|---|--:|--:|---|--:|---|")
    for name in arguments.parts or parts:
        parts[name](arguments.peers)


if __name__ == "__main__":
    main()
