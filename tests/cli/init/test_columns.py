"""A usual name decides. Values only order the answers to a question."""

import json

import numpy as np
import pytest
from sklearn.metrics import log_loss, roc_auc_score

from helpers import ROOT
from logs import json_lines
from starting import (
    IDS,
    IS_WRONG,
    LETTERS,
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
    refusal,
    spread,
    suggested,
)

AUC = pytest.approx(roc_auc_score(TRUE, P1))


@pytest.mark.parametrize("names", [("label_true", "label_pred"), ("true_node", "predicted_node"), ("gt", "ypred")])
def test_rarer_names_need_no_question(project, init, names):
    project.table(**dict(zip(names, (PETS[TRUE3], PETS[SAID3]), strict=True)))
    assert init().values() == [0.75]


def test_a_rarer_name_yields_to_a_usual_one(project, init):
    project.table(gt=SAID, y_true=TRUE, label_pred=TRUE, y_pred=SAID)
    assert init().keys["columns"] == {"actual": "y_true", "predicted": "y_pred"}


def test_other_names_are_asked_about_with_their_values(project, init_after):
    project.table(text=IDS, machine=PETS[SAID3], human=PETS[TRUE3])
    started = init_after("human: 'cat', 'dog', 'fox'")
    assert started.keys["columns"] == {"actual": "human", "predicted": "machine"}


def test_a_column_of_the_same_classes_is_never_taken_unasked(project, init):
    project.table(is_member=SAID, churned=TRUE, prediction=SAID)
    message = refusal("init", "p.csv")
    assert "--actual is_member" in message
    assert "--actual churned" in message
    assert init("p.csv", "--actual", "churned").values() == [0.75]


def test_a_usual_name_with_other_values_is_not_taken_unasked(project, init_after):
    project.table(target=REGION, stance=PETS[TRUE3], prediction=PETS[SAID3])
    assert init_after("--actual stance").values() == [0.75]


NAMED_SCORES = {
    "usual": ({"y_true": TRUE, "y_pred": SAID, "y_prob": P1}, "1"),
    "alone": ({"label": TRUE, "score": P1}, "1"),
    "after its class": ({"label": MAIL[TRUE], "p_ham": 1 - P1}, "ham"),
}


@pytest.mark.parametrize("case", NAMED_SCORES)
def test_a_score_whose_name_says_whose_it_is(project, init, case):
    columns, positive = NAMED_SCORES[case]
    project.table(**columns)
    started = init()
    assert (started.values(), started.values("roc_auc")) == ([0.75], [AUC])
    assert started.keys.get("positive", "1") == positive


OTHER_SCORES = {
    "an unusual name": {"Actual": TRUE, "Predicted": SAID, "Probability_Malignant": P1},
    "no usual positive": {"y_true": PETS[TRUE], "y_pred": PETS[SAID], "y_prob": 1 - P1},
    "low for the positive": {"y_true": TRUE, "y_pred": SAID, "anomaly_score": 0.5 - P1},
    "called a prediction": {"y_true": TRUE, "y_pred": P1},
}


@pytest.mark.parametrize("case", OTHER_SCORES)
def test_any_other_score_is_asked_about(project, init_after, case):
    project.table(**OTHER_SCORES[case])
    started = init_after("hold the model's score")
    assert (started.values(), started.values("roc_auc")) == ([0.75], [AUC])
    assert ("low_score_is_positive" in started.keys) == (case == "low for the positive")


def test_a_score_can_be_declined(project, init):
    project.table(**OTHER_SCORES["an unusual name"])
    assert init("p.csv", "--score", "false").values("roc_auc") == [None]


CLASS_SCORES = {
    "a prefix": {"y_true": PETS[TRUE3], "y_pred": PETS[SAID3], **spread("prob_{}", PETS)},
    "bare classes": {"target": PETS[TRUE3], **spread("{}", PETS)},
    "logits": {"label": TRUE3, **spread("logit_{}", range(3), np.log(P3) + 1)},
    "truth as floats": {"label": TRUE3 / 1, **spread("p{}", range(3))},
}


@pytest.mark.parametrize("case", CLASS_SCORES)
def test_class_scores_are_found_by_their_names(project, init, case):
    project.table(**CLASS_SCORES[case])
    started = init()
    assert (started.values(), started.values("log_loss")) == ([0.75], [pytest.approx(log_loss(TRUE3, P3))])


def test_a_class_that_the_test_set_lacks_keeps_its_score(project, init):
    project.table(y_true=PETS[TRUE], **spread("prob_{}", PETS))
    started = init()
    assert (started.keys["labels"], started.values()) == (list(PETS), [np.mean(TRUE == SAID3)])


def test_scores_with_a_gap_outside_the_sample_are_left_out(project, init, monkeypatch):
    monkeypatch.setattr("marksheet.cli.init.samples._ROWS", 10)
    project.table(y_true=TRUE, y_pred=SAID, y_prob=[*P1[1:], ""])
    started = init()
    assert (started.values(), "The scores are left out" in started.text) == ([0.75], True)


def test_codes_are_never_mapped_to_names_unasked(project):
    project.table(label=TRUE, prediction=MAIL[1 - SAID])
    assert "recode" in refusal("init", "p.csv")


@pytest.mark.parametrize("marker", ["-100", "NA"])
def test_a_marker_of_no_value_is_asked_about(project, init_after, marker):
    project.table(label=[*TRUE, *[marker] * 30], prediction=[*SAID, *[0] * 30])
    started = init_after(marker)
    assert (started.values(), started.keys["labels"], started.keys["blank"]) == ([0.75], ["0", "1"], [marker])


def test_na_is_a_class_where_the_model_predicts_it(project, init):
    places = np.array(["EU", "NA"])
    project.table(label=places[TRUE], prediction=places[SAID])
    assert init().keys["labels"] == ["EU", "NA"]


def test_replies_in_free_text_are_asked_about(project, init_after):
    truth = ["no"] * 6000 + ["yes"] * 1999 + ["maybe"]
    project.table(gold=truth, pred=truth[:7000] + ["I am sorry, but I cannot say."] * 1000)
    started = init_after("free text")
    assert (started.values(), started.keys["labels"]) == ([0.875], ["maybe", "no", "yes"])


def test_an_answer_inside_most_replies_is_offered_first(project, init_after):
    project.table(gold=LETTERS[TRUE3], pred=[f"The answer is {letter}." for letter in LETTERS[SAID3]])
    assert init_after("extract=").values() == [0.75]


def test_counts_are_asked_about(project, init_after):
    project.table(gold="aabb", pred="abab", count=[20, 4, 6, 10])
    assert init_after("count").values() == [0.75]


def test_a_split_is_asked_about(project, init_after):
    project.table(split=["test"] * 40 + ["train"] * 40, y_true=[*TRUE, *TRUE], y_pred=[*SAID, *TRUE])
    assert init_after("--only split=test").values() == [0.75]


def test_likely_slices_are_offered(project, init):
    project.table(text=IDS, region=REGION, is_correct=~IS_WRONG, age=ROWS, y_true=TRUE, y_pred=SAID)
    started = init()
    assert "# slices: [region] " in started.text
    assert "north" in json.dumps(started.uncomment("slices")["slices"])


TAGS = [["law"], ["law", "money"], [], ["money", "sport"], ["sport"], ["money"], ["sport", "law"]] * 5
SAID_TAGS = [TAGS[1], *TAGS[1:]]


@pytest.mark.parametrize("write", ["|".join, " ".join, repr])
def test_sets_of_labels_as_text(project, init_after, write):
    project.table(labels=map(write, TAGS), predictions=map(write, SAID_TAGS))
    started = init_after("multilabel")
    assert (started.keys["labels"], started.values()) == (["law", "money", "sport"], [34 / 35])


def test_lists_of_labels_in_two_files(project, init):
    for name, key, rows in (("gold.jsonl", "labels", TAGS), ("run.jsonl", "predictions", SAID_TAGS)):
        project.write(name, json_lines({"id": f"d{at}", key: each} for at, each in enumerate(rows)))
    assert init("gold.jsonl", "run.jsonl").values() == [34 / 35]


def test_a_column_for_each_label(project, init_after):
    sides, labels = {"true": TAGS, "pred": SAID_TAGS}, ["law", "money", "sport"]
    project.table(**{f"{side}_{each}": [int(each in row) for row in sides[side]] for side in sides for each in labels})
    started = init_after("true_{label}")
    assert (started.keys["task"], started.values()) == ("multilabel", [34 / 35])


def test_a_ranking(project, init):
    rows = zip("abcd", ["abc", "cba", "cab", "abc"], strict=True)
    project.write("p.jsonl", json_lines([{"label": label, "top3": list(ranking)} for label, ranking in rows] * 5))
    started = init("p.jsonl", "--set", "columns.ranked=top3", "--set", "top_k=[3]")
    assert (started.values(), started.values("top_3_accuracy")) == ([0.5], [0.75])


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("survey.csv", "--actual answer --predicted with_temper"),
        ("screening.csv", "--actual diagnosis --score risk --positive M"),
    ],
)
def test_a_column_of_people_or_groups_is_not_offered_first(project, monkeypatch, file, expected):
    monkeypatch.chdir(project.folder)
    assert suggested(refusal("init", str(ROOT / "examples/data" / file)))[2:] == expected.split()
