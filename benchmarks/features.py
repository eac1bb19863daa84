"""Time each feature at a usual size and at ten times it, and print the second table in docs/performance.md."""

import statistics
import subprocess
import sys
import timeit

from speed import OUT, config, data, derived, ours, run_once

import marksheet

SIZES = (100_000, 1_000_000)
SEARCHED = [f"x{n}" for n in range(20)]
SCORED = {"positive": "class_1", "columns": {"score": "score", "predicted": False}}
GROUPED = SCORED | {"slices": ["region"]}
DECISIONS = {
    "threshold": {"recall": 0.9, "chosen_on": {"part": "0"}},
    "only": {"part": ["1", "2", "3"]},
    "costs": {"false_positive": 1, "false_negative": 10},
    "headline": "cost",
    "operating_points": [{"specificity": 0.9}, {"flagged": 100}],
    "output": {"add": ["diagnostic", "gains"]},
}


def rows(size, seed=0):
    more = ", ".join(f"hash(id, {n}) % 1000 / 10 AS {name}" for n, name in enumerate(SEARCHED))
    source = data(size, 2, seed, scores=True)
    return derived(source, f"{source.stem}-features.csv", f"SELECT *, id % 4 AS part, {more} FROM source")


def features(size):
    """Each one's config and format."""
    nights = [{"name": "old"}, {"name": "new", "predictions": rows(size, 1), "baseline": "old"}]
    unlabelled = {"labels": ["class_0", "class_1"], "columns": SCORED["columns"] | {"actual": False, "id": False}}
    return {
        "scores alone": (SCORED, "html"),
        "a chosen threshold, costs, operating points, diagnostic and gains": (SCORED | DECISIONS, "html"),
        "`fairness` for two columns and their crossing": (
            SCORED | {"fairness": ["region", "plan", ["region", "plan"]]},
            "html",
        ),
        "`find_segments` in 20 columns": (SCORED | {"find_segments": SEARCHED}, "html"),
        "no labels, and drift in 5 groups": (GROUPED | unlabelled | {"evaluations": nights}, "html"),
        "scores and 5 groups: PDF": (GROUPED, "pdf"),
        "the same in Chinese": (GROUPED | {"language": "zh"}, "pdf"),
        "the same as Word": (GROUPED, "docx"),
        "the same as Excel": (GROUPED, "xlsx"),
        "the same as a model card": (GROUPED, "card"),
    }


def in_a_running_process(path, format):
    times = timeit.repeat(lambda: marksheet.build(path, out=OUT, formats=[format]), number=1, repeat=4)
    print(statistics.median(times[1:]))


def seconds(size, name):
    keys, format = features(size)[name]
    path = config("feature", predictions=rows(size), **keys)
    command = statistics.median(run_once(ours(path, format)).seconds for _ in range(3))
    return command, float(
        subprocess.run([sys.executable, __file__, path, format], capture_output=True, check=True).stdout
    )


def main():
    OUT.mkdir(parents=True, exist_ok=True)
    print("| Feature |", " | ".join(f"{size:,} rows: command | API" for size in SIZES), "|\n|---|--:|--:|--:|--:|")
    for name in features(SIZES[0]):
        print(
            f"| {name} |",
            " | ".join(f"{each:.1f} s" for size in SIZES for each in seconds(size, name)),
            "|",
            flush=True,
        )


if __name__ == "__main__":
    in_a_running_process(*sys.argv[1:]) if sys.argv[1:] else main()
