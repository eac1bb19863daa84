"""No guard stops an ordinary file."""

import numpy as np
import pytest

from helpers import answers, cells

NAMES = (
    [str(code) for code in range(40)],
    [str(code) for code in range(1, 41)],
    ["spam", "ham", "total", "all", *(f"intent_{code}" for code in range(36))],
)
FEATURES = {
    "size": lambda rng, rows: rng.integers(1, 12, rows),
    "len": lambda rng, rows: rng.integers(5, 400, rows),
    "count": lambda rng, rows: rng.poisson(6, rows),
    "age": lambda rng, rows: rng.integers(18, 90, rows),
    "weight": lambda rng, rows: rng.uniform(1, 9, rows).round(1),
    "region": lambda rng, rows: rng.choice(["north", "south", "west"], rows),
}


def ordinary(seed):
    """The columns of the predictions and of any separate truth, the config, and the accuracy."""
    rng = np.random.default_rng(seed)
    rows, classes = rng.choice([12, 30, 60, 300]), rng.choice([2, 2, 3, 5, 40])
    labels = np.array(NAMES[rng.integers(len(NAMES))][:classes])
    shares = 1 / np.arange(1, classes + 1) ** rng.choice([0, 1, 3])
    actual = np.append(rng.choice(classes, rows - 2, p=shares / shares.sum()), [0, 1])
    if rng.random() < 0.3:
        actual.sort()
    skill, keys = rng.choice([0.1, 0.5, 0.95]), {}
    odds = np.exp(4 * skill * np.eye(classes)[actual] + rng.normal(size=(rows, classes)) + np.log(shares))
    scores = odds / odds.sum(axis=1, keepdims=True)
    model = rng.choice(["answers", "constant", "refusing", "scores"])
    said = labels[answers(actual, 1 / classes + skill * (1 - 1 / classes), classes, rng)]
    if model == "constant":
        said = labels[[0] * rows]
    columns = {"y_pred": said}
    if model == "refusing":
        said = np.where(rng.random(rows) < rng.choice([0.1, 0.4, 0.95]), "I cannot answer", said)
        columns, keys = {"y_pred": said}, {"labels": labels.tolist(), "unknown_predictions": "wrong"}
    elif model == "scores" and classes == 2:
        # Probabilities of the first class, which may be far the commoner, and so always have a high one.
        said = labels[(scores[:, 0] < 0.5).astype(int)]
        columns, keys = {"p": scores[:, 0]}, {"columns": {"score": "p"}, "positive": str(labels[0])}
    elif model == "scores" and classes < 10:
        said = labels[scores.argmax(axis=1)]
        columns = {f"p_{label}": column for label, column in zip(labels, scores.T, strict=True)}
        columns |= {"y_pred": said} if rng.random() < 0.5 else {}
        keys = {"columns": {"class_scores": "p_{label}"}, "labels": labels.tolist()}
    features = {name: draw(rng, rows) for name, draw in FEATURES.items() if rng.random() < 0.35}
    index = {"": range(rows)} if rng.random() < 0.3 else {}
    truth, right = {"y_true": labels[actual]}, (said == labels[actual]).mean()
    if rng.random() < 0.25:
        return index | features | columns, index | features | truth, keys | {"truth": "t.csv"}, right
    return index | (features | truth | columns if rng.random() < 0.5 else truth | columns | features), {}, keys, right


@pytest.mark.parametrize("seed", [*range(40), 1025, 1033, 1166])
def test_an_ordinary_file_gives_its_accuracy(project, seed):
    predictions, truth, keys, right = ordinary(seed)
    project.table(**predictions)
    project.table("t.csv", **truth)
    assert project.evaluate(**keys)["metrics"]["accuracy"]["value"] == pytest.approx(right)


COMMON = [("a", "a"), ("b", "b")] * 10


@pytest.mark.parametrize(
    "pairs",
    [
        [*COMMON, ("rare", "unseen"), *COMMON],
        [*COMMON, ("sum", "a"), *COMMON],
        [("a", "a"), ("all", "unseen"), ("b", "b")],
        [*COMMON, *COMMON, ("rare", "rare")],
        [("0", "0")] * 40 + [("1", "1")] * 2 + [("2", "2")],
        [("0", "0")] * 9 + [("4", "4")] + [("1", "1")] * 4,
        [(code, code) for code in "0123456789"],
        [("-100", "-100"), ("0", "-100"), ("100", "100"), ("0", "0")],
        [("---", "---"), ("+", "+"), ("+++", "+")],
        [*COMMON, ('"', '"')],
        [("1", "2"), *[(code, code) for code in "234"] * 5, ("4", "5")],
        [*COMMON, *[("a", "unsure"), ("b", "unsure")] * 5, ("rare", "a")],
    ],
)
def test_unusual_classes_are_counted(project, pairs):
    actual, predicted = zip(*pairs, strict=True)
    project.table(y_true=actual, y_pred=predicted)
    assert cells(project.evaluate()) == {pair: pairs.count(pair) for pair in pairs}


def test_a_model_that_declines_in_place_of_one_class(project):
    project.table(y_true=["yes", "no"] * 20, y_pred=["yes", "I cannot answer"] * 20)
    evaluation = project.evaluate(labels=["yes", "no"], unknown_predictions="wrong")
    assert cells(evaluation) == {("yes", "yes"): 20, ("no", None): 20}


def test_a_class_with_a_probability_may_be_missing_from_the_truth(project):
    project.table(y_true="ab", p_a=[0.7, 0.1], p_b=[0.2, 0.3], p_c=[0.1, 0.6])
    assert cells(project.evaluate(columns={"class_scores": "p_{label}"})) == {("a", "a"): 1, ("b", "c"): 1}


def test_a_low_threshold_may_overrule_the_highest_score(project):
    score = np.linspace(0.01, 0.4, 40)
    said = np.where(score > 0.1, "ill", "well")
    project.table(y_true=["well"] * 30 + ["ill"] * 10, y_pred=said, p_ill=score, p_well=1 - score)
    assert project.evaluate(columns={"class_scores": "p_{label}"})["metrics"]["roc_auc"]["value"] == 1
