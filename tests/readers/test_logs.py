"""A tool's log gives the accuracy that the tool does, or stops the build."""

import gzip
import json
import sys

import pytest
from sklearn.metrics import log_loss

import logs
from logs import CHANCES, PETS, TRUE, json_lines

if sys.version_info >= (3, 14):
    import zipfile
else:
    from backports.zstd import zipfile

LOGS = {
    "inspect": json.dumps(logs.inspect_log(), indent=2),
    "lm-eval": json_lines(logs.harness_choices()),
    "openai-evals": json_lines(logs.openai_events()),
    "promptfoo": json.dumps(logs.promptfoo_output(), indent=2),
    "weka": logs.weka_output(),
}


def keys_for(project, kind, text, name="log.txt", **keys):
    project.write(
        name,
        text if isinstance(text, str | bytes) else json_lines(text) if isinstance(text, list) else json.dumps(text),
    )
    return {"predictions": {"path": name, "format": kind}, **keys}


def accuracy(result):
    return result["rows"]["scored"], result["metrics"]["accuracy"]["value"]


@pytest.mark.parametrize("kind", LOGS)
@pytest.mark.parametrize("saved", ["plain", "byte-order mark", "CRLF", "gzip"])
def test_a_log_however_it_is_saved(project, kind, saved):
    text = (
        LOGS[kind]
        .replace("\n", "\r\n" if saved == "CRLF" else "\n")
        .encode("utf-8-sig" if "mark" in saved else "utf-8")
    )
    name, content = ("log.txt.gz", gzip.compress(text)) if saved == "gzip" else ("log.txt", text)
    only = {"only": {"model": "small"}} if kind == "promptfoo" else {}
    result = project.evaluate(**keys_for(project, kind, content, name, **only))
    assert (accuracy(result), len(result["classes"])) == ((40, 0.75), 3)


def test_the_order_of_a_samples_keys_does_not_rename_the_choices(project):
    samples = [each | {"arguments": dict(reversed(each["arguments"].items()))} for each in logs.harness_choices()]
    result = project.evaluate(**keys_for(project, "lm-eval", samples))
    assert {each["label"]: each["support"] for each in result["classes"]} == {"cat": 14, "dog": 13, "red fox": 13}


@pytest.mark.parametrize("kind", sorted(LOGS.keys() - {"weka"}))
def test_a_log_without_its_format_is_named(project, kind):
    project.write("log.json", LOGS[kind])
    assert f"{{path: log.json, format: {kind}}}" in project.refusal(predictions="log.json")


@pytest.mark.parametrize("kind", LOGS)
def test_another_file_is_no_log(project, kind):
    assert "log.txt" in project.refusal(**keys_for(project, kind, {"y_true": "a"}))


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_ZSTANDARD])
def test_an_inspect_archive_with_epochs(project, method):
    header = logs.inspect_log(epochs=2)
    with zipfile.ZipFile(project.folder / "log.eval", "w", method) as archive:
        for sample in header.pop("samples"):
            archive.writestr(f"samples/{sample['id']}_epoch_{sample['epoch']}.json", json.dumps(sample))
        archive.writestr("header.json", json.dumps(header))
    result = project.evaluate(predictions="log.eval")
    assert (accuracy(result), result["rows"]["clusters"]) == ((80, 0.75), 40)


def test_inspects_own_rule_decides_whether_a_reply_matches(project):
    keys = keys_for(project, "inspect", logs.inspect_log("includes"))
    assert "Ann" not in project.refusal(**keys)
    assert accuracy(project.evaluate(**keys, labels=PETS, unknown_predictions="wrong")) == (40, 0.75)


def test_an_inspect_sample_that_failed_is_no_answer(project):
    log = logs.inspect_log(accuracy=29 / 39)
    log["samples"][0]["scores"] = None
    assert accuracy(project.evaluate(**keys_for(project, "inspect", log))) == (40, 29 / 40)


def edited(log, change):
    change(log)
    return log


@pytest.mark.parametrize(
    ("kind", "log", "problem"),
    [
        ("inspect", logs.inspect_log(accuracy=0.8), "states an accuracy of 80.00%, but 30 of its 40"),
        ("inspect", logs.inspect_log() | {"status": "cancelled"}, "did not finish"),
        (
            "inspect",
            edited(logs.inspect_log(), lambda log: log["samples"][0].update(target="B")),
            "marks the sample '1' right",
        ),
        (
            "inspect",
            edited(logs.inspect_log(), lambda log: log["samples"][0]["scores"]["choice"].update(value="P")),
            "neither right nor wrong",
        ),
        ("lm-eval", edited(logs.harness_choices(), lambda log: log[7].update(acc=1.0)), "marks the sample '7' right"),
        ("lm-eval", logs.harness_choices(target=lambda row: [0, 1]), "is not one of its choices"),
        ("openai-evals", logs.openai_events()[:-2], "states an accuracy of 75.00%"),
        (
            "promptfoo",
            edited(logs.promptfoo_output(), lambda log: log["results"]["stats"].update(successes=1)),
            "states an accuracy",
        ),
        (
            "promptfoo",
            edited(logs.promptfoo_output(), lambda log: log["results"]["results"][0].pop("gradingResult")),
            "does not say which class",
        ),
        ("promptfoo", logs.promptfoo_output(), "holds the predictions of 'small', 'large'"),
        ("weka", logs.weka_output(correct=31), "states an accuracy of 77.50%"),
        ("weka", logs.weka_output().replace("+", " ", 1), "marks the sample '7' right"),
        ("weka", logs.weka_output() * 2, "has 2 tables"),
    ],
)
def test_a_log_that_does_not_add_up_stops_the_build(project, kind, log, problem):
    assert problem in project.refusal(**keys_for(project, kind, log))


@pytest.mark.parametrize(
    ("log", "labels"),
    [
        (logs.harness_choices(target=lambda row: PETS[TRUE[row]]), PETS),
        (
            logs.harness_choices(lambda row: [f"{row} {each}" for each in [*PETS, "hen"][: 3 + row % 2]]),
            ["0", "1", "2"],
        ),
        (logs.harness_choices(lambda row: ["a", "b" * 30, "c" * 9], metrics=["acc_norm"]), ["a", "b" * 30, "c" * 9]),
        (logs.harness_choices(lambda row: ["1", "2", "3"], lambda row: TRUE[row]), ["1", "2", "3"]),
    ],
)
def test_the_harnesss_multiple_choice(project, log, labels):
    result = project.evaluate(**keys_for(project, "lm-eval", log))
    assert (accuracy(result), [each["label"] for each in result["classes"]]) == ((40, 0.75), labels)
    assert [each["support"] for each in result["classes"]] == [14, 13, 13]


def test_promptfoos_equals_is_as_strict_as_promptfoo_is(project):
    keys = keys_for(project, "promptfoo", logs.promptfoo_output(), only={"model": "large"})
    assert accuracy(project.evaluate(**keys, labels=PETS, unknown_predictions="wrong")) == (40, 39 / 40)


@pytest.mark.parametrize("is_csv", [False, True])
def test_wekas_distribution(project, is_csv):
    keys = keys_for(project, "weka", logs.weka_output(is_csv, has_distribution=True))
    result = project.evaluate(**keys, columns={"class_scores": "score_{label}"})
    assert [each["label"] for each in result["classes"]] == PETS
    assert result["metrics"]["log_loss"]["value"] == pytest.approx(log_loss(TRUE, CHANCES))


def test_wekas_missing_values_and_names_that_are_cut_short(project):
    rows = ["1 1:Iris-v 1:Iris-v  1", "2 2:Iris-v 1:Iris-v + 0.9", "3 1:? 2:Iris-v  0.8", "4 2:Iris-v ?  ?"]
    result = project.evaluate(
        **keys_for(project, "weka", "\n".join(["inst# actual predicted error prediction", *rows]))
    )
    assert (accuracy(result), result["rows"]["unlabelled"], result["rows"]["unanswered"]) == ((3, 1 / 3), 1, 1)
