"""OpenAI's evals: the log of an eval that records a `match` event for each sample."""

from collections.abc import Iterator
from pathlib import Path

from marksheet.config.sources import File
from marksheet.readers.logs.answers import Answer, as_marked, check_accuracy, is_json_with, json_records


def recognises(start: str) -> bool:
    return is_json_with(start.partition("\n")[0], "spec", "eval_name")


def read(path: Path, options: File) -> Iterator[Answer]:
    stated, marks = None, []
    for event in json_records(path, options):
        stated = event.get("final_report", {}).get("accuracy", stated)
        if event.get("type") == "match":
            match = event["data"]
            # Several ideal answers are spellings of one class.
            actual = match["expected"][0] if isinstance(match["expected"], list) else match["expected"]
            reply = match.get("picked") or match.get("sampled")
            marks.append(match["correct"])
            yield Answer(event["sample_id"], actual, as_marked(reply, actual, match["correct"]))
    check_accuracy(path, stated, marks)
