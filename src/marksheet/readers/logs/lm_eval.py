"""lm-evaluation-harness: the samples that --log_samples writes. Each filter is a model."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from marksheet.config.sources import File
from marksheet.errors import MarksheetError, quoted
from marksheet.readers.logs.answers import (
    Answer,
    LogRecord,
    as_marked,
    check_sample,
    is_json_with,
    json_records,
    verdict,
)


def recognises(start: str) -> bool:
    return is_json_with(start, "doc_id", "target", "filtered_resps")


def read(path: Path, options: File) -> Iterator[Answer]:
    samples: list[LogRecord] = [
        sample | {"doc": None} for sample in json_records(path, options)
    ]  # a document may be long
    choices = [_choices(sample) for sample in samples]
    # Choices are classes where every question has the same ones. Otherwise a class is a place among them.
    names = [each.strip() for each in choices[0]] if all(each == choices[0] for each in choices) else []
    is_even = len(set(map(len, choices))) == 1
    # A target is a choice's place or else its text.
    are_places = all(
        str(each["target"]) in map(str, range(len(own))) for each, own in zip(samples, choices, strict=True)
    )
    turns: Counter[object] = Counter()
    for sample, own in zip(samples, choices, strict=True):
        key, target = sample["doc_id"], str(sample["target"])
        turns[key] += 1
        model = sample.get("filter") or f"filter {turns[key]}"  # older versions write one filter after the other
        if own:
            yield _multiple_choice(
                path, sample, own, _gold(path, sample, own, are_places), names, model, with_scores=is_even
            )
        elif isinstance(reply := sample["filtered_resps"][0], str):
            is_right = verdict(sample["exact_match"], path, key) if "exact_match" in sample else None
            yield Answer(key, target, as_marked(reply, target, is_right), model)
        else:
            raise MarksheetError(f"{path} holds the likelihoods of single texts, so there are no classes to report.")


def _choices(sample: LogRecord) -> list[str]:
    replies, arguments = sample["filtered_resps"], sample["arguments"]
    if len(replies) < 2 or isinstance(replies[0], str):
        return []
    if isinstance(arguments, dict):
        texts = [arguments[f"gen_args_{at}"]["arg_1"] for at in range(len(arguments))]
    else:
        texts = [each[1] for each in arguments]
    # For that metric, each choice comes a second time, without the question.
    return texts[: len(texts) // 2] if "acc_mutual_info" in sample else texts


def _multiple_choice(
    path: Path, sample: LogRecord, choices: list[str], gold: int, names: list[str], model: str, with_scores: bool
) -> Answer:
    key = sample["doc_id"]
    likelihoods = np.array([float(each[0]) for each in sample["filtered_resps"][: len(choices)]])
    # A choice's length does not count the space that joins it to the question.
    lengths = [len(each) - all(text.startswith(" ") for text in choices) or 1 for each in choices]
    metric = "acc_norm" if "acc_norm" in sample and "acc" not in sample else "acc"
    picks = {"acc": int(likelihoods.argmax()), "acc_norm": int((likelihoods / lengths).argmax())}
    marks = {name: verdict(sample[name], path, key) for name in picks if name in sample}
    if metric in marks:
        check_sample(path, key, picks[metric] == gold, marks[metric])
    labels = names if len(set(names)) == len(choices) else list(map(str, range(len(choices))))
    more: dict[str, object] = {}
    if metric == "acc" and with_scores:
        chances = np.exp(likelihoods - likelihoods.max())
        more = {f"score_{label}": each for label, each in zip(labels, (chances / chances.sum()).tolist(), strict=True)}
    if metric == "acc" and marks.get("acc_norm") == (picks["acc_norm"] == gold):
        more["predicted_norm"] = labels[picks["acc_norm"]]
    return Answer(key, labels[gold], labels[picks[metric]], model, more=more)


def _gold(path: Path, sample: LogRecord, choices: list[str], is_place: bool) -> int:
    target, texts = str(sample["target"]).strip(), [each.strip() for each in choices]
    if not is_place and target not in texts:
        raise MarksheetError(
            f"{path}: the target of sample {sample['doc_id']}, {quoted(target)}, is not one of its choices. "
            "Only a task with one right choice for each question can be reported."
        )
    return int(target) if is_place else texts.index(target)
