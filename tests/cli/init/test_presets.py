"""Files as common tools write them need no question."""

import json

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import log_loss

import logs
from helpers import as_csv
from starting import CONFIDENCE, IDS, MAIL, P3, PETS, REGION, ROWS, SAID, SAID3, TRUE, TRUE3, command, refusal, spread

LOG_LOSS = pytest.approx(log_loss(TRUE3, P3))
FOLDS = [f"Fold{row % 5}" for row in ROWS]


def stacked(*tables):
    return pd.concat(map(pd.DataFrame, tables)).to_dict("list")


def tidymodels(said=SAID3, **more):
    columns = {".pred_class": PETS[said], "id": FOLDS, ".row": ROWS * 3, "species": PETS[TRUE3], ".config": "Model1"}
    return columns | more


def caret(said=SAID3, **more):
    return {"": ROWS + 1, "pred": PETS[said], "obs": PETS[TRUE3], "rowIndex": ROWS * 3, "Resample": FOLDS} | more


WITH_SCORES = {
    "PyCaret": {"Pet": PETS[TRUE3], "prediction_label": PETS[SAID3], **spread("prediction_score_{}", PETS)},
    "tidymodels": tidymodels(**spread(".pred_{}", PETS)),
    "tidymodels' augment": {**spread(".pred_{}", PETS), "species": PETS[TRUE3], "region": REGION},
    "caret": caret(**spread("{}", PETS), mtry=2),
}


@pytest.mark.parametrize("case", WITH_SCORES)
def test_a_table_with_class_scores(project, init, case):
    project.table(**stacked(WITH_SCORES[case]))
    started = init()
    assert (started.values(), started.values("log_loss")) == ([0.75], [LOG_LOSS])


CONFIDENCES = {
    "PyCaret 3": {"Store7": TRUE3 % 2, "Purchase": TRUE, "prediction_label": SAID, "prediction_score": CONFIDENCE},
    "PyCaret 2": {"age": ROWS + 20, "Purchase": MAIL[TRUE], "Label": MAIL[SAID], "Score": CONFIDENCE},
    "a pipeline": {"text": IDS, "true_label": MAIL[TRUE], "label": MAIL[SAID], "score": CONFIDENCE},
    "unnamed classes": {"label": TRUE, "prediction": [f"LABEL_{each}" for each in SAID], "score": CONFIDENCE},
    "sentiment": {"label": TRUE, "prediction": np.array(["NEGATIVE", "POSITIVE"])[SAID], "score": CONFIDENCE},
}


@pytest.mark.parametrize("case", CONFIDENCES)
def test_confidence_in_the_answer_is_no_score(project, init, case):
    project.table(**CONFIDENCES[case])
    started = init()
    assert (started.values(), started.values("roc_auc")) == ([0.75], [None])
    assert started.keys["columns"]["predicted"] in ("prediction_label", "Label", "label", "prediction")
    assert started.keys["columns"]["actual"] != "Store7"


@pytest.mark.parametrize("verb", ["init", "build"])
@pytest.mark.parametrize(
    "columns",
    [
        {"smoker": ROWS // 2 % 2, "prediction_label": SAID},
        {"Outcome": TRUE, "smoker": SAID ^ (ROWS % 3 == 0), "prediction_label": SAID},
        {".pred_class": MAIL[SAID], "partner": MAIL[ROWS // 2 % 2]},
    ],
)
def test_a_feature_in_the_place_of_the_truth_is_asked_about(project, verb, columns):
    project.table(**columns)
    assert "holds the actual class?" in refusal(verb, "p.csv")


def test_build_says_which_columns_a_tool_gave(project, capsys):
    project.table(**CONFIDENCES["PyCaret 3"])
    command("build", "p.csv", "--format", "json")
    assert (
        "Read as a file from PyCaret, with actual 'Purchase', predicted 'prediction_label'." in capsys.readouterr().out
    )


def test_a_pipelines_label_is_offered_as_the_answer(project, init_after):
    project.table(text=IDS, sentiment=MAIL[TRUE], label=MAIL[SAID], score=CONFIDENCE)
    assert init_after("the actual class is in 'sentiment'").keys["columns"]["actual"] == "sentiment"


GRIDS = {
    "tidymodels": ([tidymodels(), tidymodels(TRUE3, **{".config": "Model2"})], ["Model1", "Model2"]),
    "caret": ([caret(mtry=2, rule="gini"), caret(TRUE3, mtry=10, rule="gini")], ["mtry 2", "mtry 10"]),
}


@pytest.mark.parametrize("tool", GRIDS)
def test_each_point_of_a_tuning_grid_is_a_model(project, init, tool):
    tables, names = GRIDS[tool]
    project.table(**stacked(*tables))
    started = init()
    assert (started.names, started.values()) == (names, [0.75, 1])


def test_a_grid_past_the_limit_is_refused(project):
    project.table(**stacked(*(caret(mtry=each) for each in range(51))))
    assert "51 models, and the limit here is 50" in refusal("init", "p.csv")
    command("init", "p.csv", "--only", "mtry=7")


@pytest.mark.parametrize(
    "tables",
    [
        [tidymodels(id=f"Repeat{each}", id2=FOLDS) for each in (1, 2)],
        [caret(Resample=[f"{fold}.Rep{each}" for fold in FOLDS]) for each in (1, 2)],
    ],
)
def test_repeated_cross_validation_is_no_more_certain_than_its_examples(project, init, tables):
    project.table(**stacked(*tables))
    (found,) = init().evaluations
    project.table(**stacked({"y_true": [*TRUE3] * 2, "y_pred": [*SAID3] * 2}))
    ours, naive = (each["metrics"]["accuracy"] for each in (found, project.evaluate()))
    assert ours["value"] == 0.75
    assert ours["low"] < naive["low"]


def arff(**columns):
    attributes = "".join(f"@attribute '{name}' string\n" for name in columns)
    return f"@relation r\n{attributes}@data\n{as_csv(zip(*columns.values(), strict=True))}"


ARFF = {
    "OpenML": {"repeat": ROWS * 0, "fold": ROWS % 5, "row_id": ROWS, "prediction": PETS[SAID3], "correct": PETS[TRUE3]}
    | spread("confidence.{}", PETS),
    "Weka": {"prediction margin": CONFIDENCE, "predicted kind": PETS[SAID3], "kind": PETS[TRUE3]},
}


@pytest.mark.parametrize("tool", ARFF)
def test_arff(project, init, tool):
    project.write("p.arff", arff(**ARFF[tool]))
    started = init("p.arff")
    assert (started.values(), started.values("log_loss")) == ([0.75], [LOG_LOSS if tool == "OpenML" else None])


@pytest.fixture
def rasa(project):
    records = [
        {"text": text, "intent": true, "intent_prediction": {"name": said, "confidence": 0.9}}
        for text, true, said in zip(IDS, PETS[TRUE3], PETS[SAID3], strict=True)
    ]
    for name, is_right in (("intent_successes.json", True), ("intent_errors.json", False)):
        kept = [each for each in records if (each["intent"] == each["intent_prediction"]["name"]) == is_right]
        project.write(name, json.dumps(kept, indent=2))


def test_rasas_two_files_are_one_model(rasa, init):
    assert init("intent_errors.json", "intent_successes.json").values() == [0.75]


@pytest.mark.parametrize("verb", ["init", "build"])
@pytest.mark.parametrize("half", ["errors", "successes"])
def test_one_of_rasas_files_cannot_be_scored(rasa, verb, half):
    assert f"holds only Rasa's {half}" in refusal(verb, f"intent_{half}.json")


@pytest.mark.parametrize("names", [["NEGATIVE", "POSITIVE"], ["LABEL_0", "LABEL_1"]])
def test_a_pipeline_against_a_numbered_truth_file(project, init, names):
    pd.DataFrame({"label": np.array(names)[SAID], "score": CONFIDENCE}).to_json("outputs.json", orient="records")
    project.table("test.csv", text=IDS, label=TRUE)
    started = init("outputs.json", "test.csv")
    assert (started.values(), started.values("roc_auc")) == ([0.75], [None])


@pytest.mark.parametrize(("top_k", "loss"), [(3, LOG_LOSS), (2, None), (1, None)])
def test_a_pipelines_lists_are_scores_only_if_they_hold_every_class(project, init, top_k, loss):
    lists = [[{"label": PETS[at], "score": row[at]} for at in np.argsort(-row)[:top_k]] for row in P3]
    project.write("p.jsonl", logs.json_lines({"gold": PETS[TRUE3[row]], "output": lists[row]} for row in ROWS))
    started = init("p.jsonl")
    assert (started.values(), started.values("log_loss")) == ([0.75], [loss])


def test_zero_shot(project, init):
    records = [
        {"sequence": text, "labels": list(PETS[np.argsort(-row)]), "scores": sorted(row)[::-1], "gold": true}
        for text, true, row in zip(IDS, PETS[TRUE3], P3, strict=True)
    ]
    project.write("p.jsonl", logs.json_lines(records))
    assert init("p.jsonl").values() == [0.75]


def test_spark_parts_are_one_model(init):
    frame = pd.DataFrame({"label": PETS[TRUE3], "prediction": (SAID3 + 1) % 3 / 1, "predictedLabel": PETS[SAID3]})
    parts = [f"part-0000{part}-3f2a-c000.snappy.parquet" for part in range(2)]
    frame[:15].to_parquet(parts[0], index=False)
    frame[15:].to_parquet(parts[1], index=False)
    assert init(*parts).values() == [0.75]


def test_a_spark_folder(project, init):
    vectors = [{"type": 1, "size": None, "indices": None, "values": scores} for scores in P3.tolist()]
    frame = pd.DataFrame({"label": TRUE3 / 1, "probability": vectors, "prediction": SAID3 / 1})
    project.write("out/_SUCCESS", "")
    for region, part in frame.groupby(REGION):
        project.write(f"out/region={region}/part-00000-3f2a.snappy.parquet", part.to_parquet(index=False))
    started = init("out")
    assert (started.values(), started.values("log_loss")) == ([0.75], [LOG_LOSS])


@pytest.mark.parametrize("truth", [TRUE3, np.eye(3)[TRUE3]], ids=["classes", "one-hot"])
def test_arrays(init, truth):
    np.save("y_pred.npy", P3)
    np.save("y_test.npy", truth)
    started = init("y_pred.npy", "y_test.npy")
    assert (started.values(), started.values("log_loss")) == ([0.75], [LOG_LOSS])


def test_negative_scores_are_only_offered_as_logits(init):
    np.save("outputs.npy", np.log(P3))
    np.save("labels.npy", TRUE3)
    started = init("outputs.npy", "labels.npy")
    assert (started.values(), started.values("log_loss")) == ([0.75], [None])
    assert started.uncomment("logits")["metrics"]["log_loss"]["value"] == LOG_LOSS


@pytest.mark.parametrize("suffix", ["txt", "csv"])
def test_savetxt(init, suffix):
    np.savetxt(f"y_true.{suffix}", TRUE3 * 11 - 1)
    np.savetxt(f"y_pred.{suffix}", SAID3 * 11 - 1)
    started = init(f"y_pred.{suffix}", f"y_true.{suffix}")
    assert (started.values(), started.keys["labels"]) == ([0.75], ["-1", "10", "21"])


def test_savetxt_of_scores(init):
    np.savetxt("probabilities.csv", P3, delimiter=",")
    np.savetxt("y_true.csv", TRUE3)
    started = init("probabilities.csv", "y_true.csv")
    assert (started.values(), started.values("log_loss")) == ([0.75], [LOG_LOSS])


LOGS = {
    "Inspect": ("log.json", json.dumps(logs.inspect_log(epochs=2)), [0.75]),
    "Inspect, free text": ("log.json", json.dumps(logs.inspect_log("includes")), [0.75]),
    "lm-eval, choices": ("samples.jsonl", logs.json_lines(logs.harness_choices()), [0.75]),
    "lm-eval, filters": ("samples.jsonl", logs.json_lines(logs.harness_replies()), [0.75, 0.5]),
    "OpenAI": ("log.jsonl", logs.json_lines(logs.openai_events()), [0.75]),
    "promptfoo": ("out.json", json.dumps(logs.promptfoo_output()), [39 / 40, 0.75]),
    "Weka": ("out.txt", logs.weka_output(), [0.75]),
    "Weka, old line ends": ("out.txt", logs.weka_output().replace("\n", "\r"), [0.75]),
    "Weka, CSV": ("out.csv", logs.weka_output(is_csv=True, has_distribution=True), [0.75]),
}


@pytest.mark.parametrize("tool", LOGS)
def test_a_log_gives_the_same_by_init_and_by_build(project, init, tool):
    name, text, accuracies = LOGS[tool]
    project.write(name, text)
    command("build", name, "--format", "json", "--out", "direct")
    (direct,) = (project.folder / "direct").glob("*.json")
    assert [
        each["metrics"]["accuracy"]["value"] for each in json.loads(direct.read_bytes())["evaluations"]
    ] == accuracies
    assert init(name).values() == accuracies
