"""What could identify a person reaches no output and no recorded run."""

import numpy as np
import pandas as pd
import pytest

import marksheet

EVERY_TEXT_FORMAT = ("html", "md", "json", "junit", "mistakes")


def everything_written(project, **keys):
    project.configure(history="history", **keys).build(*EVERY_TEXT_FORMAT, record=True)
    files = [path for name in ("reports", "history") for path in (project.folder / name).rglob("*") if path.is_file()]
    return b" ".join(path.read_bytes() for path in files).decode(errors="replace")


@pytest.mark.parametrize(
    ("column", "subjects", "keys"),
    [
        ("subject_id", 12, {}),
        ("subject_id", 4, {}),
        ("subject", 4, {"cluster": False}),
        ("who", 4, {"cluster": "who"}),
        ("test_subject", 4, {}),
        ("fold", 4, {}),
    ],
)
def test_repeats_that_are_people_go_by_number(project, column, subjects, keys):
    names = np.repeat([f"MRN{each}77" for each in range(subjects)], 10)
    project.table(**{column: names}, y_true="ab" * 5 * subjects, y_pred="abababbbab" * subjects)
    columns = {"repeat": column, **keys}
    assert "MRN" not in everything_written(project, columns=columns)
    repeats = project.evaluate(columns=columns)["repeats"]["each"]
    assert [each["name"] for each in repeats] == [f"#{place + 1}" for place in range(subjects)]
    assert project.evaluate(columns=columns, min_group=0)["repeats"]["each"][0]["name"] == "MRN077"


def clinics(project, name="p.csv", wrong=0):
    """Eight scans of each patient. Two clinics have a single patient, and that of Skerry has `wrong` mistakes."""
    clinic = ["Skerry", "Atoll", *["North"] * 20]
    predicted = ["x"] * wrong + (["a", "b"] * 4 * len(clinic))[wrong:]
    patients = [f"p{each}" for each in range(len(clinic))]
    table = {"patient_id": np.repeat(patients, 8), "clinic": np.repeat(clinic, 8), "y_true": "ab" * 4 * len(clinic)}
    project.table(name, **table, y_pred=predicted)


def test_a_group_of_one_patient_is_gated_on_its_own_but_not_named(project):
    clinics(project, wrong=4)
    keys = {"slices": ["clinic"], "gates": [{"metric": "accuracy", "min": 0.7, "slice": "clinic"}]}
    written = everything_written(project, **keys)
    assert ("Skerry" in written, "Atoll" in written, "North" in written) == (False, False, True)
    result = project.evaluate(**keys)
    assert [(each["value"], each["unnamed"]) for each in result["slices"]] == [
        ("North", False),
        ("(unnamed 1)", True),
        ("(unnamed 2)", True),
    ]
    assert [(gate["value"], gate["status"]) for gate in result["gates"]] == [
        (1, "passed"),
        (1, "passed"),
        (0.5, "failed"),
    ]
    assert "Skerry" in [each["value"] for each in project.evaluate(**keys, min_group=1)["slices"]]


def test_a_slice_of_the_cluster_column_names_each(project):
    clinics(project)
    assert project.evaluate(slices=["patient_id"])["slices"][0]["value"] == "p0"


def test_an_unnamed_group_is_compared_with_itself_in_an_unpaired_baseline(project):
    clinics(project, "old.csv", wrong=4)
    clinics(project, "new.csv", wrong=6)
    evaluations = [{"name": "old", "predictions": "old.csv"}, {"predictions": "new.csv", "baseline": "old"}]
    changes = project.evaluate(evaluations=evaluations, slices=["clinic"], paired=False)["comparison"]["slices"]
    assert [(each["before"], each["now"]) for each in changes] == [(1, 1), (1, 1), (0.5, 0.25)]


def test_a_recorded_runs_unnamed_groups_are_taken_together(project):
    clinics(project, wrong=4)
    project.configure(slices=["clinic"], paired=False, history="history").build(record=True, date="2026-03-01")
    changes = project.report()["evaluations"][0]["comparison"]["slices"]
    assert [(each["before"], each["now"]) for each in changes] == [(1, 1), (0.75, 1), (0.75, 0.5)]


CLASSES = ["refund", "bug", "billing"] * 10
REPLIES = [
    "I think that Odile wants her money back",
    "odile@example.org",
    "Answer: Odile",
    'bug\n"Odile',
    "这位顾客Odile希望尽快得到全额退款并且取消她的订单",
    "Odile 555-0100-22",
    "Odile " * 100,
    "Odile has it",
    "患者Odile住在北京朝阳区",
]


@pytest.mark.parametrize("reply", REPLIES)
def test_a_reply_is_a_question_that_does_not_quote_it(project, reply):
    project.table(y_true=[*CLASSES, "bug", "bug"], y_pred=[*CLASSES, reply, reply])
    question = project.refusal()
    assert "Odile" not in question.title()
    assert "2 of the predictions are no actual class" in question
    assert "p.csv, line 32" in question
    answer = {"labels": CLASSES[:3], "unknown_predictions": "wrong"}
    assert "Odile" not in everything_written(project, **answer).title()
    assert project.evaluate(**answer)["metrics"]["accuracy"]["value"] == 30 / 32


@pytest.mark.parametrize("role", ["predicted", "ranked"])
def test_a_reply_in_a_list_is_a_question_too(role):
    actual = [[each] for each in CLASSES] if role == "predicted" else CLASSES
    with pytest.raises(marksheet.MarksheetError, match=r"1 of the predictions .* free text \(see the data, row 30\)"):
        marksheet.evaluate(actual, **{role: [*([each] for each in CLASSES[:-1]), [REPLIES[0]]]})


@pytest.mark.parametrize(
    ("classes", "other"),
    [
        (CLASSES, "account access"),
        (CLASSES, "NOT ENOUGH INFO"),
        (CLASSES, "Home & Kitchen"),
        (CLASSES, "card_payment_wrong_exchange_rate"),
        (CLASSES, "refund."),
        (["tench, Tinca tinca", "goldfish, Carassius auratus"] * 9, "hen, Gallus gallus"),
        (["n01440764", "n01443537"] * 9, "n01514859"),
    ],
)
def test_a_class_that_is_only_predicted_is_no_reply(classes, other):
    assert marksheet.evaluate([*classes, classes[0]], [*classes, other]).to_dict()["rows"]["unanswered"] == 0


def test_files_that_are_people_go_by_number(project):
    for name in ("MRN1", "MRN2"):
        project.table(f"runs/subject_{name}.csv", y_true="ababab", y_pred="ababbb")
    assert "MRN" not in everything_written(project, predictions={"path": "runs", "repeats": True})


def test_clusters_that_only_the_baseline_has_keep_a_group_from_being_named(project):
    clinics(project, "old.csv")
    pd.read_csv(project.folder / "old.csv").drop(columns="patient_id").to_csv(project.folder / "new.csv", index=False)
    new = {"predictions": "new.csv", "baseline": "old", "slices": ["clinic"]}
    question = project.refusal(evaluations=[{"name": "old", "predictions": "old.csv"}, new])
    assert ("could identify a person" in question, "Skerry" in question) == (True, False)


def test_a_reply_among_sets_of_labels_is_no_answer(project):
    project.table(y_true=["a b", "a", "c"] * 5, y_pred=["a b", "a", "I think Odile has a"] * 5)
    keys = {"task": "multilabel", "separator": " "}
    assert "free text" in project.refusal(**keys)
    keys |= {"labels": ["a", "b", "c"], "unknown_predictions": "wrong"}
    assert "Odile" not in everything_written(project, **keys)
    result = project.evaluate(**keys)
    assert (result["rows"]["unanswered"], result["reading"]["unknown_predictions"]) == (5, 5)
    assert [each["fp"] for each in result["classes"]] == [0, 0, 0]
