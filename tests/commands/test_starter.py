"""`marksheet init` on files as common tools write them. The model is right in 30 of 40 rows throughout."""

import json

import numpy as np
import pandas as pd
import pytest
import yaml
from sklearn.metrics import log_loss, roc_auc_score

from marksheet.commands import cli
from marksheet.commands.starter import write_starter
from marksheet.errors import MarksheetError

from helpers import HOSTILE, as_csv

ROWS = np.arange(40)
IS_WRONG = ROWS % 8 >= 6
TRUE = ROWS % 2
SAID = TRUE ^ IS_WRONG
CONFIDENCE = np.round(0.55 + ROWS * 7 % 40 / 100, 2)
P1 = np.round(np.where(SAID, CONFIDENCE, 1 - CONFIDENCE), 2)
TRUE3 = ROWS % 3
SAID3 = (TRUE3 + IS_WRONG) % 3
P3 = np.where(np.eye(3)[SAID3], CONFIDENCE[:, None], (1 - CONFIDENCE[:, None]) / 2)
PETS = np.array(["cat", "dog", "fox"])
MAIL = np.array(["ham", "spam"])
LETTERS = np.array(list("ABC"))
IDS = np.array([f"case-{row * 7 % 40}" for row in ROWS])
REGION = np.where(ROWS % 5 < 2, "north", "south")


class Started:
    def __init__(self, project, *names):
        self.guesses, self.problem = write_starter([project.folder / name for name in names], project.config)
        self.project = project
        self.text = project.config.read_text(encoding="utf-8")
        self.keys = yaml.load(self.text, yaml.BaseLoader)
        self.evaluations = [] if self.problem else project.report()["evaluations"]

    def values(self, metric="accuracy"):
        assert self.problem is None
        return [each["metrics"].get(metric, {}).get("value") for each in self.evaluations]

    def guessed(self, words):
        comments = " ".join(self.text.replace("\n#", " ").split())
        return any(words in guess for guess in self.guesses) and words in comments

    def uncomment(self, key):
        self.project.config.write_text(self.text.replace(f"# {key}:", f"{key}:"), encoding="utf-8")
        return self.project.report()["evaluations"][-1]


@pytest.fixture
def init(project):
    return lambda *names: Started(project, *names)


@pytest.fixture
def init_table(project, init):
    def start(columns):
        project.table(**columns)
        return init("p.csv")

    return start


def json_lines(records):
    return "".join(json.dumps(record, default=lambda value: value.tolist()) + "\n" for record in records)


@pytest.mark.parametrize(
    "names",
    [
        ("label_true", "label_pred"),
        ("true_node", "predicted_node"),
        ("gt", "prediction_label"),
        ("truth", ".pred_class"),
    ],
)
def test_rarer_names_need_no_config_and_no_guess(project, init_table, names):
    started = init_table(dict(zip(names, (PETS[TRUE3], PETS[SAID3]), strict=True)))
    assert (started.values(), started.guesses) == ([0.75], [])
    assert project.evaluate()["metrics"]["accuracy"]["value"] == 0.75


def test_a_rarer_name_yields_to_a_usual_one(project, init_table):
    assert init_table({"gt": SAID, "y_true": TRUE, "label_pred": TRUE, "y_pred": SAID}).values() == [0.75]
    assert project.evaluate()["metrics"]["accuracy"]["value"] == 0.75


TWO_CLASS_SCORES = {
    "beside predictions": ({"Actual": TRUE, "Predicted": SAID, "Probability_Malignant": P1}, "1"),
    "of class 0": ({"y_true": TRUE, "y_pred": SAID, "proba": 1 - P1}, "0"),
    "of the first class": ({"y_true": MAIL[TRUE], "y_pred": MAIL[SAID], "score": 1 - P1}, "ham"),
    "alone": ({"label": TRUE, "score": P1}, "1"),
    "alone, of the first class": ({"label": MAIL[TRUE], "y_prob": 1 - P1}, "ham"),
    "named after its class": ({"kind": MAIL[TRUE], "p_spam": P1}, "spam"),
    "called a prediction": ({"y_true": TRUE, "y_pred": P1}, "1"),
    "a logit": ({"y_true": TRUE, "logit": np.log(P1 / (1 - P1))}, "1"),
    "a margin": ({"y_true": TRUE, "decision_function": 3 * (P1 - 0.5)}, "1"),
    "after a feature": ({"credit_score": ROWS / 50, "y_true": TRUE, "y_pred": SAID, "y_score": P1}, "1"),
}


@pytest.mark.parametrize("case", TWO_CLASS_SCORES)
def test_a_score_gets_the_right_positive_class(init_table, case):
    columns, positive = TWO_CLASS_SCORES[case]
    started = init_table(columns)
    assert (started.values(), started.keys["positive"]) == ([0.75], positive)
    assert started.values("roc_auc") == [pytest.approx(roc_auc_score(TRUE, P1))]
    assert started.guessed(f"is the score of '{positive}'")
    assert ("logits" in started.keys) == (case == "a logit")


def spread(pattern, labels, scores=P3):
    return {pattern.format(label): scores[:, at] for at, label in enumerate(labels)}


CLASS_SCORES = {
    "scikit-learn": {"y_true": PETS[TRUE3], "y_pred": PETS[SAID3], **spread("prob_{}", PETS)},
    "bare classes": {"target": PETS[TRUE3], **spread("{}", PETS)},
    "by number": {"y_true": PETS[TRUE3], **spread("proba_{}", range(3))},
    "short names": {"y_true": PETS[TRUE3], "y_pred": PETS[SAID3], **spread("p_{}", "fdc", P3[:, ::-1])},
    "long names": {
        **{"target": LETTERS[TRUE3], "class_id": TRUE3, "prediction": SAID3},
        **spread("score_{}", ["no_comment", "low_group", "high_group"]),
    },
    "logits": {"label": TRUE3, **spread("logit_{}", range(3), np.log(P3) + 1)},
    "truth as floats": {"label": TRUE3 / 1, **spread("p{}", range(3))},
    "beside a one-hot truth": {"y": TRUE3, **spread("is_{}", range(3), np.eye(3)[TRUE3]), **spread("p_{}", range(3))},
    "PyCaret's raw scores": {
        "Pet": PETS[TRUE3],
        "prediction_label": PETS[SAID3],
        **spread("prediction_score_{}", PETS),
    },
    "tidymodels": {
        **{".pred_class": PETS[SAID3], **spread(".pred_{}", PETS), "id": [f"Fold{row % 5}" for row in ROWS]},
        **{".row": ROWS * 3, "species": PETS[TRUE3], ".config": ["Preprocessor1_Model1"] * 40},
    },
}


@pytest.mark.parametrize("case", CLASS_SCORES)
def test_class_scores_are_found(init_table, case):
    started = init_table(CLASS_SCORES[case])
    assert started.values() == [0.75]
    assert started.values("log_loss") == [pytest.approx(log_loss(TRUE3, P3))]


def test_a_class_that_the_test_set_lacks_keeps_its_score(init_table):
    started = init_table({"y_true": PETS[TRUE], **spread("prob_{}", PETS)})
    assert (started.keys["labels"], started.values()) == (list(PETS), [np.mean(TRUE == SAID3)])


CONFIDENCES = {
    "PyCaret 3": {"Store7": SAID, "Purchase": TRUE, "prediction_label": SAID, "prediction_score": CONFIDENCE},
    "misleading names": {
        "real_estate": SAID,
        "Response": TRUE,
        "prediction_label": SAID,
        "prediction_score": CONFIDENCE,
    },
    "a response variable": {"response": TRUE, ".pred_class": SAID},
    "PyCaret 2": {"age": ROWS + 20, "Purchase": MAIL[TRUE], "Label": MAIL[SAID], "Score": CONFIDENCE},
    "a pipeline": {"text": IDS, "true_label": MAIL[TRUE], "label": MAIL[SAID], "score": CONFIDENCE},
    "unnamed classes": {"label": TRUE, "prediction": [f"LABEL_{each}" for each in SAID], "score": CONFIDENCE},
    "names for numbers": {"label": TRUE, "prediction": np.array(["NEGATIVE", "POSITIVE"])[SAID], "score": CONFIDENCE},
    "surer of one class": {"y_true": TRUE, "y_pred": SAID, "confidence": 0.6 + 0.3 * SAID},
}


@pytest.mark.parametrize("case", CONFIDENCES)
def test_confidence_in_the_answer_is_no_score(init_table, case):
    started = init_table(CONFIDENCES[case])
    assert (started.values(), started.values("roc_auc")) == ([0.75], [None])
    assert started.keys["columns"].get("predicted") != "true_label"


def test_codes_are_never_mapped_to_flatter_the_model(init_table):
    started = init_table({"label": TRUE, "prediction": MAIL[1 - SAID]})
    assert "recode" in started.problem
    assert "recode" not in started.keys


def test_weka(project, init):
    rows = [
        [row % 10 + 1, f"{true + 1}:{PETS[true]}", f"{said + 1}:{PETS[said]}", "+" * (true != said), 1]
        for row, true, said in zip(ROWS.tolist(), TRUE3.tolist(), SAID3.tolist(), strict=True)
    ]
    header = ["inst#", "actual", "predicted", "error", "prediction"]
    table = as_csv([header, *rows, [1, "1:?", "2:dog", "", 1]])
    project.write("p.csv", f"\n\n=== Predictions under cross-validation ===\n\n{table}\n")
    started = init("p.csv")
    assert (started.values(), list(started.keys["labels"].values())) == ([0.75], list(PETS))


def test_spark_parts_are_one_model(project, init):
    frame = pd.DataFrame({"label": PETS[TRUE3], "prediction": (SAID3 + 1) % 3 / 1, "predictedLabel": PETS[SAID3]})
    parts = [f"part-0000{part}-3f2a-c000.snappy.parquet" for part in range(2)]
    frame[:15].to_parquet(project.folder / parts[0], index=False)
    frame[15:].to_parquet(project.folder / parts[1], index=False)
    assert init(*parts).values() == [0.75]


def test_columns_with_no_telling_names_are_a_stated_guess(init_table):
    started = init_table({"text": IDS, "human": PETS[TRUE3], "machine": PETS[SAID3]})
    assert started.values() == [0.75]
    assert started.guessed("'human' of 'p.csv' is the actual class")


def test_a_column_that_says_whether_the_answer_was_right_is_no_side(init_table):
    assert "columns.predicted" in init_table({"label": TRUE, "correct": TRUE | SAID}).problem


def test_models_side_by_side(init_table):
    started = init_table({"y_true": TRUE, "pred_decision_tree": SAID, "prob_decision_tree": P1, "svm_pred": TRUE})
    assert (started.values(), [each["name"] for each in started.evaluations]) == (
        [0.75, 1],
        ["pred_decision_tree", "svm_pred"],
    )
    assert started.values("roc_auc") == [pytest.approx(roc_auc_score(TRUE, P1)), None]


def test_models_side_by_side_as_probabilities(init_table):
    started = init_table({"y": TRUE, "proba_mlp": P1, "proba_svm": 0.1 + 0.8 * TRUE, "rule_choice": ROWS * 0})
    accuracies = dict(zip((each["name"] for each in started.evaluations), started.values(), strict=True))
    assert accuracies == {"proba_mlp": 0.75, "proba_svm": 1, "rule_choice": 0.5}


TRUTH_FILES = {
    "by its name": ("gold.csv", {"id": IDS, "label": TRUE}, "b.csv", {"id": IDS[::-1], "label": SAID[::-1]}),
    "by its column": ("b.csv", {"id": IDS, "label": TRUE}, "a.csv", {"id": IDS[::-1], "pred": SAID[::-1]}),
    "beside scores": ("b.csv", {"id": IDS, "label": TRUE}, "a.csv", {"id": IDS[::-1], "probability": P1[::-1]}),
    "Kaggle": (
        *("test.csv", {"PassengerId": ROWS + 892, "Survived": TRUE, "Parch": SAID, "Sex": REGION}),
        *("submission.csv", {"PassengerId": ROWS[::-1] + 892, "Survived": SAID[::-1]}),
    ),
    "pandas' unnamed columns": ("y_test.csv", {"": ROWS * 3, "churn": TRUE}, "y_pred.csv", {"": ROWS, "0": SAID}),
    "a pipeline's answers": ("b.csv", {"text": IDS, "label": TRUE}, "a.csv", {"label": SAID, "score": CONFIDENCE}),
}


@pytest.mark.parametrize("case", TRUTH_FILES)
def test_a_truth_file_is_told_from_a_model(project, init, case):
    truth, actual, predictions, predicted = TRUTH_FILES[case]
    project.table(truth, **actual)
    project.table(predictions, **predicted)
    started = init(predictions, truth)
    assert started.values() == [0.75]
    assert started.keys["truth"] in (truth, {"path": truth, "header": "true"})


def test_a_second_model_is_no_truth_whatever_it_is_called(project, init):
    project.table("gold-prompt.csv", id=IDS, label=TRUE, score=P1)
    project.table("new.csv", id=IDS[::-1], y_true=TRUE[::-1], y_pred=TRUE[::-1])
    started = init("gold-prompt.csv", "new.csv")
    assert (started.values(), started.keys["columns"]) == ([0.75, 1], {"id": "id"})
    assert started.uncomment("baseline")["comparison"]["paired"]


def test_a_truth_file_that_nothing_marks_is_a_stated_guess(project, init):
    project.write("a.txt", as_csv(zip(IDS, PETS[TRUE3], strict=True), delimiter="\t"))
    project.write("b.txt", as_csv(zip(IDS[::-1], PETS[SAID3][::-1], strict=True), delimiter="\t"))
    started = init("a.txt", "b.txt")
    assert started.values() == [0.75]
    assert started.guessed("'a.txt' holds the truth")


@pytest.mark.parametrize("save", [np.save, np.savetxt])
def test_an_array_of_scores(project, init, save):
    suffix, options = (".npy", {}) if save is np.save else (".csv", {"delimiter": ","})
    save(project.folder / f"a{suffix}", np.log(P3) if save is np.save else P3, **options)
    save(project.folder / f"b{suffix}", TRUE3, **options)
    started = init(f"a{suffix}", f"b{suffix}")
    assert (started.values(), started.values("log_loss")) == ([0.75], [pytest.approx(log_loss(TRUE3, P3))])


def test_an_id_is_no_fold_and_no_row_number(init_table):
    columns = {"index": ROWS, "id": ROWS % 5, "image_path": IDS, "y_true": TRUE, "y_pred": SAID}
    assert init_table(columns).keys["columns"]["id"] == "image_path"


@pytest.mark.parametrize("marker", ["-100", "-100.0", "NA"])
def test_a_marker_of_no_value_is_no_class(init_table, marker):
    started = init_table({"label": [*TRUE, *[marker] * 30], "prediction": [*SAID, *[0] * 30]})
    assert (started.values(), started.keys["labels"], started.keys["blank"]) == ([0.75], ["0", "1"], [marker])
    assert started.guessed(marker[:4])


def test_na_is_a_class_where_the_model_predicts_it(init_table):
    places = np.array(["EU", "NA"])
    assert init_table({"label": places[TRUE], "prediction": places[SAID]}).keys["labels"] == ["EU", "NA"]


def test_a_rare_class_at_the_end_of_a_long_sorted_file_is_listed(init_table):
    truth = ["no"] * 6000 + ["yes"] * 1999 + ["maybe"]
    started = init_table({"gold": truth, "response": truth[:6000] + ["yes"] * 1000 + ["I cannot say."] * 1000})
    assert (started.values(), started.keys["labels"]) == ([0.875], ["maybe", "no", "yes"])


def test_free_text_replies_count_as_wrong(init_table):
    replies = [f"I cannot tell, reason {row}." if IS_WRONG[row] else LETTERS[TRUE3[row]] for row in ROWS]
    started = init_table({"question": IDS, "answer": LETTERS[TRUE3], "model_response": replies})
    assert (started.values(), started.keys["labels"]) == ([0.75], list("ABC"))
    assert started.keys["unknown_predictions"] == "wrong"
    assert started.guessed("count as wrong: 10 in all")


def test_likely_slices_are_offered(init_table):
    columns = {"text": IDS, "region": REGION, "is_correct": ~IS_WRONG, "weight": P1, "y_true": TRUE, "y_pred": SAID}
    started = init_table(columns)
    assert "# slices: [region] " in started.text
    assert "slices" not in started.keys
    assert "north" in json.dumps(started.uncomment("slices")["slices"])


@pytest.mark.parametrize(
    "text", [*HOSTILE[:6], "a: b # c", "x\ntitle: y", "x\u2028y\x85z\x7f", "back\\slash", 'a "b"', "*a", "-"]
)
def test_users_text_stays_text(project, init, text):
    label = text.replace("\n", " ")
    labels, name = np.array([label, "other"]), f"{text.replace('/', '')[:40]}.jsonl"
    columns = {f"gold {text}": labels[TRUE], "pred": labels[SAID], f"{text} x": REGION, "score": 1 - P1}
    project.write(name, pd.DataFrame(columns).to_json(orient="records", lines=True))
    started = init(name)
    assert (started.values(), started.keys["positive"]) == ([0.75], label)
    assert started.keys.keys() == {"title", "unit", "labels", "positive", "columns", "evaluations"}
    assert all(guess.isprintable() for guess in started.guesses)
    assert "north" in json.dumps(started.uncomment("slices")["slices"])


def test_the_terminal_shows_the_guesses(project, monkeypatch, capsys):
    monkeypatch.chdir(project.folder)
    cli.init([project.table(species=PETS[TRUE3], pred=PETS[SAID3])])
    assert "Guessed: Column 'species' of 'p.csv' is the actual class.\n" in capsys.readouterr().out


def test_numbered_scores_in_another_order_are_not_taken_for_the_alphabet(init_table):
    assert init_table({"y_true": PETS[TRUE3], **spread("proba_{}", range(3), P3[:, ::-1])}).problem


def test_a_split_is_offered(init_table):
    split = ["test"] * 40 + ["train"] * 40
    started = init_table({"split": split, "y_true": [*TRUE, *TRUE], "y_pred": [*SAID, *TRUE]})
    assert "# only: {split: test} " in started.text
    assert "marks 40 training rows" in started.problem
    assert started.uncomment("only")["metrics"]["accuracy"]["value"] == 0.75


def test_models_one_below_the_other(init_table):
    started = init_table({"model": ["a"] * 40 + ["b"] * 40, "y_true": [*TRUE, *TRUE], "y_pred": [*SAID, *TRUE]})
    assert started.values() == [0.75, 1]


@pytest.mark.parametrize("stopped", ["gold", "prediction"])
def test_a_final_full_stop_makes_no_class(init_table, stopped):
    columns = {"gold": LETTERS[TRUE3].tolist(), "prediction": LETTERS[SAID3].tolist()}
    columns[stopped] = [letter + "." * (letter == "B" or row < 30) for row, letter in enumerate(columns[stopped])]
    started = init_table(columns)
    assert (started.values(), started.keys["labels"]) == ([0.75], list("ABC"))


@pytest.mark.parametrize("reply", ["A close call.\nThe answer is {}.", "**Answer:** {}", "{}) for this reason"])
def test_an_answer_inside_a_reply_is_extracted(init_table, reply):
    replies = [reply.format(letter) if row % 3 else letter for row, letter in enumerate(LETTERS[SAID3])]
    replies[7] = "The answer is a matter of taste."
    started = init_table({"gold": LETTERS[TRUE3], "completion": replies})
    assert (started.values(), started.guessed("free text")) == ([0.75], True)


def test_records_under_a_key_with_nested_fields(project, init):
    records = [
        {"gold": PETS[true], "reply": {"label": PETS[said], "probs": dict(zip(PETS, scores, strict=True))}}
        for true, said, scores in zip(TRUE3, SAID3, P3, strict=True)
    ]
    project.write("p.json", json.dumps({"prompts": [{"id": 1}], "run": {"outputs": records}}, indent=2))
    started = init("p.json")
    assert (started.values(), started.values("log_loss")) == ([0.75], [pytest.approx(log_loss(TRUE3, P3))])
    assert started.keys["columns"]["class_scores"] == "reply.probs.{label}"


def test_a_spark_folder(project, init):
    vectors = [{"type": 1, "size": None, "indices": None, "values": scores} for scores in P3.tolist()]
    frame = pd.DataFrame({"label": TRUE3 / 1, "probability": vectors, "prediction": SAID3 / 1})
    project.write("out/_SUCCESS", "")
    for region, part in frame.groupby(REGION):
        project.write(f"out/region={region}/part-00000-3f2a.snappy.parquet", part.to_parquet(index=False))
    started = init("out")
    assert (started.values(), started.values("log_loss")) == ([0.75], [pytest.approx(log_loss(TRUE3, P3))])
    assert "# slices: [region] " in started.text


def test_a_one_hot_truth(project, init):
    np.save(project.folder / "y_pred.npy", P3)
    np.save(project.folder / "y_test.npy", np.eye(3)[TRUE3])
    assert init("y_pred.npy", "y_test.npy").values() == [0.75]


def harness_record(row, target, replies, **more):
    doc = {"question": IDS[row], "subject": REGION[row], "choices": list(PETS), "answer": TRUE3[row]}
    return {
        **{
            "doc_id": row,
            "doc": doc,
            "target": target,
            "arguments": {"gen_args_0": {"arg_0": IDS[row], "arg_1": " A"}},
        },
        **{"resps": [[each] for each in replies], "filtered_resps": replies, "filter": "none", "metrics": ["acc"]},
        **{"doc_hash": f"{row:064x}", "target_hash": f"{TRUE3[row]:064x}", "acc": 1.0 - IS_WRONG[row], **more},
    }


def test_lm_evaluation_harness_with_multiple_choice(project, init):
    replies = [[[str(np.log(p) - 2), "False"] for p in scores] for scores in P3]
    project.write("samples.jsonl", json_lines(harness_record(row, str(TRUE3[row]), replies[row]) for row in ROWS))
    started = init("samples.jsonl")
    assert (started.values(), started.values("log_loss")) == ([0.75], [pytest.approx(log_loss(TRUE3, P3))])


def test_lm_evaluation_harness_with_two_filters(project, init):
    answers = {"flexible-extract": LETTERS[SAID3], "strict-match": np.where(ROWS % 8 < 4, LETTERS[SAID3], "[invalid]")}
    records = [
        harness_record(row, LETTERS[TRUE3[row]], [said[row]], filter=name, resps=[[f"So I pick {row}."]])
        for name, said in answers.items()
        for row in ROWS
    ]
    project.write("samples.jsonl", json_lines(records))
    assert init("samples.jsonl").values() == [0.75, 0.5]


def test_openai_evals(project, init):
    events = [{"spec": {"completion_fns": ["gpt"], "eval_name": "pets"}}, {"final_report": {"accuracy": 0.75}}]
    for row, true, said in zip(ROWS, PETS[TRUE3], PETS[SAID3], strict=True):
        match = {"correct": true == said, "expected": true, "picked": true if true == said else None, "sampled": said}
        for kind, data in (
            ("sampling", {"prompt": IDS[row], "sampled": [said]}),
            ("match", match | {"options": [true]}),
        ):
            events.append({"run_id": "23", "event_id": len(events), "sample_id": IDS[row], "type": kind, "data": data})
    project.write("log.jsonl", json_lines(events))
    started = init("log.jsonl")
    assert (started.values(), started.keys["columns"]["predicted"]) == ([0.75], "data.sampled")


def test_the_first_of_several_labels_is_not_taken_for_the_class(project, init):
    records = [
        {"labels": PETS[: 1 + true], "predictions": PETS[: 1 + said]} for true, said in zip(TRUE3, SAID3, strict=True)
    ]
    project.write("p.jsonl", json_lines(records))
    assert "labels.0" not in init("p.jsonl").text


def test_scores_with_a_gap_outside_the_sample_are_left_out(init_table, monkeypatch):
    monkeypatch.setattr("marksheet.commands.starter.samples._ROWS", 10)
    started = init_table({"y_true": TRUE, "y_pred": SAID, "y_prob": ["", *P1[1:]]})
    assert (started.values(), started.guessed("The scores are left out")) == ([0.75], True)


def test_a_choice_that_only_some_questions_have_is_not_passed_over(project, init):
    replies = [[[str(np.log(p)), "False"] for p in scores] for scores in P3]
    replies[0].append(["-0.01", "True"])
    project.write("samples.jsonl", json_lines(harness_record(row, str(TRUE3[row]), replies[row]) for row in ROWS))
    assert init("samples.jsonl").problem


@pytest.mark.parametrize(("heading", "held_out", "other"), [("split", "test", "train"), ("fold", "2", "1")])
@pytest.mark.parametrize("predicted", [40, 38])
def test_predictions_of_one_split(project, init, heading, held_out, other, predicted):
    truth = {"id": range(100), "label": [*TRUE, *[0] * 60], heading: [held_out] * 40 + [other] * 60}
    pd.DataFrame(truth).to_csv(project.folder / "t.csv", index=False)
    project.table(id=ROWS[:predicted], pred=SAID[:predicted])
    started = init("p.csv", "t.csv")
    assert (started.values(), started.keys["only"]) == ([0.75], {heading: held_out})
    assert started.guessed("Only the rows with")
    assert not started.guessed("Every row is scored")


def test_predictions_across_the_splits_choose_none(project, init):
    truth = {"id": range(80), "label": [*TRUE, *TRUE], "split": ["test", "train"] * 40}
    pd.DataFrame(truth).to_csv(project.folder / "t.csv", index=False)
    project.table(id=ROWS, pred=SAID)
    assert "only" not in init("p.csv", "t.csv").keys


def test_one_line_offers_a_split_to_every_model(init_table):
    rows = {"model": ["a", "b"] * 20, "split": ["test"] * 20 + ["train"] * 20, "y_true": TRUE3, "y_pred": SAID3}
    started = init_table(rows)
    assert started.text.count("# only:") == 1
    keys = yaml.safe_load(started.text.replace("# only:", "only:"))
    assert [each["only"] for each in (keys, *keys["evaluations"])] == [
        {"split": "test"},
        {"model": "a"},
        {"model": "b"},
    ]


def test_a_split_is_offered_inside_the_only_beside_it(init_table):
    splits = ["test"] * 40 + ["train"] * 40 + ["dev"] * 40 + ["train"] * 40
    rows = {"model": ["a"] * 80 + ["b"] * 80, "split": splits, "y_true": [*TRUE] * 4, "y_pred": [*SAID, *TRUE] * 2}
    started = init_table(rows)
    assert "marks 40 training rows" in started.problem


@pytest.mark.parametrize("suffix", ["txt", "csv"])
def test_savetxt_gives_plain_classes(project, init, suffix):
    np.savetxt(project.folder / f"y_true.{suffix}", TRUE3 * 11 - 1)
    np.savetxt(project.folder / f"y_pred.{suffix}", SAID3 * 11 - 1)
    started = init(f"y_pred.{suffix}", f"y_true.{suffix}")
    assert (started.values(), started.keys["labels"]) == ([0.75], ["-1", "10", "21"])
    assert "e+0" not in json.dumps(started.evaluations)


@pytest.mark.parametrize("names", [["NEGATIVE", "POSITIVE"], ["LABEL_0", "LABEL_1"]])
def test_a_pipeline_against_a_numbered_truth_file(project, init, names):
    answers = pd.DataFrame({"label": np.array(names)[SAID], "score": CONFIDENCE})
    answers.to_json(project.folder / "outputs.json", orient="records")
    pd.DataFrame({"text": IDS, "label": TRUE}).to_csv(project.folder / "test.csv", index=False)
    started = init("outputs.json", "test.csv")
    assert (started.values(), started.values("roc_auc")) == ([0.75], [None])
    assert started.guessed(f"'{names[1]}' is '1'")


def test_scores_named_by_the_classes_of_another_column(init_table):
    started = init_table({**dict(zip(PETS.tolist(), P3.T, strict=True)), "species": PETS[TRUE3], "region": REGION})
    assert (started.values(), started.guessed("'species' of 'p.csv' is the actual class")) == ([0.75], True)


@pytest.mark.parametrize("order", [("Ist", "Prognose"), ("Prognose", "Ist")])
def test_the_score_tells_two_unknown_columns_apart(init_table, order):
    sides = {"Ist": MAIL[TRUE], "Prognose": MAIL[SAID]}
    started = init_table({"Kunde": IDS, **{name: sides[name] for name in order}, "Score": P1})
    assert (started.values(), started.guessed("'Prognose' of 'p.csv' is the predicted class")) == ([0.75], True)


def test_the_sheet_of_predictions_is_chosen(project, init):
    results = pd.DataFrame({"Human Label": MAIL[TRUE], "Model Label": MAIL[SAID]})
    with pd.ExcelWriter(project.folder / "r.xlsx") as book:
        pd.DataFrame({"metric": ["acc"], "value": [0.7]}).to_excel(book, sheet_name="Summary", index=False)
        results.to_excel(book, sheet_name="Results", index=False)
    started = init("r.xlsx")
    assert (started.values(), started.guessed("Sheet 'Results'")) == ([0.75], True)


def test_two_sheets_of_predictions_are_refused(project, init):
    with pd.ExcelWriter(project.folder / "r.xlsx") as book:
        for name in ("May", "June"):
            pd.DataFrame({"y_true": TRUE, "y_pred": SAID}).to_excel(book, sheet_name=name, index=False)
    with pytest.raises(MarksheetError, match="has the sheets 'May', 'June'"):
        init("r.xlsx")


@pytest.mark.parametrize("indent", [None, 2])
def test_json_with_a_list_for_each_column(project, init, indent):
    columns = {"model": "m", "classes": [0, 1], "y_true": TRUE.tolist(), "y_pred": SAID.tolist()}
    (project.folder / "r.json").write_text(json.dumps(columns, indent=indent))
    assert init("r.json").values() == [0.75]


def test_json_lists_of_different_lengths_are_refused(project, init):
    (project.folder / "r.json").write_text(json.dumps({"y_true": [0, 1, 1], "y_pred": [0, 1]}))
    with pytest.raises(MarksheetError, match=r"'y_true' has 3.*'y_pred' has 2"):
        init("r.json")
