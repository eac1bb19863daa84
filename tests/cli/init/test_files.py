"""Which file is what, and how it is opened."""

import json

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import classification_report, log_loss, roc_auc_score

from helpers import as_csv
from starting import (
    CONFIDENCE,
    IDS,
    MAIL,
    P1,
    P3,
    PETS,
    REGION,
    ROWS,
    SAID,
    SAID3,
    TRUE,
    TRUE3,
    command,
    refusal,
    suggested,
)

NAMED_TRUTHS = {
    "by its name": ("gold.csv", {"id": IDS, "label": TRUE}, {"id": IDS[::-1], "label": SAID[::-1]}),
    "by its column": ("b.csv", {"id": IDS, "label": TRUE}, {"id": IDS[::-1], "pred": SAID[::-1]}),
    "beside scores": ("b.csv", {"id": IDS, "label": TRUE}, {"id": IDS[::-1], "probability": P1[::-1]}),
    "pandas' unnamed columns": ("y_test.csv", {"": ROWS * 3, "churn": TRUE}, {"": ROWS, "0": SAID}),
    "a pipeline's answers": ("b.csv", {"text": IDS, "label": TRUE}, {"label": SAID, "score": CONFIDENCE}),
}


@pytest.mark.parametrize("case", NAMED_TRUTHS)
def test_a_truth_file_is_told_from_a_model(project, init, case):
    name, truth, predictions = NAMED_TRUTHS[case]
    project.table(name, **truth)
    project.table(**predictions)
    started = init("p.csv", name)
    assert started.values() == [0.75]
    assert started.keys["truth"] in (name, {"path": name, "header": "true"})


def test_a_kaggle_submission(project, init_after):
    project.table("test.csv", PassengerId=ROWS + 892, Survived=TRUE, Parch=SAID, Sex=REGION)
    project.table(PassengerId=ROWS[::-1] + 892, Survived=SAID[::-1])
    started = init_after("Which column joins", "p.csv", "test.csv")
    assert (started.values(), started.keys["columns"]["id"]) == ([0.75], "PassengerId")


def test_a_truth_file_that_nothing_marks_is_asked_about(project, init_after):
    project.write("a.txt", "\n".join(PETS[TRUE3]))
    project.write("b.txt", "\n".join(PETS[SAID3]))
    assert init_after("Which file holds only the actual classes?", "a.txt", "b.txt").values() == [0.75]


def test_a_second_model_is_no_truth_whatever_it_is_called(project, init):
    project.table("gold-prompt.csv", id=IDS, label=TRUE, score=P1)
    project.table("new.csv", id=IDS[::-1], y_true=TRUE[::-1], y_pred=TRUE[::-1])
    started = init("gold-prompt.csv", "new.csv")
    assert started.values() == [0.75, 1]
    assert started.uncomment("baseline")["comparison"]["paired"]


def test_models_side_by_side(project, init_after):
    project.table(y_true=TRUE, pred_tree=SAID, svm_pred=TRUE)
    started = init_after("each as a model")
    assert (started.names, started.values()) == (["pred_tree", "svm_pred"], [0.75, 1])


def test_models_one_below_the_other(project, init_after):
    project.table(model=["a"] * 40 + ["b"] * 40, y_true=[*TRUE, *TRUE], y_pred=[*SAID, *TRUE])
    started = init_after("tell several models apart")
    assert (started.names, started.values()) == (["a", "b"], [0.75, 1])


def test_each_model_gets_only_its_own_score(project, init):
    project.table(y_true=TRUE, a=SAID, y_prob=P1, b=TRUE, b_prob=0.1 + 0.8 * TRUE)
    both = ["p.csv", "--predicted", "a", "--predicted", "b"]
    assert "one --score for each --predicted" in refusal("init", *both, "--score", "y_prob")
    assert init(*both).values("roc_auc") == [None, None]
    project.config.unlink()
    started = init(*both, "--score", "y_prob", "--score", "b_prob")
    assert started.values("roc_auc") == [pytest.approx(roc_auc_score(TRUE, P1)), 1]


@pytest.mark.parametrize("name", ["Classifier", "epoch"])
def test_build_asks_only_where_each_group_has_the_same_truth(project, name):
    project.table(**{name: [1] * 40 + [2] * 40}, y_true=[*TRUE, *TRUE], y_pred=[*SAID, *TRUE])
    assert f"--models {name}" in refusal("build", "p.csv")
    project.table(**{name: TRUE}, y_true=TRUE, y_pred=SAID)
    command("build", "p.csv", "--format", "json")
    assert suggested(refusal("init", "p.csv"))[-2:] == ["--models", "false"]


def test_a_submission_of_scores_under_the_truths_name(project, init_after):
    project.table("solution.csv", id=ROWS, target=TRUE)
    project.table(id=ROWS[::-1], target=P1[::-1])
    assert init_after("--score target", "p.csv", "solution.csv").values() == [0.75]


def test_an_encoding_is_asked_about(project, init_after):
    project.write("p.csv", as_csv([("gold", "pred"), *np.array(["grün", "rot"])[np.c_[TRUE, SAID]]]).encode("cp1252"))
    assert init_after("--encoding cp1252").keys["labels"] == ["grün", "rot"]


def test_a_small_table_of_counts_is_no_matrix(project, init_after):
    project.table(label_index=[1, 0, 0], prediction=[1, 1, 0], count=[20, 10, 10])
    assert init_after("--count count").values() == [0.75]


def test_a_short_sheet_with_usual_names_is_not_taken_unasked(init_after):
    with pd.ExcelWriter("r.xlsx") as book:
        pd.DataFrame({"actual": TRUE, "predicted": SAID})[TRUE != SAID].to_excel(book, sheet_name="Wrong")
        pd.DataFrame({"Human": MAIL[TRUE], "Model": MAIL[SAID]}).to_excel(book, sheet_name="All")
    assert init_after("--sheet Wrong", "r.xlsx").values() == [0.75]


def test_a_sheet_is_asked_about(init_after):
    with pd.ExcelWriter("r.xlsx") as book:
        for name, said in (("May", SAID), ("June", TRUE)):
            pd.DataFrame({"Human": MAIL[TRUE], "Model": MAIL[said]}).to_excel(book, sheet_name=name, index=False)
    assert init_after("--sheet June", "r.xlsx").values() == [0.75]


def test_a_first_row_that_may_be_a_header_is_asked_about(project, init):
    project.write("truth.txt", "\n".join(["gnu", *PETS[TRUE3]]))
    project.write("run.txt", "\n".join(["gnu", *PETS[SAID3]]))
    assert "Is the first row" in refusal("init", "run.txt", "truth.txt")
    assert init("run.txt", "truth.txt", "--header", "false").values() == [31 / 41]


def test_columns_without_a_header_go_by_position(project, init):
    project.write("p.csv", as_csv(zip(PETS[SAID3], PETS[TRUE3], strict=True)))
    assert init("p.csv", "--actual", "2", "--predicted", "1").values() == [0.75]


def test_records_under_a_key_with_nested_fields(project, init_after):
    records = [
        {"gold": PETS[true], "reply": {"label": PETS[said], "probs": dict(zip(PETS, scores, strict=True))}}
        for true, said, scores in zip(TRUE3, SAID3, P3, strict=True)
    ]
    project.write("p.json", json.dumps({"prompts": [{"id": 1}], "run": {"outputs": records}}, indent=2))
    started = init_after("--records run.outputs", "p.json")
    assert (started.values(), started.values("log_loss")) == ([0.75], [pytest.approx(log_loss(TRUE3, P3))])


def test_json_with_a_list_for_each_column(project, init):
    project.write("r.json", json.dumps({"classes": [0, 1], "y_true": TRUE.tolist(), "y_pred": SAID.tolist()}))
    assert init("r.json").values() == [0.75]


def test_json_lists_of_different_lengths_are_refused(project):
    project.write("r.json", json.dumps({"y_true": [0, 1, 1], "y_pred": [0, 1]}))
    assert "'y_true' has 3" in refusal("init", "r.json")


def test_a_matrix_is_asked_which_way_it_lies(init_after):
    pd.DataFrame([[20, 4], [6, 10]], index=MAIL, columns=MAIL).to_csv("p.csv")
    started = init_after("Where are the actual classes?")
    assert started.evaluations[0]["classes"][0]["support"] == 24


@pytest.mark.parametrize("verb", ["init", "build"])
def test_what_cannot_be_scored_is_named(project, verb):
    project.write("report.txt", classification_report(TRUE, SAID))
    assert "classification report" in refusal(verb, "report.txt")
    pd.DataFrame(np.array([[0.8, 0.2], [0.3, 0.7]]), index=MAIL, columns=MAIL).to_csv("shares.csv")
    assert "shares" in refusal(verb, "shares.csv", "--matrix", "actual_in_rows").replace("shares.csv", "")
